//! Reads a typed move of a game that is not impartial, by finding the legal move that it names.

use itertools::Itertools;

use crate::rules::part::{Leaves, Shape};
use crate::rules::position::{Move, Position, Slot};
use crate::text::{Fallible, typed};

const MOST_NAMED_MOVES: usize = 8;

pub fn read_listed(position: &Position, typed: &str) -> Fallible<Move> {
    let text = typed::fold(typed);
    let moves = position.moves().collect_vec();
    let meant = moves.iter().filter(|chosen| is_meant_by(position, chosen, &text));
    match meant.unique_by(|chosen| position.after(chosen).identity()).collect_vec()[..] {
        [only] => Ok(only.clone()),
        [first, second, ..] => {
            Err(msg!("move-ambiguous", first = position.label_move(first), second = position.label_move(second)))
        }
        [] if moves.is_empty() => Err(msg!("play-has-stopped")),
        [] => {
            let legal = moves.iter().take(MOST_NAMED_MOVES).map(|chosen| position.label_move(chosen));
            Err(msg!("minimax-illegal", moves = legal.format("  ").to_string()))
        }
    }
}

fn is_meant_by(position: &Position, chosen: &Move, text: &str) -> bool {
    let (index, leaves) = &chosen.changes[0];
    let slot = position.slot(*index);
    let tight = text.replace(' ', "");
    if short_forms(slot, leaves).contains(&tight)
        || slot.rules.read_own_move(slot.part, &tight) == Some(Ok(leaves.clone()))
    {
        return true;
    }
    let after = position.after(chosen);
    [after.write_parts(), after.write()].contains(&typed::words(text).join(" "))
}

/// As in `a>2`, `5>2`, `a-3` and `take3`.
fn short_forms(slot: Slot<'_>, leaves: &Leaves) -> Vec<String> {
    let names = [slot.label().to_lowercase(), slot.written()];
    let mut forms = names.iter().map(|name| slot.rules.write_move(name, leaves).replace(' ', "")).collect_vec();
    if let (Shape::Numbers(1), [left]) = (slot.rules.shape(), &leaves[..])
        && let Some(taken) = slot.part[0].checked_sub(left[0])
    {
        forms.extend(names.iter().map(|name| format!("{name}-{taken}")));
        forms.extend([format!("take{taken}"), format!("取{taken}")]);
    }
    forms
}
