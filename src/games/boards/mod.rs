//! Games played on a sheet or a grid.

pub mod cutting;
