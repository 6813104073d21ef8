//! `mexdrill` alone, and the commands that go straight to a round: `drill`, `sprint` and `mock`.

use std::time::{SystemTime, UNIX_EPOCH};

use itertools::Itertools;
use rand::TryRng;

use super::output::{self, Finished};
use super::setup::Setup;
use crate::analysis::ValueTable;
use crate::bank::Bank;
use crate::drill::{
    CrackSitting, Filter, Library, PaperPlan, Round, RoundKind, SEED_RANGE, Sources, Trainer, kinds, puzzles_of_game,
    shell_word,
};
use crate::progress::{MOST_QUESTIONS, Progress};
use crate::text::{Fallible, Text};
use crate::tui::{self, Destination, Opening};

const MOST_MINUTES: i64 = 600;

#[derive(clap::Args)]
pub struct Options {
    /// Only these topics, such as nim or 'splitting,wythoff'
    #[arg(long, value_name = "T", value_delimiter = ',')]
    topic: Vec<String>,
    /// Only the puzzles with these ids
    #[arg(long, value_name = "ID", value_delimiter = ',')]
    puzzle: Vec<String>,
    #[arg(long, value_name = "KIND", value_delimiter = ',', help = kinds_help())]
    ask: Vec<String>,
    /// A level from 1 to 5, or a range such as 3-5
    #[arg(long, value_name = "L")]
    level: Option<String>,
    /// How many questions [default: 10]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=MOST_QUESTIONS as i64))]
    count: Option<u16>,
    /// The same seed and bank give the same questions on every machine
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Ask about this game in place of the bank's puzzles, such as 'rule:for t in 1..=n/2 { to(n - t); }'
    #[arg(long, value_name = "GAME", conflicts_with_all = ["topic", "puzzle"])]
    game: Option<String>,
}

fn kinds_help() -> String {
    let keys: Vec<&str> = kinds().0.iter().map(|kind| kind.key).collect();
    format!("Only these kinds of question: {}", keys.join(", "))
}

impl Options {
    pub fn filter(&self) -> Fallible<Filter> {
        let default = Filter::default();
        let names = |words: &[String]| words.iter().map(|word| word.trim().to_lowercase()).collect();
        Ok(Filter {
            topics: names(&self.topic),
            puzzles: names(&self.puzzle),
            kinds: self.ask.iter().map(|word| kinds().read(word)).try_collect()?,
            levels: self.level.as_deref().map_or(Ok(default.levels), Filter::read_levels)?,
            count: self.count.map_or(default.count, usize::from),
        })
    }

    pub fn sources(&self, setup: &Setup) -> Fallible<Sources> {
        if let Some(game) = &self.game {
            let registry = setup.registry();
            puzzles_of_game(&Bank::default(), game, &registry)?;
            // A fault in the rule should not depend on which positions happen to come up.
            if let Ok(table) = ValueTable::named(&registry, game)
                && table.dimensions == 1
                && registry.rules(game)?.is_some()
            {
                table.prepare(20, &setup.budget)?;
            }
        }
        Ok(Sources { game: self.game.clone(), ..setup.sources.clone() })
    }

    pub fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(fresh_seed)
    }
}

/// Short enough to read out to a friend.
pub fn fresh_seed() -> u64 {
    let clock = |_| SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |time| time.subsec_micros().into());
    rand::rngs::SysRng.try_next_u64().unwrap_or_else(clock) % SEED_RANGE
}

#[derive(clap::Args)]
pub struct DrillOptions {
    #[command(flatten)]
    round: Options,
    /// The questions of an earlier round, by the code that its closing line gave
    #[arg(long, value_name = "CODE", conflicts_with_all = ["topic", "puzzle", "ask", "level", "count", "seed"])]
    repeat: Option<String>,
    /// Go on with the round that was left unfinished
    #[arg(long = "continue", conflicts_with_all = ["topic", "puzzle", "ask", "level", "count", "seed", "repeat"])]
    goes_on: bool,
}

#[derive(clap::Args)]
pub struct MockOptions {
    #[command(flatten)]
    round: Options,
    /// The time allowed [default: by the questions' levels]
    #[arg(long, value_name = "M", value_parser = clap::value_parser!(u16).range(1..=MOST_MINUTES))]
    minutes: Option<u16>,
    /// A paper of three generated games to crack, in an hour. --level gives the easiest and the hardest [default: 2-4]
    #[arg(long, conflicts_with_all = ["topic", "puzzle", "ask", "count", "game"])]
    crack: bool,
}

