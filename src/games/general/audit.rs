//! Tries a general game out on its small positions: that they can be searched, and that its short cuts agree.

use std::collections::VecDeque;

use super::game::GeneralGame;
use crate::games::audit::{CASES_BEFORE_USE, CASES_IN_FULL, compare_part, trial_budget};
use crate::rules::Convention;
use crate::rules::fields::Value;
use crate::teach::Game;
use crate::text::{Fallible, typed};
use crate::theory::{Budget, Error};

/// A short cut is also asked about the positions that play leads to, so this many of those follow each start.
const LATER_POSITIONS: usize = 12;
/// The positions are chosen among so many, of which a `where` may rule out nearly all.
const TRIES_BEFORE_USE: u128 = 500;
const TRIES_IN_FULL: u128 = 50_000;

impl GeneralGame {
    /// A small position whose search fails is passed over, since nobody may ever ask for it.
    pub fn audit_before_use(&self) -> Fallible<()> {
        if !self.program.has_short_cut() {
            return Ok(());
        }
        self.compare(&self.small_positions(CASES_BEFORE_USE, TRIES_BEFORE_USE)?, CASES_BEFORE_USE, &Budget::default())
            .map(drop)
    }

    pub fn audit_in_full(&self, budget: &Budget) -> Fallible<()> {
        let positions = self.small_positions(CASES_IN_FULL, TRIES_IN_FULL)?;
        if positions.is_empty() {
            return Err(msg!("general-no-small-position"));
        }
        self.compare(&positions, CASES_IN_FULL, budget)?.map_or(Ok(()), |fault| Err(fault.into()))
    }

    /// Fails where a short cut does, or is wrong. Returns the first fault of a search, if there was one.
    fn compare(&self, positions: &[Vec<Value>], count: usize, budget: &Budget) -> Fallible<Option<Error>> {
        let trial = trial_budget(count, budget);
        let mut first_fault = None;

        for values in positions {
            let start = self.position(values, Convention::Normal)?;
            match self.compare_from(start, &trial)? {
                Some(Error::OverBudget) => break,
                Some(fault) if !self.may_excuse(values, &fault) => first_fault = first_fault.or(Some(fault)),
                _ => {}
            }
        }
        Ok(first_fault)
    }

    fn compare_from(&self, start: Game, budget: &Budget) -> Fallible<Option<Error>> {
        let mut waiting = VecDeque::from([start]);

        for _ in 0..=if self.program.has_short_cut() { LATER_POSITIONS } else { 0 } {
            let Some(game) = waiting.pop_front() else { break };
            if let Some(fault) = compare_position(&game, budget)? {
                return Ok(Some(fault));
            }
            waiting.extend(game.moves().take(LATER_POSITIONS / 4).map(|chosen| game.after(&chosen)));
        }
        Ok(None)
    }
}

fn compare_position(game: &Game, budget: &Budget) -> Fallible<Option<Error>> {
    let solver = &game.kits[0].solver;
    if game.sum.play().joins_sums() {
        for slot in game.sum.slots() {
            match solver.search(slot.part, budget) {
                Ok(searched) => compare_part(solver, slot.part, searched.value, &budget.uninterrupted())?,
                Err(fault) => return Ok(Some(fault)),
            }
        }
        return Ok(None);
    }

    let searched = match game.solver.by_minimax(&game.sum, budget) {
        Ok(searched) => searched,
        Err(fault) => return Ok(Some(fault)),
    };
    let Some(measures) = &solver.short_cuts.measures else { return Ok(None) };

    match measures.solve(&game.sum, &budget.uninterrupted())? {
        Some(claimed) if claimed.lead() != searched.lead() => {
            let key = if searched.score().is_some() { "score" } else { "outcome" };
            let [claimed, searched] = [claimed, searched]
                .map(|found| found.score().map_or_else(|| found.outcome.key().to_owned(), |score| score.to_string()));
            let part = typed::excerpt(&game.position());
            Err(msg!("general-short-cut-wrong", game = game.spec(), part, key, claimed, searched))
        }
        _ => Ok(None),
    }
}
