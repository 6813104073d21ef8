//! A coach's commands, as whole processes: `class`, `profiles`, `sheet`, and what they say of profiles and banks.
#![cfg(test)]

use std::fs;
use std::path::PathBuf;

use assert_cmd::Command;
use serde_json::{Value, json};
use tempfile::TempDir;

const EXPORTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/exports");

/// A folder that is both the working one and the home of mexdrill, with the sample class in `exports/`.
struct Desk(TempDir);

struct Ran {
    status: i32,
    out: String,
    errors: String,
}

impl Desk {
    fn new() -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        fs::create_dir(desk.path("exports")).unwrap();
        for file in fs::read_dir(EXPORTS).unwrap().map(Result::unwrap) {
            fs::copy(file.path(), desk.path("exports").join(file.file_name())).unwrap();
        }
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn run(&self, arguments: &str) -> Ran {
        let mut command = Command::new(env!("CARGO_BIN_EXE_mexdrill"));
        command.current_dir(self.0.path()).env("MEXDRILL_HOME", self.0.path());
        if !arguments.contains("--lang") && !self.path("settings.json").exists() {
            command.args(["--lang", "en"]);
        }
        let output = command.args(shell_words::split(arguments).unwrap()).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran { status: output.status.code().unwrap(), out: text(output.stdout), errors: text(output.stderr) }
    }

