//! Wrong methods, as things that can be run on a position.

use itertools::Itertools;

use crate::text::Text;
use crate::theory::{Outcome, mex, nim_sum};

/// What someone who uses a wrong method takes a position to be.
#[derive(Clone)]
pub struct WrongMethodResult {
    /// Stored with attempts, so it never changes.
    pub id: &'static str,
    /// Tells apart the forms of one method.
    pub variant: usize,
    pub value: Option<u64>,
    pub outcome: Outcome,
    /// What the method gives here, in numbers, and what is right instead.
    pub words: Text,
}

impl WrongMethodResult {
    pub fn of_value(id: &'static str, value: u64, words: Text) -> Self {
        Self { id, variant: 0, value: Some(value), outcome: Outcome::of_value(value), words }
    }

    pub fn of_outcome(id: &'static str, outcome: Outcome, words: Text) -> Self {
        Self { id, variant: 0, value: None, outcome, words }
    }

    pub fn numbered(self, variant: usize) -> Self {
        Self { variant, ..self }
    }

    /// Names the method and its variant, as the log does.
    pub fn key(&self) -> String {
        format!("{}/{}", self.id, self.variant)
    }

    pub fn is_by_method_of(&self, other: &Self) -> bool {
        (self.id, self.variant) == (other.id, other.variant)
    }
}

/// A wrong way to get from the values of a position's options to its own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Slip {
    LargestPlusOne,
    OptionCount,
    FromOne,
    SplitsForgotten,
    SplitsApart,
}

impl Slip {
    pub const OF_MEX: [Self; 3] = [Self::LargestPlusOne, Self::FromOne, Self::OptionCount];
    pub const OF_SPLITS: [Self; 2] = [Self::SplitsForgotten, Self::SplitsApart];

    /// Each option is the values of its parts.
    pub fn apply(self, options: &[Vec<u64>]) -> u64 {
        let worths = options.iter().map(|parts| nim_sum(parts.iter().copied()));
        match self {
            Self::LargestPlusOne => worths.max().map_or(0, |largest| largest.saturating_add(1)),
            Self::OptionCount => options.len() as u64,
            Self::FromOne => mex(worths.chain([0])),
            Self::SplitsForgotten => {
                mex(options.iter().filter(|parts| parts.len() < 2).map(|parts| nim_sum(parts.iter().copied())))
            }
            Self::SplitsApart => mex(options.iter().flat_map(|parts| parts.iter().copied().pad_using(1, |_| 0))),
        }
    }

    pub fn result(self, value: u64, result: Text) -> WrongMethodResult {
        let (id, words) = match self {
            Self::LargestPlusOne => ("not-mex", msg!("slip-largest", result)),
            Self::OptionCount => ("not-mex", msg!("slip-count", result)),
            Self::FromOne => ("not-mex", msg!("slip-from-one", result)),
            Self::SplitsForgotten => ("split", msg!("slip-splits-forgotten", result)),
            Self::SplitsApart => ("split", msg!("slip-splits-apart", result)),
        };
        WrongMethodResult::of_value(id, value, words).numbered(self as usize)
    }
}

/// The two wrong ways to combine numbers that should be xored.
pub fn miscombined(numbers: &[u64]) -> [WrongMethodResult; 2] {
    let (sum, or) = numbers.iter().fold((0_u64, 0), |(sum, or), &number| (sum.saturating_add(number), or | number));
    [
        WrongMethodResult::of_value(
            "added",
            sum,
            msg!("slip-added", working = format!("{} = {sum}", numbers.iter().join(" + "))),
        ),
        WrongMethodResult::of_value(
            "or",
            or,
            msg!("slip-or", working = format!("{} = {or}", numbers.iter().join(" | "))),
        ),
    ]
}

/// As in `3 ⊕ 1 = 2`, or just the one number.
pub fn xored(numbers: &[u64]) -> (u64, String) {
    let total = nim_sum(numbers.iter().copied());
    (total, if numbers.len() > 1 { format!("{} = {total}", numbers.iter().join(" ⊕ ")) } else { total.to_string() })
}
