//! A position is a sum of independent parts, and a move turns one part into some others.

use smallvec::{SmallVec, smallvec};

/// One independent part: a heap, a pair, a token's vertex, a whole staircase.
///
/// It is a row of numbers, so that a search can hash and keep millions. `State` packs anything else into one.
pub type Part = SmallVec<[u64; 2]>;
/// What a move leaves of a part: sorted, and without empty parts.
pub type Leaves = SmallVec<[Part; 2]>;
pub type Options<'a> = Box<dyn Iterator<Item = Leaves> + 'a>;

/// Leaves room to add two numbers, or to square one and multiply by 5 in 128 bits.
pub const LARGEST_NUMBER: u64 = 1 << 62;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Each part is so many numbers.
    Numbers(usize),
    /// Each part is a token on a graph, which belongs to the rules.
    Token,
    /// All that is typed is one part, of any length.
    Whole,
    /// Each part is named fields, which the rules pack.
    Fields,
}

impl Shape {
    /// Whether a part is too much to be named by its numbers, so that it goes by its letter.
    pub fn is_whole(self) -> bool {
        matches!(self, Self::Whole | Self::Fields)
    }
}

/// The leaves of a move that leaves one part.
pub fn whole(numbers: impl IntoIterator<Item = u64>) -> Leaves {
    smallvec![numbers.into_iter().collect()]
}

/// The leaves of a move that leaves heaps of these sizes.
pub fn heaps(sizes: impl IntoIterator<Item = u64>) -> Leaves {
    let mut leaves: Leaves = sizes.into_iter().filter(|&size| size > 0).map(|size| smallvec![size]).collect();
    leaves.sort();
    leaves
}

pub fn sizes(heaps: &[Part]) -> Vec<u64> {
    heaps.iter().map(|heap| heap[0]).collect()
}
