//! Seats the vertices on a lattice one at a time, and keeps only the cheapest drafts after each: a beam search.
//!
//! No two edges may share a point, so none cross, and the work is bounded by the width of the beam.

use std::cmp::Reverse;

use itertools::Itertools;

use super::lattice::{Flow, Lattice, REACH, Route, Shape, TRACKS, across, bit, full_lines};

pub const MOST_VERTICES: usize = 20;
pub const MOST_EDGES: usize = 36;
/// More do not fit on a screen of 80.
pub const MOST_COLUMNS: i32 = 8;
/// The first vertex sits in the middle, so that the picture can grow either way.
const COLUMNS: usize = 2 * MOST_COLUMNS as usize + 3;
const FIRST_COLUMN: i32 = MOST_COLUMNS + 1;
/// How far from a neighbour a vertex is tried.
const NEAR: i32 = 2;
const SHAPES_TRIED: usize = 2;
const COLUMN_COST: i32 = 1;
const LINE_COST: i32 = 1;
/// Three edges abreast have no air between them.
const CROWDING_COST: i32 = 9;

/// A row and a column.
type Seat = (i8, i8);

pub struct Found {
    pub cost: i32,
    /// The line and the column of each vertex.
    pub seats: Vec<(i32, i32)>,
    pub routes: Vec<Route>,
}

/// The order in which vertices are seated. Where one finds no picture, another often does.
#[derive(Clone, Copy)]
pub enum Order<'a> {
    /// Outwards from a vertex. Cycles are closed as soon as can be, since a draft's faults only show then.
    From(usize),
    /// By the vertices' numbers, which tend to run from one end of a graph to the other.
    Numbered(&'a [u64]),
}

pub struct Search<'a> {
    lattice: Lattice,
    /// From tail to head. An edge to the ground has the ground as its head.
    edges: &'a [(usize, usize)],
    neighbours: &'a [Vec<usize>],
    /// By the tail's row, the head's row, and the columns between.
    shapes: Vec<Vec<Shape>>,
    stems: Vec<Vec<Shape>>,
}

#[derive(Clone, Copy)]
struct Draft {
    cost: i32,
    taken: [u64; COLUMNS],
    seats: [Seat; MOST_VERTICES],
    /// Which of its possible shapes each edge has.
    choices: [u8; MOST_EDGES],
    columns: (i32, i32),
    lines: u16,
}

/// The seating of one vertex.
struct Turn {
    vertex: usize,
    /// The edges that it completes.
    edges: Vec<usize>,
    /// A neighbour that is seated already.
    anchor: Option<usize>,
    /// Seated vertices that a vertex yet to come must join it to.
    partners: Vec<usize>,
    /// The vertices that still lack edges afterwards, and how many.
    unfinished: Vec<(usize, u32)>,
}

/// The cheapest drafts so far.
struct Beam {
    drafts: Vec<Draft>,
    width: usize,
    /// A draft that costs this much is of no use.
    too_dear: i32,
}

impl Beam {
    fn add(&mut self, draft: Draft) {
        self.drafts.push(draft);
        if self.drafts.len() >= 2 * self.width {
            self.narrow();
        }
    }

    fn narrow(&mut self) {
        self.drafts.sort_by_cached_key(|draft| draft.cost);
        self.drafts.truncate(self.width);
        if let Some(last) = self.drafts.get(self.width - 1) {
            self.too_dear = last.cost;
        }
    }
}

impl Draft {
    fn seat(&self, vertex: usize) -> (i32, i32) {
        let (row, column) = self.seats[vertex];
        (row.into(), column.into())
    }

    fn height(&self) -> u32 {
        (u16::BITS - self.lines.leading_zeros()).saturating_sub(self.lines.trailing_zeros())
    }

    fn is_free(&self, first_column: i32, points: &[u64]) -> bool {
        points.iter().zip(&self.taken[first_column as usize..]).all(|(points, taken)| points & taken == 0)
    }

