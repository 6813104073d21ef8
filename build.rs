//! Indexes the built-in messages and puzzles, so that the program parses only those that it shows.

use std::collections::BTreeMap;
use std::error::Error;
use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs};

use fluent_syntax::ast::{Entry, Resource};
use toml::de::{DeTable, DeValue};

type Fallible<T> = Result<T, Box<dyn Error>>;

fn main() -> Fallible<()> {
    println!("cargo::rerun-if-changed=puzzles");
    println!("cargo::rerun-if-changed=assets/locales");
    // `include_dir!` does not tell Cargo which files it embeds.
    println!("cargo::rerun-if-changed=assets/lessons");

    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?);
    for lang in ["en", "zh"] {
        fs::write(out.join(format!("messages-{lang}.rs")), index_messages(lang)?)?;
    }

    let bank = index_bank()?;
    fs::write(out.join("topics.toml"), format!("format = 1\n{}", bank.topics))?;
    fs::write(out.join("puzzles.rs"), format!("&[\n{}]", bank.puzzles))?;
    Ok(())
}

/// The names of a folder's files that have this ending, in order. An editor's hidden files are left out.
fn names_in(folder: &str, ending: &str) -> Fallible<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if name.ends_with(ending) && !name.starts_with('.') {
            names.push(format!("{folder}/{name}"));
        }
    }
    names.sort();
    Ok(names)
}

/// The line, from 1, that a byte of the text is on.
fn line_at(text: &str, offset: usize) -> usize {
    text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1
}

/// A slice of each message's id and source, in the order of the ids, for `src/text/catalog.rs`.
fn index_messages(lang: &str) -> Fallible<String> {
    let mut sources = BTreeMap::new();
    for file in names_in(&format!("assets/locales/{lang}"), ".ftl")? {
        let text = fs::read_to_string(&file)?;
        let resource = fluent_syntax::parser::parse_runtime(text.as_str())
            .map_err(|(_, errors)| format!("{file}:{}: {}", line_at(&text, errors[0].pos.start), errors[0]))?;

        for entry in resource.body {
            let Entry::Message(message) = &entry else {
                return Err(format!("{file}: a message is parsed alone, so it cannot use a term").into());
            };
            let id = message.id.name.to_owned();
            if sources.contains_key(&id) {
                return Err(format!("{file}: {id} is defined twice").into());
            }
            sources.insert(id, fluent_syntax::serializer::serialize(&Resource { body: vec![entry] }));
        }
    }
    Ok(format!("&{:#?}", Vec::from_iter(sources)))
}

/// What `src/bank/built_in.rs` includes.
#[derive(Default)]
struct BankIndex {
    /// The TOML of every `[[topic]]`.
    topics: String,
    /// A Rust `IndexedPuzzle` for every `[[puzzle]]`.
    puzzles: String,
}

fn index_bank() -> Fallible<BankIndex> {
    let mut index = BankIndex::default();
    for file in names_in("puzzles", ".toml")? {
        let text = fs::read_to_string(&file)?;
        let document = DeTable::parse(&text).map_err(|error| {
            let line = line_at(&text, error.span().map_or(0, |span| span.start));
            format!("{file}:{line}: {}", error.message())
        })?;

        let entries = entries(document.get_ref());
        for (number, &(start, key, entry)) in entries.iter().enumerate() {
            let end = entries.get(number + 1).map_or(text.len(), |&(next, ..)| next);
            let (source, line) = (&text[start..end], line_at(&text, start));
            match key {
                "topic" => writeln!(index.topics, "{source}")?,
                "puzzle" => {
                    let heading = heading(entry).map_err(|fault| format!("{file}:{line}: {fault}"))?;
                    let place = format!("file: {file:?}, line: {line}");
                    writeln!(index.puzzles, "IndexedPuzzle {{ {heading}, {place}, source: {source:?} }},")?;
                }
                _ => {}
            }
        }
    }
    Ok(index)
}

/// Every table written as `[[key]]`, after its offset and its key, in the order of the file.
fn entries<'a>(document: &'a DeTable<'a>) -> Vec<(usize, &'a str, &'a DeValue<'a>)> {
    let mut entries = Vec::new();
    for (key, value) in document {
        if let DeValue::Array(tables) = value.get_ref() {
            entries.extend(tables.iter().map(|table| (table.span().start, key.get_ref().as_ref(), table.get_ref())));
        }
    }
    entries.sort_by_key(|&(start, ..)| start);
    entries
}

/// The fields that a round is planned from, as Rust.
fn heading(puzzle: &DeValue<'_>) -> Fallible<String> {
    let field = |key: &str| puzzle.get(key).map(toml::Spanned::get_ref).ok_or(format!("the puzzle has no `{key}`"));

    let id = field("id")?.as_str().ok_or("`id` must be a string")?;
    let topic = field("topic")?.as_str().ok_or("`topic` must be a string")?;
    let level = field("level")?.as_integer().ok_or("`level` must be a number")?;
    let (asks, on_request) = (strings(field("ask")?)?, strings_at(puzzle, "on_request")?);
    Ok(format!("id: {id:?}, topic: {topic:?}, level: {level}, asks: &{asks:?}, on_request: &{on_request:?}"))
}

/// The items of a list, or a lone string as a list of one.
fn strings<'a>(value: &'a DeValue<'_>) -> Fallible<Vec<&'a str>> {
    let strings = match value {
        DeValue::Array(items) => items.iter().map(|item| item.get_ref().as_str()).collect(),
        other => other.as_str().map(|string| vec![string]),
    };
    Ok(strings.ok_or("a string or a list of strings is needed")?)
}

/// None where the key is left out.
fn strings_at<'a>(table: &'a DeValue<'_>, key: &str) -> Fallible<Vec<&'a str>> {
    table.get(key).map_or(Ok(Vec::new()), |value| strings(value.get_ref()))
}
