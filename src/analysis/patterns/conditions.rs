//! Finds the cheapest condition that picks out the cases with one result.
//!
//! Tests are tried on a sample, as sets of bits. What fits it is checked on every case, and a case that refutes it
//! joins the sample for the next round.

use std::collections::HashMap;

use itertools::Itertools;

use super::catalogue;
use super::condition::{Check, Condition, Test};
use super::feature::Feature;
use super::pattern::{Label, Pattern};
use super::table::{EXCEPTION_COST, MARGIN, MOST_EXCEPTIONS, Table, bits_to_choose};
use crate::theory::{Budget, Error};

const WORDS: usize = 6;
const SAMPLED_SMALLEST: usize = 64;
const SAMPLED_ON_EACH_SIDE: usize = 128;
const ROUNDS: usize = 4;
const CHECKED_IN_A_ROUND: usize = 16;
const _: () = assert!(SAMPLED_SMALLEST + 2 * SAMPLED_ON_EACH_SIDE + ROUNDS * CHECKED_IN_A_ROUND <= 64 * WORDS);

const MOST_PAIRED: usize = 300;
const AND_COST: u32 = 2;
const EXACTLY_ONE_COST: u32 = 4;
const FEWEST_ON_A_SIDE: usize = 4;
/// A test that decides fewer cases is only an exception in disguise.
const FEWEST_DECIDED: usize = 3;
const FEWEST_FOR_ALWAYS: usize = 32;

pub fn always(table: &Table<'_>) -> Option<Pattern> {
    if table.cases.len() < FEWEST_FOR_ALWAYS {
        return None;
    }
    let result = table.label(table.cases.len() - 1);
    let exceptions = table.exceptions(|case| Label::of(case.finding) == result).ok()?;
    Some(Pattern::Always { result, except: table.stated(&exceptions) })
}

/// The cheapest first. The last result is left out where the others imply it.
pub fn find(table: &Table<'_>, features: &[Feature], budget: &Budget) -> Result<Vec<Pattern>, Error> {
    if let [result, otherwise] = table.labels[..] {
        let Some(Found { when, exceptions, .. }) = search(table, features, result, budget)? else {
            return Ok(Vec::new());
        };
        let (except, opposite) = (table.stated(&exceptions), when.opposite());
        return Ok(vec![if opposite.denials() < when.denials() {
            Pattern::Condition { result: otherwise, when: opposite, otherwise: Some(result), except }
        } else {
            Pattern::Condition { result, when, otherwise: Some(otherwise), except }
        }]);
    }

    let mut all_found = Vec::new();
    for &result in &table.labels {
        all_found.extend(search(table, features, result, budget)?.map(|found| (result, found)));
    }
    all_found.sort_by_key(|(_, found)| found.cost);
    all_found.truncate(table.labels.len() - 1);
    let stated = |(result, Found { when, exceptions, .. })| Pattern::Condition {
        result,
        when,
        otherwise: None,
        except: table.stated(&exceptions),
    };
    Ok(all_found.into_iter().map(stated).collect())
}

struct Found {
    when: Condition,
    exceptions: Vec<usize>,
    cost: u32,
}

fn search(table: &Table<'_>, features: &[Feature], result: Label, budget: &Budget) -> Result<Option<Found>, Error> {
    let count = table.cases.len();
    let (inside, outside): (Vec<_>, Vec<_>) = (0..count).partition(|&index| table.label(index) == result);
    let mut indexes = (0..count.min(SAMPLED_SMALLEST)).chain(spread(&inside)).chain(spread(&outside)).collect_vec();

    for _ in 0..ROUNDS {
        indexes = indexes.into_iter().sorted_unstable().dedup().collect();
        let sample = Sample::new(table, indexes.clone(), result);
        let tried = sample.try_tests(features, budget)?;

        // Only the whole table tells the true cost, since a test that has no meaning on a small case may seem to fit it.
        let mut best: Option<Found> = None;
        for (cost, when) in sample.candidates(&tried) {
            let to_beat = best.as_ref().map_or(u32::MAX, |found| found.cost);
            if cost >= to_beat {
                continue;
            }
            budget.pulse()?;
            match table.exceptions(|case| when.holds(&case.values) == Some(Label::of(case.finding) == result)) {
                Err(refuting) => indexes.push(refuting),
                Ok(exceptions) => {
                    let found = Found { cost: cost + EXCEPTION_COST * exceptions.len() as u32, when, exceptions };
                    if found.cost < to_beat
                        && is_beyond_chance(table, &found, &inside)
                        && needs_each_test(table, &found.when)
                    {
                        best = Some(found);
                    }
                }
            }
        }
        if best.is_some() || indexes.len() == sample.indexes.len() {
            return Ok(best);
        }
    }
    Ok(None)
}

