//! Tries a scripted game out: that its moves can be searched, and that its formulas agree with the search.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::impartial::Leaves;
use super::{Definition, Impartial, Part, Registry, Shape};
use crate::text::Fallible;
use crate::theory::{Outcome, work};

/// A rule that is merely slow has no fault, so the trial ends quietly when this is spent.
const STEPS_A_CASE: u64 = 60_000;

/// Small parts in ascending order, and then the example's.
fn cases(rules: &dyn Impartial, position: &str, count: usize) -> Fallible<Vec<Part>> {
    let example = rules.read_parts(position)?;
    let size =
        if let Shape::Numbers(size) = rules.shape() { size } else { example.first().map_or(1, Part::len).max(1) };
    let side = (1..).take_while(|side: &u64| side.saturating_pow(size as u32) <= count as u64).last().unwrap_or(1);
    let small = (0..size).map(|_| 0..side).multi_cartesian_product().map(|numbers| rules.canonical(numbers.into()));
    Ok(small.chain(example).collect())
}

/// `with_faults` also reports a small part whose search fails, which may be one that no puzzle ever reaches.
pub(super) fn compare(rules: &dyn Impartial, position: &str, count: usize, with_faults: bool) -> Fallible<()> {
    work::within(STEPS_A_CASE * count as u64 + 4_000_000, || {
        for part in cases(rules, position, count)? {
            let searched = match rules.value_by_search(&part) {
                Some(Err(reason)) if with_faults && !work::is_cut_short() => return Err(reason),
                Some(Ok(searched)) => searched,
                _ => break,
            };
            let (game, written) = (rules.spec(), rules.write_part(&part));
            let claimed = rules.value(&part)?.grundy;
            if claimed != searched {
                return Err(msg!("rule-value-wrong", game, part = written, claimed, searched));
            }
            rules.try_working(&part)?;
            if rules.claimed_outcome(&part)?.is_some_and(|outcome| outcome != Outcome::of_value(searched)) {
                return Err(msg!("rule-outcome-wrong", game, part = written, searched));
            }
        }
        Ok(())
    })
}

fn ensure_symmetric(ordered: &dyn Impartial, position: &str) -> Fallible<()> {
    let options = |part: &Part| {
        let sorted = |leaves: Leaves| {
            leaves.into_iter().map(|left| left.into_iter().sorted().collect_vec()).sorted().collect_vec()
        };
        ordered.options(part).map(sorted).collect::<BTreeSet<_>>()
    };
    let lopsided = cases(ordered, position, 100)?
        .into_iter()
        .find(|part| options(part) != options(&part.iter().copied().sorted().collect()));
    lopsided
        .map_or(Ok(()), |part| Err(msg!("rule-not-symmetric", game = ordered.spec(), part = ordered.write_part(&part))))
}

impl Definition {
    /// With the parameters of its own examples, and with those of `games`.
    pub fn audit(&self, games: &[String], registry: &Registry) -> Fallible<()> {
        const CASES: usize = 300;
        let examples = self.examples();
        let used = games.iter().map(|game| (game.clone(), examples[0].1.clone()));
        let named = examples.iter().filter(|_| games.is_empty() || !self.examples.is_empty()).cloned();
        for (game, position) in named.chain(used).unique() {
            let Some(rules) = registry.rules(&game)? else { continue };
            compare(&*rules, &position, CASES, true)?;
            if self.is_unordered {
                let ordered = Self { is_unordered: false, ..self.clone() }
                    .build(game.split_once(':').map_or("", |(_, parameters)| parameters))?;
                ensure_symmetric(&*ordered, &position)?;
            }
        }
        Ok(())
    }
}
