//! The pictures that several games on graphs share.

use std::sync::Arc;

use super::edges::Indexed;
use super::tokens::TokenGraph;
use crate::explain::{Diagram, EdgeKind, Figure, GraphPicture, Picture, Piece};
use crate::rules::{Part, Play, Rules};
use crate::teach::{Drawing, PartView, TableShape, Tabling};

pub fn diagram_of(graph: &Indexed, kind: EdgeKind) -> Arc<Diagram> {
    let mut successors = vec![Vec::new(); graph.names.len()];
    for &(one, other) in &graph.edges {
        successors[one].push(other);
    }
    Arc::new(Diagram::new(graph.names.clone(), successors, kind))
}

/// A graph alone, as the figure of a slide.
pub fn graph_figure(picture: GraphPicture) -> Vec<Figure> {
    vec![Figure::Pieces(vec![Piece::unlabelled(Picture::Graph(picture))])]
}

/// All the tokens stand on one picture of their graph, which is also their table.
pub struct TokenBoard {
    graph: Arc<TokenGraph>,
    pub diagram: Arc<Diagram>,
}

impl TokenBoard {
    pub fn of(graph: &Arc<TokenGraph>) -> Arc<Self> {
        let kind = if graph.play() == Play::Loopy { EdgeKind::Directed } else { EdgeKind::Acyclic };
        let diagram = Diagram::new(graph.names.clone(), graph.successors.clone(), kind);
        Arc::new(Self { graph: graph.clone(), diagram: Arc::new(diagram) })
    }
}

impl Drawing for TokenBoard {
    fn pieces(&self, views: &[PartView<'_>]) -> Vec<Piece> {
        let mut picture = GraphPicture::of(self.diagram.clone());
        for view in views {
            let moving_to = view.preview.map(|leaves| self.graph.vertex(&leaves[0]));
            picture.place_token(&view.label, self.graph.vertex(view.part), view.selected.is_some(), moving_to);
        }
        vec![Piece::unlabelled(Picture::Graph(picture))]
    }
}

impl Tabling for TokenBoard {
    fn table_shape(&self, _parts: &[Part]) -> TableShape {
        TableShape::Graph { diagram: self.diagram.clone(), vertices: self.graph.vertices.clone() }
    }
}
