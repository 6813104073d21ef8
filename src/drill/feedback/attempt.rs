//! A question, what the user made of it, and how that was marked.

use super::marking::{Marking, Submission, mark};
use crate::drill::question::Question;
use crate::explain::{Chapter, Derivation, DerivationCursor};
use crate::rules::Move;
use crate::teach::Solved;
use crate::text::Fallible;
use crate::theory::Budget;

#[derive(Clone)]
pub struct Attempt {
    pub question: Question,
    pub submission: Submission,
    pub marking: Marking,
}

impl Attempt {
    pub fn new(question: &Question, submission: Submission, marking: Marking) -> Self {
        let notes = submission.notes.with_answer(submission.answer.as_ref());
        Self { question: question.clone(), submission: Submission { notes, ..submission }, marking }
    }

    pub fn grade(question: &Question, submission: Submission, budget: &Budget) -> Fallible<Self> {
        let marking = mark(question, &submission, budget)?;
        Ok(Self::new(question, submission, marking))
    }

    pub fn is_correct(&self) -> bool {
        self.marking.correct
    }

    pub fn played(&self) -> Option<&Move> {
        self.submission.answer.as_ref()?.chosen_move()
    }

    /// The position that the feedback is about.
    pub fn position(&self) -> Option<&Solved> {
        self.marking.turning_point.as_ref().or(self.question.solved())
    }

    /// The derivation, opened where the answer went wrong as far as the notes can tell.
    pub fn walk(&self, budget: &Budget) -> Fallible<DerivationCursor> {
        if let Some(solved) = &self.marking.turning_point {
            return Ok(DerivationCursor::new(solved.derive(budget)?));
        }

        let notes = &self.submission.notes;
        let mut walk = DerivationCursor::new(self.question.task.coach.derive(budget)?);
        if let Some((sheet, cell, _)) = notes.first_wrong() {
            let is_its_table = |chapter: &Chapter| match chapter {
                Chapter::Table(chapter) => cell <= chapter.last_cell() && chapter.table.is_same(&*sheet.table),
                Chapter::Page(_) => false,
            };
            match walk.derivation.chapters.iter().position(is_its_table) {
                Some(chapter) => walk.go_to_chapter(chapter),
                None => walk = DerivationCursor::new(Derivation::of_cells(&sheet.table, &[cell])),
            }
            walk.go_to_cell(cell);
        } else if !self.is_correct() && notes.cover_the_parts() {
            // The values were at hand, so the slip came after the tables.
            walk.go_to_chapter(walk.derivation.lookups);
        }
        Ok(walk)
    }
}
