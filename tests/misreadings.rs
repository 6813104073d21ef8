//! Input that could be taken for something else is read as it was meant, or gets a word.
#![cfg(test)]

use std::fs;

use assert_cmd::Command;
use tempfile::TempDir;

struct Ran {
    status: i32,
    out: String,
    errors: String,
}

/// A user's folder with these files in it.
fn home_with(files: &[(&str, &[u8])]) -> TempDir {
    let home = tempfile::tempdir().unwrap();
    fs::create_dir(home.path().join("banks")).unwrap();
    files.iter().for_each(|(name, bytes)| fs::write(home.path().join(name), bytes).unwrap());
    home
}

fn run_in(home: &TempDir, arguments: &str) -> Ran {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mexdrill"));
    command.env("MEXDRILL_HOME", home.path()).env("LC_ALL", "C").current_dir(home.path());
    let output = command.args(shell_words::split(arguments).unwrap()).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { status: output.status.code().unwrap(), out: text(output.stdout), errors: text(output.stderr) }
}

/// A bank of one puzzle, with this further line.
fn bank(line: &str) -> String {
    format!(
        "format = 1\n[[puzzle]]\nid = 'p'\ntopic = 't'\nlevel = 1\ngame = 'nim'\nposition = '3'\nask = 'grundy'\n{line}\n"
    )
}

#[test]
fn a_bank_that_is_not_unicode_is_read_in_its_own_encoding_which_check_names() {
    let saved = [
        (
            encoding_rs::WINDOWS_1252,
            "Règle du jeu: le joueur enlève des pièces, et celui qui ne peut pas jouer a échoué.",
        ),
        (encoding_rs::GBK, "每次从一堆中取走至少一个石子，无法操作的人输。"),
    ];
    for (encoding, statement) in saved {
        let home = home_with(&[("b.toml", &encoding.encode(&bank(&format!("statement = '{statement}'"))).0)]);
        assert!(run_in(&home, "sheet --only-bank b.toml").out.contains(statement), "{statement}");
        let checked = run_in(&home, "check b.toml");
        assert!(checked.status == 0 && checked.out.contains(encoding.name()), "{}", checked.out);
    }
    assert!(
        !run_in(&home_with(&[("b.toml", bank("idea = '异或'").as_bytes())]), "check b.toml").out.contains("Warning")
    );
}

