//! Teaches a large heap of a subtraction game by its closed form or its period.

use super::{Pattern, Subtraction};
use crate::explain::Page;
use crate::rules::Part;
use crate::teach::heap_pages::{SHORT_TABLE, formula_page, largest_heap, period_page, window_proof};
use crate::teach::{TableBuilder, Teaching};

/// The start of the table that is shown beside a closed form.
const MOST_SHOWN_CELLS: u64 = 120;

impl Teaching for Subtraction {
    fn value_pages(&self, parts: &[Part], tables: TableBuilder<'_>) -> Vec<Page> {
        match self.values {
            _ if largest_heap(parts) <= SHORT_TABLE => Vec::new(),
            Pattern::Table(ref values) => period_page(parts, tables, values, window_proof).into_iter().collect(),
            Pattern::ModThree => formula_page(parts, tables, (12, 12), msg!("powers-theorem"), |size| {
                (
                    format!("g({size}) = {size} mod 3 = {}", size % 3),
                    msg!("remainder-is", size, modulus = 3_u64, rest = size % 3),
                )
            }),
            Pattern::Range { least, most } => {
                let period = least + most;
                let opening = match least {
                    1 => msg!("bash-theorem", most, period),
                    _ if least == most => msg!("one-amount-theorem", least, period),
                    _ => msg!("range-theorem", least, most, period),
                };
                let shown = (period.saturating_mul(2).min(MOST_SHOWN_CELLS), period);
                formula_page(parts, tables, shown, opening, |size| {
                    let rest = size % period;
                    let line = match least {
                        1 => format!("g({size}) = {size} mod {period} = {rest}"),
                        _ => format!("g({size}) = ⌊{rest} / {least}⌋ = {}", rest / least),
                    };
                    (line, msg!("remainder-is", size, modulus = period, rest))
                })
            }
        }
    }
}
