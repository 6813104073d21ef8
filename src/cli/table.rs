//! `mexdrill table`

use std::io::Write;
use std::process::ExitCode;

use itertools::Itertools;

use super::output::{self, FOUND_FAULT, Failure, Finished};
use super::setup::Setup;
use crate::analysis::{Conjecture, ValueTable};
use crate::games::Registry;
use crate::text::{Fallible, Tone, typed};

const MOST_CELLS: u64 = 100_000_000;
const VALUES_PER_LINE: u64 = 10;

#[derive(clap::Args)]
pub struct Options {
    /// A game whose parts are one or two numbers, such as kayles or wythoff
    game: String,
    /// The largest heap
    #[arg(long, value_name = "N")]
    to: String,
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
    /// In place of the table, test a formula in n (or a and b), such as 'n % 7'
    #[arg(long, value_name = "EXPR", allow_hyphen_values = true)]
    guess: Option<String>,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    #[default]
    Text,
    Csv,
    Json,
}

/// The values in reading order: by n, or by a and then b.
struct Values<'a> {
    side: u64,
    is_grid: bool,
    at: &'a dyn Fn(u64) -> Fallible<u64>,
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
    let guess = options.guess.as_deref().map(|formula| Conjecture::read(formula, &table)).transpose()?;
    table.prepare(last, budget)?;
    if let Some(guess) = guess {
        let finished = test_guess(&guess, &table, last, options.format, setup);
        guess.warnings().iter().for_each(|warning| output::warn(warning, locale));
        return finished;
    }
    let at = |cell: u64| {
        Ok(if size == 1 { table.value(&[cell], budget)? } else { table.value(&[cell / side, cell % side], budget)? })
    };
    let values = Values { side, is_grid: size == 2, at: &at };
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
    let (failure, claims) = guess.test(table, last, &setup.budget)?;
    let words = match &failure {
        None if claims == 0 => return Err(msg!("guess-silent").into()),
        None => msg!("guess-holds", last, claims),
        Some(failure) => msg!(
            "guess-fails",
            name = if table.dimensions == 1 { "n" } else { "a,b" },
            cell = failure.numbers.iter().join(","),
            guessed = failure.guessed.to_string(),
            value = failure.value
        ),
    };
    let status = if failure.is_some() { FOUND_FAULT.into() } else { ExitCode::SUCCESS };
    if matches!(format, Format::Json) {
        let failure = failure.map(|at| serde_json::json!({ "position": at.numbers.iter().join(","), "grundy": at.value, "guess": at.guessed }));
        output::write_json(
            &mut output::buffered(),
            &serde_json::json!({ "game": table.spec(), "to": last, "failure": failure }),
        )?;
        return Ok(status);
    }
    output::print_lines(&[setup.locale.line(&words, Tone::Plain)], setup.locale).map(|_| status)
}

impl Values<'_> {
    fn count(&self) -> u64 {
        if self.is_grid { self.side * self.side } else { self.side }
    }

    fn write_text(&self, out: &mut impl Write) -> Result<(), Failure> {
        let (corner, columns, row_step) =
            if self.is_grid { ("a\\b", self.side, 1) } else { ("n+", VALUES_PER_LINE.min(self.side), VALUES_PER_LINE) };
        let largest = (0..self.count()).map(self.at).fold_ok(columns - 1, u64::max)?;
        let width = largest.to_string().len() + 2;
        let margin = (self.side - 1).to_string().len().max(corner.len());
        write!(out, "{corner:>margin$} |")?;
        (0..columns).try_for_each(|column| write!(out, "{column:>width$}"))?;
        write!(out, "\n{}-+{}", "-".repeat(margin), "-".repeat(width * columns as usize))?;
        for cell in 0..self.count() {
            if cell % columns == 0 {
                write!(out, "\n{:>margin$} |", cell / columns * row_step)?;
            }
            write!(out, "{:>width$}", (self.at)(cell)?)?;
        }
        Ok(writeln!(out)?)
    }

    fn write_csv(&self, out: &mut impl Write) -> Result<(), Failure> {
        writeln!(out, "{},grundy", if self.is_grid { "a,b" } else { "n" })?;
        let mut write_number = |number: u64, end: &[u8]| {
            out.write_all(itoa::Buffer::new().format(number).as_bytes()).and_then(|()| out.write_all(end))
        };
        for cell in 0..self.count() {
            let value = (self.at)(cell)?;
            if self.is_grid {
                write_number(cell / self.side, b",")?;
                write_number(cell % self.side, b",")?;
            } else {
                write_number(cell, b",")?;
            }
            write_number(value, b"\n")?;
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
            write!(out, "{separator}{}", (self.at)(cell)?)?;
        }
        Ok(writeln!(out, "{closing}}}")?)
    }
}
