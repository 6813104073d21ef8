//! Counts the ways to reach each xor, by a DP over the choices; and the linear basis of some numbers.

use std::collections::BTreeMap;

/// One way to fill one place.
#[derive(Clone, Copy)]
pub struct Filling {
    pub value: u64,
    /// 1 if it counts towards a number of parts that has to be met, and else 0.
    pub taken: usize,
}

/// For each number of parts taken and each xor, the ways to get there.
#[derive(Clone)]
pub struct XorCounts(BTreeMap<(usize, u64), u64>);

impl XorCounts {
    pub fn of_nothing() -> Self {
        Self(BTreeMap::from([((0, 0), 1)]))
    }

    /// After one more place.
    pub fn then(&self, fillings: &[Filling]) -> Self {
        let mut counts = BTreeMap::new();
        for (&(taken, xor), &ways) in &self.0 {
            for filling in fillings {
                *counts.entry((taken + filling.taken, xor ^ filling.value)).or_insert(0) += ways;
            }
        }
        Self(counts)
    }

    pub fn ways(&self, taken: usize, xor: u64) -> u64 {
        self.0.get(&(taken, xor)).copied().unwrap_or(0)
    }

    pub fn total(&self, taken: usize) -> u64 {
        self.0.range((taken, 0)..(taken + 1, 0)).map(|(_, ways)| ways).sum()
    }
}

/// What is left of each number once those before it are xored out. The ones that are not 0 form a basis.
pub fn reduced(numbers: &[u64]) -> Vec<u64> {
    let mut left: Vec<u64> = Vec::new();
    for &number in numbers {
        left.push(left.iter().fold(number, |number, &earlier| number.min(number ^ earlier)));
    }
    left
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::theory::nim_sum;

    #[test]
    fn the_dp_and_the_basis_agree_with_listing_every_subset() {
        for numbers in (0..8_u64).combinations_with_replacement(4) {
            let place = |value| [Filling { value: 0, taken: 0 }, Filling { value, taken: 1 }];
            let counts = numbers.iter().fold(XorCounts::of_nothing(), |counts, &value| counts.then(&place(value)));
            let zeros = numbers.iter().copied().powerset().filter(|subset| nim_sum(subset.iter().copied()) == 0);
            let by_size = zeros.counts_by(|subset| subset.len());

            assert!((0..=4).all(|size| counts.ways(size, 0) == by_size.get(&size).map_or(0, |&count| count as u64)));
            let dependent = reduced(&numbers).into_iter().filter(|&left| left == 0).count();
            assert_eq!(1 << dependent, by_size.values().sum::<usize>(), "{numbers:?}");
        }
    }
}
