//! The running text of lessons and cards.

use crate::text::{Line, Locale, Text, Tone};

/// A line that starts with a dash is an item of a list.
pub fn paragraphs(text: &Text, width: usize, locale: Locale) -> Vec<Line> {
    let paragraph = |line: &str| match line.strip_prefix("- ") {
        Some(item) => locale.hang(Line::of("· ", Tone::Accent), &item.into(), Tone::Plain, width),
        None => locale.wrap(&line.into(), Tone::Plain, width),
    };
    locale.say(text).lines().flat_map(paragraph).collect()
}
