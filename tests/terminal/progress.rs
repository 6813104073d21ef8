//! What is stored survives crashes, other copies, full disks and later releases.

use std::fs;
use std::path::Path;
use std::time::Duration;

use assert_cmd::Command;
use serde_json::Value;
use tempfile::tempdir;

use super::pty::{BINARY, Terminal};

pub const DRILL: &str = "drill --puzzle nim-three-heaps --ask move --count 200";
pub const GIVE_UP: &str = "\u{12}";
const PREVIOUS_QUESTION: &str = "\x1b[18~";

pub fn output(home: &Path, arguments: &str, input: &[u8]) -> Result<String, String> {
    let mut command = Command::new(BINARY);
    let done =
        command.env_clear().env("MEXDRILL_HOME", home).args(arguments.split(' ')).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if done.status.success() { Ok(text(done.stdout)) } else { Err(text(done.stderr)) }
}

pub fn attempts(home: &Path) -> u64 {
    serde_json::from_str::<Value>(&output(home, "stats --json", b"").unwrap()).unwrap()["attempts"].as_u64().unwrap()
}

#[test]
fn kill_9_loses_no_answer_whose_feedback_was_shown() {
    let (home, mut shown) = (tempdir().unwrap(), 0);
    for turn in 0..12 {
        let mut terminal = Terminal::at_home(home.path(), DRILL);
        if turn > 1 {
            terminal.wait_for("1 of 200");
            terminal.send(GIVE_UP).wait_for("Enter next");
            shown += 1;
            // More answers follow without a pause, so that the kill lands in or between their transactions.
            terminal.send(&format!("\r{GIVE_UP}").repeat(100));
        }
        std::thread::sleep(Duration::from_millis(3 * turn));
        terminal.signal("KILL");
        terminal.child.wait().unwrap();
        assert!(attempts(home.path()) >= shown);
        shown = attempts(home.path());
    }
    assert!(!home.path().join("progress.damaged-1.sqlite3").exists());
}

#[test]
fn kill_9_loses_no_answer_of_a_contest() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::at_home(home.path(), "mock --ask grundy --seed 1");
    terminal.wait_for("1 of 10");
    terminal.send(&format!("5\r{PREVIOUS_QUESTION}\u{15}6\r7\r")).wait_for("3 of 10");
    assert_eq!(attempts(home.path()), 0);
    terminal.signal("KILL");
    terminal.child.wait().unwrap();
    let export = output(home.path(), "export", b"").unwrap();
    assert!(export.lines().count() == 2 && export.contains(r#""answer":"6""#), "{export}");
}

#[test]
fn copies_that_first_start_and_answer_at_once_lose_nothing() {
    let home = tempdir().unwrap();
    let folder = home.path().join("new");
    let mut terminals = [(); 4].map(|()| Terminal::at_home(&folder, DRILL));
    for terminal in &mut terminals {
        terminal.wait_for("1 of 200");
    }
    for terminal in &mut terminals {
        terminal.send(&format!("{GIVE_UP}\r").repeat(15));
    }
    for terminal in &mut terminals {
        assert!(!terminal.wait_for("16 of 200").contains("not being saved"));
        terminal.send("\u{3}");
    }
    assert_eq!(attempts(&folder), 60);
}

#[test]
fn on_a_full_disk_the_drill_works_and_says_that_it_is_not_saving() {
    let home = tempdir().unwrap();
    let script = format!("ulimit -f 0; exec '{BINARY}' {DRILL}");
    let mut terminal = Terminal::run(&["/bin/sh", "-c", &script], &[("MEXDRILL_HOME", home.path().to_str().unwrap())]);
    terminal.wait_for("not being saved");
    terminal.send(GIVE_UP).wait_for("Enter next");
    terminal.send("\u{3}");
    assert!(terminal.finish().1.contains("progress.sqlite3"));
}

#[test]
fn a_damaged_store_is_reported_without_a_key_and_the_drill_goes_on() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("progress.sqlite3"), "not a database").unwrap();
    let mut terminal = Terminal::at_home(home.path(), DRILL);
    terminal.wait_for("trouble with your progress files");
    terminal.send(GIVE_UP).wait_for("Enter next");
    terminal.send("\u{3}");
    assert!(terminal.finish().1.replace('\n', "").contains("progress.damaged-1.sqlite3"));
    assert_eq!(attempts(home.path()), 1);
}

