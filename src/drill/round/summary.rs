//! What a round has changed, what went wrong in it more than once, and what the next one would do.

use itertools::Itertools;
use jiff::Timestamp;

use super::questions::{Round, RoundKind};
use super::sitting::Sitting;
use super::trainer::Trainer;
use crate::bank::{Course, CourseStep, Unit};
use crate::drill::filter::Filter;
use crate::drill::report::mistake_name;
use crate::progress::{Learner, Mastery, Planner};
use crate::text::Text;

pub struct Changes<'a> {
    pub units: Vec<UnitChange<'a>>,
    /// The learner's level, before and after.
    pub levels: [f64; 2],
}

pub struct UnitChange<'a> {
    pub unit: &'a Unit,
    /// Before and after.
    pub mastery: [usize; 2],
    /// The steps that the round's own answers have earned, and that it did not leave on a miss.
    pub learnt: Vec<&'a CourseStep>,
}

/// What several misses of a round have in common.
pub struct Slip {
    /// From 1.
    pub numbers: Vec<usize>,
    /// The name of their wrong method, or else the title of their step.
    pub name: Text,
    pub is_method: bool,
}

/// What the default round would do now.
pub struct Outlook<'a> {
    pub next: Option<(&'a Unit, &'a CourseStep)>,
    pub reviews: usize,
}

impl Sitting {
    pub fn changes<'a>(&self, course: &'a Course, learner: &Learner) -> Changes<'a> {
        let learners = [&self.learner_before, learner];
        let [before, after] = learners.map(|learner| Mastery::new(course, learner));
        let ends_well = |step: &CourseStep| {
            let mut attempts = self.round.attempts.iter();
            let last = attempts.rfind(|attempt| step.has_puzzle(&attempt.question.puzzle.id));
            last.is_none_or(|attempt| attempt.is_correct())
        };
        let is_learnt = |unit, step| after.has_earned(step) && !before.has_learnt(unit, step) && ends_well(step);
        let change = |unit: &'a Unit| UnitChange {
            unit,
            mastery: [before.of(unit), after.of(unit)],
            learnt: unit.steps.iter().filter(|step| is_learnt(unit, step)).collect(),
        };
        let units = course.units.iter().map(change);
        Changes {
            units: units.filter(|change| change.mastery[0] != change.mastery[1] || !change.learnt.is_empty()).collect(),
            levels: learners.map(|learner| learner.rating.level()),
        }
    }
}

impl Round {
    /// Whether what follows it is the default round.
    pub fn leads_on_to_course(&self) -> bool {
        (self.kind == RoundKind::Adaptive && self.filter.topics.is_empty()) || self.passes_its_test() == Some(true)
    }

    pub fn repeated_slip(&self, course: &Course) -> Option<Slip> {
        let misses = self.attempts.iter().zip(1..).filter(|(attempt, _)| !attempt.is_correct()).collect_vec();
        let methods =
            misses.iter().filter_map(|(attempt, number)| Some((attempt.diagnosis.cause.as_ref()?.id, *number)));
        if let Some((id, numbers)) = most_repeated(methods) {
            return Some(Slip { numbers, name: mistake_name(id), is_method: true });
        }

        let steps =
            misses.iter().filter(|(attempt, _)| !self.was_left_blank(attempt)).filter_map(|(attempt, number)| {
                let puzzle = &attempt.question.puzzle;
                let (_, step) = course.step_of(&puzzle.topic, &puzzle.id).filter(|(_, step)| step.has_card())?;
                Some((&step.title, *number))
            });
        most_repeated(steps).map(|(title, numbers)| Slip { numbers, name: title.clone(), is_method: false })
    }
}

/// The key that the most numbers have, if any has several.
fn most_repeated<K: PartialEq>(numbered: impl Iterator<Item = (K, usize)>) -> Option<(K, Vec<usize>)> {
    let mut groups: Vec<(K, Vec<usize>)> = Vec::new();
    for (key, number) in numbered {
        match groups.iter_mut().find(|(own, _)| *own == key) {
            Some((_, numbers)) => numbers.push(number),
            None => groups.push((key, vec![number])),
        }
    }
    groups.into_iter().filter(|(_, numbers)| numbers.len() > 1).max_by_key(|(_, numbers)| numbers.len())
}

impl Trainer {
    pub fn mastery(&self) -> Mastery<'_> {
        Mastery::new(self.library.bank.course(), &self.progress.learner)
    }

    pub fn outlook<'a>(&self, mastery: &'a Mastery<'a>) -> Outlook<'a> {
        let pool = Round::pool_for(&Filter::default(), &self.library, &self.progress.learner);
        let planner = Planner {
            mastery,
            kinds: self.library.bank.kinds,
            pool: &pool,
            is_chosen: false,
            asked: &[],
            length: self.progress.settings.round_length,
            now: Timestamp::now(),
        };
        let (next, reviews) = planner.outlook();
        Outlook { next, reviews }
    }
}
