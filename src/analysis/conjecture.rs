//! Tests a user's formula against a game's table.

use itertools::Itertools;

use super::value_table::ValueTable;
use crate::script::{Earlier, Script, script_number};
use crate::text::{Fallible, Text, typed};
use crate::theory::{Budget, Error, Outcome};

pub struct Counterexample {
    pub numbers: Vec<u64>,
    pub value: u64,
    pub guessed: serde_json::Value,
}

pub struct Conjecture {
    script: Script,
}

impl Conjecture {
    pub fn read(formula: &str, table: &ValueTable) -> Fallible<Self> {
        let names: &[&str] = if table.dimensions == 1 { &["n"] } else { &["a", "b"] };
        match Script::compile(formula, names.iter().map(|&name| name.to_owned()).collect(), table.allowance()) {
            Ok(script) => Ok(Self { script: script.watched() }),
            Err(reason) => Err(msg!("guess-unreadable", reason)),
        }
    }

    pub fn warnings(&self) -> Vec<Text> {
        self.script.warnings().into_iter().map(|reason| msg!("guess-warning", reason)).collect()
    }

    /// The first cell up to `last` at which it fails, and how many cells it made a claim about before that.
    pub fn test(&self, table: &ValueTable, last: u64, budget: &Budget) -> Result<(Option<Counterexample>, u64), Error> {
        let count = (last + 1).pow(table.dimensions as u32);
        let mut earlier = Earlier::default();
        let mut claims = 0;
        for (numbers, done) in (0..table.dimensions).map(|_| 0..=last).multi_cartesian_product().zip(0..) {
            budget.report(Some((done, count)));
            let value = table.value(&numbers, budget)?;
            let at_cell = |error: Error| {
                error.reworded(|reason| msg!("guess-failed-at", cell = numbers.iter().join(","), reason))
            };
            let variables = numbers.iter().copied().map(script_number).collect();
            let result = self.script.run_after(&mut earlier, variables, budget).map_err(at_cell)?;
            let (holds, guessed) = match (result.as_int(), result.as_bool()) {
                (Ok(number), _) => (u64::try_from(number) == Ok(value), number.into()),
                (_, Ok(wins)) => (wins == (value != 0), Outcome::wins_if(wins).key().into()),
                _ if result.is_unit() => (true, serde_json::Value::Null),
                _ => {
                    return Err(at_cell(Error::FaultyRule(msg!(
                        "guess-form",
                        result = typed::excerpt(&result.to_string())
                    ))));
                }
            };
            if !holds {
                return Ok((Some(Counterexample { numbers, value, guessed }), claims));
            }
            claims += u64::from(!guessed.is_null());
            if table.dimensions == 1 {
                earlier.results.push(script_number(value));
            }
        }
        Ok((None, claims))
    }
}
