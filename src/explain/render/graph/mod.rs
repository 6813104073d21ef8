//! Draws a graph: as a picture where one fits, and as a list of each vertex's edges.

mod lattice;
mod layered;
mod layers;
mod tree;

use itertools::Itertools;

use self::lattice::Lattice;
use self::layers::Layers;
use self::tree::Tree;
use super::{GUTTER, Room, flow, window};
use crate::explain::{Diagram, EdgeKind, GraphPicture, Marks, Place};
use crate::text::{Line, Tone, beside, widest};

const MOST_VERTICES: usize = 20;
const MOST_EDGES: usize = 40;
const MOST_LISTED_TARGETS: usize = 12;
/// The list may be this tall beside a lower picture.
const LIST_HEIGHT: usize = 6;

pub enum Placement {
    Layers(Layers),
    Tree(Tree),
    Lattice(Lattice),
}

impl Diagram {
    /// Where each vertex is drawn.
    pub fn places(&self) -> Vec<Place> {
        self.names.iter().map(|name| (self.names.iter().filter(|other| *other < name).count(), 0)).collect()
    }

    /// `None` for a graph too large or too tangled to be read as a picture.
    pub(super) fn placement(&self) -> Option<&Placement> {
        let kept = self.placement.get_or_init(|| Box::new(Placement::of(self)));
        kept.downcast_ref::<Option<Placement>>()?.as_ref()
    }
}

impl Placement {
    pub fn of(diagram: &Diagram) -> Option<Self> {
        match diagram.kind {
            _ if diagram.names.len() > MOST_VERTICES || diagram.edges().count() > MOST_EDGES => None,
            EdgeKind::Acyclic => Layers::arrange(&diagram.successors).map(Self::Layers),
            EdgeKind::Directed => Lattice::arrange(diagram).map(Self::Lattice),
            _ => Tree::arrange(diagram).map(Self::Tree).or_else(|| Lattice::arrange(diagram).map(Self::Lattice)),
        }
    }
}

/// The graph with a piece's marks on its vertices.
pub fn marked(picture: &GraphPicture, marks: &Marks, room: Room) -> Vec<Line> {
    let mut picture = picture.clone();
    for (&(_, vertex), mark) in &marks.at {
        picture.annotate(vertex, format!("={}", mark.text), mark.tone);
    }
    if let Some((_, vertex)) = marks.cursor {
        picture.highlight(vertex);
    }
    graph(&picture, room)
}

/// The picture with the list beside it, as far as they fit. A tree is plain enough without one.
pub fn graph(graph: &GraphPicture, room: Room) -> Vec<Line> {
    let Some(picture) = picture(graph, room) else { return list(graph, room, true).0 };
    let rest = Room {
        width: room.width.saturating_sub(widest(&picture) + GUTTER),
        height: picture.len().max(LIST_HEIGHT.min(room.height)),
    };
    match (graph.diagram.placement(), list(graph, rest, false)) {
        (Some(Placement::Tree(_)), _) | (_, (_, false)) => picture,
        (_, (list, true)) => beside(picture, GUTTER, list),
    }
}

pub fn picture(graph: &GraphPicture, room: Room) -> Option<Vec<Line>> {
    let fits = |lines: &Vec<Line>| widest(lines) <= room.width && lines.len() <= room.height;
    match graph.diagram.placement()? {
        Placement::Layers(layers) => {
            [2, 1].into_iter().filter_map(|spacing| layered::draw(graph, layers, spacing)).find(fits)
        }
        Placement::Tree(tree) => Some(tree.draw(graph)).filter(fits),
        Placement::Lattice(lattice) => Some(lattice.draw(graph)).filter(fits),
    }
}

/// Lines such as `1 → 2 3` in as many columns as fit, and whether that was all of them.
/// A list that stands `alone` also carries the marks, and the vertices that have no edge of their own.
fn list(graph: &GraphPicture, room: Room, alone: bool) -> (Vec<Line>, bool) {
    let Diagram { names, successors, kind, .. } = &*graph.diagram;
    let listed = (0..names.len())
        .filter(|&vertex| alone || !successors[vertex].is_empty())
        .sorted_by_key(|&vertex| names[vertex])
        .collect_vec();
    let entry = |&vertex: &usize| {
        let mut line = if alone { graph.vertex(vertex) } else { Line::of(names[vertex].to_string(), Tone::Faint) };
        for (place, &to) in successors[vertex].iter().enumerate().take(MOST_LISTED_TARGETS + 1) {
            line.push(
                if place > 0 {
                    " "
                } else if kind.is_directed() {
                    " → "
                } else {
                    " ─ "
                },
                Tone::Faint,
            );
            let tone = Some(graph.edge((vertex, to)).tone())
                .filter(|&tone| alone || tone != Tone::Plain)
                .unwrap_or(Tone::Faint);
            line.push(if place < MOST_LISTED_TARGETS { names[to].to_string() } else { "…".to_owned() }, tone);
        }
        line
    };
    let height = room.height.max(1);
    let focus = listed.iter().position(|&vertex| vertex == graph.focus).unwrap_or(0);
    let in_columns = |columns: usize| {
        let shown = window(listed.len(), focus, columns * height);
        let mut lines = listed[shown.clone()].iter().map(entry).collect_vec();
        if let Some(last) = lines.last_mut().filter(|_| shown.len() < listed.len()) {
            last.push(" …", Tone::Faint);
        }
        (flow(lines.chunks(height).map(<[Line]>::to_vec), usize::MAX), shown.len() == listed.len())
    };
    (1..=6)
        .rev()
        .map(in_columns)
        .find(|(lines, _)| widest(lines) <= room.width)
        .unwrap_or_else(|| (in_columns(1).0, false))
}
