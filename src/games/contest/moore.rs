//! Moore's Nim: lower up to K heaps at once.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use itertools::Itertools;

use super::moore_counting;
use super::moore_moves::Builder;
use crate::explain::pages::Working;
use crate::explain::{Bits, Figure, Page, Picture, Piece};
use crate::games::WrongMethodResult;
use crate::games::chart::TableBuilder;
use crate::games::family::{Build, Family};
use crate::games::found::OptionMatches;
use crate::games::heap::{self, MOST_DRAWN_HEAPS};
use crate::games::impartial::{Leaves, Options, OutcomeTheorem, PartView, Valued, whole};
use crate::games::mistakes::xored;
use crate::games::{Impartial, Part, Shape};
use crate::text::{Fallible, Text, typed};
use crate::theory::{Outcome, Quota, Recursion, mex, nim_sum};

pub const FAMILY: Family = Family {
    usage: "moore:K",
    summary: || msg!("moore-summary"),
    examples: &[("moore:2", "3 5 6 2"), ("moore:1", "3 4 5"), ("moore:3", "2 3 1 3 2"), ("moore:5", "4 2")],
    build: Build::Rules(|most| match typed::number(most) {
        Ok(most_lowered @ 1..=MOST_LOWERED) => {
            Ok(Arc::new(Moore { most_lowered: most_lowered as usize, values: Mutex::default() }))
        }
        _ => Err(msg!("moore-form", limit = MOST_LOWERED)),
    }),
};

const MOST_LOWERED: u64 = 1_000_000_000;
/// Values are searched while the positions beneath, times the options at the top, come to no more than this.
const MOST_SEARCH_SIZE: u64 = 50_000_000;
/// The winning moves are counted one by one, while that reads no more than this many heaps.
const MOST_COUNTING_WORK: usize = 50_000;
const MOST_STEPPED_COLUMNS: u32 = 8;

struct Moore {
    most_lowered: usize,
    /// By the heaps that are not empty, sorted.
    values: Mutex<HashMap<Part, u64>>,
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

    fn bits(&self, heaps: &Part, summed_from: u32, lit: Option<u32>) -> Bits {
        Bits {
            rows: heaps.iter().map(|&size| ("".into(), size)).collect(),
            modulus: Some(self.most_lowered as u64 + 1),
            summed_from,
            lit,
        }
    }
}

impl Recursion for &Moore {
    type State = Part;
    type Value = u64;

    fn needs(&mut self, heaps: &Part, _budget: &mut Quota) -> Option<Vec<Part>> {
        Some(self.options(heaps).map(|leaves| canonical(&leaves[0])).collect())
    }

    fn combine(&self, _heaps: &Part, values: &[u64]) -> u64 {
        mex(values.iter().copied())
    }
}

impl Impartial for Moore {
    fn spec(&self) -> String {
        format!("moore:{}", self.most_lowered)
    }

    fn name(&self) -> Text {
        msg!("moore-name")
    }

    fn rule(&self) -> Text {
        msg!("moore-rule", most = self.most_lowered)
    }

    fn shape(&self) -> Shape {
        Shape::Whole
    }

