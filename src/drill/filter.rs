//! Which puzzles a round is made from.

use std::ops::RangeInclusive;
use std::sync::Arc;

use itertools::Itertools;

use crate::bank::{Bank, Kind, LEVELS, Puzzle};
use crate::text::{Fallible, typed};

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

    pub(super) fn select(&self, bank: &Bank) -> Fallible<Vec<Arc<Puzzle>>> {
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

/// Quotes a word if this platform's shell would otherwise change it.
pub fn shell_word(word: &str) -> String {
    if word.chars().all(|c| c.is_alphanumeric() || "-_./,:".contains(c) || (cfg!(windows) && c == '\\')) {
        word.to_owned()
    } else if cfg!(windows) {
        format!("\"{word}\"")
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}
