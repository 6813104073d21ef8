//! The notation of parts that are plain numbers, which a game has unless it brings its own.

use crate::rules::part::{Part, Shape};
use crate::text::{Fallible, typed};

/// A position that is a list, once nothing is left in it.
pub const EMPTY_LIST: &str = "[]";

pub fn read_plain_parts(text: &str, shape: Shape, limit: u64) -> Fallible<Vec<Part>> {
    let numbers = read_numbers(text, limit)?;
    if shape == Shape::Whole {
        return Ok(numbers.chunks(numbers.len().max(1)).map(Part::from_slice).collect());
    }
    let size = if let Shape::Numbers(size) = shape { size } else { 1 };
    if numbers.len() % size != 0 {
        return Err(msg!("part-incomplete", size, count = numbers.len()));
    }
    let mut bracketed = text.split(['(', ')', '[', ']', '{', '}']);
    if let Some(torn) = bracketed.find(|group| !typed::words(group).count().is_multiple_of(size)) {
        return Err(msg!("part-across-brackets", size, group = typed::excerpt(torn.trim())));
    }
    Ok(numbers.chunks(size).map(Part::from_slice).collect())
}

pub fn write_plain_part(shape: Shape, part: &Part) -> String {
    if part.is_empty() {
        return EMPTY_LIST.to_owned();
    }
    let mut written = String::with_capacity(4 * part.len() + 4);
    append_numbers(&mut written, part, if shape == Shape::Whole { ' ' } else { ',' });
    written
}

pub fn append_numbers(written: &mut String, numbers: &[u64], separator: char) {
    for (index, &number) in numbers.iter().enumerate() {
        if index > 0 {
            written.push(separator);
        }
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
