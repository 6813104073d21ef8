//! Misère play by theorem or table, and the periods of games without Grundy values.

use std::collections::HashMap;

use itertools::Itertools;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::codes::{options_by_code, random_code};
use super::{Asking, open, registry};
use crate::explain::Chapter;
use crate::solve::{Goal, Grounds};
use crate::teach::Game;
use crate::text::Locale;
use crate::theory::{Budget, Method, Outcome, Period};

fn random_set(random: &mut ChaCha8Rng) -> String {
    (0..random.random_range(1..5)).map(|_| random.random_range(1..10)).join(",")
}

/// Plays the whole position out, with no values.
fn wins(game: &Game, known: &mut HashMap<String, bool>) -> bool {
    if let Some(&result) = known.get(&game.identity()) {
        return result;
    }
    let result = game.moves().next().is_none() || game.moves().any(|chosen| !wins(&game.after(&chosen), known));
    known.insert(game.identity(), result);
    result
}

fn assert_agrees_with_playing_out(game: &Game, known: &mut HashMap<String, bool>) {
    let expected = game.moves().filter(|chosen| !wins(&game.after(chosen), known)).collect_vec();
    let winning = game.winning_moves(usize::MAX).unwrap();
    assert_eq!(game.evaluate(Goal::Value).unwrap().outcome, Outcome::wins_if(wins(game, known)), "{}", game.identity());
    assert_eq!((winning.count, &winning.listed), (Some(expected.len() as u64), &expected), "{}", game.identity());
}

#[test]
fn sums_of_subtraction_games_and_nim_follow_misere_nims_rule() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for round in 0..60 {
        let first = format!("subtraction:{}", random_set(&mut random));
        let other = format!("subtraction:{}", random_set(&mut random));
        let second = [&first, &other, &other, "nim", "subtraction:squares", "additive:2,3"][round % 6];
        let (registry, mut known) = (registry(), HashMap::new());
        for _ in 0..10 {
            let [a, b, c] = [20, 12, 12].map(|bound| random.random_range(0..bound));
            let game = registry.open(&format!("misere:{first}"), &format!("{a} {b} + {second} {c}")).unwrap();
            let grounds = game.solve(Goal::Outcome, &Budget::default()).unwrap().solution.grounds;
            assert!(matches!(grounds, Grounds::MisereValues(_)), "{}", game.identity());
            assert_agrees_with_playing_out(&game, &mut known);
        }
    }
}

#[test]
fn one_heap_of_a_code_that_never_splits_agrees_with_playing_it_out() {
    let mut random = ChaCha8Rng::seed_from_u64(2);
    for round in 0..150 {
        let code = random_code(&mut random, 4, round % 2 == 0);
        let (registry, game, mut wins) = (registry(), format!("misere:octal:{code}"), Vec::<bool>::new());
        for size in 0..160 {
            let options = options_by_code(&code, size);
            let count = options.iter().filter(|left| !wins[left.iter().sum::<u64>() as usize]).count() as u64;
            wins.push(count > 0 || options.is_empty());
            let heap = registry.open(&game, &format!("0 {size}")).unwrap();
            assert_eq!(
                heap.evaluate(Goal::Value).unwrap().outcome,
                Outcome::wins_if(wins[size as usize]),
                "{code} {size}"
            );
            assert_eq!(heap.winning_moves(1).unwrap().count, Some(count), "{code} {size}");
        }
        let huge = registry.open(&game, "1e18").unwrap();
        if huge.moves().next().is_some() {
            assert_eq!(huge.evaluate(Goal::Value).unwrap().method, Method::Period, "{code}");
        }
    }
}

#[test]
fn huge_heaps_are_answered_and_explained() {
    let game = open("misere:subtraction:1-3 10^18");
    let winning = game.winning_moves(9).unwrap();
    assert_eq!(winning.listed.iter().map(|chosen| game.position_after(chosen)).collect_vec(), ["999999999999999997"]);
    assert_eq!(game.evaluate(Goal::Value).unwrap().method, Method::Theorem);

    let budget = Budget::default();
    for (text, words) in [("misere:subtraction:1,3,4 1e18 1e9+7", "Ferguson"), ("misere:octal:0.31 1e18", "repeats")] {
        let derivation = open(text).solve(Goal::Outcome, &budget).unwrap().derive(&budget).unwrap();
        let Some(Chapter::Page(page)) = derivation.chapters.last() else { panic!("{text}") };
        let idea = Locale::default().say(page.clues.as_ref().unwrap().idea.as_ref().unwrap());
        assert!(idea.contains(words), "{text}: {idea}");
    }
}

#[test]
fn a_heap_beyond_the_table_is_still_searched() {
    assert_agrees_with_playing_out(&open("misere:subtraction:2000000,3000001 9000000 4000000"), &mut HashMap::new());
}

/// The least period, and then the least start, that all the results fit.
fn observed_period<T: PartialEq>(results: &[T]) -> (u64, u64) {
    let start = |length: usize| {
        (length..results.len()).rfind(|&n| results[n] != results[n - length]).map_or(0, |n| n + 1 - length)
    };
    let length = (1..).find(|&length| start(length) < results.len() / 3).unwrap();
    (start(length) as u64, length as u64)
}

#[test]
fn a_period_is_the_least_that_single_heaps_have() {
    let (mut random, budget) = (ChaCha8Rng::seed_from_u64(3), Budget::default());
    let mut games =
        ["misere:nim", "misere:subtraction:powers-of-2", "misere:subtraction:3-7"].map(String::from).to_vec();
    for round in 0..20 {
        let (set, other) = (random_set(&mut random), random_set(&mut random));
        games.extend(["misere:subtraction", "ending", "cumulative"].map(|name| format!("{name}:{set}")));
        games.extend(["partizan", "misere:partizan"].map(|name| format!("{name}:{set}/{other}")));
        games.push(format!("misere:octal:{}", random_code(&mut random, 4, round % 2 == 0)));
    }
    for game in games {
        let Period { start, length, .. } = open(&format!("{game} 1")).period(10_000, &budget).unwrap().unwrap();
        // A registry of its own, and the solver that knows only the moves wherever there is one.
        let registry = registry();
        let result = |size: u64| {
            let heap = registry.open(&game, &size.to_string()).unwrap();
            let solution = heap.solver.by_minimax(&heap.sum, &budget).unwrap();
            (solution.outcome, solution.measure)
        };
        assert_eq!(observed_period(&(0..500).map(result).collect_vec()), (start, length), "{game}");
    }
}

#[test]
fn a_period_needs_a_proof_within_the_limit() {
    let period = |text: &str, limit| open(text).period(limit, &Budget::default()).unwrap().map(|period| period.length);
    assert_eq!([period("misere:subtraction:1,3,4 1", 9), period("misere:subtraction:1,3,4 1", 10)], [None, Some(7)]);
    for text in ["misere:kayles 1", "misere:subtraction:squares 1", "cumulative:primes 1", "every:nim 1", "bipass bw"] {
        assert_eq!(period(text, 1000), None, "{text}");
    }
}
