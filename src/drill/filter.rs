//! Which puzzles a round is made from.

use std::ops::RangeInclusive;
use std::sync::Arc;

use itertools::Itertools;

use super::quoting::shell_word;
use crate::bank::{Bank, Kind, LEVELS, Puzzle};
use crate::progress::Learner;
use crate::text::{Fallible, typed};

const LEVELS_OF_A_PAPER: u8 = 3;

/// An empty list allows everything.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Filter {
    pub topics: Vec<String>,
    pub puzzles: Vec<String>,
    pub kinds: Vec<&'static Kind>,
    pub levels: RangeInclusive<u8>,
    pub count: usize,
}

impl Default for Filter {
    fn default() -> Self {
        Self { topics: Vec::new(), puzzles: Vec::new(), kinds: Vec::new(), levels: LEVELS, count: 10 }
    }
}

impl Filter {
    /// Reads `3` or `3-5`.
    pub fn read_levels(text: &str) -> Fallible<RangeInclusive<u8>> {
        let folded = typed::fold(text);
        let (first, last) = folded.split_once('-').unwrap_or((&folded, &folded));
        let level = |word: &str| word.trim().parse().ok().filter(|level| LEVELS.contains(level));
        match (level(first), level(last)) {
            (Some(first), Some(last)) if first <= last => Ok(first..=last),
            _ => Err(msg!("levels-form", word = typed::excerpt(text))),
        }
    }

    /// Whether it leaves the choice of puzzles to the learner's history.
    pub fn is_open(&self) -> bool {
        self.puzzles.is_empty() && self.kinds.is_empty() && self.levels == LEVELS
    }

    pub fn of_topic(topic: &str) -> Self {
        Self { topics: vec![topic.to_owned()], ..Self::default() }
    }

    /// From the learner's level up, unless levels were chosen or the puzzles have none of those.
    pub fn starting_at(self, learner: &Learner, bank: &Bank) -> Self {
        let first = learner.rating.level() as u8;
        let suited = Self { levels: first..=(first + LEVELS_OF_A_PAPER - 1).min(*LEVELS.end()), ..self.clone() };
        let suited_kinds =
            bank.puzzles.iter().filter(|puzzle| suited.admits(puzzle)).flat_map(|puzzle| suited.kinds_of(puzzle));
        let has_any = suited_kinds.into_iter().any(|kind| !kind.is_played);
        if self.levels == LEVELS && self.puzzles.is_empty() && has_any { suited } else { self }
    }

    pub fn kinds_of(&self, puzzle: &Puzzle) -> Vec<&'static Kind> {
        if self.kinds.is_empty() {
            return puzzle.kinds.clone();
        }
        puzzle.all_kinds().filter(|kind| self.kinds.contains(kind)).collect()
    }

    pub fn admits(&self, puzzle: &Puzzle) -> bool {
        let is_named = allows(&self.topics, &puzzle.topic) && allows(&self.puzzles, &puzzle.id);
        is_named && self.levels.contains(&puzzle.level) && !self.kinds_of(puzzle).is_empty()
    }

    pub fn select(&self, bank: &Bank) -> Fallible<Vec<Arc<Puzzle>>> {
        let topics = bank.puzzles.iter().map(|puzzle| puzzle.topic.as_str()).unique().collect_vec();
        if topics.is_empty() {
            return Err(msg!("bank-empty"));
        }
        if let Some(word) = self.topics.iter().find(|topic| !topics.contains(&topic.as_str())) {
            let unknown = msg!("topic-unknown", word = typed::excerpt(word), known = topics.join(", "));
            return Err(unknown.then_maybe(typed::suggestion(word, topics)));
        }
        let ids = || bank.puzzles.iter().map(|puzzle| puzzle.id.as_str());
        if let Some(word) = self.puzzles.iter().find(|id| !ids().contains(id.as_str())) {
            let similar = ids().filter(|id| id.contains(word.as_str())).take(8).join(", ");
            let suggestion = typed::suggestion(word, ids())
                .or_else(|| (!similar.is_empty()).then(|| msg!("puzzles-similar", similar)));
            return Err(msg!("puzzle-unknown", word = typed::excerpt(word)).then_maybe(suggestion));
        }
        let selected = bank.puzzles.iter().filter(|puzzle| self.admits(puzzle)).cloned().collect_vec();
        if selected.is_empty() { Err(msg!("filter-empty", flags = self.flags().join(" "))) } else { Ok(selected) }
    }

    /// Leaves out the topics of the folded groups, unless they were asked for or there is nothing else.
    pub fn without_groups(
        &self,
        pool: Vec<Arc<Puzzle>>,
        bank: &Bank,
        keeps: impl Fn(&Puzzle) -> bool,
    ) -> Vec<Arc<Puzzle>> {
        let rest = pool.iter().filter(|puzzle| !bank.is_grouped(&puzzle.topic) || keeps(puzzle)).cloned().collect_vec();
        if rest.is_empty() || !self.topics.is_empty() || !self.puzzles.is_empty() { pool } else { rest }
    }

    /// What a seeded round draws from. The user's own groups stay, since they added them to be asked.
    pub fn seeded_pool(&self, bank: &Bank) -> Vec<Arc<Puzzle>> {
        let admitted = bank.puzzles.iter().filter(|puzzle| self.admits(puzzle)).cloned().collect();
        self.without_groups(admitted, bank, |puzzle| !puzzle.is_built_in)
    }

    /// The flags of `drill` that give this filter.
    pub fn flags(&self) -> Vec<String> {
        let mut flags = Vec::new();
        let mut add = |flag: &str, value: String| {
            if !value.is_empty() {
                flags.push(format!("--{flag} {}", shell_word(&value)));
            }
        };
        add("topic", self.topics.join(","));
        add("puzzle", self.puzzles.join(","));
        add("ask", self.kinds.iter().map(|kind| kind.key).join(","));
        if self.levels != LEVELS {
            add("level", [self.levels.start(), self.levels.end()].iter().dedup().join("-"));
        }
        if self.count != Self::default().count {
            add("count", self.count.to_string());
        }
        flags
    }
}

fn allows<T: PartialEq>(listed: &[T], item: &T) -> bool {
    listed.is_empty() || listed.contains(item)
}
