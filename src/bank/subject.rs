//! What a question is about: some numbers, or a position.

use itertools::Itertools;

use super::{Ask, Pattern};
use crate::face::{Slip, Solved, ValueTable, WrongMethodResult, miscombined};
use crate::theory::{Budget, Error, Period, mex, nim_sum};

/// The heaps within which a `pattern` question's period has to be proved.
const PERIOD_LIMIT: u64 = 5_000;

#[derive(Clone)]
pub enum Subject {
    /// A warm-up's numbers, and their mex or xor.
    Numbers(Vec<u64>, u64),
    Game(Solved),
}

impl Subject {
    pub fn of_numbers(numbers: Vec<u64>, ask: Ask) -> Self {
        let answer = if ask == Ask::Mex { mex(numbers.iter().copied()) } else { nim_sum(numbers.iter().copied()) };
        Self::Numbers(numbers, answer)
    }

    /// What each wrong method makes of it.
    pub fn wrong_methods(&self, ask: Ask, thorough: bool, budget: &Budget) -> Vec<WrongMethodResult> {
        match self {
            Self::Game(solved) => solved.wrong_methods(thorough, budget),
            Self::Numbers(numbers, _) if ask == Ask::NimSum => miscombined(numbers).into(),
            Self::Numbers(numbers, _) => {
                let options = numbers.iter().map(|&number| vec![number]).collect_vec();
                Slip::OF_MEX.map(|slip| slip.belief(slip.apply(&options), slip.apply(&options).into())).into()
            }
        }
    }

    /// The same for two questions if one would be a repeat of the other.
    pub fn identity(&self, pattern: Option<Pattern>) -> String {
        match self {
            Self::Game(Solved { game, .. }) if matches!(pattern, Some(Pattern::Period | Pattern::Preperiod)) => {
                format!("{} {pattern:?}", game.spec())
            }
            Self::Numbers(numbers, answer) => format!("{} = {answer}", numbers.iter().sorted().join(" ")),
            Self::Game(Solved { game, .. }) => game.identity(),
        }
    }

    pub fn period(&self, budget: &Budget) -> Result<Option<Period>, Error> {
        let Self::Game(solved) = self else { return Ok(None) };
        match ValueTable::of_game(&solved.game) {
            Some(table) => table.period(PERIOD_LIMIT, budget),
            None => Ok(None),
        }
    }
}

/// For a result that the caller can do without: `None` if it is beyond the engine. An interruption is still an error.
pub fn if_known<T>(result: Result<T, Error>) -> Result<Option<T>, Error> {
    match result {
        Ok(found) => Ok(Some(found)),
        Err(error) if error.is_interruption() => Err(error),
        Err(_) => Ok(None),
    }
}
