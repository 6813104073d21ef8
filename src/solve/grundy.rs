//! The solver for Grundy values. It does not trust the rules, which may loop, grow for ever, or fail.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;
use std::sync::{Arc, Mutex};

use itertools::Itertools;

use crate::rules::{Author, GeneratedRules, Listed, Listing, Part, Ruleset};
use crate::text::{Text, typed};
use crate::theory::{Allowance, Budget, Error, Quota, Recursion, lock, mex, nim_sum};

const MOST_STEPS: u64 = 150_000_000;
const MOST_POSITIONS: u64 = 1_100_000;
/// The numbers in the moves of all the positions that are waiting for a value.
const MOST_WAITING_NUMBERS: u64 = 20_000_000;
/// What a position costs beyond its script.
const POSITION_STEPS: u64 = 40;
/// Work on positions larger than the first counts this many times, so that endless growth runs out soon.
const GROWTH_WEIGHT: u64 = 20;
/// Where a formula gives the outcome anyway, the search for the value gives up this many times sooner.
const IMPATIENCE: u64 = 10;
const LONGEST_SHOWN_CYCLE: usize = 20;

#[derive(Clone, Copy)]
pub struct Searched {
    pub value: u64,
    /// The largest last number among the options. `None` if some option does not come before it in a table.
    pub widest: Option<u64>,
}

pub struct GrundySearch {
    pub rules: Ruleset,
    /// The same rules, if they list their moves all at once.
    pub generated: Option<Arc<GeneratedRules>>,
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
    root: &'a Part,
    known: &'a mut HashMap<Part, Searched>,
    budget: &'a Budget,
    most_steps: u64,
    stack: Vec<Frame>,
    on_stack: HashSet<Part>,
    steps: u64,
    positions: u64,
    waiting_numbers: u64,
}

impl GrundySearch {
    pub fn new(rules: Ruleset, generated: Option<Arc<GeneratedRules>>, allowance: Allowance) -> Self {
        Self { rules, generated, allowance, memo: Mutex::default() }
    }

    pub fn author(&self) -> Author {
        self.generated.as_ref().map_or(Author::BuiltIn, |generated| generated.author)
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
        // Each search has the whole limit of positions, so that its success never depends on earlier ones.
        if memo.known.len() as u64 > 2 * self.allowance.of(MOST_POSITIONS) {
            memo.known = HashMap::new();
        }
        let descent = Descent {
            search: self,
            root,
            known: &mut memo.known,
            budget,
            most_steps: self.allowance.of(MOST_STEPS) / if has_fallback() { IMPATIENCE } else { 1 },
            stack: Vec::new(),
            on_stack: HashSet::new(),
            steps: 0,
            positions: 0,
            waiting_numbers: 0,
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
        self.enter(self.root.clone())?;
        while let Some(frame) = self.stack.last_mut() {
            match frame.missing.pop() {
                Some(part) if self.known.contains_key(&part) => {}
                Some(part) => self.enter(part)?,
                None => self.leave(),
            }
        }
        Ok(self.known[self.root])
    }

    fn enter(&mut self, part: Part) -> Result<(), Error> {
        let allowance = self.search.allowance;
        if self.steps > self.most_steps
            || self.positions > allowance.of(MOST_POSITIONS)
            || self.waiting_numbers > allowance.of(MOST_WAITING_NUMBERS)
        {
            return Err(self.too_large(&part));
        }
        if !self.on_stack.insert(part.clone()) {
            return Err(self.cycle(&part));
        }

        let mut listing = Listing::new(allowance);
        self.search.list(&part, &mut listing, self.budget)?;
        let unknown = listing.moves().flatten().filter(|left| !self.known.contains_key(*left));
        let missing = unknown.sorted_unstable().rev().dedup().map(Part::from_slice).collect();

        self.budget.spend(POSITION_STEPS + listing.size())?;
        let weight = if self.has_grown(&part) { GROWTH_WEIGHT } else { 1 };
        self.steps += weight * (POSITION_STEPS + listing.steps + listing.size());
        self.positions += 1;
        self.waiting_numbers += listing.size() + part.len() as u64;
        self.stack.push(Frame { part, listing, missing });
        Ok(())
    }

    /// Settles the last part on the stack, whose options all have their values.
    fn leave(&mut self) {
        let Some(Frame { part, listing, .. }) = self.stack.pop() else { return };
        let value = mex(listing.moves().map(|parts| nim_sum(parts.map(|left| self.known[left].value))));
        let widest = listing.moves().flatten().try_fold(0, |widest, left| {
            let last = left.last().copied().unwrap_or(0);
            (*left < part[..]).then_some(last.max(widest))
        });
        self.waiting_numbers -= listing.size() + part.len() as u64;
        self.on_stack.remove(&part);
        self.known.insert(part, Searched { value, widest });
    }

    fn has_grown(&self, part: &Part) -> bool {
        let root_total = self.root.iter().fold(0_u64, |total, &number| total.saturating_add(number));
        let is_larger = part.len() > 2 * self.root.len() + 8 || part.iter().any(|&number| number > root_total);
        is_larger && self.search.author() == Author::User
    }

    fn too_large(&self, part: &Part) -> Error {
        let rules = &self.search.rules;
        if self.has_grown(part) {
            let [left, first] = [part, self.root].map(|part| typed::excerpt(&rules.write_part(part)));
            return self.faulty_move(part, msg!("rule-grows", left, first));
        }
        rules.error_at(self.root, Error::TooLarge(msg!("rule-search-too-large").then(msg!("rule-raise-budget"))))
    }

    fn cycle(&self, part: &Part) -> Error {
        let cycle = self.stack.iter().map(|frame| &frame.part).skip_while(|other| *other != part).chain([part]);
        let written = cycle.take(LONGEST_SHOWN_CYCLE).map(|part| self.search.rules.write_part(part)).join(" → ");
        self.faulty_move(part, msg!("rule-cycle", cycle = typed::excerpt(&written)))
    }

    /// Blames the move that led to `part`.
    fn faulty_move(&self, part: &Part, reason: Text) -> Error {
        let from = self.stack.last().map_or(part, |frame| &frame.part);
        let place = self.search.generated.as_ref().and_then(|generated| generated.generator.locate(from, part));
        self.search.rules.error_at(from, Error::FaultyRule(reason.then_maybe(place)))
    }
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
