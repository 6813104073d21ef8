//! How the user's notes look: as they are being written, and beside the true values afterwards.

use itertools::Itertools;

use super::scratch::{LARGEST_NOTE, Target};
use crate::drill::{BoardSpot, Notes, Pad, Sheet};
use crate::explain::{Board, Cell, Layout, Mark, Marks, render};
use crate::text::{Line, Locale, Tone, widest};
use crate::tui::panes::position::SheetView;

const PAD_DIGITS: usize = 4;
const MOST_PLACED_COLUMNS: u32 = 7;

fn marks_of(board: &mut Board, term: usize, piece: usize) -> Option<&mut Marks> {
    Some(&mut board.groups.get_mut(term)?.pieces.get_mut(piece)?.marks)
}

fn shown(mark: Mark) -> Mark {
    mark.value().map_or(mark, |value| Mark::Value(value.min(LARGEST_NOTE)))
}

fn noted(sheet: &Sheet, cell: usize) -> Option<Cell> {
    Some(Cell::new(shown(sheet.cells[cell]?), if cell < sheet.given { Tone::Plain } else { Tone::Strong }))
}

/// The true value, marked where the user's note agreed and where it did not.
fn corrected(sheet: &Sheet, cell: usize, is_read: bool) -> Cell {
    let value = sheet.table.mark(cell);
    match sheet.cells[cell] {
        _ if sheet.is_wrong(cell) => Cell::new(value, Tone::Bad).bracketed(true),
        _ if is_read => Cell::new(value, Tone::Lit).bracketed(sheet.wrong_cells().next().is_none()),
        Some(_) if cell >= sheet.given => Cell::new(value, Tone::Good),
        _ => Cell::new(value, Tone::Plain),
    }
}

pub fn write_on_board(board: &mut Board, notes: &Notes, cursor: Option<Target>) {
    for (index, sheet) in notes.sheets.iter().enumerate().filter(|(_, sheet)| sheet.is_on_board) {
        let Some(marks) = marks_of(board, sheet.term, 0) else { continue };
        marks.at.extend((0..sheet.cells.len()).filter_map(|cell| sheet.table.spot(cell).zip(noted(sheet, cell))));
        if let Some(Target::Cell { sheet: at, cell }) = cursor
            && at == index
        {
            marks.cursor = sheet.table.spot(cell);
        }
    }

    for (&BoardSpot { term, piece, spot }, &mark) in &notes.marks {
        if let Some(marks) = marks_of(board, term, piece) {
            marks.at.insert(spot, Cell::new(mark, Tone::Strong));
        }
    }
    if let Some(Target::Spot(BoardSpot { term, piece, spot })) = cursor
        && let Some(marks) = marks_of(board, term, piece)
    {
        marks.cursor = Some(spot);
    }
}

/// Dots each square of a table that is still to be answered, over the arrows that show the piece's moves.
pub fn dot_blanks_on_board(board: &mut Board, notes: &Notes) {
    let on_squares = |sheet: &&Sheet| sheet.is_on_board && !matches!(sheet.table.layout(), Layout::Graph(_));
    for sheet in notes.sheets.iter().filter(on_squares) {
        let Some(marks) = marks_of(board, sheet.term, 0) else { continue };
        for spot in (0..sheet.cells.len()).filter_map(|cell| sheet.table.spot(cell)) {
            marks.at.entry(spot).or_insert_with(|| Cell::new("·", Tone::Faint));
        }
    }
}

/// Fills in what the game's own values leave blank of a table that is the board, and marks the user's wrong cells.
pub fn correct_on_board(board: &mut Board, notes: &Notes, is_answer: bool) {
    for sheet in notes.sheets.iter().filter(|sheet| sheet.is_on_board) {
        let Some(marks) = marks_of(board, sheet.term, 0) else { continue };
        for (cell, spot) in (0..sheet.cells.len()).filter_map(|cell| Some((cell, sheet.table.spot(cell)?))) {
            if sheet.is_wrong(cell) || (is_answer && !marks.at.contains_key(&spot)) {
                marks.at.insert(spot, corrected(sheet, cell, false));
            }
        }
    }
}

