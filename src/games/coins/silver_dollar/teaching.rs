//! Draws the strip, and teaches it by the gaps within pairs of coins.

use itertools::Itertools;

use super::{SilverDollar, gap, steps};
use crate::explain::pages::Working;
use crate::explain::{Cell, Face, Figure, GridKind, Mark, Page, Picture, Piece, Place, Spot, Square};
use crate::rules::Part;
use crate::teach::{Drawing, PartView, TableBuilder, Teaching, WrongMethodResult, marks_of, spot_from_one, xored};
use crate::text::{Text, Tone};

const MOST_STEPPED_PAIRS: usize = 6;

/// The right-hand coin of each pair, from the right. The leftmost of an odd number pairs with the wall.
fn pair_ends(coins: &Part) -> impl Iterator<Item = usize> + use<> {
    (0..coins.len()).rev().step_by(2)
}

/// Each pair's gap, under the coin that can close it.
fn gaps(coins: &Part) -> impl Iterator<Item = (Spot, Mark)> {
    pair_ends(coins).filter_map(|coin| Some((spot_from_one(1, coins[coin])?, Mark::Value(gap(coins, coin)))))
}

fn gap_square() -> Square {
    Square { cell: Cell::new("·", Tone::Lit).bracketed(true), face: Face::Floor }
}

fn strip(coins: &Part, look: impl Fn(u64, bool) -> Option<Square>) -> Picture {
    let square = |cell: u64| {
        let has_coin = coins.binary_search(&cell).is_ok();
        match look(cell, has_coin) {
            Some(square) => square,
            None if has_coin => Cell::new("●", Tone::Plain).into(),
            None => Square::empty(),
        }
    };
    Picture::strip(GridKind::Strip, coins.last().copied().unwrap_or(0), square)
}

impl Drawing for SilverDollar {
    fn picture(&self, view: &PartView<'_>) -> Picture {
        strip(view.part, |cell, had_coin| match (had_coin, view.after().contains(&cell)) {
            (true, false) => Some(Cell::new("○", Tone::Lit).into()),
            (false, true) => Some(Cell::new("●", Tone::Lit).bracketed(true).into()),
            _ => (view.selected.map(|coin| view.part[coin]) == Some(cell))
                .then(|| Cell::new("●", Tone::Cursor).bracketed(true).into()),
        })
    }

    fn values(&self, view: &PartView<'_>) -> Vec<(Spot, Mark)> {
        gaps(view.after()).collect()
    }

    fn place(&self, view: &PartView<'_>) -> Option<Place> {
        spot_from_one(1, *view.after().get(view.selected?)?)
    }

    fn handles_run_across(&self) -> bool {
        true
    }
}

impl Teaching for SilverDollar {
    fn value_pages(&self, parts: &[Part], tables: TableBuilder<'_>) -> Vec<Page> {
        let mut working = Working::default();
        for part in parts {
            let figure = |lit: std::ops::Range<u64>, measured: usize| {
                let picture = strip(part, |cell, _| lit.contains(&cell).then(gap_square));
                vec![Figure::Pieces(vec![Piece {
                    marks: marks_of(gaps(part).take(measured)),
                    ..Piece::unlabelled(picture)
                }])]
            };
            working.figures = figure(0..0, 0);
            working.opens = tables.opener(part);
            working.remark(msg!("silver-theorem"));
            for (measured, coin) in (1..).zip(pair_ends(part).take(MOST_STEPPED_PAIRS)) {
                let (right, gap) = (part[coin], gap(part, coin));
                working.figures = figure(right - gap..right, measured);
                let caption = if coin == 0 {
                    msg!("silver-wall", right, gap)
                } else {
                    msg!("silver-pair", left = part[coin - 1], right, gap)
                };
                working.line(format!("{right} − {} − 1 = {gap}", right - gap - 1), caption);
            }
        }
        vec![working.page(tables.name())]
    }

    fn xor_terms(&self, part: &Part) -> Option<Vec<(Text, u64)>> {
        Some(pair_ends(part).map(|coin| (msg!("gap-before", cell = part[coin]), gap(part, coin))).collect())
    }

    fn move_method(&self) -> Option<Text> {
        Some(msg!("silver-method"))
    }

    fn wrong_methods(&self, part: &Part) -> Vec<WrongMethodResult> {
        let (left, left_working) = xored(&(1..part.len()).step_by(2).map(|coin| gap(part, coin)).collect_vec());
        let (all, all_working) = xored(&steps(part));
        vec![
            WrongMethodResult::of_value("wrong-stairs", left, msg!("slip-paired-from-left", working = left_working)),
            WrongMethodResult::of_value("wrong-stairs", all, msg!("slip-all-gaps", working = all_working)).numbered(1),
        ]
    }
}
