//! The lattice that a graph is laid out on, and the shapes that an edge may take on it.
//!
//! Vertices sit where some of its lines meet its columns. A column has four tracks: three run through a vertex, so
//! that three edges can meet its top and three its bottom, and the fourth is the gap before the next column.

use itertools::Itertools;

pub const TRACKS: i32 = 4;
pub const LEFT: i32 = 0;
pub const MIDDLE: i32 = 1;
pub const RIGHT: i32 = 2;
/// The most columns between the ends of an edge.
pub const REACH: i32 = 4;
/// The lines of a track are the bits of a quarter of a `u64`.
const MOST_LINES: i32 = 16;

const STEP_COST: i32 = 2;
/// For none, one and two bends. An edge with two takes longest to follow.
const BENDS_COST: [i32; 3] = [0, 2, 11];

/// A line and a track.
pub type Point = (i32, i32);

/// Which way the edges should lead.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flow {
    /// Arrows with no cycle among them.
    Onwards,
    /// Arrows, some of which have to lead back.
    Around,
    /// A tree, from its root on the left.
    Branching,
    /// From the ground.
    Upwards,
    Anywhere,
}

#[derive(Clone, Copy)]
pub struct Lattice {
    pub flow: Flow,
    /// How many lines hold vertices.
    pub rows: i32,
    /// How many lines a picture may use.
    pub height: u32,
}

/// The ends and bends of an edge, from its tail to its head. The ends lie on the vertices.
#[derive(Clone)]
pub struct Route(pub Vec<Point>);

/// A route from a vertex in column 0.
pub struct Shape {
    pub route: Route,
    pub cost: i32,
    pub first_column: i32,
    /// The points that it takes up in each column from the first.
    pub points: Vec<u64>,
    /// A bit for each line that it uses.
    pub lines: u16,
    /// The column and the lines of each upright stroke.
    pub uprights: Vec<(i32, u16)>,
}

/// A point's bit among those of its column.
pub fn bit((line, track): Point) -> u64 {
    1 << (track.rem_euclid(TRACKS) * MOST_LINES + line)
}

/// The bits of a line's points that are as wide as a vertex.
pub fn across(line: i32) -> u64 {
    bit((line, LEFT)) | bit((line, MIDDLE)) | bit((line, RIGHT))
}

/// The lines on which a column's points are as wide as a vertex.
pub fn full_lines(points: u64) -> u16 {
    (points & (points >> MOST_LINES) & (points >> (2 * MOST_LINES))) as u16
}

/// Every point on the level and upright strokes that join the corners.
pub fn trace(corners: &[Point]) -> Vec<Point> {
    let mut points = corners.first().copied().into_iter().collect_vec();
    for (&(mut line, mut track), &end) in corners.iter().tuple_windows() {
        while (line, track) != end {
            line += (end.0 - line).signum();
            track += (end.1 - track).signum();
            points.push((line, track));
        }
    }
    points
}

impl Route {
    /// The points between its ends.
    pub fn inner_points(&self) -> Vec<Point> {
        trace(&self.0).into_iter().skip(1).dropping_back(1).collect()
    }

    /// The same with the stroke that ends at a corner moved to another track of its column, if it is upright.
    pub fn with_upright_on(&self, corner: usize, track: i32) -> Option<Self> {
        let mut corners = self.0.clone();
        let is_loop = corners.len() > 2 && corners.iter().map(|point| point.1 / TRACKS).all_equal();
        if is_loop || corners[corner - 1].1 != corners[corner].1 {
            return None;
        }
        let track = corners[corner].1 / TRACKS * TRACKS + track;
        (corners[corner - 1].1, corners[corner].1) = (track, track);
        Some(Self(corners))
    }

    pub fn shifted(&self, columns: i32) -> Self {
        Self(self.0.iter().map(|&(line, track)| (line, track + columns * TRACKS)).collect())
    }
}

impl Shape {
    fn new(corners: Vec<Point>, cost: i32) -> Self {
        let route = Route(corners);
        let inner = route.inner_points();
        let columns = inner.iter().map(|point| point.1.div_euclid(TRACKS));
        let (first_column, last_column) = columns.minmax().into_option().unwrap_or_default();
        let (mut points, mut lines) = (vec![0; (last_column - first_column + 1) as usize], 0);
        let strokes = route.0.iter().tuple_windows().filter(|(from, to)| from.1 == to.1);
        let uprights = strokes.map(|(from, to)| {
            let lines = (from.0.min(to.0)..=from.0.max(to.0)).filter(|&line| inner.contains(&(line, from.1)));
            (from.1.div_euclid(TRACKS), lines.map(|line| 1 << line).sum())
        });
        let uprights = uprights.collect();
        for point in inner {
            points[(point.1.div_euclid(TRACKS) - first_column) as usize] |= bit(point);
            lines |= 1 << point.0;
        }
        Self { route, cost, first_column, points, lines, uprights }
    }
}

