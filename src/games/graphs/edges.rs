//! An undirected graph that is held in a part, since moves change it.

use itertools::Itertools;

pub type Edge = (u64, u64);

/// The edges with their smaller end first, sorted, so that equal graphs are equal parts.
pub fn in_order(edges: Vec<Edge>) -> impl Iterator<Item = Edge> {
    edges.into_iter().map(|(one, other)| (one.min(other), one.max(other))).sorted_unstable()
}

pub fn flatten(edges: impl Iterator<Item = Edge>) -> impl Iterator<Item = u64> {
    edges.flat_map(<[u64; 2]>::from)
}

pub fn pairs(numbers: &[u64]) -> impl Iterator<Item = Edge> + Clone {
    numbers.iter().copied().tuples()
}

/// The graph with its vertices indexed from 0, in the order of their numbers.
pub struct Indexed {
    pub names: Vec<u64>,
    pub edges: Vec<(usize, usize)>,
    /// For each vertex, its neighbours and the edges that lead to them.
    pub adjacent: Vec<Vec<(usize, usize)>>,
}

impl Indexed {
    /// `root` is a vertex even if no edge touches it.
    pub fn new(numbers: &[u64], root: u64) -> Self {
        let names = numbers.iter().copied().chain([root]).sorted_unstable().dedup().collect_vec();
        let index = |name: u64| names.partition_point(|&other| other < name);
        let edges = pairs(numbers).map(|(one, other)| (index(one), index(other))).collect_vec();
        let mut adjacent = vec![Vec::new(); names.len()];
        for (edge, &(one, other)) in edges.iter().enumerate() {
            adjacent[one].push((other, edge));
            adjacent[other].push((one, edge));
        }
        Self { names, edges, adjacent }
    }

    pub fn index(&self, name: u64) -> usize {
        self.names.partition_point(|&other| other < name)
    }

    /// Which vertices can be reached from `start` without one edge.
    pub fn reachable(&self, start: usize, without: Option<usize>) -> Vec<bool> {
        let (mut seen, mut waiting) = (vec![false; self.names.len()], vec![start]);
        seen[start] = true;
        while let Some(vertex) = waiting.pop() {
            let onward = self.adjacent[vertex].iter().filter(|&&(_, edge)| Some(edge) != without);
            waiting.extend(onward.map(|&(next, _)| next).filter(|&next| !std::mem::replace(&mut seen[next], true)));
        }
        seen
    }
}
