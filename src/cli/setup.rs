//! What the commands share: the global flags, what those and the user's folder add up to, and a position's words.

use std::path::PathBuf;

use clap::Args;
use itertools::Itertools;

use super::output::{self, Finished};
use super::waiting;
use crate::bank::{Bank, built_in_games};
use crate::drill::{Library, Sources};
use crate::games::{Registry, script_start};
use crate::progress::{Home, Settings};
use crate::text::{Fallible, Lang, Locale};
use crate::theory::{Allowance, Budget};
use crate::tui::{self, Destination};

#[derive(Args, Default)]
#[command(next_help_heading = "Options for every command")]
pub struct Shared {
    /// The language [default: the saved one, or the system's]
    #[arg(long, global = true, value_name = "en|zh", value_parser = |tag: &str| Lang::from_tag(tag).ok_or("use en or zh"))]
    lang: Option<Lang>,
    /// Draw with ASCII only, for consoles that show symbols at double width
    #[arg(long, global = true)]
    ascii: bool,
    /// Add a bank file, or a folder of them
    #[arg(long, global = true, value_name = "PATH")]
    bank: Vec<PathBuf>,
    /// Use this bank in place of the built-in one
    #[arg(long, global = true, value_name = "PATH")]
    only_bank: Vec<PathBuf>,
    /// Keep this person's progress and settings apart from others' on the same account
    #[arg(long, global = true, value_name = "NAME")]
    profile: Option<String>,
    /// Allow a search or a script this many times the usual work
    #[arg(long, global = true, value_name = "TIMES", value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    budget: Option<u64>,
}

/// What every command works with: the shared flags, and what the user's folder adds to them.
pub struct Setup {
    pub locale: Locale,
    pub sources: Sources,
    pub home: Option<Home>,
    pub budget: Budget,
}

impl Shared {
    /// A flag outranks a saved setting, which outranks the system's language.
    pub fn locale(&self, saved: Settings) -> Locale {
        Locale { lang: self.lang.or(saved.lang).unwrap_or_else(Lang::of_system), ascii: self.ascii || saved.ascii }
    }

    /// With the settings as far as they can be read, and no word of their faults.
    pub fn saved_locale(&self) -> Locale {
        let home = Home::find(self.profile.as_deref()).ok().flatten();
        self.locale(home.map(|home| Settings::load(&home.folder).0).unwrap_or_default())
    }

    pub fn setup(&self) -> Fallible<Setup> {
        let allowance = self.budget.map(Allowance).unwrap_or_default();
        let home = Home::find(self.profile.as_deref())?;
        let (saved, faults) = home.as_ref().map(|home| Settings::load(&home.folder)).unwrap_or_default();
        faults.iter().for_each(|fault| output::warn(fault, self.locale(saved)));
        let own = home.as_ref().map(Home::banks);
        let sources = Sources { only: self.only_bank.clone(), own, added: self.bank.clone(), game: None, allowance };
        let locale = self.locale(saved);
        Ok(Setup { locale, sources, home, budget: waiting::budget(locale) })
    }
}

impl Setup {
    pub fn known_home(&self) -> Fallible<&Home> {
        self.home.as_ref().ok_or_else(|| msg!("home-unknown"))
    }

    pub fn profile(&self) -> Option<&str> {
        self.home.as_ref()?.profile.as_deref()
    }

    /// The built-in games, and those of the user's banks.
    pub fn registry(&self) -> Registry {
        let (bank, registry) = Bank::load_games(&self.sources.paths(), self.sources.allowance);
        bank.faults.iter().for_each(|fault| output::warn(&fault.text(), self.locale));
        registry
    }

    /// Runs a command, and then says what the rules that it used give cause to warn of.
    pub fn with_registry(&self, command: impl FnOnce(&Registry) -> Finished) -> Finished {
        let registry = self.registry();
        let finished = command(&registry);
        self.warn_of_rules(&registry);
        finished
    }

    /// For a screen that opens no games but those of the lessons.
    pub fn show(&self, prepare: impl FnOnce(&Budget) -> Fallible<Destination>) -> Finished {
        let registry = Registry::with_built_in(built_in_games, self.sources.allowance);
        Ok(tui::show(prepare, registry, self.locale)??)
    }

    pub fn warn_of_rules(&self, registry: &Registry) {
        registry.warnings().iter().for_each(|(_, warning)| output::warn(warning, self.locale));
    }

    /// The faults go to standard error, where they stay in the scrollback.
    pub fn load(&self, sources: &Sources) -> Library {
        let library = sources.load();
        library.bank.faults.iter().for_each(|fault| output::warn(&fault.text(), self.locale));
        library
    }
}

/// A game and a position, as the words of a command line.
#[derive(Args)]
pub struct PositionArgs {
    /// A game, such as nim or 'subtraction:1,3,4' ("mexdrill games" lists them)
    pub game: String,
    /// The position, such as 3 4 5; "+" joins another game
    #[arg(allow_negative_numbers = true)]
    pub position: Vec<String>,
}

impl PositionArgs {
    /// The game and the position, also where both were quoted as one word.
    pub fn split(&self) -> (&str, String) {
        match self.game.trim().split_once(char::is_whitespace) {
            Some((game, position)) if self.position.is_empty() && script_start(&self.game).is_none() => {
                (game, position.to_owned())
            }
            _ => (&self.game, self.position.iter().map(|word| delimited(word)).join(" ")),
        }
    }
}

/// A script that is a word of its own keeps its ends, which the spaces of the joined position would hide.
fn delimited(word: &str) -> String {
    let is_script = script_start(word).is_some_and(|start| !word[..start].contains([' ', '"', '\'', '=']));
    if is_script { serde_json::Value::from(word).to_string() } else { word.to_owned() }
}
