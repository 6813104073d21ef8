//! No position keeps `solve` silent for long. Work is counted in steps, since time depends on the machine.

use std::cell::Cell;
use std::rc::Rc;

use itertools::Itertools;

use super::{open, refusal, try_open};
use crate::games::{Game, Goal, Registry};
use crate::theory::{Method, Outcome, work};

/// About a second of a script.
const PROMPT_STEPS: u64 = 14_000_000;
/// A search that has shown its progress this often is stopped, as a user would stop it.
const MOST_PULSES: u64 = 100;

fn steps_of<T>(task: impl FnOnce() -> T) -> (T, u64) {
    let before = work::spent();
    (task(), work::spent() - before)
}

/// The position with every number made larger, but for those that name a vertex.
fn enlarged(position: &str, scale: u64) -> String {
    let words = position.split_inclusive([' ', ',']).map(|word| {
        let digits = word.trim_end_matches([' ', ',']);
        digits
            .parse::<u64>()
            .map_or(word.to_owned(), |number| format!("{}{}", number * scale + 1, &word[digits.len()..]))
    });
    words.collect()
}

/// Returns the most steps that passed with no pulse.
fn longest_silence(game: &dyn Game) -> u64 {
    let (last_pulse, longest) = (Rc::new(Cell::new(work::spent())), Rc::new(Cell::new(0)));
    let note = {
        let longest = longest.clone();
        move || longest.set(longest.get().max(work::spent() - last_pulse.replace(work::spent())))
    };
    let (mut pulses, note_pulse) = (0, note.clone());
    let watcher = move |_| {
        note_pulse();
        pulses += 1;
        pulses < MOST_PULSES
    };
    let (solved, _) =
        work::watched(Box::new(watcher), || game.evaluate(Goal::Value).and_then(|_| game.winning_moves(1)));
    note();
    match solved {
        Ok(winning) => winning.listed.iter().for_each(|chosen| {
            let after = game.position_after(chosen);
            assert!(Registry::built_in().open(&game.spec(), &after).is_ok(), "{} {after}", game.spec());
        }),
        Err(reason) => {
            let said = refusal::<()>(Err(reason));
            assert!(game.spec().starts_with("rule:") || !said.contains("script"), "{said}");
        }
    }
    longest.get()
}

#[test]
fn every_game_answers_refuses_or_shows_progress_on_large_positions() {
    let mut tried = 0;
    for entry in Registry::built_in().entries() {
        let (name, position) = entry.examples().swap_remove(0);
        for scale in [3_000, 100_000_000, 100_000_000_000_000_000] {
            let Ok(game) = Registry::built_in().open(&name, &enlarged(&position, scale)) else { continue };
            let (silence, steps) = steps_of(|| longest_silence(&*game));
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
        let (evaluation, steps) = steps_of(|| game.evaluate(Goal::Value).unwrap());
        assert!(evaluation.method == Method::Theorem && steps < 10_000, "{text}: {steps}");
        let (winning, steps) = steps_of(|| game.winning_moves(1).unwrap());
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
