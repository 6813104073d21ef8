//! A mock contest's answers, which may still change and so cannot enter the log yet.
//!
//! They wait in a file that the running copy holds locked. One that is found unlocked was left by a crash.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::file::{files_starting_with, unless_missing, unwritable};
use crate::progress::{Record, Store, fresh_id, read_lines};
use crate::text::{Fallible, Text};

const PREFIX: &str = "unfinished-";

pub struct Drafts {
    path: PathBuf,
    file: File,
}

impl Drafts {
    pub fn create(folder: &Path) -> io::Result<Self> {
        let path = folder.join(format!("{PREFIX}{}.jsonl", fresh_id()));
        let file = File::create_new(&path)?;
        file.lock().map(|()| Self { path, file })
    }

    /// The line break comes first, so that a line which a full disk cut short spoils no other.
    pub fn write(&mut self, record: &Record) -> io::Result<()> {
        self.file.write_all(format!("\n{}", serde_json::json!(record)).as_bytes())?;
        self.file.sync_data()
    }

    /// If this fails, the drafts are found later, and the log already has their ids.
    pub fn discard(self) -> io::Result<()> {
        drop(self.file);
        unless_missing(fs::remove_file(self.path)).map(drop)
    }

    /// With its contents. `None` while a running copy holds it.
    fn left_by_a_crash(path: PathBuf) -> io::Result<Option<(Self, Vec<u8>)>> {
        // NFS grants this lock only on a file that is open for writing.
        let opened = File::options().read(true).write(true).open(&path);
        let Some(mut file) = unless_missing(opened)? else { return Ok(None) };
        match file.try_lock() {
            Ok(()) => {}
            Err(TryLockError::WouldBlock) => return Ok(None),
            Err(TryLockError::Error(error)) => return Err(error),
        }
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes)?;
        // An empty one may have been made this instant, and not locked yet.
        Ok((!bytes.is_empty()).then_some((Self { path, file }, bytes)))
    }
}

/// The last answer to each question, and why any line could not be read.
fn last_answers(drafts: &[u8]) -> (Vec<Record>, Vec<Text>) {
    let (mut answers, faults): (Vec<Record>, _) = read_lines(&String::from_utf8_lossy(drafts)).partition_result();
    for paper in answers.iter_mut().filter_map(|record| record.setting.paper.as_mut()) {
        paper.interrupted = true;
    }
    (answers.into_iter().rev().unique_by(|record| record.id.clone()).collect(), faults)
}

/// What the owner's next start will log. That start also tells them of any line that cannot be read.
pub(super) fn left_in(folder: &Path) -> Fallible<Vec<Record>> {
    let failed =
        |error: io::Error| msg!("store-unread", path = folder.display().to_string(), reason = error.to_string());
    let mut answers = Vec::new();
    for path in files_starting_with(folder, PREFIX).map_err(failed)? {
        if let Some((_, bytes)) = Drafts::left_by_a_crash(path).map_err(failed)? {
            answers.extend(last_answers(&bytes).0);
        }
    }
    Ok(answers)
}

impl Store {
    /// Logs the last answer to each question of any contest that was cut short.
    pub fn recover_drafts(&mut self) -> Fallible<()> {
        for path in files_starting_with(&self.folder, PREFIX).map_err(|error| unwritable(&self.folder, &error))? {
            let failed = |error| unwritable(&path, &error);
            let Some((drafts, bytes)) = Drafts::left_by_a_crash(path.clone()).map_err(failed)? else { continue };
            let (answers, faults) = last_answers(&bytes);
            self.add(&answers)?;

            let Some(reason) = faults.first() else {
                drafts.discard().map_err(failed)?;
                continue;
            };
            let kept = self.folder.join(format!("damaged-mock-{}.jsonl", fresh_id()));
            drop(drafts);
            fs::rename(&path, &kept).map_err(failed)?;
            self.notices.push(msg!("drafts-unreadable", path = kept.display().to_string(), reason));
        }
        Ok(())
    }
}
