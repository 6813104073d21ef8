//! The functions that a script may call.

use std::iter::{once, repeat_n, successors};

use itertools::Itertools;
use rhai::{Array, Dynamic, Engine, EvalAltResult, Position};
use smallvec::SmallVec;

use super::run::{EARLIER, Evaluated, LINES, LONGEST_LIST, MOVING, Moving, charge, script_list};
use crate::rules::{LARGEST_NUMBER, Shape};
use crate::text::Text;
use crate::theory::{gcd, times_phi};

/// For a message about a function that does not exist.
pub const NAMES: [&str; 27] = [
    "to",
    "gcd",
    "lcm",
    "isqrt",
    "digits",
    "divisors",
    "is_prime",
    "prime_factors",
    "popcount",
    "lowbit",
    "ilog2",
    "floor_phi",
    "min",
    "max",
    "abs",
    "sum",
    "range",
    "xor",
    "count",
    "is_distinct",
    "without",
    "changed",
    "sorted",
    "reversed",
    "filled",
    "ord",
    "chr",
];
/// Of `to`. A longer move is given as a list.
const MOST_ARGUMENTS: usize = 8;
/// Factoring a small number takes about as long as this many operations.
const FACTORING_STEPS: u64 = 5;

/// The reason travels through the interpreter as a thrown value, and comes back with its place.
pub fn refuse<T>(reason: Text) -> Evaluated<T> {
    Err(EvalAltResult::ErrorRuntime(Dynamic::from(reason), Position::NONE).into())
}

fn at_least(least: i64, function: &str, number: i64) -> Evaluated<u64> {
    if number < least {
        refuse(msg!("script-argument", function, number = number.to_string(), least = least as u64))
    } else {
        Ok(number as u64)
    }
}

pub fn integers(items: &Array) -> Evaluated<Vec<i64>> {
    items.iter().map(|item| item.as_int().or_else(|_| refuse(msg!("script-list-of-numbers")))).collect()
}

fn to(numbers: &[i64]) -> Evaluated<()> {
    let add = |Moving { listing, shape, sought }: &mut Moving| {
        if let Some(number) = numbers.iter().find(|&&number| !(0..=LARGEST_NUMBER as i64).contains(&number)) {
            let (is_negative, number) = (*number < 0, number.to_string());
            return Err(if is_negative {
                msg!("script-negative", number)
            } else {
                msg!("number-too-large", number, limit = LARGEST_NUMBER)
            });
        }
        let left: SmallVec<[u64; 8]> = numbers.iter().map(|&number| number as u64).collect();
        let size = match *shape {
            Shape::Numbers(size) if left.len().is_multiple_of(size) => size,
            Shape::Numbers(size) => return Err(msg!("script-part-size", size, count = left.len())),
            _ => left.len().max(1),
        };
        match sought {
            Some(sought) if left.chunks(size).any(|part| part.iter().sorted().eq(sought.iter().sorted())) => {
                Err(Text::default())
            }
            _ => listing.add_numbers(&left, *shape).map_err(Text::from),
        }
    };
    MOVING
        .with_borrow_mut(|moving| moving.as_mut().map_or_else(|| Err(msg!("script-to-misplaced")), add))
        .or_else(refuse)
}

pub fn linked_to(first: &Dynamic, rest: &[Dynamic]) -> Option<Evaluated<Dynamic>> {
    if let (Ok(list), []) = (first.as_array_ref(), rest) {
        return Some(integers(&list).and_then(|numbers| to(&numbers)).map(Dynamic::from));
    }

    let mut numbers = [0; MOST_ARGUMENTS];
    let numbers = numbers.get_mut(..=rest.len())?;
    for (number, value) in numbers.iter_mut().zip(once(first).chain(rest)) {
        *number = value.as_int().ok()?;
    }
    Some(to(numbers).map(Dynamic::from))
}

pub fn sum(numbers: &Array) -> Evaluated<i64> {
    let total = integers(numbers)?.into_iter().try_fold(0, i64::checked_add);
    total.map_or_else(|| refuse(msg!("script-overflow")), Ok)
}

pub fn min(numbers: &Array) -> Evaluated<i64> {
    integers(numbers)?.into_iter().min().map_or_else(|| refuse(msg!("script-empty-list")), Ok)
}

pub fn max(numbers: &Array) -> Evaluated<i64> {
    integers(numbers)?.into_iter().max().map_or_else(|| refuse(msg!("script-empty-list")), Ok)
}

fn fitted(number: Option<u64>) -> Evaluated<i64> {
    number.and_then(|number| i64::try_from(number).ok()).map_or_else(|| refuse(msg!("script-overflow")), Ok)
}

#[derive(Clone, Copy)]
pub enum Helper {
    OfOne(fn(i64) -> Evaluated<i64>),
    OfTwo(fn(i64, i64) -> Evaluated<i64>),
}

