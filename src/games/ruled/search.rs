//! The search for a value when the rule is not to be trusted: it may loop, grow for ever, or fail.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use itertools::Itertools;

use super::SearchedRules;
use crate::games::found::OptionMatches;
use crate::games::impartial::Leaves;
use crate::games::{Impartial, Part, Shape};
use crate::text::{Fallible, Text, typed};
use crate::theory::{mex, work};

const MOST_STEPS: u64 = 150_000_000;
/// For the moves of a whole position whose result a formula gave at once: about half a second.
const MOST_SEEKING_STEPS: u64 = 8_000_000;
const MOST_POSITIONS: u64 = 1_100_000;
const MOST_LISTED_MOVES: u64 = 200_000;
/// The numbers in the moves of one position, and of all the positions that are waiting for a value.
const MOST_LISTED_NUMBERS: u64 = 4_000_000;
const MOST_WAITING_NUMBERS: u64 = 20_000_000;
/// What a position costs beyond its script.
const POSITION_STEPS: u64 = 40;
/// Work on positions larger than the first counts this many times, so that endless growth runs out soon.
const GROWTH_WEIGHT: u64 = 20;
/// Where a formula gives the outcome anyway, the search for the value gives up this many times sooner.
const IMPATIENCE: u64 = 10;
const MOST_CACHED_OPTIONS: usize = 50_000;

static BUDGET_FACTOR: AtomicU64 = AtomicU64::new(1);

pub fn raise_budgets(factor: u64) {
    BUDGET_FACTOR.store(factor, Ordering::Relaxed);
}

/// A budget, as the user has raised it.
pub fn allowance(budget: u64) -> u64 {
    budget.saturating_mul(BUDGET_FACTOR.load(Ordering::Relaxed))
}

pub fn within_move_budget<T>(seek: impl FnOnce() -> T) -> T {
    work::within(allowance(MOST_SEEKING_STEPS), seek)
}

/// Why a rule failed, without the position, which the caller adds.
pub type Trouble = Text;

/// The moves of one position, end to end, since a table may have millions.
#[derive(Default)]
pub struct Listing {
    numbers: Vec<u64>,
    ends: Vec<usize>,
    /// What it took to list them.
    pub steps: u64,
}

impl Listing {
    pub fn add(&mut self, numbers: &[u64]) -> Result<(), Trouble> {
        if self.ends.len() as u64 >= allowance(MOST_LISTED_MOVES) {
            return Err(msg!("rule-too-many-moves", count = self.ends.len()).then(msg!("rule-raise-budget")));
        }
        if self.numbers.len() as u64 > allowance(MOST_LISTED_NUMBERS) {
            let limit = allowance(MOST_LISTED_NUMBERS);
            return Err(msg!("rule-too-many-numbers", limit).then(msg!("rule-raise-budget")));
        }
        self.numbers.extend_from_slice(numbers);
        self.ends.push(self.numbers.len());
        Ok(())
    }

    fn size(&self) -> u64 {
        (self.numbers.len() + self.ends.len()) as u64
    }

    /// The parts of each move, without the empty ones.
    fn moves(&self, shape: Shape) -> impl Iterator<Item = impl Iterator<Item = &[u64]>> {
        [0].iter().chain(&self.ends).zip(&self.ends).map(move |(&start, &end)| {
            let size = if let Shape::Numbers(size) = shape { size } else { (end - start).max(1) };
            self.numbers[start..end]
                .chunks(size)
                .filter(move |part| shape == Shape::Whole || part.iter().any(|&number| number > 0))
        })
    }

    fn leaves_zeros(&self, shape: Shape) -> bool {
        let Shape::Numbers(size) = shape else { return false };
        self.numbers.chunks(size).any(|part| part.iter().all(|&number| number == 0))
    }

    fn sort_parts(&mut self, shape: Shape) {
        for (&start, &end) in [0].iter().chain(&self.ends).zip(&self.ends) {
            let size = if let Shape::Numbers(size) = shape { size } else { (end - start).max(1) };
            self.numbers[start..end].chunks_mut(size).for_each(<[u64]>::sort_unstable);
        }
    }
}

#[derive(Clone, Copy)]
pub struct Known {
    pub value: u64,
    /// The largest last number among the options. `None` if some option does not come before it in a table.
    pub widest: Option<u64>,
}

