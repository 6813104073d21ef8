//! Draws a graph: as a picture in which no two edges touch, or else as a table of successors.
//!
//! `lattice` has the shapes of edges. `placement` chooses among them once for each diagram, by `search` or as a `tree`,
//! and `sketch` draws the result on a `canvas` for each frame.

mod canvas;
mod lattice;
mod placement;
mod search;
mod sketch;
mod table;
#[cfg(test)]
mod tests;
mod tree;

use self::lattice::{MIDDLE, TRACKS};
use self::placement::Placement;
use super::Room;
use crate::explain::{Diagram, GraphPicture, Marks, Place};
use crate::text::{Line, Tone};

impl Diagram {
    /// Whether it has a picture that a board of 80 columns by 24 lines has room for.
    pub fn is_pictured(&self) -> bool {
        self.placement().is_some_and(|placement| placement.height() <= Placement::BOARD_HEIGHT)
    }

    /// Where each vertex is drawn.
    pub fn places(&self) -> Vec<Place> {
        if let Some(placement) = self.placement() {
            let place = |&(line, column): &(i32, i32)| (line as usize, (column * TRACKS + MIDDLE) as usize);
            return placement.seats.iter().map(place).collect();
        }
        let mut places = vec![(0, 0); self.names.len()];
        for (row, vertex) in table::order(self).into_iter().enumerate() {
            places[vertex] = (row, 0);
        }
        places
    }

    /// Where the middle of an edge is drawn, which is the place of no vertex and of no other edge.
    pub fn edge_place(&self, ends: (usize, usize)) -> Option<Place> {
        let edge = self.edges().position(|other| other == ends)?;
        let Some(placement) = self.placement() else { return Some((self.places()[ends.0].0, 1 + edge)) };
        let points = placement.routes[edge].inner_points();
        points.get(points.len() / 2).map(|&(line, track)| (line as usize, track as usize))
    }

    /// `None` for a graph too large or too tangled to be read as a picture.
    pub(super) fn placement(&self) -> Option<&Placement> {
        let kept = self.placement.get_or_init(|| Box::new(Placement::of(self)));
        kept.downcast_ref::<Option<Placement>>()?.as_ref()
    }
}

/// The graph with a piece's marks on its vertices.
pub fn marked(picture: &GraphPicture, marks: &Marks, room: Room) -> Vec<Line> {
    let mut picture = picture.clone();
    for (&(_, vertex), mark) in &marks.at {
        let text = if mark.bracketed { format!("=[{}]", mark.text) } else { format!("={}", mark.text) };
        picture.annotate(vertex, text, mark.tone);
    }
    if let Some((_, vertex)) = marks.cursor.filter(|&(_, vertex)| vertex < picture.diagram.names.len()) {
        picture.highlight(vertex);
        // Its successors have brackets too.
        if !marks.at.keys().any(|&(_, marked)| marked == vertex) {
            picture.annotate(vertex, "=?", Tone::Cursor);
        }
    }
    graph(&picture, room)
}

/// The picture if there is one that fits, and otherwise the table.
pub fn graph(graph: &GraphPicture, room: Room) -> Vec<Line> {
    picture(graph, room).unwrap_or_else(|| table::draw(&graph.with_successors_lit(), room))
}

pub fn picture(graph: &GraphPicture, room: Room) -> Option<Vec<Line>> {
    let placement = graph.diagram.placement()?;
    sketch::draw(&graph.with_successors_lit(), placement, room)
}
