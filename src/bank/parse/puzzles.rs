//! Reads bank files into puzzles. A puzzle with a fault is left out, and the rest go on.

use std::collections::{HashMap, HashSet};
use std::thread;

use itertools::Itertools;

use super::document::Document;
use super::extras;
use super::fields::{Fields, Value, boolean, both_languages, integer, name, one_of, one_or_more, scalar, string, text};
use crate::bank::files::Source;
use crate::bank::kind::{Kinds, PATTERNS, Pattern};
use crate::bank::puzzle::{Body, FACTS, Located, MOST_SHOWN_CELLS, Place};
use crate::bank::recipe::expression::Expression;
use crate::bank::recipe::graphs;
use crate::bank::recipe::position::{Recipe, Variable};
use crate::bank::recipe::template::{Template, Wording};
use crate::bank::{Fault, HINTS, LEVELS, Puzzle, Topic};
use crate::games::Registry;
use crate::text::Fallible;

const PUZZLE_KEYS: [&str; 17] = [
    "id",
    "topic",
    "level",
    "game",
    "position",
    "ask",
    "on_request",
    "title",
    "vars",
    "require",
    "show_table",
    "statement",
    "idea",
    "hints",
    "pattern",
    "values",
    "starts",
];

pub struct PuzzleParser<'a> {
    /// `None` takes the names of games on trust.
    registry: Option<&'a Registry>,
    kinds: Kinds,
    pub topics: Vec<Topic>,
    pub puzzles: Vec<(Puzzle, Body)>,
    pub faults: Vec<Fault>,
    pub warnings: Vec<Fault>,
    /// Of every puzzle, sound or not.
    ids: Vec<(String, Place)>,
}

impl<'a> PuzzleParser<'a> {
    pub fn new(registry: Option<&'a Registry>, kinds: Kinds) -> Self {
        Self {
            registry,
            kinds,
            topics: Vec::new(),
            puzzles: Vec::new(),
            faults: Vec::new(),
            warnings: Vec::new(),
            ids: Vec::new(),
        }
    }

    /// Several files are read side by side, so that a large collection does not hold up the start.
    pub fn of_all(sources: &[Source], registry: &'a Registry, kinds: Kinds) -> Self {
        let read = |some: &[Source]| {
            let mut parser = Self::new(Some(registry), kinds);
            some.iter().for_each(|source| parser.read(source));
            parser
        };
        let cores = if sources.len() > 1 { thread::available_parallelism().map_or(1, usize::from) } else { 1 };
        let mut shares = sources.chunks(sources.len().div_ceil(cores).max(1));
        let mut all = thread::scope(|scope| {
            let first = shares.next().unwrap_or_default();
            let others = shares
                .map(|share| (share, thread::Builder::new().spawn_scoped(scope, move || read(share))))
                .collect_vec();
            let mut all = read(first);
            for (share, thread) in others {
                match thread.map(|thread| thread.join()) {
                    Ok(Ok(parsed)) => all.append(parsed),
                    _ => all.append(read(share)),
                }
            }
            all
        });
        all.drop_repeats();
        all
    }

    fn append(&mut self, other: Self) {
        self.topics.extend(other.topics);
        self.puzzles.extend(other.puzzles);
        self.faults.extend(other.faults);
        self.warnings.extend(other.warnings);
        self.ids.extend(other.ids);
    }

    fn drop_repeats(&mut self) {
        let mut firsts = HashMap::new();
        for (id, place) in &self.ids {
            let first = *firsts.entry(id).or_insert(place);
            if !std::ptr::eq(first, place) {
                let line = first.line.unwrap_or(1);
                self.faults.push(place.fault(msg!("id-repeated", id, file = &*first.file, line)));
            }
        }
        let mut kept = HashSet::new();
        self.puzzles.retain(|(puzzle, _)| kept.insert(puzzle.id.clone()));
    }

