//! What a student is told is so: a statement's moves can be played, and a derivation works out what it claims.

use itertools::Itertools;

use super::tests::{answer, feedback, library, question, right_answer};
use super::{Filter, Question, Round};
use crate::drill::tests::unlimited;
use crate::explain::transcript;
use crate::games::Entry;
use crate::text::Locale;

fn questions_of(puzzle: &str, count: usize) -> Vec<Question> {
    let filter = Filter { puzzles: vec![puzzle.to_owned()], count, ..Filter::default() };
    Round::seeded(&library(), filter, 3, &unlimited()).unwrap().questions
}

fn derivation(question: &Question) -> String {
    let locale = Locale::default();
    transcript(&question.task.coach.derive(&unlimited()).unwrap(), 1_000, locale)
        .iter()
        .map(|line| locale.printed(line))
        .join("\n")
}

fn numbers(position: &str) -> Vec<u64> {
    position.split([' ', ',']).map(|word| word.parse().unwrap()).collect()
}

#[test]
fn a_move_that_a_statement_allows_can_be_played_although_it_is_no_use() {
    let can_leave = |puzzle: &str, is_sought: fn(&[u64], &[u64]) -> bool| {
        for question in questions_of(puzzle, 5) {
            let game = question.game().unwrap();
            let before = numbers(&game.position());
            let mut afters = game.moves().map(|chosen| game.position_after(&chosen));
            let after = afters.find(|after| is_sought(&before, &numbers(after)));
            assert!(game.read_move(&after.expect(puzzle)).is_ok(), "{}", question.sample.notation());
        }
    };
    can_leave("nim-spare-stones", |before, after| after[0] > before[0]);
    can_leave("contest-uva-10561", |_, gaps| gaps.contains(&0));
    can_leave("contest-luogu-p10501", |_, sides| sides.contains(&1));
}

#[test]
fn the_key_leads_with_a_mirror() {
    let question = question("kayles", "9 7 9", "move");
    let said = feedback(&answer(&question, "none"));
    assert!(said.contains("moves: B → 3, 3"), "{said}");
}

#[test]
fn a_derivation_shows_its_arithmetic() {
    let cases: [(&str, &str, &str, &[&str]); 11] = [
        ("every:subtraction:1,2", "5", "outcome", &["(2 lasts 1;  1 lasts 1)", "1 + 1 = 2", "2 + 1 = 3"]),
        (
            "partizan:1,2/1,3",
            "2 3",
            "class",
            &["0 0: Right has no move", "1 3: Right can only leave", "(0 3;  1 2;  0 1)"],
        ),
        ("every:dag", "1-2 1-3 2-3 @1", "outcome", &["(2 lasts 1;  3 lasts 0)"]),
        ("every:kayles", "3", "outcome", &["[1 1] lasts 1"]),
        ("nim", "3 5 7", "count", &["That makes 3.", "is 1 + 1 + 1 = 3."]),
        (
            "moore:2",
            "14 10 15 6",
            "count",
            &["Lower just 14. The other heaps have 2 2 3 1", "must have 1 1 0 2", " = 4."],
        ),
        ("maliquot", "360", "grundy", &["360 = 2 × 2 × 2 × 3 × 3 × 5"]),
        ("take-half", "1001", "grundy", &["g(2 × 500 + 1) = g(500)", "g(2 × 250) = 250"]),
        ("pass-left", "5 60 7 33", "grundy", &["60 ⊕ 33 = 29"]),
        ("treblecross", "9 7", "outcome", &["s(8) = mex{0 ⊕ 1, 0 ⊕ 0} = 2", "s(9) ⊕ s(7) = 2 ⊕ 1 = 3"]),
        ("cutting-game", "3,6 5,7", "outcome", &["s(3,6) = mex{0 ⊕ 1, 0 ⊕ 0} = 2", "2 ⊕ 1 = 3"]),
    ];
    for (game, position, ask, steps) in cases {
        let said = derivation(&question(game, position, ask));
        assert!(steps.iter().all(|step| said.contains(step)), "{said}");
    }
}

#[test]
fn every_built_in_formula_has_its_working() {
    for entry in library().registry.entries() {
        if let Entry::Scripted(definition) = entry
            && !entry.is_general()
        {
            let has_formula = definition.value.is_some() || definition.outcome.is_some();
            assert_eq!(definition.working.is_some(), has_formula, "{}", entry.name());
        }
    }
}

#[test]
fn a_class_question_names_no_first_player() {
    let question = question("partizan:1,2/1,3", "4 5", "class");
    let board = question.game().unwrap().board(None, None);
    let rules = question.rules(&board, true).iter().map(|(_, rule)| Locale::default().say(rule)).join(" ");
    assert!(rules.contains("Left takes") && !rules.contains("first player"), "{rules}");
    let said = feedback(&answer(&question, &right_answer(&question)));
    assert!(!said.contains('✗'), "{said}");
}
