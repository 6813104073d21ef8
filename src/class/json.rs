//! The whole report as one JSON object.

use serde_json::{Value, json};

use super::papers::{PaperResults, QuestionResults};
use super::report::{CommonMistake, Report, Standing};
use super::sittings::Sitting;
use crate::progress::stats::TopicStats;
use crate::text::Locale;

pub fn to_json(report: &Report<'_>, locale: Locale) -> Value {
    let unread = report
        .roster
        .unread
        .iter()
        .map(|(file, reason)| json!({ "file": file.display().to_string(), "reason": locale.say(reason) }));
    json!({
        "students": Value::from_iter(report.standings.iter().map(|standing| student(standing, report))),
        "papers": Value::from_iter(report.papers.iter().map(paper)),
        "sittings": Value::from_iter(report.sittings().map(sitting)),
        "mistakes": Value::from_iter(report.mistakes().iter().map(mistake)),
        "unread": Value::from_iter(unread),
    })
}

fn student(standing: &Standing<'_>, report: &Report<'_>) -> Value {
    let (student, tally) = (standing.student, &standing.stats.tally);
    let need = |topic: &TopicStats| {
        json!({
            "topic": topic.topic,
            "attempts": topic.recent_attempts,
            "correct": topic.recent_correct,
            "command": report.drill_command(&topic.topic, student.profile.as_deref()),
        })
    };
    json!({
        "student": student.name,
        "attempts": tally.attempts,
        "correct": tally.correct,
        "blank": standing.blank,
        "accuracy": standing.accuracy(),
        "level": tally.level,
        "due": standing.stats.due,
        "last": standing.last_answer(),
        "needs": Value::from_iter(standing.needs().map(need)),
    })
}

fn paper(results: &PaperResults<'_>) -> Value {
    json!({
        "fingerprint": results.paper.fingerprint,
        "command": results.paper.command,
        "students": results.students,
        "questions": Value::from_iter(results.questions.iter().map(question)),
        "hardest": Value::from_iter(results.hardest().map(|question| question.number)),
    })
}

fn question(results: &QuestionResults<'_>) -> Value {
    json!({
        "number": results.number,
        "puzzle": results.asked.map(|record| &record.puzzle),
        "topic": results.asked.map(|record| &record.topic),
        "correct": results.correct(),
        "wrong": results.wrong(),
        "blank": results.blank,
    })
}

fn sitting(sitting: &Sitting<'_>) -> Value {
    json!({
        "student": sitting.student.name,
        "fingerprint": sitting.paper.map(|paper| &paper.fingerprint),
        "correct": sitting.correct(),
        "questions": sitting.questions(),
        "blank": sitting.blank(),
        "retake": sitting.is_retake,
        "time": sitting.time(),
        "seconds": sitting.seconds(),
        "marks": sitting.marks(),
    })
}

fn mistake(mistake: &CommonMistake<'_>) -> Value {
    json!({ "diagnosis": mistake.diagnosis, "count": mistake.count, "students": mistake.students })
}
