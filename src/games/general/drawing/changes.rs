//! Which item of a list a move turns into which, so that a preview can leave each where it stood.

use itertools::{EitherOrBoth, Itertools};

/// `Left` is taken away, `Right` is new, and `Both` stays, though it may change.
pub type Change<'a, T> = EitherOrBoth<&'a T, &'a T>;

pub fn in_order<'a, T: PartialEq>(before: &'a [T], after: &'a [T]) -> Vec<Change<'a, T>> {
    let shorter = before.len().min(after.len());
    let same_at_end = before.iter().rev().zip(after.iter().rev()).take_while(|(old, new)| old == new).count();
    let same_at_start = before.iter().zip(after).take_while(|(old, new)| old == new).count();
    // Among equal items any could be the one that went, and games mostly take from an end.
    let kept_end = if same_at_end == shorter { shorter } else { same_at_end.min(shorter - same_at_start) };

    let (old, old_end) = before.split_at(before.len() - kept_end);
    let (new, new_end) = after.split_at(after.len() - kept_end);
    old.iter().zip_longest(new).chain(old_end.iter().zip_longest(new_end)).collect()
}

/// For a multiset, whose items a move sorts anew. As few as possible change, and new ones come last.
pub fn in_any_order<'a>(before: &'a [i64], after: &'a [i64]) -> Vec<Change<'a, i64>> {
    let shifts = before.iter().zip(after).map(|(old, new)| old.wrapping_sub(*new));
    if before.len() == after.len() && shifts.clone().all_equal() {
        return in_order(before, after);
    }

    let merged = before.iter().merge_join_by(after, |old, new| old.cmp(new));
    let (new, mut changes): (Vec<_>, Vec<_>) = merged.partition(EitherOrBoth::is_right);
    let mut new = new.into_iter().filter_map(EitherOrBoth::right).collect_vec();
    for change in changes.iter_mut().rev() {
        if let EitherOrBoth::Left(old) = *change
            && let Some(successor) = new.pop()
        {
            *change = EitherOrBoth::Both(old, successor);
        }
    }
    changes.into_iter().chain(new.into_iter().map(EitherOrBoth::Right)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn written(changes: Vec<Change<'_, i64>>) -> String {
        let write = |change| match change {
            EitherOrBoth::Left(old) => format!("-{old}"),
            EitherOrBoth::Right(new) => format!("+{new}"),
            EitherOrBoth::Both(old, new) if old == new => format!("{old}"),
            EitherOrBoth::Both(old, new) => format!("{old}>{new}"),
        };
        changes.into_iter().map(write).join(" ")
    }

    #[test]
    fn items_keep_their_places() {
        assert_eq!(written(in_order(&[1, 1, 2], &[1, 2])), "-1 1 2");
        assert_eq!(written(in_order(&[1, 2, 3], &[1, 3])), "1 -2 3");
        assert_eq!(written(in_order(&[1, 5, 3], &[1, 2, 2, 3])), "1 5>2 +2 3");
        assert_eq!(written(in_any_order(&[2, 3, 5], &[1, 2, 3])), "2 3 5>1");
        assert_eq!(written(in_any_order(&[2, 3, 4], &[1, 2, 3])), "2>1 3>2 4>3");
        assert_eq!(written(in_any_order(&[1, 4], &[1, 1, 3])), "1 4>3 +1");
    }
}
