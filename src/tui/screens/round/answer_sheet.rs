//! A mock contest's answer sheet, and its row of marks.

use crate::drill::{Exam, Round, Working};
use crate::explain::render::{self, Room};
use crate::text::{Line, Locale, Tone};
use crate::tui::panes::view::View;
use crate::tui::panes::{layout, list};
use crate::tui::screens::question::preview;
use crate::tui::screens::scene::Scene;

/// The row that hands it in, and the blank line before that.
const OTHER_LINES: usize = 2;

pub fn marks(exam: &Exam, most: usize) -> Line {
    let mark = |index: usize| {
        if index == exam.current && !exam.is_on_sheet {
            Line::of(format!("[{}]", index + 1), Tone::Lit)
        } else if exam.is_answered(index) {
            Line::of("■", Tone::Accent)
        } else {
            Line::of("·", Tone::Faint)
        }
    };
    let marks = render::window(exam.workings.len(), exam.current, most).map(mark);
    marks.reduce(|line, mark| line.gap(1).join(mark)).unwrap_or_default()
}

pub fn answer_sheet(exam: &Exam, round: &Round, cursor: usize, scene: Scene) -> View {
    let (count, locale) = (exam.workings.len(), scene.locale);
    let advice = scene.wrap(&msg!("mock-sheet-advice"), Tone::Plain);
    let size = Room { width: usize::MAX, height: count + OTHER_LINES };
    let [list_at, preview_at] = layout::list_and_preview(scene.area, size, advice.len()).map(|area| scene.within(area));

    let row = |index: usize| {
        let working = &exam.workings[index];
        let number =
            list::marker(index == cursor).join(Line::of((index + 1).to_string(), Tone::Accent).right_aligned(2));
        let kind =
            msg!("question-heading", name = working.asked.kind.name(), level = u64::from(working.asked.puzzle.level));
        vec![
            number,
            locale.line(&kind, list::tone(index == cursor)),
            answer(working, locale).clip(list_at.room.width / 2),
        ]
    };
    let rows = render::window(count, cursor.min(count - 1), list_at.room.height.saturating_sub(OTHER_LINES)).map(row);

    let answered = (0..count).filter(|&index| exam.is_answered(index)).count();
    let hand_in = locale.line(&msg!("mock-hand-in", answered, count), list::tone(cursor == count));
    let lines = render::stack([render::align(rows.collect(), 3), vec![list::marker(cursor == count).join(hand_in)]]);
    let preview = match exam.workings.get(cursor).filter(|_| scene.is_wide()) {
        Some(working) => preview::of_question(&working.asked, round.names(&working.asked), preview_at),
        None => preview_at.wrap(&msg!("mock-sheet-advice"), Tone::Plain),
    };
    let panes =
        [list_at.pane(&msg!("pane-questions"), lines).focused(true), preview_at.pane(&msg!("pane-preview"), preview)];
    scene.view(&msg!("mock-sheet"), panes)
}

fn answer(working: &Working, locale: Locale) -> Line {
    match working.typed_answer() {
        Some(answer) if !working.form().choices().is_empty() => {
            locale.line(&working.form().reading(&answer), Tone::Strong)
        }
        Some(_) => Line::of(&working.typed, Tone::Strong),
        None if working.typed.trim().is_empty() => locale.line(&msg!("mock-blank"), Tone::Faint),
        None => locale.line(&msg!("mock-unreadable"), Tone::Bad),
    }
}
