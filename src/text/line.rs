//! A line of text in which each span has a meaning, not a colour, so the screen and a pipe can share it.

use std::fmt;

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::safe;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Plain,
    Faint,
    /// The headings of a table's columns.
    Axis,
    Strong,
    /// Labels, keys and headings.
    Accent,
    /// What the current step reads or changes.
    Lit,
    /// A Grundy value, which gets a colour of its own so that patterns stand out.
    Value(u8),
    Good,
    Bad,
    /// Where the next key acts.
    Cursor,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    spans: Vec<(String, Tone)>,
}

pub fn width_of(text: &str) -> usize {
    text.width()
}

pub fn widest(lines: &[Line]) -> usize {
    lines.iter().map(Line::width).max().unwrap_or(0)
}

/// Sets two blocks side by side, `gap` columns apart.
pub fn beside(mut left: Vec<Line>, gap: usize, right: Vec<Line>) -> Vec<Line> {
    let column = widest(&left) + gap;
    left.resize(left.len().max(right.len()), Line::default());
    let mut right = right.into_iter();
    left.into_iter()
        .map(|line| match right.next() {
            Some(rest) => line.pad_to(column).join(rest),
            None => line,
        })
        .collect()
}

impl Line {
    pub fn of(text: impl Into<String>, tone: Tone) -> Self {
        Self::default().with(text, tone)
    }

    pub fn with(mut self, text: impl Into<String>, tone: Tone) -> Self {
        self.push(text, tone);
        self
    }

    /// All that is drawn passes through here, so this is where it is made safe.
    pub fn push(&mut self, text: impl Into<String>, tone: Tone) {
        let mut text = text.into();
        if text.contains(safe::acts_on_terminal) {
            text = safe::printable(text).replace('\n', " ");
        }
        match self.spans.last_mut() {
            Some((last, last_tone)) if *last_tone == tone => last.push_str(&text),
            _ if text.is_empty() => {}
            _ => self.spans.push((text, tone)),
        }
    }

    pub fn join(mut self, rest: Line) -> Self {
        self.spans.extend(rest.spans);
        self
    }

    pub fn gap(self, columns: usize) -> Self {
        self.with(" ".repeat(columns), Tone::Plain)
    }

    pub fn pad_to(self, width: usize) -> Self {
        let missing = width.saturating_sub(self.width());
        self.gap(missing)
    }

    pub fn indent(self, columns: usize) -> Self {
        Self::default().gap(columns).join(self)
    }

    pub fn right_aligned(self, width: usize) -> Self {
        let missing = width.saturating_sub(self.width());
        self.indent(missing)
    }

    /// Cuts the line to `width`, ending it with … if anything is lost.
    pub fn clip(self, width: usize) -> Self {
        if self.width() <= width {
            return self;
        }
        let mut room = width.saturating_sub(1);
        let mut clipped = Self::default();
        for (c, tone) in self.spans.iter().flat_map(|(text, tone)| text.chars().map(move |c| (c, *tone))) {
            let Some(left) = room.checked_sub(c.width().unwrap_or(0)) else { break };
            room = left;
            clipped.push(c, tone);
        }
        if width == 0 { clipped } else { clipped.with("…", Tone::Faint) }
    }

    /// Clips it, but not for the sake of spaces at its end.
    pub fn trimmed_to(self, width: usize) -> Self {
        if self.width() <= width { self } else { self.trimmed().clip(width) }
    }

    /// Without the spaces at its end.
    pub fn trimmed(mut self) -> Self {
        while self.spans.pop_if(|(text, _)| text.trim().is_empty()).is_some() {}
        if let Some((text, _)) = self.spans.last_mut() {
            text.truncate(text.trim_end().len());
        }
        self
    }

    pub fn width(&self) -> usize {
        self.spans.iter().map(|(text, _)| text.width()).sum()
    }

    pub fn is_blank(&self) -> bool {
        self.spans.iter().all(|(text, _)| text.trim().is_empty())
    }

    pub fn spans(&self) -> impl Iterator<Item = (&str, Tone)> {
        self.spans.iter().map(|(text, tone)| (text.as_str(), *tone))
    }
}

impl fmt::Display for Line {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text: String = self.spans().map(|(text, _)| text).collect();
        out.write_str(text.trim_end())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clipping_never_halves_a_wide_character() {
        let line = Line::of("必胜态", Tone::Plain);
        assert_eq!(line.clone().clip(4).to_string(), "必…");
        assert_eq!(line.clone().clip(6).to_string(), "必胜态");
        assert_eq!(line.clip(0).width(), 0);
    }

    #[test]
    fn blocks_line_up_by_display_width() {
        let block = |lines: &[&str]| lines.iter().map(|text| Line::of(*text, Tone::Plain)).collect();
        let lines = beside(block(&["异或", "x"]), 1, block(&["a", "b", "c"]));
        assert_eq!(lines.iter().map(Line::to_string).collect::<Vec<_>>(), ["异或 a", "x    b", "     c"]);
    }
}
