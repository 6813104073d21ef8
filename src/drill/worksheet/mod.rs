//! A round on paper: worksheets in Markdown, a variant for each student, and their answer keys.
//!
//! It imports the rest of `drill`.

mod keys;
mod markdown;
mod questions;
#[cfg(test)]
mod tests;
mod variants;

pub use keys::{short_key, worked_key};
pub use markdown::PAGE_BREAK;
pub use questions::questions;
pub use variants::{Order, Worksheet, shared_numbers};
