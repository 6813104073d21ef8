//! The choices that are made once: language, ASCII mode and the length of a round.

use std::fs;
use std::io;
use std::path::Path;

use serde_json::{Map, Value};

use crate::text::{Lang, typed};

const FILE: &str = "settings.json";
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

fn entries(bytes: &[u8]) -> Option<Map<String, Value>> {
    serde_json::from_str(&typed::decode(bytes).ok()?.0).ok()
}

impl Settings {
    /// Whatever cannot be read keeps its default.
    pub fn load(folder: &Path) -> Self {
        let saved = fs::read(folder.join(FILE)).ok().and_then(|bytes| entries(&bytes)).unwrap_or_default();
        let length = saved.get("round_length").and_then(Value::as_u64);
        Self {
            lang: saved.get("lang").and_then(Value::as_str).and_then(Lang::from_tag),
            ascii: saved.get("ascii").and_then(Value::as_bool).unwrap_or_default(),
            round_length: length
                .filter(|length| (1..=LONGEST_ROUND).contains(length))
                .map_or(Self::default().round_length, |length| length as usize),
        }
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
        let mut saved = match fs::read(&path).map(|bytes| entries(&bytes)) {
            Ok(Some(saved)) => saved,
            Ok(None) => fs::rename(&path, path.with_extension("damaged.json")).map(|()| Map::new())?,
            Err(_) => Map::new(),
        };
        let changed = self.values().into_iter().filter(|entry| !before.values().contains(entry));
        saved.extend(changed.map(|(key, value)| (key.to_owned(), value)));
        let draft = path.with_extension(format!("{}.tmp", std::process::id()));
        fs::create_dir_all(folder)?;
        let written =
            fs::write(&draft, format!("{:#}\n", Value::Object(saved))).and_then(|()| fs::rename(&draft, path));
        written.inspect_err(|_| drop(fs::remove_file(&draft)))
    }
}
