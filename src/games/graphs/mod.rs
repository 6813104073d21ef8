//! Games played on graphs.

pub mod dag;
pub mod drawing;
pub mod edges;
pub mod geography;
pub mod hackenbush;
pub mod loopy;
pub mod tokens;
pub mod tree_nim;
