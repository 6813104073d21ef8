//! The store's file: opening it in turn with other copies, and telling damage from a disk that fails.
//!
//! Each operation opens the file afresh under a lock, so no copy holds on to a file that another has set aside.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use rusqlite::{Connection, Error, ErrorCode, TransactionBehavior};

use super::{salvage, schema};
use crate::bank::Kinds;
use crate::progress::{Learner, Record};
use crate::text::{Fallible, Text};

pub(super) const FILE: &str = "progress.sqlite3";
const HEADER_BYTES: u64 = 100;
pub(super) const PATIENCE: Duration = Duration::from_secs(5);

pub struct Store {
    pub folder: PathBuf,
    kinds: Kinds,
    /// What was done about damage, for the user to be told.
    pub notices: Vec<Text>,
}

pub(super) enum Trouble {
    /// Proved by the file's own bytes. Nothing else is a reason to set a store aside.
    Damaged,
    Newer,
    /// The disk is full, read-only or failing, in the system's words. The file may be perfectly sound.
    Failed(String),
}

impl From<Error> for Trouble {
    fn from(error: Error) -> Self {
        let is_corrupt =
            matches!(error.sqlite_error_code(), Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase));
        let has_bad_row =
            matches!(error, Error::FromSqlConversionFailure(..) | Error::InvalidColumnType(..) | Error::Utf8Error(..));
        if is_corrupt || has_bad_row { Self::Damaged } else { Self::Failed(error.to_string()) }
    }
}

impl From<io::Error> for Trouble {
    fn from(error: io::Error) -> Self {
        Self::Failed(error.to_string())
    }
}

impl Store {
    pub fn new(folder: &Path, kinds: Kinds) -> Self {
        Self { folder: folder.to_owned(), kinds, notices: Vec::new() }
    }

    pub fn learner(&mut self) -> Fallible<Learner> {
        let kinds = self.kinds;
        self.read(|connection| schema::learner(connection, kinds).map(|(learner, _)| learner))
    }

    pub fn attempts(&mut self) -> Fallible<Vec<Record>> {
        self.read(|connection| schema::attempts_after(connection, 0))
    }

    /// Adds those that it does not have, all or none. Returns how many, and the learner after them.
    pub fn add(&mut self, records: &[Record]) -> Fallible<(usize, Learner)> {
        let kinds = self.kinds;
        let add = |connection: &mut Connection| {
            let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let added = schema::insert(&transaction, records)?;
            let (learner, summary_is_behind) = schema::learner(&transaction, kinds)?;
            if summary_is_behind {
                schema::save_summary(&transaction, &learner)?;
            }
            transaction.commit()?;
            Ok((added, learner))
        };
        self.write(add)
    }

    /// Saves the cause of the latest attempt, which was found after it was added.
    pub fn amend(&mut self, record: &Record) -> Fallible<()> {
        let kinds = self.kinds;
        self.write(|connection| {
            let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            schema::amend(&transaction, record)?;
            let (mut learner, _) = schema::learner(&transaction, kinds)?;
            learner.suspect(record);
            schema::save_summary(&transaction, &learner)?;
            transaction.commit()
        })
    }

    fn write<T>(&mut self, write: impl Fn(&mut Connection) -> rusqlite::Result<T>) -> Fallible<T> {
        fs::create_dir_all(&self.folder).map_err(|error| self.in_words(error.into()))?;
        let _lock = self.wait_for_lock()?;
        self.work_or_rescue(write).map_err(|trouble| self.in_words(trouble))
    }

    fn read<T>(&mut self, read: impl Fn(&Connection) -> rusqlite::Result<T>) -> Fallible<T> {
        let _lock = self.wait_for_lock()?;
        self.read_locked(read).map_err(|trouble| self.in_words(trouble))
    }

    fn read_locked<T>(&mut self, read: impl Fn(&Connection) -> rusqlite::Result<T>) -> Result<T, Trouble> {
        if !self.path().exists() && self.set_aside_files()?.is_empty() {
            return Ok(read(&in_memory(&[])?)?);
        }
        match self.work_or_rescue(|connection| read(connection)) {
            // Reading needs no room, and an export may be just what someone with a full disk wants.
            Err(Trouble::Failed(reason)) if self.awaits_rescue()? => {
                self.notices.push(msg!("store-rescue-waits", path = self.path().display().to_string(), reason));
                Ok(read(&in_memory(&self.all_that_can_be_read()?)?)?)
            }
            done => done,
        }
    }