    pub fn read(&mut self, source: &Source) {
        let document = Document::parse(source);
        self.faults.extend(document.faults());
        self.warnings.extend(document.warnings());
        for topic in document.sound_sections("topic", &mut self.faults) {
            let mut topic = topic.allowing(&["id", "name", "about", "group"]);
            let id = topic.required("id", "\"my-topic\"", name);
            let [name, about, group] = ["name", "about", "group"].map(|key| topic.optional(key, text));
            if let Some(Located { value: id, .. }) = id {
                self.topics.push(Topic { name: name.unwrap_or_else(|| (&id).into()), about, group, id });
            }
            self.faults.append(&mut topic.faults);
        }
        for fields in document.sound_sections("puzzle", &mut self.faults) {
            self.puzzle(fields.allowing(&[&PUZZLE_KEYS[..], &extras::KEYS].concat()));
        }
    }

    fn puzzle(&mut self, mut fields: Fields<'_>) {
        let id = fields.required("id", "\"three-heaps\"", name);
        self.ids.extend(id.iter().map(|id| (id.value.clone(), id.place.clone())));
        let topic = fields.required("topic", "\"nim\"", name);
        let level = fields.required("level", "1", level);
        let read_kinds = |value| one_or_more(value, |word| self.kinds.read(string(word)?));
        let kinds = fields.required("ask", "[\"grundy\", \"move\"]", read_kinds);
        let on_request = fields.optional("on_request", read_kinds).unwrap_or_default();
        let (variables, known) = variables(&mut fields);
        let game = if kinds.as_ref().is_some_and(|kinds| kinds.value.iter().any(|kind| kind.warm_up.is_none())) {
            fields.required("game", "\"nim\"", |value| self.game(value, &known))
        } else {
            fields.located("game", |value| self.game(value, &known))
        };
        let position = position(&mut fields, &known);
        let with_facts = known.iter().cloned().chain(FACTS.map(str::to_owned)).collect_vec();
        let require = fields.located("require", |value| expression(value, &with_facts));
        let show_table = fields.located("show_table", |value| match boolean(value) {
            Ok(all) => Ok(Expression::Number(if all { MOST_SHOWN_CELLS as i128 } else { 0 })),
            Err(_) => expression(value, &known),
        });
        let [statement, idea] = ["statement", "idea"].map(|key| fields.located(key, |value| wording(value, &known)));
        let hints = fields.located("hints", |value| hints(value, &known));
        let patterns = fields
            .optional("pattern", |value| one_or_more(value, |word| one_of(word, &PATTERNS)))
            .unwrap_or(vec![Pattern::Value]);
        let title = fields.optional("title", text);
        let hides_values = fields.optional("values", boolean) == Some(false);
        let starts = fields.located("starts", |value| template(value, &known));
        let extras = extras::read(&mut fields);

        if let (Some(id), Some(topic), Some(level), Some(kinds), Some(position), true) =
            (id, topic, level, kinds, position, fields.faults.is_empty())
        {
            let (id, topic, level, ask_place) = (id.value, topic.value, level.value, kinds.place);
            let kinds = kinds.value.into_iter().unique().collect_vec();
            let kinds_on_request = on_request.into_iter().unique().filter(|kind| !kinds.contains(kind)).collect();
            let body = Body {
                title,
                patterns,
                variables,
                game,
                position,
                require,
                show_table,
                statement,
                idea,
                hints,
                ask_place,
                hides_values,
                starts,
                extras,
            };
            self.puzzles.push((Puzzle { id, topic, level, kinds, kinds_on_request, ..Puzzle::none() }, body));
        }
        self.faults.append(&mut fields.faults);
    }

    /// The name is checked here, so that it is reported even if the puzzle has other faults and is never sampled.
    fn game(&self, value: &Value<'_>, known: &[String]) -> Fallible<Template> {
        let game = template(value, known)?;
        if let (Some(registry), Some(spec)) = (self.registry, game.constant()) {
            registry.find(&spec)?;
        }
        Ok(game)
    }
}

pub fn level(value: &Value<'_>) -> Fallible<u8> {
    integer(value)
        .and_then(|level| u8::try_from(level).ok())
        .filter(|level| LEVELS.contains(level))
        .ok_or_else(|| msg!("level-form"))
}

fn template(value: &Value<'_>, known: &[String]) -> Fallible<Template> {
    Template::read(&scalar(value)?, known)
}

