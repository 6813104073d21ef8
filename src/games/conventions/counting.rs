//! Works out how many moves win, for the questions that ask it.

use itertools::Itertools;

use super::MOST_SHOWN_PARTS;
use super::every::Steps;
use super::normal_pages::small_board;
use crate::explain::pages::{Working, count_total};
use crate::explain::{Entry, Page};
use crate::games::sum::{Position, Sum};
use crate::games::{Game, Goal};
use crate::text::{Fallible, Text, Tone, list, typed};
use crate::theory::Outcome;

/// With more moves than this, only those that win are gone through.
const MOST_TRIED_MOVES: usize = 30;

pub fn page(sum: &Sum) -> Fallible<Page> {
    let lone_part = sum.position.slots().exactly_one().ok().filter(|_| sum.convention.prefix().is_empty());
    if let Some(page) = lone_part.and_then(|slot| slot.rules.verdict()?.count_page(slot.part)) {
        return Ok(page);
    }
    let mut working = Working::default();
    if sum.convention.moves_everywhere() {
        count_turns(&sum.position, &mut working)?;
    } else {
        count_moves(sum, &mut working)?;
    }
    Ok(working.page(msg!("page-counting")))
}

fn count_moves(sum: &Sum, working: &mut Working) -> Fallible<()> {
    let winning = sum.winning_moves(MOST_TRIED_MOVES)?;
    let count = winning.count.ok_or_else(|| msg!("moves-uncounted"))?;
    let all = sum.moves().take(MOST_TRIED_MOVES + 1).collect_vec();
    let (tried, method) = match all.len() {
        ..=MOST_TRIED_MOVES => (&all, msg!("count-try-each")),
        _ => (&winning.listed, msg!("count-winners-only")),
    };
    working.figures = small_board(&sum.position, None);
    working.remark(method.then(sum.counting()));
    let mut found = 0_u64;
    for chosen in tried {
        let after = sum.played(chosen);
        let left = after.summary(Goal::Outcome).and_then(|summary| summary.brief).unwrap_or_else(|| after.position());
        let (written, left) = (typed::excerpt(&sum.label_move(chosen)), typed::excerpt(&left));
        // Some games write a move as the position that it leaves.
        let is_repeated = written == left;
        let (number, tone, result) = match after.evaluate(Goal::Outcome)?.outcome {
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
        working.figures = small_board(&sum.position, Some(chosen));
        let row = [number, written].into_iter().chain((!is_repeated).then_some(left));
        working.row(row.map(|entry| Entry::of(entry, tone)).collect(), result);
    }
    working.figures = small_board(&sum.position, None);
    let by_part = winning.listed.iter().map(|chosen| chosen.changes[0].0).dedup_with_count();
    let groups = if found == count { by_part.map(|(moves, _)| moves as u128).collect() } else { vec![count.into()] };
    working.remark(count_total(&groups));
    Ok(())
}

/// Counts the winning turns as a sum of products.
fn count_turns(position: &Position, working: &mut Working) -> Fallible<()> {
    let parts = Steps::new(position)?.options_by_count().ok_or_else(|| msg!("moves-uncounted"))?;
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
