//! The Fluent messages. `build.rs` indexes them, so that each is parsed only when it is first said.

use std::cell::RefCell;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};

use super::Lang;

/// Each message's id and source, in the order of the ids. No message refers to another.
type Index = &'static [(&'static str, &'static str)];

static ENGLISH: Index = include!(concat!(env!("OUT_DIR"), "/messages-en.rs"));
static CHINESE: Index = include!(concat!(env!("OUT_DIR"), "/messages-zh.rs"));

thread_local! {
    /// For each language, the messages that have been said.
    static BUNDLES: RefCell<[FluentBundle<FluentResource>; 2]> = RefCell::new([Lang::En, Lang::Zh].map(empty_bundle));
}

fn index(lang: Lang) -> Index {
    match lang {
        Lang::En => ENGLISH,
        Lang::Zh => CHINESE,
    }
}

fn empty_bundle(lang: Lang) -> FluentBundle<FluentResource> {
    let Ok(language) = lang.code().parse() else { unreachable!("{lang:?} has no valid language tag") };
    let mut bundle = FluentBundle::new(vec![language]);
    // Terminals draw the isolation marks as boxes.
    bundle.set_use_isolating(false);
    bundle
}

fn parse(lang: Lang, id: &str) -> Option<FluentResource> {
    let index = index(lang);
    let found = index.binary_search_by_key(&id, |&(id, _)| id).ok()?;
    let (_, source) = index[found];
    match FluentResource::try_new(source.to_owned()) {
        Ok(resource) => Some(resource),
        Err((_, errors)) => unreachable!("{id} was parsed when it was indexed, but has {errors:?}"),
    }
}

/// An unknown message is said as its id.
pub fn format(lang: Lang, id: &str, arguments: &FluentArgs<'_>) -> String {
    BUNDLES.with_borrow_mut(|bundles| {
        let bundle = &mut bundles[lang as usize];
        if !bundle.has_message(id)
            && let Some(resource) = parse(lang, id)
        {
            bundle.add_resource_overriding(resource);
        }

        match bundle.get_message(id).and_then(|message| message.value()) {
            Some(pattern) => bundle.format_pattern(pattern, Some(arguments), &mut Vec::new()).into_owned(),
            None => id.to_owned(),
        }
    })
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};
    use std::path::Path;

    use fluent_syntax::ast::Entry;

    use super::*;

    type Variables = BTreeSet<String>;

    fn word(text: &str) -> String {
        text.trim_start().chars().take_while(|c| c.is_alphanumeric() || *c == '_').collect()
    }

    fn defined(lang: Lang) -> BTreeMap<String, Variables> {
        let variables = |source: &str| source.split('$').skip(1).map(word).collect();
        index(lang).iter().map(|&(id, source)| (id.to_owned(), variables(source))).collect()
    }

    /// The names that start each top-level argument, up to the closing bracket.
    fn passed(call: &str) -> Variables {
        let (mut depth, mut quoted, mut names) = (0, false, Variables::new());
        for (at, c) in call.char_indices() {
            match c {
                '"' => quoted = !quoted,
                _ if quoted => {}
                '(' | '[' | '{' => depth += 1,
                ')' if depth == 0 => break,
                ')' | ']' | '}' => depth -= 1,
                ',' if depth == 0 => drop(names.insert(word(&call[at + 1..]))),
                _ => {}
            }
        }
        names.remove("");
        names
    }

    fn used(folder: &Path, uses: &mut Vec<(String, Variables)>) {
        for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                used(&path, uses);
            } else if path.extension().is_some_and(|ending| ending == "rs") {
                let source = std::fs::read_to_string(path).unwrap();
                for (at, opening) in source.match_indices(concat!("msg", "!(")) {
                    if let Some(call) = source[at + opening.len()..].trim_start().strip_prefix('"') {
                        let (id, rest) = call.split_once('"').unwrap();
                        uses.push((id.to_owned(), passed(rest)));
                    }
                }
            }
        }
    }

    #[test]
    fn the_index_holds_each_message_as_its_file_has_it() {
        for lang in [Lang::En, Lang::Zh] {
            let mut count = 0;
            for file in Path::new("assets/locales").join(lang.code()).read_dir().unwrap() {
                let whole = FluentResource::try_new(std::fs::read_to_string(file.unwrap().path()).unwrap()).unwrap();
                for entry in whole.entries() {
                    let Entry::Message(message) = entry else { panic!("{entry:?}") };
                    assert_eq!(parse(lang, message.id.name).unwrap().get_entry(0), Some(entry));
                    count += 1;
                }
            }
            assert_eq!(count, index(lang).len());
        }
    }

    #[test]
    fn each_language_has_exactly_the_messages_and_variables_that_the_code_uses() {
        let mut uses = Vec::new();
        used(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &mut uses);
        for lang in [Lang::En, Lang::Zh] {
            let messages = defined(lang);
            assert!(messages.keys().all(|id| format(lang, id, &FluentArgs::new()) != *id || !id.contains('-')));
            let wrong: Vec<_> = uses.iter().filter(|(id, variables)| messages.get(id) != Some(variables)).collect();
            assert!(wrong.is_empty(), "{lang:?} lacks or disagrees with {wrong:?}");
            let unused: Vec<_> = messages.keys().filter(|id| uses.iter().all(|(used, _)| used != *id)).collect();
            assert!(unused.is_empty(), "{lang:?} has unused messages {unused:?}");
        }
    }
}
