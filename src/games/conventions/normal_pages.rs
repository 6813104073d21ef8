//! The derivation of a sum: each game's table, the parts as Nim heaps, their xor, and the winning moves.

use itertools::Itertools;

use super::normal::total;
use super::{MOST_SHOWN_PARTS, normal_clues, seeking_moves};
use crate::explain::pages::{self, Working};
use crate::explain::{Chapter, Derivation, Entry, Figure, Layout, Page, Picture, RowStyle, TableChapter};
use crate::games::chart::TableBuilder;
use crate::games::found::OptionMatches;
use crate::games::game::listing;
use crate::games::impartial::{PartView, Valued};
use crate::games::sum::{Position, Slot, Sum, Term};
use crate::games::{Game, Move, Part, WinningMoves};
use crate::text::{Fallible, Text, Tone, typed};
use crate::theory::{Outcome, nim_sum};

const MOST_SHOWN_MOVES: usize = 3;

pub fn derive(sum: &Sum, values: &[Valued]) -> Fallible<Derivation> {
    let position = &sum.position;
    let parts = position.slots().zip(values.iter().map(|valued| valued.grundy)).collect_vec();
    let (mut derivation, total) = (values_of_parts(sum)?, total(values));
    if parts.len() > 1 {
        if !position.terms.iter().all(|term| term.rules.is_nim()) {
            derivation.chapters.push(Chapter::Page(nim_heaps(&parts)));
        }
        let rows = xor_rows(parts.iter().map(|(slot, value)| (slot.label().into(), *value)));
        let working = rows.iter().map(|(_, value)| value).join(" ⊕ ");
        let ending = if total == 0 { msg!("sum-loses", working) } else { msg!("sum-wins", working, total) };
        derivation.chapters.push(Chapter::Page(pages::xor(rows, msg!("sum-is-xor"), ending)));
    }
    derivation
        .chapters
        .push(Chapter::Page(Page { clues: Some(normal_clues::clues(position, values)?), ..moves(sum, values)? }));
    Ok(derivation)
}

/// The start of a derivation: how each part gets its value. The caller adds what follows from them.
pub fn values_of_parts(sum: &Sum) -> Fallible<Derivation> {
    let of_term = |term: &Term| Ok((term.rules.is_nim(), chapters(term)?));
    let terms: Vec<_> = sum.position.terms.iter().map(of_term).collect::<Fallible<_>>()?;
    let lookups =
        terms.iter().take_while(|(is_nim, chapters)| *is_nim || matches!(chapters[..], [Chapter::Table(_)])).count();
    Ok(Derivation {
        lookups,
        ..Derivation::new(sum.subject(), terms.into_iter().flat_map(|(_, chapters)| chapters).collect())
    })
}

fn chapters(term: &Term) -> Fallible<Vec<Chapter>> {
    let tables = TableBuilder(term.rules.clone());
    let parts = &term.parts[..term.parts.len().min(MOST_SHOWN_PARTS)];
    let mut pages = term.rules.short_cut_pages(parts, &tables);
    pages.extend(parts.iter().filter_map(|part| xor_of_terms(part, &tables)));
    if !pages.is_empty() {
        return Ok(pages.into_iter().map(Chapter::Page).collect());
    }
    let Some((needed, tabulated)) =
        tables.tabulate(parts).and_then(|tabulated| Some((tabulated.needed.clone()?, tabulated)))
    else {
        return Ok(vec![Chapter::Page(searched(parts, &tables)?)]);
    };
    // A graph has no pattern to skip ahead by, so it is labelled vertex by vertex.
    let first = if matches!(tabulated.layout(), Layout::Graph(_)) { 0 } else { usize::MAX };
    let stops = (first..needed.iter().copied().max().unwrap_or(0)).chain(needed);
    Ok(vec![Chapter::Table(TableChapter::new(tabulated.fill()?, stops))])
}

/// For values that no theorem gives, and whose table is too large to show.
fn searched(parts: &[Part], TableBuilder(rules): &TableBuilder) -> Fallible<Page> {
    let mut working = Working::default();
    for part in parts {
        let value = rules.value(part)?.grundy;
        working.line(msg!("value-of", part = typed::excerpt(&rules.write_part(part)), value), msg!("value-searched"));
    }
    Ok(working.page(rules.name()))
}

fn xor_of_terms(part: &Part, tables: &TableBuilder) -> Option<Page> {
    let rows = xor_rows(tables.0.xor_terms(part).filter(|terms| terms.len() > 1)?.into_iter());
    let (working, value) =
        (rows.iter().map(|(_, value)| value).join(" ⊕ "), nim_sum(rows.iter().map(|(_, value)| *value)));
    let mut page = pages::xor(rows, msg!("terms-are-xored"), msg!("part-worth", working, value));
    let opens = tables.opener(part);
    page.slides.iter_mut().for_each(|slide| slide.opens = opens.clone());
    Some(page)
}

/// As many rows as fit, and one for the rest together.
pub fn xor_rows(mut rows: impl ExactSizeIterator<Item = (Text, u64)>) -> Vec<(Text, u64)> {
    let alone = if rows.len() == MOST_SHOWN_PARTS + 1 { rows.len() } else { MOST_SHOWN_PARTS };
    let mut shown = rows.by_ref().take(alone).collect_vec();
    if rows.len() > 0 {
        shown.push((msg!("other-parts", count = rows.len()), nim_sum(rows.map(|(_, value)| value))));
    }
    shown
}

