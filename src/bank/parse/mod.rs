//! A bank file's TOML becomes topics, puzzles and games, and every fault gets its line.
//!
//! Of the rest of `bank`, it imports `files`, `kind`, `puzzle` and `recipe`.

pub mod document;
mod escapes;
mod fields;
pub mod games;
mod general;
pub mod puzzles;
