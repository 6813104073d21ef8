//! Draws the graph, and teaches geography by maximum matchings.

use itertools::Itertools;

use super::matching::{Matching, matching};
use super::{Geography, graph};
use crate::explain::pages::Working;
use crate::explain::{EdgeKind, EdgeLook, GraphPicture, Page, Picture, Place};
use crate::games::graphs::drawing::graph_figure;
use crate::rules::Part;
use crate::teach::{Drawing, PartView, TableBuilder, Teaching};
use crate::text::typed;

/// No values are drawn. Who wins from a neighbour changes once the token's vertex is deleted, so they would mislead.
impl Drawing for Geography {
    fn picture(&self, view: &PartView<'_>) -> Picture {
        let (graph, token) = graph(view.part);
        let mut picture = GraphPicture::of(self.diagrams.of(&graph, EdgeKind::Undirected));
        picture.place_token("●", token, view.selected.is_some(), view.preview.map(|leaves| graph.index(leaves[0][0])));
        Picture::Graph(picture)
    }

    fn place(&self, view: &PartView<'_>) -> Option<Place> {
        let (graph, _) = graph(view.part);
        self.diagrams.of(&graph, EdgeKind::Undirected).places().get(graph.index(view.after()[0])).copied()
    }
}

impl Teaching for Geography {
    fn theorem_page(&self, part: &Part, tables: TableBuilder<'_>) -> Option<Page> {
        let (graph, token) = graph(part);
        let full = matching(&graph, None);
        let reduced = matching(&graph, Some(token));
        let vertex = part[0];
        let mut plain = GraphPicture::of(self.diagrams.of(&graph, EdgeKind::Undirected));
        plain.place_token("●", token, false, None);
        let figure = |matched: &Matching| {
            let mut picture = plain.clone();
            matched.iter().for_each(|&ends| picture.mark_edge(ends, EdgeLook::Lit));
            graph_figure(picture)
        };
        let written = |matched: &Matching| {
            typed::excerpt(
                &matched.iter().map(|&(one, other)| format!("{}-{}", graph.names[one], graph.names[other])).join(" "),
            )
        };
        let mut working = Working::default();
        working.figures = figure(&Vec::new());
        working.opens = tables.opener(part);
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
        Some(working.page(tables.name()))
    }
}
