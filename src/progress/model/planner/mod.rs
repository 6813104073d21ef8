//! Chooses each question of the default round.
//!
//! After a miss it goes down, and then up again by the same steps. Otherwise due skills come first, then weak ones,
//! then the next step of the course.

mod offers;
mod skills;

use std::sync::Arc;

use itertools::Itertools;
use jiff::Timestamp;
use offers::Offer;
use serde::{Deserialize, Serialize};

use super::learner::LastMiss;
use super::mastery::Mastery;
use crate::bank::{CourseStep, Kind, Kinds, Puzzle, Random, Unit};

/// An extra step waits while its easiest puzzle is more than this many levels above the learner.
const WITHIN_REACH: f64 = 1.0;
/// After so many questions of one step in a round, any other unit that is ready gets a turn.
const MOST_TRIES_AT_A_STEP: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Purpose {
    #[default]
    Practice,
    Review,
    Weak,
    New,
    /// After a miss: an easier puzzle of the same step, or else a step that leads up to it.
    Easier,
    Back,
}

#[derive(Clone)]
pub struct Pick {
    pub puzzle: Arc<Puzzle>,
    pub kind: &'static Kind,
    pub purpose: Purpose,
}

/// `'a` is the life of the course, and `'r` that of the round.
pub struct Planner<'a, 'r> {
    pub mastery: &'a Mastery<'a>,
    pub kinds: Kinds,
    pub pool: &'r [Arc<Puzzle>],
    /// Whether the user chose the topics, so that their prerequisites are not waited for.
    pub is_chosen: bool,
    /// The round so far, and its whole length.
    pub asked: &'r [Pick],
    pub length: usize,
    pub now: Timestamp,
}

