//! Rounds: their questions, and a round under way with its clock, its penalties and its saving.
//!
//! All of it runs without a terminal, on the time that it is told. Of the rest of `drill`, it imports `question`,
//! `feedback`, `filter` and `library`.

mod clock;
mod dealer;
mod duel;
mod exam;
mod pausing;
mod questions;
mod second_try;
mod seeded;
mod sitting;
mod summary;
mod testing_out;
#[cfg(test)]
mod tests;
mod trainer;
mod working;

#[cfg(test)]
pub use duel::Duel;
pub use exam::Exam;
pub use questions::{Round, RoundKind};
pub use sitting::{Answered, Sitting, Stage};
pub use summary::{Changes, Outlook, Slip};
pub use trainer::{SEED_RANGE, Trainer};
pub use working::Working;
