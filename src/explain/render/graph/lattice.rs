//! Draws a graph with cycles on a grid, with each edge a straight line to one of the eight squares around.

use itertools::Itertools;

use crate::explain::{Diagram, EdgeLook, GraphPicture};
use crate::text::Line;

const MOST_ROWS: i32 = 4;
const MOST_COLUMNS: i32 = 7;
/// The placements tried for each number of rows.
const MOST_TRIES: usize = 20_000;
/// Level and upright edges read best, so they are tried first.
const AROUND: [Square; 8] = [(0, 1), (1, 0), (-1, 0), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1)];

/// A row and a column.
type Square = (i32, i32);

pub struct Lattice {
    squares: Vec<Square>,
}

struct Search {
    neighbours: Vec<Vec<usize>>,
    /// Each vertex after the first has a neighbour before it, if the graph allows.
    order: Vec<usize>,
    squares: Vec<Option<Square>>,
    rows: i32,
    tries: usize,
}

impl Lattice {
    pub fn arrange(diagram: &Diagram) -> Option<Self> {
        // A line can show two edges, and a vertex one loop.
        let repeats = diagram.edges().counts();
        if repeats.iter().any(|((from, to), &count)| count > if from == to { 1 } else { 2 }) {
            return None;
        }
        let count = diagram.names.len();
        let around = |vertex: usize| {
            diagram
                .edges()
                .filter(move |&(from, to)| (from == vertex) != (to == vertex))
                .map(move |(from, to)| from ^ to ^ vertex)
        };
        let neighbours = (0..count).map(|vertex| around(vertex).unique().collect_vec()).collect_vec();
        let mut order = Vec::new();
        while let Some(next) = (0..count)
            .filter(|vertex| !order.contains(vertex))
            .rev()
            .max_by_key(|&vertex| neighbours[vertex].iter().filter(|other| order.contains(other)).count())
        {
            order.push(next);
        }
        let mut search = Search { neighbours, order, squares: vec![None; count], rows: 0, tries: 0 };
        (if count > 6 { 3 } else { 2 }..=MOST_ROWS).find(|&rows| {
            (search.rows, search.tries) = (rows, 0);
            search.place(0)
        })?;
        let squares = search.squares.into_iter().flatten().collect_vec();
        let top = squares.iter().map(|square| square.0).min()?;
        let left = squares.iter().map(|square| square.1).min()?;
        Some(Self { squares: squares.into_iter().map(|(row, column)| (row - top, column - left)).collect() })
    }

    pub fn draw(&self, graph: &GraphPicture) -> Vec<Line> {
        let (rows, columns) =
            self.squares.iter().fold((0, 0), |(rows, columns), square| (square.0.max(rows), square.1.max(columns)));
        let at = |square: Square| self.squares.iter().position(|&other| other == square);
        let vertex = |vertex: usize| match graph.diagram.successors[vertex].contains(&vertex) {
            true => graph.vertex(vertex).with(
                if graph.edge((vertex, vertex)) == EdgeLook::Cut { "✗" } else { "↺" },
                graph.edge((vertex, vertex)).tone(),
            ),
            false => graph.vertex(vertex),
        };
        let link = |one: Square, other: Square| Link::between(graph, at(one)?, at(other)?);
        let mut lines = vec![Line::default(); 2 * rows as usize + 1];
        for column in 0..=columns {
            let start = lines[0].width();
            let width =
                (0..=rows).filter_map(|row| at((row, column))).map(|index| vertex(index).width()).max().unwrap_or(3)
                    + 4;
            for row in 0..=rows {
                let (here, line) = ((row, column), 2 * row as usize);
                let drawn = at(here).map(vertex).unwrap_or_default();
                let level =
                    link(here, (row, column + 1)).map(|link| link.level(width - drawn.width())).unwrap_or_default();
                lines[line] = std::mem::take(&mut lines[line]).join(drawn).join(level).pad_to(start + width);
                let Some(between) = lines.get_mut(line + 1) else { continue };
                let upright = link(here, (row + 1, column)).map(Link::upright).unwrap_or_default();
                let slanted = link(here, (row + 1, column + 1))
                    .map(|link| link.slanted('╲'))
                    .or_else(|| Some(link((row + 1, column), (row, column + 1))?.slanted('╱')));
                *between = std::mem::take(between)
                    .gap(1)
                    .join(upright)
                    .pad_to(start + width / 2)
                    .join(slanted.unwrap_or_default())
                    .pad_to(start + width);
            }
        }
        lines.into_iter().map(Line::trimmed).collect()
    }
}

