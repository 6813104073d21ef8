//! All the results of a game whose positions are one or two numbers, or of a slice through one that has more.

use std::sync::Arc;
use std::time::{Duration, Instant};

use itertools::Itertools;

use super::finding::Finding;
use super::naming::{Naming, usual_names};
use crate::games::{GeneralGame, Registry};
use crate::rules::fields::{FieldType, Value};
use crate::rules::{Convention, Part, Shape};
use crate::solve::Goal;
use crate::teach::{Description, Game, Kit};
use crate::text::{Fallible, Text, typed};
use crate::theory::{Allowance, Budget, Error, Period};

/// For a whole table of a game that is searched cell by cell.
const MOST_TABLE_STEPS: u64 = 400_000_000;
const MOST_SURVEYED_POSITIONS: usize = 8_000;

#[derive(Clone)]
pub struct ValueTable {
    cells: Cells,
    convention: Convention,
    /// 1 or 2.
    pub dimensions: usize,
    /// The numbers that a slice holds fixed, before the two that vary.
    pub leading: Vec<u64>,
    pub naming: Naming,
}

/// What makes a cell's numbers a position.
#[derive(Clone)]
enum Cells {
    Parts(Arc<Kit>),
    /// They are the fields that have no `start`.
    Fields(Arc<GeneralGame>),
}

impl ValueTable {
    /// Of Grundy values, outcomes, classes or scores: whichever the game has.
    pub fn named(registry: &Registry, game: &str) -> Fallible<Self> {
        let table = match registry.general(game)? {
            Some((general, convention)) => Self::of_general(general, convention),
            None => Self::of_plain_game(registry, game)?,
        };
        table.ok_or_else(|| msg!("table-needs-numbers", game = typed::excerpt(game)))
    }

    pub(super) fn of_plain_game(registry: &Registry, game: &str) -> Fallible<Option<Self>> {
        let Some(table) = registry.bare_kit(game)?.and_then(|(kit, convention)| Self::whole(&kit, convention)) else {
            return Ok(None);
        };
        Ok(Some(Self { naming: Naming::of_plain(registry, game, &[], Some(table.dimensions))?, ..table }))
    }

    fn of_general(general: Arc<GeneralGame>, convention: Convention) -> Option<Self> {
        let fields = general.free_fields();
        let are_numbers = (1..=2).contains(&fields.len()) && fields.iter().all(|field| field.kind == FieldType::Int);
        let naming = Naming::of_general(&general);
        are_numbers.then(|| Self {
            cells: Cells::Fields(general),
            convention,
            dimensions: fields.len(),
            leading: Vec::new(),
            naming,
        })
    }

    /// The slice through a position, which is the game's example if none is given.
    pub(super) fn slice_of(registry: &Registry, game: &str, position: &str) -> Fallible<Option<Self>> {
        if registry.rules(game)?.is_none() {
            return Ok(None);
        }
        let position = if position.trim().is_empty() { registry.example_position(game)? } else { position.to_owned() };
        let Some(table) = Self::slice(&registry.open(game, &position)?) else { return Ok(None) };
        Ok(Some(Self { naming: Naming::of_plain(registry, game, &[], Some(table.leading.len() + 2))?, ..table }))
    }

    /// The table of Grundy values of a position that is all of one game under normal play.
    pub fn of_game(game: &Game) -> Option<Self> {
        let [kit] = &game.kits[..] else { return None };
        if game.sum.convention != Convention::Normal || !game.sum.play().joins_sums() {
            return None;
        }
        Self::whole(kit, Convention::Normal).or_else(|| Self::slice(game))
    }

    fn whole(kit: &Arc<Kit>, convention: Convention) -> Option<Self> {
        let dimensions @ 1..=2 = kit.dimensions? else { return None };
        let naming = Naming::of_fields(&usual_names(dimensions));
        Some(Self { cells: Cells::Parts(kit.clone()), convention, dimensions, leading: Vec::new(), naming })
    }

