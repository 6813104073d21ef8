//! Wythoff's game as a queen on a board, and its losing pairs by the golden ratio.

use itertools::Itertools;

use super::{GRID_LIMIT, Pair, Wythoff, is_ahead, left, losing_in_line, pair, partner, tabulate};
use crate::explain::pages::Working;
use crate::explain::{Entry, Figure, Mark, Page, Picture, Piece, Place, Queen, Spot};
use crate::rules::Part;
use crate::teach::{Drawing, PartView, TableBuilder, TableShape, Tabling, Teaching, marks_of};
use crate::text::Tone;
use crate::theory::{Outcome, times_phi};

const LARGEST_DRAWN_HEAP: u64 = 20;

/// A pair's square, if it is small enough to draw.
fn square((row, column): Pair) -> Option<Spot> {
    (row.max(column) <= LARGEST_DRAWN_HEAP).then_some((row as usize, column as usize))
}

/// The board of a slide, with its losing squares marked.
fn board_figure(from: Pair, to: Option<Pair>) -> Vec<Figure> {
    let Some(at) = square(from) else { return Vec::new() };
    let losing = (0..=from.0).map(|row| (row, partner(row))).filter(|&(_, column)| column <= from.1);
    let marks = marks_of(losing.filter_map(square).map(|spot| (spot, Mark::Outcome(Outcome::Lose))));
    let picture = Picture::queen_on((at.0 + 1, at.1 + 1), at, to.and_then(square));
    vec![Figure::Pieces(vec![Piece { marks, ..Piece::unlabelled(picture) }])]
}

impl Drawing for Wythoff {
    /// All the queens stand on one board, which is also their table.
    fn pieces(&self, views: &[PartView<'_>]) -> Vec<Piece> {
        let queen = |view: &PartView<'_>| {
            let (at, to) = (square(pair(view.part))?, view.preview.map(left).and_then(square));
            Some(Queen { label: view.label.clone(), at, to, selected: view.selected.is_some() || to.is_some() })
        };
        let Some(queens) = views.iter().map(queen).collect::<Option<Vec<Queen>>>().filter(|all| !all.is_empty()) else {
            return views.iter().map(|view| view.piece(Picture::Nothing)).collect();
        };

        let size = queens.iter().fold((0, 0), |size, queen| (size.0.max(queen.at.0 + 1), size.1.max(queen.at.1 + 1)));
        let picture = Picture::queens(size, &queens);
        if let [only] = views {
            return vec![only.piece(picture)];
        }
        let caption =
            views.iter().map(|view| format!("{} {}", view.label, view.rules.write_part(view.part))).join("  ");
        vec![Piece { caption, ..Piece::unlabelled(picture) }]
    }

    fn spot(&self, cell: &Part) -> Option<Spot> {
        square(pair(cell))
    }

    fn table_board(&self, size: (usize, usize), at: Spot) -> Option<Picture> {
        (size.0.max(size.1) as u64 <= LARGEST_DRAWN_HEAP + 1).then(|| Picture::queen_on(size, at, None))
    }

    /// Every square up to the queen's row and column, whatever is previewed.
    fn values(&self, view: &PartView<'_>) -> Vec<(Spot, Mark)> {
        let Some((rows, columns)) = square(pair(view.part)) else { return Vec::new() };
        let values = tabulate(rows.max(columns) + 1);
        let squares = (0..=rows).cartesian_product(0..=columns);
        squares.map(|(row, column)| ((row, column), Mark::Value(values[row][column].into()))).collect()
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
        working.figures = board_figure((a, b), None);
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
                true => (format!("✓ {a},{b} → {pair}"), Tone::Good, msg!("wythoff-reachable", way, pair)),
                false => (format!("✗ {pair}"), Tone::Faint, msg!("wythoff-unreachable", way, pair)),
            };
            working.figures = board_figure((a, b), is_ahead((a, b), to).then_some(to));
            working.row(vec![Entry::of(line, tone)], caption);
        }
        Some(working.page(tables.name()))
    }
}
