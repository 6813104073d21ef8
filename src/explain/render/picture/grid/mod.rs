//! Strips, cards and boards: where their squares go, and the numbers, rules and pointers around them.

mod squares;

use std::ops::Range;

use itertools::Itertools;

use super::canvas::{Canvas, is_number, mark_at, mark_width};
use super::{Block, Scale, fits, lowered, sprite};
use crate::explain::render::{Room, window};
use crate::explain::{Face, Grid, GridKind, Marks, Spot, Square};
use crate::text::{Line, Tone, beside};

/// A window of fewer rows or columns says less than the caption does.
const LEAST_WINDOW: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Lines {
    None,
    /// Neighbours share a line.
    Ruled,
    Boxed,
}

/// Some rows and columns of a grid, at one scale.
struct Layout<'a> {
    grid: &'a Grid,
    marks: &'a Marks,
    lines: Lines,
    /// The inside of a square.
    square: Room,
    /// Columns that are kept for a mark after what stands in a square, so that it stays under its number.
    mark_room: usize,
    rows: Range<usize>,
    columns: Range<usize>,
}

pub fn draw(grid: &Grid, marks: &Marks, scale: Scale, room: Room) -> Option<Block> {
    let layout = Layout::new(grid, marks, scale);
    if layout.width() > room.width || layout.height() > room.height {
        return None;
    }
    let (lines, anchor) = (layout.draw(), layout.middle(0));
    let legend = lowered(anchor, grid.legend.clone());
    let with_legend = (!grid.legend.is_empty()).then(|| beside(lines.clone(), 2, legend));
    Some(Block { lines: with_legend.filter(|lines| fits(lines, room)).unwrap_or(lines), anchor })
}

/// As many squares as fit, around the cursor or else what is picked out.
pub fn draw_window(grid: &Grid, marks: &Marks, room: Room) -> Option<Vec<Line>> {
    let mut layout = Layout::new(grid, marks, Scale::Tight);
    let (all_rows, all_columns) = (layout.rows.len(), layout.columns.len());
    let rows = room.height.checked_sub(layout.height() - all_rows)?;
    let columns = room.width.checked_sub(layout.width() - all_columns * layout.pitch())? / layout.pitch();
    if rows < all_rows.min(LEAST_WINDOW) || columns < all_columns.min(LEAST_WINDOW) {
        return None;
    }

    let bracketed = || grid.squares().find(|(_, square)| square.cell.bracketed).map(|(spot, _)| spot);
    let pointed = || grid.pointers.iter().find_map(|(column, _)| Some((0, (*column)?)));
    let (row, column) = marks.cursor.or(grid.focus).or_else(bracketed).or_else(pointed).unwrap_or_default();
    layout.rows = window(all_rows, row, rows);
    layout.columns = window(all_columns, column, columns);
    Some(layout.draw())
}

impl<'a> Layout<'a> {
    fn new(grid: &'a Grid, marks: &'a Marks, scale: Scale) -> Self {
        let extent = grid.extent();
        let index = (extent.columns - 1 + grid.first_index).to_string().len();
        let signed_mark = usize::from(grid.holds_text) + mark_width(marks);
        // On a board that is mostly empty, a mark takes the place of a dot instead.
        let is_full = grid.focus.is_none() && grid.squares().all(|(_, square)| square.face != Face::Floor);
        let is_crowded = grid.kind == GridKind::Board && (grid.holds_text || is_full);
        let content = match grid.kind {
            GridKind::Board => extent.text + signed_mark,
            GridKind::Strip | GridKind::Cards => extent.text.max(mark_width(marks)),
        };
        let content = content.max(index);
        let bracketed = content.max(extent.text + 2);

        // An odd width has a middle column for a symbol, and an even one a middle for a sprite.
        let has_sprites = grid.squares().any(|(_, square)| sprite::of(&square.cell.text).is_some());
        let (lines, width, height) = match (grid.kind, scale) {
            (GridKind::Cards, Scale::Large) => (Lines::Boxed, bracketed + 2, sprite::HEIGHT),
            (GridKind::Cards, Scale::Medium | Scale::Small) => (Lines::Boxed, bracketed, 1),
            (GridKind::Strip, Scale::Large) if has_sprites => (Lines::Ruled, sprite::WIDTH + 2, sprite::HEIGHT),
            (GridKind::Strip, Scale::Large) => (Lines::Ruled, bracketed + 2, sprite::HEIGHT),
            (GridKind::Board, Scale::Large) if grid.holds_text => (Lines::Ruled, bracketed + 4, sprite::HEIGHT),
            (GridKind::Board, Scale::Large) => (Lines::Ruled, (content + 2).max(sprite::WIDTH + 4), sprite::HEIGHT),
            (_, Scale::Medium) => (Lines::Ruled, bracketed, 1),
            (_, Scale::Small) if grid.holds_text => (Lines::Ruled, bracketed, 1),
            (GridKind::Strip, Scale::Small) => (Lines::None, content.max(extent.text + 1), 1),
            (GridKind::Board, Scale::Small) if is_crowded => (Lines::None, content + 1, 1),
            _ => (Lines::None, content.max(2), 1),
        };
        let mark_room = if is_crowded && lines == Lines::None { signed_mark.min(width - index) } else { 0 };
        Self {
            grid,
            marks,
            lines,
            square: Room { width, height },
            mark_room,
            rows: 0..extent.rows,
            columns: 0..extent.columns,
        }
    }

