//! Standard output, and the ways in which a command ends.

use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};
use std::process::ExitCode;

use super::waiting;
use crate::text::{Line, Locale, Text, acts_on_terminal};
use crate::theory::Error;

pub const FOUND_FAULT: u8 = 1;
pub const REFUSED: u8 = 2;
/// The width of text in a pipe.
pub const PAGE_WIDTH: usize = 80;

pub type Finished = Result<ExitCode, Failure>;

pub enum Failure {
    Refusal(Text),
    Io(io::Error),
}

impl From<Text> for Failure {
    fn from(reason: Text) -> Self {
        Self::Refusal(reason)
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Refusal(error.into())
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl Failure {
    pub fn report(self, locale: Locale) -> ExitCode {
        let reason = match self {
            // The reader, such as `head`, has all that it wants.
            Self::Io(error) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
            Self::Io(error) => msg!("io-failed", reason = error.to_string()),
            Self::Refusal(reason) => reason,
        };
        warn(&reason, locale);
        REFUSED.into()
    }
}

pub fn warn(text: &Text, locale: Locale) {
    waiting::clear();
    // If standard error is gone too, there is nowhere left to say so.
    let _ = writeln!(io::stderr(), "mexdrill: {}", locale.say(text));
}

pub struct Output(StdoutLock<'static>);

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        waiting::clear();
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

pub fn buffered() -> BufWriter<Output> {
    BufWriter::with_capacity(1 << 16, Output(io::stdout().lock()))
}

pub fn print_lines(lines: &[Line], locale: Locale) -> Finished {
    let mut out = buffered();
    write_lines(&mut out, lines, locale)?;
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}

pub fn write_lines(out: &mut impl Write, lines: &[Line], locale: Locale) -> io::Result<()> {
    lines.iter().try_for_each(|line| writeln!(out, "{}", locale.printed(line)))
}

pub fn print_bytes(bytes: &[u8]) -> Finished {
    let mut out = buffered();
    out.write_all(bytes).and_then(|()| out.flush())?;
    Ok(ExitCode::SUCCESS)
}

pub fn write_json(out: &mut impl Write, value: &impl serde::Serialize) -> io::Result<()> {
    value.serialize(&mut serde_json::Serializer::with_formatter(&mut *out, SafeJson))?;
    writeln!(out)
}

/// JSON needs only the first 32 control characters escaped. This escapes all that could act on a terminal.
struct SafeJson;

impl serde_json::ser::Formatter for SafeJson {
    fn write_string_fragment<W: ?Sized + Write>(&mut self, out: &mut W, fragment: &str) -> io::Result<()> {
        if fragment.is_ascii() {
            return out.write_all(fragment.as_bytes());
        }
        fragment.chars().try_for_each(|c| {
            if acts_on_terminal(c) { write!(out, "\\u{:04x}", u32::from(c)) } else { write!(out, "{c}") }
        })
    }
}

pub fn require_terminal() -> Result<(), Text> {
    waiting::clear();
    if io::stdin().is_terminal() && io::stdout().is_terminal() { Ok(()) } else { Err(msg!("needs-terminal")) }
}
