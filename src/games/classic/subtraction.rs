//! Subtraction games: take an amount from a fixed set.

use std::sync::Arc;

use crate::explain::{Page, Picture, RowStyle};
use crate::games::chart::{TableBuilder, TableShape};
use crate::games::family::{Build, Family};
use crate::games::found::OptionMatches;
use crate::games::heap::{self, SHORT_TABLE};
use crate::games::impartial::{Leaves, Options, PartView, Valued};
use crate::games::number_set::{Endless, NumberSet};
use crate::games::ruled::Description;
use crate::games::{Impartial, Part, Shape};
use crate::text::{Fallible, Text};
use crate::theory::{Period, Sequence, TakeTable};

pub const FAMILY: Family = Family {
    usage: "subtraction:SET",
    summary: || msg!("subtraction-summary"),
    examples: &[
        ("subtraction:1,3,4", "10 12"),
        ("subtraction:1,4,10", "45"),
        ("subtraction:2-5,9,12-14", "30 7"),
        ("subtraction:1-3", "5 7"),
        ("subtraction:3-7", "41 9"),
        ("subtraction:4", "33"),
        ("subtraction:squares", "20 35"),
        ("subtraction:primes", "11 27"),
        ("subtraction:fibonacci", "14 9"),
        ("subtraction:powers-of-2", "40 8"),
    ],
    build: Build::Rules(|set| Ok(Arc::new(Subtraction::new(NumberSet::read(set)?)))),
};

/// The start of the table that is shown beside a closed form.
const MOST_SHOWN_CELLS: u64 = 120;

struct Subtraction {
    spec: String,
    name: Text,
    note: Option<Text>,
    /// About the script that gave the set.
    warnings: Vec<Text>,
    set: NumberSet,
    values: Values,
}

enum Values {
    /// Take from `least` to `most`.
    Range {
        least: u64,
        most: u64,
    },
    /// No power of two is a multiple of 3, and 1 and 2 reach both other remainders.
    ModThree,
    Table(Sequence),
}

/// A subtraction game that goes by a name of its own.
pub fn renamed_subtraction(set: NumberSet, about: Description, warnings: Vec<Text>) -> Arc<dyn Impartial> {
    Arc::new(Subtraction { spec: about.spec, name: about.name, note: about.note, warnings, ..Subtraction::new(set) })
}

impl Subtraction {
    fn new(set: NumberSet) -> Self {
        let values = match (set.endless, &set.runs[..]) {
            (None, [run]) => Values::Range { least: *run.start(), most: *run.end() },
            (Some(Endless::PowersOfTwo), _) => Values::ModThree,
            (endless, runs) => {
                let provable = endless.is_none() && runs.last().is_some_and(|run| *run.end() < set.limit());
                let table = TakeTable::new(runs.to_vec(), endless.is_none());
                Values::Table(Sequence::new(table, set.limit(), if provable { set.limit() } else { 0 }))
            }
        };
        Self {
            spec: format!("subtraction:{set}"),
            name: msg!("subtraction-name"),
            note: None,
            warnings: Vec::new(),
            set,
            values,
        }
    }

    fn scan(&self, size: u64, most: usize, matches: impl Fn(u64) -> bool) -> OptionMatches {
        let mut found = OptionMatches::default();
        self.set
            .up_to(size)
            .for_each(|amount| found.consider(matches(size - amount), most, || heap::heaps([size - amount])));
        found
    }
}

/// The options are fewer than one period, so those of one value lie in at most two of its blocks.
fn range_options_worth(size: u64, (least, most_taken): (u64, u64), target: u64, most: usize) -> OptionMatches {
    let mut found = OptionMatches::default();
    let period = least + most_taken;
    let (Some(highest), Some(offset)) =
        (size.checked_sub(least), target.checked_mul(least).filter(|&offset| offset < period))
    else {
        return found;
    };
    let lowest = size.saturating_sub(most_taken);
    for start in (lowest / period..=highest / period).rev().map(|round| round * period) {
        let block = (start + offset).max(lowest)..(start + (offset + least).min(period)).min(highest + 1);
        found.add(block.end.saturating_sub(block.start), most, block.rev().map(|left| heap::heaps([left])));
    }
    found
}

impl Impartial for Subtraction {
    fn spec(&self) -> String {
        self.spec.clone()
    }

