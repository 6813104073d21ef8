//! The subcommands, and the way from the arguments to one of them.

use std::ffi::OsString;
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use super::output::{self, Failure, Finished};
use super::setup::{Setup, Shared};
use super::{
    check, class, compare, crack, drill, explain, explore, games, help, list, manual, period, play, profiles, progress,
    reproduce, sheet, solve, stress, table, waiting,
};
use crate::progress::Settings;
use crate::text::{Lang, Locale};

/// A trainer for combinatorial games in programming contests. With no command it opens the course.
#[derive(Parser)]
#[command(
    name = "mexdrill",
    version,
    after_help = "Examples:
  mexdrill drill --topic splitting --level 2
  mexdrill solve kayles 7 + nim 3
  mexdrill explain kayles 7"
)]
pub struct Cli {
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
    /// Find the rule for all positions of a contest game, or of one that nobody has seen
    Crack(crack::Options),
    /// Print the outcome, the Grundy value and the winning moves of a position
    Solve(solve::Options),
    /// Step through a derivation; in a pipe, print it as text
    Explain(explain::Options),
    /// Print the Grundy values up to N, or the outcomes, classes or scores
    Table(table::Options),
    /// Print every small position of a game with its result, or test a formula on them
    List(list::Options),
    /// Print the least preperiod and period of a one-heap game, once they are proved
    Period(period::Options),
    /// Say which of two partizan games Left would rather have
    Compare(compare::Options),
    /// Browse a game's table or small cases, and look for its pattern
    Explore(explore::Options),
    /// Play a position against the engine
    Play(play::Options),
    /// Print a worksheet with its answer keys
    Sheet(sheet::Options),
    /// Report on a class: its mock contests, its mistakes, and who needs which unit
    Class(class::Options),
    /// Print your accuracy, speed, level and commonest mistakes
    Stats(progress::StatsOptions),
    /// Write every attempt to standard output, one JSON line each
    Export,
    /// Merge the attempts of an export into your progress
    Import(progress::ImportOptions),
    /// Start the course afresh; your progress is kept in a backup that "import" takes back
    Reset,
    /// List the profiles on this machine
    Profiles(profiles::Options),
    /// Compare your own solution with the engine, and shrink any disagreement
    Stress(stress::Options),
    /// List the rulesets, or describe one
    Games(games::Options),
    /// Show the headline result of a research game's paper, and check it with the engine
    Reproduce(reproduce::Options),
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

/// A value such as `-3/4` or `-1*` would be taken for a flag. A space before it keeps it a word, and is read as nothing.
fn arguments() -> Vec<OsString> {
    let is_negative_value = |word: &str| {
        let after_digits =
            word.strip_prefix('-').map(|rest| (rest, rest.trim_start_matches(|c: char| c.is_ascii_digit())));
        after_digits.is_some_and(|(all, rest)| rest.len() < all.len() && rest.starts_with(['/', '*', '^', 'v']))
    };

    let mut arguments: Vec<OsString> = std::env::args_os().collect();
    for argument in arguments.iter_mut().take_while(|argument| *argument != "--") {
        if let Some(value) = argument.to_str().filter(|word| is_negative_value(word)) {
            *argument = format!(" {value}").into();
        }
    }
    arguments
}

/// Help is given before the flags are accepted, so they are read here as far as they go.
fn locale_of_help(arguments: &[OsString]) -> Locale {
    let rest = arguments.iter().filter(|word| !["-h", "--help", "help"].iter().any(|help| *word == help));
    let matches = Cli::command().ignore_errors(true).try_get_matches_from(rest);
    // The help is wanted whatever is wrong with the flags or the settings. Any real command tells of that.
    let shared = matches.and_then(|matches| Shared::from_arg_matches(&matches)).unwrap_or_default();
    shared.saved_locale()
}

/// For help, the version, or arguments that cannot be read.
fn answer_without_running(error: &clap::Error, arguments: &[OsString]) -> ExitCode {
    if error.kind() != ErrorKind::DisplayHelp {
        error.exit();
    }

    let locale = locale_of_help(arguments);
    if locale.lang == Lang::Zh
        && let Err(unwrapped) = Cli::command().term_width(0).try_get_matches_from(arguments)
    {
        let lines = help::translated(&unwrapped.to_string(), locale);
        return output::print_lines(&lines, locale).unwrap_or_else(|failure| failure.report(locale));
    }
    error.exit()
}

pub fn run() -> ExitCode {
    let arguments = arguments();
    let Cli { command, shared } = match Cli::try_parse_from(&arguments) {
        Ok(cli) => cli,
        Err(error) => return answer_without_running(&error, &arguments),
    };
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
        Some(Command::Crack(options)) => crack::run(&options, setup),
        Some(Command::Solve(options)) => setup.with_registry(|registry| solve::run(&options, registry, setup)),
        Some(Command::Explain(options)) => setup.with_registry(|registry| explain::run(&options, registry, setup)),
        Some(Command::Table(options)) => setup.with_registry(|registry| table::run(&options, registry, setup)),
        Some(Command::List(options)) => setup.with_registry(|registry| list::run(&options, registry, setup)),
        Some(Command::Sheet(options)) => sheet::run(&options, setup),
        Some(Command::Class(options)) => class::run(&options, setup),
        Some(Command::Period(options)) => setup.with_registry(|registry| period::run(&options, registry, setup)),
        Some(Command::Compare(options)) => compare::run(&options, setup),
        Some(Command::Explore(options)) => explore::run(&options, setup),
        Some(Command::Play(options)) => setup.with_registry(|registry| play::run(&options, registry, setup)),
        Some(Command::Stats(options)) => progress::stats(&options, setup),
        Some(Command::Export) => progress::export(setup),
        Some(Command::Import(options)) => progress::import(&options, setup),
        Some(Command::Reset) => progress::reset(setup),
        Some(Command::Profiles(options)) => profiles::run(&options, setup),
        Some(Command::Games(options)) => games::run(&options, setup),
        Some(Command::Reproduce(options)) => setup.with_registry(|registry| reproduce::run(&options, registry, setup)),
        Some(Command::Stress(options)) => setup.with_registry(|registry| stress::run(&options, registry, setup)),
        Some(Command::Completions { shell }) => manual::completions(shell, Cli::command()),
        Some(Command::Man) => manual::page(Cli::command()),
        Some(Command::Check(options)) => check::run(&options, setup),
    }
}
