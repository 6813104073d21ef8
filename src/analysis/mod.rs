//! A game as a whole: its table of values, the patterns in it, and a user's conjecture about it.
//!
//! It imports everything from `text` to `games`.

mod conjecture;
mod finding;
mod patterns;
mod value_table;

pub use conjecture::Conjecture;
pub use finding::{Case, Finding};
pub use patterns::{Pattern, find_patterns};
pub use value_table::ValueTable;
