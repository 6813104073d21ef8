//! `mexdrill sheet`

use std::io::Write;
use std::process::ExitCode;

use serde::Serialize;
use serde_json::Value;

use super::drill;
use super::output::{self, Finished};
use super::setup::Setup;
use crate::bank::Pattern;
use crate::drill::{Answer, Form, Question, Round, worksheet};
use crate::text::{Fallible, Locale};
use crate::theory::Budget;

#[derive(clap::Args)]
#[group(skip)]
pub struct Options {
    #[command(flatten)]
    round: drill::Options,
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
    /// Print just one half of the Markdown; give both halves the same --seed
    #[arg(long, value_enum, ignore_case = true, requires = "seed")]
    only: Option<Half>,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    #[default]
    Md,
    Json,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Half {
    Questions,
    Answers,
}

#[derive(Serialize)]
struct Record<'a> {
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
    let (library, locale) = (setup.load(&options.round.sources(setup)?), setup.locale);
    let budget = &setup.budget;
    let round = Round::seeded(&library, options.round.filter()?, options.round.seed(), budget)?;
    library.bank.warnings.iter().chain(&round.faults).for_each(|fault| output::warn(&fault.text(), locale));
    setup.warn_of_rules(&library.registry);
    if round.questions.len() < round.filter.count {
        output::warn(&msg!("sheet-short", count = round.questions.len()), locale);
    }
    let mut out = output::buffered();
    match (options.format, options.only) {
        (Format::Json, _) => {
            for question in &round.questions {
                output::write_json(&mut out, &record(question, locale, budget)?)?;
            }
        }
        (_, Some(Half::Questions)) => write!(out, "{}", worksheet::questions(&round, locale, budget))?,
        (_, Some(Half::Answers)) => write!(out, "{}", worksheet::answers(&round, locale, budget)?)?,
        (_, None) => write!(
            out,
            "{}\n{}\n\n{}",
            worksheet::questions(&round, locale, budget),
            worksheet::PAGE_BREAK,
            worksheet::answers(&round, locale, budget)?
        )?,
    }
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}

fn record<'a>(question: &'a Question, locale: Locale, budget: &Budget) -> Fallible<Record<'a>> {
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
