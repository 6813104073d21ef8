//! Hints for normal play: the values that are needed, and then all but the last step.

use itertools::Itertools;

use super::heap_pages::SHORT_TABLE;
use super::moves::{xor_rows, xor_rows_of_parts};
use crate::explain::Clues;
use crate::rules::{Leaves, Move, Part, Slot};
use crate::solve::{PartSolver, Valued, total_value};
use crate::teach::game::Game;
use crate::text::{Text, list};
use crate::theory::{Budget, Error};

const MOST_OPTIONS: usize = 12;

pub fn clues_of_values(game: &Game, values: &[Valued], budget: &Budget) -> Result<Clues, Error> {
    let terms = match (game.sum.only_slot(), game.own_xor_terms()) {
        (_, Some(terms)) if terms.len() > 1 => xor_rows(terms.into_iter()),
        (Some(slot), _) => return clues_of_part(game, slot, budget),
        (None, _) => xor_rows_of_parts(values),
    };
    let total = total_value(values);
    let named =
        |change: u64| list(terms.iter().map(|(name, value)| msg!("in-part", label = name, words = value ^ change)));
    let bits = terms.iter().map(|(_, value)| value.checked_ilog2().unwrap_or(0) as usize + 1).max().unwrap_or(1);
    Ok(Clues {
        idea: None,
        values: msg!("clue-values", values = named(0)),
        almost: msg!("clue-binary", working = terms.iter().map(|(_, value)| format!("{value:0bits$b}")).join(" ⊕ ")),
        almost_move: Some(if total == 0 { msg!("clue-zero") } else { msg!("clue-needs", total, needs = named(total)) }),
    })
}

/// For a part that is no xor of anything.
fn clues_of_part(game: &Game, slot: Slot<'_>, budget: &Budget) -> Result<Clues, Error> {
    let kit = game.kit(slot);
    let (known, is_all) = first_options(&kit.solver, slot.part, budget);
    let worths = name_worths(game, slot, &known);
    let listed = if is_all { msg!("clue-options", worths) } else { msg!("clue-some-options", worths) };
    let almost_move = Some(listed.clone());

    if let Some(period) = kit.solver.period_behind(slot.part, budget)
        && slot.part[0] > SHORT_TABLE
        && period.reduce(slot.part[0]) != slot.part[0]
    {
        return Ok(Clues {
            idea: Some(msg!("hint-period")),
            values: msg!("clue-period", length = period.length, start = period.start),
            almost: msg!("clue-same-as", equal = period.reduce(slot.part[0])),
            almost_move,
        });
    }
    if let Some((values, almost)) = kit.teaching.clues(slot.part, kit.tables(budget)) {
        return Ok(Clues { idea: None, values, almost, almost_move });
    }
    let values = if slot.rules.shape().is_whole() {
        msg!("clue-some-options", worths = name_worths(game, slot, &known[..known.len() / 2]))
    } else {
        let mut named = Vec::new();
        for part in known.iter().flat_map(|(leaves, _)| slot.rules.or_empty(leaves)).sorted().dedup().take(MOST_OPTIONS)
        {
            named.push(
                format!("g({}) = {}", slot.rules.write_part(&part), kit.solver.value(&part, budget)?.grundy).into(),
            );
        }
        msg!("clue-values", values = list(named.into_iter()))
    };
    Ok(Clues { idea: None, values, almost: listed, almost_move })
}

/// The first few options with their worths, and whether those are all.
fn first_options(solver: &PartSolver, part: &Part, budget: &Budget) -> (Vec<(Leaves, u64)>, bool) {
    let options = solver.rules.options(part);
    let budget = solver.seeking_budget(budget);
    let mut known = Vec::new();
    for leaves in options {
        if known.len() == MOST_OPTIONS {
            return (known, false);
        }
        // A formula may cover a part and none of its options. Those whose values are out of reach are not named.
        let Ok(worth) = solver.worth(&leaves, &budget) else { return (known, false) };
        known.push((leaves, worth));
    }
    (known, true)
}

fn name_worths(game: &Game, slot: Slot<'_>, options: &[(Leaves, u64)]) -> Text {
    list(options.iter().map(|(leaves, worth)| {
        msg!("option-worth", chosen = game.name_move(&Move::in_part(slot.index, leaves.clone())), worth = *worth)
    }))
}
