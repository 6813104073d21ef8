//! The rulesets, their notation, and the two traits through which everything else sees them.

mod atlas;
mod audit;
mod chart;
mod classic;
mod contest;
mod conventions;
mod definition;
mod family;
mod found;
mod game;
mod guess;
mod heap;
mod impartial;
mod minimax;
mod mistakes;
mod notation;
mod number_set;
mod plain_parts;
mod registry;
mod research;
mod ruled;
mod script;
mod sum;
#[cfg(test)]
mod tests;
mod tokens;

pub use atlas::ValueTable;
pub use chart::PositionTable;
pub use definition::Definition;
pub use family::Entry;
pub use game::{Class, Evaluation, Game, Goal, Measure, Move, Picker, WinningMoves};
pub use game::{Moves, Summary};
pub use guess::Conjecture;
pub use guess::Counterexample;
pub use impartial::{Impartial, Part, Shape};
pub use mistakes::{Slip, WrongMethodResult, miscombined};
pub use registry::{Registry, script_start};
pub use ruled::raise_budgets;
