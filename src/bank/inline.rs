//! What the course and the lessons are written with: words in both languages, and a puzzle inside a page.

use std::sync::LazyLock;

use serde::Deserialize;

use super::files::Source;
use super::kind::Kinds;
use super::parse::puzzles::PuzzleParser;
use super::puzzle::Puzzle;
use crate::text::{Fallible, Text};

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Words {
    en: String,
    zh: String,
}

/// A puzzle with no id, topic or level.
#[derive(Clone, Deserialize)]
pub struct InlinePuzzle {
    /// What the words around it say that the answer is. The tests have the engine mark it.
    #[cfg_attr(not(test), allow(dead_code))]
    pub answer: Option<String>,
    #[serde(flatten)]
    keys: toml::Table,
}

impl Words {
    pub fn text(&self) -> Text {
        Text::Bilingual(self.en.trim().into(), self.zh.trim().into())
    }
}

impl InlinePuzzle {
    pub fn puzzle(&self, kinds: Kinds) -> Fallible<Puzzle> {
        let mut text = "format = 1\n[[puzzle]]\nid = 'example'\ntopic = 'example'\nlevel = 1\n".to_owned();
        text.extend(self.keys.iter().map(|(key, value)| format!("{key} = {value}\n")));

        let mut parser = PuzzleParser::new(None, kinds);
        parser.read(&Source::new("example", text.into()));
        let Some((puzzle, body)) = parser.puzzles.pop() else {
            return Err(Text::Sentences(parser.faults.iter().map(|fault| fault.text()).collect()));
        };
        Ok(Puzzle { is_built_in: true, body: LazyLock::new(Box::new(|| body)), ..puzzle })
    }
}
