//! A question that is being worked on: the notes, the hints and the time so far, and any game that is under way.

use std::time::Duration;

use super::duel::Duel;
use crate::bank::HINTS;
use crate::drill::feedback::{Attempt, Submission};
use crate::drill::question::{Answer, Form, Notes, Pad, Question};
use crate::explain::Board;
use crate::text::{Fallible, Text};
use crate::theory::{Budget, Outcome};

#[derive(Clone)]
pub struct Working {
    question: Question,
    /// The question itself, or in a game the move that is due.
    pub asked: Question,
    pub notes: Notes,
    /// What stands in the field, which a contest takes as the answer when time is up.
    pub typed: String,
    /// The hints that have been asked for, in a game those for the move that is due.
    pub hints: Vec<Text>,
    /// After a miss, what was wrong, for as long as the answer is not shown.
    pub setback: Option<Text>,
    hints_read: usize,
    pub(super) time: Duration,
    duel: Option<Duel>,
    /// Whether a choice of the losing side was taken back.
    changed_sides: bool,
}

impl Working {
    pub fn new(question: &Question, budget: &Budget) -> Self {
        Self {
            question: question.clone(),
            asked: question.clone(),
            notes: Notes::blank(question, budget),
            typed: String::new(),
            hints: Vec::new(),
            setback: None,
            hints_read: 0,
            time: Duration::ZERO,
            duel: None,
            changed_sides: false,
        }
    }

    pub fn form(&self) -> &Form {
        &self.asked.task.form
    }

    /// With nothing picked or marked on it. It is empty where the question shows none.
    pub fn board(&self) -> Board {
        let game = self.asked.game().filter(|_| self.asked.task.shows_board());
        game.map(|game| game.board(None, None)).unwrap_or_default()
    }

    /// Whether there is a line for free notes, for want of a table or a pad.
    pub fn has_jottings(&self) -> bool {
        let has_table = self.asked.pattern().is_some() || self.notes.sheets.iter().any(|sheet| !sheet.is_on_board);
        self.asked.game().is_some() && !self.form().is_table() && !has_table && self.notes.pad.is_none()
    }

    pub fn typed_answer(&self) -> Option<Answer> {
        if self.typed.trim().is_empty() { None } else { self.form().read_whole(&self.typed) }
    }

    pub fn has_more_hints(&self) -> bool {
        self.hints.len() < HINTS
    }

    pub fn add_hint(&mut self, budget: &Budget) -> Fallible<()> {
        self.hints.extend(self.asked.hints(budget)?.into_iter().nth(self.hints.len()));
        self.hints_read = self.hints_read.max(self.hints.len());
        Ok(())
    }

    pub fn is_in_a_game(&self) -> bool {
        self.duel.is_some()
    }

    /// The engine's last move.
    pub fn news(&self) -> Option<Text> {
        self.duel.as_ref()?.news()
    }

    /// An answer of `None` gives up. There is no attempt yet while a game goes on.
    pub fn answer(&mut self, answer: Option<Answer>, budget: &Budget) -> Fallible<Option<Attempt>> {
        match (answer, &mut self.duel, self.question.solved()) {
            (Some(Answer::Outcome(side)), None, Some(start)) if self.question.kind.is_played => {
                self.duel =
                    Some(Duel::new(start.clone(), side == Outcome::Win, budget)?.keeping(self.question.mirror()?));
            }
            (answer, None, _) => return Attempt::grade(&self.question, self.submission(answer), budget).map(Some),
            (Some(Answer::Move(Some(chosen))), Some(duel), _) if duel.result().is_none() => {
                duel.play(chosen, budget)?
            }
            (_, Some(_), _) => return self.end_game(budget),
        }

        if self.duel.as_ref().is_some_and(|duel| duel.result().is_some()) {
            return self.end_game(budget);
        }
        self.ask_what_is_due();
        Ok(None)
    }

    /// Takes back the user's last move, or before any their choice of a side.
    pub fn undo(&mut self) {
        if let Some(duel) = &mut self.duel
            && !duel.undo()
        {
            self.changed_sides |= duel.chose_the_losing_side();
            self.duel = None;
        }
        self.ask_what_is_due();
    }

    /// Puts back the work of an earlier run.
    pub(super) fn take_up(&mut self, so_far: Submission, typed: &str, budget: &Budget) -> Fallible<()> {
        (self.notes, self.time) = (so_far.notes, so_far.time);
        typed.clone_into(&mut self.typed);
        (0..so_far.hints.min(HINTS)).try_for_each(|_| self.add_hint(budget))
    }

    pub fn again(&self, budget: &Budget) -> Self {
        Self::new(&self.question, budget)
    }

    pub(super) fn submission(&self, answer: Option<Answer>) -> Submission {
        Submission { answer, notes: self.notes.clone(), hints: self.hints_read, time: self.time }
    }

    fn ask_what_is_due(&mut self) {
        self.typed.clear();
        self.hints.clear();
        self.asked = match &self.duel {
            Some(duel) => self.question.at_position(duel.position()),
            None => self.question.clone(),
        };
        if self.duel.as_ref().is_some_and(Duel::keeps_mirror) {
            self.asked.task.prompt = msg!("prompt-mirror-move");
        }
        // A table holds for every position of its game, but these are about the one that has gone.
        self.notes.pad = Pad::blank(&self.asked);
        self.notes.marks.clear();
    }

    fn end_game(&self, budget: &Budget) -> Fallible<Option<Attempt>> {
        let Some(duel) = &self.duel else { return Ok(None) };
        let marking = duel.mark(self.changed_sides, budget)?;
        Ok(Some(Attempt::new(&self.question, self.submission(None), marking)))
    }
}
