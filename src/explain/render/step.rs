//! Draws one step of a walk, and words its caption.

use itertools::Itertools;

use super::figure::ruler;
use super::{
    GUTTER, OptionList, Room, TableView, figure, flow, graph, hidden_note, pieces, set, squeeze, stack, window,
};
use crate::explain::{
    Cell, Chapter, DerivationCursor, EdgeLook, Figure, GraphPicture, Layout, Page, Piece, Slide, TableChapter,
};
use crate::text::{Line, Locale, Text, Tone, beside, widest};

const OPTION_LIST_WIDTH: usize = 30;
const ROWS_BENEATH: usize = 4;

pub fn step(walk: &DerivationCursor, room: Room, locale: Locale) -> Vec<Line> {
    match walk.current() {
        Chapter::Table(chapter) => squeeze(table_step(walk, chapter, room, locale), room.height),
        Chapter::Page(page) => page_step(page, &slide_on_show(walk, page), room, locale),
    }
}

pub fn caption(walk: &DerivationCursor) -> Text {
    match walk.current() {
        Chapter::Table(chapter) => table_caption(walk, chapter),
        Chapter::Page(page) => slide_on_show(walk, page).caption,
    }
}

fn slide_on_show(walk: &DerivationCursor, page: &Page) -> Slide {
    match walk.blank().filter(|_| walk.concealed) {
        Some(blank) => Slide::new(blank.figures.clone(), blank.prompt.clone()),
        None => page.slides[walk.step].clone(),
    }
}

/// How far Up and Down move the cursor while a table is browsed.
pub fn browsing_columns(chapter: &TableChapter, width: usize) -> usize {
    let table = &*chapter.table;
    let size = chapter.last_cell() + 1;
    let digits = chapter.digits;
    let view = TableView { table, size, digits, cell: &|_| Cell::new("", Tone::Plain), focus: &[], columns: None };
    match (table.layout(), view.row_length(width)) {
        (Layout::Grid { columns }, _) => columns,
        (Layout::List, _) => view.entries_per_line(width),
        (Layout::Row, columns) if columns < size => columns,
        _ => 1,
    }
}

/// A page grows as it goes, so each slide is laid out as the last will be, and takes as many lines.
fn page_step(page: &Page, shown: &Slide, room: Room, locale: Locale) -> Vec<Line> {
    let last = &page.slides[page.slides.len() - 1];
    let whole = |slide: &Slide| slide.figures.iter().map(|shown| figure(shown, room, locale)).collect_vec();
    let at_last = whole(last);
    let is_too_tall = stack(at_last.clone()).len() > room.height;
    let is_side_by_side = is_too_tall && room.holds(&flow(at_last, room.width));

    let draw = |slide: &Slide| match flow(whole(slide), room.width) {
        lines if is_side_by_side && room.holds(&lines) => lines,
        _ => squeeze(stacked(slide, room, locale), room.height),
    };
    let mut lines = draw(shown);
    lines.resize(lines.len().max(draw(last).len()).min(room.height), Line::default());
    lines
}

fn stacked(slide: &Slide, room: Room, locale: Locale) -> Vec<Line> {
    let mut left = room.height;
    let blocks = slide.figures.iter().enumerate().map(|(index, shown)| {
        // A figure that scrolls leaves room for the rows that will grow beneath it.
        let yields = index + 1 < slide.figures.len() || matches!(shown, Figure::Values { .. });
        let height = if yields { left.saturating_sub(ROWS_BENEATH) } else { left };
        let lines = figure(shown, Room { height, ..room }, locale);
        left = left.saturating_sub(lines.len() + 1);
        lines
    });
    stack(blocks.collect_vec())
}

