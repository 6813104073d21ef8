//! Maximum matchings of an undirected graph, and the vertices that one can do without.

use itertools::Itertools;
use petgraph::algo::maximum_matching;
use petgraph::graph::UnGraph;

use crate::games::graphs::edges::Indexed;

/// Each edge with its smaller end first, in order.
pub type Matching = Vec<(usize, usize)>;

/// A maximum matching of the graph, or of the graph without one vertex.
pub fn matching(graph: &Indexed, without: Option<usize>) -> Matching {
    let kept = graph.edges.iter().filter(|&&(one, other)| without != Some(one) && without != Some(other));
    let graph = UnGraph::<(), ()>::from_edges(kept.map(|&(one, other)| (one as u32, other as u32)));
    maximum_matching(&graph)
        .edges()
        .map(|(one, other)| (one.index().min(other.index()), one.index().max(other.index())))
        .sorted()
        .collect()
}

/// For each vertex, whether some maximum matching of the graph without `gone` leaves it out.
///
/// By the Gallai–Edmonds theorem these are the outer vertices of the forest that Edmonds' algorithm grows from a
/// maximum matching. One such forest replaces a matching for each vertex.
pub fn avoidable(graph: &Indexed, gone: usize, maximum: &Matching) -> Vec<bool> {
    let mut forest = Forest::new(graph.names.len(), gone, maximum);
    while let Some(vertex) = forest.waiting.pop() {
        for &(next, _) in graph.adjacent[vertex].iter().filter(|&&(next, _)| next != gone) {
            forest.follow(vertex, next);
        }
    }
    forest.is_outer
}

struct Forest {
    mate: Vec<Option<usize>>,
    /// Whether an alternating path of even length leads to it from an unmatched vertex.
    is_outer: Vec<bool>,
    /// The outer vertex from which an inner one was reached.
    parent: Vec<Option<usize>>,
    /// The vertex that stands for its blossom.
    base: Vec<usize>,
    /// Outer vertices whose edges are still to be followed.
    waiting: Vec<usize>,
}

impl Forest {
    fn new(size: usize, gone: usize, maximum: &Matching) -> Self {
        let mut mate = vec![None; size];
        for &(one, other) in maximum {
            (mate[one], mate[other]) = (Some(other), Some(one));
        }
        let is_outer = (0..size).map(|vertex| vertex != gone && mate[vertex].is_none()).collect_vec();
        let waiting = (0..size).filter(|&vertex| is_outer[vertex]).collect();
        Self { mate, is_outer, parent: vec![None; size], base: (0..size).collect(), waiting }
    }

    fn make_outer(&mut self, vertex: usize) {
        if !self.is_outer[vertex] {
            self.is_outer[vertex] = true;
            self.waiting.push(vertex);
        }
    }

    fn follow(&mut self, outer: usize, next: usize) {
        if self.is_outer[next] {
            if self.base[next] != self.base[outer] {
                self.shrink_blossom(outer, next);
            }
        } else if let (None, Some(mate)) = (self.parent[next], self.mate[next]) {
            self.parent[next] = Some(outer);
            self.make_outer(mate);
        }
    }

    /// The bases from a vertex up to the root of its tree.
    fn bases_above(&self, vertex: usize) -> Vec<usize> {
        let above = |&base: &usize| Some(self.base[self.parent[self.mate[base]?]?]);
        std::iter::successors(Some(self.base[vertex]), above).collect()
    }

    /// The two ends lie in one tree, since an edge between trees would make the matching larger.
    fn shrink_blossom(&mut self, one: usize, other: usize) {
        let (mut first, mut second) = (self.bases_above(one), self.bases_above(other));
        let mut top = self.base[one];
        while let Some(shared) = first.pop_if(|base| second.last() == Some(base)) {
            top = shared;
            second.pop();
        }
        let mut is_on_cycle = vec![false; self.base.len()];
        for base in first.into_iter().chain(second) {
            is_on_cycle[base] = true;
            self.mate[base].into_iter().for_each(|inner| is_on_cycle[inner] = true);
        }
        for vertex in 0..self.base.len() {
            if is_on_cycle[self.base[vertex]] {
                self.base[vertex] = top;
                self.make_outer(vertex);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn the_forest_agrees_with_a_matching_for_each_vertex() {
        let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(1);
        for _ in 0..2_000 {
            let size = random.random_range(2..24_u64);
            let ends = (0..random.random_range(1..2 * size)).map(|_| [(); 2].map(|()| random.random_range(0..size)));
            let edges = ends.filter(|[one, other]| one != other).collect_vec();
            let graph = Indexed::new(edges.as_flattened(), 0);
            let maximum = matching(&graph, Some(0));
            let found = avoidable(&graph, 0, &maximum);
            for (vertex, name) in graph.names.iter().enumerate().skip(1) {
                let rest = edges.iter().filter(|edge| !edge.contains(name)).flatten().copied().collect_vec();
                let without_it = matching(&Indexed::new(&rest, 0), Some(0));
                assert_eq!(found[vertex], without_it.len() == maximum.len(), "{edges:?} {name}");
            }
        }
    }
}