pub struct Listed {
    pub options: Vec<Leaves>,
    /// Why the list stops short, if it does.
    pub failure: Option<Text>,
}

#[derive(Default)]
pub struct Memo {
    known: HashMap<Part, Known>,
    listed: HashMap<Part, Arc<Listed>>,
    listed_options: usize,
    /// A failure may have taken seconds to reach, and is usually asked for several times running.
    last_failure: Option<(Part, Text)>,
}

struct Frame {
    part: Part,
    listing: Listing,
    /// The smallest last. Taking those first keeps the stack shallow.
    missing: Vec<Part>,
}

impl SearchedRules {
    pub(super) fn failure_at(&self, part: &Part, reason: Trouble) -> Text {
        match work::is_cut_short() {
            true => work::interruption(),
            false => msg!(
                "rule-failed",
                game = typed::excerpt(&self.about.spec),
                part = typed::excerpt(&self.write_part(part)),
                reason
            ),
        }
    }

    fn list(&self, part: &Part) -> (Listing, Fallible<()>) {
        let mut listing = Listing::default();
        let listed = if self.as_rules().is_empty(part) { Ok(()) } else { self.mover.moves(part, &mut listing) };
        if !self.has_met_zeros.load(Ordering::Relaxed) {
            let has_zeros = self.as_rules().is_empty(part) || listing.leaves_zeros(self.shape());
            self.has_met_zeros.fetch_or(has_zeros, Ordering::Relaxed);
        }
        if self.about.is_unordered {
            listing.sort_parts(self.shape());
        }
        (listing, listed.map_err(|reason| self.failure_at(part, reason)))
    }

    /// A part of zeros has no move, whatever the script says. That matters if play has reached one.
    pub(super) fn denied_move(&self) -> Option<Text> {
        let zeros =
            self.empty_part().filter(|zeros| !zeros.is_empty() && self.has_met_zeros.load(Ordering::Relaxed))?;
        let mut listing = Listing::default();
        // Most scripts were never meant for zeros, and a failure on them only ends their list.
        let _ = self.mover.moves(&zeros, &mut listing);
        let mut moves = listing.moves(self.shape()).map(|parts| parts.map(Part::from_slice).collect::<Leaves>());
        let leaves = moves.find(|leaves| !leaves.is_empty())?;
        Some(msg!("rule-warn-zeros", part = self.write_part(&zeros), left = self.written(&leaves)))
    }

    pub(super) fn listed(&self, part: &Part) -> Arc<Listed> {
        if let Some(listed) = self.memo().listed.get(part) {
            return listed.clone();
        }
        // One part's list is short work, and those who ask for it cannot be told that it was cut short.
        let (listing, result) = work::uninterrupted(|| self.list(&self.canonical(part.clone())));
        let options = listing.moves(self.shape()).map(|parts| parts.map(Part::from_slice).sorted().collect()).unique();
        let listed = Arc::new(Listed { options: options.collect(), failure: result.err() });
        let mut memo = self.memo();
        if memo.listed_options > MOST_CACHED_OPTIONS {
            (memo.listed, memo.listed_options) = (HashMap::new(), 0);
        }
        memo.listed_options += listed.options.len() + 1;
        memo.listed.insert(part.clone(), listed.clone());
        listed
    }

    /// The options that pass a test. The count is incomplete from the first for which the test fails, or the work ends.
    pub(super) fn options_that(
        &self,
        part: &Part,
        most: usize,
        test: impl Fn(&Leaves) -> Fallible<bool>,
    ) -> OptionMatches {
        if work::is_cut_short() {
            return OptionMatches { incomplete: true, ..OptionMatches::default() };
        }
        let listed = self.listed(part);
        let mut found = OptionMatches::default();
        let tested = listed.options.iter().try_for_each(|leaves| {
            let passes = work::unless_cut_short(test(leaves))?;
            found.consider(passes, most, || leaves.clone());
            Ok(())
        });
        if let Some(reason) = listed.failure.clone().or(tested.err()) {
            found.incomplete = true;
            self.pass_over(reason);
        }
        found
    }

    /// For a failure that a result can do without. Its author should still hear of it.
    pub(super) fn pass_over(&self, failure: Text) {
        if !self.mover.is_built_in() && failure != work::interruption() {
            self.passed_over.get_or_init(|| failure);
        }
    }

