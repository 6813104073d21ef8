//! The derivation that any game has: each option with its result. Each opens in the same way, down to the end of play.

use std::sync::Arc;

use itertools::Itertools;

use super::moves::{MOST_SHOWN_PARTS, small_board};
use crate::explain::pages::Working;
use crate::explain::{Derivation, Entry, Opener};
use crate::solve::{Goal, Measure, Solution};
use crate::teach::game::Game;
use crate::teach::solved::Solved;
use crate::text::{Text, Tone, list, typed};
use crate::theory::{Budget, Error, Outcome};

const MOST_LISTED_OPTIONS: usize = 150;
const MOST_NAMED_MOVES: usize = 4;

/// Opens it from another derivation, if the options are few.
pub fn options_opener(solved: &Solved) -> Option<Opener> {
    let is_small =
        solved.game.part_count() <= MOST_LISTED_OPTIONS && solved.game.moves().nth(MOST_LISTED_OPTIONS).is_none();
    is_small.then(|| opener(solved.clone()))
}

fn opener(solved: Solved) -> Opener {
    Arc::new(move |budget| {
        let derivation = derive(&solved, None, budget);
        budget.check()?;
        Ok(derivation)
    })
}

/// `reason` says why no theorem is used.
pub fn derive(solved: &Solved, reason: Option<Text>, budget: &Budget) -> Derivation {
    let game = &solved.game;
    let mut working = Working::default();
    working.figures = small_board(game, None);
    if game.moves().next().is_none() {
        let result = solved.solution.measure.map_or_else(|| solved.solution.outcome.in_words(), Measure::in_words);
        working.remark(game.ending().then(msg!("search-over")).then(result));
    } else {
        let method = if game.sum.play().has_score() { msg!("search-method-score") } else { msg!("search-method") };
        working.remark(reason.unwrap_or_else(|| game.ending()).then(method));
        add_options(game, &mut working, budget);
        working.figures = small_board(game, None);
        working.opens = None;
        working.remark(conclusion(solved, budget).unwrap_or_else(Text::from));
    }
    Derivation::of_pages(game.subject(), [working.page(msg!("page-search"))])
}

/// The list ends at the first option that is out of reach.
fn add_options(game: &Game, working: &mut Working, budget: &Budget) {
    let moves = game.moves().take(MOST_LISTED_OPTIONS);
    let mut results = Vec::new();
    for chosen in moves.unique_by(|chosen| (game.sum.after(chosen).identity(), game.sum.gain(chosen))) {
        let Ok(after) = game.after(&chosen).solve(Goal::Outcome, budget) else { break };
        let written = typed::excerpt(&game.label_move(&chosen));
        let left = typed::excerpt(&after.game.position());
        let (verdict, tone, caption) = judge(game.sum.gain(&chosen), &after.solution, &left);
        results.push(msg!("in-part", label = &written, words = &verdict));
        let row = vec![
            Entry::of(written, Tone::Plain),
            Entry::of("→", Tone::Faint),
            Entry::of(left, Tone::Strong),
            Entry::of(verdict, tone),
        ];
        working.figures = small_board(game, Some(&chosen));
        working.opens = Some(opener(after));
        working.row(row, caption.then(msg!("enter-shows-why")));
    }
    let first =
        |count: usize| msg!("clue-results", results = list(results.iter().take(count.min(MOST_SHOWN_PARTS)).cloned()));
    working.clues(first(results.len().div_ceil(2)), first(results.len()));
}

/// What an option comes to: in brief, as a tone, and as a sentence.
fn judge(gain: i64, solution: &Solution, after: &Text) -> (Text, Tone, Text) {
    if let Some(reply) = solution.score() {
        let [gain, reply, lead] = [gain, reply, gain - reply].map(|number| number.to_string());
        return (
            format!("{gain} − {reply} = {lead}").into(),
            Tone::Plain,
            msg!("search-option-score", gain, after, reply, lead),
        );
    }
    match solution.outcome {
        Outcome::Lose => (msg!("opponent-loses"), Tone::Good, msg!("opponent-loses-from", after)),
        Outcome::Win => (msg!("opponent-wins"), Tone::Faint, msg!("opponent-wins-from", after)),
        Outcome::Draw => (msg!("opponent-draws"), Tone::Plain, msg!("opponent-draws-from", after)),
    }
}

fn conclusion(solved: &Solved, budget: &Budget) -> Result<Text, Error> {
    if let Some(best) = solved.best_moves(budget)? {
        let moves = best.iter().take(MOST_NAMED_MOVES).map(|chosen| solved.game.label_move(chosen)).join("  ");
        return Ok(msg!("solution-best-move", moves).then_maybe(solved.solution.measure.map(Measure::in_words)));
    }
    Ok(match solved.solution.outcome {
        Outcome::Win => msg!("search-wins", moves = solved.listing(&solved.winning_moves(MOST_NAMED_MOVES, budget)?)),
        Outcome::Lose => msg!("search-loses"),
        Outcome::Draw => msg!("search-draws"),
    })
}
