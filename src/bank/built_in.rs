//! The built-in bank, of which only the headings are read at the start.
//!
//! Its files keep to a plain layout, so that no TOML parser is needed for those. A test compares this with a full reading.

use std::sync::{Arc, LazyLock};

use super::files::{self, Source};
use super::parse::puzzles::PuzzleParser;
use super::puzzle::Body;
use super::{Bank, Kinds, Puzzle};

const PUZZLE: &str = "\n[[puzzle]]\n";
const TOPIC: &str = "\n[[topic]]\n";

/// A file's entries, each with its offset, from the line break before its heading.
fn entries(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let starts: Vec<usize> = text
        .match_indices("[[")
        .map(|(at, _)| at.saturating_sub(1))
        .filter(|&at| text.as_bytes()[at] == b'\n')
        .chain([text.len()])
        .collect();
    (1..starts.len()).map(move |next| (starts[next - 1], &text[starts[next - 1]..starts[next]]))
}

fn puzzle(
    name: &'static str,
    text: &'static str,
    (offset, entry): (usize, &'static str),
    kinds: Kinds,
) -> Option<Puzzle> {
    let value = |key: &str| entry.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix(" = "));
    let words = |key: &str| value(key).into_iter().flat_map(|value| value.split('"').skip(1).step_by(2));
    let body = move || {
        // The blank lines keep the line numbers of any fault.
        let blank = "\n".repeat(text[..offset].matches('\n').count());
        let mut parser = PuzzleParser::new(None, kinds);
        parser.read(&Source::new(&format!("puzzles/{name}"), format!("format = 1{blank}{entry}").into()));
        parser.puzzles.pop().map_or_else(Body::none, |(_, body)| body)
    };
    Some(Puzzle {
        id: words("id").next()?.to_owned(),
        topic: words("topic").next()?.to_owned(),
        level: value("level")?.parse().ok()?,
        kinds: words("ask").filter_map(|word| kinds.find(word)).collect(),
        is_built_in: true,
        body: LazyLock::new(Box::new(body)),
    })
}

impl Bank {
    pub(super) fn add_built_in(&mut self) {
        let mut topics = String::from("format = 1");
        for (name, text) in files::built_in_puzzles() {
            for entry in entries(text) {
                match entry.1 {
                    text if text.starts_with(TOPIC) => topics.push_str(text),
                    _ if entry.1.starts_with(PUZZLE) => {
                        self.puzzles.extend(puzzle(name, text, entry, self.kinds).map(Arc::new))
                    }
                    _ => {}
                }
            }
        }
        let mut parser = PuzzleParser::new(None, self.kinds);
        parser.read(&Source::new("puzzles", topics.into()));
        self.topics.append(&mut parser.topics);
    }
}
