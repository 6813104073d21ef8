use std::collections::HashSet;
use std::fs;

use itertools::Itertools;
use jiff::{SignedDuration, Timestamp};
use rand::SeedableRng;

use super::model::schedule::Grade;
use super::model::stats::{Stats, misses};
use super::*;
use crate::bank::{Bank, Random};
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

/// A default round, in which `answer` gives the result and the share of the par time that it took.
fn round(learner: &mut Learner, now: Timestamp, answer: impl Fn(&Pick) -> (bool, f64)) -> Vec<Pick> {
    let pool = Bank::load(true, &[], kinds(), Default::default()).0.in_syllabus_order();
    let (mut asked, mut random) = (Vec::new(), Random::seed_from_u64(learner.attempts));
    for _ in 0..10 {
        let pick =
            Planner { learner, kinds: kinds(), pool: &pool, asked: &asked, length: 10, now }.pick(&mut random).unwrap();
        let (correct, share) = answer(&pick);
        let seconds = par_time(pick.puzzle.level, pick.kind.key, kinds()).mul_f64(share).as_secs() as u32;
        let ask = pick.kind.key.to_owned();
        learner.learn(&Record { ask, ..record(&pick.puzzle.topic, pick.puzzle.level, correct, seconds, now) }, kinds());
        asked.push(pick);
    }
    asked
}

#[test]
fn a_beginner_starts_with_the_warm_ups_and_is_never_stuck() {
    let steady = round(&mut Learner::default(), day(0), |_| (true, 1.0));
    let topics = steady.iter().map(|pick| pick.puzzle.topic.as_str()).dedup().collect_vec();
    assert_eq!(topics, ["warm-ups", "nim", "subtraction", "splitting"]);
    let lost = round(&mut Learner::default(), day(0), |_| (false, 2.0));
    assert!(lost.iter().all(|pick| pick.puzzle.level <= 2));
    assert_eq!(lost.iter().filter(|pick| pick.puzzle.topic == "warm-ups").count(), 8);
}

#[test]
fn someone_who_keeps_missing_gets_nothing_out_of_reach() {
    let mut learner = Learner::default();
    for number in 0..6 {
        let asked = round(&mut learner, day(number / 3), |pick| (pick.puzzle.topic == "warm-ups", 1.5));
        assert!(asked.iter().all(|pick| pick.puzzle.level <= 2), "round {number}");
    }
}

#[test]
fn a_strong_user_is_past_the_basics_within_one_round() {
    let asked = round(&mut Learner::default(), day(0), |_| (true, 0.4));
    assert_eq!(asked.iter().filter(|pick| pick.puzzle.topic == "warm-ups").count(), 1);
    assert!(asked[5..].iter().all(|pick| pick.puzzle.level >= 3));
}

#[test]
fn a_break_leaves_no_backlog_and_a_miss_comes_back() {
    let mut learner = Learner::default();
    for number in 0..3 {
        round(&mut learner, day(number), |pick| (pick.puzzle.topic != "nim", 1.0));
    }
    assert!(round(&mut learner.clone(), day(3), |_| (true, 1.0)).iter().any(|pick| pick.puzzle.topic == "nim"));
    let purposes = round(&mut learner, day(400), |_| (true, 1.0)).iter().map(|pick| pick.purpose).collect_vec();
    assert_eq!(purposes.iter().filter(|&&purpose| purpose == Purpose::Review).count(), 6);
    assert!(purposes.contains(&Purpose::New));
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
