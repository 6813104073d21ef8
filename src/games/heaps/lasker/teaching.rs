//! Teaches Lasker's Nim by the remainder of a heap.

use super::{Lasker, swapped};
use crate::explain::Page;
use crate::rules::Part;
use crate::teach::heap_pages::{formula_page, largest_heap};
use crate::teach::{TableBuilder, Teaching};
use crate::text::Text;

/// Three rounds of the pattern are enough to see it.
const SHOWN_HEAPS: u64 = 12;

impl Teaching for Lasker {
    fn value_pages(&self, parts: &[Part], tables: TableBuilder<'_>) -> Vec<Page> {
        let line = |size: u64| {
            let (rest, value) = (size % 4, swapped(size));
            let caption = match value.cmp(&size) {
                std::cmp::Ordering::Greater => msg!("lasker-up", size),
                std::cmp::Ordering::Less => msg!("lasker-down", size),
                std::cmp::Ordering::Equal => msg!("lasker-same", size, rest),
            };
            (format!("g({size}) = {value}"), caption)
        };
        let shown = (SHOWN_HEAPS + 1, SHOWN_HEAPS + 1);
        if largest_heap(parts) > SHOWN_HEAPS {
            formula_page(parts, tables, shown, msg!("lasker-theorem"), line)
        } else {
            Vec::new()
        }
    }

    fn clues(&self, part: &Part, _tables: TableBuilder<'_>) -> Option<(Text, Text)> {
        let size = part[0];
        (size > SHOWN_HEAPS)
            .then(|| (msg!("lasker-theorem"), msg!("remainder-is", size, modulus = 4_u64, rest = size % 4)))
    }
}
