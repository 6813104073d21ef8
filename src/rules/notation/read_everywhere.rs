//! Reads a typed move where a turn is a move in every part.

use std::collections::BTreeMap;

use itertools::Itertools;
use smallvec::SmallVec;

use super::read_one_part::read_one_part;
use super::words::split_terms;
use crate::rules::part::{Leaves, Part, Shape};
use crate::rules::position::{Move, Position, Slot};
use crate::text::{Fallible, typed};

const SIGNS: [char; 3] = ['>', '-', ':'];

/// Reads a move in each part that has one: `A>2 B>0`, or the whole position afterwards.
pub fn read_everywhere(position: &Position, typed: &str) -> Fallible<Move> {
    let text = typed::fold(typed);
    if let Some(chosen) = everywhere_in_order(position, &text) {
        return Ok(chosen);
    }
    let mut changes = BTreeMap::new();
    for share in split_shares(text) {
        let share = share.trim_end_matches(',');
        let (part, leaves) = match read_one_part(position, share) {
            Ok(mut chosen) => chosen.changes.remove(0),
            Err(reason) if share.contains(SIGNS) => return Err(reason),
            Err(_) => return Err(msg!("forms-every")),
        };
        // Numbers fit any of several equal parts, so each mention takes the next.
        let named = position.slot(part);
        let is_by_numbers = !share.starts_with(char::is_alphabetic);
        let is_meant = |slot: &Slot<'_>| {
            slot.index == part || (is_by_numbers && slot.term == named.term && slot.part == named.part)
        };
        let Some(free) = position.slots().filter(is_meant).find(|slot| !changes.contains_key(&slot.index)) else {
            return Err(msg!("part-moved-twice", label = named.label()));
        };
        changes.insert(free.index, leaves);
    }
    match position.movable_slots().find(|slot| !changes.contains_key(&slot.index)) {
        Some(waiting) => Err(msg!("part-must-move", label = waiting.label())),
        None if changes.is_empty() => Err(msg!("play-has-stopped")),
        None => Ok(Move { changes: changes.into_iter().collect() }),
    }
}

/// The text of each part's move. A word with a sign starts a new one, except within a move such as `a:turn 2-4`.
fn split_shares(mut text: String) -> Vec<String> {
    for sign in SIGNS {
        text = text.split(sign).map(str::trim).join(&sign.to_string());
    }
    let mut shares: Vec<String> = Vec::new();
    for word in text.split([' ', ';']).filter(|word| !word.is_empty()) {
        let is_within = |share: &str| share.contains(':') && !word.starts_with(char::is_alphabetic);
        match shares.last_mut() {
            Some(share) if is_within(share) || !word.contains(SIGNS) => *share += &format!(" {word}"),
            _ => shares.push(word.to_owned()),
        }
    }
    shares
}

/// Reads the whole position afterwards, with its parts in order.
fn everywhere_in_order(position: &Position, text: &str) -> Option<Move> {
    let (first, rest) = split_terms(text).ok()?;
    if rest.len() + 1 != position.terms.len() {
        return None;
    }
    let mut changes = SmallVec::new();
    for (term, text) in [first].into_iter().chain(rest.into_iter().map(|(_, text)| text)).enumerate() {
        let rules = &position.terms[term].rules;
        let mut typed = rules.read_remainder(text).ok().filter(|parts| !parts.is_empty())?;
        typed.retain(|part| !rules.is_empty(part));
        changes.extend(share_out(position.slots().filter(|slot| slot.term == term), &typed)?);
    }
    (!changes.is_empty()).then_some(Move { changes })
}

/// Shares the typed parts out among the slots, in order: each takes none, one or two.
fn share_out<'a>(slots: impl Iterator<Item = Slot<'a>>, typed: &[Part]) -> Option<Vec<(usize, Leaves)>> {
    // For each number of typed parts used so far, one way to have used them.
    let mut ways = BTreeMap::from([(0, Vec::new())]);
    for Slot { index, rules, part, .. } in slots {
        let mut longer = BTreeMap::new();
        for ((&used, way), count) in ways.iter().cartesian_product(0..=2) {
            let Some(taken) = typed.get(used..used + count) else { continue };
            let leaves = rules.leaves(taken.iter().cloned());
            if !rules.has_move(part) {
                if leaves == rules.leaves([part.clone()]) {
                    longer.insert(used + count, way.clone());
                }
            } else if (count == 1 || rules.shape() != Shape::Whole) && rules.check(part, &leaves).is_ok() {
                longer.insert(used + count, [way.clone(), vec![(index, leaves)]].concat());
            }
        }
        ways = longer;
    }
    ways.remove(&typed.len())
}
