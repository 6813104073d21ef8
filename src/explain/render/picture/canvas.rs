//! A sheet of a fixed size to draw on in any order, and the marks that are written on it.

use unicode_width::UnicodeWidthChar;

use crate::explain::{Cell, Marks, Spot};
use crate::text::{Line, Tone};

/// What is drawn beyond its edges is lost.
pub struct Canvas {
    /// `None` is the second half of a wide character.
    rows: Vec<Vec<Option<(char, Tone)>>>,
}

const BLANK: Option<(char, Tone)> = Some((' ', Tone::Plain));

impl Canvas {
    pub fn new(width: usize, height: usize) -> Self {
        Self { rows: vec![vec![BLANK; width]; height] }
    }

    pub fn put(&mut self, row: usize, column: usize, text: &str, tone: Tone) {
        self.put_line(row, column, &Line::of(text, tone));
    }

    pub fn put_line(&mut self, row: usize, mut column: usize, line: &Line) {
        let Some(places) = self.rows.get_mut(row) else { return };
        for (c, tone) in line.spans().flat_map(|(text, tone)| text.chars().map(move |c| (c, tone))) {
            let end = column + c.width().unwrap_or(0);
            if end == column || end > places.len() {
                continue;
            }
            // Half of a wide character cannot be shown.
            if places[column].is_none() {
                places[column - 1] = BLANK;
            }
            if places.get(end) == Some(&None) {
                places[end] = BLANK;
            }
            places[column..end].fill(None);
            places[column] = Some((c, tone));
            column = end;
        }
    }

    /// Writes a cell from `column`, with its brackets outside it.
    pub fn put_cell(&mut self, row: usize, column: usize, cell: &Cell) {
        self.put(row, column, &cell.text, cell.tone);
        if cell.bracketed {
            self.enclose(row, column, cell.width(), ["[", "]"], cell.tone);
        }
    }

    /// Draws a pair of signs round `width` columns. Where two pairs meet in one column, a bar serves both.
    pub fn enclose(&mut self, row: usize, column: usize, width: usize, [opening, closing]: [&str; 2], tone: Tone) {
        if let Some(before) = column.checked_sub(1) {
            let place = self.rows.get(row).and_then(|places| places.get(before));
            let is_shared = matches!(place, Some(Some((']' | ')', _))));
            self.put(row, before, if is_shared { "|" } else { opening }, tone);
        }
        self.put(row, column + width, closing, tone);
    }

    pub fn lines(self) -> Vec<Line> {
        let line = |places: Vec<Option<(char, Tone)>>| {
            places.into_iter().flatten().fold(Line::default(), |line, (c, tone)| line.with(c, tone))
        };
        self.rows.into_iter().map(line).collect()
    }
}

/// What is written at a spot. The cursor shows there even if nothing is yet.
pub fn mark_at(marks: &Marks, spot: Spot) -> Option<Cell> {
    let mark = marks.at.get(&spot).filter(|mark| !mark.text.is_empty());
    if marks.cursor != Some(spot) {
        return mark.cloned();
    }
    Some(Cell::new(mark.map_or("?", |mark| &mark.text), Tone::Cursor).bracketed(true))
}

/// Of the widest mark, or of one that is yet to be written.
pub fn mark_width(marks: &Marks) -> usize {
    marks.at.values().map(Cell::width).max().unwrap_or(0).max(1)
}

pub fn is_number(mark: &Cell) -> bool {
    mark.text.starts_with(|c: char| c.is_ascii_digit())
}

/// The mark with `=` before it if it is a number, for where it stands among the game's own numbers.
pub fn signed(mark: Cell) -> Cell {
    if is_number(&mark) { Cell { text: format!("={}", mark.text), ..mark } } else { mark }
}
