//! How a question looks while it waits for its answer.

use itertools::Itertools;

use super::answering::{Answering, Focus};
use super::aside::{SideWords, side_words};
use super::notes_view;
use super::scratch::{Surface, Target};
use crate::drill::{Answer, Form, Notes, Working};
use crate::explain::Board;
use crate::explain::render::{self, Room};
use crate::text::{Line, Locale, Text, Tone};
use crate::tui::panes::layout::{self, Desk, Needs};
use crate::tui::panes::view::Pane;
use crate::tui::panes::{list, position};
use crate::tui::screens::Scene;

const FIELD_LEAD: &str = "> ";
const JOTTINGS_WIDTH: usize = 20;
const FEWEST_PAD_LINES: usize = 5;

/// The notes as they are to be drawn.
struct Workbench<'a> {
    working: &'a Working,
    /// With the cells of a table that is being typed as the answer.
    notes: Notes,
    cursor: Option<Target>,
    board: Board,
}

impl Answering {
    /// The rule, the board, the work, the hints and the answer.
    pub fn panes(&self, working: &Working, named: bool, allows_help: bool, scene: Scene) -> [Pane; 5] {
        let locale = scene.locale;
        let [main, side] = layout::main_and_side(scene.area).map(|area| scene.within(area));
        let bench = self.workbench(working);
        let rule = position::rules(&working.asked.rules(&bench.board, named), main.room.width, locale);
        let (answer, caret) = self.answer_lines(&bench, main);
        let SideWords { name: hints_name, lines: hints, newest: newest_explanation } =
            side_words(working, scene.is_wide(), side);

        let words = Needs {
            rule: rule.len(),
            explanation: hints.len(),
            newest_explanation,
            answer: answer.len(),
            ..Needs::default()
        };
        let [board_room, work_room] = words.rooms(scene.area);
        let figure = working.asked.task.figure(self.typed_cells(working).or_else(|| self.answer(working)).as_ref());
        let board = |room| {
            position::subject(&working.asked, bench.board.clone(), figure.as_ref(), self.row_width(), room, locale)
        };
        let blocks = |room| self.work_blocks(&bench, room, locale);
        let shown = blocks(work_room).iter().position(|(focus, _)| Some(*focus) == self.last_work).unwrap_or(0);
        let work =
            |room| position::as_many_as_fit(blocks(room).into_iter().map(|(_, lines)| lines).collect(), shown, room);

        let is_in_work = matches!(self.focus, Focus::Notes(Surface::Tables | Surface::Pad) | Focus::Jottings);
        let gives_values =
            bench.notes.sheets.iter().any(|sheet| !sheet.is_on_board && (sheet.given > 0 || working.form().is_table()));
        let mut needs =
            Needs { board: Room::of(&board(board_room)), insists_on_work: is_in_work || gives_values, ..words };
        needs.work = match scene.is_wide() {
            true => Room::of(&work(work_room)),
            false => blocks(work_room).get(shown).map(|(_, lines)| Room::of(lines)).unwrap_or_default(),
        };
        // The panes stay put as the focus goes from one block to the next, if the widest fits beside the board.
        let widest =
            blocks(work_room).iter().map(|(_, lines)| Room::of(lines).width).fold(needs.work.width, usize::max);
        let steady = Needs { work: Room { width: widest, ..needs.work }, ..needs };
        if steady.has_work_beside(scene.area) {
            needs = steady;
        }
        needs.least_work = blocks(Room { height: 0, ..work_room }).get(shown).map_or(0, |(_, lines)| lines.len());
        let desk = Desk::new(scene.area, needs);
        let [rule_at, board_at, work_at, hints_at, answer_at] =
            [desk.rule, desk.board, desk.work, desk.explanation, desk.answer].map(|area| scene.within(area));

        let mut work = work_at.pane(&Text::default(), work(work_at.room)).focused(is_in_work);
        if !working.has_jottings() {
            work = work.centred();
        }
        work.name = self.work_name(&blocks(work_room), shown, working, locale);
        if self.focus == Focus::Jottings {
            work.caret = Some((self.jottings.visible(work_at.room.width.saturating_sub(1)).1, 0));
        }
        let offer = if allows_help { msg!("hint-offer") } else { msg!("no-help-on-the-clock") };
        let hints = if hints.is_empty() && scene.is_wide() { hints_at.wrap(&offer, Tone::Faint) } else { hints };
        let has_field = self.focus == Focus::Field;
        let mut board =
            board_at.pane(&self.board_name(), board(board_at.room)).focused(!has_field && !is_in_work).centred();
        if has_field && !working.form().is_table() && !Surface::Board.targets(&bench.notes, &working.board()).is_empty()
        {
            board.note = locale.line(&msg!("marks-offer"), Tone::Faint);
        }
        [
            rule_at.pane(&msg!("pane-rule"), rule).scrolled(self.rule_scroll, locale),
            board,
            work,
            hints_at.pane(&hints_name, hints).scrolled(self.hint_scroll, locale),
            Pane {
                caret: has_field.then_some(caret),
                ..answer_at.pane(&msg!("pane-answer"), answer).focused(has_field)
            },
        ]
    }

