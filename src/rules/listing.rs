//! All the moves of one part, written out for a search. A rule that has too many is stopped here.

use std::ops::Range;

use itertools::Itertools;

use super::part::{Leaves, Part, Shape};
use crate::text::Text;
use crate::theory::{Allowance, Error};

const MOST_MOVES: u64 = 200_000;
const MOST_NUMBERS: u64 = 4_000_000;

/// The moves lie end to end, since a table may have millions.
#[derive(Default)]
pub struct Listing {
    allowance: Allowance,
    numbers: Vec<u64>,
    /// Where each part ends in `numbers`, and each move in `part_ends`.
    part_ends: Vec<usize>,
    move_ends: Vec<usize>,
    /// The numbers that were dropped, since their parts were empty.
    pub dropped: usize,
    /// What it took to list them.
    pub steps: u64,
}

/// A listing in the form that people's moves are compared with.
pub struct Listed {
    pub options: Vec<Leaves>,
    /// Why the list stops short, if it does.
    pub fault: Option<Error>,
}

/// Fails if a list that has so many moves, which leave so many numbers, can take no more.
pub fn ensure_listable(moves: usize, numbers: u64, allowance: Allowance) -> Result<(), Error> {
    let too_large = |reason: Text| Err(Error::TooLarge(reason.then(msg!("rule-raise-budget"))));
    if moves as u64 >= allowance.of(MOST_MOVES) {
        return too_large(msg!("rule-too-many-moves", count = moves));
    }

    let limit = allowance.of(MOST_NUMBERS);
    if numbers > limit { too_large(msg!("rule-too-many-numbers", limit)) } else { Ok(()) }
}

impl Listing {
    pub fn new(allowance: Allowance) -> Self {
        Self { allowance, ..Self::default() }
    }

    /// Empties it for the next part, and keeps its room.
    pub fn clear(&mut self) {
        self.numbers.clear();
        self.part_ends.clear();
        self.move_ends.clear();
        (self.dropped, self.steps) = (0, 0);
    }

    /// Adds a move that leaves these parts.
    pub fn add<'a>(&mut self, parts: impl Iterator<Item = &'a [u64]>) -> Result<(), Error> {
        ensure_listable(self.move_ends.len(), (self.numbers.len() + self.dropped) as u64, self.allowance)?;

        for part in parts {
            self.numbers.extend_from_slice(part);
            self.part_ends.push(self.numbers.len());
        }
        self.move_ends.push(self.part_ends.len());
        Ok(())
    }

    /// Adds a move whose parts come as one row of numbers. A part of zeros is empty, and so is an empty list.
    pub fn add_numbers(&mut self, numbers: &[u64], shape: Shape) -> Result<(), Error> {
        let before = self.numbers.len();
        match shape {
            Shape::Numbers(size) => {
                self.add(numbers.chunks(size).filter(|part| part.iter().any(|&number| number > 0)))?
            }
            _ => self.add(numbers.chunks(numbers.len().max(1)))?,
        }
        self.dropped += numbers.len() - (self.numbers.len() - before);
        Ok(())
    }

    pub fn size(&self) -> u64 {
        (self.numbers.len() + self.dropped + self.move_ends.len()) as u64
    }

    /// The parts of each move.
    pub fn moves(&self) -> impl Iterator<Item = impl Iterator<Item = &[u64]>> {
        (0..self.move_ends.len())
            .map(|index| span(&self.move_ends, index).map(|part| &self.numbers[span(&self.part_ends, part)]))
    }

    /// Those of all the moves, in a row.
    pub fn parts(&self) -> impl Iterator<Item = &[u64]> {
        (0..self.part_ends.len()).map(|part| &self.numbers[span(&self.part_ends, part)])
    }

    pub fn sort_each_part(&mut self) {
        for part in 0..self.part_ends.len() {
            self.numbers[span(&self.part_ends, part)].sort_unstable();
        }
    }

    pub fn into_listed(self, fault: Option<Error>) -> Listed {
        let options = self.moves().map(|parts| parts.map(Part::from_slice).sorted().collect());
        Listed { options: options.unique().collect(), fault }
    }
}

fn span(ends: &[usize], index: usize) -> Range<usize> {
    let start = if index == 0 { 0 } else { ends[index - 1] };
    start..ends[index]
}
