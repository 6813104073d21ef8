//! How a question looks while it waits for its answer.

use super::answering::{Answering, Focus};
use super::scratch;
use crate::bank::HINTS;
use crate::drill::{Answer, Working};
use crate::explain::render;
use crate::text::{Line, Text, Tone, typed};
use crate::tui::panes::view::View;
use crate::tui::panes::{list, position};
use crate::tui::screens::Scene;

const FIELD_LEAD: &str = "> ";

impl Answering {
    pub fn view(&self, working: &Working, heading: &Text, named: bool, scene: Scene) -> View {
        let (prompt, (column, line)) = self.prompt(working, scene);
        let height = scene.room.height.saturating_sub(prompt.len());
        let above = self.scroll.show(self.position(working, named, height, scene), height, scene.locale);
        let caret = matches!(self.focus, Focus::Field | Focus::Jottings).then_some((column, above.len() + line));
        View { caret, ..scene.view(heading, [above, prompt].concat()) }
    }

    pub(super) fn position(&self, working: &Working, named: bool, height: usize, scene: Scene) -> Vec<Line> {
        let selected = (self.focus == Focus::Board).then_some(self.move_cursor.handle);
        // A share of a move is no legal move yet, but it is shown.
        let preview =
            |picker| self.typed_move(working).or_else(|| selected.and_then(|_| self.move_cursor.current(picker)));
        let board =
            working.asked.game().map(|game| game.board(selected, preview(game.picker()).as_ref())).unwrap_or_default();
        let rules = position::rules(&working.asked.rules(&board, named), scene.room.width, scene.locale);
        let left = height.saturating_sub(rules.len() + 1);
        let notes = working.notes.clone().with_answer(self.typed_cells(working).as_ref());
        let is_table = working.form().is_table();
        let cursor = if is_table {
            Some((0, self.typing_cell(working)))
        } else {
            (self.focus == Focus::Notes).then(|| self.scratch.cursor(&working.notes))
        };
        let sheets = scratch::views(&notes, &board, cursor, is_table);
        let middle = match working.asked.pattern() {
            Some(table) => table.draw(board, self.row_width(), scene.room, scene.locale),
            None => position::board_and_sheets(&working.asked, board, &sheets, scene.room, left, scene.locale),
        };
        render::squeeze([render::stack([rules, middle]), vec![Line::default()]].concat(), height)
    }

    /// The cells typed so far, even if what follows them cannot be read.
    fn typed_cells(&self, working: &Working) -> Option<Answer> {
        let folded = typed::fold(self.field.text());
        let values = typed::words(&folded).map_while(|word| word.parse().ok());
        working.form().is_table().then(|| Answer::Table(values.collect()))
    }

    fn typing_cell(&self, working: &Working) -> usize {
        let index = typed::words(&(self.field.before_caret() + "0")).count() - 1;
        working.asked.sample.given + index.min(working.form().cells_to_fill().saturating_sub(1))
    }

    /// The lines from the news to the reading of the field, and where the caret is in them.
    pub(super) fn prompt(&self, working: &Working, scene: Scene) -> (Vec<Line>, (usize, usize)) {
        let Scene { room, locale } = scene;
        let (mut lines, jotting_caret) = self.jotting_lines(scene);
        lines.extend(working.news().iter().flat_map(|news| scene.wrap(news, Tone::Lit)));
        if let Some((depth, hint)) = &self.hint {
            let lead = locale.line(&msg!("hint-of", number = depth + 1, count = HINTS), Tone::Lit).gap(1);
            lines.extend(locale.hang(lead, hint, Tone::Accent, room.width));
        }
        lines.extend(scene.wrap(&working.asked.task.prompt, Tone::Strong));
        for (index, choice) in working.form().choices().into_iter().enumerate() {
            let chosen = self.answer(working).as_ref() == Some(&choice);
            let number = list::marker(chosen).with((index + 1).to_string(), Tone::Accent).gap(2);
            lines.push(number.join(locale.line(&working.form().reading(&choice), list::tone(chosen))));
        }
        let (text, column) = self.field.visible(room.width.saturating_sub(FIELD_LEAD.len() + 1));
        let caret =
            if self.focus == Focus::Jottings { (jotting_caret, 0) } else { (FIELD_LEAD.len() + column, lines.len()) };
        let lead_tone = if matches!(self.focus, Focus::Field) { Tone::Lit } else { Tone::Faint };
        lines.push(Line::of(FIELD_LEAD, lead_tone).with(text, Tone::Strong));
        let (reading, tone) = self.reading(working);
        // Two lines are always kept for it, so that the board does not move while the user types.
        let mut reading = locale.hang(Line::default().gap(FIELD_LEAD.len()), &reading, tone, room.width);
        reading.resize(reading.len().clamp(2, 4), Line::default());
        ([lines, reading].concat(), caret)
    }

    fn reading(&self, working: &Working) -> (Text, Tone) {
        match (self.focus, working.asked.game()) {
            (Focus::Notes, _) => (self.scratch.advice(&working.notes), Tone::Faint),
            (Focus::Jottings, _) => (msg!("jottings-advice"), Tone::Faint),
            (Focus::Board, Some(game)) if self.field.is_blank() => {
                (self.move_cursor.advice(game.picker()), Tone::Faint)
            }
            _ if self.field.is_blank() => (working.asked.advice(), Tone::Faint),
            _ => match working.form().read(self.field.text()) {
                Ok(answer) => (working.form().reading(&answer), Tone::Accent),
                Err(reason) if self.refused => (msg!("not-counted", reason), Tone::Bad),
                Err(reason) => (reason, Tone::Faint),
            },
        }
    }

    /// The line of free notes, once it is in use, and its caret's column.
    fn jotting_lines(&self, scene: Scene) -> (Vec<Line>, usize) {
        let lead = scene.locale.line(&msg!("jottings"), Tone::Faint).gap(2);
        let (text, column) = self.jottings.visible(scene.room.width.saturating_sub(lead.width() + 1));
        let (caret, is_used) = (lead.width() + column, self.focus == Focus::Jottings || !self.jottings.is_blank());
        (is_used.then(|| lead.with(text, Tone::Accent)).into_iter().collect(), caret)
    }
}
