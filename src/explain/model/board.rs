//! What a position looks like. Games describe it; `render` turns it into lines.

use crate::explain::{GraphPicture, Marks, Place, Spot};
use crate::text::{Line, Text, Tone, width_of};

/// A strip or a grid of cells is drawn only up to this size.
const MOST_COLUMNS: u64 = 24;
const MOST_ROWS: u64 = 9;

#[derive(Clone, Default)]
pub struct Board {
    pub groups: Vec<Group>,
    /// What a turn is, and who wins.
    pub ending: Text,
}

/// The parts that follow one rule.
#[derive(Clone)]
pub struct Group {
    pub name: Text,
    pub rule: Text,
    /// The parts' letters, as in "A B".
    pub labels: String,
    pub pieces: Vec<Piece>,
}

#[derive(Clone)]
pub struct Piece {
    pub label: String,
    /// The part in the notation.
    pub caption: String,
    pub picture: Picture,
    pub selected: bool,
    pub marks: Marks,
}

#[derive(Clone)]
pub enum Picture {
    Row(RowStyle, Vec<Run>),
    /// Squares are (row, column), and the queen heads for (0, 0).
    Queen {
        at: (u64, u64),
        to: Option<(u64, u64)>,
    },
    Graph(GraphPicture),
    /// From step 1 upwards.
    Stairs(Vec<Cell>),
    /// Rows of cells under column numbers from 1. Rows are numbered if there is a choice of row.
    Cells {
        rows: Vec<Vec<Cell>>,
        numbers_rows: bool,
    },
    /// Rows of any lengths under indexes from 0, as a script counts. A strip may have a name beneath each cell.
    Squares {
        rows: Vec<Vec<Cell>>,
        numbers_rows: bool,
        pointers: Vec<String>,
    },
    /// The caption says it all.
    Nothing,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RowStyle {
    Heap,
    Pins,
}

/// A stretch of a row, as a move leaves it.
#[derive(Clone, Copy)]
pub enum Run {
    Kept(u64),
    Taken(u64),
    /// A split where nothing is taken.
    Cut,
}

#[derive(Clone)]
pub struct Cell {
    pub(in crate::explain) text: String,
    pub(in crate::explain) tone: Tone,
    pub(in crate::explain) bracketed: bool,
}

impl Cell {
    pub fn new(text: impl ToString, tone: Tone) -> Self {
        Self { text: text.to_string(), tone, bracketed: false }
    }

    /// Brackets mark a cell where there is no colour.
    pub fn bracketed(self, bracketed: bool) -> Self {
        Self { bracketed, ..self }
    }

    pub(in crate::explain) fn width(&self) -> usize {
        width_of(&self.text)
    }

    pub(in crate::explain) fn draw(self, digits: usize) -> Line {
        let Self { text, tone, bracketed } = self;
        let drawn = if bracketed { Line::of(format!("[{text}]"), tone) } else { Line::of(text, tone).gap(1) };
        drawn.right_aligned(digits + 2)
    }
}

impl Board {
    /// For where either player may start, so that the ending's word on whose turn it is would be false.
    pub fn without_ending(self) -> Self {
        Self { ending: Text::default(), ..self }
    }

    /// The rules in paragraphs, each with the letters of the parts that follow it if there are several games.
    pub fn rules(&self, names_games: bool) -> Vec<(String, Text)> {
        let rule = |group: &Group| {
            if names_games { msg!("named-rule", name = &group.name, rule = &group.rule) } else { group.rule.clone() }
        };
        match &self.groups[..] {
            [only] => vec![(String::new(), rule(only).then(self.ending.clone()))],
            groups => {
                let each = groups.iter().map(|group| (group.labels.clone(), rule(group)));
                each.chain([(String::new(), self.ending.clone())]).collect()
            }
        }
    }

    pub fn pieces(self) -> Vec<Piece> {
        self.groups.into_iter().flat_map(|group| group.pieces).collect()
    }
}

impl Piece {
    pub fn unlabelled(picture: Picture) -> Self {
        Self { label: String::new(), caption: String::new(), picture, selected: false, marks: Marks::default() }
    }
}

impl Picture {
    /// The spots that can be marked, in the order in which a person would work through them.
    pub fn spots(&self) -> Vec<(Spot, Place)> {
        let of_rows = |lengths: Vec<usize>| {
            let row = |(row, length)| (0..length).map(move |column| ((row, column), (row, column)));
            lengths.into_iter().enumerate().flat_map(row).collect()
        };
        match self {
            Self::Graph(graph) => graph.diagram.places().into_iter().enumerate().map(|(v, at)| ((0, v), at)).collect(),
            Self::Stairs(steps) => of_rows(vec![steps.len()]),
            Self::Cells { rows, .. } | Self::Squares { rows, .. } => of_rows(rows.iter().map(Vec::len).collect()),
            Self::Queen { .. } | Self::Row(..) | Self::Nothing => Vec::new(),
        }
    }

    /// A strip, or a grid if `rows` is given, whose cells come from their column and row. Nothing, if it is too large.
    pub fn cells((columns, rows): (u64, Option<u64>), cell: impl Fn(u64, u64) -> Cell) -> Self {
        if !(1..=MOST_COLUMNS).contains(&columns) || rows.is_some_and(|rows| rows > MOST_ROWS) {
            return Self::Nothing;
        }
        let drawn = (1..=rows.unwrap_or(1)).map(|row| (1..=columns).map(|column| cell(column, row)).collect());
        Self::Cells { rows: drawn.collect(), numbers_rows: rows.is_some() }
    }

    /// A row of `size`, or that row as it is left in the heaps `after`.
    pub fn row(style: RowStyle, size: u64, after: Option<&[u64]>) -> Self {
        let taken = |kept: u64| if size > kept { Run::Taken(size - kept) } else { Run::Cut };
        let runs = match after {
            None => vec![Run::Kept(size)],
            Some([]) => vec![Run::Taken(size)],
            Some(&[left]) => vec![taken(left), Run::Kept(left)],
            Some(&[first, ref rest @ ..]) => {
                let mut runs = vec![Run::Kept(first)];
                for (index, &heap) in rest.iter().enumerate() {
                    let gap = if index == 0 { taken(first + rest.iter().sum::<u64>()) } else { Run::Cut };
                    runs.extend([gap, Run::Kept(heap)]);
                }
                runs
            }
        };
        Self::Row(style, runs)
    }
}
