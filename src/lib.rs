//! A terminal trainer for combinatorial games in programming contests.
//!
//! The product is the `mexdrill` command; [`run`] is the whole Rust API.

// Each module imports only from those above it.
#[macro_use]
mod text;

mod theory;

mod rules;

mod solve;

mod script;

mod explain;

mod teach;

mod games;

mod analysis;

mod bank;

mod judge;

mod crack;

mod progress;

mod drill;

mod class;

mod tui;

mod cli;

/// Runs the program on the process's own arguments and standard streams.
pub fn run() -> std::process::ExitCode {
    // The deepest legal script needs more than the usual 8 MiB.
    script::on_a_deep_stack(cli::run)
}

/// For the benchmarks alone. Anything here may change in any release.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    pub use crate::bank::{Course, Kind, Puzzle, Random};
    pub use crate::drill::{Attempt, Filter, Notes, Round, Sources, Submission, kinds};
    pub use crate::progress::{Learner, Mastery, Pick, Planner, Record, Setting, par_time};
    pub use crate::theory::Budget;
}
