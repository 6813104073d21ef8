//! What a bank holds once it has been read.

use std::ops::{Deref, RangeInclusive};
use std::sync::{Arc, LazyLock};

use itertools::Itertools;

use super::expression::Expression;
use super::recipe::{Recipe, Variable};
use super::template::{Template, Wording};
use crate::face::{Goal, Registry};
use crate::text::{Fallible, Text, typed};

pub const LEVELS: RangeInclusive<u8> = 1..=5;
/// How many hints a question has.
pub const HINTS: usize = 3;

/// A kind of question.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Ask {
    Mex,
    NimSum,
    Table,
    Grundy,
    Outcome,
    Move,
    Count,
    Pattern,
    Play,
    Class,
    Score,
    BestMove,
    Fragility,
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

impl Pattern {
    pub fn key(self) -> &'static str {
        PATTERNS.iter().find(|(_, pattern)| *pattern == self).map_or("", |(key, _)| key)
    }
}

impl Ask {
    pub const ALL: [Self; 13] = [
        Self::Mex,
        Self::NimSum,
        Self::Table,
        Self::Grundy,
        Self::Outcome,
        Self::Move,
        Self::Count,
        Self::Pattern,
        Self::Play,
        Self::Class,
        Self::Score,
        Self::BestMove,
        Self::Fragility,
    ];

    pub fn key(self) -> &'static str {
        match self {
            Self::Mex => "mex",
            Self::NimSum => "nim-sum",
            Self::Table => "table",
            Self::Grundy => "grundy",
            Self::Outcome => "outcome",
            Self::Move => "move",
            Self::Count => "count",
            Self::Pattern => "pattern",
            Self::Play => "play",
            Self::Class => "class",
            Self::Score => "score",
            Self::BestMove => "best-move",
            Self::Fragility => "fragility",
        }
    }

    pub fn read(word: &str) -> Fallible<Self> {
        let (word, keys) = (typed::fold(word), Self::ALL.map(Self::key));
        Self::ALL.into_iter().find(|ask| ask.key() == word).ok_or_else(|| {
            msg!("ask-unknown", word = typed::excerpt(&word), known = keys.iter().join(", "))
                .then_maybe(typed::suggestion(&word, keys))
        })
    }

    pub fn goal(self) -> Goal {
        if matches!(self, Self::Grundy | Self::Table | Self::Pattern) { Goal::Value } else { Goal::Outcome }
    }

    /// The warm-ups are about bare numbers.
    pub fn needs_game(self) -> bool {
        !matches!(self, Self::Mex | Self::NimSum)
    }
}

pub struct Topic {
    pub id: String,
    pub name: Text,
    pub about: Option<Text>,
    /// Topics of one group are folded together at the end of the picker, and are not for beginners.
    pub group: Option<Text>,
}

impl Topic {
    pub(super) fn unnamed(id: &str) -> Self {
        Self { id: id.to_owned(), name: id.into(), about: None, group: None }
    }
}

/// A template from which questions are drawn. It holds no answers.
pub struct Puzzle {
    pub id: String,
    pub topic: String,
    pub level: u8,
    pub asks: Vec<Ask>,
    pub(super) is_built_in: bool,
    pub(super) body: LazyLock<Body, Box<dyn FnOnce() -> Body + Send>>,
}

impl Deref for Puzzle {
    type Target = Body;

    fn deref(&self) -> &Body {
        &self.body
    }
}

/// What only drawing a puzzle needs. That of a built-in one is read then, so that the start is quick.
pub struct Body {
    pub title: Option<Text>,
    pub(super) patterns: Vec<Pattern>,
    pub(super) variables: Vec<(String, Located<Variable>)>,
    pub(super) game: Option<Located<Template>>,
    pub(super) position: Located<Recipe>,
    pub(super) require: Option<Located<Expression>>,
    pub(super) show_table: Option<Located<Expression>>,
    pub(super) statement: Option<Located<Wording>>,
    pub(super) idea: Option<Located<Wording>>,
    pub(super) hints: Option<Located<Vec<Wording>>>,
    pub(super) ask_place: Place,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    pub file: Arc<str>,
    /// From 1; `None` for the file as a whole.
    pub line: Option<usize>,
}

/// A value that remembers its line, for the faults that only drawing brings out.
pub(super) struct Located<T> {
    pub value: T,
    pub place: Place,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub place: Place,
    pub reason: Text,
}

impl Place {
    pub(super) fn fault(&self, reason: Text) -> Fault {
        Fault { place: self.clone(), reason }
    }
}

impl<T> Located<T> {
    pub fn try_use<R>(&self, using: impl FnOnce(&T) -> Fallible<R>) -> Result<R, Fault> {
        using(&self.value).map_err(|reason| self.place.fault(reason))
    }
}

impl Fault {
    /// As `file:line: reason`, which editors can jump to.
    pub fn text(&self) -> Text {
        let line = self.place.line.map(|line| format!(":{line}")).unwrap_or_default();
        msg!("fault", place = format!("{}{line}", self.place.file), reason = &self.reason)
    }
}

impl Puzzle {
    /// A user's game may take a built-in name, and must not then change a built-in puzzle under its own words.
    pub fn games<'a>(&self, registry: &'a Registry) -> &'a Registry {
        if self.is_built_in { registry.without_own() } else { registry }
    }

    /// A fault of a position that was drawn from it.
    pub fn fault(&self, reason: Text) -> Fault {
        self.position.place.fault(reason)
    }

    /// Stands in for the puzzle of a position that came from elsewhere. Nothing is drawn from it.
    pub fn none() -> Self {
        let (id, topic, asks) = Default::default();
        Self { id, topic, level: *LEVELS.start(), asks, is_built_in: false, body: LazyLock::new(Box::new(Body::none)) }
    }
}

impl Body {
    pub(super) fn none() -> Self {
        let place = Place { file: "".into(), line: None };
        let (title, patterns, variables, game, require, show_table, statement, idea, hints) = Default::default();
        let position = Located { value: Recipe::OneOf(Vec::new()), place: place.clone() };
        Self {
            title,
            patterns,
            variables,
            game,
            position,
            require,
            show_table,
            statement,
            idea,
            hints,
            ask_place: place,
        }
    }
}