impl Lattice {
    /// An upright stroke needs a line, and its arrowhead another.
    fn pitch(self) -> i32 {
        if matches!(self.flow, Flow::Onwards | Flow::Around) { 3 } else { 2 }
    }

    /// The line of a row of vertices. There is room above the first for an edge to pass.
    pub fn line(self, row: i32) -> i32 {
        (row + 1) * self.pitch() - 1
    }

    /// The line beneath all that an edge may use.
    pub fn floor(self) -> i32 {
        self.line(self.rows)
    }

    /// The shapes of an edge whose head is `columns` to the right of its tail, the plainest first.
    pub fn shapes(self, from_row: i32, to_row: i32, columns: i32) -> Vec<Shape> {
        let (from, to) = (self.line(from_row), self.line(to_row));
        let cost =
            STEP_COST * ((to_row - from_row).abs() + columns.abs()) + self.cost_of_heading(to_row - from_row, columns);
        if columns == 0 {
            let upright = |(track, more)| Shape::new(vec![(from, track), (to, track)], cost + more);
            return if from == to {
                self.loops(from)
            } else {
                [(MIDDLE, 0), (RIGHT, 4), (LEFT, 4)].map(upright).into()
            };
        }

        // Each end is on the side of its vertex that faces the other.
        let (start, end) =
            if columns > 0 { (RIGHT, columns * TRACKS + LEFT) } else { (LEFT, columns * TRACKS + RIGHT) };
        let through = |corners: &[Point], more: i32| {
            let route = [&[(from, start)], corners, &[(to, end)]].concat();
            Shape::new(route, cost + BENDS_COST[corners.len()] + more)
        };
        let mut shapes = if from == to {
            vec![through(&[], 0)]
        } else {
            // A branch leaves its stem sideways, and then grows the way of the whole.
            let (level_first, upright_first) = if self.flow == Flow::Upwards { (0, 3) } else { (1, 0) };
            vec![through(&[(from, end)], level_first), through(&[(to, start)], upright_first)]
        };
        for lane in (0..self.floor()).filter(|&lane| lane != from && (lane - to).abs() >= self.pitch() - 1) {
            let detour = (lane - from).abs() + (lane - to).abs() - (to - from).abs();
            if detour <= 2 * self.pitch() + 2 {
                shapes.push(through(&[(lane, start), (lane, end)], detour / 2));
            }
        }
        shapes.sort_by_key(|shape| shape.cost);
        shapes
    }

    /// The shapes of an edge down to the ground.
    pub fn stems(self, row: i32) -> Vec<Shape> {
        let (line, ground) = (self.line(row), self.floor());
        let cost = 2 * STEP_COST * (self.rows - row);
        let upright = |track, more| Shape::new(vec![(line, track), (ground, track)], cost + more);
        let leaning = |side, track| Shape::new(vec![(line, side), (line, track), (ground, track)], cost + 6);
        vec![upright(MIDDLE, 0), leaning(RIGHT, TRACKS + MIDDLE), leaning(LEFT, MIDDLE - TRACKS), upright(RIGHT, 8)]
    }

    /// Over a vertex, or under it.
    pub fn loops(self, line: i32) -> Vec<Shape> {
        let lanes = [(line + 1 - self.pitch(), 0), (line + self.pitch() - 1, 2)];
        lanes
            .map(|(lane, cost)| Shape::new(vec![(line, LEFT), (lane, LEFT), (lane, RIGHT), (line, RIGHT)], cost))
            .into()
    }

    fn cost_of_heading(self, down: i32, right: i32) -> i32 {
        match self.flow {
            Flow::Onwards if right < 0 => 22,
            Flow::Onwards if right == 0 => 3,
            Flow::Around if right < 0 => 1,
            Flow::Branching if right < 0 => 16,
            Flow::Branching if right == 0 => 9,
            Flow::Upwards if down > 0 => 14,
            Flow::Upwards if down == 0 => 6,
            Flow::Anywhere => i32::from(right < 0) + i32::from(down < 0),
            _ => 0,
        }
    }
}
