//! All the values of a game whose positions are one or two numbers, or of a slice through one that has more.

use std::sync::Arc;

use itertools::Itertools;

use crate::explain::Derivation;
use crate::games::Registry;
use crate::rules::{Convention, Part};
use crate::solve::Goal;
use crate::teach::{Game, Kit};
use crate::text::{Fallible, Text, typed};
use crate::theory::{Allowance, Budget, Error, Period};

/// For a whole table of a game that is searched cell by cell.
const MOST_TABLE_STEPS: u64 = 400_000_000;
const MOST_SURVEYED_POSITIONS: usize = 8_000;

#[derive(Clone)]
pub struct ValueTable {
    kit: Arc<Kit>,
    /// 1 or 2.
    pub dimensions: usize,
    /// The numbers that a slice holds fixed, before the two that vary.
    pub leading: Vec<u64>,
}

impl ValueTable {
    pub fn named(registry: &Registry, game: &str) -> Fallible<Self> {
        registry.ensure_values(game)?;
        let table = registry.rules(game)?.and_then(|kit| Self::whole(&kit));
        table.ok_or_else(|| msg!("table-needs-numbers", game = typed::excerpt(game)))
    }

    /// The table, or else the slice through a position, which is the game's example if none is given.
    pub fn named_or_slice(registry: &Registry, game: &str, position: &str) -> Fallible<Self> {
        let reason = match Self::named(registry, game) {
            Ok(table) => return Ok(table),
            Err(reason) => reason,
        };
        registry.ensure_values(game)?;
        let position = if position.trim().is_empty() { registry.example_position(game)? } else { position.to_owned() };
        Self::slice(&registry.open(game, &position)?).ok_or(reason)
    }

    /// The table of a position that is all of one game under normal play.
    pub fn of_game(game: &Game) -> Option<Self> {
        let [kit] = &game.kits[..] else { return None };
        if game.sum.convention != Convention::Normal || !game.sum.play().joins_sums() {
            return None;
        }
        Self::whole(kit).or_else(|| Self::slice(game))
    }

    fn whole(kit: &Arc<Kit>) -> Option<Self> {
        let dimensions @ 1..=2 = kit.dimensions? else { return None };
        Some(Self { kit: kit.clone(), dimensions, leading: Vec::new() })
    }

    /// Through the first part. Only a searched game takes any numbers as a position.
    fn slice(game: &Game) -> Option<Self> {
        let kit = &game.kits[0];
        if game.sum.convention != Convention::Normal || !kit.solver.searches() {
            return None;
        }
        let [leading @ .., _, _] = &game.sum.slot(0).part[..] else { return None };
        Some(Self { kit: kit.clone(), dimensions: 2, leading: leading.to_vec() })
    }

    pub fn spec(&self) -> String {
        self.kit.rules().spec()
    }

    pub fn rule(&self) -> Text {
        self.kit.description.rule.clone()
    }

    pub fn note(&self) -> Option<Text> {
        self.kit.note()
    }

    pub(super) fn allowance(&self) -> Allowance {
        self.kit.solver.allowance()
    }

    /// The rule's warnings come before a fault, since they may be its cause.
    pub fn remark(&self, fault: Option<Text>) -> Option<Text> {
        self.kit.warnings().into_iter().chain(fault).reduce(Text::then)
    }

    fn part(&self, numbers: &[u64]) -> Part {
        if self.leading.is_empty() {
            Part::from_slice(numbers)
        } else {
            self.leading.iter().chain(numbers).copied().collect()
        }
    }

    pub fn label(&self, numbers: &[u64]) -> String {
        self.kit.rules().write_part(&self.part(numbers))
    }

    pub fn value(&self, numbers: &[u64], budget: &Budget) -> Result<u64, Error> {
        Ok(self.kit.solver.value(&self.part(numbers), budget)?.grundy)
    }

    /// The values of all the cells whose numbers are below `side`, row by row.
    pub fn values(&self, side: u64, budget: &Budget) -> Result<Vec<u64>, Error> {
        (0..self.dimensions)
            .map(|_| 0..side)
            .multi_cartesian_product()
            .map(|numbers| self.value(&numbers, budget))
            .collect()
    }

    /// The cells whose largest number is `last`.
    fn shell(&self, last: u64) -> Vec<Vec<u64>> {
        if self.dimensions == 1 {
            vec![vec![last]]
        } else {
            (0..=last).flat_map(|other| [vec![other, last], vec![last, other]]).collect()
        }
    }

    /// How many numbers from 0, up to `side`, have their values within the budget, and the fault that ended them.
    pub fn reach(&self, side: u64, budget: &Budget) -> (u64, Option<Text>) {
        if !self.is_searched() && self.value(&vec![side - 1; self.dimensions], budget).is_ok() {
            return (side, None);
        }
        let mut reached = (side, None);
        for last in 0..side {
            budget.report(Some((last, side)));
            let filled = self.shell(last).iter().try_for_each(|numbers| self.value(numbers, budget).map(drop));
            if let Err(error) = budget.check().and(filled) {
                reached = (last, (!error.is_interruption()).then(|| error.into()));
                break;
            }
        }
        budget.report(None);
        reached
    }

    /// Works out every value up to `last`, so that a refusal comes before any output.
    pub fn prepare(&self, last: u64, budget: &Budget) -> Fallible<()> {
        if !self.is_searched() {
            self.value(&vec![last; self.dimensions], budget)?;
            return Ok(());
        }
        let (reached, fault) = self.reach(last + 1, &budget.at_most(self.allowance().of(MOST_TABLE_STEPS)));
        budget.check()?;
        match fault {
            Some(reason) => Err(reason),
            None if reached <= last => Err(msg!("rule-table-too-large", reached).then(msg!("rule-raise-budget"))),
            None => Ok(()),
        }
    }

    /// The least period that the values up to `limit` prove.
    pub fn period(&self, limit: u64, budget: &Budget) -> Result<Option<Period>, Error> {
        self.kit.solver.period(limit, budget)
    }

    /// If so, no length of table could prove a period, since nothing is known of how far back a move reads.
    pub fn is_searched(&self) -> bool {
        self.kit.solver.searches()
    }

    /// The first few, by their largest number. One that only rearranges another is left out.
    pub fn losing_positions(&self, count: usize, budget: &Budget) -> Result<Vec<String>, Error> {
        let size = self.leading.len() + self.dimensions;
        let loses = |part: &Part| self.kit.solver.value(part, budget).map(|valued| valued.grundy == 0);
        let cube = |last: u64| {
            (0..size).map(|_| 0..=last).multi_cartesian_product().map(move |numbers| (last, Part::from(numbers)))
        };
        let mut losing = Vec::new();
        for (last, part) in (0..).flat_map(cube).take(MOST_SURVEYED_POSITIONS) {
            if losing.len() == count {
                break;
            }
            if part.contains(&last)
                && loses(&part)?
                && (part.is_sorted() || !loses(&part.iter().copied().sorted().collect())?)
            {
                losing.push(part.iter().join(","));
            }
        }
        Ok(losing)
    }

    pub fn game(&self, numbers: &[u64]) -> Game {
        Game::of(&self.kit, vec![self.kit.rules().canonical(self.part(numbers))], Convention::Normal)
    }

    /// The plain mex derivation where the table is small enough, and else whatever derives the value.
    pub fn derive(&self, numbers: &[u64], budget: &Budget) -> Result<Derivation, Error> {
        let game = self.game(numbers);
        match self.kit.tables(budget).opener(game.sum.slot(0).part) {
            Some(open) => open(budget),
            None => game.solve(Goal::Value, budget)?.derive(budget),
        }
    }
}
