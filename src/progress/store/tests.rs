//! The store under damage, page by page. `tests/terminal/full_disk.rs` fails its writes.

use std::fs;
use std::path::Path;

use itertools::Itertools;
use tempfile::TempDir;

use crate::drill::kinds;
use crate::progress::store::rescue::attempts_in_store;
use crate::progress::tests::{day, record};
use crate::progress::{Home, Progress, Record, Store};
use crate::text::Locale;

const PAGE: usize = 4_096;
const STORE: &str = "progress.sqlite3";
const SET_ASIDE: &str = "progress.damaged-1.sqlite3";

/// A sound store's attempts and bytes. Each position is a marker to search the file for.
fn sound_store(count: i64) -> (Vec<Record>, Vec<u8>) {
    let marked = |number| Record { position: format!("<{number}>"), ..record("nim", 2, true, 20, day(number)) };
    let records = (0..count).map(marked).collect_vec();
    let folder = tempfile::tempdir().unwrap();
    Store::new(folder.path(), kinds()).add(&records).unwrap();
    (records, fs::read(folder.path().join(STORE)).unwrap())
}

fn folder_with(name: &str, bytes: &[u8]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), bytes).unwrap();
    folder
}

fn said(store: &Store) -> String {
    store.notices.iter().map(|notice| Locale::default().say(notice)).join("\n")
}

/// The attempts whose markers are still in place, by a plain search that knows nothing of SQLite's format.
/// The last place counts, since the first page of rows leaves a stale copy behind when it fills.
fn untouched(records: &[Record], sound: &[u8], damaged: &[u8]) -> Vec<Record> {
    let as_text = |bytes: &[u8]| bytes.iter().map(|&byte| char::from(byte.min(127))).collect::<String>();
    let (sound, damaged) = (as_text(sound), as_text(damaged));
    let is_in_place = |record: &&Record| {
        let place = sound.rfind(&record.position).unwrap();
        damaged.get(place..).is_some_and(|rest| rest.starts_with(&record.position))
    };
    records.iter().filter(is_in_place).cloned().collect()
}

/// Checks that the store ends up sound with just these attempts, and that a file set aside is unchanged.
#[track_caller]
fn assert_rescues(damaged: &[u8], expected: &[Record]) {
    let folder = folder_with(STORE, damaged);
    let mut store = Store::new(folder.path(), kinds());
    assert!(store.attempts().unwrap() == expected);

    let later = record("nim", 1, true, 5, day(9_000));
    store.add(&[expected, &[later]].concat()).unwrap();
    assert_eq!(store.attempts().unwrap().len(), expected.len() + 1);
    if let Ok(aside) = fs::read(folder.path().join(SET_ASIDE)) {
        assert!(aside == damaged && said(&store).contains(SET_ASIDE));
    }
}

#[test]
fn with_each_page_zeroed_in_turn_only_its_own_rows_are_lost() {
    let (records, sound) = sound_store(600);
    for page in 0..sound.len() / PAGE {
        let mut damaged = sound.clone();
        damaged[page * PAGE..][..PAGE].fill(0);
        let expected = untouched(&records, &sound, &damaged);
        assert!(expected.len() > 540, "page {page}");
        assert_rescues(&damaged, &expected);
    }
}

#[test]
fn cut_at_every_page_it_keeps_the_rows_before_the_cut() {
    let (records, sound) = sound_store(600);
    for end in (PAGE..sound.len()).step_by(PAGE) {
        assert_rescues(&sound[..end], &untouched(&records, &sound, &sound[..end]));
    }
}

#[test]
fn cut_inside_a_page_it_loses_at_most_the_row_that_was_cut() {
    let (records, sound) = sound_store(300);
    for end in (1..sound.len()).step_by(1_531) {
        let rescued = Store::new(folder_with(STORE, &sound[..end]).path(), kinds()).attempts().unwrap();
        let found = untouched(&records, &sound, &sound[..end]);
        assert!(rescued.iter().all(|record| found.contains(record)) && rescued.len() + 1 >= found.len(), "{end}");
    }
}

