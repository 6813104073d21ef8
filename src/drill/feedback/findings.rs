//! What is known of why an attempt was missed.

use super::evidence::Clue;
use crate::progress::Suspects;
use crate::teach::{Solved, WrongMethodResult};
use crate::text::Text;

#[derive(Clone, Default)]
pub struct Diagnosis {
    pub cause: Option<Cause>,
    /// The value that was asked for after the miss, and what the user said.
    pub told: Option<(Probe, u64)>,
    /// The learner's suspects afterwards, if this attempt changed them.
    pub suspects: Option<Suspects>,
    pub(super) clues: Vec<Clue>,
}

#[derive(Clone)]
pub struct Cause {
    pub id: &'static str,
    pub words: Text,
}

#[derive(Clone)]
pub struct Probe {
    /// The whole position, or one part on its own.
    pub subject: Solved,
    pub is_whole: bool,
    /// As in `g(7)`.
    pub name: Text,
    pub value: u64,
    pub(super) methods: Vec<WrongMethodResult>,
}

impl Cause {
    pub(super) fn of(method: &WrongMethodResult) -> Self {
        Self { id: method.id, words: msg!("likely-cause", words = &method.words) }
    }
}
