//! The parts of the notation that belong to no one game: sums and part letters.

use crate::text::{Fallible, typed};

/// The most terms in a sum. Each may build a table, so this bounds the work that one line can ask for.
const MOST_TERMS: usize = 100;

/// Splits a folded position into its first term, and the game and position of each term after a `+`.
pub fn split_terms(position: &str) -> Fallible<(&str, Vec<(&str, &str)>)> {
    let mut terms = typed::summands(position).map(str::trim);
    let first = terms.next().unwrap_or_default();
    let rest: Vec<_> = terms.map(|term| term.split_once([' ', '\n']).unwrap_or((term, ""))).collect();
    match rest.iter().all(|(game, _)| game.starts_with(|c: char| c.is_alphabetic())) {
        _ if rest.len() >= MOST_TERMS => Err(msg!("sum-too-long", limit = MOST_TERMS)),
        true => Ok((first, rest)),
        false if first.contains(['^', 'e']) => Err(msg!("sum-needs-game").then(msg!("number-has-spaces"))),
        false => Err(msg!("sum-needs-game")),
    }
}

/// A, B, …, Z, AA, AB, …
pub fn label(index: usize) -> String {
    let places = std::iter::successors(Some(index), |rest| (rest / 26).checked_sub(1));
    let letters: Vec<char> = places.map(|rest| char::from(b'A' + (rest % 26) as u8)).collect();
    letters.into_iter().rev().collect()
}

/// The index of a folded label.
pub fn read_label(text: &str) -> Option<usize> {
    let rank = |letter: u8| letter.is_ascii_lowercase().then(|| usize::from(letter - b'a') + 1);
    text.bytes().try_fold(0_usize, |index, letter| index.checked_mul(26)?.checked_add(rank(letter)?))?.checked_sub(1)
}

/// The numbers on each side of a sign, as in `7>5` or `-2`. `None` if the text has another form.
pub fn around(text: &str, sign: char) -> Option<(Vec<u64>, Vec<u64>)> {
    let (before, after) = text.split_once(sign)?;
    Some((typed::numbers(before).ok()?, typed::numbers(after).ok()?))
}

/// What follows the first of these words, if the text starts with one.
pub fn after_verb<'a>(text: &'a str, verbs: &[&str]) -> Option<&'a str> {
    verbs.iter().find_map(|verb| text.strip_prefix(verb)).map(str::trim)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn labels_go_on_past_z_and_read_back() {
        assert_eq!([0, 25, 26, 27, 702].map(label), ["A", "Z", "AA", "AB", "AAA"]);
        assert!((0..1000).all(|index| read_label(&label(index).to_lowercase()) == Some(index)));
        assert_eq!([read_label(""), read_label("a1"), read_label(&"z".repeat(99))], [None; 3]);
    }
}