    fn is_board(&self) -> bool {
        self.grid.kind == GridKind::Board
    }

    fn pitch(&self) -> usize {
        self.square.width + if self.lines == Lines::Boxed { 2 } else { 1 }
    }

    /// Holds a board's row numbers, or the name of a strip's row of marks.
    fn margin(&self) -> usize {
        if self.is_board() { (self.grid.rows.len().max(self.grid.reserved.rows) + 1).to_string().len() + 2 } else { 1 }
    }

    /// The column of the line or the gap before a square.
    fn left(&self, column: usize) -> usize {
        self.margin() + (column - self.columns.start) * self.pitch()
    }

    /// The first line inside a square.
    fn top(&self, row: usize) -> usize {
        let rule = usize::from(self.lines != Lines::None);
        1 + rule + (row - self.rows.start) * (self.square.height + rule)
    }

    fn middle(&self, row: usize) -> usize {
        self.top(row) + self.square.height / 2
    }

    /// Where a text of this width starts in a column of squares. With no lines to stand between, digits line up.
    fn start(&self, column: usize, width: usize) -> usize {
        let spare = self.square.width.saturating_sub(width + self.mark_room);
        self.left(column) + 1 + if self.lines == Lines::None { spare } else { spare.div_ceil(2) }
    }

    fn width(&self) -> usize {
        let names: usize = self.grid.pointers.iter().map(|(_, name)| name.width() + 1).sum();
        self.left(self.columns.end) + names.saturating_sub(1).max(1)
    }

    fn height(&self) -> usize {
        self.top(self.rows.end) + usize::from(!self.grid.pointers.is_empty()) + usize::from(!self.is_board())
    }

    fn square_at(&self, (row, column): Spot) -> Option<&Square> {
        self.grid.rows.get(row)?.get(column)
    }

    fn shown(&self) -> impl Iterator<Item = (Spot, &Square)> {
        self.grid.squares().filter(|((row, column), _)| self.rows.contains(row) && self.columns.contains(column))
    }

    fn draw(&self) -> Vec<Line> {
        let mut canvas = Canvas::new(self.width(), self.height());
        self.put_numbers(&mut canvas);
        match self.lines {
            Lines::None => {}
            Lines::Ruled => self.put_rules(&mut canvas),
            Lines::Boxed => self.shown().for_each(|(spot, square)| self.put_box(&mut canvas, spot, square)),
        }
        for (spot, square) in self.shown() {
            squares::put(self, &mut canvas, spot, square);
        }
        if self.grid.rows.iter().all(Vec::is_empty) {
            let nothing = if self.grid.kind == GridKind::Strip { "\"\"" } else { "[]" };
            canvas.put(self.middle(0), self.left(0), nothing, Tone::Strong);
        }
        if !self.is_board() {
            self.put_pointers(&mut canvas);
            self.put_marks_beneath(&mut canvas);
        }
        canvas.lines()
    }

