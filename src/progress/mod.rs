//! What is remembered of a learner: the log of attempts, and the schedule and rating that follow from it.

mod drafts;
mod home;
mod keeper;
mod learner;
mod planner;
mod rating;
mod record;
mod rescue;
mod salvage;
mod schedule;
mod schema;
mod settings;
pub mod stats;
mod store;
#[cfg(test)]
mod store_tests;
#[cfg(test)]
pub mod tests;

pub use home::Home;
pub use keeper::Progress;
pub use learner::Learner;
pub use planner::{Pick, Planner, Purpose};
pub use record::{Mode, Record, Setting, fresh_id, read_lines};
pub use rescue::attempts_in_store;
pub use schedule::par_time;
pub use settings::Settings;
pub use store::Store;
