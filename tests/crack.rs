//! `mexdrill crack` without its screen: the ladder, the verdicts, and a coach's own problems.
#![cfg(test)]

use std::collections::HashSet;
use std::fs;

use assert_cmd::Command;
use serde_json::Value;
use tempfile::TempDir;

/// Somebody's folder, which is also their home.
struct Desk(TempDir);

struct Ran {
    status: i32,
    /// Standard output, and then standard error.
    said: String,
}

impl Desk {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn with(self, file: &str, text: impl AsRef<[u8]>) -> Self {
        fs::write(self.0.path().join(file), text).unwrap();
        self
    }

    fn call(&self, arguments: &[&str]) -> Ran {
        let mut command = Command::new(env!("CARGO_BIN_EXE_mexdrill"));
        command.current_dir(self.0.path()).env("MEXDRILL_HOME", self.0.path()).args(["--lang", "en"]);
        let output = command.args(arguments).output().unwrap();
        Ran {
            status: output.status.code().unwrap(),
            said: String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
        }
    }

    fn run(&self, line: &str) -> Ran {
        self.call(&shell_words::split(line).unwrap().iter().map(String::as_str).collect::<Vec<_>>())
    }

    fn json(&self, line: &str) -> Vec<Value> {
        self.run(line).said.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

impl Ran {
    #[track_caller]
    fn is(&self, status: i32, words: &str) {
        assert!(
            self.status == status && self.said.contains(words),
            "status {}, and no {words:?} in\n{}",
            self.status,
            self.said
        );
    }
}

fn ladder_files() -> impl Iterator<Item = String> {
    fs::read_dir("puzzles/ladder").unwrap().map(|entry| fs::read_to_string(entry.unwrap().path()).unwrap())
}

#[test]
fn the_ladder_has_every_technique_by_level_and_each_problem_is_whole_in_both_languages() {
    let listed = Desk::new().json("crack --list --json");
    let techniques: HashSet<&str> = listed.iter().map(|problem| problem["technique"].as_str().unwrap()).collect();
    let rises = |pair: &[Value]| {
        pair[0]["technique"] != pair[1]["technique"] || pair[0]["level"].as_u64() <= pair[1]["level"].as_u64()
    };
    assert!(listed.len() >= 60 && techniques.len() == 11 && listed.windows(2).all(rises));

    let files: Vec<toml::Table> = ladder_files().map(|text| toml::from_str(&text).unwrap()).collect();
    let problems: Vec<&toml::Value> = files.iter().flat_map(|file| file["problem"].as_array().unwrap()).collect();
    assert_eq!(problems.len(), listed.len(), "one has a fault");
    for problem in problems {
        let hints = problem["hints"].as_array().unwrap();
        let mut texts = ["statement", "format", "proof"].map(|key| &problem[key]).into_iter().chain(hints);
        let is_translated = texts.all(|text| text.get("en").is_some() && !text["zh"].as_str().unwrap().is_ascii());
        assert!(hints.len() == 3 && is_translated && problem["source"].get("link").is_some(), "{:?}", problem["id"]);
    }
}

/// A plain `check`, in tests/commands.rs, tries the problems.
#[test]
fn the_ladders_own_games_give_their_judges_samples() {
    let text: String = ladder_files().collect();
    let games = text.split("\n[[").filter(|entry| entry.starts_with("game]]"));
    let games = games.map(|entry| format!("\n[[{}", entry.split("\nformat = 1").next().unwrap()));
    let ran =
        Desk::new().with("games.toml", format!("format = 1\n{}", games.collect::<String>())).run("check games.toml");
    assert_eq!((ran.status, ran.said.lines().count()), (0, 1), "{}", ran.said);
}

#[test]
fn what_show_prints_is_a_bank_whose_solution_list_and_the_judge_accept() {
    for which in ["--seed 1", "--seed 2 --technique score-dp", "--seed 3 --level 5", "arc064-d", "abc195-e", "cf-813c"]
    {
        let problem = &Desk::new().json(&format!("crack {which} --show --json"))[0];
        let [bank, game, solution, id] = ["bank", "game", "solution", "id"].map(|key| problem[key].as_str().unwrap());
        assert!(!bank.contains("\noutcome ="), "a short cut would be compared with itself");

        let desk = Desk::new().with("bank.toml", bank);
        desk.call(&["list", game, "--bank", "bank.toml", "--guess", solution]).is(0, "holds on all");
        desk.call(&["crack", id, "--answer", solution]).is(0, "Why it holds");
        desk.call(&["crack", id, "--only-bank", "bank.toml", "--answer", solution]).is(0, "Accepted");
    }
}

#[test]
fn no_constant_table_or_brute_force_passes_and_the_counterexample_is_small() {
    let desk = Desk::new();
    let judged = |formula| desk.call(&["crack", "uva-1482", "--answer", formula]);
    let value = "fn value(n) { while n % 2 == 1 { n /= 2; } n / 2 } ";

    judged("true").is(1, "At a=1 you say a win, but it is a loss.");
    let right_at_first = format!("{value} if max(a) < 1000 {{ xor(a.map(|n| value(n))) != 0 }}");
    judged(&right_at_first).is(1, "At a=1000 you give no result");
    let for_few_heaps = format!("{value} a.len() > 9 || xor(a.map(|n| value(n))) != 0");
    judged(&for_few_heaps).is(1, "you say a win");

    let counting = "let r = 0; for i in 0..n { r = (r + 1) % 2; } r == 1";
    desk.call(&["crack", "cf-630r", "--answer", counting]).is(1, "Too slow");
    desk.run("crack hdu-1847 --answer 'n < 3 || !g(n - 1) || !g(n - 2)'").is(2, "is not known here");
}

#[test]
fn a_counterexample_that_is_too_long_to_show_is_left_whole_in_a_file() {
    let desk = Desk::new();
    let ran = desk.run("crack cses-2208 --answer 'a.extract(0, 100).some(|x| x % 2 == 1)'");
    ran.is(1, "The whole case is in ");

    let path = ran.said.split("The whole case is in ").nth(1).unwrap().lines().next().unwrap().trim_end_matches('.');
    let case = fs::read_to_string(path).unwrap();
    let heaps: Vec<u64> = case.trim().trim_start_matches("a=").split(',').map(|heap| heap.parse().unwrap()).collect();
    assert!(heaps.iter().position(|heap| heap % 2 == 1) >= Some(100), "{case}");
}

#[test]
fn the_textbooks_recursive_solutions_are_accepted_and_an_endless_one_is_explained() {
    let desk = Desk::new();
    let solutions = [
        (
            "agc017-d",
            "fn g(t, v, p) { let x = 0; for u in t[v] { if u != p { x ^= g(t, u, v) + 1; } } x } g(t, 1, 0) != 0",
        ),
        ("uva-1482", "fn sg(x) { if x % 2 == 0 { x / 2 } else { sg(x / 2) } } xor(a.map(|x| sg(x))) != 0"),
        ("hdu-1847", "fn wins(n) { if n < 3 { n != 0 } else { wins(n - 3) } } wins(n)"),
    ];
    solutions.iter().for_each(|(id, formula)| desk.call(&["crack", id, "--answer", formula]).is(0, "Accepted"));

    for depth in [0, 6, 12] {
        let endless = format!("fn f(n) {{ {}f(n){} }} f(n) > 0", "abs(".repeat(depth), ")".repeat(depth));
        desk.call(&["crack", "hdu-1847", "--answer", &endless]).is(2, "too deeply");
    }
}

#[test]
fn an_error_is_explained_and_not_counted_and_a_verdict_is_logged_with_its_rule() {
    let desk = Desk::new();
    let errors = [
        ("n % 3", "Compare it"),
        ("n % 3 != 0 ? 1 : 0", "if"),
        ("n / (n - n) > 0", "n=1"),
        ("let x = n;", "no result"),
        ("n % 2 = 1", "write =="),
        ("loop {}", "endless"),
    ];
    for (formula, reason) in errors {
        desk.call(&["crack", "hdu-1847", "--answer", formula]).is(2, reason);
    }
    assert_eq!(desk.run("export").said, "");

    desk.run("crack hdu-1847 --answer 'n % 2 == 1'").is(1, "mexdrill crack hdu-1847 --explain n=2");
    desk.run("crack hdu-1847 --explain n=2").is(0, "mex");
    let record = &desk.json("export")[0];
    assert!(record["ask"] == "crack" && record["setting"]["bank"].as_str().unwrap().contains("moves ="), "{record}");
    assert_eq!(desk.json("stats --json")[0]["cracks_tried"], 1);
}

#[test]
fn a_solution_that_rests_on_a_sorted_list_says_that_a_program_gets_none() {
    let ran = Desk::new().run("crack cf-1472d --show");
    ran.is(0, "In a formula, a is sorted, the smallest first. In a program's input, a comes in any order.");
}

#[test]
fn a_mistake_in_the_flags_says_what_there_is() {
    let cases = [
        ("crack cf-1396 --show", "cf-1396b"),
        ("crack P2953 --show", "luogu-p2953"),
        ("crack my.toml --show", "--bank my.toml"),
        ("crack cf-1396b a.cpp", "ID -- a.cpp"),
        ("crack --answer true", "--seed"),
        ("crack --list --technique party", "parity"),
        ("crack --seed 1 --technique pursuit --show", "score-dp"),
        ("crack --seed 1 --technique greedy --level 5 --show", "levels: 1"),
        ("crack --seed 1", "needs a terminal"),
    ];
    cases.iter().for_each(|(line, words)| Desk::new().run(line).is(2, words));
}

#[test]
#[cfg(unix)]
fn a_program_is_judged_in_the_problems_own_format() {
    let source = |number: &str| {
        format!("#include <iostream>\nint main() {{ {number} n; std::cin >> n; std::cout << (n % 2 == 1 ? 1 : 2); }}\n")
    };
    let desk = Desk::new()
        .with("my way.cpp", source("long long"))
        .with("files.cpp", "#include <cstdio>\nint main() { freopen(\"game.out\", \"w\", stdout); puts(\"1\"); }")
        .with("narrow.cpp", source("int"))
        .with("broken.cpp", source("lng"));
    desk.run("crack cf-630r -- 'my way.cpp'").is(0, "Accepted");
    desk.run("crack cf-630r -- narrow.cpp")
        .is(1, "At n=2147483648 your program prints \"1\", but the answer is \"2\".");
    desk.run("crack cf-630r -- broken.cpp").is(2, "lng");
    desk.run("crack cf-630r -- files.cpp").is(1, "take out freopen");
    desk.run("crack cf-630r -- missing.cpp").is(2, "no file");

    let reading = "import sys\nfor n in map(int, sys.stdin.read().split()[1:]):\n";
    let answer = "    print('Alice' if n % 2 == 0 and (n & (n - 1) or n.bit_length() % 2) else 'Bob')\n";
    let desk = desk
        .with("right.py", format!("{reading}{answer}"))
        .with("token.py", "raise SystemExit('a file beside the program was imported')")
        .with("broken.py", "if True\n    pass\n")
        .with("slow.py", format!("{reading}    while n > 10 ** 6: pass\n{answer}"))
        .with("words.py", format!("{reading}    print('first')\n"))
        .with("crash.py", format!("{reading}    assert n != 77\n{answer}"));
    desk.run("crack cf-1537d -- right.py").is(0, "Accepted");
    desk.run("crack cf-1537d -- broken.py").is(2, "SyntaxError");
    desk.run("crack cf-1537d --timeout 1 -- slow.py").is(1, "timed out");
    desk.run("crack cf-1537d -- words.py").is(1, "Compare it with the sample");
    desk.run("crack cf-1537d -- python3 crash.py").is(1, "It fails at n=77.");
}

#[test]
fn check_finds_what_would_misjudge_a_coachs_problem() {
    let game = "format = 1\n[[game]]\nid = 'own'\nstate.n = { type = 'int', each = '1..30' }\nmoves = 'for t in 1..=n / 2 { to(n - t); }'\n";
    let problem = "[[problem]]\nid = 'own'\ntechnique = 'patterns'\nlevel = 1\nstatement = '取一半'\nask = 'outcome'\nhints = ['h']\nproof = 'p'\n\
                   limits.n.each = '1..10^9'\nshape = 'n = (1 << ilog2(n)) - 1;'\nsolution = 'popcount(n + 1) > 1'\n";
    let bank = format!("{game}{problem}");
    let checked = |from: &str, to: &str| Desk::new().with("b.toml", bank.replace(from, to)).run("check b.toml");

    checked("> 1'", "> 1 && n != 20'")
        .is(1, "At n=20 the solution gives a loss, but a search of the moves gives a win.");
    checked("> 1'", "> 1 || n == 63'").is(1, "At n=63");
    checked("shape = 'n = (1 << ilog2(n)) - 1;'", "").is(0, "Add a \"shape\"");
    checked("1..=n / 2", "[1, 3]").is(1, "Does every move bring the end nearer?");
    checked("limits.n.", "limits.m.").is(1, "b.toml:14");
    checked("'outcome'", "'score'").is(1, "no score");
    checked("technique", "game = 'nim'\ntechnique").is(1, "No [[game]] is called");
    checked("level", "samples = [{ position = '1023', answer = 'first' }]\nlevel").is(1, "the solution gives \"lose\"");
    checked("level", "searched = true\nlevel").is(1, "With the position");

    // A wrong solution judges nobody.
    let desk = Desk::new().with("b.toml", bank.replace("> 1'", "> 2'"));
    desk.run("crack own --bank b.toml --answer 'popcount(n + 1) > 1'").is(2, "Nothing was judged");

    let windows = format!("\u{feff}{}", bank.replace('\n', "\r\n"));
    let desk = Desk::new().with("b.toml", windows.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>());
    desk.run("crack own --bank b.toml --answer '(n & (n + 1)) != 0'").is(0, "Accepted");
}
