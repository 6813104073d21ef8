//! What a user hands in as a program: a command, or a source file that is made into one.

use std::path::Path;
use std::time::Duration;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use itertools::Itertools;
use tempfile::TempDir;

use crate::judge::{Mishap, Program};
use crate::text::{Fallible, Text, typed};
use crate::theory::Budget;

pub const USUAL_TIME_LIMIT: Duration = Duration::from_secs(5);
const COMPILING_TIME: Duration = Duration::from_secs(60);
const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
/// It prints a syntax error as Python itself would, and runs nothing.
const PYTHON_CHECK: &str = "import py_compile, sys; py_compile.compile(sys.argv[1], sys.argv[2]) or sys.exit(1)";

pub struct HandedProgram {
    pub(super) program: Program,
    /// Contests with input files teach the habit, and such a program never sees its cases here.
    pub(super) mentions_freopen: bool,
    /// It holds what was compiled, and is removed with this.
    _folder: Option<TempDir>,
}

impl HandedProgram {
    /// The words of a command that was typed on one line.
    pub fn words_of(line: &str) -> Fallible<Vec<String>> {
        if line.trim().is_empty() { Err(msg!("crack-no-program")) } else { typed::command_words(line) }
    }

    /// A lone C++ or Python file is compiled first. Anything else is run as it is.
    pub fn prepare(words: &[String], time_limit: Duration, budget: &Budget) -> Fallible<Self> {
        let path = words.first().ok_or_else(|| msg!("crack-no-program"))?;
        let ending = Path::new(path).extension().filter(|_| words.len() == 1).map(|ending| ending.to_ascii_lowercase());
        let ending = ending.as_ref().and_then(|ending| ending.to_str());
        let compile = match ending {
            Some("cpp" | "cc" | "cxx") => compile_cpp,
            Some("py") => compile_python,
            _ => return Ok(Self { program: Program::new(words, time_limit)?, mentions_freopen: false, _folder: None }),
        };
        if !Path::new(path).is_file() {
            return Err(msg!("crack-no-such-file", path));
        }

        let source = std::fs::read(path).map_err(typed::unreadable)?;
        if let Some(encoding) = unusable_encoding(&source, ending == Some("py")) {
            return Err(msg!("crack-source-encoding", path, encoding = encoding.name()));
        }
        let folder = tempfile::tempdir().map_err(|error| msg!("io-failed", reason = error.to_string()))?;
        let output = folder.path().join("solution").with_extension(std::env::consts::EXE_EXTENSION);
        Ok(Self {
            program: Program::new(&compile(path, &output.display().to_string(), budget)?, time_limit)?,
            mentions_freopen: String::from_utf8_lossy(&source).contains("freopen"),
            _folder: Some(folder),
        })
    }
}

/// No compiler reads UTF-16. Python's syntax check passes a comment in GBK, which then fails each run as a crash.
fn unusable_encoding(source: &[u8], is_python: bool) -> Option<&'static Encoding> {
    let (text, encoding) = typed::decode(source).ok()?;
    let is_declared = text.lines().take(2).any(|line| line.contains("coding"));
    let is_utf_16 = [UTF_16LE, UTF_16BE].contains(&encoding);
    (is_utf_16 || (is_python && encoding != UTF_8 && !is_declared)).then_some(encoding)
}

/// Returns the command that runs it.
fn compile_cpp(source: &str, output: &str, budget: &Budget) -> Fallible<Vec<String>> {
    let compiler = std::env::var("CXX").ok().filter(|name| !name.trim().is_empty()).unwrap_or("g++".to_owned());
    // Judges define ONLINE_JUDGE, and solutions use it to leave out their own `freopen`.
    let flags = ["-O2", "-std=gnu++17", "-DONLINE_JUDGE", "-w", "-o", output, "-x", "c++", source];
    let words = compiler.split_whitespace().chain(flags).collect_vec();

    run_compiler(&words, msg!("crack-no-compiler", compiler = &compiler), budget)?;
    Ok(vec![output.to_owned()])
}

/// Returns the command that runs it.
fn compile_python(source: &str, output: &str, budget: &Budget) -> Fallible<Vec<String>> {
    // Without -I, a user's own `token.py` in this folder would be imported in place of Python's.
    let words = [PYTHON, "-I", "-c", PYTHON_CHECK, source, output];
    run_compiler(&words, msg!("crack-no-python", python = PYTHON), budget)?;
    Ok(vec![PYTHON.to_owned(), source.to_owned()])
}

fn run_compiler(words: &[&str], if_missing: Text, budget: &Budget) -> Fallible<()> {
    let words = words.iter().map(|&word| word.to_owned()).collect_vec();
    match Program::new(&words, COMPILING_TIME)?.run(String::new(), budget) {
        Ok(Ok(_)) => Ok(()),
        Ok(Err(Mishap::Crash(_, errors))) => Err(msg!("crack-not-compiled", errors)),
        Ok(Err(_)) => Err(msg!("crack-compiler-slow", seconds = COMPILING_TIME.as_secs())),
        Err(_) => Err(budget.check().map_or_else(Text::from, |()| if_missing)),
    }
}

#[cfg(test)]
mod tests {
    use encoding_rs::GBK;

    use super::*;

    #[test]
    fn a_source_is_refused_only_in_an_encoding_that_its_language_cannot_read() {
        let gbk = |text| GBK.encode(text).0.into_owned();
        assert_eq!(unusable_encoding(&gbk("# 巴什博弈\nprint(1)"), true), Some(GBK));
        assert_eq!(unusable_encoding(&gbk("# coding: gbk\n# 巴什博弈"), true), None);
        assert_eq!(unusable_encoding(&gbk("// 巴什博弈"), false), None);
        assert_eq!(unusable_encoding("# 巴什博弈".as_bytes(), true), None);
        assert_eq!(unusable_encoding(b"\xFF\xFEi\0n\0t\0", false), Some(UTF_16LE));
    }
}
