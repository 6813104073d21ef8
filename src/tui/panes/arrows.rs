//! Where an arrow key leads among the places of a picture.

use crate::explain::Place;
use crate::tui::input::actions::Action;

/// The nearest thing that way. Left and right go to the next column, and up and down keep to a column where they can,
/// so that every place can be reached however they lie.
pub fn nearest<T>(from: Place, action: Action, things: impl Iterator<Item = (T, Place)>) -> Option<T> {
    let remoteness = |(row, column): Place| {
        let (down, across) = (row.abs_diff(from.0), column.abs_diff(from.1));
        match action {
            Action::Left if column < from.1 => Some((across, down)),
            Action::Right if column > from.1 => Some((across, down)),
            Action::Up if row < from.0 => Some((across.min(1), down + across)),
            Action::Down if row > from.0 => Some((across.min(1), down + across)),
            _ => None,
        }
    };
    let ahead = things.filter_map(|(thing, place)| Some((remoteness(place)?, thing)));
    ahead.min_by_key(|(remoteness, _)| *remoteness).map(|(_, thing)| thing)
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn the_arrows_reach_every_place_however_they_lie() {
        let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(1);
        for _ in 0..300 {
            let places = (0..9).map(|_| (random.random_range(0..6), random.random_range(0..6))).unique().collect_vec();
            let mut reached = vec![places[0]];
            let mut next = 0;
            while let Some(&from) = reached.get(next) {
                for action in [Action::Left, Action::Right, Action::Up, Action::Down] {
                    let to = nearest(from, action, places.iter().map(|&place| (place, place)));
                    reached.extend(to.filter(|to| !reached.contains(to)));
                }
                next += 1;
            }
            assert_eq!(reached.len(), places.len(), "{places:?}");
        }
    }
}
