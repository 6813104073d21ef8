//! `mexdrill table`

use std::io::Write;
use std::process::ExitCode;

use itertools::Itertools;

use super::cases::{Format, finding_keys};
use super::output::{self, FOUND_FAULT, Failure, Finished};
use super::setup::Setup;
use crate::analysis::{Conjecture, Finding, ValueTable};
use crate::games::Registry;
use crate::text::{Fallible, Tone, typed};

const MOST_CELLS: u64 = 100_000_000;
const VALUES_PER_LINE: u64 = 10;

#[derive(clap::Args)]
pub struct Options {
    /// A game whose parts are one or two numbers, such as kayles, wythoff or misere:subtraction:1-3
    game: String,
    /// The largest heap
    #[arg(long, value_name = "N")]
    to: String,
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
    /// In place of the table, test a formula in n (or a and b, or the game's own names), such as 'n % 7'
    #[arg(long, value_name = "EXPR", allow_hyphen_values = true)]
    guess: Option<String>,
}

/// The values in reading order: by n, or by a and then b.
struct Values<'a> {
    side: u64,
    is_grid: bool,
    names: Vec<String>,
    at: &'a dyn Fn(u64) -> Fallible<Finding>,
}

pub fn run(options: &Options, registry: &Registry, setup: &Setup) -> Finished {
    let Setup { locale, ref budget, .. } = *setup;
    let table = ValueTable::named(registry, &options.game)?;
    let size = table.dimensions;
    let last = typed::number(&typed::fold(&options.to))?;
    let side = last.saturating_add(1);
    if side.saturating_pow(size as u32) > MOST_CELLS + 1 {
        return Err(msg!("table-too-large", limit = MOST_CELLS).into());
    }
    let guess = options
        .guess
        .as_deref()
        .map(|formula| Conjecture::read(formula, table.naming.names(), table.allowance()))
        .transpose()?;
    let starts_at_zero = registry.general(&options.game)?.map(|_| msg!("table-starts-at-zero"));
    table.prepare(last, budget).map_err(|reason| reason.then_maybe(starts_at_zero))?;
    if let Some(guess) = guess {
        let finished = test_guess(&guess, &table, last, options.format, setup);
        guess.warnings().iter().for_each(|warning| output::warn(warning, locale));
        return finished;
    }
    let at = |cell: u64| {
        Ok(if size == 1 {
            table.finding(&[cell], budget)?
        } else {
            table.finding(&[cell / side, cell % side], budget)?
        })
    };
    let values = Values { side, is_grid: size == 2, names: table.names(), at: &at };
    let mut out = output::buffered();
    match options.format {
        Format::Text => values.write_text(&mut out),
        Format::Csv => values.write_csv(&mut out),
        Format::Json => values.write_json(&mut out, &table.spec()),
    }?;
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}

fn test_guess(guess: &Conjecture, table: &ValueTable, last: u64, format: Format, setup: &Setup) -> Finished {
    let trial = guess.test_table(table, last, &setup.budget);
    if let Some(fault) = trial.fault {
        return Err(fault.into());
    }

    let failure = trial.misses.first().map(|miss| {
        let (cell, side) = (miss.case as u64, last + 1);
        (miss, if table.dimensions == 1 { cell.to_string() } else { format!("{},{}", cell / side, cell % side) })
    });
    let words = match &failure {
        None if trial.claims == 0 => return Err(msg!("guess-silent").into()),
        None => msg!("guess-holds", last, claims = trial.claims),
        Some((miss, cell)) => {
            let (name, guessed) = (table.names().join(","), miss.guessed.as_value().to_safe_json());
            match miss.truth {
                Finding::Grundy(value) => msg!("guess-fails", name, cell, guessed, value),
                _ => msg!("guess-fails-first").then(miss.in_words(&format!("{name} = {cell}"))),
            }
        }
    };

    let status = if failure.is_some() { FOUND_FAULT.into() } else { ExitCode::SUCCESS };
    if format == Format::Json {
        let failure = failure.map(|(miss, cell)| {
            let mut keys = finding_keys(miss.truth);
            keys.retain(|key, _| key != "outcome" || !matches!(miss.truth, Finding::Grundy(_)));
            keys.insert("position".to_owned(), cell.into());
            keys.insert("guess".to_owned(), miss.guessed.as_value().to_json());
            keys
        });
        let record = serde_json::json!({ "game": table.spec(), "to": last, "failure": failure });
        output::write_json(&mut output::buffered(), &record)?;
        return Ok(status);
    }
    output::print_lines(&[setup.locale.line(&words, Tone::Plain)], setup.locale).map(|_| status)
}