#[test]
fn latex_that_toml_would_swallow_gets_a_warning() {
    let checked = |line: &str| run_in(&home_with(&[("b.toml", bank(line).as_bytes())]), "check b.toml").out;
    let swallowed = [
        (r#"idea = "$a \times b$""#, r"\\times"),
        (r#"title = { zh = "$a \neq b$" }"#, r"\\neq"),
        (r#"hints = ["\\ and $a \bmod b$"]"#, r"\\bmod"),
    ];
    for (line, fix) in swallowed {
        assert!(checked(line).starts_with("b.toml:9: Warning") && checked(line).contains(fix), "{}", checked(line));
    }
    for line in [r"idea = '$a \times b$'", r#"idea = "$a \\times b$""#, r#"idea = "one line\nand the next""#] {
        assert!(checked(line).starts_with("No errors"), "{}", checked(line));
    }
}

#[test]
fn a_file_of_notes_among_the_banks_is_named_in_a_few_lines() {
    let home = home_with(&[("banks/notes.toml", "hello there\n".repeat(30_000).as_bytes())]);
    let ran = run_in(&home, "sheet --count 1");
    assert!(ran.status == 0 && ran.errors.lines().count() == 21);
    assert!(ran.errors.contains("notes.toml:21: From here on, 29980 more lines"), "{}", ran.errors);
}

#[test]
fn a_fault_in_the_settings_is_named_with_its_place() {
    let solved = |settings: &str| run_in(&home_with(&[("settings.json", settings.as_bytes())]), "solve nim 1");
    let faults = [
        (r#"{"lang":"zh",}"#, "settings.json: Line 1, column 14"),
        (r#"["zh"]"#, "settings.json: Line 1"),
        (r#"{"round_length":"15"}"#, "1 to 1000"),
        (r#"{"lang":"fr"}"#, r#""en" or "zh""#),
        (r#"{"language":"zh"}"#, r#"Did you mean "lang"?"#),
        (r#"{"Ascii":true}"#, r#"Did you mean "ascii"?"#),
    ];
    for (settings, words) in faults {
        let ran = solved(settings);
        assert!(ran.status == 0 && ran.errors.contains(words), "{settings}: {}", ran.errors);
    }
    assert!(solved(r#"{"ascii":1,"lang":"zh"}"#).out.contains("先手"));
    assert_eq!(solved(r#"{"lang":null,"from_a_later_release":1}"#).errors, "");
}

#[test]
fn a_position_that_may_mean_something_else_is_refused_with_the_fix() {
    let cases = [
        ("geography '2->1 @1'", "no direction"),
        ("hackenbush '1>2'", "no direction"),
        ("wythoff '(1,2,3) (4)'", "brackets of its own"),
        ("tree-nim '1→2 1=1 2=1'", "no direction"),
        ("kayles 0110 110", "IIX"),
        ("ruler 01", "TH"),
        ("nim 0110111", "row of 0s and 1s"),
        ("nim '1 000 000'", "1e6"),
        ("partizan:1/2 2 050", "1e6"),
    ];
    for (position, fix) in cases {
        let ran = run_in(&home_with(&[]), &format!("solve {position}"));
        assert!(ran.status == 2 && ran.errors.contains(fix), "{position}: {}", ran.errors);
    }
}

const OWN_GAMES: &str = "format = 1
[[game]]
id = 'up'
state = ['n']
params = ['top']
moves = 'if n < top { to(n + 1); }'
[[game]]
id = 'mid'
state = 'v'
moves = 'if v[0] > 1 { to([v[0] / 4 * 2 >> 1]); }'
";

#[test]
fn a_scripts_warnings_reach_standard_error_and_check() {
    let home = home_with(&[("banks/own.toml", OWN_GAMES.as_bytes())]);
    let solved = run_in(&home, "solve up:5 0 --json");
    assert!(solved.status == 0 && solved.out.contains("\"grundy\":0"), "{}", solved.out);
    assert!(solved.errors.contains("would move from 0 to 1"), "{}", solved.errors);
    assert_eq!(run_in(&home, "solve up:5 1").errors, "");
    let checked = run_in(&home, "check banks").out;
    assert!(checked.contains("own.toml:2: Warning: up") && checked.contains("where C++ would read"), "{checked}");
    let guessed = run_in(&home, "table nim --to 9 --guess 'n + n >> 1'");
    assert!(guessed.status == 1 && guessed.errors.contains("n + (n >> 1)"), "{}", guessed.errors);
}

#[test]
fn games_makes_up_no_example_for_a_users_rule() {
    let home = home_with(&[("banks/own.toml", OWN_GAMES.as_bytes())]);
    let listed = run_in(&home, "games").out;
    assert!(listed.contains("mexdrill solve up:TOP N\n") && listed.contains("mexdrill solve mid V…\n"), "{listed}");
}

#[test]
fn a_comment_in_a_script_hides_none_of_it_and_a_full_width_id_is_refused() {
    let game =
        |id: &str| format!("format = 1\n[[game]]\nid = '{id}'\nstate = ['n']\nmoves = \"// halve\\nto(n / 2);\"\n");
    let home = home_with(&[("banks/a.toml", game("halves").as_bytes()), ("wide.toml", game("ｈａｌｆ").as_bytes())]);

    let shown = run_in(&home, "games halves").out;
    assert!(shown.contains("to(n / 2);") && !shown.contains("//"), "{shown}");
    let checked = run_in(&home, "check wide.toml");
    assert!(checked.status == 1 && checked.out.contains("Start it with a letter"), "{}", checked.out);
}
