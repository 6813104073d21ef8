//! `--output FILE`, for the commands that print a document.

use std::fs;
use std::path::{Path, PathBuf};

use clap::ValueEnum;

use super::output::{self, Finished};
use crate::progress::read_export;
use crate::text::{Locale, Tone};

#[derive(clap::Args)]
pub struct OutputFile {
    /// Write to this file, as UTF-8; in PowerShell, a redirect would garble it
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl OutputFile {
    /// Whether it is this file, under any name.
    pub fn is(&self, file: &Path) -> bool {
        let own = self.output.as_ref().and_then(|path| fs::canonicalize(path).ok());
        own.is_some() && own == fs::canonicalize(file).ok()
    }

    /// The one that was chosen, or else the one that the file's name ends in.
    pub fn format<F: ValueEnum + Default>(&self, chosen: Option<F>) -> F {
        let of_ending = || F::from_str(self.output.as_ref()?.extension()?.to_str()?, true).ok();
        chosen.or_else(of_ending).unwrap_or_default()
    }

    pub fn write(&self, document: &[u8], locale: Locale) -> Finished {
        let Some(file) = self.output.as_ref().filter(|file| file.as_os_str() != "-") else {
            return output::print_bytes(document);
        };

        let path = file.display().to_string();
        if is_someones_work(file) {
            return Err(msg!("output-is-input", path).into());
        }
        fs::write(file, document).map_err(|error| msg!("output-failed", path, reason = error.to_string()))?;
        output::print_lines(&[locale.line(&msg!("output-written", path), Tone::Plain)], locale)
    }
}

/// With its name forgotten, `--output *.jsonl` would take the first export for it.
fn is_someones_work(file: &Path) -> bool {
    let is_bank = file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml"));
    file.is_file() && (is_bank || read_export(file).is_ok_and(|attempts| !attempts.is_empty()))
}
