//! Green Hackenbush: cut an edge, and whatever no longer hangs from the ground falls.

mod fusion;
mod teaching;

use std::sync::Arc;

use itertools::Itertools;

use self::fusion::{Fused, GROUND};
use super::drawing::RecentDiagrams;
use super::edges::{Edge, Indexed, flatten, in_order, pairs};
use crate::games::family::{Build, Family};
use crate::rules::{EdgeList, Edges, Leaves, Notation, Options, Part, Player, Rules, Shape, after_verb, whole};
use crate::solve::{OptionMatches, Valued, Values};
use crate::teach::Blueprint;
use crate::text::{Fallible, Text, typed};
use crate::theory::{Budget, Error};

pub const FAMILY: Family = Family {
    usage: "hackenbush",
    summary: || msg!("hackenbush-rule"),
    examples: &[
        ("hackenbush", "1-2 2-3 2-4 4-5"),
        ("hackenbush", "1-2 2-3 3-4 2-4 4-5 5-5 1-6 1-6 6-7"),
        ("hackenbush", "1-2 1-3 1-4 2-3 2-4 3-4 4-5 5-6 6-7 5-7"),
    ],
    build: Build::Rules(|_| {
        let game = Arc::new(Hackenbush::default());
        Ok(Blueprint::new(&game, msg!("hackenbush-name"), msg!("hackenbush-rule"))
            .with_values(&game)
            .with_drawing(&game)
            .with_teaching(&game))
    }),
};
/// An edge on a cycle is tried by valuing the graph again, while such edges times all edges stay below this.
const MOST_RETRIED_EDGES: usize = 20_000_000;

/// A part is its edges, all of which hang from the ground.
#[derive(Default)]
struct Hackenbush {
    diagrams: RecentDiagrams,
}

/// Vertex 0 where there is one, and otherwise vertex 1. The edges are sorted, so the first starts there.
fn ground(part: &Part) -> u64 {
    u64::from(part.first() != Some(&0))
}

fn graph(part: &Part) -> Indexed {
    Indexed::new(part, ground(part))
}

/// Edges that do not hang from the ground have fallen already.
fn standing_part(EdgeList { edges, tokens, heads }: EdgeList) -> Fallible<Vec<Part>> {
    let part: Part = flatten(in_order(edges)).collect();
    match part.first() {
        _ if !tokens.is_empty() => Err(msg!("hackenbush-no-token")),
        Some(1..) if heads.contains(&0) => Err(msg!("hackenbush-bare-zero")),
        Some(2..) => Err(msg!("hackenbush-no-ground")),
        _ => Ok(cutting(&part, &graph(&part), None).into_vec()),
    }
}

fn cutting(part: &Part, graph: &Indexed, cut: Option<usize>) -> Leaves {
    let standing = graph.reachable(GROUND, cut);
    let kept = pairs(part).enumerate().filter(|&(edge, _)| Some(edge) != cut && standing[graph.edges[edge].0]);
    whole(flatten(kept.map(|(_, ends)| ends)))
}

/// Repeated edges are one move.
fn distinct_edges(graph: &Indexed) -> Vec<usize> {
    (0..graph.edges.len()).dedup_by(|&edge, &next| graph.edges[edge] == graph.edges[next]).collect()
}

/// The edges that are gone afterwards.
fn lost(part: &Part, after: &Part) -> Vec<(usize, Edge)> {
    let mut left = pairs(after).peekable();
    pairs(part).enumerate().filter(|(_, ends)| left.next_if_eq(ends).is_none()).collect()
}

/// The cut edge is the only lost one that touches what still stands.
fn cut_edge(part: &Part, after: &Part) -> Option<(usize, Edge)> {
    let standing = Indexed::new(after, ground(part)).names;
    lost(part, after)
        .into_iter()
        .find(|(_, (one, other))| [one, other].into_iter().any(|end| standing.binary_search(end).is_ok()))
}

impl Rules for Hackenbush {
    fn shape(&self) -> Shape {
        Shape::Whole
    }

