//! Finds the options of a heap that have some value, a period at a time where there are too many to try.

use std::ops::RangeInclusive;

use itertools::Itertools;

use crate::rules::{Leaves, heaps};
use crate::solve::OptionMatches;
use crate::theory::{Budget, Error, Known, Splitting};

/// The splits in three of a larger total are too many to count.
const LARGEST_COUNTED_TOTAL: u64 = 3_000;

pub struct Seeking<'a> {
    pub moves: &'a Splitting,
    pub known: &'a Known<'a>,
    pub target: u64,
    /// How many to list.
    pub most: usize,
}

impl Seeking<'_> {
    pub fn options_of(&self, size: u64, budget: &Budget) -> Result<OptionMatches, Error> {
        let mut found = OptionMatches::default();
        let (written, round) = (self.moves.digits.len() as u64, self.moves.repeating.len() as u64);
        // A code that repeats has a period only if it never splits.
        let period = self.known.period().filter(|period| round > 0 && period.start.max(1) + written <= size);
        let Some(period) = period else {
            self.try_amounts(size, self.moves.amounts(size), &mut found, budget)?;
            return Ok(found);
        };

        let last_periodic = size - period.start.max(1);
        let matches = |taken: u64| self.moves.allows(taken, 1) && self.known.value(size - taken) == self.target;
        self.try_amounts(size, 0..written, &mut found, budget)?;
        self.add_periodic(
            written..=last_periodic,
            period.length * round,
            matches,
            |taken| heaps([size - taken]),
            &mut found,
        );
        self.try_amounts(size, last_periodic + 1..=size, &mut found, budget)?;
        Ok(found)
    }

    fn try_amounts(
        &self,
        size: u64,
        amounts: impl Iterator<Item = u64>,
        found: &mut OptionMatches,
        budget: &Budget,
    ) -> Result<(), Error> {
        for taken in amounts {
            let left = size - taken;
            if self.moves.allows(taken, usize::from(left > 0)) {
                found.consider(self.known.value(left) == self.target, self.most, || heaps([left]));
            }
            if self.moves.allows(taken, 2) {
                self.splits_in_two(left, found);
            }
            if self.moves.allows(taken, 3) {
                self.splits_in_three(left, found);
            }
            if !self.moves.is_finite_octal() && self.moves.splits() {
                budget.pulse_at(taken, size)?;
            }
        }
        Ok(())
    }

    fn splits_in_two(&self, total: u64, found: &mut OptionMatches) {
        let half = self.moves.largest_half(total);
        let matches = |small: u64| self.known.value(small) ^ self.known.value(total - small) == self.target;
        let split = |small: u64| heaps([small, total - small]);
        // Once both heaps are in the periodic part, the matches repeat too.
        let period = self.known.period().filter(|period| period.start.max(1) + period.length <= half);
        let scanned = period.map_or(half, |period| period.start.max(1) - 1);
        (1..=scanned).for_each(|small| found.consider(matches(small), self.most, || split(small)));
        if let Some(period) = period {
            self.add_periodic(scanned + 1..=half, period.length, matches, split, found);
        }
    }

    /// Any split is worth as much as one whose two smaller heaps end before the second period, since whole periods can
    /// go to the largest. So for a large total those few show whether there is a match, though not how many.
    fn splits_in_three(&self, total: u64, found: &mut OptionMatches) {
        let period = self.known.period().filter(|_| total > LARGEST_COUNTED_TOTAL);
        let largest_middle = period.map_or(total, |period| period.start.max(1) + period.length);
        let count_before = found.count;
        for least in 1..=largest_middle.min(total / 3) {
            let (rest, needed) = (total - least, self.target ^ self.known.value(least));
            for middle in least..=largest_middle.min(rest / 2) {
                let matches = self.known.value(middle) ^ self.known.value(rest - middle) == needed;
                found.consider(matches, self.most, || heaps([least, middle, rest - middle]));
            }
        }
        found.incomplete |= period.is_some() && found.count > count_before;
    }

    /// Adds the options of the numbers that match, given that `matches` repeats after `length`.
    fn add_periodic(
        &self,
        numbers: RangeInclusive<u64>,
        length: u64,
        matches: impl Fn(u64) -> bool,
        option: impl Fn(u64) -> Leaves,
        found: &mut OptionMatches,
    ) {
        let last = *numbers.end();
        let firsts = numbers.take(length as usize).filter(|&number| matches(number)).collect_vec();
        let count = firsts.iter().map(|first| (last - first) / length + 1).sum();
        let repeats = (0..).flat_map(|round| firsts.iter().map(move |first| first + round * length));
        found.examined += length;
        found.add(count, self.most, repeats.map(option));
    }
}
