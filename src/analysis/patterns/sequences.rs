//! Patterns along a table of one number: periods, and g(2n) or g(2n+1) from n or g(n).

use itertools::Itertools;

use super::formulas::line_through;
use super::pattern::{Label, Pattern};
use super::statistic::bits_of;
use super::table::{MARGIN, Table, surprises};
use crate::analysis::finding::Finding;
use crate::theory::{Budget, Error};

const LONGEST_PERIOD: usize = 2_000;
const FEWEST_PREDICTED: usize = 8;
/// For choosing where a pattern starts, and its kind.
const START_COST: u32 = 4;
/// The first heaps often break a pattern that holds for all the rest.
const LATEST_START_OF_HALVES: i64 = 3;

/// A heap, and what is known of it.
type Point = (i64, i64);

/// In ascending order. `None` unless the table has one field, which is a number.
fn points(table: &Table<'_>, read: impl Fn(Finding) -> Option<i64>) -> Option<(String, Vec<Point>)> {
    let [field] = table.names else { return None };
    let points = table.cases.iter().map(|case| Some((case.values.first()?.as_int()?, read(case.finding)?)));
    let mut points: Vec<Point> = points.collect::<Option<_>>()?;
    points.sort_unstable();
    Some((field.clone(), points))
}

fn number_of(finding: Finding) -> Option<i64> {
    finding.number()?.try_into().ok()
}

pub fn period_of_numbers(table: &Table<'_>, budget: &Budget) -> Result<Option<Pattern>, Error> {
    let Some((of, (field, points))) = table.subject().zip(points(table, number_of)) else { return Ok(None) };
    let stated =
        |Repetition { start, step, first, .. }| Pattern::Period { of, field, start, length: first.len(), step, first };
    Ok(period(&points, true, budget)?.map(stated))
}

pub fn period_of_labels(table: &Table<'_>, budget: &Budget) -> Result<Option<Pattern>, Error> {
    let code = |finding| table.labels.iter().position(|&label| label == Label::of(finding)).map(|code| code as i64);
    let Some((field, points)) = points(table, code) else { return Ok(None) };
    let Some(Repetition { start, first, .. }) = period(&points, false, budget)? else { return Ok(None) };
    let first = first.into_iter().map(|code| table.labels[code as usize]).collect_vec();
    Ok(Some(Pattern::OutcomePeriod { field, start, length: first.len(), first }))
}

struct Repetition {
    start: i64,
    step: i64,
    first: Vec<i64>,
    /// How many of the points, from the last back, follow it.
    covered: usize,
}

/// The shortest that covers the second half of the table, shows twice over, and predicts too much to be chance.
fn period(points: &[Point], may_step: bool, budget: &Budget) -> Result<Option<Repetition>, Error> {
    for length in 1..=LONGEST_PERIOD.min(points.len() / 2) {
        if length % 64 == 0 {
            budget.pulse()?;
        }
        let Some(found) = repetition(points, length, may_step) else { continue };
        let predicted = found.covered - length;
        if predicted < length.max(FEWEST_PREDICTED) {
            continue;
        }

        // A last long run is what values that grow ever more slowly always show.
        if length == 1 && found.step == 0 && 8 * found.covered < 7 * points.len() {
            break;
        }

        // Any longer period would be a multiple of this one, with less evidence.
        let cost = START_COST + bits_of(length as i128) + bits_of(found.step.into());
        return Ok((evidence(points, predicted, found.step) >= f64::from(cost + MARGIN)).then_some(found));
    }
    Ok(None)
}

/// The bits in the last few points. Values that climb are all rare, so there it is their rises that count.
fn evidence(points: &[Point], predicted: usize, step: i64) -> f64 {
    let guessed = if step == 0 {
        points.iter().map(|point| point.1).collect_vec()
    } else {
        points.iter().tuple_windows().map(|(before, after)| after.1.wrapping_sub(before.1)).collect()
    };
    surprises(&guessed).iter().rev().take(predicted).sum()
}

/// Walks back from the last point for as long as each agrees with the next one of its remainder.
fn repetition(points: &[Point], length: usize, may_step: bool) -> Option<Repetition> {
    let modulus = length as i64;
    let mut earliest: Vec<Option<Point>> = vec![None; length];
    let mut step = if may_step { None } else { Some(0) };
    let mut covered = 0;
    for &(heap, value) in points.iter().rev() {
        let slot = &mut earliest[heap.rem_euclid(modulus) as usize];
        if let Some((later_heap, later_value)) = *slot {
            let (rounds, rise) = (later_heap.checked_sub(heap)? / modulus, later_value.checked_sub(value)?);
            let step = match step {
                Some(step) => step,
                None => *step.insert(rise.checked_div(rounds)?),
            };
            if step.checked_mul(rounds) != Some(rise) {
                break;
            }
        }
        *slot = Some((heap, value));
        covered += 1;
    }
    if 2 * covered < points.len() {
        return None;
    }

    let (start, step) = (points[points.len() - covered].0, step?);
    let value_at = |place: i64| {
        let heap = start.checked_add(place)?;
        let (known_heap, known_value) = earliest[heap.rem_euclid(modulus) as usize]?;
        known_value.checked_sub(step.checked_mul(known_heap.checked_sub(heap)? / modulus)?)
    };
    Some(Repetition { start, step, first: (0..modulus).map(value_at).collect::<Option<_>>()?, covered })
}

pub fn halves(table: &Table<'_>) -> Vec<Pattern> {
    let Some((of, (field, points))) = table.subject().zip(points(table, number_of)) else { return Vec::new() };
    let surprises = surprises(&points.iter().map(|point| point.1).collect_vec());
    let value_at = |heap: i64| points.binary_search_by_key(&heap, |point| point.0).ok().map(|index| points[index].1);

    let fitted = |remainder: i64, start: i64, recursive: bool| {
        let covered = points.iter().positions(|&(heap, _)| heap >= 2 * start && heap % 2 == remainder).collect_vec();
        let pair = |&index: &usize| {
            let (heap, value) = points[index];
            Some((if recursive { value_at(heap / 2)? } else { heap / 2 }, value))
        };
        let (slope, offset) = line_through(&covered.iter().map(pair).collect::<Option<Vec<_>>>()?)?;

        // The two cases that a line is fitted to are no evidence for it.
        let evidence: f64 =
            covered.iter().map(|&index| surprises[index]).sorted_by(f64::total_cmp).dropping_back(2).sum();
        let is_beyond_chance = covered.len() >= FEWEST_PREDICTED && evidence >= f64::from(START_COST + MARGIN);
        let start = points[covered[0]].0 / 2;
        is_beyond_chance.then(|| Pattern::Halves {
            of,
            field: field.clone(),
            start,
            remainder,
            recursive,
            slope,
            offset,
        })
    };
    let of_remainder = |remainder| {
        let mut shapes = (0..=LATEST_START_OF_HALVES).cartesian_product([false, true]);
        shapes.find_map(|(start, recursive)| fitted(remainder, start, recursive))
    };
    [0, 1].into_iter().filter_map(of_remainder).collect()
}
