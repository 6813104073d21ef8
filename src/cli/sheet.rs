//! `mexdrill sheet`

use std::io::Write;
use std::process::ExitCode;

use serde::Serialize;
use serde_json::Value;

use super::output::{self, Finished};
use super::{Setup, drill};
use crate::bank::{Ask, Pattern, Subject};
use crate::drill::{Answer, Question, Round, worksheet};
use crate::games::WinningMoves;
use crate::text::Fallible;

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
    answer: Value,
}

pub fn run(options: &Options, setup: &Setup) -> Finished {
    let (library, locale) = (setup.load(&options.round.sources(setup)?), setup.locale);
    let round = Round::draw(&library, options.round.filter()?, options.round.seed())?;
    library.bank.warnings.iter().chain(&round.faults).for_each(|fault| output::warn(&fault.text(), locale));
    setup.warn_of_rules(&library.registry);
    if round.questions.len() < round.filter.count {
        output::warn(&msg!("sheet-short", count = round.questions.len()), locale);
    }
    let mut out = output::buffered();
    match (options.format, options.only) {
        (Format::Json, _) => {
            for question in &round.questions {
                output::write_json(&mut out, &record(question)?)?;
            }
        }
        (_, Some(Half::Questions)) => write!(out, "{}", worksheet::questions(&round, locale))?,
        (_, Some(Half::Answers)) => write!(out, "{}", worksheet::answers(&round, locale)?)?,
        (_, None) => write!(
            out,
            "{}\n{}\n\n{}",
            worksheet::questions(&round, locale),
            worksheet::PAGE_BREAK,
            worksheet::answers(&round, locale)?
        )?,
    }
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}

fn record(question: &Question) -> Fallible<Record<'_>> {
    let (game, position) = question.game_and_position();
    let answer = match (question.ask, &question.drawn.subject, question.table()) {
        (_, _, Some(table)) => (0..table.size()).map(|cell| table.value(cell)).collect(),
        (Ask::Class | Ask::Score, ..) => match question.measured() {
            Some(Answer::Score(score)) => score.into(),
            measured => measured.map(|answer| question.write(&answer)).into(),
        },
        (_, Subject::Game(game, _), _) if question.kind == Ask::BestMove => {
            game.best_moves().into_iter().flatten().next().map(|best| game.write_move(&best)).into()
        }
        (Ask::Outcome, Subject::Game(_, evaluation), _) => evaluation.outcome.key().into(),
        (Ask::Move, Subject::Game(game, _), _) => WinningMoves::plainest(&**game, 1)?
            .listed
            .first()
            .map_or_else(|| "none".into(), |chosen| game.write_move(chosen).into()),
        _ => question.number().into(),
    };
    let pattern = question.drawn.pattern.map(Pattern::key);
    let puzzle = &question.puzzle;
    Ok(Record {
        puzzle: &puzzle.id,
        topic: &puzzle.topic,
        level: puzzle.level,
        game,
        position,
        ask: question.kind.key(),
        pattern,
        answer,
    })
}
