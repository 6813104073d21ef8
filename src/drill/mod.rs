//! Questions, the reading and grading of answers, and rounds.

mod answer;
#[cfg(test)]
mod any_text;
#[cfg(test)]
mod coaching_tests;
mod dealer;
mod diagnosis;
mod duel;
mod feedback;
mod filter;
mod hints;
pub mod lessons;
mod library;
mod logged;
mod notes;
mod question;
pub mod report;
mod round;
mod spread;
#[cfg(test)]
pub mod tests;
#[cfg(test)]
mod working_tests;
pub mod worksheet;

pub use answer::Answer;
pub use diagnosis::LOSING_MOVE;
pub use duel::Duel;
pub use feedback::Attempt;
pub use filter::{Filter, shell_word};
pub use library::{Library, Sources};
pub use notes::{Notes, Sheet};
pub use question::{Question, ask_name};
pub use round::{Round, RoundKind};
