//! The research games against one another and against search.

use std::collections::HashMap;

use itertools::Itertools;

use super::{Asking, open, registry};
use crate::games::Entry;
use crate::solve::Goal;
use crate::theory::Budget;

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
        let (registry, mut known) = (registry(), HashMap::new());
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
    let files = std::fs::read_dir("puzzles/technique-games").unwrap();
    let of_techniques = files.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap()).join("\n");
    let registry = registry();
    for entry in registry.entries() {
        if let Entry::Scripted(definition) = entry {
            let more: &[&str] = match entry.name() {
                "cut" => &["cut:3", "cut:2,4", "cut:1", "cut:1,3,5"],
                "exact" => &["exact:1"],
                _ => &[],
            };
            assert_eq!(
                registry.audit(definition, &more.iter().map(|&game| game.to_owned()).collect_vec(), &Budget::default()),
                Ok(())
            );
            // These are written for the course, and have no source to credit.
            if of_techniques.contains(&format!("id = \"{}\"", entry.name())) {
                continue;
            }
            let note = format!("{:?}", definition.note.as_ref().unwrap());
            let credits = ["arXiv", "CSES", "UVa", "HDU", "Luogu", "洛谷", "Codeforces", "AtCoder", "Winning Ways"];
            assert!(credits.iter().map(|credit| note.matches(credit).count()).sum::<usize>() >= 2, "{}", entry.name());
        }
    }
}
