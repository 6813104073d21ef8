//! The puzzles that a learner is ready for, and the drawing of one of them.

use std::collections::HashSet;
use std::sync::Arc;

use itertools::Itertools;
use rand::RngExt;

use super::{Pick, Planner, Purpose, WITHIN_REACH};
use crate::bank::{CourseStep, Kind, Puzzle, Random, Unit};

/// A puzzle that may be asked, in its place in the course.
#[derive(Clone, Copy)]
pub struct Offer<'a> {
    pub unit: &'a Unit,
    pub step: &'a CourseStep,
    /// The same idea at all its sizes.
    idea: &'a [Arc<Puzzle>],
    pub puzzle: &'a Arc<Puzzle>,
}

impl Offer<'_> {
    pub fn is_of(&self, step: &CourseStep) -> bool {
        std::ptr::eq(self.step, step)
    }

    pub fn is_first_of_step(&self) -> bool {
        Arc::ptr_eq(self.puzzle, self.step.first_puzzle())
    }
}

pub fn of_step<'a>(offers: &[Offer<'a>], step: &CourseStep) -> Vec<Offer<'a>> {
    offers.iter().copied().filter(|offer| offer.is_of(step)).collect()
}

/// `None` if there is none.
pub fn below_level<'a>(offers: &[Offer<'a>], level: u8) -> Option<Vec<Offer<'a>>> {
    let below = offers.iter().copied().filter(|offer| offer.puzzle.level < level).collect_vec();
    (!below.is_empty()).then_some(below)
}

impl<'a> Planner<'a, '_> {
    /// In the order of the course.
    pub(super) fn offers(&self) -> Vec<Offer<'a>> {
        let in_pool: HashSet<_> = self.pool.iter().map(Arc::as_ptr).collect();
        let mut offers = Vec::new();
        for unit in &self.mastery.course.units {
            for step in unit.steps.iter().filter(|step| self.is_ready_for(unit, step)) {
                for idea in &step.ideas {
                    let puzzles = idea.iter().filter(|puzzle| in_pool.contains(&Arc::as_ptr(puzzle)));
                    offers.extend(puzzles.map(|puzzle| Offer { unit, step, idea, puzzle }));
                }
            }
        }
        offers
    }

    /// Whether a step is learnt, or all that leads up to it is.
    fn is_ready_for(&self, unit: &Unit, step: &CourseStep) -> bool {
        let mastery = self.mastery;
        if !step.has_card() || mastery.has_learnt(unit, step) {
            return true;
        }
        let has_units = |needs| self.is_chosen || mastery.missing(needs).is_empty();
        if step.is_extra {
            return mastery.has_passed(unit) && has_units(step.needs);
        }
        mastery.next_step(unit).is_some_and(|next| std::ptr::eq(next, step)) && has_units(unit.needs)
    }

    /// Chooses an idea first and its size second, so that one with many sizes is no likelier than another.
    pub(super) fn draw(
        &self,
        offers: &[Offer<'a>],
        kind: Option<&'static Kind>,
        purpose: Purpose,
        random: &mut Random,
    ) -> Option<Pick> {
        let mut ideas = Vec::new();
        for sizes in offers.chunk_by(|one, other| std::ptr::eq(one.idea, other.idea)) {
            let offer = sizes.iter().min_by(|one, other| self.misfit(one).total_cmp(&self.misfit(other)))?;
            ideas.push((self.misfit(offer) + self.staleness(offer.idea) + random.random_range(0.0..0.9), offer.puzzle));
        }
        let (_, puzzle) = ideas.into_iter().min_by(|one, other| one.0.total_cmp(&other.0))?;

        // A choice of two says least about the learner, so it comes last among kinds that are equally fresh.
        let uses = |kind: &Kind| self.count(|pick| pick.kind == kind && pick.puzzle.topic == puzzle.topic);
        let freshest = puzzle.kinds.iter().copied().min_by_key(|kind| (uses(kind), kind.is_toss_up));
        Some(Pick { puzzle: puzzle.clone(), kind: kind.or(freshest)?, purpose })
    }

    /// A puzzle that is well out of reach is worse than any repeat.
    fn misfit(&self, offer: &Offer<'_>) -> f64 {
        let above = f64::from(offer.puzzle.level) - self.target(offer.unit);
        above.abs() + 20.0 * (above - WITHIN_REACH).max(0.0)
    }

    /// It grows with each use in this round, and more slowly with those before.
    fn staleness(&self, idea: &[Arc<Puzzle>]) -> f64 {
        let in_round = self.count(|pick| idea.iter().map(|puzzle| &puzzle.id).contains(&pick.puzzle.id));
        let ever: u32 = idea.iter().map(|puzzle| self.mastery.learner.practice(&puzzle.id).attempts).sum();
        1.5 * in_round as f64 + f64::from(ever).ln_1p()
    }
}
