//! Hexadecimal and repeating codes, against their definition.

use std::collections::BTreeSet;

use itertools::Itertools;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{Asking, open, refusal, registry, try_open};
use crate::explain::Chapter;
use crate::rules::{Part, sizes};
use crate::solve::Goal;
use crate::text::Locale;
use crate::theory::{Budget, Method};

/// The heaps that each move leaves, straight from the text of the code.
pub(super) fn options_by_code(code: &str, size: u64) -> Vec<Vec<u64>> {
    let (written, repeating) = code.trim_end_matches(']').split_once('[').unwrap_or((code, "0"));
    let digits = written.chars().chain(repeating.chars().cycle()).filter_map(|digit| digit.to_digit(16));
    let mut options = Vec::new();
    for (left, digit) in (0..=size).rev().zip(digits) {
        options.extend((digit & 1 != 0 && left == 0).then(Vec::new));
        options.extend((digit & 2 != 0 && left > 0).then(|| vec![left]));
        for least in (1..=left / 2).take_while(|_| digit >= 4) {
            options.extend((digit & 4 != 0).then(|| vec![least, left - least]));
            let middles = (least..=(left - least) / 2).take_while(|_| digit & 8 != 0);
            options.extend(middles.map(|middle| vec![least, middle, left - least - middle]));
        }
    }
    options
}

pub(super) fn random_code(random: &mut ChaCha8Rng, radix: u32, repeats: bool) -> String {
    let whole = 4 * random.random_range(0..radix / 4);
    let mut digits = |least: usize| {
        let count = random.random_range(least..4);
        (0..count).map(|_| format!("{:x}", random.random_range(0..radix))).join("")
    };
    if repeats { format!("{whole:x}.{}[{}]", digits(0), digits(1)) } else { format!("{whole:x}.{}", digits(1)) }
}

/// Returns whether the largest heap's value came from a period.
fn compare_with_definition(code: &str, largest: u64) -> bool {
    let (kit, budget) = (registry().rules(&format!("octal:{code}")).unwrap().unwrap(), Budget::default());
    let mut values: Vec<u64> = Vec::new();
    for size in 0..=largest {
        let (part, options) = (Part::from_slice(&[size]), options_by_code(code, size));
        let worth = |left: &Vec<u64>| left.iter().fold(0, |total, &heap| total ^ values[heap as usize]);
        let reached: BTreeSet<u64> = options.iter().map(worth).collect();
        let value = (0..).find(|value| !reached.contains(value)).unwrap();
        assert_eq!(kit.solver.value(&part, &budget).unwrap().grundy, value, "{code} {size}");

        if size < 14 || size == largest {
            let listed = kit.rules().options(&part).inspect(|left| assert_eq!(kit.rules().check(&part, left), Ok(())));
            assert!(listed.map(|left| sizes(&left)).sorted().eq(options.iter().cloned().sorted()), "{code} {size}");
            for target in 0..4 {
                let found = kit.solver.options_worth(&part, target, usize::MAX, &budget).unwrap();
                let expected = options.iter().filter(|left| worth(left) == target).cloned().sorted().collect_vec();
                assert_eq!(found.exact_count(), Some(expected.len() as u64), "{code} {size}");
                assert_eq!(
                    found.listed.iter().map(|left| sizes(left)).sorted().collect_vec(),
                    expected,
                    "{code} {size}"
                );
            }
        }
        values.push(value);
    }
    kit.solver.value(&Part::from_slice(&[largest]), &budget).unwrap().method == Method::Period
}

#[test]
fn values_options_and_periods_agree_with_the_definition() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for (radix, repeats, count, largest) in
        [(16, false, 120, 90), (16, true, 30, 45), (8, true, 30, 90), (4, true, 200, 200)]
    {
        let codes = (0..count).map(|_| random_code(&mut random, radix, repeats)).collect_vec();
        let proved = codes.iter().filter(|code| compare_with_definition(code, largest)).count();
        assert!(proved > 5 || (repeats && radix > 4), "{radix} {repeats}: {proved}");
    }
    // Its values need several words of bits.
    compare_with_definition("c.[f]", 70);
}

#[test]
fn known_games_have_their_known_values() {
    let value = |text: String| open(&text).evaluate(Goal::Value).unwrap().grundy;
    for size in [0, 1, 7, 500, 1003] {
        assert_eq!(value(format!("octal:0.[3] {size}")), value(format!("nim {size}")));
        assert_eq!(value(format!("octal:4.[3] {size}")), value(format!("lasker {size}")));
    }
    // Any odd amount may be taken, and each wins.
    assert_eq!(open("octal:0.[30] 1e18+1").winning_moves(3).unwrap().count, Some(500_000_000_000_000_001));
    assert_eq!(open("octal:0.[1] 1e18").moves().count(), 1);
    assert!(refusal(open("octal:0.[3] 1e18").evaluate(Goal::Value)).contains("no period is proved"));
}

#[test]
fn a_huge_heap_that_splits_in_three_has_moves_that_win() {
    // Each move takes one stone and the last empties the board, so an odd heap wins however it is split.
    let game = open("octal:0.b 1e18+1");
    let winning = game.winning_moves(5).unwrap();
    assert_eq!((winning.listed.len(), winning.count), (5, None));
    assert!(winning.listed.iter().all(|chosen| game.after(chosen).evaluate(Goal::Value).unwrap().grundy == Some(0)));
}

#[test]
fn a_heap_with_millions_of_options_is_derived_without_them() {
    let budget = Budget::default();
    for (size, has_table) in [(20, true), (600, false)] {
        let solved = open(&format!("octal:0.[f] {size}")).solve(Goal::Value, &budget).unwrap();
        assert_eq!(matches!(solved.derive(&budget).unwrap().chapters[0], Chapter::Table(_)), has_table);
    }
}

#[test]
fn a_code_prints_in_its_shortest_form_and_says_its_rule() {
    let specs = ["0.3f0", ".30[3030]", "0.0(77)", "4.3[0]", "C."].map(|code| open(&format!("octal:{code} 1")).spec());
    assert_eq!(specs, ["octal:0.3F", "octal:0.[30]", "octal:0.0[7]", "octal:4.3", "octal:C.0"]);
    for code in ["0.[]", "0.[3", "0.[3]7", "2.3", "0.[[3]]"] {
        assert!(refusal(try_open(&format!("octal:{code} 1"))).contains("0.0[7]"), "{code}");
    }
    let rule = Locale::default().say(&open("octal:0.9[03] 1").kits[0].description.rule);
    assert_eq!(rule, "In one heap, take 1, leaving nothing or three pieces; or take 3, 5, 7 and so on.");
}

#[test]
fn a_split_in_three_is_typed_like_any_other() {
    let game = open("nim 1 + octal:0.3F 9");
    for typed in ["9>1,2,4", "B>4+2+1", "1 + octal:0.3F 1 2 4"] {
        assert_eq!(game.position_after(&game.read_move(typed).unwrap()), "1 + octal:0.3F 1 2 4");
    }
    assert!(refusal(game.read_move("9>1,2,5")).contains("must leave nothing or one piece"));
    assert!(refusal(game.read_move("9>1,1,1,4")).contains("at most 3"));
}
