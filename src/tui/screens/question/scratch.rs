//! Writing notes: on the board, in the scratch tables, and on the pad of binary columns.

use std::collections::HashMap;

use itertools::Itertools;
use tui_input::InputRequest;

use crate::drill::{BoardSpot, Notes, Pad, Sheet};
use crate::explain::{Board, Layout, Mark, Place};
use crate::text::{Fallible, Text};
use crate::theory::Outcome;
use crate::tui::input::actions::Action;
use crate::tui::panes::arrows;
use crate::tui::panes::position::SHEET_COLUMNS;

pub const LARGEST_NOTE: u64 = 999;
/// More rows than any one table or picture has, so that each lies beneath the one before.
const ROWS_APART: usize = 1_000;

/// What the user can write on.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Surface {
    Board,
    Tables,
    Pad,
}

/// One place to write in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Target {
    Cell { sheet: usize, cell: usize },
    Spot(BoardSpot),
    PadRow(usize),
    PadDigit(u32),
}

#[derive(Default)]
pub struct Scratch {
    cursors: HashMap<Surface, Target>,
    /// Whether a key adds to what is there. On arriving at a place, it replaces it.
    is_typing: bool,
}

impl Surface {
    /// In the order that Space goes through them.
    pub fn targets(self, notes: &Notes, board: &Board) -> Vec<(Target, Place)> {
        let blocks = match self {
            Self::Board => on_board(notes, board),
            Self::Tables => {
                let sheets = notes.sheets.iter().enumerate().filter(|(_, sheet)| !sheet.is_on_board);
                sheets.map(|(index, sheet)| in_table(index, sheet)).collect()
            }
            Self::Pad => vec![on_pad(notes)],
        };
        let lowered = |(index, block): (usize, Vec<(Target, Place)>)| {
            block.into_iter().map(move |(target, (row, column))| (target, (index * ROWS_APART + row, column)))
        };
        blocks.into_iter().enumerate().flat_map(lowered).collect()
    }
}

fn on_board(notes: &Notes, board: &Board) -> Vec<Vec<(Target, Place)>> {
    let mut blocks = Vec::new();
    for (term, group) in board.groups.iter().enumerate() {
        let own_sheet = notes.sheets.iter().find_position(|sheet| sheet.is_on_board && sheet.term == term);
        for (piece, drawn) in group.pieces.iter().enumerate() {
            let spots = drawn.picture.spots();
            blocks.push(match own_sheet {
                Some((index, sheet)) => {
                    let places: HashMap<_, _> = spots.into_iter().collect();
                    let target =
                        |cell| Some((Target::Cell { sheet: index, cell }, *places.get(&sheet.table.spot(cell)?)?));
                    (sheet.given..sheet.cells.len()).filter_map(target).collect()
                }
                None => spots
                    .into_iter()
                    .map(|(spot, place)| (Target::Spot(BoardSpot { term, piece, spot }), place))
                    .collect(),
            });
        }
    }
    blocks
}

fn in_table(index: usize, sheet: &Sheet) -> Vec<(Target, Place)> {
    let columns = match sheet.table.layout() {
        Layout::Grid { columns } => columns,
        Layout::Row => SHEET_COLUMNS,
        Layout::Graph(_) | Layout::List => sheet.cells.len(),
    };
    let target = |cell| (Target::Cell { sheet: index, cell }, (cell / columns, cell % columns));
    (sheet.given..sheet.cells.len()).map(target).collect()
}

/// The rows stand over the first digit, so that Down leads from the last of them to it.
fn on_pad(notes: &Notes) -> Vec<(Target, Place)> {
    let Some(pad) = &notes.pad else { return Vec::new() };
    let rows = (0..pad.rows.len()).map(|row| (Target::PadRow(row), (row, 0)));
    let digits =
        (0..pad.columns()).rev().enumerate().map(|(column, bit)| (Target::PadDigit(bit), (pad.rows.len(), column)));
    rows.chain(digits).collect()
}

impl Target {
    fn read(self, notes: &Notes) -> Option<Mark> {
        match self {
            Self::Cell { sheet, cell } => notes.sheets[sheet].cells[cell],
            Self::Spot(spot) => notes.marks.get(&spot).copied(),
            Self::PadRow(row) => notes.pad.as_ref()?.rows[row].number.map(Mark::Value),
            Self::PadDigit(bit) => notes.pad.as_ref()?.digits.get(&bit).copied().map(Mark::Value),
        }
    }

