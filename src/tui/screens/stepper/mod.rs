//! The stepper, and its mode that asks for each value. It imports no other screen.

mod predicting;
pub mod screen;
