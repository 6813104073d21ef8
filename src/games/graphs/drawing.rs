//! The pictures that several games on graphs share.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

use super::edges::Indexed;
use super::tokens::TokenGraph;
use crate::explain::{Diagram, EdgeKind, Figure, GraphPicture, Mark, Picture, Piece, Place, Spot};
use crate::rules::{Part, Play, Rules};
use crate::teach::{Drawing, PartView, TableShape, Tabling};

/// Enough for the graphs of a sum, before and after a move.
const MOST_RECENT: usize = 8;

/// The diagrams of a game whose moves change its graph. They are kept so that each is laid out once, not every frame.
#[derive(Default)]
pub struct RecentDiagrams(Mutex<VecDeque<Arc<Diagram>>>);

impl RecentDiagrams {
    pub fn of(&self, graph: &Indexed, kind: EdgeKind) -> Arc<Diagram> {
        let wanted = diagram_of(graph, kind);
        let mut recent = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(kept) =
            recent.iter().find(|kept| kept.names == wanted.names && kept.successors == wanted.successors)
        {
            return kept.clone();
        }
        recent.truncate(MOST_RECENT - 1);
        recent.push_front(wanted.clone());
        wanted
    }
}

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
    /// What each vertex is worth.
    marks: Vec<Mark>,
}

impl TokenBoard {
    pub fn of(graph: &Arc<TokenGraph>, marks: Vec<Mark>) -> Arc<Self> {
        let kind = if graph.play() == Play::Loopy { EdgeKind::Directed } else { EdgeKind::Acyclic };
        let diagram = Diagram::new(graph.names.clone(), graph.successors.clone(), kind);
        Arc::new(Self { graph: graph.clone(), diagram: Arc::new(diagram), marks })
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

    fn spot(&self, cell: &Part) -> Option<Spot> {
        self.graph.vertices.get(cell.first()?).map(|&vertex| (0, vertex))
    }

    fn values(&self, _view: &PartView<'_>) -> Vec<(Spot, Mark)> {
        self.marks.iter().enumerate().map(|(vertex, &mark)| ((0, vertex), mark)).collect()
    }

    fn place(&self, view: &PartView<'_>) -> Option<Place> {
        self.diagram.places().get(self.graph.vertex(view.after())).copied()
    }
}

impl Tabling for TokenBoard {
    fn table_shape(&self, _parts: &[Part]) -> TableShape {
        TableShape::Graph { diagram: self.diagram.clone(), vertices: self.graph.vertices.clone() }
    }
}
