//! Places an acyclic graph in columns, with every edge running from left to right.
//!
//! Between two columns each edge that changes row has a vertical track of its own. In any row, edges leave
//! to the left of where others join, so following the lines never leads along an edge that does not exist.

use std::collections::BTreeMap;

use itertools::Itertools;

/// Leaves room for a rule, a prompt and notes on a screen of 24 lines.
const PREFERRED_ROWS: usize = 7;
const UNROUTABLE: usize = 10_000;
const ATTEMPTS: usize = 4;

/// The first nodes are the vertices. The rest carry a vertex's long edges through a column.
pub struct Layers {
    pub columns: Vec<Vec<usize>>,
    pub rows: Vec<usize>,
    /// The vertex whose edges pass through each node.
    pub owners: Vec<usize>,
    /// For each column, the pairs of nodes that join it to the next.
    links: Vec<Vec<(usize, usize)>>,
}

pub struct Wire {
    pub from: usize,
    pub to: usize,
    pub from_row: usize,
    pub to_row: usize,
    /// `None` for an edge that stays in its row.
    pub track: Option<usize>,
}

impl Wire {
    fn span(&self) -> (usize, usize) {
        (self.from_row.min(self.to_row), self.from_row.max(self.to_row))
    }

    /// Whether this wire's track cuts across a level stretch of the other.
    fn crosses(&self, other: &Wire) -> bool {
        let passes = |row| self.span().0 < row && row < self.span().1;
        match other.track {
            None => passes(other.from_row),
            Some(_) if self.track < other.track => passes(other.from_row),
            Some(_) => passes(other.to_row),
        }
    }
}

impl Layers {
    pub fn arrange(successors: &[Vec<usize>]) -> Option<Self> {
        let mut layers = Self::unplaced(successors);
        let tallest = layers.columns.iter().map(Vec::len).max()?;
        let preferred = (2 * tallest - 1).min(PREFERRED_ROWS).max(tallest);
        let best = (0..ATTEMPTS).map(|attempt| layers.settle(attempt, preferred)).min()?;
        // Twice the rows always suffice: neighbouring columns then start with no row in common.
        layers.rows = if best.0 < UNROUTABLE { best.1 } else { layers.settle(0, 2 * tallest).1 };
        let top = layers.rows.iter().copied().min()?;
        layers.rows.iter_mut().for_each(|row| *row -= top);
        Some(layers)
    }

    fn unplaced(successors: &[Vec<usize>]) -> Self {
        let mut depth = vec![0; successors.len()];
        for from in (0..successors.len()).rev() {
            successors[from].iter().for_each(|&to| depth[to] = depth[to].max(depth[from] + 1));
        }
        for (from, targets) in successors.iter().enumerate() {
            depth[from] = targets.iter().map(|&to| depth[to] - 1).min().unwrap_or(depth[from]);
        }
        let count = depth.iter().max().map_or(0, |deepest| deepest + 1);
        let (mut columns, mut links) = (vec![Vec::new(); count], vec![Vec::new(); count]);
        let mut owners = (0..successors.len()).collect_vec();
        let mut carriers = BTreeMap::new();
        for from in (0..successors.len()).rev() {
            columns[depth[from]].push(from);
            for &to in &successors[from] {
                let mut node = from;
                for column in depth[from] + 1..depth[to] {
                    node = *carriers.entry((from, column)).or_insert_with(|| {
                        links[column - 1].push((node, owners.len()));
                        columns[column].push(owners.len());
                        owners.push(from);
                        owners.len() - 1
                    });
                }
                links[depth[to] - 1].push((node, to));
            }
        }
        Self { columns, rows: vec![0; owners.len()], owners, links }
    }

    /// Moves nodes one at a time while that untangles the picture, and returns its cost and rows.
    fn settle(&mut self, attempt: usize, height: usize) -> (usize, Vec<usize>) {
        for (index, column) in self.columns.iter().enumerate() {
            for (place, &node) in column.iter().enumerate() {
                let place = (place + attempt * (index + 1)) % column.len();
                let staggered = 2 * place + index % 2;
                self.rows[node] = if 2 * column.len() <= height { staggered } else { place * height / column.len() };
            }
        }
        let mut improved = true;
        while std::mem::take(&mut improved) {
            for column in 0..self.columns.len() {
                let mut cost = self.cost_around(column);
                for (place, row) in (0..self.columns[column].len()).cartesian_product(0..height) {
                    let node = self.columns[column][place];
                    let before = self.rows[node];
                    self.swap_rows(column, before, row);
                    match self.cost_around(column) {
                        lower if lower < cost => (cost, improved) = (lower, true),
                        _ => self.swap_rows(column, before, row),
                    }
                }
            }
        }
        ((0..self.columns.len()).map(|column| self.cost(column)).sum(), self.rows.clone())
    }

    fn swap_rows(&mut self, column: usize, one: usize, other: usize) {
        for &node in &self.columns[column] {
            if [one, other].contains(&self.rows[node]) {
                self.rows[node] = one + other - self.rows[node];
            }
        }
    }

    fn cost_around(&self, column: usize) -> usize {
        self.cost(column) + column.checked_sub(1).map_or(0, |before| self.cost(before))
    }

    fn cost(&self, column: usize) -> usize {
        let Some(wires) = self.wires(column) else { return UNROUTABLE };
        let crossings = wires.iter().cartesian_product(&wires).filter(|(wire, other)| wire.crosses(other)).count();
        let detours: usize =
            wires.iter().filter(|wire| wire.track.is_some()).map(|wire| 3 + wire.span().1 - wire.span().0).sum();
        let vertices = self.columns[column].iter().filter(|&&node| self.owners[node] == node);
        let touching =
            vertices.tuple_combinations().filter(|&(&a, &b)| self.rows[a].abs_diff(self.rows[b]) == 1).count();
        12 * crossings + detours + 4 * touching
    }

    /// The edges that leave a column, or `None` if the rows allow no unambiguous tracks.
    pub fn wires(&self, column: usize) -> Option<Vec<Wire>> {
        let wire = |&(from, to): &(usize, usize)| Wire {
            from,
            to,
            from_row: self.rows[from],
            to_row: self.rows[to],
            track: None,
        };
        let (mut placed, mut waiting): (Vec<_>, Vec<_>) =
            self.links[column].iter().map(wire).partition(|wire| wire.from_row == wire.to_row);
        // Of two edges that head the same way, the one in front turns first, so that they nest and do not cross.
        waiting.sort_by_key(|wire| {
            let direction = if wire.to_row > wire.from_row { -1 } else { 1 };
            (direction * wire.from_row as isize, direction * wire.to_row as isize)
        });
        while !waiting.is_empty() {
            let free = waiting.iter().position(|wire| waiting.iter().all(|other| other.from_row != wire.to_row))?;
            let wire = waiting.remove(free);
            let overlapping =
                placed.iter().filter(|other| other.span().0 <= wire.span().1 && wire.span().0 <= other.span().1);
            let track = overlapping.filter_map(|other| other.track).max().map_or(0, |last| last + 1);
            placed.push(Wire { track: Some(track), ..wire });
        }
        Some(placed)
    }
}
