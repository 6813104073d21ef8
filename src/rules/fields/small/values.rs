//! Every value of one field within its bounds, and how many those are.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::Bounds;
use crate::rules::fields::field::FieldType;
use crate::rules::fields::value::{Graph, Value};

/// How many numbers it holds.
pub fn span(range: &RangeInclusive<i64>) -> u128 {
    (i128::from(*range.end()) - i128::from(*range.start()) + 1).max(0) as u128
}

fn lengths(range: &RangeInclusive<i64>) -> RangeInclusive<usize> {
    (*range.start()).max(0) as usize..=(*range.end()).max(0) as usize
}

fn power(base: u128, exponent: usize) -> u128 {
    base.saturating_pow(u32::try_from(exponent).unwrap_or(u32::MAX))
}

/// The ways to choose `count` things out of `choices`.
fn binomial(choices: u128, count: usize) -> u128 {
    let step = |ways: u128, taken: u128| Some(ways.checked_mul(choices.saturating_sub(taken))? / (taken + 1));
    (0..count as u128).try_fold(1, step).unwrap_or(u128::MAX)
}

/// The sum of `count` over the lengths.
fn over(range: &RangeInclusive<i64>, count: impl Fn(usize) -> u128) -> u128 {
    let add = |total: u128, length| total.checked_add(count(length)).filter(|&total| total < u128::MAX);
    lengths(range).try_fold(0, add).unwrap_or(u128::MAX)
}

/// Every list of these items that has one of the lengths.
fn lists<T: Clone>(items: &[T], range: RangeInclusive<usize>) -> Vec<Vec<T>> {
    range.flat_map(|length| std::iter::repeat_n(items.iter().cloned(), length).multi_cartesian_product()).collect()
}

impl Bounds {
    pub(super) fn count(&self) -> u128 {
        let (numbers, letters) = (span(&self.each), self.letters.len() as u128);
        let lists_of = |choices: u128, range| over(range, |length| power(choices, length));

        match self.kind {
            FieldType::Int => numbers,
            FieldType::List => lists_of(numbers, &self.len),
            FieldType::Multiset => over(&self.len, |length| binomial((numbers + length as u128).max(1) - 1, length)),
            FieldType::Rows => lists_of(lists_of(numbers, &self.width), &self.len),
            FieldType::Text => lists_of(letters, &self.len),
            FieldType::Words => lists_of(lists_of(letters, &self.width), &self.len),
            FieldType::Grid => over(&self.width, |width| lists_of(power(letters, width), &self.len)),
            FieldType::Tree => over(&self.len, |vertices| power(vertices as u128, vertices.saturating_sub(2))),
            FieldType::Graph | FieldType::Digraph => over(&self.len, |vertices| {
                let pairs = vertices * vertices.saturating_sub(1) / if self.has_both_ways() { 1 } else { 2 };
                let edges = *self.edges.start()..=(*self.edges.end()).min(pairs as i64);
                over(&edges, |edges| binomial(pairs as u128, edges))
            }),
        }
    }

    /// For a graph, the edges that it is chosen among.
    pub(super) fn most_items(&self) -> u128 {
        let (len, width) = (*lengths(&self.len).end() as u128, *lengths(&self.width).end() as u128);
        match self.kind {
            FieldType::Int => 1,
            FieldType::List | FieldType::Multiset | FieldType::Text | FieldType::Tree => len,
            FieldType::Rows | FieldType::Words | FieldType::Grid => len * width.max(1),
            FieldType::Graph | FieldType::Digraph => len * len,
        }
    }

