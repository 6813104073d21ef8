//! What a game that hides its Grundy values shows in their place: which positions are won, and which lost.

use itertools::Itertools;

use super::game::Game;
use super::tables::PositionTable;
use super::values_on_board::cell_of;
use super::wrong_methods::WrongMethodResult;
use crate::explain::{Mark, Piece};
use crate::rules::{Convention, Move, Part, Play, Slot};
use crate::solve::Goal;
use crate::text::{Line, Tone};
use crate::theory::{Budget, Error, Outcome};

const MOST_LABELS: usize = 400;

impl Game {
    /// A table for each game whose labels follow from one another. Where a move may split a part, they do not.
    pub(super) fn label_tables(&self, budget: &Budget) -> Vec<(usize, PositionTable)> {
        (0..self.kits.len()).filter_map(|term| Some((term, self.label_table(term, budget)?))).collect()
    }

    fn label_table(&self, term: usize, budget: &Budget) -> Option<PositionTable> {
        let kit = &self.kits[term];
        if self.sum.convention != Convention::Normal || !matches!(kit.rules().play(), Play::Impartial(_)) {
            return None;
        }
        let mut table = kit.tables(budget).tabulate(&self.sum.terms[term].parts)?;
        table.hides_values = true;
        if !table.by_hand || table.size() > MOST_LABELS {
            return None;
        }

        let filled = table.fill(budget).ok()?;
        let leaves_one_cell = |cell: usize| filled.options(cell).iter().all(|option| option.len() == 1);
        (0..table.size()).all(leaves_one_cell).then_some(table)
    }

    /// Who would win a part if there were no other.
    pub(super) fn outcome_alone(&self, slot: Slot<'_>, parts: &[Part], budget: &Budget) -> Result<Outcome, Error> {
        let alone = Self::of(&self.kits[slot.term], parts.to_vec(), Convention::Normal);
        Ok(alone.solve(Goal::Outcome, budget)?.solution.outcome)
    }

    /// Each part's own outcome, in a sum under normal play. Any other position has none.
    pub(super) fn outcomes_of_parts(&self, budget: &Budget) -> Result<Vec<Outcome>, Error> {
        if self.part_count() < 2 || self.sum.convention != Convention::Normal {
            return Ok(Vec::new());
        }
        self.sum.slots().map(|slot| self.outcome_alone(slot, std::slice::from_ref(slot.part), budget)).collect()
    }

    /// Writes W and L on the places of a picture that is a table, or beside one of several parts.
    pub(super) fn label_piece(
        &self,
        piece: &mut Piece,
        slot: Slot<'_>,
        preview: Option<&Move>,
        budget: &Budget,
    ) -> Result<(), Error> {
        let spots = piece.picture.spots().into_iter().map(|(spot, _)| spot).collect_vec();
        if let Some(table) = self.label_table(slot.term, budget).filter(|_| !spots.is_empty()) {
            let table = table.fill(budget)?;
            let marks = (0..table.size()).filter_map(|cell| Some((table.spot(cell)?, cell_of(table.mark(cell)))));
            piece.marks.at.extend(marks.filter(|(spot, _)| spots.contains(spot)));
        } else if self.part_count() > 1 && self.sum.convention == Convention::Normal && piece.label == slot.label() {
            let change = preview.and_then(|chosen| chosen.changes.iter().find(|(part, _)| *part == slot.index));
            let parts = change.map_or(std::slice::from_ref(slot.part), |(_, leaves)| leaves);
            piece.marks.whole =
                Line::of(Mark::Outcome(self.outcome_alone(slot, parts, budget)?).to_string(), Tone::Strong);
        }
        Ok(())
    }

    /// Taking two won parts to cancel, as if each were won just once.
    pub(super) fn wrong_sum_of_outcomes(&self, budget: &Budget) -> Option<WrongMethodResult> {
        let won = self.outcomes_of_parts(budget).ok()?.into_iter().filter(|&outcome| outcome == Outcome::Win).count();
        let outcome = Outcome::wins_if(won % 2 == 1);
        (won > 1).then(|| WrongMethodResult::of_outcome("collapsed", outcome, msg!("slip-won-parts-cancel")))
    }
}