    fn work_or_rescue<T>(&mut self, work: impl Fn(&mut Connection) -> rusqlite::Result<T>) -> Result<T, Trouble> {
        match self.work(&work) {
            Err(Trouble::Damaged) => {
                self.rescue()?;
                self.work(&work)
            }
            done => done,
        }
    }

    fn work<T>(&mut self, work: impl Fn(&mut Connection) -> rusqlite::Result<T>) -> Result<T, Trouble> {
        let mut connection = self.open()?;
        self.merge_set_aside_files(&mut connection)?;
        Ok(work(&mut connection)?)
    }

    pub(super) fn open(&self) -> Result<Connection, Trouble> {
        // The header is read without SQLite, which may write to a file merely by opening it.
        let header = self.header()?;
        if salvage::version(&header).is_some_and(|version| version > schema::VERSION) {
            return Err(Trouble::Newer);
        }
        // SQLite would take a few stray bytes for an empty file, and write over them. A journal may yet undo them.
        if !header.is_empty() && salvage::version(&header).is_none() && !journal_of(&self.path()).exists() {
            return Err(Trouble::Damaged);
        }
        let connection = Connection::open(self.path())?;
        connection.busy_timeout(PATIENCE)?;
        if schema::is_blank(&connection)? && self.length()? == 0 {
            schema::create(&connection)?;
        }
        // SQLite reads the missing end of a last page as zeros, which could pass for a page with no rows.
        let page_size: u32 = connection.pragma_query_value(None, "page_size", |row| row.get(0))?;
        if !self.length()?.is_multiple_of(page_size.into()) || !schema::has_its_tables(&connection)? {
            return Err(Trouble::Damaged);
        }
        Ok(connection)
    }

    pub(super) fn path(&self) -> PathBuf {
        self.folder.join(FILE)
    }

    fn length(&self) -> io::Result<u64> {
        Ok(self.path().metadata()?.len())
    }

    /// Empty if there is no file yet.
    fn header(&self) -> io::Result<Vec<u8>> {
        let mut header = Vec::new();
        if let Some(file) = unless_missing(File::open(self.path()))? {
            file.take(HEADER_BYTES).read_to_end(&mut header)?;
        }
        Ok(header)
    }

    /// Where the folder takes no lock, as on a read-only disk, SQLite's own locks still keep the data safe.
    pub(super) fn wait_for_lock(&self) -> Fallible<Option<File>> {
        let Ok(lock) = File::create(self.folder.join("progress.lock")) else { return Ok(None) };
        let start = Instant::now();
        while matches!(lock.try_lock(), Err(TryLockError::WouldBlock)) {
            if start.elapsed() > PATIENCE {
                return Err(msg!("store-busy", path = self.path().display().to_string()));
            }
            std::thread::sleep(Duration::from_millis(2));
        }
        Ok(Some(lock))
    }

    pub(super) fn in_words(&self, trouble: Trouble) -> Text {
        let path = self.path().display().to_string();
        match trouble {
            Trouble::Damaged => msg!("store-damaged-again", path),
            Trouble::Newer => msg!("store-newer", path),
            Trouble::Failed(reason) => msg!("store-failed", path, reason),
        }
    }
}

fn in_memory(records: &[Record]) -> rusqlite::Result<Connection> {
    let connection = Connection::open_in_memory()?;
    schema::create(&connection)?;
    schema::insert(&connection, records)?;
    Ok(connection)
}

/// Where SQLite keeps what undoes a write that was cut short.
pub(super) fn journal_of(store: &Path) -> PathBuf {
    store.with_extension("sqlite3-journal")
}

/// For a file or folder that need not be there. Any other failure stays one.
pub fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => Ok(None),
        result => result.map(Some),
    }
}

/// In order of name. A folder that is not there has none.
pub fn files_starting_with(folder: &Path, start: &str) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in unless_missing(fs::read_dir(folder))?.into_iter().flatten() {
        let entry = entry?;
        if entry.file_name().to_string_lossy().starts_with(start) {
            paths.push(entry.path());
        }
    }
    paths.sort();
    Ok(paths)
}

pub fn unwritable(path: &Path, error: &io::Error) -> Text {
    msg!("store-failed", path = path.display().to_string(), reason = error.to_string())
}

/// Whole or not at all, so that a crash or a full disk leaves the old file as it was.
pub fn replace_file(path: &Path, text: &str) -> io::Result<()> {
    let draft = path.with_extension(format!("{}.tmp", std::process::id()));
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let written = fs::write(&draft, text).and_then(|()| fs::rename(&draft, path));
    written.inspect_err(|_| drop(fs::remove_file(&draft)))
}
