//! The terminal interface. Only it knows ratatui and crossterm, and it may import every layer but `cli`.
//!
//! `runtime` imports `screens`, which imports `panes`, which imports `input`.

mod input;
mod panes;
mod runtime;
mod screens;
#[cfg(test)]
mod tests;

pub use runtime::app::Opening;
pub use runtime::event_loop::{drill, show};
pub use screens::Destination;
