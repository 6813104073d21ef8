//! What is written on a picture: the values that belong to its places, or a user's notes on them.

use std::collections::BTreeMap;
use std::fmt;

use crate::explain::Cell;
use crate::text::Line;
use crate::theory::Outcome;

/// Names a cell, a square or a step by its row and column from 0, and a vertex as (0, its index).
pub type Spot = (usize, usize);

/// Where something is drawn, as a row and a column. Only their order matters.
pub type Place = (usize, usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Value(u64),
    /// For the player who has to move from there.
    Outcome(Outcome),
}

#[derive(Clone, Default)]
pub struct Marks {
    pub at: BTreeMap<Spot, Cell>,
    /// The spot that is being written on. It stays in view, and a vertex lights its successors.
    pub cursor: Option<Spot>,
    /// What the whole piece is worth, as in `g = 2`.
    pub whole: Line,
}

impl Mark {
    /// Whether this is true of a place whose right mark is `truth`. A value also says who wins.
    pub fn agrees_with(self, truth: Self) -> bool {
        match (self, truth) {
            (Self::Value(said), Self::Value(value)) => said == value,
            _ => self.outcome() == truth.outcome(),
        }
    }

    pub fn outcome(self) -> Outcome {
        match self {
            Self::Value(value) => Outcome::of_value(value),
            Self::Outcome(outcome) => outcome,
        }
    }

    pub fn value(self) -> Option<u64> {
        if let Self::Value(value) = self { Some(value) } else { None }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Value(value) => write!(out, "{value}"),
            Self::Outcome(Outcome::Win) => out.write_str("W"),
            Self::Outcome(Outcome::Lose) => out.write_str("L"),
            Self::Outcome(Outcome::Draw) => out.write_str("D"),
        }
    }
}
