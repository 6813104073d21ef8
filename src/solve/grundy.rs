//! The solver for Grundy values. It does not trust the rules, which may loop, grow for ever, or fail.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;
use std::sync::{Arc, Mutex};

use itertools::Itertools;

use super::effort::{Effort, is_too_much_to_keep};
use super::faults::Blame;
use crate::rules::{Author, Generated, Listed, Listing, Part, Ruleset, Shape};
use crate::theory::{Allowance, Budget, Error, Quota, Recursion, lock, mex};

/// Work on positions larger than the first counts this many times, so that endless growth runs out soon.
const GROWTH_WEIGHT: u64 = 20;
/// Where a formula gives the outcome anyway, the search for the value gives up this many times sooner.
const IMPATIENCE: u64 = 10;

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
    memo: Mutex<Memo>,
}

#[derive(Default)]
struct Memo {
    known: HashMap<Part, Searched>,
    /// A failure may have taken seconds to reach, and is usually asked for several times running.
    last_failure: Option<(Part, Error)>,
}

/// A part that is waiting for the values of its options.
struct Frame {
    part: Part,
    listing: Listing,
    /// The smallest last. Taking those first keeps the stack shallow.
    missing: Vec<Part>,
}

/// One search, from one root.
struct Descent<'a> {
    search: &'a GrundySearch,
    blame: Blame<'a>,
    known: &'a mut HashMap<Part, Searched>,
    effort: Effort<'a>,
    stack: Vec<Frame>,
    on_stack: HashSet<Part>,
}

impl GrundySearch {
    pub fn new(rules: Ruleset, generated: Option<Arc<dyn Generated>>, allowance: Allowance) -> Self {
        Self { rules, generated, allowance, memo: Mutex::default() }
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
        let mut memo = lock(&self.memo);
        if let Some(&known) = memo.known.get(root) {
            return Ok(known);
        }
        if let Some((part, error)) = &memo.last_failure
            && part == root
        {
            return Err(error.clone());
        }
        if is_too_much_to_keep(memo.known.len(), self.allowance) {
            memo.known = HashMap::new();
        }
        let descent = Descent {
            search: self,
            blame: self.blame(root),
            known: &mut memo.known,
            effort: Effort::new(budget, self.allowance, if has_fallback() { IMPATIENCE } else { 1 }),
            stack: Vec::new(),
            on_stack: HashSet::new(),
        };
        let found = descent.run();
        if let Err(error) = &found
            && !error.is_interruption()
        {
            memo.last_failure = Some((root.clone(), error.clone()));
        }
        found
    }
}

impl Descent<'_> {
    fn run(mut self) -> Result<Searched, Error> {
        self.enter(self.blame.root.clone())?;
        while let Some(frame) = self.stack.last_mut() {
            match frame.missing.pop() {
                Some(part) if self.known.contains_key(&part) => {}
                Some(part) => self.enter(part)?,
                None => self.leave(),
            }
        }
        Ok(self.known[self.blame.root])
    }

    fn enter(&mut self, part: Part) -> Result<(), Error> {
        if self.effort.is_spent() {
            return Err(self.blame.too_large(self.stack.last().map_or(&part, |frame| &frame.part), &part));
        }
        if !self.on_stack.insert(part.clone()) {
            return Err(self.blame.cycle(self.stack.iter().map(|frame| &frame.part), &part));
        }

        let mut listing = Listing::new(self.search.allowance);
        self.search.list(&part, &mut listing, self.effort.budget)?;
        let unknown = listing.moves().flatten().filter(|left| !self.known.contains_key(*left));
        let missing = unknown.sorted_unstable().rev().dedup().map(Part::from_slice).collect();

        // Named fields often count upwards, or hold a mask of bits, so their growth says little.
        let is_growing = self.search.rules.shape() != Shape::Fields && self.blame.has_grown(&part);
        let weight = if is_growing { GROWTH_WEIGHT } else { 1 };
        self.effort.open(listing.steps, listing.size() + part.len() as u64, weight)?;
        self.stack.push(Frame { part, listing, missing });
        Ok(())
    }

    /// Settles the last part on the stack, whose options all have their values.
    fn leave(&mut self) {
        let Some(Frame { part, listing, .. }) = self.stack.pop() else { return };
        let options = listing.moves().map(|parts| self.worth(parts)).collect_vec();
        let value = mex(options.iter().map(|&(value, _)| value));
        let widest = listing.moves().flatten().try_fold(0, |widest, left| {
            let last = u32::try_from(left.last().copied().unwrap_or(0)).unwrap_or(u32::MAX);
            (*left < part[..]).then_some(last.max(widest))
        });

        self.effort.settle(listing.size() + part.len() as u64);
        self.on_stack.remove(&part);
        self.known.insert(part, Searched { value, widest, remoteness: remoteness(&options) });
    }

    /// The value and the remoteness of what a move leaves.
    fn worth<'p>(&self, mut parts: impl Iterator<Item = &'p [u64]>) -> (u64, Option<u32>) {
        let Some(first) = parts.next().map(|left| self.known[left]) else { return (0, Some(0)) };
        parts.fold((first.value, first.remoteness), |(value, _), left| (value ^ self.known[left].value, None))
    }
}

/// One more than that of the quickest winning move, or else of the slowest move.
fn remoteness(options: &[(u64, Option<u32>)]) -> Option<u32> {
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
