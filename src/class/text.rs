//! The report for a coach to read.

use std::cmp::Reverse;

use itertools::Itertools;

use super::papers::{PaperResults, QuestionResults};
use super::report::{ClassReport, StudentSummary};
use super::sittings::{AnswerMark, PastSitting};
use crate::drill::report::{clock, date, mistake_name, percent, ruled_heading};
use crate::explain::render;
use crate::text::{Line, Locale, Text, Tone, series, typed};

const WIDTH: usize = 80;
/// As many as fit beside a name and a score.
const QUESTIONS_IN_A_ROW: usize = 12;
const MISTAKES_SHOWN: usize = 5;

pub fn to_lines(report: &ClassReport<'_>, locale: Locale) -> Vec<Line> {
    let writer = Writer { report, locale };
    // A paper that only one student of a class has sat is their own practice, and gets a line in place of a section.
    let is_set =
        |results: &&PaperResults<'_>| results.students > 1 || (report.summaries.len(), report.papers.len()) == (1, 1);
    let (set_papers, own_papers): (Vec<_>, Vec<_>) = report.papers.iter().partition(is_set);
    let others = own_papers.iter().flat_map(|results| &results.sittings).chain(&report.sittings_of_unknown_papers);

    let mut blocks = set_papers.into_iter().flat_map(|results| writer.paper(results)).collect_vec();
    blocks.extend(writer.other_sittings(others.sorted_by_key(|sitting| &sitting.student.name).collect()));
    blocks.extend(writer.students());
    blocks.extend(writer.mistakes());
    blocks.extend(writer.needs());
    render::stack(blocks)
}

/// Lines that stay together, with a blank one before the next block.
type Block = Vec<Line>;

struct Writer<'a> {
    report: &'a ClassReport<'a>,
    locale: Locale,
}

fn symbol(mark: AnswerMark) -> &'static str {
    match mark {
        AnswerMark::Right => "✓",
        AnswerMark::Wrong => "✗",
        AnswerMark::Blank => "·",
    }
}

fn score(sitting: &PastSitting<'_>) -> Text {
    let questions = sitting.questions().map_or("?".to_owned(), |questions| questions.to_string());
    format!("{}/{questions}", sitting.correct()).into()
}

fn remark(sitting: &PastSitting<'_>) -> Text {
    let retake = (sitting.is_retake == Some(true)).then(|| msg!("class-retake"));
    let interrupted = (sitting.was_interrupted() == Some(true)).then(|| msg!("class-interrupted"));
    if retake.is_none() && interrupted.is_none() {
        Text::default()
    } else {
        series(retake.into_iter().chain(interrupted))
    }
}

