//! The choices that are made once: language, ASCII mode and the length of a round.

use std::fs;
use std::io;
use std::path::Path;

use serde_json::{Map, Value};

use super::store::file::{replace_file, unless_missing};
use crate::text::{Fallible, Lang, Text, typed};

const FILE: &str = "settings.json";
const KEYS: [&str; 3] = ["lang", "ascii", "round_length"];
const LONGEST_ROUND: u64 = 1_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    /// `None` follows the system.
    pub lang: Option<Lang>,
    pub ascii: bool,
    pub round_length: usize,
}

impl Default for Settings {
    fn default() -> Self {
        Self { lang: None, ascii: false, round_length: 10 }
    }
}

fn entries(bytes: &[u8]) -> Fallible<Map<String, Value>> {
    let (text, _) = typed::decode(bytes)?;
    serde_json::from_str(&text).map_err(|error| {
        let detail = error.to_string().split(" at line ").next().unwrap_or_default().to_owned();
        msg!("settings-syntax", line = error.line(), column = error.column(), detail)
    })
}

impl Settings {
    /// Whatever cannot be read keeps its default, and gets a line that says so.
    pub fn load(folder: &Path) -> (Self, Vec<Text>) {
        let (path, mut settings) = (folder.join(FILE), Self::default());
        let saved = match unless_missing(fs::read(&path)) {
            Ok(None) => Ok(Map::new()),
            Ok(Some(bytes)) => entries(&bytes),
            Err(error) => Err(typed::unreadable(error)),
        };
        let faults = match saved {
            Ok(saved) => saved.iter().filter_map(|(key, value)| settings.set(key, value).err()).collect(),
            Err(reason) => vec![reason.then(msg!("settings-unused"))],
        };
        let placed = faults.into_iter().map(|reason| msg!("fault", place = path.display().to_string(), reason));
        (settings, placed.collect())
    }

    fn set(&mut self, key: &str, value: &Value) -> Fallible<()> {
        let misfit = |allowed: Text| msg!("settings-value", key, value = typed::excerpt(&value.to_string()), allowed);
        match key {
            "lang" if value.is_null() => self.lang = None,
            "lang" => {
                let lang = value.as_str().and_then(Lang::from_tag);
                self.lang = Some(lang.ok_or_else(|| misfit(msg!("list-or", first = r#""en""#, last = r#""zh""#)))?);
            }
            "ascii" => {
                self.ascii = value.as_bool().ok_or_else(|| misfit(msg!("list-or", first = "true", last = "false")))?;
            }
            "round_length" => {
                let length = value.as_u64().filter(|length| (1..=LONGEST_ROUND).contains(length));
                let allowed = msg!("amounts-range", first = 1_u64, last = LONGEST_ROUND);
                self.round_length = length.ok_or_else(|| misfit(allowed))? as usize;
            }
            // Any other key may be a newer release's, unless it is nearly one of these.
            _ => {
                let start = KEYS.into_iter().find(|known| key.starts_with(known)).unwrap_or(key);
                if let Some(suggestion) = typed::suggestion(start, KEYS) {
                    return Err(msg!("key-unknown", key = typed::excerpt(key)).then(suggestion));
                }
            }
        }
        Ok(())
    }

    fn values(self) -> [(&'static str, Value); 3] {
        [
            ("lang", self.lang.map(Lang::code).into()),
            ("ascii", self.ascii.into()),
            ("round_length", self.round_length.into()),
        ]
    }

    /// Writes only what differs from `before`, so that another copy's changes and a newer release's keys survive.
    pub(super) fn save(self, before: Self, folder: &Path) -> io::Result<()> {
        let path = folder.join(FILE);
        let mut saved = match unless_missing(fs::read(&path))?.map(|bytes| entries(&bytes)) {
            None => Map::new(),
            Some(Ok(saved)) => saved,
            // The user was told of this when it was loaded.
            Some(Err(_)) => fs::rename(&path, path.with_extension("damaged.json")).map(|()| Map::new())?,
        };
        let changed = self.values().into_iter().filter(|entry| !before.values().contains(entry));
        saved.extend(changed.map(|(key, value)| (key.to_owned(), value)));
        replace_file(&path, &format!("{:#}\n", Value::Object(saved)))
    }
}
