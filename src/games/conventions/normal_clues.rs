//! Hints for normal play: the values that are needed, and then all but the last step.

use itertools::Itertools;

use super::normal::total;
use super::normal_pages::xor_rows;
use crate::explain::Clues;
use crate::games::heap::SHORT_TABLE;
use crate::games::impartial::Valued;
use crate::games::ruled::within_move_budget;
use crate::games::sum::{Position, Slot};
use crate::games::{Part, Shape};
use crate::text::{Fallible, Text, list};

const MOST_OPTIONS: usize = 12;

pub fn clues(position: &Position, values: &[Valued]) -> Fallible<Clues> {
    let total = total(values);
    let terms = match position.slots().exactly_one() {
        Ok(slot) => match slot.rules.xor_terms(slot.part).filter(|terms| terms.len() > 1) {
            Some(terms) => terms,
            None => return of_options(position, slot),
        },
        Err(slots) => slots.zip(values).map(|(slot, valued)| (slot.label().into(), valued.grundy)).collect(),
    };
    let terms = xor_rows(terms.into_iter());
    let named = |value_of: &dyn Fn(u64) -> u64| {
        list(terms.iter().map(|(name, value)| msg!("in-part", label = name, words = value_of(*value))))
    };
    let bits = terms.iter().map(|(_, value)| value.checked_ilog2().unwrap_or(0) as usize + 1).max().unwrap_or(1);
    Ok(Clues {
        idea: None,
        values: msg!("clue-values", values = named(&|value| value)),
        almost: msg!("clue-binary", working = terms.iter().map(|(_, value)| format!("{value:0bits$b}")).join(" ⊕ ")),
        almost_move: Some(if total == 0 {
            msg!("clue-zero")
        } else {
            msg!("clue-needs", total, needs = named(&|value| value ^ total))
        }),
    })
}

/// For a part that is no xor of anything.
fn of_options(position: &Position, slot: Slot<'_>) -> Fallible<Clues> {
    let rules = slot.rules;
    let options = rules.options(slot.part).take(MOST_OPTIONS + 1).collect_vec();
    let (is_all, options) = (options.len() <= MOST_OPTIONS, &options[..options.len().min(MOST_OPTIONS)]);
    // A formula may cover a part and none of its options. Those whose values are out of reach are not named.
    let known = within_move_budget(|| {
        options.iter().map_while(|leaves| Some((leaves, rules.worth(leaves).ok()?))).collect_vec()
    });
    let is_all = is_all && known.len() == options.len();
    let worths = |count: usize| {
        list(known.iter().take(count).map(|&(leaves, worth)| {
            let label = position.label_move(slot, leaves);
            if rules.shape() == Shape::Whole {
                format!("[{label}] {worth}").into()
            } else {
                msg!("in-part", label, words = worth)
            }
        }))
    };
    let read = known.iter().flat_map(|(leaves, _)| rules.or_empty(leaves)).sorted().dedup().take(MOST_OPTIONS);
    let value_of = |part: Part| Ok(format!("g({}) = {}", rules.write_part(&part), rules.value(&part)?.grundy).into());
    let values = match rules.shape() {
        Shape::Whole => msg!("clue-some-options", worths = worths(known.len() / 2)),
        _ => msg!("clue-values", values = list(read.map(value_of).collect::<Fallible<Vec<Text>>>()?.into_iter())),
    };
    let listed = if is_all {
        msg!("clue-options", worths = worths(MOST_OPTIONS))
    } else {
        msg!("clue-some-options", worths = worths(MOST_OPTIONS))
    };
    let period = rules
        .known_period(slot.part)
        .filter(|period| slot.part[0] > SHORT_TABLE && period.reduce(slot.part[0]) != slot.part[0]);
    let by_period = period.map(|period| {
        (
            msg!("clue-period", length = period.length, start = period.start),
            msg!("clue-same-as", equal = period.reduce(slot.part[0])),
        )
    });
    let idea = by_period.as_ref().map(|_| msg!("hint-period"));
    let (values, almost) = by_period.or_else(|| rules.clues(slot.part)).unwrap_or_else(|| (values, listed.clone()));
    Ok(Clues { idea, values, almost, almost_move: Some(listed) })
}
