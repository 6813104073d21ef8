//! A general game's `value`, `outcome` and `score` scripts. One that gives nothing leaves the position to the search.

use rhai::Dynamic;

use super::rules::GeneralRules;
use crate::rules::{Part, Position};
use crate::script::{Script, shown};
use crate::solve::{Formula, Grounds, Measures, Solution};
use crate::theory::{Budget, Error, Method, Outcome};

impl GeneralRules {
    fn formula(&self, script: Option<&Script>, part: &Part, budget: &Budget) -> Result<Option<Dynamic>, Error> {
        let Some(script) = script else { return Ok(None) };
        let result = script.run_with(&self.constants, self.variables(part), budget)?;
        Ok(if result.is_unit() { None } else { Some(result) })
    }

    fn claimed_outcome(&self, part: &Part, budget: &Budget) -> Result<Option<Outcome>, Error> {
        let Some(result) = self.formula(self.program.outcome.as_ref(), part, budget)? else { return Ok(None) };
        if let Ok(wins) = result.as_bool() {
            return Ok(Some(Outcome::wins_if(wins)));
        }

        let named = [Outcome::Win, Outcome::Lose, Outcome::Draw]
            .into_iter()
            .find(|outcome| outcome.key() == result.to_string());
        named.map(Some).ok_or_else(|| Error::FaultyRule(msg!("general-outcome-form", result = shown(&result))))
    }

    fn claimed_score(&self, part: &Part, budget: &Budget) -> Result<Option<i64>, Error> {
        let Some(result) = self.formula(self.program.score.as_ref(), part, budget)? else { return Ok(None) };
        result.as_int().map(Some).map_err(|_| Error::FaultyRule(msg!("general-score-form", result = shown(&result))))
    }
}

impl Formula for GeneralRules {
    fn value(&self, part: &Part, budget: &Budget) -> Result<Option<u64>, Error> {
        let Some(result) = self.formula(self.program.value.as_ref(), part, budget)? else { return Ok(None) };
        match result.as_int() {
            Ok(value @ 0..) => Ok(Some(value as u64)),
            _ => Err(Error::FaultyRule(msg!("script-value-form", result = shown(&result)))),
        }
    }

    fn wins(&self, part: &Part, budget: &Budget) -> Result<Option<bool>, Error> {
        match self.claimed_outcome(part, budget)? {
            Some(Outcome::Draw) => Err(Error::FaultyRule(msg!("script-outcome-form", result = "\"draw\""))),
            claimed => Ok(claimed.map(|outcome| outcome == Outcome::Win)),
        }
    }

    fn working(&self, part: &Part, budget: &Budget) -> Result<Vec<String>, Error> {
        let Some(script) = &self.program.working else { return Ok(Vec::new()) };
        script.write_lines(&self.constants, self.variables(part), budget)
    }
}

impl Measures for GeneralRules {
    fn solve(&self, position: &Position, budget: &Budget) -> Result<Option<Solution>, Error> {
        let part = position.slot(0).part;
        let at_part = |error| self.at(part, error);

        if let Some(score) = self.claimed_score(part, budget).map_err(at_part)? {
            return Ok(Some(Solution::of_score(score, Method::Theorem)));
        }
        let outcome = self.claimed_outcome(part, budget).map_err(at_part)?;
        Ok(outcome.map(|outcome| Solution::of_outcome(outcome, Method::Theorem, Grounds::Options)))
    }
}
