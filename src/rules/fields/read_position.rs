//! Reads a position of named fields: as JSON, as `a=4,7,2 l=0 r=2`, or as the bare value of the one field that is left.

use itertools::Itertools;
use serde_json::Value as Json;

use super::field::{Field, FieldType};
use super::read_typed::signed_number;
use super::scan::{fold_outside_quotes, outside_quotes};
use super::value::Value;
use crate::rules::Player;
use crate::text::{Fallible, typed};

const TURN: &str = "turn";

/// What was typed of a position. A field that is `None` was left out.
pub struct TypedFields {
    pub values: Vec<Option<Value>>,
    pub turn: Option<Player>,
}

/// `known` has the values that need not be typed again, if there are any.
pub fn read_position(fields: &[Field], known: &[Value], text: &str) -> Fallible<TypedFields> {
    let text = fold_outside_quotes(text);
    let text = text.trim();
    let mut typed = TypedFields { values: vec![None; fields.len()], turn: None };

    let bare = if is_object_of_fields(fields, text) {
        typed.read_object(fields, text)?;
        String::new()
    } else {
        typed.read_assignments(fields, text)?
    };

    for ((value, known), field) in typed.values.iter_mut().zip(known).zip(fields) {
        if value.get_or_insert_with(|| known.clone()) != known {
            return Err(field.blame(msg!("field-given-differs")));
        }
    }
    if !bare.trim().is_empty() {
        typed.read_bare(fields, &bare)?;
    }
    Ok(typed)
}

/// A lone graph has braces of its own.
fn is_object_of_fields(fields: &[Field], text: &str) -> bool {
    let is_own_key = fields.iter().any(|field| field.name == "vertices");
    let first_key = text.trim_start_matches(['{', ' ']);
    let is_graph = !is_own_key && first_key.starts_with("\"vertices\"");

    text.starts_with('{') && text.contains(':') && !is_graph
}

/// Where each `name=` starts, the name, and where its value starts.
fn names_in(text: &str) -> Vec<(usize, &str, usize)> {
    let mut names = Vec::new();
    for (at, _, _) in outside_quotes(text).filter(|&(_, c, depth)| c == '=' && depth == 0) {
        let through_name = text[..at].trim_end();
        let before = through_name.trim_end_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
        let name = &through_name[before.len()..];

        let starts_word = before.is_empty() || before.ends_with([' ', '\n', ',', ';']);
        let follows_last = names.last().is_none_or(|&(_, _, value)| value <= before.len());
        if starts_word && follows_last && name.starts_with(|c: char| c.is_ascii_alphabetic()) {
            names.push((before.len(), name, at + 1));
        }
    }
    names
}

impl TypedFields {
    fn read_object(&mut self, fields: &[Field], text: &str) -> Fallible<()> {
        let object: serde_json::Map<String, Json> =
            serde_json::from_str(text).map_err(|error| msg!("field-json", detail = error.to_string()))?;

        for (name, json) in &object {
            if name == TURN {
                self.read_turn(json.to_string().trim_matches('"'))?;
            } else {
                self.set(fields, place_of(fields, name)?, |field| field.read_json(json))?;
            }
        }
        Ok(())
    }

    /// Returns the text that belongs to no name.
    fn read_assignments(&mut self, fields: &[Field], text: &str) -> Fallible<String> {
        let names = names_in(text);
        let mut bare = text[..names.first().map_or(text.len(), |&(start, ..)| start)].to_owned();

        for (index, &(_, name, start)) in names.iter().enumerate() {
            let end = names.get(index + 1).map_or(text.len(), |&(next, ..)| next);
            let value = text[start..end].trim();
            // A number is one word, so in `k=2 4 7 2` the rest is for another field.
            let (word, rest) = value.split_once(char::is_whitespace).unwrap_or((value, ""));

            if name == TURN {
                self.read_turn(word.trim_end_matches([',', ';']))?;
            } else {
                let place = place_of(fields, name)?;
                if fields[place].kind != FieldType::Int {
                    self.set(fields, place, |field| field.read_typed(value))?;
                    continue;
                }
                self.set(fields, place, |field| field.read_typed(word))?;
            }
            bare = format!("{bare} {rest}");
        }
        Ok(bare)
    }

    fn read_turn(&mut self, word: &str) -> Fallible<()> {
        let turn = match &typed::fold(word)[..] {
            "0" | "first" => Player::First,
            "1" | "second" => Player::Second,
            other => return Err(msg!("field-turn-form", found = typed::excerpt(other))),
        };
        if self.turn.replace(turn).is_some() { Err(msg!("field-twice", name = TURN)) } else { Ok(()) }
    }

    fn set(&mut self, fields: &[Field], place: usize, read: impl FnOnce(&Field) -> Fallible<Value>) -> Fallible<()> {
        let field = &fields[place];
        let value = read(field).map_err(|reason| field.blame(reason))?;
        if self.values[place].replace(value).is_some() { Err(msg!("field-twice", name = &field.name)) } else { Ok(()) }
    }

    /// The value of the one field that is left, or a number for each of several.
    fn read_bare(&mut self, fields: &[Field], text: &str) -> Fallible<()> {
        let unnamed = self.values.iter().positions(Option::is_none).collect_vec();
        let needed = unnamed.iter().copied().filter(|&place| fields[place].start.is_none()).collect_vec();
        let text = text.trim();
        let words = typed::words(text).collect_vec();

        for places in [&needed, &unnamed] {
            let are_numbers = places.iter().all(|&place| fields[place].kind == FieldType::Int);
            if are_numbers && places.len() == words.len() && (places.len() == 1 || signed_number(words[0]).is_ok()) {
                for (&place, word) in places.iter().zip(&words) {
                    self.set(fields, place, |field| field.read_typed(word))?;
                }
                return Ok(());
            }
        }

        match (&needed[..], &unnamed[..]) {
            (&[place], _) | ([], &[place]) => self.set(fields, place, |field| field.read_typed(text)),
            _ => Err(msg!("field-unnamed", found = typed::excerpt(text), example = Field::example_of(fields))),
        }
    }
}

pub fn place_of(fields: &[Field], name: &str) -> Fallible<usize> {
    let known = || fields.iter().map(|field| &field.name).join(", ");
    let unknown = || msg!("field-unknown", name = typed::excerpt(name), known = known());
    fields.iter().position(|field| field.name == name).ok_or_else(unknown)
}

impl Field {
    /// A position that has the right form, with the fields that must be given.
    pub fn example_of(fields: &[Self]) -> String {
        let has_needed = fields.iter().any(|field| field.start.is_none());
        let shown = fields.iter().filter(|field| field.start.is_none() || !has_needed);
        shown.map(|field| format!("{}={}", field.name, field.example())).join(" ")
    }

    fn example(&self) -> String {
        let letters = self.ranges.letters.as_deref().unwrap_or_default();
        let own = |usual: char| match usual {
            'a' => letters.first(),
            'b' => letters.last(),
            _ => None,
        };
        self.kind.example().chars().map(|usual| *own(usual).unwrap_or(&usual)).collect()
    }
}