impl<'a> Planner<'a, '_> {
    /// `None` if the pool has nothing left that the learner is ready for.
    pub fn pick(&self, random: &mut Random) -> Option<Pick> {
        let mut offers = self.offers();
        if let Some(miss) = self.miss_to_answer() {
            // A pool with nothing so easy gives the easiest that it has.
            let ceiling = offers.iter().map(|offer| offer.puzzle.level).min()?.max(miss.level);
            offers.retain(|offer| offer.puzzle.level <= ceiling);
            if let Some(pick) = self.after_miss(miss, &offers, random) {
                return Some(pick);
            }
        } else if let Some(pick) = self.way_back_up() {
            return Some(pick);
        }

        let (skills, next) = (self.skills(&offers), self.step_to_teach(&offers));
        if let Some((skill, purpose)) = self.skill_to_refresh(&skills, next.is_some()) {
            return self.draw(&skill.offers, Some(skill.kind), purpose, random);
        }
        if let Some((_, step)) = next {
            return self.teach(step, &offers, random);
        }
        match self.faintest(&skills) {
            Some(skill) => self.draw(&skill.offers, Some(skill.kind), Purpose::Practice, random),
            None => self.draw(&offers, None, Purpose::Practice, random),
        }
    }

    /// The step that a round would teach first, and how many skills it could review.
    pub fn outlook(&self) -> (Option<(&'a Unit, &'a CourseStep)>, usize) {
        let offers = self.offers();
        (self.step_to_teach(&offers), self.due(&self.skills(&offers)).len())
    }

    /// A miss from an earlier round counts too, unless this one is about other topics.
    fn miss_to_answer(&self) -> Option<&'a LastMiss> {
        let miss = self.mastery.learner.last_miss.as_ref()?;
        (!self.asked.is_empty() || self.pool.iter().any(|puzzle| puzzle.topic == miss.topic)).then_some(miss)
    }

    /// The offers are none of them above the level of the miss.
    fn after_miss(&self, miss: &LastMiss, offers: &[Offer<'a>], random: &mut Random) -> Option<Pick> {
        let course = self.mastery.course;
        let (unit, step) = course.step_of(&miss.topic, &miss.puzzle)?;
        let same_step = offers::of_step(offers, step);

        // A step lists its puzzles from the easiest up.
        let listed_before = same_step.iter().copied().take_while(|offer| offer.puzzle.id != miss.puzzle).collect_vec();
        let easier = offers::below_level(&listed_before, miss.level).unwrap_or(listed_before);
        let mut earlier_steps = course.steps_before(unit, step).into_iter();
        let back = earlier_steps.find_map(|step| offers.iter().find(|offer| offer.is_of(step)));
        let again = same_step.iter().find(|offer| offer.puzzle.id == miss.puzzle);

        match back {
            Some(&back) if easier.is_empty() || miss.in_a_row > 1 => self.draw(&[back], None, Purpose::Back, random),
            _ if !easier.is_empty() => self.draw(&easier, None, Purpose::Easier, random),
            _ => self.draw(&[*again?], None, Purpose::Practice, random),
        }
    }

    /// The last step back that was missed too. It counts as learnt, so nothing else would return to it.
    fn way_back_up(&self) -> Option<Pick> {
        let is_unmended = |pick: &&Pick| self.mastery.learner.practice(&pick.puzzle.id).ends_in_a_miss();
        let missed = self.asked.iter().filter(|pick| pick.purpose == Purpose::Back).rfind(is_unmended)?;
        Some(Pick { purpose: Purpose::Practice, ..missed.clone() })
    }

    /// The next step of the course. The last fifth of a round may go to an extra step of a unit that is passed.
    fn step_to_teach(&self, offers: &[Offer<'a>]) -> Option<(&'a Unit, &'a CourseStep)> {
        let is_offered = |step: &CourseStep| offers.iter().any(|offer| offer.is_of(step));
        let core = self.mastery.steps_ahead().into_iter().filter(|(_, step)| is_offered(step));
        let core = core.min_by_key(|(_, step)| self.uses_of(step) >= MOST_TRIES_AT_A_STEP);

        let is_late = self.asked.len() >= self.length - self.length / 5;
        match core {
            Some((_, step)) if !is_late || self.mastery.has_begun(step) => core,
            _ => self.extra_step(offers).or(core),
        }
    }

    fn extra_step(&self, offers: &[Offer<'a>]) -> Option<(&'a Unit, &'a CourseStep)> {
        let mut open = offers.iter().filter(|offer| {
            let is_in_reach = f64::from(offer.puzzle.level) <= self.target(offer.unit) + WITHIN_REACH;
            let is_open = offer.step.is_extra && !self.mastery.has_earned(offer.step);
            is_open && (is_in_reach || self.is_chosen) && self.uses_of(offer.step) < MOST_TRIES_AT_A_STEP
        });
        let begun = open.clone().find(|offer| self.mastery.has_begun(offer.step));
        begun.or_else(|| open.next()).map(|offer| (offer.unit, offer.step))
    }

    /// A step stays with the question that its card is written for, until one is right.
    fn teach(&self, step: &CourseStep, offers: &[Offer<'a>], random: &mut Random) -> Option<Pick> {
        let offers = offers::of_step(offers, step);
        let purpose = if self.mastery.has_begun(step) { Purpose::Practice } else { Purpose::New };
        match offers.iter().find(|offer| offer.is_first_of_step() && step.has_card()) {
            Some(&Offer { puzzle, .. }) if !self.mastery.has_right_answer(step) => {
                Some(Pick { puzzle: puzzle.clone(), kind: puzzle.kinds[0], purpose })
            }
            _ => self.draw(&offers, None, purpose, random),
        }
    }

    fn count(&self, test: impl Fn(&Pick) -> bool) -> usize {
        self.asked.iter().filter(|pick| test(pick)).count()
    }

    /// How often this round has asked it.
    fn uses_of(&self, step: &CourseStep) -> usize {
        self.count(|pick| step.has_puzzle(&pick.puzzle.id))
    }

    /// The level that suits the learner.
    fn target(&self, unit: &Unit) -> f64 {
        let learner = self.mastery.learner;
        // The rating needs many answers to climb, and a run of quick ones should not wait for it.
        learner.level_in(&unit.topic) + f64::from(learner.quick_streak.min(6)) / 6.0
    }
}
