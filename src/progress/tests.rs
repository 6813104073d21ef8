use std::collections::HashSet;
use std::fs;

use itertools::Itertools;
use jiff::{SignedDuration, Timestamp};

use super::model::schedule::Grade;
use super::model::stats::{Stats, misses};
use super::store::rescue::attempts_in_store;
use super::*;
use crate::drill::kinds;
use crate::text::{Lang, Locale};

pub fn day(number: i64) -> Timestamp {
    Timestamp::from_second(1_800_000_000).unwrap() + SignedDuration::from_hours(24 * number)
}

pub fn record(topic: &str, level: u8, correct: bool, seconds: u32, time: Timestamp) -> Record {
    Record {
        format: 1,
        id: fresh_id(),
        time,
        order: time.as_millisecond(),
        topic: topic.to_owned(),
        level,
        ask: "grundy".to_owned(),
        correct,
        millis: seconds * 1_000,
        ..Record::default()
    }
}

fn days_until_due(records: &[Record]) -> usize {
    let mut learner = Learner::default();
    records.iter().for_each(|record| learner.learn(record, kinds()));
    let last = records.last().unwrap().time;
    (0..).position(|days| learner.skills_due(last + SignedDuration::from_hours(24 * days)) == 1).unwrap()
}

/// Quick answers a quarter of a minute apart, right where the character is `+`.
fn sitting(results: &str, start: Timestamp) -> Vec<Record> {
    let answer = |(result, index): (char, i64)| {
        record("nim", 2, result == '+', 5, start + SignedDuration::from_secs(15 * index))
    };
    results.chars().zip(0..).map(answer).collect()
}

#[test]
fn a_days_answers_to_a_skill_are_one_review() {
    let once = days_until_due(&sitting("+", day(0)));
    assert!((2..14).contains(&once));
    let before_midnight = "2027-03-01T23:58:00Z".parse().unwrap();
    assert_eq!(days_until_due(&sitting(&"+".repeat(20), before_midnight)), once);
    let evening = day(0) + SignedDuration::from_hours(12);
    assert_eq!(days_until_due(&[sitting("+++", day(0)), sitting("+++", evening)].concat()), once);
    assert!(days_until_due(&[sitting("+", day(0)), sitting("+", day(1))].concat()) > once);
}

#[test]
fn a_days_grade_is_that_of_all_its_answers() {
    let [perfect, one_slip, failed] = ["++++", "+++-", "+-+-"].map(|results| days_until_due(&sitting(results, day(0))));
    assert!(perfect > one_slip && one_slip > failed && failed == 1, "{perfect} {one_slip} {failed}");
    assert_eq!(days_until_due(&sitting("-+++", day(0))), one_slip);
}

#[test]
fn a_skill_that_an_earlier_summary_pushed_years_away_falls_due() {
    let (folder, month_ago) = (tempfile::tempdir().unwrap(), Timestamp::now() - SignedDuration::from_hours(24 * 30));
    let mut store = Store::new(folder.path(), kinds());
    store.add(&sitting(&"+".repeat(20), month_ago)).unwrap();
    let as_released = "UPDATE summary SET version = 2, learner = json_set(learner, \
                       '$.topics.nim.skills.grundy.memory.stability', 1222.0)";
    rusqlite::Connection::open(folder.path().join("progress.sqlite3")).unwrap().execute(as_released, []).unwrap();
    assert_eq!(store.learner().unwrap().skills_due(Timestamp::now()), 1);
    assert_eq!(serde_json::json!(Stats::of(&store.attempts().unwrap(), kinds()))["due"], 1);
}

#[test]
fn the_grade_follows_correctness_time_and_hints() {
    let grade =
        |correct, seconds, hints| Grade::of(&Record { hints, ..record("nim", 2, correct, seconds, day(0)) }, kinds());
    let grades = [grade(true, 10, 0), grade(true, 40, 0), grade(true, 90, 0), grade(true, 10, 1), grade(true, 10, 3)];
    assert_eq!(grades, [Grade::Easy, Grade::Good, Grade::Hard, Grade::Hard, Grade::Again]);
    assert_eq!(grade(false, 10, 0), Grade::Again);
}

