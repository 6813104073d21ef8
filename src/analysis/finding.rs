//! What a table or a list says of one position.

use serde_json::Value as Json;

use crate::rules::fields::Value;
use crate::solve::{Class, Measure, Solution};
use crate::text::Text;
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

    /// What it has beyond an outcome, under the key that `solve` gives that.
    pub fn measure(self) -> Option<(&'static str, Json)> {
        match self {
            Self::Grundy(value) => Some(("grundy", value.into())),
            Self::Score(score) => Some(("score", score.into())),
            Self::Class(class) => Some(("class", class.key().into())),
            Self::Outcome(_) => None,
        }
    }

    /// Its number, or else its word.
    pub fn as_value(self) -> Value {
        match self {
            Self::Grundy(value) => Value::Int(value.cast_signed()),
            Self::Score(score) => Value::Int(score),
            Self::Class(class) => Value::Text(class.key().chars().collect()),
            Self::Outcome(outcome) => Value::Text(outcome.key().chars().collect()),
        }
    }

    /// In a word or a number, for a sentence.
    pub fn briefly(self) -> Text {
        match self {
            Self::Outcome(Outcome::Win) => msg!("finding-a-win"),
            Self::Outcome(Outcome::Lose) => msg!("finding-a-loss"),
            Self::Outcome(Outcome::Draw) => msg!("finding-a-draw"),
            other => other.as_value().to_string().into(),
        }
    }

    /// The outcome, and then whatever else it has.
    pub fn in_a_column(self) -> Text {
        let outcome = match self.outcome() {
            Outcome::Win => msg!("finding-win"),
            Outcome::Lose => msg!("finding-lose"),
            Outcome::Draw => msg!("finding-draw"),
        };
        match self {
            Self::Grundy(value) => msg!("finding-value", outcome, value),
            Self::Score(score) => msg!("finding-score", outcome, score = score.to_string()),
            Self::Class(class) => msg!("finding-class", outcome, class = class.key()),
            Self::Outcome(_) => outcome,
        }
    }

    /// One letter, for a table of findings that are no numbers.
    pub fn letter(self) -> Option<&'static str> {
        match self {
            Self::Class(class) => Some(class.key()),
            Self::Outcome(outcome) => Some(["W", "L", "D"][outcome as usize]),
            Self::Grundy(_) | Self::Score(_) => None,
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
