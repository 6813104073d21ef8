//! The verdict on an answer, under the rule and the board that it is about.

use super::scratch;
use crate::bank::Bank;
use crate::drill::{Attempt, Question, Sheet};
use crate::explain::{Board, Cell, render};
use crate::progress::Purpose;
use crate::text::{Line, Text, Tone};
use crate::tui::input::actions::Action;
use crate::tui::panes::list::Scroll;
use crate::tui::panes::position::{self, SheetView};
use crate::tui::screens::Scene;

/// However long the verdict is, this much of the position stays in view.
const FEWEST_POSITION_LINES: usize = 4;
const PATTERN_COLUMNS: usize = 32;

pub struct Feedback {
    scroll: Scroll,
}

pub fn mark(correct: bool) -> Line {
    if correct { Line::of("✓", Tone::Good) } else { Line::of("✗", Tone::Bad) }
}

pub fn heading(question: &Question, named: bool, bank: &Bank) -> Text {
    let name = if named { bank.topic_name(&question.puzzle.topic) } else { question.kind.name() };
    let heading = msg!("question-heading", name, level = u64::from(question.puzzle.level));
    match question.purpose {
        _ if question.is_retry => heading,
        Purpose::Practice => heading,
        Purpose::Review => msg!("heading-review", heading),
        Purpose::Weak => msg!("heading-weak", heading),
        Purpose::New => msg!("heading-new", heading),
    }
}

impl Default for Feedback {
    /// Where not everything fits, the board matters more than the rule that was just read.
    fn default() -> Self {
        Self { scroll: Scroll::at_end() }
    }
}

impl Feedback {
    pub fn scroll(&mut self, action: Action, attempt: &Attempt, scene: Scene) {
        self.scroll.by(action, lines(attempt, scene).len(), scene.room.height);
    }

    pub fn view(&self, attempt: &Attempt, scene: Scene) -> Vec<Line> {
        self.scroll.show(lines(attempt, scene), scene.room.height, scene.locale)
    }
}

fn lines(attempt: &Attempt, scene: Scene) -> Vec<Line> {
    let (question, verdict) = (&attempt.question, verdict(attempt, scene));
    let board = attempt.position().map(|solved| solved.game.board(None, attempt.played())).unwrap_or_default();
    let rules = position::rules(&question.rules(&board, true), scene.room.width, scene.locale);
    let height = scene.room.height.saturating_sub(verdict.len() + rules.len()).max(FEWEST_POSITION_LINES);
    let with_sheets = |sheets: &[SheetView<'_>]| {
        let middle = match question.pattern() {
            Some(table) => {
                // Short periods are shown several to a row, so that the table stays low.
                let length = table.period.map_or(1, |period| period.length as usize);
                table.draw(board.clone(), length * (PATTERN_COLUMNS / length).max(1), scene.room, scene.locale)
            }
            None => position::board_and_sheets(question, board.clone(), sheets, scene.room, height, scene.locale),
        };
        render::squeeze(render::stack([rules.clone(), middle, verdict.clone()]), scene.room.height)
    };
    let sheets: Vec<_> = attempt.submission.notes.sheets.iter().map(|sheet| corrected(sheet, &board)).collect();
    // The tables are one key away in the stepper, so they give way first, unless they are the answer.
    let lines = with_sheets(&sheets);
    if lines.len() <= scene.room.height || question.task.form.is_table() { lines } else { with_sheets(&[]) }
}

fn verdict(attempt: &Attempt, scene: Scene) -> Vec<Line> {
    let Scene { room, locale } = scene;
    let tone = if attempt.is_correct() { Tone::Good } else { Tone::Strong };
    let mut lines = locale.hang(mark(attempt.is_correct()).gap(1), &attempt.marking.verdict, tone, room.width);
    lines.extend(
        attempt
            .marking
            .details
            .iter()
            .flat_map(|detail| locale.hang(Line::default().gap(2), detail, Tone::Plain, room.width)),
    );
    let idea = match (&attempt.question.puzzle.title, &attempt.question.sample.idea) {
        (Some(title), Some(idea)) => Some(msg!("titled-idea", title, idea)),
        (title, idea) => idea.as_ref().or(title.as_ref()).cloned(),
    };
    render::stack([
        lines,
        idea.map(|idea| locale.hang(Line::default().gap(2), &idea, Tone::Accent, room.width)).unwrap_or_default(),
    ])
}

/// The true values, marked where the user's notes agreed and where they did not.
fn corrected<'a>(sheet: &'a Sheet, board: &Board) -> SheetView<'a> {
    let cell = |cell: usize| {
        let value = sheet.table.value(cell);
        match sheet.cells[cell] {
            Some(noted) if noted != value => Cell::new(value, Tone::Bad).bracketed(true),
            Some(_) if cell >= sheet.given => Cell::new(value, Tone::Good),
            _ if sheet.needed.contains(&cell) => Cell::new(value, Tone::Lit),
            _ => Cell::new(value, Tone::Plain),
        }
    };
    let digits = (0..sheet.cells.len()).map(|cell| sheet.table.value(cell)).max().unwrap_or(0).to_string().len();
    let wrong = sheet.wrong_cells().map(|(cell, _)| cell).take(1);
    let focus = wrong.chain(sheet.needed.iter().copied().filter(|&cell| cell < sheet.cells.len())).collect();
    SheetView {
        sheet,
        heading: scratch::heading(msg!("sheet-values"), sheet, board),
        digits,
        focus,
        cell: Box::new(cell),
    }
}
