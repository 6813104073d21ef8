//! `mexdrill explore`

#[cfg(unix)]
use std::io::IsTerminal;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::cases::{CaseArgs, Format, print_patterns, try_guess};
use super::output::{self, Finished};
use super::setup::{PositionArgs, Setup};
use crate::analysis::{Conjecture, Source, Survey};
use crate::text::{Fallible, typed};
use crate::tui::{self, Destination};

const MOST_MEBIBYTES: u64 = 64;

#[derive(clap::Args)]
#[group(skip)]
#[command(
    after_help = "With a position, a game of more than two numbers is shown as a slice: all but its last two stay fixed."
)]
pub struct Options {
    /// Any game, such as kayles, misere:nim or 'game(a:list):SCRIPT'
    #[arg(required_unless_present = "from")]
    game: Option<String>,
    /// The position to start at
    #[arg(allow_negative_numbers = true)]
    position: Vec<String>,
    #[command(flatten)]
    cases: CaseArgs,
    /// In place of a game, a table that your own program printed: lines of "value", "n value" or "a b value".
    /// - is standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["game", "len", "min", "max", "condition"])]
    from: Option<PathBuf>,
    /// Start with this formula typed in; in a pipe, test it
    #[arg(long, value_name = "SCRIPT", allow_hyphen_values = true)]
    guess: Option<String>,
    /// With --from, print what is observed as JSON
    #[arg(long, requires = "from")]
    json: bool,
}

pub fn run(options: &Options, setup: &Setup) -> Finished {
    let registry = setup.registry();
    let guess = options.guess.clone();

    let destination = if let Some(path) = &options.from {
        let survey = read_table(path)?;
        if options.json || !has_terminal(path) {
            return report(&survey, options, setup);
        }
        Destination::Cases(Box::new(survey), guess)
    } else {
        let words = PositionArgs { game: options.game.clone().unwrap_or_default(), position: options.position.clone() };
        let (game, position) = words.split();
        Destination::Explorer(Source::of_game(&registry, game, &position, &options.cases.request()?)?, guess)
    };

    output::require_terminal()?;
    Ok(tui::show(|_| Ok(destination), registry, setup.locale)??)
}

/// Where the table came through standard input, the keys are read from the terminal itself.
fn has_terminal(path: &Path) -> bool {
    #[cfg(unix)]
    if path == Path::new("-") && io::stdout().is_terminal() {
        return std::fs::File::open("/dev/tty").is_ok_and(|terminal| rustix::stdio::dup2_stdin(terminal).is_ok());
    }
    path != Path::new("-") && output::require_terminal().is_ok()
}

fn read_table(path: &Path) -> Fallible<Survey> {
    let is_piped = path == Path::new("-");
    let name = if is_piped { "stdin".into() } else { path.to_string_lossy() };
    let in_file = |reason| msg!("fault", place = &*name, reason);

    let file: io::Result<Box<dyn Read>> =
        if is_piped { Ok(Box::new(io::stdin())) } else { std::fs::File::open(path).map(|file| Box::new(file) as _) };
    let mut bytes = Vec::new();
    let read = file.and_then(|file| file.take((MOST_MEBIBYTES << 20) + 1).read_to_end(&mut bytes));
    if read.map_err(|error| in_file(typed::unreadable(error)))? as u64 > MOST_MEBIBYTES << 20 {
        return Err(in_file(msg!("printed-too-large", limit = MOST_MEBIBYTES)));
    }

    Survey::of_printed(&name, &typed::decode(&bytes).map_err(in_file)?.0)
}

fn report(survey: &Survey, options: &Options, setup: &Setup) -> Finished {
    let format = if options.json { Format::Json } else { Format::Text };
    match &options.guess {
        Some(guess) => {
            let guess = Conjecture::read(guess, survey.naming.names(), setup.sources.allowance)?;
            try_guess(&guess, survey, format, setup)
        }
        None => print_patterns(survey, format, setup),
    }
}
