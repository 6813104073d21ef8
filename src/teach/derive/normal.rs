//! The derivation of a sum: each game's table, the parts as Nim heaps, their xor, and the winning moves.

use std::sync::Arc;

use itertools::Itertools;

use super::clues::clues_of_values;
use super::mex_of_options;
use super::moves::{MOST_SHOWN_MOVES, MOST_SHOWN_PARTS, add_winning_moves, small_board, xor_rows, xor_rows_of_parts};
use crate::explain::pages::Working;
use crate::explain::{Chapter, Derivation, Entry, Figure, Layout, Page, Picture, RowStyle, TableChapter, pages};
use crate::rules::{Convention, Move, Part, Shape, Slot};
use crate::solve::{OptionMatches, Valued, total_value};
use crate::teach::drawing::PartView;
use crate::teach::game::Game;
use crate::teach::kit::Kit;
use crate::teach::solved::{Solved, list_moves};
use crate::text::{Tone, typed};
use crate::theory::{Budget, Error, nim_sum};

const MOST_ILLUSTRATING_STEPS: u64 = 200_000;

pub fn derive(solved: &Solved, values: &[Valued], budget: &Budget) -> Result<Derivation, Error> {
    let game = &solved.game;
    let mut derivation = values_of_parts(game, budget)?;
    if values.len() > 1 {
        if !game.sum.is_nim() {
            derivation.chapters.push(Chapter::Page(nim_heaps(game, values, budget)));
        }
        let rows = xor_rows_of_parts(values);
        let working = rows.iter().map(|(_, value)| value).join(" ⊕ ");
        let total = total_value(values);
        let ending = if total == 0 { msg!("sum-loses", working) } else { msg!("sum-wins", working, total) };
        derivation.chapters.push(Chapter::Page(pages::xor(rows, msg!("sum-is-xor"), ending)));
    }
    let clues = Some(clues_of_values(game, values, budget)?);
    derivation.chapters.push(Chapter::Page(Page { clues, ..moves_page(solved, values, budget)? }));
    Ok(derivation)
}

/// The start of a derivation: how each part gets its value. The caller adds what follows from them.
pub fn values_of_parts(game: &Game, budget: &Budget) -> Result<Derivation, Error> {
    let mut derivation = Derivation::new(game.subject(), Vec::new());
    for (kit, term) in game.kits.iter().zip(&game.sum.terms) {
        let chapters = chapters_of_term(kit, &term.parts[..term.parts.len().min(MOST_SHOWN_PARTS)], budget)?;
        derivation.chapters.extend(chapters);
    }
    Ok(derivation)
}

/// A general game's formula shows no moves, so such a part gets its options too.
pub fn is_quick_to_search(kit: &Kit, part: &Part, budget: &Budget) -> bool {
    kit.solver.search(part, &budget.at_most(MOST_ILLUSTRATING_STEPS)).is_ok()
}

fn chapters_of_term(kit: &Arc<Kit>, parts: &[Part], budget: &Budget) -> Result<Vec<Chapter>, Error> {
    let tables = kit.tables(budget);
    let mut pages = kit.teaching.value_pages(parts, tables);
    let are_quick = || parts.iter().all(|part| is_quick_to_search(kit, part, budget));
    if kit.rules().shape() == Shape::Fields && (pages.is_empty() || are_quick()) {
        for part in parts.iter().unique() {
            pages.push(mex_of_options::page(&Game::of(kit, vec![part.clone()], Convention::Normal), budget)?);
        }
    }

    pages.extend(parts.iter().filter_map(|part| xor_within_part(kit, part, budget)));
    if !pages.is_empty() {
        return Ok(pages.into_iter().map(Chapter::Page).collect());
    }
    if let Some(table) = tables.tabulate(parts)
        && let Some(needed) = &table.needed
    {
        let mut stops = needed.clone();
        // A graph has no pattern to skip ahead by, so it is labelled vertex by vertex.
        if matches!(table.layout(), Layout::Graph(_)) {
            stops.extend(0..needed.iter().copied().max().unwrap_or(0));
        }
        return Ok(vec![Chapter::Table(TableChapter::new(table.fill(budget)?, stops.into_iter()))]);
    }

    // No theorem gives these values, and their table is too large to show.
    let mut working = Working::default();
    for part in parts {
        let value = kit.solver.value(part, budget)?.grundy;
        working.line(
            msg!("value-of", part = typed::excerpt(&kit.rules().write_part(part)), value),
            msg!("value-searched"),
        );
    }
    Ok(vec![Chapter::Page(working.page(tables.name()))])
}

