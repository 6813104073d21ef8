//! The value of a part that has no table: each option with its value, and then the mex. Each option opens the same way.

use std::sync::Arc;

use itertools::Itertools;

use super::moves::small_board;
use super::options::MOST_LISTED_OPTIONS;
use crate::explain::pages::{self, Working};
use crate::explain::render;
use crate::explain::{Entry, Opener, Page};
use crate::solve::Goal;
use crate::teach::game::Game;
use crate::text::{Tone, typed};
use crate::theory::{Budget, Error, nim_sum};

pub fn opener(game: Game) -> Opener {
    Arc::new(move |budget| game.solve(Goal::Value, budget)?.derive(budget))
}

/// For a position of one part.
pub fn page(game: &Game, budget: &Budget) -> Result<Page, Error> {
    let slot = game.sum.slot(0);
    let solver = game.solver.of(slot);
    let value = solver.value(slot.part, budget)?.grundy;
    let part = slot.excerpt();

    let mut working = Working::default();
    working.figures = small_board(game, None);
    if game.moves().next().is_none() {
        working.remark(msg!("mex-of-nothing", part));
        return Ok(working.page(msg!("page-options")));
    }
    working.remark(msg!("mex-of-options"));

    let mut worths = Vec::new();
    for chosen in game.moves().take(MOST_LISTED_OPTIONS) {
        let after = game.after(&chosen);
        let values = game.solver.values(&after.sum, budget)?.iter().map(|valued| valued.grundy).collect_vec();
        let worth = nim_sum(values.iter().copied());
        let arithmetic =
            if values.len() > 1 { format!("{} = {worth}", values.iter().join(" ⊕ ")) } else { worth.to_string() };
        let left = typed::excerpt(&after.sum.write_briefly());

        let mut row = super::options::move_and_result(game, &chosen, &after);
        row.push(Entry::of(format!("g = {arithmetic}"), if worth == 0 { Tone::Good } else { Tone::Plain }));
        working.figures = small_board(game, Some(&chosen));
        working.opens = Some(opener(after));
        working.row(row, msg!("mex-option-worth", left, arithmetic));
        worths.push(worth);
    }

    working.figures = small_board(game, None);
    working.opens = None;
    if game.moves().nth(MOST_LISTED_OPTIONS).is_some() {
        working.remark(msg!("mex-of-more-options", part, value));
        return Ok(working.page(msg!("page-options")));
    }

    working.figures.push(pages::mex_ruler(&worths, value));
    working.remark(msg!("mex-of-these-options", part, set = render::set(&worths), value));
    Ok(working.page(msg!("page-options")))
}
