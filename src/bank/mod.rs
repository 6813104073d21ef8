//! TOML files become checked puzzles and problems, and puzzles become random positions.
//!
//! `parse` reads the files, `recipe` holds a puzzle's random expressions, `sample` takes balanced positions from
//! them, and `course` puts them in the order of teaching. It imports the engine and `text`. Of the kinds of question
//! it knows only the `Kind`s that it is handed.

mod built_in;
mod check;
mod collection;
mod course;
mod extras;
mod files;
mod inline;
mod kind;
mod ladder;
mod load;
mod parse;
mod problem;
mod puzzle;
mod random;
mod recipe;
mod sample;
mod technique;
#[cfg(test)]
mod tests;

pub use collection::Bank;
pub use course::{Course, CourseStep, Track, Unit, lesson_of};
pub use extras::{CHOICES, Extras};
pub use files::has_banks;
pub use inline::{InlinePuzzle, Words};
pub use kind::{Candidate, Kind, Kinds, Mix, PATTERNS, Pattern, WarmUp};
pub use parse::games::built_in_games;
pub use problem::{Problem, Wanted};
pub use puzzle::{Fault, HINTS, LEVELS, Puzzle, Topic};
pub use random::{Random, stable_hash};
pub use sample::subject::{Sample, Subject, if_known};
pub use technique::Technique;
