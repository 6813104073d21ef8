//! Draws the stairs, and teaches them by their odd steps.

use super::Staircase;
use crate::explain::pages::Working;
use crate::explain::{Cell, Figure, Page, Picture, Piece};
use crate::rules::Part;
use crate::teach::{Drawing, PartView, TableBuilder, Teaching, WrongMethodResult, xored};
use crate::text::{Text, Tone};

impl Drawing for Staircase {
    fn picture(&self, view: &PartView<'_>) -> Picture {
        let step = |(step, (before, after)): (usize, (&u64, &u64))| match view.selected == Some(step) {
            selected if before != after => Cell::new(format!("{before}→{after}"), Tone::Lit).bracketed(selected),
            true => Cell::new(before, Tone::Cursor).bracketed(true),
            false => Cell::new(before, Tone::Strong),
        };
        Picture::Stairs(view.part.iter().zip(view.after()).enumerate().map(step).collect())
    }
}

impl Teaching for Staircase {
    fn value_pages(&self, parts: &[Part], tables: TableBuilder<'_>) -> Vec<Page> {
        let mut working = Working::default();
        for part in parts {
            let stairs = |lit: Option<usize>| {
                let cell = |(step, coins): (usize, &u64)| match lit == Some(step % 2) {
                    true => Cell::new(coins, Tone::Lit).bracketed(true),
                    false => Cell::new(coins, Tone::Plain),
                };
                vec![Figure::Pieces(vec![Piece::unlabelled(Picture::Stairs(
                    part.iter().enumerate().map(cell).collect(),
                ))])]
            };
            working.figures = stairs(Some(1));
            working.opens = tables.opener(part);
            working.remark(msg!("stairs-even"));
            working.figures = stairs(Some(0));
            working.remark(msg!("stairs-odd"));
        }
        vec![working.page(tables.name())]
    }

    fn xor_terms(&self, part: &Part) -> Option<Vec<(Text, u64)>> {
        Some(
            part.iter()
                .enumerate()
                .step_by(2)
                .map(|(step, &coins)| (msg!("step-number", step = step + 1), coins))
                .collect(),
        )
    }

    fn move_method(&self) -> Option<Text> {
        Some(msg!("stairs-method"))
    }

    fn wrong_methods(&self, part: &Part) -> Vec<WrongMethodResult> {
        let (even, even_working) = xored(&part.iter().copied().skip(1).step_by(2).collect::<Vec<_>>());
        let (all, all_working) = xored(part);
        vec![
            WrongMethodResult::of_value("wrong-stairs", even, msg!("slip-even-steps", working = even_working)),
            WrongMethodResult::of_value("wrong-stairs", all, msg!("slip-all-steps", working = all_working)).numbered(1),
        ]
    }
}