    fn moves<'a>(&'a self, part: &Part, _player: Player) -> Options<'a> {
        let (part, graph) = (part.clone(), graph(part));
        Box::new(distinct_edges(&graph).into_iter().map(move |edge| cutting(&part, &graph, Some(edge))))
    }
}

impl Notation for Hackenbush {
    fn spec(&self) -> String {
        "hackenbush".to_owned()
    }

    fn read_parts(&self, text: &str) -> Fallible<Vec<Part>> {
        if text.trim() == "0" {
            return Ok(vec![Part::new()]);
        }
        standing_part(EdgeList::read(text, Edges::Undirected)?)
    }

    /// In a move, `1 2` is the edge to cut.
    fn read_remainder(&self, text: &str) -> Fallible<Vec<Part>> {
        if text.trim() == "0" {
            return Ok(vec![Part::new()]);
        }
        standing_part(EdgeList::read_printed(text, Edges::Undirected)?)
    }

    fn write_part(&self, part: &Part) -> String {
        if part.is_empty() { "0".to_owned() } else { EdgeList::new(pairs(part).collect(), Vec::new()).to_string() }
    }

    fn check(&self, part: &Part, leaves: &Leaves) -> Fallible<()> {
        let is_legal =
            cut_edge(part, &leaves[0]).is_some_and(|(edge, _)| cutting(part, &graph(part), Some(edge)) == *leaves);
        if is_legal { Ok(()) } else { Err(self.move_forms()) }
    }

    fn describe(&self, part: &Part, leaves: &Leaves) -> Text {
        let (_, (one, other)) = cut_edge(part, &leaves[0]).unwrap_or_default();
        let fallen = (part.len() - leaves[0].len()) / 2 - 1;
        msg!("edge-cut", one, other).then_maybe((fallen > 0).then(|| msg!("edges-fall", count = fallen)))
    }

    fn move_forms(&self) -> Text {
        msg!("forms-cut")
    }

    fn read_own_move(&self, part: &Part, text: &str) -> Option<Fallible<Leaves>> {
        let text = after_verb(text, &["cut", "删除", "删去", "砍掉", "删", "砍"]).unwrap_or(text);
        let (one, other) = typed::numbers(&text.replacen(['-', '>'], " ", 1)).ok()?.into_iter().collect_tuple()?;
        let edge = pairs(part).position(|ends| ends == (one.min(other), one.max(other)));
        Some(edge.map(|edge| cutting(part, &graph(part), Some(edge))).ok_or_else(|| msg!("no-such-edge", one, other)))
    }

    fn show_own_move(&self, part: &Part, leaves: &Leaves) -> Option<Text> {
        Some(msg!("hackenbush-move-shown", edge = self.write_own_move(part, leaves)?))
    }

    fn write_own_move(&self, part: &Part, leaves: &Leaves) -> Option<String> {
        cut_edge(part, &leaves[0]).map(|(_, (one, other))| format!("{one}-{other}"))
    }
}

impl Values for Hackenbush {
    fn value(&self, part: &Part, _budget: &Budget) -> Result<Valued, Error> {
        Ok(Valued::by_theorem(Fused::new(&graph(part), None).value[GROUND]))
    }

    fn options_worth(
        &self,
        part: &Part,
        target: u64,
        most: usize,
        _budget: &Budget,
    ) -> Result<Option<OptionMatches>, Error> {
        let graph = graph(part);
        let fused = Fused::new(&graph, None);
        let mut on_cycles = distinct_edges(&graph);
        on_cycles.retain(|&edge| fused.head[graph.edges[edge].0] == fused.head[graph.edges[edge].1]);

        let mut cuts = fused.bridges_worth(target);
        let incomplete = on_cycles.len() * graph.edges.len() > MOST_RETRIED_EDGES;
        if !incomplete {
            cuts.extend(on_cycles.into_iter().filter(|&edge| Fused::new(&graph, Some(edge)).value[GROUND] == target));
        }
        let mut found = OptionMatches { incomplete, ..OptionMatches::default() };
        for edge in cuts.into_iter().sorted_unstable() {
            found.consider(true, most, || cutting(part, &graph, Some(edge)));
        }
        Ok(Some(found))
    }
}
