//! What a script may do with a text. A text is a list of characters, and a string in quotes stands for one.

use itertools::Itertools;
use rhai::{Array, Dynamic, Engine};

use super::comparisons::{as_list, compare, compare_lists};
use super::run::Evaluated;

fn letters(words: &str) -> Array {
    words.chars().map(Dynamic::from).collect()
}

fn is_text(list: &[Dynamic]) -> bool {
    !list.is_empty() && list.iter().all(Dynamic::is_char)
}

/// Where a list has the item. In a text, where a piece starts: `"11"` is twice in `111`.
pub fn places_of(list: &[Dynamic], item: &Dynamic) -> Evaluated<Vec<usize>> {
    let piece = as_list(item).filter(|_| is_text(list));
    let mut places = Vec::new();
    for (place, other) in list.iter().enumerate() {
        let is_here = match &piece {
            Some(piece) => starts_with(&list[place..], piece)?,
            None => compare(other, item)?.is_eq(),
        };
        places.extend(is_here.then_some(place));
    }
    Ok(places)
}

fn starts_with(list: &[Dynamic], piece: &[Dynamic]) -> Evaluated<bool> {
    Ok(compare_lists(&list[..piece.len().min(list.len())], piece)?.is_eq())
}

fn ends_with(list: &[Dynamic], piece: &[Dynamic]) -> Evaluated<bool> {
    Ok(compare_lists(&list[list.len().saturating_sub(piece.len())..], piece)?.is_eq())
}

fn index_of(list: &[Dynamic], item: Dynamic) -> Evaluated<i64> {
    Ok(places_of(list, &item)?.first().map_or(-1, |&place| place as i64))
}

/// Of a grid, it looks at the cells.
fn has_letter(list: &[Dynamic], letter: char) -> Evaluated<bool> {
    for item in list {
        let is_here = match item.as_array_ref() {
            Ok(row) => has_letter(&row, letter)?,
            Err(_) => compare(item, &letter.into())?.is_eq(),
        };
        if is_here {
            return Ok(true);
        }
    }
    Ok(false)
}

/// A text is written as the word that it spells.
pub fn written(list: &[Dynamic]) -> String {
    if is_text(list) { list.iter().join("") } else { format!("{list:?}") }
}

pub fn register(engine: &mut Engine) {
    let contains = |list: &Array, item: Dynamic| index_of(list, item).map(|place| place >= 0);

    engine
        .register_fn("contains", move |list: &mut Array, piece: &str| contains(list, piece.into()))
        .register_fn("contains", move |list: &mut Array, piece: Array| contains(list, piece.into()))
        .register_fn("contains", |list: &mut Array, letter: char| has_letter(list, letter))
        .register_fn("contains", |words: &str, letter: char| words.contains(letter))
        .register_fn("index_of", |list: &mut Array, piece: &str| index_of(list, piece.into()))
        .register_fn("index_of", |list: &mut Array, piece: Array| index_of(list, piece.into()))
        .register_fn("starts_with", |list: &mut Array, piece: &str| starts_with(list, &letters(piece)))
        .register_fn("starts_with", |list: &mut Array, piece: Array| starts_with(list, &piece))
        .register_fn("ends_with", |list: &mut Array, piece: &str| ends_with(list, &letters(piece)))
        .register_fn("ends_with", |list: &mut Array, piece: Array| ends_with(list, &piece));
    engine
        .register_fn("+", |text: Array, letter: char| [text, vec![letter.into()]].concat())
        .register_fn("+", |letter: char, text: Array| [vec![letter.into()], text].concat())
        .register_fn("+", |text: Array, words: &str| [text, letters(words)].concat())
        .register_fn("+", |words: &str, text: Array| [letters(words), text].concat());
}
