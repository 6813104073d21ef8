//! The explorer, and the choice of a game for it. It imports no other screen.

pub mod game_choice;
mod grid_view;
mod guess;
mod list_view;
pub mod screen;
