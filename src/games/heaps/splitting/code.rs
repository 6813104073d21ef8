//! A game's code, such as `0.137`, `0.3F` or `0.0[7]`: reading it, printing it, and its rule in words.

use itertools::Itertools;

use crate::rules::alternatives;
use crate::text::{Fallible, Text, typed};
use crate::theory::Splitting;

const MOST_DIGITS: usize = 64;

/// Each game gets its shortest code, so that `0.30[30]` is `0.[30]`.
pub fn read(code: &str) -> Fallible<Splitting> {
    let malformed = || msg!("code-form", code = typed::excerpt(code));
    let read_digits = |text: &str| -> Fallible<Vec<u8>> {
        text.chars().map(|digit| digit.to_digit(16).map(|digit| digit as u8).ok_or_else(malformed)).collect()
    };
    // A move that takes nothing has to split the heap, or play would never end.
    let (whole, fraction) =
        code.split_once('.').filter(|(whole, _)| ["", "0", "4", "8", "c"].contains(whole)).ok_or_else(malformed)?;
    let (written, repeating) = match fraction.split_once(['[', '(']) {
        Some((written, rest)) => {
            (written, rest.strip_suffix([']', ')']).filter(|digits| !digits.is_empty()).ok_or_else(malformed)?)
        }
        None => (fraction, "0"),
    };
    let mut digits = read_digits(&format!("{whole:0>1}{written}"))?;
    let mut repeating = read_digits(repeating)?;

    repeating.truncate(shortest_round(&repeating));
    while digits.len() > 1 && digits.last() == repeating.last() {
        digits.pop();
        repeating.rotate_right(1);
    }
    if repeating == [0] {
        repeating.clear();
    }
    if digits.len() - 1 + repeating.len() > MOST_DIGITS {
        return Err(msg!("octal-too-long", limit = MOST_DIGITS));
    }
    Ok(Splitting { digits, repeating, unequal: false })
}

fn shortest_round(digits: &[u8]) -> usize {
    let repeats =
        |&round: &usize| digits.len().is_multiple_of(round) && digits[round..] == digits[..digits.len() - round];
    (1..digits.len()).find(repeats).unwrap_or(digits.len())
}

pub fn write(moves: &Splitting) -> String {
    let written = |digits: &[u8]| digits.iter().map(|digit| format!("{digit:X}")).join("");
    let (whole, fraction) = (written(&moves.digits[..1]), written(&moves.digits[1..]));
    match &moves.repeating[..] {
        [] => format!("{whole}.{fraction:0>1}"),
        repeating => format!("{whole}.{fraction}[{}]", written(repeating)),
    }
}

pub fn in_words(moves: &Splitting) -> Text {
    let mut sentences = Vec::new();
    for &digit in moves.digits[1..].iter().chain(&moves.repeating).filter(|&&digit| digit != 0).unique() {
        let Some(amounts) = amounts_in_words(moves, 1, |other| other == digit) else { continue };
        sentences.push(match digit {
            1 => msg!("octal-1", amounts),
            2 => msg!("octal-2", amounts),
            3 => msg!("octal-3", amounts),
            4 => msg!("octal-4", amounts),
            5 => msg!("octal-5", amounts),
            6 => msg!("octal-6", amounts),
            7 => msg!("octal-7", amounts),
            _ => msg!("hexadecimal-digit", amounts, allowed = leaves_in_words(digit)),
        });
    }
    sentences.extend(moves.allows(0, 2).then(|| msg!("octal-bare-split")));
    sentences.extend(moves.allows(0, 3).then(|| msg!("hexadecimal-bare-split")));
    let either = sentences.into_iter().reduce(|first, second| msg!("octal-either", first, second));
    either.map_or_else(|| msg!("octal-no-move"), |moves| msg!("octal-rule", moves))
}

/// The amounts from `least` whose digits pass the test, if there are any.
pub fn amounts_in_words(moves: &Splitting, least: u64, test: impl Fn(u8) -> bool) -> Option<Text> {
    let (written, round) = (moves.digits.len() as u64, moves.repeating.len() as u64);
    let in_words = |first: u64| match first < written {
        true => first.into(),
        false => msg!("amounts-onward", first, second = first + round, third = first + 2 * round),
    };
    let amounts = (least..written + round).filter(|&taken| test(moves.digit(taken))).map(in_words).collect_vec();
    (!amounts.is_empty()).then(|| alternatives(amounts))
}

pub fn leaves_in_words(digit: u8) -> Text {
    let endings = [msg!("leaves-nothing"), msg!("leaves-one"), msg!("leaves-two"), msg!("leaves-three")];
    let allowed = endings.into_iter().enumerate().filter(|(heaps, _)| digit >> heaps & 1 == 1);
    alternatives(allowed.map(|(_, ending)| ending).collect())
}