pub fn menu(setup: &Setup) -> Finished {
    start(setup, setup.sources.clone(), fresh_seed(), |_, _| Ok(Opening::Menu))
}

pub fn run(DrillOptions { round: options, repeat, goes_on }: &DrillOptions, setup: &Setup) -> Finished {
    let (mut filter, seed) = (options.filter()?, options.seed());
    if *goes_on {
        return start(setup, options.sources(setup)?, seed, |_, _| Ok(Opening::WaitingRound));
    }
    start(setup, options.sources(setup)?, seed, |library, progress| {
        // A seed must give everyone the same round, whatever their settings.
        if options.seed.is_none() && options.count.is_none() {
            filter.count = progress.settings.round_length;
        }
        match repeat {
            Some(code) => Round::repeat(library, code, &setup.budget),
            None if options.seed.is_some() || !filter.is_open() => Round::seeded(library, filter, seed, &setup.budget),
            None => Round::dealt(RoundKind::Adaptive, library, filter, seed, &progress.learner, &setup.budget),
        }
        .map(Opening::round)
    })
}

pub fn sprint(setup: &Setup) -> Finished {
    let seed = fresh_seed();
    start(setup, setup.sources.clone(), seed, |library, progress| {
        Round::dealt(RoundKind::Sprint, library, Filter::default(), seed, &progress.learner, &setup.budget)
            .map(Opening::round)
    })
}

pub fn mock(MockOptions { round: options, minutes, crack }: &MockOptions, setup: &Setup) -> Finished {
    let (filter, seed) = (options.filter()?, options.seed());
    let sources = options.sources(setup)?;
    if *crack {
        let plan = PaperPlan { seed, levels: options.level.as_ref().map(|_| filter.levels), minutes: *minutes };
        return start(setup, sources, seed, |_, progress| {
            let sitting = CrackSitting::of_paper(plan, progress, setup.sources.allowance, &setup.budget)?;
            Ok(Opening::Screens(vec![Destination::Crack(Box::new(sitting))]))
        });
    }
    start(setup, sources.clone(), seed, |library, progress| {
        let shared = sources.shared().load();
        if let Some(notice) = own_puzzles_left_out(&filter, &sources, library, &shared) {
            if filter.select(&shared.bank).is_err() {
                return Err(notice);
            }
            output::warn(&notice, setup.locale);
        }

        // A seed must give everyone the same paper, whatever their level.
        let filter = if options.seed.is_some() { filter } else { filter.starting_at(&progress.learner, &shared.bank) };
        Round::mock(&shared, filter, seed, *minutes, &setup.budget).map(Opening::round)
    })
}

/// Says so if the flags ask for something that only the user's banks folder has.
fn own_puzzles_left_out(filter: &Filter, sources: &Sources, with_own: &Library, shared: &Library) -> Option<Text> {
    let count = |library: &Library| library.bank.puzzles.iter().filter(|puzzle| filter.admits(puzzle)).count();
    let is_asked_for = !filter.topics.is_empty() || !filter.puzzles.is_empty() || sources.game.is_some();
    let folder = sources.own.as_ref().filter(|_| is_asked_for && count(with_own) > count(shared))?;
    Some(msg!("mock-own-banks", folder = shell_word(&folder.to_string_lossy())))
}

pub fn start(
    setup: &Setup,
    sources: Sources,
    seed: u64,
    first: impl FnOnce(&Library, &mut Progress) -> Fallible<Opening>,
) -> Finished {
    let terminal = output::require_terminal();
    // A mistake in the flags is worth more than the lack of a terminal, but a refusal should create no files.
    let home = setup.home.as_ref();
    let library = setup.load(&sources);
    let mut progress = if terminal.is_ok() { Progress::open(home, kinds()) } else { Progress::in_memory(kinds()) };
    let opening = first(&library, &mut progress)?;
    setup.warn_of_rules(&library.registry);
    // A bank may have only problems to crack, and a generated one needs no bank.
    if library.bank.puzzles.is_empty() && !matches!(opening, Opening::Screens(_)) {
        return Err(msg!("bank-empty").into());
    }
    terminal?;
    super::waiting::clear();
    Ok(tui::drill(Trainer::new(library, sources, progress, seed), opening, setup.locale)?)
}
