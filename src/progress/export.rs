//! Reading a file of attempts: an export, or a store from another machine.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use itertools::Itertools;

use super::record::{Record, read_lines};
use super::store::rescue::attempts_in_store;
use crate::text::{Fallible, typed};

const MOST_MEBIBYTES: u64 = 512;

/// All of them, or none. The path `-` is standard input.
pub fn read_export(path: &Path) -> Fallible<Vec<Record>> {
    read_export_as(path, |record| record)
}

/// Keeps only what `kept` makes of each attempt, so that the rest is never in memory all at once.
pub fn read_export_as(path: &Path, kept: impl Fn(Record) -> Record) -> Fallible<Vec<Record>> {
    let (limit, mut bytes) = (MOST_MEBIBYTES << 20, Vec::new());
    let too_large = || msg!("import-too-large", limit = MOST_MEBIBYTES);
    let input: Box<dyn Read> = if path.as_os_str() == "-" {
        Box::new(io::stdin())
    } else if path.metadata().is_ok_and(|file| file.len() > limit) {
        return Err(too_large());
    } else {
        Box::new(File::open(path).map_err(typed::unreadable)?)
    };
    if input.take(limit + 1).read_to_end(&mut bytes).map_err(typed::unreadable)? as u64 > limit {
        return Err(too_large());
    }

    if let Some(records) = attempts_in_store(&bytes) {
        return Ok(records?.into_iter().map(kept).collect());
    }
    read_lines(&typed::decode(&bytes)?.0).map_ok(kept).try_collect()
}
