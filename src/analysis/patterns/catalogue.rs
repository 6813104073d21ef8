//! The features and tests that are tried on a table.

use itertools::Itertools;

use super::condition::{Check, NumberSet, Relation, Test};
use super::feature::{Feature, Function, Operator};
use super::statistic::Statistic;
use super::table::Table;
use crate::rules::fields::Value;

/// Features are paired with each other, so the work grows as the square of these two.
const MOST_COMBINED: usize = 6;
const MOST_COMPARED: usize = 18;
const MOST_LETTERS: usize = 6;
/// Up to these every test is tried. Beyond them, only those that are fitted to the cases.
const LARGEST_PLAIN_MODULUS: i64 = 4;
const LARGEST_PLAIN_CONSTANT: i64 = 2;
const LARGEST_FITTED_MODULUS: i64 = 16;
const LARGEST_MODULUS_OF_A_FIELD: i64 = 40;
const COSTLIEST_IN_A_SET: u32 = 6;

/// The cheapest first.
pub fn features(table: &Table<'_>) -> Vec<Feature> {
    let mut features = Vec::new();
    for (index, name) in table.names.iter().enumerate() {
        let field = |statistic| Feature::Field { index, name: name.as_str().into(), statistic };
        features.extend(statistics(table, index).into_iter().map(field));
    }
    features.sort_by_key(Feature::cost);

    let is_amount = |feature: &&Feature| feature.statistic().is_some_and(Statistic::is_amount);
    let amounts = features.iter().filter(is_amount).take(MOST_COMBINED).cloned().collect_vec();
    let numbers = features.iter().filter(|feature| is_number(feature)).cloned().collect_vec();
    features.extend(numbers.iter().take(MOST_COMBINED).flat_map(of_one_number));
    features.extend(amounts.iter().tuple_combinations().flat_map(|(first, second)| of_two(first, second)));
    if let [first, rest @ ..] = &numbers[..]
        && rest.len() >= 2
    {
        for operator in [Operator::Add, Operator::Xor, Operator::Min, Operator::Max] {
            features.push(rest.iter().fold(first.clone(), |all, next| all.with(operator, next)));
        }
    }
    features.sort_by_key(Feature::cost);
    features
}

fn is_number(feature: &Feature) -> bool {
    feature.statistic() == Some(Statistic::Itself)
}

fn statistics(table: &Table<'_>, field: usize) -> Vec<Statistic> {
    use Statistic::*;

    let values = || table.cases.iter().filter_map(|case| case.values.get(field));
    match values().next() {
        None => Vec::new(),
        Some(Value::Int(_)) => vec![Itself],
        Some(Value::List(_)) => {
            let may_be_empty = values().any(|value| value.items() == 0);
            let mut statistics = vec![Length, Sum, Xor, Min { may_be_empty }, Max { may_be_empty }];
            statistics.extend([CountOdd, CountEven, Count(1), Count(0)]);
            statistics.extend([CountOfMin { may_be_empty }, CountOfMax { may_be_empty }]);
            // Places mean nothing in a multiset.
            if values().any(|value| matches!(value, Value::List(items) if !items.is_sorted())) {
                statistics.extend([First { may_be_empty }, Last { may_be_empty }, XorOfOddPlaces, XorOfEvenPlaces]);
            }
            statistics
        }
        Some(Value::Rows(_)) => vec![Rows, Cells, SumOfCells],
        Some(Value::Text(_)) => [Length].into_iter().chain(commonest_letters(values()).map(Letter)).collect(),
        Some(Value::Words(_)) => {
            [Rows, Cells].into_iter().chain(commonest_letters(values()).map(LetterInCells)).collect()
        }
        Some(Value::Graph(_)) => vec![Vertices, Edges, Leaves, EvenVertices],
    }
}

fn commonest_letters<'a>(values: impl Iterator<Item = &'a Value>) -> impl Iterator<Item = char> {
    let words = values.flat_map(|value| match value {
        Value::Text(letters) => std::slice::from_ref(letters),
        Value::Words(words) => words,
        _ => &[],
    });
    let counts = words.flatten().copied().counts();
    let by_count = counts.into_iter().sorted_by_key(|&(letter, count)| (std::cmp::Reverse(count), letter));
    by_count.take(MOST_LETTERS).map(|(letter, _)| letter).sorted()
}

