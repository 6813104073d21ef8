//! Fills a bank from the built-in puzzles and the user's files.

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::{Arc, LazyLock};

use itertools::Itertools;

use super::collection::Bank;
use super::files::{self, Source};
use super::kind::Kinds;
use super::parse::document::Document;
use super::parse::games::{self, built_in_games};
use super::parse::puzzles::PuzzleParser;
use super::puzzle::{Puzzle, Topic};
use crate::games::Registry;
use crate::theory::Allowance;

impl Bank {
    /// The built-in bank if it is wanted, and the files or folders at `paths`, as far as they can be read.
    pub fn load(with_built_in: bool, paths: &[PathBuf], kinds: Kinds, allowance: Allowance) -> (Self, Registry) {
        let mut bank = Self { kinds, ..Self::default() };
        let sources = files::read_all(paths, &mut bank.faults);
        bank.warnings.extend(sources.iter().filter_map(Source::encoding_warning));
        let registry = bank.define(&sources, allowance);
        if with_built_in {
            bank.add_built_in();
        }
        bank.add(&sources, &registry);
        (bank, registry)
    }

    /// The games alone, for commands that ask no questions. The bank has no puzzles, and only the faults of games.
    pub fn load_games(paths: &[PathBuf], allowance: Allowance) -> (Self, Registry) {
        let mut bank = Self::default();
        let sources = files::read_all(paths, &mut bank.faults);
        let registry = bank.define(&sources, allowance);
        let with_games = sources.iter().map(Document::parse).filter(Document::has_games);
        bank.faults.extend(with_games.flat_map(|document| document.faults()));
        (bank, registry)
    }

    /// A few puzzles on one game, whose parts have `size` numbers, or which is one list of numbers if that is `None`.
    pub fn of_game(&self, game: &str, size: Option<usize>, has_values: bool, registry: &Registry) -> Self {
        let quoted = serde_json::Value::from(game.replace('{', "{{").replace('}', "}}"));
        let puzzle = |level: usize| {
            let (largest, parts) = match size {
                Some(1) => (4 + 4 * level, level),
                Some(_) => (3 + level, level.min(2)),
                None => (3 + level, level + 1),
            };
            let each = vec![format!("{{1..{largest}}}"); size.unwrap_or(1)].join(",");
            let asks = if has_values { "'grundy', 'outcome', 'move'" } else { "'outcome', 'move'" };
            let position = format!("{{ parts = {parts}, each = '{each}' }}");
            format!(
                "[[puzzle]]\nid = 'level-{level}'\ntopic = 'own'\nlevel = {level}\ngame = {quoted}\nposition = {position}\nask = [{asks}]\n"
            )
        };
        let mut bank = Self {
            kinds: self.kinds,
            topics: vec![Topic { name: msg!("rule-name"), ..Topic::unnamed("own") }],
            ..Self::default()
        };
        bank.add(&[Source::new("--game", format!("format = 1\n{}", (1..=3).map(puzzle).join("")).into())], registry);
        bank
    }

    pub(super) fn define(&mut self, sources: &[Source], allowance: Allowance) -> Registry {
        self.games = games::read(sources, &mut self.faults, true);
        Registry::with_built_in(built_in_games, allowance)
            .with_own(self.games.iter().map(|game| game.value.clone()).collect())
    }

    /// A new puzzle replaces an old one of the same id, so that a puzzle added to the built-in bank
    /// never breaks a user's bank that had the id first.
    pub(super) fn add(&mut self, sources: &[Source], registry: &Registry) {
        let PuzzleParser { topics, puzzles, faults, warnings, .. } =
            PuzzleParser::of_all(sources, registry, self.kinds);
        let ids: HashSet<&String> = puzzles.iter().map(|(puzzle, _)| &puzzle.id).collect();
        self.puzzles.retain(|puzzle| !ids.contains(&puzzle.id));
        self.topics.extend(topics);
        self.topics.extend(puzzles.iter().map(|(puzzle, _)| &puzzle.topic).unique().map(|id| Topic::unnamed(id)));
        let mut known = HashSet::new();
        self.topics.retain(|topic| known.insert(topic.id.clone()));

        for (puzzle, body) in puzzles {
            self.puzzles.push(Arc::new(Puzzle { body: LazyLock::new(Box::new(|| body)), ..puzzle }));
        }
        self.faults.extend(faults);
        self.warnings.extend(warnings);
    }
}
