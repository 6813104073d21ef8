//! The moves of a game that may split a heap.

use itertools::Either;

/// What a heap may become.
#[derive(Clone, Debug, Default)]
pub struct Splitting {
    /// `digits[k]` is the digit for taking k. Its bit h allows leaving h heaps, from none to three.
    pub digits: Vec<u8>,
    /// The digits that follow those, again and again. Empty for a code that ends, and never all 0.
    pub repeating: Vec<u8>,
    /// Whether the two heaps of a split must differ.
    pub unequal: bool,
}

impl Splitting {
    pub fn of_digits(digits: &[u8]) -> Self {
        Self { digits: digits.to_vec(), ..Self::default() }
    }

    pub fn digit(&self, taken: u64) -> u8 {
        match taken.checked_sub(self.digits.len() as u64) {
            None => self.digits[taken as usize],
            Some(_) if self.repeating.is_empty() => 0,
            Some(beyond) => self.repeating[(beyond % self.repeating.len() as u64) as usize],
        }
    }

    pub fn allows(&self, taken: u64, heaps_left: usize) -> bool {
        heaps_left <= 3 && self.digit(taken) >> heaps_left & 1 == 1
    }

    /// The most heaps that a move leaves, and at least 1.
    pub fn most_heaps(&self) -> usize {
        self.digits.iter().chain(&self.repeating).fold(2, |bits, digit| bits | digit).ilog2() as usize
    }

    pub fn splits(&self) -> bool {
        self.most_heaps() > 1
    }

    /// Whether it is an octal code that ends, which is what `SplitTable` is for.
    pub fn is_finite_octal(&self) -> bool {
        self.repeating.is_empty() && self.most_heaps() <= 2
    }

    /// The amounts, rising, that a move may take from a heap, among some that it may not.
    pub fn amounts(&self, size: u64) -> impl Iterator<Item = u64> + use<> {
        if self.repeating.iter().any(|&digit| digit > 1) {
            return Either::Left(0..=size);
        }
        // Repeating 1s only ever take the whole heap, and a walk up to it might never end.
        let written = self.digits.len() as u64;
        let whole_heap = (!self.repeating.is_empty() && size >= written).then_some(size);
        Either::Right((0..written.min(size + 1)).chain(whole_heap))
    }

    /// The amounts, rising, whose taking may leave two heaps, in a code that ends.
    pub(super) fn split_takes(&self) -> impl Iterator<Item = usize> {
        (0..self.digits.len()).filter(|&taken| self.allows(taken as u64, 2))
    }

    /// The largest that the smaller heap can be when `total` is split.
    pub fn largest_half(&self, total: u64) -> u64 {
        total.saturating_sub(u64::from(self.unequal)) / 2
    }
}
