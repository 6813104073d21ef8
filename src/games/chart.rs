//! Lays a ruleset's positions out as the cells of a mex table.

use std::collections::HashMap;
use std::sync::Arc;

use smallvec::smallvec;

use super::impartial::PartView;
use super::{Impartial, Part};
use crate::explain::{Cells, Derivation, Diagram, Layout, MexTable, Opener, Shown, pages};
use crate::text::{Fallible, Text};
use crate::theory::{Method, Quota, Recursion, work};

/// A table with more cells than this is offered only where nothing else derives the value.
const MOST_OFFERED_CELLS: usize = 2_500;
/// A list of whole positions is made only while its options, and the names of its positions, are few and short.
const MOST_LISTED_OPTIONS: u64 = 5_000;
const FARTHEST_LISTED_SEARCH: u64 = 100;
const MOST_VETTING_STEPS: u64 = 10 * MOST_LISTED_OPTIONS;
const LONGEST_LISTED_NAME: usize = 32;

pub enum TableShape {
    Row { size: usize },
    Grid { rows: usize, columns: usize },
    Graph { diagram: Arc<Diagram>, vertices: Arc<HashMap<u64, usize>> },
    List { parts: Vec<Part>, cells: HashMap<Part, usize> },
}

impl TableShape {
    fn size(&self) -> usize {
        match self {
            Self::Row { size } => *size,
            Self::Grid { rows, columns } => rows * columns,
            Self::Graph { diagram, .. } => diagram.names.len(),
            Self::List { parts, .. } => parts.len(),
        }
    }

    fn layout(&self) -> Layout {
        match self {
            Self::Row { .. } => Layout::Row,
            Self::Grid { columns, .. } => Layout::Grid { columns: *columns },
            Self::Graph { diagram, .. } => Layout::Graph(diagram.clone()),
            Self::List { .. } => Layout::List,
        }
    }

    fn part(&self, cell: usize) -> Part {
        match self {
            Self::Row { .. } => smallvec![cell as u64],
            Self::Grid { columns, .. } => smallvec![(cell / columns) as u64, (cell % columns) as u64],
            Self::Graph { diagram, .. } => smallvec![diagram.names[cell]],
            Self::List { parts, .. } => parts[cell].clone(),
        }
    }

    fn cell(&self, part: &Part) -> Option<usize> {
        let below = |number: u64, bound: usize| usize::try_from(number).ok().filter(|&number| number < bound);
        match self {
            Self::Row { size } => below(part[0], *size),
            Self::Grid { rows, columns } => Some(below(part[0], *rows)? * columns + below(part[1], *columns)?),
            Self::Graph { vertices, .. } => vertices.get(&part[0]).copied(),
            Self::List { cells, .. } => cells.get(part).copied(),
        }
    }
}

/// A mex table that a position's values come from, laid out but not yet filled in.
#[derive(Clone)]
pub struct PositionTable {
    rules: Arc<dyn Impartial>,
    chart: Arc<TableShape>,
    /// The cells of the parts, or `None` if some part is beyond the table.
    pub needed: Option<Vec<usize>>,
    /// Whether the last cell is known only by search, with no period or theorem to reach it by.
    pub searched: bool,
    /// Whether a person would fill it in. Nobody does for Nim, or for a list of whole positions.
    pub by_hand: bool,
}

impl PositionTable {
    pub fn size(&self) -> usize {
        self.chart.size()
    }

    pub fn layout(&self) -> Layout {
        self.chart.layout()
    }

    pub fn fill(&self) -> Fallible<Arc<dyn MexTable>> {
        self.fill_first(self.size())
    }

    /// Every value is worked out here, so that a table which exists has no cell that can fail.
    pub fn fill_first(&self, cells: usize) -> Fallible<Arc<dyn MexTable>> {
        let value = |cell| self.rules.value(&self.chart.part(cell)).map(|valued| valued.grundy);
        let values = (0..cells).map(value).collect::<Fallible<_>>()?;
        Ok(Arc::new(Charted { rules: self.rules.clone(), chart: self.chart.clone(), values }))
    }
}

/// Makes tables of one ruleset.
#[derive(Clone)]
pub struct TableBuilder(pub Arc<dyn Impartial>);

