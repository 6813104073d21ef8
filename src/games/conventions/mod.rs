//! Who wins a sum: normal play, and the prefixes that change it.

pub mod counting;
mod every;
mod every_pages;
mod misere;
mod misere_pages;
mod misere_search;
mod normal;
mod normal_clues;
mod normal_pages;

use std::collections::HashMap;

pub use self::normal::Normal;
use super::family::Family;
use super::found::OptionMatches;
use super::game::Summary;
use super::impartial::Valued;
use super::ruled::within_move_budget;
use super::sum::{Position, Slot, Sum};
use super::{Evaluation, Goal, Move, WinningMoves, WrongMethodResult};
use crate::explain::Derivation;
use crate::text::{Fallible, Text};
use crate::theory::{Method, Outcome, work};

/// Once this many options have been looked at, the rest of the winning moves go uncounted.
const MOST_EXAMINED_OPTIONS: u64 = 200_000_000;
/// A part with more options than this is worth remembering, in case it comes again.
const WORTH_REMEMBERING: u64 = 64;
/// More parts than fit on a screen teach nothing more.
const MOST_SHOWN_PARTS: usize = 10;

pub fn families() -> Vec<Family> {
    vec![misere::MISERE, misere::ANTI_SG, every::FAMILY]
}

pub trait Convention: Send + Sync {
    /// As in `misere:`.
    fn prefix(&self) -> &'static str;
    /// What a turn is and who wins, in words.
    fn ending(&self, position: &Position) -> Text;
    fn evaluate(&self, position: &Position, goal: Goal) -> Fallible<Evaluation>;
    fn winning_moves(&self, position: &Position, most: usize) -> Fallible<WinningMoves>;
    /// Whether the parts' Grundy values are of any use in solving it.
    fn uses_values(&self, position: &Position, goal: Goal) -> bool;
    fn summary(&self, position: &Position, goal: Goal) -> Option<Summary>;
    fn derive(&self, sum: &Sum, goal: Goal) -> Fallible<Derivation>;
    fn beliefs(&self, position: &Position, thorough: bool) -> Vec<WrongMethodResult>;

    /// Whether play is over although moves are left.
    fn has_stopped(&self, _position: &Position) -> bool {
        false
    }

    /// Whether a turn is a move in every part that has one.
    fn moves_everywhere(&self) -> bool {
        false
    }
}

/// Runs a search for moves. Where a script's formula gave a value, its options are new work, which has one budget.
fn seeking_moves<T>(position: &Position, values: &[Valued], seek: impl FnOnce() -> Fallible<T>) -> Fallible<T> {
    let is_by_formula =
        |(slot, valued): (Slot<'_>, &Valued)| slot.rules.is_searched() && valued.method == Method::Theorem;
    if position.slots().zip(values).any(is_by_formula) {
        work::unless_cut_short(within_move_budget(seek))
    } else {
        work::unless_cut_short(seek())
    }
}

/// The moves that give a part the value that `target` asks of a part with its present value.
fn moves_to_targets(
    position: &Position,
    values: &[Valued],
    most: usize,
    target: impl Fn(u64) -> u64,
) -> Fallible<WinningMoves> {
    seeking_moves(position, values, || gather_moves(position, values, most, target))
}

fn gather_moves(
    position: &Position,
    values: &[Valued],
    most: usize,
    target: impl Fn(u64) -> u64,
) -> Fallible<WinningMoves> {
    let mut winning = WinningMoves { listed: Vec::new(), count: Some(0) };
    let mut remembered: HashMap<_, OptionMatches> = HashMap::new();
    let mut examined = 0;
    for (slot, valued) in position.slots().zip(values).filter(|(_, valued)| target(valued.grundy) != valued.grundy) {
        let (target, room) = (target(valued.grundy), most - winning.listed.len());
        if examined > MOST_EXAMINED_OPTIONS {
            winning.count = None;
            // Only a lower value is sure to be among the options.
            if room == 0 || target > valued.grundy || !winning.listed.is_empty() {
                continue;
            }
        }
        let found = match remembered.get(&(slot.term, slot.part)) {
            Some(found) => OptionMatches { examined: 0, ..found.clone() },
            None => slot.rules.options_worth(slot.part, target, room)?,
        };
        if found.examined > WORTH_REMEMBERING {
            if !work::pulse() {
                return Err(work::interruption());
            }
            remembered.insert((slot.term, slot.part), found.clone());
        }
        examined += found.examined;
        winning.count = winning.count.zip(found.exact_count()).and_then(|(count, more)| count.checked_add(more));
        winning.listed.extend(found.listed.into_iter().take(room).map(|leaves| Move::in_part(slot.index, leaves)));
    }
    Ok(winning)
}

/// Searches need play to end, and every option on the way.
fn ensure_finite(position: &Position, prefix: &str) -> Fallible<()> {
    if position.terms.iter().any(|term| term.rules.loops()) {
        return Err(msg!("prefix-needs-end", prefix));
    }
    position.slots().filter_map(|slot| slot.rules.value_by_search(slot.part)).try_for_each(|value| value.map(drop))
}

/// What the position would be if it had no prefix.
fn as_normal_play(position: &Position) -> Option<WrongMethodResult> {
    let values = position.values().ok()?;
    let (working, _) = normal::xor_working(position, &values);
    Some(WrongMethodResult::of_outcome(
        "normal-play",
        Outcome::of_value(normal::total(&values)),
        msg!("slip-normal-play", working),
    ))
}
