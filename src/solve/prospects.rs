//! What each move comes to for the player who makes it, in games that are played out to their end.

use super::minimax::lead_of;
use super::solution::{Goal, Solution};
use super::solver::Solver;
use crate::rules::{Move, Position};
use crate::theory::{Budget, Error, Method, Outcome};

/// A move's result for the player who makes it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Prospect {
    /// The score from here on, in a scoring game. Otherwise 1, 0 or -1.
    pub lead: i128,
    /// The moves that are left after it.
    pub remoteness: Option<u32>,
}

/// The moves whose results are within reach, and whether those are all.
pub struct Weighed {
    pub moves: Vec<(Move, Prospect)>,
    pub is_complete: bool,
}

impl Prospect {
    pub fn of(position: &Position, chosen: &Move, after: &Solution) -> Self {
        let left = i128::from(after.lead());
        let own = if position.keeps_turn(chosen) { left } else { -left };
        Self { lead: i128::from(position.gain(chosen)) + own, remoteness: after.remoteness }
    }

    pub fn outcome(self) -> Outcome {
        Outcome::of_lead(self.lead)
    }

    /// Whether the move gets all that the position had to give.
    pub fn is_best_in(self, before: &Solution) -> bool {
        self.lead >= before.lead().into()
    }
}

impl Solution {
    /// The score, or else 1 for a win, 0 for a draw and -1 for a loss.
    pub fn lead(&self) -> i64 {
        self.score().unwrap_or(lead_of(self.outcome))
    }
}

impl Solver {
    /// Where a formula gave the result, the options are new work, which may be beyond the engine.
    pub fn weigh_moves(&self, position: &Position, solution: &Solution, budget: &Budget) -> Result<Weighed, Error> {
        let is_by_script = solution.method == Method::Theorem && self.terms[0].is_generated();
        let share = if is_by_script { self.terms[0].seeking_budget(budget) } else { budget.clone() };

        let is_listed = position.slots().all(|slot| slot.rules.fault(slot.part).is_none());
        let mut weighed = Weighed { moves: Vec::new(), is_complete: is_listed };
        for chosen in position.moves() {
            match self.solve(&position.after(&chosen), Goal::Outcome, &share) {
                Ok(after) => {
                    let prospect = Prospect::of(position, &chosen, &after);
                    weighed.moves.push((chosen, prospect));
                }
                Err(Error::TooLarge(_) | Error::OverBudget) if is_by_script => {
                    weighed.is_complete = false;
                    break;
                }
                Err(error) => return Err(error),
            }
        }

        budget.check()?;
        Ok(weighed)
    }
}
