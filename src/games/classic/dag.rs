//! Tokens on a directed acyclic graph.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap, HashMap};
use std::sync::Arc;

use itertools::Itertools;

use crate::explain::{EdgeKind, Picture, Piece};
use crate::games::chart::TableShape;
use crate::games::family::{Build, Family};
use crate::games::impartial::{Leaves, Options, PartView, Valued};
use crate::games::sum::Term;
use crate::games::tokens::{MOST_NAMED_VERTICES, TokenGraph};
use crate::games::{Impartial, Part, Shape};
use crate::text::{Fallible, Text};
use crate::theory::mex;

pub const FAMILY: Family = Family {
    usage: "dag",
    summary: || msg!("dag-rule"),
    examples: &[("dag", "1-2 1-3 2-3 @1 @2"), ("dag", "5-1 5-2 5-4 1-2 1-3 2-3 4-3 4-6 6-3 7-5 7-4 @7 @5 @5 @9")],
    build: Build::Graph(read),
};

/// Vertices are indexed so that each comes after all that it leads to.
struct Dag {
    graph: TokenGraph,
    values: Vec<u64>,
}

fn read(text: &str) -> Fallible<Term> {
    let (graph, parts) = TokenGraph::read(text, EdgeKind::Acyclic, sinks_first)?;
    let mut values = Vec::new();
    for next in &graph.diagram.successors {
        values.push(mex(next.iter().map(|&to| values[to])));
    }
    Ok(Term { rules: Arc::new(Dag { graph, values }), parts })
}

/// The order in which a person labels the vertices: layer by layer, back from the sinks.
fn sinks_first(targets: &BTreeMap<u64, Vec<u64>>) -> Fallible<Vec<u64>> {
    let sources = targets.iter().flat_map(|(&from, next)| next.iter().map(move |&to| (to, from))).into_group_map();
    let mut waiting: BTreeMap<u64, usize> = targets.iter().map(|(&vertex, next)| (vertex, next.len())).collect();
    let mut ready: BinaryHeap<_> =
        waiting.iter().filter(|(_, count)| **count == 0).map(|(&vertex, _)| (Reverse(0), vertex)).collect();
    let mut order = Vec::new();
    while let Some((Reverse(layer), vertex)) = ready.pop() {
        order.push(vertex);
        waiting.remove(&vertex);
        for source in sources.get(&vertex).into_iter().flatten() {
            waiting.entry(*source).and_modify(|count| *count -= 1);
            if waiting[source] == 0 {
                ready.push((Reverse(layer + 1), *source));
            }
        }
    }
    let Some(&start) = waiting.keys().next() else { return Ok(order) };
    // Every vertex that is left leads to another that is left, so a walk among them must repeat.
    let mut seen = HashMap::new();
    let walk = std::iter::successors(Some(start), |vertex| {
        targets[vertex].iter().copied().find(|to| waiting.contains_key(to))
    });
    let walk = walk
        .enumerate()
        .take_while_inclusive(|&(step, vertex)| *seen.entry(vertex).or_insert(step) == step)
        .collect_vec();
    let first = walk.last().map_or(0, |(_, repeated)| seen[repeated]);
    let cycle = walk[first..].iter().map(|(_, vertex)| vertex.to_string()).collect_vec();
    let cycle = match cycle.len() {
        length if length > MOST_NAMED_VERTICES => {
            format!("{} → … → {}", cycle[..MOST_NAMED_VERTICES - 2].join(" → "), cycle[length - 2..].join(" → "))
        }
        _ => cycle.join(" → "),
    };
    Err(msg!("dag-has-cycle", cycle))
}

impl Impartial for Dag {
    fn spec(&self) -> String {
        "dag".to_owned()
    }

    fn name(&self) -> Text {
        msg!("dag-name")
    }

    fn rule(&self) -> Text {
        msg!("dag-rule")
    }

    fn shape(&self) -> Shape {
        Shape::Token
    }

    fn options<'a>(&'a self, part: &Part) -> Options<'a> {
        self.graph.options(part)
    }

    fn value(&self, part: &Part) -> Fallible<Valued> {
        Ok(Valued::by_search(self.values[self.graph.vertex(part)]))
    }

    fn check(&self, part: &Part, leaves: &Leaves) -> Fallible<()> {
        self.graph.check(part, leaves)
    }

    fn describe(&self, part: &Part, leaves: &Leaves) -> Text {
        msg!("token-moves", from = part[0], to = leaves[0][0])
    }

    fn move_forms(&self) -> Text {
        msg!("forms-token")
    }

    fn picture(&self, _view: &PartView<'_>) -> Picture {
        Picture::Nothing
    }

    fn chart(&self, _parts: &[Part]) -> Option<TableShape> {
        Some(TableShape::Graph { diagram: self.graph.diagram.clone(), vertices: self.graph.vertices.clone() })
    }

    fn read_parts(&self, text: &str) -> Fallible<Vec<Part>> {
        TokenGraph::read_parts(text)
    }

    fn write_parts(&self, parts: &[Part]) -> String {
        self.graph.write_parts(parts)
    }

    fn pieces(&self, parts: &[PartView<'_>]) -> Vec<Piece> {
        self.graph.pieces(parts)
    }
}
