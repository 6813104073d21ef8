//! Puts the values of a solution on the things that they belong to, and sets them out in binary columns.

use itertools::Itertools;

use super::derive::{xor_rows, xor_rows_of_parts};
use super::description::with_arrows;
use super::solved::Solved;
use crate::explain::{Bits, Board, Cell, Mark, Piece};
use crate::rules::{Convention, Leaves, Move, Shape, Slot};
use crate::solve::{Grounds, Valued};
use crate::teach::xored;
use crate::text::{Line, Tone};
use crate::theory::partizan::GameValue;
use crate::theory::{Budget, Error, Outcome};

/// Larger numbers have more columns than fit beside a board.
const MOST_COLUMNS: u32 = 16;

impl Solved {
    /// The parts' Grundy values, if the result rests on them.
    pub fn values(&self) -> Option<&[Valued]> {
        match &self.solution.grounds {
            _ if self.game.hides_values => None,
            Grounds::Values { values, .. } | Grounds::MisereValues(values) => Some(values),
            _ => None,
        }
    }

    /// The board with its values, as a move would leave them if there is one.
    pub fn board_with_values(&self, preview: Option<&Move>, budget: &Budget) -> Result<Board, Error> {
        let game = &self.game;
        let mut board = game.board(None, preview);
        // Under another convention, the values of normal play would only mislead.
        let has_values = game.sum.convention == Convention::Normal || self.values().is_some();
        let partizan_values = self.telling_values();

        for (term, group) in board.groups.iter_mut().enumerate() {
            let (views, drawing) = (game.views(term, None, preview), &game.kits[term].drawing);
            let slots = game.sum.slots().filter(|slot| slot.term == term);
            for (view, slot) in views.iter().zip(slots) {
                // Tokens share the one picture of their graph, and a general game has a piece for each field.
                let own = group.pieces.iter().position(|piece| piece.label == view.label);
                let of_first_field = || {
                    let is_its =
                        |piece: &Piece| view.label.is_empty() || piece.label.starts_with(&format!("{}: ", view.label));
                    group.pieces.iter().position(is_its).filter(|_| partizan_values.is_some())
                };
                let Some(index) = own.or_else(of_first_field).or((group.pieces.len() == 1).then_some(0)) else {
                    continue;
                };

                let is_in_rows = slot.rules.shape() == Shape::Whole && group.pieces.len() > 1;
                let piece = &mut group.pieces[index];
                // A new value must not stand beside the old size.
                if let (Some(leaves), Some(_), Shape::Numbers(_)) = (view.preview, own, slot.rules.shape()) {
                    piece.caption = with_arrows(&slot.rules.write_move(&slot.written(), leaves), slot.rules.shape());
                }
                if game.hides_values {
                    game.label_piece(piece, slot, preview, budget)?;
                    continue;
                }
                if let Some(values) = partizan_values {
                    piece.marks.whole = self.partizan_worth_of(slot, &values[slot.index], view.preview, budget)?;
                    continue;
                }
                if !has_values {
                    continue;
                }

                piece.marks.at.extend(drawing.values(view).into_iter().map(|(spot, mark)| (spot, cell_of(mark))));
                // A lone picture's total would be taken for the value of one of its places, or of its first row.
                let is_said = game.part_count() == 1 && (is_in_rows || !piece.marks.at.is_empty());
                if (own.is_some() || views.len() == 1) && !is_said {
                    piece.marks.whole = self.worth_of(slot, preview, budget)?;
                }
            }
        }
        Ok(board)
    }

    /// As in `g = 2`, or `g = 2 ⊕ 3 = 1` for a part that the move splits.
    fn worth_of(&self, slot: Slot<'_>, preview: Option<&Move>, budget: &Budget) -> Result<Line, Error> {
        let Some(values) = self.values() else { return Ok(Line::default()) };
        let change = preview.and_then(|chosen| chosen.changes.iter().find(|(part, _)| *part == slot.index));
        let Some((_, leaves)) = change else {
            return Ok(Line::of("g = ", Tone::Faint).with(values[slot.index].grundy.to_string(), Tone::Strong));
        };

        let solver = self.game.solver.of(slot);
        let left: Vec<u64> =
            leaves.iter().map(|part| Ok::<_, Error>(solver.value(part, budget)?.grundy)).try_collect()?;
        Ok(Line::of("g = ", Tone::Faint).with(xored(&left).1, Tone::Lit))
    }

    /// As in `= 3/4`.
    fn partizan_worth_of(
        &self,
        slot: Slot<'_>,
        value: &GameValue,
        preview: Option<&Leaves>,
        budget: &Budget,
    ) -> Result<Line, Error> {
        let (value, tone) = match preview {
            Some(leaves) => (self.game.solver.partizan_worth(slot, leaves, budget)?, Tone::Lit),
            None => (value.clone(), Tone::Strong),
        };
        Ok(Line::of("= ", Tone::Faint).with(value.to_string(), tone))
    }

    /// The numbers that are xored, or counted column by column, to reach the result.
    pub fn columns(&self) -> Option<Bits> {
        if self.game.hides_values {
            return None;
        }
        let own = self.game.sum.only_slot().and_then(|slot| self.game.kit(slot).teaching.columns(slot.part));
        let bits = match own {
            Some(own) => own,
            None => Bits::of(match (self.values()?, self.game.own_xor_terms()) {
                (_, Some(terms)) => xor_rows(terms.into_iter()),
                (values, None) => xor_rows_of_parts(values),
            }),
        };
        (bits.rows.len() > 1 && bits.columns() <= MOST_COLUMNS).then_some(bits)
    }
}

/// The losing places are the ones to aim for, so they stand out.
pub(super) fn cell_of(mark: Mark) -> Cell {
    Cell::new(mark, if mark.outcome() == Outcome::Lose { Tone::Good } else { Tone::Plain })
}
