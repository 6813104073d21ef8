//! What a `pattern` question shows of its game.

use crate::analysis::ValueTable;
use crate::explain::render::{self, Room};
use crate::explain::{Board, Picture, Piece};
use crate::text::{Fallible, Line, Locale, Tone};
use crate::theory::Period;

#[derive(Clone)]
pub struct PatternTable {
    pub whole: ValueTable,
    pub period: Option<Period>,
    /// A fault in the rule is shown in their place.
    pub(super) cases: Fallible<Cases>,
    pub(super) has_position: bool,
}

#[derive(Clone)]
pub enum Cases {
    Row(Vec<u64>),
    /// For a game of several numbers.
    LosingPositions(Vec<String>),
}

impl PatternTable {
    pub fn is_row(&self) -> bool {
        self.whole.dimensions == 1
    }

    /// In rows of `columns`, beside the position if there is one.
    pub fn draw(&self, board: Board, columns: usize, room: Room, locale: Locale) -> Vec<Line> {
        let pieces = if self.has_position { board.pieces() } else { Vec::new() };
        match &self.cases {
            Ok(Cases::Row(values)) => {
                let grid = render::value_table(values, columns, false, Room { height: usize::MAX, ..room });
                render::flow([render::pieces(&pieces, room), grid], room.width)
            }
            Ok(Cases::LosingPositions(positions)) => {
                let losing = msg!("pattern-losing", positions = positions.join("   "));
                let losing = locale.wrap(&losing, Tone::Plain, room.width);
                render::stack([render::pieces(&as_numbers(pieces), room), losing])
            }
            Err(reason) => locale.wrap(reason, Tone::Plain, room.width),
        }
    }
}

/// Lettered parts by their captions alone, since they are to be compared with a list of numbers.
fn as_numbers(pieces: Vec<Piece>) -> Vec<Piece> {
    let lettered = pieces.iter().filter(|piece| !piece.label.is_empty());
    let captions: Vec<Piece> = lettered.map(|piece| Piece { picture: Picture::Nothing, ..piece.clone() }).collect();
    if captions.is_empty() { pieces } else { captions }
}
