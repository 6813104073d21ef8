//! Draws the graph, and teaches it by the fusion and colon principles.

use itertools::Itertools;

use super::fusion::{Fused, GROUND};
use super::{Hackenbush, cut_edge, graph, lost};
use crate::explain::pages::Working;
use crate::explain::{EdgeKind, EdgeLook, GraphPicture, Mark, Page, Picture, Place, Spot};
use crate::games::graphs::drawing::{diagram_of, graph_figure};
use crate::games::graphs::edges::Indexed;
use crate::rules::Part;
use crate::teach::{Drawing, PartView, TableBuilder, Teaching, WrongMethodResult};
use crate::text::{Text, Tone, list};

const MOST_STEPPED_VERTICES: usize = 40;
const MOST_WRITTEN_BRANCHES: usize = 7;

/// A graph with its cycles fused.
struct Stalks {
    graph: Indexed,
    fused: Fused,
}

impl Stalks {
    fn of(part: &Part) -> Self {
        let graph = graph(part);
        Self { fused: Fused::new(&graph, None), graph }
    }

    /// The vertices that stand on a head, each with the bridge beneath it.
    fn branches(&self, head: usize) -> Vec<(usize, usize)> {
        let on_head = |&vertex: &usize| match self.fused.bridge[vertex] {
            Some((edge, below)) if below == head => Some((vertex, edge)),
            _ => None,
        };
        self.fused.order.iter().filter_map(on_head).collect()
    }

    fn explain(&self, working: &mut Working) {
        let Self { graph, fused } = self;
        let mut picture = GraphPicture::of(diagram_of(graph, EdgeKind::Grounded));
        let has_cycles = fused.loops.iter().any(|&loops| loops > 0);
        working.figures = graph_figure(picture.clone());
        working.remark(msg!("colon-principle").then_maybe(has_cycles.then(|| msg!("fuse-first"))));

        let mut heads = vec![GROUND];
        if graph.names.len() <= MOST_STEPPED_VERTICES {
            heads = fused.order.iter().rev().copied().filter(|&vertex| fused.head[vertex] == vertex).collect();
        }
        for &head in heads.iter().filter(|&&head| fused.loops[head] > 0) {
            self.explain_fusion(head, picture.clone(), working);
        }
        for head in heads {
            picture.annotate(head, format!("={}", fused.value[head]), Tone::Accent);
            self.explain_value(head, picture.clone(), working);
        }
    }

    fn explain_fusion(&self, head: usize, mut picture: GraphPicture, working: &mut Working) {
        let Self { graph, fused } = self;
        let is_member = |vertex: usize| fused.head[vertex] == head;
        for &ends in graph.edges.iter().filter(|&&(one, other)| is_member(one) && is_member(other)) {
            picture.mark_edge(ends, EdgeLook::Lit);
        }
        working.figures = graph_figure(picture);

        let members = (0..graph.names.len()).filter(|&vertex| is_member(vertex)).collect_vec();
        let vertices = members.iter().take(MOST_STEPPED_VERTICES).map(|&vertex| graph.names[vertex]).join(", ");
        let (head, loops) = (graph.names[head], fused.loops[head]);
        working.remark(if members.len() == 1 {
            msg!("loops-count", head, loops)
        } else {
            msg!("fusion-principle", vertices, head, loops)
        });
    }

    fn explain_value(&self, head: usize, mut picture: GraphPicture, working: &mut Working) {
        let Self { graph, fused } = self;
        let branches = self.branches(head);
        picture.point_at(head);
        for &(_, edge) in &branches {
            picture.mark_edge(graph.edges[edge], EdgeLook::Lit);
        }
        working.figures = graph_figure(picture);

        let written = branches.iter().take(MOST_WRITTEN_BRANCHES);
        let mut terms = written.map(|&(vertex, _)| format!("({} + 1)", fused.value[vertex])).collect_vec();
        if branches.len() > MOST_WRITTEN_BRANCHES {
            terms.push("…".to_owned());
        }
        if fused.loops[head] > 0 {
            terms.push(format!("({} mod 2)", fused.loops[head]));
        }
        let (vertex, value) = (graph.names[head], fused.value[head]);
        let from_zero = (vertex == 0).then(|| msg!("hackenbush-from-zero"));
        let ground = (head == GROUND).then(|| msg!("ground-worth", value).then_maybe(from_zero));
        if terms.is_empty() {
            return working.remark(msg!("vertex-bare", vertex).then_maybe(ground));
        }
        let caption = match branches.len() {
            0 => msg!("vertex-loops", vertex),
            count => msg!("vertex-branches", vertex, count),
        };
        working.line(format!("g({vertex}) = {} = {value}", terms.join(" ⊕ ")), caption.then_maybe(ground));
    }
}

