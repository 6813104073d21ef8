//! The tables of the store, and the statements that read and write them.

use jiff::Timestamp;
use rusqlite::types::{FromSql, Type, ValueRef};
use rusqlite::{Connection, Error, OptionalExtension, Result, Row, params};
use serde_json::json;

use crate::bank::Kinds;
use crate::progress::{Learner, Record};

pub const VERSION: u64 = 1;
/// Raise this whenever `Learner` or the way it learns changes, and the log is replayed.
const SUMMARY_VERSION: u32 = 5;

const TABLES: &str = "
    CREATE TABLE attempts (
        number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, time INTEGER NOT NULL, ordering INTEGER NOT NULL,
        round TEXT NOT NULL, mode TEXT NOT NULL, puzzle TEXT NOT NULL, topic TEXT NOT NULL, level INTEGER NOT NULL,
        game TEXT, position TEXT NOT NULL, ask TEXT NOT NULL, answer TEXT, correct INTEGER NOT NULL,
        millis INTEGER NOT NULL, hints INTEGER NOT NULL, diagnosis TEXT, setting TEXT NOT NULL
    );
    CREATE TABLE summary (version INTEGER PRIMARY KEY, through INTEGER NOT NULL, learner TEXT NOT NULL);
    PRAGMA user_version = 1;";
/// Made only once there is a file to note in it. Releases that do not know it pass it over.
const MERGED_TABLE: &str = "CREATE TABLE IF NOT EXISTS merged (file TEXT NOT NULL, bytes INTEGER NOT NULL)";
const COLUMN_COUNT: usize = 17;
const COLUMNS: &str = "id, time, ordering, round, mode, puzzle, topic, level, game, position, ask, answer, correct, \
                       millis, hints, diagnosis, setting";

pub fn create(connection: &Connection) -> Result<()> {
    connection.execute_batch(&format!("BEGIN; {TABLES} COMMIT;"))
}

pub fn is_blank(connection: &Connection) -> Result<bool> {
    connection.query_row("SELECT count(*) = 0 FROM sqlite_schema", [], |row| row.get(0))
}

pub fn has_its_tables(connection: &Connection) -> Result<bool> {
    Ok(connection.table_exists(None, "attempts")? && connection.table_exists(None, "summary")?)
}

/// Whether the attempts of a set-aside file of this name and size are in the store already.
pub fn has_merged(connection: &Connection, file: &str, bytes: u64) -> Result<bool> {
    if !connection.table_exists(None, "merged")? {
        return Ok(false);
    }
    connection.prepare("SELECT 1 FROM merged WHERE file = ? AND bytes = ?")?.exists(params![file, bytes as i64])
}

pub fn note_merged(connection: &Connection, file: &str, bytes: u64) -> Result<()> {
    connection.execute(MERGED_TABLE, [])?;
    connection.execute("INSERT INTO merged VALUES (?, ?)", params![file, bytes as i64]).map(drop)
}

/// Returns how many were new.
pub fn insert(connection: &Connection, records: &[Record]) -> Result<usize> {
    let slots = ["?"; COLUMN_COUNT].join(", ");
    let mut insert =
        connection.prepare(&format!("INSERT INTO attempts ({COLUMNS}) VALUES ({slots}) ON CONFLICT DO NOTHING"))?;
    let inserted = records.iter().map(|record| {
        insert.execute(params![
            record.id,
            record.time.as_millisecond(),
            record.order,
            record.round,
            json!(record.mode).as_str(),
            record.puzzle,
            record.topic,
            record.level,
            record.game,
            record.position,
            record.ask,
            record.answer,
            record.correct,
            record.millis,
            record.hints,
            record.diagnosis,
            json!(record.setting).to_string(),
        ])
    });
    inserted.sum()
}

/// Only what was learnt of an attempt's cause is ever changed.
pub fn amend(connection: &Connection, record: &Record) -> Result<()> {
    let values = params![record.diagnosis, json!(record.setting).to_string(), record.id];
    connection.execute("UPDATE attempts SET diagnosis = ?, setting = ? WHERE id = ?", values).map(drop)
}