    fn name(&self) -> Text {
        self.name.clone()
    }

    fn note(&self) -> Option<Text> {
        self.note.clone()
    }

    fn warnings(&self) -> Vec<Text> {
        self.warnings.clone()
    }

    fn rule(&self) -> Text {
        msg!("subtraction-rule", amounts = self.set.in_words())
    }

    fn shape(&self) -> Shape {
        Shape::Numbers(1)
    }

    fn options<'a>(&'a self, part: &Part) -> Options<'a> {
        let size = part[0];
        Box::new(self.set.up_to(size).map(move |amount| heap::heaps([size - amount])))
    }

    fn value(&self, part: &Part) -> Fallible<Valued> {
        match &self.values {
            Values::Range { least, most } => Ok(Valued::by_theorem(part[0] % (least + most) / least)),
            Values::ModThree => Ok(Valued::by_theorem(part[0] % 3)),
            Values::Table(values) => heap::tabulated_value(values, &self.spec, part[0]),
        }
    }

    fn check(&self, part: &Part, leaves: &Leaves) -> Fallible<()> {
        let taken = heap::taken(part, leaves, 1)?;
        if self.set.contains(taken) {
            Ok(())
        } else {
            Err(msg!("illegal-amount", taken, amounts = self.set.in_words()))
        }
    }

    fn describe(&self, part: &Part, leaves: &Leaves) -> Text {
        heap::describe(RowStyle::Heap, part, leaves)
    }

    fn move_forms(&self) -> Text {
        msg!("forms-take")
    }

    fn picture(&self, view: &PartView<'_>) -> Picture {
        heap::picture(RowStyle::Heap, view)
    }

    fn chart(&self, parts: &[Part]) -> Option<TableShape> {
        heap::chart(parts)
    }

    fn options_worth(&self, part: &Part, target: u64, most: usize) -> Fallible<OptionMatches> {
        let size = part[0];
        Ok(match &self.values {
            Values::Range { least, most: most_taken } => range_options_worth(size, (*least, *most_taken), target, most),
            Values::ModThree => self.scan(size, most, |left| left % 3 == target),
            Values::Table(values) => {
                let known = heap::known(values, &self.spec, size)?;
                self.scan(size, most, |left| known.value(left) == target)
            }
        })
    }

    fn period(&self, limit: u64) -> Option<Period> {
        match self.values {
            Values::Range { least, most } => {
                Some(Period { start: 0, length: least + most, evidence: least + 2 * most })
            }
            Values::ModThree => Some(Period { start: 0, length: 3, evidence: 3 }),
            Values::Table(ref values) => values.period_within(limit),
        }
    }

    fn known_period(&self, part: &Part) -> Option<Period> {
        match &self.values {
            Values::Table(values) => values.up_to(part[0])?.period_below(part[0]),
            _ => self.period(0),
        }
    }

    fn short_cut_pages(&self, parts: &[Part], tables: &TableBuilder) -> Vec<Page> {
        match self.values {
            _ if heap::largest(parts) <= SHORT_TABLE => Vec::new(),
            Values::Table(ref values) => {
                heap::period_page(parts, tables, values, |Period { start, length, evidence }| {
                    let window = evidence - start - length;
                    msg!("period-proof-window", window, start, again = start + length)
                })
            }
            Values::ModThree => heap::formula_page(parts, tables, (12, 12), msg!("powers-theorem"), |size| {
                (
                    format!("g({size}) = {size} mod 3 = {}", size % 3),
                    msg!("remainder-is", size, modulus = 3_u64, rest = size % 3),
                )
            }),
            Values::Range { least, most } => {
                let period = least + most;
                let opening = match least {
                    1 => msg!("bash-theorem", most, period),
                    _ if least == most => msg!("one-amount-theorem", least, period),
                    _ => msg!("range-theorem", least, most, period),
                };
                let shown = (period.saturating_mul(2).min(MOST_SHOWN_CELLS), period);
                heap::formula_page(parts, tables, shown, opening, |size| {
                    let rest = size % period;
                    let line = match least {
                        1 => format!("g({size}) = {size} mod {period} = {rest}"),
                        _ => format!("g({size}) = ⌊{rest} / {least}⌋ = {}", rest / least),
                    };
                    (line, msg!("remainder-is", size, modulus = period, rest))
                })
            }
        }
    }
}
