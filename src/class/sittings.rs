//! One student's go at one mock contest, put together again from their answers.

use std::collections::HashSet;

use indexmap::IndexMap;
use itertools::Itertools;
use jiff::Timestamp;
use serde::Serialize;

use super::student::Student;
use crate::progress::{MOST_QUESTIONS, Mode, Paper, Record};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum AnswerMark {
    Right,
    Wrong,
    Blank,
}

pub struct PastSitting<'a> {
    pub student: &'a Student,
    /// `None` where an older release logged it. Then nobody can tell how many questions there were.
    pub paper: Option<&'a Paper>,
    /// Whether the student had sat this paper before, if that can be told.
    pub is_retake: Option<bool>,
    /// The one that counts for each question that was answered. Never empty.
    pub answers: Vec<&'a Record>,
}

/// A question's number on its paper, from 1. Older releases have it only as the end of the id, from 0.
pub fn number_of(record: &Record) -> Option<usize> {
    if let Some(paper) = &record.setting.paper {
        return Some(paper.number);
    }
    let (_, index) = record.id.rsplit_once('-')?;
    index.parse().ok().filter(|&index| index < MOST_QUESTIONS).map(|index: usize| index + 1)
}

impl<'a> PastSitting<'a> {
    /// The oldest first.
    pub fn all_of(student: &'a Student) -> Vec<Self> {
        let mut rounds: IndexMap<_, Vec<&Record>> = IndexMap::new();
        for record in &student.attempts {
            let paper = record.setting.paper.as_deref();
            if record.mode == Mode::Mock || paper.is_some() {
                rounds.entry((&record.round, paper.map(Paper::identity))).or_default().push(record);
            }
        }

        let mut papers_sat = HashSet::new();
        let sitting = |records: Vec<&'a Record>| {
            let paper = records[0].setting.paper.as_deref();
            let is_retake = paper.map(|paper| !papers_sat.insert(paper.identity()));
            Self { student, paper, is_retake, answers: those_that_count(records) }
        };
        rounds.into_values().map(sitting).collect()
    }

    /// For every question, or with no paper, up to the last that was answered.
    pub fn marks(&self) -> Vec<AnswerMark> {
        let numbered =
            self.answers.iter().filter_map(|record| Some((number_of(record)?, record.correct))).collect_vec();
        let last_answered = numbered.iter().map(|&(number, _)| number).max().unwrap_or(0);

        let mut marks = vec![AnswerMark::Blank; self.questions().unwrap_or(last_answered)];
        for (number, is_right) in numbered {
            marks[number - 1] = if is_right { AnswerMark::Right } else { AnswerMark::Wrong };
        }
        marks
    }

    pub fn questions(&self) -> Option<usize> {
        self.paper.map(|paper| paper.questions)
    }

    pub fn correct(&self) -> usize {
        self.answers.iter().filter(|record| record.correct).count()
    }

    pub fn blank(&self) -> Option<usize> {
        Some(self.questions()? - self.answers.len())
    }

    /// Whether a crash ended it, so that its blanks may not be the student's doing.
    pub fn was_interrupted(&self) -> Option<bool> {
        self.paper.map(|paper| paper.interrupted)
    }

    /// Spent on the questions that were answered.
    pub fn seconds(&self) -> u64 {
        self.answers.iter().map(|record| u64::from(record.millis)).sum::<u64>() / 1_000
    }

    /// When the last answer was logged.
    pub fn time(&self) -> Timestamp {
        self.answers.iter().map(|record| record.time).max().unwrap_or_default()
    }
}

/// A game to crack may be submitted many times. An accepted answer counts, or else the last.
fn those_that_count(records: Vec<&Record>) -> Vec<&Record> {
    let best_first = records.into_iter().rev().sorted_by_key(|record| !record.correct);
    best_first.unique_by(|record| number_of(record).ok_or(&record.id)).collect()
}
