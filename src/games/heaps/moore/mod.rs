//! Moore's Nim: lower up to K heaps at once.

mod counting;
mod teaching;
mod winning;

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use itertools::Itertools;

use self::winning::Builder;
use crate::games::family::{Build, Family};
use crate::rules::{Handles, Leaves, Notation, Options, Part, Player, Rules, Shape, whole};
use crate::solve::{OptionMatches, OutcomeTheorem, Valued, Values, value_of_state};
use crate::teach::Blueprint;
use crate::text::{Fallible, Text, typed};
use crate::theory::{Budget, Error, Outcome, Quota, lock, nim_sum};

pub const FAMILY: Family = Family {
    usage: "moore:K",
    summary: || msg!("moore-summary"),
    examples: &[("moore:2", "3 5 6 2"), ("moore:1", "3 4 5"), ("moore:3", "2 3 1 3 2"), ("moore:5", "4 2")],
    build: Build::Rules(build),
};
const MOST_LOWERED: u64 = 1_000_000_000;
/// Values are searched while the positions beneath, times the options at the top, come to no more than this.
const MOST_SEARCH_SIZE: u64 = 50_000_000;
/// The winning moves are counted one by one, while that reads no more than this many heaps.
const MOST_COUNTING_WORK: usize = 50_000;
const MOST_NAMED_HEAPS: usize = 9;

struct Moore {
    most_lowered: usize,
    /// By the heaps that are not empty, sorted.
    values: Mutex<HashMap<Part, u64>>,
}

fn build(most: &str) -> Fallible<Blueprint> {
    let Ok(most @ 1..=MOST_LOWERED) = typed::number(most) else { return Err(msg!("moore-form", limit = MOST_LOWERED)) };
    let game = Arc::new(Moore { most_lowered: most as usize, values: Mutex::default() });
    Ok(Blueprint::new(&game, msg!("moore-name"), msg!("moore-rule", most))
        .with_values(&game)
        .with_theorem(&game)
        .with_handles(&game)
        .with_drawing(&game)
        .with_teaching(&game))
}

fn canonical(heaps: &Part) -> Part {
    heaps.iter().copied().filter(|&size| size > 0).sorted_unstable().collect()
}

impl Moore {
    /// The positions beneath, times the options; `None` if that overflows.
    fn search_size(&self, heaps: &Part) -> Option<u64> {
        let positions = heaps.iter().try_fold(1_u64, |product, size| product.checked_mul(size + 1))?;
        // ways[k] counts the moves that lower exactly k heaps.
        let mut ways = vec![1_u64];
        for &size in heaps.iter().filter(|&&size| size > 0) {
            ways.push(0);
            (1..ways.len()).rev().for_each(|lowered| ways[lowered] += ways[lowered - 1] * size);
        }
        positions.checked_mul(ways.iter().take(self.most_lowered + 1).sum())
    }
}

impl Rules for Moore {
    fn shape(&self) -> Shape {
        Shape::Whole
    }

    fn moves<'a>(&'a self, part: &Part, _player: Player) -> Options<'a> {
        let (part, filled) = (part.clone(), part.iter().positions(|&size| size > 0).collect_vec());
        let choices = (1..=self.most_lowered.min(filled.len()))
            .flat_map(move |count| filled.clone().into_iter().combinations(count));
        Box::new(choices.flat_map(move |chosen| {
            let part = part.clone();
            let sizes = chosen
                .iter()
                .map(|&heap| (0..part[heap]).rev().map(move |size| (heap, size)))
                .multi_cartesian_product();
            sizes.map(move |lowered| {
                let mut after = part.clone();
                lowered.into_iter().for_each(|(heap, size)| after[heap] = size);
                whole(after)
            })
        }))
    }
}

impl Notation for Moore {
    fn spec(&self) -> String {
        format!("moore:{}", self.most_lowered)
    }

    fn check(&self, part: &Part, leaves: &Leaves) -> Fallible<()> {
        let pairs = || part.iter().zip(&leaves[0]);
        match pairs().filter(|(before, after)| before != after).count() {
            _ if leaves[0].len() != part.len() => Err(msg!("illegal-count", count = part.len())),
            _ if pairs().any(|(before, after)| after > before) => Err(msg!("illegal-heap-grows")),
            0 => Err(msg!("illegal-unchanged")),
            count if count > self.most_lowered => Err(msg!("illegal-too-many-heaps", count, most = self.most_lowered)),
            _ => Ok(()),
        }
    }

