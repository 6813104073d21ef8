//! The list of lessons.

use super::screen::prose;
use crate::drill::lessons::{self, Lesson, LessonPage};
use crate::explain::render::{self, Room};
use crate::text::{Line, Tone};
use crate::theory::Budget;
use crate::tui::input::actions::{Action, Context};
use crate::tui::panes::view::{Pane, View};
use crate::tui::panes::{layout, list};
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
        let rows = render::align((0..self.lessons.len()).map(row).collect(), 3);
        let [list_at, preview_at] =
            layout::list_and_preview(scene.area, Room::of(&rows), 0).map(|area| scene.within(area));
        let shown = render::window(rows.len(), self.cursor, list_at.room.height);
        let list = Pane {
            note: render::hidden_note(shown.start, rows.len() - shown.end, scene.locale),
            ..list_at.pane(&msg!("menu-lessons"), rows[shown].to_vec())
        };

        let lesson = &self.lessons[self.cursor];
        let heading = |(page, number): (&LessonPage, usize)| {
            Line::of(format!("{number:>2}  "), Tone::Accent).join(scene.locale.line(&page.heading.text(), Tone::Strong))
        };
        let preview =
            render::stack([lesson.pages.iter().zip(1..).map(heading).collect(), prose(&lesson.pages[0], preview_at)]);
        scene.view(&msg!("menu-lessons"), [list.focused(true), preview_at.pane(&lesson.title.text(), preview)])
    }
}
