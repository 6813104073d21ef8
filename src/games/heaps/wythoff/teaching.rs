//! Wythoff's game as a queen on a board, and its losing pairs by the golden ratio.

use itertools::Itertools;

use super::{GRID_LIMIT, Wythoff, is_ahead, left, losing_in_line, pair};
use crate::explain::pages::Working;
use crate::explain::{Entry, Page, Picture, Place};
use crate::rules::Part;
use crate::teach::{Drawing, PartView, TableBuilder, TableShape, Tabling, Teaching};
use crate::text::Tone;
use crate::theory::times_phi;

impl Drawing for Wythoff {
    fn picture(&self, view: &PartView<'_>) -> Picture {
        Picture::Queen { at: pair(view.part), to: view.preview.map(left) }
    }

    fn place(&self, view: &PartView<'_>) -> Option<Place> {
        let (row, column) = view.preview.map_or(pair(view.part), left);
        usize::try_from(row).ok().zip(usize::try_from(column).ok())
    }
}

impl Tabling for Wythoff {
    fn table_shape(&self, parts: &[Part]) -> TableShape {
        let side = |axis: usize| parts.iter().map(|part| part[axis].min(GRID_LIMIT)).max().unwrap_or(0) as usize + 1;
        TableShape::Grid { rows: side(0), columns: side(1) }
    }
}

impl Teaching for Wythoff {
    fn theorem_page(&self, part: &Part, tables: TableBuilder<'_>) -> Option<Page> {
        let (a, b) = pair(part);
        let (small, difference) = (a.min(b), a.abs_diff(b));
        let needed = times_phi(difference);
        let mut working = Working::default();
        working.opens = tables.opener(part);
        let first_pairs = (0..8).map(|rank| format!("{},{}", times_phi(rank), times_phi(rank) + rank)).join("  ");
        working.line(msg!("wythoff-pairs", pairs = &first_pairs), msg!("wythoff-theorem"));
        working.line(format!("d = {} − {small} = {difference}", a.max(b)), msg!("wythoff-difference", difference));
        working.line(format!("⌊dφ⌋ = {needed}"), msg!("wythoff-floor", needed));
        working.clues(
            msg!("wythoff-pairs", pairs = first_pairs).then(msg!("wythoff-difference", difference)),
            msg!("clue-golden", difference, needed),
        );
        if small == needed {
            working.line(format!("{small} = {needed}"), msg!("wythoff-loses", a, b));
            return Some(working.page(tables.name()));
        }
        working.line(format!("{small} ≠ {needed}"), msg!("wythoff-wins", a, b));
        let ways = [
            msg!("wythoff-keep", kept = a),
            msg!("wythoff-keep", kept = b),
            msg!("wythoff-keep-difference", difference),
        ];
        for (way, to) in ways.into_iter().zip(losing_in_line((a, b))) {
            let pair = format!("{},{}", to.0, to.1);
            let (line, tone, caption) = match is_ahead((a, b), to) {
                true => (format!("✓ A>{pair}"), Tone::Good, msg!("wythoff-reachable", way, pair)),
                false => (format!("✗ {pair}"), Tone::Faint, msg!("wythoff-unreachable", way, pair)),
            };
            working.row(vec![Entry::of(line, tone)], caption);
        }
        Some(working.page(tables.name()))
    }
}
