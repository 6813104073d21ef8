//! The SJ theorem, which says who wins Anti-SG from the parts' values. Misère Nim is its special case.

use super::solution::{Valued, total_value};
use crate::rules::{Convention, Parts, Play, Position};
use crate::text::Text;
use crate::theory::Outcome;

/// The theorem is no rule for misère play in general, and fails even under its own stopping rule if parts split.
pub fn sj_theorem_holds(position: &Position) -> bool {
    match position.convention {
        Convention::AntiSg => !position.has_term(Play::Impartial(Parts::MaySplit)),
        Convention::Misere => position.is_nim(),
        Convention::Normal | Convention::Every => false,
    }
}

/// What the theorem asks about the values.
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
