//! The pictures of a board's pieces.

use std::mem::take;

use itertools::Itertools;

use super::{Room, align, flow, graph};
use crate::explain::{Cell, Picture, Piece, RowStyle, Run};
use crate::text::{Line, Tone, beside, widest, width_of};

/// A longer row would not fit on a line.
const LONGEST_ROW: u64 = 64;
const LONGEST_SPACED_ROW: u64 = 20;
const LARGEST_GRID_SIDE: u64 = 20;

/// One-line pictures are listed in blocks, and larger ones stand beside them, all in the order of their letters.
pub fn pieces(pieces: &[Piece], room: Room) -> Vec<Line> {
    let longest = pieces.iter().map(|piece| row_length(&piece.picture)).max().unwrap_or(0);
    let blocks = pieces.iter().map(|piece| block(piece, room)).collect_vec();
    let in_rows = pieces.iter().zip(&blocks).filter(|(_, block)| block.is_none());
    let caption_width = in_rows.map(|(piece, _)| width_of(&piece.caption)).max().unwrap_or(0).min(room.width / 2);
    let (mut rows, mut drawn) = (Vec::new(), Vec::new());
    for (piece, block) in pieces.iter().zip(blocks) {
        let (mark, tone) = if piece.selected { ("▸", Tone::Lit) } else { (" ", Tone::Accent) };
        let label = Line::of(format!("{mark}{}", piece.label), tone);
        let caption = Line::of(&piece.caption, Tone::Strong).clip(room.width.saturating_sub(label.width() + 2));
        let Some(block) = block else {
            // Every preview has the room of the widest, so nothing beside the board shifts while a move is typed.
            let reserved = if longest > LONGEST_ROW {
                0
            } else {
                (longest as usize + 1) * if longest <= LONGEST_SPACED_ROW { 2 } else { 1 }
            };
            let picture = in_line(&piece.picture, longest).pad_to(if longest == 0 { 0 } else { reserved });
            rows.push(vec![label, caption.right_aligned(caption_width), picture]);
            continue;
        };
        drawn.push(align(take(&mut rows), 2));
        drawn.push(match piece.picture {
            Picture::Queen { .. } => [vec![label.gap(2).join(caption)], block].concat(),
            Picture::Squares { .. } => beside(vec![Line::default(), label], 1, block),
            _ if piece.label.is_empty() || pieces.len() == 1 => block,
            _ => beside(vec![label], 1, block),
        });
    }
    flow(drawn.into_iter().chain([align(rows, 2)]), room.width)
}

/// A picture of several lines, if the piece has one that fits.
fn block(piece: &Piece, room: Room) -> Option<Vec<Line>> {
    let inside = Room {
        width: room.width.saturating_sub(if piece.label.is_empty() { 0 } else { (width_of(&piece.label) + 2).max(3) }),
        ..room
    };
    let fits = |lines: &Vec<Line>| widest(lines) <= inside.width && lines.len() <= room.height.max(2);
    match &piece.picture {
        Picture::Queen { at, to } => {
            (at.0.max(at.1) <= LARGEST_GRID_SIDE && at.0 as usize + 3 <= room.height).then(|| queen(*at, *to))
        }
        Picture::Graph(shown) => Some(graph::marked(shown, &piece.marks, inside)),
        Picture::Stairs(steps) if steps.len() > inside.width / 3 => None,
        Picture::Stairs(steps) => [stairs(steps), cells(std::slice::from_ref(steps), false)].into_iter().find(fits),
        Picture::Cells { rows, numbers_rows } => Some(cells(rows, *numbers_rows)).filter(fits),
        Picture::Squares { rows, numbers_rows, pointers } => Some(squares(rows, *numbers_rows, pointers)).filter(fits),
        Picture::Row(..) | Picture::Nothing => None,
    }
}

/// Each step's coins stand on its tread, above its number.
fn stairs(steps: &[Cell]) -> Vec<Line> {
    let digits = steps.iter().map(Cell::width).max().unwrap_or(0).max(3);
    let width = digits + 3;
    let tread = |(step, cell): (usize, &Cell)| {
        let riser = if step + 1 < steps.len() { "╯" } else { "" };
        let coins = cell.clone().draw(cell.width());
        let before = (digits + 2 - coins.width()) / 2;
        let tread = Line::of(format!("╭{}", "─".repeat(before)), Tone::Faint).join(coins);
        let rest = "─".repeat(width - tread.width());
        tread.with(rest + riser, Tone::Faint).indent(step * width)
    };
    let numbers = (1..=steps.len()).map(|step| format!(" {step:^0$}", width - 1)).join("");
    steps.iter().enumerate().rev().map(tread).chain([Line::of(numbers, Tone::Accent)]).collect()
}

