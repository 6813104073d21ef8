//! A row of leaves under the binary tree of its halves.

use super::canvas::{Canvas, mark_at, mark_width, signed};
use super::{Block, Scale};
use crate::explain::render::Room;
use crate::explain::{Face, Marks, Square};
use crate::text::Tone;

/// Before the first leaf and after the last, for the brackets of a mark.
const MARGIN: usize = 2;

pub fn draw(leaves: &[Square], marks: &Marks, scale: Scale, room: Room) -> Option<Block> {
    // An even pitch puts every node exactly between its children.
    let (pitch, level_height) = match scale {
        Scale::Large => (8, 3),
        Scale::Medium => (4, 2),
        Scale::Small => (4, 1),
        Scale::Tight => (2, 1),
    };
    let pitch = pitch.max((mark_width(marks) + 1).next_multiple_of(2));
    let levels = leaves.len().checked_ilog2()? as usize;
    let leaf_line = levels * level_height;
    let (width, height) = ((leaves.len() - 1) * pitch + 2 * MARGIN + mark_width(marks), leaf_line + 2);
    if width > room.width || height > room.height {
        return None;
    }

    let mut canvas = Canvas::new(width, height);
    let span = |depth: usize| leaves.len() >> depth;
    let column = |depth: usize, node: usize| MARGIN + node * span(depth) * pitch + (span(depth) - 1) * pitch / 2;
    let is_gone = |depth: usize, node: usize| leaves[node * span(depth)..][..span(depth)].iter().all(is_dropped);
    for depth in 0..levels {
        for node in 0..1 << depth {
            let (line, middle) = (depth * level_height, column(depth, node));
            for child in [2 * node, 2 * node + 1] {
                put_branch(
                    &mut canvas,
                    line,
                    middle,
                    column(depth + 1, child),
                    level_height,
                    is_gone(depth + 1, child),
                );
            }
            let tone = if is_gone(depth, node) { Tone::Faint } else { Tone::Accent };
            canvas.put(line, middle, if depth == 0 { "●" } else { "┴" }, tone);
        }
    }

    for (node, leaf) in leaves.iter().enumerate() {
        canvas.put_cell(leaf_line, column(levels, node), &leaf.cell);
    }
    for depth in 0..=levels {
        for node in 0..1 << depth {
            let Some(mark) = mark_at(marks, (depth, node)) else { continue };
            let mark = if pitch > mark.width() + 1 { signed(mark) } else { mark };
            let line = depth * level_height + usize::from(depth == levels);
            canvas.put_cell(line, column(depth, node).saturating_sub(mark.width() / 2), &mark);
        }
    }
    Some(Block { lines: canvas.lines(), anchor: 0 })
}

fn is_dropped(leaf: &Square) -> bool {
    leaf.face == Face::Gone
}

/// Along from a node, and then down to its child.
fn put_branch(canvas: &mut Canvas, line: usize, from: usize, to: usize, height: usize, is_gone: bool) {
    let (across, down, tone) = if is_gone { ("╌", "╎", Tone::Faint) } else { ("─", "│", Tone::Accent) };
    canvas.put(line, from.min(to), &across.repeat(from.abs_diff(to)), tone);
    canvas.put(line, to, if to < from { "╭" } else { "╮" }, tone);
    (1..height).for_each(|below| canvas.put(line + below, to, down, tone));
}
