//! Writing in the scratch tables.

use itertools::Itertools;
use tui_input::InputRequest;

use crate::drill::{Notes, Sheet};
use crate::explain::{Board, Cell, Layout};
use crate::text::{Fallible, Text, Tone};
use crate::tui::input::actions::Action;
use crate::tui::panes::position::SheetView;

const LARGEST_NOTE: u64 = 999;

#[derive(Default)]
pub struct Scratch {
    /// Among the writable cells.
    place: usize,
    /// Whether a digit adds to the cell's number. On arriving in a cell, it replaces it.
    is_typing: bool,
}

impl Scratch {
    /// A sheet and a cell in it.
    pub fn cursor(&self, notes: &Notes) -> (usize, usize) {
        notes.writable().get(self.place).copied().unwrap_or_default()
    }

    pub fn advice(&self, notes: &Notes) -> Text {
        let (sheet, cell) = self.cursor(notes);
        msg!("notes-advice", cell = notes.sheets[sheet].table.label(cell))
    }

    pub fn update(&mut self, action: Action, notes: &mut Notes) -> Fallible<()> {
        let (sheet, cell) = self.cursor(notes);
        let row = match notes.sheets[sheet].table.layout() {
            Layout::Grid { columns } => columns as isize,
            _ => 10,
        };
        let note = &mut notes.sheets[sheet].cells[cell];
        match action {
            Action::Edit(InputRequest::InsertChar(digit @ '0'..='9')) => {
                let digit = u64::from(digit) - u64::from('0');
                let typed = match note.filter(|_| self.is_typing) {
                    None => digit,
                    // Such a digit was meant for the next cell, and the user has to know that it is not there.
                    Some(before) if before == 0 || before * 10 + digit > LARGEST_NOTE => {
                        return Err(msg!("table-run-together"));
                    }
                    Some(before) => before * 10 + digit,
                };
                *note = Some(typed);
                self.is_typing = true;
            }
            Action::Edit(InputRequest::DeletePrevChar) if note.is_none() => self.step(notes, -1),
            Action::Edit(
                InputRequest::DeletePrevChar | InputRequest::DeleteNextChar | InputRequest::DeletePrevWord,
            ) => *note = None,
            Action::Right | Action::Edit(InputRequest::InsertChar(' ' | ',')) => self.step(notes, 1),
            Action::Left => self.step(notes, -1),
            Action::Down => self.step(notes, row),
            Action::Up => self.step(notes, -row),
            Action::First => self.step(notes, isize::MIN),
            Action::Last => self.step(notes, isize::MAX),
            _ => {}
        }
        Ok(())
    }

    fn step(&mut self, notes: &Notes, cells: isize) {
        self.place = self.place.saturating_add_signed(cells).min(notes.writable().len() - 1);
        self.is_typing = false;
    }
}

/// Which parts a sheet is for, where there is more than one game.
pub fn heading(name: Text, sheet: &Sheet, board: &Board) -> Text {
    let groups = board.groups.iter().filter(|group| board.groups.len() > 1 && group.rule == sheet.table.rule());
    match groups.map(|group| &group.labels).join(" ") {
        labels if labels.is_empty() => name,
        labels => msg!("sheet-of", name, labels),
    }
}

/// The sheets as the user has filled them in so far.
pub fn views<'a>(
    notes: &'a Notes,
    board: &Board,
    cursor: Option<(usize, usize)>,
    is_answer: bool,
) -> Vec<SheetView<'a>> {
    let view = |(index, sheet): (usize, &'a Sheet)| {
        let cursor = cursor.filter(|cursor| cursor.0 == index).map(|cursor| cursor.1);
        let cell = move |cell: usize| {
            let text = sheet.cells[cell].map_or_else(|| "·".to_owned(), |note| note.min(LARGEST_NOTE).to_string());
            match sheet.cells[cell] {
                _ if cursor == Some(cell) => Cell::new(text, Tone::Cursor).bracketed(true),
                _ if cell < sheet.given => Cell::new(text, Tone::Plain),
                Some(_) => Cell::new(text, Tone::Accent),
                None => Cell::new(text, Tone::Faint),
            }
        };
        let name =
            if is_answer || sheet.given == sheet.cells.len() { msg!("sheet-values") } else { msg!("sheet-notes") };
        let digits =
            sheet.cells.iter().flatten().max().map_or(1, |largest| largest.min(&LARGEST_NOTE).to_string().len());
        let focus = cursor.into_iter().chain(sheet.needed.iter().copied().filter(|&cell| cell < sheet.given)).collect();
        SheetView { sheet, heading: heading(name, sheet, board), digits, focus, cell: Box::new(cell) }
    };
    notes.sheets.iter().enumerate().map(view).collect()
}
