//! The solver for Grundy values. It does not trust the rules, which may loop, grow for ever, or fail.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex};

use super::effort::{Effort, is_too_much_to_keep, too_large};
use super::faults::Blame;
use super::memo::{Memo, Stage};
use crate::rules::{Author, Generated, Listed, Listing, Part, Ruleset, Shape};
use crate::theory::{Allowance, Budget, Error, Quota, Recursion, lock, mex};

/// Work on positions larger than the first counts this many times, so that endless growth runs out soon.
const GROWTH_WEIGHT: u64 = 20;
/// Where a formula gives the outcome anyway, the search for the value gives up this many times sooner.
const IMPATIENCE: u64 = 10;
/// Follows the places of the parts that a move leaves.
const END_OF_MOVE: usize = usize::MAX;

#[derive(Clone, Copy)]
pub struct Searched {
    pub value: u64,
    /// The largest last number among the options. `None` if some option does not come before it in a table.
    pub widest: Option<u32>,
    /// The moves that are left if the winner hurries and the loser delays. `None` if play can split the part.
    pub remoteness: Option<u32>,
}

pub struct GrundySearch {
    pub rules: Ruleset,
    /// The same rules, if they list their moves all at once.
    pub generated: Option<Arc<dyn Generated>>,
    pub allowance: Allowance,
    kept: Mutex<Kept>,
}

#[derive(Default)]
struct Kept {
    memo: Memo<Searched>,
    /// A failure may have taken seconds to reach, and is usually asked for several times running.
    last_failure: Option<(Part, Error)>,
}

/// A part that is waiting for the values of its options.
struct Frame {
    place: usize,
    /// Where its own begin in the descent's `moves` and `missing`.
    first_move: usize,
    first_missing: usize,
    numbers: u64,
    widest: Option<u32>,
}

/// One search, from one root. The frames share their lists, since a million may be waiting.
struct Descent<'a> {
    search: &'a GrundySearch,
    blame: Blame<'a>,
    memo: &'a mut Memo<Searched>,
    effort: Effort<'a>,
    stack: Vec<Frame>,
    /// What each move leaves, as places in the memo.
    moves: Vec<usize>,
    /// The options that had no value, a frame's smallest last. Taking those first keeps the stack shallow.
    missing: Vec<usize>,
    /// These two serve one part at a time, and are kept for their room.
    listing: Listing,
    worths: Vec<Worth>,
}

/// The value and the remoteness of what a move leaves.
type Worth = (u64, Option<u32>);

impl GrundySearch {
    pub fn new(rules: Ruleset, generated: Option<Arc<dyn Generated>>, allowance: Allowance) -> Self {
        Self { rules, generated, allowance, kept: Mutex::default() }
    }

    pub fn author(&self) -> Author {
        self.generated.as_ref().map_or(Author::BuiltIn, |generated| generated.author())
    }

    pub fn blame<'a>(&'a self, root: &'a Part) -> Blame<'a> {
        Blame { rules: &self.rules, generated: self.generated.as_deref(), root }
    }

    fn list(&self, part: &Part, listing: &mut Listing, budget: &Budget) -> Result<(), Error> {
        if let Some(generated) = &self.generated {
            return generated.list(part, listing, budget);
        }
        for leaves in self.rules.options(part) {
            budget.spend(leaves.iter().map(|left| left.len() as u64).sum())?;
            listing.add(leaves.iter().map(Part::as_slice)).map_err(|error| self.rules.error_at(part, error))?;
        }
        Ok(())
    }

    /// The options of a part, as many as a search would take.
    pub fn listed(&self, part: &Part, budget: &Budget) -> Arc<Listed> {
        if let Some(generated) = &self.generated {
            return generated.listed(part, budget);
        }
        let mut listing = Listing::new(self.allowance);
        let fault = self.list(part, &mut listing, &budget.uninterrupted()).err();
        Arc::new(listing.into_listed(fault))
    }

    /// `has_fallback` is asked only if there is work to do, and says whether the caller can do without the value.
    pub fn value(&self, root: &Part, has_fallback: impl FnOnce() -> bool, budget: &Budget) -> Result<Searched, Error> {
        let Kept { memo, last_failure } = &mut *lock(&self.kept);
        if let Some(known) = memo.result(root) {
            return Ok(known);
        }
        if let Some((part, error)) = last_failure
            && part == root
        {
            return Err(error.clone());
        }
        if is_too_much_to_keep(memo.len(), self.allowance) {
            *memo = Memo::default();
        }

        let first_new = memo.len();
        let impatience = if has_fallback() { IMPATIENCE } else { 1 };
        let descent = Descent {
            search: self,
            blame: self.blame(root),
            memo,
            effort: Effort::new(budget, self.allowance, self.rules.shape(), impatience),
            stack: Vec::new(),
            moves: Vec::new(),
            missing: Vec::new(),
            listing: Listing::new(self.allowance),
            worths: Vec::new(),
        };
        descent.run().inspect_err(|error| {
            memo.forget_unsettled(first_new);
            if !error.is_interruption() {
                *last_failure = Some((root.clone(), error.clone()));
            }
        })
    }
}

