//! Sprague–Grundy theory, knowing no game by name.

mod budget;
mod error;
mod mex;
mod nimber;
mod observe;
mod period;
mod search;
mod sequence;
mod sparse;
mod split_marks;
mod split_search;
mod split_table;
mod splits;
mod take_table;
mod value_set;
mod window;
pub mod work;

pub use budget::{Allowance, Budget, Progress};
pub use error::Error;
pub use mex::{mex, nim_sum};
pub use nimber::{nim_inverse, nim_product};
pub use observe::observations;
pub use period::Period;
pub use search::{Quota, Recursion};
pub use sequence::{Known, Recurrence, Sequence};
pub use split_table::{SplitTable, Splitting};
pub use take_table::TakeTable;
pub use window::Windowed;

use crate::text::Text;

/// The result for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Win,
    Lose,
    Draw,
}

impl Outcome {
    pub fn wins_if(wins: bool) -> Self {
        if wins { Self::Win } else { Self::Lose }
    }

    pub fn of_value(grundy: u64) -> Self {
        Self::wins_if(grundy != 0)
    }

    pub fn key(self) -> &'static str {
        match self {
            Self::Win => "win",
            Self::Lose => "lose",
            Self::Draw => "draw",
        }
    }

    pub fn in_words(self) -> Text {
        match self {
            Self::Win => msg!("outcome-win"),
            Self::Lose => msg!("outcome-lose"),
            Self::Draw => msg!("outcome-draw"),
        }
    }
}

/// How a result is known. A sum is labelled by the greatest method among its parts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Method {
    Theorem,
    Period,
    Search,
}

impl Method {
    pub fn key(self) -> &'static str {
        match self {
            Self::Theorem => "theorem",
            Self::Period => "period",
            Self::Search => "search",
        }
    }

    pub fn in_words(self) -> Text {
        match self {
            Self::Theorem => msg!("method-theorem"),
            Self::Period => msg!("method-period"),
            Self::Search => msg!("method-search"),
        }
    }
}
