//! Lasker's Nim: take any amount from a heap, or split it in two.

use std::sync::Arc;

use super::nim::Nim;
use crate::explain::{Page, Picture, RowStyle};
use crate::games::chart::{TableBuilder, TableShape};
use crate::games::family::{Build, Family};
use crate::games::found::OptionMatches;
use crate::games::impartial::{Leaves, Options, PartView, Valued};
use crate::games::{Impartial, Part, Shape, heap};
use crate::text::{Fallible, Text};

pub const FAMILY: Family = Family {
    usage: "lasker",
    summary: || Lasker.rule(),
    examples: &[("lasker", "2 5 7")],
    build: Build::Rules(|_| Ok(Arc::new(Lasker))),
};

/// Three rounds of the pattern are enough to see it.
const SHOWN_HEAPS: u64 = 12;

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
        found.add(
            (1 << shared.count_ones()) - skipped,
            most,
            values.map(|x| heap::heaps([swapped(x), swapped(x ^ target)])),
        );
    }
}

impl Impartial for Lasker {
    fn spec(&self) -> String {
        "lasker".to_owned()
    }

    fn name(&self) -> Text {
        msg!("lasker-name")
    }

    fn rule(&self) -> Text {
        msg!("lasker-rule")
    }

    fn shape(&self) -> Shape {
        Shape::Numbers(1)
    }

    fn options<'a>(&'a self, part: &Part) -> Options<'a> {
        let size = part[0];
        Box::new(Nim.options(part).chain((1..=size / 2).map(move |small| heap::heaps([small, size - small]))))
    }

    fn value(&self, part: &Part) -> Fallible<Valued> {
        Ok(Valued::by_theorem(swapped(part[0])))
    }

    fn check(&self, part: &Part, leaves: &Leaves) -> Fallible<()> {
        let taken = heap::taken(part, leaves, 2)?;
        if taken > 0 && leaves.len() == 2 { Err(msg!("illegal-take-and-split", size = part[0])) } else { Ok(()) }
    }

    fn describe(&self, part: &Part, leaves: &Leaves) -> Text {
        heap::describe(RowStyle::Heap, part, leaves)
    }

    fn move_forms(&self) -> Text {
        msg!("forms-split")
    }

    fn picture(&self, view: &PartView<'_>) -> Picture {
        heap::picture(RowStyle::Heap, view)
    }

    fn chart(&self, parts: &[Part]) -> Option<TableShape> {
        heap::chart(parts)
    }

    fn splits(&self) -> bool {
        true
    }

    fn options_worth(&self, part: &Part, target: u64, most: usize) -> Fallible<OptionMatches> {
        let mut found = Nim.options_worth(part, swapped(target), most)?;
        splits_worth(part[0], target, most, &mut found);
        Ok(found)
    }

    fn clues(&self, part: &Part) -> Option<(Text, Text)> {
        let size = part[0];
        (size > SHOWN_HEAPS)
            .then(|| (msg!("lasker-theorem"), msg!("remainder-is", size, modulus = 4_u64, rest = size % 4)))
    }

    fn short_cut_pages(&self, parts: &[Part], tables: &TableBuilder) -> Vec<Page> {
        let line = |size: u64| {
            let (rest, value) = (size % 4, swapped(size));
            let caption = match value.cmp(&size) {
                std::cmp::Ordering::Greater => msg!("lasker-up", size),
                std::cmp::Ordering::Less => msg!("lasker-down", size),
                std::cmp::Ordering::Equal => msg!("lasker-same", size, rest),
            };
            (format!("g({size}) = {value}"), caption)
        };
        let shown = (SHOWN_HEAPS + 1, SHOWN_HEAPS + 1);
        if heap::largest(parts) > SHOWN_HEAPS {
            heap::formula_page(parts, tables, shown, msg!("lasker-theorem"), line)
        } else {
            Vec::new()
        }
    }
}
