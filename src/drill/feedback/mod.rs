//! What comes of an answer: its marking, the diagnosis of a miss, its replay and refutation, and its record in the log.
//!
//! Of the rest of `drill`, it imports `question` and `library`.

mod attempt;
mod diagnosis;
mod evidence;
mod findings;
mod logged;
mod marking;
mod probe;
mod refutation;
mod replay;
mod scratch_work;

pub use attempt::Attempt;
pub use findings::Probe;
pub use logged::{question_of, submission_of};
pub use marking::{Marking, Submission, mark};
