//! Nim: take any amount from one heap.

use std::sync::Arc;

use itertools::Itertools;

use crate::explain::pages::Working;
use crate::explain::{Page, Picture, RowStyle};
use crate::games::chart::{TableBuilder, TableShape};
use crate::games::family::{Build, Family};
use crate::games::found::OptionMatches;
use crate::games::impartial::{Leaves, Options, PartView, Valued};
use crate::games::{Impartial, Part, Shape, heap};
use crate::text::{Fallible, Text};

pub const FAMILY: Family = Family {
    usage: "nim",
    summary: || Nim.rule(),
    examples: &[("nim", "3 4 5")],
    build: Build::Rules(|_| Ok(Arc::new(Nim))),
};

pub struct Nim;

impl Impartial for Nim {
    fn spec(&self) -> String {
        "nim".to_owned()
    }

    fn name(&self) -> Text {
        "Nim".into()
    }

    fn rule(&self) -> Text {
        msg!("nim-rule")
    }

    fn shape(&self) -> Shape {
        Shape::Numbers(1)
    }

    fn options<'a>(&'a self, part: &Part) -> Options<'a> {
        Box::new((0..part[0]).rev().map(|left| heap::heaps([left])))
    }

    fn value(&self, part: &Part) -> Fallible<Valued> {
        Ok(Valued::by_theorem(part[0]))
    }

    fn check(&self, part: &Part, leaves: &Leaves) -> Fallible<()> {
        heap::taken(part, leaves, 1).map(drop)
    }

    fn describe(&self, part: &Part, leaves: &Leaves) -> Text {
        heap::describe(RowStyle::Heap, part, leaves)
    }

    fn move_forms(&self) -> Text {
        msg!("forms-take")
    }

    fn picture(&self, view: &PartView<'_>) -> Picture {
        heap::picture(RowStyle::Heap, view)
    }

    fn chart(&self, parts: &[Part]) -> Option<TableShape> {
        heap::chart(parts)
    }

    fn options_worth(&self, part: &Part, target: u64, most: usize) -> Fallible<OptionMatches> {
        let mut found = OptionMatches::default();
        found.consider(target < part[0], most, || heap::heaps([target]));
        Ok(found)
    }

    fn short_cut_pages(&self, parts: &[Part], tables: &TableBuilder) -> Vec<Page> {
        let mut working = Working::default();
        for (index, part) in parts.iter().unique().enumerate() {
            let size = part[0];
            let (line, caption) = match size {
                0 => ("g(0) = mex{} = 0".to_owned(), msg!("nim-empty")),
                1..5 => (format!("g({size}) = mex{{{}}} = {size}", (0..size).join(", ")), msg!("nim-value", size)),
                _ => (format!("g({size}) = mex{{0, 1, …, {}}} = {size}", size - 1), msg!("nim-value", size)),
            };
            working.opens = tables.opener(part);
            working.line(line, if index == 0 { msg!("nim-theorem").then(caption) } else { caption });
        }
        vec![working.page(self.name())]
    }

    fn is_nim(&self) -> bool {
        true
    }

    fn largest_number(&self) -> u64 {
        u64::MAX
    }
}
