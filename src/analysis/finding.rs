//! What a table or a list says of one position.

use crate::rules::fields::Value;
use crate::solve::{Class, Measure, Solution};
use crate::theory::Outcome;

/// The most that is known of a position. All the findings of one table are of one kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    Grundy(u64),
    /// The lead of the player to move.
    Score(i64),
    /// Left is to move.
    Class(Class),
    Outcome(Outcome),
}

/// One position, with a value for each name of its table.
#[derive(Clone, Debug)]
pub struct Case {
    pub values: Vec<Value>,
    pub finding: Finding,
}

impl Finding {
    pub fn of(solution: &Solution) -> Self {
        match (solution.grundy, solution.measure) {
            (Some(value), _) => Self::Grundy(value),
            (_, Some(Measure::Score(score))) => Self::Score(score),
            (_, Some(Measure::Class(class))) => Self::Class(class),
            _ => Self::Outcome(solution.outcome),
        }
    }

    /// For the player to move.
    pub fn outcome(self) -> Outcome {
        match self {
            Self::Grundy(value) => Outcome::of_value(value),
            Self::Score(score) => Outcome::of_lead(score.into()),
            Self::Class(class) => Outcome::wins_if(matches!(class, Class::Left | Class::Next)),
            Self::Outcome(outcome) => outcome,
        }
    }

    /// The Grundy value or the score.
    pub fn number(self) -> Option<i128> {
        match self {
            Self::Grundy(value) => Some(value.into()),
            Self::Score(score) => Some(score.into()),
            Self::Class(_) | Self::Outcome(_) => None,
        }
    }
}
