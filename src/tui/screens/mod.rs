//! One file for each screen. A screen updates its own state and says where to go next; drawing changes nothing.

mod asking;
mod asking_view;
mod drill;
mod drill_view;
mod exam;
mod explorer;
mod feedback;
mod game_choice;
mod help;
mod lesson;
mod lesson_list;
mod menu;
mod notebook;
mod picker;
mod picking;
mod playing;
mod predicting;
mod scratch;
mod session;
mod settings;
mod stats;
mod stepper;
mod summary;

use std::time::Instant;

pub use drill::DrillScreen;
pub use explorer::Explorer;
pub use help::Help;
pub use lesson::Reader;
pub use menu::Menu;
pub use playing::PlayScreen;
pub use session::Session;
pub use stepper::Stepper;

use super::actions::{Action, Context};
use super::widgets::chrome::View;
use crate::drill::lessons::{self, Lesson};
use crate::explain::render::Room;
use crate::text::{Line, Locale, Text, Tone};
use crate::theory::Budget;

/// The room that a screen's body has, and who is reading.
#[derive(Clone, Copy)]
pub struct Scene {
    pub room: Room,
    pub locale: Locale,
}

pub enum Step {
    Stay,
    Open(Box<dyn Screen>),
    Read(Lesson),
    /// Opens a screen in place of all but the menu.
    FromMenu(Box<dyn Screen>),
    /// Opens a screen in place of this one, and of the one beneath if that does the same job.
    Replace(Box<dyn Screen>),
    Leave,
    Say(Text),
    Localise(Locale),
    Quit,
}

pub trait Screen {
    fn context(&self, session: &Session) -> Context;
    fn update(&mut self, action: Action, session: &mut Session, scene: Scene, budget: &Budget) -> Step;
    fn view(&self, session: &Session, scene: Scene) -> View;

    /// Whether an action would do anything just now.
    fn offers(&self, _action: Action, _session: &Session) -> bool {
        true
    }

    /// When [`Self::tick`] next has something to do.
    fn deadline(&self) -> Option<Instant> {
        None
    }

    fn tick(&mut self, _now: Instant) {}

    /// The screen above has been left.
    fn resume(&mut self, _session: &mut Session) {}
}

impl Step {
    pub fn read_about(topic: &str) -> Self {
        lessons::about(topic).map_or(Self::Stay, Self::Read)
    }
    pub fn open(screen: impl Screen + 'static) -> Self {
        Self::Open(Box::new(screen))
    }
}

impl Scene {
    /// A view under the program's name and a heading.
    fn view(self, heading: &Text, body: Vec<Line>) -> View {
        let title = Line::of("mexdrill", Tone::Accent).gap(3).join(self.locale.line(heading, Tone::Strong));
        View { title, body, width: self.room.width, ..View::default() }
    }

    fn wrap(self, text: &Text, tone: Tone) -> Vec<Line> {
        self.locale.wrap(text, tone, self.room.width)
    }
}