/// Its number, or its letter.
fn in_a_cell(finding: Finding, digits: &mut itoa::Buffer) -> &str {
    match finding {
        Finding::Grundy(value) => digits.format(value),
        Finding::Score(score) => digits.format(score),
        other => other.letter().unwrap_or_default(),
    }
}

impl Values<'_> {
    fn count(&self) -> u64 {
        if self.is_grid { self.side * self.side } else { self.side }
    }

    fn write_text(&self, out: &mut impl Write) -> Result<(), Failure> {
        let (corner, columns, row_step) = if self.is_grid {
            (self.names.join("\\"), self.side, 1)
        } else {
            (format!("{}+", self.names[0]), VALUES_PER_LINE.min(self.side), VALUES_PER_LINE)
        };
        let mut widths =
            (0..self.count()).map(self.at).map_ok(|finding| in_a_cell(finding, &mut itoa::Buffer::new()).len());
        let width = widths.fold_ok((columns - 1).to_string().len(), usize::max)? + 2;
        let margin = (self.side - 1).to_string().len().max(corner.len());
        write!(out, "{corner:>margin$} |")?;
        (0..columns).try_for_each(|column| write!(out, "{column:>width$}"))?;
        write!(out, "\n{}-+{}", "-".repeat(margin), "-".repeat(width * columns as usize))?;
        for cell in 0..self.count() {
            if cell % columns == 0 {
                write!(out, "\n{:>margin$} |", cell / columns * row_step)?;
            }
            write!(out, "{:>width$}", in_a_cell((self.at)(cell)?, &mut itoa::Buffer::new()))?;
        }
        Ok(writeln!(out)?)
    }

    fn write_csv(&self, out: &mut impl Write) -> Result<(), Failure> {
        let key = (self.at)(0)?.measure().map_or("outcome", |(key, _)| key);
        writeln!(out, "{},{key}", self.names.join(","))?;

        let mut digits = itoa::Buffer::new();
        for cell in 0..self.count() {
            let finding = (self.at)(cell)?;
            let numbers = if self.is_grid { &[cell / self.side, cell % self.side][..] } else { &[cell] };
            for &number in numbers {
                out.write_all(digits.format(number).as_bytes())?;
                out.write_all(b",")?;
            }

            let word =
                if let Finding::Outcome(outcome) = finding { outcome.key() } else { in_a_cell(finding, &mut digits) };
            out.write_all(word.as_bytes())?;
            out.write_all(b"\n")?;
        }
        Ok(())
    }

    fn write_json(&self, out: &mut impl Write, game: &str) -> Result<(), Failure> {
        let (opening, closing) = if self.is_grid { ("[[", "]]") } else { ("[", "]") };
        write!(out, "{{\"game\":{},\"values\":{opening}", serde_json::Value::from(game))?;
        for cell in 0..self.count() {
            let separator = match cell {
                0 => "",
                _ if self.is_grid && cell % self.side == 0 => "],[",
                _ => ",",
            };
            match (self.at)(cell)? {
                Finding::Grundy(value) => write!(out, "{separator}{value}")?,
                other => write!(out, "{separator}{}", other.as_value().to_json())?,
            }
        }
        Ok(writeln!(out, "{closing}}}")?)
    }
}
