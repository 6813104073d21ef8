//! Draws the list of a cell's options: each move, its picture and what it is worth.

use std::ops::Range;

use itertools::Itertools;

use super::align;
use super::picture::{in_line, row_length};
use crate::explain::{Cells, MexTable, Shown};
use crate::text::{Line, Tone, widest, width_of};

/// Options beyond those shown that are measured too, so that the columns stay put as the list scrolls.
const LOOKAHEAD: usize = 40;

/// What a row has room for, from the most to the least.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Detail {
    Pictures,
    Formulas,
    Values,
}

pub struct OptionList<'a> {
    pub table: &'a dyn MexTable,
    pub cell: usize,
    pub options: &'a [Cells],
    /// How many have had their value worked out.
    pub valued: usize,
    pub selected: Option<usize>,
}

impl OptionList<'_> {
    pub fn draw(&self, shown: Range<usize>, width: usize) -> Vec<Line> {
        let measured = shown.start..(shown.end + LOOKAHEAD).min(self.options.len());
        let draw = |detail: Detail| {
            let working_width = measured.clone().map(|index| width_of(&self.working(index, detail))).max().unwrap_or(0);
            align(measured.clone().map(|index| self.row(index, working_width, detail)).collect(), 2)
        };
        let fitting = [Detail::Pictures, Detail::Formulas].into_iter().map(draw).find(|lines| widest(lines) <= width);
        let mut lines = fitting.unwrap_or_else(|| draw(Detail::Values));
        lines.truncate(shown.len());
        lines
    }

    fn working(&self, index: usize, detail: Detail) -> String {
        let option = &self.options[index];
        match detail {
            Detail::Values if option.len() <= 4 => option.iter().map(|&cell| self.table.value(cell)).join(" ⊕ "),
            _ => self.table.working(option),
        }
    }

    fn row(&self, index: usize, working_width: usize, detail: Detail) -> Vec<Line> {
        let option = &self.options[index];
        let Shown { notation, picture, .. } = self.table.show(self.cell, option);
        let (mark, tone, value_tone) = match index {
            _ if self.selected == Some(index) => ("▸", Tone::Lit, Tone::Lit),
            _ if index < self.valued => (" ", Tone::Plain, Tone::Strong),
            _ => (" ", Tone::Faint, Tone::Faint),
        };
        let worth = Line::of(self.working(index, detail), tone).pad_to(working_width).with(" = ", tone);
        let worth = worth.with(self.table.worth(option).to_string(), value_tone);
        let length = row_length(&picture);
        vec![
            Line::of(format!("{mark} {notation}"), tone),
            if detail == Detail::Pictures { in_line(&picture, length) } else { Line::default() },
            match self.selected == Some(index) {
                _ if index < self.valued => worth,
                true if detail != Detail::Values => {
                    Line::of(format!("{} = ?", self.table.formula(option)), tone).pad_to(worth.width())
                }
                _ => Line::of("?", tone).pad_to(worth.width()),
            },
        ]
    }
}
