//! A mex table as the stepper and the scratch pad see it.

use std::sync::Arc;

use itertools::Itertools;
use smallvec::SmallVec;

use crate::explain::{Diagram, Mark, Picture, Spot};
use crate::text::Text;
use crate::theory::{Outcome, nim_sum};

/// The cells that one option reads: one, or several if it splits.
pub type Cells = SmallVec<[usize; 2]>;

#[derive(Clone)]
pub enum Layout {
    /// Cell n is the heap of n.
    Row,
    /// Cells run along each row in turn.
    Grid { columns: usize },
    /// Cell v is vertex v of the diagram.
    Graph(Arc<Diagram>),
    /// Positions that have no order to draw them by, and are listed by name.
    List,
}

/// An option in the forms that people read.
pub struct Shown {
    pub notation: String,
    pub picture: Picture,
    pub words: Text,
}

/// Cells are ordered so that each depends only on earlier ones. Options are listed only when they are asked for.
pub trait MexTable: Send + Sync {
    fn name(&self) -> Text;
    fn rule(&self) -> Text;
    fn layout(&self) -> Layout;
    fn size(&self) -> usize;
    /// The cell's position, as it stands in g(…).
    fn label(&self, cell: usize) -> String;
    fn value(&self, cell: usize) -> u64;
    fn options(&self, cell: usize) -> Vec<Cells>;
    fn show(&self, cell: usize, option: &[usize]) -> Shown;

    /// Where the cell is on the game's board, if the board is its table.
    fn spot(&self, cell: usize) -> Option<Spot>;

    /// The whole of a grid as the game's board, with its piece on a cell, if the game is played on one.
    fn board(&self, cell: usize) -> Option<Picture>;

    /// Whether its cells are shown only as won or lost.
    fn hides_values(&self) -> bool;

    /// What a cell is shown as.
    fn mark(&self, cell: usize) -> Mark {
        let value = self.value(cell);
        if self.hides_values() { Mark::Outcome(Outcome::of_value(value)) } else { Mark::Value(value) }
    }

    /// Whether the two are stretches of the same table.
    fn is_same(&self, other: &dyn MexTable) -> bool {
        let is_laid_out_alike = match (self.layout(), other.layout()) {
            (Layout::Row, Layout::Row) => true,
            (Layout::Grid { columns }, Layout::Grid { columns: others }) => columns == others,
            (Layout::Graph(diagram), Layout::Graph(another)) => Arc::ptr_eq(&diagram, &another),
            _ => false,
        };
        is_laid_out_alike && self.rule() == other.rule()
    }

    fn worth(&self, option: &[usize]) -> u64 {
        nim_sum(option.iter().map(|&cell| self.value(cell)))
    }

    /// As in `g(1) ⊕ g(4)`.
    fn formula(&self, option: &[usize]) -> String {
        match option {
            [first, _, _, _, .., last] => format!("{} ⊕ … ⊕ {}", self.formula(&[*first]), self.formula(&[*last])),
            _ => option.iter().map(|&cell| format!("g({})", self.label(cell))).join(" ⊕ "),
        }
    }

    /// As in `g(1) ⊕ g(4) = 1 ⊕ 1`, up to the last equals sign.
    fn working(&self, option: &[usize]) -> String {
        match option {
            [_] | [_, _, _, _, ..] => self.formula(option),
            _ => format!("{} = {}", self.formula(option), option.iter().map(|&cell| self.value(cell)).join(" ⊕ ")),
        }
    }
}
