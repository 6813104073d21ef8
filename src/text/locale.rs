//! The reader's language and character set.

use std::cell::RefCell;
use std::collections::HashMap;

use fluent_bundle::{FluentArgs, FluentValue};
use itertools::Itertools;

use super::{Lang, Line, Text, Tone, catalog, glyphs, safe};

const MOST_REMEMBERED_PARAGRAPHS: usize = 64;
const GLUE: &str = "\u{a0}";

thread_local! {
    /// By the words and the width. Each key press draws the same paragraphs again.
    static WRAPPED: RefCell<HashMap<(String, usize), Vec<String>>> = RefCell::default();
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Locale {
    pub lang: Lang,
    /// Chinese consoles draw symbols such as ⊕ and box lines at double width.
    pub ascii: bool,
}

/// A move or a xor that is cut in two reads as two things, so its spaces become ones that no line breaks at.
fn glued(words: &str) -> String {
    let is_sign = |word: &str| ["→", "->", "⊕", "^"].contains(&word);
    let mut glued = String::with_capacity(words.len());
    let mut is_in_a_move = false;
    for (word, next) in words.split(' ').chain([""]).tuple_windows() {
        let goes_on = is_in_a_move && word.ends_with(',') && next.starts_with(|c: char| c.is_ascii_digit());
        is_in_a_move = goes_on || ["→", "->"].contains(&word);
        glued += word;
        glued += if goes_on || is_sign(word) || is_sign(next) { GLUE } else { " " };
    }
    glued.pop();
    glued
}

impl Locale {
    /// The text as it is shown. Control characters are dropped, since text may come from someone else's bank.
    pub fn say(self, text: &Text) -> String {
        let words = safe::printable(self.translate(text));
        if self.ascii { glyphs::spell_in_ascii(&words) } else { words }
    }

    pub fn line(self, text: &Text, tone: Tone) -> Line {
        Line::of(self.say(text), tone)
    }

    /// A line as it is printed where there are no colours.
    pub fn printed(self, line: &Line) -> String {
        if self.ascii { glyphs::narrow_text(&line.to_string()) } else { line.to_string() }
    }

    /// Wraps by display width and Unicode's line-breaking rules.
    pub fn wrap(self, text: &Text, tone: Tone, width: usize) -> Vec<Line> {
        let words = self.say(text);
        if !words.contains('\n') && super::width_of(&words) <= width {
            return vec![Line::of(words.trim_end_matches(' '), tone)];
        }
        WRAPPED.with_borrow_mut(|wrapped| {
            if wrapped.len() > MOST_REMEMBERED_PARAGRAPHS {
                wrapped.clear();
            }
            let wrap = |(words, width): &(String, usize)| {
                textwrap::wrap(&glued(words), *width).into_iter().map(|line| line.replace(GLUE, " ")).collect()
            };
            wrapped
                .entry((words, width.max(1)))
                .or_insert_with_key(wrap)
                .iter()
                .map(|line| Line::of(line, tone))
                .collect()
        })
    }

    /// Wraps the text beside a lead-in, which only the first line shows.
    pub fn hang(self, lead: Line, text: &Text, tone: Tone, width: usize) -> Vec<Line> {
        let indent = lead.width();
        super::beside(vec![lead], 0, self.wrap(text, tone, width.saturating_sub(indent)))
    }

    fn translate(self, text: &Text) -> String {
        match text {
            Text::Plain(words) => words.clone(),
            Text::Number(number) => number.to_string(),
            Text::Bilingual(english, _) if self.lang == Lang::En => english.to_string(),
            Text::Bilingual(_, chinese) => chinese.to_string(),
            Text::Sentences(sentences) => {
                let gap = if self.lang == Lang::En { " " } else { "" };
                sentences.iter().map(|sentence| self.translate(sentence)).join(gap)
            }
            Text::Message(id, arguments) => {
                let arguments: FluentArgs<'_> =
                    arguments.iter().map(|(name, value)| (*name, self.value(value))).collect();
                catalog::format(self.lang, id, &arguments)
            }
        }
    }

    fn value(self, argument: &Text) -> FluentValue<'static> {
        match argument {
            // Fluent's numbers are floats: they choose plurals, but would round a heap of 10^18.
            Text::Number(small) if *small <= u64::from(u32::MAX) => FluentValue::from(*small),
            other => FluentValue::from(self.translate(other)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn huge_numbers_keep_every_digit() {
        let said = Locale::default().say(&msg!("number-too-large", number = u64::MAX - 2, limit = 5_u64));
        assert!(said.contains("18446744073709551613"), "{said}");
    }

    #[test]
    fn chinese_wraps_within_the_width_and_never_starts_a_line_with_punctuation() {
        let text = Text::from("每次可以击倒一个瓶子，或者相邻的两个瓶子。无法操作的人输。");
        for width in 6..40 {
            for line in Locale::default().wrap(&text, Tone::Plain, width) {
                assert!(line.width() <= width);
                assert!(!line.to_string().starts_with(['，', '。']), "{line}");
            }
        }
    }

    #[test]
    fn a_move_or_a_xor_is_not_cut_in_two() {
        let lines = Locale::default().wrap(&"Play 17 → 2, 14 so that 2 ⊕ 1 ⊕ 3 is 0, 1".into(), Tone::Plain, 12);
        assert_eq!(lines.iter().join("|"), "Play|17 → 2, 14|so that|2 ⊕ 1 ⊕ 3 is|0, 1");
    }

    #[test]
    fn control_characters_are_not_said() {
        assert_eq!(Locale::default().say(&"a\u{1b}[2Jb\u{9b}\u{202e}\tc".into()), "a[2Jb c");
    }

    #[test]
    fn system_tags_name_a_language() {
        assert_eq!(Lang::from_tag("zh_CN.UTF-8"), Some(Lang::Zh));
        assert_eq!(Lang::from_tag("EN-gb"), Some(Lang::En));
        assert_eq!(Lang::from_tag("fr"), None);
    }
}
