//! `mexdrill profiles`

use std::process::ExitCode;

use jiff::Timestamp;
use serde::Serialize;

use super::output::{self, FOUND_FAULT, Finished};
use super::setup::Setup;
use crate::drill::report::date;
use crate::explain::render;
use crate::progress::Profile;
use crate::text::{Line, Locale, Text, Tone};

#[derive(clap::Args)]
pub struct Options {
    /// Print a line of JSON for each
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Listed<'a> {
    profile: Option<&'a str>,
    attempts: usize,
    last: Option<Timestamp>,
}

pub fn run(options: &Options, setup: &Setup) -> Finished {
    let home = setup.known_home()?;
    let mut profiles = Profile::all_named(home)?;
    profiles.insert(0, Profile::unnamed(home));

    let (mut listed, mut status) = (Vec::new(), ExitCode::SUCCESS);
    for profile in &profiles {
        match profile.activity() {
            Ok(activity) if activity.attempts == 0 && profile.name().is_none() => {}
            Ok(activity) => {
                listed.push(Listed { profile: profile.name(), attempts: activity.attempts, last: activity.last })
            }
            Err(reason) => {
                output::warn(&reason, setup.locale);
                status = FOUND_FAULT.into();
            }
        }
    }

    if options.json {
        let mut lines = Vec::new();
        listed.iter().try_for_each(|profile| output::write_json(&mut lines, profile))?;
        output::print_bytes(&lines)?;
    } else {
        output::print_lines(&table(&listed, setup.locale), setup.locale)?;
    }
    Ok(status)
}

fn table(listed: &[Listed<'_>], locale: Locale) -> Vec<Line> {
    if listed.is_empty() {
        return vec![locale.line(&msg!("profiles-none"), Tone::Plain)];
    }

    let row = |listed: &Listed<'_>| {
        let name = listed.profile.map_or_else(|| msg!("profile-unnamed"), Text::from);
        [name, listed.attempts.into(), listed.last.map_or("-".to_owned(), date).into()]
    };
    let headings = [msg!("profiles-name"), msg!("stats-answered"), msg!("profiles-last")];
    let rows = [headings].into_iter().chain(listed.iter().map(row));
    render::align(rows.map(|row| row.iter().map(|cell| locale.line(cell, Tone::Plain)).collect()).collect(), 3)
}
