//! Undirected vertex geography: the vertex that the token leaves is deleted.

use std::collections::HashMap;
use std::sync::Arc;

use itertools::Itertools;

use super::edges::{Indexed, flatten, in_order, pairs};
use super::matching::{Matching, avoidable, matching};
use crate::explain::pages::Working;
use crate::explain::{EdgeKind, EdgeLook, Figure, GraphPicture, Page, Picture, Piece};
use crate::games::chart::TableBuilder;
use crate::games::family::{Build, Family};
use crate::games::found::OptionMatches;
use crate::games::impartial::{Leaves, Options, OutcomeTheorem, PartView, Valued, whole};
use crate::games::notation::EdgeList;
use crate::games::{Impartial, Part, Shape, tokens};
use crate::text::{Fallible, Text, typed};
use crate::theory::{Outcome, Quota, Recursion, mex};

pub const FAMILY: Family = Family {
    usage: "geography",
    summary: || msg!("geography-rule"),
    examples: &[("geography", "1-2 2-3 3-1 3-4 @1"), ("geography", "1-2 2-3 3-4 4-5 5-1 3-6 6-7 7-8 6-8 2-9 @2")],
    build: Build::Rules(|_| Ok(Arc::new(Geography))),
};

/// A matching takes time that grows with the vertices times the edges.
const MOST_VERTICES: usize = 1_000;
/// The moves that the search for a value may try.
const MOST_SEARCHED_MOVES: u64 = 600_000;

/// A part is the token's vertex, and then the edges.
struct Geography;

/// The graph, and the token's index in it.
fn graph(part: &Part) -> (Indexed, usize) {
    let graph = Indexed::new(&part[1..], part[0]);
    let token = graph.index(part[0]);
    (graph, token)
}

fn neighbours(part: &Part) -> Vec<u64> {
    pairs(&part[1..])
        .filter(|&(one, other)| one == part[0] || other == part[0])
        .map(|(one, other)| one ^ other ^ part[0])
        .collect()
}

fn moving(part: &Part, to: u64) -> Leaves {
    whole([to].into_iter().chain(flatten(pairs(&part[1..]).filter(|&(one, other)| one != part[0] && other != part[0]))))
}

/// Each vertex's neighbours, as bits. A state is the vertices that are left, and the token's.
struct Neighbours(Vec<u64>);

impl Recursion for Neighbours {
    type State = (u64, usize);
    type Value = u64;

    fn needs(&mut self, &(left, token): &Self::State, budget: &mut Quota) -> Option<Vec<Self::State>> {
        let targets = (0..self.0.len()).filter(|to| (self.0[token] & left) >> to & 1 == 1);
        budget.collect(targets.map(|to| (left & !(1 << token), to)), |_| 1)
    }

    fn combine(&self, _state: &Self::State, values: &[u64]) -> u64 {
        mex(values.iter().copied())
    }
}

impl Impartial for Geography {
    fn spec(&self) -> String {
        "geography".to_owned()
    }

    fn name(&self) -> Text {
        msg!("geography-name")
    }

    fn rule(&self) -> Text {
        msg!("geography-rule")
    }

    fn shape(&self) -> Shape {
        Shape::Whole
    }