fn expression(value: &Value<'_>, known: &[String]) -> Fallible<Expression> {
    Expression::read(&scalar(value)?, known)
}

fn wording(value: &Value<'_>, known: &[String]) -> Fallible<Wording> {
    let [english, chinese] = both_languages(value)?.map(|text| Template::read(text.trim(), known));
    let (english, chinese) = (english?, chinese?);
    if english.is_random() || chinese.is_random() {
        return Err(msg!("wording-random"));
    }
    // `mex{0}` means its braces, and would quietly lose them.
    if english.has_bare_number() || chinese.has_bare_number() {
        return Err(msg!("brace-literal"));
    }
    Ok(Wording { english, chinese })
}

fn hints(value: &Value<'_>, known: &[String]) -> Fallible<Vec<Wording>> {
    let hints = one_or_more(value, |hint| wording(hint, known))?;
    if hints.len() > HINTS {
        return Err(msg!("hints-too-many", limit = HINTS));
    }
    Ok(hints)
}

/// The variables in the order they are written, and their names. Each may use those before it.
fn variables(puzzle: &mut Fields<'_>) -> (Vec<(String, Located<Variable>)>, Vec<String>) {
    let (mut variables, mut known) = (Vec::new(), Vec::new());
    let Some(mut table) = puzzle.nested("vars") else {
        puzzle.optional("vars", |_| Err::<(), _>(msg!("vars-form")));
        return (variables, known);
    };
    for key in table.keys() {
        let name = key.to_lowercase();
        let is_word = name.starts_with(char::is_alphabetic) && name.chars().all(|c| c.is_alphanumeric() || c == '_');
        let variable = table.located(key, |value| {
            if !is_word || known.contains(&name) || FACTS.contains(&name.as_str()) {
                Err(msg!("variable-name"))
            } else if value.get_ref().is_array() {
                one_or_more(value, |choice| template(choice, &known)).map(Variable::OneOf)
            } else {
                expression(value, &known).map(Variable::Number)
            }
        });
        variables.extend(variable.map(|variable| (name.clone(), variable)));
        known.push(name);
    }
    puzzle.faults.append(&mut table.faults);
    (variables, known)
}

fn position(puzzle: &mut Fields<'_>, known: &[String]) -> Option<Located<Recipe>> {
    let Some(table) = puzzle.nested("position") else {
        return puzzle.required("position", "\"3 4 5\"", |value| match value.get_ref().as_array() {
            // `[3, 4, 5]` looks like three heaps, so it must not be read as a choice among three positions.
            Some(items) if items.iter().any(|item| integer(item).is_some()) => Err(msg!("position-list-form")),
            _ => one_or_more(value, |choice| template(choice, known)).map(Recipe::OneOf),
        });
    };
    let is_graph = ["graph", "vertices", "edges"].iter().any(|key| table.has(key));
    let mut table = table.allowing(if is_graph {
        &["graph", "vertices", "edges", "tokens", "plus"]
    } else {
        &["parts", "each", "distinct", "plus"]
    });
    let plus = table.optional("plus", |value| template(value, known));
    let mut number =
        |key, default| table.optional(key, |value| expression(value, known)).unwrap_or(Expression::Number(default));
    let recipe = if is_graph {
        let (edges, tokens) = (number("edges", 0), number("tokens", 1));
        let kind = table.required("graph", "\"dag\"", |value| one_of(value, &graphs::KINDS));
        let vertices = table.required("vertices", "\"6..8\"", |value| expression(value, known));
        kind.zip(vertices).map(|(kind, vertices)| Recipe::Graph {
            kind: kind.value,
            vertices: vertices.value,
            edges,
            tokens,
            plus,
        })
    } else {
        let count = number("parts", 1);
        let distinct = table.optional("distinct", boolean).unwrap_or(false);
        table.required("each", "\"{1..9}\"", |value| template(value, known)).map(|each| Recipe::Parts {
            count,
            each: each.value,
            distinct,
            plus,
        })
    };
    puzzle.faults.append(&mut table.faults);
    recipe.map(|value| Located { value, place: table.place })
}
