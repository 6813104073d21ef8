//! The typed games that are measured, with the positions on which a search runs each script.

use std::collections::HashSet;

use itertools::Itertools;
use rhai::{Array, Dynamic, Scope};

const LARGEST_HEAP: i64 = 3_000;
const HEAPS: [i64; 6] = [6, 6, 6, 6, 6, 5];
const CARDS: i64 = 1_000;

/// A game that scripts/speed_peers.py searches too.
pub struct TypedGame {
    pub name: &'static str,
    pub script: &'static str,
    /// The arguments of mexdrill, and those of the peer.
    pub ours: Vec<String>,
    pub theirs: String,
    /// What the peer prints, from what mexdrill does.
    pub answer: fn(&str) -> Option<String>,
    pub given: Scope<'static>,
    pub variables: &'static [&'static str],
    pub positions: Vec<Vec<Dynamic>>,
}

fn list(numbers: &[i64]) -> Dynamic {
    numbers.iter().map(|&number| Dynamic::from(number)).collect::<Array>().into()
}

pub fn solving(game: &str, position: &str) -> Vec<String> {
    ["solve", "--json", "--no-moves", game, position].map(String::from).to_vec()
}

pub fn json_key(output: &str, key: &str) -> Option<String> {
    Some(serde_json::from_str::<serde_json::Value>(output).ok()?.get(key)?.to_string())
}

pub fn splitting() -> TypedGame {
    let script = "for a in 0..n-1 { to(a, n - a - 2); }";
    let (game, largest) = (format!("rule:{script}"), LARGEST_HEAP.to_string());
    TypedGame {
        name: "A splitting table",
        script,
        ours: ["table", &game, "--to", &largest, "--format", "csv"].map(String::from).to_vec(),
        theirs: format!("split {largest}"),
        answer: |rows| Some(rows.lines().skip(1).filter_map(|row| row.split(',').nth(1)).join(" ")),
        given: Scope::new(),
        variables: &["n"],
        positions: (1..=LARGEST_HEAP).map(|n| vec![n.into()]).collect(),
    }
}

pub fn array() -> TypedGame {
    let script = "for i in 0..a.len() { if i != last && a[i] > 0 { let b = a; b[i] -= 1; to(b, i); } }";
    let (mut reached, mut waiting) = (HashSet::new(), vec![(HEAPS, -1_i64)]);
    while let Some((heaps, last)) = waiting.pop() {
        if !reached.insert((heaps, last)) {
            continue;
        }
        for heap in (0..heaps.len()).filter(|&heap| heap as i64 != last && heaps[heap] > 0) {
            let mut left = heaps;
            left[heap] -= 1;
            waiting.push((left, heap as i64));
        }
    }

    TypedGame {
        name: "An array game",
        script,
        ours: solving(&format!("game(a:list,last=-1):{script}"), &HEAPS.iter().join(",")),
        theirs: format!("heaps {}", HEAPS.iter().join(" ")),
        answer: |output| json_key(output, "grundy"),
        given: Scope::new(),
        variables: &["a", "last"],
        positions: reached.into_iter().map(|(heaps, last)| vec![list(&heaps), last.into()]).collect(),
    }
}

pub fn cards(count: i64) -> Vec<i64> {
    (0..count).map(|card| card * card * 7_919 % 1_009 + 1).collect()
}

const TAKE_AN_END: &str = "if l <= r { to(l + 1, r).gain(a[l]); to(l, r - 1).gain(a[r]); }";

pub fn taking_an_end(cards: &[i64]) -> Vec<String> {
    solving(&format!("game(given a:list,l=0,r=a.len()-1):{TAKE_AN_END}"), &cards.iter().join(","))
}

pub fn interval() -> TypedGame {
    let (cards, mut given) = (cards(CARDS), Scope::new());
    given.push_constant_dynamic("a", list(&cards));
    TypedGame {
        name: "An interval game",
        script: TAKE_AN_END,
        ours: taking_an_end(&cards),
        theirs: format!("ends {}", cards.iter().join(" ")),
        answer: |output| json_key(output, "score"),
        given,
        variables: &["l", "r"],
        positions: (0..=CARDS).flat_map(|l| (l - 1..CARDS).map(move |r| vec![l.into(), r.into()])).collect(),
    }
}
