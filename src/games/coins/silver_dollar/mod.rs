//! Coins that slide left along a strip. Read from the right, their gaps are the steps of a staircase.

mod teaching;

use std::sync::Arc;

use itertools::Itertools;

use super::staircase::{stair_moves, stair_value};
use crate::games::family::{Build, Family};
use crate::rules::{
    Handles, LARGEST_NUMBER, Leaves, Notation, Options, Part, Player, Rules, Shape, around, places_of, read_numbers,
    row_of_bits, whole,
};
use crate::solve::{OptionMatches, Valued, Values};
use crate::teach::Blueprint;
use crate::text::{Fallible, Text, typed};
use crate::theory::{Budget, Error};

pub const FAMILY: Family = Family {
    usage: "silver-dollar",
    summary: || msg!("silver-rule"),
    examples: &[("silver-dollar", "2 5 7 10"), ("silver-dollar", "3 4 9"), ("silver-dollar", "6")],
    build: Build::Rules(|_| {
        let game = Arc::new(SilverDollar);
        Ok(Blueprint::new(&game, msg!("silver-name"), msg!("silver-rule"))
            .with_values(&game)
            .with_handles(&game)
            .with_drawing(&game)
            .with_teaching(&game))
    }),
};
const COIN_SIGNS: &str = "ox*#";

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

/// A row such as `.o..o`. With two signs besides the dot, nothing says which is the coin.
fn read_strip(row: &str) -> Fallible<Vec<Part>> {
    match row.chars().filter(|&cell| cell != '.').all_equal_value() {
        Ok(coin) => Ok(vec![places_of(coin, row).into()]),
        Err(_) => Err(msg!("row-strip-form")),
    }
}

impl Rules for SilverDollar {
    fn shape(&self) -> Shape {
        Shape::Whole
    }

    fn moves<'a>(&'a self, part: &Part, _player: Player) -> Options<'a> {
        let movable = (0..part.len()).filter(|&coin| gap(part, coin) > 0).collect_vec();
        let part = part.clone();
        Box::new(movable.into_iter().flat_map(move |coin| self.picks(&part, coin)))
    }
}

impl Notation for SilverDollar {
    fn spec(&self) -> String {
        "silver-dollar".to_owned()
    }

    fn read_parts(&self, text: &str) -> Fallible<Vec<Part>> {
        match row_of_bits(text) {
            Some(row) => read_strip(&row.replace('0', ".").replace('1', "o")),
            None => self.read_remainder(text),
        }
    }

    /// Without rows of bits, since `1 1 0` in a move is likelier a slip.
    fn read_remainder(&self, text: &str) -> Fallible<Vec<Part>> {
        let row: String = typed::words(text).collect();
        if !row.is_empty() && row.chars().all(|cell| cell == '.' || COIN_SIGNS.contains(cell)) {
            return read_strip(&row);
        }
        let cells: Part = read_numbers(text, LARGEST_NUMBER)?.into_iter().sorted_unstable().collect();
        match cells.iter().tuple_windows().find(|(cell, next)| cell == next) {
            _ if cells.first() == Some(&0) => Err(msg!("places-from-one")),
            Some((&cell, _)) => Err(msg!("place-repeated", place = cell)),
            None => Ok(Some(cells).filter(|cells| !cells.is_empty()).into_iter().collect()),
        }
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

    fn read_own_move(&self, part: &Part, text: &str) -> Option<Fallible<Leaves>> {
        let sign = if text.contains('>') { '>' } else { '-' };
        let (from, number) = around(text, sign)?;
        let (&[from], &[number]) = (&from[..], &number[..]) else { return None };
        let Ok(coin) = part.binary_search(&from) else { return Some(Err(msg!("no-coin-there", cell = from))) };
        Some(Ok(slid(part, coin, if sign == '>' { number } else { from.saturating_sub(number) })))
    }

    fn write_own_move(&self, part: &Part, leaves: &Leaves) -> Option<String> {
        moved_coin(part, &leaves[0]).map(|coin| format!("{}>{}", part[coin], leaves[0][coin]))
    }
}

impl Handles for SilverDollar {
    fn handles(&self, part: &Part) -> Vec<Text> {
        part.iter().map(|&place| msg!("coin-on", place)).collect()
    }

    fn picks<'a>(&'a self, part: &Part, coin: usize) -> Options<'a> {
        let part = part.clone();
        Box::new((1..=gap(&part, coin)).map(move |distance| slid(&part, coin, part[coin] - distance)))
    }
}

impl Values for SilverDollar {
    fn value(&self, part: &Part, _budget: &Budget) -> Result<Valued, Error> {
        Ok(Valued::by_theorem(stair_value(&steps(part))))
    }

    fn options_worth(
        &self,
        part: &Part,
        target: u64,
        most: usize,
        _budget: &Budget,
    ) -> Result<Option<OptionMatches>, Error> {
        let mut found = OptionMatches::default();
        for (step, distance) in stair_moves(&steps(part), target) {
            let coin = part.len() - 1 - step;
            found.consider(true, most, || slid(part, coin, part[coin] - distance));
        }
        Ok(Some(found))
    }
}