fn xor_within_part(kit: &Kit, part: &Part, budget: &Budget) -> Option<Page> {
    let terms = kit.teaching.xor_terms(part).filter(|terms| terms.len() > 1)?;
    let rows = xor_rows(terms.into_iter());
    let working = rows.iter().map(|(_, value)| value).join(" ⊕ ");
    let value = nim_sum(rows.iter().map(|(_, value)| *value));
    let mut page = pages::xor(rows, msg!("terms-are-xored"), msg!("part-worth", working, value));
    let opens = kit.tables(budget).opener(part);
    for slide in &mut page.slides {
        slide.opens = opens.clone();
    }
    Some(page)
}

fn nim_heaps(game: &Game, values: &[Valued], budget: &Budget) -> Page {
    let mut working = Working::default();
    for slot in game.sum.slots().take(MOST_SHOWN_PARTS) {
        let label = slot.label();
        let value = values[slot.index].grundy;
        let row = vec![
            Entry::of(&label, Tone::Accent),
            Entry::of(slot.excerpt(), Tone::Strong),
            Entry::Picture(game.kit(slot).drawing.picture(&PartView::of(slot.rules, slot.part, None))),
            Entry::of(format!("→  g = {value}"), Tone::Plain),
            Entry::Picture(Picture::row(RowStyle::Heap, value, None)),
        ];
        let caption = if value == 0 { msg!("heap-of-zero", label) } else { msg!("heap-of-value", label, value) };
        working.opens = game.kit(slot).tables(budget).opener(slot.part);
        working.row(row, if slot.index == 0 { msg!("heaps-theorem").then(caption) } else { caption });
    }
    working.page(msg!("page-heaps"))
}

fn moves_page(solved: &Solved, values: &[Valued], budget: &Budget) -> Result<Page, Error> {
    let game = &solved.game;
    let total = total_value(values);
    let mut working = Working::default();
    working.figures = small_board(game, None);
    if !game.has_plain_moves() {
        working.remark(solved.solution.outcome.in_words().then(msg!("moves-not-plain")));
        return Ok(working.page(msg!("kind-outcome")));
    }
    if total == 0 {
        working.figures = vec![Figure::Pieces(game.at(game.sum.head(MOST_SHOWN_PARTS)).pieces(None))];
        working.remark(if values.len() == 1 { msg!("no-move-wins-alone") } else { msg!("no-move-wins") });
    } else if let Some(slot) = game.sum.only_slot() {
        working.opens = game.kit(slot).tables(budget).opener(slot.part);
        working.remark(msg!("needs-zero", value = total).then_maybe(game.kit(slot).teaching.move_method()));
        add_winning_moves(solved, &mut working, budget)?;
    } else {
        working.remark(msg!("moves-method", total));
        add_needs_of_parts(game, values, &mut working, budget)?;
        working.figures = small_board(game, None);
        working.opens = None;
        let winning = solved.plainest_moves(2 * MOST_SHOWN_MOVES, budget)?;
        working.remark(msg!("moves-found", moves = solved.listing(&winning)));
    }
    Ok(working.page(msg!("page-moves")))
}

/// Adds a row for each part: the value that it would need, and the moves that give it.
fn add_needs_of_parts(game: &Game, values: &[Valued], working: &mut Working, budget: &Budget) -> Result<(), Error> {
    let total = total_value(values);
    let shown = || game.sum.slots().take(MOST_SHOWN_PARTS);
    let seeking = game.solver.budget_for_moves(&game.sum, values, budget);
    let seek = |slot: Slot<'_>| {
        game.solver.of(slot).options_worth(slot.part, values[slot.index].grundy ^ total, MOST_SHOWN_MOVES, &seeking)
    };
    let founds: Vec<OptionMatches> = shown().map(seek).try_collect()?;

    for (slot, found) in shown().zip(founds) {
        let label = slot.label();
        let value = values[slot.index].grundy;
        let target = value ^ total;
        // The last step lists them all, and a row has room for only the shortest few.
        let most = if found.exact_count() == Some(2) && slot.written().len() <= 2 { 2 } else { 1 };
        let written = found
            .listed
            .iter()
            .take(most)
            .map(|leaves| game.name_move(&Move::in_part(slot.index, leaves.clone())))
            .collect();
        let caption = match found.exact_count() {
            None => msg!("needs-uncounted", label, value, target),
            Some(0) => msg!("needs-higher-none", label, value, target),
            Some(count) if target < value => msg!("needs-lower", label, value, target, count),
            Some(count) => msg!("needs-higher", label, value, target, count),
        };
        let moves = match found.exact_count() {
            Some(0) => Entry::of(msg!("no-such-option"), Tone::Faint),
            count => Entry::of(list_moves(written, count), Tone::Good),
        };
        let first = found.listed.first().map(|leaves| Move::in_part(slot.index, leaves.clone()));
        working.figures = small_board(game, first.as_ref());
        working.opens = game.kit(slot).tables(budget).opener(slot.part);
        let needs = Entry::of(msg!("needs", value, total, target), Tone::Plain);
        working.row(vec![Entry::of(label, Tone::Accent), needs, moves], caption);
    }
    Ok(())
}
