//! Hints for normal play: the values that are needed, and then all but the last step.

use itertools::Itertools;

use super::normal::total;
use super::normal_pages::xor_rows;
use crate::explain::Clues;
use crate::games::Shape;
use crate::games::heap::SHORT_TABLE;
use crate::games::impartial::Valued;
use crate::games::sum::{Position, Slot};
use crate::text::list;
use crate::theory::nim_sum;

const MOST_OPTIONS: usize = 12;

pub fn clues(position: &Position, values: &[Valued]) -> Clues {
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
    Clues {
        idea: None,
        values: msg!("clue-values", values = named(&|value| value)),
        almost: msg!("clue-binary", working = terms.iter().map(|(_, value)| format!("{value:0bits$b}")).join(" ⊕ ")),
        almost_move: Some(if total == 0 {
            msg!("clue-zero")
        } else {
            msg!("clue-needs", total, needs = named(&|value| value ^ total))
        }),
    }
}

/// For a part that is no xor of anything.
fn of_options(position: &Position, slot: Slot<'_>) -> Clues {
    let rules = slot.rules;
    let value = |part| rules.value(part).map_or(0, |valued| valued.grundy);
    let options =
        rules.options(slot.part).take(MOST_OPTIONS + 1).map(|leaves| (rules.or_empty(&leaves), leaves)).collect_vec();
    let (is_all, options) = (options.len() <= MOST_OPTIONS, &options[..options.len().min(MOST_OPTIONS)]);
    let worths = |count: usize| {
        list(options.iter().take(count).map(|(parts, leaves)| {
            let (label, worth) = (position.label_move(slot, leaves), nim_sum(parts.iter().map(value)));
            if rules.shape() == Shape::Whole {
                format!("[{label}] {worth}").into()
            } else {
                msg!("in-part", label, words = worth)
            }
        }))
    };
    let read = options.iter().flat_map(|(parts, _)| parts).sorted().dedup().take(MOST_OPTIONS);
    let values = match rules.shape() {
        Shape::Whole => msg!("clue-some-options", worths = worths(options.len() / 2)),
        _ => msg!(
            "clue-values",
            values = list(read.map(|part| format!("g({}) = {}", rules.write_part(part), value(part)).into()))
        ),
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
    Clues { idea, values, almost, almost_move: Some(listed) }
}
