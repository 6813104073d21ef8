//! What comes of an answer: its marking, the diagnosis of a miss, the attempt, and its record in the log.
//!
//! Of the rest of `drill`, it imports `question` and `library`.

mod attempt;
mod diagnosis;
mod logged;
mod marking;

pub use attempt::Attempt;
pub use diagnosis::diagnose;
pub use marking::{Marking, Submission, mark};
