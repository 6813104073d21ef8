//! A mock contest under way: every question keeps its own answer and notes, and nothing is marked until the end.

use super::questions::Round;
use super::working::Working;
use crate::drill::feedback::{Attempt, Marking, mark};
use crate::progress::{Progress, Record};
use crate::theory::Budget;

pub struct Exam {
    pub workings: Vec<Working>,
    /// The question that is open, or was last.
    pub current: usize,
    /// Time on the answer sheet belongs to no question.
    pub is_on_sheet: bool,
}

impl Exam {
    pub(super) fn new(round: &Round, budget: &Budget) -> Self {
        let workings = round.questions.iter().map(|question| Working::new(question, budget)).collect();
        Self { workings, current: 0, is_on_sheet: false }
    }

    pub fn is_answered(&self, index: usize) -> bool {
        self.workings[index].typed_answer().is_some()
    }

    pub(super) fn next_unanswered(&self) -> Option<usize> {
        (self.current + 1..self.workings.len()).find(|&next| !self.is_answered(next))
    }

    /// Goes to a question, or to the answer sheet. The answer that is left behind is kept safe from a crash.
    pub(super) fn go_to(&mut self, question: Option<usize>, round: &Round, progress: &mut Progress, budget: &Budget) {
        if !self.is_on_sheet
            && let Some(record) = record(&attempt(&self.workings[self.current], budget), self.current, round)
        {
            progress.draft(record);
        }
        self.is_on_sheet = question.is_none();
        self.current = question.unwrap_or(self.current);
    }

    pub(super) fn hand_in(&self, round: &mut Round, progress: &mut Progress, budget: &Budget) {
        round.attempts = self.workings.iter().map(|working| attempt(working, budget)).collect();
        let mut suspects = progress.learner.suspects.clone();
        for attempt in &mut round.attempts {
            if let Err(reason) = attempt.diagnose(&suspects, &budget.uninterrupted()) {
                attempt.marking.details.push(reason);
            }
            suspects = attempt.diagnosis.suspects.clone().unwrap_or(suspects);
        }

        let records = round.attempts.iter().enumerate().filter_map(|(index, attempt)| record(attempt, index, round));
        progress.hand_in(records.collect());
    }
}

fn attempt(working: &Working, budget: &Budget) -> Attempt {
    // An Esc while it is marked must not cost the answer.
    let budget = &budget.uninterrupted();
    let (question, form) = (&working.asked, working.form());
    let submission = working.submission(working.typed_answer());

    match mark(question, &submission, budget) {
        Ok(mut marking) => {
            // A choice was made long before it is reviewed.
            if let Some(answer) = &submission.answer
                && !marking.correct
                && form.choices().contains(answer)
            {
                marking.details.insert(0, msg!("mock-your-choice", choice = form.reading(answer)));
            }
            Attempt::new(question, submission, marking)
        }
        // What the engine cannot judge counts as left blank, and says why.
        Err(reason) => {
            let blank = working.submission(None);
            let marking = match mark(question, &blank, budget) {
                Ok(marking) => Marking { verdict: reason.then(marking.verdict), ..marking },
                Err(_) => Marking::bare(false, reason),
            };
            Attempt::new(question, blank, marking)
        }
    }
}

/// A question left blank scores nothing, but it is no attempt, and says nothing of the skill.
fn record(attempt: &Attempt, index: usize, round: &Round) -> Option<Record> {
    attempt.submission.answer.as_ref()?;

    let mut record = Record { id: format!("{}-{index}", round.id), ..round.record(attempt) };
    record.setting.paper = round.paper.as_ref().map(|paper| paper.at(index + 1));
    Some(record)
}
