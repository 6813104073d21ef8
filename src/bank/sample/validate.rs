//! Whether a position makes a question that has an answer, and that a person could work out.

use super::subject::{Sample, Subject};
use crate::bank::kind::{Kind, Pattern};
use crate::bank::puzzle::MOST_SHOWN_CELLS;
use crate::explain::Layout;
use crate::solve::Goal;
use crate::teach::Game;
use crate::text::{Fallible, Text, typed};
use crate::theory::Budget;

const MOST_PARTS: usize = 26;
const LONGEST_SEARCHED_ROW: usize = 5_000;

impl Sample {
    /// For a question that did not come from a puzzle.
    pub fn validate(&self, kind: &Kind, budget: &Budget) -> Fallible<()> {
        let fits_its_kind =
            self.subject.solved().is_some() == kind.warm_up.is_none() && self.pattern.is_some() == kind.has_patterns;
        if !fits_its_kind
            || self.given > MOST_SHOWN_CELLS
            || self.others.len() != kind.others
            || !suits(self, kind, budget)?
        {
            return Err(msg!("question-inconsistent"));
        }
        ensure_small(&self.subject, kind, budget)?;
        ensure_answerable(self, kind, self.pattern.as_slice(), budget)
    }
}

pub fn ensure_small(subject: &Subject, kind: &Kind, budget: &Budget) -> Fallible<()> {
    let solved = match subject {
        Subject::Game(solved) if solved.game.part_count() <= MOST_PARTS => solved,
        Subject::Numbers(numbers, _) if numbers.len() <= MOST_PARTS => return Ok(()),
        _ => return Err(msg!("too-many-parts", limit = MOST_PARTS)),
    };

    // A pattern has its own table, so only the outcome's tables have to be small.
    let goal = if kind.has_patterns { Goal::Outcome } else { kind.goal };
    for (_, table) in solved.for_goal(goal, budget)?.tables(budget) {
        if matches!(table.layout(), Layout::Row) && table.searched && table.size() > LONGEST_SEARCHED_ROW {
            return Err(in_position(&solved.game, msg!("row-too-long", limit = LONGEST_SEARCHED_ROW)));
        }
    }
    Ok(())
}

pub fn ensure_answerable(sample: &Sample, kind: &Kind, patterns: &[Pattern], budget: &Budget) -> Fallible<()> {
    let Some(candidate) = sample.candidate(patterns) else { return Ok(()) };
    (kind.validate)(&candidate, budget).map_err(|reason| in_position(&candidate.solved.game, reason))
}

pub fn suits(sample: &Sample, kind: &Kind, budget: &Budget) -> Fallible<bool> {
    let (Some(suits), Some(candidate)) = (kind.suits, sample.candidate(&[])) else { return Ok(true) };
    suits(&candidate, budget).map_err(|reason| in_position(&candidate.solved.game, reason))
}

fn in_position(game: &Game, reason: Text) -> Text {
    msg!("in-position", position = typed::excerpt(&game.position()), reason)
}
