//! A test of a feature, and one or two tests as a condition.

use std::iter::successors;

use serde::Serialize;

use super::feature::{Feature, count_prime_factors};
use super::statistic::bits_of;
use crate::rules::fields::Value;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Condition {
    All([Test; 2]),
    Any([Test; 2]),
    ExactlyOne([Test; 2]),
    #[serde(untagged)]
    Only(Test),
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Test {
    pub(super) of: Feature,
    #[serde(flatten)]
    pub(super) check: Check,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "test", rename_all = "snake_case")]
pub enum Check {
    Residue { modulus: i64, remainders: Vec<i64> },
    Compare { relation: Relation, with: Feature },
    In { set: NumberSet },
    NotIn { set: NumberSet },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Relation {
    #[serde(rename = "==")]
    Equal,
    #[serde(rename = "!=")]
    Unequal,
    #[serde(rename = "<")]
    Less,
    #[serde(rename = "<=")]
    AtMost,
    #[serde(rename = ">")]
    Greater,
    #[serde(rename = ">=")]
    AtLeast,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum NumberSet {
    PowersOfTwo,
    OddPowersOfTwo,
    PowersOfFour,
    PowersOfThree,
    Fibonacci,
    Squares,
    Primes,
}

impl Condition {
    pub(super) fn tests(&self) -> &[Test] {
        match self {
            Self::Only(test) => std::slice::from_ref(test),
            Self::All(tests) | Self::Any(tests) | Self::ExactlyOne(tests) => tests,
        }
    }

    pub(super) fn holds(&self, values: &[Value]) -> Option<bool> {
        match self {
            Self::Only(test) => test.holds(values),
            Self::All([first, second]) => Some(first.holds(values)? & second.holds(values)?),
            Self::Any([first, second]) => Some(first.holds(values)? | second.holds(values)?),
            Self::ExactlyOne([first, second]) => Some(first.holds(values)? != second.holds(values)?),
        }
    }

    pub(super) fn opposite(&self) -> Self {
        match self {
            Self::Only(test) => Self::Only(test.opposite()),
            Self::All(tests) => Self::Any(tests.each_ref().map(Test::opposite)),
            Self::Any(tests) => Self::All(tests.each_ref().map(Test::opposite)),
            Self::ExactlyOne([first, second]) => Self::ExactlyOne([first.opposite(), second.clone()]),
        }
    }

    /// How many of its tests say what something is not, which is harder to read.
    pub(super) fn denials(&self) -> usize {
        self.tests().iter().filter(|test| test.check.is_denial()).count()
    }
}

impl Test {
    pub(super) fn holds(&self, values: &[Value]) -> Option<bool> {
        self.check.passes(self.of.of(values)?, values)
    }

    pub(super) fn opposite(&self) -> Self {
        let check = match &self.check {
            Check::Residue { modulus, remainders } => {
                Check::Residue { modulus: *modulus, remainders: other_remainders(*modulus, remainders) }
            }
            Check::Compare { relation, with } => Check::Compare { relation: relation.opposite(), with: with.clone() },
            Check::In { set } => Check::NotIn { set: *set },
            Check::NotIn { set } => Check::In { set: *set },
        };
        Self { of: self.of.clone(), check }
    }

    pub(super) fn cost(&self) -> u32 {
        let of_check = match &self.check {
            Check::Residue { modulus: 2, .. } => 2,
            Check::Residue { modulus, remainders } => {
                let (bits, listed) = (bits_of((*modulus).into()), remainders.len() as u32);
                let fewest_listed = listed.min(*modulus as u32 - listed);
                1 + bits + (fewest_listed * bits).min(*modulus as u32)
            }
            Check::Compare { with: with @ Feature::Constant(_), .. } => 2 + 2 * with.cost(),
            Check::Compare { with, .. } => 2 + with.cost(),
            Check::In { .. } | Check::NotIn { .. } => 5,
        };
        self.of.cost() + of_check
    }
}

impl Check {
    pub(super) fn passes(&self, number: i64, values: &[Value]) -> Option<bool> {
        match self {
            // In a script a negative number has a negative remainder, so only a test for a multiple is safe.
            Self::Residue { modulus, remainders } if number < 0 && !is_about_multiples(*modulus, remainders) => None,
            Self::Residue { modulus, remainders } => Some(remainders.contains(&number.rem_euclid(*modulus))),
            Self::Compare { relation, with } => Some(relation.holds(number, with.of(values)?)),
            Self::In { set } => set.has(number),
            Self::NotIn { set } => set.has(number).map(|has| !has),
        }
    }

    fn is_denial(&self) -> bool {
        match self {
            Self::Residue { modulus, remainders } => 2 * remainders.len() as i64 > *modulus,
            Self::Compare { relation, .. } => *relation == Relation::Unequal,
            Self::In { .. } => false,
            Self::NotIn { .. } => true,
        }
    }
}

pub fn other_remainders(modulus: i64, remainders: &[i64]) -> Vec<i64> {
    (0..modulus).filter(|remainder| !remainders.contains(remainder)).collect()
}

fn is_about_multiples(modulus: i64, remainders: &[i64]) -> bool {
    remainders == [0] || remainders.iter().copied().eq(1..modulus)
}

impl Relation {
    fn holds(self, left: i64, right: i64) -> bool {
        match self {
            Self::Equal => left == right,
            Self::Unequal => left != right,
            Self::Less => left < right,
            Self::AtMost => left <= right,
            Self::Greater => left > right,
            Self::AtLeast => left >= right,
        }
    }

    fn opposite(self) -> Self {
        match self {
            Self::Equal => Self::Unequal,
            Self::Unequal => Self::Equal,
            Self::Less => Self::AtLeast,
            Self::AtMost => Self::Greater,
            Self::Greater => Self::AtMost,
            Self::AtLeast => Self::Less,
        }
    }
}

impl NumberSet {
    pub(super) const ALL: [Self; 7] = [
        Self::PowersOfTwo,
        Self::OddPowersOfTwo,
        Self::PowersOfFour,
        Self::PowersOfThree,
        Self::Fibonacci,
        Self::Squares,
        Self::Primes,
    ];

    fn has(self, number: i64) -> Option<bool> {
        let is_power_of_two = number.count_ones() == 1;
        Some(match self {
            // A script would take its one bit for a power of two.
            _ if number == i64::MIN => return None,
            Self::PowersOfTwo => is_power_of_two,
            Self::OddPowersOfTwo => is_power_of_two && number.ilog2() % 2 == 1,
            Self::PowersOfFour => is_power_of_two && number.ilog2().is_multiple_of(2),
            Self::PowersOfThree => number > 0 && 3_i64.pow(39) % number == 0,
            Self::Fibonacci => {
                let pairs = successors(Some((0_i64, 1)), |&(this, next)| Some((next, this.checked_add(next)?)));
                pairs.map(|(this, _)| this).find(|&this| this >= number)? == number
            }
            Self::Squares => number >= 0 && number.isqrt().pow(2) == number,
            Self::Primes => number > 1 && count_prime_factors(number)? == 1,
        })
    }
}
