//! TOML files become checked puzzles, and puzzles become random positions.

mod askable;
mod balance;
mod built_in;
mod check;
mod document;
mod draw;
mod escapes;
mod expression;
mod fields;
mod files;
mod games;
mod graphs;
mod puzzle;
mod read;
mod recipe;
mod subject;
mod template;
#[cfg(test)]
mod tests;

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::{Arc, LazyLock};

use itertools::Itertools;

pub use draw::Drawn;
pub use files::has_banks;
pub use puzzle::{Ask, Fault, HINTS, LEVELS, PATTERNS, Pattern, Puzzle, Topic};
pub use subject::Subject;

use self::files::Source;
use self::puzzle::Located;
use crate::games::{Definition, Registry};
use crate::text::Text;

/// ChaCha, because the same seed must give the same round on every platform.
pub type Random = rand_chacha::ChaCha8Rng;

#[derive(Default)]
pub struct Bank {
    /// In the order of the files, which is the order of the picker.
    pub topics: Vec<Topic>,
    pub puzzles: Vec<Arc<Puzzle>>,
    /// What was left out, and why.
    pub faults: Vec<Fault>,
    /// What loads, but perhaps not as its author meant.
    pub warnings: Vec<Fault>,
    /// The games that its files define.
    games: Vec<Located<Definition>>,
}

impl Bank {
    /// The built-in bank if it is wanted, and the files or folders at `paths`, as far as they can be read.
    pub fn load(with_built_in: bool, paths: &[PathBuf]) -> (Self, Registry) {
        let mut bank = Self::default();
        let sources = files::read_all(paths, &mut bank.faults);
        bank.warnings.extend(sources.iter().filter_map(Source::encoding_warning));
        let registry = bank.define(&sources);
        if with_built_in {
            bank.add_built_in();
        }
        bank.add(&sources, &registry);
        (bank, registry)
    }

    /// The games alone, for commands that ask no questions. The bank has no puzzles, and only the faults of games.
    pub fn load_games(paths: &[PathBuf]) -> (Self, Registry) {
        let mut bank = Self::default();
        let sources = files::read_all(paths, &mut bank.faults);
        let registry = bank.define(&sources);
        let with_games = sources.iter().map(document::Document::parse).filter(document::Document::has_games);
        bank.faults.extend(with_games.flat_map(|document| document.faults()));
        (bank, registry)
    }

    /// A few puzzles on one game, whose parts have `size` numbers, or which is one list of numbers if that is `None`.
    pub fn of_game(game: &str, size: Option<usize>, has_values: bool, registry: &Registry) -> Self {
        let quoted = serde_json::Value::from(game.replace('{', "{{").replace('}', "}}"));
        let puzzle = |level: usize| {
            let (largest, parts) = if size == Some(1) {
                (4 + 4 * level, level)
            } else {
                (3 + level, size.map_or(level + 1, |_| level.min(2)))
            };
            let each = vec![format!("{{1..{largest}}}"); size.unwrap_or(1)].join(",");
            let asks = if has_values { "'grundy', 'outcome', 'move'" } else { "'outcome', 'move'" };
            let position = format!("{{ parts = {parts}, each = '{each}' }}");
            format!(
                "[[puzzle]]\nid = 'level-{level}'\ntopic = 'own'\nlevel = {level}\ngame = {quoted}\nposition = {position}\nask = [{asks}]\n"
            )
        };
        let mut bank =
            Self { topics: vec![Topic { name: msg!("rule-name"), ..Topic::unnamed("own") }], ..Self::default() };
        bank.add(&[Source::new("--game", format!("format = 1\n{}", (1..=3).map(puzzle).join("")).into())], registry);
        bank
    }

    fn define(&mut self, sources: &[Source]) -> Registry {
        self.games = games::read(sources, &mut self.faults, true);
        Registry::built_in().with_own(self.games.iter().map(|game| game.value.clone()).collect())
    }

    pub fn topic(&self, id: &str) -> Option<&Topic> {
        self.topics.iter().find(|topic| topic.id == id)
    }

    /// Topic by topic, as the picker lists them.
    pub fn in_syllabus_order(&self) -> Vec<Arc<Puzzle>> {
        let by_topic = self.puzzles.iter().into_group_map_by(|puzzle| &puzzle.topic);
        self.topics.iter().filter_map(|topic| by_topic.get(&topic.id)).flatten().copied().cloned().collect()
    }

    pub fn is_grouped(&self, topic: &str) -> bool {
        self.topic(topic).is_some_and(|topic| topic.group.is_some())
    }

    pub fn is_empty(&self) -> bool {
        self.puzzles.is_empty() && self.games.is_empty()
    }

    pub fn game_count(&self) -> usize {
        self.games.len()
    }

    /// A topic that is gone from the bank goes by its id.
    pub fn topic_name(&self, id: &str) -> Text {
        self.topic(id).map_or_else(|| id.into(), |topic| topic.name.clone())
    }

    /// A new puzzle replaces an old one of the same id, so that a puzzle added to the built-in bank
    /// never breaks a user's bank that had the id first.
    fn add(&mut self, sources: &[Source], registry: &Registry) {
        let read::Reader { topics, puzzles, faults, warnings, .. } = read::Reader::of_all(sources, registry);
        let ids: HashSet<&String> = puzzles.iter().map(|(puzzle, _)| &puzzle.id).collect();
        self.puzzles.retain(|puzzle| !ids.contains(&puzzle.id));
        let unnamed =
            puzzles.iter().map(|(puzzle, _)| &puzzle.topic).unique().map(|id| Topic::unnamed(id)).collect_vec();
        self.topics = std::mem::take(&mut self.topics)
            .into_iter()
            .chain(topics)
            .chain(unnamed)
            .unique_by(|topic| topic.id.clone())
            .collect();
        self.puzzles.extend(
            puzzles
                .into_iter()
                .map(|(puzzle, body)| Arc::new(Puzzle { body: LazyLock::new(Box::new(|| body)), ..puzzle })),
        );
        self.faults.extend(faults);
        self.warnings.extend(warnings);
    }
}
