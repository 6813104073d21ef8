//! Teaches Fibonacci Nim by Zeckendorf's theorem.

use itertools::Itertools;
use smallvec::smallvec;

use super::{FibonacciNim, taken, taking, winning_takes, zeckendorf};
use crate::explain::pages::Working;
use crate::explain::{Entry, Page, Picture, RowStyle, Run};
use crate::rules::{Notation, Part};
use crate::teach::{Drawing, PartView, TableBuilder, Teaching, WrongMethodResult};
use crate::text::Tone;
use crate::theory::Outcome;

impl Drawing for FibonacciNim {
    /// The stones beyond the limit are hollow. With a preview, that is the opponent's limit.
    fn picture(&self, view: &PartView<'_>) -> Picture {
        let gone = view.preview.map_or(0, |leaves| taken(view.part, leaves));
        let limit = if gone == 0 { view.part[1] } else { gone.saturating_mul(2) };
        let left = view.part[0] - gone;
        let within = left.min(limit);
        Picture::Row(RowStyle::Heap, vec![Run::Taken(gone), Run::Kept(within), Run::OutOfReach(left - within)])
    }
}

impl Teaching for FibonacciNim {
    fn theorem_page(&self, part: &Part, tables: TableBuilder<'_>) -> Option<Page> {
        let (size, limit, terms) = (part[0], part[1], zeckendorf(part[0]));
        let mut working = Working::default();
        working.opens = tables.opener(part);
        let Some(&least) = terms.last() else {
            working.remark(msg!("nim-empty"));
            return Some(working.page(tables.name()));
        };
        working.line("1  2  3  5  8  13  21  34  55  89  144  233  377  …", msg!("zeckendorf-method"));
        let mut rest = size;
        for &term in &terms {
            working.line(format!("{rest} = {term} + {}", rest - term), msg!("zeckendorf-term", rest, term));
            rest -= term;
        }
        working.clues(
            msg!("clue-largest-term", size, term = terms[0]),
            msg!("clue-terms", size, terms = terms.iter().join(" + ")),
        );
        if least > limit {
            working.line(format!("{least} > {limit}"), msg!("fibonacci-loses", least, limit));
            return Some(working.page(tables.name()));
        }
        working.line(format!("{least} ≤ {limit}"), msg!("fibonacci-wins", least, limit));
        for taken in winning_takes(size).into_iter().filter(|&taken| taken <= limit).take(3) {
            let caption = match zeckendorf(size - taken).last() {
                Some(&least) => msg!("fibonacci-move", taken, least, limit = 2 * taken),
                None => msg!("heap-clear", size),
            };
            let left = taking(size, taken).pop().unwrap_or(smallvec![0, 0]);
            working.opens = tables.opener(&left);
            let shown = format!("✓ {} → {}", self.write_part(part), self.write_part(&left));
            working.row(vec![Entry::of(shown, Tone::Good)], caption);
        }
        Some(working.page(tables.name()))
    }

    fn wrong_methods(&self, part: &Part) -> Vec<WrongMethodResult> {
        let outcome = Outcome::wins_if(zeckendorf(part[0]).len() > 1);
        vec![WrongMethodResult::of_outcome(
            "limit-ignored",
            outcome,
            msg!("slip-limit-ignored", size = part[0], limit = part[1]),
        )]
    }
}
