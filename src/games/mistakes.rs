//! Wrong methods, as things that can be run on a position.

use std::collections::HashMap;
use std::sync::Arc;

use itertools::Itertools;
use smallvec::smallvec;

use super::impartial::{Leaves, Valued};
use super::sum::{Position, Slot};
use super::{Impartial, Part, Shape};
use crate::text::Text;
use crate::theory::{Outcome, Quota, Recursion, mex, nim_sum};

/// A person does not build a longer table by hand, rightly or wrongly.
const MOST_OPTIONS: u64 = 2_000;

/// What someone who uses a wrong method takes a position to be.
#[derive(Clone)]
pub struct WrongMethodResult {
    /// Stored with attempts, so it never changes.
    pub id: &'static str,
    /// Tells apart the forms of one method.
    pub variant: usize,
    pub value: Option<u64>,
    pub outcome: Outcome,
    /// What the method gives here, in numbers, and what is right instead.
    pub words: Text,
}

impl WrongMethodResult {
    pub fn of_value(id: &'static str, value: u64, words: Text) -> Self {
        Self { id, variant: 0, value: Some(value), outcome: Outcome::of_value(value), words }
    }

    pub fn of_outcome(id: &'static str, outcome: Outcome, words: Text) -> Self {
        Self { id, variant: 0, value: None, outcome, words }
    }

    pub fn numbered(self, variant: usize) -> Self {
        Self { variant, ..self }
    }

    pub fn is_by_method_of(&self, other: &Self) -> bool {
        (self.id, self.variant) == (other.id, other.variant)
    }
}

/// A wrong way to get from the values of a position's options to its own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Slip {
    LargestPlusOne,
    OptionCount,
    FromOne,
    SplitsForgotten,
    SplitsApart,
}

impl Slip {
    pub const OF_MEX: [Self; 3] = [Self::LargestPlusOne, Self::FromOne, Self::OptionCount];
    pub const OF_SPLITS: [Self; 2] = [Self::SplitsForgotten, Self::SplitsApart];

    /// Each option is the values of its parts.
    pub fn apply(self, options: &[Vec<u64>]) -> u64 {
        let worths = options.iter().map(|parts| nim_sum(parts.iter().copied()));
        match self {
            Self::LargestPlusOne => worths.max().map_or(0, |largest| largest.saturating_add(1)),
            Self::OptionCount => options.len() as u64,
            Self::FromOne => mex(worths.chain([0])),
            Self::SplitsForgotten => {
                mex(options.iter().filter(|parts| parts.len() < 2).map(|parts| nim_sum(parts.iter().copied())))
            }
            Self::SplitsApart => mex(options.iter().flat_map(|parts| parts.iter().copied().pad_using(1, |_| 0))),
        }
    }

    pub fn belief(self, value: u64, result: Text) -> WrongMethodResult {
        let (id, words) = match self {
            Self::LargestPlusOne => ("not-mex", msg!("slip-largest", result)),
            Self::OptionCount => ("not-mex", msg!("slip-count", result)),
            Self::FromOne => ("not-mex", msg!("slip-from-one", result)),
            Self::SplitsForgotten => ("split", msg!("slip-splits-forgotten", result)),
            Self::SplitsApart => ("split", msg!("slip-splits-apart", result)),
        };
        WrongMethodResult::of_value(id, value, words).numbered(self as usize)
    }
}

/// The two wrong ways to combine numbers that should be xored.
pub fn miscombined(numbers: &[u64]) -> [WrongMethodResult; 2] {
    let (sum, or) = numbers.iter().fold((0_u64, 0), |(sum, or), &number| (sum.saturating_add(number), or | number));
    [
        WrongMethodResult::of_value(
            "added",
            sum,
            msg!("slip-added", working = format!("{} = {sum}", numbers.iter().join(" + "))),
        ),
        WrongMethodResult::of_value(
            "or",
            or,
            msg!("slip-or", working = format!("{} = {or}", numbers.iter().join(" | "))),
        ),
    ]
}

/// As in `3 ⊕ 1 = 2`, or just the one number.
pub fn xored(numbers: &[u64]) -> (u64, String) {
    let total = nim_sum(numbers.iter().copied());
    (total, if numbers.len() > 1 { format!("{} = {total}", numbers.iter().join(" ⊕ ")) } else { total.to_string() })
}

/// Makes the same slip in every cell of the table.
struct Slipping<'a>(&'a Arc<dyn Impartial>, Slip);

impl Recursion for Slipping<'_> {
    type State = Part;
    type Value = u64;

    fn needs(&mut self, part: &Part, budget: &mut Quota) -> Option<Vec<Part>> {
        budget.collect(self.0.options(part).flat_map(|leaves| self.0.or_empty(&leaves)), |_| 1)
    }

    fn combine(&self, part: &Part, values: &[u64]) -> u64 {
        let mut values = values.iter().copied();
        self.1.apply(
            &self.0.options(part).map(|leaves| values.by_ref().take(leaves.len().max(1)).collect()).collect_vec(),
        )
    }
}

fn value_of(rules: &Arc<dyn Impartial>, part: &Part) -> Option<u64> {
    rules.value(part).ok().map(|valued| valued.grundy)
}

