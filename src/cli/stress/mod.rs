//! `mexdrill stress`: a user's own solution against the engine.

mod fields;
mod maker;
mod numbers;
mod trial;
mod variants;

use std::time::Duration;

use clap::ValueEnum;
use itertools::Itertools;
use rand::SeedableRng;

use self::fields::FieldCases;
use self::maker::Maker;
use self::numbers::NumberCases;
use self::trial::Trial;
use self::variants::{Makers, Variant, variants};
use super::cases::{CaseArgs, print_texts};
use super::output::{self, FOUND_FAULT, Finished};
use super::setup::Setup;
use crate::analysis::{Answers, Expression, Naming, Request, Space, Template};
use crate::bank::Random;
use crate::games::{JudgeKeys, Registry};
use crate::judge::{Ask, Batch, JudgeFormat, Program, Runner, usual_input};
use crate::rules::Play;
use crate::solve::Goal;
use crate::text::{Fallible, typed};
use crate::theory::Budget;

const USUAL_CASES: usize = 4_000;
/// Where each case takes a run of its own: this many small ones, and this many random ones.
const SINGLE_RUNS: (usize, usize) = (100, 200);

#[derive(clap::Args)]
#[group(skip)]
#[command(
    after_help = "Unless --input, --batch and --says describe the judge's own format, your program reads the number of \
cases, and for each a count and then that many numbers. It prints one word for each: first/second, win/lose, yes/no, \
Alice/Bob, 1/0 or draw; or the number that is asked for. Numbers run from 0 to 1000, or within a general game's ranges.

Example:
  mexdrill stress misere:nim --min 1 --input '{numbers.len()}\\n{numbers}' --says 'John,Brother' -- ./a.out"
)]
pub struct Options {
    /// A game. Its parameters are drawn too where they are left out or in braces, as in 'subtraction:1-{k=1..9}'
    game: String,
    /// What your program prints [default: the score of a scoring game, and else the outcome]
    #[arg(long, value_enum, ignore_case = true)]
    ask: Option<Ask>,
    /// One case as the judge writes it, with expressions in braces, such as '{numbers.len()}\n{numbers}'
    #[arg(long, value_name = "TEMPLATE", allow_hyphen_values = true)]
    input: Option<String>,
    /// How the cases are given [default: count]
    #[arg(long, value_enum, ignore_case = true)]
    batch: Option<Batch>,
    /// A line that ends the input, such as '0 0'. It implies --batch eof
    #[arg(long, value_name = "LINE", allow_hyphen_values = true)]
    end: Option<String>,
    /// The answers, such as 'John,Brother' or 'Case {case}: {score}'
    #[arg(long, value_name = "WIN,LOSE[,DRAW]", allow_hyphen_values = true)]
    says: Option<String>,
    #[command(flatten)]
    limits: CaseArgs,
    /// The most parts in a position [default: 5, or 1 where the theorem is for one; 12 edges of a graph]
    #[arg(long, value_name = "N", conflicts_with = "len", value_parser = clap::value_parser!(u16).range(1..=1_000))]
    parts: Option<u16>,
    /// How many random cases follow the small ones [default: 4000, or 200 with --batch one]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=100_000))]
    cases: Option<u32>,
    /// The time allowed for each run of your program
    #[arg(long, value_name = "SECONDS", default_value_t = 5, value_parser = clap::value_parser!(u64).range(1..=3_600))]
    timeout: u64,
    /// The seed of the random cases
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// Your program and its arguments
    #[arg(last = true, required = true)]
    program: Vec<String>,
}

pub fn run(options: &Options, registry: &Registry, setup: &Setup) -> Finished {
    let mut random = Random::seed_from_u64(options.seed);
    let trial = prepare(options, registry, setup, &mut random)?;
    let is_single = trial.runner.format.batch == Batch::One;

    let mut passed = trial.makers.small()?;
    if is_single {
        passed.truncate(SINGLE_RUNS.0);
    }
    let mut report = trial.try_batch(&passed)?;

    if report.is_none() {
        let usual = if is_single { SINGLE_RUNS.1 } else { USUAL_CASES };
        let drawn = trial.makers.random(options.cases.map_or(usual, |cases| cases as usize), &mut random)?;
        report = trial.try_batch(&drawn)?;
        passed.extend(drawn);
    }

    let warnings = trial
        .runner
        .format
        .input
        .warnings()
        .into_iter()
        .chain(trial.runner.format.answers.iter().flat_map(Answers::warnings));
    warnings.for_each(|warning| output::warn(&warning, setup.locale));
    match report {
        Some(report) => print_texts(&report, setup).map(|_| FOUND_FAULT.into()),
        None => print_texts(&[trial.conclusion(&passed)?], setup),
    }
}

