//! A set of small values, one bit each.

#[derive(Clone, Default)]
pub struct ValueSet(Vec<u64>);

impl ValueSet {
    /// Empties the set, and makes room for the values below `bound`.
    pub fn reset(&mut self, bound: usize) {
        self.0.resize(bound.div_ceil(64), 0);
        self.0.fill(0);
    }

    pub fn insert(&mut self, value: u32) {
        self.0[value as usize / 64] |= 1 << (value % 64);
    }

    /// `other` has no more room than this set.
    pub fn insert_all(&mut self, other: &Self) {
        self.insert_words(other.0.iter().copied());
    }

    /// Makes room for the values below `bound`, and keeps those that it has.
    pub fn widen(&mut self, bound: usize) {
        self.0.resize(self.0.len().max(bound.div_ceil(64)), 0);
    }

    /// Inserts `value ^ change` for each value of `other`. This set's room is a power of two that holds them all.
    pub fn insert_xored(&mut self, other: &Self, change: u32) {
        /// For each bit of a value, the places in a word whose values lack it.
        const LACKING: [u64; 6] = [
            0x5555_5555_5555_5555,
            0x3333_3333_3333_3333,
            0x0f0f_0f0f_0f0f_0f0f,
            0x00ff_00ff_00ff_00ff,
            0x0000_ffff_0000_ffff,
            0x0000_0000_ffff_ffff,
        ];
        for (index, mut word) in other.0.iter().copied().enumerate().filter(|&(_, word)| word != 0) {
            for (bit, lacking) in LACKING.into_iter().enumerate().filter(|(bit, _)| change >> bit & 1 == 1) {
                word = (word & lacking) << (1 << bit) | (word >> (1 << bit)) & lacking;
            }
            self.0[index ^ (change as usize / 64)] |= word;
        }
    }

    /// Each word holds the next 64 values, lowest bit first.
    pub fn insert_words(&mut self, words: impl Iterator<Item = u64>) {
        self.0.iter_mut().zip(words).for_each(|(word, other)| *word |= other);
    }

    /// The least value that is neither in the set nor `excused`, which is asked about the gaps in rising order.
    pub fn mex_unless(&self, mut excused: impl FnMut(u32) -> bool) -> u32 {
        for (first, word) in (0..).step_by(64).zip(&self.0) {
            let mut gaps = !word;
            while gaps != 0 {
                let gap = first + gaps.trailing_zeros();
                if !excused(gap) {
                    return gap;
                }
                gaps &= gaps - 1;
            }
        }
        64 * self.0.len() as u32
    }
}
