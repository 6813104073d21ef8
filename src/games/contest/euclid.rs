//! Euclid's game: take a multiple of the smaller number from the larger, until one is 0.

use std::sync::Arc;

use itertools::Itertools;

use crate::explain::pages::Working;
use crate::explain::{Entry, Page, Picture, Piece, RowStyle};
use crate::games::WrongMethodResult;
use crate::games::chart::TableBuilder;
use crate::games::family::{Build, Family};
use crate::games::found::OptionMatches;
use crate::games::impartial::{Leaves, Options, PartView, Valued, whole};
use crate::games::{Impartial, Part, Shape, notation};
use crate::text::{Fallible, Text, Tone};

pub const FAMILY: Family = Family {
    usage: "euclid",
    summary: || msg!("euclid-rule"),
    examples: &[("euclid", "25,7"), ("euclid", "13,21 4,4")],
    build: Build::Rules(|_| Ok(Arc::new(Euclid))),
};

const LONGEST_DRAWN_ROW: u64 = 40;

struct Euclid;

/// Which of the two is lowered. Equal numbers have just one move, which lowers the second.
fn larger(part: &Part) -> usize {
    usize::from(part[1] >= part[0])
}

fn sorted(part: &Part) -> (u64, u64) {
    (part[1 - larger(part)], part[larger(part)])
}

fn lowered_to(part: &Part, left: u64) -> Leaves {
    whole((0..2).map(|side| if side == larger(part) { left } else { part[side] }))
}

/// The pairs that Euclid's algorithm goes through, smaller number first, up to the last that has a move.
fn chain((small, large): (u64, u64)) -> Vec<(u64, u64)> {
    let pairs = std::iter::successors(Some((small, large)), |&(small, large)| Some((large.checked_rem(small)?, small)));
    pairs.take_while(|&(small, _)| small > 0).collect()
}

/// With quotient q and a remainder pair worth r, the options are that pair and those of each lower quotient.
/// So the values run through the numbers other than r, and this is the q-th of them.
fn value_above(quotient: u64, remainder_value: u64) -> u64 {
    quotient - u64::from(quotient <= remainder_value)
}

fn value(pair: (u64, u64)) -> u64 {
    chain(pair).into_iter().rev().fold(0, |below, (small, large)| value_above(large / small, below))
}

impl Impartial for Euclid {
    fn spec(&self) -> String {
        "euclid".to_owned()
    }

    fn name(&self) -> Text {
        msg!("euclid-name")
    }

    fn rule(&self) -> Text {
        msg!("euclid-rule")
    }

    fn shape(&self) -> Shape {
        Shape::Numbers(2)
    }

    fn options<'a>(&'a self, part: &Part) -> Options<'a> {
        let (part, (small, large)) = (part.clone(), sorted(part));
        Box::new((1..=large.checked_div(small).unwrap_or(0)).map(move |times| lowered_to(&part, large - times * small)))
    }

    fn value(&self, part: &Part) -> Fallible<Valued> {
        Ok(Valued::by_theorem(value(sorted(part))))
    }

    fn check(&self, part: &Part, leaves: &Leaves) -> Fallible<()> {
        let (small, large) = sorted(part);
        let left = leaves.first().map_or(0, |left| left[larger(part)]);
        match small {
            0 => Err(msg!("euclid-over")),
            _ if left < large && (large - left).is_multiple_of(small) && *leaves == lowered_to(part, left) => Ok(()),
            _ => Err(msg!("illegal-multiple", small, large)),
        }
    }

    fn describe(&self, part: &Part, leaves: &Leaves) -> Text {
        let (small, large) = sorted(part);
        msg!(
            "euclid-take",
            times = (large - leaves[0][larger(part)]) / small,
            small,
            large,
            pair = self.write_part(&leaves[0])
        )
    }

    fn move_forms(&self) -> Text {
        msg!("forms-euclid")
    }

    fn picture(&self, _view: &PartView<'_>) -> Picture {
        Picture::Nothing
    }

    fn options_worth(&self, part: &Part, target: u64, most: usize) -> Fallible<OptionMatches> {
        let (mut found, (small, large)) = (OptionMatches::default(), sorted(part));
        if let Some(rest) = large.checked_rem(small) {
            let below = value((rest, small));
            let quotient = if target == below { 0 } else { target + u64::from(target < below) };
            found.consider(quotient < large / small, most, || lowered_to(part, rest + quotient * small));
        }
        Ok(found)
    }

    fn short_cut_pages(&self, parts: &[Part], tables: &TableBuilder) -> Vec<Page> {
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
        vec![working.page(self.name())]
    }

    fn clues(&self, part: &Part) -> Option<(Text, Text)> {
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

    fn mistakes(&self, part: &Part) -> Vec<WrongMethodResult> {
        let pairs = chain(sorted(part));
        let quotients = pairs
            .iter()
            .rev()
            .map(|&(small, large)| large / small - u64::from(large % small == 0))
            .filter(|&quotient| quotient > 0);
        let value = quotients.fold(0, |below, quotient| value_above(quotient, below));
        vec![WrongMethodResult::of_value("ends-at-equal", value, msg!("slip-ends-at-equal", value))]
    }

    /// An amount to take from the larger number, or the pair that is left in either order.
    fn read_own_move(&self, part: &Part, text: &str) -> Option<Fallible<Leaves>> {
        let (small, large) = sorted(part);
        let is_named = |name: &[u64]| name.is_empty() || name == &part[..] || name == [large];
        let left = match (notation::around(text, '-'), notation::around(text, '>')) {
            (Some((name, amount)), _) if is_named(&name) && amount.len() == 1 => large.checked_sub(amount[0]),
            (_, Some((name, pair))) if is_named(&name) && pair.len() == 2 => {
                pair.iter().position(|&number| number == small).map(|kept| pair[1 - kept])
            }
            (_, Some((name, left))) if name == [large] && left.len() == 1 => Some(left[0]),
            _ => return None,
        };
        Some(left.map(|left| lowered_to(part, left)).ok_or_else(|| msg!("illegal-multiple", small, large)))
    }

    fn pieces(&self, parts: &[PartView<'_>]) -> Vec<Piece> {
        let is_drawn = parts.len() <= 3 && parts.iter().all(|view| sorted(view.part).1 <= LONGEST_DRAWN_ROW);
        let pieces = |view: &PartView<'_>| {
            let row = |side: usize| {
                Picture::row(
                    RowStyle::Heap,
                    view.part[side],
                    (view.after()[side] < view.part[side]).then_some(&view.after()[side..=side]),
                )
            };
            let first = view.piece(self.write_part(view.part), if is_drawn { row(0) } else { Picture::Nothing });
            [first].into_iter().chain(is_drawn.then(|| Piece::unlabelled(row(1))))
        };
        parts.iter().flat_map(pieces).collect()
    }
}
