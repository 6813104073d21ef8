//! Weighs what speaks for each wrong method, so that one is named only when chance is no likely explanation.
//!
//! A method's odds are 1 in how many blind answers would have matched it as often as the learner has. They multiply
//! with each miss that it explains, and are forgotten at the first answer that it would not have given.

use itertools::Itertools;

use crate::drill::question::{Answer, Trial};
use crate::progress::Suspects;
use crate::teach::WrongMethodResult;

/// For each method in the running, since any one of them might have been the lucky one.
const ODDS_NEEDED: u32 = 10;
/// Of a choice of two, and of a small number or a move.
const ODDS_OF_A_CHOICE: u32 = 2;
const ODDS_OF_A_SMALL_NUMBER: u32 = 4;

/// One thing that the user said or wrote, held against the wrong methods.
#[derive(Clone)]
pub struct Clue {
    pub trials: Vec<Trial>,
    /// For a method that gives it. What is right tells nothing, and has odds of 1.
    pub odds: u32,
}

/// People who guess pick small numbers, so a match grows less likely quickly with the size.
pub fn odds_of_number(number: u64) -> u32 {
    u32::try_from(number.saturating_mul(number) / 4).unwrap_or(u32::MAX).max(ODDS_OF_A_SMALL_NUMBER)
}

pub fn odds_of(wrong: &Answer) -> u32 {
    match wrong {
        Answer::Number(number) => odds_of_number(*number),
        Answer::Score(score) => odds_of_number(score.unsigned_abs()),
        Answer::Move(Some(_)) => ODDS_OF_A_SMALL_NUMBER,
        Answer::Table(cells) => ODDS_OF_A_CHOICE.saturating_pow(cells.len() as u32),
        _ => ODDS_OF_A_CHOICE,
    }
}

pub fn odds_for(method: &WrongMethodResult, suspects: &Suspects) -> u32 {
    suspects.get(&method.key()).copied().unwrap_or(1)
}

pub fn weigh(clue: &Clue, suspects: &mut Suspects) {
    // A sum can give one method several readings, and any of them will do.
    for (key, trials) in clue.trials.iter().into_group_map_by(|trial| trial.method.key()) {
        if !trials.iter().any(|trial| trial.fits) {
            suspects.remove(&key);
        } else if clue.odds > 1 {
            let odds = suspects.entry(key).or_insert(1);
            *odds = odds.saturating_mul(clue.odds);
        }
    }
}

/// The method that explains this miss, if the odds for it are enough by now.
pub fn culprit<'a>(clues: &'a [Clue], suspects: &Suspects) -> Option<&'a WrongMethodResult> {
    let rivals = clues.iter().flat_map(|clue| &clue.trials).map(|trial| trial.method.id).unique().count();
    let telling = clues.iter().filter(|clue| clue.odds > 1).flat_map(|clue| &clue.trials).filter(|trial| trial.fits);

    let ranked = telling.map(|trial| (odds_for(&trial.method, suspects), &trial.method)).collect_vec();

    // Of equals, the first is the likeliest. While another mistake does as well, it is worth waiting a little longer.
    let &(odds, best) = ranked.iter().rev().max_by_key(|(odds, _)| *odds)?;
    let is_tied = ranked.iter().any(|&(others, other)| others == odds && other.id != best.id);
    (odds as usize >= needed(rivals) * if is_tied { ODDS_OF_A_SMALL_NUMBER as usize } else { 1 }).then_some(best)
}

fn needed(rivals: usize) -> usize {
    // Two or three methods leave few ways to be lucky, and their questions are mostly a choice of two.
    if rivals <= 2 { 8 } else { rivals * ODDS_NEEDED as usize }
}
