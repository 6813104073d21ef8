//! A sheet of characters, and the glyphs that strokes are made of.

use std::collections::BTreeMap;

use unicode_width::UnicodeWidthChar;

use crate::explain::EdgeLook;
use crate::text::{Line, Tone};

/// A line and a column of characters.
pub type Position = (i32, i32);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Up,
    Down,
    Left,
    Right,
}

#[derive(Default)]
pub struct Canvas {
    glyphs: BTreeMap<Position, (char, Tone)>,
}

impl Side {
    /// The side of one position on which the next lies.
    pub fn towards(from: Position, to: Position) -> Self {
        match (to.0 - from.0, to.1 - from.1) {
            (..=-1, _) => Self::Up,
            (1.., _) => Self::Down,
            (_, ..=-1) => Self::Left,
            _ => Self::Right,
        }
    }

    pub fn arrowhead(self) -> char {
        match self {
            Self::Up => '▲',
            Self::Down => '▼',
            Self::Left => '◄',
            Self::Right => '►',
        }
    }

    /// Where a stroke leaves a box on this side.
    pub fn joint(self, look: EdgeLook) -> char {
        let [plain, lit] = match self {
            Self::Up => ['┴', '┸'],
            Self::Down => ['┬', '┰'],
            Self::Left => ['┤', '┥'],
            Self::Right => ['├', '┝'],
        };
        if look == EdgeLook::Lit { lit } else { plain }
    }
}

/// The glyph that joins two sides of a position.
pub fn stroke(sides: [Side; 2], look: EdgeLook) -> char {
    let [plain, lit, broken] = match [Side::Up, Side::Down, Side::Left].map(|side| sides.contains(&side)) {
        [true, true, _] => ['│', '┃', '┊'],
        [true, _, true] => ['╯', '┛', '·'],
        [true, _, false] => ['╰', '┗', '·'],
        [_, true, true] => ['╮', '┓', '·'],
        [_, true, false] => ['╭', '┏', '·'],
        [false, false, _] => ['─', '━', '·'],
    };
    match look {
        EdgeLook::Plain => plain,
        EdgeLook::Lit => lit,
        EdgeLook::Cut | EdgeLook::Gone => broken,
    }
}

impl Canvas {
    pub fn put(&mut self, position: Position, glyph: char, tone: Tone) {
        self.glyphs.insert(position, (glyph, tone));
    }

    /// Changes a glyph and keeps its tone.
    pub fn join(&mut self, position: Position, joint: char) {
        self.glyphs.entry(position).and_modify(|(glyph, _)| *glyph = joint);
    }

    pub fn write(&mut self, (line, mut column): Position, text: &Line) {
        for (span, tone) in text.spans() {
            for glyph in span.chars() {
                self.put((line, column), glyph, tone);
                column += glyph.width().unwrap_or(0) as i32;
            }
        }
    }

    /// From the first line with anything on it to the last.
    pub fn into_lines(self) -> Vec<Line> {
        let top = self.glyphs.keys().next().map_or(0, |position| position.0);
        let (mut lines, mut next_column) = (Vec::new(), 0);
        for ((line, column), (glyph, tone)) in self.glyphs {
            let line = (line - top) as usize;
            if line >= lines.len() {
                lines.resize(line + 1, Line::default());
                next_column = 0;
            }
            // The right half of a wide character hides what was under it.
            if column >= next_column {
                lines[line].push(" ".repeat((column - next_column) as usize), Tone::Plain);
                lines[line].push(glyph, tone);
                next_column = column + glyph.width().unwrap_or(0) as i32;
            }
        }
        lines
    }
}
