//! What several screens draw. Of the rest of `tui`, it imports only `input`.

pub mod field;
pub mod list;
pub mod position;
pub mod view;