#[test]
fn the_level_settles_where_three_in_four_are_right_and_ignores_hints_and_retries() {
    let mut learner = Learner::default();
    (0..400).for_each(|number| learner.learn(&record("nim", 3, number % 4 != 1, 60, day(0)), kinds()));
    assert!((learner.rating.level() - 3.0).abs() < 0.3, "{}", learner.rating.level());
    let before = learner.rating;
    learner.learn(&Record { hints: 1, ..record("nim", 5, true, 9, day(0)) }, kinds());
    learner.learn(&Record { mode: Mode::Retry, ..record("nim", 5, true, 9, day(0)) }, kinds());
    assert_eq!(learner.rating, before);
}

#[test]
fn the_level_stays_steady_over_years_of_answers() {
    let mut rating = super::model::rating::Rating::default();
    for number in 0..300_000_u32 {
        rating = rating.after((number / 20 % 5) as u8 + 1, number % 7 > 1);
        assert!(number < 1_000 || (1.5..4.7).contains(&rating.level()), "{} after {number}", rating.level());
    }
}

#[test]
fn a_wrong_clock_neither_hides_a_skill_nor_reorders_the_log() {
    let folder = tempfile::tempdir().unwrap();
    let far = Timestamp::now() + SignedDuration::from_hours(24 * 20_000);
    Store::new(folder.path(), kinds()).add(&[record("nim", 1, true, 5, far)]).unwrap();
    let mut progress = Progress::open(Some(&Home::at(folder.path().to_owned(), None)), kinds());
    assert!(progress.learner.skill("nim", "grundy").unwrap().is_due(Timestamp::now()));
    progress.record([record("nim", 1, false, 5, far)]);
    assert_eq!(progress.history().iter().map(|record| record.correct).collect_vec(), [true, false]);
    assert!(
        progress.learner.skill("nim", "grundy").unwrap().is_due(Timestamp::now() + SignedDuration::from_hours(24 * 30))
    );
}

#[test]
fn the_saved_summary_equals_a_replay_in_whatever_order_attempts_arrive() {
    let records = (0..30).map(|number| record("nim", 2, number % 3 > 0, 20, day(number))).collect_vec();
    let mut replayed = Learner::default();
    records.iter().for_each(|record| replayed.learn(record, kinds()));
    let folder = tempfile::tempdir().unwrap();
    let mut store = Store::new(folder.path(), kinds());
    let added = [&records[10..20], &records[..15], &records[20..], &records[..]].map(|some| store.add(some).unwrap().0);
    assert_eq!(added, [10, 10, 10, 0]);
    assert_eq!(store.attempts().unwrap(), records);
    assert_eq!(store.learner().unwrap(), replayed);
}

#[test]
fn a_newer_store_is_left_unchanged_while_the_drill_goes_on_in_memory() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("progress.sqlite3");
    rusqlite::Connection::open(&path)
        .unwrap()
        .execute_batch("CREATE TABLE later (x); PRAGMA user_version = 2")
        .unwrap();
    let before = fs::read(&path).unwrap();
    let mut progress = Progress::open(Some(&Home::at(folder.path().to_owned(), None)), kinds());
    progress.record([record("nim", 1, false, 5, day(0))]);
    assert!(Locale::default().say(progress.trouble.as_ref().unwrap()).contains("newer"));
    assert_eq!((progress.learner.attempts, progress.history().len()), (1, 1));
    assert!(fs::read(&path).unwrap() == before);
}

#[test]
fn attempts_that_could_not_be_saved_are_saved_once_they_can() {
    let folder = tempfile::tempdir().unwrap();
    let root = folder.path().join("home");
    fs::write(&root, "a file where the folder should be").unwrap();
    let mut progress = Progress::open(Some(&Home::at(root.clone(), None)), kinds());
    progress.record([record("nim", 1, true, 5, day(0))]);
    assert!(progress.trouble.is_some());
    fs::remove_file(&root).unwrap();
    progress.record([record("nim", 1, true, 5, day(0))]);
    assert!(progress.trouble.is_none());
    assert_eq!(Store::new(&root, kinds()).attempts().unwrap().len(), 2);
}