    /// Takes up some points, and pays for the room that the picture grows by.
    fn take(&mut self, first_column: i32, points: &[u64], lines: u16) {
        let size = |draft: &Self| COLUMN_COST * (draft.columns.1 - draft.columns.0) + LINE_COST * draft.height() as i32;
        let before = size(self);
        points.iter().zip(&mut self.taken[first_column as usize..]).for_each(|(points, taken)| *taken |= points);
        self.columns = (self.columns.0.min(first_column), self.columns.1.max(first_column + points.len() as i32 - 1));
        self.lines |= lines;
        self.cost += size(self) - before;
    }
}

impl<'a> Search<'a> {
    pub fn new(lattice: Lattice, edges: &'a [(usize, usize)], neighbours: &'a [Vec<usize>]) -> Self {
        let rows = 0..lattice.rows;
        let offsets = itertools::iproduct!(rows.clone(), rows.clone(), -REACH..=REACH);
        let shapes = offsets.map(|(from, to, columns)| lattice.shapes(from, to, columns)).collect();
        Self { lattice, edges, neighbours, shapes, stems: rows.map(|row| lattice.stems(row)).collect() }
    }

    pub fn run(&self, order: Order<'_>, width: usize) -> Option<Found> {
        let mut drafts = vec![Draft {
            cost: 0,
            taken: [0; COLUMNS],
            seats: [(0, 0); MOST_VERTICES],
            choices: [0; MOST_EDGES],
            columns: (FIRST_COLUMN, FIRST_COLUMN),
            lines: if self.is_ground(0) { 1 << self.lattice.floor() } else { 0 },
        }];
        for turn in self.turns(order) {
            let mut beam = Beam { drafts: Vec::new(), width, too_dear: i32::MAX };
            drafts.iter().for_each(|draft| self.seat(draft, &turn, &mut beam));
            beam.narrow();
            drafts = beam.drafts;
        }

        let best = drafts.first()?;
        let seat = |vertex| (self.lattice.line(best.seat(vertex).0), best.seat(vertex).1);
        let route = |(edge, &(tail, _)): (usize, &(usize, usize))| {
            self.shapes_of(best, edge)[usize::from(best.choices[edge])].route.shifted(best.seat(tail).1)
        };
        Some(Found {
            cost: best.cost,
            seats: (0..self.neighbours.len()).map(seat).collect(),
            routes: self.edges.iter().enumerate().map(route).collect(),
        })
    }

    fn is_ground(&self, vertex: usize) -> bool {
        vertex == 0 && self.lattice.flow == Flow::Upwards
    }

    fn turns(&self, order: Order<'_>) -> Vec<Turn> {
        let count = self.neighbours.len();
        let mut is_seated = (0..count).map(|vertex| self.is_ground(vertex)).collect_vec();
        let mut turns = Vec::new();
        loop {
            let seated_around =
                |vertex: usize| self.neighbours[vertex].iter().copied().filter(|&other| is_seated[other]);
            let partners = |vertex: usize| {
                self.neighbours[vertex]
                    .iter()
                    .filter(|&&other| !is_seated[other])
                    .flat_map(|&other| seated_around(other))
            };
            let urgency = |vertex: usize, first: usize| {
                let degree = self.neighbours[vertex].len();
                (vertex == first, seated_around(vertex).count(), partners(vertex).count(), degree, Reverse(vertex))
            };
            let waiting = (0..count).filter(|&vertex| !is_seated[vertex]);
            let next = match order {
                Order::From(first) => waiting.max_by_key(|&vertex| urgency(vertex, first)),
                Order::Numbered(names) => waiting.min_by_key(|&vertex| names[vertex]),
            };
            let Some(vertex) = next else { return turns };
            let anchor = seated_around(vertex).find(|&other| !self.is_ground(other));
            let partners = partners(vertex).filter(|&other| !self.is_ground(other)).collect();

            is_seated[vertex] = true;
            let is_completed = |&(tail, head): &(usize, usize)| {
                (tail == vertex || head == vertex) && is_seated[tail] && is_seated[head]
            };
            let edges = self.edges.iter().positions(is_completed).collect();
            let open = self.edges.iter().filter(|&&(tail, head)| is_seated[tail] != is_seated[head]);
            let lacking =
                |vertex: usize| open.clone().filter(|&&(tail, head)| tail == vertex || head == vertex).count();
            let unfinished =
                (0..count).filter(|&other| is_seated[other] && !self.is_ground(other) && lacking(other) > 0);
            let unfinished = unfinished.map(|other| (other, lacking(other) as u32)).collect();
            turns.push(Turn { vertex, edges, anchor, partners, unfinished });
        }
    }

