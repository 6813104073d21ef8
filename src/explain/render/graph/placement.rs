//! Where a graph's vertices and edges go on a lattice, if they can go so that no two edges touch.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::ops::Range;

use itertools::Itertools;

use super::lattice::{Flow, LEFT, Lattice, MIDDLE, Point, RIGHT, Route, TRACKS};
use super::search::{Found, MOST_EDGES, MOST_VERTICES, Order, Search};
use super::tree;
use crate::explain::{Diagram, EdgeKind};

/// Each round tries these orders of the vertices, with a beam of this width. Most graphs need only the first.
const ROUNDS: [(Range<usize>, usize); 3] = [(0..4, 50), (4..10, 50), (0..2, 400)];

pub struct Placement {
    /// The line and the column of each vertex. The first column is 0.
    pub seats: Vec<(i32, i32)>,
    /// In the order of the diagram's edges.
    pub routes: Vec<Route>,
    pub columns: usize,
}

impl Placement {
    /// The lines that a board has on a screen of 24.
    pub const BOARD_HEIGHT: u32 = 9;

    pub fn of(diagram: &Diagram) -> Option<Self> {
        let count = diagram.names.len();
        if !(1..=MOST_VERTICES).contains(&count) || diagram.edges().count() > MOST_EDGES {
            return None;
        }
        let neighbours = (0..count).map(|vertex| diagram.neighbours(vertex)).collect_vec();
        // By Euler's formula, edges would have to cross.
        if count > 2 && neighbours.iter().map(Vec::len).sum::<usize>() / 2 > 3 * count - 6 {
            return None;
        }

        // A path with no ground lies best on one line, which the search finds.
        let has_levels = is_tree(diagram) && (diagram.is_ground(0) || neighbours.iter().any(|around| around.len() > 2));
        let in_levels = if has_levels { tree::arrange(diagram) } else { None };
        let mut placement = Self::from_left_edge(in_levels.or_else(|| searched(diagram, &neighbours))?);
        placement.space_out();
        Some(placement)
    }

    pub fn height(&self) -> u32 {
        let lines = self.routes.iter().flat_map(|route| &route.0).chain(&self.seats).map(|point| point.0);
        lines.minmax().into_option().map_or(0, |(top, bottom)| top.abs_diff(bottom) + 1)
    }

    fn from_left_edge(Found { seats, routes, .. }: Found) -> Self {
        let bends = routes.iter().flat_map(|route| &route.0).map(|point| point.1.div_euclid(TRACKS));
        let (left, right) = seats.iter().map(|seat| seat.1).chain(bends).minmax().into_option().unwrap_or_default();
        Self {
            seats: seats.iter().map(|&(line, column)| (line, column - left)).collect(),
            routes: routes.iter().map(|route| route.shifted(-left)).collect(),
            columns: (right - left + 1) as usize,
        }
    }

    /// Moves each upright stroke to the track of its column where it has most air, and to the middle if it can.
    fn space_out(&mut self) {
        for _ in 0..2 {
            for edge in 0..self.routes.len() {
                let others = self.routes.iter().enumerate().filter(|&(other, _)| other != edge);
                let taken: HashSet<Point> = others.flat_map(|(_, route)| route.inner_points()).collect();
                let route = &mut self.routes[edge];
                for corner in 1..route.0.len() {
                    let moved =
                        [MIDDLE, LEFT, RIGHT].into_iter().filter_map(|track| route.with_upright_on(corner, track));
                    let free = moved.filter(|moved| !moved.inner_points().iter().any(|point| taken.contains(point)));
                    if let Some(best) = free.min_by_key(|moved| crowding(moved, &taken)) {
                        *route = best;
                    }
                }
            }
        }
    }
}

/// How many of a route's points have another edge right beside them.
fn crowding(route: &Route, taken: &HashSet<Point>) -> usize {
    let beside = route.inner_points().into_iter().flat_map(|(line, track)| [(line, track - 1), (line, track + 1)]);
    beside.filter(|point| taken.contains(point)).count()
}

