//! Teaches Moore's Nim by counting the ones in each binary column.

use itertools::Itertools;

use super::Moore;
use super::counting;
use crate::explain::pages::Working;
use crate::explain::{Bits, Figure, Page, Piece};
use crate::rules::{Notation, Part};
use crate::solve::OutcomeTheorem;
use crate::teach::{
    Drawing, MOST_DRAWN_HEAPS, PartView, TableBuilder, Teaching, WrongMethodResult, rows_of_heaps, xored,
};

const MOST_STEPPED_COLUMNS: u32 = 8;

impl Moore {
    fn bits(&self, heaps: &Part, summed_from: u32, lit: Option<u32>) -> Bits {
        Bits {
            rows: heaps.iter().map(|&size| ("".into(), size)).collect(),
            modulus: Some(self.most_lowered as u64 + 1),
            summed_from,
            lit,
            said: None,
        }
    }
}

impl Drawing for Moore {
    fn pieces(&self, parts: &[PartView<'_>]) -> Vec<Piece> {
        parts.iter().flat_map(rows_of_heaps).collect()
    }
}

impl Teaching for Moore {
    fn theorem_page(&self, part: &Part, tables: TableBuilder<'_>) -> Option<Page> {
        let modulus = self.most_lowered as u64 + 1;
        let figure = |heaps: &Part, summed_from, lit| match heaps.len() {
            ..=MOST_DRAWN_HEAPS => vec![Figure::Bits(self.bits(heaps, summed_from, lit))],
            _ => Vec::new(),
        };
        let counts = self.bits(part, 0, None);
        let mut working = Working::default();
        working.figures = figure(part, u64::BITS, None);
        working.opens = tables.opener(part);
        working.remark(msg!("moore-theorem", most = self.most_lowered, modulus));
        let is_stepped =
            |&bit: &u32| counts.columns() <= MOST_STEPPED_COLUMNS || !counts.ones(bit).is_multiple_of(modulus);
        for bit in (0..counts.columns()).rev().filter(is_stepped).take(MOST_STEPPED_COLUMNS as usize) {
            working.figures = figure(part, bit, Some(bit));
            let ones = counts.ones(bit);
            working.remark(msg!("moore-column", place = 1_u64 << bit, ones, modulus, rest = ones % modulus));
        }
        working.figures = figure(part, 0, None);
        let width = counts.columns() as usize;
        let columns = (0..counts.columns()).rev().map(|bit| counts.ones(bit)).join(" ");
        let binary = part.iter().take(MOST_DRAWN_HEAPS).map(|size| format!("{size:0width$b}")).join("  ");
        working.clues(msg!("clue-heaps-binary", binary), msg!("clue-columns", columns, modulus));
        let Some(leaves) = self.winning(part, 1).listed.pop() else {
            working.remark(msg!("moore-loses", modulus));
            return Some(working.page(tables.name()));
        };
        working.remark(msg!("moore-wins"));
        working.cover();
        working.figures = figure(&leaves[0], 0, None);
        working.remark(self.describe(part, &leaves).then(msg!("moore-after")));
        Some(working.page(tables.name()))
    }

    fn columns(&self, part: &Part) -> Option<Bits> {
        (part.len() <= MOST_DRAWN_HEAPS).then(|| self.bits(part, 0, None))
    }

    fn count_page(&self, part: &Part) -> Option<Page> {
        let winning = self.winning(part, counting::MOST_WORKED_MOVES);
        if winning.listed.is_empty() || winning.exact_count() != Some(winning.listed.len() as u64) {
            return None;
        }
        let afters = winning.listed.into_iter().flatten().collect_vec();
        counting::page(part, self.bits(part, 0, None), self.most_lowered, &afters)
    }

    fn wrong_methods(&self, part: &Part) -> Vec<WrongMethodResult> {
        let (value, working) = xored(part);
        let words = msg!("slip-plain-xor", working, modulus = self.most_lowered + 1);
        vec![WrongMethodResult::of_value("plain-xor", value, words)]
    }
}
