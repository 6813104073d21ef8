//! General games on the screen: the explorer's list, grid and guess, the stepper, and play.

use super::{ENGLISH, User};
use crate::analysis::{Request, Source, Survey};
use crate::drill::Question;
use crate::drill::tests::{registry, unlimited};
use crate::games::Entry;
use crate::text::{Lang, Locale};
use crate::tui::input::keys::Key::{self, Control, Down, Enter, Esc, Right, Tab};
use crate::tui::screens::Destination;

fn exploring(game: &str, locale: Locale) -> User {
    let source = Source::of_game(&registry(), game, "", &Request::default()).unwrap();
    User::shown(Destination::Explorer(source, None), locale)
}

fn playing(game: &str, position: &str, locale: Locale) -> User {
    let question = Question::to_play(&registry().open(game, position).unwrap(), &unlimited()).unwrap();
    User::shown(Destination::Play(Box::new(question), None), locale)
}

#[test]
fn an_array_game_is_cracked_from_its_list() {
    let mut user = exploring("cf-1396b", ENGLISH);
    user.sees("losing, in any order").sees("a.len() = 3").sees("1 1 2    1 2 3").write("+").sees("sum(a) = 4");

    user.write("gsum(a) % 2 == 1").sees("At a=2: you say a loss, but it is a win.").sees("✗1 3");
    user.press(&[Enter]).sees("your misses").sees("a=2: win, g = 1").press(&[Enter]).sees("1 Options").press(&[Esc]);
    user.write("g || 2 * max(").sees("Syntax error").write("a) > sum(a)").sees("holds on all 340");
    user.press(&[Esc, Control('t')]).sees("2 × max(a) ≤ sum(a)");
}

#[test]
fn any_two_numbers_make_a_grid() {
    let mut user = exploring("game(x,y,z):if x > 0 { to(x - 1, y, z); } if z > 1 { to(x, y, z - 2); }", ENGLISH);
    user.sees("y\\z│").sees("x = 0").write("+").sees("x = 1").sees("x=1 y=0 z=0: win, g = 1");
    user.write("x").sees("y\\x│").sees("z = 0").write("y").sees("z\\x│").press(&[Down, Down]).sees("x=1 y=0 z=2: lose");
}

#[test]
fn tables_of_outcomes_and_a_programs_own_have_the_same_tools() {
    exploring("misere:subtraction:1-3", ENGLISH)
        .sees("W  L  W  W  W  L")
        .press(&[Control('t')])
        .sees("rows of 4")
        .sees("proved");

    let table: String = (1..50).map(|n| format!("{n} {}\n", n % 3)).collect();
    let mut user =
        User::shown(Destination::Cases(Box::new(Survey::of_printed("out.txt", &table).unwrap()), None), ENGLISH);
    user.press(&[Right, Enter])
        .sees("g(2) = 2")
        .write("gn % 4")
        .sees("At 3:")
        .press(&[Esc, Control('t')])
        .sees("n % 3");
}

#[test]
fn a_scoring_game_is_played_and_a_slip_is_named() {
    playing("dp-l", "10 80 90 30", ENGLISH)
        .write("1\n")
        .write("r=2\n")
        .sees("It scores 90")
        .sees("far: -60")
        .write("r=0\n")
        .sees("You won");
    let mut user = playing("cumulative:2,3", "7", ENGLISH);
    user.write("1\n").write("take 3\n").sees("gave points away");
    playing("bidding", "2,1,1", ENGLISH).write("1\n").write("bid 0\n").sees("bid");
}

#[test]
fn every_contest_game_is_drawn_stepped_through_and_played_on_a_small_screen() {
    let games = registry();
    for entry in games.entries().into_iter().filter(|entry| Entry::is_general(entry)) {
        let (game, position) = entry.examples().swap_remove(0);
        let mut user = User::explaining(&game, &position, ENGLISH);
        if user.screen().contains("2 Options") {
            user.write("2");
        }
        // A sum starts with the values of its parts.
        if !position.contains('|') {
            user.press(&[Right]).sees("Enter open").press(&[Enter]);
        }
        user.press(&[Key::End]).sees("Esc back");

        let mut user = playing(&game, &position, Locale { lang: Lang::Zh, ascii: false });
        user.write("1\n").press(&[Tab, Right]).sees("│ > ");
        assert!(!user.screen().contains("PgUp PgDn"), "{game} does not fit:\n{}", user.screen());
    }
}

#[test]
fn screens() {
    let mut screens = Vec::new();
    for locale in [ENGLISH, Locale { lang: Lang::Zh, ascii: false }] {
        screens.push(exploring("cf-1396b", locale).write("gsum(a) % 2 == 1").screen());
        screens.push(User::explaining("dp-l", "10 80 90 30", locale).press(&[Right, Right]).screen());
        screens
            .push(playing("cf-813c", "t=1-2,2-3,3-4,2-5 runner=2", locale).write("1\n").press(&[Tab, Right]).screen());
    }
    insta::assert_snapshot!(screens.join("\n\n"));
}
