//! A position's rules, board and tables, which stay in view from the asking to the feedback.

use crate::drill::{Question, Sheet};
use crate::explain::render::{self, Room, TableView};
use crate::explain::{Board, Cell, Figure, Layout};
use crate::text::{Line, Locale, Text, Tone, beside, widest};

/// A table of heaps is in rows of ten, so that an arrow key always knows which cell is above.
pub const SHEET_COLUMNS: usize = 10;
/// Wide enough for a pattern's table to fit, and a prime, so that its columns seldom line up by chance.
pub const PATTERN_COLUMNS: usize = 23;

/// A scratch table as it is to be drawn.
pub struct SheetView<'a> {
    pub sheet: &'a Sheet,
    pub digits: usize,
    pub focus: Vec<usize>,
    pub cell: Box<dyn Fn(usize) -> Cell + 'a>,
}

pub fn rules(paragraphs: &[(String, Text)], width: usize, locale: Locale) -> Vec<Line> {
    let margin = paragraphs.iter().map(|(labels, _)| labels.len() + 2).max().unwrap_or(0);
    let paragraph = |(labels, rule): &(String, Text)| {
        let lead = if labels.is_empty() { Line::default() } else { Line::of(labels, Tone::Accent).pad_to(margin) };
        locale.hang(lead, rule, Tone::Plain, width)
    };
    paragraphs.iter().filter(|(_, rule)| *rule != Text::default()).flat_map(paragraph).collect()
}

/// What a question is about: its board, with a pattern's table in rows of `columns`; or a warm-up's numbers.
/// `figure` is that of the question's exhibit.
pub fn subject(
    question: &Question,
    board: Board,
    figure: Option<&Figure>,
    columns: usize,
    room: Room,
    locale: Locale,
) -> Vec<Line> {
    if let Some(figure) = figure {
        let drawn = render::figure(figure, room, locale);
        let pieces = if question.task.shows_board() { board.pieces() } else { Vec::new() };
        let beside = Room { width: room.width.saturating_sub(widest(&drawn) + render::GUTTER), ..room };
        return render::flow([render::pieces(&pieces, beside), drawn], room.width);
    }

    match (question.pattern(), question.game()) {
        (Some(table), _) => table.draw(board, columns, room, locale),
        (None, Some(_)) => render::pieces(&board.pieces(), room),
        (None, None) => locale.wrap(&question.sample.notation().into(), Tone::Strong, room.width),
    }
}

/// The tables side by side, or sharing the height. Each says which parts it is for, where there are several games.
pub fn sheets(views: &[SheetView<'_>], board: &Board, room: Room) -> Vec<Line> {
    let margin = board.groups.iter().map(|group| group.labels.len() + 2).max().unwrap_or(0);
    let draw = |view: &SheetView<'_>, height: usize| {
        let group = board.groups.get(view.sheet.term).filter(|_| board.groups.len() > 1);
        let labels = group.map(|group| Line::of(&group.labels, Tone::Accent).pad_to(margin)).unwrap_or_default();
        let table = view.draw(Room { width: room.width.saturating_sub(labels.width()), height });
        beside(vec![labels], 0, table)
    };
    let on_shelves = |shelves: usize| {
        render::squeeze(
            render::flow(views.iter().map(|view| draw(view, room.height / shelves)), room.width),
            room.height,
        )
    };
    let fitting = (1..views.len()).map(on_shelves).find(|lines| lines.len() <= room.height);
    fitting.unwrap_or_else(|| on_shelves(views.len().max(1)))
}

impl SheetView<'_> {
    fn draw(&self, room: Room) -> Vec<Line> {
        let table = &*self.sheet.table;
        let view = TableView {
            table,
            size: self.sheet.cells.len(),
            digits: self.digits,
            cell: &self.cell,
            focus: &self.focus,
            columns: Some(SHEET_COLUMNS),
        };
        let height = if matches!(table.layout(), Layout::Grid { .. }) { room.height.max(3) } else { room.height };
        view.draw(Room { height, ..room })
    }
}

/// All the blocks if they fit together, and otherwise only the first.
pub fn as_many_as_fit(blocks: Vec<Vec<Line>>, first: usize, room: Room) -> Vec<Line> {
    let all = render::flow(blocks.clone(), room.width);
    if room.holds(&all) { all } else { blocks.into_iter().nth(first).unwrap_or_default() }
}
