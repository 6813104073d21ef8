//! `mexdrill explain`

use super::output::{self, Finished, PAGE_WIDTH};
use super::setup::{PositionArgs, Setup};
use crate::explain::{DerivationCursor, transcript};
use crate::games::Registry;
use crate::solve::Goal;
use crate::tui::Destination;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    position: PositionArgs,
}

pub fn run(options: &Options, registry: &Registry, setup: &Setup) -> Finished {
    let Setup { locale, ref budget, .. } = *setup;
    let (game, position) = options.position.split();
    let solved = registry.open(game, &position)?.solve(Goal::Outcome, budget)?;
    let derivation = solved.derive(budget)?;
    if output::require_terminal().is_ok() {
        return setup.show(Destination::Stepper(Box::new(DerivationCursor::new(derivation)), Some(solved)));
    }
    output::print_lines(&transcript(&derivation, PAGE_WIDTH, locale), locale)
}
