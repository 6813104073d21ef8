//! `mexdrill stats`, `export`, `import` and `reset`

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use itertools::Itertools;

use super::output::{self, Finished, PAGE_WIDTH};
use super::setup::Setup;
use crate::drill::report::{self, Report};
use crate::drill::{kinds, shell_word};
use crate::explain::render::{self, Room};
use crate::progress::stats::Stats;
use crate::progress::{Record, Store, attempts_in_store, read_lines};
use crate::text::{Fallible, Tone, typed};

const MOST_MEBIBYTES: u64 = 512;

#[derive(clap::Args)]
pub struct StatsOptions {
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args)]
pub struct ImportOptions {
    /// What "mexdrill export" wrote, a progress store that was set aside, or - for standard input
    file: PathBuf,
}

fn with_store<T>(setup: &Setup, work: impl FnOnce(&mut Store) -> Fallible<T>) -> Fallible<T> {
    let mut store = Store::new(&setup.home.as_ref().ok_or_else(|| msg!("home-unknown"))?.folder, kinds());
    if let Err(reason) = store.recover_drafts() {
        store.notices.push(reason);
    }
    let done = work(&mut store);
    store.notices.iter().for_each(|notice| output::warn(notice, setup.locale));
    done
}

pub fn stats(options: &StatsOptions, setup: &Setup) -> Finished {
    let (stats, locale) = (Stats::of(&with_store(setup, Store::attempts)?, kinds()), setup.locale);
    if options.json {
        output::write_json(&mut io::stdout(), &stats)?;
        return Ok(ExitCode::SUCCESS);
    }
    let (bank, room) = (setup.sources.load().bank, Room { width: PAGE_WIDTH, height: 17 });
    let report = Report { stats: &stats, bank: &bank, locale };
    let names = Report::section_names().into_iter().take(if stats.tally.attempts == 0 { 1 } else { usize::MAX });
    let sections = names.enumerate().flat_map(|(index, name)| {
        let heading = locale.line(&name, Tone::Strong).gap(1);
        [vec![heading.clone().with("─".repeat(PAGE_WIDTH - heading.width()), Tone::Faint)], report.section(index, room)]
    });
    let advice = report.weakest().map(|topic| {
        let profile = setup.home.as_ref().and_then(|home| home.profile.as_ref());
        let profile = profile.map(|name| format!(" --profile {}", shell_word(name))).unwrap_or_default();
        let command = format!("mexdrill drill{profile} --topic {}", shell_word(topic));
        vec![locale.line(&msg!("stats-weakest-command", name = bank.topic_name(topic), command), Tone::Plain)]
    });
    output::print_lines(&render::stack(sections.chain(advice)), locale)
}

pub fn export(setup: &Setup) -> Finished {
    let mut out = output::buffered();
    for record in with_store(setup, Store::attempts)? {
        // PowerShell re-encodes what it redirects, and only ASCII survives that everywhere.
        for c in serde_json::to_string(&record).map_err(io::Error::from)?.chars() {
            match c {
                ' '..='~' => out.write_all(&[c as u8])?,
                _ => c.encode_utf16(&mut [0; 2]).iter().try_for_each(|unit| write!(out, "\\u{unit:04x}"))?,
            }
        }
        writeln!(out)?;
    }
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}

pub fn import(options: &ImportOptions, setup: &Setup) -> Finished {
    let records = read_export(options).map_err(|reason| {
        msg!("fault", place = options.file.display().to_string(), reason).then(msg!("import-nothing"))
    })?;
    let (added, _) = with_store(setup, |store| store.add(&records))?;
    let result = msg!("import-done", added, known = records.len() - added);
    output::print_lines(&[setup.locale.line(&result, Tone::Plain)], setup.locale)
}

pub fn reset(setup: &Setup) -> Finished {
    let backup = with_store(setup, Store::reset)?;
    let profile = setup.home.as_ref().and_then(|home| home.profile.as_deref());
    output::print_lines(&[setup.locale.line(&report::reset(backup.as_deref(), profile), Tone::Plain)], setup.locale)
}

fn read_export(options: &ImportOptions) -> Fallible<Vec<Record>> {
    let (limit, mut bytes) = (MOST_MEBIBYTES << 20, Vec::new());
    let too_large = || msg!("import-too-large", limit = MOST_MEBIBYTES);
    let input: Box<dyn Read> = if options.file.as_os_str() == "-" {
        Box::new(io::stdin())
    } else if options.file.metadata().is_ok_and(|file| file.len() > limit) {
        return Err(too_large());
    } else {
        Box::new(File::open(&options.file).map_err(typed::unreadable)?)
    };
    if input.take(limit + 1).read_to_end(&mut bytes).map_err(typed::unreadable)? as u64 > limit {
        return Err(too_large());
    }
    if let Some(records) = attempts_in_store(&bytes) {
        return records;
    }
    read_lines(&typed::decode(&bytes)?.0).try_collect()
}
