//! Draws the tree, with its heap beside each vertex.

use std::sync::Arc;

use crate::explain::{Diagram, EdgeKind, GraphPicture, Picture, Place};
use crate::teach::{Drawing, PartView};
use crate::text::Tone;

pub struct TreeDrawing(Arc<Diagram>);

impl TreeDrawing {
    pub fn new(names: &[u64], neighbours: &[Vec<usize>]) -> Self {
        let later = |(vertex, all): (usize, &Vec<usize>)| all.iter().copied().filter(|&other| other > vertex).collect();
        Self(Arc::new(Diagram::new(
            names.to_vec(),
            neighbours.iter().enumerate().map(later).collect(),
            EdgeKind::Undirected,
        )))
    }
}

impl Drawing for TreeDrawing {
    fn picture(&self, view: &PartView<'_>) -> Picture {
        let mut picture = GraphPicture::of(self.0.clone());
        for (vertex, (size, left)) in view.part.iter().zip(view.after()).enumerate() {
            picture.annotate(vertex, format!("={left}"), if size == left { Tone::Accent } else { Tone::Lit });
            if view.selected == Some(vertex) || size != left {
                picture.point_at(vertex);
            }
        }
        Picture::Graph(picture)
    }

    /// The moves of one heap all end on its vertex, so they have no places of their own.
    fn place(&self, view: &PartView<'_>) -> Option<Place> {
        let vertex = view.selected.filter(|_| view.preview.is_none())?;
        self.0.places().get(vertex).copied()
    }
}
