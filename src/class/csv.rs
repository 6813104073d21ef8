//! The sittings as a spreadsheet opens them.

use std::io;

use super::report::ClassReport;
use super::sittings::{AnswerMark, PastSitting};
use crate::drill::report::date_and_time;
use crate::text::{printable, typed};

const COLUMNS: [&str; 9] =
    ["student", "fingerprint", "correct", "questions", "blank", "retake", "time", "seconds", "interrupted"];
/// Without it, Excel reads the file in the system's own code page, and garbles Chinese names.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub fn to_csv(report: &ClassReport<'_>) -> io::Result<Vec<u8>> {
    let most_questions = report.sittings().map(|sitting| sitting.marks().len()).max().unwrap_or(0);
    let mut writer = ::csv::Writer::from_writer(Vec::from(BYTE_ORDER_MARK));

    let numbers = (1..=most_questions).map(|number| format!("q{number}"));
    writer.write_record(COLUMNS.map(str::to_owned).into_iter().chain(numbers))?;
    for sitting in report.sittings() {
        let mut row = row(sitting);
        row.resize(COLUMNS.len() + most_questions, String::new());
        writer.write_record(row)?;
    }
    writer.into_inner().map_err(|error| error.into_error())
}

/// What an older release did not log is left empty.
fn row(sitting: &PastSitting<'_>) -> Vec<String> {
    fn if_known(value: Option<impl ToString>) -> String {
        value.map(|value| value.to_string()).unwrap_or_default()
    }

    let mut row = vec![
        inert(&sitting.student.name),
        if_known(sitting.paper.map(|paper| inert(&paper.fingerprint))),
        sitting.correct().to_string(),
        if_known(sitting.questions()),
        if_known(sitting.blank()),
        if_known(sitting.is_retake),
        date_and_time(sitting.time()),
        sitting.seconds().to_string(),
        if_known(sitting.was_interrupted()),
    ];
    row.extend(sitting.marks().into_iter().map(|mark| match mark {
        AnswerMark::Right => "1".to_owned(),
        AnswerMark::Wrong => "0".to_owned(),
        AnswerMark::Blank => String::new(),
    }));
    row
}

/// Text from a student's file, with an apostrophe wherever a spreadsheet would see the start of a formula.
fn inert(text: &str) -> String {
    let guarded = |cell: &str| {
        let first = cell.chars().map(typed::fold_char).find(|c| !" \"".contains(*c));
        if first.is_some_and(|c| "=+-@".contains(c)) { format!("'{cell}") } else { cell.to_owned() }
    };
    // In much of Europe, a spreadsheet starts a new cell at each semicolon.
    printable(text.replace('\n', " ")).split_inclusive(';').map(guarded).collect()
}
