//! The functions on lists that a script may call. Each gives a new list, and leaves its argument alone.

use std::ops::{Range, RangeInclusive};

use itertools::Itertools;
use rhai::{Array, Dynamic, Engine, EvalAltResult, ImmutableString, Position};

use super::comparisons::{compare, of_plain};
use super::helpers::{integers, max, min, refuse, sum};
use super::run::{Evaluated, LONGEST_LIST, Linked};
use super::texts::{places_of, written};

/// Unlike Rhai's own functions, these refuse a negative index, and do not count it from the end.
fn place_in(list: &Array, index: i64) -> Evaluated<usize> {
    let outside = || EvalAltResult::ErrorArrayBounds(list.len(), index, Position::NONE).into();
    usize::try_from(index).ok().filter(|&place| place < list.len()).ok_or_else(outside)
}

fn without(mut list: Array, index: i64) -> Evaluated<Array> {
    drop(list.remove(place_in(&list, index)?));
    Ok(list)
}

fn changed(mut list: Array, index: i64, item: Dynamic) -> Evaluated<Array> {
    let place = place_in(&list, index)?;
    list[place] = item;
    Ok(list)
}

fn changed_cell(mut rows: Array, row: i64, column: i64, item: Dynamic) -> Evaluated<Array> {
    let place = place_in(&rows, row)?;
    let cells = std::mem::take(&mut rows[place]).into_array().or_else(|_| refuse(msg!("script-not-rows")))?;
    rows[place] = changed(cells, column, item)?.into();
    Ok(rows)
}

/// Of a grid, it counts the cells.
fn count(list: &Array, item: &Dynamic) -> Evaluated<i64> {
    if item.is_array() || item.is_string() {
        return Ok(places_of(list, item)?.len() as i64);
    }

    let mut total = 0;
    for other in list {
        total += match other.as_array_ref() {
            Ok(row) => count(&row, item)?,
            Err(_) => i64::from(compare(other, item)?.is_eq()),
        };
    }
    Ok(total)
}

fn xor(list: &Array) -> Evaluated<i64> {
    Ok(integers(list)?.iter().fold(0, |total, number| total ^ number))
}

fn is_distinct(list: &Array) -> bool {
    list.iter().map(sort_key).all_unique()
}

fn sorted(mut list: Array) -> Evaluated<Array> {
    // With every pair of neighbours comparable, nearly all are, and the rest keep their order.
    list.iter().tuple_windows().try_for_each(|(one, other)| compare(one, other).map(drop))?;
    list.sort_by_cached_key(sort_key);
    Ok(list)
}

#[derive(PartialEq, Eq, PartialOrd, Ord, Hash)]
enum SortKey {
    Number(i64),
    List(Vec<SortKey>),
}

fn sort_key(item: &Dynamic) -> SortKey {
    let of_letter = |letter: char| SortKey::Number(u32::from(letter).into());
    if let Ok(items) = item.as_array_ref() {
        return SortKey::List(items.iter().map(sort_key).collect());
    }
    if let Ok(text) = item.as_immutable_string_ref() {
        return SortKey::List(text.chars().map(of_letter).collect());
    }
    let number = item.as_int().or(item.as_bool().map(i64::from));
    item.as_char().map_or(SortKey::Number(number.unwrap_or(0)), of_letter)
}

fn filled(length: i64, item: Dynamic) -> Evaluated<Array> {
    let each = item.as_array_ref().map_or(1, |row| row.len() + 1);
    match usize::try_from(length) {
        Ok(length) if length.saturating_mul(each) <= LONGEST_LIST => Ok(vec![item; length]),
        Ok(_) => refuse(msg!("script-too-much-data")),
        Err(_) => refuse(msg!("script-argument", function = "filled", number = length.to_string(), least = 0_u64)),
    }
}

fn chr(code: i64) -> Evaluated<char> {
    let letter = u32::try_from(code).ok().and_then(char::from_u32);
    letter.map_or_else(|| refuse(msg!("script-no-letter", code = code.to_string())), Ok)
}

