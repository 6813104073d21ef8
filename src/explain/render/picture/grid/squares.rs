//! What is inside one square of a grid: the thing that stands there and, on a board, its mark.

use super::{Layout, Lines};
use crate::explain::render::picture::canvas::{Canvas, is_number, mark_at};
use crate::explain::render::picture::sprite::{self, Sprite};
use crate::explain::{Cell, Face, Spot, Square};
use crate::text::{Line, Tone};

pub fn put(layout: &Layout<'_>, canvas: &mut Canvas, spot: Spot, square: &Square) {
    let mark = mark_at(layout.marks, spot).filter(|_| layout.is_board());
    let is_tall = layout.square.height == sprite::HEIGHT;
    if let Some(sprite) = sprite::of(&square.cell.text).filter(|_| is_tall && square.face == Face::Thing) {
        return put_sprite(layout, canvas, spot, &square.cell, sprite, mark);
    }
    if square.face == Face::Wall && (is_tall || mark.is_none()) {
        put_wall(layout, canvas, spot, &square.cell);
    }

    let cell = &square.cell;
    let is_plain_floor = square.face == Face::Floor && cell.tone == Tone::Faint;
    let mut content = match square.face {
        Face::Wall if !is_tall && mark.is_some() => Line::of("▒", cell.tone),
        Face::Wall => Line::default(),
        Face::Floor if mark.is_some() || (is_plain_floor && layout.lines != Lines::None) => Line::default(),
        _ => Line::of(&cell.text, cell.tone),
    };
    let standing = content.width().max(1);
    if let Some(mark) = &mark {
        let has_sign = layout.grid.holds_text && (is_number(mark) || !content.is_blank());
        content.push(format!("{}{}", if has_sign { "=" } else { "" }, mark.text), mark.tone);
    }
    if content.is_blank() && !cell.bracketed {
        return;
    }

    let width = content.width().max(1);
    let start = layout.start(spot.1, if layout.mark_room > 0 { standing } else { width });
    let line = layout.middle(spot.0);
    canvas.put_line(line, start, &content);
    match mark {
        Some(mark) if mark.bracketed => canvas.enclose(line, start, width, ["[", "]"], mark.tone),
        _ if cell.bracketed => canvas.enclose(line, start, width, ["[", "]"], cell.tone),
        _ if square.face == Face::Gone && layout.lines != Lines::Boxed => {
            canvas.enclose(line, start, width, ["(", ")"], cell.tone);
        }
        _ => {}
    }
}

fn put_wall(layout: &Layout<'_>, canvas: &mut Canvas, (row, column): Spot, cell: &Cell) {
    let width = layout.square.width - layout.mark_room;
    for line in 0..layout.square.height {
        canvas.put(layout.top(row) + line, layout.left(column) + 1, &"▒".repeat(width), cell.tone);
    }
}

/// The mark goes in the bottom right corner.
fn put_sprite(layout: &Layout<'_>, canvas: &mut Canvas, spot: Spot, cell: &Cell, sprite: Sprite, mark: Option<Cell>) {
    // Reversed, a solid shape would be a hole.
    let tone = match cell.tone {
        Tone::Cursor => Tone::Lit,
        Tone::Plain | Tone::Strong => Tone::Accent,
        tone => tone,
    };
    let (top, start) = (layout.top(spot.0), layout.start(spot.1, sprite::WIDTH));
    for (line, text) in sprite.into_iter().enumerate() {
        canvas.put(top + line, start, text, tone);
    }
    if cell.bracketed {
        canvas.enclose(layout.middle(spot.0), start, sprite::WIDTH, ["[", "]"], cell.tone);
    }
    if let Some(mark) = mark {
        let end = layout.left(spot.1 + 1) - usize::from(mark.bracketed);
        canvas.put_cell(top + sprite::HEIGHT - 1, end - mark.width(), &mark);
    }
}
