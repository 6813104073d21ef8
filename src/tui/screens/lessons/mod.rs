//! The list of lessons, and the pages of one. It imports no other screen.

mod exercise;
mod figures;
pub mod list;
pub mod screen;
