//! What an answer in a mock contest remembers of its paper, so that a coach can set it beside other students'.

use serde::{Deserialize, Serialize};

/// No round or paper has more.
pub const MOST_QUESTIONS: usize = 10_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Paper {
    /// As the results show it.
    pub fingerprint: String,
    /// The whole of what the fingerprint is the start of. Among a class's thousands of papers, two starts may agree.
    pub hash: String,
    pub questions: usize,
    /// Which of them was answered, from 1.
    pub number: usize,
    /// It gives anyone the same paper.
    pub command: String,
    /// Whether the answer was recovered after a crash, and the paper never handed in.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub interrupted: bool,
}

impl Paper {
    pub fn at(&self, number: usize) -> Box<Self> {
        Box::new(Self { number, ..self.clone() })
    }

    /// The same for two answers exactly if their papers had the same questions.
    pub fn identity(&self) -> (&str, &str, usize) {
        (&self.fingerprint, &self.hash, self.questions)
    }

    pub(super) fn is_in_range(&self) -> bool {
        (1..=self.questions).contains(&self.number) && self.questions <= MOST_QUESTIONS
    }
}
