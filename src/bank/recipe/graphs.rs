//! Random graphs that are small enough to draw and irregular enough to need working out.

use std::collections::BTreeSet;

use itertools::Itertools;
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::bank::Random;

/// A tree takes two lines for each level above the ground, and a column for each leaf.
const MOST_DEPTH: usize = 4;
const MOST_LEAVES: usize = 6;
/// One to the left, one straight up and one to the right.
const MOST_BRANCHES: usize = 3;
/// How often a DAG's vertices are scattered afresh, in search of room for all its edges.
const MOST_SCATTERINGS: usize = 40;
const GRID_ROWS: usize = 3;

type Edges = BTreeSet<(usize, usize)>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GraphKind {
    Dag,
    Tree,
    Bipartite,
    Undirected,
    Directed,
}

pub const KINDS: [(&str, GraphKind); 5] = [
    ("dag", GraphKind::Dag),
    ("tree", GraphKind::Tree),
    ("bipartite", GraphKind::Bipartite),
    ("undirected", GraphKind::Undirected),
    ("directed", GraphKind::Directed),
];

impl GraphKind {
    /// A graph in the notation. It has more edges than asked if it needs them to hang together.
    pub fn sample(self, vertices: usize, edges: usize, tokens: usize, random: &mut Random) -> String {
        let edges = match self {
            Self::Dag => dag(vertices, edges, random),
            Self::Tree => tree(vertices, random),
            Self::Directed => directed(on_grid(vertices, edges, true, random), grid_rows(vertices), random),
            _ => on_grid(vertices, edges, self == Self::Undirected, random).into_iter().collect(),
        };
        // Where edges have a direction, tokens start early, so that most of the graph matters.
        let is_directed = matches!(self, Self::Dag | Self::Directed);
        let mut starts =
            (1..=if is_directed { vertices.div_ceil(2).max(tokens).min(vertices) } else { vertices }).collect_vec();
        starts[usize::from(self == Self::Dag && tokens > 0)..].shuffle(random);
        let tokens = starts.iter().cycle().take(tokens).sorted().map(|vertex| format!("@{vertex}"));
        edges.iter().map(|(from, to)| format!("{from}-{to}")).chain(tokens).join(" ")
    }
}

/// Every vertex can be reached from the first. The edges join neighbouring squares of a grid and never cross, so that
/// the graph can be drawn.
fn dag(vertices: usize, edge_count: usize, random: &mut Random) -> Edges {
    let mut best = Edges::new();
    for _ in 0..MOST_SCATTERINGS {
        let squares = scattered(vertices, random);
        let edges = chosen(uncrossed(&squares, random), &squares, edge_count).unwrap_or_default();
        if edges.len() > best.len() {
            best = edges;
        }
        if best.len() >= edge_count.max(vertices.saturating_sub(1)) {
            break;
        }
    }
    if best.is_empty() { (1..=vertices).tuple_windows().collect() } else { best }
}

/// A row and a column for each vertex, from left to right.
fn scattered(vertices: usize, random: &mut Random) -> Vec<(usize, usize)> {
    const FIRST: [&[usize]; 4] = [&[1], &[1], &[0, 1], &[1, 0, 2]];
    const LATER: [&[usize]; 9] =
        [&[1], &[0, 1], &[1, 0], &[1, 2], &[2, 1], &[0, 1, 2], &[2, 1, 0], &[1, 0, 2], &[0, 2, 1]];
    let column = |column: usize| {
        let rows = if column == 0 { FIRST.choose(random) } else { LATER.choose(random) };
        rows.copied().unwrap_or_default().iter().map(move |&row| (row, column))
    };
    (0..).flat_map(column).take(vertices).collect()
}

/// As many edges as the squares allow, in a random order. One of them may arch over a vertex of the top row.
fn uncrossed(squares: &[(usize, usize)], random: &mut Random) -> Vec<(usize, usize)> {
    let mut pairs = (1..=squares.len()).tuple_combinations().collect_vec();
    pairs.shuffle(random);
    let (mut crossings, mut has_arch) = (BTreeSet::new(), false);
    pairs.retain(|&(from, to): &(usize, usize)| {
        let ((row, column), (next_row, next_column)) = (squares[from - 1], squares[to - 1]);
        match (row.abs_diff(next_row), next_column - column) {
            (0, 1) | (1, 0) => true,
            (1, 1) => crossings.insert((row.min(next_row), column)),
            (0, 2) if !squares.contains(&(row, column + 1)) => row != 1,
            (0, 2) => row == 0 && !std::mem::replace(&mut has_arch, true),
            _ => false,
        }
    });
    pairs
}