fn unreadable(error: impl std::error::Error + Send + Sync + 'static) -> Error {
    Error::FromSqlConversionFailure(0, Type::Text, Box::new(error))
}

fn column<T: FromSql>(columns: &[ValueRef<'_>], index: usize) -> Result<T> {
    let value = columns.get(index).ok_or(Error::InvalidColumnIndex(index))?;
    T::column_result(*value).map_err(unreadable)
}

/// From the values of [`COLUMNS`].
pub fn record(columns: &[ValueRef<'_>]) -> Result<Record> {
    Ok(Record {
        format: Record::FORMAT,
        id: column(columns, 0)?,
        time: Timestamp::from_millisecond(column(columns, 1)?).map_err(unreadable)?,
        order: column(columns, 2)?,
        round: column(columns, 3)?,
        mode: serde_json::from_value(column::<String>(columns, 4)?.into()).map_err(unreadable)?,
        puzzle: column(columns, 5)?,
        topic: column(columns, 6)?,
        level: column(columns, 7)?,
        game: column(columns, 8)?,
        position: column(columns, 9)?,
        ask: column(columns, 10)?,
        answer: column(columns, 11)?,
        correct: column(columns, 12)?,
        millis: column(columns, 13)?,
        hints: column(columns, 14)?,
        diagnosis: column(columns, 15)?,
        setting: serde_json::from_str(&column::<String>(columns, 16)?).map_err(unreadable)?,
        profile: None,
    })
}

fn record_of_row(row: &Row<'_>) -> Result<Record> {
    record(&(0..COLUMN_COUNT).map(|index| row.get_ref(index)).collect::<Result<Vec<_>>>()?)
}

/// The attempts that were stored after the `through`-th, in the order they were made.
pub fn attempts_after(connection: &Connection, through: i64) -> Result<Vec<Record>> {
    let mut select = connection.prepare(&format!("SELECT {COLUMNS} FROM attempts WHERE number > ?"))?;
    let mut records: Vec<Record> = select.query_map([through], record_of_row)?.collect::<Result<_>>()?;
    records.sort_by(Record::cmp_in_log);
    Ok(records)
}

pub fn count_and_last_time(connection: &Connection) -> Result<(usize, Option<Timestamp>)> {
    let read = |row: &Row<'_>| Ok((row.get::<_, u32>(0)?, row.get::<_, Option<i64>>(1)?));
    let (count, last) = connection.query_row("SELECT count(*), max(time) FROM attempts", [], read)?;
    Ok((count as usize, last.map(Timestamp::from_millisecond).transpose().map_err(unreadable)?))
}

/// The saved learner, and the number of the last attempt that it has seen.
fn summary(connection: &Connection) -> Result<Option<(i64, Learner)>> {
    let read = |row: &Row<'_>| Ok((row.get::<_, i64>(0)?, row.get::<_, String>(1)?));
    let select = "SELECT through, learner FROM summary WHERE version = ?";
    let saved = connection.query_row(select, [SUMMARY_VERSION], read).optional()?;
    // It only spares a replay of the log, so one that cannot be read loses nothing.
    Ok(saved.and_then(|(through, text)| Some((through, serde_json::from_str(&text).ok()?))))
}

/// The learner after every attempt, and whether the saved summary is behind that.
pub fn learner(connection: &Connection, kinds: Kinds) -> Result<(Learner, bool)> {
    let (through, mut learner) = summary(connection)?.unwrap_or_default();
    let mut newer = attempts_after(connection, through)?;
    let came_out_of_order = through > 0 && newer.first().is_some_and(|first| first.order <= learner.latest);
    if came_out_of_order {
        learner = Learner::default();
        newer = attempts_after(connection, 0)?;
    }
    newer.iter().for_each(|record| learner.learn(record, kinds));
    Ok((learner, !newer.is_empty()))
}

pub fn save_summary(connection: &Connection, learner: &Learner) -> Result<()> {
    let replace = "REPLACE INTO summary VALUES (?, (SELECT max(number) FROM attempts), ?)";
    connection.execute(replace, params![SUMMARY_VERSION, json!(learner).to_string()]).map(drop)
}
