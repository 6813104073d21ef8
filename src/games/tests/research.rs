//! The research games against their rules written out a second time, and their formulas against search.

use std::collections::HashMap;

use itertools::Itertools;

use super::open;
use crate::games::{Entry, Goal, Registry};

type Moves<'a> = &'a dyn Fn(&[u64]) -> Vec<Vec<u64>>;

fn searched(moves: Moves<'_>, part: &[u64], known: &mut HashMap<Vec<u64>, u64>) -> u64 {
    if !known.contains_key(part) {
        let reached = moves(part).iter().map(|left| searched(moves, left, known)).collect_vec();
        known.insert(part.to_vec(), (0..).find(|value| !reached.contains(value)).unwrap());
    }
    known[part]
}

/// `is_move` is asked about every pair of positions of `size` numbers below `side`.
fn agrees(game: &str, (size, side): (usize, u64), is_move: impl Fn(&[u64], &[u64]) -> bool) {
    let all = |side: u64| (0..size).map(move |_| 0..side).multi_cartesian_product();
    let moves = |from: &[u64]| {
        all(from.iter().sum::<u64>().min(2 * side) + 1)
            .filter(|to| from.iter().any(|&n| n > 0) && is_move(from, to))
            .collect()
    };
    let (registry, mut known) = (Registry::built_in(), HashMap::new());
    for part in all(side) {
        let value = registry.open(game, &part.iter().join(" ")).unwrap().evaluate(Goal::Value).unwrap().grundy;
        assert_eq!(value, Some(searched(&moves, &part, &mut known)), "{game} {part:?}");
    }
}

fn shares_factor(a: u64, b: u64) -> bool {
    (2..=a.max(b)).any(|factor| a.is_multiple_of(factor) && b.is_multiple_of(factor))
}

/// How many numbers are lowered, if none is raised.
fn lowered(from: &[u64], to: &[u64]) -> Option<usize> {
    from.iter().zip(to).all(|(from, to)| to <= from).then(|| from.iter().zip(to).filter(|(from, to)| to < from).count())
}

#[test]
fn games_of_one_number_follow_their_rules() {
    let check = |game, is_move: fn(u64, u64) -> bool| {
        agrees(game, (1, 100), |from, to| to[0] < from[0] && is_move(from[0], to[0]))
    };
    check("additive:2,5", |n, m| [2, 5, 7].contains(&(n - m)));
    check("larsson-fox", |n, m| [1, 4, 12, 33, 88].contains(&(n - m)));
    check("maliquot", |n, m| m > 0 && n % m == 0);
    check("saliquot", |n, m| n % (n - m) == 0);
    check("maliquant", |n, m| m == 0 || n % m != 0);
    check("saliquant", |n, m| n % (n - m) != 0);
    check("totative", |n, m| m > 0 && !shares_factor(n, m));
    check("nontotative", shares_factor);
}

#[test]
fn games_of_several_numbers_follow_their_rules() {
    let takes = |from: &[u64], to: &[u64]| to[1] > 0 && to[0] + to[1] == from[0];
    agrees("mem", (2, 12), |from, to| takes(from, to) && to[1] >= from[1]);
    agrees("mem-plus", (2, 12), |from, to| takes(from, to) && to[1] > from[1]);
    agrees("mem-zero", (2, 12), |from, to| takes(from, to) && to[1] != from[1]);
    let steps = |from: &[u64], to: &[u64]| [0, 1].map(|axis| from[axis] as i64 - to[axis] as i64);
    agrees("transfer:2,3", (2, 10), |from, to| [[2, 0], [0, 3], [1, -1]].contains(&steps(from, to)));
    agrees("lattice:1,0/0,2/2,1", (2, 10), |from, to| [[1, 0], [0, 2], [2, 1]].contains(&steps(from, to)));
    agrees("wythoff:3", (2, 12), |from, to| {
        lowered(from, to) == Some(1) || matches!(steps(from, to), [a, b] if a > 0 && a == b && a % 3 == 0)
    });
    agrees("exact:2", (4, 3), |from, to| lowered(from, to) == Some(2));
    agrees("star-nim", (3, 5), |from, to| {
        lowered(from, to) == Some(1) && to.iter().filter(|&&heap| heap == 0).count() <= 1
    });
    agrees("tripod", (4, 3), |from, to| {
        lowered(from, to) == Some(1) && (from[0] == to[0] || from[1..].iter().filter(|&&heap| heap > 0).count() <= 1)
    });
    agrees("sharing", (3, 6), |from, to| {
        let shares = |order: Vec<usize>| {
            let (giver, taker, other) = (order[0], order[1], order[2]);
            to[giver] < from[giver]
                && to[giver] + to[taker] == from[giver] + from[taker]
                && to[taker] <= to[giver]
                && to[other] == from[other]
        };
        (0..3).permutations(3).any(shares)
    });
}

