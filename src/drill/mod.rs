//! The trainer without its screens: questions, their marking, rounds, cracks, lessons, reports and worksheets.
//!
//! `round` imports `feedback`, which imports `question`. All of it may import `bank`, `crack`, `progress` and the engine.

#[cfg(test)]
mod any_text;
#[cfg(test)]
mod coaching_tests;
pub mod commands;
#[cfg(test)]
mod course_tests;
mod cracking;
#[cfg(test)]
mod diagnosis_tests;
mod feedback;
mod filter;
mod fingerprint;
pub mod lessons;
mod library;
mod question;
mod quoting;
pub mod report;
mod round;
#[cfg(test)]
mod technique_tests;
#[cfg(test)]
pub mod tests;
#[cfg(test)]
mod working_tests;
pub mod worksheet;

pub use cracking::{CrackSitting, CrackWork, HandIn, Ladder, PaperPlan, Rung, Standing};
pub use feedback::Attempt;
#[cfg(any(test, feature = "internals"))]
pub use feedback::Submission;
pub use filter::Filter;
pub use library::{Library, Sources, puzzles_of_game};
pub use question::{Answer, Aside, BoardSpot, Form, Frame, Notes, Pad, PatternTable, Question, Replay, Sheet, kinds};
pub use quoting::{position_words, shell_word};
pub use round::{
    Answered, Changes, Exam, Outlook, Round, RoundKind, SEED_RANGE, Sitting, Slip, Stage, Trainer, Working,
};
