//! A place in a derivation, and the ways to move from it.

use crate::explain::{Blank, Cells, Chapter, Derivation, Figure, Opener, TableChapter};

/// In a table, step 0 poses the cell, steps 1 to k add its k options, and step k + 1 takes the mex.
/// On a page, the step is the slide.
#[derive(Clone)]
pub struct DerivationCursor {
    pub derivation: Derivation,
    pub chapter: usize,
    pub cell: usize,
    pub step: usize,
    /// The options of `cell`.
    pub options: Vec<Cells>,
    /// The option that is lit, and that would be opened.
    pub selected: Option<usize>,
    /// Whether the whole table is shown, with the cursor free to roam it.
    pub browsing: bool,
    /// Whether this step's value is hidden, for the user to predict.
    pub concealed: bool,
    /// A walk visits only the cells that the position needs, until the user asks for another.
    every_cell: bool,
}

impl DerivationCursor {
    pub fn new(derivation: Derivation) -> Self {
        let options = Vec::new();
        let mut walk = Self {
            derivation,
            chapter: 0,
            cell: 0,
            step: 0,
            options,
            selected: None,
            browsing: false,
            concealed: false,
            every_cell: false,
        };
        walk.go_to_chapter(0);
        walk
    }

    pub fn current(&self) -> &Chapter {
        &self.derivation.chapters[self.chapter]
    }

    pub fn table(&self) -> Option<&TableChapter> {
        match self.current() {
            Chapter::Table(chapter) => Some(chapter),
            Chapter::Page(_) => None,
        }
    }

    pub fn last_step(&self) -> usize {
        match self.current() {
            Chapter::Table(_) => self.options.len() + 1,
            Chapter::Page(page) => page.slides.len() - 1,
        }
    }

    /// The cell that comes after this one, if the table goes on.
    pub fn next_cell(&self) -> Option<usize> {
        let chapter = self.table()?;
        let next_stop = chapter.stops.iter().copied().find(|&stop| stop > self.cell)?;
        Some(if self.every_cell { self.cell + 1 } else { next_stop })
    }

    /// The value that this step adds: an option's, or at the end the cell's own; or on a page, the slide's.
    pub fn step_value(&self) -> Option<i128> {
        let Some(TableChapter { table, .. }) = self.table() else {
            return self.blank().map(|blank| blank.number.into());
        };
        let option = self.options.get(self.step.checked_sub(1)?);
        Some(option.map_or_else(|| table.value(self.cell), |option| table.worth(option)).into())
    }

    pub fn blank(&self) -> Option<&Blank> {
        match self.current() {
            Chapter::Table(_) => None,
            Chapter::Page(page) => page.slides[self.step].blank.as_ref(),
        }
    }

    /// Whether this chapter has values that the user could be asked for.
    pub fn can_ask(&self) -> bool {
        match self.current() {
            Chapter::Table(_) => true,
            Chapter::Page(page) => page.slides.iter().any(|slide| slide.blank.is_some()),
        }
    }

    pub fn is_at_end(&self) -> bool {
        self.step == self.last_step()
            && self.next_cell().is_none()
            && self.chapter + 1 == self.derivation.chapters.len()
    }

    pub fn forward(&mut self) {
        if self.step < self.last_step() {
            self.go_to_step(self.step + 1);
        } else if let Some(cell) = self.next_cell() {
            self.enter_cell(cell);
        } else {
            self.go_to_chapter(self.chapter + 1);
        }
    }

    pub fn back(&mut self) {
        if self.step > 0 {
            return self.go_to_step(self.step - 1);
        }
        let earlier_stop =
            self.table().and_then(|chapter| chapter.stops.iter().copied().rfind(|&stop| stop < self.cell));
        match earlier_stop {
            Some(stop) if !self.every_cell => self.enter_cell(stop),
            _ if self.cell > 0 && (self.every_cell || self.chapter == 0) => self.go_to_cell(self.cell - 1),
            _ if self.chapter > 0 => {
                self.go_to_chapter(self.chapter - 1);
                self.enter_last_cell();
            }
            _ => return,
        }
        self.finish();
    }

    /// Completes this cell or page, or if it is complete, the next.
    pub fn skip_forward(&mut self) {
        if self.step == self.last_step() {
            self.every_cell = true;
            self.forward();
        }
        self.finish();
    }