fn of_one_number(number: &Feature) -> Vec<Feature> {
    use Function::*;

    let mut features =
        [Lowbit, Popcount, Log2, Sqrt, CountPrimeFactors].map(|function| number.apply(function)).to_vec();
    features.push(number.apply(Lowbit).apply(Log2));
    features.extend([1, -1, 2].map(|shift| number.plus(shift)));
    features
}

fn of_two(first: &Feature, second: &Feature) -> Vec<Feature> {
    use Operator::*;

    let mut features = [Add, Subtract, Min, Max].map(|operator| first.with(operator, second)).to_vec();
    features.extend([second.with(Subtract, first), first.with(Subtract, second).apply(Function::Abs)]);
    if is_number(first) && is_number(second) {
        features.extend([Xor, And, Gcd, Multiply].map(|operator| first.with(operator, second)));
    }
    for (amount, divisor) in [(first, second), (second, first)] {
        if is_number(divisor) {
            features.extend([Remainder, Divide].map(|operator| amount.with(operator, divisor)));
            features.push(amount.with(Remainder, &divisor.plus(1)));
        }
    }
    features
}

/// The checks of a feature that are tried whatever the findings are.
pub fn plain_checks(feature: &Feature, features: &[Feature]) -> Vec<Check> {
    let mut checks = Vec::new();
    for number in 0..=LARGEST_PLAIN_CONSTANT {
        checks.extend([Relation::Equal, Relation::AtMost].map(|relation| against(relation, number)));
    }
    for modulus in 2..=LARGEST_PLAIN_MODULUS {
        checks.extend((0..modulus).map(|remainder| Check::Residue { modulus, remainders: vec![remainder] }));
    }
    if feature.cost() <= COSTLIEST_IN_A_SET {
        checks.extend(NumberSet::ALL.map(|set| Check::In { set }));
    }

    if compared(features).contains(feature) {
        checks.extend(compared(features).filter(|other| *other != feature).flat_map(comparisons));
    }
    checks
}

fn compared(features: &[Feature]) -> impl Iterator<Item = &Feature> {
    features.iter().filter(|feature| feature.statistic().is_some()).take(MOST_COMPARED)
}

fn comparisons(other: &Feature) -> [Check; 3] {
    [Relation::Equal, Relation::Greater, Relation::Less]
        .map(|relation| Check::Compare { relation, with: other.clone() })
}

fn against(relation: Relation, number: i64) -> Check {
    Check::Compare { relation, with: Feature::Constant(number) }
}

/// The tightest thresholds and sets of remainders that all of these numbers pass.
pub fn fitted_checks(feature: &Feature, numbers: &[i64]) -> Vec<Check> {
    let Some((&least, &most)) = numbers.iter().minmax().into_option() else { return Vec::new() };
    if least == most {
        return vec![
            against(Relation::Equal, least),
            against(Relation::AtLeast, least),
            against(Relation::AtMost, most),
        ];
    }

    let mut checks = vec![against(Relation::AtLeast, least), against(Relation::AtMost, most)];
    let largest_modulus = if is_number(feature) { LARGEST_MODULUS_OF_A_FIELD } else { LARGEST_FITTED_MODULUS };
    for modulus in 3..=largest_modulus {
        let mut is_seen = vec![false; modulus as usize];
        for number in numbers {
            is_seen[number.rem_euclid(modulus) as usize] = true;
        }
        if is_seen.contains(&false) {
            let remainders = is_seen.iter().positions(|&seen| seen).map(|remainder| remainder as i64).collect();
            checks.push(Check::Residue { modulus, remainders });
        }
    }
    checks
}

/// Comparisons of a feature that is of no use on its own: a doubled one, a lowest bit, or Wythoff's smaller heap.
pub fn special_tests(features: &[Feature]) -> Vec<Test> {
    let mut tests = Vec::new();
    for (first, second) in compared(features).collect_vec().into_iter().tuple_combinations() {
        for (one, other) in [(first, second), (second, first)] {
            if other.statistic().is_some_and(Statistic::is_amount) {
                tests.extend(comparisons(other).map(|check| Test { of: one.scaled(2, 0), check }));
            }
            if is_number(one) && is_number(other) {
                tests.extend(comparisons(other).map(|check| Test { of: one.apply(Function::Lowbit), check }));
            }
        }
        if is_number(first) && is_number(second) {
            let with = first.with(Operator::Subtract, second).apply(Function::Abs).apply(Function::FloorPhi);
            let check = Check::Compare { relation: Relation::Equal, with };
            tests.push(Test { of: first.with(Operator::Min, second), check });
        }
    }
    tests
}
