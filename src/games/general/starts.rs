//! The positions that play starts from: the fields that were left out, who moves first, and which positions are legal.

use itertools::Itertools;
use rhai::Dynamic;

use super::design::Design;
use super::game::GeneralGame;
use crate::games::Definition;
use crate::rules::Player;
use crate::rules::fields::{Field, FieldType, Limits, Look, SmallPositions, Start, Value, write_fields};
use crate::script::{Script, field_value, script_value, shown};
use crate::text::Fallible;
use crate::theory::{Allowance, Budget, Error};

/// A `start` sees the fields that have none, and those that come before it.
fn is_seen_by(fields: &[Field], place: usize, started: usize) -> bool {
    fields[place].start.is_none() || place < started
}

pub fn compile(definition: &Definition, design: &Design, allowance: Allowance) -> Fallible<Vec<Option<Script>>> {
    let fields = &design.fields;
    let script = |(started, field): (usize, &Field)| {
        let Some(Start::Script(source)) = &field.start else { return Ok(None) };
        let seen = (0..fields.len()).filter(|&place| is_seen_by(fields, place, started));
        let names = seen.map(|place| fields[place].name.clone()).collect_vec();
        let script = definition.general_script(source, &names, allowance);
        script.map(Some).map_err(|reason| field.blame(msg!("in-key", key = "start", reason)))
    };
    fields.iter().enumerate().map(script).collect()
}

/// The letters of a text whose field names none: those that the script writes out, and at least two.
fn usual_letters(written: impl Iterator<Item = char>) -> Vec<char> {
    let mut letters = written.collect_vec();
    match letters[..] {
        [] | ['a' | 'b'] => letters = vec!['a', 'b'],
        ['0' | '1'] => letters = vec!['0', '1'],
        ['.'] => letters.push('#'),
        [_] => letters.insert(0, '.'),
        _ => {}
    }
    letters
}

