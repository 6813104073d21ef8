//! `mexdrill list`

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Duration;

use serde_json::{Value as Json, json};

use super::cases::{CaseArgs, Format, finding_keys, print_patterns, try_guess};
use super::output::{self, Failure, Finished, REFUSED, write_json};
use super::setup::Setup;
use crate::analysis::{Conjecture, Expression, Patience, Space, Survey};
use crate::games::Registry;
use crate::rules::fields::Value;
use crate::solve::{Goal, Measure};
use crate::text::{Fallible, Text, width_of};
use crate::theory::{Error, Outcome};

/// Where the user has set no limits.
const MOST_CASES: u128 = 50_000;
const MOST_STEPS: u64 = 400_000_000;
/// A longer position does not push the results of all the others aside.
const WIDEST_COLUMN: usize = 48;

#[derive(clap::Args)]
#[group(skip)]
pub struct Options {
    /// Any game, such as staircase or 'game(a:list):SCRIPT'
    game: String,
    #[command(flatten)]
    cases: CaseArgs,
    /// Only the positions with this result for the player to move
    #[arg(long, value_enum, ignore_case = true)]
    only: Option<Only>,
    /// Group the positions by an expression, such as 'sum(a) % 2' or 'result'
    #[arg(long, value_name = "EXPR", allow_hyphen_values = true)]
    group_by: Option<String>,
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
    /// Also give each position's partizan value, such as 3/4, or its players' totals
    #[arg(long, conflicts_with_all = ["guess", "patterns"])]
    values: bool,
    /// In place of the list, test a formula on it, such as 'sum(a) % 2 == 1'
    #[arg(long, value_name = "SCRIPT", allow_hyphen_values = true)]
    guess: Option<String>,
    /// In place of the list, say what patterns it seems to follow
    #[arg(long, conflicts_with_all = ["guess", "only", "group_by"])]
    patterns: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Only {
    Win,
    Lose,
    Draw,
}

/// A case that is printed.
struct Row {
    group: Option<Value>,
    case: usize,
    /// What `--values` adds, under the key that `solve` gives it.
    worth: Option<(&'static str, Value)>,
}

pub fn run(options: &Options, registry: &Registry, setup: &Setup) -> Finished {
    let space = Space::new(registry, &options.game, &options.cases.request()?)?;
    let (names, is_requested) = (space.naming.names(), space.is_requested);
    let guess = options.guess.as_deref().map(|guess| Conjecture::read(guess, names.clone(), registry.allowance));
    let guess = guess.transpose()?;
    let names = [names, vec!["result".to_owned()]].concat();
    let read_grouping = |source: &String| Expression::read("--group-by", source, &names, registry.allowance);
    let grouping = options.group_by.as_ref().map(read_grouping).transpose()?;

    let patience = Patience { cases: MOST_CASES, steps: registry.allowance.of(MOST_STEPS), time: Duration::MAX };
    let mut survey = Survey::of_space(space, registry, patience, &setup.budget)?;
    if let Some(fault @ (Error::FaultyRule(_) | Error::Illegal(_))) = survey.fault.clone() {
        return Err(fault.into());
    }
    let cut_short = survey.fault_in_words().map(|reason| reason.then(msg!("cases-lower-limits")));
    survey
        .narrowing
        .iter()
        .chain(&survey.remarks)
        .chain(&cut_short)
        .for_each(|remark| output::warn(remark, setup.locale));

    if let Some(only) = options.only {
        survey.retain(|case| case.finding.outcome() == [Outcome::Win, Outcome::Lose, Outcome::Draw][only as usize]);
    }
    let status = match guess {
        Some(guess) => try_guess(&guess, &survey, options.format, setup)?,
        None if options.patterns => print_patterns(&survey, options.format, setup)?,
        None => {
            let mut rows = rows(&survey, grouping.as_ref(), setup)?;
            for row in rows.iter_mut().filter(|_| options.values) {
                row.worth = Some(worth(&survey, row.case, registry, setup)?);
            }
            print(&survey, &rows, options, registry, setup)?
        }
    };

    // What was reached is printed, but a script must not take it for all that it asked for.
    Ok(if cut_short.is_some() && is_requested && status == ExitCode::SUCCESS { REFUSED.into() } else { status })
}

/// By their groups, and within each the smallest first.
fn rows(survey: &Survey, grouping: Option<&Expression>, setup: &Setup) -> Fallible<Vec<Row>> {
    let group_of = |case: usize| {
        let Some(grouping) = grouping else { return Ok(None) };
        let variables = [survey.variables(case), &[survey.cases[case].finding.as_value()]].concat();
        let group = grouping.value(&variables, &setup.budget);
        group.map(Some).map_err(|reason| msg!("in-position", position = survey.label(case), reason))
    };

    let mut rows: Vec<Row> = (0..survey.cases.len())
        .map(|case| Ok(Row { group: group_of(case)?, case, worth: None }))
        .collect::<Fallible<_>>()?;
    rows.sort_by(|one, other| one.group.cmp(&other.group));
    grouping.iter().flat_map(|grouping| grouping.warnings()).for_each(|warning| output::warn(&warning, setup.locale));
    Ok(rows)
}

fn worth(survey: &Survey, case: usize, registry: &Registry, setup: &Setup) -> Fallible<(&'static str, Value)> {
    let game = survey.game(case, registry, &setup.budget)?.ok_or_else(|| msg!("cases-no-values"))?;
    let solution = game.solve(Goal::Canonical, &setup.budget)?.solution;
    match (solution.canonical, solution.measure) {
        (Some(canonical), _) => {
            let written =
                canonical.value.map_err(Text::from).and_then(|value| value.written().ok_or(msg!("value-too-large")));
            let at_position =
                |reason| msg!("in-position", position = survey.label(case), reason).then(msg!("cases-lower-limits"));
            Ok(("value", Value::Text(written.map_err(at_position)?.chars().collect())))
        }
        (_, Some(Measure::Totals(totals))) => {
            Ok(("totals", Value::List(totals.as_slice().iter().map(|&total| total.into()).collect())))
        }
        _ => Err(msg!("cases-no-values")),
    }
}

fn print(survey: &Survey, rows: &[Row], options: &Options, registry: &Registry, setup: &Setup) -> Finished {
    let mut out = output::buffered();
    match options.format {
        Format::Text => write_text(&mut out, survey, rows, options, setup)?,
        Format::Csv => out.write_all(&csv_of(survey, rows)?)?,
        Format::Json => {
            for row in rows {
                write_json(&mut out, &record(survey, row, registry, setup)?)?;
            }
        }
    }
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}

fn write_text(
    out: &mut impl Write,
    survey: &Survey,
    rows: &[Row],
    options: &Options,
    setup: &Setup,
) -> Result<(), Failure> {
    let locale = setup.locale;
    let width = rows.iter().map(|row| width_of(&survey.label(row.case))).max().unwrap_or(0).min(WIDEST_COLUMN);

    for group in rows.chunk_by(|one, other| one.group == other.group) {
        if let (Some(key), Some(expression)) = (&group[0].group, &options.group_by) {
            let heading = msg!("cases-group", name = expression.trim(), key = key.to_string(), count = group.len());
            writeln!(out, "{}", locale.say(&heading))?;
        }

        let margin = if options.group_by.is_some() { "  " } else { "" };
        for &Row { case, ref worth, .. } in group {
            let (label, finding) = (survey.label(case), survey.cases[case].finding);
            let padding = " ".repeat(width.saturating_sub(width_of(&label)));
            let worth = match worth {
                Some((_, Value::Text(letters))) => format!("  {}", String::from_iter(letters)),
                Some((_, totals)) => format!("  {totals}"),
                None => String::new(),
            };
            writeln!(out, "{margin}{label}{padding}  {}{worth}", locale.say(&finding.in_a_column()))?;
        }
    }
    if rows.is_empty() {
        output::warn(&msg!("cases-none-such"), locale);
    }
    Ok(())
}

/// A value that is no number is written as JSON, which no spreadsheet takes for a formula.
fn csv_of(survey: &Survey, rows: &[Row]) -> io::Result<Vec<u8>> {
    let mut writer = csv::Writer::from_writer(Vec::new());

    let measure = survey.cases.first().and_then(|case| case.finding.measure()).map(|(key, _)| key);
    let has_groups = rows.first().is_some_and(|row| row.group.is_some());
    let worth = rows.first().and_then(|row| row.worth.as_ref()).map(|(key, _)| *key);
    let fields = survey.names.iter().map(String::as_str);
    let heading = ["position"]
        .into_iter()
        .chain(fields)
        .chain(["outcome"])
        .chain(measure)
        .chain(worth)
        .chain(has_groups.then_some("group"));
    writer.write_record(heading)?;

    for Row { group, case, worth } in rows {
        let finding = survey.cases[*case].finding;
        let mut cells = vec![survey.label(*case)];
        cells.extend(survey.cases[*case].values.iter().map(Value::to_safe_json));
        cells.push(finding.outcome().key().to_owned());
        cells.extend(finding.measure().map(|(_, value)| value.to_string().replace('"', "")));
        cells.extend(worth.iter().map(|(_, worth)| worth.to_safe_json()));
        cells.extend(group.iter().map(Value::to_safe_json));
        writer.write_record(cells)?;
    }
    writer.into_inner().map_err(|error| error.into_error())
}

fn record(survey: &Survey, Row { group, case, worth }: &Row, registry: &Registry, setup: &Setup) -> Fallible<Json> {
    let position = survey.game(*case, registry, &setup.budget)?.map(|game| game.position());
    let fields = survey.names.iter().cloned().zip(survey.cases[*case].values.iter().map(Value::to_json));
    let finding = survey.cases[*case].finding;

    let mut record = finding_keys(finding);
    record.insert("position".to_owned(), json!(position));
    record.insert("fields".to_owned(), Json::Object(fields.collect()));
    record.extend(worth.iter().map(|(key, worth)| (key.to_string(), worth.to_json())));
    record.extend(group.iter().map(|group| ("group".to_owned(), group.to_json())));
    Ok(Json::Object(record))
}
