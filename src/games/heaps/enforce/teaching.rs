//! Teaches an enforced heap by the values that each of its two sets reaches.

use itertools::Itertools;

use super::Enforce;
use crate::explain::pages::Working;
use crate::explain::{Entry, Figure, Page, render};
use crate::rules::{Part, sizes};
use crate::teach::heap_pages::{largest_heap, period_page, window_proof};
use crate::teach::{TableBuilder, Teaching};
use crate::text::{Fallible, Text, Tone, list};
use crate::theory::Budget;

/// Up to here the page works out each heap in turn; a larger one gets only its own step.
const LONGEST_WORKED_ROW: u64 = 12;

impl Enforce {
    /// A heap's line of working, and the words for it.
    fn step(&self, size: u64, budget: &Budget) -> Fallible<(String, Text)> {
        let known = self.known(size, budget)?;
        let [first, second] = self.reached(&known, size).map(|values| render::set(&values));
        let (shared, value) = (render::set(&self.shared(&known, size)), known.value(size));
        let line = format!("g({size}) = mex({first} ∩ {second}) = {value}");
        Ok((line, msg!("enforce-reached", first, second).then(msg!("enforce-both", shared, value))))
    }
}

impl Teaching for Enforce {
    fn value_pages(&self, parts: &[Part], tables: TableBuilder<'_>) -> Vec<Page> {
        if let Some(page) = period_page(parts, tables, &self.values, window_proof) {
            return vec![page];
        }
        let Some(table) = tables.filled(parts) else { return Vec::new() };
        let mut working = Working::default();
        working.remark(msg!("enforce-method"));
        for size in (0..=largest_heap(parts).min(LONGEST_WORKED_ROW)).chain(sizes(parts)).sorted().dedup() {
            let (line, caption) =
                self.step(size, tables.budget).unwrap_or_else(|reason| (format!("g({size}) = ?"), reason));
            let lit = vec![size as usize];
            working.figures = vec![Figure::Values { table: table.clone(), size: size as usize + 1, columns: 20, lit }];
            working.opens = tables.opener(&Part::from_slice(&[size]));
            working.row(vec![Entry::of(line, Tone::Plain)], caption);
        }
        vec![working.page(tables.name())]
    }

    fn clues(&self, part: &Part, tables: TableBuilder<'_>) -> Option<(Text, Text)> {
        let known = self.known(part[0], tables.budget).ok()?;
        let [first, second] = self.reached(&known, part[0]).map(|values| render::set(&values));
        let earlier = (part[0].saturating_sub(LONGEST_WORKED_ROW)..part[0])
            .map(|size| format!("g({size}) = {}", known.value(size)).into());
        Some((msg!("clue-values", values = list(earlier)), msg!("enforce-reached", first, second)))
    }
}
