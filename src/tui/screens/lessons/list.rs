//! The list of lessons.

use crate::drill::lessons::{self, Lesson};
use crate::explain::render;
use crate::text::Tone;
use crate::theory::Budget;
use crate::tui::input::actions::{Action, Context};
use crate::tui::panes::list;
use crate::tui::panes::view::View;
use crate::tui::screens::{Destination, Scene, Screen, Session, Transition};

pub struct LessonList {
    lessons: Vec<Lesson>,
    cursor: usize,
}

impl LessonList {
    pub fn new() -> Self {
        Self { lessons: lessons::all(), cursor: 0 }
    }
}

impl Screen for LessonList {
    fn context(&self, _session: &Session) -> Context {
        Context::List
    }

    fn update(&mut self, action: Action, _session: &mut Session, _scene: Scene, _budget: &Budget) -> Transition {
        self.cursor = list::stepped(self.cursor, action, self.lessons.len());
        match action {
            Action::Back => Transition::Leave,
            Action::Confirm => Transition::open(Destination::Lesson(self.lessons[self.cursor].clone())),
            _ => Transition::Stay,
        }
    }

    fn view(&self, _session: &Session, scene: Scene) -> View {
        let row = |index: usize| {
            let (lesson, selected) = (&self.lessons[index], index == self.cursor);
            let title = list::marker(selected).join(scene.locale.line(&lesson.title.text(), list::tone(selected)));
            vec![title, scene.locale.line(&msg!("page-count", count = lesson.pages.len()), Tone::Faint)]
        };
        let rows = render::window(self.lessons.len(), self.cursor, scene.room.height).map(row);
        scene.view(&msg!("menu-lessons"), render::align(rows.collect(), 3))
    }
}
