//! Draws the graph, and teaches it by the fusion and colon principles.

use itertools::Itertools;

use super::fusion::{Fused, GROUND};
use super::{Hackenbush, cut_edge, graph, lost};
use crate::explain::pages::Working;
use crate::explain::{EdgeKind, EdgeLook, GraphPicture, Page, Picture};
use crate::games::graphs::drawing::{diagram_of, graph_figure};
use crate::rules::Part;
use crate::teach::{Drawing, PartView, TableBuilder, Teaching, WrongMethodResult};
use crate::text::{Text, Tone, list};

const MOST_STEPPED_VERTICES: usize = 40;
const MOST_WRITTEN_BRANCHES: usize = 7;

impl Hackenbush {
    fn page(&self, part: &Part, working: &mut Working) {
        let graph = graph(part);
        let fused = Fused::new(&graph, None);
        let is_stepped = graph.names.len() <= MOST_STEPPED_VERTICES;
        let mut picture = GraphPicture::of(diagram_of(&graph, EdgeKind::Grounded));
        working.figures = graph_figure(picture.clone());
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
            working.figures = graph_figure(lit);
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
            working.figures = graph_figure(lit);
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

impl Drawing for Hackenbush {
    fn picture(&self, view: &PartView<'_>) -> Picture {
        let graph = graph(view.part);
        let mut picture = GraphPicture::of(diagram_of(&graph, EdgeKind::Grounded));
        lost(view.part, view.after())
            .into_iter()
            .for_each(|(edge, _)| picture.mark_edge(graph.edges[edge], EdgeLook::Gone));
        cut_edge(view.part, view.after())
            .into_iter()
            .for_each(|(edge, _)| picture.mark_edge(graph.edges[edge], EdgeLook::Cut));
        Picture::Graph(picture)
    }
}

impl Teaching for Hackenbush {
    fn value_pages(&self, parts: &[Part], tables: TableBuilder<'_>) -> Vec<Page> {
        let mut working = Working::default();
        for part in parts {
            working.opens = tables.opener(part);
            self.page(part, &mut working);
        }
        vec![working.page(tables.name())]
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

    fn clues(&self, part: &Part, _tables: TableBuilder<'_>) -> Option<(Text, Text)> {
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

    fn move_method(&self) -> Option<Text> {
        Some(msg!("hackenbush-method"))
    }

    fn wrong_methods(&self, part: &Part) -> Vec<WrongMethodResult> {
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
}
