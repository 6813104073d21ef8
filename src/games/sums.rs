//! Cuts a typed position at each `+` that leads into, or out of, a term whose letter case and signs matter.

use super::spec::script_start;
use crate::rules::fields::outside_quotes;
use crate::text::{Fallible, typed};

/// A game, and what follows it. That may be a sum of further games whose text can be folded.
pub struct Stretch<'a> {
    pub game: String,
    pub position: &'a str,
}

/// How the text of a game's position has to be treated.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reading {
    Folded,
    /// Named fields, in whose text a `+` may be just a letter.
    Exact,
}

/// `reading` is `None` for a word that names no game.
pub fn stretches<'a>(
    game: &str,
    mut position: &'a str,
    reading: impl Fn(&str) -> Option<Reading>,
) -> Fallible<Vec<Stretch<'a>>> {
    let mut game = game.to_owned();
    let mut stretches = Vec::new();

    while let Some((before, after)) = next_cut(position, reading(&game) == Some(Reading::Exact), &reading) {
        stretches.push(Stretch { game, position: before });
        (game, position) = split_game(after)?;
    }
    stretches.push(Stretch { game, position });
    Ok(stretches)
}

fn next_cut(text: &str, is_exact: bool, reading: impl Fn(&str) -> Option<Reading>) -> Option<(&str, &str)> {
    let signs = outside_quotes(text).filter(|&(_, c, depth)| depth == 0 && typed::fold_char(c) == '+');
    let mut cuts = signs.map(|(at, c, _)| (&text[..at], text[at + c.len_utf8()..].trim_start()));

    cuts.find(|(before, after)| {
        let word = after.split(char::is_whitespace).next().unwrap_or_default();
        if starts_with_script(after) {
            true
        } else if is_exact {
            before.ends_with(char::is_whitespace) && word.starts_with(char::is_alphabetic)
        } else {
            word.starts_with(char::is_alphabetic) && reading(word) == Some(Reading::Exact)
        }
    })
}

fn starts_with_script(text: &str) -> bool {
    let text = text.trim_start_matches(['"', '\'']);
    script_start(text).is_some_and(|start| !text[..start].contains(char::is_whitespace))
}

/// A script is printed in JSON's quotes. One that was typed without them ends at its last `;` or `}`.
fn split_game(text: &str) -> Fallible<(String, &str)> {
    if !starts_with_script(text) {
        let (game, position) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        return Ok((game.to_owned(), position));
    }

    if text.starts_with('"') {
        let mut strings = serde_json::Deserializer::from_str(text).into_iter::<String>();
        let game = strings.next().and_then(Result::ok).ok_or_else(|| msg!("sum-script-unended"))?;
        return Ok((game, &text[strings.byte_offset()..]));
    }

    let later_script =
        text.match_indices('+').map(|(at, _)| at).find(|&at| starts_with_script(text[at + 1..].trim_start()));
    let limit = later_script.into_iter().chain(text.find("{\"")).min().unwrap_or(text.len());
    let (opening, ends) = if text.starts_with('\'') { (1, &['\''][..]) } else { (0, &[';', '}'][..]) };

    match text[..limit].rfind(ends).filter(|&end| end >= opening) {
        Some(end) => Ok((text[opening..end + 1 - opening].to_owned(), &text[end + 1..])),
        None => Err(msg!("sum-script-unended")),
    }
}
