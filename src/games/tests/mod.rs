mod against_search;
mod known_answers;
mod minimax;
mod moves;
mod notation;
mod promptness;
mod research;
mod rules;
mod scripts;
mod stated_rules;

use std::sync::{Arc, LazyLock};

use super::{Entry, Game, Registry};
use crate::text::{Fallible, Locale};

/// Opens a game and its position, written as on the command line.
fn try_open(text: &str) -> Fallible<Arc<dyn Game>> {
    let script_end = text.rfind(['}', ';']).filter(|_| text.contains("rule:")).map(|end| text.split_at(end + 1));
    let (game, position) = script_end.or_else(|| text.split_once(' ')).unwrap_or((text, ""));
    Registry::built_in().open(game, position)
}

fn open(text: &str) -> Arc<dyn Game> {
    try_open(text).unwrap()
}

fn refusal<T>(result: Fallible<T>) -> String {
    Locale::default().say(&result.err().expect("it should be refused"))
}

fn examples() -> Vec<(&'static str, &'static str)> {
    static EXAMPLES: LazyLock<Vec<(String, String)>> =
        LazyLock::new(|| Registry::built_in().entries().into_iter().flat_map(Entry::examples).collect());
    EXAMPLES.iter().map(|(game, position)| (&game[..], &position[..])).collect()
}
