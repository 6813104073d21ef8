//! The cases in order of size, and what counts as evidence in them.

use std::hash::Hash;

use itertools::Itertools;

use super::pattern::{Exception, Label, Subject};
use crate::analysis::finding::{Case, Finding};
use crate::rules::fields::size_of;

/// Only the smallest cases may be exceptions.
const MOST_SMALL_CASES: usize = 8;
const CASES_FOR_A_SMALL_ONE: usize = 5;
pub const MOST_EXCEPTIONS: usize = 3;
pub const EXCEPTION_COST: u32 = 5;
/// The bits by which the evidence must exceed the cost. Each halves the chance that noise passes.
pub const MARGIN: u32 = 12;

pub struct Table<'a> {
    pub names: &'a [String],
    /// The smallest first, and each once, since a repeated case is no further evidence.
    pub cases: Vec<&'a Case>,
    /// How many of the first cases may be exceptions.
    pub small: usize,
    /// Those that occur.
    pub labels: Vec<Label>,
}

impl<'a> Table<'a> {
    pub fn new(names: &'a [String], cases: &'a [Case]) -> Self {
        let mut cases = cases.iter().collect_vec();
        cases.sort_by_cached_key(|&case| (size_of(&case.values), &case.values));
        cases.dedup_by(|first, second| first.values == second.values && first.finding == second.finding);

        let occurs = |label: &Label| cases.iter().any(|case| Label::of(case.finding) == *label);
        let labels = Label::ALL.into_iter().filter(occurs).collect();
        let small = MOST_SMALL_CASES.min(cases.len() / CASES_FOR_A_SMALL_ONE);
        Self { names, cases, small, labels }
    }

    pub fn label(&self, index: usize) -> Label {
        Label::of(self.cases[index].finding)
    }

    /// The Grundy values or the scores, if the table has either.
    pub fn numbers(&self) -> impl Iterator<Item = i128> {
        self.cases.iter().filter_map(|case| case.finding.number())
    }

    /// What its numbers are, if it has any.
    pub fn subject(&self) -> Option<Subject> {
        match self.cases.first()?.finding {
            Finding::Grundy(_) => Some(Subject::Value),
            Finding::Score(_) => Some(Subject::Score),
            Finding::Class(_) | Finding::Outcome(_) => None,
        }
    }

    /// The cases at which a claim fails, or else the one that refutes it.
    pub fn exceptions(&self, holds: impl Fn(&Case) -> bool) -> Result<Vec<usize>, usize> {
        let mut exceptions = Vec::new();
        for index in (0..self.cases.len()).filter(|&index| !holds(self.cases[index])) {
            if index >= self.small || exceptions.len() == MOST_EXCEPTIONS {
                return Err(index);
            }
            exceptions.push(index);
        }
        Ok(exceptions)
    }

    pub fn stated(&self, exceptions: &[usize]) -> Vec<Exception> {
        let fields = |index: usize| self.names.iter().cloned().zip(self.cases[index].values.iter().cloned()).collect();
        exceptions.iter().map(|&index| Exception(fields(index))).collect()
    }
}

/// For each item, the bits that it takes to guess it from how common it is.
pub fn surprises<T: Eq + Hash>(items: &[T]) -> Vec<f64> {
    let counts = items.iter().counts();
    items.iter().map(|item| (items.len() as f64 / counts[item] as f64).log2()).collect()
}

/// The bits that it takes to choose some cases from all of them.
pub fn bits_to_choose(some: usize, all: usize) -> f64 {
    (0..some.min(all - some)).map(|taken| ((all - taken) as f64 / (taken + 1) as f64).log2()).sum()
}
