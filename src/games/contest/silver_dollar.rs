//! Coins that slide left along a strip. Read from the right, their gaps are the steps of a staircase.

use std::sync::Arc;

use itertools::Itertools;

use super::staircase::{stair_moves, stair_value};
use crate::explain::pages::Working;
use crate::explain::{Cell, Figure, Page, Picture, Piece};
use crate::games::WrongMethodResult;
use crate::games::chart::TableBuilder;
use crate::games::family::{Build, Family};
use crate::games::found::OptionMatches;
use crate::games::impartial::{LARGEST_NUMBER, Leaves, Options, PartView, Valued, whole};
use crate::games::mistakes::xored;
use crate::games::plain_parts::read_numbers;
use crate::games::{Impartial, Part, Shape, notation};
use crate::text::{Fallible, Text, Tone};

pub const FAMILY: Family = Family {
    usage: "silver-dollar",
    summary: || msg!("silver-rule"),
    examples: &[("silver-dollar", "2 5 7 10"), ("silver-dollar", "3 4 9"), ("silver-dollar", "6")],
    build: Build::Rules(|_| Ok(Arc::new(SilverDollar))),
};

const MOST_STEPPED_PAIRS: usize = 6;

/// A part is its coins' cells, ascending.
struct SilverDollar;

/// The empty cells to the left of a coin.
fn gap(coins: &Part, coin: usize) -> u64 {
    coins[coin] - coin.checked_sub(1).map_or(0, |before| coins[before]) - 1
}

fn steps(coins: &Part) -> Vec<u64> {
    (0..coins.len()).rev().map(|coin| gap(coins, coin)).collect()
}

fn slid(coins: &Part, coin: usize, to: u64) -> Leaves {
    whole(coins.iter().enumerate().map(|(other, &cell)| if other == coin { to } else { cell }))
}

fn moved_coin(before: &Part, after: &Part) -> Option<usize> {
    before.iter().zip(after).positions(|(before, after)| before != after).exactly_one().ok()
}

/// The right-hand coin of each pair, from the right. The leftmost of an odd number pairs with the wall.
fn pair_ends(coins: &Part) -> impl Iterator<Item = usize> + use<> {
    (0..coins.len()).rev().step_by(2)
}

fn strip(coins: &Part, look: impl Fn(u64, bool) -> Option<Cell>) -> Picture {
    let plain = |has_coin| if has_coin { Cell::new("●", Tone::Plain) } else { Cell::new("·", Tone::Faint) };
    let cell = |cell: u64, _| {
        let has_coin = coins.binary_search(&cell).is_ok();
        look(cell, has_coin).unwrap_or_else(|| plain(has_coin))
    };
    Picture::cells((coins.last().copied().unwrap_or(0), None), cell)
}

impl Impartial for SilverDollar {
    fn spec(&self) -> String {
        "silver-dollar".to_owned()
    }

    fn name(&self) -> Text {
        msg!("silver-name")
    }

    fn rule(&self) -> Text {
        msg!("silver-rule")
    }

    fn shape(&self) -> Shape {
        Shape::Whole
    }

