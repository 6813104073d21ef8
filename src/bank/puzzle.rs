//! What a bank holds once it has been read.

use std::ops::{Deref, RangeInclusive};
use std::sync::{Arc, LazyLock};

use super::extras::Extras;
use super::kind::{Kind, Pattern};
use super::recipe::expression::Expression;
use super::recipe::position::{Recipe, Variable};
use super::recipe::template::{Template, Wording};
use crate::games::Registry;
use crate::text::{Fallible, Text};

pub const LEVELS: RangeInclusive<u8> = 1..=5;
/// How many hints a question has.
pub const HINTS: usize = 3;

/// What `require` may ask about a position: its value, and how many of its moves win and are legal.
pub const FACTS: [&str; 3] = ["g", "wins", "moves"];
pub const MOST_SHOWN_CELLS: usize = 400;

pub struct Topic {
    pub id: String,
    pub name: Text,
    pub about: Option<Text>,
    /// Topics of one group are folded together at the end of the topic menu, and are not for beginners.
    pub group: Option<Text>,
}

impl Topic {
    pub(super) fn unnamed(id: &str) -> Self {
        Self { id: id.to_owned(), name: id.into(), about: None, group: None }
    }
}

/// A template from which questions are sampled. It holds no answers.
pub struct Puzzle {
    pub id: String,
    pub topic: String,
    pub level: u8,
    pub kinds: Vec<&'static Kind>,
    /// Those that are asked only where a filter names them.
    pub kinds_on_request: Vec<&'static Kind>,
    pub is_built_in: bool,
    pub(super) body: LazyLock<Body, Box<dyn FnOnce() -> Body + Send>>,
}

impl Deref for Puzzle {
    type Target = Body;

    fn deref(&self) -> &Body {
        &self.body
    }
}

/// What only sampling a puzzle needs. That of a built-in one is read then, so that the start is quick.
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
    pub(super) hides_values: bool,
    pub(super) starts: Option<Located<Template>>,
    pub(super) extras: Extras,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    pub file: Arc<str>,
    /// From 1; `None` for the file as a whole.
    pub line: Option<usize>,
}

/// A value that remembers its line, for the faults that only sampling brings out.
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
    pub fn fault(&self, reason: Text) -> Fault {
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

    pub fn all_kinds(&self) -> impl Iterator<Item = &'static Kind> {
        self.kinds.iter().chain(&self.kinds_on_request).copied()
    }

    pub fn name(&self) -> Text {
        self.title.clone().unwrap_or_else(|| (&self.id).into())
    }

    pub fn is_random(&self) -> bool {
        self.game.as_ref().is_some_and(|game| game.value.is_random())
            || self.position.value.is_random()
            || self.variables.iter().any(|(_, variable)| variable.value.is_random())
    }

    /// A fault of a position that was sampled from it.
    pub fn fault(&self, reason: Text) -> Fault {
        self.position.place.fault(reason)
    }

    /// Stands in for the puzzle of a position that came from elsewhere. Nothing is sampled from it.
    pub fn none() -> Self {
        Self {
            id: String::new(),
            topic: String::new(),
            level: *LEVELS.start(),
            kinds: Vec::new(),
            kinds_on_request: Vec::new(),
            is_built_in: false,
            body: LazyLock::new(Box::new(Body::none)),
        }
    }
}

impl Body {
    pub(super) fn none() -> Self {
        let place = Place { file: "".into(), line: None };
        Self {
            title: None,
            patterns: Vec::new(),
            variables: Vec::new(),
            game: None,
            position: Located { value: Recipe::OneOf(Vec::new()), place: place.clone() },
            require: None,
            show_table: None,
            statement: None,
            idea: None,
            hints: None,
            ask_place: place,
            hides_values: false,
            starts: None,
            extras: Extras::default(),
        }
    }
}
