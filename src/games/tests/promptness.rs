//! No position keeps `solve` silent for long. Work is counted in steps, since time depends on the machine.

use std::cell::{Cell, OnceCell};
use std::rc::Rc;

use itertools::Itertools;

use super::{Asking, open, refusal, registry, try_open};
use crate::solve::Goal;
use crate::teach::Game;
use crate::theory::{Budget, Method, Outcome};

/// About a second of a script.
const PROMPT_STEPS: u64 = 14_000_000;
/// A search that has shown its progress this often is stopped, as a user would stop it.
const MOST_PULSES: u64 = 100;

fn steps_of<T>(task: impl FnOnce(&Budget) -> T) -> (T, u64) {
    let budget = Budget::default();
    (task(&budget), budget.spent())
}

/// The position with every number made larger, but for those that name a vertex.
fn enlarged(position: &str, scale: u64) -> String {
    let words = position.split_inclusive([' ', ',']).map(|word| {
        let digits = word.trim_end_matches([' ', ',']);
        digits.parse::<u64>().map_or(word.to_owned(), |number| {
            format!("{}{}", number.saturating_mul(scale).saturating_add(1), &word[digits.len()..])
        })
    });
    words.collect()
}

/// Returns the most steps that passed with no pulse, and all the steps.
fn longest_silence(game: &Game) -> (u64, u64) {
    let (meter, last_pulse, longest) =
        (Rc::new(OnceCell::<Budget>::new()), Rc::new(Cell::new(0)), Rc::new(Cell::new(0)));
    let note = {
        let (meter, longest) = (Rc::downgrade(&meter), longest.clone());
        move || {
            let spent = meter.upgrade().unwrap().get().unwrap().spent();
            longest.set(longest.get().max(spent - last_pulse.replace(spent)));
        }
    };
    let (mut pulses, note_pulse) = (0, note.clone());
    let budget = meter.get_or_init(|| {
        Budget::watched(move |_| {
            note_pulse();
            pulses += 1;
            pulses < MOST_PULSES
        })
    });
    let solved = game.solve(Goal::Value, budget).and_then(|solved| solved.winning_moves(1, budget));
    note();
    match solved {
        Ok(winning) => winning.listed.iter().for_each(|chosen| {
            let after = game.position_after(chosen);
            assert!(registry().open(&game.spec(), &after).is_ok(), "{} {after}", game.spec());
        }),
        Err(reason) => {
            let said = refusal(Err::<(), _>(reason));
            assert!(game.spec().starts_with("rule:") || !said.contains("script"), "{said}");
        }
    }
    (longest.get(), budget.spent())
}

#[test]
fn every_game_answers_refuses_or_shows_progress_on_large_positions() {
    let mut tried = 0;
    for entry in registry().entries() {
        let (name, position) = entry.examples().swap_remove(0);
        for scale in [3_000, 100_000_000, 100_000_000_000_000_000] {
            let Ok(game) = registry().open(&name, &enlarged(&position, scale)) else { continue };
            let (silence, steps) = longest_silence(&game);
            assert!(silence < PROMPT_STEPS / 2 && steps < PROMPT_STEPS, "{name} × {scale}: {silence} of {steps}");
            tried += 1;
        }
    }
    assert!(tried > 150, "{tried}");
}

#[test]
fn a_formulas_value_comes_at_once_and_its_moves_have_one_budget() {
    let heaps = (0..21).map(|heap| 1_000_000_000 + 2 * heap).join(" ");
    for text in ["totative 30000".to_owned(), format!("take-half {heaps}"), "saliquant 99999 77777".to_owned()] {
        let game = open(&text);
        let (solved, steps) = steps_of(|budget| game.solve(Goal::Value, budget).unwrap());
        assert!(solved.solution.method == Method::Theorem && steps < 10_000, "{text}: {steps}");
        let (winning, steps) = steps_of(|budget| solved.winning_moves(1, budget).unwrap());
        assert!(winning.count.is_none() && steps < PROMPT_STEPS, "{text}: {steps}");
    }
    let game = open("totative 30000");
    assert_eq!(game.write_move(&game.winning_moves(1).unwrap().listed[0]), "30000>1");
}

#[test]
fn geography_on_a_complete_graph_has_its_moves() {
    let complete = |size: u64| (1..=size).tuple_combinations().map(|(one, other)| format!("{one}-{other}")).join(" ");
    for (size, outcome, count) in [(299, Outcome::Lose, 0), (300, Outcome::Win, 299)] {
        let game = open(&format!("geography {} @1", complete(size)));
        assert_eq!(game.evaluate(Goal::Value).unwrap().outcome, outcome);
        assert_eq!(game.winning_moves(1).unwrap().count, Some(count));
    }
}

#[test]
fn a_split_counts_as_one_move() {
    let splits = |count| format!("rule:if n > 1 {{ for i in 0..{count} {{ to(1, 1, 1, 1); }} }} 2");
    assert_eq!(open(&splits(200_000)).evaluate(Goal::Value).unwrap().grundy, Some(1));
    let said = refusal(try_open(&splits(200_001)).and_then(|game| game.evaluate(Goal::Value)));
    assert!(said.contains("more than 200000 moves"), "{said}");
}