#[test]
fn the_rows_between_two_bad_pages_are_rescued() {
    let (records, sound) = sound_store(2_000);
    let mut damaged = sound.clone();
    let last = damaged.len() / PAGE - 1;
    damaged[8 * PAGE..][..PAGE].fill(0);
    damaged[(last - 8) * PAGE..][..PAGE].fill(0xEE);
    let expected = untouched(&records, &sound, &damaged);
    assert!(expected.len() > 1_880);
    assert_rescues(&damaged, &expected);
}

#[test]
fn rows_longer_than_a_page_and_odd_values_are_read_from_the_pages() {
    let long = |number: i64| Record {
        position: "石".repeat(170 * number as usize),
        answer: Some(String::new()),
        order: number,
        ..record("nim", 2, false, 86_400, day(-30_000))
    };
    let records = (0..40).map(long).collect_vec();
    let folder = tempfile::tempdir().unwrap();
    Store::new(folder.path(), kinds()).add(&records).unwrap();
    let mut damaged = fs::read(folder.path().join(STORE)).unwrap();
    damaged[..PAGE].fill(7);
    assert_rescues(&damaged, &records);
}

#[test]
fn stray_bytes_anywhere_never_stop_the_reading_of_pages() {
    let (records, sound) = sound_store(60);
    for at in (100..sound.len()).step_by(7) {
        let mut damaged = sound.clone();
        damaged[at] ^= 0xA5;
        let rescued = attempts_in_store(&damaged).unwrap().unwrap();
        assert!((15..=records.len()).contains(&rescued.len()), "{at}");
    }
}

#[test]
fn a_history_that_an_earlier_release_set_aside_comes_back_once() {
    let (records, sound) = sound_store(500);
    let folder = tempfile::tempdir().unwrap();
    Store::new(folder.path(), kinds()).add(&[record("nim", 1, true, 5, day(9_000))]).unwrap();
    fs::write(folder.path().join(SET_ASIDE), &sound).unwrap();

    let mut store = Store::new(folder.path(), kinds());
    assert_eq!(store.add(&[]).unwrap().1.attempts, 501);
    assert!(store.attempts().unwrap()[..500] == records);
    assert!(store.notices.len() == 1 && said(&store).ends_with(": 500."));
    assert!(fs::read(folder.path().join(SET_ASIDE)).unwrap() == sound);
}

#[test]
fn a_crash_between_the_renames_of_a_rescue_loses_nothing() {
    let (records, sound) = sound_store(50);
    assert!(Store::new(folder_with(SET_ASIDE, &sound).path(), kinds()).attempts().unwrap() == records);
}

#[test]
fn a_rescue_that_cannot_be_written_renames_nothing_and_is_tried_again() {
    let (records, mut damaged) = sound_store(200);
    damaged[..100].fill(7);
    let folder = folder_with(STORE, &damaged);
    let obstacle = folder.path().join("progress.rescue.sqlite3");
    fs::create_dir(&obstacle).unwrap();

    let mut store = Store::new(folder.path(), kinds());
    assert!(store.add(&[]).is_err());
    assert!(store.attempts().unwrap() == records && said(&store).contains("cannot be mended yet"));
    assert!(fs::read(folder.path().join(STORE)).unwrap() == damaged && !folder.path().join(SET_ASIDE).exists());

    fs::remove_dir(&obstacle).unwrap();
    assert_eq!(store.add(&[]).unwrap().1.attempts, 200);
}

fn open(folder: &Path) -> Progress {
    Progress::open(Some(&Home::at(folder.to_owned(), None)), kinds())
}

#[test]
fn the_drafts_of_a_contest_are_kept_if_a_line_cannot_be_read() {
    let answer = serde_json::json!(record("nim", 1, true, 5, day(0)));
    let folder = folder_with("unfinished-1.jsonl", format!("{{\"format\":1,\"id\n{answer}").as_bytes());
    let progress = open(folder.path());
    assert_eq!((progress.learner.attempts, progress.notices().len()), (1, 1));
    assert!(Locale::default().say(&progress.notices()[0]).contains("damaged-mock-"));
    assert!(open(folder.path()).notices().is_empty());
}
