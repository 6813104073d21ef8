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
    /// Where no one line of arithmetic gives the result, all but the last step of the way to it.
    pub working: Option<Text>,
    /// The result in brief, or how a game went.
    pub details: Vec<Text>,
    pub winning_moves: Option<Text>,
    /// In a game that was played out, the position in which it was thrown away or given up.
    pub turning_point: Option<Solved>,
    /// The move that threw it away.
    pub fatal_move: Option<Move>,
}

impl Marking {
    pub fn bare(correct: bool, verdict: Text) -> Self {
        Self {
            correct,
            verdict,
            working: None,
            details: Vec::new(),
            winning_moves: None,
            turning_point: None,
            fatal_move: None,
        }
    }

    /// For where there is no picture to say any of it.
    pub fn all_details(&self) -> impl Iterator<Item = &Text> {
        self.working.iter().chain(&self.details).chain(&self.winning_moves)
    }
}

pub fn mark(question: &Question, submission: &Submission, budget: &Budget) -> Fallible<Marking> {
    let marker = &question.task.marker;
    let Verdict { correct, words } = match &submission.answer {
        Some(answer) => marker.judge(answer, budget)?,
        None => Verdict::new(false, msg!("revealed").then(marker.solution(budget)?)),
    };
    let mut marking = Marking::bare(correct, words);
    marking.details.extend(question.pattern().and_then(|table| table.period).map(|period| period.in_words()));

    let coach = &question.task.coach;
    if let Some(recap) = coach.recap(budget)? {
        if !correct && !recap.has_arithmetic {
            let [.., last_hint] = coach.hints(budget)?;
            marking.working = Some(last_hint);
        }
        marking.details.extend(recap.summary);
        marking.winning_moves = recap.winning_moves;
    }
    // A derivation gives up on its tables quietly when it is stopped.
    budget.check()?;
    Ok(marking)
}