    /// Tries the vertex in each free seat near its neighbour.
    fn seat(&self, draft: &Draft, turn: &Turn, beam: &mut Beam) {
        let (left, right) = draft.columns;
        let (first, last) = match turn.anchor {
            Some(anchor) => (draft.seat(anchor).1 - NEAR, draft.seat(anchor).1 + NEAR),
            None if draft.taken == [0; COLUMNS] => (left, left),
            None => (left - 1, right + 1),
        };
        let columns = first.max(right + 1 - MOST_COLUMNS)..=last.min(left + MOST_COLUMNS - 1);
        let mut trial = *draft;
        for (column, row) in columns.rev().cartesian_product(0..self.lattice.rows) {
            let line = self.lattice.line(row);
            let body = [across(line)];
            if !draft.is_free(column, &body) {
                continue;
            }

            trial.seats[turn.vertex] = (row as i8, column as i8);
            let apart = |&other: &usize| (draft.seat(other).0 - row).abs() + (draft.seat(other).1 - column).abs();
            let strain: i32 = turn.partners.iter().map(|other| (apart(other) - 2).max(0)).sum();
            let plainest = turn.edges.iter().map(|&edge| Some(self.shapes_of(&trial, edge).first()?.cost));
            if plainest.sum::<Option<i32>>().is_some_and(|cost| draft.cost + strain + cost < beam.too_dear) {
                let mut seated = Draft { cost: draft.cost + strain, ..trial };
                seated.take(column, &body, 1 << line);
                self.join(&seated, &turn.edges, turn, beam);
            }
        }
    }

    /// Tries the plainest free shapes for each of the edges.
    fn join(&self, draft: &Draft, edges: &[usize], turn: &Turn, beam: &mut Beam) {
        let is_too_wide = draft.columns.1 - draft.columns.0 >= MOST_COLUMNS;
        if draft.cost >= beam.too_dear || is_too_wide || draft.height() > self.lattice.height {
            return;
        }
        let Some((&edge, rest)) = edges.split_first() else {
            if turn.unfinished.iter().all(|&(vertex, lacking)| self.exits(draft, vertex) >= lacking) {
                beam.add(*draft);
            }
            return;
        };

        let (_, column) = draft.seat(self.edges[edge].0);
        let shapes = self.shapes_of(draft, edge).iter().enumerate();
        let free = shapes.filter(|(_, shape)| draft.is_free(column + shape.first_column, &shape.points));
        for (choice, shape) in free.take(SHAPES_TRIED) {
            let mut joined = Draft { cost: draft.cost + shape.cost, ..*draft };
            joined.choices[edge] = choice as u8;
            joined.take(column + shape.first_column, &shape.points, shape.lines);
            let is_crowded =
                |&&(offset, lines): &&(i32, u16)| full_lines(joined.taken[(column + offset) as usize]) & lines != 0;
            joined.cost += CROWDING_COST * shape.uprights.iter().filter(is_crowded).count() as i32;
            self.join(&joined, rest, turn, beam);
        }
    }

    /// How many more edges could leave a vertex.
    fn exits(&self, draft: &Draft, vertex: usize) -> u32 {
        let (row, column) = draft.seat(vertex);
        let line = self.lattice.line(row);
        let gap = bit((line, TRACKS - 1));
        let free = |column: i32, points: u64| (points & !draft.taken[column as usize]).count_ones();
        free(column, across(line - 1) | across(line + 1) | gap) + free(column - 1, gap)
    }

    fn shapes_of(&self, draft: &Draft, edge: usize) -> &[Shape] {
        let (tail, head) = self.edges[edge];
        let ((from_row, from_column), (to_row, to_column)) = (draft.seat(tail), draft.seat(head));
        let columns = to_column - from_column;
        if self.is_ground(head) {
            return &self.stems[from_row as usize];
        }
        if columns.abs() > REACH {
            return &[];
        }
        &self.shapes[((from_row * self.lattice.rows + to_row) * (2 * REACH + 1) + columns + REACH) as usize]
    }
}
