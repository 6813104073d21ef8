//! Draws the cells of a mex table, keeping the ones that matter in view however long it is.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::{Room, window};
use crate::explain::{Cell, Layout, MexTable};
use crate::text::{Line, Tone};

pub struct TableView<'a> {
    pub table: &'a dyn MexTable,
    /// How many cells are shown, from the first.
    pub size: usize,
    pub digits: usize,
    pub cell: &'a dyn Fn(usize) -> Cell,
    /// The cells to keep in view, the most important first.
    pub focus: &'a [usize],
    /// The preferred length of a row, such as a period.
    pub columns: Option<usize>,
}

impl TableView<'_> {
    pub fn draw(&self, room: Room) -> Vec<Line> {
        match self.table.layout() {
            Layout::Grid { columns } => self.grid(columns, room),
            Layout::Graph(_) => self.strip("v", room.width),
            Layout::List => self.entries(room),
            Layout::Row => match self.row_length(room.width) {
                columns if columns >= self.size || room.height < 3 => self.strip("n", room.width),
                columns => self.folded(columns, room.height),
            },
        }
    }

    /// How many cells of a row table share a line.
    pub fn row_length(&self, width: usize) -> usize {
        let fits = |columns: usize| self.margin() + columns * (self.digits + 2) <= width;
        match self.columns {
            Some(columns) if columns > 1 && fits(columns) => columns,
            _ if self.strip_length(width) >= self.size => self.size,
            _ => [50, 40, 30, 20, 10, 5].into_iter().find(|&columns| fits(columns)).unwrap_or(2),
        }
    }

    fn symbol(&self) -> &'static str {
        if self.table.hides_values() { " " } else { "g" }
    }

    fn margin(&self) -> usize {
        self.size.to_string().len() + 2
    }

    fn first_focus(&self) -> usize {
        self.focus.first().map_or(0, |&cell| cell.min(self.size.saturating_sub(1)))
    }

    fn strip_digits(&self) -> usize {
        let labels = window(self.size, self.first_focus(), 100).map(|cell| self.table.label(cell).len());
        (labels.max().unwrap_or(1).saturating_sub(1)).max(self.digits)
    }

    fn strip_length(&self, width: usize) -> usize {
        (width.saturating_sub(3) / (self.strip_digits() + 2)).max(1)
    }

    /// Labels above values, scrolled sideways.
    fn strip(&self, heading: &str, width: usize) -> Vec<Line> {
        let digits = self.strip_digits();
        let shown = window(self.size, self.first_focus(), self.strip_length(width));
        let before = if shown.start > 0 { "‹" } else { " " };
        let mut labels = Line::of(format!("{heading}{before}"), Tone::Faint);
        let mut values = Line::of(format!("{} ", self.symbol()), Tone::Faint);
        for cell in shown.clone() {
            labels.push(format!("{:>1$} ", self.table.label(cell), digits + 1), Tone::Faint);
            values = values.join((self.cell)(cell).draw(digits));
        }
        vec![if shown.end < self.size { labels.with("›", Tone::Faint) } else { labels }, values]
    }

    /// If the rows do not all fit, those that hold a focus come first, then their neighbours.
    fn rows_in_view(&self, columns: usize, room: usize) -> BTreeSet<usize> {
        let rows = self.size.div_ceil(columns);
        let focused = self.focus.iter().map(|cell| cell / columns).filter(|&row| row < rows);
        let middle = self.first_focus() / columns;
        focused
            .chain(window(rows, middle, room).sorted_by_key(|row| row.abs_diff(middle)))
            .unique()
            .take(room)
            .collect()
    }

    fn label_width(&self) -> usize {
        (0..self.size).map(|cell| self.table.label(cell).len()).max().unwrap_or(0) + "g()".len()
    }

    /// How many cells of a list share a line.
    pub fn entries_per_line(&self, width: usize) -> usize {
        (width / (self.label_width() + self.digits + 4)).max(1)
    }

    /// Each position by name, beside its value.
    fn entries(&self, room: Room) -> Vec<Line> {
        let (columns, width) = (self.entries_per_line(room.width), self.label_width());
        let entry = |line: Line, cell: usize| {
            line.with(format!("{:>width$}", self.table.formula(&[cell])), Tone::Faint)
                .join((self.cell)(cell).draw(self.digits))
                .gap(2)
        };
        let line = |row: usize| (row * columns..((row + 1) * columns).min(self.size)).fold(Line::default(), entry);
        self.rows_in_view(columns, room.height).into_iter().map(line).collect()
    }

    fn folded(&self, columns: usize, height: usize) -> Vec<Line> {
        let shown = self.rows_in_view(columns, height - 1);
        let (margin, width) = (self.margin() - 1, self.digits + 1);
        let header = (0..columns).map(|column| format!("{column:>width$} ")).join("");
        let mut lines = vec![Line::of(format!("{:>margin$}│{header}", "n+"), Tone::Axis)];
        for &row in &shown {
            let skips = row > 0 && !shown.contains(&(row - 1));
            let label = format!("{}{:>2$}│", if skips { "…" } else { " " }, row * columns, margin - 1);
            lines.push(self.cells(label, row * columns..((row + 1) * columns).min(self.size), self.digits));
        }
        lines
    }

    fn grid(&self, columns: usize, room: Room) -> Vec<Line> {
        let rows = self.size.div_ceil(columns);
        let digits = self.digits.max((columns - 1).to_string().len() - 1);
        let margin = (rows - 1).to_string().len().max(2);
        // The focus that comes last is the one being read, so it wins when they cannot all be seen.
        let span = |count: usize, room: usize, place: &dyn Fn(usize) -> usize| {
            let places = self.focus.iter().map(|&cell| place(cell).min(count - 1));
            let (low, high) = places.clone().minmax().into_option().unwrap_or((0, 0));
            let centre =
                if high - low < room { (low + high).div_ceil(2) } else { places.clone().next_back().unwrap_or(0) };
            window(count, centre, room.max(1))
        };
        let across = span(columns, room.width.saturating_sub(margin + 1) / (digits + 2), &|cell| cell % columns);
        let down = span(rows, room.height.saturating_sub(1), &|cell| cell / columns);
        let header = across.clone().map(|column| format!("{column:>0$} ", digits + 1)).join("");
        let mut lines = vec![Line::of(format!("{:>margin$}│{header}", self.symbol()), Tone::Axis)];
        for row in down {
            let cells = row * columns + across.start..(row * columns + across.end).min(self.size);
            lines.push(self.cells(format!("{row:>margin$}│"), cells, digits));
        }
        lines
    }

    fn cells(&self, label: String, cells: std::ops::Range<usize>, digits: usize) -> Line {
        cells.fold(Line::of(label, Tone::Faint), |line, cell| line.join((self.cell)(cell).draw(digits)))
    }
}
