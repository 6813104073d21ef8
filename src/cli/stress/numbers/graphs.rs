//! The cases of a game on a graph. Their numbers are the ends of its edges, and the ground or the token is vertex 1.

use itertools::Itertools;
use rand::RngExt;

use crate::bank::Random;
use crate::games::Entry;

pub const MOST_EDGES: usize = 12;
const SMALL_VERTICES: u64 = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GraphGame {
    Hackenbush,
    Geography,
}

impl GraphGame {
    pub fn of(entry: &Entry) -> Option<Self> {
        match (entry, entry.name()) {
            (Entry::Native(_), "hackenbush") => Some(Self::Hackenbush),
            (Entry::Native(_), "geography") => Some(Self::Geography),
            _ => None,
        }
    }

    pub fn position(self, ends: &[u64]) -> String {
        let edges = ends.iter().tuples().map(|(one, other)| format!("{one}-{other}")).join(" ");
        if self == Self::Geography { edges + " @1" } else { edges }
    }
}

/// The edges of a printed position. `None` if it has none, or its token has left vertex 1.
pub fn ends(position: &str) -> Option<Vec<u64>> {
    let edges = position.strip_suffix(" @1").unwrap_or(position);
    let ends: Vec<u64> = edges.split([' ', '-']).map(str::parse).try_collect().ok()?;
    ends.len().is_multiple_of(2).then_some(ends)
}

/// Every simple graph on a few vertices.
pub fn small(most_edges: usize) -> impl Iterator<Item = Vec<u64>> {
    let edges = (1..=SMALL_VERTICES).array_combinations::<2>();
    edges.powerset().filter(move |edges| (1..=most_edges).contains(&edges.len())).map(|edges| edges.concat())
}

/// A connected graph: often a tree, and else with cycles, loops and repeated edges.
pub fn random(most_edges: usize, random: &mut Random) -> Vec<u64> {
    let is_tree = random.random_ratio(1, 3);
    let mut vertices = 1;
    let mut ends = Vec::new();
    for _ in 0..random.random_range(1..=most_edges) {
        ends.push(random.random_range(1..=vertices));
        if is_tree || random.random_ratio(2, 3) {
            vertices += 1;
            ends.push(vertices);
        } else {
            ends.push(random.random_range(1..=vertices));
        }
    }
    ends
}
