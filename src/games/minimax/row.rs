//! What the games of one heap share: their boards, and a table that is filled in from left to right.

use itertools::Itertools;

use super::{State, Turn};
use crate::explain::{Clues, Entry, Figure, Page, Picture, Piece, RowStyle, Slide};
use crate::games::impartial::LARGEST_NUMBER;
use crate::games::plain_parts::read_numbers;
use crate::games::{Part, notation};
use crate::text::{Fallible, Text, Tone};
use crate::theory::Known;

/// A longer table is worked out only in its last cells.
const MOST_WORKED_CELLS: u64 = 30;
const TABLE_WIDTH: u64 = 62;

pub fn read_heaps(text: &str, only_one: bool) -> Fallible<Vec<Part>> {
    match read_numbers(text, LARGEST_NUMBER)? {
        sizes if only_one && sizes.len() > 1 => Err(msg!("minimax-one-heap")),
        sizes => Ok(sizes.into_iter().map(|size| Part::from_slice(&[size])).collect()),
    }
}

pub fn pieces(state: &State, preview: Option<&Turn>) -> Vec<Piece> {
    let piece = |(index, part): (usize, &Part)| {
        let left = preview.filter(|turn| turn.part == index).map(|turn| &turn.left[..]);
        let picture = Picture::row(RowStyle::Heap, part[0], left);
        Piece { label: notation::label(index), caption: part[0].to_string(), picture, selected: left.is_some() }
    };
    state.parts.iter().enumerate().map(piece).collect()
}

/// One slide in the working of a cell.
pub struct Step {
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
    pub steps: &'a dyn Fn(u64, bool) -> Vec<Step>,
}

impl Row<'_> {
    fn figure(&self, cell: u64, last: u64, step: &Step) -> Figure {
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
        let period = self.values.period_below(size).filter(|_| size > MOST_WORKED_CELLS);
        // One period further on than the least such cell, so that its own working is that of a large heap.
        let last = period.map_or(size, |period| (period.reduce(size) + period.length).min(size));
        let first = if last > MOST_WORKED_CELLS { last - 2 } else { 0 };
        let reduced = period
            .filter(|_| last < size)
            .map(|period| msg!("row-period", length = period.length, start = period.start, size, equal = last));
        let opening =
            self.method.clone().then_maybe(reduced.clone()).then_maybe((first > 0).then(|| msg!("row-earlier-known")));
        let blank = Step { read: (0, Vec::new()), filled: 0, lines: Vec::new(), caption: opening };
        let worked =
            (first..=last).flat_map(|cell| (self.steps)(cell, cell == last).into_iter().map(move |step| (cell, step)));
        let slide = |(cell, step): (u64, Step)| {
            let lines = step.lines.iter().map(|line| vec![Entry::of(line, Tone::Plain)]).collect_vec();
            let working = (!lines.is_empty()).then_some(Figure::Rows { rows: lines, current: None });
            Slide::new([self.figure(cell, last, &step)].into_iter().chain(working).collect(), step.caption)
        };
        let closing = reduced.clone().map(|caption| {
            (last, Step { read: (0, Vec::new()), filled: self.labels.len(), lines: Vec::new(), caption })
        });
        let worked = worked.chain(closing);
        let (values, almost) = clue(last);
        let [values, almost] =
            [values, almost].map(|clue| Text::Sentences(reduced.iter().cloned().chain([clue]).collect()));
        let clues = Clues { idea: Some(self.method.clone()), values, almost, almost_move: None };
        Page {
            name: self.name.clone(),
            slides: [(first, blank)].into_iter().chain(worked).map(slide).collect(),
            cover: None,
            clues: Some(clues),
        }
    }
}
