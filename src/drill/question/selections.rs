//! Reads answers that pick among numbered things: some of them, or groups of them.

use itertools::Itertools;

use crate::text::{Fallible, typed};

const NONE: [&str; 6] = ["none", "0", "无", "無", "没有", "-1"];

fn numbered(word: &str, count: usize) -> Fallible<usize> {
    let number = word.parse().ok().filter(|number| (1..=count).contains(number));
    number.ok_or_else(|| msg!("selection-number", word = typed::excerpt(word), count))
}

/// Numbers from 1 to `count`, and ranges of them such as `2-4`.
fn numbers(text: &str, count: usize) -> Fallible<Vec<usize>> {
    let ranges = text.replace("..", "-").replace('~', "-").split('-').map(str::trim).join("-");
    let mut numbers = Vec::new();
    for word in typed::words(&ranges) {
        let digits: Fallible<Vec<usize>> = word.chars().map(|digit| numbered(&digit.to_string(), count)).collect();
        match (word.split_once('-'), digits) {
            (Some((first, last)), _) => {
                let (first, last) = (numbered(first, count)?, numbered(last, count)?);
                numbers.extend(first.min(last)..=first.max(last));
            }
            // Below ten things, 135 can only mean three of them.
            (None, Ok(digits)) if count < 10 => numbers.extend(digits),
            (None, _) => numbers.push(numbered(word, count)?),
        }
    }
    Ok(numbers)
}

pub fn read_picks(text: &str, count: usize) -> Fallible<Vec<usize>> {
    if NONE.contains(&text.trim_matches(['"', '“', '”', '.'])) {
        return Ok(Vec::new());
    }
    match numbers(text, count)? {
        picks if picks.is_empty() => Err(msg!("advice-picks")),
        picks => Ok(picks.into_iter().sorted().dedup().collect()),
    }
}

/// In order, so that the same groups are equal however they were typed.
pub fn read_groups(text: &str, count: usize) -> Fallible<Vec<Vec<usize>>> {
    let mut groups: Vec<Vec<usize>> =
        text.split(['/', '|', ';', '+']).map(|group| numbers(group, count)).try_collect()?;
    groups.retain(|group| !group.is_empty());
    if let Some(&number) = groups.iter().flatten().duplicates().next() {
        return Err(msg!("selection-twice", number));
    }
    // Every such question has several, so one alone is a `/` that was left out.
    if groups.len() < 2 {
        return Err(msg!("selection-one-group"));
    }

    groups.iter_mut().for_each(|group| group.sort_unstable());
    groups.sort();
    Ok(groups)
}

pub fn write_picks(picks: &[usize]) -> String {
    if picks.is_empty() { NONE[0].to_owned() } else { picks.iter().join(" ") }
}

pub fn write_groups(groups: &[Vec<usize>]) -> String {
    groups.iter().map(|group| group.iter().join(" ")).join(" / ")
}
