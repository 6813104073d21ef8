//! A game that is typed whole on the command line: `game(a:list,k):SCRIPT`, or `rule(x,y):SCRIPT`.

use itertools::Itertools;

use super::design::Design;
use crate::games::Definition;
use crate::rules::fields::{Field, FieldType, Start};
use crate::script::{MOST_FIELDS, ensure_variable, tidy};
use crate::text::{Fallible, typed};

/// `None` if the game is not of either form.
pub fn inline_definition(game: &str) -> Option<Fallible<Definition>> {
    let (name, rest) = game.split_once('(').filter(|(name, _)| ["game", "rule"].contains(name))?;
    let rest = tidy(rest);
    let Some((items, script)) = split_signature(&rest) else { return Some(Err(msg!("general-signature-form"))) };

    let definition = Definition {
        id: format!("{name}({}):{script}", items.join(",")),
        name: Some(msg!("rule-name")),
        moves: Some(script.to_owned()),
        ..Definition::default()
    };
    Some(if name == "rule" { with_numbers(definition, &items) } else { with_fields(definition, &items) })
}

/// The items up to the bracket that closes them, and the script after its colon. A `start` may have brackets of its own.
fn split_signature(text: &str) -> Option<(Vec<&str>, &str)> {
    let (mut items, mut start, mut depth) = (Vec::new(), 0, 0_usize);

    for (at, c) in text.char_indices() {
        if depth == 0 && [',', ')'].contains(&c) {
            items.push(text[start..at].trim());
            start = at + 1;
        }
        match c {
            ')' if depth == 0 => {
                items.retain(|item| !item.is_empty());
                return Some((items, text[start..].trim_start().strip_prefix(':')?.trim()));
            }
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth = depth.checked_sub(1)?,
            _ => {}
        }
    }
    None
}

fn with_numbers(definition: Definition, names: &[&str]) -> Fallible<Definition> {
    if names.iter().any(|name| name.contains([':', '='])) || !(1..=MOST_FIELDS).contains(&names.len()) {
        return Err(msg!("general-rule-form", limit = MOST_FIELDS));
    }
    if let Some(&word) = names.iter().duplicates().next() {
        return Err(msg!("game-variable-twice", word));
    }

    names.iter().try_for_each(|name| ensure_variable(name))?;
    Ok(Definition { state: names.iter().map(|&name| name.to_owned()).collect(), ..definition })
}

fn with_fields(definition: Definition, items: &[&str]) -> Fallible<Definition> {
    let mut design = Design::default();
    for item in items {
        match item.split_once('=') {
            Some((key, word)) if key.trim() == "endless" => {
                let endless = Design::read_endless(word.trim_matches([' ', '"']));
                design.endless = Some(endless.map_err(|reason| msg!("in-key", key = "endless", reason))?);
            }
            Some((declared, start)) => design.fields.push(field(declared, Some(start.trim()))?),
            None => design.fields.push(field(item, None)?),
        }
    }

    design.fields.sort_by_key(|field| !field.is_given);
    design.ensure_fields_fit(&[])?;
    Ok(Definition { general: Some(design), ..definition })
}

/// As in `k`, `a:list` or `given t:tree`.
fn field(declared: &str, start: Option<&str>) -> Fallible<Field> {
    let (name, kind) = declared.split_once(':').unwrap_or((declared, "int"));
    let (is_given, name) = name.strip_prefix("given ").map_or((false, name), |name| (true, name));
    let name = name.trim();

    let kind = FieldType::read(kind).map_err(|reason| msg!("in-field", name = typed::excerpt(name), reason))?;
    let start = start.map(|source| Start::Script(source.to_owned()));
    Ok(Field { is_given, start, ..Field::new(name, kind) })
}
