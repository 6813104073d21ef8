//! Students sit real contests in folders of their own, and the report is held against what they did.

use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};
use tempfile::TempDir;

use super::*;
use crate::drill::tests::{library_of, right_answer, spliced, unlimited};
use crate::drill::{CrackSitting, Filter, HandIn, Library, PaperPlan, Round, Sources, Trainer, kinds};
use crate::progress::{Home, Progress, Record};
use crate::text::Locale;
use crate::theory::Allowance;

const OLD_EXPORT: &str = include_str!("../../tests/fixtures/export-format-1.jsonl");
const EXPORT: &str = include_str!("../../tests/fixtures/exports/seat-01.jsonl");

fn library() -> Library {
    library_of("game = 'nim'\nposition = '{5..9} {20..9999}'\nask = 'grundy'")
}

struct School(TempDir);

impl School {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn home(&self, profile: Option<&str>) -> Home {
        Home::at(self.0.path().join("home"), profile.map(str::to_owned))
    }

    fn progress(&self, profile: &str) -> Progress {
        Progress::open(Some(&self.home(Some(profile))), kinds())
    }

    /// A question for each mark: `+` is answered rightly, `-` wrongly, and `.` not at all. It is not handed in.
    fn answer(&self, profile: &str, seed: u64, marks: &str) -> Trainer {
        let filter = Filter { count: marks.len(), ..Filter::default() };
        let round = Round::mock(&library(), filter, seed, None, &unlimited()).unwrap();
        let mut trainer = Trainer::new(library(), Sources::default(), self.progress(profile), 1);
        trainer.begin(round, &unlimited()).unwrap();

        let Trainer { sitting: Some(sitting), progress, .. } = &mut trainer else { unreachable!() };
        for (index, mark) in marks.chars().enumerate().filter(|(_, mark)| *mark != '.') {
            sitting.go_to(Some(index), progress, &unlimited());
            let working = sitting.working_mut().unwrap();
            working.typed = if mark == '+' { right_answer(&working.asked) } else { "0".to_owned() };
        }
        sitting.go_to(None, progress, &unlimited());
        trainer
    }

    fn sit(&self, profile: &str, seed: u64, marks: &str) {
        self.answer(profile, seed, marks).wind_up(&unlimited());
    }

    fn write(&self, file: &str, text: &str) -> PathBuf {
        let path = self.0.path().join("exports").join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, text).unwrap();
        path
    }

    fn export(&self, profile: &str, named: Option<&str>) -> String {
        let line = |record| json!(Record { profile: named.map(str::to_owned), ..record }).to_string() + "\n";
        self.progress(profile).history().into_iter().map(line).collect()
    }

    fn profiles(&self) -> Roster {
        let mut roster = Roster::default();
        roster.read_profiles(&self.home(None)).unwrap();
        roster.finish();
        roster
    }

    fn exports(&self) -> Roster {
        let mut roster = Roster::default();
        roster.read(&[self.0.path().join("exports")], |_| false);
        roster.finish();
        roster
    }
}

struct Printed {
    json: Value,
    csv: String,
    text: String,
    notices: String,
}

fn printed(roster: &Roster) -> Printed {
    let (bank, sources, locale) = (library().bank, Sources::default(), Locale::default());
    let report = ClassReport::of(roster, &bank, &sources);
    let notices = roster.notices.iter().cloned().chain(report.notices_of_shared_sittings());
    Printed {
        json: json!(to_json(&report, locale)),
        csv: String::from_utf8(to_csv(&report).unwrap()).unwrap(),
        text: to_lines(&report, locale).iter().join("\n"),
        notices: notices.map(|notice| locale.say(&notice)).join("\n"),
    }
}

/// The values of these keys in each object of a list.
fn columns(list: &Value, keys: &[&str]) -> Value {
    list.as_array().unwrap().iter().map(|item| Value::from_iter(keys.iter().map(|&key| item[key].clone()))).collect()
}