/// Unevenly spaced, since a fixed stride could meet only even numbers.
fn spread(indexes: &[usize]) -> Vec<usize> {
    if indexes.len() <= SAMPLED_ON_EACH_SIDE {
        return indexes.to_vec();
    }
    let fractions = (0..SAMPLED_ON_EACH_SIDE).map(|step| (step as f64 * std::f64::consts::SQRT_2).fract());
    fractions.map(|fraction| indexes[(fraction * indexes.len() as f64) as usize]).collect()
}

fn is_beyond_chance(table: &Table<'_>, found: &Found, inside: &[usize]) -> bool {
    let covered = table.cases.len() - found.exceptions.len();
    let inside = inside.iter().filter(|index| !found.exceptions.contains(index)).count();
    inside.min(covered - inside) >= FEWEST_ON_A_SIDE
        && bits_to_choose(inside, covered) >= f64::from(found.cost + MARGIN)
}

fn needs_each_test(table: &Table<'_>, condition: &Condition) -> bool {
    let [first, second] = condition.tests() else { return true };
    [first, second].into_iter().all(|alone| {
        let (mut agreeing, mut differing) = (0, 0);
        table.cases.iter().any(|case| {
            let agrees = alone.holds(&case.values) == condition.holds(&case.values);
            *(if agrees { &mut agreeing } else { &mut differing }) += 1;
            agreeing.min(differing) >= FEWEST_DECIDED
        })
    })
}

/// A set of the sample's cases.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Bits([u64; WORDS]);

impl Bits {
    fn of(places: impl Iterator<Item = usize>) -> Self {
        let mut bits = Self::default();
        places.for_each(|place| bits.insert(place));
        bits
    }

    fn insert(&mut self, place: usize) {
        self.0[place / 64] |= 1 << (place % 64);
    }

    fn and(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }

    fn xor(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] ^ other.0[word]))
    }

    fn count(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }
}

struct Tried {
    test: Test,
    cost: u32,
    passing: Bits,
}

struct Sample<'a> {
    table: &'a Table<'a>,
    /// Ascending, so the cases that may be exceptions have the same places here as in the table.
    indexes: Vec<usize>,
    result: Label,
    all: Bits,
    /// Those that cannot be exceptions.
    binding: Bits,
    /// Those that have the result.
    wanted: Bits,
}

impl<'a> Sample<'a> {
    fn new(table: &'a Table<'a>, indexes: Vec<usize>, result: Label) -> Self {
        let (all, binding) = (Bits::of(0..indexes.len()), Bits::of(table.small..indexes.len()));
        let wanted = Bits::of(indexes.iter().positions(|&index| table.label(index) == result));
        Self { table, indexes, result, all, binding, wanted }
    }

    /// Each test and its opposite, the cheapest first, without any that passes the same cases as a cheaper one.
    fn try_tests(&self, features: &[Feature], budget: &Budget) -> Result<Vec<Tried>, Error> {
        let mut tried = Vec::new();
        for feature in features {
            budget.pulse()?;
            let column = self.column(feature);
            let mut checks = catalogue::plain_checks(feature, features);
            for has_result in [true, false] {
                checks.extend(catalogue::fitted_checks(feature, &self.side(&column, has_result)));
            }
            tried.extend(checks.into_iter().filter_map(|check| self.try_check(feature, &column, check)));
        }
        for (feature, tests) in &catalogue::special_tests(features).into_iter().chunk_by(|test| test.of.clone()) {
            let column = self.column(&feature);
            tried.extend(tests.filter_map(|test| self.try_check(&feature, &column, test.check)));
        }

        tried.sort_by_key(|tried| tried.cost);
        let with_opposite = |tried: Tried| {
            let opposite = Tried { test: tried.test.opposite(), passing: tried.passing.xor(self.all), ..tried };
            [tried, opposite]
        };
        Ok(tried.into_iter().flat_map(with_opposite).unique_by(|tried| tried.passing).collect())
    }

