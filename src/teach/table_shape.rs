//! Lays a ruleset's positions out as the cells of a mex table.

use std::collections::HashMap;
use std::sync::Arc;

use itertools::Itertools;
use smallvec::smallvec;

use crate::explain::{Diagram, Layout};
use crate::rules::{Part, Play, Ruleset, Shape, TABLE_LIMIT};
use crate::solve::PartSolver;
use crate::theory::{Budget, Error, Quota, Recursion};

/// Beyond these, a searched table is too slow to fill in just to be shown.
const MOST_SEARCHED_HEAPS: u64 = 5_000;
const MOST_SEARCHED_CELLS: u64 = 2_500;
const MOST_SEARCH_STEPS: u64 = 40_000_000;
/// Where a formula gives the values, the table is only an illustration.
const LARGEST_ILLUSTRATED: u64 = 40;
/// A list of whole positions is made only while its options, and the names of its positions, are few and short.
const MOST_LISTED_OPTIONS: u64 = 5_000;
const FARTHEST_LISTED_SEARCH: u64 = 100;
const MOST_VETTING_STEPS: u64 = 10 * MOST_LISTED_OPTIONS;
const LONGEST_LISTED_NAME: usize = 32;

/// A game's own table, where a row of heaps or a list of positions will not do.
pub trait Tabling: Send + Sync {
    fn table_shape(&self, parts: &[Part]) -> TableShape;

    /// The entries of the table whose xor a part is worth, such as its single heads.
    fn atoms(&self, part: &Part) -> Vec<Part> {
        vec![part.clone()]
    }

    /// The inverse of [`Self::atoms`], over all that a move leaves.
    fn join_atoms(&self, atoms: Vec<Part>) -> Vec<Part> {
        atoms
    }
}

pub enum TableShape {
    Row { size: usize },
    Grid { rows: usize, columns: usize },
    Graph { diagram: Arc<Diagram>, vertices: Arc<HashMap<u64, usize>> },
    List { parts: Vec<Part>, cells: HashMap<Part, usize> },
}

impl TableShape {
    pub(super) fn size(&self) -> usize {
        match self {
            Self::Row { size } => *size,
            Self::Grid { rows, columns } => rows * columns,
            Self::Graph { diagram, .. } => diagram.names.len(),
            Self::List { parts, .. } => parts.len(),
        }
    }

    pub(super) fn layout(&self) -> Layout {
        match self {
            Self::Row { .. } => Layout::Row,
            Self::Grid { columns, .. } => Layout::Grid { columns: *columns },
            Self::Graph { diagram, .. } => Layout::Graph(diagram.clone()),
            Self::List { .. } => Layout::List,
        }
    }

    pub(super) fn part(&self, cell: usize) -> Part {
        match self {
            Self::Row { .. } => smallvec![cell as u64],
            Self::Grid { columns, .. } => smallvec![(cell / columns) as u64, (cell % columns) as u64],
            Self::Graph { diagram, .. } => smallvec![diagram.names[cell]],
            Self::List { parts, .. } => parts[cell].clone(),
        }
    }

    pub(super) fn cell(&self, part: &Part) -> Option<usize> {
        let below = |number: u64, bound: usize| usize::try_from(number).ok().filter(|&number| number < bound);
        match self {
            Self::Row { size } => below(part[0], *size),
            Self::Grid { rows, columns } => Some(below(part[0], *rows)? * columns + below(part[1], *columns)?),
            Self::Graph { vertices, .. } => vertices.get(&part[0]).copied(),
            Self::List { cells, .. } => cells.get(part).copied(),
        }
    }
}