/// The slip made in the part's own cell only, as when the table is given.
fn slipping_once(slot: Slot<'_>, slip: Slip) -> Option<u64> {
    let options: Vec<Leaves> = Quota(MOST_OPTIONS / 10).collect(slot.rules.options(slot.part), |_| 1)?;
    let values: Option<Vec<Vec<u64>>> =
        options.iter().map(|leaves| leaves.iter().map(|left| value_of(slot.rules, left)).collect()).collect();
    Some(slip.apply(&values?))
}

/// Whether a person gets this part's value from a table.
fn is_tabulated(slot: Slot<'_>) -> bool {
    !slot.rules.is_nim()
        && slot.rules.shape() != Shape::Whole
        && slot.rules.chart(std::slice::from_ref(slot.part)).is_some()
}

fn is_heap(slot: Slot<'_>) -> bool {
    is_tabulated(slot) && slot.rules.shape() == Shape::Numbers(1)
}

/// The wrong methods of normal play, the likeliest first. Those that rebuild a table come only if `thorough`.
pub fn of_values(position: &Position, values: &[Valued], thorough: bool) -> Vec<WrongMethodResult> {
    let values = values.iter().map(|valued| valued.grundy).collect_vec();
    // The position, if `wrong` misjudges the parts that it applies to and the rest are right.
    let misjudged = |applies: &dyn Fn(Slot<'_>) -> bool, wrong: &dyn Fn(Slot<'_>) -> Option<u64>| {
        let judged =
            position.slots().zip(&values).map(|(slot, &value)| if applies(slot) { wrong(slot) } else { Some(value) });
        position
            .slots()
            .any(applies)
            .then(|| judged.collect::<Option<Vec<u64>>>())
            .flatten()
            .map(|judged| xored(&judged))
    };
    let slips = |slips: &[Slip], applies: &dyn Fn(Slot<'_>) -> bool| {
        let in_table = |slip: Slip| {
            misjudged(applies, &|slot| {
                Slipping(slot.rules, slip).search(slot.part, &mut HashMap::new(), &mut Quota(MOST_OPTIONS))
            })
        };
        let once = |slip: Slip| misjudged(applies, &|slot| slipping_once(slot, slip));
        let beliefs = slips
            .iter()
            .flat_map(|&slip| [(slip, 0, thorough.then(|| in_table(slip)).flatten()), (slip, 100, once(slip))]);
        beliefs
            .filter_map(|(slip, form, result)| {
                result.map(|(value, working)| slip.belief(value, working.into()).numbered(form + slip as usize))
            })
            .collect_vec()
    };
    let mut beliefs = Vec::new();
    for (slot, &value) in position.slots().zip(&values) {
        let others = nim_sum(values.iter().copied()) ^ value;
        let in_sum = |own: WrongMethodResult| {
            Some(WrongMethodResult::of_value(own.id, own.value? ^ others, own.words).numbered(own.variant))
        };
        beliefs.extend(
            slot.rules
                .mistakes(slot.part)
                .into_iter()
                .filter_map(|own| if values.len() == 1 { Some(own) } else { in_sum(own) }),
        );
    }
    let sizes = misjudged(&is_heap, &|slot| Some(slot.part[0]));
    beliefs.extend(
        sizes.map(|(value, working)| WrongMethodResult::of_value("xor-of-sizes", value, msg!("slip-sizes", working))),
    );
    let late_period = |slot: Slot<'_>| slot.rules.known_period(slot.part).filter(|period| period.start > 0);
    let too_early = misjudged(&|slot| late_period(slot).is_some(), &|slot| {
        value_of(slot.rules, &smallvec![slot.part[0] % late_period(slot)?.length])
    });
    beliefs.extend(
        too_early
            .map(|(value, working)| WrongMethodResult::of_value("preperiod", value, msg!("slip-preperiod", working))),
    );
    beliefs.extend(slips(&Slip::OF_SPLITS, &|slot| is_tabulated(slot) && slot.rules.splits()));
    let own_terms = position.slots().exactly_one().ok().and_then(|slot| slot.rules.xor_terms(slot.part));
    let terms = own_terms.map_or(values.clone(), |terms| terms.into_iter().map(|(_, value)| value).collect());
    if terms.len() > 1 {
        beliefs.extend(miscombined(&terms));
        let (value, working) = xored(&terms.iter().map(|&term| term.min(1)).collect_vec());
        beliefs.push(WrongMethodResult::of_value("collapsed", value, msg!("slip-collapsed", working)));
    }
    beliefs.extend(slips(&Slip::OF_MEX, &is_tabulated));
    for (variant, (shift, cell)) in [(-1, "g(n−1)"), (1, "g(n+1)")].into_iter().enumerate() {
        let shifted =
            misjudged(&is_heap, &|slot| value_of(slot.rules, &smallvec![slot.part[0].saturating_add_signed(shift)]));
        beliefs.extend(shifted.map(|(value, working)| {
            WrongMethodResult::of_value("off-by-one", value, msg!("slip-shifted", cell, working)).numbered(variant)
        }));
    }
    beliefs
}
