//! The command line: one file for each subcommand.

mod check;
mod drill;
mod explain;
mod explore;
mod games;
mod manual;
mod output;
mod period;
mod play;
mod progress;
mod sheet;
mod solve;
mod stress;
mod table;
mod waiting;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, Parser, Subcommand};

use self::output::{Failure, Finished};
use crate::bank::{Bank, built_in_games};
use crate::drill::{Library, Sources};
use crate::face::{Registry, script_start};
use crate::progress::{Home, Settings};
use crate::text::{Fallible, Lang, Locale};
use crate::theory::{Allowance, Budget};
use crate::tui::{self, Destination};

/// A trainer for combinatorial games in programming contests. With no command it opens the menu.
#[derive(Parser)]
#[command(
    name = "mexdrill",
    version,
    after_help = "Examples:
  mexdrill drill --topic splitting --level 2
  mexdrill solve kayles 7 + nim 3
  mexdrill explain kayles 7"
)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    shared: Shared,
}

#[derive(Subcommand)]
enum Command {
    /// Go straight to a round of questions
    Drill(drill::DrillOptions),
    /// Answer as many as you can in three minutes
    Sprint,
    /// Sit a mock contest; the same command and seed give a whole class the same one
    Mock(drill::MockOptions),
    /// Print the outcome, the Grundy value and the winning moves of a position
    Solve(solve::Options),
    /// Step through a derivation; in a pipe, print it as text
    Explain(explain::Options),
    /// Print the Grundy values up to N
    Table(table::Options),
    /// Print the least preperiod and period of a one-heap game, once they are proved
    Period(period::Options),
    /// Browse a game's table, and look for its pattern
    Explore(explore::Options),
    /// Play a position against the engine
    Play(play::Options),
    /// Print a worksheet with a worked answer key
    Sheet(sheet::Options),
    /// Print your accuracy, speed, level and commonest mistakes
    Stats(progress::StatsOptions),
    /// Write every attempt to standard output, one JSON line each
    Export,
    /// Merge the attempts of an export into your progress
    Import(progress::ImportOptions),
    /// Compare your own solution with the engine, and shrink any disagreement
    Stress(stress::Options),
    /// List the rulesets, or describe one
    Games(games::Options),
    /// Check the built-in puzzle bank, or the given files and folders
    Check(check::Options),
    /// Print the completions for a shell
    Completions {
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
    /// Print the manual page
    Man,
}

#[derive(Args)]
#[command(next_help_heading = "Options for every command")]
struct Shared {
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
    /// Allow a scripted rule this many times the usual work
    #[arg(long, global = true, value_name = "TIMES", value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    budget: Option<u64>,
}

/// What every command works with: the shared flags, and what the user's folder adds to them.
struct Setup {
    locale: Locale,
    sources: Sources,
    home: Option<Home>,
    budget: Budget,
}

impl Shared {
    /// A flag outranks a saved setting, which outranks the system's language.
    fn locale(&self, saved: Settings) -> Locale {
        Locale { lang: self.lang.or(saved.lang).unwrap_or_else(Lang::of_system), ascii: self.ascii || saved.ascii }
    }

    fn setup(&self) -> Fallible<Setup> {
        let allowance = self.budget.map(Allowance).unwrap_or_default();
        let home = Home::find(self.profile.as_deref())?;
        let (saved, faults) = home.as_ref().map(|home| Settings::load(&home.folder)).unwrap_or_default();
        faults.iter().for_each(|fault| output::warn(fault, self.locale(saved)));
        let own = home.as_ref().map(|home| home.banks.clone());
        let sources = Sources { only: self.only_bank.clone(), own, added: self.bank.clone(), game: None, allowance };
        let locale = self.locale(saved);
        Ok(Setup { locale, sources, home, budget: waiting::budget(locale) })
    }
}

impl Setup {
    /// The built-in games, and those of the user's banks.
    fn registry(&self) -> Registry {
        let (bank, registry) = Bank::load_games(&self.sources.paths(), self.sources.allowance);
        bank.faults.iter().for_each(|fault| output::warn(&fault.text(), self.locale));
        registry
    }

