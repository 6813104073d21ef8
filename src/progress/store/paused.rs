//! The round that was left unfinished, kept in a file of its own so that the next start can go on with it.
//!
//! Its answers are in the log already. This only holds the questions, so losing it loses no progress.

use std::fs;
use std::io;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::file::{replace_file, unless_missing, unwritable};
use crate::progress::{Purpose, Record, fresh_id};
use crate::text::{Fallible, typed};

pub(super) const FILE: &str = "round.json";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PausedRound {
    pub format: u32,
    pub id: String,
    /// `seeded`, `adaptive` or `repeat`.
    pub kind: String,
    pub seed: u64,
    /// The flags that chose its banks.
    pub sources: Vec<String>,
    pub topics: Vec<String>,
    pub puzzles: Vec<String>,
    pub asks: Vec<String>,
    pub levels: (u8, u8),
    pub count: usize,
    /// Each stands alone, as in the log. The first that is not answered has the notes and hints so far.
    pub questions: Vec<(Record, Purpose)>,
    pub answered: usize,
    /// What stood in the answer field.
    pub typed: String,
    /// The puzzle, the kind and the purpose of each question that was picked for the learner, and how many are to come.
    pub dealt: Vec<(String, String, Purpose)>,
    pub undealt: usize,
}

impl PausedRound {
    pub const FORMAT: u32 = 1;

    pub fn length(&self) -> usize {
        self.questions.len().saturating_add(self.undealt)
    }

    /// A file that cannot be read is set aside, unchanged, and the error says where.
    pub fn load(folder: &Path) -> Fallible<Option<Self>> {
        let path = folder.join(FILE);
        let Some(bytes) = unless_missing(fs::read(&path)).map_err(|error| unwritable(&path, &error))? else {
            return Ok(None);
        };
        let reason = match Self::read(&bytes) {
            Ok(round) => return Ok(Some(round)),
            Err(reason) => reason,
        };

        let kept = folder.join(format!("damaged-round-{}.json", fresh_id()));
        fs::rename(&path, &kept).map_err(|error| unwritable(&path, &error))?;
        Err(msg!("paused-unreadable", path = kept.display().to_string(), reason))
    }

    fn read(bytes: &[u8]) -> Fallible<Self> {
        let round: Self = serde_json::from_str(&typed::decode(bytes)?.0).map_err(|error| error.to_string())?;
        if round.format > Self::FORMAT {
            return Err(msg!("import-newer"));
        }
        if round.answered > round.questions.len() || round.answered >= round.length() {
            return Err(msg!("import-out-of-range", key = "answered"));
        }
        Ok(round)
    }

    pub fn save(&self, folder: &Path) -> io::Result<()> {
        replace_file(&folder.join(FILE), &serde_json::to_string(self)?)
    }

    pub fn remove(folder: &Path) -> io::Result<()> {
        unless_missing(fs::remove_file(folder.join(FILE))).map(drop)
    }
}
