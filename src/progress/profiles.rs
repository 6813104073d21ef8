//! The profiles of this machine, and noticing one that was mistyped.

use std::path::Path;

use super::Record;
use super::home::{Home, PROFILE_PREFIX};
use super::store::file::files_starting_with;
use super::store::peek::{self, Activity};
use crate::text::{Fallible, Text, typed};

/// Looking at one changes none of its files.
pub struct Profile {
    home: Home,
}

impl Profile {
    /// The one that is used without `--profile`.
    pub fn unnamed(home: &Home) -> Self {
        Self { home: Home::at(home.root.clone(), None) }
    }

    /// By name. A folder is made as soon as a name is typed, so some may have no attempts.
    pub fn all_named(home: &Home) -> Fallible<Vec<Self>> {
        let folders = files_starting_with(&home.root, PROFILE_PREFIX).map_err(|error| {
            msg!("fault", place = home.root.display().to_string(), reason = typed::unreadable(error))
        })?;
        let names = folders.iter().filter(|folder| folder.is_dir()).filter_map(|folder| Self::name_of_folder(folder));
        Ok(names.map(|name| Self { home: Home::at(home.root.clone(), Some(name.to_owned())) }).collect())
    }

    pub fn name_of_folder(folder: &Path) -> Option<&str> {
        folder.file_name()?.to_str()?.strip_prefix(PROFILE_PREFIX)
    }

    pub fn name(&self) -> Option<&str> {
        self.home.profile.as_deref()
    }

    pub fn folder(&self) -> &Path {
        &self.home.folder
    }

    pub fn activity(&self) -> Fallible<Activity> {
        peek::activity(self.folder())
    }

    /// With the answers of a contest that a crash cut short.
    pub fn attempts(&self) -> Fallible<Vec<Record>> {
        peek::attempts(self.folder())
    }
}

impl Home {
    /// What to tell someone whose profile has no attempts, since a mistyped name looks just like a new one.
    pub fn notice_of_empty_profile(&self) -> Option<Text> {
        let others = match Profile::all_named(self) {
            Ok(others) => others,
            Err(reason) => return Some(reason),
        };
        // One that cannot be read is in use too. Its trouble is told to whoever opens it.
        let is_in_use = |profile: &&Profile| !profile.activity().is_ok_and(|activity| activity.attempts == 0);
        let Some(name) = &self.profile else {
            return others.iter().any(|other| is_in_use(&other)).then(|| msg!("profile-forgotten"));
        };

        // Seats and students are often numbered, and seat-03 is no slip for seat-01. Their stores need not be opened.
        let letters = |name: &str| name.replace(|c: char| c.is_ascii_digit(), "");
        let unlike = others.iter().filter(|other| other.name().is_some_and(|other| letters(other) != letters(name)));
        let suggestion = typed::suggestion(name, unlike.filter(is_in_use).filter_map(Profile::name));
        Some(msg!("profile-new", name = name).then(suggestion.unwrap_or_else(|| msg!("profile-see-list"))))
    }
}
