//! A question waiting for its answer: the field, and the focus that moves to the board and the notes.

use tui_input::InputRequest;

use super::move_cursor::MoveCursor;
use super::scratch::{Scratch, Surface};
use crate::drill::{Answer, PatternTable, Working};
use crate::rules::Move;
use crate::text::Fallible;
use crate::theory::Budget;
use crate::tui::input::actions::{Action, Beside, Context};
use crate::tui::panes::field::Field;
use crate::tui::panes::list;
use crate::tui::panes::position::PATTERN_COLUMNS;
use crate::tui::panes::view::Scroll;
use crate::tui::screens::scene::Scene;
use crate::tui::screens::transition::{Destination, Transition};

#[derive(Default)]
pub struct Answering {
    pub(super) field: Field,
    /// For working that fits no scratch table.
    pub(super) jottings: Field,
    pub(super) focus: Focus,
    pub(super) move_cursor: MoveCursor,
    pub(super) scratch: Scratch,
    /// Whether Enter was pressed on the text as it stands.
    pub(super) refused: bool,
    pub(super) rule_scroll: Scroll,
    pub(super) hint_scroll: Scroll,
    /// What the work pane shows, where it cannot show everything.
    pub(super) last_work: Option<Focus>,
    pub(super) has_opened_pad: bool,
    row_width: Option<usize>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Focus {
    #[default]
    Field,
    /// Picking a move on the board.
    Picking,
    Notes(Surface),
    Jottings,
}

pub enum Reply {
    /// `None` is "I don't know".
    Answer(Option<Answer>),
    Go(Transition),
}

fn foci(working: &Working) -> Vec<Focus> {
    let mut foci = vec![Focus::Field];
    if working.form().is_move() {
        foci.push(Focus::Picking);
    }
    if !working.form().is_table() {
        let (board, surfaces) = (working.board(), [Surface::Board, Surface::Tables, Surface::Pad]);
        let is_open = |surface: &Surface| !surface.targets(&working.notes, &board).is_empty();
        foci.extend(surfaces.into_iter().filter(is_open).map(Focus::Notes));
    }
    foci.extend(working.has_jottings().then_some(Focus::Jottings));
    foci
}

impl Answering {
    pub fn context(&self, working: &Working) -> Context {
        match self.focus {
            Focus::Field if working.setback.is_some() => Context::Field(Beside::Miss),
            Focus::Field if working.asked.pattern().is_some_and(PatternTable::is_row) => {
                Context::Field(Beside::Pattern)
            }
            Focus::Field if working.form().is_move() => Context::Field(Beside::Board),
            Focus::Field => Context::Field(Beside::Notes),
            Focus::Picking => Context::Board,
            Focus::Notes(_) => Context::Notes,
            Focus::Jottings => Context::Jottings,
        }
    }

    pub fn offers(action: Action, working: &Working) -> bool {
        match action {
            Action::Undo => working.is_in_a_game(),
            Action::NextFocus => foci(working).len() > 1,
            Action::Hint => working.has_more_hints(),
            Action::Less => working.asked.pattern().is_some_and(PatternTable::is_row),
            Action::Retry => false,
            _ => !action.is_for_contests(),
        }
    }

    pub(super) fn row_width(&self) -> usize {
        self.row_width.unwrap_or(PATTERN_COLUMNS)
    }

    pub(super) fn answer(&self, working: &Working) -> Option<Answer> {
        working.form().read(self.field.text()).ok()
    }

    pub(super) fn typed_move(&self, working: &Working) -> Option<Move> {
        self.answer(working)?.chosen_move().cloned()
    }

    pub fn update(&mut self, action: Action, working: &mut Working, scene: Scene, budget: &Budget) -> Fallible<Reply> {
        let question = &working.asked;
        match action {
            Action::Back if self.focus == Focus::Field => return Ok(Reply::Go(Transition::Leave)),
            Action::Back => self.focus = Focus::Field,
            Action::Reveal => return Ok(Reply::Answer(None)),
            Action::Confirm => match working.typed_answer() {
                Some(answer) => return Ok(Reply::Answer(Some(answer))),
                None if working.setback.is_some() && self.field.is_blank() => return Ok(Reply::Answer(None)),
                None => self.refuse(working),
            },
            Action::Hint => {
                working.add_hint(budget)?;
                self.hint_scroll = Scroll::at_end();
            }
            Action::Lesson => return Ok(Reply::Go(Transition::read_about(question.lesson()))),
            // Where there is no table to widen, these are a sign or a move's dash.
            Action::Less | Action::More if !Self::offers(Action::Less, working) => {
                self.edit(InputRequest::InsertChar(if action == Action::Less { '-' } else { '+' }), working);
            }
            Action::Less | Action::More => self.row_width = Some(list::rewidened(self.row_width(), action)),
            Action::Explore => return Ok(Reply::Go(self.explore(working))),
            Action::Undo if question.kind.is_played => {
                working.undo();
                self.next_turn(working);
            }
            Action::NextFocus | Action::PreviousFocus => {
                let foci = foci(working);
                let now = foci.iter().position(|&focus| focus == self.focus).unwrap_or(0);
                self.focus_on(foci[list::stepped(now, action, foci.len())], working);
            }
            _ if matches!(action, Action::Undo | Action::Retry) || action.is_for_contests() => {}
            _ => self.update_focused(action, working, scene)?,
        }
        self.field.text().clone_into(&mut working.typed);
        Ok(Reply::Go(Transition::Stay))
    }

