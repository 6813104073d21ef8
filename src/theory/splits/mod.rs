//! The fast tables of games that split a heap. `docs/performance.md` describes the method.

mod finder;
mod marks;
mod search;
mod sparse;
mod splitting;
mod table;
mod value_set;

pub use splitting::Splitting;
pub use table::SplitTable;
