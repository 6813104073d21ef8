//! Finding a mex without looking at every split.
//!
//! The splits with a small or a rare heap are *marked*, which finds most of the options. Each gap that remains is
//! settled in rising order: by the mask if it can be, and otherwise by a *search* of the unmarked splits.

use std::ops::Range;

use super::marks::{BATCH, Batch, Totals};
use super::search::Mirrored;
use super::sparse::{Mask, Sparse};
use super::splitting::Splitting;
use super::value_set::ValueSet;

/// Below this, choosing a mask costs more than it saves.
const FIRST_MASK_AT: usize = 512;
/// Marking one split takes about as long as searching this many, so it pays while more searches than this remain.
const SEARCHES_PER_HEAP: usize = 10;
/// Starting a search costs about as much as marking this many splits.
const LEAST_DEPTH: usize = 32;

pub struct Splits {
    rule: Splitting,
    takes: Vec<usize>,
    /// The values up to the first that does not fit. From there on every split is marked.
    narrow: Mirrored,
    sparse: Sparse,
    /// Rare values keep coming, so no mask is final.
    next_revision: usize,
    batch: Batch,
    /// The smaller heaps below this are marked in the batch.
    batch_depth: usize,
    /// The depth for the next batch.
    depth: usize,
    /// A ring of the last few totals, each marked once however many digits use it. Its length is a power of two.
    recent: Vec<Marked>,
}

#[derive(Clone, Default)]
struct Marked {
    reached: ValueSet,
    /// The mask whose rare heaps were marked.
    mask: Mask,
    /// The smaller heaps of the splits that may not have been marked.
    unmarked: Range<usize>,
}

impl Splits {
    pub fn new(rule: Splitting) -> Self {
        Self {
            takes: rule.split_takes().collect(),
            narrow: Mirrored::new(),
            sparse: Sparse::default(),
            next_revision: FIRST_MASK_AT,
            batch: Batch::default(),
            batch_depth: 0,
            depth: LEAST_DEPTH,
            recent: vec![Marked::default(); rule.digits.len().next_power_of_two()],
            rule,
        }
    }

    /// The value of the heap after `values`, given its `options` other than splits. It is called for each heap in turn.
    pub fn mex(&mut self, values: &[u32], bound: usize, options: &mut ValueSet) -> u32 {
        let n = values.len();
        self.record_last(values);
        if let Some(newest) = self.takes.first().and_then(|&taken| n.checked_sub(taken)) {
            self.mark(values, bound, newest);
        }
        let totals = self.takes.iter().map_while(|&taken| n.checked_sub(taken));
        let totals = totals.map(|total| (total, &self.recent[self.slot(total)]));
        totals.clone().for_each(|(_, marked)| options.insert_all(&marked.reached));
        let mut searches = 0;
        let mex = options.mex_unless(|gap| {
            // Only totals whose heaps are all narrow have unmarked splits.
            let Ok(gap) = u16::try_from(gap) else { return false };
            totals
                .clone()
                .filter(|(total, marked)| !marked.unmarked.is_empty() && !marked.mask.needs_rare_heap(*total, gap))
                .inspect(|_| searches += 1)
                .any(|(total, marked)| self.narrow.any_split_worth(total, marked.unmarked.clone(), gap))
        });
        self.depth = (self.depth + searches).saturating_sub(SEARCHES_PER_HEAP).min(n).max(LEAST_DEPTH);
        mex
    }

    #[cfg(test)]
    pub fn mask(&self) -> Mask {
        self.sparse.mask
    }

    fn slot(&self, total: usize) -> usize {
        total & (self.recent.len() - 1)
    }

    fn record_last(&mut self, values: &[u32]) {
        let size = self.narrow.values().len();
        if let Some(value) = values.get(size).and_then(|&value| u16::try_from(value).ok()) {
            self.narrow.push(value);
            self.sparse.record(size, value);
        }
    }

    fn mark(&mut self, values: &[u32], bound: usize, total: usize) {
        let is_batched = total >= 2 * BATCH && self.narrow.values().len() == values.len();
        if is_batched && total.is_multiple_of(BATCH) {
            self.start_batch(bound, total);
        }
        let slot = self.slot(total);
        let end = self.rule.largest_half(total as u64) as usize + 1;
        let marked = &mut self.recent[slot];
        marked.reached.reset(bound);
        (marked.mask, marked.unmarked) = (self.sparse.mask, if is_batched { self.batch_depth..end } else { 0..0 });
        if is_batched {
            self.batch.add_to(total, &mut marked.reached);
        }
        // The smallest heaps leave ones that were not yet known when the batch was marked.
        for small in 1..if is_batched { BATCH } else { end } {
            marked.reached.insert(values[small] ^ values[total - small]);
        }
    }

    fn start_batch(&mut self, bound: usize, first_total: usize) {
        let values = self.narrow.values();
        if first_total >= self.next_revision {
            self.sparse.revise(&self.rule, values);
            self.next_revision = first_total + first_total / 8;
        }
        self.batch_depth = self.depth.min((first_total + BATCH) / 2);
        let totals = Totals { first: first_total, unequal: self.rule.unequal, values, bound };
        self.batch.mark(totals, BATCH..self.batch_depth, self.sparse.rare_among(self.batch_depth..first_total));
    }
}