    fn json_lines(&self, arguments: &str) -> Vec<Value> {
        self.run(arguments).out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// The first six columns, which do not depend on the time zone.
fn scores(csv: &str) -> Vec<String> {
    csv.lines().map(|line| line.split(',').take(6).collect::<Vec<_>>().join(",")).collect()
}

#[test]
fn the_sample_class_has_a_row_for_each_sitting_however_its_files_were_saved() {
    let expected = [
        "\u{feff}student,fingerprint,correct,questions,blank,retake",
        "seat-01,C68B27,5,6,1,false",
        "seat-02,C68B27,2,6,1,false",
        "seat-03,C68B27,1,6,5,false",
        "seat-04,C68B27,2,6,1,false",
        "seat-04,C68B27,5,6,1,true",
    ];
    let desk = Desk::new();
    let ran = desk.run("class exports --format csv");
    assert_eq!((ran.status, scores(&ran.out), ran.errors.as_str()), (0, expected.map(String::from).into(), ""));

    // As a redirect in Windows PowerShell writes it.
    let text = fs::read_to_string(desk.path("exports/seat-02.jsonl")).unwrap().replace('\n', "\r\n");
    let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    fs::write(desk.path("exports/seat-02.jsonl"), utf16).unwrap();
    fs::write(desk.path("exports/notes.txt"), "Bring paper.").unwrap();
    let ran = desk.run("class exports --format csv");
    assert_eq!((ran.status, scores(&ran.out)), (1, expected.map(String::from).into()));
    assert!(ran.errors.contains("notes.txt was left out. Line 1"), "{}", ran.errors);

    assert_eq!(fs::read_dir(desk.0.path()).unwrap().count(), 1, "class has written a file");
}

#[test]
fn output_goes_to_a_file_but_never_over_an_export() {
    let desk = Desk::new();
    for _ in 0..2 {
        assert_eq!(desk.run("class exports --output exports/report.csv").status, 0);
    }
    assert_eq!(scores(&fs::read_to_string(desk.path("exports/report.csv")).unwrap()).len(), 6);

    let before = fs::read(desk.path("exports/seat-01.jsonl")).unwrap();
    for command in ["class exports", "class exports/seat-02.jsonl", "sheet"] {
        assert_eq!(desk.run(&format!("{command} --output exports/seat-01.jsonl")).status, 2, "{command}");
    }
    assert_eq!(fs::read(desk.path("exports/seat-01.jsonl")).unwrap(), before);

    desk.run("sheet --seed 1 --lang zh --output sheet.md");
    assert_eq!(fs::read_to_string(desk.path("sheet.md")).unwrap(), desk.run("sheet --seed 1 --lang zh").out);
    let refused = desk.run("sheet --output missing/sheet.md");
    assert!(refused.status == 2 && refused.errors.contains("missing/sheet.md"), "{}", refused.errors);
}

#[test]
fn profiles_are_listed_named_in_exports_and_noticed_when_mistyped() {
    let desk = Desk::new();
    assert_eq!(desk.run("import exports/seat-01.jsonl --profile Seat-01").errors, "");
    let listed = desk.json_lines("profiles --json");
    assert_eq!((listed.len(), &listed[0]["profile"], &listed[0]["attempts"]), (1, &json!("seat-01"), &json!(5)));
    assert_eq!(
        desk.run("export --profile seat-01").out,
        fs::read_to_string(desk.path("exports/seat-01.jsonl")).unwrap()
    );
    assert_eq!(desk.run("class --profiles").out, desk.run("class exports/seat-01.jsonl").out);

    for command in ["stats", "export", "reset"] {
        let ran = desk.run(&format!("{command} --profile saet-01"));
        assert!(ran.status == 0 && ran.errors.contains("Did you mean \"seat-01\"?"), "{command}: {}", ran.errors);
    }
    assert!(!desk.path("profile-saet-01").exists());
    assert!(!desk.run("stats --profile seat-02").errors.contains("Did you mean"));
    assert!(desk.run("export").errors.contains("--profile"));
    assert!(desk.run("import exports/seat-02.jsonl").errors.contains("mexdrill class"));
}

#[test]
fn a_mock_contest_says_why_it_leaves_out_the_banks_folder() {
    let desk = Desk::new();
    let puzzle = |topic| {
        format!(
            "[[puzzle]]\nid = '{topic}-1'\ntopic = '{topic}'\nlevel = 1\ngame = 'nim'\nposition = '3 5'\nask = 'grundy'\n"
        )
    };
    fs::create_dir(desk.path("banks")).unwrap();
    // As Notepad names it.
    fs::write(desk.path("banks/week.toml.txt"), format!("format = 1\n{}{}", puzzle("week"), puzzle("nim"))).unwrap();

    let refused = desk.run("mock --topic week").errors;
    assert!(refused.contains("leaves out your banks folder") && refused.lines().count() == 1, "{refused}");
    let warned = desk.run("mock --topic nim").errors;
    assert!(warned.contains("leaves out your banks folder") && warned.contains("needs a terminal"), "{warned}");
    for arguments in ["mock", "mock --topic week --bank banks"] {
        assert!(desk.run(arguments).errors.starts_with("mexdrill: This command needs a terminal"), "{arguments}");
    }
}

#[test]
fn a_sheets_json_keeps_the_order_of_the_drill_and_gives_each_number_on_paper() {
    let desk = Desk::new();
    let lines = |flags: &str| desk.json_lines(&format!("sheet --count 20 --seed 4 --format json {flags}"));
    let positions = |lines: &[Value]| lines.iter().map(|line| line["position"].clone()).collect::<Vec<_>>();

    let mut usual = lines("");
    assert_eq!(positions(&usual), positions(&lines("--order drill")));
    usual.sort_by_key(|line| line["number"].as_u64());
    assert_eq!(usual, lines("--order rising"));
    assert!(usual.is_sorted_by_key(|line| line["level"].as_u64()));
}

#[test]
fn variants_come_before_all_of_their_keys() {
    let sheet = Desk::new().run("sheet --topic nim --count 3 --seed 4 --variants 2").out;
    let headings: Vec<_> = sheet.lines().filter_map(|line| Some(line.strip_prefix("# ")?.split_once(',')?.0)).collect();
    let expected =
        ["Combinatorial games: worksheet", "Short key"].map(|title| [1, 2].map(|n| format!("{title} (variant {n}")));
    assert_eq!(headings, expected.concat());
}

#[test]
fn help_follows_the_flag_or_the_saved_language() {
    let desk = Desk::new();
    assert!(desk.run("class --help").out.contains("Report on a class"));
    for arguments in ["class --help --lang zh", "--lang zh class -h", "--lang=zh help class", "--help --lang zh"] {
        assert!(desk.run(arguments).out.contains("班级报告"), "{arguments}");
    }
    fs::write(desk.path("settings.json"), r#"{"lang": "zh"}"#).unwrap();
    assert!(desk.run("class --help").out.contains("班级报告"));
}
