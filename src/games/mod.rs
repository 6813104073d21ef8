//! The registry of games, and the families that are written in Rust, by their structure.
//!
//! In a family's folder, `mod.rs` has its rules, notation and short cuts, and `teaching.rs` its pictures and pages.
//! It imports everything from `text` to `teach`.

mod audit;
mod boards;
mod coins;
mod definition;
mod entry;
mod families;
mod family;
mod general;
mod graphs;
mod heaps;
mod named_numbers;
mod opening;
mod partizan;
mod registry;
mod scoring;
mod spec;
mod sums;
#[cfg(test)]
mod tests;

pub use definition::Definition;
pub use entry::Entry;
pub use general::{Aim, Design, Gauge, GeneralGame, Independence, JudgeKeys, Link, Sample};
pub use registry::Registry;
pub use spec::script_start;
