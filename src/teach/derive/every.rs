//! The derivation for Every-SG: each part's step count, and the parity of the largest.

use std::sync::Arc;

use itertools::Itertools;
use smallvec::smallvec;

use super::moves::{MOST_SHOWN_PARTS, add_winning_moves, short_name, small_board};
use super::options::options_opener;
use crate::explain::pages::Working;
use crate::explain::{Derivation, Entry, Opener, WorkingOrder};
use crate::rules::{Convention, Leaves, Move, Part, Position, Slot};
use crate::solve::Steps;
use crate::teach::game::Game;
use crate::teach::kit::Kit;
use crate::teach::solved::Solved;
use crate::text::{Text, Tone, list, typed};
use crate::theory::{Budget, Error};

const MOST_LISTED_OPTIONS: usize = 60;
const MOST_WORKED_PARTS: usize = 40;
/// In one sentence.
const MOST_NAMED_OPTIONS: usize = 10;

pub fn derive(solved: &Solved, counts: &[u64], budget: &Budget) -> Result<Derivation, Error> {
    let game = &solved.game;
    let mut from_the_end = Working::default();
    if let Err(error) = count_upwards(game, &mut from_the_end, budget) {
        from_the_end.remark(error.into());
    }
    let mut of_parts = Working::default();
    count_parts(game, &mut of_parts, budget)?;

    let longest = counts.iter().copied().max().unwrap_or(0);
    let mut moves = Working::default();
    moves.figures = small_board(game, None);
    moves.opens = options_opener(solved);
    if longest % 2 == 1 {
        moves.remark(msg!("every-theorem").then(msg!("steps-odd", longest)).then(msg!("steps-aim")));
        add_winning_moves(solved, &mut moves, budget)?;
    } else {
        moves.remark(msg!("every-theorem").then(msg!("steps-even", longest)));
    }
    let pages = [
        from_the_end.page(msg!("page-from-the-end")),
        of_parts.page(msg!("page-steps")),
        moves.page(msg!("page-moves")),
    ];
    Ok(Derivation::of_pages(game.subject(), pages))
}

/// Works out the count of each part from those of the smaller ones that it can become.
fn count_upwards(game: &Game, working: &mut Working, budget: &Budget) -> Result<(), Error> {
    let position = &game.sum;
    let mut steps = Steps::new(position, &game.solver.terms, budget);
    let roots = position.slots().take(MOST_SHOWN_PARTS).map(|slot| (slot.term, slot.part.clone())).collect();
    let order = WorkingOrder::of(roots, MOST_WORKED_PARTS, |(term, part)| {
        let options = named_options(&mut steps, position, *term, part);
        Ok(options.into_iter().flatten().map(|left| (*term, left)).collect())
    })?;
    working.figures = small_board(game, None);
    working.remark(msg!("steps-rule").then_maybe((!order.is_complete).then(|| msg!("worked-in-part"))));
    // The rows need its room.
    working.figures.clear();
    for (term, part) in &order.positions {
        let rules = &position.terms[*term].rules;
        let name = typed::excerpt(&rules.write_part(part));
        let count = steps.of_leaves(*term, smallvec![part.clone()])?;
        let mut lasting = Vec::new();
        for leaves in named_options(&mut steps, position, *term, part) {
            let parts = rules.or_empty(&leaves).iter().map(|left| rules.write_part(left)).join(" ");
            let option = typed::excerpt(&if leaves.len() > 1 { format!("[{parts}]") } else { parts });
            lasting.push(msg!("steps-option-lasts", option, count = steps.of_leaves(*term, leaves)?));
        }
        let (part, options) = (&name, list(lasting.into_iter()));
        let caption = match count {
            0 => msg!("steps-none", label = part),
            _ => msg!("steps-options", part, options).then(choice(count)),
        };
        working.row(vec![Entry::of(name, Tone::Strong), Entry::of(msg!("steps-count", count), Tone::Plain)], caption);
    }
    Ok(())
}

