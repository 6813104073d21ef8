//! Writes that fail at every size limit in turn never cost a stored attempt.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use tempfile::{TempDir, tempdir};

use super::progress::{DRILL, GIVE_UP, attempts, output};
use super::pty::{BINARY, Terminal};

/// The unit of `ulimit -f` in a POSIX shell.
const BLOCK: usize = 512;

fn export_of(numbers: std::ops::Range<u32>) -> String {
    let sample = include_str!("../fixtures/export-format-1.jsonl").lines().next().unwrap();
    let line = |number: u32| {
        let mut record: serde_json::Value = serde_json::from_str(sample).unwrap();
        record["id"] = format!("{number:032x}").into();
        record["order"] = (number + 1).into();
        format!("{record}\n")
    };
    numbers.map(line).collect()
}

fn store_of(count: u32) -> Vec<u8> {
    let home = tempdir().unwrap();
    output(home.path(), "import -", export_of(0..count).as_bytes()).unwrap();
    fs::read(home.path().join("progress.sqlite3")).unwrap()
}

fn home_with(store: &[u8]) -> TempDir {
    let home = tempdir().unwrap();
    fs::write(home.path().join("progress.sqlite3"), store).unwrap();
    home
}

fn with_limit(home: &Path, blocks: usize, arguments: &str) -> Output {
    let script = format!("ulimit -f {blocks}; exec '{BINARY}' --lang en {arguments}");
    Command::new("/bin/sh").args(["-c", &script]).env("MEXDRILL_HOME", home).current_dir(home).output().unwrap()
}

fn is_set_aside(home: &TempDir) -> bool {
    home.path().join("progress.damaged-1.sqlite3").exists()
}

#[test]
fn an_import_adds_all_or_nothing_and_never_sets_a_sound_store_aside() {
    let (store, mut results) = (store_of(500), Vec::new());
    for blocks in (0..(store.len() + 40_000) / BLOCK).step_by(3) {
        let home = home_with(&store);
        fs::write(home.path().join("more.jsonl"), export_of(500..540)).unwrap();
        let done = with_limit(home.path(), blocks, "import more.jsonl");
        let is_added = done.status.success();
        assert!(is_added || String::from_utf8(done.stderr).unwrap().contains("Make room"), "{blocks}");
        assert_eq!(attempts(home.path()), if is_added { 540 } else { 500 }, "{blocks}");
        assert!(!is_set_aside(&home), "{blocks}");
        results.push(is_added);
    }
    results.dedup();
    assert_eq!(results, [false, true]);
}

#[test]
fn an_answer_with_too_little_room_says_so_and_leaves_the_history_whole() {
    let store = store_of(500);
    for blocks in [16, 20, 24, 32] {
        let home = home_with(&store);
        let script = format!("ulimit -f {blocks}; exec '{BINARY}' {DRILL}");
        let mut terminal =
            Terminal::run(&["/bin/sh", "-c", &script], &[("MEXDRILL_HOME", home.path().to_str().unwrap())]);
        terminal.wait_for("1 of 200");
        terminal.send(GIVE_UP).wait_for("not being saved");
        terminal.send("\u{3}");
        terminal.finish();
        assert!(attempts(home.path()) == 500 && !is_set_aside(&home), "{blocks}");
    }
}

#[test]
fn damage_met_on_a_full_disk_is_set_aside_only_once_the_rescue_is_on_disk() {
    let mut damaged = store_of(200);
    damaged[..100].fill(0);
    let mut results = Vec::new();
    for blocks in (0..(damaged.len() + 20_000) / BLOCK).step_by(3) {
        let home = home_with(&damaged);
        let exported = with_limit(home.path(), blocks, "export").stdout;
        assert_eq!(String::from_utf8(exported).unwrap().lines().count(), 200, "{blocks}");
        let kept_as = if is_set_aside(&home) { "progress.damaged-1.sqlite3" } else { "progress.sqlite3" };
        assert!(fs::read(home.path().join(kept_as)).unwrap() == damaged, "{blocks}");
        results.push(is_set_aside(&home));
        assert!(attempts(home.path()) == 200 && is_set_aside(&home), "{blocks}");
    }
    results.dedup();
    assert_eq!(results, [false, true]);
}

#[test]
fn import_reads_a_store_even_without_its_header() {
    let (mut store, home) = (store_of(70), tempdir().unwrap());
    assert!(output(home.path(), "import -", &store).unwrap().starts_with("Added 70 attempts"));
    store[..4_096].fill(0);
    assert!(output(home.path(), "import -", &store).unwrap().contains("Already here: 70"));
}
