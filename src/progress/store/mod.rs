//! The log on disk: its SQLite file, a contest's drafts, and the rescue of a damaged file.
//!
//! Of the rest of `progress`, it imports `record`, and `model` for the saved copy of the learner.

pub mod crack_drafts;
pub mod drafts;
pub mod file;
pub mod paused;
pub mod peek;
pub mod rescue;
mod reset;
mod salvage;
mod schema;
#[cfg(test)]
mod tests;
