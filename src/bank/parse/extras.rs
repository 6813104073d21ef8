//! Reads the keys of a puzzle that only one kind of question uses.

use itertools::Itertools;

use super::fields::{Fields, Value, both_languages, one_or_more, string};
use crate::bank::Technique;
use crate::bank::extras::{CHOICES, Extras, Quantity};
use crate::text::Fallible;

pub const KEYS: [&str; 4] = ["mirror", "quantities", "technique", "rivals"];

pub fn read(puzzle: &mut Fields<'_>) -> Extras {
    let technique = puzzle.optional("technique", technique_key);
    let techniques = puzzle.optional("rivals", |value| rivals(value, technique.as_ref())).unwrap_or_default();
    Extras {
        mirror: puzzle.optional("mirror", |value| string(value).map(str::to_owned)),
        quantities: puzzle.optional("quantities", quantities).unwrap_or_default(),
        technique,
        techniques,
        starts: None,
    }
}

fn technique_key(value: &Value<'_>) -> Fallible<String> {
    Ok(Technique::read(string(value)?)?.key().to_owned())
}

fn rivals(value: &Value<'_>, right: Option<&String>) -> Fallible<Vec<String>> {
    let rivals = one_or_more(value, technique_key)?.into_iter().unique().collect_vec();
    if rivals.len() < CHOICES - 1 || right.is_some_and(|right| rivals.contains(right)) {
        return Err(msg!("rivals-form"));
    }
    Ok(rivals)
}

fn quantities(value: &Value<'_>) -> Fallible<Vec<Quantity>> {
    let quantities = one_or_more(value, quantity)?;
    if quantities.len() == CHOICES { Ok(quantities) } else { Err(msg!("quantities-form")) }
}

fn quantity(value: &Value<'_>) -> Fallible<Quantity> {
    let table = value.get_ref().as_table().filter(|table| table.len() == 2);
    let Some((name, script)) = table.and_then(|table| table.get("name").zip(table.get("script"))) else {
        return Err(msg!("quantities-form"));
    };
    Ok(Quantity { name: both_languages(name)?.map(|name| name.trim().to_owned()), script: string(script)?.to_owned() })
}
