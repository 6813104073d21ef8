//! The enforce operator: the mover names a heap, and the opponent says which of two sets they must take from.
//!
//! A value counts towards the mex only if both sets reach it. The options here are the takes that reach such a value,
//! which gives the right table and the right sums, but no move that a player could simply make.

use std::sync::Arc;

use itertools::Itertools;

use crate::explain::pages::Working;
use crate::explain::{Entry, Figure, Page, Picture, RowStyle, render};
use crate::games::chart::{TableBuilder, TableShape};
use crate::games::family::{Build, Family};
use crate::games::impartial::{Leaves, Options, PartView, Valued};
use crate::games::number_set::NumberSet;
use crate::games::{Impartial, Part, Shape, heap};
use crate::text::{Fallible, Text, Tone, list};
use crate::theory::{Known, Period, Sequence, mex};

pub const FAMILY: Family = Family {
    usage: "enforce:SET/SET",
    summary: || msg!("enforce-summary"),
    examples: &[("enforce:1,2/1,3", "9 4"), ("enforce:1-3/2,3,5", "12")],
    build: Build::Rules(build),
};

/// Up to here the page works out each heap in turn; a larger one gets only its own step.
const LONGEST_WORKED_ROW: u64 = 12;

struct Enforce {
    sets: [NumberSet; 2],
    values: Sequence,
}

fn build(parameters: &str) -> Fallible<Arc<dyn Impartial>> {
    let sets = NumberSet::read_pair(parameters, "enforce:1,2/1,3")?;
    let takes = sets.clone();
    let values = NumberSet::table(&sets, move |values| {
        let size = values.len() as u64;
        let [one, other] = takes
            .each_ref()
            .map(|set| set.up_to(size).map(|taken| values[(size - taken) as usize]).sorted_unstable().collect_vec());
        mex(one.into_iter().filter(|value| other.binary_search(value).is_ok()).map(u64::from)) as u32
    });
    Ok(Arc::new(Enforce { sets, values }))
}

impl Enforce {
    fn known(&self, size: u64) -> Fallible<Known<'_>> {
        heap::known(&self.values, &self.spec(), size)
    }

    fn reached(&self, known: &Known<'_>, size: u64) -> [Vec<u64>; 2] {
        self.sets
            .each_ref()
            .map(|set| set.up_to(size).map(|taken| known.value(size - taken)).sorted().dedup().collect())
    }

    fn shared(&self, known: &Known<'_>, size: u64) -> Vec<u64> {
        let [one, other] = self.reached(known, size);
        one.into_iter().filter(|value| other.contains(value)).collect()
    }

    /// A heap's line of working, and the words for it.
    fn step(&self, size: u64) -> Fallible<(String, Text)> {
        let known = self.known(size)?;
        let [first, second] = self.reached(&known, size).map(|values| render::set(&values));
        let (shared, value) = (render::set(&self.shared(&known, size)), known.value(size));
        let line = format!("g({size}) = mex({first} ∩ {second}) = {value}");
        Ok((line, msg!("enforce-reached", first, second).then(msg!("enforce-both", shared, value))))
    }
}

impl Impartial for Enforce {
    fn spec(&self) -> String {
        format!("enforce:{}/{}", self.sets[0], self.sets[1])
    }

    fn name(&self) -> Text {
        msg!("enforce-name")
    }

    fn rule(&self) -> Text {
        msg!("enforce-rule", first = self.sets[0].in_words(), second = self.sets[1].in_words())
    }

    fn note(&self) -> Option<Text> {
        Some(msg!("enforce-note"))
    }

    fn shape(&self) -> Shape {
        Shape::Numbers(1)
    }

    fn is_playable(&self) -> bool {
        false
    }

    fn options<'a>(&'a self, part: &Part) -> Options<'a> {
        let Ok(known) = self.known(part[0]) else { return Box::new(std::iter::empty()) };
        let (size, shared) = (part[0], self.shared(&known, part[0]));
        let left = self.sets[0].up_to(size).merge(self.sets[1].up_to(size)).dedup().map(|taken| size - taken);
        let left = left.filter(|&left| shared.contains(&known.value(left))).collect_vec();
        Box::new(left.into_iter().map(|left| heap::heaps([left])))
    }

    fn lists_options(&self, part: &Part) -> Fallible<()> {
        self.known(part[0]).map(drop)
    }

    fn value(&self, part: &Part) -> Fallible<Valued> {
        heap::tabulated_value(&self.values, &self.spec(), part[0])
    }

    fn check(&self, part: &Part, leaves: &Leaves) -> Fallible<()> {
        if self.options(part).contains(leaves) { Ok(()) } else { Err(msg!("moves-not-plain")) }
    }

    fn describe(&self, part: &Part, leaves: &Leaves) -> Text {
        heap::describe(RowStyle::Heap, part, leaves).then(msg!("enforce-shared"))
    }

    fn move_forms(&self) -> Text {
        msg!("moves-not-plain")
    }

    fn picture(&self, view: &PartView<'_>) -> Picture {
        heap::picture(RowStyle::Heap, view)
    }

    fn chart(&self, parts: &[Part]) -> Option<TableShape> {
        heap::chart(parts)
    }

    fn period(&self, limit: u64) -> Option<Period> {
        self.values.period_within(limit)
    }

    fn clues(&self, part: &Part) -> Option<(Text, Text)> {
        let known = self.known(part[0]).ok()?;
        let [first, second] = self.reached(&known, part[0]).map(|values| render::set(&values));
        let earlier = (part[0].saturating_sub(LONGEST_WORKED_ROW)..part[0])
            .map(|size| format!("g({size}) = {}", known.value(size)).into());
        Some((msg!("clue-values", values = list(earlier)), msg!("enforce-reached", first, second)))
    }

    fn short_cut_pages(&self, parts: &[Part], tables: &TableBuilder) -> Vec<Page> {
        let by_period = heap::period_page(parts, tables, &self.values, |Period { start, length, evidence }| {
            msg!("period-proof-window", window = evidence - start - length, start, again = start + length)
        });
        let (Some(table), []) = (tables.filled(parts), &by_period[..]) else { return by_period };
        let mut working = Working::default();
        working.remark(msg!("enforce-method"));
        for size in (0..=heap::largest(parts).min(LONGEST_WORKED_ROW)).chain(heap::sizes(parts)).sorted().dedup() {
            let (line, caption) = self.step(size).unwrap_or_else(|reason| (format!("g({size}) = ?"), reason));
            let lit = vec![size as usize];
            working.figures = vec![Figure::Values { table: table.clone(), size: size as usize + 1, columns: 20, lit }];
            working.opens = tables.opener(&Part::from_slice(&[size]));
            working.row(vec![Entry::of(line, Tone::Plain)], caption);
        }
        vec![working.page(self.name())]
    }
}
