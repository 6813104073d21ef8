//! A question waiting for its answer: the field, and the focus that moves to the board and the notes.

use std::time::Duration;

use tui_input::InputRequest;

use super::picking::Picking;
use super::scratch::Scratch;
use super::{Destination, Scene, Step};
use crate::bank::HINTS;
use crate::drill::{Answer, Attempt, Form, PatternTable, Question, Submission};
use crate::face::Move;
use crate::text::{Fallible, Text};
use crate::theory::Budget;
use crate::tui::actions::{Action, Beside, Context};
use crate::tui::widgets::field::Field;
use crate::tui::widgets::list::{self, Scroll};

/// Wide enough for a pattern's table to fit, and a prime, so that its columns seldom line up by chance.
const PATTERN_ROW_WIDTH: usize = 23;

pub struct Asking {
    pub question: Question,
    pub(super) field: Field,
    /// For working that fits no scratch table.
    pub(super) jottings: Field,
    pub(super) focus: Context,
    pub(super) picking: Picking,
    pub(super) scratch: Scratch,
    /// Whether Enter was pressed on the text as it stands.
    pub(super) refused: bool,
    pub(super) scroll: Scroll,
    /// The hint on show, and its depth from 0.
    pub(super) hint: Option<(usize, Text)>,
    hints_read: usize,
    pub(super) time: Duration,
    /// The engine's last move, in a game.
    pub(super) news: Option<Text>,
    pub(super) row_width: usize,
}

pub enum Reply {
    None,
    /// `None` is "I don't know".
    Answered(Option<Answer>),
    Graded(Box<Attempt>),
    /// Why the key did nothing. An answer that the engine could not judge is not counted.
    Failed(Text),
    Go(Step),
}

fn field_context(question: &Question) -> Context {
    Context::Field(match question.task.form {
        _ if question.pattern().is_some_and(PatternTable::is_row) => Beside::Pattern,
        Form::Move { .. } => Beside::Board,
        _ => Beside::Notes,
    })
}

impl Asking {
    pub fn new(question: Question, budget: &Budget) -> Self {
        let (field, jottings, picking, scroll, hint, hints_read, news, refused) = Default::default();
        let (scratch, focus, row_width) =
            (Scratch::new(&question, budget), field_context(&question), PATTERN_ROW_WIDTH);
        Self {
            question,
            field,
            jottings,
            focus,
            picking,
            scratch,
            refused,
            scroll,
            hint,
            hints_read,
            time: Duration::ZERO,
            news,
            row_width,
        }
    }

    pub fn form(&self) -> &Form {
        &self.question.task.form
    }

    pub fn context(&self) -> Context {
        self.focus
    }

    pub fn offers(&self, action: Action) -> bool {
        action != Action::Undo && !action.is_for_contests() && (action != Action::NextFocus || self.foci().len() > 1)
    }

    /// The field comes first.
    fn foci(&self) -> Vec<Context> {
        let has_board = self.form().is_move();
        let notes = if self.scratch.is_writable() { Context::Notes } else { Context::Jottings };
        let has_notes = self.question.game().is_some() && !self.form().is_table();
        [Some(field_context(&self.question)), has_board.then_some(Context::Board), has_notes.then_some(notes)]
            .into_iter()
            .flatten()
            .collect()
    }

    pub(super) fn answer(&self) -> Option<Answer> {
        self.form().read(self.field.text()).ok()
    }

    pub(super) fn complete_answer(&self) -> Option<Answer> {
        self.answer().filter(|answer| !self.field.is_blank() && self.form().is_complete(answer))
    }

    pub(super) fn typed_move(&self) -> Option<Move> {
        if let Some(Answer::Move(chosen)) = self.answer() { chosen } else { None }
    }