    fn write(self, mark: Option<Mark>, notes: &mut Notes) {
        match (self, mark, &mut notes.pad) {
            (Self::Cell { sheet, cell }, ..) => notes.sheets[sheet].cells[cell] = mark,
            (Self::Spot(spot), Some(mark), _) => drop(notes.marks.insert(spot, mark)),
            (Self::Spot(spot), None, _) => drop(notes.marks.remove(&spot)),
            (Self::PadRow(row), _, Some(pad)) => pad.rows[row].number = mark.and_then(Mark::value),
            (Self::PadDigit(bit), Some(Mark::Value(digit)), Some(pad)) => drop(pad.digits.insert(bit, digit)),
            (Self::PadDigit(bit), _, Some(pad)) => drop(pad.digits.remove(&bit)),
            (_, _, None) => {}
        }
    }

    /// What a key writes here. `+` and `-` are for when an input method takes the letters.
    fn mark_of(self, key: char) -> Option<Mark> {
        let outcome = match (key.to_ascii_lowercase(), self) {
            (digit @ '0'..='9', _) => return digit.to_digit(10).map(|digit| Mark::Value(digit.into())),
            (_, Self::PadRow(_) | Self::PadDigit(_)) => return None,
            ('w' | 'n' | '+' | '胜', _) => Outcome::Win,
            ('l' | 'p' | '-' | '败', _) => Outcome::Lose,
            ('d' | '=' | '平', Self::Spot(_)) => Outcome::Draw,
            _ => return None,
        };
        Some(Mark::Outcome(outcome))
    }

    pub fn advice(self, notes: &Notes) -> Text {
        match self {
            Self::Cell { sheet, cell } => match &notes.sheets[sheet].table {
                table if table.hides_values() => msg!("notes-label-advice", cell = table.label(cell)),
                table => msg!("notes-advice", cell = table.label(cell)),
            },
            Self::Spot(_) => msg!("marks-advice"),
            Self::PadRow(_) => msg!("pad-row-advice"),
            Self::PadDigit(bit) => msg!("pad-digit-advice", place = 1_u64 << bit),
        }
    }
}

impl Scratch {
    /// At first it is on the first place that is blank.
    pub fn cursor(&self, surface: Surface, notes: &Notes, board: &Board) -> Option<Target> {
        let targets = surface.targets(notes, board).into_iter().map(|(target, _)| target).collect_vec();
        let kept = self.cursors.get(&surface).filter(|kept| targets.contains(kept));
        kept.or_else(|| targets.iter().find(|target| target.read(notes).is_none())).or(targets.first()).copied()
    }

    pub fn stop_typing(&mut self) {
        self.is_typing = false;
    }

    pub fn update(&mut self, action: Action, surface: Surface, notes: &mut Notes, board: &Board) -> Fallible<()> {
        let targets = surface.targets(notes, board);
        let cursor = self.cursor(surface, notes, board);
        let Some(now) = targets.iter().position(|(target, _)| Some(*target) == cursor) else { return Ok(()) };
        let (target, place) = targets[now];
        let (before, after) = (now.saturating_sub(1), (now + 1).min(targets.len() - 1));
        let beside = || arrows::nearest(place, action, targets.iter().map(|(_, place)| *place).enumerate());
        self.cursors.insert(surface, target);

        let next = match action {
            Action::Next | Action::Edit(InputRequest::InsertChar(' ' | ',')) => after,
            Action::Edit(InputRequest::InsertChar(key)) => {
                return self.type_in(key, surface, [target, targets[after].0], notes);
            }
            Action::Edit(InputRequest::DeletePrevChar) if target.read(notes).is_none() => before,
            Action::Edit(_) => {
                target.write(None, notes);
                now
            }
            Action::First => 0,
            Action::Last => targets.len() - 1,
            // A table's rows run on from one to the next.
            Action::Left if surface == Surface::Tables => before,
            Action::Right if surface == Surface::Tables => after,
            _ => beside().unwrap_or(now),
        };
        self.cursors.insert(surface, targets[next].0);
        self.is_typing = false;
        Ok(())
    }

    fn type_in(&mut self, key: char, surface: Surface, [target, next]: [Target; 2], notes: &mut Notes) -> Fallible<()> {
        let mark = target.mark_of(key).ok_or_else(|| target.advice(notes))?;
        let largest = if surface == Surface::Pad { Pad::LARGEST_NUMBER } else { LARGEST_NOTE };

        let (target, mark) = match (target.read(notes).filter(|_| self.is_typing), mark) {
            (None, _) => (target, mark),
            (Some(Mark::Value(before)), Mark::Value(digit)) if !matches!(target, Target::PadDigit(_)) => {
                // Such a digit was meant for the next cell, and the user has to know that it is not there.
                if before == 0 || before * 10 + digit > largest {
                    return Err(msg!("table-run-together"));
                }
                (target, Mark::Value(before * 10 + digit))
            }
            // A letter or a bit is whole by itself, so the next needs no Space before it.
            (Some(_), _) => (next, mark),
        };
        target.write(Some(mark), notes);
        self.cursors.insert(surface, target);
        self.is_typing = true;
        Ok(())
    }
}