#[test]
fn blanks_count_and_a_retake_is_marked_and_left_out_of_the_totals() {
    let school = School::new();
    school.sit("a", 7, "+.....");
    school.sit("b", 7, "++-+-.");
    school.sit("b", 7, "++++++");
    school.sit("c", 7, "+--+-.");
    school.sit("d", 8, "++++++");
    let Printed { json, text, .. } = printed(&school.profiles());

    let expected = json!([
        ["a", 1, 6, 5, false],
        ["b", 3, 6, 1, false],
        ["b", 6, 6, 0, true],
        ["c", 2, 6, 1, false],
        ["d", 6, 6, 0, false]
    ]);
    assert_eq!(columns(&json["sittings"], &["student", "correct", "questions", "blank", "retake"]), expected);

    let students = columns(&json["students"], &["attempts", "first_attempts", "blank", "accuracy"]);
    assert_eq!((&students[0], &students[1]), (&json!([1, 1, 5, 1.0 / 6.0]), &json!([11, 5, 1, 0.5])));

    let paper = &json["papers"][0];
    let tallies = json!([[3, 0, 0], [1, 1, 1], [0, 2, 1], [2, 0, 1], [0, 2, 1], [0, 0, 3]]);
    assert_eq!(columns(&paper["questions"], &["correct", "wrong", "blank"]), tallies);
    assert_eq!((&paper["hardest"], &paper["command"]), (&json!([3, 5, 6]), &json!("mexdrill mock --count 6 --seed 7")));
    assert!(text.contains("Not known to have sat it: d.") && text.contains("2 students answered \"0\""), "{text}");
}

#[test]
fn a_unit_is_needed_by_those_who_miss_it() {
    let school = School::new();
    school.sit("a", 7, "+---");
    school.sit("b", 7, "+++-");
    let needs = columns(&printed(&school.profiles()).json["students"], &["needs"]);
    let command = "mexdrill drill --profile a --topic practice";
    assert_eq!(needs, json!([[[{ "topic": "practice", "correct": 1, "attempts": 4, "command": command }]], [[]]]));
}

#[test]
fn a_game_that_is_cracked_counts_only_until_the_paper_is_handed_in() {
    let school = School::new();
    let (mut progress, plan) = (school.progress("a"), PaperPlan { seed: 5, levels: None, minutes: None });
    let mut sitting = CrackSitting::of_paper(plan, &mut progress, Allowance::default(), &unlimited()).unwrap();
    let submit = |sitting: &mut CrackSitting, index: usize, is_right: bool, progress: &mut Progress| {
        let work = &mut sitting.works[index];
        let constant = if work.crack.problem.wanted.key() == "outcome" { "true" } else { "1" };
        work.draft.formula = if is_right { work.crack.problem.solution.clone() } else { constant.to_owned() };
        work.hand_in(HandIn::Formula, progress, &unlimited()).unwrap();
    };

    submit(&mut sitting, 0, false, &mut progress);
    submit(&mut sitting, 0, true, &mut progress);
    submit(&mut sitting, 1, false, &mut progress);
    sitting.hand_in_paper(&mut progress);
    submit(&mut sitting, 1, true, &mut progress);
    submit(&mut sitting, 2, true, &mut progress);

    let sittings = &printed(&school.profiles()).json["sittings"];
    assert_eq!(columns(sittings, &["marks"]), json!([[["right", "wrong", "blank"]]]));
}

#[test]
fn profiles_are_read_without_a_change_even_after_a_crash() {
    fn files(folder: &Path) -> Vec<(PathBuf, Vec<u8>)> {
        let entries = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().map(Result::unwrap);
        let files = entries.filter(|entry| entry.file_type().is_file());
        files.map(|file| (file.path().to_owned(), fs::read(file.path()).unwrap())).collect()
    }

    let school = School::new();
    drop(school.answer("crashed", 7, "+-."));
    school.sit("damaged", 7, "+++");
    fs::write(school.home(Some("damaged")).folder.join("progress.sqlite3"), [7; 5_000]).unwrap();

    let before = files(school.0.path());
    let roster = school.profiles();
    assert!(files(school.0.path()) == before);
    assert!(matches!(&roster.unread[..], [(folder, _)] if folder.ends_with("profile-damaged")));
    let sittings = columns(&printed(&roster).json["sittings"], &["student", "marks", "interrupted"]);
    assert_eq!(sittings, json!([["crashed", ["right", "wrong", "blank"], true]]));
}

#[test]
fn a_student_is_named_by_their_profile_or_else_by_the_file() {
    let school = School::new();
    for profile in ["a", "b", "c", "d"] {
        school.sit(profile, 7, "+-");
    }
    school.write("monday.jsonl", &school.export("a", Some("a")));
    school.write("week 1/b.jsonl", &school.export("b", None));
    school.sit("a", 8, "++");
    school.sit("b", 8, "++");
    school.write("friday.jsonl", &school.export("a", Some("a")));
    school.write("week 2/b.jsonl", &school.export("b", None));
    let namesakes = ["c", "d"].map(|name| school.write(&format!("{name}/export.jsonl"), &school.export(name, None)));

    let Printed { json, notices, .. } = printed(&school.exports());
    let students = columns(&json["students"], &["student", "attempts"]);
    let students = students.as_array().unwrap();
    assert_eq!((students.len(), notices.as_str()), (4, ""));
    for expected in [json!(["a", 4]), json!(["b", 4]), json!([namesakes[0], 2]), json!([namesakes[1], 2])] {
        assert!(students.contains(&expected), "{expected} is not in {students:?}");
    }
}

