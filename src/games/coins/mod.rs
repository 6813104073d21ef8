//! Games in which coins are turned or moved.

pub mod corners;
pub mod silver_dollar;
pub mod staircase;
pub mod turning;
