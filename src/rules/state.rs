//! Lets a game think in its own type: numbers, lists, text, grids, graphs, or any mix of them.

use smallvec::smallvec;

use super::part::{Leaves, Part};

/// A type that packs into a [`Part`] and back. Equal states give equal parts.
///
/// Text is a `Vec<char>`, a grid a `Vec<Vec<char>>`, and a graph a `Vec<(u64, u64)>` of edges or a `Vec<Vec<u64>>` of
/// neighbours. A pair joins fields. A list that comes last needs no length, so a `Vec<u64>` is its own part.
pub trait State: Sized {
    fn pack(&self, part: &mut Part, is_last: bool);
    /// Takes what [`Self::pack`] wrote from the front of `numbers`.
    fn unpack(numbers: &mut &[u64], is_last: bool) -> Self;

    fn to_part(&self) -> Part {
        let mut part = Part::new();
        self.pack(&mut part, true);
        part
    }

    /// The leaves of a move to this state.
    fn to_leaves(&self) -> Leaves {
        smallvec![self.to_part()]
    }

    fn from_part(mut part: &[u64]) -> Self {
        Self::unpack(&mut part, true)
    }
}

impl State for u64 {
    fn pack(&self, part: &mut Part, _is_last: bool) {
        part.push(*self);
    }

    fn unpack(numbers: &mut &[u64], _is_last: bool) -> Self {
        let first = numbers[0];
        *numbers = &numbers[1..];
        first
    }
}

impl State for i64 {
    fn pack(&self, part: &mut Part, _is_last: bool) {
        part.push(self.cast_unsigned());
    }

    fn unpack(numbers: &mut &[u64], is_last: bool) -> Self {
        u64::unpack(numbers, is_last).cast_signed()
    }
}

impl State for char {
    fn pack(&self, part: &mut Part, _is_last: bool) {
        part.push(u64::from(*self));
    }

    fn unpack(numbers: &mut &[u64], is_last: bool) -> Self {
        char::from_u32(u64::unpack(numbers, is_last) as u32).unwrap_or(char::REPLACEMENT_CHARACTER)
    }
}

impl<T: State> State for Vec<T> {
    fn pack(&self, part: &mut Part, is_last: bool) {
        if !is_last {
            part.push(self.len() as u64);
        }
        for item in self {
            item.pack(part, false);
        }
    }

    fn unpack(numbers: &mut &[u64], is_last: bool) -> Self {
        let length = if is_last { u64::MAX } else { u64::unpack(numbers, false) };
        let mut items = Vec::new();
        while (items.len() as u64) < length && !numbers.is_empty() {
            items.push(T::unpack(numbers, false));
        }
        items
    }
}

impl<A: State, B: State> State for (A, B) {
    fn pack(&self, part: &mut Part, is_last: bool) {
        self.0.pack(part, false);
        self.1.pack(part, is_last);
    }

    fn unpack(numbers: &mut &[u64], is_last: bool) -> Self {
        (A::unpack(numbers, false), B::unpack(numbers, is_last))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::State;

    type Mixed = ((i64, Vec<char>), (Vec<Vec<char>>, (Vec<(u64, u64)>, Vec<Vec<u64>>)));

    proptest! {
        #![proptest_config(Config { cases: 40, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

        #[test]
        fn every_mix_of_fields_comes_back(state in any::<Mixed>()) {
            prop_assert_eq!(Mixed::from_part(&state.to_part()), state);
        }
    }

    #[test]
    fn empty_lists_keep_their_places_and_the_last_list_has_no_length() {
        let rows: Vec<Vec<u64>> = vec![vec![], vec![0], vec![]];
        assert_eq!(Vec::<Vec<u64>>::from_part(&rows.to_part()), rows);
        assert_eq!((7_u64, vec![(1_u64, 2_u64), (2, 3)]).to_part()[..], [7, 1, 2, 2, 3]);
    }
}
