//! Positions that are named fields: numbers, lists, text, grids and graphs.

mod value;

pub use value::{Graph, Value, size_of};