impl Search {
    fn place(&mut self, placed: usize) -> bool {
        let Some(&vertex) = self.order.get(placed) else { return true };
        let candidates = match self.neighbours[vertex].iter().find_map(|&other| self.squares[other]) {
            Some((row, column)) => AROUND.iter().map(|(down, across)| (row + down, column + across)).collect_vec(),
            None => {
                let column = self.squares.iter().flatten().map(|square| square.1 + 1).max().unwrap_or(0);
                (0..self.rows).map(|row| (row, column)).collect()
            }
        };
        for square in candidates {
            self.tries += 1;
            if self.tries <= MOST_TRIES && self.allows(vertex, square) {
                self.squares[vertex] = Some(square);
                if self.place(placed + 1) {
                    return true;
                }
                self.squares[vertex] = None;
            }
        }
        false
    }

    fn allows(&self, vertex: usize, (row, column): Square) -> bool {
        let at = |square: Square| self.squares.iter().position(|&other| other == Some(square));
        let is_free = (0..self.rows).contains(&row) && at((row, column)).is_none();
        let is_narrow = self.squares.iter().flatten().all(|square| (square.1 - column).abs() < MOST_COLUMNS);
        let reaches = |(other_row, other_column): Square| {
            let crossed = at((row, other_column))
                .zip(at((other_row, column)))
                .is_some_and(|(one, other)| self.neighbours[one].contains(&other));
            (other_row - row).abs() <= 1 && (other_column - column).abs() <= 1 && !crossed
        };
        is_free && is_narrow && self.neighbours[vertex].iter().filter_map(|&other| self.squares[other]).all(reaches)
    }
}

/// The edges between two vertices, the first of which is to the left or above.
struct Link {
    arrow_on: bool,
    arrow_back: bool,
    is_double: bool,
    look: EdgeLook,
}

impl Link {
    fn between(graph: &GraphPicture, one: usize, other: usize) -> Option<Self> {
        let count =
            |from: usize, to: usize| graph.diagram.successors[from].iter().filter(|&&target| target == to).count();
        let on = count(one, other);
        let back = count(other, one);
        let is_directed = graph.diagram.kind.is_directed();
        let look = graph.edge((one, other)).max(graph.edge((other, one)));
        (on + back > 0).then_some(Self {
            arrow_on: is_directed && on > 0,
            arrow_back: is_directed && back > 0,
            is_double: on.max(back) > 1,
            look,
        })
    }

    /// The stroke, out of those for a plain, a lit and a double edge.
    fn stroke(&self, [plain, lit, double]: [char; 3]) -> char {
        match self.look {
            EdgeLook::Cut => '✗',
            EdgeLook::Gone => '·',
            _ if self.is_double => double,
            EdgeLook::Lit => lit,
            EdgeLook::Plain => plain,
        }
    }

    fn level(self, length: usize) -> Line {
        let stroke = self.stroke(['─', '━', '═']);
        let glyph = |place: usize| match place {
            0 if self.arrow_back => '◂',
            _ if place + 1 == length && self.arrow_on => '▸',
            _ if self.look == EdgeLook::Cut && place != length / 2 => ' ',
            _ => stroke,
        };
        Line::of((0..length).map(glyph).collect::<String>(), self.look.tone())
    }

    fn upright(self) -> Line {
        let glyph = match (self.arrow_on, self.arrow_back) {
            (true, true) => "↓↑".to_owned(),
            (true, false) => "↓".to_owned(),
            (false, true) => "↑".to_owned(),
            (false, false) => self.stroke(['│', '┃', '║']).to_string(),
        };
        Line::of(glyph, self.look.tone())
    }

    fn slanted(self, slant: char) -> Line {
        let stroke = self.stroke([slant; 3]);
        let before = if self.arrow_back { '◂' } else { ' ' };
        let after = if self.arrow_on {
            '▸'
        } else if self.is_double {
            slant
        } else {
            ' '
        };
        Line::of(String::from_iter([before, stroke, after]), self.look.tone())
    }
}
