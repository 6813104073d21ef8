//! Draws a long table in ways that make its pattern show.

use std::ops::Range;

use super::{Room, window};
use crate::text::{Line, Text, Tone, width_of};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lens {
    Values,
    Losing,
    Binary,
    Plot,
}

impl Lens {
    pub const ALL: [Self; 4] = [Self::Values, Self::Losing, Self::Binary, Self::Plot];

    pub fn name(self) -> Text {
        match self {
            Self::Values => msg!("lens-values"),
            Self::Losing => msg!("lens-losing"),
            Self::Binary => msg!("lens-binary"),
            Self::Plot => msg!("lens-plot"),
        }
    }
}

#[derive(Clone, Copy)]
pub struct GridCell {
    /// A value or a score. For an outcome, 1 is a win, 0 a loss and 2 a draw.
    pub number: i128,
    /// What is shown in place of the number.
    pub letter: Option<&'static str>,
    pub loses: bool,
    /// Whether the user's guess fails on it.
    pub is_missed: bool,
}

/// Cells run along rows of `columns`. One that is `None` is no position.
pub struct ValueGrid<'a> {
    pub cells: &'a [Option<GridCell>],
    pub columns: usize,
    /// In a grid, a row is numbered by its place; otherwise by its first cell.
    pub is_grid: bool,
    /// The numbers of the first row and of the first column.
    pub origin: (i64, i64),
    pub corner: &'a str,
    pub lens: Lens,
    /// The cell to keep in view, and whether it is marked.
    pub cursor: (usize, bool),
}

/// Grundy values from 0, with no cursor.
pub fn value_table(values: &[u64], columns: usize, is_grid: bool, room: Room) -> Vec<Line> {
    let cell =
        |&value: &u64| Some(GridCell { number: value.into(), letter: None, loses: value == 0, is_missed: false });
    let cells: Vec<_> = values.iter().map(cell).collect();
    let corner = if is_grid { "g" } else { "n+" };
    ValueGrid { cells: &cells, columns, is_grid, origin: (0, 0), corner, lens: Lens::Values, cursor: (0, false) }
        .draw(room)
}

impl GridCell {
    pub fn tone(self) -> Tone {
        match self.number {
            _ if self.is_missed => Tone::Bad,
            0 => Tone::Value(0),
            number => Tone::Value((number - 1).rem_euclid(12) as u8 + 1),
        }
    }

    /// `digits` is the width that binary is filled to.
    pub fn text(self, lens: Lens, digits: usize) -> String {
        match (lens, self.letter) {
            (Lens::Losing, _) => if self.loses { "●" } else { "·" }.to_owned(),
            (_, Some(letter)) => letter.to_owned(),
            (Lens::Binary, _) if self.number < 0 => format!("-{:01$b}", -self.number, digits.saturating_sub(1)),
            (Lens::Binary, _) => format!("{:0digits$b}", self.number),
            _ => self.number.to_string(),
        }
    }

    fn draw(self, lens: Lens, digits: usize, has_cursor: bool) -> Line {
        let tone = match lens {
            Lens::Losing if !self.is_missed => {
                if self.loses {
                    Tone::Strong
                } else {
                    Tone::Faint
                }
            }
            _ => self.tone(),
        };
        let mark = match (has_cursor, self.is_missed) {
            (true, _) => Line::of("▸", Tone::Lit),
            (false, true) => Line::of("✗", Tone::Bad),
            (false, false) => Line::of(" ", Tone::Lit),
        };
        mark.with(self.text(lens, digits), tone)
    }
}

