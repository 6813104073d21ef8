//! Where a learner stands in the course: which steps are learnt, which units are passed, and what comes next.

use std::collections::HashSet;

use super::learner::Learner;
use crate::bank::{Course, CourseStep, Track, Unit};

/// One quick answer, two ordinary ones, or three that were slow, hinted or a choice of two.
const POINTS_TO_LEARN: u32 = 3;
/// A unit waits behind others while its next question is more than this many levels above the learner.
const WITHIN_REACH: f64 = 2.0;

/// A unit's mastery runs from 0, through `PASSED`, to `COMPLETE` once its extra steps are learnt too.
pub const PASSED: usize = 3;
pub const COMPLETE: usize = 4;

pub struct Mastery<'a> {
    pub course: &'a Course,
    pub learner: &'a Learner,
    passed: HashSet<&'a str>,
}

impl<'a> Mastery<'a> {
    pub fn new(course: &'a Course, learner: &'a Learner) -> Self {
        let mut mastery = Self { course, learner, passed: HashSet::new() };
        for unit in &course.units {
            if learner.knows(&unit.topic) || unit.core_steps().all(|step| mastery.has_earned(step)) {
                // Nobody who can do a unit should be sent back to the foundations that it is built on.
                let beneath = course.beneath(unit.needs).into_iter().filter(|other| other.track == Track::Foundations);
                mastery.passed.extend(beneath.chain([unit]).map(|unit| unit.topic.as_str()));
            }
        }
        mastery
    }

    fn points(&self, step: &CourseStep) -> u32 {
        step.puzzles().map(|puzzle| self.learner.practice(&puzzle.id).points).sum()
    }

    /// Whether its own questions have shown it to be learnt.
    pub fn has_earned(&self, step: &CourseStep) -> bool {
        self.points(step) >= POINTS_TO_LEARN
    }

    pub fn has_right_answer(&self, step: &CourseStep) -> bool {
        self.points(step) > 0
    }

    pub fn has_begun(&self, step: &CourseStep) -> bool {
        step.puzzles().any(|puzzle| self.learner.practice(&puzzle.id).attempts > 0)
    }

    pub fn has_learnt(&self, unit: &Unit, step: &CourseStep) -> bool {
        self.has_earned(step) || (!step.is_extra && self.has_passed(unit))
    }

    pub fn has_passed(&self, unit: &Unit) -> bool {
        self.passed.contains(unit.topic.as_str())
    }

    /// Those of these units that are not passed yet.
    pub fn missing(&self, needs: &[&str]) -> Vec<&'a Unit> {
        needs.iter().filter_map(|topic| self.course.unit(topic)).filter(|unit| !self.has_passed(unit)).collect()
    }

    /// The first step of a unit that is not learnt. The extra ones come last.
    pub fn next_step<'u>(&self, unit: &'u Unit) -> Option<&'u CourseStep> {
        unit.steps.iter().find(|step| !self.has_learnt(unit, step))
    }

    /// The next step of each unit that is not passed, the best to go on with first.
    pub fn steps_ahead(&self) -> Vec<(&'a Unit, &'a CourseStep)> {
        let unpassed = self.course.units.iter().filter(|unit| !self.has_passed(unit));
        let mut ahead: Vec<_> = unpassed.filter_map(|unit| Some((unit, self.next_step(unit)?))).collect();
        let reach = self.learner.rating.level() + WITHIN_REACH;
        ahead.sort_by_key(|(unit, step)| {
            (!self.missing(unit.needs).is_empty(), f64::from(step.first_puzzle().level) > reach)
        });
        ahead
    }

    /// From 0 to [`COMPLETE`].
    pub fn of(&self, unit: &Unit) -> usize {
        if self.has_passed(unit) {
            return if self.next_step(unit).is_none() { COMPLETE } else { PASSED };
        }
        let earned: u32 = unit.core_steps().map(|step| self.points(step).min(POINTS_TO_LEARN)).sum();
        let needed = unit.core_steps().count() * POINTS_TO_LEARN as usize;
        (earned as usize * (PASSED - 1)).div_ceil(needed)
    }
}
