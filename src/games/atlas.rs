//! All the values of a game whose positions are one or two numbers, or of a slice through one that has more.

use std::sync::Arc;

use itertools::Itertools;

use super::chart::TableBuilder;
use super::conventions::Normal;
use super::ruled::allowance;
use super::sum::{Position, Sum, Term};
use super::{Game, Goal, Impartial, Part, Registry};
use crate::explain::Derivation;
use crate::text::{Fallible, Text, typed};
use crate::theory::{Period, work};

/// For a whole table of a game that is searched cell by cell.
const MOST_TABLE_STEPS: u64 = 400_000_000;
const MOST_SURVEYED_POSITIONS: usize = 8_000;

#[derive(Clone)]
pub struct ValueTable {
    rules: Arc<dyn Impartial>,
    /// 1 or 2.
    pub dimensions: usize,
    /// The numbers that a slice holds fixed, before the two that vary.
    pub leading: Vec<u64>,
}

impl Registry {
    pub fn atlas(&self, game: &str) -> Fallible<ValueTable> {
        self.ensure_values(game)?;
        self.rules(game)?
            .and_then(ValueTable::of)
            .ok_or_else(|| msg!("table-needs-numbers", game = typed::excerpt(game)))
    }

    /// The atlas, or else the slice through a position, which is the game's example if none is given.
    pub fn atlas_or_slice(&self, game: &str, position: &str) -> Fallible<ValueTable> {
        self.atlas(game).or_else(|reason| {
            self.ensure_values(game)?;
            let position = if position.trim().is_empty() { self.example_position(game)? } else { position.to_owned() };
            let sum = self.sum(game, &position)?;
            sum.position
                .terms
                .first()
                .filter(|_| sum.convention.prefix().is_empty())
                .and_then(|term| ValueTable::slice(&term.rules, &term.parts[0]))
                .ok_or(reason)
        })
    }
}

impl ValueTable {
    pub(super) fn of(rules: Arc<dyn Impartial>) -> Option<Self> {
        let dimensions = rules.table_dimensions().filter(|dimensions| (1..=2).contains(dimensions))?;
        Some(Self { dimensions, rules, leading: Vec::new() })
    }

    pub(super) fn slice(rules: &Arc<dyn Impartial>, part: &Part) -> Option<Self> {
        let leading = part[..part.len().checked_sub(2).filter(|_| rules.is_searched())?].to_vec();
        Some(Self { rules: rules.clone(), dimensions: 2, leading })
    }

    pub fn spec(&self) -> String {
        self.rules.spec()
    }

    pub fn rule(&self) -> Text {
        self.rules.rule()
    }

    pub fn note(&self) -> Option<Text> {
        self.rules.note()
    }

    /// The rule's warnings come before a fault, since they may be its cause.
    pub fn remark(&self, fault: Option<Text>) -> Option<Text> {
        self.rules.warnings().into_iter().chain(fault).reduce(Text::then)
    }

    fn part(&self, numbers: &[u64]) -> Part {
        if self.leading.is_empty() {
            Part::from_slice(numbers)
        } else {
            self.leading.iter().chain(numbers).copied().collect()
        }
    }

    pub fn label(&self, numbers: &[u64]) -> String {
        self.rules.write_part(&self.part(numbers))
    }

    pub fn value(&self, numbers: &[u64]) -> Fallible<u64> {
        self.rules.value(&self.part(numbers)).map(|valued| valued.grundy)
    }

    /// The values of all the cells whose numbers are below `side`, row by row.
    pub fn values(&self, side: u64) -> Fallible<Vec<u64>> {
        (0..self.dimensions).map(|_| 0..side).multi_cartesian_product().map(|numbers| self.value(&numbers)).collect()
    }

    /// The cells whose largest number is `last`.
    fn shell(&self, last: u64) -> Vec<Vec<u64>> {
        if self.dimensions == 1 {
            vec![vec![last]]
        } else {
            (0..=last).flat_map(|other| [vec![other, last], vec![last, other]]).collect()
        }
    }

    /// How many numbers from 0, up to `side`, have their values within so many steps, and the fault that ended them.
    pub fn reach(&self, side: u64, steps: u64) -> (u64, Option<Text>) {
        if !self.rules.is_searched() && self.value(&vec![side - 1; self.dimensions]).is_ok() {
            return (side, None);
        }
        let reached = work::within(steps, || {
            for last in 0..side {
                work::report(Some((last, side)));
                let filled: Fallible<Vec<u64>> =
                    self.shell(last).iter().map(|numbers| self.value(numbers)).try_collect();
                match filled {
                    _ if work::is_cut_short() => return (last, None),
                    Err(reason) => return (last, Some(reason)),
                    Ok(_) => {}
                }
            }
            (side, None)
        });
        work::report(None);
        reached
    }

    /// Works out every value up to `last`, so that a refusal comes before any output.
    pub fn prepare(&self, last: u64) -> Fallible<()> {
        if !self.rules.is_searched() {
            return self.value(&vec![last; self.dimensions]).map(drop);
        }
        match self.reach(last + 1, allowance(MOST_TABLE_STEPS)) {
            (_, Some(reason)) => Err(reason),
            (reached, None) if reached <= last => {
                Err(msg!("rule-table-too-large", reached).then(msg!("rule-raise-budget")))
            }
            _ => Ok(()),
        }
    }

    /// The least period that the values up to `limit` prove.
    pub fn period(&self, limit: u64) -> Option<Period> {
        self.rules.period(limit)
    }

    /// Whether no length of table could prove a period, since nothing is known of how far back a move reads.
    pub fn is_searched(&self) -> bool {
        self.rules.is_searched()
    }

    /// The first few, by their largest number. One that only rearranges another is left out.
    pub fn losing_positions(&self, count: usize) -> Fallible<Vec<String>> {
        let size = self.leading.len() + self.dimensions;
        let loses = |part: &Part| self.rules.value(part).map(|valued| valued.grundy == 0);
        let shell = |last: u64| {
            (0..size).map(|_| 0..=last).multi_cartesian_product().map(move |numbers| (last, Part::from(numbers)))
        };
        let parts = (0..)
            .flat_map(shell)
            .take(MOST_SURVEYED_POSITIONS)
            .filter(|(last, part)| part.contains(last))
            .map(|(_, part)| part);
        let mut losing = Vec::new();
        for part in parts {
            if losing.len() == count {
                break;
            }
            if loses(&part)? && (part.is_sorted() || !loses(&part.iter().copied().sorted().collect())?) {
                losing.push(part.iter().join(","));
            }
        }
        Ok(losing)
    }

    pub fn game(&self, numbers: &[u64]) -> Arc<dyn Game> {
        let term = Term { rules: self.rules.clone(), parts: vec![self.rules.canonical(self.part(numbers))] };
        Arc::new(Sum { position: Position::new(vec![term]), convention: Arc::new(Normal) })
    }

    /// The plain mex derivation where the table is small enough, and else whatever derives the value.
    pub fn derive(&self, numbers: &[u64]) -> Fallible<Derivation> {
        let opener = TableBuilder(self.rules.clone()).opener(&self.rules.canonical(self.part(numbers)));
        opener.map_or_else(|| self.game(numbers).derive(Goal::Value), |open| Ok(open()))
    }
}
