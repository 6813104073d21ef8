//! Pages that any game can use: a xor in binary columns, a mex, and a calculation line by line.

use std::sync::Arc;

use itertools::Itertools;

use crate::explain::{Bits, Chapter, Clues, Derivation, Entry, Figure, MexTable, Opener, Page, Slide, TableChapter};
use crate::text::{Text, Tone};
use crate::theory::{self, Error};

/// Beyond this, a slide for each column is tedious and teaches nothing new.
const MOST_STEPPED_COLUMNS: u32 = 8;

pub fn xor(rows: Vec<(Text, u64)>, opening: Text, ending: Text) -> Page {
    let bits = Bits::of(rows);
    let slide =
        |summed_from, lit, caption| Slide::new(vec![Figure::Bits(Bits { summed_from, lit, ..bits.clone() })], caption);
    let mut slides = vec![slide(u64::BITS, None, opening.then(msg!("xor-method")))];
    if bits.columns() <= MOST_STEPPED_COLUMNS {
        for bit in (0..bits.columns()).rev() {
            let (place, ones) = (1_u64 << bit, bits.ones(bit));
            let caption = if ones % 2 == 1 { msg!("xor-odd", place, ones) } else { msg!("xor-even", place, ones) };
            slides.push(slide(bit, Some(bit), caption));
        }
    }
    slides.push(slide(0, None, ending));
    Page { name: msg!("page-xor"), slides, cover: None, clues: None }
}

pub fn mex(values: &[u64]) -> Page {
    let answer = theory::mex(values.iter().copied());
    let slide = |marked: usize, mex: Option<u64>, caption| {
        let latest = marked.checked_sub(1).filter(|_| mex.is_none());
        let tone = |index| match latest {
            Some(latest) if index == latest => Tone::Lit,
            _ if index < marked => Tone::Plain,
            _ => Tone::Faint,
        };
        let numbers = values.iter().enumerate().map(|(index, value)| Entry::of(*value, tone(index)));
        let row =
            [Entry::of("{", Tone::Faint)].into_iter().chain(numbers).chain([Entry::of("}", Tone::Faint)]).collect();
        let ruler =
            Figure::Ruler { reached: values[..marked].to_vec(), latest: latest.map(|index| values[index]), mex };
        Slide::new(vec![Figure::Rows { rows: vec![row], current: None }, ruler], caption)
    };
    let mut slides = vec![slide(0, None, msg!("mex-method"))];
    for (index, &value) in values.iter().enumerate() {
        let caption =
            if values[..index].contains(&value) { msg!("mex-repeat", value) } else { msg!("mex-mark", value) };
        slides.push(slide(index + 1, None, caption));
    }
    let set = format!("{{{}}}", values.iter().join(", "));
    slides.push(slide(values.len(), Some(answer), msg!("mex-result", set, mex = answer)));
    Page { name: "mex".into(), slides, cover: None, clues: None }
}

/// The values that are reached, and the first gap among them.
pub fn mex_ruler(values: &[u64], mex: u64) -> Figure {
    Figure::Ruler { reached: values.to_vec(), latest: None, mex: Some(mex) }
}

/// The last words of a count, which add up its groups if it has several.
pub fn count_total(groups: &[u128]) -> Text {
    let total = groups.iter().fold(0_u128, |total, &group| total.saturating_add(group));
    let sum = if groups.len() > 1 { format!("{} = {total}", groups.iter().join(" + ")) } else { total.to_string() };
    msg!("count-total", sum)
}

/// What is known of a game, as the last chapter of its derivations.
pub fn note(note: Text) -> Chapter {
    Chapter::Page(Page {
        name: msg!("page-note"),
        slides: vec![Slide::new(Vec::new(), note)],
        cover: None,
        clues: None,
    })
}

impl Derivation {
    /// Shows why something could not be opened, unless the work was only stopped.
    pub fn of_failure(subject: Text, error: Error) -> Result<Self, Error> {
        if error.is_interruption() { Err(error) } else { Ok(Self::new(subject, vec![note(error.into())])) }
    }

    /// Why some cells hold their values, and what they are worth together.
    pub fn of_cells(table: &Arc<dyn MexTable>, cells: &[usize]) -> Self {
        let mut chapters = vec![Chapter::Table(TableChapter::new(table.clone(), cells.iter().copied()))];
        if cells.len() > 1 {
            let rows = cells.iter().map(|&cell| (table.formula(&[cell]).into(), table.value(cell))).collect();
            let ending = msg!("split-worth", working = table.working(cells), value = table.worth(cells));
            chapters.push(Chapter::Page(xor(rows, msg!("split-is-a-sum"), ending)));
        }
        Self::new(table.formula(cells).into(), chapters)
    }

    pub fn opener(table: Arc<dyn MexTable>, cells: Vec<usize>) -> Opener {
        Arc::new(move |_| Ok(Self::of_cells(&table, &cells)))
    }
}

/// Builds a page on which each slide adds rows to a calculation.
#[derive(Default)]
pub struct Working {
    /// Shown above the rows, on the slides that are added from now on.
    pub figures: Vec<Figure>,
    pub opens: Option<Opener>,
    rows: Vec<Vec<Entry>>,
    slides: Vec<Slide>,
    cover: Option<usize>,
    clues: Option<Clues>,
}

impl Working {
    /// Adds a slide with no new row.
    pub fn remark(&mut self, caption: Text) {
        self.slide(None, caption);
    }

    pub fn row(&mut self, row: Vec<Entry>, caption: Text) {
        self.rows.push(row);
        self.slide(Some(self.rows.len() - 1), caption);
    }

    /// Rows with no slide of their own. They appear with the next.
    pub fn add_rows(&mut self, rows: impl Iterator<Item = Vec<Entry>>) {
        self.rows.extend(rows);
    }

    pub fn line(&mut self, line: impl Into<Text>, caption: Text) {
        self.row(vec![Entry::of(line, Tone::Plain)], caption);
    }

    /// Makes the latest slide the one whose figures a transcript shows.
    pub fn cover(&mut self) {
        self.cover = self.slides.len().checked_sub(1);
    }

    pub fn clues(&mut self, values: Text, almost: Text) {
        self.clues = Some(Clues { idea: None, values, almost, almost_move: None });
    }

    pub fn page(self, name: Text) -> Page {
        let idea = self.slides.first().map(|first| first.caption.clone());
        Page { name, slides: self.slides, cover: self.cover, clues: self.clues.map(|clues| Clues { idea, ..clues }) }
    }

    fn slide(&mut self, current: Option<usize>, caption: Text) {
        let mut figures = self.figures.clone();
        if !self.rows.is_empty() {
            figures.push(Figure::Rows { rows: self.rows.clone(), current });
        }
        self.slides.push(Slide::new(figures, caption).opening(self.opens.clone()));
    }
}
