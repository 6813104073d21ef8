//! The test that passes a unit at once: a hard question on each of its steps, with no help, until one is missed.

use std::cmp::Reverse;
use std::sync::Arc;

use itertools::Itertools;
use rand::seq::SliceRandom;

use super::questions::{Round, RoundKind};
use crate::bank::{CourseStep, Kind, Puzzle};
use crate::drill::feedback::Attempt;
use crate::drill::filter::Filter;
use crate::drill::library::Library;
use crate::drill::question::Question;
use crate::text::Fallible;
use crate::theory::Budget;

const FEWEST_QUESTIONS: usize = 3;
/// Above this, a question tests more than the step's idea.
const HARDEST_LEVEL: u8 = 3;

impl Round {
    /// Of the unit that the filter names.
    pub fn test(library: &Library, filter: Filter, seed: u64, budget: &Budget) -> Fallible<Self> {
        let pool = filter.select(&library.bank)?;
        let unit = library.bank.course().unit(&pool[0].topic).ok_or_else(|| msg!("bank-empty"))?;
        let mut round = Self::empty(RoundKind::Test, filter, seed, &pool);

        let count = unit.core_steps().count().max(FEWEST_QUESTIONS);
        for step in unit.core_steps().rev().cycle().take(count) {
            let question = round.test_question(step, library, budget);
            round.questions.extend(question);
        }
        round.questions.sort_by_key(|question| unit.steps.iter().position(|step| step.has_puzzle(&question.puzzle.id)));
        round.unless_empty(budget)
    }

    /// The hardest that cannot be guessed and needs no whole game.
    fn test_question(&mut self, step: &CourseStep, library: &Library, budget: &Budget) -> Option<Question> {
        let mut choices: Vec<(&Arc<Puzzle>, &'static Kind)> =
            step.puzzles().flat_map(|puzzle| puzzle.kinds.iter().map(move |&kind| (puzzle, kind))).collect_vec();
        choices.shuffle(&mut self.random);
        choices.sort_by_key(|(puzzle, kind)| {
            (kind.is_toss_up, kind.is_played, puzzle.level > HARDEST_LEVEL, Reverse(puzzle.level))
        });
        choices.into_iter().find_map(|(puzzle, kind)| self.fresh(library, puzzle, kind, budget))
    }

    /// Whether an attempt at the open question completes a test.
    pub(super) fn is_passed_by(&self, attempt: &Attempt) -> bool {
        self.kind == RoundKind::Test && attempt.is_correct() && self.correct() + 1 == self.length()
    }

    /// `None` for a round that is no test, or is not over.
    pub fn passes_its_test(&self) -> Option<bool> {
        (self.kind == RoundKind::Test && self.is_over()).then(|| self.correct() == self.length())
    }
}
