//! Marks an answer, and says what there is to learn from it.

use std::time::Duration;

use super::diagnosis::{Diagnosis, diagnose, diagnose_cell};
use crate::drill::question::{Answer, Notes, Question, Verdict};
use crate::teach::Solved;
use crate::text::{Fallible, Text};
use crate::theory::Budget;

/// All that the user brings to be marked.
#[derive(Clone, Default)]
pub struct Submission {
    /// `None` for "I don't know", and for a game that was played out.
    pub answer: Option<Answer>,
    pub notes: Notes,
    /// How many hints were read.
    pub hints: usize,
    pub time: Duration,
}

#[derive(Clone)]
pub struct Marking {
    pub correct: bool,
    pub verdict: Text,
    pub details: Vec<Text>,
    /// The ids of the wrong methods that the details name, the likeliest first.
    pub diagnosis: Vec<&'static str>,
    /// In a game that was played out, the position in which it was thrown away or given up.
    pub turning_point: Option<Solved>,
}

impl Marking {
    pub fn bare(correct: bool, verdict: Text) -> Self {
        Self { correct, verdict, details: Vec::new(), diagnosis: Vec::new(), turning_point: None }
    }
}

pub fn mark(question: &Question, submission: &Submission, budget: &Budget) -> Fallible<Marking> {
    let marker = &question.task.marker;
    let Verdict { correct, words: verdict, remark, mistake } = match &submission.answer {
        Some(answer) => marker.judge(answer, budget)?,
        None => Verdict::new(false, msg!("revealed").then(marker.solution(budget)?)),
    };
    let mut details = Vec::from_iter(remark);

    let mut diagnosis = Vec::new();
    if let Some(cause) = find_cause(question, submission, correct, budget)? {
        details.push(cause.words);
        // A slip in the notes is pointed out beside a right answer too, but it is not counted.
        if !correct {
            diagnosis = cause.ids;
        }
    }
    diagnosis.extend(mistake);

    details.extend(recap(question, correct, budget)?);
    // The search for a cause gives up quietly when it is stopped.
    budget.check()?;
    Ok(Marking { correct, verdict, details, diagnosis, turning_point: None })
}

fn find_cause(
    question: &Question,
    submission: &Submission,
    correct: bool,
    budget: &Budget,
) -> Fallible<Option<Diagnosis>> {
    // The user's own table is better evidence than any guess at their method.
    let notes = submission.notes.clone().with_answer(submission.answer.as_ref());
    if let Some((sheet, cell, noted)) = notes.first_wrong() {
        return Ok(Some(diagnose_cell(&*sheet.table, cell, noted)));
    }
    match &submission.answer {
        Some(answer) if !correct => diagnose(question, answer, budget),
        _ => Ok(None),
    }
}

fn recap(question: &Question, correct: bool, budget: &Budget) -> Fallible<Vec<Text>> {
    let mut sentences = Vec::new();
    if let Some(period) = question.pattern().and_then(|table| table.period) {
        sentences.push(period.in_words());
    }

    let coach = &question.task.coach;
    let Some(recap) = coach.recap(budget)? else { return Ok(sentences) };
    // Where no one line of arithmetic gives the result, the last hint is the working.
    if !correct && !recap.has_arithmetic {
        let [.., last_hint] = coach.hints(budget)?;
        sentences.push(last_hint);
    }
    sentences.extend(recap.sentences);
    Ok(sentences)
}
