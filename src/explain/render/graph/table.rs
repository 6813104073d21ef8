//! A graph that has no picture, as a table of each vertex's successors.

use itertools::Itertools;

use crate::explain::render::{GUTTER, Room, align, window};
use crate::explain::{Diagram, EdgeLook, GraphPicture};
use crate::text::{Line, Tone, beside, widest};

const MOST_COLUMNS: usize = 6;
/// A table is kept about as low as a picture, if it can spread sideways instead.
const EASY_HEIGHT: usize = 7;
/// More successors than this fit on no line.
const MOST_SUCCESSORS: usize = 60;

/// The vertices in the order of their rows.
pub fn order(diagram: &Diagram) -> Vec<usize> {
    (0..diagram.names.len()).sorted_by_key(|&vertex| diagram.names[vertex]).collect()
}

/// As many rows as fit, around the focus.
pub fn draw(graph: &GraphPicture, room: Room) -> Vec<Line> {
    let order = order(&graph.diagram);
    let focus = order.iter().position(|&vertex| vertex == graph.focus).unwrap_or(0);
    let digits = order.last().map_or(1, |&last| graph.diagram.names[last].to_string().len());
    let height = room.height.max(1);
    let in_columns = |columns: usize| {
        let scrolls = order.len() > columns * height && height > 1;
        let shown = window(order.len(), focus, columns * (height - usize::from(scrolls)));
        let column = |vertices: &[usize]| align(vertices.iter().map(|&vertex| row(graph, vertex, digits)).collect(), 1);
        let blocks = order[shown.clone()].chunks(shown.len().div_ceil(columns).max(1)).map(column);
        let mut lines = blocks.reduce(|left, right| beside(left, GUTTER, right)).unwrap_or_default();
        if scrolls {
            let sides = [("↑", shown.start), ("↓", order.len() - shown.end)].into_iter().filter(|side| side.1 > 0);
            lines.push(Line::of(sides.map(|(arrow, count)| format!("{arrow} +{count}")).join("   "), Tone::Accent));
        }
        lines
    };

    let wanted = order.len().div_ceil(if room.is_large() { height } else { height.min(EASY_HEIGHT) });
    let spread = (2..=wanted.min(MOST_COLUMNS)).rev().map(in_columns).find(|lines| widest(lines) <= room.width);
    spread.unwrap_or_else(|| in_columns(1).into_iter().map(|line| line.clip(room.width)).collect())
}

/// The vertex, its tokens, its mark, and where it leads.
fn row(graph: &GraphPicture, vertex: usize, digits: usize) -> Vec<Line> {
    let diagram = &graph.diagram;
    let ground = if diagram.is_ground(vertex) { Line::of("▀", Tone::Faint) } else { Line::default() };
    let mut cells = vec![
        graph.name(vertex).right_aligned(digits + 2),
        ground.join(graph.note(vertex)),
        graph.mark(vertex).pad_to(2),
    ];

    let ends = diagram.edges_at(vertex).take(MOST_SUCCESSORS).sorted_by_key(|&(to, _)| diagram.names[to]);
    let successors =
        ends.map(|(to, is_repeat)| successor(graph, to, graph.edge((vertex, to), is_repeat))).collect_vec();
    if !successors.is_empty() {
        cells.push(Line::of(if diagram.kind.is_directed() { "→" } else { "─" }, Tone::Faint));
        cells.push(successors.into_iter().fold(Line::default(), Line::join).trimmed());
    }
    cells
}

/// Brackets take the place of the spaces around it, so that lighting it shifts nothing.
fn successor(graph: &GraphPicture, to: usize, look: EdgeLook) -> Line {
    let (before, after) = match look {
        EdgeLook::Plain => (" ", " "),
        EdgeLook::Lit => ("[", "]"),
        EdgeLook::Cut => ("✗", " "),
        EdgeLook::Gone => ("·", " "),
    };
    Line::of(format!("{before}{}", graph.diagram.names[to]), look.tone()).join(graph.mark(to)).with(after, look.tone())
}
