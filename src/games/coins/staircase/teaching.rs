//! Draws the stairs, and teaches them by their odd steps.

use super::Staircase;
use crate::explain::pages::Working;
use crate::explain::{Figure, Mark, Marks, Page, Picture, Piece, Spot, Step};
use crate::rules::Part;
use crate::teach::{Drawing, PartView, TableBuilder, Teaching, WrongMethodResult, marks_of, xored};
use crate::text::{Text, Tone};

fn odd_steps(steps: &Part) -> Vec<(Spot, Mark)> {
    steps.iter().enumerate().step_by(2).map(|(step, &coins)| ((0, step), Mark::Value(coins))).collect()
}

impl Drawing for Staircase {
    fn picture(&self, view: &PartView<'_>) -> Picture {
        let step = |(step, (&coins, &after)): (usize, (&u64, &u64))| Step {
            coins,
            after,
            highlight: (view.selected == Some(step)).then_some(Tone::Cursor),
        };
        Picture::Stairs(view.part.iter().zip(view.after()).enumerate().map(step).collect())
    }

    fn values(&self, view: &PartView<'_>) -> Vec<(Spot, Mark)> {
        odd_steps(view.after())
    }

    fn handles_run_across(&self) -> bool {
        true
    }
}

impl Teaching for Staircase {
    fn value_pages(&self, parts: &[Part], tables: TableBuilder<'_>) -> Vec<Page> {
        let mut working = Working::default();
        for part in parts {
            let stairs = |lit: usize, marks: Marks| {
                let step = |(step, &coins): (usize, &u64)| Step {
                    coins,
                    after: coins,
                    highlight: (step % 2 == lit).then_some(Tone::Lit),
                };
                let picture = Picture::Stairs(part.iter().enumerate().map(step).collect());
                vec![Figure::Pieces(vec![Piece { marks, ..Piece::unlabelled(picture) }])]
            };
            working.figures = stairs(1, Marks::default());
            working.opens = tables.opener(part);
            working.remark(msg!("stairs-even"));
            working.figures = stairs(0, marks_of(odd_steps(part)));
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
