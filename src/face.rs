//! The engine as the trainer sees it.

pub use crate::analysis::{Conjecture, ValueTable};
use crate::explain::{Derivation, Opener};
pub use crate::games::{Definition, Entry, Registry, script_start};
pub use crate::rules::{Move, Shape};
pub use crate::solve::{Class, Goal, Measure, Solution, WinningMoves};
pub use crate::teach::{Game, Picker, Slip, Solved, WrongMethodResult, miscombined};
use crate::text::Text;
use crate::theory::{Budget, Error};

pub fn open(opener: &Opener, budget: &Budget) -> Result<Derivation, Error> {
    opener(budget)
}

pub fn observations(values: &[u64], budget: &Budget) -> Result<Vec<Text>, Error> {
    budget.check().map(|()| crate::analysis::observations(values))
}
