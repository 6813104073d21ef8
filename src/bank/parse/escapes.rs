//! Finds LaTeX in a `"…"` string, where TOML reads `\times` as a tab and `imes`.

use toml::de::{DeTable, DeValue};

use super::fields::Value;
use crate::bank::Fault;
use crate::bank::files::Source;

/// In a script, a tab or a line break before a word is just what was meant.
const SCRIPT_KEYS: [&str; 5] = ["moves", "take", "value", "outcome", "working"];
/// A line break before a word is common in prose too, so of the words that start with n only these count.
const COMMANDS_WITH_N: [&str; 7] = ["ne", "neq", "neg", "not", "notin", "nmid", "nu"];

pub fn warnings(source: &Source, file: &DeTable<'_>) -> Vec<Fault> {
    let mut warnings = Vec::new();
    let mut waiting: Vec<&Value<'_>> = file.values().collect();
    while let Some(value) = waiting.pop() {
        match value.get_ref() {
            DeValue::Array(items) => waiting.extend(items.iter()),
            DeValue::Table(table) => {
                let prose = table.iter().filter(|(key, _)| !SCRIPT_KEYS.contains(&key.get_ref().as_ref()));
                waiting.extend(prose.map(|(_, value)| value));
            }
            DeValue::String(_) => {
                let written = source.text.get(value.span()).filter(|written| written.starts_with('"'));
                if let Some((offset, word)) = written.and_then(swallowed_command) {
                    warnings.push(source.place(value.span().start + offset).fault(msg!("escape-swallowed", word)));
                }
            }
            _ => {}
        }
    }
    warnings.sort_by_key(|warning| warning.place.line);
    warnings
}

/// The first word whose backslash and first letter make an escape, and where it is.
fn swallowed_command(written: &str) -> Option<(usize, &str)> {
    let mut characters = written.char_indices();
    while let Some((offset, _)) = characters.find(|(_, c)| *c == '\\') {
        let rest = &written[offset + 1..];
        let word = &rest[..rest.find(|c: char| !c.is_ascii_lowercase()).unwrap_or(rest.len())];
        if (word.len() > 1 && word.starts_with(['b', 'e', 'f', 'r', 't'])) || COMMANDS_WITH_N.contains(&word) {
            return Some((offset, word));
        }
        // What is escaped may itself be a backslash.
        characters.next();
    }
    None
}
