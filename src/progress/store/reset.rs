//! Starting afresh. Nothing is deleted: the progress moves to a folder of its own, from which `import` takes it back.

use std::fs;
use std::io;
use std::path::PathBuf;

use super::file::{Trouble, files_starting_with, journal_of, unless_missing};
use super::paused;
use crate::progress::Store;
use crate::text::Fallible;

impl Store {
    /// Returns the store's file in the backup, or `None` if there was no progress.
    pub fn reset(&mut self) -> Fallible<Option<PathBuf>> {
        // Reading first merges whatever was set aside, so that the one file has every attempt.
        if self.learner()?.attempts == 0 {
            return Ok(None);
        }
        let _lock = self.wait_for_lock()?;
        self.move_to_backup().map(Some).map_err(|error| self.in_words(Trouble::from(error)))
    }

    /// The store goes last, so a failure on the way leaves the progress whole and in its place.
    fn move_to_backup(&self) -> io::Result<PathBuf> {
        let backup = self.new_backup_folder()?;
        let mut files = files_starting_with(&self.folder, super::rescue::SET_ASIDE_START)?;
        files.extend([self.folder.join(paused::FILE), journal_of(&self.path()), self.path()]);

        let mut moved = PathBuf::new();
        for file in files {
            moved = backup.join(file.file_name().unwrap_or_default());
            unless_missing(fs::rename(&file, &moved))?;
        }
        Ok(moved)
    }

    fn new_backup_folder(&self) -> io::Result<PathBuf> {
        let mut number = 1;
        loop {
            let folder = self.folder.join(format!("backup-{number}"));
            match fs::create_dir(&folder) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
                made => return made.map(|()| folder),
            }
        }
    }
}
