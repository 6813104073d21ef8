//! Misère Nim's rule, which says who wins from the parts' values.
//!
//! The rule needs a way on from the positions in which every value is 0. In Anti-SG play stops there, which is the SJ
//! theorem. In Nim no move is left. In a subtraction game a move leads to a 1, which is Ferguson's theorem. That is a
//! fact about each part alone, so Nim heaps and different subtraction games may be mixed.

use super::solution::{Valued, total_value};
use crate::rules::Convention;
use crate::text::Text;
use crate::theory::Outcome;

/// What the rule asks about the values.
#[derive(Clone, Copy)]
pub struct Tally {
    pub total: u64,
    /// How many values are above 1.
    pub large: usize,
}

impl Tally {
    pub fn of(values: &[Valued]) -> Self {
        Self { total: total_value(values), large: values.iter().filter(|valued| valued.grundy > 1).count() }
    }

    pub fn outcome(self) -> Outcome {
        Outcome::wins_if((self.total != 0) == (self.large > 0))
    }

    /// The one value that a part must take for the opponent to lose.
    pub fn target(self, value: u64) -> u64 {
        let others_are_small = self.large == usize::from(value > 1);
        self.total ^ value ^ u64::from(others_are_small)
    }

    pub fn why_searched(convention: Convention) -> Text {
        if convention == Convention::AntiSg { msg!("sj-needs-no-split") } else { msg!("misere-has-no-theorem") }
    }
}