impl ValueGrid<'_> {
    pub fn draw(&self, room: Room) -> Vec<Line> {
        if self.lens == Lens::Plot { self.plot(room) } else { self.table(room) }
    }

    fn row_label(&self, row: usize) -> String {
        (i128::from(self.origin.0) + (if self.is_grid { row } else { row * self.columns }) as i128).to_string()
    }

    fn column_label(&self, column: usize) -> String {
        (i128::from(self.origin.1) + column as i128).to_string()
    }

    fn table(&self, room: Room) -> Vec<Line> {
        let (cursor, is_marked) = self.cursor;
        let row_count = self.cells.len().div_ceil(self.columns);
        let rows = window(row_count, cursor / self.columns, room.height.saturating_sub(1).max(1));
        let labels = [self.row_label(rows.start), self.row_label(rows.end), self.corner.to_owned()];
        let margin = labels.iter().map(|label| width_of(label)).fold(2, usize::max);

        // Cells that are scrolled out to the side count too, so that the columns keep their width.
        let in_rows = &self.cells[rows.start * self.columns..(rows.end * self.columns).min(self.cells.len())];
        let digits = in_rows.iter().flatten().map(|cell| width_of(&cell.text(self.lens, 0))).fold(1, usize::max);
        let room_across = room.width.saturating_sub(margin + 3);
        let width = digits + if self.columns * (digits + 2) <= room_across { 2 } else { 1 };
        let across = window(self.columns, cursor % self.columns, (room_across / width).max(1));

        let line = |row: usize| {
            let mut line = Line::of(format!("{:>margin$}│", self.row_label(row)), Tone::Faint);
            let first = row * self.columns;
            for place in first + across.start..(first + across.end).min(self.cells.len()) {
                let cell = self.cells[place].map(|cell| cell.draw(self.lens, digits, is_marked && place == cursor));
                line = line.join(cell.unwrap_or_default().right_aligned(width));
            }
            line
        };
        [self.header(margin, width, across.clone())].into_iter().chain(rows.map(line)).collect()
    }

    fn header(&self, margin: usize, width: usize, across: Range<usize>) -> Line {
        let longest = self.column_label(across.start).len().max(self.column_label(across.end - 1).len());
        let every = if longest < width { 1 } else { 5 };

        let mut header = Line::of(format!("{:>margin$}│", self.corner), Tone::Axis);
        for (place, column) in across.clone().enumerate().filter(|(_, column)| column % every == 0) {
            let room = (margin + 1 + (place + 1) * width).saturating_sub(header.width());
            header.push(format!("{:>room$}", self.column_label(column)), Tone::Axis);
        }
        if across.len() < self.columns { header.with(" ›", Tone::Accent) } else { header }
    }

    /// One column for each cell around the cursor; in a grid, along its row.
    fn plot(&self, room: Room) -> Vec<Line> {
        const MARGIN: usize = 6;
        let (cursor, is_marked) = self.cursor;
        let (start, count) =
            if self.is_grid { (cursor - cursor % self.columns, self.columns) } else { (0, self.cells.len()) };
        let shown = window(count, cursor - start, room.width.saturating_sub(MARGIN + 1).max(1));
        let cells = &self.cells[start + shown.start..start + shown.end];

        let numbers = cells.iter().flatten().map(|cell| cell.number);
        let (least, largest) = (numbers.clone().fold(0, i128::min), numbers.fold(0, i128::max));
        let height = room.height.saturating_sub(2).max(1) as i128;
        let step = (largest - least + height) / height;

        let level = |level: i128| {
            let mut line = Line::of(format!("{:>1$}│", least + level * step, MARGIN - 1), Tone::Faint);
            for (place, cell) in shown.clone().zip(cells) {
                match cell.filter(|cell| (cell.number - least) / step == level) {
                    Some(cell) if cell.is_missed => line.push("✗", Tone::Bad),
                    Some(cell) => line.push("●", if cell.loses { Tone::Strong } else { cell.tone() }),
                    None if is_marked && start + place == cursor => line.push("│", Tone::Faint),
                    None => line.push(" ", Tone::Plain),
                }
            }
            line
        };

        let first = i128::from(if self.is_grid { self.origin.1 } else { self.origin.0 });
        let mut ticks = Line::default();
        for place in shown.clone().filter(|place| place % 10 == 0 && place + 6 < shown.end) {
            ticks = ticks.pad_to(MARGIN + place - shown.start).with((first + place as i128).to_string(), Tone::Faint);
        }
        let axis = Line::of(format!("╰{}", "─".repeat(shown.len())), Tone::Faint).indent(MARGIN - 1);
        (0..=(largest - least) / step).rev().map(level).chain([axis, ticks]).collect()
    }
}