/// The function of this name that takes a list and so many other arguments, if it leaves the list alone.
pub fn linked_reader(name: &str, others: usize) -> Option<Linked> {
    Some(match (name, others) {
        ("len", 0) => linked_length,
        ("sum", 0) => |list, _| of_list(list, sum),
        ("min", 0) => |list, _| of_list(list, min),
        ("max", 0) => |list, _| of_list(list, max),
        ("xor", 0) => |list, _| of_list(list, xor),
        ("count", 1) => |list, item| of_list(list, |list| count(list, &item[0])),
        ("contains", 1) => linked_contains,
        ("without", 1) => |list, rest| copy_of(list, &rest[0], without),
        ("changed", 2) => |list, rest| copy_of(list, &rest[0], |copy, index| changed(copy, index, rest[1].clone())),
        _ => return None,
    })
}

fn of_list(list: &Dynamic, function: impl Fn(&Array) -> Evaluated<i64>) -> Option<Evaluated<Dynamic>> {
    Some(function(&*list.as_array_ref().ok()?).map(Dynamic::from))
}

fn copy_of(
    list: &Dynamic,
    index: &Dynamic,
    edit: impl Fn(Array, i64) -> Evaluated<Array>,
) -> Option<Evaluated<Dynamic>> {
    let index = index.as_int().ok()?;
    Some(edit(list.as_array_ref().ok()?.clone(), index).map(Dynamic::from_array))
}

pub fn linked_length(list: &Dynamic, _: &[Dynamic]) -> Option<Evaluated<Dynamic>> {
    of_list(list, |list| Ok(list.len() as i64))
}

/// This is also `item in list`.
fn linked_contains(list: &Dynamic, item: &[Dynamic]) -> Option<Evaluated<Dynamic>> {
    for other in list.as_array_ref().ok()?.iter() {
        if of_plain(other, &item[0])?.is_eq() {
            return Some(Ok(true.into()));
        }
    }
    Some(Ok(false.into()))
}

/// What lies outside the list is left out.
fn slice(list: &Array, start: i64, end: i64) -> Array {
    let place = |index: i64| index.clamp(0, list.len() as i64) as usize;
    list[place(start)..place(end.max(start))].to_vec()
}

/// What only a general game needs, since only it has `given` lists and names its moves.
pub fn register_for_fields(engine: &mut Engine) {
    // Rhai's own `get` and `extract` are refused on a constant, though they change nothing.
    engine
        .register_fn("get", |list: &mut Array, index: i64| {
            place_in(list, index).map_or(Dynamic::UNIT, |place| list[place].clone())
        })
        .register_fn("extract", |list: &mut Array, start: i64| slice(list, start, i64::MAX))
        .register_fn("extract", |list: &mut Array, start: i64, length: i64| {
            slice(list, start, start.saturating_add(length))
        })
        .register_fn("extract", |list: &mut Array, places: Range<i64>| slice(list, places.start, places.end))
        .register_fn("extract", |list: &mut Array, places: RangeInclusive<i64>| {
            slice(list, *places.start(), places.end().saturating_add(1))
        })
        .register_fn("to_string", |list: &mut Array| written(list));
}

pub fn register(engine: &mut Engine) {
    engine
        .register_fn("without", without)
        .register_fn("changed", changed)
        .register_fn("changed", changed_cell)
        .register_fn("count", |list: Array, item: Dynamic| count(&list, &item))
        .register_fn("is_distinct", |list: Array| is_distinct(&list))
        .register_fn("sorted", sorted)
        .register_fn("reversed", |list: Array| list.into_iter().rev().collect::<Array>())
        .register_fn("filled", filled)
        .register_fn("xor", |list: Array| xor(&list))
        .register_fn("ord", |letter: char| i64::from(u32::from(letter)))
        .register_fn("chr", chr)
        .register_fn("to_string", |letter: char| letter.to_string())
        .register_fn("to_string", |truth: bool| truth.to_string())
        .register_fn("+", |words: ImmutableString, number: i64| format!("{words}{number}"))
        .register_fn("+", |number: i64, words: ImmutableString| format!("{number}{words}"));
}
