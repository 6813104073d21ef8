//! Derivations with no Grundy value in them: a table of wins and losses, filled in back from the end of play.

use std::sync::Arc;

use itertools::Itertools;

use super::moves::small_board;
use super::options;
use crate::explain::pages::Working;
use crate::explain::{Chapter, Derivation, Entry, Figure, MexTable, Page, Slide};
use crate::teach::game::Game;
use crate::teach::solved::Solved;
use crate::text::{Text, Tone, series};
use crate::theory::{Budget, Error, Outcome};

/// A longer table would be a slide show that nobody sits through.
const MOST_LABELLED_CELLS: usize = 64;
const MOST_NAMED_OPTIONS: usize = 8;

pub fn derive(solved: &Solved, budget: &Budget) -> Result<Derivation, Error> {
    let mut pages = Vec::new();
    for (_, table) in solved.tables(budget) {
        if table.size() <= MOST_LABELLED_CELLS {
            pages.push(page(&table.fill(budget)?));
        }
    }
    pages.extend(page_of_parts(solved, budget)?);

    let mut derivation = options::derive(solved, None, budget);
    derivation.chapters.splice(0..0, pages.into_iter().map(Chapter::Page));
    Ok(derivation)
}

/// Slide n labels cell n.
pub fn page(table: &Arc<dyn MexTable>) -> Page {
    let slide = |current: usize| {
        let lit = losing_option(&**table, current).map_or_else(|| options_of(&**table, current), |lost| vec![lost]);
        Slide::new(vec![Figure::Labels { table: table.clone(), current, lit }], why(&**table, current))
    };
    Page { name: msg!("page-labels"), slides: (0..table.size()).map(slide).collect(), cover: None, clues: None }
}

/// The cells that are one move away.
pub fn options_of(table: &dyn MexTable, cell: usize) -> Vec<usize> {
    table.options(cell).into_iter().flatten().unique().collect()
}

fn losing_option(table: &dyn MexTable, cell: usize) -> Option<usize> {
    options_of(table, cell).into_iter().find(|&option| table.value(option) == 0)
}

/// A square's two numbers are in brackets, so that a list of squares can be read.
fn name(table: &dyn MexTable, cell: usize) -> Text {
    let label = table.label(cell);
    if label.contains(',') { format!("({label})").into() } else { label.into() }
}

/// The names of the cells that are one move away.
pub fn named_options(table: &dyn MexTable, cell: usize) -> Text {
    let options = options_of(table, cell);
    let named = options.iter().take(MOST_NAMED_OPTIONS).map(|&option| name(table, option));
    series(named.chain((options.len() > MOST_NAMED_OPTIONS).then(|| "…".into())))
}

/// Why a cell is won, or lost.
pub fn why(table: &dyn MexTable, cell: usize) -> Text {
    let (here, options) = (name(table, cell), named_options(table, cell));
    match (losing_option(table, cell), options_of(table, cell).len()) {
        (Some(lost), _) => msg!("label-won", cell = here, lost = name(table, lost)),
        (None, 0) => msg!("label-stuck", cell = here),
        (None, 1) => msg!("label-lost-one-move", cell = here, option = options),
        (None, _) => msg!("label-lost", cell = here, options),
    }
}

/// What the parts' own outcomes say of their sum, which may be nothing.
fn page_of_parts(solved: &Solved, budget: &Budget) -> Result<Option<Page>, Error> {
    let outcomes = solved.game.outcomes_of_parts(budget)?;
    if outcomes.is_empty() {
        return Ok(None);
    }

    let mut working = Working::default();
    working.figures = small_board(&solved.game, None);
    for (slot, &outcome) in solved.game.sum.slots().zip(&outcomes) {
        let label = slot.label();
        let (brief, caption) = match outcome {
            Outcome::Win => (msg!("part-is-won"), msg!("part-won-alone", label = &label)),
            _ => (msg!("part-is-lost"), msg!("part-lost-alone", label = &label)),
        };
        working.row(vec![Entry::of(label, Tone::Accent), Entry::of(brief, Tone::Plain)], caption);
    }
    working.remark(match outcomes.iter().filter(|&&outcome| outcome == Outcome::Win).count() {
        0 => msg!("parts-all-lost"),
        1 => msg!("parts-one-won"),
        _ if are_twins(&solved.game) => msg!("parts-twins"),
        _ => msg!("parts-several-won"),
    });
    Ok(Some(working.page(msg!("page-parts-alone"))))
}

fn are_twins(game: &Game) -> bool {
    game.part_count() == 2 && game.sum.slots().map(|slot| (slot.rules.spec(), slot.part)).all_equal()
}