#[test]
fn format_1_opens_whole_and_import_merges_however_the_file_was_saved() {
    let (school, home) = (tempdir().unwrap(), tempdir().unwrap());
    let export = fs::read_to_string("tests/fixtures/export-format-1.jsonl").unwrap();
    fs::copy("tests/fixtures/progress-format-1.sqlite3", school.path().join("progress.sqlite3")).unwrap();
    assert_eq!(output(school.path(), "export", b"").unwrap(), export);

    let (count, first) = (export.lines().count(), export.lines().next().unwrap());
    let import = |bytes: &[u8]| output(home.path(), "import -", bytes);
    assert!(import(format!("{first}\n{{}}").as_bytes()).unwrap_err().contains("Line 2"));
    assert!(import(first.replace(r#""format":1"#, r#""format":2"#).as_bytes()).unwrap_err().contains("newer"));
    assert!(import(first.as_bytes()).unwrap().starts_with("Added 1 attempt"));
    let notepad = format!(
        "\u{feff}\r\n{}",
        export
            .replace('\n', " \t\r\n\r\n")
            .replace(r#""drill""#, r#""Drill""#)
            .replace(r#""nim","#, r#""NIM","#)
            .replace(r#""game":"NIM""#, r#""game":"nim""#)
    );
    let utf16: Vec<u8> = notepad.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(import(&utf16).unwrap().starts_with(&format!("Added {} attempts", count - 1)));
    assert!(import(notepad.as_bytes()).unwrap().starts_with("Added 0 attempts"));
    for command in ["export", "stats --json", "stats"] {
        assert_eq!(output(home.path(), command, b""), output(school.path(), command, b""));
    }
    assert_eq!(output(home.path(), "export --profile Li", b"").unwrap(), "");
    assert!(output(home.path(), "export --profile ../x", b"").is_err());
}

#[test]
fn settings_are_kept_and_a_contest_ignores_them_and_the_users_own_banks() {
    let (used, fresh) = (tempdir().unwrap(), tempdir().unwrap());
    fs::create_dir(used.path().join("banks")).unwrap();
    fs::copy("tests/fixtures/bank-format-1.toml", used.path().join("banks/mine.toml")).unwrap();
    fs::copy("tests/fixtures/progress-format-1.sqlite3", used.path().join("progress.sqlite3")).unwrap();
    fs::copy("tests/fixtures/settings-format-1.json", used.path().join("settings.json")).unwrap();
    let mut terminal = Terminal::at_home(used.path(), "drill");
    terminal.wait_for("/15");
    terminal.send("\u{1b}OQ").wait_for("1 of 15");
    terminal.send("\u{3}");
    terminal.finish();
    let closing = [&used, &fresh].map(|home| {
        let mut terminal = Terminal::at_home(home.path(), "mock --seed 42");
        terminal.wait_for("1 of 10");
        terminal.send("\u{3}");
        terminal.finish().1
    });
    assert!(closing[0] == closing[1] && closing[0].contains("Fingerprint"), "{closing:?}");
}

#[test]
fn nothing_in_an_imported_record_can_act_on_the_terminal() {
    const HOSTILE: &str = "x\u{9b}2J\u{202e}\u{2066}y";
    let (home, mut export) = (tempdir().unwrap(), String::new());
    let miss =
        include_str!("../fixtures/export-format-1.jsonl").lines().find(|line| line.contains(r#""correct":false"#));
    for (order, key) in ["puzzle", "topic", "game", "position", "ask", "answer", "diagnosis"].into_iter().enumerate() {
        let mut record: Value = serde_json::from_str(miss.unwrap()).unwrap();
        record["position"] = format!("{} 2", order + 5).into();
        (record["id"], record["order"], record[key]) = (key.into(), (order + 1).into(), HOSTILE.into());
        export += &format!("{record}\n");
    }
    output(home.path(), "import -", export.as_bytes()).unwrap();

    let mut terminal = Terminal::at_home(home.path(), "");
    terminal.wait_for("Mistakes");
    terminal.send("8").wait_for("x2jy");
    let mut printed =
        ["stats", "stats --json", "export"].map(|command| output(home.path(), command, b"").unwrap()).concat();
    printed += &String::from_utf8_lossy(&terminal.raw);
    assert!(!printed.contains(['\u{9b}', '\u{202e}', '\u{2066}']));
    let stats: Value = serde_json::from_str(&output(home.path(), "stats --json", b"").unwrap()).unwrap();
    assert_eq!(stats["topics"][1]["topic"], HOSTILE.to_lowercase());
    terminal.send("\u{3}");
}
