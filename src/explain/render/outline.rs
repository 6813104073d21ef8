//! A whole derivation on one page: what each chapter comes to, with one step of it drawn in full.

use itertools::Itertools;

use super::{Room, caption, squeeze, stack, step};
use crate::explain::DerivationCursor;
use crate::text::{Line, Locale, Tone};

const INDENT: usize = 2;
/// The step keeps this many lines for its figure, whatever else has to go.
const FEWEST_FIGURE_LINES: usize = 12;

pub fn outline(walk: &DerivationCursor, room: Room, locale: Locale) -> Vec<Line> {
    let words =
        |walk: &DerivationCursor| locale.hang(Line::default().gap(INDENT), &caption(walk), Tone::Plain, room.width);
    let heading = |chapter: usize| {
        let tone = if chapter == walk.chapter { Tone::Lit } else { Tone::Strong };
        Line::of(format!("{} ", chapter + 1), Tone::Accent)
            .join(locale.line(&walk.derivation.chapters[chapter].name(), tone))
    };
    // A page's first words say what its letters and its method are.
    let opening = |at: &DerivationCursor| {
        let mut first = at.clone();
        first.restart_cell();
        if at.step > 0 && at.table().is_none() { words(&first) } else { Vec::new() }
    };
    let in_brief = |chapter: usize| {
        let mut at_end = walk.clone();
        at_end.go_to_chapter(chapter);
        at_end.go_to_end();
        let is_only_other = walk.derivation.conclusion() == 1;
        [vec![heading(chapter)], if is_only_other { opening(&at_end) } else { Vec::new() }, words(&at_end)].concat()
    };

    // The chapters that are furthest from the step are the first to go.
    let own_words = words(walk);
    let mut left = room.height.saturating_sub(own_words.len() + 2);
    let mut blocks = Vec::new();
    let others = (0..=walk.derivation.conclusion()).filter(|&chapter| chapter != walk.chapter);
    for chapter in others.sorted_by_key(|chapter| chapter.abs_diff(walk.chapter)) {
        let block = in_brief(chapter);
        if block.len() + 1 + FEWEST_FIGURE_LINES <= left {
            left -= block.len() + 1;
            blocks.push((chapter, block));
        }
    }

    let mut figure = step(walk, Room { height: left, ..room }, locale);
    while figure.pop_if(|line| line.is_blank()).is_some() {}
    let opening = Some(opening(walk)).filter(|opening| figure.len() + opening.len() < left).unwrap_or_default();
    blocks.push((walk.chapter, [vec![heading(walk.chapter)], stack([opening, figure, own_words])].concat()));
    blocks.sort_by_key(|(chapter, _)| *chapter);
    squeeze(stack(blocks.into_iter().map(|(_, block)| block)), room.height)
}
