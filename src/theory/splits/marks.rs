//! Marking the values of splits for several totals at once.
//!
//! A heap split off consecutive totals leaves consecutive heaps, so one read serves them all.

use std::cell::RefCell;
use std::ops::Range;

use super::value_set::ValueSet;

/// How many totals are marked together.
pub const BATCH: usize = 8;
const ROWS: usize = 1 << u16::BITS;

/// For one value, 1 for each total that reaches it. Bytes, unlike bits, are written without being read.
type Row = [u8; BATCH];

thread_local! {
    /// A row for every 16-bit value spares the bounds checks. All games share it, and touch only its first pages.
    static SCRATCH: RefCell<Vec<Row>> = RefCell::new(vec![[0; BATCH]; ROWS]);
}

/// The totals from `first` to `first + BATCH`, where `first` is a multiple of [`BATCH`].
#[derive(Clone, Copy)]
pub struct Totals<'a> {
    pub first: usize,
    pub unequal: bool,
    /// It holds at least the heaps below `first`.
    pub values: &'a [u16],
    /// A power of two above every value, and at least 64.
    pub bound: usize,
}

/// For each 64 values, a word of bits for each total.
#[derive(Default)]
pub struct Batch(Vec<[u64; BATCH]>);

impl Batch {
    /// Starts afresh, and splits off each total the heaps of the `small` sizes, and the `rare` ones given with their
    /// values. The sizes are in `BATCH..totals.first`, so that every heap that is left is known.
    pub fn mark(&mut self, totals: Totals<'_>, small: Range<usize>, rare: &[(usize, u16)]) {
        SCRATCH.with_borrow_mut(|scratch| {
            let Some(rows) = scratch.first_chunk_mut() else { return };
            rows[..totals.bound].fill([0; BATCH]);
            totals.mark(rows, small.clone().zip(totals.values[small].iter().copied()));
            totals.mark(rows, rare.iter().copied());
            self.0.clear();
            self.0.extend(rows[..totals.bound].as_chunks().0.iter().map(pack));
        });
    }

    pub fn add_to(&self, total: usize, set: &mut ValueSet) {
        set.insert_words(self.0.iter().map(|words| words[total % BATCH]));
    }
}

impl Totals<'_> {
    // Out of line, the loop has the registers to itself.
    #[inline(never)]
    fn mark(self, rows: &mut [Row; ROWS], heaps: impl Iterator<Item = (usize, u16)>) {
        let halves = if self.unequal { BATCH / 2 } else { 0 };
        for (size, value) in heaps {
            let partners = &self.values[self.first - size..][..BATCH];
            if size.wrapping_sub(self.first / 2) < halves {
                mark_all_but(rows, partners, value, 2 * size - self.first);
                continue;
            }
            // Four values to a word take a quarter of the reads.
            let repeated = u64::from(value) * 0x0001_0001_0001_0001;
            let words = [join(&partners[..4]) ^ repeated, join(&partners[4..]) ^ repeated];
            for place in 0..BATCH {
                rows[usize::from((words[place / 4] >> (place % 4 * 16)) as u16)][place] = 1;
            }
        }
    }
}

#[cold]
fn mark_all_but(rows: &mut [Row; ROWS], partners: &[u16], value: u16, left_out: usize) {
    for (place, partner) in partners.iter().enumerate().filter(|&(place, _)| place != left_out) {
        rows[usize::from(partner ^ value)][place] = 1;
    }
}

#[inline(always)]
fn join(four: &[u16]) -> u64 {
    u64::from(four[0]) | u64::from(four[1]) << 16 | u64::from(four[2]) << 32 | u64::from(four[3]) << 48
}

fn pack(rows: &[Row; 64]) -> [u64; BATCH] {
    // Shifting whole rows packs eight values into a byte for every total at once.
    let bytes: [Row; 8] = std::array::from_fn(|byte| {
        (0..8).fold(0, |bits, bit| bits | u64::from_le_bytes(rows[8 * byte + bit]) << bit).to_le_bytes()
    });
    std::array::from_fn(|place| u64::from_le_bytes(bytes.map(|row| row[place])))
}
