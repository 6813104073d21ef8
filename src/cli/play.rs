//! `mexdrill play`

use super::Posed;
use super::Setup;
use super::output::{self, Finished};
use crate::drill::Question;
use crate::face::Registry;
use crate::tui;

#[derive(clap::Args)]
#[group(skip)]
pub struct Options {
    #[command(flatten)]
    posed: Posed,
}

pub fn run(options: &Options, registry: &Registry, setup: &Setup) -> Finished {
    let Setup { locale, ref budget, .. } = *setup;
    let (game, position) = options.posed.split();
    let question = Question::to_play(&registry.open(game, &position)?, budget)?;
    output::require_terminal()?;
    Ok(tui::play(question, registry.allowance, locale)?)
}
