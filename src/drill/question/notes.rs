//! The scratch tables in which the user notes their own values.

use std::sync::Arc;

use super::answer::Answer;
use super::asked::Question;
use crate::explain::{Layout, MexTable};
use crate::teach::PositionTable;
use crate::theory::Budget;

/// Room to find a period in, for a heap whose own cell is far away.
const SCRATCH_ROW: usize = 60;
/// A grid larger than this is not filled in by hand.
const LARGEST_GRID: usize = 130;

#[derive(Clone)]
pub struct Sheet {
    pub table: Arc<dyn MexTable>,
    pub cells: Vec<Option<u64>>,
    /// The first cells, which the puzzle gives and the user cannot change.
    pub given: usize,
    /// The cells of the position's parts.
    pub needed: Vec<usize>,
}

#[derive(Clone, Default)]
pub struct Notes {
    pub sheets: Vec<Sheet>,
}

impl Notes {
    pub fn blank(question: &Question, budget: &Budget) -> Self {
        let (Some(solved), None) = (question.solved(), question.pattern()) else { return Self::default() };
        let (given, is_answer) = (question.sample.given, question.task.form.is_table());
        let mut sheets = Vec::new();
        for whole in solved.tables(budget) {
            let size = if is_answer { Some(whole.size()) } else { scratch_size(&whole, given) };
            // Notes that could not be checked are not offered.
            if let Some(size) = size
                && let Ok(table) = whole.fill_first(size, budget)
            {
                let cells = (0..size).map(|cell| (cell < given).then(|| table.value(cell))).collect();
                sheets.push(Sheet { table, cells, given: given.min(size), needed: whole.needed.unwrap_or_default() });
            }
        }
        Self { sheets }
    }

    /// A `table` question's answer is its scratch table.
    pub fn with_answer(mut self, answer: Option<&Answer>) -> Self {
        if let (Some(Answer::Table(values)), [sheet]) = (answer, &mut self.sheets[..]) {
            sheet.cells[sheet.given..].iter_mut().zip(values).for_each(|(cell, &value)| *cell = Some(value));
        }
        self
    }

    /// The sheet and the cell of each place that the user may write in.
    pub fn writable(&self) -> Vec<(usize, usize)> {
        let cells = |(index, sheet): (usize, &Sheet)| (sheet.given..sheet.cells.len()).map(move |cell| (index, cell));
        self.sheets.iter().enumerate().flat_map(cells).collect()
    }

    /// The earliest slip, since every later cell may only have inherited it.
    pub fn first_wrong(&self) -> Option<(&Sheet, usize, u64)> {
        self.sheets.iter().find_map(|sheet| sheet.wrong_cells().next().map(|(cell, noted)| (sheet, cell, noted)))
    }

    /// Whether the value of every part was given or noted.
    pub fn cover_the_parts(&self) -> bool {
        let is_covered = |sheet: &Sheet| {
            !sheet.needed.is_empty()
                && sheet.needed.iter().all(|&cell| sheet.cells.get(cell).is_some_and(Option::is_some))
        };
        self.sheets.iter().all(is_covered)
    }
}

/// How much of a table is worth writing in, if any.
fn scratch_size(table: &PositionTable, given: usize) -> Option<usize> {
    let whole = table.size();
    match table.layout() {
        _ if !table.by_hand => None,
        Layout::Row if whole > SCRATCH_ROW && given > 0 => Some(whole.min(given.max(SCRATCH_ROW / 2))),
        Layout::Row => Some(whole.min(SCRATCH_ROW)),
        Layout::Grid { .. } if whole > LARGEST_GRID => None,
        _ => Some(whole),
    }
}

impl Sheet {
    pub fn wrong_cells(&self) -> impl Iterator<Item = (usize, u64)> {
        self.cells
            .iter()
            .enumerate()
            .filter_map(|(cell, noted)| Some((cell, noted.filter(|&noted| noted != self.table.value(cell))?)))
    }
}