    pub(super) fn holds(&self, value: &Value) -> bool {
        let has = |range: &RangeInclusive<i64>, length: usize| range.contains(&(length as i64));
        let are_within = |numbers: &[i64]| numbers.iter().all(|number| self.each.contains(number));

        match value {
            Value::Int(number) => self.each.contains(number),
            Value::List(numbers) => has(&self.len, numbers.len()) && are_within(numbers),
            Value::Rows(rows) => {
                has(&self.len, rows.len()) && rows.iter().all(|row| has(&self.width, row.len()) && are_within(row))
            }
            Value::Text(letters) => has(&self.len, letters.len()),
            Value::Words(words) => has(&self.len, words.len()) && words.iter().all(|word| has(&self.width, word.len())),
            // Taking a vertex out of a tree never closes a cycle, so the count of edges tells whether it fell apart.
            Value::Graph(tree) if self.kind == FieldType::Tree => {
                has(&self.len, tree.vertices) && tree.edges.len() + 1 == tree.vertices
            }
            Value::Graph(graph) => has(&self.len, graph.vertices) && has(&self.edges, graph.edges.len()),
        }
    }

    pub fn has_both_ways(&self) -> bool {
        self.kind == FieldType::Digraph && self.cycles
    }

    /// The edges that a graph may have. Those of a digraph without cycles lead to larger vertices.
    fn possible_edges(&self, vertices: usize) -> Vec<(usize, usize)> {
        let pairs = (1..=vertices).cartesian_product(1..=vertices);
        pairs.filter(|(from, to)| from < to || (from > to && self.has_both_ways())).collect()
    }

    pub(super) fn values(&self) -> Vec<Value> {
        let numbers = || self.each.clone().collect_vec();
        let (len, width) = (lengths(&self.len), lengths(&self.width));

        match self.kind {
            FieldType::Int => self.each.clone().map(Value::Int).collect(),
            // Lists that are all empty need no numbers, of which there may be 10^18.
            FieldType::List | FieldType::Multiset if *len.end() == 0 => vec![Value::List(Vec::new())],
            FieldType::Rows if *len.end() == 0 || *width.end() == 0 => {
                len.map(|rows| Value::Rows(vec![Vec::new(); rows])).collect()
            }
            FieldType::List => lists(&numbers(), len).into_iter().map(Value::List).collect(),
            FieldType::Multiset => len
                .flat_map(|length| self.each.clone().combinations_with_replacement(length))
                .map(Value::List)
                .collect(),
            FieldType::Rows => lists(&lists(&numbers(), width), len).into_iter().map(Value::Rows).collect(),
            FieldType::Text => lists(&self.letters, len).into_iter().map(Value::Text).collect(),
            FieldType::Words => lists(&lists(&self.letters, width), len).into_iter().map(Value::Words).collect(),
            FieldType::Grid => {
                let grids = width.flat_map(|width| lists(&lists(&self.letters, width..=width), len.clone()));
                grids.unique().map(Value::Words).collect()
            }
            FieldType::Tree => len.flat_map(trees).map(Value::Graph).collect(),
            FieldType::Graph | FieldType::Digraph => len.flat_map(|size| self.graphs(size)).map(Value::Graph).collect(),
        }
    }

    fn graphs(&self, vertices: usize) -> Vec<Graph> {
        let pairs = self.possible_edges(vertices);
        let counts = lengths(&self.edges).take_while(|&count| count <= pairs.len());
        let chosen = counts.flat_map(|count| pairs.iter().copied().combinations(count));
        chosen.map(|edges| Graph::new(vertices, edges, self.kind == FieldType::Digraph)).collect()
    }
}

/// Every tree on these vertices, one for each Prüfer code.
fn trees(vertices: usize) -> Vec<Graph> {
    if vertices < 2 {
        return vec![Graph::new(vertices, [], false)];
    }
    let codes = lists(&(1..=vertices).collect_vec(), vertices - 2..=vertices - 2);
    codes.iter().map(|code| tree_of_code(vertices, code)).collect()
}

/// Each number of the code is the neighbour of the smallest leaf that is left.
fn tree_of_code(vertices: usize, code: &[usize]) -> Graph {
    let mut left = (1..=vertices).collect_vec();
    let mut edges = Vec::new();

    for (place, &neighbour) in code.iter().enumerate() {
        let leaf = left.iter().position(|vertex| !code[place..].contains(vertex)).unwrap_or(0);
        edges.push((left.remove(leaf), neighbour));
    }
    edges.push((left[0], left[1]));
    Graph::new(vertices, edges, false)
}
