//! General games from the command line: the contest games, `list`, tables without values, and a program's own table.
#![cfg(test)]

use std::fs;

use assert_cmd::Command;
use serde_json::{Value, json};

struct Ran {
    status: i32,
    out: String,
    errors: String,
}

fn feed(arguments: &[&str], input: impl Into<Vec<u8>>) -> Ran {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mexdrill"));
    command.env("MEXDRILL_HOME", concat!(env!("CARGO_TARGET_TMPDIR"), "/no-home")).args(["--lang", "en"]);
    let output = command.args(arguments).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { status: output.status.code().unwrap(), out: text(output.stdout), errors: text(output.stderr) }
}

fn run(line: &str) -> Ran {
    feed(&shell_words::split(line).unwrap().iter().map(String::as_str).collect::<Vec<_>>(), "")
}

fn json_lines(line: &str) -> Vec<Value> {
    run(line).out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Runs a line in which BANK is a file of these games.
fn with_bank(games: &str, line: &str) -> Ran {
    let file = tempfile::Builder::new().suffix(".toml").tempfile().unwrap();
    fs::write(&file, format!("format = 1\n{games}")).unwrap();
    run(&line.replace("BANK", &shell_words::quote(file.path().to_str().unwrap())))
}

#[test]
fn the_contest_games_give_their_judges_samples() {
    let ran = run("check puzzles/contest-games.toml");
    assert_eq!((ran.status, ran.out.lines().count()), (0, 1), "{}", ran.out);
    assert!(fs::read_to_string("puzzles/contest-games.toml").unwrap().matches("answer =").count() > 150);
}

#[test]
fn the_contest_games_agree_with_their_known_solutions() {
    let solutions = fs::read_to_string("tests/fixtures/contest-solutions.toml").unwrap();
    let solutions: toml::Table = toml::from_str(&solutions).unwrap();
    assert!(solutions.len() >= 40);

    for (game, solution) in &solutions {
        let ran = feed(&["list", game, "--guess", solution.as_str().unwrap()], "");
        assert!(ran.status == 0 && ran.out.contains("holds on all"), "{game}: {}{}", ran.out, ran.errors);
    }
}

#[test]
fn check_finds_a_wrong_sample_a_wrong_short_cut_and_a_key_out_of_place() {
    let game = "[[game]]\nid = 'own'\nstate = { n = 'int' }\nmoves = 'if n > 0 { to(n - 1).gain(n); }'\n";
    let cases = [
        ("samples = [\n{ position = '3', answer = 2 },\n{ position = { n = 4 }, answer = 3 }]", ":8: ", "rules give 2"),
        ("score = 'n / 2'", ":2: ", "\"score\" gives 0, but a search of the moves gives 1"),
        ("where = 'n < 0'", ":2: ", "None of its small positions"),
        ("goal = 'win'", ":2: ", "needs goal = \"score\""),
        ("unordered = true", ":6: ", "multiset"),
        ("given = { a = { type = 'list', letters = 'ab' } }", ":6: ", "letters"),
        ("given = { a = { type = 'int', on = 'z' } }", ":4: ", "cannot stand on \"z\""),
        ("judge = { input = '{m}' }", ":2: ", "\"m\" is not a variable"),
    ];
    for (keys, line, reason) in cases {
        let ran = with_bank(&format!("{game}{keys}"), "check BANK");
        assert!(ran.status == 1 && ran.out.contains(line) && ran.out.contains(reason), "{keys}: {}", ran.out);
    }

    let far = with_bank(&format!("{game}score = '(n + 1) / 2'"), "solve --json --bank BANK own 10^18");
    assert!(far.out.contains("\"method\":\"theorem\",\"score\":500000000000000000"), "{}", far.out);
}

#[test]
fn solve_gives_remoteness_and_can_skip_the_moves() {
    let chase = &json_lines("solve --json cf-813c t=1-2,2-3,2-4 runner=3")[0];
    assert_eq!([&chase["outcome"], &chase["remoteness"]], [&json!("lose"), &json!(4)]);

    let quick = &json_lines("solve --json --no-moves nim 3 4 5")[0];
    assert_eq!([&quick["grundy"], &quick["winning_moves"]], [&json!(2), &Value::Null]);

    let sum =
        &json_lines("solve --json nim 3 + 'game(s:text):if s.len() > 0 { to(without(s, 0)); }' Ab+ + 'rule:to(0)' 4")
            [0];
    let next = sum["winning_moves"][0]["to"].as_str().unwrap();
    assert_eq!(sum["grundy"], 3 ^ 1 ^ 1);
    assert!(feed(&["solve", "--json", "nim", next], "").out.contains("\"outcome\":\"lose\""), "{next}");
}

#[test]
fn list_gives_every_small_position_smallest_first() {
    let rows = json_lines("list cf-1396b --len 1..3 --min 1 --max 3 --format json");
    let heaps = |row: &Value| {
        row["fields"]["a"].as_array().unwrap().iter().map(|size| size.as_u64().unwrap()).collect::<Vec<_>>()
    };
    assert_eq!(rows.len(), 3 + 9 + 27);
    assert!(rows.is_sorted_by_key(|row| (heaps(row).len(), heaps(row).iter().sum::<u64>())));
    assert_eq!(rows[0], json!({ "position": "a=1 last=-1", "fields": { "a": [1] }, "outcome": "win", "grundy": 1 }));

    let losing = run("list nim --len 3 --min 1 --max 5 --only lose --where 'max(a) > 3' --group-by 'sum(numbers)'");
    assert_eq!(losing.out, "sum(numbers) = 10 (1)\n  1 4 5  lose, g = 0\n");
    let csv =
        run("list \"game(s:text):if s[0] == '=' { win(); } if s[0] == '+' { draw(); }\" --len 1 --format csv").out;
    assert_eq!(csv, "position,s,outcome\n\"s=\"\"+\"\"\",\"\"\"+\"\"\",draw\n\"s=\"\"=\"\"\",\"\"\"=\"\"\",win\n");
}

#[test]
fn every_game_can_be_listed() {
    let listed = run("games").out;
    let examples = listed.lines().filter_map(|line| line.trim().strip_prefix("mexdrill solve "));
    let games: Vec<String> = examples.map(|example| shell_words::split(example).unwrap().swap_remove(0)).collect();
    let is_of_a_contest =
        |game: &&String| fs::read_to_string("puzzles/contest-games.toml").unwrap().contains(&format!("\"{game}\""));

    for game in games.iter().filter(|game| !is_of_a_contest(game)) {
        let ran = feed(&["list", game, "--max", "3"], "");
        assert!(ran.status == 0 && ran.out.lines().count() > 1 && ran.errors.is_empty(), "{game}: {}", ran.errors);
    }
}

#[test]
fn a_guess_shows_its_smallest_misses_of_each_kind_under_the_games_own_names() {
    let wrong = run("list cf-1396b --guess 'a.len() == 1'");
    assert!(wrong.status == 1 && wrong.out.contains("At a=1,2: you say a loss, but it is a win."), "{}", wrong.out);
    let both = &json_lines("list kayles --max 9 --format json --guess 'n % 2'")[0]["failures"];
    assert_eq!(both[0], json!({ "position": "2", "guess": 0, "grundy": 2, "outcome": "win" }));

    let right = [
        "list moore:1 --len 1..3 --guess 'k == 1 && xor(numbers) != 0'",
        "list 'rule(x,y):if x > 0 { to(x - 1, y); }' --guess 'x % 2 + b - y'",
        "table misere:subtraction:1-3 --to 99 --guess 'n % 4 != 1'",
        "table cumulative:2,3 --to 99 --guess 'if n >= 11 { g(n - 6) }'",
        "table partizan:1,3/2,3 --to 99 --guess 'if n >= 4 { \"L\" }'",
    ];
    assert_eq!(right.map(|line| run(line).status), [0; 5]);
    assert!(run("table misere:nim --to 9 --guess n").errors.contains("no values"));
}

#[test]
fn a_list_never_passes_over_a_fault_or_a_limit_in_silence() {
    let cases = [
        ("list 'game(n):if n > 0 { to(n); }'", 2, "endless"),
        ("list 'game(given a:list,i):if a[i] > 9 { to(i); }'", 0, "were left out"),
        ("list nim --len 9 --max 1000", 2, "Lower --len or --max"),
        ("list nim --where 'n < 0'", 2, "No position"),
        ("list nim --where n", 2, "must give true or false"),
        ("list nim --len 3..1", 2, "--len"),
    ];
    for (line, status, reason) in cases {
        let ran = run(line);
        assert!(ran.status == status && ran.errors.contains(reason), "{line}: {}", ran.errors);
    }
}

#[test]
fn games_without_values_have_tables_and_proved_periods() {
    let values = |game: &str| json_lines(&format!("table {game} --to 5 --format json"))[0]["values"].clone();
    assert_eq!(values("misere:subtraction:1-3"), json!(["win", "lose", "win", "win", "win", "lose"]));
    assert_eq!(values("partizan:1,3/2,3"), json!(["P", "L", "N", "N", "L", "L"]));
    assert_eq!(values("cumulative:2,3"), json!([0, 0, 2, 3, 3, 1]));

    let period = |game: &str| json_lines(&format!("period {game} --json"))[0]["period"].clone();
    assert_eq!(
        ["misere:subtraction:1-3", "cumulative:2,3", "misere:kayles"].map(period),
        [json!(4), json!(6), Value::Null]
    );
}

#[test]
fn a_programs_own_table_is_read_however_it_was_printed_or_saved() {
    let lines = |line: fn(u64) -> String| (0..60).map(line).collect::<String>();
    let plain = lines(|n| format!("{}\n", n % 7));
    let windows = plain.replace('\n', "\r\n");
    let utf16 = [0xFEFF].into_iter().chain(windows.encode_utf16()).flat_map(u16::to_le_bytes);
    let saved: [Vec<u8>; 6] = [
        plain.clone().into(),
        utf16.collect(),
        plain.replace('\n', " ").into(),
        format!("\u{feff}n,grundy\r\n{}", lines(|n| format!("{n},{}\r\n", n % 7))).into(),
        lines(|n| format!("{}：\t{}\n\n", 59 - n, (59 - n) % 7)).into(),
        lines(|n| format!("sg[{n}] = {}\n", n % 7)).into(),
    ];
    for table in saved {
        let ran = feed(&["explore", "--from", "-"], table);
        assert!(ran.out.contains("As a guess: n % 7"), "{}{}", ran.out, ran.errors);
    }

    let pairs: String = (0..144)
        .map(|cell| format!("{} {} {}\n", cell / 12, cell % 12, ["Bob", "Alice"][usize::from(cell % 13 != 0)]))
        .collect();
    assert_eq!(feed(&["explore", "--from", "-", "--guess", "a != b"], pairs.clone()).status, 0);
    assert_eq!(feed(&["explore", "--from", "-", "--guess", "a > b"], pairs).status, 1);

    let faults = [
        ("", "no values"),
        ("0 1\n1\n", "stdin:2"),
        ("0\nmaybe\n", "stdin:2"),
        ("1 0\n1 1\n", "Line 1"),
        ("0 1 2 3\n1 0 3 2\n", "For a matrix"),
        ("0 0\n1 1\nTime: 2ms\n", "nothing but the table"),
    ];
    for (table, reason) in faults {
        let ran = feed(&["explore", "--from", "-"], table);
        assert!(ran.status == 2 && ran.errors.contains(reason), "{table}: {}", ran.errors);
    }
}

#[test]
fn a_truth_value_that_the_moves_return_is_warned_of() {
    let ran = feed(&["solve", "game(n):if n == 0 { return true; } to(n - 1);", "4"], "");
    assert!(ran.status == 0 && ran.errors.contains("write win()"), "{}", ran.errors);
}

#[test]
fn a_move_on_a_graph_is_told_by_the_edges_that_it_removes() {
    let game = "game(t:tree):if t[3].len() > 0 { to([[], [2], [1], []]); }";
    assert!(feed(&["explain", game, "1-2,2-3"], "").out.contains("t loses 2-3."));
}

#[test]
fn a_texts_small_letters_are_those_that_the_script_looks_for() {
    let game = r#"game(s:text):if s.contains("10") { to(without(s, 0)).named("drop"); }"#;
    let ran = feed(&["list", game, "--len", "2", "--only", "win"], "");
    assert_eq!(ran.out.trim(), "s=10  win, g = 1");
}
