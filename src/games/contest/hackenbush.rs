//! Green Hackenbush: cut an edge, and whatever no longer hangs from the ground falls.

use std::sync::Arc;

use itertools::Itertools;

use super::edges::{Edge, Indexed, flatten, in_order, pairs};
use super::fusion::{Fused, GROUND};
use crate::explain::pages::Working;
use crate::explain::{EdgeKind, EdgeLook, Figure, GraphPicture, Page, Picture, Piece};
use crate::games::WrongMethodResult;
use crate::games::chart::TableBuilder;
use crate::games::family::{Build, Family};
use crate::games::found::OptionMatches;
use crate::games::impartial::{Leaves, Options, PartView, Valued, whole};
use crate::games::notation::{self, EdgeList};
use crate::games::{Impartial, Part, Shape};
use crate::text::{Fallible, Text, Tone, list, typed};

pub const FAMILY: Family = Family {
    usage: "hackenbush",
    summary: || msg!("hackenbush-rule"),
    examples: &[
        ("hackenbush", "1-2 2-3 2-4 4-5"),
        ("hackenbush", "1-2 2-3 3-4 2-4 4-5 5-5 1-6 1-6 6-7"),
        ("hackenbush", "1-2 1-3 1-4 2-3 2-4 3-4 4-5 5-6 6-7 5-7"),
    ],
    build: Build::Rules(|_| Ok(Arc::new(Hackenbush))),
};

/// An edge on a cycle is tried by valuing the graph again, while such edges times all edges stay below this.
const MOST_RETRIED_EDGES: usize = 20_000_000;
const MOST_STEPPED_VERTICES: usize = 40;
const MOST_WRITTEN_BRANCHES: usize = 7;

/// A part is its edges, all of which hang from vertex 1.
struct Hackenbush;

fn graph(part: &Part) -> Indexed {
    Indexed::new(part, 1)
}

fn cutting(part: &Part, graph: &Indexed, cut: Option<usize>) -> Leaves {
    let standing = graph.reachable(GROUND, cut);
    whole(flatten(
        pairs(part)
            .enumerate()
            .filter(|&(edge, _)| Some(edge) != cut && standing[graph.edges[edge].0])
            .map(|(_, ends)| ends),
    ))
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
    let standing = graph(after).names;
    lost(part, after)
        .into_iter()
        .find(|(_, (one, other))| [one, other].into_iter().any(|end| standing.binary_search(end).is_ok()))
}

impl Hackenbush {
    fn page(&self, part: &Part, working: &mut Working) {
        let graph = graph(part);
        let fused = Fused::new(&graph, None);
        let is_stepped = graph.names.len() <= MOST_STEPPED_VERTICES;
        let mut picture = GraphPicture::of(graph.diagram(EdgeKind::Grounded));
        let figure = |picture: GraphPicture| vec![Figure::Pieces(vec![Piece::unlabelled(Picture::Graph(picture))])];
        working.figures = figure(picture.clone());
        working.remark(
            msg!("colon-principle").then_maybe(fused.loops.iter().any(|&loops| loops > 0).then(|| msg!("fuse-first"))),
        );
        let heads = fused
            .order
            .iter()
            .rev()
            .copied()
            .filter(|&vertex| fused.head[vertex] == vertex && (is_stepped || vertex == GROUND))
            .collect_vec();
        for &head in heads.iter().filter(|&&head| fused.loops[head] > 0) {
            let mut lit = picture.clone();
            graph
                .edges
                .iter()
                .filter(|(one, other)| fused.head[*one] == head && fused.head[*other] == head)
                .for_each(|&ends| lit.mark_edge(ends, EdgeLook::Lit));
            let members = fused
                .order
                .iter()
                .filter(|&&vertex| fused.head[vertex] == head)
                .map(|&vertex| graph.names[vertex])
                .sorted();
            working.figures = figure(lit);
            let (head, loops) = (graph.names[head], fused.loops[head]);
            working.remark(match members.len() {
                1 => msg!("loops-count", head, loops),
                _ => msg!("fusion-principle", vertices = members.take(MOST_STEPPED_VERTICES).join(", "), head, loops),
            });
        }
        for head in heads {
            let above = fused
                .order
                .iter()
                .filter(|&&vertex| fused.bridge[vertex].is_some_and(|(_, below)| below == head))
                .collect_vec();
            let mut terms = above
                .iter()
                .take(MOST_WRITTEN_BRANCHES)
                .map(|&&vertex| format!("({} + 1)", fused.value[vertex]))
                .collect_vec();
            terms.extend((above.len() > MOST_WRITTEN_BRANCHES).then(|| "…".to_owned()));
            terms.extend((fused.loops[head] > 0).then(|| format!("({} mod 2)", fused.loops[head])));
            let (vertex, value) = (graph.names[head], fused.value[head]);
            picture.annotate(head, format!("={value}"), Tone::Accent);
            let mut lit = picture.clone();
            lit.highlight(head);
            above
                .iter()
                .filter_map(|&&vertex| fused.bridge[vertex])
                .for_each(|(edge, _)| lit.mark_edge(graph.edges[edge], EdgeLook::Lit));
            working.figures = figure(lit);
            let ground = (head == GROUND).then(|| msg!("ground-worth", value));
            match terms.join(" ⊕ ") {
                terms if terms.is_empty() => working.remark(msg!("vertex-bare", vertex).then_maybe(ground)),
                terms => working.line(
                    format!("g({vertex}) = {terms} = {value}"),
                    if above.is_empty() {
                        msg!("vertex-loops", vertex)
                    } else {
                        msg!("vertex-branches", vertex, count = above.len())
                    }
                    .then_maybe(ground),
                ),
            }
        }
    }
}

