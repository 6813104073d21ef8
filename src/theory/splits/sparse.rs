//! The sparse-space method for games that split a heap.
//!
//! A mask sorts the values into two classes by the parity of their masked bits. In many games nearly every heap falls
//! in one class, and is *common*. Two common heaps always xor into the even class, so an option in the odd class must
//! involve one of the few *rare* heaps. That settles the odd class quickly; even values turn up early in a search.
//! The mask only affects speed: the result is exact for any mask.

use std::ops::Range;

use super::splitting::Splitting;

/// With more rare heaps than one in this many, searching every split is as fast.
const LEAST_SPARSITY: usize = 16;

/// Over a value shifted left by one, with the heap's own parity as the lowest bit. The default settles nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mask(usize);

impl Mask {
    fn is_odd(self, size: usize, value: u16) -> bool {
        ((usize::from(value) << 1 | size & 1) & self.0).count_ones() % 2 == 1
    }

    /// Whether a split of `total` can be worth `value` only if one of its heaps is rare.
    pub fn needs_rare_heap(self, total: usize, value: u16) -> bool {
        self.is_odd(total, value)
    }
}

/// A mask and its rare heaps. By default no heap is rare.
#[derive(Default)]
pub struct Sparse {
    pub mask: Mask,
    common_is_odd: bool,
    /// Sizes, rising, with their values.
    rare: Vec<(usize, u16)>,
    /// How many heaps there are of each value and parity, indexed as a mask is.
    census: Vec<i64>,
}

impl Sparse {
    /// Takes note of the next heap.
    pub fn record(&mut self, size: usize, value: u16) {
        let kind = usize::from(value) << 1 | size & 1;
        if kind >= self.census.len() {
            self.census.resize((kind + 1).next_power_of_two(), 0);
        }
        self.census[kind] += 1;
        if self.is_rare(size, value) {
            self.rare.push((size, value));
        }
    }

    /// Changes to the best mask for the recorded `values`, or to the default if none is good enough.
    pub fn revise(&mut self, rule: &Splitting, values: &[u16]) {
        let best = self.best_mask(rule, values.len()).unwrap_or_default();
        if best != (self.mask, self.common_is_odd) {
            (self.mask, self.common_is_odd) = best;
            self.rare = values.iter().copied().enumerate().filter(|&(size, value)| self.is_rare(size, value)).collect();
        }
    }

    /// The rare heaps of these sizes, with their values.
    pub fn rare_among(&self, sizes: Range<usize>) -> &[(usize, u16)] {
        let count_below = |end| self.rare.partition_point(|&(size, _)| size < end);
        &self.rare[count_below(sizes.start)..count_below(sizes.end)]
    }

    fn is_rare(&self, size: usize, value: u16) -> bool {
        self.mask.is_odd(size, value) != self.common_is_odd
    }

    /// The mask with the fewest rare heaps, and whether its common heaps are the odd ones.
    fn best_mask(&self, rule: &Splitting, heaps: usize) -> Option<(Mask, bool)> {
        // The heap's parity can count only if it fixes that of every total that is split.
        let mut takes = rule.split_takes().map(|taken| taken % 2 == 0);
        let keeps_parity = takes.next().filter(|&first| takes.all(|other| other == first));
        let candidates = evens_minus_odds(self.census.clone()).into_iter().enumerate().filter_map(|(mask, balance)| {
            // The common values must be those that need a rare heap, for it is the mex that has to be ruled out.
            let common_is_odd = mask % 2 == 0 || keeps_parity?;
            let rare = (heaps as i64 + if common_is_odd { balance } else { -balance }) as usize / 2;
            Some((rare, Mask(mask), common_is_odd))
        });
        let (rare, mask, common_is_odd) = candidates.min_by_key(|&(rare, ..)| rare)?;
        (rare * LEAST_SPARSITY < heaps).then_some((mask, common_is_odd))
    }
}

/// The Walsh–Hadamard transform, which weighs the two classes of every mask at once.
fn evens_minus_odds(mut census: Vec<i64>) -> Vec<i64> {
    for step in (0..census.len().max(1).ilog2()).map(|bit| 1 << bit) {
        for (lows, highs) in census.chunks_exact_mut(2 * step).map(|block| block.split_at_mut(step)) {
            lows.iter_mut().zip(highs).for_each(|(low, high)| (*low, *high) = (*low + *high, *low - *high));
        }
    }
    census
}
