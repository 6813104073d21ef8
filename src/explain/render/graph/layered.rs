//! Draws an acyclic graph in the layers that were found for it.

use itertools::Itertools;

use super::layers::{Layers, Wire};
use crate::explain::{EdgeLook, GraphPicture};
use crate::text::{Line, Tone};

/// `spacing` is the distance between two tracks.
pub fn draw(graph: &GraphPicture, layers: &Layers, spacing: usize) -> Option<Vec<Line>> {
    let height = layers.rows.iter().max()? + 1;
    let mut lines = vec![Line::default(); height];
    for (column, nodes) in layers.columns.iter().enumerate() {
        let is_vertex = |node: usize| layers.owners[node] == node;
        let width = nodes.iter().filter(|&&node| is_vertex(node)).map(|&node| graph.vertex(node).width()).max()?;
        let wires = layers.wires(column)?.into_iter().map(|wire| (tone(graph, layers, column, &wire), wire));
        let channel =
            channel(layers, &wires.sorted_by_key(|(tone, _)| *tone == Tone::Lit).collect_vec(), spacing, height);
        for (row, (line, channel)) in lines.iter_mut().zip(channel).enumerate() {
            let node = nodes.iter().copied().find(|&node| layers.rows[node] == row);
            let mut drawn = node.filter(|&node| is_vertex(node)).map(|node| graph.vertex(node)).unwrap_or_default();
            let (glyph, tone) = channel[0];
            drawn.push(glyph.to_string().repeat(width - drawn.width()), tone);
            if column + 1 < layers.columns.len() {
                channel.into_iter().for_each(|(glyph, tone)| drawn.push(glyph, tone));
            }
            *line = std::mem::take(line).join(drawn);
        }
    }
    Some(lines)
}

/// The cells between a column and the next. Later wires are drawn over earlier ones.
fn channel(layers: &Layers, wires: &[(Tone, Wire)], spacing: usize, height: usize) -> Vec<Vec<(char, Tone)>> {
    let x_of = |track: usize| 1 + track * spacing;
    let width = wires.iter().filter_map(|(_, wire)| wire.track).max().map_or(3, |last| x_of(last) + 1 + spacing);
    let mut cells = vec![vec![(' ', Tone::Plain); width]; height];
    for &(tone, ref wire) in wires {
        let turn = wire.track.map_or(0, x_of);
        cells[wire.from_row][..turn].fill(('─', tone));
        cells[wire.to_row][turn..].fill(('─', tone));
        if layers.owners[wire.to] == wire.to {
            cells[wire.to_row][width - 1] = ('▸', tone);
        }
    }
    for &(tone, ref wire) in wires {
        let Some(x) = wire.track.map(x_of) else { continue };
        let down = usize::from(wire.to_row > wire.from_row);
        for row in cells[wire.from_row.min(wire.to_row)..wire.from_row.max(wire.to_row)].iter_mut().skip(1) {
            row[x] = ('│', tone);
        }
        let goes_on =
            wires.iter().any(|(_, other)| other.from == wire.from && other.track.is_none_or(|track| x_of(track) > x));
        cells[wire.from_row][x] = ([['╯', '╮'], ['┴', '┬']][usize::from(goes_on)][down], tone);
        // Joining a line is an arrowhead, so that it cannot be mistaken for a fork.
        let joins = wires.iter().any(|(_, other)| other.to == wire.to && other.track < wire.track);
        cells[wire.to_row][x] = ([['╭', '╰'], ['▲', '▼']][usize::from(joins)][down], tone);
    }
    cells
}

/// A wire is lit if it is a lit edge, or carries one on its way.
fn tone(graph: &GraphPicture, layers: &Layers, column: usize, wire: &Wire) -> Tone {
    let is_lit = |&to: &usize| graph.edge((layers.owners[wire.from], to)) == EdgeLook::Lit;
    let carries = layers.owners[wire.to] != wire.to && layers.columns[column + 2..].iter().flatten().any(is_lit);
    if carries || is_lit(&wire.to) { Tone::Lit } else { Tone::Plain }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::explain::{Diagram, EdgeKind};

    /// Follows the lines rightwards from a cell as a reader would, and collects the vertices at the arrowheads.
    fn follow(cells: &[Vec<char>], row: usize, start: usize, reached: &mut BTreeSet<char>) {
        for (x, &glyph) in cells[row].iter().enumerate().skip(start) {
            let turn = match glyph {
                '┬' | '╮' => (row + 1..cells.len()).find(|&to| cells[to][x] != '│'),
                '┴' | '╯' => (0..row).rfind(|&to| cells[to][x] != '│'),
                _ => None,
            };
            if let Some(to) = turn {
                follow(cells, to, x + 1, reached);
            }
            if glyph == '▸' {
                reached.insert(cells[row][x + 2]);
            }
            if "╮╯▸ ".contains(glyph) {
                return;
            }
        }
    }

    #[test]
    fn reading_the_picture_gives_exactly_the_edges() {
        let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(1);
        let letter = |vertex: usize| char::from(b'0' + vertex as u8);
        for _ in 0..150 {
            let size = random.random_range(1..=10);
            let successors =
                (0..size).map(|from| (0..from).filter(|_| random.random_ratio(3, 10)).collect_vec()).collect_vec();
            let diagram = Diagram::new((0..size as u64).collect(), successors.clone(), EdgeKind::Acyclic);
            let picture = draw(&GraphPicture::of(diagram.into()), &Layers::arrange(&successors).unwrap(), 2)
                .unwrap()
                .iter()
                .join("\n");
            let cells = picture.lines().map(|line| line.chars().collect_vec()).collect_vec();
            for (vertex, targets) in successors.iter().enumerate() {
                let found = cells
                    .iter()
                    .enumerate()
                    .find_map(|(row, line)| Some((row, line.iter().position(|&c| c == letter(vertex))?)));
                let (row, x) = found.unwrap();
                let mut reached = BTreeSet::new();
                follow(&cells, row, x + 2, &mut reached);
                assert_eq!(reached, targets.iter().map(|&to| letter(to)).collect(), "{successors:?}\n{picture}");
            }
        }
    }
}
