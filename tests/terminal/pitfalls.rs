//! Faults that users have reported in other terminal programs.

use std::io::Read;
use std::time::Duration;

use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use vt100::Color;

use super::pty::{BINARY, Terminal};

const ENTER: &str = "\r";

fn playing(more: &[&str]) -> Terminal {
    let mut terminal = Terminal::start(&[&["play", "kayles", "12", "3"], more].concat(), "C");
    terminal.wait_for("Esc");
    terminal.send("1\r").wait_for("A>");
    terminal
}

fn cells(terminal: &Terminal) -> impl Iterator<Item = &vt100::Cell> {
    (0..24).flat_map(move |row| (0..80).filter_map(move |column| terminal.screen.screen().cell(row, column)))
}

#[test]
fn both_backspaces_delete_and_full_width_forms_are_their_ascii_twins() {
    let mut terminal = playing(&[]);
    terminal.send("１２》９９\u{8}\u{7f}２、８").wait_for("> 12>2,8");
    terminal.wait_for("2 and 8");
}

#[test]
fn the_real_cursor_is_in_the_field_after_wide_characters() {
    let mut terminal = playing(&[]);
    let screen = terminal.send("取2").wait_for("> 取2");
    let row = screen.lines().position(|line| line.starts_with("┃ > ")).unwrap() as u16;
    terminal.wait_until(|screen| screen.cursor_position() == (row, 7) && !screen.hide_cursor());
}

#[test]
fn a_pasted_newline_does_not_submit() {
    let mut terminal = playing(&[]);
    assert!(terminal.screen.screen().bracketed_paste());
    terminal.send("\u{1b}[200~B>1\r\n\u{1b}[201~,1").wait_for("> B>1,1");
}

#[test]
fn chinese_fills_its_lines_and_stays_within_them() {
    let mut terminal = Terminal::start(&["--lang", "zh"], "C");
    let screen = terminal.wait_for("Esc");
    let first = screen.lines().position(|line| line.contains("按回车开始")).unwrap() as u16;
    let is_inked = |column| {
        terminal.screen.screen().cell(first, column).is_some_and(|cell| cell.is_wide() || cell.is_wide_continuation())
    };
    assert!((30..78).all(is_inked) && !is_inked(79), "{screen}");
}

#[test]
fn ascii_mode_sends_nothing_else() {
    let mut terminal = playing(&["--ascii"]);
    terminal.send("\u{12}").wait_for("step through");
    terminal.send(" ").wait_for("mex");
    assert!(terminal.raw.is_ascii());
}

#[test]
fn only_the_terminals_own_colours_are_used_and_old_text_is_cleared() {
    let terminal = playing(&[]);
    // Black, white and their bright twins vanish on one theme or the other.
    let is_named = |colour| matches!(colour, Color::Default | Color::Idx(1..=6 | 9..=14));
    assert!(cells(&terminal).all(|cell| cell.bgcolor() == Color::Default && is_named(cell.fgcolor())));
    assert!(cells(&terminal).any(|cell| cell.fgcolor() != Color::Default));
    let raw = String::from_utf8_lossy(&terminal.raw);
    assert!(raw.find("\u{1b}[2J").unwrap() < raw.find("mexdrill").unwrap());
}

#[test]
fn under_no_color_there_is_no_colour_and_the_selection_still_shows() {
    let home = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::run(&[BINARY], &[("NO_COLOR", "1"), ("MEXDRILL_HOME", home.path().to_str().unwrap())]);
    terminal.wait_for("▸ 1");
    terminal.send("j").wait_for("▸ ····");
    assert!(cells(&terminal).all(|cell| cell.fgcolor() == Color::Default && cell.bgcolor() == Color::Default));
    assert!(cells(&terminal).any(|cell| cell.contents() == "▸" && cell.bold()));
}

