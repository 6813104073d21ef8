//! A puzzle gives a position that has an answer, that a person can work out, and that cannot be guessed.
//!
//! Of the rest of `bank`, it imports `kind`, `puzzle`, `random` and `recipe`.

mod balance;
mod sampler;
pub mod subject;
mod validate;
