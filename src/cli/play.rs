//! `mexdrill play`

use super::output::{self, Finished};
use super::setup::{PositionArgs, Setup};
use crate::drill::Question;
use crate::games::Registry;
use crate::tui::Destination;

#[derive(clap::Args)]
#[group(skip)]
pub struct Options {
    #[command(flatten)]
    position: PositionArgs,
}

pub fn run(options: &Options, registry: &Registry, setup: &Setup) -> Finished {
    let (game, position) = options.position.split();
    let game = registry.open(game, &position)?;
    if let Err(reason) = output::require_terminal() {
        // What is wrong with the position is worth more than the lack of a terminal.
        Question::to_play(&game, &setup.budget)?;
        return Err(reason.into());
    }
    setup.show(|budget| Ok(Destination::Play(Box::new(Question::to_play(&game, budget)?), None)))
}
