//! The ways to make a failing case smaller.

use itertools::Itertools;

/// Among so many leading numbers, pairs shrink together too: a fault often needs two of them to stay equal.
const MOST_PAIRED: usize = 8;
/// Below a lone number up to this, every smaller one is tried.
const MOST_SCANNED: usize = 5_000;

/// Some may be no position of the game, or no smaller.
pub fn lists(numbers: &[u64], part_size: usize, least: u64) -> Vec<Vec<u64>> {
    let mut lists = with_fewer_parts(numbers, part_size);
    for places in groups_of_places(numbers.len()) {
        lists.extend(lowered(numbers, &places, least));
    }
    if let [only] = *numbers {
        lists.extend((least..only).take(MOST_SCANNED).map(|number| vec![number]));
    }
    lists.retain(|list| !list.is_empty());
    lists
}

/// Without each part in turn, and then each part alone.
fn with_fewer_parts(numbers: &[u64], part_size: usize) -> Vec<Vec<u64>> {
    let parts = numbers.chunks(part_size).collect_vec();
    let without = (0..parts.len()).map(|gone| [&parts[..gone], &parts[gone + 1..]].concat().concat());
    let alone = parts.iter().map(|part| part.to_vec());
    // Two at once keep the parity of the count, which a condition may ask for.
    let without_two = (1..parts.len()).map(|gone| [&parts[..gone - 1], &parts[gone + 1..]].concat().concat());
    without.chain(alone).chain(without_two).collect()
}

/// The places that are lowered together: each alone, two at a time, and all of a short list.
fn groups_of_places(length: usize) -> Vec<Vec<usize>> {
    let mut groups = (0..length).map(|place| vec![place]).collect_vec();
    groups.extend((0..length.min(MOST_PAIRED)).combinations(2));
    if (3..=MOST_PAIRED).contains(&length) {
        groups.push((0..length).collect());
    }
    groups
}

fn lowered(numbers: &[u64], places: &[usize], least: u64) -> Vec<Vec<u64>> {
    let changed = |change: &dyn Fn(u64) -> u64| {
        let mut list = numbers.to_vec();
        for &place in places {
            list[place] = change(list[place]);
        }
        list
    };

    let mut lists = vec![changed(&|number| number / 2), changed(&|_| least)];
    let largest = places.iter().map(|&place| numbers[place]).fold(1, u64::max);
    for bit in 0..=largest.ilog2() {
        let power = 1 << bit;
        lists.push(changed(&|number| number.saturating_sub(power)));
        lists.push(changed(&|number| number & !power));
    }
    lists
}