    /// Runs a command, and then says what the rules that it used give cause to warn of.
    fn with_registry(&self, command: impl FnOnce(&Registry) -> Finished) -> Finished {
        let registry = self.registry();
        let finished = command(&registry);
        self.warn_of_rules(&registry);
        finished
    }

    /// For a screen that opens no games but those of the lessons.
    fn show(&self, destination: Destination) -> Finished {
        let registry = Registry::with_built_in(built_in_games, self.sources.allowance);
        Ok(tui::show(destination, registry, self.locale)??)
    }

    fn warn_of_rules(&self, registry: &Registry) {
        registry.warnings().iter().for_each(|(_, warning)| output::warn(warning, self.locale));
    }

    /// The faults go to standard error, where they stay in the scrollback.
    fn load(&self, sources: &Sources) -> Library {
        let library = sources.load();
        library.bank.faults.iter().for_each(|fault| output::warn(&fault.text(), self.locale));
        library
    }
}

/// A game and a position, as the words of a command line.
#[derive(Args)]
struct Posed {
    /// A game, such as nim or subtraction:1,3,4 ("mexdrill games" lists them)
    game: String,
    /// The position, such as 3 4 5; "+" joins another game
    #[arg(allow_negative_numbers = true)]
    position: Vec<String>,
}

impl Posed {
    /// The game and the position, also where both were quoted as one word.
    fn split(&self) -> (&str, String) {
        match self.game.trim().split_once(char::is_whitespace) {
            Some((game, position)) if self.position.is_empty() && script_start(&self.game).is_none() => {
                (game, position.to_owned())
            }
            _ => (&self.game, self.position.join(" ")),
        }
    }
}

pub fn run() -> ExitCode {
    let Cli { command, shared } = Cli::parse();
    // A write past a file size limit should fail like any other, and not end the process.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default());
    match shared.setup() {
        Ok(setup) => {
            let finished = dispatch(command, &setup);
            waiting::clear();
            finished.unwrap_or_else(|failure| failure.report(setup.locale))
        }
        Err(reason) => Failure::from(reason).report(shared.locale(Settings::default())),
    }
}

fn dispatch(command: Option<Command>, setup: &Setup) -> Finished {
    match command {
        None => drill::menu(setup),
        Some(Command::Drill(options)) => drill::run(&options, setup),
        Some(Command::Sprint) => drill::sprint(setup),
        Some(Command::Mock(options)) => drill::mock(&options, setup),
        Some(Command::Solve(options)) => setup.with_registry(|registry| solve::run(&options, registry, setup)),
        Some(Command::Explain(options)) => setup.with_registry(|registry| explain::run(&options, registry, setup)),
        Some(Command::Table(options)) => setup.with_registry(|registry| table::run(&options, registry, setup)),
        Some(Command::Sheet(options)) => sheet::run(&options, setup),
        Some(Command::Period(options)) => setup.with_registry(|registry| period::run(&options, registry, setup)),
        Some(Command::Explore(options)) => explore::run(&options, setup),
        Some(Command::Play(options)) => setup.with_registry(|registry| play::run(&options, registry, setup)),
        Some(Command::Stats(options)) => progress::stats(&options, setup),
        Some(Command::Export) => progress::export(setup),
        Some(Command::Import(options)) => progress::import(&options, setup),
        Some(Command::Games(options)) => games::run(&options, setup),
        Some(Command::Stress(options)) => setup.with_registry(|registry| stress::run(&options, registry, setup)),
        Some(Command::Completions { shell }) => manual::completions(shell),
        Some(Command::Man) => manual::page(),
        Some(Command::Check(options)) => check::run(&options, setup),
    }
}
