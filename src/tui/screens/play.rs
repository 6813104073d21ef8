//! A game against the engine outside a round, and its review.

use super::question::answering::{Answering, Reply};
use super::question::feedback::Feedback;
use super::{Scene, Screen, Session, Transition};
use crate::drill::{Answer, Attempt, Question, Working};
use crate::rules::Move;
use crate::text::Fallible;
use crate::theory::{Budget, Outcome};
use crate::tui::input::actions::{Action, Context};
use crate::tui::panes::view::View;

pub struct PlayScreen {
    working: Working,
    answering: Answering,
    review: Option<(Attempt, Feedback)>,
}

impl PlayScreen {
    /// Goes on from a move that was made in the position, if there is one.
    pub fn new(question: &Question, made: Option<Move>, budget: &Budget) -> Fallible<Self> {
        let mut screen = Self::of(Working::new(question, budget));
        if let Some(chosen) = made {
            screen.answer(Some(Answer::Outcome(Outcome::Win)), budget)?;
            screen.answer(Some(Answer::Move(Some(chosen))), budget)?;
        }
        Ok(screen)
    }

    fn of(working: Working) -> Self {
        Self { working, answering: Answering::default(), review: None }
    }

    fn answer(&mut self, answer: Option<Answer>, budget: &Budget) -> Fallible<()> {
        match self.working.answer(answer, budget)? {
            Some(attempt) => {
                let feedback = Feedback::new(&attempt, budget);
                self.review = Some((attempt, feedback));
            }
            None => self.answering.next_turn(&self.working),
        }
        Ok(())
    }

    fn play(&mut self, action: Action, scene: Scene, budget: &Budget) -> Fallible<Transition> {
        self.review = None;
        match self.answering.update(action, &mut self.working, scene, budget)? {
            Reply::Answer(answer) => self.answer(answer, budget).map(|()| Transition::Stay),
            Reply::Go(transition) => Ok(transition),
        }
    }
}

impl Screen for PlayScreen {
    fn context(&self, _session: &Session) -> Context {
        if self.review.is_some() { Context::GameOver } else { self.answering.context(&self.working) }
    }

    fn offers(&self, action: Action, _session: &Session) -> bool {
        Answering::offers(action, &self.working)
            && self.review.as_ref().is_none_or(|(_, feedback)| feedback.offers(action))
    }

    fn update(&mut self, action: Action, _session: &mut Session, scene: Scene, budget: &Budget) -> Transition {
        match (&mut self.review, action) {
            (None, _) | (_, Action::Undo) => return self.play(action, scene, budget).unwrap_or_else(Transition::Say),
            (Some(_), Action::Back) => return Transition::Leave,
            (Some(_), Action::Confirm) => *self = Self::of(self.working.again(budget)),
            (Some((attempt, _)), Action::Derive) => return Transition::look_into(attempt, action, budget),
            (Some((attempt, feedback)), _) => feedback.update(action, attempt, scene),
        }
        Transition::Stay
    }

    fn view(&self, _session: &Session, scene: Scene) -> View {
        let heading = self.working.asked.kind.name();
        match &self.review {
            Some((attempt, feedback)) => scene.view(&heading, feedback.panes(attempt, scene)),
            None => scene.view(&heading, self.answering.panes(&self.working, true, true, scene)),
        }
    }
}
