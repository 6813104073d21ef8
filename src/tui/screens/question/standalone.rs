//! A question outside any round, from its asking to its feedback. Nothing of it is recorded.

use super::answering::{Answering, Reply};
use super::feedback::Feedback;
use crate::drill::{Answer, Attempt, Question, Working};
use crate::text::Fallible;
use crate::theory::Budget;
use crate::tui::input::actions::{Action, Context};
use crate::tui::panes::view::Pane;
use crate::tui::screens::scene::Scene;
use crate::tui::screens::transition::Transition;

pub struct Standalone {
    pub working: Working,
    answering: Answering,
    review: Option<(Attempt, Feedback)>,
}

impl Standalone {
    pub fn new(question: &Question, budget: &Budget) -> Self {
        Self::of(Working::new(question, budget))
    }

    fn of(working: Working) -> Self {
        Self { working, answering: Answering::default(), review: None }
    }

    pub fn start_again(&mut self, budget: &Budget) {
        *self = Self::of(self.working.again(budget));
    }

    /// `None` until it is marked.
    pub fn attempt(&self) -> Option<&Attempt> {
        self.review.as_ref().map(|(attempt, _)| attempt)
    }

    pub fn answer(&mut self, answer: Option<Answer>, budget: &Budget) -> Fallible<()> {
        match self.working.answer(answer, budget)? {
            Some(attempt) => {
                let feedback = Feedback::new(&attempt, budget);
                self.review = Some((attempt, feedback));
            }
            None => self.answering.next_turn(&self.working),
        }
        Ok(())
    }

    pub fn context(&self, once_marked: Context) -> Context {
        if self.review.is_some() { once_marked } else { self.answering.context(&self.working) }
    }

    pub fn offers(&self, action: Action) -> bool {
        Answering::offers(action, &self.working)
            && self.review.as_ref().is_none_or(|(_, feedback)| feedback.offers(action))
    }

    pub fn update(&mut self, action: Action, scene: Scene, budget: &Budget) -> Transition {
        match (&mut self.review, action) {
            (None, _) | (_, Action::Undo) => return self.work(action, scene, budget).unwrap_or_else(Transition::Say),
            (Some(_), Action::Back) => return Transition::Leave,
            (Some((attempt, _)), Action::Derive) => return Transition::look_into(attempt, action, budget),
            (Some((attempt, feedback)), _) => feedback.update(action, attempt, scene),
        }
        Transition::Stay
    }

    fn work(&mut self, action: Action, scene: Scene, budget: &Budget) -> Fallible<Transition> {
        self.review = None;
        match self.answering.update(action, &mut self.working, scene, budget)? {
            Reply::Answer(answer) => self.answer(answer, budget).map(|()| Transition::Stay),
            Reply::Go(transition) => Ok(transition),
        }
    }

    pub fn panes(&self, scene: Scene) -> [Pane; 5] {
        match &self.review {
            Some((attempt, feedback)) => feedback.panes(attempt, scene),
            None => self.answering.panes(&self.working, self.working.asked.may_be_named(), true, scene),
        }
    }
}
