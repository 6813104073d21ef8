//! Writing Markdown in which a bank's words stay words.

use itertools::Itertools;

use crate::explain::render::Room;
use crate::text::{Line, Locale, Text};

/// For pictures and tables.
pub const ROOM: Room = Room { width: 80, height: 24 };

/// Markdown has no page break of its own. Printing from a browser or an editor honours this one.
pub const PAGE_BREAK: &str = "<div style=\"break-after: page\"></div>";

/// Keeps a bank's words from being read as Markdown or HTML.
pub fn escaped(text: &Text, locale: Locale) -> String {
    let words = locale.say(text).split_whitespace().join(" ");
    let is_list = |at: usize, c: char| "-+=.)".contains(c) && words[..at].chars().all(|before| before.is_ascii_digit());
    let mut safe = String::new();
    for (at, c) in words.char_indices() {
        if "\\`*_[]<>#|~&$!".contains(c) || is_list(at, c) {
            safe.push('\\');
        }
        safe.push(c);
    }
    safe
}

/// Indented, since a fence could be closed from inside.
pub fn code_block(lines: &[Line], locale: Locale) -> String {
    lines.iter().map(|line| format!("    {}", locale.printed(line)).trim_end().to_owned()).join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_banks_words_stay_words() {
        let said = |text: &str| escaped(&text.into(), Locale::default());
        assert_eq!(said("1. <b>*x*</b>\n# [a](b)"), r"1\. \<b\>\*x\*\</b\> \# \[a\](b)");
        assert_eq!(said("- 2-3"), r"\- 2-3");
    }
}
