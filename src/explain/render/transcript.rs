//! A whole derivation as text, for a pipe or a printed answer key.

use itertools::Itertools;

use crate::explain::render::{self, OptionList, Room, TableView};
use crate::explain::{Cell, Chapter, Derivation, Page, TableChapter};
use crate::text::{Line, Locale, Tone};

/// A table up to this size has a line for every cell; a longer one only for the cells that the position needs.
const MOST_WORKED_CELLS: usize = 40;
const MOST_DETAILED_CELLS: usize = 12;
const MOST_LISTED_OPTIONS: usize = 100;
const MOST_FIGURE_LINES: usize = 40;

pub fn transcript(derivation: &Derivation, width: usize, locale: Locale) -> Vec<Line> {
    let room = Room { width, height: MOST_FIGURE_LINES };
    let chapters = derivation.chapters.iter().map(|chapter| {
        let heading = locale.line(&chapter.name(), Tone::Strong);
        let underline = Line::of("─".repeat(heading.width()), Tone::Faint);
        let body = match chapter {
            Chapter::Table(chapter) => table(chapter, room, locale),
            Chapter::Page(chapter) => page(chapter, room, locale),
        };
        [vec![heading, underline], body].concat()
    });
    render::stack(chapters)
}

fn table(chapter: &TableChapter, room: Room, locale: Locale) -> Vec<Line> {
    let table = &*chapter.table;
    let size = chapter.last_cell() + 1;
    let cell = |cell| {
        Cell::new(table.value(cell), Tone::Plain)
            .bracketed(size > MOST_WORKED_CELLS && chapter.stops.binary_search(&cell).is_ok())
    };
    let view =
        TableView { table, size, digits: chapter.digits, cell: &cell, focus: &[chapter.last_cell()], columns: None };
    let mut blocks = vec![locale.wrap(&table.rule(), Tone::Plain, room.width), view.draw(room)];
    if size <= MOST_WORKED_CELLS {
        blocks.push((0..size).flat_map(|cell| mex_line(chapter, cell, room, locale)).collect());
    }
    for &cell in chapter.stops.iter().rev().take(MOST_DETAILED_CELLS).rev() {
        let options = table.options(cell);
        if options.is_empty() && size <= MOST_WORKED_CELLS {
            continue;
        }
        let listed = options.len().min(MOST_LISTED_OPTIONS);
        let mut block = vec![locale.line(&msg!("options-of", cell = table.label(cell)), Tone::Plain)];
        block.extend(
            OptionList { table, cell, options: &options, valued: listed, selected: None }.draw(0..listed, room.width),
        );
        if listed < options.len() {
            block.push(locale.line(&msg!("and-more", count = options.len() - listed), Tone::Faint).indent(2));
        }
        block.extend(mex_line(chapter, cell, room, locale));
        blocks.push(block);
    }
    render::stack(blocks)
}

fn mex_line(chapter: &TableChapter, cell: usize, room: Room, locale: Locale) -> Vec<Line> {
    let table = &chapter.table;
    let reached = table.options(cell).iter().map(|option| table.worth(option)).collect_vec();
    let equation = format!("mex{} = {}", render::set(&reached), table.value(cell));
    locale.hang(
        Line::of(format!("{} = ", table.formula(&[cell])), Tone::Plain),
        &equation.into(),
        Tone::Plain,
        room.width,
    )
}

fn page(page: &Page, room: Room, locale: Locale) -> Vec<Line> {
    let figures = page
        .cover
        .map_or(page.slides.last(), |cover| page.slides.get(cover))
        .into_iter()
        .flat_map(|slide| &slide.figures);
    let captions = page
        .slides
        .iter()
        .flat_map(|slide| locale.hang(Line::of("- ", Tone::Faint), &slide.caption, Tone::Plain, room.width));
    render::stack(figures.map(|figure| render::figure(figure, room, locale)).chain([captions.collect()]))
}
