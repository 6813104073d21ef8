//! A question's rules, board and scratch tables, which stay in view from the asking to the feedback.

use crate::drill::{Question, Sheet};
use crate::explain::render::{self, GUTTER, Room, TableView};
use crate::explain::{Board, Cell, Layout};
use crate::text::{Line, Locale, Text, Tone, beside, widest};

/// What the rules and the prompt need at the least, which the board must leave.
const LINES_AROUND_BOARD: usize = 8;

/// A scratch table as it is to be drawn.
pub struct SheetView<'a> {
    pub sheet: &'a Sheet,
    pub heading: Text,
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
    paragraphs.iter().flat_map(paragraph).collect()
}

/// `room` is the whole body. The scratch tables make do with what the board leaves of `height`.
pub fn board_and_sheets(
    question: &Question,
    board: Board,
    sheets: &[SheetView<'_>],
    room: Room,
    height: usize,
    locale: Locale,
) -> Vec<Line> {
    let drawn = match question.game() {
        Some(_) => {
            render::pieces(&board.pieces(), Room { height: room.height.saturating_sub(LINES_AROUND_BOARD), ..room })
        }
        None => locale.hang(Line::default().gap(4), &question.sample.notation().into(), Tone::Strong, room.width),
    };
    // Sheets that end up on separate shelves have to share the height.
    let in_room = |room: Room| {
        let shared_by = |shelves: usize| Room { height: (room.height / shelves).saturating_sub(1), ..room };
        let drawn =
            |shelves| render::flow(sheets.iter().map(|sheet| sheet.draw(shared_by(shelves), locale)), room.width);
        let fits = |lines: &Vec<Line>| lines.iter().filter(|line| !line.is_blank()).count() <= room.height;
        (1..sheets.len()).map(drawn).find(fits).unwrap_or_else(|| drawn(sheets.len().max(1)))
    };
    let side = Room { width: room.width.saturating_sub(widest(&drawn) + GUTTER), height: height.max(drawn.len()) };
    let whole =
        render::flow(sheets.iter().map(|sheet| sheet.draw(Room { height: usize::MAX, ..room }, locale)), side.width);
    if widest(&whole) <= side.width && whole.len() <= side.height {
        return beside(drawn, GUTTER, whole);
    }
    // Otherwise they go wherever more of them shows.
    let beneath = Room { height: height.saturating_sub(drawn.len()), ..room };
    let (under, alongside) = (in_room(beneath), in_room(side));
    let shown = |lines: &[Line], room: Room| {
        let lines = render::squeeze(lines.to_vec(), room.height);
        let ink = lines.iter().map(|line| line.to_string().split_whitespace().count()).sum::<usize>();
        (lines.len() <= room.height && widest(&lines) <= room.width).then_some(ink)
    };
    if shown(&alongside, side) > shown(&under, beneath) {
        beside(drawn, GUTTER, render::squeeze(alongside, side.height))
    } else {
        render::stack([drawn, under])
    }
}

impl SheetView<'_> {
    fn draw(&self, room: Room, locale: Locale) -> Vec<Line> {
        let table = &*self.sheet.table;
        let view = TableView {
            table,
            size: self.sheet.cells.len(),
            digits: self.digits,
            cell: &self.cell,
            focus: &self.focus,
            columns: None,
        };
        let height = if matches!(table.layout(), Layout::Grid { .. }) { room.height.max(3) } else { room.height };
        [vec![locale.line(&self.heading, Tone::Faint)], view.draw(Room { height, ..room })].concat()
    }
}
