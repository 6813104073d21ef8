//! What comes of a puzzle: some numbers or a position, with the puzzle's words about it.

use std::sync::Arc;

use itertools::Itertools;

use crate::bank::Extras;
use crate::bank::kind::{Candidate, Pattern, WarmUp};
use crate::games::{GeneralGame, Registry};
use crate::teach::{Solved, WrongMethodResult};
use crate::text::{Fallible, Text};
use crate::theory::{Budget, Error};

#[derive(Clone)]
pub struct Sample {
    pub subject: Subject,
    pub statement: Option<Text>,
    pub idea: Option<Text>,
    /// The puzzle's own, which take the place of the first of the engine's.
    pub hints: Vec<Text>,
    /// How many cells of each table are given.
    pub given: usize,
    pub pattern: Option<Pattern>,
    pub extras: Extras,
    /// Its game, if that is a general one.
    pub general: Option<Arc<GeneralGame>>,
    /// The positions that stand beside the subject, where a question has several.
    pub others: Vec<Solved>,
}

#[derive(Clone)]
pub enum Subject {
    Numbers(Vec<u64>, &'static WarmUp),
    Game(Solved),
}

impl Sample {
    /// A position with no words of its own.
    pub fn bare(subject: Subject) -> Self {
        Self {
            subject,
            statement: None,
            idea: None,
            hints: Vec::new(),
            given: 0,
            pattern: None,
            extras: Extras::default(),
            general: None,
            others: Vec::new(),
        }
    }

    /// `None` for a warm-up.
    pub fn candidate<'a>(&'a self, patterns: &'a [Pattern]) -> Option<Candidate<'a>> {
        let Self { given, extras, general, .. } = self;
        Some(Candidate { solved: self.subject.solved()?, given: *given, patterns, extras, general: general.as_ref() })
    }

    /// Looks up the game that the scripts of its extras are about.
    pub fn find_general(&mut self, registry: &Registry) -> Fallible<()> {
        if let Some(solved) = self.subject.solved() {
            self.general = registry.general(&solved.game.spec())?.map(|(general, _)| general);
        }
        Ok(())
    }

    pub fn positions(&self) -> impl Iterator<Item = &Solved> {
        self.subject.solved().into_iter().chain(&self.others)
    }

    /// For a reader: the game by its name, and the position if it is short.
    pub fn title(&self) -> Text {
        match &self.subject {
            Subject::Game(solved) if self.pattern.is_some_and(Pattern::is_about_period) => {
                solved.game.kits[0].description.name.clone()
            }
            Subject::Game(solved) => solved.game.subject(),
            Subject::Numbers(..) => self.notation().into(),
        }
    }

    /// On one line: `kayles 7 4`, `mex{0, 1, 3}` or `5 ⊕ 6`.
    pub fn notation(&self) -> String {
        match &self.subject {
            Subject::Game(solved) if self.pattern.is_some_and(Pattern::is_about_period) => solved.game.spec(),
            Subject::Game(solved) => format!("{} {}", solved.game.spec(), solved.game.position()),
            Subject::Numbers(numbers, warm_up) => (warm_up.write)(&numbers.iter().join(" ")),
        }
    }
}

impl Subject {
    pub fn solved(&self) -> Option<&Solved> {
        match self {
            Self::Game(solved) => Some(solved),
            Self::Numbers(..) => None,
        }
    }

    /// The Grundy value, or a warm-up's answer.
    pub fn value(&self) -> Option<u64> {
        match self {
            Self::Game(solved) => solved.solution.grundy,
            Self::Numbers(numbers, warm_up) => Some((warm_up.answer)(numbers)),
        }
    }

    /// The same for two questions if one would be a repeat of the other.
    pub fn identity(&self, pattern: Option<Pattern>) -> String {
        match self {
            Self::Game(solved) if pattern.is_some_and(Pattern::is_about_period) => {
                format!("{} {pattern:?}", solved.game.spec())
            }
            Self::Game(solved) => solved.game.identity(),
            Self::Numbers(numbers, warm_up) => {
                format!("{} = {}", numbers.iter().sorted().join(" "), (warm_up.answer)(numbers))
            }
        }
    }

    /// What the quick wrong methods make of it.
    pub(super) fn wrong_methods(&self, budget: &Budget) -> Vec<WrongMethodResult> {
        match self {
            Self::Game(solved) => solved.wrong_methods(false, budget),
            Self::Numbers(numbers, warm_up) => (warm_up.wrong_methods)(numbers),
        }
    }
}

/// For a result that the caller can do without: `None` if it is beyond the engine. An interruption is still an error.
pub fn if_known<T>(result: Result<T, Error>) -> Result<Option<T>, Error> {
    match result {
        Ok(found) => Ok(Some(found)),
        Err(error) if error.is_interruption() => Err(error),
        Err(_) => Ok(None),
    }
}
