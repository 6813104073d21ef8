//! The whole report as one JSON object.

use std::path::PathBuf;

use jiff::Timestamp;
use serde::Serialize;

use super::papers::{PaperResults, QuestionResults};
use super::report::{ClassReport, CommonMistake, StudentSummary};
use super::sittings::{AnswerMark, PastSitting};
use crate::progress::stats::TopicStats;
use crate::text::{Locale, Text};

#[derive(Serialize)]
struct ReportJson<'a> {
    students: Vec<StudentJson<'a>>,
    papers: Vec<PaperJson<'a>>,
    sittings: Vec<SittingJson<'a>>,
    mistakes: Vec<CommonMistake<'a>>,
    unread: Vec<UnreadJson>,
}

#[derive(Serialize)]
struct StudentJson<'a> {
    student: &'a str,
    attempts: usize,
    correct: usize,
    first_attempts: usize,
    first_correct: usize,
    blank: usize,
    accuracy: Option<f64>,
    level: f64,
    due: usize,
    last: Option<Timestamp>,
    needs: Vec<NeedJson<'a>>,
}

#[derive(Serialize)]
struct NeedJson<'a> {
    topic: &'a str,
    correct: usize,
    attempts: usize,
    command: Option<String>,
}

#[derive(Serialize)]
struct PaperJson<'a> {
    fingerprint: &'a str,
    command: &'a str,
    students: usize,
    questions: Vec<QuestionJson<'a>>,
    hardest: Vec<usize>,
}

#[derive(Serialize)]
struct QuestionJson<'a> {
    number: usize,
    puzzle: Option<&'a String>,
    topic: Option<&'a String>,
    correct: usize,
    wrong: usize,
    blank: usize,
}

#[derive(Serialize)]
struct SittingJson<'a> {
    student: &'a str,
    fingerprint: Option<&'a String>,
    correct: usize,
    questions: Option<usize>,
    blank: Option<usize>,
    retake: Option<bool>,
    time: Timestamp,
    seconds: u64,
    interrupted: Option<bool>,
    marks: Vec<AnswerMark>,
}

#[derive(Serialize)]
struct UnreadJson {
    file: String,
    reason: String,
}

pub fn to_json<'a>(report: &'a ClassReport<'a>, locale: Locale) -> impl Serialize {
    let unread =
        |(file, reason): &(PathBuf, Text)| UnreadJson { file: file.display().to_string(), reason: locale.say(reason) };
    ReportJson {
        students: report.summaries.iter().map(|summary| student(summary, report)).collect(),
        papers: report.papers.iter().map(paper).collect(),
        sittings: report.sittings().map(sitting).collect(),
        mistakes: report.mistakes(),
        unread: report.roster.unread.iter().map(unread).collect(),
    }
}

fn student<'a>(summary: &'a StudentSummary<'a>, report: &ClassReport<'_>) -> StudentJson<'a> {
    let (student, tally) = (summary.student, &summary.stats.tally);
    let need = |topic: &'a TopicStats| NeedJson {
        topic: &topic.topic,
        correct: topic.recent_correct,
        attempts: topic.recent_attempts,
        command: report.drill_command(&topic.topic, student.profile.as_deref()),
    };
    StudentJson {
        student: &student.name,
        attempts: tally.attempts,
        correct: tally.correct,
        first_attempts: tally.first_attempts,
        first_correct: tally.first_correct,
        blank: summary.blank,
        accuracy: summary.accuracy(),
        level: tally.level,
        due: summary.stats.due,
        last: summary.last_answer(),
        needs: summary.needs().map(need).collect(),
    }
}

fn paper<'a>(results: &PaperResults<'a>) -> PaperJson<'a> {
    PaperJson {
        fingerprint: &results.paper.fingerprint,
        command: results.command(),
        students: results.students,
        questions: results.questions.iter().map(question).collect(),
        hardest: results.hardest().map(|question| question.number).collect(),
    }
}

fn question<'a>(results: &QuestionResults<'a>) -> QuestionJson<'a> {
    QuestionJson {
        number: results.number,
        puzzle: results.asked.map(|record| &record.puzzle),
        topic: results.asked.map(|record| &record.topic),
        correct: results.correct(),
        wrong: results.wrong(),
        blank: results.blank,
    }
}

fn sitting<'a>(sitting: &PastSitting<'a>) -> SittingJson<'a> {
    SittingJson {
        student: &sitting.student.name,
        fingerprint: sitting.paper.map(|paper| &paper.fingerprint),
        correct: sitting.correct(),
        questions: sitting.questions(),
        blank: sitting.blank(),
        retake: sitting.is_retake,
        time: sitting.time(),
        seconds: sitting.seconds(),
        interrupted: sitting.was_interrupted(),
        marks: sitting.marks(),
    }
}
