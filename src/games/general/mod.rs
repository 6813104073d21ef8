//! General games: positions of named fields, and a script that may score, end play and say whose turn it is.
//!
//! A [`Design`] is what the author wrote, and a [`GeneralGame`] is that compiled. The `given` fields of a position
//! belong to its rules, so no move copies them, and a part holds only the `state`.

mod audit;
mod choices;
mod design;
mod drawing;
mod game;
mod gauge;
mod independence;
mod kind;
mod labels;
mod notation;
mod program;
mod read_move;
mod rules;
mod short_cuts;
mod signature;
mod starts;
mod summand;

pub use design::{Aim, Design, JudgeKeys, Sample};
pub use game::GeneralGame;
pub use gauge::Gauge;
pub use independence::{Independence, Link};
pub use signature::inline_definition;
