//! Marks an answer, and says what there is to learn from it.

use std::time::Duration;

use crate::drill::question::{Answer, Notes, Question, Verdict};
use crate::rules::Move;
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
    /// The working in brief, or how a game went.
    pub details: Vec<Text>,
    /// In a game that was played out, the position in which it was thrown away or given up.
    pub turning_point: Option<Solved>,
    /// The move that threw it away.
    pub fatal_move: Option<Move>,
}

impl Marking {
    pub fn bare(correct: bool, verdict: Text) -> Self {
        Self { correct, verdict, details: Vec::new(), turning_point: None, fatal_move: None }
    }
}

pub fn mark(question: &Question, submission: &Submission, budget: &Budget) -> Fallible<Marking> {
    let marker = &question.task.marker;
    let Verdict { correct, words } = match &submission.answer {
        Some(answer) => marker.judge(answer, budget)?,
        None => Verdict::new(false, msg!("revealed").then(marker.solution(budget)?)),
    };
    let details = recap(question, correct, budget)?;
    // A derivation gives up on its tables quietly when it is stopped.
    budget.check()?;
    Ok(Marking { details, ..Marking::bare(correct, words) })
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