#[test]
fn a_tripod_is_a_tree() {
    for heaps in (0..4).map(|_| 0..4).multi_cartesian_product() {
        let tree = format!(
            "tree-nim 1-2 1-3 1-4 {}",
            (1..).zip(&heaps).map(|(vertex, size)| format!("{vertex}={size}")).join(" ")
        );
        assert_eq!(
            open(&tree).evaluate(Goal::Value),
            open(&format!("tripod {}", heaps.iter().join(","))).evaluate(Goal::Value)
        );
    }
}

/// The mover needs a heap in which, whichever set the opponent names, some take wins.
fn wins_enforced(heaps: Vec<u64>, sets: [&[u64]; 2], known: &mut HashMap<Vec<u64>, bool>) -> bool {
    if !known.contains_key(&heaps) {
        let wins = (0..heaps.len()).any(|heap| {
            sets.iter().all(|set| {
                set.iter().filter(|&&taken| taken <= heaps[heap]).any(|taken| {
                    let mut left = heaps.clone();
                    left[heap] -= taken;
                    !wins_enforced(left, sets, known)
                })
            })
        });
        known.insert(heaps.clone(), wins);
    }
    known[&heaps]
}

#[test]
fn enforced_heaps_are_xored() {
    for sets in [[&[1, 2][..], &[1, 3]], [&[1, 2, 3], &[2, 3, 5]], [&[2, 3, 4], &[1, 3, 4, 6]]] {
        let (registry, mut known) = (Registry::built_in(), HashMap::new());
        for heaps in (0..14).combinations_with_replacement(3) {
            let game = registry.open(
                &format!("enforce:{}/{}", sets[0].iter().join(","), sets[1].iter().join(",")),
                &heaps.iter().join(" "),
            );
            assert_eq!(
                game.unwrap().evaluate(Goal::Value).unwrap().grundy != Some(0),
                wins_enforced(heaps, sets, &mut known)
            );
        }
    }
}

#[test]
fn every_built_in_formula_agrees_with_search_and_every_game_has_its_note() {
    let registry = Registry::built_in();
    for entry in registry.entries() {
        if let Entry::Scripted(definition) = entry {
            let more: &[&str] = match entry.name() {
                "cut" => &["cut:3", "cut:2,4", "cut:1", "cut:1,3,5"],
                "exact" => &["exact:1"],
                _ => &[],
            };
            assert_eq!(definition.audit(&more.iter().map(|&game| game.to_owned()).collect_vec(), &registry), Ok(()));
            let note = format!("{:?}", definition.note.as_ref().unwrap());
            let credits = ["arXiv", "CSES", "UVa", "HDU", "Luogu", "洛谷", "Codeforces", "AtCoder", "Winning Ways"];
            assert!(credits.iter().map(|credit| note.matches(credit).count()).sum::<usize>() >= 2, "{}", entry.name());
        }
    }
}
