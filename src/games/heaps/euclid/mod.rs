//! Euclid's game: take a multiple of the smaller number from the larger, until one is 0.

mod teaching;

use std::sync::Arc;

use crate::games::family::{Build, Family};
use crate::rules::{Leaves, Notation, Options, Part, Player, Rules, Shape, around, whole};
use crate::solve::{OptionMatches, Valued, Values};
use crate::teach::Blueprint;
use crate::text::{Fallible, Text};
use crate::theory::{Budget, Error};

pub const FAMILY: Family = Family {
    usage: "euclid",
    summary: || msg!("euclid-rule"),
    examples: &[("euclid", "25,7"), ("euclid", "13,21 4,4")],
    build: Build::Rules(|_| {
        let game = Arc::new(Euclid);
        Ok(Blueprint::new(&game, msg!("euclid-name"), msg!("euclid-rule"))
            .with_values(&game)
            .with_drawing(&game)
            .with_teaching(&game))
    }),
};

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

impl Rules for Euclid {
    fn shape(&self) -> Shape {
        Shape::Numbers(2)
    }

    fn moves<'a>(&'a self, part: &Part, _player: Player) -> Options<'a> {
        let (part, (small, large)) = (part.clone(), sorted(part));
        Box::new((1..=large.checked_div(small).unwrap_or(0)).map(move |times| lowered_to(&part, large - times * small)))
    }
}

impl Notation for Euclid {
    fn spec(&self) -> String {
        "euclid".to_owned()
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

    /// An amount to take from the larger number, or the pair that is left in either order.
    fn read_own_move(&self, part: &Part, text: &str) -> Option<Fallible<Leaves>> {
        let (small, large) = sorted(part);
        let is_named = |name: &[u64]| name.is_empty() || name == &part[..] || name == [large];
        let left = match (around(text, '-'), around(text, '>')) {
            (Some((name, amount)), _) if is_named(&name) && amount.len() == 1 => large.checked_sub(amount[0]),
            (_, Some((name, pair))) if is_named(&name) && pair.len() == 2 => {
                pair.iter().position(|&number| number == small).map(|kept| pair[1 - kept])
            }
            (_, Some((name, left))) if name == [large] && left.len() == 1 => Some(left[0]),
            _ => return None,
        };
        Some(left.map(|left| lowered_to(part, left)).ok_or_else(|| msg!("illegal-multiple", small, large)))
    }
}

impl Values for Euclid {
    fn value(&self, part: &Part, _budget: &Budget) -> Result<Valued, Error> {
        Ok(Valued::by_theorem(value(sorted(part))))
    }

    fn options_worth(
        &self,
        part: &Part,
        target: u64,
        most: usize,
        _budget: &Budget,
    ) -> Result<Option<OptionMatches>, Error> {
        let (mut found, (small, large)) = (OptionMatches::default(), sorted(part));
        if let Some(rest) = large.checked_rem(small) {
            let below = value((rest, small));
            let quotient = if target == below { 0 } else { target + u64::from(target < below) };
            found.consider(quotient < large / small, most, || lowered_to(part, rest + quotient * small));
        }
        Ok(Some(found))
    }
}
