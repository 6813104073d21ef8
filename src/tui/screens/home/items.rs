//! What can be chosen on the home screen, and where each choice leads.

use crate::drill::{Filter, RoundKind, lessons};
use crate::text::Text;
use crate::tui::screens::{Destination, Session, Transition};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Item {
    /// The round of this run, whether or not it is over.
    Round,
    /// A round from an earlier run.
    TakeUp,
    /// The default round.
    Course,
    /// By its place in the course.
    Unit(usize),
    Crack,
    Choose,
    Introduction,
    Lessons,
    Explore,
    Sprint,
    Mock,
    Notebook,
    Stats,
    Settings,
    Quit,
}

pub const TOOLS: [[Item; 5]; 2] = [
    [Item::Crack, Item::Choose, Item::Introduction, Item::Lessons, Item::Explore],
    [Item::Sprint, Item::Mock, Item::Notebook, Item::Stats, Item::Settings],
];

/// By their digits, from 0.
pub const NUMBERED: [Item; 10] = [
    Item::Settings,
    Item::Course,
    Item::Choose,
    Item::Introduction,
    Item::Lessons,
    Item::Explore,
    Item::Sprint,
    Item::Mock,
    Item::Notebook,
    Item::Stats,
];

/// The rows above the map. Enter does the first.
pub fn next_things(session: &Session) -> Vec<Item> {
    let trainer = &session.trainer;
    let unfinished = trainer.unfinished_round().map(|_| Item::Round);
    let finished = trainer.sitting.as_ref().filter(|_| unfinished.is_none()).map(|_| Item::Round);
    [unfinished, trainer.waiting_round().map(|_| Item::TakeUp), Some(Item::Course), finished]
        .into_iter()
        .flatten()
        .collect()
}

impl Item {
    pub fn key(self) -> String {
        match NUMBERED.iter().position(|&numbered| numbered == self) {
            Some(digit) => digit.to_string(),
            None if self == Self::Crack => "/".to_owned(),
            None => " ".to_owned(),
        }
    }

    pub fn name(self, session: &Session) -> Text {
        let trainer = &session.trainer;
        match self {
            Self::Round if trainer.unfinished_round().is_some() => msg!("home-resume"),
            Self::Round => msg!("menu-results"),
            Self::TakeUp => msg!("menu-take-up"),
            Self::Course if trainer.progress.learner.attempts == 0 => msg!("home-start"),
            Self::Course => msg!("menu-continue"),
            Self::Unit(place) => trainer.library.bank.course().units[place].name.clone(),
            Self::Crack => msg!("home-crack"),
            Self::Choose => msg!("home-topics"),
            Self::Introduction => msg!("home-introduction"),
            Self::Lessons => msg!("menu-lessons"),
            Self::Explore => msg!("home-explore"),
            Self::Sprint => msg!("menu-sprint"),
            Self::Mock => msg!("home-mock"),
            Self::Notebook => msg!("menu-notebook"),
            Self::Stats => msg!("menu-stats"),
            Self::Settings => msg!("menu-settings"),
            Self::Quit => msg!("menu-quit"),
        }
    }

    pub fn topic(self, session: &Session) -> Option<&str> {
        let Self::Unit(place) = self else { return None };
        Some(&session.trainer.library.bank.course().units[place].topic)
    }

    pub fn open(self, session: &mut Session) -> Transition {
        match self {
            Self::Round => {
                session.trainer.resume();
                Transition::open(Destination::Round)
            }
            Self::TakeUp => Transition::TakeUpRound,
            Self::Course | Self::Unit(_) => {
                Transition::Practise(self.topic(session).map(Filter::of_topic).unwrap_or_default())
            }
            Self::Crack => Transition::open(Destination::Ladder(None, None)),
            Self::Choose => Transition::open(Destination::Topics),
            Self::Introduction => Transition::read_about(lessons::INTRODUCTION),
            Self::Lessons => Transition::open(Destination::Lessons),
            Self::Explore => Transition::open(Destination::Games(None)),
            Self::Sprint => Transition::NewRound(RoundKind::Sprint, Filter::default()),
            Self::Mock => Transition::NewRound(RoundKind::Mock(None), Filter::default()),
            Self::Notebook => Transition::open(Destination::Notebook),
            Self::Stats => Transition::open(Destination::Stats),
            Self::Settings => Transition::open(Destination::Settings),
            Self::Quit => Transition::Quit,
        }
    }
}