    fn options<'a>(&'a self, part: &Part) -> Options<'a> {
        let (movable, part) = ((0..part.len()).filter(|&coin| gap(part, coin) > 0).collect_vec(), part.clone());
        Box::new(movable.into_iter().flat_map(move |coin| self.picks(&part, coin)))
    }

    fn value(&self, part: &Part) -> Fallible<Valued> {
        Ok(Valued::by_theorem(stair_value(&steps(part))))
    }

    fn check(&self, part: &Part, leaves: &Leaves) -> Fallible<()> {
        let after = &leaves[0];
        match moved_coin(part, after) {
            _ if after.len() != part.len() => Err(msg!("illegal-count", count = part.len())),
            Some(coin) if (part[coin] - gap(part, coin)..part[coin]).contains(&after[coin]) => Ok(()),
            _ => Err(msg!("illegal-slide")),
        }
    }

    fn describe(&self, part: &Part, leaves: &Leaves) -> Text {
        let coin = moved_coin(part, &leaves[0]).unwrap_or_default();
        msg!("coin-slides", from = part[coin], to = leaves[0][coin])
    }

    fn move_forms(&self) -> Text {
        msg!("forms-slide")
    }

    fn picture(&self, view: &PartView<'_>) -> Picture {
        strip(view.part, |cell, had_coin| match (had_coin, view.after().contains(&cell)) {
            (true, false) => Some(Cell::new("○", Tone::Lit)),
            (false, true) => Some(Cell::new("●", Tone::Lit).bracketed(true)),
            _ => (view.selected.map(|coin| view.part[coin]) == Some(cell))
                .then(|| Cell::new("●", Tone::Cursor).bracketed(true)),
        })
    }

    fn options_worth(&self, part: &Part, target: u64, most: usize) -> Fallible<OptionMatches> {
        let mut found = OptionMatches::default();
        for (step, distance) in stair_moves(&steps(part), target) {
            let coin = part.len() - 1 - step;
            found.consider(true, most, || slid(part, coin, part[coin] - distance));
        }
        Ok(found)
    }

    fn short_cut_pages(&self, parts: &[Part], tables: &TableBuilder) -> Vec<Page> {
        let mut working = Working::default();
        for part in parts {
            let figure = |lit: std::ops::Range<u64>| {
                let picture =
                    strip(part, |cell, _| lit.contains(&cell).then(|| Cell::new("·", Tone::Lit).bracketed(true)));
                vec![Figure::Pieces(vec![Piece::unlabelled(picture)])]
            };
            (working.figures, working.opens) = (figure(0..0), tables.opener(part));
            working.remark(msg!("silver-theorem"));
            for coin in pair_ends(part).take(MOST_STEPPED_PAIRS) {
                let (right, gap) = (part[coin], gap(part, coin));
                working.figures = figure(right - gap..right);
                let caption = if coin == 0 {
                    msg!("silver-wall", right, gap)
                } else {
                    msg!("silver-pair", left = part[coin - 1], right, gap)
                };
                working.line(format!("{right} − {} − 1 = {gap}", right - gap - 1), caption);
            }
        }
        vec![working.page(self.name())]
    }

    fn xor_terms(&self, part: &Part) -> Option<Vec<(Text, u64)>> {
        Some(pair_ends(part).map(|coin| (msg!("gap-before", cell = part[coin]), gap(part, coin))).collect())
    }

    fn mistakes(&self, part: &Part) -> Vec<WrongMethodResult> {
        let (left, left_working) = xored(&(1..part.len()).step_by(2).map(|coin| gap(part, coin)).collect_vec());
        let (all, all_working) = xored(&steps(part));
        vec![
            WrongMethodResult::of_value("wrong-stairs", left, msg!("slip-paired-from-left", working = left_working)),
            WrongMethodResult::of_value("wrong-stairs", all, msg!("slip-all-gaps", working = all_working)).numbered(1),
        ]
    }

    fn move_method(&self) -> Option<Text> {
        Some(msg!("silver-method"))
    }

    fn read_parts(&self, text: &str) -> Fallible<Vec<Part>> {
        let cells: Part = read_numbers(text, LARGEST_NUMBER)?.into_iter().sorted_unstable().collect();
        match cells.iter().tuple_windows().find(|(cell, next)| cell == next) {
            _ if cells.first() == Some(&0) => Err(msg!("places-from-one")),
            Some((&cell, _)) => Err(msg!("place-repeated", place = cell)),
            None => Ok(Some(cells).filter(|cells| !cells.is_empty()).into_iter().collect()),
        }
    }

    fn read_own_move(&self, part: &Part, text: &str) -> Option<Fallible<Leaves>> {
        let (is_distance, (from, to)) = notation::around(text, '>')
            .map(|sides| (false, sides))
            .or_else(|| Some((true, notation::around(text, '-')?)))?;
        let (&[from], &[to]) = (&from[..], &to[..]) else { return None };
        let coin = part.binary_search(&from).map_err(|_| msg!("no-coin-there", cell = from));
        Some(coin.map(|coin| slid(part, coin, if is_distance { from.saturating_sub(to) } else { to })))
    }

    fn write_own_move(&self, part: &Part, leaves: &Leaves) -> Option<String> {
        moved_coin(part, &leaves[0]).map(|coin| format!("{}>{}", part[coin], leaves[0][coin]))
    }

    fn handles(&self, part: &Part) -> Vec<Text> {
        part.iter().map(|&place| msg!("coin-on", place)).collect()
    }

    fn picks<'a>(&'a self, part: &Part, coin: usize) -> Options<'a> {
        let part = part.clone();
        Box::new((1..=gap(&part, coin)).map(move |distance| slid(&part, coin, part[coin] - distance)))
    }
}
