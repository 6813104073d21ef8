//! `mexdrill stress`, on solutions in awk and the shell.
#![cfg(test)]
#![cfg(unix)]

use std::process::{Command, Stdio};
use std::time::Duration;

fn command(arguments: &str, program: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mexdrill"));
    command.env("MEXDRILL_HOME", concat!(env!("CARGO_TARGET_TMPDIR"), "/no-home"));
    command.args(["--lang", "en", "stress"]).args(arguments.split(' ')).arg("--").args(program);
    command
}

fn stress(arguments: &str, program: &[&str]) -> (i32, String) {
    let output = command(arguments, program).output().unwrap();
    (output.status.code().unwrap(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

/// `body` runs on each line of numbers.
fn with_awk(arguments: &str, body: &str) -> (i32, String) {
    stress(arguments, &["awk", &format!("NR > 1 && NR % 2 == 1 {{ {body} }}")])
}

#[test]
fn a_right_solution_passes_with_half_its_cases_losing() {
    let (status, report) =
        with_awk("subtraction:1", r#"s = 0; for (i = 1; i <= NF; i++) s += $i; print (s % 2 ? "Alice" : "BOB")"#);
    let numbers: Vec<f64> = report.split([' ', ':']).filter_map(|word| word.parse().ok()).collect();
    assert!(status == 0 && numbers[0] > 4_000.0 && (0.45..0.55).contains(&(numbers[1] / numbers[0])), "{report}");
    assert_eq!(with_awk("subtraction:1-4 --ask grundy --parts 1", "print $1 % 5").0, 0);
}

#[test]
fn answers_that_are_printed_in_gbk_are_read() {
    let program = r#"read count; while read n; do
        if [ $((n % 2)) = 1 ]; then printf '\317\310\312\326\n'; else printf '\272\363\312\326\n'; fi
    done"#;
    let (status, report) = stress("subtraction:1 --input {n} --says 先手,后手 --cases 50", &["sh", "-c", program]);
    assert_eq!(status, 0, "{report}");
}

#[test]
fn a_disagreement_is_shrunk_to_a_smallest_position() {
    let cases = [
        ("subtraction:1", "s = 0; for (i = 1; i <= NF; i++) s += $i > 700 ? 0 : $i; print s % 2", "subtraction:1 701"),
        ("misere:nim --parts 1", "print ($1 > 0)", "misere:nim 0"),
        (
            "subtraction:1-4 --ask grundy",
            "s = 0; for (i = 1; i <= NF; i++) s += $i % 5; print s",
            "subtraction:1-4 1 1",
        ),
        ("wythoff", "a = $1 < $2 ? $1 : $2; print (a != int(($1 + $2 - 2 * a) * 1.618))", "wythoff 37"),
        (
            "wythoff --max 1e9",
            "a = $1 < $2 ? $1 : $2; print (a != int(($1 + $2 - 2 * a) * ((1 + sqrt(5)) / 2)))",
            "wythoff ",
        ),
    ];
    for (arguments, body, smallest) in cases {
        let (status, report) = with_awk(arguments, body);
        assert!(status == 1 && report.contains(&format!("mexdrill explain {smallest}")), "{report}");
    }
}

#[test]
fn each_way_of_going_wrong_has_its_own_report() {
    let cases = [
        (
            with_awk("subtraction:1 --parts 1", "if ($1 == 13) exit 3; print $1 % 2"),
            "crashed (exit status: 3).\nThe input:\n1\n1\n13\n",
        ),
        (with_awk("subtraction:1 --parts 1", "s += $1; print s % 2"), "not reset between cases"),
        (with_awk("nim", r#"print "maybe""#), "\"maybe\", which is no answer"),
        (stress("nim", &["true"]), "too few answers"),
        (stress("nim", &["yes"]), "does not end"),
        (stress("nim --timeout 1", &["sleep", "60"]), "timed out"),
    ];
    for ((status, report), reason) in cases {
        assert!(status == 1 && report.contains(reason), "{report}");
    }
    assert_eq!(
        [
            stress("nim", &["./no-such-program"]).0,
            stress("dag", &["true"]).0,
            stress("misere:nim --ask grundy", &["true"]).0
        ],
        [2; 3]
    );
}

#[test]
#[cfg(target_os = "linux")]
fn no_process_is_left_behind_by_a_time_out_or_a_signal() {
    for is_signalled in [false, true] {
        let file = tempfile::NamedTempFile::new().unwrap();
        let script = format!("sleep 600 & echo $! > '{}'; wait", file.path().display());
        let mut run =
            command(if is_signalled { "nim --timeout 600" } else { "nim --timeout 2" }, &["sh", "-c", &script]);
        let mut child = run.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        let soon = |test: &dyn Fn() -> bool| {
            (0..3_000).inspect(|_| std::thread::sleep(Duration::from_millis(10))).any(|_| test())
        };
        assert!(soon(&|| std::fs::read_to_string(&file).unwrap().ends_with('\n')));
        if is_signalled {
            Command::new("sh").args(["-c", &format!("kill -TERM {}", child.id())]).status().unwrap();
        }
        child.wait().unwrap();
        let status = format!("/proc/{}/status", std::fs::read_to_string(&file).unwrap().trim());
        assert!(soon(&|| std::fs::read_to_string(&status).map_or(true, |status| status.contains("zombie"))));
    }
}

#[test]
fn a_constant_never_passes() {
    let listed = Command::new(env!("CARGO_BIN_EXE_mexdrill")).args(["--lang", "en", "games"]).output().unwrap().stdout;
    let listed = String::from_utf8(listed).unwrap();
    let examples = listed.lines().filter_map(|line| line.trim().strip_prefix("mexdrill solve "));
    let games: Vec<_> = examples.filter_map(|example| example.split(' ').next()).collect();
    assert!(games.len() > 50 && games.contains(&"hackenbush"));
    for game in games.into_iter().filter(|game| !game.contains('\'')) {
        for word in ["first", "second"] {
            let (status, report) =
                with_awk(&format!("{game} --cases 10 --max 5 --parts 2"), &format!("print \"{word}\""));
            assert_ne!(status, 0, "{game}: {report}");
        }
    }
    let (status, report) = with_awk("nim --min 1 --parts 1", "print \"first\"");
    assert!(status == 2 && report.contains("Nothing was tested"), "{report}");
}

#[test]
fn games_on_graphs_get_real_graphs() {
    let (status, report) = with_awk("hackenbush", "print \"second\"");
    assert!(status == 1 && report.contains("1\n2\n1 1\n") && report.contains("explain hackenbush 1-1"), "{report}");
    // A search from the rules: the token on v loses unless some step leaves the opponent lost.
    let geography = "function wins(v,  i, u, w) {
            gone[v] = 1;
            for (i = 1; i <= NF && !w; i++) if ($i == v) { u = $(i % 2 ? i + 1 : i - 1); w = !gone[u] && !wins(u) }
            gone[v] = 0; return w }
        NR > 1 && NR % 2 == 1 { print wins(1) ? \"first\" : \"second\" }";
    let (status, report) = stress("geography --cases 400", &["awk", geography]);
    assert!(status == 0 && report.contains("numbers up to 13"), "{report}");
}

#[test]
#[cfg(target_os = "linux")]
fn answers_count_although_a_detached_child_holds_the_pipe() {
    let script = "setsid sleep 4 & awk 'NR > 1 && NR % 2 == 1 { print $1 % 2 }'; sleep 0.2";
    let (status, report) = stress("subtraction:1 --parts 1", &["sh", "-c", script]);
    assert_eq!(status, 0, "{report}");
}

#[test]
#[cfg(target_os = "linux")]
fn the_stack_is_as_large_as_a_judges_and_a_segfault_gets_a_hint() {
    let roomy = "[ $(ulimit -s) = unlimited ] || [ $(ulimit -s) -ge 262144 ] || [ $(ulimit -s) = $(ulimit -Hs) ]";
    let script = format!("{roomy} && awk 'NR > 1 && NR % 2 == 1 {{ print $1 % 2 }}'");
    assert_eq!(stress("subtraction:1 --parts 1", &["sh", "-c", &script]).0, 0);
    let (status, report) = stress("nim", &["sh", "-c", "ulimit -c 0; kill -SEGV $$"]);
    assert!(status == 1 && report.contains("stack"), "{report}");
}

fn as_judged(arguments: &[&str], script: &str) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mexdrill"));
    command.env("MEXDRILL_HOME", concat!(env!("CARGO_TARGET_TMPDIR"), "/no-home"));
    let output = command.args(["--lang", "en", "stress"]).args(arguments).args(["--", "awk", script]).output().unwrap();
    (output.status.code().unwrap(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
fn a_solution_is_taken_in_its_judges_layout_and_words() {
    let cases: [(&[&str], &str); 6] = [
        (
            &["misere:subtraction:1-3", "--input", "{n}", "--says", "Case {case}: John,Case {case}: No solution"],
            r#"NR > 1 { print "Case " NR - 1 ": " ($1 % 4 == 1 ? "No solution" : "JOHN") }"#,
        ),
        (
            &["subtraction:1-{k=1..50}", "--input", "{n} {k}", "--min", "1", "--end", "0 0"],
            r#"$1 == 0 { exit } { print $1 % ($2 + 1) ? "first" : "second" }"#,
        ),
        (&["nim", "--input", "{numbers}", "--len", "2", "--batch", "one", "--cases", "20"], "{ print $1 != $2 }"),
        (
            &["nim", "--input", "{numbers}", "--len", "2", "--batch", "eof", "--says", r"Yes\n*,No"],
            r#"{ print $1 != $2 ? "Yes\ntake some stones" : "No" }"#,
        ),
        (
            &["dp-l", "--input", "{a}", "--batch", "eof", "--where", "a.len() == 2", "--max", "99"],
            "{ print ($1 > $2 ? $1 - $2 : $2 - $1) }",
        ),
        (
            &["cf-1527b1", "--input", "{s}", "--batch", "eof", "--says", "ALICE,BOB,DRAW"],
            r#"{ zeros = gsub("0", ""); print (zeros > 1 && zeros % 2 ? "ALICE" : "BOB") }"#,
        ),
    ];
    for (arguments, script) in cases {
        let (status, report) = as_judged(arguments, script);
        assert!(status == 0 && report.contains("agrees on all"), "{arguments:?}: {report}");
    }
}

#[test]
fn parameters_strings_grids_and_trees_are_shrunk_within_the_constraints() {
    let cases: [(&[&str], &str, &str); 5] = [
        (
            &["subtraction:1-{k=1..9}", "--input", "{n} {k}"],
            "{ print ($2 > 6 && $1 > 50 || $1 % ($2 + 1) > 0) }",
            "subtraction:1-8 54",
        ),
        (
            &["nim", "--input", "{numbers}", "--where", "numbers.len() == 2 && min(numbers) >= 200"],
            "{ print 1 }",
            "nim 200 200",
        ),
        (&["game(s:text):if count(s, 'x') >= 9 { win(); }", "--input", "{s}"], "{ print 0 }", " s=xxxxxxxxx\n"),
        (
            &["game(g:grid):if g.len() == 4 && count(g, '1') > 5 { win(); }", "--input", "{g.len()}"],
            "{ print 0 }",
            "/11/11/11\n",
        ),
        (
            &["game(given t:tree,k=0):if t.len() > 7 && t[1].len() == 1 { win(); }", "--input", "{t_parents}"],
            "{ print 0 }",
            "The input:\n",
        ),
    ];
    for (arguments, script, smallest) in cases {
        let (status, report) = as_judged(&[arguments, &["--batch", "eof"]].concat(), script);
        assert!(status == 1 && report.contains(smallest), "{arguments:?}: {report}");
        if let Some((_, edges)) = report.rsplit_once(" t=") {
            assert_eq!(edges.lines().next().unwrap().split(',').count(), 6, "{report}");
        }
    }
}

#[test]
fn a_format_that_cannot_fit_is_refused_or_reported_with_its_cause() {
    let cases: [(&[&str], i32, &str); 6] = [
        (&["nim", "--says", "John,Brother"], 1, "the answers are: John / Brother"),
        (&["nim", "--says", "John"], 2, "Alice,Bob"),
        (&["nim", "--input", "{heaps}"], 2, "--input"),
        (&["nim", "--ask", "score"], 2, "has no score"),
        (&["cf-1472d", "--says", "1,2"], 2, "Add a third"),
        (&["dp-l", "--ask", "score", "--says", "Yes,No"], 2, "no place for it"),
    ];
    for (arguments, expected, reason) in cases {
        let (status, report) = as_judged(arguments, "NR > 1 && NR % 2 { print 1 }");
        assert!(status == expected && report.contains(reason), "{arguments:?}: {report}");
    }
}
