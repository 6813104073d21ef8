//! What one field of a position holds.

use itertools::Itertools;
use serde_json::{Value as Json, json};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Value {
    Int(i64),
    /// A list, or a multiset in ascending order.
    List(Vec<i64>),
    Rows(Vec<Vec<i64>>),
    Text(Vec<char>),
    /// Words, or the rows of a grid.
    Words(Vec<Vec<char>>),
    Graph(Graph),
}

/// A tree, a graph or a digraph, with vertices from 1.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Graph {
    pub vertices: usize,
    /// Sorted. An edge with no direction has its smaller end first.
    pub edges: Vec<(usize, usize)>,
    pub is_directed: bool,
}

impl Graph {
    pub fn new(vertices: usize, edges: impl IntoIterator<Item = (usize, usize)>, is_directed: bool) -> Self {
        let in_order = |(from, to)| if is_directed || from <= to { (from, to) } else { (to, from) };
        Self { vertices, edges: edges.into_iter().map(in_order).sorted_unstable().collect(), is_directed }
    }

    /// The neighbours of each vertex in ascending order, after an empty list for 0.
    pub fn adjacency(&self) -> Vec<Vec<usize>> {
        let mut lists = vec![Vec::new(); self.vertices + 1];
        for &(from, to) in &self.edges {
            lists[from].push(to);
            if !self.is_directed && from != to {
                lists[to].push(from);
            }
        }
        lists
    }

    /// Whether its edges alone tell how many vertices it has.
    pub fn is_told_by_edges(&self) -> bool {
        self.edges.iter().map(|&(from, to)| from.max(to)).max() == Some(self.vertices)
    }
}

impl Value {
    pub fn as_int(&self) -> Option<i64> {
        if let Self::Int(number) = self { Some(*number) } else { None }
    }

    /// How many things it is made of. A number has none, so that it never outweighs the length of a list.
    pub fn items(&self) -> usize {
        match self {
            Self::Int(_) => 0,
            Self::List(numbers) => numbers.len(),
            Self::Rows(rows) => rows.len() + rows.iter().map(Vec::len).sum::<usize>(),
            Self::Text(letters) => letters.len(),
            Self::Words(words) => words.len() + words.iter().map(Vec::len).sum::<usize>(),
            Self::Graph(graph) => graph.vertices + graph.edges.len(),
        }
    }

    /// Its items, rows or vertices.
    pub fn length(&self) -> usize {
        match self {
            Self::Rows(rows) => rows.len(),
            Self::Words(words) => words.len(),
            Self::Graph(graph) => graph.vertices,
            other => other.items(),
        }
    }

    /// The sum of its numbers, without their signs.
    pub fn magnitude(&self) -> u128 {
        let of = |numbers: &[i64]| numbers.iter().map(|number| u128::from(number.unsigned_abs())).sum();
        match self {
            Self::Int(number) => of(&[*number]),
            Self::List(numbers) => of(numbers),
            Self::Rows(rows) => rows.iter().map(|row| of(row)).sum(),
            Self::Text(_) | Self::Words(_) | Self::Graph(_) => 0,
        }
    }

    pub fn to_json(&self) -> Json {
        match self {
            Self::Int(number) => json!(number),
            Self::List(numbers) => json!(numbers),
            Self::Rows(rows) => json!(rows),
            Self::Text(letters) => json!(String::from_iter(letters)),
            Self::Words(words) => words.iter().map(String::from_iter).collect(),
            Self::Graph(graph) if graph.is_told_by_edges() => json!(graph.edges),
            Self::Graph(graph) => json!({ "vertices": graph.vertices, "edges": graph.edges }),
        }
    }
}

/// Orders positions from the smallest: by how many items they have, and then by the sum of their numbers.
pub fn size_of(values: &[Value]) -> (usize, u128) {
    (values.iter().map(Value::items).sum(), values.iter().map(Value::magnitude).sum())
}