/// The first few options, and the one that decides the count.
fn named_options(steps: &mut Steps<'_>, position: &Position, term: usize, part: &Part) -> Vec<Leaves> {
    let slot = Slot { index: 0, term, rules: &position.terms[term].rules, part };
    slot.rules.options(part).take(MOST_NAMED_OPTIONS).chain(steps.best_option(slot)).unique().collect()
}

/// How a count above 0 follows from those of the options.
fn choice(count: u64) -> Text {
    if count % 2 == 1 {
        msg!("steps-longest-even", best = count - 1, count)
    } else {
        msg!("steps-shortest", best = count - 1, count)
    }
}

/// Adds a row for each part, with the line of best play.
fn count_parts(game: &Game, working: &mut Working, budget: &Budget) -> Result<(), Error> {
    let mut steps = Steps::new(&game.sum, &game.solver.terms, budget);
    working.figures = small_board(game, None);
    working.remark(msg!("steps-method"));
    let mut counts = Vec::new();
    let mut winners = Vec::new();
    for slot in game.sum.slots().take(MOST_SHOWN_PARTS) {
        let label = slot.label();
        let count = steps.of(slot)?;
        let best = steps.best_option(slot).map(|leaves| Move::in_part(slot.index, leaves));
        let caption = match best.as_ref().map(|best| short_name(game, best)) {
            None => msg!("steps-none", label),
            Some(best) if count % 2 == 1 => msg!("steps-won", label, best, count),
            Some(best) => msg!("steps-lost", label, best, count),
        };
        counts.push(count);
        winners.push(msg!("in-part", label, words = if count % 2 == 1 { msg!("clue-won") } else { msg!("clue-lost") }));
        working.figures = small_board(game, best.as_ref());
        working.opens = (count > 0).then(|| opener(&game.kits[slot.term], std::slice::from_ref(slot.part)));
        let row = vec![
            Entry::of(label, Tone::Accent),
            Entry::of(slot.excerpt(), Tone::Strong),
            Entry::of(msg!("steps-count", count), Tone::Plain),
        ];
        working.row(row, caption);
    }
    working.clues(
        list(winners.into_iter()),
        msg!("steps-are", counts = counts.iter().join(", ")).then(msg!("every-theorem")),
    );
    Ok(())
}

fn opener(kit: &Arc<Kit>, leaves: &[Part]) -> Opener {
    let game = Game::of(kit, kit.rules().or_empty(leaves), Convention::Every);
    Arc::new(move |budget| {
        let mut working = Working::default();
        let counted = if game.part_count() == 1 {
            count_options(&game, &mut working, budget)
        } else {
            count_parts(&game, &mut working, budget)
        };
        budget.check()?;
        if let Err(error) = counted {
            working.remark(error.into());
        }
        let parts = typed::excerpt(&game.sum.slots().map(|slot| slot.written()).join(" "));
        Ok(Derivation::of_pages(msg!("steps-of", parts), [working.page(msg!("page-steps"))]))
    })
}

/// Why a lone part has its count.
fn count_options(game: &Game, working: &mut Working, budget: &Budget) -> Result<(), Error> {
    let mut steps = Steps::new(&game.sum, &game.solver.terms, budget);
    let slot = game.sum.slot(0);
    let count = steps.of(slot)?;
    for leaves in slot.rules.options(slot.part).take(MOST_LISTED_OPTIONS) {
        let left = steps.of_leaves(0, leaves.clone())?;
        let verdict = if left % 2 == 0 {
            msg!("steps-option-even", count = left)
        } else {
            msg!("steps-option-odd", count = left)
        };
        let caption = slot.rules.describe(slot.part, &leaves).then(verdict);
        working.opens = Some(opener(&game.kits[0], &leaves));
        let chosen = Move::in_part(0, leaves);
        working.figures = small_board(game, Some(&chosen));
        let written = short_name(game, &chosen);
        working.row(
            vec![Entry::of(written, Tone::Plain), Entry::of(msg!("steps-count", count = left), Tone::Strong)],
            caption,
        );
    }
    working.figures = small_board(game, None);
    working.opens = None;
    working.remark(if count == 0 { msg!("steps-none", label = slot.excerpt()) } else { choice(count) });
    Ok(())
}
