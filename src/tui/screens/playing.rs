//! A game against the engine: choosing a side, taking turns, and for a game of its own, the review.

use super::asking::{Asking, Reply};
use super::feedback::Feedback;
use super::{Scene, Screen, Session, Step};
use crate::drill::{Answer, Attempt, Duel, Question};
use crate::face::Move;
use crate::text::{Fallible, Text};
use crate::theory::{Budget, Outcome};
use crate::tui::actions::{Action, Context};
use crate::tui::widgets::chrome::View;

pub struct Playing {
    question: Question,
    /// Asks for a side, and then for each move. The notes carry over from one to the next.
    pub asking: Asking,
    duel: Option<Duel>,
    /// Whether a choice of the losing side was taken back.
    changed_sides: bool,
}

impl Playing {
    pub fn new(question: Question, budget: &Budget) -> Self {
        Self { asking: Asking::new(question.clone(), budget), question, duel: None, changed_sides: false }
    }

    pub fn update(&mut self, action: Action, scene: Scene, budget: &Budget) -> Reply {
        let reply = match action {
            Action::Undo => self.undo(budget),
            _ => match self.asking.update(action, scene, budget) {
                Reply::Answered(answer) => self.answer(answer, budget),
                other => return other,
            },
        };
        reply.unwrap_or_else(Reply::Failed)
    }

    pub fn offers(&self, action: Action) -> bool {
        if action == Action::Undo { self.duel.is_some() } else { self.asking.offers(action) }
    }

    fn undo(&mut self, budget: &Budget) -> Fallible<Reply> {
        if self.duel.as_mut().is_some_and(|duel| !duel.undo()) {
            self.changed_sides |= self.duel.take().is_some_and(|duel| duel.chose_the_losing_side());
        }
        self.ask_again(budget)
    }

    fn answer(&mut self, answer: Option<Answer>, budget: &Budget) -> Fallible<Reply> {
        match (answer, &mut self.duel, self.question.solved()) {
            (Some(Answer::Outcome(side)), None, Some(solved)) => {
                self.duel = Some(Duel::new(solved.clone(), side == Outcome::Win, budget)?)
            }
            (Some(Answer::Move(Some(chosen))), Some(duel), _) => duel.play(chosen, budget)?,
            (_, Some(duel), _) => {
                let marking = duel.mark(&self.question, self.changed_sides, budget)?;
                return Ok(Reply::Graded(Box::new(Attempt::new(
                    &self.question,
                    self.asking.submission(None),
                    marking,
                ))));
            }
            (_, None, _) => return Ok(self.asking.grade(None, budget)),
        }
        self.ask_again(budget)
    }

    fn ask_again(&mut self, budget: &Budget) -> Fallible<Reply> {
        match &self.duel {
            Some(duel) if duel.result().is_some() => return self.answer(None, budget),
            Some(duel) => self.asking.go_on_to(self.question.turned_to(duel.position()), duel.news()),
            None => self.asking.go_on_to(self.question.clone(), None),
        }
        Ok(Reply::None)
    }
}

/// A game outside a round.
pub struct PlayScreen {
    playing: Playing,
    review: Option<(Box<Attempt>, Feedback)>,
}

impl PlayScreen {
    pub fn new(question: Question, budget: &Budget) -> Self {
        Self { playing: Playing::new(question, budget), review: None }
    }

    /// Goes on from a move that was made in the position, if there is one.
    pub fn going_on(question: Question, made: Option<Move>, budget: &Budget) -> Fallible<Self> {
        let mut screen = Self::new(question, budget);
        if let Some(chosen) = made {
            screen.playing.answer(Some(Answer::Outcome(Outcome::Win)), budget)?;
            let reply = screen.playing.answer(Some(Answer::Move(Some(chosen))), budget)?;
            screen.follow(reply);
        }
        Ok(screen)
    }

    fn follow(&mut self, reply: Reply) -> Step {
        match reply {
            Reply::Graded(attempt) => self.review = Some((attempt, Feedback::new(0))),
            other => return other.step(),
        }
        Step::Stay
    }
}

impl Screen for PlayScreen {
    fn context(&self, _session: &Session) -> Context {
        if self.review.is_some() { Context::GameOver } else { self.playing.asking.context() }
    }

    fn offers(&self, action: Action, _session: &Session) -> bool {
        self.playing.offers(action)
    }

    fn update(&mut self, action: Action, _session: &mut Session, scene: Scene, budget: &Budget) -> Step {
        match (&mut self.review, action) {
            (Some(_), Action::Back) => return Step::Leave,
            (Some(_), Action::Confirm) => *self = Self::new(self.playing.question.clone(), budget),
            (Some((attempt, _)), Action::Derive) => return Step::look_into(attempt, action, budget),
            (Some((attempt, feedback)), _) if action != Action::Undo => feedback.scroll(action, attempt, scene),
            _ => {
                self.review = None;
                let reply = self.playing.update(action, scene, budget);
                return self.follow(reply);
            }
        }
        Step::Stay
    }

    fn view(&self, _session: &Session, scene: Scene) -> View {
        let heading: Text = msg!("kind-play");
        match &self.review {
            Some((attempt, feedback)) => scene.view(&heading, feedback.view(attempt, scene)),
            None => self.playing.asking.view(&heading, true, scene),
        }
    }
}
