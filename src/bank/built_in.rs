//! The built-in bank. `build.rs` indexes it, so that a puzzle is parsed only when it is drawn.

use std::sync::{Arc, LazyLock};

use super::collection::Bank;
use super::course::Course;
use super::files::Source;
use super::kind::Kinds;
use super::parse::puzzles::PuzzleParser;
use super::puzzle::{Body, Fault, Place, Puzzle};

const TOPICS: &str = include_str!(concat!(env!("OUT_DIR"), "/topics.toml"));
static PUZZLES: &[IndexedPuzzle] = include!(concat!(env!("OUT_DIR"), "/puzzles.rs"));

struct IndexedPuzzle {
    id: &'static str,
    topic: &'static str,
    level: u8,
    asks: &'static [&'static str],
    on_request: &'static [&'static str],
    file: &'static str,
    line: usize,
    /// Its TOML, from `[[puzzle]]` on.
    source: &'static str,
}

impl IndexedPuzzle {
    fn puzzle(&'static self, kinds: Kinds) -> Result<Puzzle, Fault> {
        let read = |words: &[&str]| {
            let read: Result<_, _> = words.iter().map(|word| kinds.read(word)).collect();
            read.map_err(|reason| Place { file: self.file.into(), line: Some(self.line) }.fault(reason))
        };
        Ok(Puzzle {
            id: self.id.to_owned(),
            topic: self.topic.to_owned(),
            level: self.level,
            kinds: read(self.asks)?,
            kinds_on_request: read(self.on_request)?,
            is_built_in: true,
            body: LazyLock::new(Box::new(move || self.body(kinds))),
        })
    }

    fn body(&self, kinds: Kinds) -> Body {
        // The blank lines keep the line numbers of any fault.
        let text = format!("format = 1{}{}", "\n".repeat(self.line - 1), self.source);
        let mut parser = PuzzleParser::new(None, kinds);
        parser.read(&Source::new(self.file, text.into()));

        match parser.puzzles.pop() {
            Some((_, body)) => body,
            None => unreachable!("the tests read every built-in puzzle, but this one has {:?}", parser.faults),
        }
    }
}

impl Bank {
    pub(super) fn add_built_in(&mut self) {
        let mut parser = PuzzleParser::new(None, self.kinds);
        parser.read(&Source::new("puzzles", TOPICS.into()));
        self.topics.append(&mut parser.topics);
        self.topics.sort_by_key(|topic| Course::rank(&topic.id));
        self.faults.append(&mut parser.faults);

        for indexed in PUZZLES {
            match indexed.puzzle(self.kinds) {
                Ok(puzzle) => self.puzzles.push(Arc::new(puzzle)),
                Err(fault) => self.faults.push(fault),
            }
        }
    }
}
