//! What the one-heap games share: their words, their pictures and their periods.

use itertools::Itertools;
use smallvec::smallvec;

use super::Part;
use super::chart::{TableBuilder, TableShape};
use super::impartial::{Leaves, PartView, Valued};
use super::plain_parts::EMPTY_LIST;
use crate::explain::pages::Working;
use crate::explain::{Derivation, Figure, Page, Picture, Piece, RowStyle};
use crate::text::{Fallible, Text};
use crate::theory::{Known, Period, Sequence};

/// The largest heap that any table holds.
pub const TABLE_LIMIT: u64 = 1_000_000;
/// Up to here a person fills in the table sooner than looking for a pattern.
pub const SHORT_TABLE: u64 = 30;
pub const MOST_DRAWN_HEAPS: usize = 9;

pub fn heaps(sizes: impl IntoIterator<Item = u64>) -> Leaves {
    let mut leaves: Leaves = sizes.into_iter().filter(|&size| size > 0).map(|size| smallvec![size]).collect();
    leaves.sort();
    leaves
}

pub fn sizes(parts: &[Part]) -> Vec<u64> {
    parts.iter().map(|part| part[0]).collect()
}

pub fn largest(parts: &[Part]) -> u64 {
    parts.iter().map(|part| part[0]).max().unwrap_or(0)
}

pub fn chart(parts: &[Part]) -> Option<TableShape> {
    Some(TableShape::Row { size: largest(parts).min(TABLE_LIMIT) as usize + 1 })
}

pub fn picture(style: RowStyle, view: &PartView<'_>) -> Picture {
    Picture::row(style, view.part[0], view.preview.map(|leaves| sizes(leaves)).as_deref())
}

/// A part that is a list of heaps, with a row for each.
pub fn rows_of_heaps(view: &PartView<'_>) -> Vec<Piece> {
    if view.part.is_empty() {
        return vec![view.piece(EMPTY_LIST.to_owned(), Picture::Nothing)];
    }
    if view.part.len() > MOST_DRAWN_HEAPS {
        return vec![view.piece(view.part.iter().join(" "), Picture::Nothing)];
    }
    let after = Some(view.after()).filter(|after| after.len() == view.part.len()).unwrap_or(view.part);
    let piece = |(heap, (&size, &left)): (usize, (&u64, &u64))| Piece {
        label: if heap == 0 { view.label.clone() } else { String::new() },
        caption: size.to_string(),
        picture: Picture::row(RowStyle::Heap, size, (left < size).then_some(&[left])),
        selected: view.selected.map_or(left != size, |selected| selected == heap),
    };
    view.part.iter().zip(after).enumerate().map(piece).collect()
}

/// How much a move takes, provided that it changes the heap and leaves at most `most_heaps`.
pub fn taken(part: &Part, leaves: &Leaves, most_heaps: usize) -> Fallible<u64> {
    let size = part[0];
    if leaves.len() > most_heaps {
        return Err(if most_heaps == 1 {
            msg!("illegal-split")
        } else {
            msg!("illegal-many-heaps", most = most_heaps)
        });
    }
    match leaves.iter().try_fold(size, |left, heap| left.checked_sub(heap[0])) {
        None => Err(msg!("illegal-grows", size)),
        Some(0) if leaves.len() < 2 => Err(msg!("illegal-unchanged")),
        Some(taken) => Ok(taken),
    }
}

pub fn describe(style: RowStyle, part: &Part, leaves: &Leaves) -> Text {
    let (size, left) = (part[0], sizes(leaves));
    let taken = size - left.iter().sum::<u64>();
    match (style, &left[..]) {
        (RowStyle::Pins, []) => msg!("pins-clear", size),
        (RowStyle::Pins, &[left]) => msg!("pins-shorten", size, taken, left),
        (RowStyle::Pins, _) => msg!("pins-split", size, taken, first = left[0], second = left[1]),
        (RowStyle::Heap, []) => msg!("heap-clear", size),
        (RowStyle::Heap, &[left]) => msg!("heap-take", size, taken, left),
        (RowStyle::Heap, _) if taken == 0 => msg!("heap-split", size, first = left[0], second = left[1]),
        (RowStyle::Heap, _) => msg!("heap-take-split", size, taken, first = left[0], second = left[1]),
    }
}

/// The values up to a heap, or a refusal that states the limit.
pub fn known<'a>(values: &'a Sequence, spec: &str, size: u64) -> Fallible<Known<'a>> {
    values.up_to(size).ok_or_else(|| msg!("heap-past-limit", game = spec, size, limit = values.limit))
}

pub fn tabulated_value(values: &Sequence, spec: &str, size: u64) -> Fallible<Valued> {
    known(values, spec, size).map(|known| Valued { grundy: known.value(size), method: known.method(size) })
}

/// A page that starts from the first values of the table, in rows of `columns`.
pub fn formula_page(
    parts: &[Part],
    tables: &TableBuilder,
    (size, columns): (u64, u64),
    opening: Text,
    line: impl Fn(u64) -> (String, Text),
) -> Vec<Page> {
    let Some(table) = tables.filled(&[smallvec![size - 1]]) else { return Vec::new() };
    let figure =
        Figure::Values { size: table.size(), table, columns: columns.min(TABLE_LIMIT) as usize, lit: Vec::new() };
    let mut working = Working::default();
    working.figures = vec![figure];
    working.opens =
        parts.iter().rev().find_map(|part| tables.opener(part)).or_else(|| tables.opener(&smallvec![size - 1]));
    working.remark(opening);
    for part in parts.iter().unique() {
        let (line, caption) = line(part[0]);
        working.opens = tables.opener(part);
        working.line(line, caption);
    }
    vec![working.page(tables.0.name())]
}

/// Derives large heaps from a proved period. `proof` says why the repetition cannot stop.
pub fn period_page(
    parts: &[Part],
    tables: &TableBuilder,
    values: &Sequence,
    proof: impl Fn(Period) -> Text,
) -> Vec<Page> {
    let size = largest(parts);
    let Some(period) = values.up_to(size).and_then(|known| known.period_below(size)).filter(|_| size > SHORT_TABLE)
    else {
        return Vec::new();
    };
    let Period { start, length, evidence } = period;
    let shown = evidence.max(start + 2 * length);
    let Some(table) = tables.filled(&[smallvec![shown - 1]]) else { return Vec::new() };
    let figure = |lit: Vec<usize>| {
        vec![Figure::Values { table: table.clone(), size: table.size(), columns: length as usize, lit }]
    };
    let opener = |size: u64| {
        let equal = period.reduce(size) as usize;
        tables.opener(&smallvec![size]).unwrap_or_else(|| Derivation::opener(table.clone(), vec![equal]))
    };

    let mut working = Working::default();
    (working.figures, working.opens) = (figure(Vec::new()), Some(opener(size)));
    working.remark(msg!("period-seen", start, length));
    working.remark(proof(period));
    for size in sizes(parts).into_iter().unique() {
        let equal = period.reduce(size);
        let value = table.value(equal as usize);
        (working.figures, working.opens) = (figure(vec![equal as usize]), Some(opener(size)));
        let caption = match start {
            _ if equal == size => msg!("period-direct", size, value),
            0 => msg!("period-reduce", size, length, equal, value),
            _ => msg!("period-reduce-from", size, start, length, equal, value),
        };
        let line =
            if equal == size { format!("g({size}) = {value}") } else { format!("g({size}) = g({equal}) = {value}") };
        working.line(line, caption);
    }
    vec![working.page(tables.0.name())]
}
