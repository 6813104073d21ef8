//! A mock contest's answer sheet, and its row of marks.

use crate::drill::{Exam, Working};
use crate::explain::render;
use crate::text::{Line, Locale, Tone};
use crate::tui::panes::list;
use crate::tui::panes::view::View;
use crate::tui::screens::scene::Scene;

/// A longer round has no room for a mark to each question.
pub const MOST_MARKS: usize = 25;
/// The lines of the answer sheet that are not rows of questions.
const OTHER_LINES: usize = 5;

pub fn marks(exam: &Exam) -> Line {
    let mark = |index: usize| {
        if index == exam.current && !exam.is_on_sheet {
            Line::of(format!("[{}]", index + 1), Tone::Lit)
        } else if exam.is_answered(index) {
            Line::of("■", Tone::Accent)
        } else {
            Line::of("·", Tone::Faint)
        }
    };
    let marks = render::window(exam.workings.len(), exam.current, MOST_MARKS).map(mark);
    marks.reduce(|line, mark| line.gap(1).join(mark)).unwrap_or_default()
}

pub fn answer_sheet(exam: &Exam, cursor: usize, scene: Scene) -> View {
    let (count, locale) = (exam.workings.len(), scene.locale);
    let row = |index: usize| {
        let working = &exam.workings[index];
        let number =
            list::marker(index == cursor).join(Line::of((index + 1).to_string(), Tone::Accent).right_aligned(2));
        let kind =
            msg!("question-heading", name = working.asked.kind.name(), level = u64::from(working.asked.puzzle.level));
        vec![
            number,
            locale.line(&kind, list::tone(index == cursor)),
            answer(working, locale).clip(scene.room.width / 2),
        ]
    };
    let rows = render::window(count, cursor.min(count - 1), scene.room.height.saturating_sub(OTHER_LINES)).map(row);

    let answered = (0..count).filter(|&index| exam.is_answered(index)).count();
    let hand_in = locale.line(&msg!("mock-hand-in", answered, count), list::tone(cursor == count));
    let body = render::stack([
        render::align(rows.collect(), 3),
        vec![list::marker(cursor == count).join(hand_in)],
        scene.wrap(&msg!("mock-sheet-advice"), Tone::Faint),
    ]);
    scene.view(&msg!("mock-sheet"), body)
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
