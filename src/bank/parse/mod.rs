//! A bank file's TOML becomes topics, puzzles, problems and games, and every fault gets its line.
//!
//! Of the rest of `bank`, it imports `files`, `kind`, `problem`, `puzzle`, `recipe` and `technique`.

pub mod document;
mod escapes;
mod extras;
mod fields;
pub mod games;
mod general;
pub mod problems;
pub mod puzzles;
