//! A board of queens that head for its top left square.

use itertools::Itertools;

use crate::explain::{Cell, Grid, GridKind, Picture, Spot, Square};
use crate::text::{Line, Tone, width_of};

/// More queens than this on one square are only counted, since every square is as wide as the widest.
const MOST_LETTERS: usize = 2;

#[derive(Clone)]
pub struct Queen {
    pub label: String,
    pub at: Spot,
    /// Where the move that is previewed takes her.
    pub to: Option<Spot>,
    pub selected: bool,
}

impl Picture {
    /// One queen on a board of `size` rows and columns, with nothing beside it.
    pub fn queen_on(size: (usize, usize), at: Spot, to: Option<Spot>) -> Self {
        Self::Grid(board(size, &[Queen { label: String::new(), at, to, selected: false }]))
    }

    /// The queens on one board, and where each stands in numbers.
    pub fn queens(size: (usize, usize), queens: &[Queen]) -> Self {
        let entry = |queen: &Queen| {
            let letter = if queens.len() > 1 { queen.label.as_str() } else { "" };
            let from = format!("{},{}", queen.at.0, queen.at.1);
            let to = queen.to.map(|(row, column)| format!(" → {row},{column}")).unwrap_or_default();
            let width = width_of(&format!("{letter}♛ {from} → {from}"));
            let tone = if queen.selected && queens.len() > 1 { Tone::Lit } else { Tone::Accent };
            Line::of(format!("{letter}♛ "), tone).with(from, Tone::Strong).with(to, Tone::Lit).pad_to(width)
        };
        Self::Grid(Grid { legend: queens.iter().map(entry).collect(), ..board(size, queens) })
    }
}

fn board((rows, columns): (usize, usize), queens: &[Queen]) -> Grid {
    let moving = queens.iter().find(|queen| queen.to.is_some());
    let active = moving.or_else(|| queens.iter().find(|queen| queen.selected || queens.len() == 1));
    let row = |row| (0..columns).map(|column| square((row, column), queens, active)).collect();

    let focus = active.or(queens.first()).map(|queen| queen.to.unwrap_or(queen.at));
    Grid { focus, ..Grid::new(GridKind::Board, 0, (0..rows).map(row).collect()) }
}

fn square(spot: Spot, queens: &[Queen], active: Option<&Queen>) -> Square {
    let standing = queens.iter().filter(|queen| queen.at == spot).collect_vec();
    let letters = match standing.len() {
        _ if queens.len() == 1 => String::new(),
        ..=MOST_LETTERS => standing.iter().map(|queen| &queen.label).join(""),
        count => count.to_string(),
    };
    let (from, to) = (active.map(|queen| queen.at), active.and_then(|queen| queen.to));

    let cell = match standing.len() {
        count if to == Some(spot) => {
            let letter = active.filter(|_| queens.len() > 1).map(|queen| queen.label.clone()).unwrap_or_default();
            let letters = if count == 0 { letter } else { (count + 1).to_string() };
            Cell::new(format!("{letters}♛"), Tone::Cursor).bracketed(true)
        }
        0 => return active.map_or_else(Square::empty, |queen| reach(spot, queen)),
        1 if from == Some(spot) && to.is_some() => Cell::new(format!("{letters}○"), Tone::Lit),
        _ if from == Some(spot) && queens.len() > 1 => Cell::new(format!("{letters}♛"), Tone::Lit).bracketed(true),
        _ => Cell::new(format!("{letters}♛"), Tone::Strong),
    };
    cell.into()
}

/// An empty square, with an arrow if the queen can move to it.
fn reach((row, column): Spot, queen: &Queen) -> Square {
    let Some((up, left)) = queen.at.0.checked_sub(row).zip(queen.at.1.checked_sub(column)) else {
        return Square::empty();
    };
    let arrow = match (up, left) {
        (0, _) => "←",
        (_, 0) => "↑",
        _ if up == left => "↖",
        _ => return Square::empty(),
    };
    let is_passed = |to: Spot| {
        let is_same_way = (to.0 == queen.at.0, to.1 == queen.at.1) == (up == 0, left == 0);
        is_same_way && to.0 <= row && to.1 <= column
    };
    Square::floor(arrow, if queen.to.is_some_and(is_passed) { Tone::Lit } else { Tone::Accent })
}