fn is_tree(diagram: &Diagram) -> bool {
    let has_tree_size = !diagram.kind.is_directed() && diagram.edges().count() + 1 == diagram.names.len();
    has_tree_size && !diagram.depths().contains(&usize::MAX)
}

fn searched(diagram: &Diagram, neighbours: &[Vec<usize>]) -> Option<Found> {
    // The ground is no vertex of the lattice, so its loop is put in afterwards.
    let mut edges = oriented_edges(diagram);
    let ground_loop = edges.iter().positions(|&ends| ends == (0, 0) && diagram.is_ground(0)).at_most_one().ok()?;
    if let Some(edge) = ground_loop {
        edges.remove(edge);
    }

    let busiest =
        (0..neighbours.len()).sorted_by_key(|&vertex| (!diagram.is_ground(vertex), Reverse(neighbours[vertex].len())));
    let orders = [Order::Numbered(&diagram.names)].into_iter().chain(busiest.map(Order::From)).collect_vec();
    let [low, tall] = lattices(diagram);
    for (lattice, rounds) in [(low, &ROUNDS[..]), (tall, &ROUNDS[..1])] {
        let search = Search::new(lattice, &edges, neighbours);
        let best = |(tried, width): &(Range<usize>, usize)| {
            let orders = orders.iter().take(tried.end).skip(tried.start);
            orders.filter_map(|&order| search.run(order, *width)).min_by_key(|found| found.cost)
        };
        if let Some(mut found) = rounds.iter().find_map(best) {
            if diagram.is_ground(0) {
                seat_ground(&mut found, lattice, ground_loop);
            }
            return Some(found);
        }
    }
    None
}

/// The lattices to try, of which the first fits a screen of 24 lines.
fn lattices(diagram: &Diagram) -> [Lattice; 2] {
    let (flow, rows, tall_rows, tall_height) = match diagram.kind {
        EdgeKind::Acyclic => (Flow::Onwards, 3, 4, 14),
        EdgeKind::Directed => (Flow::Around, 3, 4, 14),
        EdgeKind::Grounded => (Flow::Upwards, 4, 5, 11),
        EdgeKind::Undirected if is_tree(diagram) => (Flow::Branching, 4, 6, 13),
        EdgeKind::Undirected => (Flow::Anywhere, 4, 6, 13),
    };
    [Lattice { flow, rows, height: Placement::BOARD_HEIGHT }, Lattice { flow, rows: tall_rows, height: tall_height }]
}

/// Edges with no direction lead away from the first vertex, except that those on the ground lead down to it.
fn oriented_edges(diagram: &Diagram) -> Vec<(usize, usize)> {
    let depths = diagram.depths();
    let oriented = |(one, other): (usize, usize)| match diagram.kind {
        EdgeKind::Acyclic | EdgeKind::Directed => (one, other),
        EdgeKind::Grounded if one == 0 => (other, one),
        _ if depths[other] < depths[one] => (other, one),
        _ => (one, other),
    };
    diagram.edges().map(oriented).collect()
}

/// The ground's number goes beneath its middle stem, or off to the left if it has a loop to carry.
fn seat_ground(found: &mut Found, lattice: Lattice, ground_loop: Option<usize>) {
    let line = lattice.floor();
    let points = found.routes.iter().flat_map(|route| &route.0);
    let stems = points.clone().filter(|point| point.0 == line).map(|point| point.1 / TRACKS).sorted().collect_vec();
    let Some(edge) = ground_loop else {
        found.seats[0] = (line, stems.get(stems.len().saturating_sub(1) / 2).copied().unwrap_or(0));
        return;
    };

    let column = points.map(|point| point.1 / TRACKS - 1).min().unwrap_or(0);
    found.seats[0] = (line, column);
    found.routes.insert(edge, lattice.loops(line)[0].route.shifted(column));
}
