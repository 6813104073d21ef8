//! A snapshot of each screen at 80×24, and of a few at 160×45, English above Chinese.

use itertools::Itertools;

use super::Key::{self, Down, End, Enter, Esc, Left, PageDown, Right, Tab, Up};
use super::User;
use crate::drill::tests::library;
use crate::text::{Lang, Locale};

const GRAPH: &str = "1-2 1-3 1-4 2-4 2-5 3-5 4-6 5-6 @1 @2";

fn snapshot(name: &str, start: impl Fn(Locale) -> User, act: impl Fn(&mut User) -> &mut User) {
    let screens = [Lang::En, Lang::Zh].map(|lang| act(&mut start(Locale { lang, ascii: false })).screen());
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!(name, screens.iter().join("\n\n"));
    });
}

#[test]
fn menus() {
    let start = |locale| User::new(library(), None, locale);
    snapshot("menu", start, |user| user);
    snapshot("picker", start, |user| user.write("2").press(&[Down, Down, Right]));
    snapshot("help", start, |user| user.write("2").press(&[Down, Down, Right, Enter]).write("?"));
}

#[test]
fn questions() {
    let asked = |game, position, ask| move |locale| User::asked(game, position, ask, locale);
    snapshot("mex", asked("nim", "3 0 1 1", "mex"), |user| user);
    snapshot("nim-sum", asked("nim", "5 6 9", "nim-sum"), |user| user.write("x\n"));
    snapshot("move", asked("kayles", "7 4 2", "move"), |user| user.write("7>2,4"));
    snapshot("notes", asked("subtraction:1,3,4", "9 + nim 2", "grundy"), |user| user.press(&[Tab]).write("0 1 0 "));
    snapshot("outcome", asked("dag", GRAPH, "outcome"), |user| user.press(&[Down]));
    snapshot("queen", asked("wythoff", "4,6", "move"), |user| user.press(&[Tab, Up, Left]));
    snapshot("table", asked("grundy", "7", "table"), |user| user.write("0\n0\n0\n"));
}

#[test]
fn contest_boards() {
    let boards = [
        ("staircase", "2 0 3 1"),
        ("silver-dollar", "2 5 7 12"),
        ("moore:2", "3 5 6"),
        ("mock-turtles", "2 5 8"),
        ("corners", "2,3 3,1"),
        ("hackenbush", "1-2 2-3 2-4 4-5 1-6"),
        ("graph", "1-2 2-3 3-1 3-4 2-5 5-6 6-5 @2"),
        ("geography", "1-2 2-3 3-1 3-4 4-5 @1"),
    ];
    for (game, position) in boards {
        snapshot(
            &format!("board-{}", game.replace(':', "-")),
            |locale| User::asked(game, position, "move", locale),
            |user| user.press(&[Tab, Right]),
        );
    }
}

#[test]
fn coaching() {
    let kayles = |ask| move |locale| User::asked("kayles", "7 4 2", ask, locale);
    snapshot("hint", kayles("move"), |user| user.press(&[Key::Control('t'); 3]));
    snapshot("diagnosis", |locale| User::asked("nim", "5 7", "grundy", locale), |user| user.write("12\n\n"));
    snapshot("pad", |locale| User::asked("nim", "5 7 9", "grundy", locale), |user| user.press(&[Tab]).write("10"));
    snapshot("play-side", kayles("play"), |user| user);
    snapshot("play-turn", kayles("play"), |user| user.write("1\nA>6\n"));
    snapshot("play-review", kayles("play"), |user| user.write("1\nA>5\n").press(&[Key::Control('r')]));
    snapshot("stepper-asking", |locale| User::explaining("kayles", "7", locale), |user| user.write("=3\n\n"));
    let pattern = "game = 'subtraction:1,4,10'\nposition = '1e18'\nshow_table = 92\nask = 'pattern'";
    snapshot("pattern", |locale| User::drilling(pattern, locale), |user| user);
    let menu = |locale| User::new(library(), None, locale);
    snapshot("lessons", menu, |user| user.write("4"));
    snapshot("lesson", menu, |user| user.write("3"));
    snapshot("explorer-choice", menu, |user| user.write("5"));
    snapshot("explorer", menu, |user| user.write("5\n++"));
    snapshot("explorer-plot", menu, |user| user.write("5\n4"));
}

#[test]
fn feedback_and_summary() {
    let kayles = |locale| User::asked("kayles", "7 4 2", "move", locale);
    snapshot("feedback-right", kayles, |user| user.write("A>6\n"));
    snapshot("feedback-wrong", kayles, |user| user.write("A>2,3\n\n"));
    snapshot("feedback-reply", kayles, |user| user.write("A>2,3\n\n").press(&[Right]));
    snapshot("miss-probe", kayles, |user| user.write("A>2,3\n"));
    snapshot("miss-again", kayles, |user| user.write("A>2,3\n3\n"));
    snapshot("wide-question", kayles, |user| user.resize(160, 45).press(&[Tab, Right, Key::Control('t')]));
    snapshot("wide-feedback", kayles, |user| user.resize(160, 45).write("A>2,3\n\n"));
    snapshot("wide-stepper", kayles, |user| user.resize(160, 45).write("A>2,3\n\n 1").press(&[End, Left]));
    snapshot("summary", kayles, |user| user.press(&[Key::Control('r'), Enter]));
    snapshot("continue", kayles, |user| user.press(&[Esc]));
}

#[test]
fn stepper() {
    let explaining = |game, position| move |locale| User::explaining(game, position, locale);
    snapshot("stepper-option", explaining("kayles", "7"), |user| user.press(&[Right; 6]));
    snapshot("stepper-mex", explaining("kayles", "7"), |user| user.press(&[PageDown]));
    snapshot("stepper-opened", explaining("kayles", "7"), |user| user.press(&[Right, Right, Enter, PageDown]));
    snapshot("stepper-heaps", explaining("kayles", "7 4 2"), |user| user.write("2").press(&[End]));
    snapshot("stepper-xor", explaining("kayles", "7 4 2"), |user| user.write("3").press(&[Right, Right]));
    snapshot("stepper-moves", explaining("kayles", "7 4 2"), |user| user.write("7").press(&[Right, Right]));
    snapshot("stepper-grid", explaining("wythoff", "3,5"), |user| user.press(&[Right; 9]));
    snapshot("stepper-graph", explaining("dag", GRAPH), |user| user.press(&[End, Left]));
    snapshot("stepper-period", explaining("kayles", "1e18"), |user| user.press(&[End]));
    snapshot("stepper-long", explaining("grundy", "201"), |user| user.press(&[Right; 40]));
    snapshot("stepper-browsing", explaining("grundy", "201"), |user| user.press(&[Tab, Up, Up, Left]));
}