fn prepare<'a>(
    options: &Options,
    registry: &'a Registry,
    setup: &'a Setup,
    random: &mut Random,
) -> Fallible<Trial<'a>> {
    let variants = variants(&options.game, registry, random)?;
    // Some of the drawn parameters may make no game, as 3-2 makes no set.
    let (variants, refusals): (Vec<_>, Vec<_>) =
        variants.into_iter().partition(|variant| registry.bare_kit(&variant.game).is_ok());
    let first = variants.first().or(refusals.first()).ok_or_else(|| msg!("stress-no-cases"))?;

    let keys = registry.general(&first.game)?.map(|(general, _)| general.design.judge.clone()).unwrap_or_default();
    let mut request = options.limits.request()?;
    request.limits.len = options.parts.map(|parts| 1..=i64::from(parts)).or(request.limits.len);
    request.condition = request.condition.or(keys.condition.clone());

    let names = naming(first, registry)?.names();
    let format = judge_format(options, &keys, &first.game, &names, registry, &setup.budget)?;
    let mut makers = Vec::new();
    for variant in variants {
        let maker = maker(&variant, &request, &format, registry)?;
        makers.push((variant, maker));
    }

    Ok(Trial {
        runner: Runner { program: Program::new(&options.program, Duration::from_secs(options.timeout))?, format },
        makers: Makers(makers),
        explain: ["mexdrill explain".to_owned()].into_iter().chain(setup.sources.flags()).join(" "),
    })
}

/// Games whose positions are text are drawn by their fields, as general games are.
fn has_fields(game: &str, registry: &Registry) -> Fallible<bool> {
    Ok(registry.general(game)?.is_some() || !NumberCases::suits(registry, game)?)
}

fn naming(variant: &Variant, registry: &Registry) -> Fallible<Naming> {
    let mut naming = if has_fields(&variant.game, registry)? {
        Space::new(registry, &variant.game, &Request::default())?.naming
    } else {
        NumberCases::naming(registry, &variant.game)?
    };
    naming.add_constants(variant.parameters.clone());
    Ok(naming)
}

fn maker<'a>(
    variant: &Variant,
    request: &Request,
    format: &JudgeFormat<'a>,
    registry: &'a Registry,
) -> Fallible<Box<dyn Maker + 'a>> {
    let (game, naming) = (&variant.game, naming(variant, registry)?);
    let names = naming.names();
    let read_condition = |source: &String| Expression::read("--where", source, &names, registry.allowance);
    let condition = request.condition.as_ref().map(read_condition).transpose()?;
    let goal = if format.ask == Ask::Grundy { Goal::Value } else { Goal::Outcome };

    if has_fields(game, registry)? {
        let cases = FieldCases::new(registry, game, &request.limits, (naming, condition), goal, format.budget)?;
        return Ok(Box::new(cases));
    }

    // A template that names one part's numbers has no room for a second part.
    let is_named = |name: &str| format.input.needs(&names, name);
    let mut limits = request.limits.clone();
    limits.len = limits.len.or(naming.names_of_numbers().any(is_named).then_some(1..=1));
    Ok(Box::new(NumberCases::new(registry, game, &limits, (naming, condition), goal, format.budget)?))
}

/// A flag outranks the same key of the game's `judge`.
fn judge_format<'a>(
    options: &Options,
    keys: &JudgeKeys,
    game: &str,
    names: &[String],
    registry: &Registry,
    budget: &'a Budget,
) -> Fallible<JudgeFormat<'a>> {
    let input = match options.input.as_ref().or(keys.input.as_ref()) {
        Some(template) => template.clone(),
        None if has_fields(game, registry)? => usual_input(&Space::new(registry, game, &Request::default())?.fields),
        None => "{numbers.len()}\n{numbers}".to_owned(),
    };
    let says = options.says.as_ref().or(keys.says.as_ref().filter(|_| options.ask.is_none()));
    let answers = says.map(|says| Answers::read("--says", says, names, registry.allowance)).transpose()?;

    let end = options.end.clone().or(keys.end.clone());
    let batch = options.batch.unwrap_or_else(|| Batch::of(&JudgeKeys { end: end.clone(), ..keys.clone() }));
    let asked = options.ask.or(choice(keys.ask.as_deref())?);

    Ok(JudgeFormat {
        input: Template::read("--input", &input, names, registry.allowance)?,
        batch,
        ask: what_is_asked(asked, answers.as_ref(), game, registry)?,
        end,
        answers,
        budget,
    })
}

/// A bank has only words that are known.
fn choice<T: ValueEnum>(word: Option<&str>) -> Fallible<Option<T>> {
    Ok(word.map(|word| T::from_str(word, true)).transpose()?)
}

fn what_is_asked(asked: Option<Ask>, answers: Option<&Answers>, game: &str, registry: &Registry) -> Fallible<Ask> {
    let play = match registry.general(game)? {
        Some((general, _)) => Some(general.play()),
        None => registry.bare_kit(game)?.map(|(kit, _)| kit.rules().play()),
    };
    let has_score = play.is_some_and(Play::has_score);

    let facts = [(Ask::Grundy, "grundy"), (Ask::Score, "score"), (Ask::Remoteness, "remoteness")];
    let told =
        facts.into_iter().find(|(_, fact)| answers.is_some_and(|answers| answers.needs(fact))).map(|(ask, _)| ask);
    let ask = told.or(asked).unwrap_or(if has_score && answers.is_none() { Ask::Score } else { Ask::Outcome });

    let game = &game.to_owned();
    match ask {
        Ask::Grundy if registry.has_prefix(game)? => Err(msg!("stress-no-value", game)),
        Ask::Grundy => registry.ensure_values(game).map(|()| ask),
        Ask::Score if !has_score => Err(msg!("stress-no-score", game = typed::excerpt(game))),
        Ask::Remoteness if registry.general(game)?.is_none() || has_score || registry.has_prefix(game)? => {
            Err(msg!("stress-no-remoteness", game = typed::excerpt(game)))
        }
        _ if ask != Ask::Outcome && told.is_none() && answers.is_some() => Err(msg!("stress-says-no-number")),
        _ => Ok(ask),
    }
}
