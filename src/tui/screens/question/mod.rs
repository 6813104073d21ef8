//! One question on screen, while it is answered and once it is marked.
//!
//! It is no screen itself: rounds, games and the notebook show it. It imports no screen, and not the session.

pub mod answering;
pub mod feedback;
mod move_cursor;
mod notes_view;
pub mod preview;
mod scratch;
mod view;
