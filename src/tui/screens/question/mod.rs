//! One question on screen, while it is answered and once it is marked.
//!
//! It is no screen itself: rounds, games, lessons and the notebook show it. It imports no screen, and not the session.

pub mod answering;
mod aside;
pub mod feedback;
mod move_cursor;
mod notes_view;
pub mod preview;
mod scratch;
pub mod standalone;
mod view;