    fn options<'a>(&'a self, part: &Part) -> Options<'a> {
        let part = part.clone();
        Box::new(neighbours(&part).into_iter().map(move |to| moving(&part, to)))
    }

    fn value(&self, part: &Part) -> Fallible<Valued> {
        let (graph, token) = graph(part);
        let bits = |adjacent: &Vec<(usize, usize)>| adjacent.iter().fold(0, |bits, (to, _)| bits | 1 << to);
        let search = || {
            Neighbours(graph.adjacent.iter().map(bits).collect()).search(
                &(u64::MAX, token),
                &mut HashMap::new(),
                &mut Quota(MOST_SEARCHED_MOVES),
            )
        };
        let value = (graph.names.len() <= 64).then(search).flatten();
        value
            .map(Valued::by_search)
            .ok_or_else(|| msg!("geography-past-limit", limit = MOST_SEARCHED_MOVES).then(msg!("outcome-only")))
    }

    fn check(&self, part: &Part, leaves: &Leaves) -> Fallible<()> {
        let to = leaves[0][0];
        match neighbours(part) {
            targets if !targets.contains(&to) => Err(tokens::illegal_step(part[0], targets.into_iter())),
            _ if moving(part, to) != *leaves => Err(self.move_forms()),
            _ => Ok(()),
        }
    }

    fn describe(&self, part: &Part, leaves: &Leaves) -> Text {
        msg!("geography-move", from = part[0], to = leaves[0][0])
    }

    fn move_forms(&self) -> Text {
        msg!("forms-vertex")
    }

    fn picture(&self, view: &PartView<'_>) -> Picture {
        let (graph, token) = graph(view.part);
        let mut picture = GraphPicture::of(graph.diagram(EdgeKind::Undirected));
        picture.place_token("●", token, view.selected.is_some(), view.preview.map(|leaves| graph.index(leaves[0][0])));
        Picture::Graph(picture)
    }

    fn verdict(&self) -> Option<&dyn OutcomeTheorem> {
        Some(self)
    }

    /// A loop is no move, since its vertex is deleted, and a repeated edge adds none.
    fn read_parts(&self, text: &str) -> Fallible<Vec<Part>> {
        let EdgeList { edges, tokens } = EdgeList::read_undirected(text)?;
        let part: Part = tokens
            .iter()
            .copied()
            .chain(flatten(in_order(edges).filter(|(one, other)| one != other).dedup()))
            .collect();
        match tokens.len() {
            0 => Err(msg!("graph-needs-token")),
            1 if graph(&part).0.names.len() > MOST_VERTICES => Err(msg!("geography-too-large", limit = MOST_VERTICES)),
            1 => Ok(vec![part]),
            _ => Err(msg!("graph-one-token")),
        }
    }

    fn write_part(&self, part: &Part) -> String {
        EdgeList { edges: pairs(&part[1..]).collect(), tokens: vec![part[0]] }.to_string()
    }

    /// The vertex to go to, with or without the one that is left.
    fn read_own_move(&self, part: &Part, text: &str) -> Option<Fallible<Leaves>> {
        match typed::numbers(&text.replacen(['-', '>'], " ", 1).trim_start().replacen(
            '@',
            "",
            usize::from(text.starts_with('@')),
        ))
        .ok()?[..]
        {
            [from, _] if from != part[0] => Some(Err(msg!("no-token-there", vertex = from))),
            [to] | [_, to] => Some(Ok(moving(part, to))),
            _ => None,
        }
    }

    fn write_own_move(&self, part: &Part, leaves: &Leaves) -> Option<String> {
        Some(format!("{}>{}", part[0], leaves[0][0]))
    }
}

impl OutcomeTheorem for Geography {
    fn outcome(&self, part: &Part) -> Outcome {
        let (graph, token) = graph(part);
        Outcome::wins_if(matching(&graph, Some(token)).len() < matching(&graph, None).len())
    }

    fn winning(&self, part: &Part, most: usize) -> OptionMatches {
        let (graph, token) = graph(part);
        // A move wins if the opponent then starts on a vertex that some maximum matching leaves out.
        let is_lost = avoidable(&graph, token, &matching(&graph, Some(token)));
        let mut found = OptionMatches::default();
        for &(to, _) in &graph.adjacent[token] {
            found.consider(is_lost[to], most, || moving(part, graph.names[to]));
        }
        found
    }

    fn page(&self, part: &Part, tables: &TableBuilder) -> Page {
        let (graph, token) = graph(part);
        let (full, reduced, vertex) = (matching(&graph, None), matching(&graph, Some(token)), part[0]);
        let mut plain = GraphPicture::of(graph.diagram(EdgeKind::Undirected));
        plain.place_token("●", token, false, None);
        let figure = |matched: &Matching| {
            let mut picture = plain.clone();
            matched.iter().for_each(|&ends| picture.mark_edge(ends, EdgeLook::Lit));
            vec![Figure::Pieces(vec![Piece::unlabelled(Picture::Graph(picture))])]
        };
        let written = |matched: &Matching| {
            typed::excerpt(
                &matched.iter().map(|&(one, other)| format!("{}-{}", graph.names[one], graph.names[other])).join(" "),
            )
        };
        let mut working = Working::default();
        (working.figures, working.opens) = (figure(&Vec::new()), tables.opener(part));
        working.remark(msg!("geography-theorem"));
        working.figures = figure(&full);
        working.line(
            msg!("matching-of-all", size = full.len(), edges = written(&full)),
            msg!("matching-found", size = full.len()),
        );
        working.figures = figure(&reduced);
        working.line(
            msg!("matching-without", vertex, size = reduced.len(), edges = written(&reduced)),
            msg!("matching-again", vertex, size = reduced.len()),
        );
        working.clues(
            msg!("clue-matching", edges = written(&full)),
            msg!("clue-matchings", full = full.len(), vertex, reduced = reduced.len()),
        );
        match full.iter().find(|&&(one, other)| one == token || other == token).filter(|_| reduced.len() < full.len()) {
            Some((one, other)) => {
                working.figures = figure(&full);
                working.remark(msg!("geography-wins", vertex, to = graph.names[one ^ other ^ token]));
            }
            None => working.remark(msg!("geography-loses", vertex)),
        }
        working.page(self.name())
    }
}
