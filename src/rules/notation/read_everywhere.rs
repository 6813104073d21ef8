//! Reads a typed move where a turn is a move in every part.

use std::collections::BTreeMap;

use itertools::Itertools;
use smallvec::SmallVec;

use super::read_one_part::read_one_part;
use super::words::split_terms;
use crate::rules::part::Shape;
use crate::rules::position::{Move, Position, Slot};
use crate::text::{Fallible, typed};

/// Reads a move in each part that has one: `A>2 B>0`, or the whole position afterwards.
pub fn read_everywhere(position: &Position, typed: &str) -> Fallible<Move> {
    let text = typed::fold(typed);
    if let Some(chosen) = everywhere_in_order(position, &text) {
        return Ok(chosen);
    }
    let tight = [">", "-", ":"].iter().fold(text, |text, sign| text.split(sign).map(str::trim).join(sign));
    let mut shares: Vec<String> = Vec::new();
    for word in tight.split([' ', ';']).filter(|word| !word.is_empty()) {
        match shares.last_mut() {
            Some(share)
                if share.contains(':') && !word.starts_with(char::is_alphabetic) || !word.contains(['>', '-', ':']) =>
            {
                *share += &format!(" {word}")
            }
            _ => shares.push(word.to_owned()),
        }
    }
    let mut changes = BTreeMap::new();
    for share in shares.iter().map(|share| share.trim_end_matches(',')) {
        let (part, leaves) = read_one_part(position, share)
            .map_err(|reason| if share.contains(['>', '-', ':']) { reason } else { msg!("forms-every") })?
            .changes
            .remove(0);
        let named = position.slot(part);
        // Numbers fit any of several equal parts, so each mention takes the next.
        let is_meant = |slot: &Slot<'_>| {
            slot.index == part
                || (!share.starts_with(char::is_alphabetic) && slot.term == named.term && slot.part == named.part)
        };
        let free = position.slots().filter(is_meant).find(|slot| !changes.contains_key(&slot.index));
        changes.insert(free.ok_or_else(|| msg!("part-moved-twice", label = named.label()))?.index, leaves);
    }
    match position.movable_slots().find(|slot| !changes.contains_key(&slot.index)) {
        Some(waiting) => Err(msg!("part-must-move", label = waiting.label())),
        None if changes.is_empty() => Err(msg!("play-has-stopped")),
        None => Ok(Move { changes: changes.into_iter().collect() }),
    }
}

/// Shares the typed parts out among the position's, in order: each takes none, one or two.
fn everywhere_in_order(position: &Position, text: &str) -> Option<Move> {
    let (first, rest) = split_terms(text).ok().filter(|(_, rest)| rest.len() + 1 == position.terms.len())?;
    let mut changes = SmallVec::new();
    for (term, text) in [first].into_iter().chain(rest.into_iter().map(|(_, text)| text)).enumerate() {
        let rules = &position.terms[term].rules;
        let typed = rules
            .read_parts(text)
            .ok()
            .filter(|parts| !parts.is_empty())?
            .into_iter()
            .filter(|part| !rules.is_empty(part))
            .collect_vec();
        // For each number of typed parts used so far, one way to have used them.
        let mut ways = BTreeMap::from([(0, Vec::new())]);
        for slot in position.slots().filter(|slot| slot.term == term) {
            let extended = ways.iter().cartesian_product(0..=2).filter_map(|((&used, way), count)| {
                let leaves = rules.leaves(typed.get(used..used + count)?.iter().cloned());
                let change = rules.has_move(slot.part).then(|| (slot.index, leaves.clone()));
                let fits = if change.is_some() {
                    (count == 1 || rules.shape() != Shape::Whole) && rules.check(slot.part, &leaves).is_ok()
                } else {
                    leaves == rules.leaves([slot.part.clone()])
                };
                fits.then(|| (used + count, way.iter().cloned().chain(change).collect_vec()))
            });
            ways = extended.collect();
        }
        changes.extend(ways.remove(&typed.len())?);
    }
    (!changes.is_empty()).then_some(Move { changes })
}