    /// Through the first part. Only a searched game takes any numbers as a position.
    fn slice(game: &Game) -> Option<Self> {
        let kit = &game.kits[0];
        if game.sum.convention != Convention::Normal || !kit.solver.searches() || kit.rules().shape() == Shape::Fields {
            return None;
        }
        let [leading @ .., _, _] = &game.sum.slot(0).part[..] else { return None };
        let naming = Naming::of_fields(&usual_names(leading.len() + 2));
        Some(Self {
            cells: Cells::Parts(kit.clone()),
            convention: Convention::Normal,
            dimensions: 2,
            leading: leading.to_vec(),
            naming,
        })
    }

    /// The kit, if the cells are Grundy values that it gives directly.
    fn kit_of_values(&self) -> Option<&Kit> {
        match &self.cells {
            Cells::Parts(kit) if self.convention == Convention::Normal && kit.rules().play().joins_sums() => Some(kit),
            _ => None,
        }
    }

    pub fn has_values(&self) -> bool {
        self.kit_of_values().is_some()
    }

    pub fn spec(&self) -> String {
        let bare = match &self.cells {
            Cells::Parts(kit) => kit.rules().spec(),
            Cells::Fields(general) => general.spec.clone(),
        };
        format!("{}{bare}", self.convention.prefix())
    }

    fn description(&self) -> &Description {
        match &self.cells {
            Cells::Parts(kit) => &kit.description,
            Cells::Fields(general) => &general.description,
        }
    }

    /// For a reader, where `spec` is for typing.
    pub fn name(&self) -> Text {
        let subject = self.description().name.clone();
        if self.convention == Convention::Misere { msg!("game-misere", subject) } else { subject }
    }

    pub fn rule(&self) -> Text {
        let ending = (self.convention == Convention::Misere).then(|| msg!("misere-play"));
        self.description().rule.clone().then_maybe(ending)
    }

    pub fn note(&self) -> Option<Text> {
        self.description().note.clone()
    }

    pub fn allowance(&self) -> Allowance {
        match &self.cells {
            Cells::Parts(kit) => kit.solver.allowance(),
            Cells::Fields(general) => general.allowance(),
        }
    }

    pub fn warnings(&self) -> Vec<Text> {
        match &self.cells {
            Cells::Parts(kit) => kit.warnings(),
            Cells::Fields(general) => general.warnings(),
        }
    }

    /// Of a cell's own numbers.
    pub fn names(&self) -> Vec<String> {
        match &self.cells {
            Cells::Parts(_) => usual_names(self.leading.len() + self.dimensions).split_off(self.leading.len()),
            Cells::Fields(general) => general.free_fields().into_iter().map(|field| field.name).collect(),
        }
    }

    fn part(&self, numbers: &[u64]) -> Part {
        if self.leading.is_empty() {
            Part::from_slice(numbers)
        } else {
            self.leading.iter().chain(numbers).copied().collect()
        }
    }

    fn fields(&self, numbers: &[u64]) -> Vec<Value> {
        self.leading.iter().chain(numbers).map(|&number| Value::Int(number as i64)).collect()
    }

    /// A value for each name of the naming.
    pub fn variables(&self, numbers: &[u64]) -> Fallible<Vec<Value>> {
        self.naming.values_of_free(&self.fields(numbers))
    }

    pub fn label(&self, numbers: &[u64]) -> String {
        match &self.cells {
            Cells::Parts(kit) => kit.rules().write_part(&self.part(numbers)),
            Cells::Fields(_) => numbers.iter().join(","),
        }
    }

    pub fn finding(&self, numbers: &[u64], budget: &Budget) -> Result<Finding, Error> {
        if let Some(kit) = self.kit_of_values() {
            return Ok(Finding::Grundy(kit.solver.value(&self.part(numbers), budget)?.grundy));
        }

        let game = self.game(numbers).map_err(Error::FaultyRule)?;
        if self.convention == Convention::Normal && game.sum.play().joins_sums() {
            return Ok(Finding::Grundy(game.solver.values(&game.sum, budget)?[0].grundy));
        }
        Ok(Finding::of(&game.solve(Goal::Outcome, budget)?.solution))
    }

