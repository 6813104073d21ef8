//! `mexdrill period`

use std::io::Write;
use std::process::ExitCode;

use super::output::{self, Finished};
use super::setup::Setup;
use crate::analysis::ValueTable;
use crate::games::Registry;
use crate::text::typed;

const DEFAULT_LIMIT: u64 = 1_000_000;
const LARGEST_LIMIT: u64 = 100_000_000;

#[derive(clap::Args)]
pub struct Options {
    /// A one-heap game, such as kayles or 'subtraction:1,4,10'
    game: String,
    /// The largest heap to work out [default: 1000000]
    #[arg(long, value_name = "N")]
    limit: Option<String>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct Record {
    game: String,
    preperiod: Option<u64>,
    period: Option<u64>,
}

pub fn run(options: &Options, registry: &Registry, setup: &Setup) -> Finished {
    let Setup { locale, ref budget, .. } = *setup;
    let table = ValueTable::named(registry, &options.game)?;
    let asked = options.limit.as_deref().map(|limit| typed::number(&typed::fold(limit))).transpose()?;
    let limit = asked.unwrap_or(DEFAULT_LIMIT);
    if limit > LARGEST_LIMIT {
        return Err(msg!("number-too-large", number = limit, limit = LARGEST_LIMIT).into());
    }
    if table.dimensions != 1 {
        return Err(msg!("period-needs-heap", game = table.spec()).into());
    }
    let period = table.period(limit, budget)?;
    // A theorem may give a period that no table could, but a limit that was asked for is kept to.
    let period = period.filter(|period| asked.is_none_or(|limit| period.evidence <= limit + 1));
    let mut out = output::buffered();
    match period {
        _ if options.json => {
            let record = Record {
                game: table.spec(),
                preperiod: period.map(|period| period.start),
                period: period.map(|period| period.length),
            };
            output::write_json(&mut out, &record)
        }
        Some(period) => writeln!(out, "{}", locale.say(&period.in_words())),
        None if !table.has_values() && !table.is_searched() => {
            writeln!(out, "{}", locale.say(&msg!("period-none-known", limit)))
        }
        None if table.is_searched() => writeln!(out, "{}", locale.say(&msg!("period-unprovable"))),
        None => writeln!(out, "{}", locale.say(&msg!("period-unproved", limit))),
    }?;
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}