    pub fn update(&mut self, action: Action, scene: Scene, budget: &Budget) -> Reply {
        match (self.focus, action) {
            (Context::Field(_), Action::Back) => return Reply::Go(Step::Leave),
            (_, Action::Back) => self.focus = self.foci()[0],
            (_, Action::Reveal) => return Reply::Answered(None),
            (_, Action::Hint) => return self.next_hint(budget).map_or_else(Reply::Failed, |()| Reply::None),
            (_, Action::Lesson) => return Reply::Go(Step::read_about(&self.question.puzzle.topic)),
            (_, Action::Narrower | Action::Wider) => self.row_width = list::rewidened(self.row_width, action),
            (_, Action::Explore) => {
                let Some(pattern) = self.question.pattern() else { return Reply::None };
                let (table, count) = (pattern.whole.clone(), self.question.drawn.given);
                return Reply::Go(Step::open(Destination::GivenCells { table, count, columns: self.row_width }));
            }
            _ if action == Action::Undo || action.is_for_contests() => {}
            (_, Action::Confirm) => return self.submit(),
            (_, Action::NextFocus | Action::PreviousFocus) => {
                let foci = self.foci();
                let now = foci.iter().position(|&focus| focus == self.focus).unwrap_or(0);
                self.focus_on(foci[list::stepped(now, action, foci.len())]);
            }
            (Context::Field(_) | Context::Notes, Action::PageBack | Action::PageOn) => {
                let height = scene.room.height.saturating_sub(self.prompt(scene).0.len());
                self.scroll.by(action, self.position(true, height, scene).len(), height);
            }
            (Context::Jottings, Action::Edit(edit)) => self.jottings.edit(edit),
            (Context::Notes, _) => return self.scratch.update(action).map_or_else(Reply::Failed, |()| Reply::None),
            (_, Action::Edit(edit)) => {
                self.focus = self.foci()[0];
                self.refused = false;
                // No choice has two digits, so a second digit is a change of mind.
                let has_choice = !self.form().choices().is_empty() && self.field.text().parse::<u8>().is_ok();
                if has_choice && matches!(edit, InputRequest::InsertChar('0'..='9')) {
                    self.field = Field::default();
                }
                self.field.edit(edit);
            }
            (Context::Board, _) => self.pick(action),
            (_, Action::Up | Action::Down) if self.form().is_move() => self.focus_on(Context::Board),
            (_, Action::Up | Action::Down) => self.choose(action),
            _ => {}
        }
        Reply::None
    }

    fn focus_on(&mut self, focus: Context) {
        self.focus = focus;
        if let (Context::Board, Some(game)) = (focus, self.question.game()) {
            self.picking = Picking::from_move(game.picker(), self.typed_move().as_ref());
        }
    }

    fn set_text(&mut self, text: String) {
        (self.field, self.refused) = (Field::of(text), false);
    }

    fn pick(&mut self, action: Action) {
        if let Some(game) = self.question.game() {
            let text = self.picking.update(action, game.picker());
            self.set_text(text);
        }
    }

    fn choose(&mut self, action: Action) {
        let choices = self.form().choices();
        if !choices.is_empty() {
            let now = choices.iter().position(|choice| self.answer().as_ref() == Some(choice));
            self.set_text((now.map_or(0, |now| list::stepped(now, action, choices.len())) + 1).to_string());
        }
    }

    fn submit(&mut self) -> Reply {
        match self.answer() {
            _ if self.field.is_blank() => {}
            Some(answer) if self.form().is_complete(&answer) => return Reply::Answered(Some(answer)),
            // In a table, Enter moves on to the next cell until the last is filled.
            Some(_) => self.set_text(format!("{} ", self.field.text().trim_end())),
            None => self.refused = true,
        }
        Reply::None
    }

    pub fn submission(&self, answer: Option<Answer>) -> Submission {
        Submission { answer, notes: self.scratch.notes.clone(), hints: self.hints_read, time: self.time }
    }

    pub fn grade(&self, answer: Option<Answer>, budget: &Budget) -> Reply {
        Attempt::grade(&self.question, self.submission(answer), budget)
            .map_or_else(Reply::Failed, |attempt| Reply::Graded(Box::new(attempt)))
    }

    /// Asks the next question of a game, with the same notes. Someone who was picking on the board stays there.
    pub fn go_on_to(&mut self, question: Question, news: Option<Text>) {
        let was_picking = self.focus == Context::Board && question.task.form.is_move();
        (self.question, self.news, self.hint) = (question, news, None);
        self.set_text(String::new());
        self.focus_on(if was_picking { Context::Board } else { self.foci()[0] });
    }

    /// After the last hint comes none, and then the first again.
    fn next_hint(&mut self, budget: &Budget) -> Fallible<()> {
        let depth = self.hint.as_ref().map_or(0, |(depth, _)| depth + 1);
        self.hint = self.question.hints(budget)?.into_iter().enumerate().nth(depth);
        self.hints_read = self.hints_read.max((depth + 1).min(HINTS));
        Ok(())
    }
}

impl Reply {
    /// What a reply that is no answer comes to.
    pub fn step(self) -> Step {
        match self {
            Self::Failed(reason) => Step::Say(reason),
            Self::Go(step) => step,
            Self::None | Self::Answered(_) | Self::Graded(_) => Step::Stay,
        }
    }
}
