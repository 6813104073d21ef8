//! Users' scripts, in Rhai with integers only. They can reach nothing outside, and every run has a budget.
//!
//! It imports `text`, `theory`, `rules` and `solve`.

mod comparisons;
mod faults;
mod helpers;
mod host;
mod indexes;
mod lexer;
mod precedence;
mod run;
mod scripted;
mod switches;
mod warnings;

pub use helpers::NUMBER_HELPERS;
pub use host::{Script, tidy};
pub use run::script_number;
pub use scripted::Scripted;
