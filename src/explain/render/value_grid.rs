//! Draws a long table in ways that make its pattern show.

use super::{Room, window};
use crate::text::{Line, Text, Tone};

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

/// Cells run along rows of `columns`.
pub struct ValueGrid<'a> {
    pub values: &'a [u64],
    pub columns: usize,
    /// In a grid, a row is numbered by its place; otherwise by its first cell.
    pub is_grid: bool,
    pub lens: Lens,
    /// The cell to keep in view, and whether it is marked.
    pub cursor: (usize, bool),
}

fn value_tone(value: u64) -> Tone {
    Tone::Value(if value == 0 { 0 } else { ((value - 1) % 12) as u8 + 1 })
}

impl ValueGrid<'_> {
    pub fn draw(&self, room: Room) -> Vec<Line> {
        if self.lens == Lens::Plot { self.plot(room) } else { self.table(room) }
    }

    fn table(&self, room: Room) -> Vec<Line> {
        let (cursor, is_marked) = self.cursor;
        let rows = window(
            self.values.len().div_ceil(self.columns),
            cursor / self.columns,
            room.height.saturating_sub(1).max(1),
        );
        let label = |row: usize| if self.is_grid { row } else { row * self.columns };
        let margin = label(rows.end).to_string().len().max(2);
        // Cells that are scrolled out to the side count too, so that the columns keep their width.
        let largest = (rows.start * self.columns..(rows.end * self.columns).min(self.values.len()))
            .map(|cell| self.values[cell])
            .max()
            .unwrap_or(0);
        let digits = match self.lens {
            Lens::Binary => largest.checked_ilog2().unwrap_or(0) as usize + 1,
            Lens::Losing => 1,
            _ => largest.to_string().len(),
        };
        let room_across = room.width.saturating_sub(margin + 3);
        let width = digits + if self.columns * (digits + 2) <= room_across { 2 } else { 1 };
        let across = window(self.columns, cursor % self.columns, (room_across / width).max(1));
        let every = if (across.end - 1).to_string().len() < width { 1 } else { 5 };
        let mut header = Line::of(format!("{:>margin$}│", if self.is_grid { "g" } else { "n+" }), Tone::Axis);
        for (place, column) in across.clone().enumerate().filter(|(_, column)| column % every == 0) {
            let room = (margin + 1 + (place + 1) * width).saturating_sub(header.width());
            header.push(format!("{column:>room$}"), Tone::Axis);
        }
        let line = |row: usize| {
            let cells = (row * self.columns + across.start..(row * self.columns + across.end).min(self.values.len()))
                .map(|cell| (cell, self.values[cell]));
            cells.fold(Line::of(format!("{:>margin$}│", label(row)), Tone::Faint), |line, (cell, value)| {
                let (text, tone) = match self.lens {
                    Lens::Binary => (format!("{value:0digits$b}"), value_tone(value)),
                    Lens::Losing if value == 0 => ("●".to_owned(), Tone::Strong),
                    Lens::Losing => ("·".to_owned(), Tone::Faint),
                    _ => (value.to_string(), value_tone(value)),
                };
                let mark = if is_marked && cell == cursor { "▸" } else { " " };
                line.join(Line::of(mark, Tone::Lit).with(text, tone).right_aligned(width))
            })
        };
        let header = if across.len() < self.columns { header.with(" ›", Tone::Accent) } else { header };
        [header].into_iter().chain(rows.map(line)).collect()
    }

    /// One column for each cell around the cursor; in a grid, along its row.
    fn plot(&self, room: Room) -> Vec<Line> {
        const MARGIN: usize = 6;
        let (cursor, is_marked) = self.cursor;
        let (start, count) =
            if self.is_grid { (cursor - cursor % self.columns, self.columns) } else { (0, self.values.len()) };
        let shown = window(count, cursor - start, room.width.saturating_sub(MARGIN + 1).max(1));
        let values: Vec<u64> = shown.clone().map(|place| self.values[start + place]).collect();
        let largest = values.iter().copied().max().unwrap_or(0);
        let height = room.height.saturating_sub(2).max(1) as u64;
        let step = (largest + 1).div_ceil(height);
        let level = |level: u64| {
            let dot = |line: Line, (place, &value): (usize, &u64)| match is_marked && start + place == cursor {
                _ if value / step == level => line.with("●", if value == 0 { Tone::Strong } else { value_tone(value) }),
                true => line.with("│", Tone::Faint),
                false => line.gap(1),
            };
            shown.clone().zip(&values).fold(Line::of(format!("{:>1$}│", level * step, MARGIN - 1), Tone::Faint), dot)
        };
        let mut ticks = Line::default();
        for place in shown.clone().filter(|place| place % 10 == 0 && place + 6 < shown.end) {
            ticks = ticks.pad_to(MARGIN + place - shown.start).with(place.to_string(), Tone::Faint);
        }
        let axis = Line::of(format!("╰{}", "─".repeat(shown.len())), Tone::Faint).indent(MARGIN - 1);
        (0..=largest / step).rev().map(level).chain([axis, ticks]).collect()
    }
}
