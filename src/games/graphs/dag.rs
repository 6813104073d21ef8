//! Tokens on a directed acyclic graph.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap, HashMap};
use std::sync::Arc;

use itertools::Itertools;

use super::drawing::TokenBoard;
use super::tokens::{MOST_NAMED_VERTICES, TokenGraph};
use crate::explain::Mark;
use crate::games::family::{Build, Family};
use crate::rules::{Part, Parts, Play};
use crate::solve::{Valued, Values};
use crate::teach::Blueprint;
use crate::text::Fallible;
use crate::theory::{Budget, Error, mex};

pub const FAMILY: Family = Family {
    usage: "dag",
    summary: || msg!("dag-rule"),
    examples: &[("dag", "1-2 1-3 2-3 @1 @2"), ("dag", "5-1 5-2 5-4 1-2 1-3 2-3 4-3 4-6 6-3 7-5 7-4 @7 @5 @5 @9")],
    build: Build::Graph(read),
};

/// Vertices are indexed so that each comes after all that it leads to.
struct Dag {
    graph: Arc<TokenGraph>,
    values: Vec<u64>,
}

fn read(text: &str) -> Fallible<(Blueprint, Vec<Part>)> {
    let (graph, tokens) = TokenGraph::read(text, Play::Impartial(Parts::StayWhole), sinks_first)?;
    let mut values = Vec::new();
    for next in &graph.successors {
        values.push(mex(next.iter().map(|&to| values[to])));
    }
    let board = TokenBoard::of(&graph, values.iter().copied().map(Mark::Value).collect());
    let blueprint =
        Blueprint::new(&graph, msg!("dag-name"), msg!("dag-rule")).with_drawing(&board).with_tabling(&board);
    Ok((blueprint.with_values(&Arc::new(Dag { graph, values })), tokens))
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
    match waiting.keys().next() {
        Some(&start) => Err(msg!("dag-has-cycle", cycle = name_cycle(start, targets, &waiting))),
        None => Ok(order),
    }
}

/// Every vertex that is still waiting leads to another that is, so a walk among them must repeat.
fn name_cycle(start: u64, targets: &BTreeMap<u64, Vec<u64>>, waiting: &BTreeMap<u64, usize>) -> String {
    let mut walk = vec![start];
    let mut places = HashMap::from([(start, 0)]);
    while let Some(&next) = targets[&walk[walk.len() - 1]].iter().find(|to| waiting.contains_key(to)) {
        walk.push(next);
        if let Some(first) = places.insert(next, walk.len() - 1) {
            walk.drain(..first);
            break;
        }
    }
    let mut names = walk.iter().map(u64::to_string).collect_vec();
    if names.len() > MOST_NAMED_VERTICES {
        names.splice(MOST_NAMED_VERTICES - 2..names.len() - 2, ["…".to_owned()]);
    }
    names.join(" → ")
}

impl Values for Dag {
    fn value(&self, part: &Part, _budget: &Budget) -> Result<Valued, Error> {
        Ok(Valued::by_search(self.values[self.graph.vertex(part)]))
    }
}