    pub(super) fn search(&self, root: &Part) -> Fallible<Known> {
        let mut memo = self.memo();
        match (memo.known.get(root), &memo.last_failure) {
            (Some(&known), _) => return Ok(known),
            (_, Some((part, reason))) if part == root => return Err(reason.clone()),
            _ => {}
        }
        // Each search has the whole budget of positions, so that its success never depends on earlier ones.
        if memo.known.len() as u64 > 2 * allowance(MOST_POSITIONS) {
            memo.known = HashMap::new();
        }
        let found = self.descend(root, &mut memo.known);
        if let (Err(reason), false) = (&found, work::is_cut_short()) {
            memo.last_failure = Some((root.clone(), reason.clone()));
        }
        found
    }

    fn descend(&self, root: &Part, known: &mut HashMap<Part, Known>) -> Fallible<Known> {
        let (shape, root_total) =
            (self.shape(), root.iter().fold(0_u64, |total, &number| total.saturating_add(number)));
        let is_larger = |part: &Part| part.len() > 2 * root.len() + 8 || part.iter().any(|&number| number > root_total);
        let has_grown = |part: &Part| !self.mover.is_built_in() && is_larger(part);
        let budget = allowance(MOST_STEPS) / if matches!(self.mover.wins(root), Ok(Some(_))) { IMPATIENCE } else { 1 };
        let (mut stack, mut open) = (Vec::<Frame>::new(), HashSet::new());
        let (mut steps, mut positions, mut waiting, mut next) = (0, 0, 0, Some(root.clone()));
        loop {
            if let Some(part) = next.take().filter(|part| !known.contains_key(part)) {
                let is_spent = steps > budget
                    || positions > allowance(MOST_POSITIONS)
                    || waiting > allowance(MOST_WAITING_NUMBERS);
                if is_spent || !open.insert(part.clone()) {
                    return Err(self.dead_end(&stack, &part, is_spent.then(|| has_grown(&part))));
                }
                let (listing, listed) = self.list(&part);
                listed?;
                let unknown = listing.moves(shape).flatten().filter(|left| !known.contains_key(*left));
                let missing = unknown.sorted_unstable().rev().dedup().map(Part::from_slice).collect_vec();
                if !work::spend(POSITION_STEPS + listing.size()) {
                    return Err(work::interruption());
                }
                steps += (POSITION_STEPS + listing.steps + listing.size())
                    * if has_grown(&part) { GROWTH_WEIGHT } else { 1 };
                (positions, waiting) = (positions + 1, waiting + listing.size() + part.len() as u64);
                stack.push(Frame { part, listing, missing });
            }
            next = stack.last_mut().and_then(|frame| frame.missing.pop());
            if next.is_none() {
                let Some(Frame { part, listing, .. }) = stack.pop() else { return Ok(known[root]) };
                let value =
                    mex(listing.moves(shape).map(|parts| parts.fold(0, |total, left| total ^ known[left].value)));
                let reach = |widest: u64, left: &[u64]| (*left < part[..]).then(|| widest.max(left[left.len() - 1]));
                let widest = listing.moves(shape).flatten().try_fold(0, reach);
                waiting -= listing.size() + part.len() as u64;
                open.remove(&part);
                known.insert(part, Known { value, widest });
            }
        }
    }

    /// `grown` is `None` for a cycle, and else says whether the budget went on a position larger than the first.
    fn dead_end(&self, stack: &[Frame], part: &Part, grown: Option<bool>) -> Text {
        let (first, from) =
            (stack.first().map_or(part, |frame| &frame.part), stack.last().map_or(part, |frame| &frame.part));
        let left = typed::excerpt(&self.write_part(part));
        let reason = match grown {
            Some(false) => {
                return self.failure_at(first, msg!("rule-search-too-large").then(msg!("rule-raise-budget")));
            }
            Some(true) => msg!("rule-grows", left, first = typed::excerpt(&self.write_part(first))),
            None => {
                let cycle = stack.iter().map(|frame| &frame.part).skip_while(|other| *other != part).chain([part]);
                msg!(
                    "rule-cycle",
                    cycle = typed::excerpt(&cycle.take(20).map(|part| self.write_part(part)).join(" → "))
                )
            }
        };
        self.failure_at(from, reason.then_maybe(self.mover.locate(from, part)))
    }
}
