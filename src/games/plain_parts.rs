//! The notation of parts that are plain numbers, which a game has unless it brings its own.

use super::{Impartial, Part, Shape};
use crate::text::{Fallible, typed};

/// A position that is a list, once nothing is left in it.
pub const EMPTY_LIST: &str = "[]";

pub fn read_plain_parts(rules: &(impl Impartial + ?Sized), text: &str) -> Fallible<Vec<Part>> {
    if text.trim() == EMPTY_LIST {
        return Ok(rules.empty_part().into_iter().filter(Part::is_empty).collect());
    }
    let numbers = read_numbers(text, rules.largest_number())?;
    let size = if let Shape::Numbers(size) = rules.shape() { size } else { numbers.len().max(1) };
    if numbers.len() % size != 0 {
        return Err(msg!("part-incomplete", size, count = numbers.len()));
    }
    let mut bracketed = text.split(['(', ')', '[', ']', '{', '}']);
    let is_torn = |group: &&str| rules.shape() != Shape::Whole && !typed::words(group).count().is_multiple_of(size);
    if let Some(group) = bracketed.find(is_torn) {
        return Err(msg!("part-across-brackets", size, group = typed::excerpt(group.trim())));
    }
    Ok(numbers.chunks(size).map(|numbers| rules.canonical(Part::from_slice(numbers))).collect())
}

pub fn write_plain_part(shape: Shape, part: &Part) -> String {
    if part.is_empty() {
        return EMPTY_LIST.to_owned();
    }
    let (mut written, separator) =
        (String::with_capacity(4 * part.len() + 4), if shape == Shape::Whole { ' ' } else { ',' });
    append_numbers(&mut written, part, separator);
    written
}

pub fn append_numbers(written: &mut String, numbers: &[u64], separator: char) {
    for (index, &number) in numbers.iter().enumerate() {
        written.extend((index > 0).then_some(separator));
        written.push_str(itoa::Buffer::new().format(number));
    }
}

pub fn read_numbers(text: &str, limit: u64) -> Fallible<Vec<u64>> {
    let numbers = typed::numbers(text)?;
    match numbers.iter().find(|&&number| number > limit) {
        Some(&number) => Err(msg!("number-too-large", number, limit)),
        None => Ok(numbers),
    }
}
