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
