//! The course: units that rest on one another, each a topic cut into steps of one idea.
//!
//! `written` has the built-in course. Any other topic becomes a unit with a step for each level, and nothing to read.

mod written;

use std::sync::Arc;

use itertools::Itertools;
pub use written::{Card, lesson_of};
use written::{WrittenStep, WrittenUnit};

use super::collection::Bank;
use super::puzzle::{Puzzle, Topic};
use crate::text::Text;

pub struct Course {
    /// In the order of teaching. Each comes after those that it needs.
    pub units: Vec<Unit>,
}

/// Where a unit stands on the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Track {
    Foundations,
    Classic,
    Techniques,
    /// A topic of the user's banks.
    Own,
    /// A topic of a folded group, which is not on the map.
    Further,
}

pub struct Unit {
    pub topic: String,
    pub name: Text,
    pub track: Track,
    /// The topics to pass first.
    pub needs: &'static [&'static str],
    /// There is always one, and the first is not extra.
    pub steps: Vec<CourseStep>,
}

pub struct CourseStep {
    pub title: Text,
    /// The puzzles, the easiest first. Those of one inner list differ only in size.
    pub ideas: Vec<Vec<Arc<Puzzle>>>,
    /// Whether the unit can be passed without it.
    pub is_extra: bool,
    /// The topics to pass first, beyond those of its unit.
    pub needs: &'static [&'static str],
    written: Option<&'static WrittenStep>,
}

impl Course {
    pub(super) fn of(bank: &Bank) -> Self {
        let by_topic = bank.puzzles.iter().cloned().into_group_map_by(|puzzle| puzzle.topic.clone());
        let unit = |topic: &Topic| {
            let written = written::unit(&topic.id).filter(|_| bank.has_built_in);
            Some(Unit::new(topic, by_topic.get(&topic.id)?, written))
        };
        Self { units: bank.topics.iter().filter_map(unit).collect() }
    }

    /// Where a topic comes in the built-in course. Any other comes after them all.
    pub(super) fn rank(topic: &str) -> usize {
        written::UNITS.iter().position(|unit| unit.topic == topic).unwrap_or(usize::MAX)
    }

    pub fn unit(&self, topic: &str) -> Option<&Unit> {
        self.units.iter().find(|unit| unit.topic == topic)
    }

    pub fn step_of(&self, topic: &str, puzzle: &str) -> Option<(&Unit, &CourseStep)> {
        let unit = self.unit(topic)?;
        Some((unit, unit.steps.iter().find(|step| step.has_puzzle(puzzle))?))
    }

    /// The units that one rests on, however far down, the latest in the course first.
    pub fn beneath(&self, needs: &[&str]) -> Vec<&Unit> {
        let mut wanted = needs.to_vec();
        let mut found = Vec::new();
        for unit in self.units.iter().rev() {
            if wanted.contains(&unit.topic.as_str()) {
                wanted.extend(unit.needs);
                found.push(unit);
            }
        }
        found
    }

    /// The steps that lead up to one, the nearest first.
    pub fn steps_before<'a>(&'a self, unit: &'a Unit, step: &CourseStep) -> Vec<&'a CourseStep> {
        let earlier = unit.core_steps().take_while(|other| !std::ptr::eq(*other, step)).collect_vec();
        let beneath = self.beneath(&[step.needs, unit.needs].concat());
        earlier.into_iter().rev().chain(beneath.into_iter().flat_map(|unit| unit.core_steps().rev())).collect()
    }
}

impl Unit {
    fn new(topic: &Topic, puzzles: &[Arc<Puzzle>], written: Option<&'static WrittenUnit>) -> Self {
        let written_steps = written.map_or(&[][..], |unit| unit.steps);
        let mut steps = written_steps.iter().filter_map(|step| CourseStep::written(step, puzzles)).collect_vec();

        let is_placed = |puzzle: &Puzzle| steps.iter().any(|step| step.has_puzzle(&puzzle.id));
        let rest = puzzles.iter().filter(|puzzle| !is_placed(puzzle)).into_group_map_by(|puzzle| puzzle.level);
        for (level, puzzles) in rest.into_iter().sorted_by_key(|&(level, _)| level) {
            steps.push(CourseStep {
                title: msg!("step-of-level", level = u64::from(level)),
                ideas: puzzles.into_iter().map(|puzzle| vec![puzzle.clone()]).collect(),
                is_extra: true,
                needs: &[],
                written: None,
            });
        }
        steps[0].is_extra = false;

        let unwritten = if topic.group.is_some() { Track::Further } else { Track::Own };
        let (track, needs) = written.map_or((unwritten, &[][..]), |unit| (unit.track, unit.needs));
        Self { topic: topic.id.clone(), name: topic.name.clone(), track, needs, steps }
    }

    /// Those that it takes to pass the unit.
    pub fn core_steps(&self) -> impl DoubleEndedIterator<Item = &CourseStep> + Clone {
        self.steps.iter().filter(|step| !step.is_extra)
    }
}

impl CourseStep {
    /// `None` if the user's banks have moved all of its puzzles to other topics.
    fn written(step: &'static WrittenStep, puzzles: &[Arc<Puzzle>]) -> Option<Self> {
        let find = |id: &&str| puzzles.iter().find(|puzzle| puzzle.id == *id).cloned();
        let mut ideas = step.ideas.iter().map(|ids| ids.iter().filter_map(find).collect_vec()).collect_vec();
        ideas.retain(|idea| !idea.is_empty());

        let WrittenStep { is_extra, needs, .. } = *step;
        (!ideas.is_empty()).then(|| Self { title: step.title(), ideas, is_extra, needs, written: Some(step) })
    }

    pub fn puzzles(&self) -> impl Iterator<Item = &Arc<Puzzle>> + Clone {
        self.ideas.iter().flatten()
    }

    pub fn has_puzzle(&self, id: &str) -> bool {
        self.puzzles().any(|puzzle| puzzle.id == id)
    }

    /// The one that its card is written for.
    pub fn first_puzzle(&self) -> &Arc<Puzzle> {
        &self.ideas[0][0]
    }

    pub fn has_card(&self) -> bool {
        self.written.is_some()
    }

    pub fn card(&self) -> Option<Card> {
        self.written.map(WrittenStep::card)
    }
}
