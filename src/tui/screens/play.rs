//! A game against the engine outside a round, and its review.

use super::question::standalone::Standalone;
use super::{Scene, Screen, Session, Transition};
use crate::drill::{Answer, Question};
use crate::rules::Move;
use crate::text::Fallible;
use crate::theory::{Budget, Outcome};
use crate::tui::input::actions::{Action, Context};
use crate::tui::panes::view::View;

pub struct PlayScreen {
    game: Standalone,
}

impl PlayScreen {
    /// Goes on from a move that was made in the position, if there is one.
    pub fn new(question: &Question, made: Option<Move>, budget: &Budget) -> Fallible<Self> {
        let mut game = Standalone::new(question, budget);
        if let Some(chosen) = made {
            game.answer(Some(Answer::Outcome(Outcome::Win)), budget)?;
            game.answer(Some(Answer::Move(Some(chosen))), budget)?;
        }
        Ok(Self { game })
    }
}

impl Screen for PlayScreen {
    fn context(&self, _session: &Session) -> Context {
        self.game.context(Context::GameOver)
    }

    fn offers(&self, action: Action, _session: &Session) -> bool {
        self.game.offers(action)
    }

    fn update(&mut self, action: Action, _session: &mut Session, scene: Scene, budget: &Budget) -> Transition {
        if action == Action::Confirm && self.game.attempt().is_some() {
            self.game.start_again(budget);
            return Transition::Stay;
        }
        self.game.update(action, scene, budget)
    }

    fn view(&self, _session: &Session, scene: Scene) -> View {
        scene.view(&self.game.working.asked.kind.name(), self.game.panes(scene))
    }
}
