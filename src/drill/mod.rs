//! Questions, the reading and grading of answers, and rounds.

#[cfg(test)]
mod any_text;
#[cfg(test)]
mod coaching_tests;
mod dealer;
mod duel;
mod feedback;
mod filter;
pub mod lessons;
mod library;
mod question;
pub mod report;
mod round;
mod spread;
#[cfg(test)]
pub mod tests;
#[cfg(test)]
mod working_tests;
pub mod worksheet;

pub use duel::Duel;
pub use feedback::{Attempt, Marking, Submission, mark};
pub use filter::{Filter, shell_word};
pub use library::{Library, Sources};
pub use question::{Answer, Form, LOSING_MOVE, Notes, PatternTable, Question, Sheet, kinds};
pub use round::{Round, RoundKind};
