//! What becomes of a damaged store: its attempts go into a new one, and only then is it set aside, unchanged.

use std::fs;
use std::io;
use std::path::Path;

use rusqlite::Connection;

use super::file::{Trouble, files_starting_with, journal_of, unless_missing};
use super::{salvage, schema};
use crate::progress::{Record, Store};
use crate::text::Fallible;

pub(super) const SET_ASIDE_START: &str = "progress.damaged-";
const SET_ASIDE_END: &str = ".sqlite3";
const NEW_STORE: &str = "progress.rescue.sqlite3";

/// A store that was set aside, by its name in the folder and its size.
pub(super) struct SetAside {
    name: String,
    bytes: u64,
}

impl Store {
    /// If this fails, the damaged store is still in its place, and the next operation tries again.
    pub(super) fn rescue(&mut self) -> Result<(), Trouble> {
        let (records, new_store) = (self.all_that_can_be_read()?, self.folder.join(NEW_STORE));
        let mut merged = self.set_aside_files()?;
        let name = self.free_name();
        let aside = self.folder.join(&name);
        merged.push(SetAside { name, bytes: self.path().metadata()?.len() });

        remove_store(&new_store)?;
        let count = match write_store(&new_store, &records, &merged) {
            Ok(count) => count,
            Err(error) => {
                remove_store(&new_store)?;
                return Err(Trouble::Failed(error.to_string()));
            }
        };

        // After a crash between these, the next start makes a new store and merges the set-aside file into it.
        unless_missing(fs::rename(journal_of(&self.path()), journal_of(&aside)))?;
        fs::rename(self.path(), &aside)?;
        fs::rename(&new_store, self.path())?;
        self.notices.push(msg!("store-damaged", path = aside.display().to_string(), count));
        Ok(())
    }

    /// Reads each set-aside file once. An earlier release may have set a sound store aside, or rescued too little.
    pub(super) fn merge_set_aside_files(&mut self, connection: &mut Connection) -> Result<(), Trouble> {
        for SetAside { name, bytes } in self.set_aside_files()? {
            if schema::has_merged(connection, &name, bytes)? {
                continue;
            }
            let path = self.folder.join(&name);
            let records = salvage::attempts(&fs::read(&path)?);
            let transaction = connection.transaction()?;
            let count = schema::insert(&transaction, &records)?;
            schema::note_merged(&transaction, &name, bytes)?;
            transaction.commit()?;
            if count > 0 {
                self.notices.push(msg!("store-recovered", path = path.display().to_string(), count));
            }
        }
        Ok(())
    }

    /// Whether the store is damaged, or a set-aside file has yet to be merged into it.
    pub(super) fn awaits_rescue(&self) -> Result<bool, Trouble> {
        if !self.set_aside_files()?.is_empty() {
            return Ok(true);
        }
        let attempts = self.open().and_then(|connection| Ok(schema::attempts_after(&connection, 0)?));
        Ok(matches!(attempts, Err(Trouble::Damaged)))
    }

    /// From the store and from every set-aside file, which may hold what later damage took. Some come twice.
    pub(super) fn all_that_can_be_read(&self) -> io::Result<Vec<Record>> {
        let set_aside = self.set_aside_files()?.into_iter().map(|file| self.folder.join(file.name));
        let mut records = Vec::new();
        for path in set_aside.chain([self.path()]) {
            records.extend(unless_missing(fs::read(path))?.iter().flat_map(|file| salvage::attempts(file)));
        }
        Ok(records)
    }

    pub(super) fn set_aside_files(&self) -> io::Result<Vec<SetAside>> {
        let mut files = Vec::new();
        for path in files_starting_with(&self.folder, SET_ASIDE_START)? {
            let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            if name.ends_with(SET_ASIDE_END) {
                files.push(SetAside { name, bytes: path.metadata()?.len() });
            }
        }
        Ok(files)
    }

    fn free_name(&self) -> String {
        let mut number = 1;
        loop {
            let name = format!("{SET_ASIDE_START}{number}{SET_ASIDE_END}");
            if !self.folder.join(&name).exists() {
                return name;
            }
            number += 1;
        }
    }
}

/// Returns how many attempts it holds, once they are on disk.
fn write_store(path: &Path, records: &[Record], merged: &[SetAside]) -> rusqlite::Result<usize> {
    let mut connection = Connection::open(path)?;
    schema::create(&connection)?;
    let transaction = connection.transaction()?;
    let count = schema::insert(&transaction, records)?;
    for file in merged {
        schema::note_merged(&transaction, &file.name, file.bytes)?;
    }
    transaction.commit()?;
    Ok(count)
}

fn remove_store(path: &Path) -> io::Result<()> {
    unless_missing(fs::remove_file(path))?;
    unless_missing(fs::remove_file(journal_of(path))).map(drop)
}

/// The attempts of a store that is given to `import`, sound or not. `None` for any other file.
pub fn attempts_in_store(file: &[u8]) -> Option<Fallible<Vec<Record>>> {
    if salvage::version(file).is_some_and(|version| version > schema::VERSION) {
        return Some(Err(msg!("import-newer")));
    }
    // Damage may have taken the header, so the rows are the test. No text has the bytes of one.
    match salvage::attempts(file) {
        records if !records.is_empty() => Some(Ok(records)),
        _ if salvage::is_store(file) => Some(Err(msg!("import-store-empty"))),
        _ => None,
    }
}
