//! Works out how many moves win, for the questions that ask it.

use itertools::Itertools;

use super::moves::{MOST_SHOWN_PARTS, short_name, small_board};
use crate::explain::pages::{Working, count_total};
use crate::explain::{Entry, Page};
use crate::rules::Convention;
use crate::solve::{Goal, Steps};
use crate::teach::game::Game;
use crate::teach::solved::Solved;
use crate::text::{Text, Tone, list, typed};
use crate::theory::{Budget, Error, Outcome};

/// With more moves than this, only those that win are gone through.
const MOST_TRIED_MOVES: usize = 30;

pub fn page(solved: &Solved, budget: &Budget) -> Result<Page, Error> {
    let game = &solved.game;
    if game.sum.convention == Convention::Normal
        && let Some(slot) = game.sum.only_slot()
        && let Some(page) = game.kit(slot).teaching.count_page(slot.part)
    {
        return Ok(page);
    }
    let mut working = Working::default();
    if game.sum.convention == Convention::Every {
        count_turns(game, &mut working, budget)?;
    } else {
        count_moves(solved, &mut working, budget)?;
    }
    Ok(working.page(msg!("page-counting")))
}

fn uncounted() -> Error {
    Error::TooLarge(msg!("moves-uncounted"))
}

fn count_moves(solved: &Solved, working: &mut Working, budget: &Budget) -> Result<(), Error> {
    let game = &solved.game;
    let winning = solved.winning_moves(MOST_TRIED_MOVES, budget)?;
    let count = winning.count.ok_or_else(uncounted)?;
    let all = game.moves().take(MOST_TRIED_MOVES + 1).collect_vec();
    let (tried, method) = match all.len() {
        ..=MOST_TRIED_MOVES => (&all, msg!("count-try-each")),
        _ => (&winning.listed, msg!("count-winners-only")),
    };
    working.figures = small_board(game, None);
    working.remark(method.then(game.counting()));
    let mut found = 0_u64;
    for chosen in tried {
        let after = game.after(chosen).solve(Goal::Outcome, budget)?;
        let left = after.summary().and_then(|summary| summary.brief).unwrap_or_else(|| after.game.position());
        let left = typed::excerpt(&left);
        let written = short_name(game, chosen);
        // Some games write a move as the position that it leaves.
        let is_repeated = written == left;
        let (number, tone, result) = match after.solution.outcome {
            Outcome::Lose => {
                found += 1;
                let result = if is_repeated {
                    msg!("count-reaches-loss", left = &left)
                } else {
                    msg!("count-wins", chosen = &written, left = &left)
                };
                (Text::from(found), Tone::Good, result.then(msg!("count-so-far", found)))
            }
            Outcome::Win if is_repeated => (Text::default(), Tone::Faint, msg!("count-reaches-win", left = &left)),
            Outcome::Win => (Text::default(), Tone::Faint, msg!("move-loses", chosen = &written, leaves = &left)),
            Outcome::Draw => (Text::default(), Tone::Faint, msg!("move-draws", chosen = &written)),
        };
        working.figures = small_board(game, Some(chosen));
        let row = if is_repeated { vec![number, written] } else { vec![number, written, left] };
        working.row(row.into_iter().map(|entry| Entry::of(entry, tone)).collect(), result);
    }
    working.figures = small_board(game, None);
    let by_part = winning.listed.iter().map(|chosen| chosen.changes[0].0).dedup_with_count();
    let groups = if found == count { by_part.map(|(moves, _)| moves as u128).collect() } else { vec![count.into()] };
    working.remark(count_total(&groups));
    Ok(())
}

/// Counts the winning turns as a sum of products.
fn count_turns(game: &Game, working: &mut Working, budget: &Budget) -> Result<(), Error> {
    let position = &game.sum;
    let parts = Steps::new(position, &game.solver.terms, budget).options_by_count().ok_or_else(uncounted)?;
    working.remark(msg!("turns-method"));
    for (index, groups) in parts.iter().take(MOST_SHOWN_PARTS) {
        let label = position.slot(*index).label();
        let groups =
            list(groups.iter().map(|(count, options)| msg!("turns-group", moves = options.len(), count = *count)));
        working.remark(msg!("in-part", label, words = groups));
    }
    // The turns whose largest count is below `bound`, as a product over the parts.
    let within = |bound: u64| {
        parts.iter().map(move |(_, groups)| groups.range(..bound).map(|(_, options)| options.len()).sum::<usize>())
    };
    let evens = parts.iter().flat_map(|(_, groups)| groups.keys()).filter(|count| *count % 2 == 0).sorted().dedup();
    let mut terms = Vec::new();
    for &largest in evens {
        let product = |bound| within(bound).fold(1_u128, |product, moves| product.saturating_mul(moves as u128));
        let (all, shorter) = (within(largest + 1).join(" × "), within(largest).join(" × "));
        let turns = product(largest + 1) - product(largest);
        let working_line = format!("{all} − {shorter} = {turns}");
        working.row(
            vec![Entry::of(msg!("steps-count", count = largest), Tone::Accent), Entry::of(&working_line, Tone::Plain)],
            msg!("turns-with-largest", largest, working = working_line),
        );
        terms.push(turns);
    }
    working.remark(count_total(&terms));
    Ok(())
}
