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
    let question = Question::to_play(&registry.open(game, &position)?, &setup.budget)?;
    output::require_terminal()?;
    setup.show(Destination::Play(Box::new(question), None))
}