fn nim_heaps(parts: &[(Slot<'_>, u64)]) -> Page {
    let mut working = Working::default();
    for (index, &(slot, value)) in parts.iter().take(MOST_SHOWN_PARTS).enumerate() {
        let label = slot.label();
        let row = vec![
            Entry::of(&label, Tone::Accent),
            Entry::of(slot.excerpt(), Tone::Strong),
            Entry::Picture(slot.rules.picture(&PartView::of(slot.part, None))),
            Entry::of(format!("→  g = {value}"), Tone::Plain),
            Entry::Picture(Picture::row(RowStyle::Heap, value, None)),
        ];
        let caption = if value == 0 { msg!("heap-of-zero", label) } else { msg!("heap-of-value", label, value) };
        working.opens = TableBuilder(slot.rules.clone()).opener(slot.part);
        working.row(row, if index == 0 { msg!("heaps-theorem").then(caption) } else { caption });
    }
    working.page(msg!("page-heaps"))
}

/// The board, if it is small enough to leave room for rows beneath it.
pub fn small_board(position: &Position, preview: Option<&Move>) -> Vec<Figure> {
    let is_small = position.part_count() <= MOST_SHOWN_PARTS / 2;
    is_small.then(|| Figure::Pieces(position.pieces(preview))).into_iter().collect()
}

fn moves(sum: &Sum, values: &[Valued]) -> Fallible<Page> {
    let parts = sum.position.slots().zip(values.iter().map(|valued| valued.grundy)).collect_vec();
    let total = total(values);
    let mut working = Working::default();
    if !sum.position.is_playable() {
        working.figures = small_board(&sum.position, None);
        working.remark(Outcome::of_value(total).in_words().then(msg!("moves-not-plain")));
        return Ok(working.page(msg!("kind-outcome")));
    }
    if total == 0 {
        working.figures = vec![Figure::Pieces(sum.position.head(MOST_SHOWN_PARTS).pieces(None))];
        working.remark(if parts.len() == 1 { msg!("no-move-wins-alone") } else { msg!("no-move-wins") });
        return Ok(working.page(msg!("page-moves")));
    }
    if let [(slot, value)] = &parts[..] {
        working.figures = small_board(&sum.position, None);
        working.opens = TableBuilder(slot.rules.clone()).opener(slot.part);
        working.remark(msg!("needs-zero", value = *value).then_maybe(slot.rules.move_method()));
        return each_move(sum, working).map(|working| working.page(msg!("page-moves")));
    }
    working.figures = small_board(&sum.position, None);
    working.remark(msg!("moves-method", total));
    let shown = &parts[..parts.len().min(MOST_SHOWN_PARTS)];
    let seek = |(slot, value): &(Slot<'_>, u64)| slot.rules.options_worth(slot.part, value ^ total, MOST_SHOWN_MOVES);
    let founds: Vec<OptionMatches> = seeking_moves(&sum.position, values, || shown.iter().map(seek).collect())?;
    for (&(slot, value), found) in shown.iter().zip(founds) {
        let (label, target) = (slot.label(), value ^ total);
        let written = found.listed.iter().map(|leaves| sum.position.label_move(slot, leaves)).collect_vec();
        let caption = match found.exact_count() {
            None => msg!("needs-uncounted", label, value, target),
            Some(0) => msg!("needs-higher-none", label, value, target),
            Some(count) if target < value => msg!("needs-lower", label, value, target, count),
            Some(count) => msg!("needs-higher", label, value, target, count),
        };
        let moves = match found.exact_count() {
            Some(0) => Entry::of(msg!("no-such-option"), Tone::Faint),
            count => Entry::of(listing(&written, count), Tone::Good),
        };
        working.figures = small_board(
            &sum.position,
            found.listed.first().map(|leaves| Move::in_part(slot.index, leaves.clone())).as_ref(),
        );
        working.opens = TableBuilder(slot.rules.clone()).opener(slot.part);
        working.row(
            vec![Entry::of(label, Tone::Accent), Entry::of(msg!("needs", value, total, target), Tone::Plain), moves],
            caption,
        );
    }
    (working.figures, working.opens) = (small_board(&sum.position, None), None);
    working.remark(msg!("moves-found", moves = WinningMoves::plainest(sum, 2 * MOST_SHOWN_MOVES)?.listing(sum)));
    Ok(working.page(msg!("page-moves")))
}

/// Adds a slide for each of the first winning moves, shown on the board.
pub fn each_move(sum: &Sum, mut working: Working) -> Fallible<Working> {
    let winning = sum.winning_moves(MOST_SHOWN_MOVES + 1)?;
    for chosen in &winning.listed {
        working.figures = small_board(&sum.position, Some(chosen));
        let (written, after) = (typed::excerpt(&sum.label_move(chosen)), sum.played(chosen).position());
        // The start of a long position, such as a graph, would not show what the move changed.
        let is_short = typed::excerpt(&after) == Text::from(&after);
        let result = if is_short { msg!("opponent-loses-from", after) } else { msg!("opponent-then-loses") };
        let words = (chosen.changes.len() <= 2).then(|| sum.describe_move(chosen, true));
        let caption = Text::Sentences(words.into_iter().chain([result]).collect());
        working.row(vec![Entry::of("✓", Tone::Good), Entry::of(written, Tone::Good)], caption);
    }
    match winning.count {
        Some(count) if count == winning.listed.len() as u64 => {}
        _ if winning.listed.is_empty() => working.remark(msg!("moves-unlisted")),
        Some(count) => working.remark(msg!("moves-in-all", count)),
        None => working.remark(msg!("moves-uncounted")),
    }
    Ok(working)
}
