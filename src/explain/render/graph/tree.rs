//! Lays a tree out in levels, with a column for each leaf, so that its branches are seen at a glance.

use itertools::Itertools;

use super::lattice::{LEFT, MIDDLE, RIGHT, Route, TRACKS};
use super::search::{Found, MOST_COLUMNS};
use crate::explain::Diagram;

/// Levels are two lines apart, and a picture has nine.
const MOST_DEPTH: usize = 4;
/// One to the left, one straight on and one to the right.
const MOST_BRANCHES: usize = 3;

/// It grows up from the ground, or else hangs from its first vertex. `None` if it is too tall or too bushy for that.
pub fn arrange(diagram: &Diagram) -> Option<Found> {
    let (depths, is_grounded) = (diagram.depths(), diagram.is_ground(0));
    let vertices = 0..diagram.names.len();
    let children_of = |vertex: usize| {
        diagram.neighbours(vertex).into_iter().filter(|&other| depths[other] > depths[vertex]).collect_vec()
    };
    let children = vertices.clone().map(children_of).collect_vec();
    let is_bushy = children.iter().skip(usize::from(is_grounded)).any(|children| children.len() > MOST_BRANCHES);
    if is_bushy || depths.iter().any(|&depth| depth > MOST_DEPTH) {
        return None;
    }

    let (mut columns, mut leaves) = (vec![0; children.len()], 0);
    spread(0, &children, &mut columns, &mut leaves);
    let line = |vertex: usize| 2 * (if is_grounded { MOST_DEPTH - depths[vertex] } else { depths[vertex] }) as i32;
    let route = |(one, other): (usize, usize)| {
        let (parent, child) = if depths[one] < depths[other] { (one, other) } else { (other, one) };
        let track = columns[child] * TRACKS + MIDDLE;
        let mut corners = vec![(line(parent), track), (line(child), track)];
        if columns[child] != columns[parent] && !diagram.is_ground(parent) {
            let side = if columns[child] < columns[parent] { LEFT } else { RIGHT };
            corners.insert(0, (line(parent), columns[parent] * TRACKS + side));
        }
        Route(corners)
    };
    (leaves <= MOST_COLUMNS).then(|| Found {
        cost: 0,
        seats: vertices.map(|vertex| (line(vertex), columns[vertex])).collect(),
        routes: diagram.edges().map(route).collect(),
    })
}

/// Gives each leaf the next column, and each other vertex one in the middle of its children.
fn spread(vertex: usize, children: &[Vec<usize>], columns: &mut [i32], leaves: &mut i32) {
    for &child in &children[vertex] {
        spread(child, children, columns, leaves);
    }
    columns[vertex] = match children[vertex][..] {
        [] => {
            *leaves += 1;
            *leaves - 1
        }
        // A fork is even, if there is a column between its two branches.
        [left, right] => (columns[left] + columns[right]) / 2,
        ref all => columns[all[all.len() / 2]],
    };
}
