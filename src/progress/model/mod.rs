//! What the log says of a learner, and what to ask them next.
//!
//! It touches no file. Of the rest of `progress`, it imports only `record`.

pub mod learner;
pub mod mastery;
pub mod planner;
pub mod rating;
pub mod schedule;
pub mod stats;
