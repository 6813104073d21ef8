//! What the layers below the drill know of a kind of question. Each kind's module in `drill` supplies one.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use itertools::Itertools;

use super::extras::Extras;
use crate::games::GeneralGame;
use crate::solve::Goal;
use crate::teach::{Solved, WrongMethodResult};
use crate::text::{Fallible, Text, typed};
use crate::theory::{Budget, Outcome};

pub struct Kind {
    /// As banks, flags and the log write it.
    pub key: &'static str,
    pub name: fn() -> Text,
    /// `None` for a kind that is about a game.
    pub warm_up: Option<WarmUp>,
    pub goal: Goal,
    /// Whether it takes one of the puzzle's `pattern`s.
    pub has_patterns: bool,
    pub mix: Mix,
    /// Says why it cannot be asked of a position.
    pub validate: fn(&Candidate<'_>, &Budget) -> Fallible<()>,
    /// For a kind that only some positions of a game suit. The others are passed over.
    pub suits: Option<fn(&Candidate<'_>, &Budget) -> Fallible<bool>>,
    /// How many more positions of the same game a question has.
    pub others: usize,
    /// How many times the usual time of its level it takes.
    pub length: u64,
    /// Whether it is quick to type and cannot be guessed, as a sprint needs.
    pub is_quick: bool,
    /// Whether its answer is only who wins.
    pub is_toss_up: bool,
    /// Whether its answer opens a game against the engine.
    pub is_played: bool,
}

/// A question about bare numbers.
pub struct WarmUp {
    pub answer: fn(&[u64]) -> u64,
    /// From numbers with spaces between them to, say, `5 ⊕ 6`.
    pub write: fn(&str) -> String,
    pub wrong_methods: fn(&[u64]) -> Vec<WrongMethodResult>,
}

/// Which positions make good questions.
#[derive(Clone, Copy)]
pub struct Mix {
    /// One position in so many is lost. `None` leaves the outcome to chance.
    pub one_lost_in: Option<u32>,
    /// The outcomes whose place a draw sometimes takes, in a game that has draws.
    pub draws_replace: &'static [Outcome],
    pub wants_few_wins: bool,
    pub wants_each_class: bool,
    /// Whether to prefer positions on which the wrong methods fail.
    pub wants_telling: bool,
    /// Whether a wrong method need only get the outcome to give the right answer.
    pub asks_outcome: bool,
    /// The outcomes that give the answer away if all of a puzzle's positions have them.
    pub guessable: &'static [Outcome],
}

/// A position that may become a question.
pub struct Candidate<'a> {
    pub solved: &'a Solved,
    /// How many cells of its table are shown.
    pub given: usize,
    pub patterns: &'a [Pattern],
    pub extras: &'a Extras,
    /// Its game, if that is a general one.
    pub general: Option<&'a Arc<GeneralGame>>,
}

/// What a `pattern` question asks about its table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    Period,
    Preperiod,
    Value,
    Winner,
}

pub const PATTERNS: [(&str, Pattern); 4] = [
    ("period", Pattern::Period),
    ("preperiod", Pattern::Preperiod),
    ("value", Pattern::Value),
    ("winner", Pattern::Winner),
];

/// Every kind, in the order of the menus.
#[derive(Clone, Copy, Default)]
pub struct Kinds(pub &'static [&'static Kind]);

impl Kind {
    /// What most kinds start from.
    pub const fn new(key: &'static str, name: fn() -> Text) -> Self {
        Self {
            key,
            name,
            warm_up: None,
            goal: Goal::Outcome,
            has_patterns: false,
            mix: Mix::ANY,
            validate: |_, _| Ok(()),
            suits: None,
            others: 0,
            length: 1,
            is_quick: false,
            is_toss_up: false,
            is_played: false,
        }
    }

    pub fn name(&self) -> Text {
        (self.name)()
    }

    /// A pattern may be about a position that only a theorem for the outcome reaches.
    pub fn goal_for(&self, patterns: &[Pattern]) -> Goal {
        if self.has_patterns && patterns == [Pattern::Winner] { Goal::Outcome } else { self.goal }
    }
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl Eq for Kind {}

impl Hash for Kind {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key.hash(state);
    }
}

impl fmt::Debug for Kind {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.key)
    }
}

impl Mix {
    pub const ANY: Self = Self {
        one_lost_in: None,
        draws_replace: &[],
        wants_few_wins: false,
        wants_each_class: false,
        wants_telling: true,
        asks_outcome: false,
        guessable: &[],
    };

    /// For a kind whose positions take long to try, and that has no wrong methods.
    pub const FIRST_THAT_SUITS: Self = Self { wants_telling: false, ..Self::ANY };
}

impl Pattern {
    pub fn key(self) -> &'static str {
        PATTERNS.iter().find(|(_, pattern)| *pattern == self).map_or("", |(key, _)| key)
    }

    /// Whether it asks about the table itself, and so has no position.
    pub fn is_about_period(self) -> bool {
        matches!(self, Self::Period | Self::Preperiod)
    }
}

impl Kinds {
    pub fn find(self, key: &str) -> Option<&'static Kind> {
        self.0.iter().copied().find(|kind| kind.key == key)
    }

    pub fn read(self, word: &str) -> Fallible<&'static Kind> {
        let word = typed::fold(word);
        let keys = self.0.iter().map(|kind| kind.key);
        self.find(&word).ok_or_else(|| {
            let unknown = msg!("ask-unknown", word = typed::excerpt(&word), known = keys.clone().join(", "));
            unknown.then_maybe(typed::suggestion(&word, keys))
        })
    }

    pub fn place(self, kind: &Kind) -> Option<usize> {
        self.0.iter().position(|listed| *listed == kind)
    }
}
