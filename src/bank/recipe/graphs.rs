//! Random graphs that are small enough to draw and irregular enough to need working out.

use std::collections::BTreeSet;

use itertools::Itertools;
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::bank::Random;

/// More columns than this do not fit on a screen of 80.
const MOST_LAYERS: usize = 5;
/// A tree takes a line for each leaf, and some columns for each level.
const MOST_LEAVES: usize = 6;
const MOST_DEPTH: usize = 6;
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
            Self::Dag => layered(vertices, edges, random),
            Self::Tree => tree(vertices, random),
            Self::Directed => directed(on_grid(vertices, edges, true, random), random),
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

fn layered(vertices: usize, edge_count: usize, random: &mut Random) -> Edges {
    let depth = (vertices / 2 + 1).min(MOST_LAYERS);
    let spare = (depth..vertices).map(|_| random.random_range(1..depth)).collect_vec();
    let layers = (0..depth).chain(spare).sorted().collect_vec();
    let in_layer = |layer: usize| (1..=vertices).filter(|vertex| layers[vertex - 1] == layer).collect_vec();
    let mut edges: BTreeSet<_> =
        (2..=vertices).filter_map(|to| Some((*in_layer(layers[to - 1] - 1).choose(random)?, to))).collect();
    // An edge that skips a layer is what makes values above 1; very long ones only tangle the picture.
    let is_short = |&(from, to): &(usize, usize)| (1..=3).contains(&(layers[to - 1] - layers[from - 1]));
    let mut extra =
        (1..=vertices).tuple_combinations().filter(|edge| is_short(edge) && !edges.contains(edge)).collect_vec();
    extra.shuffle(random);
    extra.truncate(edge_count.saturating_sub(edges.len()));
    edges.extend(extra);
    edges
}

/// Numbered in the order that it is read: each vertex hangs from the path to the one before.
fn tree(vertices: usize, random: &mut Random) -> Edges {
    let (mut path, mut leaves) = (vec![1], 1);
    let edge = |vertex: usize| {
        if path.len() > MOST_DEPTH || (path.len() > 1 && leaves < MOST_LEAVES && random.random_ratio(9, 20)) {
            path.truncate(random.random_range(1..path.len()));
            leaves += 1;
        }
        path.push(vertex);
        (path[path.len() - 2], vertex)
    };
    (2..=vertices).map(edge).collect()
}

/// A connected graph whose edges join neighbouring squares and never cross, so that it can always be drawn.
/// Without diagonals it is bipartite.
fn on_grid(vertices: usize, edge_count: usize, with_diagonals: bool, random: &mut Random) -> Vec<(usize, usize)> {
    let rows = if vertices <= 4 { 2 } else { GRID_ROWS };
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

/// Most edges lead onwards, some lead back, and a few go both ways.
fn directed(edges: Vec<(usize, usize)>, random: &mut Random) -> Edges {
    let ways = |(one, other)| match random.random_range(0..10) {
        0 => vec![(one, other), (other, one)],
        1..4 => vec![(other, one)],
        _ => vec![(one, other)],
    };
    edges.into_iter().flat_map(ways).collect()
}
