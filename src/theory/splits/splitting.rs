//! The moves of a game that may split a heap.

/// What a heap may become.
#[derive(Clone, Debug)]
pub struct Splitting {
    /// `digits[k]` is the octal digit for taking k: bit 0 may leave nothing, bit 1 one heap, bit 2 two heaps.
    pub digits: Vec<u8>,
    /// Whether the two heaps of a split must differ.
    pub unequal: bool,
}

impl Splitting {
    pub fn allows(&self, taken: u64, heaps_left: usize) -> bool {
        let digit = usize::try_from(taken).ok().and_then(|taken| self.digits.get(taken));
        heaps_left <= 2 && digit.is_some_and(|digit| digit >> heaps_left & 1 == 1)
    }

    pub fn splits(&self) -> bool {
        self.digits.iter().any(|digit| digit & 4 != 0)
    }

    /// The amounts, rising, whose taking may leave two heaps.
    pub(super) fn split_takes(&self) -> impl Iterator<Item = usize> {
        (0..self.digits.len()).filter(|&taken| self.allows(taken as u64, 2))
    }

    /// The largest that the smaller heap can be when `total` is split.
    pub fn largest_half(&self, total: u64) -> u64 {
        total.saturating_sub(u64::from(self.unequal)) / 2
    }
}
