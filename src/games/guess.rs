//! Tests a user's formula against a game's table.

use itertools::Itertools;

use super::ValueTable;
use super::script::{self, Script};
use crate::text::{Fallible, Text, typed};
use crate::theory::{Outcome, work};

pub struct Counterexample {
    pub numbers: Vec<u64>,
    pub value: u64,
    pub guessed: serde_json::Value,
}

pub struct Conjecture {
    script: Script,
}

impl Conjecture {
    pub fn read(formula: &str, atlas: &ValueTable) -> Fallible<Self> {
        let names: &[&str] = if atlas.dimensions == 1 { &["n"] } else { &["a", "b"] };
        let script = Script::compile(formula, names.iter().map(|&name| name.to_owned()).collect());
        script.map(|script| Self { script: script.watched() }).map_err(|reason| msg!("guess-unreadable", reason))
    }

    pub fn warnings(&self) -> Vec<Text> {
        self.script.warnings().into_iter().map(|reason| msg!("guess-warning", reason)).collect()
    }

    /// The first cell up to `last` at which it fails, and how many cells it made a claim about before that.
    pub fn test(&self, atlas: &ValueTable, last: u64) -> Fallible<(Option<Counterexample>, u64)> {
        script::with_earlier(|| {
            let (mut claims, count) = (0, (last + 1).pow(atlas.dimensions as u32));
            for (numbers, done) in (0..atlas.dimensions).map(|_| 0..=last).multi_cartesian_product().zip(0..) {
                work::report(Some((done, count)));
                let value = atlas.value(&numbers)?;
                let at = |reason: Text| msg!("guess-failed-at", cell = numbers.iter().join(","), reason);
                let result = self.script.run(numbers.iter().copied().map(script::number).collect()).map_err(at)?;
                let (holds, guessed) = match (result.as_int(), result.as_bool()) {
                    (Ok(number), _) => (u64::try_from(number) == Ok(value), number.into()),
                    (_, Ok(wins)) => (wins == (value != 0), Outcome::wins_if(wins).key().into()),
                    _ if result.is_unit() => (true, serde_json::Value::Null),
                    _ => return Err(at(msg!("guess-form", result = typed::excerpt(&result.to_string())))),
                };
                if !holds {
                    return Ok((Some(Counterexample { numbers, value, guessed }), claims));
                }
                claims += u64::from(!guessed.is_null());
                if atlas.dimensions == 1 {
                    script::extend_earlier(value);
                }
            }
            Ok((None, claims))
        })
    }
}
