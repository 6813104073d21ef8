//! `mexdrill class`

use std::path::PathBuf;

use super::cases::Format;
use super::output::{self, FOUND_FAULT, Finished};
use super::output_file::OutputFile;
use super::setup::Setup;
use crate::class::{self, ClassReport, Roster};

#[derive(clap::Args)]
pub struct Options {
    /// What each student's "mexdrill export" wrote, or a folder of such files
    #[arg(value_name = "FILE", required_unless_present = "profiles")]
    files: Vec<PathBuf>,
    /// Report on the profiles of this machine
    #[arg(long)]
    profiles: bool,
    /// Text to read, CSV with a row for each sitting of a mock contest, or JSON [default: as --output ends, or text]
    #[arg(long, value_enum, ignore_case = true)]
    format: Option<Format>,
    #[command(flatten)]
    file: OutputFile,
}

pub fn run(options: &Options, setup: &Setup) -> Finished {
    let (mut roster, locale) = (Roster::default(), setup.locale);
    if options.profiles {
        roster.read_profiles(setup.known_home()?)?;
    }
    roster.read(&options.files, |file| options.file.is(file));
    roster.finish();

    for (file, reason) in &roster.unread {
        output::warn(&msg!("class-unread", file = file.display().to_string(), reason = reason), locale);
    }
    roster.notices.iter().for_each(|notice| output::warn(notice, locale));
    if roster.students.is_empty() {
        return Err(msg!("class-nobody").into());
    }

    let bank = setup.load(&setup.sources).bank;
    let report = ClassReport::of(&roster, &bank, &setup.sources);
    report.notices_of_shared_sittings().iter().for_each(|notice| output::warn(notice, locale));

    let mut document = Vec::new();
    match options.file.format(options.format) {
        Format::Text => output::write_lines(&mut document, &class::to_lines(&report, locale), locale)?,
        Format::Csv => document = class::to_csv(&report)?,
        Format::Json => output::write_json(&mut document, &class::to_json(&report, locale))?,
    }
    let written = options.file.write(&document, locale)?;
    Ok(if roster.unread.is_empty() { written } else { FOUND_FAULT.into() })
}
