//! The two operations that everything else is built from.

use smallvec::{SmallVec, smallvec};

/// The least non-negative integer that is not among the values.
pub fn mex(values: impl IntoIterator<Item = u64>) -> u64 {
    let values: SmallVec<[u64; 16]> = values.into_iter().collect();
    // It is at most the count of the values, so larger ones make no difference.
    let mut is_present: SmallVec<[bool; 16]> = smallvec![false; values.len()];
    for &value in values.iter().filter(|&&value| value < values.len() as u64) {
        is_present[value as usize] = true;
    }
    is_present.iter().take_while(|&&is_present| is_present).count() as u64
}

pub fn nim_sum(values: impl IntoIterator<Item = u64>) -> u64 {
    values.into_iter().fold(0, |total, value| total ^ value)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mex_is_the_first_gap() {
        assert_eq!(mex([]), 0);
        assert_eq!(mex([1, 2, u64::MAX]), 0);
        assert_eq!(mex([3, 0, 1, 1, 0]), 2);
        assert_eq!(mex([2, 1, 0]), 3);
    }
}
