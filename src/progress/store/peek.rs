//! Reading someone else's store. Nothing is mended, merged or written.

use std::path::Path;

use jiff::Timestamp;
use rusqlite::{Connection, OpenFlags};

use super::file::{FILE, PATIENCE};
use super::{drafts, schema};
use crate::progress::Record;
use crate::text::Fallible;

#[derive(Clone, Copy, Default)]
pub struct Activity {
    pub attempts: usize,
    pub last: Option<Timestamp>,
}

pub fn activity(folder: &Path) -> Fallible<Activity> {
    let (attempts, last) = read(folder, schema::count_and_last_time)?;
    let drafts = drafts::left_in(folder)?;
    Ok(Activity { attempts: attempts + drafts.len(), last: drafts.iter().map(|draft| draft.time).chain(last).max() })
}

pub fn attempts(folder: &Path) -> Fallible<Vec<Record>> {
    let mut attempts = read(folder, |connection| schema::attempts_after(connection, 0))?;
    attempts.extend(drafts::left_in(folder)?);
    Ok(attempts)
}

/// A store that is not there yet is an empty one.
fn read<T: Default>(folder: &Path, query: impl Fn(&Connection) -> rusqlite::Result<T>) -> Fallible<T> {
    let file = folder.join(FILE);
    let path = file.display().to_string();
    let failed = |error: &dyn std::error::Error| msg!("store-unread", path, reason = error.to_string());
    if !file.try_exists().map_err(|error| failed(&error))? {
        return Ok(T::default());
    }

    let open = || -> rusqlite::Result<(Connection, u64)> {
        let connection = Connection::open_with_flags(&file, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        connection.busy_timeout(PATIENCE)?;
        let version: u32 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
        Ok((connection, u64::from(version)))
    };
    let (connection, version) = open().map_err(|error| failed(&error))?;
    if version > schema::VERSION {
        return Err(msg!("store-newer", path));
    }
    query(&connection).map_err(|error| failed(&error))
}
