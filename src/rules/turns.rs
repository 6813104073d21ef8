//! All the moves of a part at once, with what each scores, for games that are played out to their end.

use smallvec::SmallVec;

use super::part::{Leaves, Part};
use super::play::Ending;
use crate::text::Text;

#[derive(Default)]
pub struct Turns {
    pub moves: Vec<Turn>,
    /// How play ends here, if the rules say so. There are then no moves.
    pub ending: Option<Ending>,
    /// What it took to list them.
    pub steps: u64,
}

#[derive(Clone)]
pub struct Turn {
    pub leaves: Leaves,
    pub gain: i64,
    pub name: Option<Box<Text>>,
}

impl Turn {
    pub fn to(part: Part) -> Self {
        Self { leaves: SmallVec::from_iter([part]), gain: 0, name: None }
    }
}