impl TableBuilder {
    /// `None` if a part has no value, or too many positions lie beneath it.
    pub fn tabulate(&self, parts: &[Part]) -> Option<PositionTable> {
        let rules = &self.0;
        let chart = rules.chart(parts).or_else(|| self.clone().list(parts))?;
        let method = rules
            .value(&chart.part(chart.size() - 1))
            .ok()
            .filter(|_| parts.iter().all(|part| rules.value(part).is_ok()))?
            .method;
        let needed = parts.iter().flat_map(|part| rules.atoms(part)).map(|atom| chart.cell(&atom)).collect();
        let by_hand = !rules.is_nim() && !matches!(chart, TableShape::List { .. });
        let searched = method == Method::Search;
        Some(PositionTable { rules: rules.clone(), chart: Arc::new(chart), needed, searched, by_hand })
    }

    /// For a page that can do without its table.
    pub fn filled(&self, parts: &[Part]) -> Option<Arc<dyn MexTable>> {
        self.tabulate(parts)?.fill().ok()
    }

    /// The plain mex derivation of a part, if it is small enough to be worth offering.
    pub fn opener(&self, part: &Part) -> Option<Opener> {
        let tabulated = self.tabulate(std::slice::from_ref(part))?;
        let cells =
            tabulated.needed.clone().filter(|cells| tabulated.size() <= MOST_OFFERED_CELLS && cells.len() <= 10)?;
        Some(Arc::new(move || match tabulated.fill() {
            Ok(table) => Derivation::of_cells(&table, &cells),
            Err(reason) => Derivation::new(tabulated.rules.name(), vec![pages::note(reason)]),
        }))
    }

    /// All that the parts can become, those nearest the end of play first.
    fn list(mut self, roots: &[Part]) -> Option<TableShape> {
        let (mut depths, mut budget) = (HashMap::new(), Quota(MOST_LISTED_OPTIONS));
        for root in roots {
            // A list is made with no guard against cycles, so a rule that may have one is searched first.
            let is_sound =
                || work::within(MOST_VETTING_STEPS, || self.0.value_by_search(root)).is_none_or(|value| value.is_ok());
            let is_far = self.0.is_searched() && root.iter().any(|&number| number > FARTHEST_LISTED_SEARCH);
            let is_listable = !is_far
                && !self.0.loops()
                && root.len() <= LONGEST_LISTED_NAME
                && self.0.write_part(root).len() <= LONGEST_LISTED_NAME
                && is_sound();
            is_listable.then(|| self.search(root, &mut depths, &mut budget))??;
        }
        let mut parts: Vec<Part> = depths.keys().cloned().collect();
        parts.sort_by(|one, other| (depths[one], one).cmp(&(depths[other], other)));
        Some(TableShape::List { cells: parts.iter().cloned().zip(0..).collect(), parts })
    }
}

/// The length of the longest game from a part.
impl Recursion for TableBuilder {
    type State = Part;
    type Value = usize;

    fn needs(&mut self, part: &Part, budget: &mut Quota) -> Option<Vec<Part>> {
        self.0.lists_options(part).ok()?;
        budget.collect(self.0.options(part).flat_map(|leaves| self.0.or_empty(&leaves)), |_| 1)
    }

    fn combine(&self, _part: &Part, depths: &[usize]) -> usize {
        depths.iter().max().map_or(0, |deepest| deepest + 1)
    }
}

struct Charted {
    rules: Arc<dyn Impartial>,
    chart: Arc<TableShape>,
    values: Vec<u64>,
}

impl MexTable for Charted {
    fn name(&self) -> Text {
        self.rules.name()
    }

    fn rule(&self) -> Text {
        self.rules.rule()
    }

    fn layout(&self) -> Layout {
        self.chart.layout()
    }

    fn size(&self) -> usize {
        self.values.len()
    }

    fn label(&self, cell: usize) -> String {
        self.rules.write_part(&self.chart.part(cell))
    }

    fn value(&self, cell: usize) -> u64 {
        self.values[cell]
    }

    fn options(&self, cell: usize) -> Vec<Cells> {
        let cells = |leaves: &[Part]| {
            let atoms = self.rules.or_empty(leaves).into_iter().flat_map(|part| self.rules.atoms(&part));
            atoms.filter_map(|atom| self.chart.cell(&atom)).collect()
        };
        self.rules.options(&self.chart.part(cell)).map(|leaves| cells(&leaves)).collect()
    }

    fn show(&self, cell: usize, option: &[usize]) -> Shown {
        let part = self.chart.part(cell);
        let leaves =
            self.rules.leaves(self.rules.join_atoms(option.iter().map(|&cell| self.chart.part(cell)).collect()));
        Shown {
            notation: self
                .rules
                .write_own_move(&part, &leaves)
                .unwrap_or_else(|| self.rules.write_move(&self.label(cell), &leaves)),
            picture: self.rules.picture(&PartView::of(&part, Some(&leaves))),
            words: self.rules.describe(&part, &leaves),
        }
    }
}
