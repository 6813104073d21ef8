//! Says why a search cannot finish: its rule goes round in a circle, grows without end, or is just too large.

use itertools::Itertools;

use super::effort::too_large;
use crate::rules::{Generated, Part, Ruleset};
use crate::text::{Text, typed};
use crate::theory::Error;

const LONGEST_SHOWN_CYCLE: usize = 20;

pub struct Blame<'a> {
    pub rules: &'a Ruleset,
    pub generated: Option<&'a dyn Generated>,
    pub root: &'a Part,
}

impl Blame<'_> {
    pub fn has_grown(&self, part: &Part) -> bool {
        self.generated.is_some_and(|generated| generated.has_grown(self.root, part))
    }

    /// For a search that ran out at the move from `from` to `part`.
    pub fn too_large(&self, from: &Part, part: &Part) -> Error {
        if !self.has_grown(part) {
            return self.rules.error_at(self.root, too_large());
        }

        let [left, first] = [part, self.root].map(|part| typed::excerpt(&self.rules.write_part(part)));
        self.faulty_move(from, part, msg!("rule-grows", left, first))
    }

    /// `path` runs from the root to the position that moves to `again`, which is on it.
    pub fn cycle<'p>(&self, path: impl Iterator<Item = &'p Part>, again: &'p Part) -> Error {
        let cycle = path.skip_while(|&part| part != again).collect_vec();
        let shown = cycle.iter().copied().chain([again]).take(LONGEST_SHOWN_CYCLE);
        let written = shown.map(|part| self.rules.write_part(part)).join(" → ");

        let advice = self.generated.and_then(Generated::advice_on_cycles);
        let reason = msg!("rule-cycle", cycle = typed::excerpt(&written)).then_maybe(advice);
        self.faulty_move(cycle.last().unwrap_or(&again), again, reason)
    }

    fn faulty_move(&self, from: &Part, to: &Part, reason: Text) -> Error {
        let place = self.generated.and_then(|generated| generated.locate(from, to));
        self.rules.error_at(from, Error::FaultyRule(reason.then_maybe(place)))
    }
}
