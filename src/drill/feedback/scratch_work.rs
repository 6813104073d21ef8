//! What the user's own tables and pad show: where they first go wrong, and any method that would give all of them.

use itertools::Itertools;

use super::evidence::{Clue, odds_of_number};
use crate::drill::question::{Noted, Notes, Pad, Sheet, Trial};
use crate::explain::{Cells, Mark, MexTable, render};
use crate::teach::{Slip, WrongMethodResult, labels, miscombined};
use crate::text::Text;

/// The first slip, as a fact that needs no guessing.
pub fn first_slip(notes: &Notes) -> Option<Text> {
    if let Some(noted) = notes.first_wrong() {
        return Some(slip_in_cell(noted));
    }
    let pad = notes.pad.as_ref()?;
    if let Some((row, noted)) = pad.first_wrong_row() {
        return Some(msg!("pad-row-wrong", label = &pad.rows[row].label, noted, value = pad.rows[row].right?));
    }
    let bit = pad.wrong_column()?;
    let ones: u64 = pad.numbers().map(|number| number >> bit & 1).sum();
    Some(msg!("pad-column-wrong", place = 1_u64 << bit, ones, digit = ones % 2))
}

/// Every cell before it is right, so the slip is in this one.
fn slip_in_cell(Noted { sheet, cell, mark }: Noted<'_>) -> Text {
    let table = &*sheet.table;
    let (options, label) = (table.options(cell), table.label(cell));
    if table.hides_values() {
        return labels::why(table, cell);
    }
    let Mark::Value(noted) = mark else {
        return match options.iter().find(|option| table.worth(option) == 0) {
            Some(option) => msg!("mark-should-win", cell = label, option = table.show(cell, option).notation),
            None => msg!("mark-should-lose", cell = label),
        };
    };

    let set = render::set(&options.iter().map(|option| table.worth(option)).collect_vec());
    msg!("first-slip", cell = label, noted, set, value = table.value(cell))
        .then(misread_option(table, cell, &options, noted))
}

/// The option that was missed, or else what may have been taken for one.
fn misread_option(table: &dyn MexTable, cell: usize, options: &[Cells], noted: u64) -> Text {
    let shown = |option: &Cells| table.show(cell, option).notation;
    if let Some(missed) = options.iter().find(|option| table.worth(option) == noted) {
        return msg!("option-missed", option = shown(missed), working = table.working(missed), noted);
    }

    let value = table.value(cell);
    for split in options.iter().filter(|option| option.len() > 1) {
        if let Some(&piece) = split.iter().find(|&&piece| table.value(piece) == value) {
            return msg!("option-is-piece", value, piece = table.formula(&[piece]), option = shown(split));
        }
    }
    match (0..cell).rfind(|&earlier| table.value(earlier) == value) {
        Some(earlier) => msg!("option-invented", value, earlier = table.label(earlier), cell = table.label(cell)),
        None => msg!("option-none-worth", value),
    }
}

pub fn clues(notes: &Notes) -> Vec<Clue> {
    notes.sheets.iter().filter_map(clue_of_sheet).chain(notes.pad.as_ref().and_then(clue_of_pad)).collect()
}

/// Fills each cell in again from the user's own earlier ones, with each slip in turn.
fn clue_of_sheet(sheet: &Sheet) -> Option<Clue> {
    let Noted { cell: first, mark, .. } = sheet.wrong_cells().next().filter(|_| !sheet.table.hides_values())?;
    let noted = |cell: usize| sheet.cells[cell].and_then(Mark::value);
    let read = |option: &Cells| option.iter().map(|&cell| noted(cell).unwrap_or(sheet.table.value(cell))).collect_vec();
    let written = (sheet.given..sheet.cells.len())
        .filter_map(|cell| Some((noted(cell)?, sheet.table.options(cell).iter().map(read).collect_vec())))
        .collect_vec();

    let result = Text::from(format!("g({}) = {mark}", sheet.table.label(first)));
    let trial = |slip: Slip| Trial {
        method: slip.result(0, result.clone()),
        fits: written.iter().all(|(value, options)| slip.apply(options) == *value),
    };
    let wrong_values = sheet.wrong_cells().filter_map(|noted| noted.mark.value());
    let odds = wrong_values.map(odds_of_number).fold(1, u32::saturating_mul);
    Some(Clue { trials: Slip::OF_SPLITS.into_iter().chain(Slip::OF_MEX).map(trial).collect(), odds })
}

/// A row of digits that is wrong in just the way that "or" is wrong is the method itself, written down.
fn clue_of_pad(pad: &Pad) -> Option<Clue> {
    pad.wrong_column()?;
    let methods = miscombined(&pad.numbers().collect_vec());
    let trial = |method: WrongMethodResult| Trial { fits: method.value == pad.result(), method };
    Some(Clue { trials: methods.into_iter().rev().map(trial).collect(), odds: 1 << pad.columns() })
}