/// An edge into each vertex, and then the rest. `None` if some vertex cannot be reached.
fn chosen(mut candidates: Vec<(usize, usize)>, squares: &[(usize, usize)], edge_count: usize) -> Option<Edges> {
    // A diagonal between two other vertices is drawn with two bends, so it is taken last.
    let winds = |&(from, to): &(usize, usize)| {
        let ((row, column), (next_row, next_column)) = (squares[from - 1], squares[to - 1]);
        let is_diagonal = row != next_row && column != next_column;
        is_diagonal && squares.contains(&(row, next_column)) && squares.contains(&(next_row, column))
    };
    candidates.sort_by_key(winds);

    let edge_into = |vertex: usize| candidates.iter().copied().find(|&(_, to)| to == vertex);
    let mut edges: Edges = (2..=squares.len()).map(edge_into).collect::<Option<_>>()?;
    while edges.len() < edge_count {
        // A third way out is what makes a value of 3, and many dead ends would make most values 0 or 1.
        let urgency = |&(from, _): &(usize, usize)| match edges.iter().filter(|edge| edge.0 == from).count() {
            0 | 2 => 0,
            _ => 1,
        };
        let unused = candidates.iter().copied().filter(|edge| !edges.contains(edge));
        let Some(edge) = unused.min_by_key(|edge| urgency(edge) + usize::from(winds(edge))) else { break };
        edges.insert(edge);
    }
    Some(edges)
}

/// Numbered in the order that it is read: each vertex hangs from the path to the one before.
fn tree(vertices: usize, random: &mut Random) -> Edges {
    let (mut path, mut leaves) = (vec![1], 1);
    let mut branches = vec![0; vertices + 1];
    let edge = |vertex: usize| {
        if path.len() > MOST_DEPTH || (path.len() > 1 && leaves < MOST_LEAVES && random.random_ratio(2, 5)) {
            // The root takes what no other vertex has room for, since the ground is wide.
            let forks = (1..path.len()).filter(|&length| branches[path[length - 1]] < MOST_BRANCHES).collect_vec();
            path.truncate(forks.choose(random).copied().unwrap_or(1));
            leaves += 1;
        }
        let parent = path[path.len() - 1];
        branches[parent] += 1;
        path.push(vertex);
        (parent, vertex)
    };
    (2..=vertices).map(edge).collect()
}

fn grid_rows(vertices: usize) -> usize {
    if vertices <= 4 { 2 } else { GRID_ROWS }
}

/// A connected graph whose edges join neighbouring squares and never cross, so that it can always be drawn.
/// Without diagonals it is bipartite.
fn on_grid(vertices: usize, edge_count: usize, with_diagonals: bool, random: &mut Random) -> Vec<(usize, usize)> {
    let rows = grid_rows(vertices);
    let square = |vertex: usize| ((vertex - 1) % rows, (vertex - 1) / rows);
    let falling = (0..=vertices).map(|_| random.random_ratio(1, 2)).collect_vec();
    let is_edge = |&(one, other): &(usize, usize)| match (square(one), square(other)) {
        ((row, column), (next_row, next)) if row.abs_diff(next_row) == 1 && next == column + 1 => {
            with_diagonals && falling[column * rows + row.min(next_row)] == (next_row > row)
        }
        ((row, column), (next_row, next)) => row.abs_diff(next_row) + next - column == 1,
    };
    let mut candidates = (1..=vertices).tuple_combinations().filter(is_edge).collect_vec();
    candidates.shuffle(random);
    let mut component = (0..=vertices).collect_vec();
    let (mut edges, spare): (Vec<_>, Vec<_>) = candidates.into_iter().partition(|&(one, other)| {
        let (kept, merged) = (component[one], component[other]);
        component.iter_mut().filter(|label| **label == merged).for_each(|label| *label = kept);
        kept != merged
    });
    edges.extend(spare.into_iter().take(edge_count.saturating_sub(edges.len())));
    edges
}

/// Most edges lead onwards, some lead back, and a few go both ways: upright ones, where two arrows fit side by side.
fn directed(edges: Vec<(usize, usize)>, rows: usize, random: &mut Random) -> Edges {
    let ways = |(one, other): (usize, usize)| match random.random_range(0..10) {
        0..3 => vec![(other, one)],
        3..5 if (one - 1) / rows == (other - 1) / rows => vec![(one, other), (other, one)],
        _ => vec![(one, other)],
    };
    edges.into_iter().flat_map(ways).collect()
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;
    use crate::theory::mex;

    #[test]
    fn a_dag_has_the_edges_asked_for_and_often_a_value_of_three() {
        let random = &mut Random::seed_from_u64(0);
        let mut with_three = 0;
        for (vertices, edge_count) in [(5, 7), (6, 10), (7, 12), (8, 14), (9, 13)].repeat(20) {
            let edges = dag(vertices, edge_count, random);
            assert_eq!(edges.len(), edge_count);
            let mut values = vec![0; vertices + 1];
            for vertex in (1..=vertices).rev() {
                values[vertex] = mex(edges.iter().filter(|edge| edge.0 == vertex).map(|edge| values[edge.1]));
            }
            with_three += usize::from(values.contains(&3));
        }
        assert!(with_three >= 40, "{with_three}");
    }

    #[test]
    fn a_dag_of_any_size_hangs_together() {
        let random = &mut Random::seed_from_u64(0);
        for (vertices, edge_count) in [1, 2, 3, 12, 30, 50].into_iter().cartesian_product([0, 60, 200]) {
            let edges = dag(vertices, edge_count, random);
            assert!((2..=vertices).all(|vertex| edges.iter().any(|&(from, to)| to == vertex && from < to)));
            assert!(edges.len() >= edge_count.min(vertices * 3 / 2).min(vertices * (vertices - 1) / 2 - vertices / 3));
        }
    }
}
