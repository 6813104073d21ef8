//! Finds the signs that give a position its structure, which are those outside any quoted text.

use crate::text::typed;

/// Each character that is not within double quotes, with its offset and how many brackets are open around it.
pub fn outside_quotes(text: &str) -> impl Iterator<Item = (usize, char, usize)> {
    let (mut is_quoted, mut is_escaped, mut depth) = (false, false, 0_usize);

    text.char_indices().filter_map(move |(at, c)| {
        let was_quoted = is_quoted;
        match c {
            _ if is_escaped => is_escaped = false,
            '\\' if is_quoted => is_escaped = true,
            '"' => is_quoted = !is_quoted,
            '[' | '{' if !is_quoted => depth += 1,
            ']' | '}' if !is_quoted => depth = depth.saturating_sub(1),
            _ => {}
        }
        (!was_quoted && !is_quoted).then_some((at, c, depth))
    })
}

/// The pieces between the separators that stand outside all quotes and brackets.
pub fn split_outside(text: &str, separator: char) -> Vec<&str> {
    let mut pieces = Vec::new();
    let mut start = 0;
    for (at, _, _) in outside_quotes(text).filter(|&(_, c, depth)| c == separator && depth == 0) {
        pieces.push(&text[start..at]);
        start = at + separator.len_utf8();
    }
    pieces.push(&text[start..]);
    pieces
}

/// Full-width forms as their ASCII twins, but for quoted text. Letter case and line breaks stay.
pub(super) fn fold_outside_quotes(text: &str) -> String {
    let text = if text.contains('"') { text.to_owned() } else { text.replace(['“', '”', '＂'], "\"") };
    let mut outside = outside_quotes(&text).peekable();

    let fold = |(at, c): (usize, char)| match outside.next_if(|&(place, ..)| place == at) {
        Some(_) if c != '\n' => typed::fold_char(c),
        _ => c,
    };
    text.char_indices().map(fold).collect()
}
