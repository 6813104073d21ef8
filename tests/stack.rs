//! The deepest calls of a script run, however little stack the system gives the main thread.
#![cfg(test)]

use assert_cmd::Command;

/// Calls as deep as they may go, each inside as many additions as the limit on nesting allows.
/// Each pair of brackets starts a new chain of them, so they are ten times as many as that limit.
fn rule(calls: usize, spare_additions: usize) -> String {
    let buried = |call: &str, longest: usize| {
        let first = format!("{call}{}", "+1".repeat(4 + spare_additions));
        (6..=longest).step_by(2).fold(first, |inner, length| format!("abs({inner}){}", "+1".repeat(length)))
    };
    let (body, start) = (buried("f(d - 1)", 44), buried(&format!("f({calls})"), 62));
    format!("rule:fn f(d) {{ if d == 1 {{ return 0; }} {body} }} {start}; to(n - 1);")
}

/// Off Windows the main thread gets 1 MiB, far less than these calls need.
fn solve(rule: &str) -> (bool, String) {
    let binary = env!("CARGO_BIN_EXE_mexdrill");
    let mut command = Command::new(if cfg!(windows) { binary } else { "sh" });
    if !cfg!(windows) {
        command.args(["-c", "ulimit -s 1024 && exec \"$@\"", "sh", binary]);
    }
    command.env("MEXDRILL_HOME", concat!(env!("CARGO_TARGET_TMPDIR"), "/no-home"));
    let output = command.args(["--lang", "en", "solve", rule, "1"]).output().unwrap();
    (output.status.success(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn the_deepest_script_runs() {
    assert_eq!(solve(&rule(24, 0)), (true, String::new()));
}

#[test]
fn a_deeper_script_is_refused() {
    for (deeper, reason) in [(rule(25, 0), "too deeply"), (rule(24, 1), "maximum complexity")] {
        let (_, errors) = solve(&deeper);
        assert!(errors.contains(reason), "{errors}");
    }
}
