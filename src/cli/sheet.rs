//! `mexdrill sheet`

use itertools::Itertools;
use serde::Serialize;
use serde_json::Value;

use super::drill;
use super::output::{self, Failure, Finished};
use super::output_file::OutputFile;
use super::setup::Setup;
use crate::bank::Pattern;
use crate::drill::worksheet::{self, Order, Worksheet};
use crate::drill::{Answer, Form, Library, Round};
use crate::progress::MOST_QUESTIONS;
use crate::text::{Fallible, Locale, series};
use crate::theory::Budget;

const MOST_VARIANTS: i64 = 200;

#[derive(clap::Args)]
#[group(skip)]
pub struct Options {
    #[command(flatten)]
    round: drill::Options,
    /// Markdown for paper, or a line of JSON for each question [default: as --output ends, or md]
    #[arg(long, value_enum, ignore_case = true)]
    format: Option<Format>,
    /// Print just one half of the Markdown; give both halves the same --seed
    #[arg(long, value_enum, ignore_case = true, requires = "seed")]
    only: Option<Half>,
    /// By rising level, as the bank has them, or as "drill" asks them [default: rising]
    #[arg(long, value_enum, ignore_case = true)]
    order: Option<Order>,
    /// A key of one line for each question, a worked one, or both [default: both; with --variants, short]
    #[arg(long, value_enum, ignore_case = true)]
    key: Option<Key>,
    /// A sheet for each of N students: the same puzzles, with other positions
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=MOST_VARIANTS))]
    variants: Option<u16>,
    #[command(flatten)]
    file: OutputFile,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    #[default]
    Md,
    Json,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Half {
    Questions,
    Answers,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Key {
    Short,
    Worked,
    Both,
}

#[derive(Serialize)]
struct Record<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    variant: Option<usize>,
    /// On the paper, from 1.
    number: usize,
    puzzle: &'a str,
    topic: &'a str,
    level: u8,
    game: Option<String>,
    position: String,
    ask: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pattern: Option<&'static str>,
    /// For `losers`, all five. The first is `position`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    positions: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    choices: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    starts: Option<&'a str>,
    answer: Value,
}

pub fn run(options: &Options, setup: &Setup) -> Finished {
    let filter = options.round.filter()?;
    if filter.count * usize::from(options.variants.unwrap_or(1)) > MOST_QUESTIONS {
        return Err(msg!("sheet-too-many", limit = MOST_QUESTIONS).into());
    }

    let (library, locale) = (setup.load(&options.round.sources(setup)?), setup.locale);
    let round = Round::seeded(&library, filter, options.round.seed(), &setup.budget)?;
    library.bank.warnings.iter().chain(&round.faults).for_each(|fault| output::warn(&fault.text(), locale));
    if round.questions.len() < round.filter.count {
        output::warn(&msg!("sheet-short", count = round.questions.len()), locale);
    }
    let sheets = sheets(&round, &library, options, setup)?;
    setup.warn_of_rules(&library.registry);

    let document = match options.file.format(options.format) {
        Format::Md => markdown(&sheets, options, setup)?.into_bytes(),
        Format::Json => json_lines(&sheets, options, setup)?,
    };
    options.file.write(&document, locale)
}

fn sheets<'a>(round: &'a Round, library: &Library, options: &Options, setup: &Setup) -> Fallible<Vec<Worksheet<'a>>> {
    let order = options.order.unwrap_or(Order::Rising);
    let Some(count) = options.variants else { return Ok(vec![Worksheet::of(round, order, &library.bank)]) };

    let sheets = Worksheet::variants(round, order, count.into(), library, &setup.budget)?;
    let shared = worksheet::shared_numbers(&sheets);
    if !shared.is_empty() {
        output::warn(&msg!("sheet-shared", numbers = series(shared.into_iter().map(Into::into))), setup.locale);
    }
    Ok(sheets)
}

/// The students' pages come first, so that they can be printed with no key among them.
fn markdown(sheets: &[Worksheet<'_>], options: &Options, setup: &Setup) -> Fallible<String> {
    let (locale, budget) = (setup.locale, &setup.budget);
    let key = options.key.unwrap_or(if options.variants.is_some() { Key::Short } else { Key::Both });
    let has_keys = options.only != Some(Half::Questions);

    let mut pages = Vec::new();
    if options.only != Some(Half::Answers) {
        pages.extend(sheets.iter().map(|sheet| worksheet::questions(sheet, locale, budget)));
    }
    if has_keys && key != Key::Worked {
        let keys: Vec<String> = sheets.iter().map(|sheet| worksheet::short_key(sheet, locale, budget)).try_collect()?;
        pages.push(keys.join("\n"));
    }
    if has_keys && key != Key::Short {
        for sheet in sheets {
            pages.push(worksheet::worked_key(sheet, locale, budget)?);
        }
    }
    Ok(pages.join(&format!("\n{}\n\n", worksheet::PAGE_BREAK)))
}

/// Scripts count on these lines coming in the order in which `drill` asks, so only `--order` changes that.
fn json_lines(sheets: &[Worksheet<'_>], options: &Options, setup: &Setup) -> Result<Vec<u8>, Failure> {
    let mut lines = Vec::new();
    for sheet in sheets {
        let mut indexes = (0..sheet.questions.len()).collect_vec();
        if options.order.is_none() {
            indexes.sort_by_key(|&index| sheet.places[index]);
        }
        for index in indexes {
            output::write_json(&mut lines, &record(sheet, index, setup.locale, &setup.budget)?)?;
        }
    }
    Ok(lines)
}

fn record<'a>(sheet: &'a Worksheet<'_>, index: usize, locale: Locale, budget: &Budget) -> Fallible<Record<'a>> {
    let question = &sheet.questions[index];
    let (game, position) = question.game_and_position();
    let answer = match (question.task.marker.answer(budget)?, &question.task.form) {
        (_, Form::Table { table, .. }) if table.hides_values() => {
            (0..table.size()).map(|cell| table.mark(cell).outcome().key()).collect()
        }
        (_, Form::Table { table, .. }) => (0..table.size()).map(|cell| table.value(cell)).collect(),
        (Answer::Number(number), _) => number.into(),
        (Answer::Score(score), _) => score.into(),
        (Answer::Picks(picks), _) => picks.into(),
        (Answer::Groups(groups), _) => groups.into(),
        (Answer::Leads(leads), _) => leads.into(),
        (Answer::Move(Some(chosen)), Form::Move { game, .. }) => game.write_move(&chosen).into(),
        (answer, form) => form.write(&answer).into(),
    };
    let pattern = question.sample.pattern.map(Pattern::key);
    let (puzzle, sample) = (&question.puzzle, &question.sample);
    let positions = sample.positions().filter(|_| !sample.others.is_empty()).map(|solved| solved.game.position());
    let choices = match &question.task.form {
        Form::Choice(choices) => choices.iter().map(|choice| locale.say(&choice.words)).collect(),
        _ => Vec::new(),
    };
    Ok(Record {
        variant: sheet.variant,
        number: index + 1,
        puzzle: &puzzle.id,
        topic: &puzzle.topic,
        level: puzzle.level,
        game,
        position,
        ask: question.kind.key,
        pattern,
        positions: positions.collect(),
        choices,
        starts: sample.extras.starts.as_deref(),
        answer,
    })
}
