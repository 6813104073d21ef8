//! Draws a placed graph, as large as its room allows.

use itertools::Itertools;

use super::canvas::{Canvas, Position, Side, stroke};
use super::lattice::{Point, Route, TRACKS, trace};
use super::placement::Placement;
use crate::explain::render::Room;
use crate::explain::{EdgeKind, EdgeLook, GraphPicture};
use crate::text::{Line, Tone, widest};

/// Room is kept for a mark such as `=3`, so that nothing shifts when one is written.
const MARK_WIDTH: usize = 2;
/// The least that is seen of a level edge: a stroke and its arrowhead.
const SHORTEST_EDGE: usize = 2;
/// How far the ground reaches to the left of what stands on it.
const GROUND_MARGIN: usize = 2;
/// A small picture is stretched only up to this height.
const EASY_HEIGHT: usize = 7;

#[derive(Clone, Copy)]
struct Scale {
    /// Whether each vertex is a box of three lines.
    is_boxed: bool,
    /// From one column of vertices to the next, unless a label needs more.
    pitch: usize,
    /// Lines added above each row of vertices.
    stretch: i32,
}

struct Sketch<'a> {
    graph: &'a GraphPicture,
    placement: &'a Placement,
    scale: Scale,
    /// Where each column of the lattice starts.
    starts: Vec<i32>,
    width: usize,
    canvas: Canvas,
}

pub fn draw(graph: &GraphPicture, placement: &Placement, room: Room) -> Option<Vec<Line>> {
    let boxed = |pitch, stretch| (Scale { is_boxed: true, pitch, stretch }, room.height);
    let plain = |pitch, stretch, height: usize| (Scale { is_boxed: false, pitch, stretch }, height.min(room.height));
    let mut scales = Vec::new();
    if room.is_large() {
        scales.extend([boxed(15, 1), boxed(12, 1), boxed(12, 0), boxed(10, 0), plain(11, 1, room.height)]);
    }
    match graph.diagram.kind {
        EdgeKind::Acyclic | EdgeKind::Directed => scales.extend([plain(10, 0, room.height), plain(9, 0, room.height)]),
        EdgeKind::Undirected => scales.extend([plain(9, 1, EASY_HEIGHT), plain(9, 0, room.height)]),
        EdgeKind::Grounded => scales.push(plain(8, 0, room.height)),
    }
    scales.push(plain(0, 0, room.height));

    scales.into_iter().find_map(|(scale, height)| {
        let lines = Sketch::new(graph, placement, scale).draw();
        (widest(&lines) <= room.width && lines.len() <= height).then_some(lines)
    })
}

impl<'a> Sketch<'a> {
    fn new(graph: &'a GraphPicture, placement: &'a Placement, scale: Scale) -> Self {
        let mut sketch = Self { graph, placement, scale, starts: Vec::new(), width: 0, canvas: Canvas::default() };
        let mut start = if graph.diagram.is_ground(0) { GROUND_MARGIN } else { 0 };
        for column in 0..placement.columns as i32 {
            let seated = placement.seats.iter().positions(|seat| seat.1 == column);
            let width = seated.map(|vertex| sketch.room_for(vertex)).fold(3 + MARK_WIDTH, usize::max);
            sketch.starts.push(start as i32);
            sketch.width = start + width;
            start += scale.pitch.max(width + SHORTEST_EDGE);
        }
        sketch
    }

    fn draw(mut self) -> Vec<Line> {
        let (graph, placement) = (self.graph, self.placement);
        if graph.diagram.is_ground(0) {
            let (line, _) = self.corner(0);
            self.canvas.write((line, 0), &Line::of("▀".repeat(self.width), Tone::Faint));
        }
        (0..placement.seats.len()).for_each(|vertex| self.draw_vertex(vertex));
        for (route, look) in placement.routes.iter().zip(graph.edge_looks()) {
            self.draw_edge(route, look);
        }
        self.canvas.into_lines().into_iter().map(|line| line.pad_to(self.width)).collect()
    }

    fn is_boxed(&self, vertex: usize) -> bool {
        self.scale.is_boxed && !self.graph.diagram.is_ground(vertex)
    }

