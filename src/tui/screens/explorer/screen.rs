//! A game's whole table, to be searched for its pattern.

use itertools::Itertools;

use crate::analysis::{Case, Finding, Pattern, ValueTable, find_patterns};
use crate::explain::DerivationCursor;
use crate::explain::render::{self, Lens, Room, ValueGrid};
use crate::rules::fields::Value;
use crate::text::{Line, Text, Tone};
use crate::theory::{Budget, Error};
use crate::tui::input::actions::{Action, Context};
use crate::tui::panes::list;
use crate::tui::panes::view::View;
use crate::tui::screens::{Destination, Scene, Screen, Session, Transition};

const ROW_CELLS: u64 = 20_000;
const GRID_SIDE: u64 = 200;
/// A scripted game's table goes as far as this much work takes it.
const MOST_STEPS: u64 = 4_000_000;
const MOST_OBSERVED_CELLS: usize = 2_000;
const FIRST_ROW_WIDTH: usize = 10;

pub struct Explorer {
    table: ValueTable,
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
    pub fn new(table: ValueTable, budget: &Budget) -> Self {
        let is_grid = table.dimensions == 2;
        let (side, fault) = table.reach(if is_grid { GRID_SIDE } else { ROW_CELLS }, &budget.at_most(MOST_STEPS));
        let columns = if is_grid { (side as usize).max(1) } else { FIRST_ROW_WIDTH };
        // What was reached before a stop is still shown.
        let explorer = Self::up_to(table, side, columns, &budget.uninterrupted());
        Self { finding: explorer.table.remark(explorer.finding.clone().or(fault)), ..explorer }
    }

    pub fn of_question(table: ValueTable, size: usize, columns: usize, budget: &Budget) -> Self {
        Self { is_question: true, ..Self::up_to(table, size as u64, columns, budget) }
    }

    fn up_to(table: ValueTable, side: u64, columns: usize, budget: &Budget) -> Self {
        let (values, finding) = match table.values(side, budget) {
            Ok(values) => (values, None),
            Err(reason) => (Vec::new(), Some(reason.into())),
        };
        Self { table, values, is_question: false, columns, lens: 0, cursor: 0, finding }
    }

    fn is_grid(&self) -> bool {
        self.table.dimensions == 2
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

    fn find_pattern(&mut self, budget: &Budget) -> Result<Text, Error> {
        if let Some(period) = self.table.period(self.values.len() as u64, budget)? {
            self.columns = usize::try_from(period.length)
                .ok()
                .filter(|&length| length <= list::WIDEST_ROW)
                .unwrap_or(self.columns);
            return Ok(period.in_words());
        }
        let values = &self.values[..self.values.len().min(MOST_OBSERVED_CELLS)];
        let case = |(n, &value)| Case { values: vec![Value::Int(n)], finding: Finding::Grundy(value) };
        let cases = (0..).zip(values).map(case).collect_vec();
        let patterns = find_patterns(&["n".to_owned()], &cases, budget)?.iter().map(Pattern::in_words).collect_vec();
        let last = values.len().saturating_sub(1);
        if patterns.is_empty() {
            return Ok(msg!("observed-nothing", last));
        }
        Ok(msg!("observed", last, patterns = Text::Sentences(patterns)))
    }

    /// The next slice, in which the last of the fixed numbers differs by one.
    fn slide(&mut self, action: Action, budget: &Budget) {
        let mut table = self.table.clone();
        if let Some(number) = table.leading.last_mut() {
            *number = if action == Action::Wider { *number + 1 } else { number.saturating_sub(1) };
            *self = Self { lens: self.lens, ..Self::new(table, budget) };
        }
    }

    fn cursor_line(&self, scene: Scene) -> Option<Line> {
        let (label, value) = (self.table.label(&self.numbers(self.cursor)), self.values.get(self.cursor)?);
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

impl Screen for Explorer {
    fn context(&self, _session: &Session) -> Context {
        if self.table.leading.is_empty() { Context::Explorer } else { Context::Slice }
    }

    fn offers(&self, action: Action, _session: &Session) -> bool {
        match action {
            Action::Narrower => !self.is_grid() || !self.table.leading.is_empty(),
            Action::Reveal => !self.is_grid() && !self.is_question,
            Action::Confirm | Action::PlayOn | Action::Rewrite => !self.is_question,
            Action::Lesson => !self.is_question && self.table.note().is_some(),
            _ => true,
        }
    }

    fn update(&mut self, action: Action, session: &mut Session, _scene: Scene, budget: &Budget) -> Transition {
        self.cursor = list::moved(self.cursor, action, self.columns)
            .unwrap_or(self.cursor)
            .min(self.values.len().saturating_sub(1));
        let numbers = self.numbers(self.cursor);
        match action {
            Action::Back => return Transition::Leave,
            Action::Narrower | Action::Wider if self.is_grid() => self.slide(action, budget),
            Action::Narrower | Action::Wider => self.columns = list::rewidened(self.columns, action),
            Action::NextFocus | Action::PreviousFocus => self.lens = list::stepped(self.lens, action, Lens::ALL.len()),
            Action::Pick(number @ 1..=4) => self.lens = number - 1,
            _ if !self.offers(action, session) => {}
            Action::Confirm => {
                let walk = self.table.derive(&numbers, budget).map(DerivationCursor::new);
                return Transition::step_through(walk.map_err(Text::from), None);
            }
            Action::PlayOn => return Transition::play(&self.table.game(&numbers), budget),
            Action::Rewrite => return Transition::Replace(Box::new(Destination::Games(Some(self.table.spec())))),
            Action::Reveal => self.finding = Some(self.find_pattern(budget).unwrap_or_else(Text::from)),
            Action::Lesson => self.finding = self.table.note(),
            _ => {}
        }
        Transition::Stay
    }

    fn view(&self, _session: &Session, scene: Scene) -> View {
        let Scene { room, locale } = scene;
        let findings = self.finding.iter().flat_map(|finding| scene.wrap(finding, Tone::Accent));
        let notes = self.cursor_line(scene).into_iter().chain(findings).collect_vec();
        let rule = scene.wrap(&self.table.rule(), Tone::Faint).into_iter().take(4).collect_vec();
        let table = self.table(Room { height: room.height.saturating_sub(rule.len() + notes.len() + 2), ..room });
        let heading = if self.is_question { msg!("sheet-values") } else { self.table.spec().into() };
        let status = match &self.table.leading[..] {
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
