//! The fast tables of games that split a heap. `docs/measurements.md` describes the method.

mod code_table;
mod finder;
mod marks;
mod search;
mod sparse;
mod splitting;
mod table;
mod value_set;

pub use code_table::CodeTable;
pub use splitting::Splitting;
pub use table::SplitTable;
