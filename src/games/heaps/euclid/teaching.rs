//! Draws a pair as two rows, and teaches Euclid's game by its quotients.

use itertools::Itertools;

use super::{Euclid, chain, sorted, value, value_above};
use crate::explain::pages::Working;
use crate::explain::{Entry, Page, Picture, Piece, RowStyle, Run};
use crate::rules::{Notation, Part};
use crate::teach::{Drawing, PartView, TableBuilder, Teaching, WrongMethodResult};
use crate::text::{Text, Tone};

const LONGEST_TICKED_ROW: u64 = 40;

/// One heap of a pair, in lengths of the smaller, since those are what a move takes.
fn row(view: &PartView<'_>, side: usize) -> Picture {
    let (size, unit) = (view.part[side], sorted(view.part).0);
    let left = view.preview.map_or(size, |leaves| leaves.first().map_or(0, |part| part[side])).min(size);
    if unit < 2 || sorted(view.part).1 > LONGEST_TICKED_ROW {
        return Picture::row(RowStyle::Heap, size, (left < size).then_some(&[left]));
    }
    let length = |start: u64| if start < size - left { Run::Taken(unit) } else { Run::Kept(unit.min(size - start)) };
    let lengths = (0..size).step_by(unit as usize).map(length);
    Picture::Row(RowStyle::Heap, Itertools::intersperse(lengths, Run::Tick).collect())
}

impl Drawing for Euclid {
    fn pieces(&self, views: &[PartView<'_>]) -> Vec<Piece> {
        if views.len() > 3 {
            return views.iter().map(|view| view.piece(Picture::Nothing)).collect();
        }
        views.iter().flat_map(|view| [view.piece(row(view, 0)), Piece::unlabelled(row(view, 1))]).collect()
    }
}

impl Teaching for Euclid {
    fn value_pages(&self, parts: &[Part], tables: TableBuilder<'_>) -> Vec<Page> {
        let mut working = Working::default();
        for part in parts.iter().unique() {
            let pairs = chain(sorted(part));
            working.opens = tables.opener(part);
            let quotients = pairs.iter().take(20).map(|(small, large)| large / small).join(" ");
            let opening = if pairs.is_empty() { msg!("euclid-over") } else { msg!("euclid-theorem") };
            working.row(
                vec![
                    Entry::of(self.write_part(part), Tone::Strong),
                    Entry::of(msg!("euclid-quotients", quotients), Tone::Accent),
                ],
                opening,
            );
            let mut below = 0;
            for &(small, large) in pairs.iter().rev() {
                let (quotient, rest) = (large / small, large % small);
                let value = value_above(quotient, below);
                let caption = match quotient {
                    _ if rest == 0 => msg!("euclid-divides", small, large),
                    1 if value == 0 => msg!("euclid-forced-loss", small, rest),
                    1 => msg!("euclid-forced-win", small, rest),
                    _ => msg!("euclid-choice", small, rest, above = small + rest),
                };
                let worth = msg!("euclid-worth", quotient, below, value);
                working.opens = tables.opener(&Part::from_slice(&[large, small]));
                let row = [
                    format!("{large},{small}"),
                    format!("{large} = {quotient}×{small} + {rest}"),
                    format!("g = {value}"),
                ];
                let is_short = row.iter().map(String::len).sum::<usize>() < 66;
                let row = row.into_iter().enumerate().filter(|(column, _)| is_short || *column != 1);
                working.row(row.map(|(_, text)| Entry::of(text, Tone::Plain)).collect(), caption.then(worth));
                below = value;
            }
        }
        vec![working.page(tables.name())]
    }

    fn clues(&self, part: &Part, _tables: TableBuilder<'_>) -> Option<(Text, Text)> {
        let pairs = chain(sorted(part));
        let &(small, large) = pairs.first()?;
        let quotients =
            msg!("clue-quotients", quotients = pairs.iter().take(20).map(|(small, large)| large / small).join(" "));
        let rest = large % small;
        Some((
            quotients,
            msg!("clue-remainder-pair", small, rest, below = value((rest, small)), quotient = large / small),
        ))
    }

    fn wrong_methods(&self, part: &Part) -> Vec<WrongMethodResult> {
        let pairs = chain(sorted(part));
        let quotients = pairs
            .iter()
            .rev()
            .map(|&(small, large)| large / small - u64::from(large % small == 0))
            .filter(|&quotient| quotient > 0);
        let value = quotients.fold(0, |below, quotient| value_above(quotient, below));
        vec![WrongMethodResult::of_value("ends-at-equal", value, msg!("slip-ends-at-equal", value))]
    }
}