    fn describe(&self, part: &Part, leaves: &Leaves) -> Text {
        let changes = part.iter().zip(&leaves[0]).filter(|(before, after)| before != after);
        msg!(
            "heaps-lowered",
            changes = changes.take(MOST_NAMED_HEAPS).map(|(before, after)| format!("{before} → {after}")).join(", ")
        )
    }

    fn move_forms(&self) -> Text {
        msg!("forms-moore")
    }

    /// All the heaps afterwards, or as in `5>3 4>0`, which names each heap by its size.
    fn read_own_move(&self, part: &Part, text: &str) -> Option<Fallible<Leaves>> {
        if let Ok(heaps) = typed::numbers(text)
            && heaps.len() == part.len()
        {
            return Some(Ok(whole(heaps)));
        }
        let tight = text.split('>').map(str::trim).join(">");
        let mut changes = Vec::new();
        for word in typed::words(&tight) {
            let (size, left) = word.split_once('>')?;
            changes.push((typed::number(size).ok()?, typed::number(left).ok()?));
        }
        if changes.is_empty() {
            return None;
        }

        let mut after = part.clone();
        for (size, left) in changes {
            match (0..part.len()).find(|&heap| part[heap] == size && after[heap] == size) {
                Some(heap) => after[heap] = left,
                None => return Some(Err(msg!("no-such-heap", size))),
            }
        }
        Some(Ok(whole(after)))
    }

    fn show_own_move(&self, part: &Part, leaves: &Leaves) -> Option<Text> {
        Some(format!("{} → {}", self.write_part(part), self.write_part(&leaves[0])).into())
    }

    fn write_own_move(&self, _part: &Part, leaves: &Leaves) -> Option<String> {
        Some(self.write_part(&leaves[0]))
    }
}

impl Handles for Moore {
    fn handles(&self, part: &Part) -> Vec<Text> {
        part.iter().map(|&size| msg!("heap-of", size)).collect()
    }

    fn picks<'a>(&'a self, part: &Part, heap: usize) -> Options<'a> {
        let part = part.clone();
        Box::new((0..part[heap]).rev().map(move |left| {
            whole(part.iter().enumerate().map(|(other, &size)| if other == heap { left } else { size }))
        }))
    }

    fn join_picks(&self, picks: &[&Leaves]) -> Option<Leaves> {
        let heaps = picks.first().map_or(0, |pick| pick[0].len());
        Some(whole((0..heaps).filter_map(|heap| picks.iter().map(|pick| pick[0][heap]).min())))
    }
}

impl Values for Moore {
    fn value(&self, part: &Part, budget: &Budget) -> Result<Valued, Error> {
        if self.most_lowered == 1 {
            return Ok(Valued::by_theorem(nim_sum(part.iter().copied())));
        }
        if self.search_size(part).is_none_or(|size| size > MOST_SEARCH_SIZE) {
            return Err(Error::TooLarge(msg!("moore-past-limit", limit = MOST_SEARCH_SIZE).then(msg!("outcome-only"))));
        }
        let options = |heaps: &Part| self.moves(heaps, Player::First).map(|leaves| canonical(&leaves[0])).collect();
        let mut quota = Quota::new(MOST_SEARCH_SIZE, budget);
        value_of_state(&canonical(part), options, &mut lock(&self.values), &mut quota).map(Valued::by_search)
    }
}

impl OutcomeTheorem for Moore {
    fn outcome(&self, part: &Part) -> Outcome {
        let ones = |bit: u32| part.iter().filter(|&&size| size >> bit & 1 == 1).count();
        Outcome::wins_if((0..u64::BITS).any(|bit| ones(bit) % (self.most_lowered + 1) != 0))
    }

    fn winning(&self, part: &Part, most: usize) -> OptionMatches {
        let mut found = OptionMatches::default();
        let most_counted = (MOST_COUNTING_WORK / part.len()).max(most).max(1) as u64;
        Builder::run(part, self.most_lowered, &mut |position| {
            found.incomplete = found.count == most_counted;
            found.consider(!found.incomplete, most, || whole(position()));
            !found.incomplete
        });
        found
    }
}
