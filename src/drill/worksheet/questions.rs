//! The half of a worksheet that a student gets.

use super::markdown::{ROOM, code_block, escaped};
use super::variants::Worksheet;
use crate::drill::question::{Choice, Form, Notes, Question, Sheet};
use crate::explain::render::{self, Room, TableView};
use crate::explain::{Board, Cell, Layout};
use crate::solve::Class;
use crate::text::{Line, Locale, Text, Tone};
use crate::theory::Budget;

const PATTERN_COLUMNS: usize = 20;
const LINE_TO_WRITE_ON: &str = "____________________";

pub fn questions(sheet: &Worksheet<'_>, locale: Locale, budget: &Budget) -> String {
    let mut paragraphs = vec![
        format!("# {}", escaped(&msg!("sheet-questions", label = sheet.label()), locale)),
        escaped(&msg!("sheet-name", line = LINE_TO_WRITE_ON), locale),
    ];
    for (question, number) in sheet.questions.iter().zip(1..) {
        let board = question.game().map(|game| game.board(None, None)).unwrap_or_default();
        let level = msg!("sheet-level", level = u64::from(question.puzzle.level));
        paragraphs.push(format!("## {number}. {}", escaped(&level, locale)));

        for (labels, rule) in question.rules(&board, sheet.round.names(question)) {
            let rule = escaped(&rule, locale);
            paragraphs.push(if labels.is_empty() { rule } else { format!("**{labels}** {rule}") });
        }
        paragraphs.push(code_block(&figure(question, &board, locale, budget), locale));
        paragraphs.push(format!("**{}**", escaped(&prompt(question), locale)));

        // A table is its own answer.
        if question.task.form.cells_to_fill() == 0 {
            paragraphs.push(escaped(&msg!("sheet-your-answer", line = LINE_TO_WRITE_ON), locale));
        }
    }
    paragraphs.retain(|paragraph| !paragraph.is_empty());
    paragraphs.join("\n\n") + "\n"
}

/// With how to write the answer, where the screen would say so under its field.
fn prompt(question: &Question) -> Text {
    let prompt = question.task.prompt.clone();
    match &question.task.form {
        // On paper there is nobody to play against.
        _ if question.kind.is_played => msg!("prompt-outcome"),
        Form::Move { may_be_none: true, .. } => msg!("sheet-prompt-move").then(msg!("sheet-write-move")),
        Form::Move { .. } => prompt.then(msg!("sheet-write-move")),
        Form::Picks(_) => prompt.then(msg!("sheet-write-picks")),
        Form::Groups(_) => prompt.then(msg!("sheet-write-groups")),
        _ => prompt,
    }
}

/// The position, the choices, and the tables that are given or asked for.
fn figure(question: &Question, board: &Board, locale: Locale, budget: &Budget) -> Vec<Line> {
    let mut blocks = vec![position(question, board.clone(), locale)];
    let exhibit = question.task.exhibit.as_ref().and_then(|exhibit| exhibit.on_paper());
    blocks.extend(exhibit.map(|figure| render::figure(&figure, ROOM, locale)));
    blocks.push(choices(&question.task.form, locale));

    for sheet in Notes::blank(question, budget).sheets {
        if sheet.given > 0 || question.task.form.is_table() {
            blocks.push(labelled_table(&sheet, board, locale));
        }
    }
    render::stack(blocks)
}

fn position(question: &Question, board: Board, locale: Locale) -> Vec<Line> {
    match (question.pattern(), question.game()) {
        (Some(table), _) => {
            let mut lines = table.draw(board, PATTERN_COLUMNS, ROOM, locale);
            if table.is_row() {
                lines.extend(locale.wrap(
                    &msg!("sheet-holds-values").then(msg!("sheet-folded")),
                    Tone::Plain,
                    ROOM.width,
                ));
            }
            lines
        }
        _ if !question.task.shows_board() => Vec::new(),
        (None, Some(_)) => render::pieces(&board.pieces(), ROOM),
        (None, None) => vec![Line::of(question.sample.notation(), Tone::Plain)],
    }
}

fn choices(form: &Form, locale: Locale) -> Vec<Line> {
    let numbered = |(choice, number): (&Choice, usize)| {
        locale.hang(Line::of(format!("{number}  "), Tone::Plain), &choice.words, Tone::Plain, ROOM.width)
    };
    match form {
        Form::Choice(choices) => choices.iter().zip(1..).flat_map(numbered).collect(),
        Form::Class => Class::ALL.iter().map(|class| locale.line(&class.in_words(), Tone::Plain)).collect(),
        _ => Vec::new(),
    }
}

/// Under a line that says what it holds, for which parts, and how to read it.
fn labelled_table(sheet: &Sheet, board: &Board, locale: Locale) -> Vec<Line> {
    let cell = |cell: usize| Cell::new(sheet.cells[cell].map_or("_".to_owned(), |mark| mark.to_string()), Tone::Plain);
    let size = sheet.cells.len();
    let view = TableView { table: &*sheet.table, size, digits: 2, cell: &cell, focus: &[], columns: None };

    // On a screen, a graph's table or a grid scrolls when it is too wide. On paper, that would lose cells.
    let (reading, width) = match sheet.table.layout() {
        Layout::Row if view.row_length(ROOM.width) < size => (Some(msg!("sheet-folded")), ROOM.width),
        Layout::Row | Layout::List => (None, ROOM.width),
        Layout::Grid { .. } => (Some(msg!("sheet-grid")), usize::MAX),
        Layout::Graph(_) => (Some(msg!("sheet-graph")), usize::MAX),
    };
    let holds = if sheet.table.hides_values() { msg!("sheet-holds-outcomes") } else { msg!("sheet-holds-values") };
    let label = match &board.groups[..] {
        [_] => holds,
        groups => msg!("sheet-table-of", parts = &groups[sheet.term].labels, holds),
    };

    let label = locale.wrap(&label.then_maybe(reading), Tone::Plain, ROOM.width);
    label.into_iter().chain(view.draw(Room { width, height: size + 3 })).collect()
}