fn table_step(walk: &DerivationCursor, chapter: &TableChapter, room: Room, locale: Locale) -> Vec<Line> {
    let table = &*chapter.table;
    let values = walk.options.iter().map(|option| table.worth(option)).collect_vec();
    let added = shown_step(walk).min(values.len());
    let mex = (shown_step(walk) > values.len()).then(|| table.value(walk.cell));
    let ruler = ruler(
        &values[..added],
        &values,
        walk.selected.filter(|_| !walk.concealed).map(|option| values[option]),
        mex,
        room.width,
        locale,
    );
    let height = room.height.saturating_sub(ruler.len() + 1);

    let options = |room: Room| option_list(walk, chapter, room, locale);
    let narrowed = Room { width: room.width.saturating_sub(OPTION_LIST_WIDTH + GUTTER), height };
    let picture_in = |room: Room| match table.layout() {
        Layout::Row | Layout::List => None,
        Layout::Grid { .. } => Some(marked_board(walk, chapter, room).unwrap_or_else(|| cells(walk, chapter, room))),
        Layout::Graph(_) => labelled_graph(walk, chapter).and_then(|picture| graph::picture(&picture, room)),
    };
    // A picture is drawn large only in a large room, though it seldom needs all the width of one.
    let large = picture_in(Room { height, ..room }).filter(|drawn| room.is_large() && narrowed.holds(drawn));
    let side_by_side = large.or_else(|| picture_in(narrowed));
    let middle = match side_by_side {
        Some(drawn) => {
            let width = room.width.saturating_sub(widest(&drawn) + GUTTER);
            beside(drawn, GUTTER, options(Room { width, height }))
        }
        None => {
            // One option is enough beneath a picture, since its edges show the others.
            let graph = labelled_graph(walk, chapter).map(|picture| {
                graph::picture(&picture, Room { height: height.saturating_sub(1), ..room })
                    .unwrap_or_else(|| graph::graph(&picture, Room { height: height * 3 / 5, ..room }))
            });
            let share = if walk.browsing { height.saturating_sub(4) } else { (height * 2 / 5).max(4) };
            let drawn = graph.unwrap_or_else(|| cells(walk, chapter, Room { height: share, ..room }));
            let height = height.saturating_sub(drawn.len() + 1).max(1);
            stack([drawn, options(Room { height, ..room })])
        }
    };
    stack([middle, ruler])
}

fn option_list(walk: &DerivationCursor, chapter: &TableChapter, room: Room, locale: Locale) -> Vec<Line> {
    if walk.options.is_empty() {
        return vec![locale.line(&msg!("no-options"), Tone::Faint).indent(2)];
    }
    let count = walk.options.len();
    let valued = shown_step(walk).min(walk.options.len());
    let scrolls = count > room.height && room.height > 2;
    let shown = window(count, walk.selected.unwrap_or(valued.saturating_sub(1)), room.height - usize::from(scrolls));
    let list =
        OptionList { table: &*chapter.table, cell: walk.cell, options: &walk.options, valued, selected: walk.selected };
    let hidden = scrolls.then(|| hidden_note(shown.start, count - shown.end, locale).indent(2));
    list.draw(shown, room.width).into_iter().chain(hidden).collect()
}

/// The last step whose value may be seen.
fn shown_step(walk: &DerivationCursor) -> usize {
    walk.step - usize::from(walk.concealed)
}

/// The cells that the selected option reads.
fn read_cells(walk: &DerivationCursor) -> &[usize] {
    walk.selected.map_or(&[], |option| &walk.options[option])
}

fn cell_look(walk: &DerivationCursor, chapter: &TableChapter, cell: usize) -> (String, Tone) {
    let value = || chapter.table.value(cell).to_string();
    // In a row nearly every cell is read sooner or later; in a grid or a graph, which ones is the lesson.
    let shows_reach = !matches!(chapter.table.layout(), Layout::Row);
    let was_read = || walk.options.iter().take(walk.step).any(|option| option.contains(&cell));
    match cell {
        _ if cell == walk.cell && shown_step(walk) == walk.last_step() => (value(), Tone::Cursor),
        _ if cell == walk.cell => ("?".to_owned(), Tone::Cursor),
        _ if cell > walk.cell && !walk.browsing => ("·".to_owned(), Tone::Faint),
        _ if read_cells(walk).contains(&cell) => (value(), Tone::Lit),
        _ if shows_reach && was_read() => (value(), Tone::Accent),
        _ if shows_reach && !walk.browsing => (value(), Tone::Faint),
        _ => (value(), Tone::Plain),
    }
}

