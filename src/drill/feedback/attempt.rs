//! A question, what the user made of it, and how that was marked.

use super::findings::Diagnosis;
use super::marking::{Marking, Submission, mark};
use super::scratch_work;
use crate::drill::question::Question;
use crate::rules::Move;
use crate::teach::Solved;
use crate::text::{Fallible, Text};
use crate::theory::Budget;

#[derive(Clone)]
pub struct Attempt {
    pub question: Question,
    pub submission: Submission,
    pub marking: Marking,
    pub diagnosis: Diagnosis,
    /// The verdict on a later try that was right, before the answer was shown. It changes no score.
    pub put_right: Option<Text>,
}

impl Attempt {
    pub fn new(question: &Question, submission: Submission, marking: Marking) -> Self {
        let notes = submission.notes.with_answer(submission.answer.as_ref());
        Self {
            question: question.clone(),
            submission: Submission { notes, ..submission },
            marking,
            diagnosis: Diagnosis::default(),
            put_right: None,
        }
    }

    pub fn grade(question: &Question, submission: Submission, budget: &Budget) -> Fallible<Self> {
        let marking = mark(question, &submission, budget)?;
        Ok(Self::new(question, submission, marking))
    }

    pub fn is_correct(&self) -> bool {
        self.marking.correct
    }

    /// The move that the feedback is about.
    pub fn played(&self) -> Option<&Move> {
        self.marking.fatal_move.as_ref().or_else(|| self.submission.answer.as_ref()?.chosen_move())
    }

    /// The position that the feedback is about.
    pub fn position(&self) -> Option<&Solved> {
        self.marking.turning_point.as_ref().or(self.question.solved())
    }

    /// The one thing to take away: what went wrong, as far as that is known, and otherwise the puzzle's idea.
    pub fn takeaway(&self) -> Option<Text> {
        let told = self.diagnosis.told.as_ref().filter(|(probe, said)| *said != probe.value);
        let told =
            told.map(|(probe, said)| msg!("probe-corrected", name = &probe.name, said = *said, value = probe.value));
        let slip = scratch_work::first_slip(&self.submission.notes).or(told);
        let cause = self.diagnosis.cause.as_ref().map(|cause| cause.words.clone());

        let idea = || match (&self.question.puzzle.title, &self.question.sample.idea) {
            (Some(title), Some(idea)) => Some(msg!("titled-idea", title, idea)),
            (title, idea) => idea.as_ref().or(title.as_ref()).cloned(),
        };
        slip.into_iter().chain(cause).reduce(Text::then).or_else(idea)
    }
}
