//! A game's scripts, as its moves and its formula.

use itertools::Itertools;
use rhai::Dynamic;

use super::host::{Constants, Script};
use super::run::{LONGEST_LIST, script_list, script_number};
use crate::rules::{Listing, MoveGenerator, NumberSet, Part, Shape};
use crate::solve::Formula;
use crate::text::{Fallible, Text, typed};
use crate::theory::{Budget, Error};

/// An endless set is passed with at least its members up to here.
const SHORTEST_ENDLESS: u64 = 100;

pub struct Scripted {
    pub shape: Shape,
    pub params: Vec<u64>,
    pub sets: Vec<NumberSet>,
    pub moves: Script,
    pub value: Option<Script>,
    pub outcome: Option<Script>,
    pub working: Option<Script>,
}

impl Scripted {
    fn variables(&self, part: &[u64]) -> Result<Vec<Dynamic>, Error> {
        let mut values = match self.shape {
            Shape::Whole => vec![script_list(part.iter().copied())],
            _ => part.iter().copied().map(script_number).collect(),
        };
        values.extend(self.params.iter().copied().map(script_number));
        for set in &self.sets {
            let needed = set.endless.map(|_| part.iter().fold(SHORTEST_ENDLESS, |total, &number| total.max(number)));
            let members = set.up_to(needed.unwrap_or(u64::MAX)).take(LONGEST_LIST + 1).collect_vec();
            if members.len() > LONGEST_LIST || needed.is_some_and(|needed| needed > set.limit()) {
                return Err(Error::TooLarge(msg!("script-set-too-large", limit = LONGEST_LIST)));
            }
            values.push(script_list(members));
        }
        Ok(values)
    }

    /// For a subtraction game, whose one script gives the amounts in place of the moves.
    pub fn amounts(&self) -> Fallible<NumberSet> {
        let result = self.moves.run(self.variables(&[0])?, &Budget::default())?;
        let amounts = result.into_typed_array::<i64>().map_err(|_| msg!("script-list-of-numbers"))?;
        if amounts.is_empty() {
            return Err(msg!("script-no-amounts"));
        }
        NumberSet::read(&amounts.iter().join(","))
    }

    /// A script that ends with no value does not cover the part.
    fn formula(&self, script: Option<&Script>, part: &Part, budget: &Budget) -> Result<Option<Dynamic>, Error> {
        let Some(script) = script else { return Ok(None) };
        let result = script.run(self.variables(part)?, budget)?;
        Ok(if result.is_unit() { None } else { Some(result) })
    }
}

impl MoveGenerator for Scripted {
    fn generate(&self, part: &Part, listing: &mut Listing, budget: &Budget) -> Result<(), Error> {
        self.moves.list_moves(self.variables(part)?, self.shape, listing, budget)
    }

    fn locate(&self, part: &Part, left: &Part) -> Option<Text> {
        self.moves.locate(self.variables(part).ok()?, self.shape, left)
    }

    fn warnings(&self) -> Vec<Text> {
        let optional = [&self.value, &self.outcome, &self.working].into_iter().flatten();
        [&self.moves].into_iter().chain(optional).flat_map(Script::warnings).collect()
    }
}

impl Formula for Scripted {
    fn value(&self, part: &Part, budget: &Budget) -> Result<Option<u64>, Error> {
        let Some(result) = self.formula(self.value.as_ref(), part, budget)? else { return Ok(None) };
        match result.as_int() {
            Ok(value @ 0..) => Ok(Some(value as u64)),
            _ => Err(Error::FaultyRule(msg!("script-value-form", result = typed::excerpt(&result.to_string())))),
        }
    }

    fn wins(&self, part: &Part, budget: &Budget) -> Result<Option<bool>, Error> {
        let Some(result) = self.formula(self.outcome.as_ref(), part, budget)? else { return Ok(None) };
        match result.as_bool() {
            Ok(wins) => Ok(Some(wins)),
            Err(_) => Err(Error::FaultyRule(msg!("script-outcome-form", result = typed::excerpt(&result.to_string())))),
        }
    }

    fn working(&self, part: &Part, budget: &Budget) -> Result<Vec<String>, Error> {
        let Some(script) = &self.working else { return Ok(Vec::new()) };
        script.write_lines(&Constants::default(), self.variables(part)?, budget)
    }
}