impl Drawing for Hackenbush {
    fn picture(&self, view: &PartView<'_>) -> Picture {
        let graph = graph(view.part);
        let mut picture = GraphPicture::of(self.diagrams.of(&graph, EdgeKind::Grounded));
        for (edge, _) in lost(view.part, view.after()) {
            picture.mark_edge(graph.edges[edge], EdgeLook::Gone);
        }
        if let Some((edge, _)) = cut_edge(view.part, view.after()) {
            picture.mark_edge(graph.edges[edge], EdgeLook::Cut);
        }
        Picture::Graph(picture)
    }

    fn values(&self, view: &PartView<'_>) -> Vec<(Spot, Mark)> {
        let cut = cut_edge(view.part, view.after()).map(|(edge, _)| edge);
        let fused = Fused::new(&graph(view.part), cut);
        let heads = fused.order.iter().copied().filter(|&vertex| fused.head[vertex] == vertex);
        heads.map(|head| ((0, head), Mark::Value(fused.value[head]))).collect()
    }

    fn place(&self, view: &PartView<'_>) -> Option<Place> {
        let graph = graph(view.part);
        let diagram = self.diagrams.of(&graph, EdgeKind::Grounded);
        match cut_edge(view.part, view.after()) {
            Some((edge, _)) => diagram.edge_place(graph.edges[edge]),
            None => diagram.places().get(GROUND).copied(),
        }
    }
}

impl Teaching for Hackenbush {
    fn value_pages(&self, parts: &[Part], tables: TableBuilder<'_>) -> Vec<Page> {
        let mut working = Working::default();
        for part in parts {
            working.opens = tables.opener(part);
            Stalks::of(part).explain(&mut working);
        }
        vec![working.page(tables.name())]
    }

    /// The branches on the ground, and its loops.
    fn xor_terms(&self, part: &Part) -> Option<Vec<(Text, u64)>> {
        let stalks = Stalks::of(part);
        let Stalks { graph, fused } = &stalks;
        let term =
            |(vertex, _): (usize, usize)| (msg!("branch-to", vertex = graph.names[vertex]), fused.value[vertex] + 1);
        let mut terms = stalks.branches(GROUND).into_iter().map(term).collect_vec();
        if fused.loops[GROUND] > 0 {
            terms.push((msg!("fused-loops"), fused.loops[GROUND] % 2));
        }
        Some(terms)
    }

    fn clues(&self, part: &Part, _tables: TableBuilder<'_>) -> Option<(Text, Text)> {
        let Stalks { graph, fused } = Stalks::of(part);
        let heads = fused.order.iter().rev().filter(|&&vertex| fused.bridge[vertex].is_some());
        let named = |&vertex: &usize| Text::from(format!("g({}) = {}", graph.names[vertex], fused.value[vertex]));
        let values = heads.take(MOST_STEPPED_VERTICES).map(named).collect_vec();
        let standing = |shown: &[Text]| match shown {
            [] => msg!("clue-all-fused"),
            _ => msg!("clue-standing", values = list(shown.iter().cloned())),
        };
        let loops = (fused.loops[GROUND] > 0).then(|| msg!("clue-fused", loops = fused.loops[GROUND]));
        Some((standing(&values[..values.len().div_ceil(2)]), standing(&values).then_maybe(loops)))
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Registry;
    use crate::rules::{Player, Rules};
    use crate::theory::Allowance;

    #[test]
    fn each_cut_has_its_own_place_and_leaves_its_value_on_the_ground() {
        let registry = Registry::with_built_in(Vec::new, Allowance::default());
        let game = registry.open("hackenbush", "1-2 2-3 3-4 2-4 4-5 5-5 1-6 1-6 6-7").unwrap();
        let (slot, drawing) = (game.sum.slots().next().unwrap(), Hackenbush::default());
        let view = |preview| PartView::of(slot.rules, slot.part, preview);

        let cuts = drawing.moves(slot.part, Player::First).collect_vec();
        assert!(cuts.iter().map(Some).chain([None]).map(|cut| drawing.place(&view(cut)).unwrap()).all_unique());
        for cut in &cuts {
            let left = Fused::new(&graph(&cut[0]), None).value[GROUND];
            assert_eq!(drawing.values(&view(Some(cut)))[0], ((0, GROUND), Mark::Value(left)));
        }
    }
}
