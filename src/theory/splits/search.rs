//! Searching the splits of a total for one value, with the widest vector instructions that the processor has.

use std::ops::Range;

use fearless_simd::{Level, dispatch, prelude::*};

/// How many splits are compared between two branches.
const STRIDE: usize = 64;

/// The table in 16 bits, kept both ways round so that the two heaps of a split are both read forwards.
pub struct Mirrored {
    forwards: Vec<u16>,
    /// Filled from its end.
    backwards: Vec<u16>,
    level: Level,
}

impl Mirrored {
    pub fn new() -> Self {
        Self { forwards: Vec::new(), backwards: Vec::new(), level: Level::new() }
    }

    pub fn values(&self) -> &[u16] {
        &self.forwards
    }

    pub fn push(&mut self, value: u16) {
        self.forwards.push(value);
        let count = self.forwards.len();
        if count > self.backwards.len() {
            self.backwards.splice(..0, std::iter::repeat_n(0, count));
        }
        let place = self.backwards.len() - count;
        self.backwards[place] = value;
    }

    /// Whether splitting a heap of one of these `sizes` off `total` can be worth `value`.
    pub fn any_split_worth(&self, total: usize, sizes: Range<usize>, value: u16) -> bool {
        let first_partner = self.backwards.len() - 1 - (total - sizes.start);
        let partners = &self.backwards[first_partner..][..sizes.len()];
        let heaps = &self.forwards[sizes];
        dispatch!(self.level, simd => any_xor_is(simd, heaps, partners, value))
    }
}

// Inlining is what compiles these with the instructions that `dispatch!` chose.
#[inline(always)]
fn any_xor_is<S: Simd>(simd: S, heaps: &[u16], partners: &[u16], value: u16) -> bool {
    let (Some(last_heaps), Some(last_partners)) = (heaps.last_chunk(), partners.last_chunk()) else {
        return heaps.iter().zip(partners).any(|(heap, partner)| heap ^ partner == value);
    };
    for (heaps, partners) in heaps.as_chunks().0.iter().zip(partners.as_chunks().0) {
        if stride_has(simd, heaps, partners, value) {
            return true;
        }
    }
    stride_has(simd, last_heaps, last_partners, value)
}

#[inline(always)]
fn stride_has<S: Simd>(simd: S, heaps: &[u16; STRIDE], partners: &[u16; STRIDE], value: u16) -> bool {
    let wanted = S::u16s::splat(simd, value);
    let mut found = S::mask16s::splat(simd, false);
    for (heaps, partners) in heaps.chunks_exact(S::u16s::LEN).zip(partners.chunks_exact(S::u16s::LEN)) {
        found |= (S::u16s::from_slice(simd, heaps) ^ S::u16s::from_slice(simd, partners)).simd_eq(wanted);
    }
    found.any_true()
}
