//! `--output FILE`, for the commands that print a document.

use std::fs;
use std::path::{Path, PathBuf};

use super::output::{self, Finished};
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

    /// It never writes over the `inputs` that the document was made from.
    pub fn write(&self, document: &[u8], inputs: &[PathBuf], locale: Locale) -> Finished {
        let Some(file) = self.output.as_ref().filter(|file| file.as_os_str() != "-") else {
            return output::print_bytes(document);
        };

        let path = file.display().to_string();
        if inputs.iter().any(|input| self.is(input)) {
            return Err(msg!("output-is-input", path).into());
        }
        fs::write(file, document).map_err(|error| msg!("output-failed", path, reason = error.to_string()))?;
        output::print_lines(&[locale.line(&msg!("output-written", path), Tone::Plain)], locale)
    }
}
