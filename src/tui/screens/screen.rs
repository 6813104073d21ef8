//! What the loop asks of a screen.

use std::time::Instant;

use super::scene::Scene;
use super::session::Session;
use super::transition::Transition;
use crate::theory::Budget;
use crate::tui::input::actions::{Action, Context};
use crate::tui::panes::view::View;

pub trait Screen {
    fn context(&self, session: &Session) -> Context;
    fn update(&mut self, action: Action, session: &mut Session, scene: Scene, budget: &Budget) -> Transition;
    /// It has no budget, so whatever it needs of the engine was worked out before.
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
