//! Reads the `[[game]]` entries of a bank, which come before any puzzle so that every file may use them.

use std::collections::HashMap;

use itertools::Itertools;

use super::document::Document;
use super::fields::{Fields, Value, boolean, name, one_or_more, string, text};
use super::general;
use crate::bank::Fault;
use crate::bank::files::{self, Source};
use crate::bank::puzzle::{Located, Place};
use crate::games::{Definition, Design};
use crate::text::{Fallible, typed};

const KEYS: [&str; 15] = [
    "id",
    "state",
    "params",
    "sets",
    "unordered",
    "moves",
    "take",
    "value",
    "outcome",
    "working",
    "name",
    "rule",
    "formula",
    "note",
    "examples",
];
const MOST_NUMBERS: usize = 8;
/// They have a meaning of their own in the notation.
const RESERVED: [&str; 4] = ["rule", "misere", "anti-sg", "every"];

pub fn built_in_games() -> Vec<Definition> {
    let games = read(&files::built_in_games(), &mut Vec::new(), false);
    games.into_iter().map(|game| game.value).collect()
}

/// `compiles` finds the faults in scripts now, where they would otherwise show at first use.
pub fn read(sources: &[Source], faults: &mut Vec<Fault>, compiles: bool) -> Vec<Located<Definition>> {
    let mut games: Vec<Located<Definition>> = Vec::new();
    let mut places: HashMap<(String, bool), Place> = HashMap::new();
    for source in sources {
        let document = Document::parse(source);
        for fields in document.sound_sections("game", faults) {
            let mut fields = fields.allowing(&[&KEYS[..], &general::KEYS].concat());
            let game = definition(&mut fields, compiles);
            let name = (game.id.clone(), game.takes_parameters());
            if let Some(place) = places.get(&name) {
                fields.faults.push(fields.place.fault(msg!(
                    "id-repeated",
                    id = &game.id,
                    file = &*place.file,
                    line = place.line.unwrap_or(1)
                )));
            }
            if fields.faults.is_empty() {
                places.insert(name, fields.place.clone());
                games.push(Located { value: game, place: fields.place });
            }
            faults.append(&mut fields.faults);
        }
    }
    games
}

fn variable(value: &Value<'_>) -> Fallible<String> {
    let word = string(value)?.trim();
    let is_word = word.starts_with(|c: char| c.is_ascii_alphabetic())
        && word.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    if is_word { Ok(word.to_owned()) } else { Err(msg!("game-variable-form", word = typed::excerpt(word))) }
}

fn variables(value: &Value<'_>) -> Fallible<Vec<String>> {
    match value.get_ref().as_array().map(|items| items.len()) {
        Some(0) => Ok(Vec::new()),
        Some(count) if count > MOST_NUMBERS => Err(msg!("game-too-many-variables", limit = MOST_NUMBERS)),
        _ => one_or_more(value, variable),
    }
}

fn id(value: &Value<'_>) -> Fallible<String> {
    let id = name(value)?;
    let is_word = id.starts_with(char::is_alphabetic) && id.chars().all(|c| c.is_alphanumeric() || "-_".contains(c));
    // A game's name is folded when it is typed, so one in full-width letters could never be found.
    if is_word && typed::fold(&id) == id && !RESERVED.contains(&id.as_str()) {
        Ok(id)
    } else {
        Err(msg!("game-id-form", reserved = RESERVED.join(", ")))
    }
}

fn example(value: &Value<'_>) -> Fallible<(String, String)> {
    let (game, position) = string(value)?.trim().split_once(' ').ok_or_else(|| msg!("game-example-form"))?;
    Ok((game.to_owned(), position.trim().to_owned()))
}

/// The names of a part's numbers, and whether that is one name for a whole list.
fn numbers_of_state(fields: &mut Fields<'_>) -> (Vec<String>, bool) {
    let state = fields.required("state", "[\"n\"]", |value| match variables(value)? {
        names if names.is_empty() => Err(msg!("list-empty")),
        names => Ok((names, !value.get_ref().is_array())),
    });
    state.map(|state| state.value).unwrap_or_default()
}

fn definition(fields: &mut Fields<'_>, compiles: bool) -> Definition {
    let general = fields.nested("state").is_some().then(|| general::design(fields));
    let (state, is_whole) = if general.is_some() { Default::default() } else { numbers_of_state(fields) };
    let (misfits, reason) = match general {
        Some(_) => (&["unordered", "take"][..], msg!("general-key-misfit")),
        None => (&general::KEYS[..], msg!("general-key-only")),
    };
    for key in misfits {
        fields.optional(key, |_| Err::<(), _>(reason.clone()));
    }

    let game = Definition {
        id: fields.required("id", "\"take-half\"", id).map(|id| id.value).unwrap_or_default(),
        state,
        is_whole,
        general,
        is_unordered: fields.optional("unordered", boolean).unwrap_or(false),
        params: fields.optional("params", variables).unwrap_or_default(),
        sets: fields.optional("sets", variables).unwrap_or_default(),
        name: fields.optional("name", text),
        rule: fields.optional("rule", text),
        formula: fields.optional("formula", text),
        note: fields.optional("note", text),
        examples: fields.optional("examples", |value| one_or_more(value, example)).unwrap_or_default(),
        ..Definition::default()
    };
    if let Some(word) = game.state.iter().chain(&game.params).chain(&game.sets).duplicates().next() {
        fields.faults.push(fields.place.fault(msg!("game-variable-twice", word)));
    }
    if let Some(design) = game.general.as_ref().filter(|_| fields.faults.is_empty()) {
        let fits = design.ensure_fields_fit(&[&game.params[..], &game.sets].concat());
        fields.optional("state", |_| fits);
    }

    let names_are_sound = fields.faults.is_empty();
    let script = |value: &Value<'_>| {
        let source = string(value)?;
        if compiles && names_are_sound {
            game.compile(source).map(|_| source.to_owned())
        } else {
            Ok(source.to_owned())
        }
    };
    let mut moves = None;
    if !fields.has("take") {
        moves = fields.required("moves", "\"if n >= 2 { to(n - 2); }\"", script).map(|moves| moves.value);
    }
    let [take, value, outcome, working] =
        ["take", "value", "outcome", "working"].map(|key| fields.optional(key, script));
    if take.is_some()
        && (game.is_whole || game.state.len() != 1 || ["moves", "value", "outcome"].iter().any(|key| fields.has(key)))
    {
        fields.faults.push(fields.place.fault(msg!("game-take-alone")));
    }

    let general = game.general.clone().map(|design| {
        let [condition, starter, score] = ["where", "starter", "score"].map(|key| fields.optional(key, script));
        Design { condition, starter, score, ..design }
    });
    let game = Definition { moves, take, value, outcome, working, general, ..game };
    if compiles && fields.faults.is_empty() {
        fields.faults.extend(game.compile_general().err().map(|reason| fields.place.fault(reason)));
    }
    game
}