    /// Shows the cell or page before this one, complete.
    pub fn skip_back(&mut self) {
        self.every_cell = true;
        self.go_to_step(0);
        self.back();
    }

    pub fn go_to_start(&mut self) {
        self.go_to_cell(0);
    }

    pub fn go_to_end(&mut self) {
        self.enter_last_cell();
        self.finish();
    }

    pub fn go_to_chapter(&mut self, chapter: usize) {
        if chapter < self.derivation.chapters.len() {
            (self.chapter, self.every_cell, self.browsing) = (chapter, false, false);
            self.enter_cell(self.table().map_or(0, |chapter| chapter.stops[0]));
        }
    }

    pub fn go_to_cell(&mut self, cell: usize) {
        self.every_cell = true;
        self.enter_cell(cell.min(self.table().map_or(0, TableChapter::last_cell)));
        if self.browsing {
            self.finish();
        }
    }

    pub fn go_to_conclusion(&mut self) {
        self.go_to_chapter(self.derivation.conclusion());
        self.go_to_end();
    }

    /// Goes to where the position gets its value, and there to what tells against `said`.
    pub fn go_to_value(&mut self, said: Option<u64>) {
        let chapters = &self.derivation.chapters[..=self.derivation.conclusion()];
        let is_about_moves = |chapter: &Chapter| {
            [msg!("page-moves"), msg!("page-your-move"), msg!("page-counting")].contains(&chapter.name())
        };
        self.go_to_chapter(chapters.iter().rposition(|chapter| !is_about_moves(chapter)).unwrap_or(0));
        self.enter_last_cell();
        self.refute_value(said);
    }

    /// In this cell or page, goes to the option that is worth `said`, or to the column of a xor that it has wrong.
    /// If there is neither, the last step refutes it.
    pub fn refute_value(&mut self, said: Option<u64>) {
        let refuting = said.and_then(|said| match self.current() {
            Chapter::Table(chapter) => {
                self.options.iter().position(|option| chapter.table.worth(option) == said).map(|option| option + 1)
            }
            Chapter::Page(page) => page.slides.iter().position(|slide| match &slide.figures[..] {
                [Figure::Bits(bits)] => bits.lit.is_some_and(|bit| bits.ones(bit) % 2 != said >> bit & 1),
                _ => false,
            }),
        });
        self.go_to_step(refuting.unwrap_or(self.last_step()));
    }

    /// Leaving the browser starts the chosen cell from its first step.
    pub fn toggle_browsing(&mut self) {
        if self.table().is_some() {
            self.browsing = !self.browsing;
            self.go_to_step(if self.browsing { self.last_step() } else { 0 });
        }
    }

    /// Moves the light among the options that are already shown.
    pub fn select(&mut self, change: isize) {
        let Some(last) = self.step.min(self.options.len()).checked_sub(1) else { return };
        let unselected = if change < 0 { last } else { 0 };
        self.selected = Some(self.selected.map_or(unselected, |now| now.saturating_add_signed(change).min(last)));
    }

    /// The derivation behind the selected option or the current slide.
    pub fn opener(&self) -> Option<Opener> {
        match self.current() {
            Chapter::Table(chapter) => {
                let cells = self.options.get(self.selected?)?;
                Some(Derivation::opener(chapter.table.clone(), cells.to_vec()))
            }
            Chapter::Page(page) => page.slides[self.step].opens.clone(),
        }
    }

    pub fn restart_cell(&mut self) {
        self.go_to_step(0);
    }

    pub fn finish(&mut self) {
        self.go_to_step(self.last_step());
    }

    fn enter_last_cell(&mut self) {
        self.enter_cell(self.table().map_or(0, TableChapter::last_cell));
    }

    fn enter_cell(&mut self, cell: usize) {
        self.cell = cell;
        self.options = self.table().map_or_else(Vec::new, |chapter| chapter.table.options(cell));
        self.go_to_step(0);
    }

    pub fn go_to_step(&mut self, step: usize) {
        (self.step, self.concealed) = (step, false);
        self.selected = step.checked_sub(1).filter(|&option| option < self.options.len());
    }
}