#[test]
fn a_narrow_window_asks_for_room_and_keeps_its_state() {
    let mut terminal = playing(&[]);
    terminal.send("B>1").wait_for("> B>1");
    terminal.resize(30, 5).wait_for("60");
    terminal.resize(80, 24).wait_for("> B>1");
}

#[test]
fn ctrl_z_gives_the_terminal_back_and_the_screen_returns_with_the_job() {
    // A shell with job control, since a process that has no such parent cannot be stopped this way.
    let home = tempfile::tempdir().unwrap();
    let script = format!("set -m; '{BINARY}' play nim 3 4; echo shell; read line; fg");
    let mut terminal = Terminal::run(&["/bin/sh", "-c", &script], &[("MEXDRILL_HOME", home.path().to_str().unwrap())]);
    terminal.wait_for("Which side");
    terminal.send("2\u{1a}").wait_for("shell");
    assert!(terminal.has_its_modes_back() && !terminal.screen.screen().alternate_screen());
    terminal.send(ENTER).wait_for("> 2");
}

#[test]
fn it_ends_when_its_terminal_closes_even_if_the_signal_is_ignored() {
    for trap in ["", "trap '' HUP;"] {
        let (home, pair) = (tempfile::tempdir().unwrap(), native_pty_system().openpty(PtySize::default()).unwrap());
        let mut command = CommandBuilder::new("/bin/sh");
        command.args(["-c", &format!("{trap} exec '{BINARY}' --lang en")]);
        command.env("MEXDRILL_HOME", home.path());
        let mut child = pair.slave.spawn_command(command).unwrap();
        pair.master.try_clone_reader().unwrap().read_exact(&mut [0; 500]).unwrap();
        drop(pair);
        let has_ended = (0..3_000)
            .inspect(|_| std::thread::sleep(Duration::from_millis(10)))
            .any(|_| child.try_wait().unwrap().is_some());
        assert!(has_ended || child.kill().is_err(), "{trap}");
    }
}

#[test]
fn long_work_shows_its_progress_and_esc_or_ctrl_c_stops_it() {
    let bank = tempfile::NamedTempFile::new().unwrap();
    let slow = "format = 1\n[[game]]\nid = 'slow'\nstate = ['n']\nmoves = 'for i in 0..100000 { } to(n - 1);'\n\
                [[puzzle]]\nid = 'p'\ntopic = 't'\nlevel = 1\ngame = 'slow'\nposition = '1000000'\nask = 'grundy'";
    std::fs::write(&bank, slow).unwrap();
    let mut terminal = Terminal::start(&["--only-bank", bank.path().to_str().unwrap(), "--budget", "100000"], "C");
    terminal.wait_for("Esc quit");
    terminal.send(ENTER).wait_for("Esc stops it");
    terminal.send("\u{1b}").wait_for("Stopped.");
    terminal.send("1").wait_for("Esc stops it");
    terminal.send("\u{3}");
    assert_eq!(terminal.finish().0, 0);
}

#[test]
fn neither_an_unknown_key_nor_a_flood_stops_the_clock_or_a_signal() {
    for keys in ["\u{1b}[E", "\u{1b}[", &"1".repeat(1_400)] {
        let mut terminal = Terminal::start(&["sprint"], "C");
        terminal.wait_for("Esc");
        let heading = |screen: &vt100::Screen| screen.contents().lines().next().unwrap().to_owned();
        terminal.send(keys);
        for _ in 0..2 {
            let before = heading(terminal.screen.screen());
            terminal.wait_until(|screen| heading(screen) != before);
        }
        terminal.resize(30, 5).wait_for("60");
        terminal.signal("TERM");
        assert_eq!(terminal.finish().0, 143);
    }
}

#[test]
fn the_end_of_a_long_burst_is_read_without_another_key() {
    playing(&[]).send(&format!("{}\u{15}B>1", "9".repeat(1_400))).wait_for("> B>1");
}

#[test]
fn alt_backspace_erases_a_word() {
    playing(&[]).send("B>1 2345\u{1b}\u{7f}1").wait_for("> B>1 1");
}
