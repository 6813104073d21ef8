//! Where a key leads. A screen names its destination and does not make it, so that no two import each other.

use crate::analysis::{Source, Survey, ValueTable};
use crate::bank::Technique;
use crate::drill::lessons::{self, Lesson};
use crate::drill::{Attempt, CrackSitting, Filter, Question, RoundKind};
use crate::explain::DerivationCursor;
use crate::rules::Move;
use crate::teach::{Game, Solved};
use crate::text::{Fallible, Locale, Text};
use crate::theory::Budget;
use crate::tui::input::actions::Action;

pub enum Transition {
    Stay,
    Open(Box<Destination>),
    /// Begins a round, and opens it in place of all but the menu.
    NewRound(RoundKind, Filter),
    /// The same, for the kind and the length of round that suit the filter.
    Practise(Filter),
    /// The same, for the round that was left unfinished.
    TakeUpRound,
    /// Opens a screen in place of this one, and of the one beneath if that does the same job.
    Replace(Box<Destination>),
    Leave,
    Say(Text),
    /// Opens this text in the user's own editor.
    Edit(String),
    Localise(Locale),
    Quit,
}

pub enum Destination {
    Round,
    Topics,
    Lessons,
    Lesson(Lesson),
    /// With the game that is being edited, if any.
    Games(Option<String>),
    /// With a guess that is already typed, if any.
    Explorer(Source, Option<String>),
    /// The same, on cases whose results are already known.
    Cases(Box<Survey>, Option<String>),
    /// The explorer on the cells that a question gives.
    GivenCells {
        table: ValueTable,
        count: usize,
        columns: usize,
    },
    Stepper(Box<DerivationCursor>, Option<Solved>),
    /// With a move that was already made in it, if any.
    Play(Box<Question>, Option<Move>),
    /// Kept to a technique or a level, if one is given.
    Ladder(Option<Technique>, Option<u8>),
    Crack(Box<CrackSitting>),
    /// The explorer on the small cases of the problem that has this title.
    ProblemCases(Box<Survey>, Text),
    Notebook,
    Stats,
    Settings,
}

impl Transition {
    pub fn open(destination: Destination) -> Self {
        Self::Open(Box::new(destination))
    }

    pub fn crack(sitting: Fallible<CrackSitting>) -> Self {
        sitting.map_or_else(Self::Say, |sitting| Self::open(Destination::Crack(Box::new(sitting))))
    }

    pub fn read_about(topic: &str) -> Self {
        lessons::about(topic).map_or(Self::Stay, |lesson| Self::open(Destination::Lesson(lesson)))
    }

    pub fn step_through(walk: Fallible<DerivationCursor>, solved: Option<&Solved>) -> Self {
        match walk {
            Ok(walk) => Self::open(Destination::Stepper(Box::new(walk), solved.cloned())),
            Err(reason) => Self::Say(reason),
        }
    }

    pub fn play(game: &Game, budget: &Budget) -> Self {
        match Question::to_play(game, budget) {
            Ok(question) => Self::open(Destination::Play(Box::new(question), None)),
            Err(reason) => Self::Say(reason),
        }
    }

    /// Opens an answered question's lesson, its game or its derivation.
    pub fn look_into(attempt: &Attempt, action: Action, budget: &Budget) -> Self {
        match action {
            Action::Lesson => Self::read_about(attempt.question.lesson()),
            Action::PlayOn => match attempt.question.played_out(budget) {
                Ok(Some(question)) => Self::open(Destination::Play(Box::new(question), attempt.played().cloned())),
                Ok(None) => Self::Stay,
                Err(reason) => Self::Say(reason),
            },
            _ => Self::step_through(attempt.walk(budget), attempt.position()),
        }
    }
}