/// A row or a grid that holds the parts, if the game's numbers can be laid out in one.
pub fn regular_shape(solver: &PartSolver, parts: &[Part], budget: &Budget) -> Option<TableShape> {
    let side = |axis: usize| parts.iter().map(|part| part[axis]).max().unwrap_or(0).saturating_add(1);
    if !solver.searches() {
        let is_heap = solver.rules.shape() == Shape::Numbers(1);
        return is_heap.then(|| TableShape::Row { size: side(0).min(TABLE_LIMIT + 1) as usize });
    }
    let is_large = |part: &Part| part.iter().any(|&number| number > LARGEST_ILLUSTRATED);
    if parts.iter().any(|part| is_large(part) && !matches!(solver.value_by_formula(part, budget), Ok(None))) {
        return None;
    }

    let budget = budget.at_most(MOST_SEARCH_STEPS);
    match solver.rules.shape() {
        Shape::Numbers(1) if side(0) <= MOST_SEARCHED_HEAPS + 1 => {
            widest_option(solver, (0..side(0)).map(|size| smallvec![size]), &budget)?;
            Some(TableShape::Row { size: side(0) as usize })
        }
        Shape::Numbers(2) => closed_grid(solver, side(0), side(1), &budget),
        _ => None,
    }
}

/// A table must hold every option of its cells, so a grid is widened a few times until it does.
fn closed_grid(solver: &PartSolver, rows: u64, mut columns: u64, budget: &Budget) -> Option<TableShape> {
    for _ in 0..3 {
        if rows.saturating_mul(columns) > MOST_SEARCHED_CELLS {
            return None;
        }
        let cells = (0..rows).cartesian_product(0..columns).map(|(a, b)| smallvec![a, b]);
        let widest = widest_option(solver, cells, budget)?;
        if widest < columns {
            return Some(TableShape::Grid { rows: rows as usize, columns: columns as usize });
        }
        columns = widest + 1;
    }
    None
}

/// The largest last number that the cells read. `None` unless each has a value, and reads only earlier cells.
fn widest_option(solver: &PartSolver, cells: impl Iterator<Item = Part>, budget: &Budget) -> Option<u64> {
    let mut widest = 0;
    for cell in cells {
        widest = u64::from(solver.search(&cell, budget).ok()?.widest?).max(widest);
    }
    Some(widest)
}

/// All that the parts can become, those nearest the end of play first. `None` if they are too many.
pub fn listed_shape(solver: &PartSolver, roots: &[Part], budget: &Budget) -> Option<TableShape> {
    let mut depths = HashMap::new();
    let mut quota = Quota::new(MOST_LISTED_OPTIONS, budget);
    for root in roots {
        if !is_listable(solver, root, budget) {
            return None;
        }
        LongestGame(&solver.rules).search(root, &mut depths, &mut quota).ok()?;
    }
    let mut parts: Vec<Part> = depths.keys().cloned().collect();
    parts.sort_by(|one, other| (depths[one], one).cmp(&(depths[other], other)));
    Some(TableShape::List { cells: parts.iter().cloned().zip(0..).collect(), parts })
}

fn is_listable(solver: &PartSolver, root: &Part, budget: &Budget) -> bool {
    let is_far = solver.searches() && root.iter().any(|&number| number > FARTHEST_LISTED_SEARCH);
    let is_long = root.len() > LONGEST_LISTED_NAME || solver.rules.write_part(root).len() > LONGEST_LISTED_NAME;
    if is_far || is_long || solver.rules.shape() == Shape::Fields || solver.rules.play() == Play::Loopy {
        return false;
    }
    // A list is made with no guard against cycles, so a rule that may have one is searched first.
    solver.ensure_sound(root, &budget.at_most(MOST_VETTING_STEPS)).is_ok()
}

struct LongestGame<'a>(&'a Ruleset);

impl Recursion for LongestGame<'_> {
    type State = Part;
    type Value = usize;

    fn needs(&mut self, part: &Part, quota: &mut Quota<'_>) -> Result<Vec<Part>, Error> {
        if let Some(fault) = self.0.fault(part) {
            return Err(fault);
        }
        quota.collect(self.0.options(part).flat_map(|leaves| self.0.or_empty(&leaves)), |_| 1)
    }

    fn combine(&self, _part: &Part, depths: &[usize]) -> usize {
        depths.iter().max().map_or(0, |deepest| deepest + 1)
    }
}
