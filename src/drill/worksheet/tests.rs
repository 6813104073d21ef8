use itertools::Itertools;

use super::*;
use crate::drill::tests::{everything, library, library_of, unlimited};
use crate::drill::{Filter, Library, Question, Round};
use crate::text::{Lang, Locale};

fn round_of(library: &Library, filter: Filter) -> Round {
    Round::seeded(library, filter, 3, &unlimited()).unwrap()
}

/// The questions and the short key of a bank's one puzzle.
fn printed(keys: &str) -> (String, String) {
    let library = library_of(keys);
    let round = round_of(&library, Filter { count: 1, ..Filter::default() });
    let (sheet, locale) = (Worksheet::of(&round, Order::Rising, &library.bank), Locale::default());
    (questions(&sheet, locale, &unlimited()), short_key(&sheet, locale, &unlimited()).unwrap())
}

#[test]
fn no_puzzle_speaks_of_a_screen_and_each_has_one_line_in_the_short_key() {
    let library = library();
    let round = round_of(&library, Filter { count: library.bank.puzzles.len(), ..everything(&library) });
    let sheet = Worksheet::of(&round, Order::Rising, &library.bank);
    assert!(sheet.questions.is_sorted_by_key(|question| question.puzzle.level));

    for lang in [Lang::En, Lang::Zh] {
        let locale = Locale { lang, ascii: false };
        let short = short_key(&sheet, locale, &unlimited()).unwrap();
        assert_eq!(short.lines().count(), 4 + round.questions.len(), "with its heading and its note on moves");

        let asked = questions(&sheet, locale, &unlimited());
        assert!(!asked.contains(['‹', '›']), "a table is cut short");
        let whole = [asked, short, worked_key(&sheet, locale, &unlimited()).unwrap()].concat().to_lowercase();
        let of_screens = ["type \"", "type w", "opening it", "ctrl-", "now shows", "输入“", "打开它", "表中已给出"];
        let line = whole.lines().find(|line| of_screens.iter().any(|words| line.contains(words)));
        assert_eq!(line, None);
    }
}

#[test]
fn the_key_has_every_winning_move_and_every_cell() {
    // 3 ⊕ 5 ⊕ 7 = 1, so taking one stone from any heap wins.
    let (_, key) = printed("game = 'nim'\nposition = '3 5 7'\nask = 'move'");
    assert!(key.contains("1. Any one of these: 3 → 2 \\| 5 → 4 \\| 7 → 6\n"), "{key}");
    let (_, key) = printed("game = 'selfish:2,3'\nposition = '7'\nask = 'total'");
    assert!(key.ends_with("\n1. 4\n"), "{key}");
    let (_, key) = printed("game = 'kayles'\nposition = '7'\nshow_table = 3\nask = 'table'");
    assert!(key.ends_with(" 1 4 3 2.\n"), "{key}");
}

#[test]
fn each_table_of_a_sum_names_its_parts_and_the_seed_is_only_in_the_key() {
    let (asked, key) = printed("game = 'kayles'\nposition = '6 4 + grundy 9'\nshow_table = 4\nask = 'move'");
    assert!(asked.contains("For A B: Table of Grundy values.") && asked.contains("For C: "), "{asked}");
    assert!(!asked.contains("seed") && key.contains("seed 3"));
}

#[test]
fn the_banks_order_is_that_of_its_files() {
    let library = library();
    let round = round_of(&library, Filter { count: 30, ..Filter::default() });
    let place = |question: &Question| library.bank.puzzles.iter().position(|puzzle| puzzle.id == question.puzzle.id);
    assert!(!round.questions.is_sorted_by_key(place));
    assert!(Worksheet::of(&round, Order::Bank, &library.bank).questions.is_sorted_by_key(place));
}

#[test]
fn variants_share_their_puzzles_but_not_their_positions() {
    let library = library();
    let round = round_of(&library, Filter { levels: 3..=4, count: 4, ..Filter::of_topic("nim") });
    let variants = |count| Worksheet::variants(&round, Order::Rising, count, &library, &unlimited()).unwrap();
    let positions = |sheet: &Worksheet<'_>| sheet.questions.iter().map(Question::identity).collect_vec();
    let puzzles = |sheet: &Worksheet<'_>| {
        sheet.questions.iter().map(|question| (question.puzzle.id.clone(), question.kind.key)).collect_vec()
    };

    let five = variants(5);
    assert!(five.iter().map(puzzles).all_equal() && five.iter().flat_map(positions).all_unique());
    assert_eq!(shared_numbers(&five), [0; 0]);
    assert_eq!(positions(&five[0]), positions(&Worksheet::of(&round, Order::Rising, &library.bank)));
    assert_eq!(positions(&five[2]), positions(&variants(3)[2]));
}

#[test]
fn a_fixed_position_is_in_every_variant_and_is_pointed_out() {
    let library = library_of("game = 'nim'\nposition = '3 5 7'\nask = 'move'");
    let round = round_of(&library, Filter::default());
    let sheets = Worksheet::variants(&round, Order::Rising, 3, &library, &unlimited()).unwrap();
    assert_eq!(sheets.iter().map(|sheet| sheet.questions.len()).collect_vec(), [1, 1, 1]);
    assert_eq!(shared_numbers(&sheets), [1]);
}