impl Impartial for Hackenbush {
    fn spec(&self) -> String {
        "hackenbush".to_owned()
    }

    fn name(&self) -> Text {
        msg!("hackenbush-name")
    }

    fn rule(&self) -> Text {
        msg!("hackenbush-rule")
    }

    fn shape(&self) -> Shape {
        Shape::Whole
    }

    fn options<'a>(&'a self, part: &Part) -> Options<'a> {
        let (part, graph) = (part.clone(), graph(part));
        Box::new(distinct_edges(&graph).into_iter().map(move |edge| cutting(&part, &graph, Some(edge))))
    }

    fn value(&self, part: &Part) -> Fallible<Valued> {
        Ok(Valued::by_theorem(Fused::new(&graph(part), None).value[GROUND]))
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

    fn picture(&self, view: &PartView<'_>) -> Picture {
        let graph = graph(view.part);
        let mut picture = GraphPicture::of(graph.diagram(EdgeKind::Grounded));
        lost(view.part, view.after())
            .into_iter()
            .for_each(|(edge, _)| picture.mark_edge(graph.edges[edge], EdgeLook::Gone));
        cut_edge(view.part, view.after())
            .into_iter()
            .for_each(|(edge, _)| picture.mark_edge(graph.edges[edge], EdgeLook::Cut));
        Picture::Graph(picture)
    }

    fn options_worth(&self, part: &Part, target: u64, most: usize) -> Fallible<OptionMatches> {
        let graph = graph(part);
        let fused = Fused::new(&graph, None);
        let on_cycles = distinct_edges(&graph)
            .into_iter()
            .filter(|&edge| fused.head[graph.edges[edge].0] == fused.head[graph.edges[edge].1])
            .collect_vec();
        let mut found = OptionMatches {
            incomplete: on_cycles.len() * graph.edges.len() > MOST_RETRIED_EDGES,
            ..OptionMatches::default()
        };
        let retried = on_cycles
            .into_iter()
            .filter(|&edge| !found.incomplete && Fused::new(&graph, Some(edge)).value[GROUND] == target)
            .collect_vec();
        for edge in fused.bridges_worth(target).into_iter().chain(retried).sorted_unstable() {
            found.consider(true, most, || cutting(part, &graph, Some(edge)));
        }
        Ok(found)
    }

    fn short_cut_pages(&self, parts: &[Part], tables: &TableBuilder) -> Vec<Page> {
        let mut working = Working::default();
        for part in parts {
            working.opens = tables.opener(part);
            self.page(part, &mut working);
        }
        vec![working.page(self.name())]
    }

    fn mistakes(&self, part: &Part) -> Vec<WrongMethodResult> {
        let fused = Fused::new(&graph(part), None);
        let mut branches: Vec<Option<u64>> = vec![None; fused.loops.len()];
        let value_of = |branches: Option<u64>, loops: u64| branches.map_or(0, |xor| xor + 1) ^ (loops % 2);
        for &vertex in fused.order.iter().rev() {
            if let Some((_, below)) = fused.bridge[vertex] {
                branches[below] = Some(branches[below].unwrap_or(0) ^ value_of(branches[vertex], fused.loops[vertex]));
            }
        }
        let value = value_of(branches[GROUND], fused.loops[GROUND]);
        vec![WrongMethodResult::of_value("plus-one-outside", value, msg!("slip-plus-one", value))]
    }

    fn clues(&self, part: &Part) -> Option<(Text, Text)> {
        let graph = graph(part);
        let fused = Fused::new(&graph, None);
        let heads = fused
            .order
            .iter()
            .rev()
            .filter(|&&vertex| fused.bridge[vertex].is_some())
            .take(MOST_STEPPED_VERTICES)
            .collect_vec();
        let values = |count: usize| {
            list(
                heads
                    .iter()
                    .take(count)
                    .map(|&&vertex| format!("g({}) = {}", graph.names[vertex], fused.value[vertex]).into()),
            )
        };
        let loops = (fused.loops[GROUND] > 0).then(|| msg!("clue-fused", loops = fused.loops[GROUND]));
        let standing = |count| {
            if heads.is_empty() { msg!("clue-all-fused") } else { msg!("clue-standing", values = values(count)) }
        };
        Some((standing(heads.len().div_ceil(2)), standing(heads.len()).then_maybe(loops)))
    }

    /// The branches on the ground, and its loops.
    fn xor_terms(&self, part: &Part) -> Option<Vec<(Text, u64)>> {
        let graph = graph(part);
        let fused = Fused::new(&graph, None);
        let on_ground =
            fused.order.iter().filter(|&&vertex| fused.bridge[vertex].is_some_and(|(_, below)| below == GROUND));
        let branches =
            on_ground.map(|&vertex| (msg!("branch-to", vertex = graph.names[vertex]), fused.value[vertex] + 1));
        Some(
            branches.chain((fused.loops[GROUND] > 0).then(|| (msg!("fused-loops"), fused.loops[GROUND] % 2))).collect(),
        )
    }

    fn move_method(&self) -> Option<Text> {
        Some(msg!("hackenbush-method"))
    }

    /// Edges that do not hang from the ground have fallen already.
    fn read_parts(&self, text: &str) -> Fallible<Vec<Part>> {
        let EdgeList { edges, tokens } =
            if text.trim() == "0" { EdgeList::default() } else { EdgeList::read_undirected(text)? };
        let part: Part = flatten(in_order(edges)).collect();
        match part.first() {
            _ if !tokens.is_empty() => Err(msg!("hackenbush-no-token")),
            Some(2..) => Err(msg!("hackenbush-no-ground")),
            _ => Ok(cutting(&part, &graph(&part), None).into_vec()),
        }
    }

    fn write_part(&self, part: &Part) -> String {
        if part.is_empty() {
            "0".to_owned()
        } else {
            EdgeList { edges: pairs(part).collect(), tokens: Vec::new() }.to_string()
        }
    }

    fn read_own_move(&self, part: &Part, text: &str) -> Option<Fallible<Leaves>> {
        let text = notation::after_verb(text, &["cut", "删除", "删去", "砍掉", "删", "砍"]).unwrap_or(text);
        let (one, other) = typed::numbers(&text.replacen(['-', '>'], " ", 1)).ok()?.into_iter().collect_tuple()?;
        let edge = pairs(part).position(|ends| ends == (one.min(other), one.max(other)));
        Some(edge.map(|edge| cutting(part, &graph(part), Some(edge))).ok_or_else(|| msg!("no-such-edge", one, other)))
    }

    fn write_own_move(&self, part: &Part, leaves: &Leaves) -> Option<String> {
        cut_edge(part, &leaves[0]).map(|(_, (one, other))| format!("{one}-{other}"))
    }
}
