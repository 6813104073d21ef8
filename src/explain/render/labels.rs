//! Draws a table of wins and losses that is being filled in, on the game's own board where it has one.

use super::{Room, TableView, graph, pieces};
use crate::explain::{Cell, EdgeLook, GraphPicture, Layout, MexTable, Piece};
use crate::text::{Line, Tone};

pub fn labels(table: &dyn MexTable, current: usize, lit: &[usize], room: Room) -> Vec<Line> {
    let look = |cell: usize| match cell {
        _ if cell > current => ("·".to_owned(), Tone::Faint),
        _ if cell == current => (table.mark(cell).to_string(), Tone::Cursor),
        _ if lit.contains(&cell) => (table.mark(cell).to_string(), Tone::Lit),
        _ => (table.mark(cell).to_string(), Tone::Plain),
    };
    let cell = |cell: usize| {
        let (text, tone) = look(cell);
        Cell::new(text, tone).bracketed(tone == Tone::Lit)
    };

    if let Layout::Graph(diagram) = table.layout() {
        let mut picture = GraphPicture::of(diagram);
        for vertex in 0..table.size() {
            let (text, tone) = look(vertex);
            picture.annotate(vertex, format!("={text}"), tone);
        }
        picture.bracket(current, Tone::Cursor);
        lit.iter().for_each(|&to| picture.mark_edge((current, to), EdgeLook::Lit));
        return graph::graph(&picture, room);
    }

    if let Some(board) = table.board(current) {
        let mut piece = Piece::unlabelled(board);
        piece.marks.at.extend((0..=current).filter_map(|done| Some((table.spot(done)?, cell(done)))));
        return pieces(&[piece], room);
    }
    TableView { table, size: table.size(), digits: 1, cell: &cell, focus: &[current], columns: None }.draw(room)
}