impl Writer<'_> {
    fn heading(&self, title: &Text) -> Block {
        vec![ruled_heading(title, WIDTH, self.locale)]
    }

    fn paragraph(&self, text: &Text) -> Block {
        self.locale.wrap(text, Tone::Plain, WIDTH)
    }

    fn indented(&self, text: &Text) -> Block {
        self.locale.hang(Line::default().gap(4), text, Tone::Plain, WIDTH)
    }

    /// On one line, so that it can be copied.
    fn command(&self, command: &str) -> Line {
        Line::of(command, Tone::Plain).indent(4)
    }

    fn table(&self, rows: impl IntoIterator<Item = Vec<Text>>) -> Block {
        let cells = |row: Vec<Text>| row.iter().map(|cell| self.locale.line(cell, Tone::Plain)).collect();
        render::align(rows.into_iter().map(cells).collect(), 2).into_iter().map(Line::trimmed).collect()
    }

    fn paper(&self, results: &PaperResults<'_>) -> Vec<Block> {
        let paper = results.paper;
        let title = msg!("class-paper", fingerprint = typed::excerpt(&paper.fingerprint), students = results.students);
        let mut blocks = vec![[self.heading(&title), vec![Line::of(results.command(), Tone::Plain)]].concat()];
        blocks.extend(results.questions.chunks(QUESTIONS_IN_A_ROW).map(|questions| self.grid(results, questions)));

        let has_sat = |name: &&String| results.sittings.iter().any(|sitting| sitting.student.name == **name);
        let absent = self.report.roster.students.iter().map(|student| &student.name).filter(|name| !has_sat(name));
        let absent = absent.map(Text::from).collect_vec();
        let mut notes = self.paragraph(&msg!("class-legend"));
        if !absent.is_empty() {
            notes.extend(self.paragraph(&msg!("class-absent", names = series(absent.into_iter()))));
        }
        blocks.push(notes);

        let hardest = results.hardest().flat_map(|question| self.hard_question(question)).collect_vec();
        if !hardest.is_empty() {
            blocks.push([self.paragraph(&msg!("class-hardest")), hardest].concat());
        }
        blocks
    }

    /// Students by questions.
    fn grid(&self, results: &PaperResults<'_>, questions: &[QuestionResults<'_>]) -> Block {
        let mut headings = vec![msg!("class-student")];
        headings.extend(questions.iter().map(|question| question.number.into()));
        headings.extend([msg!("class-score"), msg!("class-blank"), msg!("class-time")]);

        let mut rows = vec![headings];
        for sitting in &results.sittings {
            let (marks, mut row) = (sitting.marks(), vec![Text::from(&sitting.student.name)]);
            row.extend(questions.iter().map(|question| symbol(marks[question.number - 1]).into()));
            let blank = sitting.blank().unwrap_or(0);
            row.extend([score(sitting), blank.into(), clock(sitting.seconds()).into(), remark(sitting)]);
            rows.push(row);
        }

        let totals = questions.iter().map(|question| question.correct().into());
        rows.push([msg!("class-total")].into_iter().chain(totals).collect());
        self.table(rows)
    }

    fn hard_question(&self, question: &QuestionResults<'_>) -> Block {
        let (number, blank) = (question.number, question.blank);
        let Some(record) = question.asked else { return self.paragraph(&msg!("class-question-unanswered", number)) };

        let (topic, level) = (self.report.bank.topic_name(&record.topic), u64::from(record.level));
        let tally =
            msg!("class-question", number, topic, level, right = question.correct(), wrong = question.wrong(), blank);
        let mut lines = self.paragraph(&tally);
        if let Some((answer, count)) = question.commonest_wrong_answer() {
            lines.extend(self.indented(&msg!("class-wrong-answer", answer = typed::excerpt(answer), count)));
        }
        lines.extend(self.report.explain_command(record).map(|command| self.command(&command)));
        lines
    }

    fn other_sittings(&self, sittings: Vec<&PastSitting<'_>>) -> Vec<Block> {
        if sittings.is_empty() {
            return Vec::new();
        }

        let headings = vec![msg!("class-student"), msg!("class-date"), msg!("class-paper-column"), msg!("class-score")];
        let row = |sitting: &&PastSitting<'_>| {
            vec![
                Text::from(&sitting.student.name),
                date(sitting.time()).into(),
                sitting.paper.map_or("?".into(), |paper| typed::excerpt(&paper.fingerprint)),
                score(sitting),
                sitting.marks().into_iter().map(symbol).join(" ").into(),
                remark(sitting),
            ]
        };
        let mut notes = msg!("class-legend-of-marks");
        if !self.report.sittings_of_unknown_papers.is_empty() {
            notes = notes.then(msg!("class-older-release"));
        }

        let table = self.table([headings].into_iter().chain(sittings.iter().map(row)));
        vec![self.heading(&msg!("class-other-sittings")), table, self.paragraph(&notes)]
    }

    fn students(&self) -> Vec<Block> {
        let headings = vec![
            msg!("class-student"),
            msg!("class-first-tries"),
            msg!("class-correct"),
            msg!("class-blank"),
            msg!("stats-accuracy"),
            msg!("stats-level"),
            msg!("stats-due"),
            msg!("profiles-last"),
        ];
        let row = |summary: &StudentSummary<'_>| {
            let (name, tally) = (Text::from(&summary.student.name), &summary.stats.tally);
            let Some(last) = summary.last_answer() else { return vec![name, tally.attempts.into()] };
            vec![
                name,
                tally.first_attempts.into(),
                tally.first_correct.into(),
                summary.blank.into(),
                percent(summary.accuracy()).into(),
                format!("{:.1}", tally.level).into(),
                summary.stats.due.into(),
                date(last).into(),
            ]
        };

        let table = self.table([headings].into_iter().chain(self.report.summaries.iter().map(row)));
        vec![self.heading(&msg!("class-students")), table, self.paragraph(&msg!("class-students-note"))]
    }

    fn mistakes(&self) -> Vec<Block> {
        let mut lines = Vec::new();
        for mistake in self.report.mistakes().iter().take(MISTAKES_SHOWN) {
            let (name, students) = (mistake_name(mistake.diagnosis), mistake.students.len());
            lines.extend(self.paragraph(&msg!("class-mistake", name, students, count = mistake.count)));
            lines.extend(self.indented(&series(mistake.students.iter().map(|&name| name.into()))));
        }
        if lines.is_empty() {
            lines = self.paragraph(&msg!("stats-no-mistakes"));
        }
        vec![self.heading(&msg!("class-mistakes")), lines]
    }

    /// By unit, so that those who need the same one can be taught together.
    fn needs(&self) -> Vec<Block> {
        let needs = self.report.summaries.iter().flat_map(|summary| {
            summary.needs().map(|topic| {
                let (right, count) = (topic.recent_correct, topic.recent_attempts);
                (&topic.topic, msg!("class-needy", name = &summary.student.name, right, count))
            })
        });
        let by_topic =
            needs.into_group_map().into_iter().sorted_by_key(|(topic, needy)| (Reverse(needy.len()), *topic));

        let mut lines = Vec::new();
        for (topic, needy) in by_topic {
            let unit = self.report.bank.topic_name(topic);
            lines.extend(self.paragraph(&msg!("class-need", unit, names = series(needy.into_iter()))));
            match self.report.drill_command(topic, None) {
                Some(command) => lines.push(self.command(&command)),
                None => lines.extend(self.indented(&msg!("class-topic-unknown"))),
            }
        }

        let note = if lines.is_empty() { msg!("class-no-needs") } else { msg!("class-needs-note") };
        vec![self.heading(&msg!("class-needs")), lines, self.paragraph(&note)]
    }
}
