//! Chinese for English that is written in its own place and not as a message: `--help`, and comments in code.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use itertools::Itertools;

/// The English and the Chinese. The longest come first, since one phrase may be part of another.
pub struct Phrasebook(Vec<(String, String)>);

impl Phrasebook {
    /// From a built-in TOML table of strings.
    pub fn of(source: &'static str) -> Self {
        match toml::from_str::<BTreeMap<String, String>>(source) {
            Ok(phrases) => Self(phrases.into_iter().sorted_by_key(|(english, _)| Reverse(english.len())).collect()),
            Err(error) => unreachable!("the tests read every phrasebook, but this has {error}"),
        }
    }

    pub fn translate(&self, text: &str) -> String {
        self.0.iter().fold(text.to_owned(), |text, (english, chinese)| text.replace(english, chinese))
    }

    #[cfg(test)]
    pub fn unused_in(&self, text: &str) -> Vec<&str> {
        self.0.iter().map(|(english, _)| english.as_str()).filter(|english| !text.contains(english)).collect()
    }
}
