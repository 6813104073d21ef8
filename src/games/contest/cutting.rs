//! The Cutting Game: whoever first cuts off a 1×1 square wins.
//!
//! That ends play on every sheet at once, so the sheets are one position and not a sum.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use itertools::Itertools;

use super::edges::{flatten, in_order, pairs};
use crate::games::family::{Build, Family};
use crate::games::ruled::{Description, Listing, MoveGenerator, SearchedRules, Trouble};
use crate::games::{Part, Shape};
use crate::text::Fallible;
use crate::theory::{mex, nim_sum, work};

pub const FAMILY: Family = Family {
    usage: "cutting-game",
    summary: || msg!("cutting-rule"),
    examples: &[("cutting-game", "2,5 2,3")],
    build: Build::Rules(|_| {
        let about = Description {
            spec: "cutting-game".to_owned(),
            name: msg!("cutting-name"),
            rule: msg!("cutting-rule"),
            formula: Some(msg!("cutting-formula")),
            note: Some(msg!("cutting-note")),
            shape: Shape::Whole,
            is_unordered: false,
        };
        Ok(Arc::new(SearchedRules::new(about, Cutting::default())))
    }),
};

/// The judge's limit. The table up to here takes a moment.
const LONGEST_SIDE: u64 = 200;
const LONGEST_WORKED_SIDE: u64 = 9;

/// The shorter side first.
type Sheet = (u64, u64);

#[derive(Default)]
struct Cutting {
    safe_values: Mutex<HashMap<Sheet, u64>>,
}

/// The two pieces of each cut that keeps at least `margin` from the edges.
fn cuts((short, long): Sheet, margin: u64) -> impl Iterator<Item = [Sheet; 2]> {
    let sheet = |one: u64, other: u64| (one.min(other), one.max(other));
    let across = move |cut: u64, kept: u64| (margin..=cut / 2).map(move |at| [sheet(at, kept), sheet(cut - at, kept)]);
    across(short, long).chain(across(long, short))
}

/// The Grundy value of a sheet if no cut may leave a strip 1 wide.
fn safe_value(sheet: Sheet, known: &mut HashMap<Sheet, u64>) -> u64 {
    if let Some(&value) = known.get(&sheet) {
        return value;
    }
    let reached = cuts(sheet, 2).map(|[one, other]| safe_value(one, known) ^ safe_value(other, known)).collect_vec();
    work::spend(reached.len() as u64);
    *known.entry(sheet).or_insert(mex(reached))
}

fn is_over(part: &Part) -> bool {
    pairs(part).contains(&(1, 1))
}

fn strip(part: &Part) -> Option<Sheet> {
    pairs(part).find(|&(short, _)| short == 1)
}

impl Cutting {
    fn safe_value(&self, sheet: Sheet) -> u64 {
        safe_value(sheet, &mut self.safe_values.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

impl MoveGenerator for Cutting {
    fn is_built_in(&self) -> bool {
        true
    }

    fn item_size(&self) -> usize {
        2
    }

    fn tidy(&self, part: &Part) -> Fallible<Part> {
        if !part.len().is_multiple_of(2) || part.contains(&0) {
            return Err(msg!("cutting-form"));
        }
        Ok(flatten(in_order(pairs(part).collect())).collect())
    }

    fn moves(&self, part: &Part, listing: &mut Listing) -> Result<(), Trouble> {
        let sheets = pairs(part).collect_vec();
        for (place, &sheet) in sheets.iter().enumerate().filter(|_| !is_over(part)) {
            for pieces in cuts(sheet, 1) {
                let left = [&sheets[..place], &pieces, &sheets[place + 1..]].concat();
                work::spend(part.len() as u64);
                listing.add(&flatten(in_order(left)).collect_vec())?;
            }
        }
        Ok(())
    }

    fn wins(&self, part: &Part) -> Result<Option<bool>, Trouble> {
        if strip(part).is_some() {
            return Ok(Some(!is_over(part)));
        }
        let is_within_table = part.iter().all(|&side| side <= LONGEST_SIDE);
        Ok(is_within_table.then(|| nim_sum(pairs(part).map(|sheet| self.safe_value(sheet))) != 0))
    }

    fn working(&self, part: &Part) -> Result<Vec<String>, Trouble> {
        if let Some((short, long)) = strip(part) {
            return Ok(vec![format!("{short} × {long}")]);
        }
        let mut lines = Vec::new();
        let (widest, longest) = pairs(part).fold((0, 0), |most, (short, long)| (short.max(most.0), long.max(most.1)));
        for short in (2..=widest).filter(|_| longest <= LONGEST_WORKED_SIDE) {
            let values =
                (short..=longest).map(|long| format!("s({short},{long}) = {}", self.safe_value((short, long))));
            lines.push(values.format("  ").to_string());
        }
        for sheet @ (short, long) in pairs(part).dedup() {
            let options = cuts(sheet, 2).map(|pieces| pieces.map(|piece| self.safe_value(piece)));
            let options = options.unique().map(|[one, other]| format!("{one} ⊕ {other}")).join(", ");
            lines.push(format!("s({short},{long}) = mex{{{options}}} = {}", self.safe_value(sheet)));
        }
        let values = pairs(part).map(|sheet| self.safe_value(sheet));
        lines.extend((part.len() > 2).then(|| format!("{} = {}", values.clone().join(" ⊕ "), nim_sum(values))));
        Ok(lines)
    }
}