/// The tables as the user has filled them in so far.
pub fn sheets(notes: &Notes, cursor: Option<Target>) -> Vec<SheetView<'_>> {
    let mut views = Vec::new();
    for (index, sheet) in notes.sheets.iter().enumerate().filter(|(_, sheet)| !sheet.is_on_board) {
        let cursor = (0..sheet.cells.len()).find(|&cell| cursor == Some(Target::Cell { sheet: index, cell }));
        let cell = move |cell: usize| match sheet.cells[cell] {
            Some(mark) if cursor == Some(cell) => Cell::new(shown(mark), Tone::Cursor).bracketed(true),
            None if cursor == Some(cell) => Cell::new("·", Tone::Cursor).bracketed(true),
            _ => noted(sheet, cell).unwrap_or_else(|| Cell::new("·", Tone::Faint)),
        };
        let digits = sheet.cells.iter().flatten().map(|&mark| shown(mark).to_string().len()).max().unwrap_or(1);
        let focus = cursor.into_iter().chain(sheet.needed.iter().copied().filter(|&cell| cell < sheet.given)).collect();
        views.push(SheetView { sheet, digits, focus, cell: Box::new(cell) });
    }
    views
}

/// The true tables, with the cells of these parts lit. Each part comes with its game's place in the sum.
pub fn corrected_sheets<'a>(notes: &'a Notes, parts: &[(usize, String)]) -> Vec<SheetView<'a>> {
    let view = |sheet: &'a Sheet| {
        let cells = 0..sheet.cells.len();
        let read = cells.clone().filter(|&cell| parts.contains(&(sheet.term, sheet.table.label(cell)))).collect_vec();
        let digits = cells.map(|cell| sheet.table.mark(cell).to_string().len()).max().unwrap_or(1);
        let focus = sheet.wrong_cells().map(|noted| noted.cell).take(1).chain(read.iter().copied()).collect();
        SheetView { sheet, digits, focus, cell: Box::new(move |cell| corrected(sheet, cell, read.contains(&cell))) }
    };
    notes.sheets.iter().filter(|sheet| !sheet.is_on_board).map(view).collect()
}

/// Until it is `open`, the pad writes no number in binary, for those who would rather do that themselves.
pub fn pad(pad: &Pad, is_open: bool, cursor: Option<Target>, locale: Locale) -> Vec<Line> {
    // Over many columns there is room only for their exponents.
    let has_places = pad.columns() <= MOST_PLACED_COLUMNS;
    let heading = |bit: u32| if has_places { (1_u64 << bit).to_string() } else { bit.to_string() };
    let width = heading(pad.columns() - 1).len().max(2) + 1;
    let across = |digit: &dyn Fn(u32) -> Line| {
        (0..pad.columns()).rev().fold(Line::default(), |line, bit| line.join(digit(bit).right_aligned(width)))
    };
    let entry = |number: Option<u64>, target: Target| {
        let text = number.map_or_else(|| "·".to_owned(), |number| number.to_string());
        match number {
            _ if cursor == Some(target) => Line::of(format!("[{text}]"), Tone::Cursor),
            Some(_) => Line::of(text, Tone::Strong).gap(1),
            None => Line::of(text, Tone::Faint).gap(1),
        }
    };
    let digits = pad.numbers().chain(pad.result()).max().unwrap_or(0).to_string().len().clamp(2, PAD_DIGITS) + 2;

    let places = across(&|bit| Line::of(heading(bit), Tone::Accent).gap(1));
    let corner = Line::of(if has_places { "" } else { "2^" }, Tone::Accent).right_aligned(digits);
    let mut rows = vec![vec![Line::default(), corner, places]];
    for (index, row) in pad.rows.iter().enumerate() {
        let bit_of = |bit: u32| match row.number.filter(|_| is_open).map(|number| number >> bit & 1) {
            Some(1) => Line::of("1 ", Tone::Plain),
            Some(_) => Line::of("0 ", Tone::Faint),
            None => Line::of("· ", Tone::Faint),
        };
        let number = entry(row.number, Target::PadRow(index)).right_aligned(digits);
        rows.push(vec![locale.line(&row.label, Tone::Accent), number, across(&bit_of)]);
    }
    let total = Line::of(pad.result().map(|result| format!("{result} ")).unwrap_or_default(), Tone::Strong);
    let own_digits = across(&|bit| entry(pad.digits.get(&bit).copied(), Target::PadDigit(bit)));
    rows.push(vec![
        Line::of(if pad.is_xor { "⊕" } else { "+" }, Tone::Accent),
        total.right_aligned(digits),
        own_digits,
    ]);

    let mut lines = render::align(rows, 1);
    lines.insert(lines.len() - 1, Line::of("─".repeat(widest(&lines)), Tone::Faint));
    lines
}
