//! Draws heaps and rows of pins, and teaches a large one by its period.

use super::{Counters, Splitter};
use crate::explain::{Page, Picture, RowStyle};
use crate::rules::Part;
use crate::teach::heap_pages::period_page;
use crate::teach::{Drawing, PartView, TableBuilder, Teaching, heap_picture};
use crate::theory::Period;

impl Drawing for Splitter {
    fn picture(&self, view: &PartView<'_>) -> Picture {
        match self.counters {
            Counters::Stones => heap_picture(RowStyle::Heap, view),
            Counters::Pins => heap_picture(RowStyle::Pins, view),
        }
    }
}

impl Teaching for Splitter {
    fn value_pages(&self, parts: &[Part], tables: TableBuilder<'_>) -> Vec<Page> {
        let digits = self.moves.digits.len() - 1;
        let proof = |Period { start, length, evidence }| match self.moves.most_heaps() {
            _ if !self.moves.repeating.is_empty() => msg!("period-proof-repeating", evidence),
            3 => msg!("period-proof-hexadecimal", start = start.max(1), length, digits, evidence),
            _ => msg!("period-proof-octal", start = start.max(1), length, digits, evidence),
        };
        period_page(parts, tables, &self.values, proof).into_iter().collect()
    }
}
