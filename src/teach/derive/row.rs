//! The table of a one-heap game without Grundy values, which is filled in from left to right.

use crate::explain::{Clues, Entry, Figure, Page, Slide};
use crate::text::{Text, Tone};
use crate::theory::Known;

/// A longer table is worked out only in its last cells.
const MOST_WORKED_CELLS: u64 = 30;
const TABLE_WIDTH: u64 = 55;

/// One slide in the working of a cell.
pub struct CellSlide {
    /// The row that is read, and the cells in it.
    pub read: (usize, Vec<u64>),
    /// How many rows of the cell's own column are known by now.
    pub filled: usize,
    pub lines: Vec<Text>,
    pub caption: Text,
}

pub struct Row<'a> {
    pub name: Text,
    pub method: Text,
    pub labels: Vec<Text>,
    pub values: &'a Known<'a>,
    /// A row's entry, from the table's value.
    pub entry: &'a dyn Fn(usize, u64) -> String,
    /// The slides of a cell, which are more for the last.
    pub steps: &'a dyn Fn(u64, bool) -> Vec<CellSlide>,
}

impl Row<'_> {
    fn figure(&self, cell: u64, last: u64, step: &CellSlide) -> Figure {
        let width = last.to_string().len().max(3);
        let columns = (TABLE_WIDTH / (width as u64 + 2)).max(2);
        let first = (cell + 1).saturating_sub(columns);
        let cells = first..=last.min(first + columns - 1);
        let entry = |row: usize, size: u64| {
            let value = || (self.entry)(row, self.values.value(size));
            let (text, tone) = match size {
                _ if size > cell => ("·".to_owned(), Tone::Faint),
                _ if size == cell && row >= step.filled => ("?".to_owned(), Tone::Cursor),
                _ if size == cell => (value(), Tone::Cursor),
                _ if row == step.read.0 && step.read.1.contains(&size) => (format!("[{}]", value()), Tone::Lit),
                _ => (value(), Tone::Plain),
            };
            Entry::of(format!("{text:^width$}"), tone)
        };
        let header = [Entry::of("n", Tone::Faint)]
            .into_iter()
            .chain(cells.clone().map(|size| Entry::of(format!("{size:^width$}"), Tone::Faint)));
        let rows = self.labels.iter().enumerate().map(|(row, label)| {
            [Entry::of(label, Tone::Accent)].into_iter().chain(cells.clone().map(|size| entry(row, size))).collect()
        });
        Figure::Rows { rows: [header.collect()].into_iter().chain(rows).collect(), current: None }
    }

    /// `clue` gives the last two hints, for the cell that stands for the heap.
    pub fn page(&self, size: u64, clue: impl Fn(u64) -> (Text, Text)) -> Page {
        // A large heap is worked one period further on than the least cell like it, so that its working is typical.
        let mut last = size;
        let mut reduced = None;
        if size > MOST_WORKED_CELLS
            && let Some(period) = self.values.period_below(size)
            && period.reduce(size) + period.length < size
        {
            last = period.reduce(size) + period.length;
            reduced = Some(msg!("row-period", length = period.length, start = period.start, size, equal = last));
        }
        let first = if last > MOST_WORKED_CELLS { last - 2 } else { 0 };

        let remark = |filled, caption| CellSlide { read: (0, Vec::new()), filled, lines: Vec::new(), caption };
        let opening =
            self.method.clone().then_maybe(reduced.clone()).then_maybe((first > 0).then(|| msg!("row-earlier-known")));
        let mut slides = vec![self.slide(first, last, remark(0, opening))];
        for cell in first..=last {
            slides.extend((self.steps)(cell, cell == last).into_iter().map(|step| self.slide(cell, last, step)));
        }
        if let Some(reduced) = &reduced {
            slides.push(self.slide(last, last, remark(self.labels.len(), reduced.clone())));
        }

        let (values, almost) = clue(last);
        let [values, almost] =
            [values, almost].map(|clue| Text::Sentences(reduced.iter().cloned().chain([clue]).collect()));
        let clues = Clues { idea: Some(self.method.clone()), values, almost, almost_move: None };
        Page { name: self.name.clone(), slides, cover: None, clues: Some(clues) }
    }

    fn slide(&self, cell: u64, last: u64, step: CellSlide) -> Slide {
        let mut figures = vec![self.figure(cell, last, &step)];
        if !step.lines.is_empty() {
            let rows = step.lines.into_iter().map(|line| vec![Entry::of(line, Tone::Plain)]).collect();
            figures.push(Figure::Rows { rows, current: None });
        }
        Slide::new(figures, step.caption)
    }
}
