//! How games, positions and moves are typed and printed. Whatever is printed can be read back.

mod adjacency;
pub(super) mod edge_list;
mod edge_pairs;
pub(super) mod number_set;
pub(super) mod own;
pub(super) mod plain;
mod read_everywhere;
mod read_in_fields;
mod read_listed;
mod read_one_part;
pub(super) mod rows;
pub(super) mod words;

pub use read_everywhere::read_everywhere;
pub use read_in_fields::read_in_fields;
pub use read_listed::read_listed;
pub use read_one_part::read_one_part;