    fn options<'a>(&'a self, part: &Part) -> Options<'a> {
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

    fn value(&self, part: &Part) -> Fallible<Valued> {
        if self.most_lowered == 1 {
            return Ok(Valued::by_theorem(nim_sum(part.iter().copied())));
        }
        let mut memo = self.values.lock().unwrap_or_else(PoisonError::into_inner);
        let is_small = self.search_size(part).is_some_and(|size| size <= MOST_SEARCH_SIZE);
        let value = is_small.then(|| (&mut &*self).search(&canonical(part), &mut memo, &mut Quota(0))).flatten();
        value
            .map(Valued::by_search)
            .ok_or_else(|| msg!("moore-past-limit", limit = MOST_SEARCH_SIZE).then(msg!("outcome-only")))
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
            changes = changes.take(MOST_DRAWN_HEAPS).map(|(before, after)| format!("{before} → {after}")).join(", ")
        )
    }

    fn move_forms(&self) -> Text {
        msg!("forms-moore")
    }

    fn picture(&self, _view: &PartView<'_>) -> Picture {
        Picture::Nothing
    }

    fn verdict(&self) -> Option<&dyn OutcomeTheorem> {
        Some(self)
    }

    fn mistakes(&self, part: &Part) -> Vec<WrongMethodResult> {
        let (value, working) = xored(part);
        vec![WrongMethodResult::of_value(
            "plain-xor",
            value,
            msg!("slip-plain-xor", working, modulus = self.most_lowered + 1),
        )]
    }

    fn write_own_move(&self, _part: &Part, leaves: &Leaves) -> Option<String> {
        Some(self.write_part(&leaves[0]))
    }

    /// All the heaps afterwards, or as in `5>3 4>0`, which names each heap by its size.
    fn read_own_move(&self, part: &Part, text: &str) -> Option<Fallible<Leaves>> {
        if let Some(heaps) = typed::numbers(text).ok().filter(|heaps| heaps.len() == part.len()) {
            return Some(Ok(whole(heaps)));
        }
        let tight = text.split('>').map(str::trim).join(">");
        let change = |word: &str| {
            word.split_once('>').and_then(|(size, left)| typed::number(size).ok().zip(typed::number(left).ok()))
        };
        let changes: Vec<(u64, u64)> =
            typed::words(&tight).map(change).collect::<Option<_>>().filter(|changes: &Vec<_>| !changes.is_empty())?;
        let mut after = part.clone();
        for (size, left) in changes {
            match (0..part.len()).find(|&heap| part[heap] == size && after[heap] == size) {
                Some(heap) => after[heap] = left,
                None => return Some(Err(msg!("no-such-heap", size))),
            }
        }
        Some(Ok(whole(after)))
    }

    fn pieces(&self, parts: &[PartView<'_>]) -> Vec<Piece> {
        parts.iter().flat_map(heap::rows_of_heaps).collect()
    }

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

impl OutcomeTheorem for Moore {
    fn outcome(&self, part: &Part) -> Outcome {
        let ones = |bit: u32| part.iter().filter(|&&size| size >> bit & 1 == 1).count();
        Outcome::wins_if((0..u64::BITS).any(|bit| ones(bit) % (self.most_lowered + 1) != 0))
    }

    fn winning(&self, part: &Part, most: usize) -> OptionMatches {
        let (mut found, most_counted) =
            (OptionMatches::default(), (MOST_COUNTING_WORK / part.len()).max(most).max(1) as u64);
        Builder::run(part, self.most_lowered, &mut |position| {
            found.incomplete = found.count == most_counted;
            found.consider(!found.incomplete, most, || whole(position()));
            !found.incomplete
        });
        found
    }

    fn count_page(&self, part: &Part) -> Option<Page> {
        let winning = self.winning(part, moore_counting::MOST_WORKED_MOVES);
        if winning.listed.is_empty() || winning.exact_count() != Some(winning.listed.len() as u64) {
            return None;
        }
        let afters = winning.listed.into_iter().flatten().collect_vec();
        moore_counting::page(part, self.bits(part, 0, None), self.most_lowered, &afters)
    }

    fn page(&self, part: &Part, tables: &TableBuilder) -> Page {
        let modulus = self.most_lowered as u64 + 1;
        let figure = |heaps: &Part, summed_from, lit| {
            (heaps.len() <= MOST_DRAWN_HEAPS)
                .then(|| Figure::Bits(self.bits(heaps, summed_from, lit)))
                .into_iter()
                .collect()
        };
        let counts = self.bits(part, 0, None);
        let mut working = Working::default();
        (working.figures, working.opens) = (figure(part, u64::BITS, None), tables.opener(part));
        working.remark(msg!("moore-theorem", most = self.most_lowered, modulus));
        let is_stepped =
            |&bit: &u32| counts.columns() <= MOST_STEPPED_COLUMNS || !counts.ones(bit).is_multiple_of(modulus);
        for bit in (0..counts.columns()).rev().filter(is_stepped).take(MOST_STEPPED_COLUMNS as usize) {
            working.figures = figure(part, bit, Some(bit));
            working.remark(msg!(
                "moore-column",
                place = 1_u64 << bit,
                ones = counts.ones(bit),
                modulus,
                rest = counts.ones(bit) % modulus
            ));
        }
        working.figures = figure(part, 0, None);
        let (width, columns) =
            (counts.columns() as usize, (0..counts.columns()).rev().map(|bit| counts.ones(bit)).join(" "));
        let binary = part.iter().take(MOST_DRAWN_HEAPS).map(|size| format!("{size:0width$b}")).join("  ");
        working.clues(msg!("clue-heaps-binary", binary), msg!("clue-columns", columns, modulus));
        let Some(leaves) = self.winning(part, 1).listed.pop() else {
            working.remark(msg!("moore-loses", modulus));
            return working.page(self.name());
        };
        working.remark(msg!("moore-wins"));
        working.cover();
        working.figures = figure(&leaves[0], 0, None);
        working.remark(self.describe(part, &leaves).then(msg!("moore-after")));
        working.page(self.name())
    }
}
