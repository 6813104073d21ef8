//! `mexdrill play`

use super::Posed;
use super::output::{self, Finished};
use crate::drill::Question;
use crate::games::Registry;
use crate::text::Locale;
use crate::tui;

#[derive(clap::Args)]
#[group(skip)]
pub struct Options {
    #[command(flatten)]
    posed: Posed,
}

pub fn run(options: &Options, registry: &Registry, locale: Locale) -> Finished {
    let (game, position) = options.posed.split();
    let question = Question::to_play(registry.open(game, &position)?)?;
    output::require_terminal()?;
    Ok(tui::play(question, locale)?)
}