impl Descent<'_> {
    fn run(mut self) -> Result<Searched, Error> {
        let root = self.memo.place_of(self.blame.root);
        self.enter(root)?;

        while let Some(frame) = self.stack.last() {
            match self.missing[frame.first_missing..].last() {
                Some(&place) if self.memo.result_at(place).is_some() => drop(self.missing.pop()),
                Some(&place) => self.enter(place)?,
                None => self.leave(),
            }
        }
        self.memo.result_at(root).ok_or_else(too_large)
    }

    fn enter(&mut self, place: usize) -> Result<(), Error> {
        let part = self.memo.part(place);
        let mut path = self.stack.iter().map(|frame| self.memo.part(frame.place));
        if self.effort.is_spent() {
            return Err(self.blame.too_large(path.next_back().unwrap_or(part), part));
        }
        if let Stage::Waiting = self.memo.stage(place) {
            return Err(self.blame.cycle(path, part));
        }

        self.listing.clear();
        self.search.list(part, &mut self.listing, self.effort.budget)?;

        // Named fields often count upwards, or hold a mask of bits, so their growth says little.
        let is_growing = self.search.rules.shape() != Shape::Fields && self.blame.has_grown(part);
        let numbers = self.listing.size() + part.len() as u64;
        self.effort.open(part, self.listing.steps, numbers, if is_growing { GROWTH_WEIGHT } else { 1 })?;

        let (first_move, first_missing) = (self.moves.len(), self.missing.len());
        self.stack.push(Frame { place, first_move, first_missing, numbers, widest: widest(&self.listing, part) });
        self.memo.set(place, Stage::Waiting);
        self.look_up_listed();
        Ok(())
    }

    fn look_up_listed(&mut self) {
        let (first_missing, known) = (self.missing.len(), self.memo.len());
        for parts in self.listing.moves() {
            for left in parts {
                let place = self.memo.place_of(left);
                self.moves.push(place);
                if self.memo.result_at(place).is_none() {
                    self.missing.push(place);
                }
            }
            self.moves.push(END_OF_MOVE);
        }
        self.effort.meet(self.memo.len() - known);
        self.missing[first_missing..].sort_unstable_by_key(|&place| Reverse(self.memo.part(place)));
    }

    /// Settles the last part on the stack, whose options all have their values.
    fn leave(&mut self) {
        let Some(Frame { place, first_move, numbers, widest, .. }) = self.stack.pop() else { return };
        self.worths.clear();
        let mut so_far: Option<Worth> = None;
        for left in self.moves.drain(first_move..) {
            if left == END_OF_MOVE {
                self.worths.push(so_far.take().unwrap_or((0, Some(0))));
            } else if let Some(Searched { value, remoteness, .. }) = self.memo.result_at(left) {
                so_far = Some(so_far.map_or((value, remoteness), |(others, _)| (others ^ value, None)));
            }
        }

        let value = mex(self.worths.iter().map(|&(value, _)| value));
        self.effort.settle(numbers);
        self.memo.set(place, Stage::Settled(Searched { value, widest, remoteness: remoteness(&self.worths) }));
    }
}

fn widest(listing: &Listing, part: &[u64]) -> Option<u32> {
    listing.parts().try_fold(0, |widest, left| {
        let last = u32::try_from(left.last().copied().unwrap_or(0)).unwrap_or(u32::MAX);
        (left < part).then_some(last.max(widest))
    })
}

/// One more than that of the quickest winning move, or else of the slowest move.
fn remoteness(options: &[Worth]) -> Option<u32> {
    let (mut quickest_win, mut slowest) = (None, 0);
    for &(value, remoteness) in options {
        let moves = remoteness? + 1;
        slowest = slowest.max(moves);
        if value == 0 && quickest_win.is_none_or(|quickest| moves < quickest) {
            quickest_win = Some(moves);
        }
    }
    Some(quickest_win.unwrap_or(slowest))
}

/// The value of a game that surely ends and never splits, searched over a smaller state than its parts.
pub fn value_of_state<S: Clone + Eq + Hash>(
    root: &S,
    options: impl Fn(&S) -> Vec<S>,
    memo: &mut HashMap<S, u64>,
    quota: &mut Quota<'_>,
) -> Result<u64, Error> {
    struct Mex<'a, S>(&'a dyn Fn(&S) -> Vec<S>);

    impl<S: Clone + Eq + Hash> Recursion for Mex<'_, S> {
        type State = S;
        type Value = u64;

        fn needs(&mut self, state: &S, quota: &mut Quota<'_>) -> Result<Vec<S>, Error> {
            let options = self.0(state);
            quota.spend(options.len())?;
            Ok(options)
        }

        fn combine(&self, _state: &S, values: &[u64]) -> u64 {
            mex(values.iter().copied())
        }
    }

    Mex(&options).search(root, memo, quota)
}