#[test]
fn saving_a_setting_keeps_the_others() {
    let folder = tempfile::tempdir().unwrap();
    let (home, path) = (Home::at(folder.path().to_owned(), None), folder.path().join("settings.json"));
    let mut progress = Progress::open(Some(&home), kinds());
    fs::write(&path, "\u{feff}{\"lang\": \"ZH\", \"later\": 1, \"round_length\": 0}").unwrap();
    assert_eq!(progress.change(Settings { ascii: true, ..progress.settings }), None);
    assert_eq!(Settings::load(folder.path()).0, Settings { lang: Some(Lang::Zh), ascii: true, round_length: 10 });
    assert!(fs::read_to_string(path).unwrap().contains("later"));
}

#[test]
fn stats_count_first_attempts_and_the_notebook_follows_corrections() {
    let at = |position: &str, record| Record { position: position.to_owned(), ..record };
    let history = [
        at("1", record("nim", 1, false, 10, day(0))),
        at("2", record("dag", 1, true, 20, day(1))),
        at("3", record("nim", 1, false, 60, day(2))),
        at("1", Record { mode: Mode::Retry, ..record("nim", 1, true, 1, day(3)) }),
    ];
    let stats = Stats::of(&history, kinds());
    assert_eq!((stats.tally.attempts, stats.tally.correct), (4, 2));
    assert_eq!((stats.tally.accuracy, stats.tally.median_seconds), (Some(1.0 / 3.0), Some(20.0)));
    assert_eq!([stats.weakest(|_| true), stats.weakest(|topic| topic != "nim")], [Some("nim"), Some("dag")]);
    let listed = misses(&history).into_iter().map(|miss| (miss.record.position, miss.is_corrected)).collect_vec();
    assert_eq!(listed, [("3".to_owned(), false), ("1".to_owned(), true)]);
    assert_eq!((0..1_000).map(|_| fresh_id()).collect::<HashSet<_>>().len(), 1_000);
}

#[test]
fn a_reset_keeps_a_backup_from_which_everything_comes_back() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path().to_owned(), None);
    let mut progress = Progress::open(Some(&home), kinds());
    assert_eq!(progress.reset(), Ok(None));

    for number in 1..=2 {
        progress.record(sitting(&"+".repeat(number), day(0)));
        let history = progress.history();
        let backup = progress.reset().unwrap().unwrap();
        assert_eq!(backup, folder.path().join(format!("backup-{number}/progress.sqlite3")));
        assert_eq!(attempts_in_store(&fs::read(backup).unwrap()), Some(Ok(history)));
        assert_eq!(progress.learner, Learner::default());
        assert_eq!(Progress::open(Some(&home), kinds()).history(), []);
    }
}

#[test]
fn a_store_that_was_set_aside_goes_into_the_backup_and_does_not_come_back() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = Store::new(folder.path(), kinds());
    store.add(&sitting("++", day(0))).unwrap();
    fs::rename(folder.path().join("progress.sqlite3"), folder.path().join("progress.damaged-1.sqlite3")).unwrap();
    store.add(&sitting("-", day(1))).unwrap();

    let backup = store.reset().unwrap().unwrap();
    assert_eq!(attempts_in_store(&fs::read(backup).unwrap()).unwrap().unwrap().len(), 3);
    assert_eq!(store.attempts().unwrap(), []);
}

#[test]
fn days_in_a_row_last_until_a_whole_day_is_missed() {
    let mut learner = Learner::default();
    for number in [0, 2, 3, 3, 4] {
        learner.learn(&record("nim", 1, false, 5, day(number)), kinds());
    }
    assert_eq!([4, 5, 6].map(|number| learner.days_in_a_row(day(number))), [3, 3, 0]);
}
