//! The units in columns, each with its mastery.

use itertools::Itertools;

use super::items::Item;
use crate::bank::{Course, Track};
use crate::drill::report;
use crate::explain::render;
use crate::progress::Mastery;
use crate::text::{Line, Text, Tone, widest};
use crate::tui::panes::list;
use crate::tui::screens::Scene;

const COLUMNS: usize = 3;

#[derive(Clone)]
enum Cell {
    Blank,
    Heading(Text),
    /// By its place in the course.
    Unit(usize),
}

pub struct Map {
    columns: Vec<Vec<Cell>>,
}

fn track(course: &Course, track: Track, heading: Text) -> Vec<Cell> {
    let units = course.units.iter().positions(|unit| unit.track == track).map(Cell::Unit).collect_vec();
    if units.is_empty() { units } else { [vec![Cell::Heading(heading)], units].concat() }
}

impl Map {
    pub fn of(course: &Course) -> Self {
        let mut columns = vec![
            track(course, Track::Foundations, msg!("track-foundations")),
            track(course, Track::Classic, msg!("track-classic")),
            track(course, Track::Techniques, msg!("track-techniques")),
        ];
        let own = track(course, Track::Own, msg!("track-own"));
        if columns.iter().all(Vec::is_empty) {
            columns = own.chunks(own.len().div_ceil(COLUMNS).max(2)).map(<[Cell]>::to_vec).collect();
        } else if !own.is_empty() {
            columns[0].extend([Cell::Blank].into_iter().chain(own));
        }
        Self { columns }
    }

    pub fn height(&self) -> usize {
        self.columns.iter().map(Vec::len).max().unwrap_or(0)
    }

    /// What the cursor can rest on, row by row.
    pub fn rows(&self) -> Vec<Vec<Option<Item>>> {
        let item =
            |cell: Option<&Cell>| if let Some(&Cell::Unit(place)) = cell { Some(Item::Unit(place)) } else { None };
        (0..self.height()).map(|row| self.columns.iter().map(|column| item(column.get(row))).collect()).collect()
    }

    /// `next` is the topic that the default round would teach.
    pub fn lines(&self, mastery: &Mastery<'_>, next: Option<&str>, selected: Item, scene: Scene) -> Vec<Line> {
        let draw = |cell: Option<&Cell>| match cell {
            None | Some(Cell::Blank) => Line::default(),
            Some(Cell::Heading(heading)) => scene.locale.line(heading, Tone::Strong).indent(2),
            Some(&Cell::Unit(place)) => {
                let (unit, is_selected) = (&mastery.course.units[place], selected == Item::Unit(place));
                let is_far = mastery.of(unit) == 0 && !mastery.missing(unit.needs).is_empty();
                let tone = if is_selected {
                    Tone::Lit
                } else if next == Some(&unit.topic) {
                    Tone::Accent
                } else if is_far {
                    Tone::Faint
                } else {
                    Tone::Plain
                };
                let bar = report::mastery_bar(mastery.of(unit));
                list::marker(is_selected).join(bar).gap(1).join(scene.locale.line(&unit.name, tone))
            }
        };
        let row = |row: usize| self.columns.iter().map(|column| draw(column.get(row))).collect_vec();
        let rows = (0..self.height()).map(row).collect_vec();

        let Some(spare) = scene.room.width.checked_sub(widest(&render::align(rows.clone(), 0))) else {
            let clipped = |row: Vec<Line>| row.into_iter().map(|cell| cell.clip(scene.room.width / COLUMNS)).collect();
            return render::align(rows.into_iter().map(clipped).collect(), 0);
        };
        render::align(rows, spare / COLUMNS)
    }
}
