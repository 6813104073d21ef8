//! The topics, puzzles and games of the files that were loaded.

use std::sync::{Arc, OnceLock};

use itertools::Itertools;

use super::course::Course;
use super::kind::Kinds;
use super::problem::Problem;
use super::puzzle::{Fault, Located, Place, Puzzle, Topic};
use super::technique::Technique;
use crate::games::Definition;
use crate::text::Text;

#[derive(Default)]
pub struct Bank {
    pub kinds: Kinds,
    /// Those of the course in its order, and then the others in the order of their files.
    pub topics: Vec<Topic>,
    pub puzzles: Vec<Arc<Puzzle>>,
    /// Those of the user's files. [`Bank::ladder`] adds the built-in ones.
    pub(super) problems: Vec<Arc<Problem>>,
    pub(super) has_built_in: bool,
    /// What was left out, and why.
    pub faults: Vec<Fault>,
    /// What loads, but perhaps not as its author meant.
    pub warnings: Vec<Fault>,
    /// The games that its files define.
    pub(super) games: Vec<Located<Definition>>,
    pub(super) course: OnceLock<Course>,
}

impl Bank {
    /// One with no puzzles, which says why.
    pub fn of_fault(place: &str, reason: Text, kinds: Kinds) -> Self {
        Self { kinds, faults: vec![Place { file: place.into(), line: None }.fault(reason)], ..Self::default() }
    }

    pub fn course(&self) -> &Course {
        self.course.get_or_init(|| Course::of(self))
    }

    pub fn topic(&self, id: &str) -> Option<&Topic> {
        self.topics.iter().find(|topic| topic.id == id)
    }

    /// Topic by topic, as the topic menu lists them.
    pub fn in_syllabus_order(&self) -> Vec<Arc<Puzzle>> {
        let by_topic = self.puzzles.iter().into_group_map_by(|puzzle| &puzzle.topic);
        self.topics.iter().filter_map(|topic| by_topic.get(&topic.id)).flatten().copied().cloned().collect()
    }

    pub fn has_puzzles_on(&self, topic: &str) -> bool {
        self.puzzles.iter().any(|puzzle| puzzle.topic == topic)
    }

    pub fn is_grouped(&self, topic: &str) -> bool {
        self.topic(topic).is_some_and(|topic| topic.group.is_some())
    }

    pub fn is_empty(&self) -> bool {
        self.puzzles.is_empty() && self.games.is_empty() && self.problems.is_empty()
    }

    pub fn game_count(&self) -> usize {
        self.games.len()
    }

    /// A crack's topic is its technique. Any other that is not in the bank goes by its id.
    pub fn topic_name(&self, id: &str) -> Text {
        let name = self.topic(id).map(|topic| topic.name.clone());
        name.or_else(|| Technique::find(id).map(Technique::name)).unwrap_or_else(|| id.into())
    }
}