    /// For a table of Grundy values.
    pub fn value(&self, numbers: &[u64], budget: &Budget) -> Result<u64, Error> {
        match self.finding(numbers, budget)? {
            Finding::Grundy(value) => Ok(value),
            _ => Err(Error::Illegal(msg!("stress-no-value", game = self.spec()))),
        }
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
    pub fn reach(&self, side: u64, time: Duration, budget: &Budget) -> (u64, Option<Error>) {
        let started = Instant::now();
        if self.is_tabulated(side, budget) && self.finding(&vec![side - 1; self.dimensions], budget).is_ok() {
            return (side, None);
        }
        let mut reached = (side, None);
        for last in 0..side {
            budget.report(Some((last, side)));
            let filled = self.shell(last).iter().try_for_each(|numbers| self.finding(numbers, budget).map(drop));
            let in_time = if started.elapsed() > time { Err(Error::OverBudget) } else { Ok(()) };
            if let Err(error) = budget.check().and(filled).and(in_time) {
                reached = (last, (!error.is_interruption()).then_some(error));
                break;
            }
        }
        budget.report(None);
        reached
    }

    /// Works out every value up to `last`, so that a refusal comes before any output.
    pub fn prepare(&self, last: u64, budget: &Budget) -> Fallible<()> {
        if self.is_tabulated(last, budget) {
            self.finding(&vec![last; self.dimensions], budget)?;
            return Ok(());
        }
        let (reached, fault) =
            self.reach(last + 1, Duration::MAX, &budget.at_most(self.allowance().of(MOST_TABLE_STEPS)));
        budget.check()?;
        match fault {
            Some(fault) => Err(fault.into()),
            None if reached <= last => Err(msg!("rule-table-too-large", reached).then(msg!("rule-raise-budget"))),
            None => Ok(()),
        }
    }

    /// The least period that the values up to `limit` prove.
    pub fn period(&self, limit: u64, budget: &Budget) -> Result<Option<Period>, Error> {
        match self.kit_of_values() {
            Some(kit) => kit.solver.period(limit, budget),
            None if self.dimensions == 1 && matches!(self.cells, Cells::Parts(_)) => {
                self.game(&[0]).map_err(Error::FaultyRule)?.period(limit, budget)
            }
            None => Ok(None),
        }
    }

    /// If so, no length of table could prove a period, since nothing is known of how far back a move reads.
    pub fn is_searched(&self) -> bool {
        match &self.cells {
            Cells::Parts(kit) => kit.solver.searches(),
            Cells::Fields(_) => true,
        }
    }

    /// Whether the cell at `last` has a result only if all before it do, so that they need not be tried one by one.
    fn is_tabulated(&self, last: u64, budget: &Budget) -> bool {
        match self.kit_of_values() {
            Some(_) => !self.is_searched(),
            None => matches!(self.period(last, budget), Ok(Some(_))),
        }
    }

    /// The first few, by their largest number. One that only rearranges another is left out.
    pub fn losing_positions(&self, count: usize, budget: &Budget) -> Result<Vec<String>, Error> {
        let size = self.leading.len() + self.dimensions;
        let Some(kit) = self.kit_of_values() else { return Ok(Vec::new()) };
        let loses = |part: &Part| kit.solver.value(part, budget).map(|valued| valued.grundy == 0);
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

    pub fn game(&self, numbers: &[u64]) -> Fallible<Game> {
        match &self.cells {
            Cells::Parts(kit) => Ok(Game::of(kit, vec![kit.rules().canonical(self.part(numbers))], self.convention)),
            Cells::Fields(general) => general.position(&general.with_starts(&self.fields(numbers))?, self.convention),
        }
    }
}
