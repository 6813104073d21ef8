//! Positions that are drawn as a row of cells: `IIXI`, `.o..o`, `0110`.

use itertools::Itertools;

use super::plain::read_numbers;
use crate::rules::part::LARGEST_NUMBER;
use crate::text::{Fallible, typed};

/// With this many digits, the first of them 1, a number is beyond [`LARGEST_NUMBER`].
const DIGITS_OF_NO_NUMBER: usize = 20;

fn is_bits(word: &str) -> bool {
    word.bytes().all(|digit| digit == b'0' || digit == b'1')
}

/// Whether it is bits that cannot be a number. `110` is a number, and so is `01`.
fn is_row_of_bits(word: &str) -> bool {
    is_bits(word) && (word.len() >= DIGITS_OF_NO_NUMBER || (word.len() > 2 && word.starts_with('0')))
}

fn is_row_of_pins(word: &str) -> bool {
    word.chars().all(|pin| "ix.".contains(pin))
}

/// The places from 1 of the cells that hold `mark`.
pub fn places_of(mark: char, row: &str) -> Vec<u64> {
    row.chars().positions(|cell| cell == mark).map(|index| index as u64 + 1).collect()
}

/// The row, if all the text is one row of bits, as in `0110` or `0 1 1 0`.
pub fn row_of_bits(text: &str) -> Option<String> {
    let words = typed::words(text).collect_vec();
    let is_row = match words[..] {
        [word] => is_row_of_bits(word),
        // Among three bits two are equal, so they are no list of places.
        [_, _, _, ..] => words.iter().all(|&word| word == "0" || word == "1"),
        _ => false,
    };
    is_row.then(|| words.concat())
}

/// The sizes of the heaps, where a word may be a row of pins, and each run of standing pins is a heap.
/// `None` if the text has no row.
pub fn read_pins(text: &str) -> Fallible<Option<Vec<u64>>> {
    if !typed::words(text).any(|word| is_row_of_bits(word) || is_row_of_pins(word)) {
        return Ok(None);
    }
    typed::refuse_thousands(text)?;
    let has_bits = typed::words(text).any(is_row_of_bits);

    let mut heaps = Vec::new();
    for word in typed::words(text) {
        if is_row_of_bits(word) {
            heaps.extend(runs_of('1', word));
        } else if is_row_of_pins(word) {
            // In `X..X` a statement may mean either sign as the pin.
            if word.contains('.') && !word.contains('i') {
                return Err(msg!("row-pins-unclear", word = typed::excerpt(&word.to_uppercase())));
            }
            heaps.extend(runs_of('i', word));
        } else if has_bits && word.len() > 1 && is_bits(word) {
            let row = word.replace('1', "I").replace('0', "X");
            return Err(msg!("row-or-number", word = typed::excerpt(word), row = typed::excerpt(&row)));
        } else {
            heaps.extend(read_numbers(word, LARGEST_NUMBER)?);
        }
    }
    Ok(Some(heaps))
}

/// A row in which nothing stands is one empty heap.
fn runs_of(standing: char, row: &str) -> impl Iterator<Item = u64> {
    let runs = row.split(move |pin| pin != standing).filter(|run| !run.is_empty());
    runs.map(|run| run.len() as u64).pad_using(1, |_| 0)
}
