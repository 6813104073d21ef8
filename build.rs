//! Indexes the built-in messages, puzzles and course, so that the program parses only those that it shows.
//! It also sets the size of the stack on Windows.

use std::collections::BTreeMap;
use std::error::Error;
use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs};

use fluent_syntax::ast::{Entry, Resource};
use toml::de::{DeTable, DeValue};

type Fallible<T> = Result<T, Box<dyn Error>>;

/// Windows gives the main thread 1 MiB unless the binary asks for more. The deepest calls of a script need 15 MiB on
/// Linux, and up to 48 MiB if the last one compares the most deeply nested lists. Only the used pages take memory.
const WINDOWS_STACK: usize = 128 << 20;

fn main() -> Fallible<()> {
    println!("cargo::rerun-if-changed=puzzles");
    println!("cargo::rerun-if-changed=assets/locales");
    println!("cargo::rerun-if-changed=assets/course");
    // `include_dir!` does not tell Cargo which files it embeds.
    println!("cargo::rerun-if-changed=assets/lessons");

    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?);
    for lang in ["en", "zh"] {
        fs::write(out.join(format!("messages-{lang}.rs")), index_messages(lang)?)?;
    }

    let bank = index_bank()?;
    fs::write(out.join("topics.toml"), format!("format = 1\n{}", bank.topics))?;
    fs::write(out.join("puzzles.rs"), format!("&[\n{}]", bank.puzzles))?;
    fs::write(out.join("course.rs"), index_course()?)?;
    reserve_stack()
}

/// Unlike a flag in `.cargo/config.toml`, this holds for `cargo install` from git or from a registry.
fn reserve_stack() -> Fallible<()> {
    match (env::var("CARGO_CFG_TARGET_OS")?.as_str(), env::var("CARGO_CFG_TARGET_ENV")?.as_str()) {
        ("windows", "msvc") => println!("cargo::rustc-link-arg=/STACK:{WINDOWS_STACK}"),
        ("windows", _) => println!("cargo::rustc-link-arg=-Wl,--stack,{WINDOWS_STACK}"),
        _ => {}
    }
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
        let document = parse(&file, &text)?;
        for Section { key, table, source, line } in sections(&document, &text) {
            match key {
                "topic" => writeln!(index.topics, "{source}")?,
                "puzzle" => {
                    let heading = heading(table).map_err(|fault| format!("{file}:{line}: {fault}"))?;
                    let place = format!("file: {file:?}, line: {line}");
                    writeln!(index.puzzles, "IndexedPuzzle {{ {heading}, {place}, source: {source:?} }},")?;
                }
                _ => {}
            }
        }
    }
    Ok(index)
}

fn parse<'a>(file: &str, text: &'a str) -> Fallible<DeValue<'a>> {
    let document = DeTable::parse(text).map_err(|error| {
        let line = line_at(text, error.span().map_or(0, |span| span.start));
        format!("{file}:{line}: {}", error.message())
    })?;
    Ok(DeValue::Table(document.into_inner()))
}

/// A table that is written as `[[key]]`.
struct Section<'a> {
    key: &'a str,
    table: &'a DeValue<'a>,
    /// Its TOML, up to the next section.
    source: &'a str,
    line: usize,
}

/// In the order of the file.
fn sections<'a>(document: &'a DeValue<'a>, text: &'a str) -> Vec<Section<'a>> {
    let mut starts = Vec::new();
    for (key, value) in document.as_table().into_iter().flatten() {
        let tables = value.get_ref().as_array().into_iter().flatten().filter(|item| item.get_ref().is_table());
        starts.extend(tables.map(|table| (table.span().start, key.get_ref().as_ref(), table.get_ref())));
    }
    starts.sort_by_key(|&(start, ..)| start);

    let section = |(number, &(start, key, table)): (usize, &(usize, &'a str, &'a DeValue<'a>))| {
        let end = starts.get(number + 1).map_or(text.len(), |&(next, ..)| next);
        Section { key, table, source: &text[start..end], line: line_at(text, start) }
    };
    starts.iter().enumerate().map(section).collect()
}

/// A Rust `WrittenUnit` for each file of the course, for `src/bank/course/written.rs`.
fn index_course() -> Fallible<String> {
    let mut units = String::new();
    for file in names_in("assets/course", ".toml")? {
        let text = fs::read_to_string(&file)?;
        let document = parse(&file, &text)?;
        let unit = unit(&file, &document, &text).map_err(|fault| format!("{file}: {fault}"))?;
        writeln!(units, "{unit},")?;
    }
    Ok(format!("&[\n{units}]"))
}

fn unit(file: &str, document: &DeValue<'_>, text: &str) -> Fallible<String> {
    let (_, topic) = file.trim_end_matches(".toml").split_once('-').ok_or("a unit's file is NUMBER-TOPIC.toml")?;
    let track = match string_at(document, "track")? {
        "foundations" => "Foundations",
        "classic" => "Classic",
        "techniques" => "Techniques",
        _ => return Err("`track` must be foundations, classic or techniques".into()),
    };
    let needs = strings_at(document, "needs")?;

    let mut steps = String::new();
    for section in sections(document, text) {
        writeln!(steps, "{},", step(&section).map_err(|fault| format!("line {}: {fault}", section.line))?)?;
    }
    Ok(format!("WrittenUnit {{ topic: {topic:?}, track: Track::{track}, needs: &{needs:?}, steps: &[{steps}] }}"))
}

fn step(Section { table, source, .. }: &Section<'_>) -> Fallible<String> {
    let title = field(table, "title")?;
    let title = [string_at(title, "en")?, string_at(title, "zh")?];
    let is_extra = table.get("extra").is_some_and(|extra| extra.get_ref().as_bool() == Some(true));
    let (needs, lesson) = (strings_at(table, "needs")?, strings_at(table, "lesson")?.pop());

    let mut ideas = String::new();
    for idea in field(table, "puzzles")?.as_array().ok_or("`puzzles` must be a list")? {
        write!(ideas, "&{:?}, ", strings(idea.get_ref())?)?;
    }
    Ok(format!(
        "WrittenStep {{ title: {title:?}, ideas: &[{ideas}], is_extra: {is_extra}, needs: &{needs:?}, \
         lesson: {lesson:?}, source: {source:?} }}"
    ))
}

/// The fields that a round is planned from, as Rust.
fn heading(puzzle: &DeValue<'_>) -> Fallible<String> {
    let (id, topic) = (string_at(puzzle, "id")?, string_at(puzzle, "topic")?);
    let level = field(puzzle, "level")?.as_integer().ok_or("`level` must be a number")?;
    let (asks, on_request) = (strings(field(puzzle, "ask")?)?, strings_at(puzzle, "on_request")?);
    Ok(format!("id: {id:?}, topic: {topic:?}, level: {level}, asks: &{asks:?}, on_request: &{on_request:?}"))
}

fn field<'a>(table: &'a DeValue<'a>, key: &str) -> Fallible<&'a DeValue<'a>> {
    Ok(table.get(key).ok_or(format!("`{key}` is missing"))?.get_ref())
}

fn string_at<'a>(table: &'a DeValue<'a>, key: &str) -> Fallible<&'a str> {
    Ok(field(table, key)?.as_str().ok_or(format!("`{key}` must be a string"))?)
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
