//! Finds a value or score that is a feature: scaled, divided, or taken by a modulus.

use itertools::Itertools;

use super::feature::{Feature, Operator};
use super::pattern::Pattern;
use super::table::{EXCEPTION_COST, MARGIN, Table, surprises};
use crate::theory::{Budget, Error};

const MOST_PROBES: usize = 12;
const LARGEST_DIVISOR: i64 = 16;
const FEWEST_FOR_A_CONSTANT: usize = 32;
/// The cases that do not have the commonest number.
const FEWEST_UNUSUAL: usize = 4;

pub fn find(table: &Table<'_>, features: &[Feature], budget: &Budget) -> Result<Option<Pattern>, Error> {
    let Some(of) = table.subject() else { return Ok(None) };
    let numbers = table.numbers().collect_vec();
    let binding = numbers.get(table.small..).unwrap_or_default();
    let Some(Ok(largest)) = binding.iter().max().map(|&largest| i64::try_from(largest)) else { return Ok(None) };

    let exceptions_to = |formula: &Feature| {
        table.exceptions(|case| formula.of(&case.values).map(i128::from) == case.finding.number()).ok()
    };
    let stated = |formula, exceptions: Vec<usize>| Pattern::Formula { of, formula, except: table.stated(&exceptions) };

    let commonest = binding.iter().counts().into_values().max().unwrap_or(0);
    if commonest == binding.len() && numbers.len() >= FEWEST_FOR_A_CONSTANT {
        let constant = Feature::Constant(largest);
        return Ok(exceptions_to(&constant).map(|exceptions| stated(constant, exceptions)));
    }
    if binding.len() - commonest < FEWEST_UNUSUAL {
        return Ok(None);
    }

    // A few cases with different numbers refute nearly every formula, before the whole table is read.
    let probes = (table.small..numbers.len()).rev().unique_by(|&index| numbers[index]).take(MOST_PROBES).collect_vec();
    // The two cases that a formula is fitted to are no evidence for it.
    let evidence: f64 = surprises(binding).into_iter().sorted_by(f64::total_cmp).dropping_back(2).sum();
    let mut best: Option<(u32, Feature, Vec<usize>)> = None;
    for feature in features {
        budget.pulse()?;
        let point = |&index: &usize| Some((feature.of(&table.cases[index].values)?, numbers[index].try_into().ok()?));
        let Some(points) = probes.iter().map(point).collect::<Option<Vec<_>>>() else { continue };

        for formula in formulas_through(feature, &points, largest) {
            let to_beat = best.as_ref().map_or(u32::MAX, |(cost, ..)| *cost);
            if formula.cost() < to_beat
                && let Some(exceptions) = exceptions_to(&formula)
            {
                let cost = formula.cost() + EXCEPTION_COST * exceptions.len() as u32;
                if cost < to_beat && evidence >= f64::from(cost + MARGIN) {
                    best = Some((cost, formula, exceptions));
                }
            }
        }
    }
    Ok(best.map(|(_, formula, exceptions)| stated(formula, exceptions)))
}

/// Those that take each point's feature to its number.
fn formulas_through(feature: &Feature, points: &[(i64, i64)], largest: i64) -> Vec<Feature> {
    let line = line_through(points).map(|(slope, offset)| feature.scaled(slope, offset));
    let mut formulas = Vec::from_iter(line);
    let mut try_shape = |shift: i64, operator: Operator, by: i64| {
        let fits = |&(x, y): &(i64, i64)| x.checked_add(shift).and_then(|x| operator.of(x, by)) == Some(y);
        if points.iter().all(fits) {
            formulas.push(feature.plus(shift).with(operator, &Feature::Constant(by)));
        }
    };

    if let Some(modulus @ 2..) = largest.checked_add(1)
        && let Some(difference) = points.first().and_then(|&(x, y)| y.checked_sub(x))
    {
        let shift = difference.rem_euclid(modulus);
        try_shape(shift, Operator::Remainder, modulus);
        try_shape(shift - modulus, Operator::Remainder, modulus);
    }
    for divisor in 2..=LARGEST_DIVISOR {
        (-1..divisor).for_each(|shift| try_shape(shift, Operator::Divide, divisor));
    }
    formulas
}

/// The whole slope and offset of the line that has all the points.
pub fn line_through(points: &[(i64, i64)]) -> Option<(i64, i64)> {
    let wide = |&(x, y): &(i64, i64)| (i128::from(x), i128::from(y));
    let (x, y) = wide(points.first()?);
    let (other_x, other_y) = points.iter().map(wide).find(|point| point.0 != x)?;
    let slope = i64::try_from((other_y - y) / (other_x - x)).ok()?;
    let offset = i64::try_from(y - i128::from(slope) * x).ok()?;
    let is_on_line = |&(x, y): &(i64, i64)| slope.checked_mul(x).and_then(|term| term.checked_add(offset)) == Some(y);
    points.iter().all(is_on_line).then_some((slope, offset))
}
