//! The commands as scripts use them. What these tests pin is promised to stay.
#![cfg(test)]

use std::collections::HashSet;

use assert_cmd::Command;
use serde_json::{Value, json};

struct Ran {
    status: i32,
    out: String,
    errors: String,
}

fn feed(arguments: &str, input: impl Into<Vec<u8>>) -> Ran {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mexdrill"));
    command.env("MEXDRILL_HOME", concat!(env!("CARGO_TARGET_TMPDIR"), "/no-home"));
    if !arguments.contains("--lang") {
        command.args(["--lang", "en"]);
    }
    let output = command.args(shell_words::split(arguments).unwrap()).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { status: output.status.code().unwrap(), out: text(output.stdout), errors: text(output.stderr) }
}

fn run(arguments: &str) -> Ran {
    feed(arguments, "")
}

fn json_lines(ran: &Ran) -> Vec<Value> {
    ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn solve_prints_the_documented_json() {
    let expected = r#"{"game":"nim","position":"3 4 5","outcome":"win","grundy":2,"winning_moves":[{"move":"3>1","to":"1 4 5"}],"winning_move_count":1,"method":"theorem"}"#;
    assert_eq!(run("solve nim 3 4 5 --json").out.trim_end(), expected);
    let sum = &json_lines(&run("solve --json kayles 7 + nim 3 + wythoff 2,5"))[0];
    assert_eq!([&sum["game"], &sum["position"], &sum["method"]], ["kayles", "7 + nim 3 + wythoff 2,5", "search"]);
    let huge = &json_lines(&run("solve --json kayles 1e18"))[0];
    assert_eq!(huge["winning_moves"].as_array().unwrap().len(), 100);
    assert!(huge["winning_move_count"].as_u64().unwrap() > 1 << 50);
}

#[test]
fn a_stream_goes_on_past_a_refused_line() {
    let text = "\u{feff}1 2\r\n\r\nx\r\n３，３\r\n";
    for input in [text.as_bytes().to_vec(), text.encode_utf16().flat_map(u16::to_le_bytes).collect()] {
        let ran = feed("solve --json nim -", input);
        let lines = json_lines(&ran);
        assert_eq!((ran.status, lines.len()), (2, 3));
        assert_eq!((&lines[0]["grundy"], &lines[2]["outcome"]), (&json!(3), &json!("lose")));
        assert!(lines[1]["error"].as_str().unwrap().starts_with("Line 3"));
    }
}

#[test]
fn tables_come_in_three_formats() {
    assert_eq!(run("table kayles --to 3 --format csv").out, "n,grundy\n0,0\n1,1\n2,2\n3,3\n");
    assert_eq!(
        json_lines(&run("table dawson --to 4 --format json")),
        [json!({"game": "dawson", "values": [0, 1, 1, 2, 0]})]
    );
    assert_eq!(json_lines(&run("table wythoff --to 1 --format json"))[0]["values"], json!([[0, 1], [1, 2]]));
    assert!(run("table kayles --to 12").out.ends_with("\n10 |  2  6  4\n"));
}

#[test]
fn period_gives_only_what_is_proved() {
    let period = |arguments: &str| {
        let record = json_lines(&run(&format!("period --json {arguments}"))).remove(0);
        record["preperiod"].as_u64().zip(record["period"].as_u64())
    };
    // From OEIS A002186, A002187 and A389690, and Flammenkamp's table of octal games.
    let published = [
        ("kayles", 71, 12),
        ("dawson", 52, 34),
        ("subtraction:1,4,10", 16, 11),
        ("octal:0.356", 7315, 142),
        ("octal:0.127", 46578, 4),
    ];
    for (game, start, length) in
        published.into_iter().chain([("subtraction:1,3,4", 0, 7), ("subtraction:3-1000000000", 0, 1_000_000_003)])
    {
        assert_eq!(period(game), Some((start, length)), "{game}");
    }
    assert_eq!([period("kayles --limit 167"), period("kayles --limit 166")], [Some((71, 12)), None]);
    for unproved in [
        "octal:0.4 --limit 3",
        "subtraction:1,2,6,24,120,720,5040 --limit 5000",
        "subtraction:squares",
        "grundy",
        "nim",
    ] {
        assert_eq!(period(unproved), None, "{unproved}");
    }
}

#[test]
fn explain_in_a_pipe_prints_the_derivation() {
    let english = run("explain kayles 7 4 2").out;
    for step in
        ["g(1) ⊕ g(5) = 1 ⊕ 4 = 5", "g(7) = mex{0, 1, 3, 4, 5} = 2", "2 ⊕ 1 ⊕ 2 = 1", "7 → 2, 4 | 7 → 6 | 4 → 1, 1"]
    {
        assert!(english.contains(step), "{step}\n{english}");
    }
    assert!(run("explain kayles 7 --lang zh").out.contains("必胜走法"));
    assert!(run("explain wythoff 30 50 --ascii").out.is_ascii());
}

#[test]
fn every_example_that_games_lists_can_be_solved_and_explained() {
    let listing = run("games").out;
    let examples: Vec<_> = listing.lines().filter_map(|line| line.trim().strip_prefix("mexdrill solve ")).collect();
    assert!(examples.len() >= 24);
    for example in examples {
        assert_eq!(
            [run(&format!("solve {example}")).status, run(&format!("explain {example}")).status],
            [0, 0],
            "{example}"
        );
    }
}

#[test]
fn a_long_sheet_is_even_varied_balanced_and_agrees_with_solve() {
    let research = "--topic research-heaps,arithmetic,memgames,nim-variants,research-vectors,partizan,scoring,trees,numbers,dominoes";
    let mut questions = json_lines(&run("sheet --count 1200 --seed 4 --format json"));
    questions.extend(json_lines(&run(&format!("sheet --count 300 --seed 4 --format json {research}"))));
    let distinct = |keys: &[&str]| {
        questions
            .iter()
            .map(|question| keys.iter().map(|&key| question[key].to_string()).collect())
            .collect::<HashSet<Vec<_>>>()
            .len()
    };
    // One line, so that nothing is warned of, in the puzzles or in the ladder.
    let checked = run("check").out;
    assert!(
        checked.contains(&format!(" {} puzzles", distinct(&["puzzle"]))) && checked.lines().count() == 1,
        "{checked}"
    );
    assert!(questions.len() == 1500 && distinct(&["game", "position"]) * 100 >= 1500 * 85);
    let answers = |word: &str| questions.iter().filter(|question| question["answer"] == word).count();
    assert!((35..=65).contains(&(100 * answers("lose") / (answers("lose") + answers("win")))));
    for question in questions.iter().step_by(15) {
        let key = match question["ask"].as_str().unwrap() {
            "count" => "winning_move_count",
            key @ ("grundy" | "outcome") => key,
            _ => continue,
        };
        let solved = run(&format!(
            "solve --json {} {}",
            question["game"].as_str().unwrap(),
            question["position"].as_str().unwrap()
        ));
        assert_eq!(json_lines(&solved)[0][key], question["answer"], "{question}");
    }
}

#[test]
fn a_worksheet_is_its_questions_a_page_break_and_its_key() {
    let [whole, questions, answers] = ["", " --only questions", " --only answers"]
        .map(|only| run(&format!("sheet --level 3-5 --count 6 --seed 2{only}")).out);
    assert!(whole.starts_with(&questions) && whole.ends_with(&answers) && whole.contains("break-after: page"));
    assert_eq!([questions.matches("\n## ").count(), answers.matches("\n## ").count()], [6, 6]);
    assert!(!questions.contains("Level 1") && !questions.contains("Level 2"));
}

#[test]
fn a_refusal_has_status_2_and_says_why() {
    let cases = [
        ("solve nim -3", "negative"),
        ("solve grundy 1e18", "100000"),
        ("table grundy --to 1e7", "100000"),
        ("table dag --to 5", "no table"),
        ("drill --topic nimm", "Did you mean \"nim\"?"),
        ("drill --level 6", "from 1 to 5"),
        ("drill --topic warm-ups --ask move", "No puzzle matches"),
        ("drill", "needs a terminal"),
    ];
    for (arguments, reason) in cases {
        let ran = run(arguments);
        assert!(ran.status == 2 && ran.out.is_empty() && ran.errors.contains(reason), "{arguments}: {}", ran.errors);
    }
}

#[test]
fn a_bank_of_format_1_still_checks_and_a_broken_one_has_status_1() {
    let ran = run("check tests/fixtures/bank-format-1.toml");
    assert!(ran.status == 0 && ran.out.starts_with("No errors: 8 puzzles"), "{}", ran.out);
    let ran = run("check tests/fixtures/missing.toml Cargo.toml");
    assert!(
        ran.status == 1 && ran.out.contains("missing.toml: There is no such file") && ran.out.contains("Cargo.toml:1:"),
        "{}",
        ran.out
    );
}

#[test]
fn a_closed_pipe_ends_the_output_quietly() {
    use std::process::{Command, Stdio};
    let mut command = Command::new(env!("CARGO_BIN_EXE_mexdrill"));
    let mut child = command
        .args(["table", "nim", "--to", "1e6", "--format", "csv"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn the_judges_samples_come_out_as_published() {
    let samples = std::fs::read_to_string("tests/fixtures/contest-samples.txt").unwrap();
    let samples: Vec<Vec<&str>> = samples
        .lines()
        .filter(|line| line.contains(" | ") && !line.starts_with('#'))
        .map(|line| line.split(" | ").collect())
        .collect();
    assert!(samples.len() >= 25);
    for sample in samples {
        assert_eq!(
            json_lines(&run(&format!("solve --json {} {}", sample[1], sample[2])))[0]["outcome"],
            sample[3].trim(),
            "{sample:?}"
        );
    }
}

#[test]
fn games_without_values_have_keys_of_their_own() {
    let solved = |position: &str| json_lines(&run(&format!("solve --json {position}"))).remove(0);
    assert_eq!([&solved("partizan:1/2 1")["class"], &solved("partizan:1/2 1")["grundy"]], [&json!("L"), &Value::Null]);
    assert_eq!(
        [&solved("cumulative:2,3 7")["score"], &solved("cumulative:2,3 7")["best_moves"][0]["to"]],
        [&json!(1), &json!("5")]
    );
    assert_eq!([&solved("golden 0110")["fragility"], &solved("golden 0110")["outcome"]], [&json!(1), &json!("lose")]);
    assert!(solved("nim 1").get("class").is_none());
}

#[test]
fn a_guess_has_status_1_where_it_fails() {
    let (holds, fails) =
        (run("table subtraction:1-6 --to 99 --guess 'n % 7'"), run("table kayles --to 99 --guess n --format json"));
    assert!(holds.status == 0 && holds.out.contains("no proof"));
    assert_eq!(
        (fails.status, &json_lines(&fails)[0]["failure"]),
        (1, &json!({ "position": "4", "grundy": 1, "guess": 4 }))
    );
}

#[test]
fn banks_in_the_users_folder_load_by_themselves_however_they_were_saved() {
    let bank = "format = 1\n[[game]]\nid = \"Nim\"  # 取一半\nstate = [\"n\"]\nmoves = \"\"\"\nto(n / 2);\n\"\"\"\nrule = \"\\u001b[2J取一半\"\n";
    let utf16: Vec<u8> = format!("\u{feff}{bank}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let spaced = bank.replace("\nid", "\n\n \tid").replace('\n', "\r\n");
    for bytes in [bank.as_bytes(), format!("\u{feff}{spaced}").as_bytes(), &utf16, &encoding_rs::GBK.encode(bank).0] {
        let home = tempfile::tempdir().unwrap();
        std::fs::create_dir(home.path().join("banks")).unwrap();
        std::fs::write(home.path().join("banks/Mine.TOML"), bytes).unwrap();
        let output = |arguments: &str| {
            let mut command = Command::new(env!("CARGO_BIN_EXE_mexdrill"));
            String::from_utf8(
                command.env("MEXDRILL_HOME", home.path()).args(arguments.split(' ')).output().unwrap().stdout,
            )
            .unwrap()
        };
        assert!(output("table nim --to 4 --format json").contains("[0,1,0,0,1]"));
        let derivation = output("explain nim 2");
        assert!(derivation.contains("[2J取一半") && !derivation.contains('\u{1b}'), "{derivation}");
        // The built-in puzzles keep the built-in game of that name.
        assert_eq!(
            output("sheet --topic nim --seed 1 --format json"),
            run("sheet --topic nim --seed 1 --format json").out
        );
    }
}

#[test]
fn a_fault_in_a_game_names_its_line_and_a_wrong_formula_is_never_used() {
    let cases = [
        ("moves = 'to(n - 1'", ":5: ", "Syntax error"),
        ("moves = 'to(n - 1);'\nvalue = 'n % 3'", ":2: ", "at 2: \"value\" gives 2"),
        ("moves = 'to(n - 1);'\noutcome = 'n % 2 == 0'", ":2: ", "\"outcome\" disagrees"),
        ("moves = 'to(n - 2);'", ":2: ", "at 1: A move leaves -1"),
        (
            "moves = 'to(0);'\n[[game]]\nid = 'pair'\nstate = ['a', 'b']\nunordered = true\nmoves = 'if a > 0 { to(a - 1, b); }'",
            ":6: ",
            "order of",
        ),
        ("move = 'to(0);'", ":5: ", "Did you mean \"moves\"?"),
    ];
    for (keys, line, reason) in cases {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, format!("format = 1\n[[game]]\nid = 'mine'\nstate = ['n']\n{keys}")).unwrap();
        let path = shell_words::quote(file.path().to_str().unwrap());
        let checked = run(&format!("check {path}"));
        assert!(checked.status == 1 && checked.out.contains(line) && checked.out.contains(reason), "{}", checked.out);
        assert_eq!(run(&format!("solve --bank {path} mine 5")).status, if keys.contains("pair") { 0 } else { 2 });
    }
}

#[test]
fn without_a_terminal_the_interactive_commands_refuse() {
    for command in ["", "drill", "sprint", "mock", "explore nim", "play nim 3"] {
        let ran = run(command);
        assert!(ran.status == 2 && ran.errors.contains("needs a terminal"), "{command}");
    }
}

#[test]
fn input_past_a_limit_is_refused() {
    let long_rule = format!("solve 'rule:{}' 1", "to(0);".repeat(4_000));
    let nested = format!("solve {}nim 1", "misere:".repeat(3_000));
    let deep = format!("solve 'rule:to({}0{});' 1", "(".repeat(5_000), ")".repeat(5_000));
    for (command, reason) in [
        (long_rule, "at most 20000"),
        (nested, "goes once"),
        (deep, "Syntax error"),
        (format!("solve nim 1{}", " + nim 1".repeat(200)), "100"),
    ] {
        let ran = run(&command);
        assert!(ran.status == 2 && ran.errors.contains(reason), "{}", ran.errors);
    }
}

#[test]
fn completions_and_the_manual_page_name_every_command() {
    let help = run("--help").out;
    let commands = help.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let commands: Vec<&str> = commands
        .filter(|line| !line.starts_with("   "))
        .filter_map(|line| line.split_whitespace().next())
        .filter(|name| *name != "help")
        .collect();
    let (completions, page) = (run("completions bash").out, run("man").out);
    let docs = std::fs::read_to_string("docs/reference/commands.md").unwrap();
    assert!(commands.len() >= 18);
    for name in commands {
        assert!(
            completions.contains(name)
                && page.contains(&format!("MEXDRILL {}", name.to_uppercase()))
                && docs.contains(&format!("`{name}")),
            "{name}"
        );
    }
}

#[test]
fn a_list_of_positions_gives_the_same_answers_however_it_was_saved() {
    let plain = feed("solve --json nim -", "3 4 5\n7 1 + kayles 2\n").out;
    let typed = "\r\n ３，４\t５ \r\n\r\n7 1 ＋ KAYLES 2";
    let utf16: Vec<u8> = format!("\u{feff}{typed}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [format!("\u{feff}{typed}").into_bytes(), utf16, encoding_rs::GBK.encode(typed).0.into_owned()] {
        assert_eq!(feed("solve --json NIM -", bytes).out, plain);
    }
    assert!(feed("solve nim -", "3 4\r5 6\r").out.contains("carriage return"));
}

#[test]
fn solve_gives_a_partizan_games_value_and_atomic_weight() {
    let keys = |position: &str| {
        let report = &json_lines(&run(&format!("solve --json {position}")))[0];
        json!([report["class"], report.get("value"), report.get("atomic_weight")])
    };
    assert_eq!(keys("domineering 2x3"), json!(["N", "{2|-1/2}", null]));
    assert_eq!(keys("form -3/4 -1* + nim 3"), json!(["R", "-7/4*2", null]));
    assert_eq!(keys("bipass bbw"), json!(["R", "v", -1]));
    assert_eq!(keys("form '{^^|v}'"), json!(["N", "{^^|v}", "1/2"]));
    assert_eq!(keys("'game(n):if n > turn { to(n - 1 - turn); }' 2"), json!(["N", "{1|0}", null]));

    // The class is known where the value is out of reach, and under misère play there is none to ask for.
    assert!(run("solve --json partizan:1,3/2,3 1e18").out.contains(r#""class":"L","value":null"#));
    assert!(!run("solve --json misere:red-blue br").out.contains("value"));
    assert_eq!(json_lines(&run("solve --json friendly:3,5 14"))[0]["totals"], json!([8, 6]));
}

#[test]
fn list_adds_values_or_totals_when_asked() {
    let stalks = json_lines(&run("list red-blue --len 2 --values --format json"));
    assert_eq!(stalks.iter().map(|stalk| &stalk["value"]).collect::<Vec<_>>(), ["2", "1/2", "-1/2", "-2"]);
    assert!(run("list 'game(n):if n > turn { to(n - 1 - turn); }' --max 2 --values").out.ends_with("{1|0}\n"));
    assert!(run("list selfish:2,3 --max 7 --values --format csv").out.ends_with("7,7,win,\"[4,3]\"\n"));
    assert!(run("list nim --values").errors.contains("Leave --values out"));
}

#[test]
fn compare_gives_the_relation_under_either_convention() {
    let cases = [("'{0|1}' 1/2", "="), ("^ 0", ">"), ("-1/2 -1/4", "<"), ("^ '*'", "||"), ("'{*|*}' 0", "=")];
    let misere = [("'{*|*}' 0 --misere", "||"), ("--misere '{|}' 0", "="), ("'{0,*|0}' '*' --misere", ">")];
    for (forms, relation) in cases.into_iter().chain(misere) {
        assert_eq!(json_lines(&run(&format!("compare {forms} --json"))), [json!({ "relation": relation })], "{forms}");
    }
    for (forms, reason) in
        [("'{|1}' 0 --misere", "dead-ending"), ("0 '{0|'", "H: A brace"), ("1000 0 --misere", "at most 200")]
    {
        let ran = run(&format!("compare {forms}"));
        assert!(ran.status == 2 && ran.errors.contains(reason), "{forms}: {}", ran.errors);
    }
}

#[test]
fn the_command_that_games_gives_shows_each_papers_result() {
    let results = [
        ("bipass", "in 511 of the 511 strips"),
        ("bipass", "and 0 are worth *2"),
        ("cumulative", "cumulative:5,7: least period 14 from heap 24"),
        ("bidding", "in all 5, shared in any way: period 2"),
        ("transfer", "transfer:2,3, up to 199: period 18 in x from 0, and 6 in y"),
        ("cut", "cut:1,4: g(n + 24) = g(n) + 8"),
        ("golden", "1024 leaves: fragility 1 in 78.1%"),
        ("dual", "1681 of 1681"),
        ("friendly", "costs someone in 0"),
        ("auction", "41 of 41"),
        ("form", "232 dead-ending forms, in 196 classes"),
    ];
    for rows in results.chunk_by(|one, next| one.0 == next.0) {
        let about = run(&format!("games {}", rows[0].0)).out;
        let ran = run(about.lines().last().unwrap().trim().strip_prefix("mexdrill ").unwrap());
        let said = ran.out.split_whitespace().collect::<Vec<_>>().join(" ");

        assert!(
            ran.status == 0 && said.starts_with("Proved") && said.contains("Observed") && !said.contains('✗'),
            "{said}"
        );
        assert!(rows.iter().all(|(_, result)| said.contains(result)), "{said}");
    }
    assert!(run("reproduce cut:1,2").out.contains("? cut:1,2: no period"));
    assert!(run("reproduce bipas").errors.contains("Did you mean"));
}
