//! Misère play without a search: by misère Nim's rule on the parts' values, or by a table of one heap's outcomes.

use super::misere::Tally;
use super::short_cuts::MisereHeap;
use super::solution::{Grounds, Solution, WinningMoves, greatest_method};
use super::solver::Solver;
use crate::rules::{Convention, Move, Parts, Play, Position, Slot};
use crate::theory::{Budget, Error, Known, Outcome, Period};

/// The only heap that has a move, with the misère outcomes up to it.
struct LoneHeap<'a> {
    slot: Slot<'a>,
    table: &'a dyn MisereHeap,
    known: Known<'a>,
}

impl Solver {
    /// `None` where the rule does not hold. It is none for misère play in general, and fails even under the SJ
    /// theorem's stopping rule if parts split.
    pub(super) fn by_misere_nims_rule(&self, position: &Position, budget: &Budget) -> Result<Option<Solution>, Error> {
        let holds = if position.convention == Convention::AntiSg {
            !position.has_term(Play::Impartial(Parts::MaySplit))
        } else {
            self.terms.iter().all(|term| term.short_cuts.values.as_ref().is_some_and(|values| values.zeros_reach_one()))
        };
        if !holds {
            return Ok(None);
        }
        let values = self.values(position, budget)?;
        let (outcome, method) = (Tally::of(&values).outcome(), greatest_method(&values));
        Ok(Some(Solution::of_outcome(outcome, method, Grounds::MisereValues(values))))
    }

    pub(super) fn by_misere_table(&self, position: &Position, budget: &Budget) -> Result<Option<Solution>, Error> {
        let Some(LoneHeap { slot, known, .. }) = self.lone_misere_heap(position, budget)? else { return Ok(None) };
        let size = slot.part[0];
        Ok(Some(Solution::of_outcome(Outcome::of_value(known.value(size)), known.method(size), Grounds::Options)))
    }

    pub(super) fn moves_by_misere_table(
        &self,
        position: &Position,
        most: usize,
        budget: &Budget,
    ) -> Result<Option<WinningMoves>, Error> {
        let Some(LoneHeap { slot, table, known }) = self.lone_misere_heap(position, budget)? else { return Ok(None) };
        let found = table.winning(slot.part[0], &known, most, budget)?;
        let count = found.exact_count();
        let listed = found.listed.into_iter().map(|leaves| Move::in_part(slot.index, leaves)).collect();
        Ok(Some(WinningMoves { listed, count }))
    }

    /// The period that the outcome of a lone misère heap comes from, if it comes from one, and the heap's size.
    pub fn misere_period_behind(&self, position: &Position, budget: &Budget) -> Option<(Period, u64)> {
        let LoneHeap { slot, known, .. } = self.lone_misere_heap(position, budget).ok()??;
        Some((known.period_below(slot.part[0])?, slot.part[0]))
    }

    fn lone_misere_heap<'a>(&'a self, position: &'a Position, budget: &Budget) -> Result<Option<LoneHeap<'a>>, Error> {
        let table_of = |term: usize| self.terms[term].short_cuts.values.as_ref()?.misere_heap();
        // Finding the lone part lists moves, which may take a script long.
        if position.convention != Convention::Misere || (0..self.terms.len()).all(|term| table_of(term).is_none()) {
            return Ok(None);
        }
        let Some(slot) = position.lone_slot() else { return Ok(None) };
        let Some(table) = table_of(slot.term) else { return Ok(None) };
        Ok(table.outcomes().up_to(slot.part[0], budget)?.map(|known| LoneHeap { slot, table, known }))
    }
}
