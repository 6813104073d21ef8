//! `mexdrill stats`, `export`, `import` and `reset`

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use super::output::{self, Finished, PAGE_WIDTH};
use super::setup::Setup;
use crate::drill::report::{self, Report};
use crate::drill::{commands, kinds};
use crate::explain::render::{self, Room};
use crate::progress::stats::Stats;
use crate::progress::{Home, Record, Store, read_export};
use crate::text::{Fallible, Tone, typed};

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
    let mut store = Store::new(&setup.known_home()?.folder, kinds());
    if let Err(reason) = store.recover_drafts() {
        store.notices.push(reason);
    }
    let done = work(&mut store);
    store.notices.iter().for_each(|notice| output::warn(notice, setup.locale));
    done
}

/// Where there are none, the profile may have been mistyped or forgotten.
fn own_attempts(setup: &Setup) -> Fallible<Vec<Record>> {
    let attempts = with_store(setup, Store::attempts)?;
    if attempts.is_empty() {
        warn_of_empty_profile(setup);
    }
    Ok(attempts)
}

fn warn_of_empty_profile(setup: &Setup) {
    if let Some(notice) = setup.home.as_ref().and_then(Home::notice_of_empty_profile) {
        output::warn(&notice, setup.locale);
    }
}

pub fn stats(options: &StatsOptions, setup: &Setup) -> Finished {
    let (stats, locale) = (Stats::of(&own_attempts(setup)?, kinds()), setup.locale);
    if options.json {
        output::write_json(&mut io::stdout(), &stats)?;
        return Ok(ExitCode::SUCCESS);
    }
    let (bank, room) = (setup.sources.load().bank, Room { width: PAGE_WIDTH, height: 17 });
    let report = Report { stats: &stats, bank: &bank, locale };
    let names = Report::section_names().into_iter().take(if stats.tally.attempts == 0 { 1 } else { usize::MAX });
    let sections = names.enumerate().flat_map(|(index, name)| {
        [vec![report::ruled_heading(&name, PAGE_WIDTH, locale)], report.section(index, room)]
    });
    let advice = report.weakest().map(|topic| {
        let command = commands::drill_topic(topic, setup.profile(), &setup.sources);
        vec![locale.line(&msg!("stats-weakest-command", name = bank.topic_name(topic), command), Tone::Plain)]
    });
    output::print_lines(&render::stack(sections.chain(advice)), locale)
}

pub fn export(setup: &Setup) -> Finished {
    let mut out = output::buffered();
    for record in own_attempts(setup)? {
        let record = Record { profile: setup.profile().map(str::to_owned), ..record };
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
    let records = read_export(&options.file).map_err(|reason| {
        msg!("fault", place = options.file.display().to_string(), reason).then(msg!("import-nothing"))
    })?;
    let (added, _) = with_store(setup, |store| store.add(&records))?;

    // The profile may have been mistyped, or a coach may have meant to collect a class's results.
    let other =
        records.iter().filter_map(|record| record.profile.as_deref()).find(|&name| Some(name) != setup.profile());
    if let Some(name) = other.filter(|_| added > 0) {
        output::warn(&msg!("import-other-profile", name = typed::excerpt(name)), setup.locale);
    }

    let result = msg!("import-done", added, known = records.len() - added);
    output::print_lines(&[setup.locale.line(&result, Tone::Plain)], setup.locale)
}

pub fn reset(setup: &Setup) -> Finished {
    let backup = with_store(setup, Store::reset)?;
    if backup.is_none() {
        warn_of_empty_profile(setup);
    }
    output::print_lines(
        &[setup.locale.line(&report::reset(backup.as_deref(), setup.profile()), Tone::Plain)],
        setup.locale,
    )
}