    /// The columns that a vertex needs, with all that is written beside it.
    fn room_for(&self, vertex: usize) -> usize {
        let (note, mark) = (self.graph.note(vertex).width(), self.graph.mark(vertex).width().max(MARK_WIDTH));
        self.graph.name(vertex).width() + if self.scale.is_boxed { 2 + note.max(mark) } else { note + mark }
    }

    fn position(&self, (line, track): Point) -> Position {
        let border = i32::from(self.scale.is_boxed);
        let rows = self.placement.seats.iter().map(|seat| seat.0).filter(|&row| row <= line).sorted().dedup();
        let added = |row: i32| match row {
            _ if self.is_ground_line(row) => self.scale.stretch,
            _ if row == line => self.scale.stretch + border,
            _ => self.scale.stretch + 2 * border,
        };
        (line + rows.map(added).sum::<i32>(), self.starts[(track / TRACKS) as usize] + border + track % TRACKS)
    }

    fn is_ground_line(&self, line: i32) -> bool {
        self.graph.diagram.is_ground(0) && line == self.placement.seats[0].0
    }

    /// Where a vertex's name starts.
    fn corner(&self, vertex: usize) -> Position {
        let (line, column) = self.placement.seats[vertex];
        self.position((line, column * TRACKS))
    }

    fn draw_vertex(&mut self, vertex: usize) {
        let (graph, (line, column)) = (self.graph, self.corner(vertex));
        if !self.is_boxed(vertex) {
            return self.canvas.write((line, column), &graph.vertex(vertex));
        }

        // Only the cursor is filled in, and only inside its box.
        let name = graph.name(vertex);
        let (text, tone) = name.spans().next().unwrap_or_default();
        let frame = if tone == Tone::Cursor { Tone::Lit } else { tone };
        let level = "─".repeat(name.width());
        let lines = [
            Line::of(format!("╭{level}╮"), frame).join(graph.mark(vertex)),
            Line::of("│", frame).with(text.replace(['(', ')'], " "), tone).with("│", frame),
            Line::of(format!("╰{level}╯"), frame).join(graph.note(vertex)),
        ];
        for (line, text) in (line - 1..).zip(&lines) {
            self.canvas.write((line, column - 1), text);
        }
    }

    /// Whether a position is within the vertex at one end of a route.
    fn is_within(&self, end: Point, (line, column): Position) -> bool {
        let Some(vertex) = self.placement.seats.iter().position(|&seat| seat == (end.0, end.1 / TRACKS)) else {
            return line == self.position(end).0;
        };
        let (middle, start) = self.corner(vertex);
        let border = i32::from(self.is_boxed(vertex));
        let label = if self.is_boxed(vertex) { self.graph.name(vertex) } else { self.graph.vertex(vertex) };
        (line - middle).abs() <= border && (start - border..start + label.width() as i32 + border).contains(&column)
    }

    fn draw_edge(&mut self, Route(corners): &Route, look: EdgeLook) {
        let (tail, head) = (corners[0], corners[corners.len() - 1]);
        let path = trace(&corners.iter().map(|&corner| self.position(corner)).collect_vec());
        let first = path.iter().take_while(|&&position| self.is_within(tail, position)).count();
        let last = path.len() - 1 - path.iter().rev().take_while(|&&position| self.is_within(head, position)).count();
        let is_directed = self.graph.diagram.kind.is_directed();

        for at in first..=last {
            let (back, on) = (Side::towards(path[at], path[at - 1]), Side::towards(path[at], path[at + 1]));
            let glyph = match look {
                EdgeLook::Cut if at == (first + last) / 2 => '✗',
                _ if at == last && is_directed => on.arrowhead(),
                _ => stroke([back, on], look),
            };
            self.canvas.put(path[at], glyph, look.tone());
        }

        if !self.scale.is_boxed || matches!(look, EdgeLook::Cut | EdgeLook::Gone) {
            return;
        }
        let ends = [(tail, first - 1, first), (head, last + 1, last)];
        for (end, border, outside) in ends.into_iter().take(if is_directed { 1 } else { 2 }) {
            if !self.is_ground_line(end.0) {
                self.canvas.join(path[border], Side::towards(path[border], path[outside]).joint(look));
            }
        }
    }
}
