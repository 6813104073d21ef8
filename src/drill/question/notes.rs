//! What the user writes while working: scratch tables, marks on the board, and the pad of binary columns.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use itertools::Itertools;

use super::answer::Answer;
use super::asked::Question;
use super::pad::Pad;
use crate::explain::{Board, Layout, Mark, MexTable, Spot};
use crate::teach::PositionTable;
use crate::theory::{Budget, Outcome};

/// Room to find a period in, for a heap whose own cell is far away.
const SCRATCH_ROW: usize = 60;
/// A grid larger than this is not filled in by hand.
const LARGEST_GRID: usize = 130;

#[derive(Clone)]
pub struct Sheet {
    pub table: Arc<dyn MexTable>,
    pub cells: Vec<Option<Mark>>,
    /// The first cells, which the puzzle gives and the user cannot change.
    pub given: usize,
    /// The cells of the position's parts.
    pub needed: Vec<usize>,
    /// Which of the position's games it is for.
    pub term: usize,
    /// Whether that game's one picture holds its cells, as a graph does, so that it needs no table.
    pub is_on_board: bool,
}

/// A spot in one of the pieces of one of the position's games.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct BoardSpot {
    pub term: usize,
    pub piece: usize,
    pub spot: Spot,
}

#[derive(Clone, Default)]
pub struct Notes {
    pub sheets: Vec<Sheet>,
    /// On pictures that are no table. They may mean anything, so they are never corrected.
    pub marks: BTreeMap<BoardSpot, Mark>,
    pub pad: Option<Pad>,
}

/// A cell of a sheet, with what the user has there.
#[derive(Clone, Copy)]
pub struct Noted<'a> {
    pub sheet: &'a Sheet,
    pub cell: usize,
    pub mark: Mark,
}

impl Notes {
    pub fn blank(question: &Question, budget: &Budget) -> Self {
        let mut notes = Self { pad: Pad::blank(question), ..Self::default() };
        let (Some(solved), None) = (question.solved(), question.pattern()) else { return notes };
        let (given, is_answer) = (question.sample.given, question.task.form.is_table());
        let board = solved.game.board(None, None);

        // Of several positions, the one that needs the longest table decides.
        let tables = question.sample.positions().flat_map(|solved| solved.tables(budget));
        let longest = tables.sorted_by_key(|(term, table)| (*term, Reverse(table.size()))).unique_by(|(term, _)| *term);
        for (term, whole) in longest.filter(|(term, _)| *term < board.groups.len()) {
            let size = if is_answer { Some(whole.size()) } else { scratch_size(&whole, given) };
            // Notes that could not be checked are not offered.
            let Some(table) = size.and_then(|size| whole.fill_first(size, budget).ok()) else { continue };
            notes.sheets.push(Sheet {
                cells: (0..table.size()).map(|cell| (cell < given).then(|| table.mark(cell))).collect(),
                given: given.min(table.size()),
                needed: whole.needed.unwrap_or_default(),
                term,
                is_on_board: question.task.shows_board() && is_on_board(&*table, &board, term, is_answer),
                table,
            });
        }
        notes
    }

    /// A `table` question's answer is its scratch table.
    pub fn with_answer(mut self, answer: Option<&Answer>) -> Self {
        if let (Some(Answer::Table(values)), [sheet]) = (answer, &mut self.sheets[..]) {
            let hides_values = sheet.table.hides_values();
            for (cell, &value) in sheet.cells[sheet.given..].iter_mut().zip(values) {
                *cell = Some(if hides_values { Mark::Outcome(Outcome::of_value(value)) } else { Mark::Value(value) });
            }
        }
        self
    }

    /// The earliest slip, since every later cell may only have inherited it.
    pub fn first_wrong(&self) -> Option<Noted<'_>> {
        self.sheets.iter().find_map(|sheet| sheet.wrong_cells().next())
    }

    /// Whether the user has written down the right value of every part.
    pub fn show_the_parts_were_right(&self) -> bool {
        let is_noted = |sheet: &Sheet, cell: usize| {
            cell >= sheet.given && sheet.cells.get(cell) == Some(&Some(Mark::Value(sheet.table.value(cell))))
        };
        let is_covered = |sheet: &Sheet| {
            !sheet.needed.is_empty()
                && sheet.needed.iter().all(|&cell| cell < sheet.cells.len() && is_noted(sheet, cell))
        };
        let in_sheets = !self.sheets.is_empty() && self.sheets.iter().all(is_covered);
        in_sheets || self.pad.as_ref().is_some_and(Pad::has_the_right_terms)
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

fn is_on_board(table: &dyn MexTable, board: &Board, term: usize, is_answer: bool) -> bool {
    let [piece] = &board.groups[term].pieces[..] else { return false };
    let spots = piece.picture.spots().into_iter().map(|(spot, _)| spot).collect_vec();
    let is_drawn = |cell: usize| table.spot(cell).is_some_and(|spot| spots.contains(&spot));
    // A row of coins has no place for the empty row, which only an answer has to fill in.
    let first = usize::from(!is_answer && table.size() > 1);
    (first..table.size()).all(is_drawn)
}

impl Sheet {
    pub fn is_wrong(&self, cell: usize) -> bool {
        self.cells[cell].is_some_and(|mark| !mark.agrees_with(self.table.mark(cell)))
    }

    pub fn wrong_cells(&self) -> impl Iterator<Item = Noted<'_>> {
        let wrong = (0..self.cells.len()).filter(|&cell| self.is_wrong(cell));
        wrong.filter_map(|cell| Some(Noted { sheet: self, cell, mark: self.cells[cell]? }))
    }
}
