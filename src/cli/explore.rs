//! `mexdrill explore`

use super::output::{self, Finished};
use super::setup::{PositionArgs, Setup};
use crate::analysis::ValueTable;
use crate::tui::{self, Destination};

#[derive(clap::Args)]
#[command(
    after_help = "For a game of more than two numbers, the position gives those that stay fixed: all but its last two."
)]
pub struct Options {
    #[command(flatten)]
    position: PositionArgs,
}

pub fn run(options: &Options, setup: &Setup) -> Finished {
    let (registry, (game, position)) = (setup.registry(), options.position.split());
    let table = ValueTable::named_or_slice(&registry, game, &position)?;
    output::require_terminal()?;
    Ok(tui::show(Destination::Explorer(table), registry, setup.locale)??)
}