#[test]
fn a_copied_file_and_a_shared_profile_are_pointed_out() {
    let school = School::new();
    school.sit("a", 7, "++");
    school.sit("b", 7, "--");
    school.write("1.jsonl", &school.export("a", Some("me")));
    school.write("2.jsonl", &school.export("b", Some("me")));
    school.write("copy.jsonl", &school.export("a", None));
    let notices = printed(&school.exports()).notices;
    assert!(notices.contains("both have the profile \"me\"") && notices.contains("\"copy\" and \"me\""), "{notices}");
}

#[test]
fn an_old_export_claims_no_more_than_it_knows_and_a_bad_file_stops_no_other() {
    let school = School::new();
    school.write("old.jsonl", OLD_EXPORT);
    school.write("cut.jsonl", &OLD_EXPORT[..500]);
    school.write("empty.jsonl", "");
    school.write("marks.csv", "student,correct");
    school.write(".DS_Store", "\0");

    let Printed { json, text, .. } = printed(&school.exports());
    let sittings = columns(&json["sittings"], &["student", "correct", "questions", "fingerprint", "retake", "marks"]);
    assert_eq!(sittings, json!([["old", 1, null, null, null, ["right"]]]));
    assert!(text.contains("1/?"), "{text}");
    assert_eq!(columns(&json["students"], &["student", "attempts"]), json!([["empty", 0], ["old", 6]]));
    assert_eq!(columns(&json["mistakes"], &["diagnosis", "count"]), json!([["split", 2]]));

    let unread = json["unread"].to_string();
    assert_eq!(json["unread"].as_array().unwrap().len(), 1);
    assert!(unread.contains("cut.jsonl") && unread.contains("Line 2"), "{unread}");
}

#[test]
fn the_csv_keeps_names_whole_and_makes_no_formula() {
    let names = [
        ("3号机", "3号机"),
        ("a,\"b\"", "a,\"b\""),
        ("=1+1", "'=1+1"),
        ("＠sum", "'＠sum"),
        ("\u{1b}-2\n", "'-2 "),
        ("a;=1", "a;'=1"),
    ];
    for (name, cell) in names {
        let school = School::new();
        school.sit("a", 7, "+.-");
        school.write("a.jsonl", &school.export("a", Some(name)));

        let Printed { csv, text, .. } = printed(&school.exports());
        let mut reader = ::csv::Reader::from_reader(csv.strip_prefix('\u{feff}').unwrap().as_bytes());
        let headings = reader.headers().unwrap().iter().join(" ");
        assert_eq!(headings, "student fingerprint correct questions blank retake time seconds interrupted q1 q2 q3");
        let row = reader.records().exactly_one().ok().unwrap().unwrap();
        assert_eq!(
            [0, 2, 3, 4, 8, 9, 10, 11].map(|column| &row[column]),
            [cell.trim_end(), "1", "3", "1", "false", "1", "", "0"]
        );
        assert!(!text.contains('\u{1b}'));
    }
}

proptest! {
    #![proptest_config(Config { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_damaged_export_is_named_or_adds_up(key in "number|questions|hash|round|id|mode|profile", text in "[0-9]{1,5}|\\PC{0,3}") {
        let value_starts = EXPORT.rfind(&format!("\"{key}\":")).unwrap() + key.len() + 3;
        let school = School::new();
        school.write("sound.jsonl", EXPORT);
        school.write("damaged.jsonl", &spliced(&EXPORT.replace("seat-01", "seat-09"), value_starts + text.len() % 2, &text));

        let json = printed(&school.exports()).json;
        prop_assert!(json["unread"].as_array().unwrap().len() + json["students"].as_array().unwrap().len() >= 2);
        for sitting in json["sittings"].as_array().unwrap().iter().filter(|sitting| !sitting["questions"].is_null()) {
            let count = |mark: &str| sitting["marks"].as_array().unwrap().iter().filter(|own| *own == mark).count();
            prop_assert_eq!(json!([count("right"), count("blank")]), json!([sitting["correct"], sitting["blank"]]));
        }
    }
}
