//! A position's moves, each once, with the names that its script gave them.

use crate::rules::{Ending, Leaves, Turns};
use crate::text::{Lang, Text, typed};
use crate::theory::Error;
use itertools::Itertools;
use std::collections::HashMap;

pub struct Choices {
    pub moves: Vec<Choice>,
    pub ending: Option<Ending>,
    /// Why the list stops short, if it does.
    pub fault: Option<Error>,
    places: HashMap<Leaves, usize>,
    /// How many moves go by each name.
    name_counts: HashMap<String, usize>,
}

pub struct Choice {
    pub leaves: Leaves,
    pub gain: i64,
    /// Several calls may make the same move, each under its own name.
    pub names: Vec<Text>,
    /// Whether another move leaves the same, and scores something else.
    pub has_twin: bool,
}

/// A name as it is typed: in English, and in Chinese if it has both.
pub fn spellings(name: &Text) -> Vec<&str> {
    match name {
        Text::Bilingual(english, chinese) => vec![english, chinese],
        Text::Plain(name) => vec![name],
        _ => Vec::new(),
    }
}

/// Typed text without its spaces, in ASCII forms.
pub fn tight(text: &str) -> String {
    text.chars().map(typed::fold_char).filter(|&c| c != ' ').collect()
}

impl Choices {
    pub fn of(turns: Turns, fault: Option<Error>) -> Self {
        let mut moves: Vec<Choice> = Vec::new();
        let mut by_result: HashMap<(Leaves, i64), usize> = HashMap::new();
        let mut places: HashMap<Leaves, usize> = HashMap::new();

        for turn in turns.moves {
            let place = *by_result.entry((turn.leaves.clone(), turn.gain)).or_insert(moves.len());
            if place == moves.len() {
                let mut choice = Choice { leaves: turn.leaves, gain: turn.gain, names: Vec::new(), has_twin: false };
                // A move is known by what it leaves, so a twin gets a mark after its last field, where nothing reads.
                if let Some(&first) = places.get(&choice.leaves) {
                    (moves[first].has_twin, choice.has_twin) = (true, true);
                    choice.leaves[0].push(place as u64);
                }
                places.insert(choice.leaves.clone(), place);
                moves.push(choice);
            }
            moves[place].names.extend(turn.name.map(|name| *name));
        }

        let names = moves.iter().flat_map(|choice| choice.names.iter().flat_map(spellings).map(tight).unique());
        Self { name_counts: names.counts(), moves, ending: turns.ending, fault, places }
    }

    pub fn find(&self, leaves: &Leaves) -> Option<&Choice> {
        self.places.get(leaves).map(|&place| &self.moves[place])
    }

    /// The first of its names that no other move has.
    pub fn own_name<'a>(&self, choice: &'a Choice, lang: Lang) -> Option<&'a str> {
        let mut names =
            choice.names.iter().filter_map(|name| spellings(name).get(usize::from(lang == Lang::Zh)).copied());
        names.find(|name| !name.is_empty() && self.name_counts[&tight(name)] == 1)
    }
}
