//! A game's whole table, to be searched for its pattern.

use std::time::Instant;

use itertools::Itertools;

use super::game_choice::GameChoice;
use super::{PlayScreen, Scene, Screen, Session, Step, Stepper};
use crate::drill::Question;
use crate::explain::DerivationCursor;
use crate::explain::render::{self, Lens, Room, ValueGrid};
use crate::games::ValueTable;
use crate::text::{Line, Text, Tone};
use crate::theory::{observations, work};
use crate::tui::actions::{Action, Context};
use crate::tui::widgets::chrome::View;
use crate::tui::widgets::list;

const ROW_CELLS: u64 = 20_000;
const GRID_SIDE: u64 = 200;
/// A scripted game's table goes as far as this much work takes it.
const MOST_STEPS: u64 = 4_000_000;
const MOST_OBSERVED_CELLS: usize = 2_000;
const WIDEST_ROW: usize = 400;
const FIRST_ROW_WIDTH: usize = 10;

pub struct Explorer {
    atlas: ValueTable,
    values: Vec<u64>,
    /// During a question, only the given cells show, and nothing is explained.
    is_question: bool,
    columns: usize,
    lens: usize,
    cursor: usize,
    /// What the engine can prove or observe, once the user has asked; or the fault at which the table ends.
    finding: Option<Text>,
}

impl Explorer {
    pub fn new(atlas: ValueTable) -> Self {
        let is_grid = atlas.dimensions == 2;
        let (side, fault) = atlas.reach(if is_grid { GRID_SIDE } else { ROW_CELLS }, MOST_STEPS);
        let columns = if is_grid { (side as usize).max(1) } else { FIRST_ROW_WIDTH };
        let explorer = Self::up_to(atlas, side, columns);
        Self { finding: explorer.atlas.remark(explorer.finding.clone().or(fault)), ..explorer }
    }

    pub fn of_question(atlas: ValueTable, size: usize, columns: usize) -> Self {
        Self { is_question: true, ..Self::up_to(atlas, size as u64, columns) }
    }

    fn up_to(atlas: ValueTable, side: u64, columns: usize) -> Self {
        let (values, finding) = match atlas.values(side) {
            Ok(values) => (values, None),
            Err(reason) => (Vec::new(), Some(reason)),
        };
        Self { atlas, values, is_question: false, columns, lens: 0, cursor: 0, finding }
    }

    fn is_grid(&self) -> bool {
        self.atlas.dimensions == 2
    }

    fn numbers(&self, cell: usize) -> Vec<u64> {
        if self.is_grid() {
            vec![(cell / self.columns) as u64, (cell % self.columns) as u64]
        } else {
            vec![cell as u64]
        }
    }

    /// The losing positions from the cursor's row on, whose gaps often have the simpler pattern.
    fn losing_cells(&self) -> Text {
        let start = self.cursor - self.cursor % self.columns;
        let losing = (start..self.values.len()).filter(|&cell| self.values[cell] == 0).take(30);
        msg!("losing-cells", cells = losing.map(|cell| self.numbers(cell).iter().join(",")).join(" "))
    }

    fn find_pattern(&mut self) -> Text {
        if let Some(period) = self.atlas.period(self.values.len() as u64) {
            self.columns =
                usize::try_from(period.length).ok().filter(|&length| length <= WIDEST_ROW).unwrap_or(self.columns);
            return period.in_words();
        }
        let values = &self.values[..self.values.len().min(MOST_OBSERVED_CELLS)];
        match (observations(values), values.len().saturating_sub(1)) {
            _ if work::is_cut_short() => work::interruption(),
            (patterns, last) if patterns.is_empty() => msg!("observed-nothing", last),
            (patterns, last) => msg!("observed", last, patterns = Text::Sentences(patterns)),
        }
    }

    /// The next slice, in which the last of the fixed numbers differs by one.
    fn slide(&mut self, action: Action) {
        let mut atlas = self.atlas.clone();
        if let Some(number) = atlas.leading.last_mut() {
            *number = if action == Action::Wider { *number + 1 } else { number.saturating_sub(1) };
            *self = Self { lens: self.lens, ..Self::new(atlas) };
        }
    }

