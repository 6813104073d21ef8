//! Finds and decodes a bank's files.

use std::borrow::Cow;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use include_dir::{Dir, include_dir};
use itertools::Itertools;

use super::Fault;
use super::puzzle::Place;
use crate::text::Fallible;
use crate::text::typed::{self, unreadable};

const MOST_MEBIBYTES: u64 = 16;

pub struct Source {
    name: Arc<str>,
    pub text: Cow<'static, str>,
    encoding: &'static Encoding,
    line_ends: Vec<usize>,
}

impl Source {
    pub fn new(name: &str, text: Cow<'static, str>) -> Self {
        let line_ends = text.match_indices('\n').map(|(at, _)| at).collect();
        Self { name: name.into(), text, encoding: UTF_8, line_ends }
    }

    /// Any encoding but Unicode is a guess, which the author should see.
    pub fn encoding_warning(&self) -> Option<Fault> {
        let is_unicode = [UTF_8, UTF_16LE, UTF_16BE].contains(&self.encoding);
        let whole = Place { file: self.name.clone(), line: None };
        (!is_unicode).then(|| whole.fault(msg!("file-not-unicode", encoding = self.encoding.name())))
    }

    pub fn line_at(&self, offset: usize) -> &str {
        let index = self.line_ends.partition_point(|&end| end < offset);
        let start = index.checked_sub(1).map_or(0, |before| self.line_ends[before] + 1);
        &self.text[start..self.line_ends.get(index).copied().unwrap_or(self.text.len())]
    }

    pub fn place(&self, offset: usize) -> Place {
        // What a flag made has no lines that the user could look at.
        let line = (!self.name.starts_with("--")).then(|| self.line_ends.partition_point(|&end| end < offset) + 1);
        Place { file: self.name.clone(), line }
    }
}

/// Apart from the puzzles, so that a command which only solves need not read those.
pub fn built_in_games() -> Vec<Source> {
    static OF_TECHNIQUES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/puzzles/technique-games");
    let games = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/puzzles/games.toml"));
    let of_contests = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/puzzles/contest-games.toml"));

    let mut sources = vec![
        Source::new("puzzles/games.toml", games.into()),
        Source::new("puzzles/contest-games.toml", of_contests.into()),
    ];
    sources.extend(embedded("puzzles/technique-games", &OF_TECHNIQUES));
    sources
}

/// The problems to crack, with those of their games that are not built in.
pub fn built_in_ladder() -> Vec<Source> {
    static LADDER: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/puzzles/ladder");
    embedded("puzzles/ladder", &LADDER)
}

fn embedded(name: &str, folder: &'static Dir<'_>) -> Vec<Source> {
    let files = folder.files().filter(|file| is_toml(file.path())).sorted_by_key(|file| file.path());
    let source = |file: &'static include_dir::File<'_>| {
        Source::new(&format!("{name}/{}", file.path().display()), String::from_utf8_lossy(file.contents()))
    };
    files.map(source).collect()
}

pub fn read_all(paths: &[PathBuf], faults: &mut Vec<Fault>) -> Vec<Source> {
    let mut report =
        |path: &Path, reason| faults.push(Place { file: path.display().to_string().into(), line: None }.fault(reason));
    let listed = paths
        .iter()
        .flat_map(|path| list(path).map_err(|reason| report(path, reason)).unwrap_or_default())
        .collect_vec();
    let distinct = listed.iter().unique_by(|path| fs::canonicalize(path).unwrap_or_else(|_| path.to_path_buf()));
    distinct.filter_map(|path| read(path).map_err(|reason| report(path, reason)).ok()).collect()
}

/// Whether a folder has anything to read, for one that is allowed to be empty or missing.
pub fn has_banks(folder: &Path) -> bool {
    folder.is_dir() && list(folder).is_ok()
}

fn is_toml(path: &Path) -> bool {
    let is_hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    !is_hidden && path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml"))
}

/// Notepad adds `.txt` to a name, and Windows hides it. Beside a file of the bare name, it is only a copy.
fn is_toml_from_notepad(path: &Path) -> bool {
    let bare = path.with_extension("");
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("txt")) && is_toml(&bare) && !bare.exists()
}

/// A file itself, or a folder's TOML files by name, so that a seed does not depend on the file system's order.
fn list(path: &Path) -> Fallible<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let entries: Vec<_> = fs::read_dir(path).and_then(Iterator::collect).map_err(unreadable)?;
    let is_bank = |path: &PathBuf| (is_toml(path) || is_toml_from_notepad(path)) && path.is_file();
    let files = entries.iter().map(fs::DirEntry::path).filter(is_bank).sorted().collect_vec();
    if files.is_empty() { Err(msg!("folder-empty")) } else { Ok(files) }
}

fn read(path: &Path) -> Fallible<Source> {
    let (limit, mut bytes) = (MOST_MEBIBYTES << 20, Vec::new());
    File::open(path).and_then(|file| file.take(limit + 1).read_to_end(&mut bytes)).map_err(unreadable)?;
    if bytes.len() as u64 > limit {
        return Err(msg!("file-too-large", limit = MOST_MEBIBYTES));
    }
    let (text, encoding) = typed::decode(&bytes)?;
    Ok(Source { encoding, ..Source::new(&path.display().to_string(), text.into_owned().into()) })
}
