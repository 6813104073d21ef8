//! Tries a scripted game out: that its moves can be searched, and that its formulas agree with the search.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::definition::Definition;
use crate::rules::{Leaves, Part, Ruleset, Shape};
use crate::solve::PartSolver;
use crate::teach::Kit;
use crate::text::Fallible;
use crate::theory::{Budget, Error, Outcome};

/// A rule that is merely slow has no fault, so the trial ends quietly when this is spent.
const STEPS_A_CASE: u64 = 60_000;
const STEPS_TO_START: u64 = 4_000_000;
/// A user's formulas are compared with search on this many small parts before they are trusted to mark answers.
pub const CASES_BEFORE_USE: usize = 30;
pub const CASES_IN_FULL: usize = 300;
const SYMMETRY_CASES: usize = 100;

/// A small part whose search fails is passed over, since no puzzle may ever reach it.
pub fn audit_before_use(kit: &Kit, definition: &Definition) -> Fallible<()> {
    if kit.solver.short_cuts.formula.is_none() {
        return Ok(());
    }
    compare(&kit.solver, &definition.examples()[0].1, CASES_BEFORE_USE, &Budget::default()).map(drop)
}

pub fn audit_in_full(kit: &Kit, definition: &Definition, game: &str, position: &str, budget: &Budget) -> Fallible<()> {
    if let Some(fault) = compare(&kit.solver, position, CASES_IN_FULL, budget)? {
        return Err(fault.into());
    }
    if definition.is_unordered {
        let parameters = game.split_once(':').map_or("", |(_, parameters)| parameters);
        let allowance = kit.solver.allowance();
        let ordered = Definition { is_unordered: false, ..definition.clone() }.build(parameters, allowance)?;
        ensure_symmetric(ordered.finish(allowance).rules(), position)?;
    }
    Ok(())
}

pub fn trial_budget(cases: usize, budget: &Budget) -> Budget {
    budget.at_most(STEPS_A_CASE * cases as u64 + STEPS_TO_START)
}

/// Small parts in ascending order, and then the example's.
fn cases(rules: &Ruleset, position: &str, count: usize) -> Fallible<Vec<Part>> {
    let example = rules.read_parts(position)?;
    let size =
        if let Shape::Numbers(size) = rules.shape() { size } else { example.first().map_or(1, Part::len).max(1) };
    let side = (1..).take_while(|side: &u64| side.saturating_pow(size as u32) <= count as u64).last().unwrap_or(1);
    let small = (0..size).map(|_| 0..side).multi_cartesian_product().map(|numbers| rules.canonical(numbers.into()));
    Ok(small.chain(example).collect())
}

/// Fails where a formula does, or is wrong. Returns the fault that ended the search, if one did.
fn compare(solver: &PartSolver, position: &str, count: usize, budget: &Budget) -> Fallible<Option<Error>> {
    let cases = cases(&solver.rules, position, count)?;
    if !solver.searches() {
        return Ok(None);
    }
    let trial = trial_budget(count, budget);
    for part in cases {
        let searched = match solver.search(&part, &trial) {
            Ok(searched) => searched.value,
            Err(Error::OverBudget) => break,
            Err(fault) => return Ok(Some(fault)),
        };
        compare_part(solver, &part, searched, &trial.uninterrupted())?;
    }
    Ok(None)
}

pub fn compare_part(solver: &PartSolver, part: &Part, searched: u64, budget: &Budget) -> Fallible<()> {
    let game = solver.rules.spec();
    let written = solver.rules.write_part(part);
    let value = solver.value_by_formula(part, budget)?;
    if let Some(claimed) = value.filter(|&claimed| claimed != searched) {
        return Err(msg!("rule-value-wrong", game, part = written, claimed, searched));
    }
    let outcome = solver.claimed_outcome(part, budget)?;
    if value.is_some() || outcome.is_some() {
        solver.working(part, budget)?;
    }
    if outcome.is_some_and(|outcome| outcome != Outcome::of_value(searched)) {
        return Err(msg!("rule-outcome-wrong", game, part = written, searched));
    }
    Ok(())
}

fn ensure_symmetric(ordered: &Ruleset, position: &str) -> Fallible<()> {
    let sorted = |part: &Part| part.iter().copied().sorted().collect::<Part>();
    let options = |part: &Part| {
        ordered.options(part).map(|leaves| leaves.iter().map(sorted).sorted().collect()).collect::<BTreeSet<Leaves>>()
    };
    for part in cases(ordered, position, SYMMETRY_CASES)? {
        if options(&part) != options(&sorted(&part)) {
            return Err(msg!("rule-not-symmetric", game = ordered.spec(), part = ordered.write_part(&part)));
        }
    }
    Ok(())
}