fn cells(rows: &[Vec<Cell>], numbers_rows: bool) -> Vec<Line> {
    let digits = rows.iter().flatten().map(Cell::width).max().unwrap_or(1);
    let margin =
        |text: String| Line::of(if numbers_rows { format!("{text:>2} ") } else { String::new() }, Tone::Accent);
    let header = (1..=rows[0].len()).map(|column| format!("{column:>0$} ", digits + 1)).join("");
    let row = |(row, cells): (usize, &Vec<Cell>)| {
        cells.iter().fold(margin((row + 1).to_string()), |line, cell| line.join(cell.clone().draw(digits)))
    };
    [margin(String::new()).with(header, Tone::Accent)].into_iter().chain(rows.iter().enumerate().map(row)).collect()
}

fn squares(rows: &[Vec<Cell>], numbers_rows: bool, pointers: &[String]) -> Vec<Line> {
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let widths = rows.iter().flatten().map(Cell::width).chain(pointers.iter().map(|name| width_of(name)));
    let digits = widths.fold(columns.saturating_sub(1).to_string().len(), usize::max);
    let margin = |text: String| Line::of(if numbers_rows { format!("{text:>2}│") } else { String::new() }, Tone::Faint);
    let over_cells = |texts: &[String]| texts.iter().map(|text| format!("{text:>0$} ", digits + 1)).join("");

    let indexes = (0..columns).map(|column| column.to_string()).collect_vec();
    let mut lines = vec![margin(String::new()).with(over_cells(&indexes), Tone::Faint)];
    for (row, cells) in rows.iter().enumerate() {
        lines.push(cells.iter().fold(margin(row.to_string()), |line, cell| line.join(cell.clone().draw(digits))));
    }
    lines.extend((!pointers.is_empty()).then(|| Line::of(over_cells(pointers), Tone::Accent)));
    lines
}

pub(super) fn row_length(picture: &Picture) -> u64 {
    let Picture::Row(_, runs) = picture else { return 0 };
    let length = |run: &Run| match run {
        Run::Kept(count) | Run::Taken(count) => *count,
        Run::Cut => 0,
    };
    runs.iter().map(length).sum()
}

/// The picture, if it is a row. Rows are drawn only if all can be, up to `longest`, so that their lengths compare.
pub(super) fn in_line(picture: &Picture, longest: u64) -> Line {
    let (Picture::Row(style, runs), ..=LONGEST_ROW) = (picture, longest) else { return Line::default() };
    let gap = if longest <= LONGEST_SPACED_ROW { " " } else { "" };
    runs.iter().fold(Line::default(), |line, run| {
        let (glyph, count, tone) = match *run {
            Run::Kept(count) => (if *style == RowStyle::Pins { "●" } else { "■" }, count, Tone::Plain),
            Run::Taken(count) => ("·", count, Tone::Lit),
            Run::Cut => ("│", 1, Tone::Lit),
        };
        line.with(format!("{glyph}{gap}").repeat(count as usize), tone)
    })
}

fn queen(at: (u64, u64), to: Option<(u64, u64)>) -> Vec<Line> {
    let width = at.1.to_string().len() + 1;
    let header = (0..=at.1).map(|column| format!("{column:>width$}")).join("");
    let mut lines = vec![Line::of(format!("   {header}"), Tone::Faint)];
    for row in 0..=at.0 {
        let mut line = Line::of(format!("{row:>3}"), Tone::Faint);
        for column in 0..=at.1 {
            let (up, left) = (at.0 - row, at.1 - column);
            let (glyph, tone) = match (up, left) {
                _ if to == Some((row, column)) => ("♛", Tone::Cursor),
                (0, 0) if to.is_some() => ("○", Tone::Lit),
                (0, 0) => ("♛", Tone::Strong),
                (0, _) => ("←", Tone::Accent),
                (_, 0) => ("↑", Tone::Accent),
                _ if up == left => ("↖", Tone::Accent),
                _ => ("·", Tone::Faint),
            };
            line = line.gap(width - 1).with(glyph, tone);
        }
        lines.push(line);
    }
    lines
}