    fn workbench<'a>(&self, working: &'a Working) -> Workbench<'a> {
        let selected = (self.focus == Focus::Picking).then_some(self.move_cursor.handle);
        // A share of a move is no legal move yet, but it is shown.
        let preview =
            |picker| self.typed_move(working).or_else(|| selected.and_then(|_| self.move_cursor.current(picker)));
        let mut board =
            working.asked.game().map(|game| game.board(selected, preview(game.picker()).as_ref())).unwrap_or_default();

        let notes = working.notes.clone().with_answer(self.typed_cells(working).as_ref());
        let cursor = match self.focus {
            _ if working.form().is_table() => Some(Target::Cell { sheet: 0, cell: self.typing_cell(working) }),
            Focus::Notes(surface) => self.scratch.cursor(surface, &notes, &working.board()),
            _ => None,
        };
        notes_view::write_on_board(&mut board, &notes, cursor);
        if working.form().is_table() {
            notes_view::dot_blanks_on_board(&mut board, &notes);
        }
        Workbench { working, notes, cursor, board }
    }

    fn board_name(&self) -> Text {
        match self.focus {
            Focus::Picking => msg!("pane-board-picking"),
            Focus::Notes(Surface::Board) => msg!("pane-board-marking"),
            _ => msg!("pane-board"),
        }
    }

    /// Each thing that the work pane can show, with the focus that writes in it.
    fn work_blocks(&self, bench: &Workbench<'_>, room: Room, locale: Locale) -> Vec<(Focus, Vec<Line>)> {
        let mut blocks = Vec::new();
        let sheets = notes_view::sheets(&bench.notes, bench.cursor);
        if !sheets.is_empty() {
            blocks.push((Focus::Notes(Surface::Tables), position::sheets(&sheets, &bench.board, room)));
        }
        if let Some(pad) = &bench.notes.pad {
            let lines = notes_view::pad(pad, self.has_opened_pad, bench.cursor, locale);
            // A pad that is too tall shows the row that is being written, or else its foot.
            let row = if let Some(Target::PadRow(row)) = bench.cursor { row + 1 } else { lines.len() };
            blocks.push((
                Focus::Notes(Surface::Pad),
                lines[render::window(lines.len(), row, room.height.max(FEWEST_PAD_LINES))].to_vec(),
            ));
        }
        if bench.working.has_jottings() {
            let line = match self.jottings.visible(room.width.saturating_sub(1)).0 {
                text if text.is_empty() && self.focus != Focus::Jottings => {
                    locale.line(&msg!("jottings-offer"), Tone::Faint)
                }
                text => Line::of(text, Tone::Strong),
            };
            blocks.push((Focus::Jottings, vec![line.pad_to(JOTTINGS_WIDTH)]));
        }
        blocks
    }

    fn work_name(&self, blocks: &[(Focus, Vec<Line>)], shown: usize, working: &Working, locale: Locale) -> Line {
        let is_all_given = working.notes.sheets.iter().all(|sheet| sheet.given == sheet.cells.len());
        let name = |(focus, _): &(Focus, Vec<Line>)| match focus {
            Focus::Notes(Surface::Pad) => msg!("pane-pad"),
            Focus::Jottings => msg!("jottings"),
            _ if working.asked.hides_values() => msg!("sheet-labels"),
            _ if is_all_given || working.form().is_table() => msg!("sheet-values"),
            _ => msg!("sheet-notes"),
        };
        list::choice(&blocks.iter().map(name).collect_vec(), shown, locale)
    }

    /// The cells typed so far, even if what follows them cannot be read.
    fn typed_cells(&self, working: &Working) -> Option<Answer> {
        working.form().cells_so_far(self.field.text())
    }

    fn typing_cell(&self, working: &Working) -> usize {
        let index = working.form().cell_being_typed(&self.field.before_caret());
        working.asked.sample.given + index.min(working.form().cells_to_fill().saturating_sub(1))
    }

    /// The lines from the news to the reading of the field, and where the caret is in them.
    fn answer_lines(&self, bench: &Workbench<'_>, scene: Scene) -> (Vec<Line>, (usize, usize)) {
        let (Scene { room, locale, .. }, working) = (scene, bench.working);
        let news = [(Line::of("✗ ", Tone::Bad), working.setback.clone()), (Line::of("▸ ", Tone::Lit), working.news())];
        let mut lines = Vec::new();
        for (lead, words) in news {
            lines.extend(words.iter().flat_map(|words| locale.hang(lead.clone(), words, Tone::Plain, room.width)));
        }
        lines.extend(scene.wrap(&working.asked.task.prompt, Tone::Strong));
        lines.extend(self.choice_lines(working, scene));

        let (text, column) = self.field.visible(room.width.saturating_sub(FIELD_LEAD.len() + 1));
        let caret = (FIELD_LEAD.len() + column, lines.len());
        let lead_tone = if self.focus == Focus::Field { Tone::Lit } else { Tone::Faint };
        let field = Line::of(FIELD_LEAD, lead_tone).with(text, Tone::Strong);

        // A choice is marked in its list, so the line beneath the field can go to the board.
        let (reading, tone) = self.reading(bench);
        if !working.form().choices().is_empty() && tone != Tone::Bad {
            let advice = if self.focus == Focus::Field && self.answer(working).is_some() {
                Line::default()
            } else {
                locale.line(&reading, tone)
            };
            lines.push(field.gap(2).join(advice).clip(room.width));
            return (lines, caret);
        }
        lines.push(field);
        let mut reading = locale.hang(Line::default().gap(FIELD_LEAD.len()), &reading, tone, room.width);
        // A move's reading often takes two lines, and the board should not jump while one is picked.
        reading.resize(
            reading.len().clamp(1 + usize::from(working.form().is_move() && scene.room.height > 24), 4),
            Line::default(),
        );
        ([lines, reading].concat(), caret)
    }

    fn choice_lines(&self, working: &Working, scene: Scene) -> Vec<Line> {
        let line = |(index, choice): (usize, Answer)| {
            let chosen = self.answer(working).as_ref() == Some(&choice);
            let number = list::marker(chosen).with((index + 1).to_string(), Tone::Accent).gap(2);
            number.join(scene.locale.line(&working.form().reading(&choice), list::tone(chosen)))
        };
        let lines = working.form().choices().into_iter().enumerate().map(line).collect_vec();

        // Short names of techniques or quantities stand two to a line, to leave room for the statement.
        let pairs = render::align(lines.chunks(2).map(<[Line]>::to_vec).collect(), 4);
        let has_room = Room::of(&pairs).width <= scene.room.width;
        if matches!(working.form(), Form::Choice(_)) && has_room { pairs } else { lines }
    }

    fn reading(&self, &Workbench { working, cursor, .. }: &Workbench<'_>) -> (Text, Tone) {
        let advice = match (self.focus, working.asked.game(), cursor) {
            (Focus::Notes(_), _, Some(cursor)) => cursor.advice(&working.notes),
            (Focus::Jottings, ..) => msg!("jottings-advice"),
            (Focus::Picking, Some(game), _) if self.field.is_blank() => self.move_cursor.advice(game.picker()),
            _ if self.field.is_blank() && working.setback.is_some() => msg!("advice-after-miss"),
            _ if self.field.is_blank() => working.asked.advice(),
            _ => {
                return match working.form().read(self.field.text()) {
                    Ok(answer) => (working.form().reading(&answer), Tone::Plain),
                    Err(reason) if self.refused => (msg!("not-counted", reason), Tone::Bad),
                    Err(reason) => (reason, Tone::Faint),
                };
            }
        };
        (advice, Tone::Faint)
    }
}
