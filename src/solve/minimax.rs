//! The solver for scores, and for endings that the rules decide. It plays one part out, and does not trust the rules.
//!
//! A win counts as a lead of 1 and a loss as -1, so one recursion serves both: a position's lead is the largest of
//! what a move scores, less the lead that it leaves the opponent.

use std::collections::HashMap;

use super::effort::{Effort, is_too_much_to_keep, too_large};
use super::part_solver::PartSolver;
use super::retrograde;
use crate::rules::{Ending, Part, Ruleset, Turns};
use crate::theory::{Budget, Error, Outcome};

/// What a position is worth to the player to move.
#[derive(Clone, Copy)]
pub struct Rating {
    pub lead: i64,
    /// The moves that are left if the winner hurries and the loser delays. `None` where play never ends.
    pub remoteness: Option<u32>,
}

/// A move, as the search needs it.
pub struct Step {
    pub to: Part,
    gain: i64,
    pub keeps_turn: bool,
}

/// A position's moves, and its rating if it has none.
pub struct Expansion {
    pub steps: Vec<Step>,
    pub ending: Option<Rating>,
    numbers: u64,
}

/// What has been searched of one game.
#[derive(Default)]
pub struct MinimaxSearch {
    /// `None` while a position waits for its options, which is how a cycle shows.
    known: HashMap<Part, Option<Rating>>,
}

struct Frame {
    part: Part,
    /// The moves that are still to be weighed, the next one last.
    steps: Vec<Step>,
    best: Option<Rating>,
    numbers: u64,
}

pub fn lead_of(outcome: Outcome) -> i64 {
    match outcome {
        Outcome::Win => 1,
        Outcome::Draw => 0,
        Outcome::Lose => -1,
    }
}

impl Rating {
    fn of_ending(ending: Ending, has_score: bool) -> Self {
        Self { lead: if has_score { ending.score } else { lead_of(ending.outcome) }, remoteness: Some(0) }
    }

    /// For the player who makes this move to a position with this rating. `None` if the lead overflows.
    fn before(self, step: &Step) -> Option<Self> {
        let lead = if step.keeps_turn { step.gain.checked_add(self.lead) } else { step.gain.checked_sub(self.lead) };
        Some(Self { lead: lead?, remoteness: self.remoteness.map(|moves| moves + 1) })
    }

    fn is_better_than(self, other: Self) -> bool {
        match self.lead {
            lead if lead != other.lead => lead > other.lead,
            1.. => self.remoteness < other.remoteness,
            _ => self.remoteness > other.remoteness,
        }
    }
}

pub fn expand(rules: &Ruleset, part: &Part, effort: &mut Effort<'_>) -> Result<Expansion, Error> {
    let Turns { moves, ending, steps: work } = rules.turns(part, effort.budget)?;
    let mover = rules.mover(part);

    let mut steps = Vec::with_capacity(moves.len());
    for mut turn in moves.into_iter().rev() {
        let to = turn.leaves.swap_remove(0);
        steps.push(Step { keeps_turn: mover.is_some() && rules.mover(&to) == mover, to, gain: turn.gain });
    }

    let numbers = steps.iter().map(|step| 1 + step.to.len() as u64).sum::<u64>() + part.len() as u64;
    effort.open(work, numbers, 1)?;

    let ending = ending.unwrap_or(Ending::of(Outcome::Lose));
    let ending = steps.is_empty().then(|| Rating::of_ending(ending, rules.play().has_score()));
    Ok(Expansion { steps, ending, numbers })
}

impl MinimaxSearch {
    pub fn rating(&mut self, solver: &PartSolver, root: &Part, budget: &Budget) -> Result<Rating, Error> {
        if let Some(&Some(rating)) = self.known.get(root) {
            return Ok(rating);
        }
        if is_too_much_to_keep(self.known.len(), solver.allowance()) {
            self.known = HashMap::new();
        }

        let mut effort = Effort::new(budget, solver.allowance(), 1);
        if let Some(endless) = solver.rules.play().endless() {
            let rated = retrograde::rate_all(&solver.rules, root, endless, &mut effort)?;
            self.known.extend(rated.map(|(part, rating)| (part, Some(rating))));
        } else {
            let mut stack = Vec::new();
            let descended = self.descend(solver, root, &mut stack, &mut effort);
            for unfinished in stack {
                self.known.remove(&unfinished.part);
            }
            descended?;
        }
        self.known[root].ok_or_else(too_large)
    }

    fn descend(
        &mut self,
        solver: &PartSolver,
        root: &Part,
        stack: &mut Vec<Frame>,
        effort: &mut Effort<'_>,
    ) -> Result<(), Error> {
        let blame = solver.blame(root);
        stack.push(self.enter(&solver.rules, root.clone(), effort)?);

        while let Some(frame) = stack.last_mut() {
            let Some(step) = frame.steps.last() else {
                effort.settle(frame.numbers);
                self.known.insert(std::mem::take(&mut frame.part), frame.best);
                stack.pop();
                continue;
            };

            match self.known.get(&step.to) {
                Some(Some(reply)) => {
                    let overflow = || solver.rules.error_at(&frame.part, Error::TooLarge(msg!("script-overflow")));
                    let rating = reply.before(step).ok_or_else(overflow)?;
                    frame.best = Some(frame.best.filter(|best| !rating.is_better_than(*best)).unwrap_or(rating));
                    frame.steps.pop();
                }
                Some(None) => {
                    let again = step.to.clone();
                    return Err(blame.cycle(stack.iter().map(|frame| &frame.part), &again));
                }
                None if effort.is_spent() => return Err(blame.too_large(&frame.part, &step.to)),
                None => {
                    let next = self.enter(&solver.rules, step.to.clone(), effort)?;
                    stack.push(next);
                }
            }
        }
        Ok(())
    }

    fn enter(&mut self, rules: &Ruleset, part: Part, effort: &mut Effort<'_>) -> Result<Frame, Error> {
        let Expansion { steps, ending, numbers } = expand(rules, &part, effort)?;
        self.known.insert(part.clone(), None);
        Ok(Frame { part, steps, best: ending, numbers })
    }
}