    fn column(&self, feature: &Feature) -> Vec<Option<i64>> {
        self.indexes.iter().map(|&index| feature.of(&self.table.cases[index].values)).collect()
    }

    /// The numbers of the binding cases that have the result, or of those that do not.
    fn side(&self, column: &[Option<i64>], has_result: bool) -> Vec<i64> {
        let binding = self.indexes.iter().zip(column).skip(self.table.small);
        let on_side = binding.filter(|&(&index, _)| (self.table.label(index) == self.result) == has_result);
        on_side.filter_map(|(_, number)| *number).collect()
    }

    /// `None` if it has no meaning on a binding case, or tells no two cases apart.
    fn try_check(&self, feature: &Feature, column: &[Option<i64>], check: Check) -> Option<Tried> {
        let mut passing = Bits::default();
        for (place, (&index, number)) in self.indexes.iter().zip(column).enumerate() {
            match number.and_then(|number| check.passes(number, &self.table.cases[index].values)) {
                Some(true) => passing.insert(place),
                None if place >= self.table.small => return None,
                _ => {}
            }
        }
        if passing == self.all || passing == Bits::default() {
            return None;
        }
        let test = Test { of: feature.clone(), check };
        Some(Tried { cost: test.cost(), test, passing })
    }

    /// The cost of the exceptions, if these are the wanted cases but for a few small ones.
    fn cost_of_exceptions(&self, passing: Bits, wanted: Bits) -> Option<u32> {
        let wrong = passing.xor(wanted);
        let fits = wrong.and(self.binding) == Bits::default() && wrong.count() as usize <= MOST_EXCEPTIONS;
        fits.then(|| wrong.count() * EXCEPTION_COST)
    }

    /// The few cheapest conditions that fit, each with its cost before any exceptions.
    fn candidates(&self, tried: &[Tried]) -> Vec<(u32, Condition)> {
        let mut fitting = Vec::new();
        for one in tried {
            if let Some(extra) = self.cost_of_exceptions(one.passing, self.wanted) {
                fitting.push((one.cost, extra, Join::Only, [one, one]));
            }
        }

        // "A or B" picks out the wanted cases when "not A and not B" picks out the rest.
        for (join, wanted) in [(Join::All, self.wanted), (Join::NotAll, self.wanted.xor(self.all))] {
            let needed = wanted.and(self.binding);
            let wider = tried.iter().filter(|one| one.passing.and(needed) == needed).take(MOST_PAIRED).collect_vec();
            for (&first, &second) in wider.iter().tuple_combinations() {
                if let Some(extra) = self.cost_of_exceptions(first.passing.and(second.passing), wanted) {
                    fitting.push((first.cost + second.cost + AND_COST, extra, join, [first, second]));
                }
            }
        }

        let mut cheaper: HashMap<Bits, &Tried> = HashMap::new();
        for second in tried {
            if let Some(&first) = cheaper.get(&second.passing.xor(self.wanted).and(self.binding))
                && let Some(extra) = self.cost_of_exceptions(first.passing.xor(second.passing), self.wanted)
            {
                fitting.push((first.cost + second.cost + EXACTLY_ONE_COST, extra, Join::ExactlyOne, [first, second]));
            }
            cheaper.entry(second.passing.and(self.binding)).or_insert(second);
        }

        fitting.sort_by_key(|&(cost, extra, ..)| cost + extra);
        fitting.into_iter().take(CHECKED_IN_A_ROUND).map(|(cost, _, join, pair)| (cost, join.of(pair))).collect()
    }
}

#[derive(Clone, Copy)]
enum Join {
    Only,
    All,
    NotAll,
    ExactlyOne,
}

impl Join {
    fn of(self, pair: [&Tried; 2]) -> Condition {
        let tests = pair.map(|tried| tried.test.clone());
        match self {
            Self::Only => Condition::Only(pair[0].test.clone()),
            Self::All => Condition::All(tests),
            Self::NotAll => Condition::All(tests).opposite(),
            Self::ExactlyOne => {
                let ways = [tests.clone(), tests.each_ref().map(Test::opposite)].map(Condition::ExactlyOne);
                let [direct, inverted] = ways;
                std::cmp::min_by_key(direct, inverted, Condition::denials)
            }
        }
    }
}