impl GeneralGame {
    fn run<'a>(&self, script: &Script, values: impl Iterator<Item = &'a Value>) -> Result<Dynamic, Error> {
        let parameters = self.parameters.iter().map(|(_, value)| script_value(value));
        script.run(parameters.chain(values.map(script_value)).collect(), &Budget::default())
    }

    /// A value for every field, from those that were typed.
    pub(super) fn completed(&self, mut typed: Vec<Option<Value>>) -> Fallible<Vec<Value>> {
        let fields = &self.design.fields;
        if let Some((field, _)) =
            fields.iter().zip(&typed).find(|(field, value)| field.start.is_none() && value.is_none())
        {
            return Err(msg!("general-field-missing", name = &field.name, example = Field::example_of(fields)));
        }

        for (started, field) in fields.iter().enumerate() {
            typed[started] = match (typed[started].take(), &field.start, &self.starts[started]) {
                (None, Some(Start::Value(value)), _) => Some(value.clone()),
                (None, _, Some(script)) => {
                    let seen = (0..fields.len()).filter(|&place| is_seen_by(fields, place, started));
                    let result = self.run(script, seen.filter_map(|place| typed[place].as_ref()));
                    let value = result.map_err(Into::into).and_then(|result| field_value(field, &result));
                    Some(value.map_err(|reason| field.blame(msg!("in-key", key = "start", reason)))?)
                }
                (value, ..) => value,
            };
        }

        let values = typed.into_iter().flatten().collect_vec();
        for (field, value) in fields.iter().zip(&values) {
            self.ensure_it_fits_its_graph(field, value, &values).map_err(|reason| field.blame(reason))?;
        }
        Ok(values)
    }

    /// A field with a number for each vertex has one for each, and a token is on a vertex.
    fn ensure_it_fits_its_graph(&self, field: &Field, value: &Value, values: &[Value]) -> Fallible<()> {
        let base = self.design.fields.iter().position(|other| Some(&other.name) == field.on.as_ref());
        let Some(Value::Graph(graph)) = base.map(|base| &values[base]) else { return Ok(()) };
        let vertices = graph.vertices;
        let is_allowed = |vertex| field.ranges.each.as_ref().is_some_and(|each| each.contains(&vertex));

        match (field.look, value) {
            (Some(Look::Values), _) if value.items() != vertices => {
                Err(msg!("general-values-count", count = value.items(), vertices))
            }
            // A rule that uses 0 or -1 for a token that is off the graph says so with a `start` or an `each`.
            (_, &Value::Int(vertex @ ..=0)) if field.start.is_none() && !is_allowed(vertex) => {
                Err(msg!("field-vertex-zero").then(msg!("general-token-off")))
            }
            (_, &Value::Int(vertex)) if vertex > vertices as i64 => {
                Err(msg!("general-token-beyond", vertex = vertex as u64, vertices))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn starting_player(&self, values: &[Value]) -> Fallible<Player> {
        let Some(script) = &self.starter else { return Ok(Player::First) };
        let in_key = |reason| msg!("in-key", key = "starter", reason);

        let result = self.run(script, values.iter()).map_err(|error| in_key(error.into()))?;
        match result.as_int() {
            Ok(number @ (0 | 1)) => Ok(Player::BOTH[number as usize]),
            _ => Err(in_key(msg!("general-starter-form", result = shown(&result)))),
        }
    }

    /// The fields that have no `start`, with the defaults that depend on the script.
    pub fn free_fields(&self) -> Vec<Field> {
        let mut fields = self.design.fields.iter().filter(|field| field.start.is_none()).cloned().collect_vec();
        for Field { kind, ranges, .. } in &mut fields {
            if kind.has_letters() && ranges.letters.is_none() {
                ranges.letters = Some(usual_letters(self.program.moves.usage().letters.into_iter()));
            }
            if *kind == FieldType::Digraph {
                ranges.cycles = ranges.cycles.or(Some(self.design.endless.is_some()));
            }
        }
        fields
    }

    /// A value for every field, from one for each that is free.
    pub fn with_starts(&self, free: &[Value]) -> Fallible<Vec<Value>> {
        let mut free = free.iter().cloned();
        let typed = self.design.fields.iter().map(|field| if field.start.is_none() { free.next() } else { None });
        self.completed(typed.collect())
    }

    /// The same, unless the game's `where` rules the position out.
    pub fn starting_values(&self, free: &[Value]) -> Fallible<Option<Vec<Value>>> {
        let in_position = |reason| msg!("in-position", position = write_fields(&self.free_fields(), free), reason);
        let values = self.with_starts(free).map_err(in_position)?;
        Ok(self.is_legal(&values).map_err(in_position)?.then_some(values))
    }

    fn is_legal(&self, values: &[Value]) -> Fallible<bool> {
        let Some(script) = &self.condition else { return Ok(true) };
        let in_key = |reason| msg!("in-key", key = "where", reason);

        let result = self.run(script, values.iter()).map_err(|error| in_key(error.into()))?;
        result.as_bool().map_err(|_| in_key(msg!("condition-form", result = shown(&result))))
    }

    /// At most `most` legal starting positions out of `tries`: the smallest, and then some of every size.
    pub fn small_positions(&self, most: usize, tries: u128) -> Fallible<Vec<Vec<Value>>> {
        let mut small = SmallPositions::new(&self.free_fields(), &Limits::default())?;
        if !small.narrow_to(tries, false) {
            return Ok(Vec::new());
        }

        let legal: Vec<_> =
            small.all().iter().filter_map(|free| self.starting_values(free).transpose()).try_collect()?;
        let (smallest, larger) = legal.split_at(legal.len().min(most / 2));
        let spread = larger.iter().step_by(larger.len().div_ceil(most / 2).max(1));
        Ok(smallest.iter().chain(spread).cloned().collect())
    }

    /// Whether a fault is likely to be that of a position which the author never meant. A number with no range of its
    /// own may have been taken as 0, or as an index that is too large.
    pub fn may_excuse(&self, values: &[Value], fault: &Error) -> bool {
        let is_loose = |field: &Field| {
            field.kind == FieldType::Int && field.start.is_none() && field.on.is_none() && field.ranges.each.is_none()
        };
        let mut loose = self.design.fields.iter().zip(values).filter(|(field, _)| is_loose(field));

        match fault {
            Error::Illegal(_) => loose.next().is_some(),
            Error::FaultyRule(_) => loose.any(|(_, value)| *value == Value::Int(0)),
            _ => false,
        }
    }
}