/// Those from numbers to a number, which a bank's expressions may call too.
pub const NUMBER_HELPERS: [(&str, Helper); 7] = [
    ("gcd", Helper::OfTwo(|a, b| fitted(Some(gcd(a, b))))),
    ("lcm", Helper::OfTwo(|a, b| fitted((a.unsigned_abs() / gcd(a, b).max(1)).checked_mul(b.unsigned_abs())))),
    ("isqrt", Helper::OfOne(|number| fitted(Some(at_least(0, "isqrt", number)?.isqrt())))),
    ("ilog2", Helper::OfOne(|number| fitted(Some(at_least(1, "ilog2", number)?.ilog2().into())))),
    ("popcount", Helper::OfOne(|number| Ok(number.count_ones().into()))),
    ("lowbit", Helper::OfOne(|number| Ok(number & number.wrapping_neg()))),
    ("floor_phi", Helper::OfOne(floor_phi)),
];

impl Helper {
    pub fn arity(self) -> usize {
        if let Self::OfOne(_) = self { 1 } else { 2 }
    }

    /// `None` where a script would be refused.
    pub fn call(self, first: i128, second: i128) -> Option<i128> {
        let result = match self {
            Self::OfOne(function) => function(first.try_into().ok()?),
            Self::OfTwo(function) => function(first.try_into().ok()?, second.try_into().ok()?),
        };
        result.ok().map(i128::from)
    }
}

fn floor_phi(number: i64) -> Evaluated<i64> {
    let number = at_least(0, "floor_phi", number)?;
    fitted((number <= LARGEST_NUMBER).then(|| times_phi(number)))
}

/// Ascending, each as often as it divides.
fn prime_factors(number: u64) -> Vec<u64> {
    if number < 2 {
        return Vec::new();
    }
    charge(FACTORING_STEPS);
    let found = machine_factor::factorize(number);
    let primes = found.factors.into_iter().zip(found.powers).take(found.len);
    primes.flat_map(|(prime, power)| repeat_n(prime, power.into())).sorted_unstable().collect()
}

fn divisors(number: i64) -> Evaluated<Dynamic> {
    let mut divisors = vec![1];
    for (power, prime) in prime_factors(at_least(1, "divisors", number)?).into_iter().dedup_with_count() {
        divisors = (0..=power as u32)
            .flat_map(|power| divisors.iter().map(move |divisor| divisor * prime.pow(power)))
            .collect();
    }
    if divisors.len() > LONGEST_LIST {
        refuse(msg!("script-too-much-data"))
    } else {
        Ok(script_list(divisors.into_iter().sorted_unstable()))
    }
}

/// The most significant first.
fn digits(number: i64, base: i64) -> Evaluated<Dynamic> {
    let (number, base) = (at_least(0, "digits", number)?, at_least(2, "digits", base)?);
    let rests = successors(Some(number), |rest| Some(rest / base).filter(|&rest| rest > 0));
    Ok(script_list(rests.map(|rest| rest % base).collect_vec().into_iter().rev()))
}

fn earlier_value(index: i64) -> Evaluated<Dynamic> {
    let value = EARLIER.with_borrow(|earlier| {
        let place = usize::try_from(index.checked_sub(earlier.first)?).ok()?;
        earlier.results.get(place).cloned()
    });
    value.map_or_else(|| refuse(msg!("script-g-misplaced", index = index.to_string())), Ok)
}

fn line(text: Dynamic) -> Evaluated<()> {
    LINES.with_borrow_mut(|lines| match lines {
        Some(lines) if lines.len() < LONGEST_LIST => {
            lines.push(text.to_string());
            Ok(())
        }
        Some(_) => refuse(msg!("script-too-much-data")),
        None => refuse(msg!("script-line-misplaced")),
    })
}

/// What a `working` script needs in order to write its lines.
fn register_writing(engine: &mut Engine) {
    engine
        .register_fn("line", line)
        .register_fn("to_string", |number: i64| number.to_string())
        .register_fn("binary", |number: i64| at_least(0, "binary", number).map(|number| format!("{number:b}")))
        .register_fn("join", |items: Array, separator: &str| items.iter().join(separator));
}

macro_rules! register_to {
    ($engine:ident: $(($($number:ident)*))*) => {
        $($engine.register_fn("to", |$($number: i64),*| to(&[$($number),*]));)*
    };
}

/// The `to` of a game whose parts are plain numbers.
pub fn register_to(engine: &mut Engine) {
    register_to!(engine: () (a) (a b) (a b c) (a b c d) (a b c d e) (a b c d e f) (a b c d e f g) (a b c d e f g h));
    engine.register_fn("to", |numbers: Array| to(&integers(&numbers)?));
}

pub fn register(engine: &mut Engine) {
    register_writing(engine);
    for (name, helper) in NUMBER_HELPERS {
        match helper {
            Helper::OfOne(function) => engine.register_fn(name, function),
            Helper::OfTwo(function) => engine.register_fn(name, function),
        };
    }
    engine
        .register_fn("g", earlier_value)
        .register_fn("digits", |number: i64| digits(number, 10))
        .register_fn("digits", digits)
        .register_fn("divisors", divisors)
        .register_fn("is_prime", |number: i64| prime_factors(number.max(0) as u64).len() == 1)
        .register_fn("prime_factors", |number: i64| {
            at_least(1, "prime_factors", number).map(|number| script_list(prime_factors(number)))
        })
        .register_fn("sum", |numbers: Array| sum(&numbers))
        .register_fn("min", |numbers: Array| min(&numbers))
        .register_fn("max", |numbers: Array| max(&numbers));
}