    /// With an arrow on each side where a window hides more.
    fn put_numbers(&self, canvas: &mut Canvas) {
        let extent = self.grid.extent();
        let filled = self.grid.rows.iter().map(Vec::len).max().unwrap_or(0);
        // With no rules, the marks of the first row would pass for more numbers.
        let is_underlined = self.is_board() && self.lines == Lines::None;
        let tone = if is_underlined { Tone::Axis } else { Tone::Faint };
        for column in self.columns.start..self.columns.end.min(filled) {
            let number = (column + self.grid.first_index).to_string();
            canvas.put(0, self.left(column), &" ".repeat(self.pitch()), tone);
            canvas.put(0, self.start(column, number.len()), &number, tone);
        }
        if self.columns.start > 0 {
            canvas.put(0, self.margin() - 1, "‹", Tone::Accent);
        }
        if self.columns.end < extent.columns {
            canvas.put(0, self.left(self.columns.end), "›", Tone::Accent);
        }
        if !self.is_board() {
            return;
        }

        let edge = if is_underlined { "│" } else { " " };
        for row in self.rows.start..self.rows.end.min(self.grid.rows.len()) {
            let number = Line::of(format!("{}{edge}", row + self.grid.first_index), Tone::Faint);
            canvas.put_line(self.middle(row), 0, &number.right_aligned(self.margin()));
        }
        if self.rows.start > 0 {
            canvas.put(self.middle(self.rows.start), 0, "↑", Tone::Accent);
        }
        if self.rows.end < extent.rows {
            canvas.put(self.middle(self.rows.end - 1), 0, "↓", Tone::Accent);
        }
    }

    /// Goes by the corners of the squares, since the rows may be of any lengths.
    fn put_rules(&self, canvas: &mut Canvas) {
        let exists = |row: Option<usize>, column: Option<usize>| {
            row.zip(column).is_some_and(|spot| self.square_at(spot).is_some())
        };
        for (row, column) in (0..=self.rows.end).cartesian_product(0..=self.columns.end) {
            let (above, before) = (row.checked_sub(1), column.checked_sub(1));
            let [up_left, up_right] = [before, Some(column)].map(|column| exists(above, column));
            let [down_left, down_right] = [before, Some(column)].map(|column| exists(Some(row), column));
            let (down, right) = (down_left || down_right, up_right || down_right);

            let (line, left) = (self.top(row) - 1, self.left(column));
            canvas.put(line, left, corner(up_left || up_right, down, up_left || down_left, right), Tone::Faint);
            if right {
                canvas.put(line, left + 1, &"─".repeat(self.square.width), Tone::Faint);
            }
            if down {
                (1..=self.square.height).for_each(|inside| canvas.put(line + inside, left, "│", Tone::Faint));
            }
        }
    }

    fn put_box(&self, canvas: &mut Canvas, (row, column): Spot, square: &Square) {
        let (across, side) = if square.face == Face::Gone { ("╌", "╎") } else { ("─", "│") };
        let tone = match square.cell.tone {
            Tone::Cursor | Tone::Lit => Tone::Lit,
            _ if square.face == Face::Gone => Tone::Faint,
            _ => Tone::Accent,
        };
        let (top, left, Room { width, height }) = (self.top(row), self.left(column), self.square);
        canvas.put(top - 1, left, &format!("╭{}╮", across.repeat(width)), tone);
        (top..top + height).for_each(|line| canvas.put(line, left, &format!("{side}{:width$}{side}", ""), tone));
        canvas.put(top + height, left, &format!("╰{}╯", across.repeat(width)), tone);
    }

    /// From the left, so that a long name gives way to the next pointer.
    fn put_pointers(&self, canvas: &mut Canvas) {
        for column in self.columns.clone() {
            let mut names = Line::default();
            for (_, name) in self.grid.pointers.iter().filter(|(at, _)| *at == Some(column)) {
                names.push(format!("{}{}", if names.is_blank() { "▲" } else { "," }, name.text), name.tone);
            }
            canvas.put_line(self.top(self.rows.end), self.start(column, 1), &names);
        }
    }

    fn put_marks_beneath(&self, canvas: &mut Canvas) {
        let line = self.height() - 1;
        if self.marks.at.values().any(is_number) {
            canvas.put(line, 0, "g", Tone::Faint);
        }
        for (spot, _) in self.shown() {
            if let Some(mark) = mark_at(self.marks, spot) {
                canvas.put_cell(line, self.start(spot.1, mark.width()), &mark);
            }
        }
    }
}

fn corner(up: bool, down: bool, left: bool, right: bool) -> &'static str {
    match (up, down, left, right) {
        (true, true, true, true) => "┼",
        (true, true, true, false) => "┤",
        (true, true, false, _) => "├",
        (true, false, true, true) => "┴",
        (true, false, true, false) => "┘",
        (true, false, false, _) => "└",
        (false, true, true, true) => "┬",
        (false, true, true, false) => "┐",
        (false, true, false, _) => "┌",
        (false, false, ..) => "",
    }
}
