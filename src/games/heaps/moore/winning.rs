//! Every winning move of Moore's Nim, built a bit at a time from the top.
//!
//! A heap is *free* once it has lost a higher bit, since its lower bits can then be anything. With at most K free
//! heaps each column can always be completed, so the search below never meets a dead end.

use itertools::Itertools;

use crate::rules::Part;

pub struct Builder<'a> {
    heaps: &'a [u64],
    most_lowered: usize,
    /// Each free heap, and the bits chosen for it so far.
    free: Vec<(usize, u64)>,
    is_free: Vec<bool>,
}

impl<'a> Builder<'a> {
    /// Calls `found` with each losing position one move away, until it returns false.
    pub fn run(heaps: &'a [u64], most_lowered: usize, found: &mut dyn FnMut(&dyn Fn() -> Part) -> bool) {
        let bits = heaps.iter().max().and_then(|largest| largest.checked_ilog2()).map_or(0, |top| top + 1);
        Self { heaps, most_lowered, free: Vec::new(), is_free: vec![false; heaps.len()] }.fill(bits, found);
    }

    fn position(&self) -> Part {
        let mut after = Part::from_slice(self.heaps);
        self.free.iter().for_each(|&(heap, size)| after[heap] = size);
        after
    }

    fn fill(&mut self, bits_left: u32, found: &mut dyn FnMut(&dyn Fn() -> Part) -> bool) -> bool {
        let Some(bit) = bits_left.checked_sub(1) else { return self.free.is_empty() || found(&|| self.position()) };
        let ones =
            (0..self.heaps.len()).filter(|&heap| !self.is_free[heap] && self.heaps[heap] >> bit & 1 == 1).collect_vec();
        let (was_free, modulus) = (self.free.len(), self.most_lowered + 1);
        for dropped in 0..=ones.len().min(self.most_lowered - was_free) {
            let raised = (modulus - (ones.len() - dropped) % modulus) % modulus;
            if raised > was_free {
                continue;
            }
            for dropping in ones.iter().copied().combinations(dropped) {
                dropping.iter().for_each(|&heap| self.is_free[heap] = true);
                self.free.extend(dropping.iter().map(|&heap| (heap, self.heaps[heap] >> bit >> 1 << bit << 1)));
                for raising in (0..was_free).combinations(raised) {
                    raising.iter().for_each(|&free| self.free[free].1 ^= 1 << bit);
                    if !self.fill(bit, found) {
                        return false;
                    }
                    raising.iter().for_each(|&free| self.free[free].1 ^= 1 << bit);
                }
                self.free.truncate(was_free);
                dropping.iter().for_each(|&heap| self.is_free[heap] = false);
            }
        }
        true
    }
}
