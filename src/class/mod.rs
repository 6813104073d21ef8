//! A coach's report on a class. It only reads: nobody's progress is changed.
//!
//! `roster` gathers the students' attempts, `report` adds them up, and `text`, `csv` and `json` write that out. It
//! imports `drill`, `progress` and what is beneath them.

mod csv;
mod json;
mod papers;
mod report;
mod roster;
mod sittings;
mod student;
#[cfg(test)]
mod tests;
mod text;

pub use csv::to_csv;
pub use json::to_json;
pub use report::ClassReport;
pub use roster::Roster;
pub use text::to_lines;
