//! The pane beside a question that has its card, or its lesson's page, and its hints.

use crate::bank::HINTS;
use crate::drill::{Aside, Working};
use crate::explain::render::{self, Room};
use crate::text::{Line, Text, Tone};
use crate::tui::panes::position::{self, PATTERN_COLUMNS};
use crate::tui::panes::prose;
use crate::tui::screens::Scene;

pub struct SideWords {
    pub name: Text,
    pub lines: Vec<Line>,
    /// Of the last lines, those that matter more than the rule.
    pub newest: usize,
}

/// With `is_roomy`, the worked example has its picture.
pub fn side_words(working: &Working, is_roomy: bool, scene: Scene) -> SideWords {
    let hint = |(hint, number): (&Text, usize)| {
        scene.locale.hang(Line::of(format!("{number}/{HINTS} "), Tone::Accent), hint, Tone::Plain, scene.room.width)
    };
    let hints: Vec<_> = working.hints.iter().zip(1..).map(hint).collect();
    let newest = hints.last().map_or(0, Vec::len);

    let Some(aside) = &working.asked.aside else {
        return SideWords { name: msg!("pane-hints"), lines: hints.concat(), newest };
    };
    let mut blocks = card(aside, is_roomy, scene);
    blocks.push(hints.concat());
    let lines = if is_roomy { render::stack(blocks) } else { blocks.concat() };
    SideWords { name: aside.title.clone(), lines, newest }
}

fn card(aside: &Aside, is_roomy: bool, scene: Scene) -> Vec<Vec<Line>> {
    let Scene { room, locale, .. } = scene;
    let mut blocks = vec![prose::paragraphs(&aside.idea, room.width, locale)];
    let Some((worked, example)) = &aside.example else { return blocks };

    let lead = locale.line(&msg!("card-example"), Tone::Accent).gap(1);
    blocks.push(locale.hang(lead, worked, Tone::Plain, room.width));
    if is_roomy && example.task.shows_board() && example.pattern().is_none() {
        let board = example.game().map(|game| game.board(None, None)).unwrap_or_default();
        let room = Room { height: room.height / 4, width: room.width - 4 };
        let picture = position::subject(example, board, None, PATTERN_COLUMNS, room, locale);
        blocks.push(picture.into_iter().map(|line| line.indent(4)).collect());
    }
    blocks
}
