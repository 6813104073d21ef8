//! Draws a strip of stones, with those that a move swaps marked.

use super::{Bipass, Strip};
use crate::explain::{Cell, GridKind, Picture};
use crate::rules::State;
use crate::teach::{Drawing, PartView};
use crate::text::Tone;

impl Drawing for Bipass {
    fn picture(&self, view: &PartView<'_>) -> Picture {
        let [before, after] = [view.part, view.after()].map(|part| Strip::from_part(part));
        Picture::strip(GridKind::Cards, after.len() as u64, |place| {
            let index = place as usize - 1;
            match after[index] {
                stone if stone != before[index] => Cell::new(stone, Tone::Lit).bracketed(true),
                'b' => Cell::new('b', Tone::Strong),
                stone => Cell::new(stone, Tone::Accent),
            }
        })
    }
}
