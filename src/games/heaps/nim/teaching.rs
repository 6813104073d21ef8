//! Why a Nim heap is worth its size.

use itertools::Itertools;

use super::Nim;
use crate::explain::Page;
use crate::explain::pages::Working;
use crate::rules::Part;
use crate::teach::{TableBuilder, Teaching};

impl Teaching for Nim {
    fn value_pages(&self, parts: &[Part], tables: TableBuilder<'_>) -> Vec<Page> {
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
        vec![working.page(tables.name())]
    }
}
