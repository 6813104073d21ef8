//! What the class's attempts add up to.

use std::cmp::Reverse;

use itertools::Itertools;
use jiff::Timestamp;
use serde::Serialize;

use super::papers::PaperResults;
use super::roster::Roster;
use super::sittings::PastSitting;
use super::student::Student;
use crate::bank::Bank;
use crate::drill::{Sources, commands};
use crate::progress::Record;
use crate::progress::stats::{Stats, TopicStats};
use crate::text::{Text, typed};

/// More would be no advice.
const MOST_NEEDS: usize = 3;

pub struct ClassReport<'a> {
    pub roster: &'a Roster,
    pub bank: &'a Bank,
    sources: &'a Sources,
    /// In the roster's order.
    pub summaries: Vec<StudentSummary<'a>>,
    pub papers: Vec<PaperResults<'a>>,
    /// Those that an older release logged.
    pub sittings_of_unknown_papers: Vec<PastSitting<'a>>,
}

pub struct StudentSummary<'a> {
    pub student: &'a Student,
    pub stats: Stats,
    /// How many questions they left blank, in first sittings.
    pub blank: usize,
}

/// A wrong method, by its id.
#[derive(Serialize)]
pub struct CommonMistake<'a> {
    pub diagnosis: &'a str,
    pub count: usize,
    pub students: Vec<&'a str>,
}

impl<'a> ClassReport<'a> {
    pub fn of(roster: &'a Roster, bank: &'a Bank, sources: &'a Sources) -> Self {
        let (mut summaries, mut sittings) = (Vec::new(), Vec::new());
        for student in &roster.students {
            let own = PastSitting::all_of(student);
            let blank =
                own.iter().filter(|sitting| sitting.is_retake == Some(false)).filter_map(PastSitting::blank).sum();
            summaries.push(StudentSummary { student, stats: Stats::of(&student.attempts, bank.kinds), blank });
            sittings.extend(own);
        }

        let (papers, sittings_of_unknown_papers) = PaperResults::group(sittings);
        Self { roster, bank, sources, summaries, papers, sittings_of_unknown_papers }
    }

    /// Paper by paper, and within each by student.
    pub fn sittings(&self) -> impl Iterator<Item = &PastSitting<'a>> {
        self.papers.iter().flat_map(|results| &results.sittings).chain(&self.sittings_of_unknown_papers)
    }

    /// Those that the most students make come first.
    pub fn mistakes(&self) -> Vec<CommonMistake<'_>> {
        let made = self.summaries.iter().flat_map(|summary| {
            let name = summary.student.name.as_str();
            summary.stats.mistakes.iter().map(move |mistake| (mistake.diagnosis.as_str(), (name, mistake.count)))
        });
        let mistakes = made.into_group_map().into_iter().map(|(diagnosis, makers)| CommonMistake {
            diagnosis,
            count: makers.iter().map(|(_, count)| count).sum(),
            students: makers.iter().sorted_by_key(|(_, count)| Reverse(*count)).map(|(name, _)| *name).collect(),
        });
        mistakes
            .sorted_by_key(|mistake| (Reverse((mistake.students.len(), mistake.count)), mistake.diagnosis))
            .collect()
    }

    /// `None` for a topic that is in none of the coach's banks.
    pub fn drill_command(&self, topic: &str, profile: Option<&str>) -> Option<String> {
        self.bank.has_puzzles_on(topic).then(|| commands::drill_topic(topic, profile, self.sources))
    }

    /// What shows a question and works it out. A warm-up has none.
    pub fn explain_command(&self, record: &Record) -> Option<String> {
        if record.is_crack() {
            return Some(commands::show_problem(&record.puzzle));
        }
        Some(commands::explain(record.game.as_ref()?, &record.position, self.sources))
    }

    /// A sitting has a random id, so two students who have the same one have the same file, or imported it.
    pub fn notices_of_shared_sittings(&self) -> Vec<Text> {
        let by_answer = self.sittings().map(|sitting| (&sitting.answers[0].id, &sitting.student.name)).into_group_map();
        let pairs = by_answer.into_values().flat_map(|names| names.into_iter().tuple_windows()).sorted().dedup();
        let notice = |(first, second): (&String, &String)| {
            msg!("class-shared-sitting", first = typed::excerpt(first), second = typed::excerpt(second))
        };
        pairs.map(notice).collect()
    }
}

impl StudentSummary<'_> {
    /// The topics, which are the units of the course, that this student should drill.
    pub fn needs(&self) -> impl Iterator<Item = &TopicStats> {
        self.stats.weak_topics().take(MOST_NEEDS)
    }

    /// Of first attempts, with each blank as a miss. The student's own stats know nothing of blanks.
    pub fn accuracy(&self) -> Option<f64> {
        let asked = self.stats.tally.first_attempts + self.blank;
        (asked > 0).then(|| self.stats.tally.first_correct as f64 / asked as f64)
    }

    pub fn last_answer(&self) -> Option<Timestamp> {
        self.student.attempts.last().map(|record| record.time)
    }
}