    fn cursor_line(&self, scene: Scene) -> Option<Line> {
        let (label, value) = (self.atlas.label(&self.numbers(self.cursor)), self.values.get(self.cursor)?);
        let cell = Line::of(format!("g({label}) = {value}"), Tone::Strong);
        if Lens::ALL[self.lens] == Lens::Losing {
            return Some(cell.gap(3).join(scene.locale.line(&self.losing_cells(), Tone::Plain)));
        }
        Some(cell)
    }

    fn table(&self, room: Room) -> Vec<Line> {
        let (lens, cursor) = (Lens::ALL[self.lens], (self.cursor, true));
        let survey = ValueGrid { values: &self.values, columns: self.columns, is_grid: self.is_grid(), lens, cursor };
        if self.values.is_empty() { Vec::new() } else { survey.draw(room) }
    }
}

/// The row width after a key that changes it.
pub fn rewidened(columns: usize, action: Action) -> usize {
    (if action == Action::Wider { columns + 1 } else { columns - 1 }).clamp(1, WIDEST_ROW)
}

impl Screen for Explorer {
    fn context(&self, _session: &Session) -> Context {
        if self.atlas.leading.is_empty() { Context::Explorer } else { Context::Slice }
    }

    fn offers(&self, action: Action, _session: &Session) -> bool {
        match action {
            Action::Narrower => !self.is_grid() || !self.atlas.leading.is_empty(),
            Action::Reveal => !self.is_grid() && !self.is_question,
            Action::Confirm | Action::PlayOn | Action::Rewrite => !self.is_question,
            Action::Lesson => !self.is_question && self.atlas.note().is_some(),
            _ => true,
        }
    }

    fn update(&mut self, action: Action, session: &mut Session, _scene: Scene, _now: Instant) -> Step {
        self.cursor = list::moved(self.cursor, action, self.columns)
            .unwrap_or(self.cursor)
            .min(self.values.len().saturating_sub(1));
        let numbers = self.numbers(self.cursor);
        match action {
            Action::Back => return Step::Leave,
            Action::Narrower | Action::Wider if self.is_grid() => self.slide(action),
            Action::Narrower | Action::Wider => self.columns = rewidened(self.columns, action),
            Action::NextFocus | Action::PreviousFocus => self.lens = list::stepped(self.lens, action, Lens::ALL.len()),
            Action::Pick(number @ 1..=4) => self.lens = number - 1,
            _ if !self.offers(action, session) => {}
            Action::Confirm => {
                return self.atlas.derive(&numbers).map_or_else(Step::Say, |derivation| {
                    Step::open(Stepper::new(DerivationCursor::new(derivation), None))
                });
            }
            Action::PlayOn => {
                return Question::to_play(self.atlas.game(&numbers))
                    .map_or_else(Step::Say, |question| Step::open(PlayScreen::new(question)));
            }
            Action::Rewrite => {
                return Step::Replace(Box::new(GameChoice::editing(self.atlas.spec(), &session.library.registry)));
            }
            Action::Reveal => self.finding = Some(self.find_pattern()),
            Action::Lesson => self.finding = self.atlas.note(),
            _ => {}
        }
        Step::Stay
    }

    fn view(&self, _session: &Session, scene: Scene) -> View {
        let Scene { room, locale } = scene;
        let findings = self.finding.iter().flat_map(|finding| scene.wrap(finding, Tone::Accent));
        let notes = self.cursor_line(scene).into_iter().chain(findings).collect_vec();
        let rule = scene.wrap(&self.atlas.rule(), Tone::Faint).into_iter().take(4).collect_vec();
        let table = self.table(Room { height: room.height.saturating_sub(rule.len() + notes.len() + 2), ..room });
        let heading = if self.is_question { msg!("sheet-values") } else { self.atlas.spec().into() };
        let status = match &self.atlas.leading[..] {
            [] if self.is_grid() => Text::default(),
            [] => msg!("row-width", columns = self.columns),
            leading => msg!("slice-of", numbers = leading.iter().join(",")),
        };
        let tabs = list::tabs(&Lens::ALL.map(|lens| locale.say(&lens.name())), self.lens, room.width);
        View {
            status: locale.line(&status, Tone::Plain),
            tabs,
            ..scene.view(&heading, render::stack([rule, table, notes]))
        }
    }
}
