//! What several screens draw. Of the rest of `tui`, it imports only `input`.

pub mod arrows;
pub mod editor;
pub mod field;
pub mod layout;
pub mod list;
pub mod position;
pub mod prose;
pub mod view;
