//! How the class did on each question of a paper. Only first sittings count, since a retake has seen the answers.

use std::cmp::Reverse;

use indexmap::IndexMap;
use itertools::Itertools;

use super::sittings::{PastSitting, number_of};
use crate::progress::{Paper, Record};

const HARDEST_SHOWN: usize = 3;

pub struct PaperResults<'a> {
    pub paper: &'a Paper,
    /// With the retakes.
    pub sittings: Vec<PastSitting<'a>>,
    /// How many students sat it.
    pub students: usize,
    pub questions: Vec<QuestionResults<'a>>,
}

pub struct QuestionResults<'a> {
    pub number: usize,
    /// From first sittings.
    answers: Vec<&'a Record>,
    /// Anyone's answer, which says what was asked. The log has no trace of a question that nobody answered.
    pub asked: Option<&'a Record>,
    pub blank: usize,
}

impl<'a> PaperResults<'a> {
    /// The papers in the order in which they were first sat, and the sittings whose paper is not known.
    pub fn group(sittings: Vec<PastSitting<'a>>) -> (Vec<Self>, Vec<PastSitting<'a>>) {
        let (mut by_paper, mut of_unknown_papers) = (IndexMap::new(), Vec::new());
        for sitting in sittings {
            match sitting.paper {
                Some(paper) => by_paper.entry(paper.identity()).or_insert((paper, Vec::new())).1.push(sitting),
                None => of_unknown_papers.push(sitting),
            }
        }

        let mut papers = by_paper.into_values().map(|(paper, sittings)| Self::of(paper, sittings)).collect_vec();
        papers.sort_by_cached_key(|results| results.sittings.iter().map(PastSitting::time).min());
        (papers, of_unknown_papers)
    }

    fn of(paper: &'a Paper, sittings: Vec<PastSitting<'a>>) -> Self {
        let students = sittings.iter().filter(|sitting| sitting.is_retake == Some(false)).count();
        let unanswered = |number| QuestionResults { number, answers: Vec::new(), asked: None, blank: students };
        let mut questions = (1..=paper.questions).map(unanswered).collect_vec();

        for sitting in &sittings {
            for (number, &record) in sitting.answers.iter().filter_map(|record| Some((number_of(record)?, record))) {
                let question = &mut questions[number - 1];
                question.asked = Some(record);
                if sitting.is_retake == Some(false) {
                    question.answers.push(record);
                    question.blank -= 1;
                }
            }
        }
        Self { paper, sittings, students, questions }
    }

    /// The one that most of them typed. Another's may have had, say, other minutes.
    pub fn command(&self) -> &'a str {
        let commands = self.sittings.iter().filter_map(|sitting| Some(sitting.paper?.command.as_str()));
        commonest(commands).map_or(&self.paper.command, |(command, _)| command)
    }

    /// Those that the fewest got right, among those that anyone did not.
    pub fn hardest(&self) -> impl Iterator<Item = &QuestionResults<'a>> {
        let missed = self.questions.iter().filter(|question| question.correct() < self.students);
        missed.sorted_by_key(|question| (question.correct(), question.blank)).take(HARDEST_SHOWN)
    }
}

impl<'a> QuestionResults<'a> {
    pub fn correct(&self) -> usize {
        self.answers.iter().filter(|record| record.correct).count()
    }

    pub fn wrong(&self) -> usize {
        self.answers.len() - self.correct()
    }

    /// With how many gave it, if several did.
    pub fn commonest_wrong_answer(&self) -> Option<(&'a str, usize)> {
        let wrong = self.answers.iter().filter(|record| !record.correct).filter_map(|record| record.answer.as_deref());
        // Where the question is who wins, all who are wrong have the same answer.
        commonest(wrong.filter(|answer| !["win", "lose"].contains(answer))).filter(|&(_, count)| count > 1)
    }
}

fn commonest<'a>(texts: impl Iterator<Item = &'a str>) -> Option<(&'a str, usize)> {
    texts.counts().into_iter().min_by_key(|&(text, count)| (Reverse(count), text))
}
