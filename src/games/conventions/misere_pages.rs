//! Derivations for misère play and Anti-SG: by the SJ theorem where it holds, and else option by option.

use std::sync::Arc;

use itertools::Itertools;

use super::MOST_SHOWN_PARTS;
use super::misere::Tally;
use super::normal_pages::{each_move, small_board, values_of_parts, xor_rows};
use crate::explain::pages::{self, Working};
use crate::explain::{Chapter, Derivation, Entry, Opener};
use crate::games::impartial::Valued;
use crate::games::sum::Sum;
use crate::games::{Game, Goal};
use crate::text::{Fallible, Text, Tone, list, typed};
use crate::theory::Outcome;

const MOST_LISTED_OPTIONS: usize = 150;

/// Opens the plain derivation, from the options alone, if they are few.
pub fn search_opener(sum: &Sum) -> Option<Opener> {
    let sum = sum.clone();
    let is_small = sum.part_count() <= MOST_LISTED_OPTIONS && sum.moves().nth(MOST_LISTED_OPTIONS).is_none();
    is_small.then(|| Arc::new(move || by_search(&sum, None)) as Opener)
}

pub fn by_theorem(sum: &Sum, values: &[Valued], tally: Tally, theorem: Text) -> Fallible<Derivation> {
    let mut derivation = values_of_parts(sum)?;
    let rows = xor_rows(
        sum.position
            .slots()
            .zip(values)
            .map(|(slot, valued)| (slot.label().into(), valued.grundy))
            .collect_vec()
            .into_iter(),
    );
    if rows.len() > 1 {
        let working = rows.iter().map(|(_, value)| value).join(" ⊕ ");
        let ending = msg!("nim-sum-result", working, total = tally.total);
        derivation.chapters.push(Chapter::Page(pages::xor(rows, msg!("sj-xor-first"), ending)));
    }
    let mut working = Working::default();
    (working.figures, working.opens) = (small_board(&sum.position, None), search_opener(sum));
    let shown = list(values.iter().take(MOST_SHOWN_PARTS).map(|valued| valued.grundy.into()));
    working.clues(msg!("clue-values", values = shown), msg!("clue-tally", large = tally.large, total = tally.total));
    working.remark(theorem);
    working.line(msg!("sj-tally", large = tally.large, total = tally.total), tally.in_words());
    if tally.outcome() == Outcome::Win && sum.moves().next().is_some() {
        working.remark(if tally.large > 1 { msg!("sj-aim-zero") } else { msg!("sj-aim-odd") });
        working = each_move(sum, working)?;
    }
    derivation.chapters.push(Chapter::Page(working.page(msg!("page-sj"))));
    Ok(derivation)
}

/// Lists each option with who wins it. Each opens in the same way, down to the end of play.
pub fn by_search(sum: &Sum, reason: Option<Text>) -> Derivation {
    let outcome = |sum: &Sum| sum.evaluate(Goal::Outcome).map(|evaluation| evaluation.outcome).ok();
    let mut working = Working::default();
    working.figures = small_board(&sum.position, None);
    let ending = sum.convention.ending(&sum.position);
    if sum.moves().next().is_none() {
        working.remark(ending.then(msg!("search-over")).then_maybe(outcome(sum).map(Outcome::in_words)));
        return Derivation::new(sum.subject(), vec![Chapter::Page(working.page(msg!("page-search")))]);
    }
    working.remark(reason.unwrap_or(ending).then(msg!("search-method")));
    let options = sum
        .moves()
        .map(|chosen| (sum.played(&chosen), chosen))
        .take(MOST_LISTED_OPTIONS)
        .unique_by(|(after, _)| after.identity());
    let mut results = Vec::new();
    for (after, chosen) in options {
        let Some(result) = outcome(&after) else { break };
        let (left, wins) = (typed::excerpt(&after.position()), result == Outcome::Lose);
        let (verdict, tone) =
            if wins { (msg!("opponent-loses"), Tone::Good) } else { (msg!("opponent-wins"), Tone::Faint) };
        results.push(msg!("in-part", label = typed::excerpt(&sum.label_move(&chosen)), words = &verdict));
        let row = vec![
            Entry::of(typed::excerpt(&sum.label_move(&chosen)), Tone::Plain),
            Entry::of("→", Tone::Faint),
            Entry::of(&left, Tone::Strong),
            Entry::of(verdict, tone),
        ];
        let caption =
            if wins { msg!("opponent-loses-from", after = left) } else { msg!("opponent-wins-from", after = left) };
        working.figures = small_board(&sum.position, Some(&chosen));
        working.opens = Some(Arc::new(move || by_search(&after, None)));
        working.row(row, caption.then(msg!("enter-shows-why")));
    }
    let first =
        |count: usize| msg!("clue-results", results = list(results.iter().take(count.min(MOST_SHOWN_PARTS)).cloned()));
    working.clues(first(results.len().div_ceil(2)), first(results.len()));
    (working.figures, working.opens) = (small_board(&sum.position, None), None);
    working.remark(match sum.winning_moves(4) {
        Ok(winning) if winning.count == Some(0) => msg!("search-loses"),
        Ok(winning) => msg!("search-wins", moves = winning.listing(sum)),
        Err(reason) => reason,
    });
    Derivation::new(sum.subject(), vec![Chapter::Page(working.page(msg!("page-search")))])
}