fn cells(walk: &DerivationCursor, chapter: &TableChapter, room: Room) -> Vec<Line> {
    let cell = |cell| {
        let (text, tone) = cell_look(walk, chapter, cell);
        Cell::new(text, tone).bracketed(tone == Tone::Lit || (tone == Tone::Cursor && walk.selected.is_none()))
    };
    let focus = [&[walk.cell], read_cells(walk)].concat();
    let table = &*chapter.table;
    let size = chapter.last_cell() + 1;
    let digits = chapter.digits;
    TableView { table, size, digits, cell: &cell, focus: &focus, columns: None }.draw(room)
}

/// The game's own board with the values so far, if all of it fits.
fn marked_board(walk: &DerivationCursor, chapter: &TableChapter, room: Room) -> Option<Vec<Line>> {
    let table = &*chapter.table;
    let mut piece = Piece::unlabelled(table.board(walk.cell)?);
    for cell in (0..=chapter.last_cell()).filter(|&cell| cell <= walk.cell || walk.browsing) {
        let (text, tone) = cell_look(walk, chapter, cell);
        piece.marks.at.insert(table.spot(cell)?, Cell::new(text, tone).bracketed(tone == Tone::Lit));
    }

    let whole = pieces(&[piece.clone()], Room { width: 80, height: usize::MAX });
    let fitted = pieces(&[piece], room);
    (fitted.len() >= whole.len() && widest(&whole) <= room.width).then_some(fitted)
}

fn labelled_graph(walk: &DerivationCursor, chapter: &TableChapter) -> Option<GraphPicture> {
    let Layout::Graph(diagram) = chapter.table.layout() else { return None };
    let mut picture = GraphPicture::of(diagram.clone());
    for vertex in 0..diagram.names.len() {
        let (value, tone) = cell_look(walk, chapter, vertex);
        picture.annotate(
            vertex,
            format!("={value}"),
            if tone == Tone::Faint && vertex < walk.cell { Tone::Plain } else { tone },
        );
        if matches!(tone, Tone::Lit | Tone::Cursor) {
            picture.bracket(vertex, tone);
        }
    }
    let targets = if walk.selected.is_some() { read_cells(walk) } else { &diagram.successors[walk.cell] };
    targets.iter().for_each(|&to| picture.mark_edge((walk.cell, to), EdgeLook::Lit));
    Some(picture)
}

fn table_caption(walk: &DerivationCursor, chapter: &TableChapter) -> Text {
    let table = &*chapter.table;
    let cell = table.label(walk.cell);
    let values = walk.options.iter().map(|option| table.worth(option)).collect_vec();
    if walk.concealed {
        let option = walk.selected.map(|index| table.show(walk.cell, &walk.options[index]).words);
        return option.map_or_else(|| msg!("predict-mex", cell), |words| words.then(msg!("predict-option")));
    }
    if let Some(index) = walk.selected {
        let (option, value) = (&walk.options[index], values[index]);
        let worth = match option.len() {
            1 => msg!("option-single", formula = table.formula(option), value),
            _ => msg!("option-split", values = option.iter().map(|&cell| table.value(cell)).join(" ⊕ "), value),
        };
        let repeat = values[..index].contains(&value).then(|| msg!("option-repeats"));
        return table.show(walk.cell, option).words.then(worth).then_maybe(repeat);
    }
    match (walk.step, values.len()) {
        (0, 0) => msg!("cell-terminal", cell),
        (0, count) => {
            let starts_midway = walk.cell == chapter.stops[0] && walk.cell > 1;
            msg!("cell-posed", cell, count).then_maybe(starts_midway.then(|| msg!("cell-earlier-known")))
        }
        _ => {
            let mex = table.value(walk.cell);
            let meaning = if mex == 0 { msg!("cell-loses") } else { msg!("cell-wins") };
            msg!("cell-mex", cell, set = set(&values), mex).then(meaning)
        }
    }
}
