//! The list of lessons, and the pages of one. It imports no other screen.

pub mod list;
pub mod screen;
