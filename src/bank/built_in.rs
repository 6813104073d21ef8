//! The built-in bank. `build.rs` indexes it, so that a puzzle is parsed only when it is drawn.

use std::sync::{Arc, LazyLock};

use super::files::Source;
use super::puzzle::{Body, Place};
use super::read::Reader;
use super::{Ask, Bank, Fault, Puzzle};

const TOPICS: &str = include_str!(concat!(env!("OUT_DIR"), "/topics.toml"));
static PUZZLES: &[IndexedPuzzle] = include!(concat!(env!("OUT_DIR"), "/puzzles.rs"));

struct IndexedPuzzle {
    id: &'static str,
    topic: &'static str,
    level: u8,
    asks: &'static [&'static str],
    file: &'static str,
    line: usize,
    /// Its TOML, from `[[puzzle]]` on.
    source: &'static str,
}

impl IndexedPuzzle {
    fn puzzle(&'static self) -> Result<Puzzle, Fault> {
        let asks: Result<_, _> = self.asks.iter().map(|word| Ask::read(word)).collect();
        Ok(Puzzle {
            id: self.id.to_owned(),
            topic: self.topic.to_owned(),
            level: self.level,
            asks: asks.map_err(|reason| Place { file: self.file.into(), line: Some(self.line) }.fault(reason))?,
            is_built_in: true,
            body: LazyLock::new(Box::new(|| self.body())),
        })
    }

    fn body(&self) -> Body {
        // The blank lines keep the line numbers of any fault.
        let text = format!("format = 1{}{}", "\n".repeat(self.line - 1), self.source);
        let mut reader = Reader::new(None);
        reader.read(&Source::new(self.file, text.into()));

        match reader.puzzles.pop() {
            Some((_, body)) => body,
            None => unreachable!("the tests read every built-in puzzle, but this one has {:?}", reader.faults),
        }
    }
}

impl Bank {
    pub(super) fn add_built_in(&mut self) {
        let mut reader = Reader::new(None);
        reader.read(&Source::new("puzzles", TOPICS.into()));
        self.topics.append(&mut reader.topics);
        self.faults.append(&mut reader.faults);

        for indexed in PUZZLES {
            match indexed.puzzle() {
                Ok(puzzle) => self.puzzles.push(Arc::new(puzzle)),
                Err(fault) => self.faults.push(fault),
            }
        }
    }
}
