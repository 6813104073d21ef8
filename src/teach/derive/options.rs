//! The derivation that any game has: each option with its result. Each opens in the same way, down to the end of play.

use std::sync::Arc;

use itertools::Itertools;

use super::moves::{MOST_SHOWN_PARTS, short_name, small_board};
use crate::explain::pages::Working;
use crate::explain::{Derivation, Entry, Opener};
use crate::rules::{Move, Shape};
use crate::solve::{Goal, Measure, Prospect};
use crate::teach::game::Game;
use crate::teach::solved::Solved;
use crate::text::{Text, Tone, list, series, typed};
use crate::theory::{Budget, Error, Outcome};

pub const MOST_LISTED_OPTIONS: usize = 150;
const LONGEST_RESULT: usize = 30;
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
        let result = match solved.solution.measure {
            Some(measure) => solved.measure_in_words(measure),
            None => solved.outcome_in_words(solved.solution.outcome),
        };
        working.remark(game.ending().then(msg!("search-over")).then(result));
    } else {
        let method = if game.sum.play().has_score() { msg!("search-method-score") } else { msg!("search-method") };
        let on_cycles = game.sum.play().endless().map(|_| msg!("search-method-endless"));
        working.remark(reason.unwrap_or_else(|| game.ending()).then(method).then_maybe(on_cycles));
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
    // In a chase, how long play lasts is often the question.
    let is_chase = game.sum.play().endless().is_some();
    let mut results = Vec::new();
    for chosen in moves.unique_by(|chosen| (game.sum.after(chosen).identity(), game.sum.gain(chosen))) {
        let Ok(after) = game.after(&chosen).solve(Goal::Outcome, budget) else { break };
        let written = short_name(game, &chosen);
        let (verdict, tone, caption) = judge(game, &chosen, &after);
        let moves_left = after.solution.moves_left().filter(|_| is_chase);
        let lasts = moves_left.map(|moves| msg!("option-lasts", moves = u64::from(moves) + 1));
        let words = series([verdict.clone()].into_iter().chain(lasts.clone()));
        results.push((msg!("in-part", label = &written, words), tone == Tone::Good && !is_chase));

        let mut row = move_and_result(game, &chosen, &after.game);
        // The length of play takes the room of the position that is left, which the board shows.
        if is_chase {
            row.truncate(1);
        }
        row.push(Entry::of(verdict.clone(), tone));
        row.extend(lasts.map(|lasts| Entry::of(lasts, Tone::Faint)));
        let caption = if is_no_use_written(game) {
            msg!("option-played", chosen = &written, verdict = &verdict)
        } else {
            caption
        };
        working.figures = small_board(game, Some(&chosen));
        working.opens = Some(opener(after));
        working.row(row, caption);
    }

    // A win settles the question, so the hints come to those last.
    results.sort_by_key(|&(_, wins)| wins);
    let results = results.into_iter().map(|(result, _)| result).collect_vec();
    let half = results.iter().take(results.len().div_ceil(2).min(MOST_SHOWN_PARTS)).cloned();
    let last = results.iter().tail(MOST_SHOWN_PARTS).cloned();
    working.clues(msg!("clue-results", results = list(half)), msg!("clue-results", results = list(last)));
}

/// The start of an option's row.
pub fn move_and_result(game: &Game, chosen: &Move, after: &Game) -> Vec<Entry> {
    let left = after.sum.write_briefly();
    let name = Entry::of(short_name(game, chosen), Tone::Plain);

    // A move that is written as what it changes needs no result beside it, and the board shows a long one better.
    let says_its_result = game.label_move(chosen).split(' ').any(|word| word.len() > 1 && word.contains('='));
    let is_long = left.len() > LONGEST_RESULT;
    if (game.sum.terms[0].rules.shape() == Shape::Fields && (says_its_result || is_long)) || is_no_use_written(game) {
        return vec![name, Entry::of("", Tone::Faint), Entry::of("", Tone::Faint)];
    }
    vec![name, Entry::of(msg!("move-leaves"), Tone::Faint), Entry::of(typed::excerpt(&left), Tone::Strong)]
}

/// A list of edges says nothing to a beginner, who is shown wins and losses alone. Nor does an auction's notation.
fn is_no_use_written(game: &Game) -> bool {
    let is_auction = game.sum.mover().is_some() && game.sum.terms[0].rules.shape() == Shape::Whole;
    is_auction || (game.hides_values && game.position().contains('@'))
}

/// What an option comes to: in brief, as a tone, and as a sentence.
fn judge(game: &Game, chosen: &Move, solved: &Solved) -> (Text, Tone, Text) {
    let after = typed::excerpt(&solved.game.sum.write_briefly());
    let prospect = Prospect::of(&game.sum, chosen, &solved.solution);
    let keeps_turn = game.sum.keeps_turn(chosen);

    if let Some(reply) = solved.solution.score() {
        let (gain, lead) = (game.sum.gain(chosen).to_string(), prospect.lead.to_string());
        let term = if reply < 0 { format!("({reply})") } else { reply.to_string() };
        let reply = reply.to_string();
        return if keeps_turn {
            (
                format!("{gain} + {term} = {lead}").into(),
                Tone::Plain,
                msg!("search-option-again", gain, after, reply, lead),
            )
        } else {
            (
                format!("{gain} − {term} = {lead}").into(),
                Tone::Plain,
                msg!("search-option-score", gain, after, reply, lead),
            )
        };
    }

    match (prospect.outcome(), keeps_turn) {
        (Outcome::Win, false) => (msg!("opponent-loses"), Tone::Good, msg!("opponent-loses-from", after)),
        (Outcome::Lose, false) => (msg!("opponent-wins"), Tone::Faint, msg!("opponent-wins-from", after)),
        (Outcome::Win, true) => (msg!("opponent-loses"), Tone::Good, msg!("again-wins-from", after)),
        (Outcome::Lose, true) => (msg!("opponent-wins"), Tone::Faint, msg!("again-loses-from", after)),
        (Outcome::Draw, _) => (msg!("opponent-draws"), Tone::Plain, msg!("opponent-draws-from", after)),
    }
}

fn conclusion(solved: &Solved, budget: &Budget) -> Result<Text, Error> {
    if let Some(best) = solved.best_moves(budget)? {
        return Ok(solved.best_in_words(&best[..best.len().min(MOST_NAMED_MOVES)]));
    }
    if let Some(measure @ Measure::Score(_)) = solved.solution.measure {
        return Ok(solved.measure_in_words(measure));
    }
    let moves_left = solved.solution.moves_left().filter(|_| solved.game.sum.play().endless().is_some());
    let result = match solved.solution.outcome {
        Outcome::Win => msg!("search-wins", moves = solved.listing(&solved.winning_moves(MOST_NAMED_MOVES, budget)?)),
        Outcome::Lose => msg!("search-loses"),
        Outcome::Draw => msg!("search-draws"),
    };
    // A list of moves has no full stop, so it comes last.
    Ok(match moves_left {
        Some(moves) => msg!("solve-remoteness", moves = u64::from(moves)).then(result),
        None => result,
    })
}
