//! Strips, cards and boards: squares in rows, with what stands on each.

use crate::explain::{Cell, Spot};
use crate::text::{Line, Tone};

#[derive(Clone)]
pub struct Grid {
    pub kind: GridKind,
    /// Of any lengths. Only a board has more than one.
    pub rows: Vec<Vec<Square>>,
    /// The number of the first row and the first column: 1 as people count, or 0 as a script does.
    pub first_index: usize,
    /// Whether its squares hold letters or numbers. They are then ruled in a small room too, and a mark follows an `=`.
    pub holds_text: bool,
    /// The names that may stand beneath a strip, each with its column if it is on the strip.
    pub pointers: Vec<(Option<usize>, Cell)>,
    /// Stands beside it, if there is room.
    pub legend: Vec<Line>,
    /// The square to keep in view, if not the first that is bracketed.
    pub focus: Option<Spot>,
    /// What a move may make it grow to, so that a preview does not change its size.
    pub reserved: Extent,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GridKind {
    /// One row, whose marks go beneath it.
    Strip,
    /// A strip with a box round each item.
    Cards,
    /// Numbered rows, whose marks go in the squares.
    Board,
}

#[derive(Clone, Copy, Default)]
pub struct Extent {
    pub rows: usize,
    pub columns: usize,
    /// Of the widest text in a square.
    pub text: usize,
}

#[derive(Clone)]
pub struct Square {
    pub cell: Cell,
    pub face: Face,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Face {
    Thing,
    /// Nothing stands here, so a mark may take the place of its text.
    Floor,
    Wall,
    /// Taken, or out of play.
    Gone,
}

impl Grid {
    pub fn new(kind: GridKind, first_index: usize, rows: Vec<Vec<Square>>) -> Self {
        let (pointers, legend) = (Vec::new(), Vec::new());
        Self { kind, rows, first_index, holds_text: false, pointers, legend, focus: None, reserved: Extent::default() }
    }

    pub fn squares(&self) -> impl Iterator<Item = (Spot, &Square)> {
        let rows = self.rows.iter().enumerate();
        rows.flat_map(|(row, squares)| squares.iter().enumerate().map(move |(column, square)| ((row, column), square)))
    }

    pub fn extent(&self) -> Extent {
        let columns = self.rows.iter().map(Vec::len).max().unwrap_or(0);
        let text = self.squares().map(|(_, square)| square.cell.width()).max().unwrap_or(0);
        Extent { rows: self.rows.len(), columns, text }.max(self.reserved).max(Extent { rows: 1, columns: 1, text: 1 })
    }
}

impl Extent {
    /// Large enough for both.
    pub fn max(self, other: Self) -> Self {
        Self {
            rows: self.rows.max(other.rows),
            columns: self.columns.max(other.columns),
            text: self.text.max(other.text),
        }
    }
}

impl Square {
    pub fn empty() -> Self {
        Self::floor("·", Tone::Faint)
    }

    pub fn floor(sign: &str, tone: Tone) -> Self {
        Self { cell: Cell::new(sign, tone), face: Face::Floor }
    }
}

impl From<Cell> for Square {
    fn from(cell: Cell) -> Self {
        Self { cell, face: Face::Thing }
    }
}
