//! What is remembered of a learner: the log of attempts, and the mastery, schedule and rating that follow from it.
//!
//! `store` keeps the log, `model` folds it, and the tracker joins the two while the program runs. It imports `bank`
//! and `text`.

#[cfg(test)]
mod course_tests;
mod export;
mod home;
mod model;
mod paper;
mod profiles;
mod record;
mod settings;
mod store;
#[cfg(test)]
pub mod tests;
mod tracker;

pub use export::{read_export, read_export_as};
pub use home::Home;
pub use model::learner::Learner;
pub use model::mastery::{COMPLETE, Mastery, PASSED};
pub use model::planner::{Pick, Planner, Purpose};
pub use model::schedule::par_time;
pub use model::stats;
pub use paper::{MOST_QUESTIONS, Paper};
pub use profiles::Profile;
pub use record::{MOST_MILLIS, Mode, Record, Setting, Suspects, fresh_id, read_lines};
pub use settings::Settings;
pub use store::crack_drafts::CrackDraft;
pub use store::file::Store;
pub use store::paused::PausedRound;
pub use tracker::Progress;
