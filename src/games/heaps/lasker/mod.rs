//! Lasker's Nim: take any amount from a heap, or split it in two.

mod teaching;

use std::sync::Arc;

use super::nim::Nim;
use super::one_heap::{describe_stones, stones_taken};
use crate::games::family::{Build, Family};
use crate::rules::{Leaves, Notation, Options, Part, Parts, Play, Player, Rules, Shape, heaps};
use crate::solve::{OptionMatches, Valued, Values};
use crate::teach::Blueprint;
use crate::text::{Fallible, Text};
use crate::theory::{Budget, Error};

pub const FAMILY: Family = Family {
    usage: "lasker",
    summary: || msg!("lasker-rule"),
    examples: &[("lasker", "2 5 7")],
    build: Build::Rules(|_| {
        let game = Arc::new(Lasker);
        Ok(Blueprint::new(&game, msg!("lasker-name"), msg!("lasker-rule")).with_values(&game).with_teaching(&game))
    }),
};

struct Lasker;

/// Swaps 4k+3 with 4k+4. It is its own inverse, so it also gives the heap that has a value.
fn swapped(n: u64) -> u64 {
    match n % 4 {
        3 => n.saturating_add(1),
        0 => n.saturating_sub(1),
        _ => n,
    }
}

/// Finds the splits of `size` whose values x and y have the xor `target`, without trying each.
///
/// The low two bits of x fix those of y, and so how far each heap is from its value, and so x + y.
/// Since x + y = (x ⊕ y) + 2(x & y), that fixes their common bits; each bit of the target goes to one or the other.
fn splits_worth(size: u64, target: u64, most: usize, found: &mut OptionMatches) {
    let offset = |low: u64| [-1, 0, 0, 1][low as usize];
    let free = target & !3;
    let top = free.checked_ilog2().map_or(0, |bit| 1 << bit);
    for low in 0..4 {
        let other_low = low ^ (target & 3);
        let twice_common = i128::from(size) - offset(low) - offset(other_low) - i128::from(target);
        let Ok(common) = u64::try_from(twice_common / 2) else { continue };
        let is_possible = twice_common % 2 == 0 && common & target == 0 && common & 3 == low & other_low;
        // Each pair is met once, with x ≤ y.
        if !is_possible || (top == 0 && low > other_low) {
            continue;
        }
        let shared = free ^ top;
        let subsets = std::iter::successors(Some(0_u64), |&subset| {
            (subset != shared).then(|| subset.wrapping_sub(shared) & shared)
        });
        // A value of 0 is no heap at all.
        let skipped = u64::from(common | low == 0);
        let values = subsets.map(|subset| common | low | subset).skip(skipped as usize);
        found.add((1 << shared.count_ones()) - skipped, most, values.map(|x| heaps([swapped(x), swapped(x ^ target)])));
    }
}

impl Rules for Lasker {
    fn shape(&self) -> Shape {
        Shape::Numbers(1)
    }

    fn moves<'a>(&'a self, part: &Part, player: Player) -> Options<'a> {
        let size = part[0];
        Box::new(Nim.moves(part, player).chain((1..=size / 2).map(move |small| heaps([small, size - small]))))
    }

    fn play(&self) -> Play {
        Play::Impartial(Parts::MaySplit)
    }
}

impl Notation for Lasker {
    fn spec(&self) -> String {
        "lasker".to_owned()
    }

    fn check(&self, part: &Part, leaves: &Leaves) -> Fallible<()> {
        let taken = stones_taken(part, leaves, 2)?;
        if taken > 0 && leaves.len() == 2 { Err(msg!("illegal-take-and-split", size = part[0])) } else { Ok(()) }
    }

    fn describe(&self, part: &Part, leaves: &Leaves) -> Text {
        describe_stones(part, leaves)
    }

    fn move_forms(&self) -> Text {
        msg!("forms-split")
    }
}

impl Values for Lasker {
    fn value(&self, part: &Part, _budget: &Budget) -> Result<Valued, Error> {
        Ok(Valued::by_theorem(swapped(part[0])))
    }

    fn options_worth(
        &self,
        part: &Part,
        target: u64,
        most: usize,
        _budget: &Budget,
    ) -> Result<Option<OptionMatches>, Error> {
        let mut found = OptionMatches::default();
        found.consider(swapped(target) < part[0], most, || heaps([swapped(target)]));
        splits_worth(part[0], target, most, &mut found);
        Ok(Some(found))
    }
}
