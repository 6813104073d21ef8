//! `mexdrill explain`

use super::Posed;
use super::output::{self, Finished, PAGE_WIDTH};
use crate::explain::transcript;
use crate::games::{Goal, Registry};
use crate::text::Locale;
use crate::tui;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    posed: Posed,
}

pub fn run(options: &Options, registry: &Registry, locale: Locale) -> Finished {
    let (game, position) = options.posed.split();
    let game = registry.open(game, &position)?;
    let derivation = game.derive(Goal::Outcome)?;
    if output::require_terminal().is_ok() {
        return Ok(tui::explain(&game, derivation, locale)?);
    }
    output::print_lines(&transcript(&derivation, PAGE_WIDTH, locale), locale)
}
