//! The question of a page. It opens over the page, and what the page says of it waits until it is answered.

use std::rc::Rc;

use crate::bank::InlinePuzzle;
use crate::drill::lessons::LessonPage;
use crate::drill::{Aside, Library, Question};
use crate::explain::render;
use crate::text::{Fallible, Line, Tone};
use crate::theory::Budget;
use crate::tui::input::actions::{Action, Context};
use crate::tui::panes::prose;
use crate::tui::panes::view::Pane;
use crate::tui::screens::question::standalone::Standalone;
use crate::tui::screens::question::{feedback, preview};
use crate::tui::screens::{Scene, Transition};

pub struct Exercise {
    question: Question,
    asking: Standalone,
    pub is_open: bool,
}

impl Exercise {
    pub fn new(page: &LessonPage, inline: &InlinePuzzle, library: &Library, budget: &Budget) -> Fallible<Self> {
        let aside =
            page.text.as_ref().map(|text| Aside { title: page.heading.text(), idea: text.text(), example: None });
        let question = Question { aside: aside.map(Rc::new), ..library.inline_question(inline, budget)? };
        Ok(Self { asking: Standalone::new(&question, budget), question, is_open: false })
    }

    pub fn is_answered(&self) -> bool {
        self.asking.attempt().is_some()
    }

    pub fn context(&self) -> Context {
        self.asking.context(Context::PageFeedback)
    }

    pub fn offers(&self, action: Action) -> bool {
        (action == Action::Retry && self.is_answered()) || self.asking.offers(action)
    }

    /// Whether a key is for it, and not for the page.
    pub fn takes(&self, action: Action) -> bool {
        self.is_open || (action == Action::Confirm && !self.is_answered())
    }

    pub fn update(&mut self, action: Action, scene: Scene, budget: &Budget) -> Transition {
        match action {
            _ if !self.is_open => self.is_open = true,
            Action::Lesson => self.is_open = false,
            Action::Confirm if self.is_answered() => self.is_open = false,
            Action::Retry if self.is_answered() => self.asking.start_again(budget),
            _ => match self.asking.update(action, scene, budget) {
                Transition::Leave => self.is_open = false,
                other => return other,
            },
        }
        Transition::Stay
    }

    pub fn panes(&self, scene: Scene) -> [Pane; 5] {
        self.asking.panes(scene)
    }

    pub fn preview(&self, scene: Scene) -> Vec<Line> {
        match self.asking.attempt() {
            Some(attempt) => preview::of_attempt(attempt, scene),
            None => preview::of_question(&self.question, self.question.may_be_named(), scene),
        }
    }

    /// The way to the question; or once it is answered, the verdict and what follows from it.
    pub fn closing_lines(&self, page: &LessonPage, scene: Scene) -> Vec<Line> {
        let Some(attempt) = self.asking.attempt() else {
            let offer = if self.question.kind.is_played { msg!("lesson-play") } else { msg!("lesson-answer") };
            return scene.wrap(&offer, Tone::Strong);
        };
        let after = page.after.as_ref().map(|after| prose::paragraphs(&after.text(), scene.room.width, scene.locale));
        render::stack([feedback::verdict(attempt, scene), after.unwrap_or_default()])
    }
}