    fn update_focused(&mut self, action: Action, working: &mut Working, scene: Scene) -> Fallible<()> {
        match (self.focus, action) {
            (Focus::Field | Focus::Notes(_), Action::PageBack | Action::PageOn) => {
                let [rule, _, _, hints, _] = self.panes(working, true, true, scene);
                self.rule_scroll.by(action, &rule);
                self.hint_scroll.by(action, &hints);
            }
            (Focus::Jottings, Action::Edit(edit)) => self.jottings.edit(edit),
            (Focus::Notes(surface), _) => {
                let board = working.board();
                self.scratch.update(action, surface, &mut working.notes, &board)?;
            }
            (_, Action::Edit(edit)) => self.edit(edit, working),
            (Focus::Picking, _) => self.pick(action, working),
            (_, Action::Up | Action::Down) if working.form().is_move() => self.focus_on(Focus::Picking, working),
            (_, Action::Up | Action::Down) => self.choose(action, working),
            _ => {}
        }
        Ok(())
    }

    /// Makes ready for the next move of a game, or another try. Someone who was picking on the board stays there.
    pub fn next_turn(&mut self, working: &Working) {
        let keeps_picking = self.focus == Focus::Picking && working.form().is_move() && working.setback.is_none();
        self.set_text(working.typed.clone());
        self.focus_on(if keeps_picking { Focus::Picking } else { Focus::Field }, working);
    }

    fn focus_on(&mut self, focus: Focus, working: &Working) {
        self.focus = focus;
        self.scratch.stop_typing();
        self.has_opened_pad |= focus == Focus::Notes(Surface::Pad);
        if matches!(focus, Focus::Notes(Surface::Tables | Surface::Pad)) {
            self.last_work = Some(focus);
        }
        if let (Focus::Picking, Some(game)) = (focus, working.asked.game()) {
            self.move_cursor = MoveCursor::from_move(game.picker(), self.typed_move(working).as_ref());
        }
    }

    fn set_text(&mut self, text: String) {
        self.field = Field::of(text);
        self.refused = false;
    }

    fn edit(&mut self, edit: InputRequest, working: &Working) {
        self.focus = Focus::Field;
        self.refused = false;
        // No choice has two digits, so a second digit is a change of mind.
        let has_choice = !working.form().choices().is_empty() && self.field.text().parse::<u8>().is_ok();
        if has_choice && matches!(edit, InputRequest::InsertChar('0'..='9')) {
            self.field = Field::default();
        }
        self.field.edit(edit);
    }

    fn pick(&mut self, action: Action, working: &Working) {
        if let Some(game) = working.asked.game() {
            let text = self.move_cursor.update(action, game.picker());
            self.set_text(text);
        }
    }

    fn choose(&mut self, action: Action, working: &Working) {
        let (choices, answer) = (working.form().choices(), self.answer(working));
        if !choices.is_empty() {
            let now = choices.iter().position(|choice| answer.as_ref() == Some(choice));
            self.set_text((now.map_or(0, |now| list::stepped(now, action, choices.len())) + 1).to_string());
        }
    }

    /// Enter, on text that is no whole answer.
    fn refuse(&mut self, working: &Working) {
        match self.answer(working) {
            _ if self.field.is_blank() => {}
            // In a table, it moves on to the next cell until the last is filled.
            Some(_) => self.set_text(format!("{} ", self.field.text().trim_end())),
            None => self.refused = true,
        }
    }

    fn explore(&self, working: &Working) -> Transition {
        let Some(pattern) = working.asked.pattern() else { return Transition::Stay };
        let count = working.asked.sample.given;
        Transition::open(Destination::GivenCells { table: pattern.whole.clone(), count, columns: self.row_width() })
    }
}
