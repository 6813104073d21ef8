//! Pages for games of one heap: a closed form beside the start of the table, or a proved period.

use itertools::Itertools;
use smallvec::smallvec;

use crate::explain::pages::Working;
use crate::explain::{Derivation, Figure, Page};
use crate::rules::{Part, TABLE_LIMIT, sizes};
use crate::teach::tables::TableBuilder;
use crate::text::Text;
use crate::theory::{Period, Sequence};

/// Up to here a person fills in the table sooner than looking for a pattern.
pub const SHORT_TABLE: u64 = 30;

pub fn largest_heap(parts: &[Part]) -> u64 {
    parts.iter().map(|part| part[0]).max().unwrap_or(0)
}

/// A page that starts from the first `size` values of the table, in rows of `columns`.
pub fn formula_page(
    parts: &[Part],
    tables: TableBuilder<'_>,
    (size, columns): (u64, u64),
    opening: Text,
    line: impl Fn(u64) -> (String, Text),
) -> Vec<Page> {
    let last_shown = smallvec![size - 1];
    let Some(table) = tables.filled(std::slice::from_ref(&last_shown)) else { return Vec::new() };
    let columns = columns.min(TABLE_LIMIT) as usize;
    let mut working = Working::default();
    working.figures = vec![Figure::Values { size: table.size(), table, columns, lit: Vec::new() }];
    working.opens = parts.iter().rev().chain([&last_shown]).find_map(|part| tables.opener(part));
    working.remark(opening);
    for part in parts.iter().unique() {
        let (line, caption) = line(part[0]);
        working.opens = tables.opener(part);
        working.line(line, caption);
    }
    vec![working.page(tables.name())]
}

/// Why the period of a game that reads only a window of earlier heaps cannot stop.
pub fn window_proof(Period { start, length, evidence }: Period) -> Text {
    msg!("period-proof-window", window = evidence - start - length, start, again = start + length)
}

/// Derives large heaps from a proved period. `proof` says why the repetition cannot stop.
pub fn period_page(
    parts: &[Part],
    tables: TableBuilder<'_>,
    values: &Sequence,
    proof: impl Fn(Period) -> Text,
) -> Option<Page> {
    let largest = largest_heap(parts);
    if largest <= SHORT_TABLE {
        return None;
    }
    let period = values.up_to(largest, tables.budget).ok()??.period_below(largest)?;
    let Period { start, length, evidence } = period;
    let table = tables.filled(&[smallvec![evidence.max(start + 2 * length) - 1]])?;
    let figure = |lit: Vec<usize>| {
        vec![Figure::Values { table: table.clone(), size: table.size(), columns: length as usize, lit }]
    };
    let opener = |size: u64| {
        let equal = period.reduce(size) as usize;
        tables.opener(&smallvec![size]).unwrap_or_else(|| Derivation::opener(table.clone(), vec![equal]))
    };

    let mut working = Working::default();
    working.figures = figure(Vec::new());
    working.opens = Some(opener(largest));
    working.remark(msg!("period-seen", start, length));
    working.remark(proof(period));
    for size in sizes(parts).into_iter().unique() {
        let equal = period.reduce(size);
        let value = table.value(equal as usize);
        working.figures = figure(vec![equal as usize]);
        working.opens = Some(opener(size));
        let caption = match start {
            _ if equal == size => msg!("period-direct", size, value),
            0 => msg!("period-reduce", size, length, equal, value),
            _ => msg!("period-reduce-from", size, start, length, equal, value),
        };
        let line =
            if equal == size { format!("g({size}) = {value}") } else { format!("g({size}) = g({equal}) = {value}") };
        working.line(line, caption);
    }
    Some(working.page(tables.name()))
}
