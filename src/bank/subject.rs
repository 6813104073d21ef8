//! What a question is about: some numbers, or a position.

use std::sync::Arc;

use itertools::Itertools;

use super::{Ask, Pattern};
use crate::games::{Evaluation, Game, Slip, WrongMethodResult, miscombined};
use crate::theory::{Period, mex, nim_sum};

/// The heaps within which a `pattern` question's period has to be proved.
const PERIOD_LIMIT: u64 = 5_000;

#[derive(Clone)]
pub enum Subject {
    /// A warm-up's numbers, and their mex or xor.
    Numbers(Vec<u64>, u64),
    Game(Arc<dyn Game>, Evaluation),
}

impl Subject {
    pub fn of_numbers(numbers: Vec<u64>, ask: Ask) -> Self {
        let answer = if ask == Ask::Mex { mex(numbers.iter().copied()) } else { nim_sum(numbers.iter().copied()) };
        Self::Numbers(numbers, answer)
    }

    /// What each wrong method makes of it.
    pub fn beliefs(&self, ask: Ask, thorough: bool) -> Vec<WrongMethodResult> {
        match self {
            Self::Game(game, _) => game.beliefs(thorough),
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
            Self::Game(game, _) if matches!(pattern, Some(Pattern::Period | Pattern::Preperiod)) => {
                format!("{} {pattern:?}", game.spec())
            }
            Self::Numbers(numbers, answer) => format!("{} = {answer}", numbers.iter().sorted().join(" ")),
            Self::Game(game, _) => game.identity(),
        }
    }

    pub fn period(&self) -> Option<Period> {
        let Self::Game(game, _) = self else { return None };
        game.atlas()?.period(PERIOD_LIMIT)
    }
}
