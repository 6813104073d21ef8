//! Users' scripts, in Rhai with integers only. They can reach nothing outside, and every run has a budget.
//!
//! It imports `text`, `theory`, `rules` and `solve`.

mod comparisons;
mod depth;
mod dialect;
mod direct;
mod evaluator;
mod faults;
mod fields;
mod helpers;
mod host;
mod indexes;
mod lexer;
mod lists;
mod precedence;
mod run;
mod scripted;
mod switches;
#[cfg(test)]
mod tests;
mod texts;
mod turns;
mod usage;
mod walk;
mod warnings;

pub use depth::on_a_deep_stack;
pub use dialect::Dialect;
pub use fields::{field_value, script_value, shown, unpack};
pub use helpers::NUMBER_HELPERS;
pub use host::{Constants, Script, ensure_variable, tidy};
pub use run::Earlier;
pub use scripted::Scripted;
pub use turns::{MOST_FIELDS, Playing};
