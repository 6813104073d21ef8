use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::{Asking, examples, open, refusal, registry, try_open};
use crate::solve::Goal;

fn printed(text: &str) -> String {
    let game = open(text);
    format!("{} {}", game.spec(), game.position())
}

#[test]
fn positions_print_in_one_form() {
    assert_eq!(printed("wythoff 3 5 1 2"), "wythoff 3,5 1,2");
    assert_eq!(printed("NIM [3，4]\t（５）"), "nim 3 4 5");
    assert_eq!(printed("nim 0 0"), "nim 0");
    assert_eq!(printed("subtraction:{4,1,3,3} 9+Octal:.770 2"), "subtraction:1,3,4 9 + octal:0.77 2");
    assert_eq!(printed("dag 1->2, 1-2 @1"), "dag 1-2 @1");
}

#[test]
fn whatever_is_printed_reads_back() {
    let registry = registry();
    for (game, position) in examples() {
        let alone = registry.open(game, position).unwrap();
        let mut game = registry.open(game, &format!("{position} + {game} {position}")).unwrap_or(alone);
        for _ in 0..100 {
            let read = registry.open(&game.spec(), &game.position()).unwrap();
            assert_eq!((read.identity(), read.evaluate(Goal::Value)), (game.identity(), game.evaluate(Goal::Value)));
            let Some(chosen) = game.moves().last() else { break };
            game = game.after(&chosen);
        }
    }
}

#[test]
fn mistakes_name_their_fix() {
    let cases = [
        ("kayels 3", "Did you mean \"kayles\"?"),
        ("nim", "such as 3 4 5"),
        ("nim 3 -4", "negative"),
        ("nim:2 3", "takes no parameters"),
        ("nim 3 + 4", "name of a game"),
        ("kayles 9999999999999999999", "limit is 4611686018427387904"),
        ("wythoff 1 2 3", "2 numbers"),
        ("subtraction 5", "subtraction:1,3,4"),
        ("subtraction:0,1 5", "may not hold 0"),
        ("subtraction:5-2 5", "smaller number first"),
        ("subtraction:prime 5", "Did you mean \"primes\"?"),
        ("octal:0.g 5", "from 0 to 7"),
        ("dag 1-2", "no token"),
        ("dag 1-2 2-3 3-4 4-2 @1", "2 → 3 → 4 → 2"),
        ("dag 1-1 @1", "1 → 1"),
        ("misere:misere:nim 1", "goes once"),
        ("nim 1 + misere:nim 1", "whole sum"),
        ("moore:0 1", "from 1"),
        ("silver-dollar 3 3", "given twice"),
        ("turtles 0 2", "from 1"),
        ("turtles HTX", "HTTH"),
        ("corners 1,2 3", "2 numbers"),
        ("hackenbush 2-3", "ground"),
        ("graph 1-2 @1 @2", "one token"),
    ];
    for (text, reason) in cases {
        let said = refusal(try_open(text));
        assert!(said.contains(reason), "{text}: {said}");
    }
    assert!(registry().open("subtraction:1 3", "5").is_err());
}

proptest! {
    #![proptest_config(Config { cases: 3000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_text_is_refused_or_read_as_something_legal(example in 0..examples().len(), text in "([0-9]{1,2}|[-a-c>,+@ 取]|\\PC){0,8}") {
        let (name, position) = examples()[example];
        let registry = registry();
        if let Ok(game) = registry.open(name, &text) {
            prop_assert_eq!(registry.open(name, &game.position()).unwrap().identity(), game.identity());
        }
        let game = registry.open(name, position).unwrap();
        if let Ok(chosen) = game.read_move(&text) {
            prop_assert!(game.moves().any(|legal| legal == chosen));
        }
    }
}

#[test]
fn a_staircase_of_the_largest_numbers_prints_only_what_it_reads() {
    let game = open("staircase 0 9223372036854775807 1");
    let afters =
        game.winning_moves(9).unwrap().listed.iter().map(|chosen| game.position_after(chosen)).collect::<Vec<_>>();
    assert_eq!(afters, ["1 9223372036854775806 1", "0 9223372036854775808 0"]);
    assert!(afters.iter().all(|after| open(&format!("staircase {after}")).winning_moves(1).unwrap().count == Some(0)));

    let full = open("staircase 0 18446744073709551615 1");
    let winning = full.winning_moves(9).unwrap();
    assert_eq!((winning.count, winning.listed.len()), (Some(2), 1));
    assert!(refusal(full.read_move("3-1")).contains("at most"));
}

#[test]
fn a_corner_with_a_zero_is_worth_zero() {
    let value = |position: &str| open(&format!("corners {position}")).evaluate(Goal::Value).unwrap().grundy;
    assert_eq!([value("0,5"), value("3,0 0,0 2,2 3,0")], [Some(0), Some(3)]);
}
