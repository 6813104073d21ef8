//! Games in which the players have different moves, or want different endings.

pub mod bipass;
pub mod golden;
pub mod subtraction;
