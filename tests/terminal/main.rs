//! The real binary in a pseudo-terminal.
#![cfg(test)]
#![cfg(unix)]

mod crack;
mod full_disk;
mod pitfalls;
mod progress;
mod pty;

use pty::Terminal;

#[test]
fn a_round_is_played_from_what_the_screen_shows() {
    let mut terminal = Terminal::start(
        &["drill", "--lang", "en", "--puzzle", "nim-three-heaps", "--ask", "move", "--count", "3", "--seed", "5"],
        "C",
    );
    for number in 1..=3 {
        terminal.wait_for(&format!("{number} of 3"));
        let screen = terminal.wait_for("Enter answer");
        let heaps: Vec<u64> = screen
            .lines()
            .filter(|line| line.contains('■'))
            .map(|line| line.split_whitespace().nth(2).unwrap().parse().unwrap())
            .collect();
        let total = heaps.iter().fold(0, |total, heap| total ^ heap);
        let answer = heaps
            .iter()
            .find(|&&heap| heap ^ total < heap)
            .map_or("none".to_owned(), |heap| format!("{heap}>{}", heap ^ total));
        if number < 3 {
            terminal.send("Z>1\r").wait_for("Not counted");
            terminal.send(&format!("\u{15}{answer}\r")).wait_for("✓ Correct");
        } else {
            terminal.send("\u{12}").wait_for("Space step through");
        }
        terminal.send(" ").wait_for("1-9 section");
        terminal.send("q").wait_for("Enter next");
        terminal.send("\r");
    }
    terminal.wait_for("2 of 3 correct");
    terminal.send("\u{3}");
    let closing = "3 answered, 2 correct. Same round again: mexdrill drill --puzzle nim-three-heaps --ask move --count 3 --seed 5";
    assert_eq!(terminal.finish(), (0, closing.to_owned()));
}

#[test]
#[cfg(target_os = "linux")]
fn the_locale_chooses_the_language() {
    let mut terminal = Terminal::start(&[], "zh_CN.UTF-8");
    terminal.wait_for("胜负递推");
    terminal.send("q");
    assert!(terminal.finish().1.starts_with("已答 0 题"));
}

#[test]
fn a_signal_restores_the_terminal_and_leaves_the_closing_line() {
    let mut terminal = Terminal::start(&["drill", "--lang", "en", "--seed", "7"], "C");
    terminal.wait_for("1 of 10");
    terminal.signal("TERM");
    assert_eq!(terminal.finish(), (143, "0 answered, 0 correct. Same round again: mexdrill drill --seed 7".to_owned()));
}

#[test]
fn a_broken_bank_does_not_stop_the_drill() {
    let mut terminal = Terminal::start(&["drill", "--lang", "en", "--bank", "tests/fixtures/missing.toml"], "C");
    assert!(terminal.wait_for("Your bank has an error").contains("1 of 10"));
    terminal.send("\u{3}");
    let (status, left) = terminal.finish();
    assert!(
        status == 0
            && left.contains("missing.toml: There is no such file")
            && left.contains("--bank tests/fixtures/missing.toml"),
        "{left}"
    );
}
