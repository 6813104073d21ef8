//! Games without Grundy values, which are solved by minimax over the whole position.

mod bidding;
mod cumulative;
mod golden;
mod partizan;
mod partizan_pages;
mod partizan_proof;
mod partizan_rules;
mod posed;
mod row;

use std::sync::Arc;

pub use self::posed::open;
use super::family::Family;
use super::{Measure, Part, WrongMethodResult};
use crate::explain::{Chapter, Piece};
use crate::text::{Fallible, Text};
use crate::theory::{Method, Outcome};

pub fn families() -> Vec<Family> {
    vec![partizan::SUBTRACTION, partizan::ENDING, partizan::BIPASS, cumulative::FAMILY, bidding::FAMILY, golden::FAMILY]
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct State {
    parts: Vec<Part>,
    /// Whether the turn is Right's, or the second player's. It stays false where the two have the same aims.
    is_second: bool,
}

/// One move: what it leaves of which part, and what it scores.
#[derive(Clone)]
pub struct Turn {
    part: usize,
    left: Part,
    gain: i64,
}

#[derive(Clone, Copy)]
pub struct Solution {
    outcome: Outcome,
    measure: Measure,
    method: Method,
}

pub trait Solver: Send + Sync {
    fn spec(&self) -> String;
    fn name(&self) -> Text;
    /// All of it, with who wins.
    fn rule(&self) -> Text;
    fn why_no_value(&self) -> Text;

    /// What follows a position when it is not the first player's turn, if that matters.
    fn second_mark(&self) -> Option<&'static str> {
        None
    }

    fn read_parts(&self, text: &str) -> Fallible<Vec<Part>>;
    fn write_part(&self, part: &Part) -> String;
    fn pieces(&self, state: &State, preview: Option<&Turn>) -> Vec<Piece>;

    fn solve(&self, state: &State) -> Fallible<Solution>;
    fn derive(self: Arc<Self>, state: &State) -> Fallible<Vec<Chapter>>;

    /// `None` where both players act at once.
    fn turns(&self, state: &State) -> Option<Vec<Turn>>;
    fn describe(&self, state: &State, turn: &Turn) -> Text;
    fn move_forms(&self) -> Text;

    /// The game's own names for a move, without spaces. The first is the one that is printed.
    fn own_forms(&self, _state: &State, _turn: &Turn) -> Vec<String> {
        Vec::new()
    }

    fn mistakes(&self, _state: &State) -> Vec<WrongMethodResult> {
        Vec::new()
    }
}

impl State {
    fn after(&self, turn: &Turn, solver: &dyn Solver) -> Self {
        let mut parts = self.parts.clone();
        parts[turn.part] = turn.left.clone();
        Self { parts, is_second: !self.is_second && solver.second_mark().is_some() }
    }
}

impl Solution {
    fn of_score(score: i64, method: Method) -> Self {
        let outcome = if score == 0 { Outcome::Draw } else { Outcome::wins_if(score > 0) };
        Self { outcome, measure: Measure::Score(score), method }
    }
}

fn refuse_prefix(prefix: &str, game: &str) -> Fallible<()> {
    if prefix.is_empty() { Ok(()) } else { Err(msg!("prefix-unsupported", prefix, game)) }
}
