//! The mex tables that a game's values come from.

use std::sync::Arc;

use itertools::Itertools;

use super::description::{Description, with_arrows};
use super::drawing::{Drawing, PartView};
use super::table_shape::{TableShape, Tabling, listed_shape, regular_shape};
use crate::explain::{Cells, Derivation, Layout, MexTable, Opener, Picture, Shown, Spot};
use crate::rules::{Leaves, Part, Parts, Play};
use crate::solve::PartSolver;
use crate::text::Text;
use crate::theory::{Budget, Error, Method};

/// A table with more cells than this is offered only where nothing else derives the value.
const MOST_OFFERED_CELLS: usize = 2_500;
const MOST_OFFERED_ATOMS: usize = 10;

/// What a table needs of a game.
pub struct TableSource {
    pub description: Arc<Description>,
    pub solver: Arc<PartSolver>,
    pub drawing: Arc<dyn Drawing>,
    pub tabling: Option<Arc<dyn Tabling>>,
}

impl TableSource {
    fn atoms(&self, part: &Part) -> Vec<Part> {
        self.tabling.as_ref().map_or_else(|| vec![part.clone()], |tabling| tabling.atoms(part))
    }
}

/// Makes the tables of one game.
#[derive(Clone, Copy)]
pub struct TableBuilder<'a> {
    pub source: &'a Arc<TableSource>,
    pub budget: &'a Budget,
}

/// A mex table that is laid out, but not yet filled in.
#[derive(Clone)]
pub struct PositionTable {
    source: Arc<TableSource>,
    shape: Arc<TableShape>,
    /// The cells of the parts, or `None` if some part is beyond the table.
    pub needed: Option<Vec<usize>>,
    /// Whether the last cell is known only by search, with no period or theorem to reach it by.
    pub searched: bool,
    /// Whether a person would fill it in. Nobody does for Nim, or for a list of whole positions.
    pub by_hand: bool,
    pub(super) hides_values: bool,
}

struct FilledTable {
    source: Arc<TableSource>,
    shape: Arc<TableShape>,
    values: Vec<u64>,
    hides_values: bool,
}

impl<'a> TableBuilder<'a> {
    pub fn name(self) -> Text {
        self.source.description.name.clone()
    }

    pub fn solver(self) -> &'a PartSolver {
        &self.source.solver
    }

    /// The row, grid or graph that the parts' values are found in, if there is one.
    pub fn shape_of(self, parts: &[Part]) -> Option<TableShape> {
        match &self.source.tabling {
            Some(tabling) => Some(tabling.table_shape(parts)),
            None => regular_shape(self.solver(), parts, self.budget),
        }
    }

    /// `None` if a part has no value, or too many positions lie beneath it.
    pub fn tabulate(self, parts: &[Part]) -> Option<PositionTable> {
        let solver = self.solver();
        let shape = self.shape_of(parts).or_else(|| listed_shape(solver, parts, self.budget))?;
        let last = solver.value(&shape.part(shape.size() - 1), self.budget).ok()?;
        solver.worth(parts, self.budget).ok()?;

        let atoms = parts.iter().flat_map(|part| self.source.atoms(part));
        let values = solver.short_cuts.values.as_ref();
        let is_listable = |atom: &Part| !values.is_some_and(|values| values.has_too_many_options(atom));
        let is_nim = solver.rules.play() == Play::Impartial(Parts::NimHeaps);
        Some(PositionTable {
            source: self.source.clone(),
            needed: atoms.map(|atom| shape.cell(&atom).filter(|_| is_listable(&atom))).collect(),
            searched: last.method == Method::Search,
            by_hand: !is_nim && !matches!(shape, TableShape::List { .. }),
            shape: Arc::new(shape),
            hides_values: false,
        })
    }

    /// For a page that can do without its table.
    pub fn filled(self, parts: &[Part]) -> Option<Arc<dyn MexTable>> {
        self.tabulate(parts)?.fill(self.budget).ok()
    }

    /// The plain mex derivation of a part, if it is small enough to be worth offering.
    pub fn opener(self, part: &Part) -> Option<Opener> {
        let table = self.tabulate(std::slice::from_ref(part))?;
        let cells = table.needed.clone()?;
        if table.size() > MOST_OFFERED_CELLS || cells.len() > MOST_OFFERED_ATOMS {
            return None;
        }
        Some(Arc::new(move |budget| match table.fill(budget) {
            Ok(filled) => Ok(Derivation::of_cells(&filled, &cells)),
            Err(error) => Derivation::of_failure(table.source.description.name.clone(), error),
        }))
    }
}

impl PositionTable {
    pub fn size(&self) -> usize {
        self.shape.size()
    }

    pub fn layout(&self) -> Layout {
        self.shape.layout()
    }

    pub fn fill(&self, budget: &Budget) -> Result<Arc<dyn MexTable>, Error> {
        self.fill_first(self.size(), budget)
    }

    /// Every value is worked out here, so that a table which exists has no cell that can fail.
    pub fn fill_first(&self, cells: usize, budget: &Budget) -> Result<Arc<dyn MexTable>, Error> {
        let mut values = Vec::with_capacity(cells);
        for cell in 0..cells {
            values.push(self.source.solver.value(&self.shape.part(cell), budget)?.grundy);
        }
        let (source, shape) = (self.source.clone(), self.shape.clone());
        Ok(Arc::new(FilledTable { source, shape, values, hides_values: self.hides_values }))
    }
}

impl MexTable for FilledTable {
    fn name(&self) -> Text {
        self.source.description.name.clone()
    }

    fn rule(&self) -> Text {
        self.source.description.rule.clone()
    }

    fn layout(&self) -> Layout {
        self.shape.layout()
    }

    fn size(&self) -> usize {
        self.values.len()
    }

    fn label(&self, cell: usize) -> String {
        self.source.solver.rules.write_part(&self.shape.part(cell))
    }

    fn value(&self, cell: usize) -> u64 {
        self.values[cell]
    }

    fn hides_values(&self) -> bool {
        self.hides_values
    }

    fn spot(&self, cell: usize) -> Option<Spot> {
        self.source.drawing.spot(&self.shape.part(cell))
    }

    fn board(&self, cell: usize) -> Option<Picture> {
        let TableShape::Grid { rows, columns } = *self.shape else { return None };
        self.source.drawing.table_board((rows, columns), self.spot(cell)?)
    }

    fn options(&self, cell: usize) -> Vec<Cells> {
        let rules = &self.source.solver.rules;
        let cells = |leaves: Leaves| {
            let atoms = rules.or_empty(&leaves).into_iter().flat_map(|part| self.source.atoms(&part));
            atoms.filter_map(|atom| self.shape.cell(&atom)).collect()
        };
        rules.options(&self.shape.part(cell)).map(cells).collect()
    }

    fn show(&self, cell: usize, option: &[usize]) -> Shown {
        let rules = &self.source.solver.rules;
        let part = self.shape.part(cell);
        let atoms = option.iter().map(|&cell| self.shape.part(cell)).collect_vec();
        let leaves = rules.leaves(match &self.source.tabling {
            Some(tabling) => tabling.join_atoms(atoms),
            None => atoms,
        });
        let written =
            rules.write_own_move(&part, &leaves).unwrap_or_else(|| rules.write_move(&self.label(cell), &leaves));
        Shown {
            notation: with_arrows(&written, rules.shape()),
            picture: self.source.drawing.picture(&PartView::of(rules, &part, Some(&leaves))),
            words: rules.describe(&part, &leaves),
        }
    }
}
