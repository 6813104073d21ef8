//! Hints, play, the asking stepper, lessons and the explorer, as a user meets them.

use itertools::Itertools;

use super::Key::{self, Control, Down, Enter, Esc, Right, Tab};
use super::{ENGLISH, User};
use crate::analysis::{Request, Source};
use crate::drill::lessons;
use crate::drill::tests::{grade, library, registry, unlimited};
use crate::text::{Lang, Locale, width_of};
use crate::tui::screens::Destination;

#[test]
fn hints_add_up_and_the_summary_remembers_them() {
    let mut user = User::asked("kayles", "7 4", "grundy", ENGLISH);
    user.press(&[Control('t')])
        .sees("1/3 Work up")
        .press(&[Control('t')])
        .sees("A: 2;  B: 1")
        .press(&[Control('t')])
        .sees("10 ⊕ 01")
        .sees("A: 2;  B: 1")
        .sees("1/3 Work up");
    user.write("3\n\n").sees("hinted");
}

#[test]
fn a_lesson_opens_from_a_question_and_gives_it_back() {
    let mut user = User::asked("nim", "3 4", "grundy", ENGLISH);
    user.write("7").press(&[Control('o')]).sees("page 1 of").press(&[Esc]).sees("> 7");
}

#[test]
fn one_key_plays_on_from_a_losing_move() {
    let mut user = User::asked("nim", "2 3", "move", ENGLISH);
    user.write("B>1\n\n")
        .press(&[Key::Function(9)])
        .sees("The engine moved. Take 1 from the heap of 2")
        .sees(" B  1  ■")
        .write("A>0\n")
        .sees("The engine won");
    user.sees("Move 1, 3 → 1, threw it away: in 2 3, play 3 → 2").write(" ").sees("Nim: 2 3");
    user.press(&[Esc, Key::Function(4), Key::Function(4)])
        .write("B>2\n")
        .sees("Your move")
        .press(&[Esc])
        .sees("their reply");
}

#[test]
fn a_play_question_is_right_only_if_the_win_never_slipped() {
    let start = || User::asked("subtraction:1,2", "4", "play", ENGLISH);
    start().write("1\nA-1\nA>0\n").sees("✓ You won");
    start().write("1\nA-2\n").sees("✗ The engine won").sees("4 → 2 ✗");
    start().write("2\nA-1\n").sees("lost when you chose your side");
    start()
        .write("2\n")
        .press(&[Key::Function(4)])
        .write("1\nA-1\nA>0\n")
        .sees("✗ You won, after taking a mistake back");
    start().write("1\nA-1\n").sees("■").press(&[Control('r')]).sees("You gave up").sees("Winning moves: 2 → 0");
    start().write("1\nnone\n").sees("Not counted");
}

#[test]
fn the_asking_stepper_hides_each_value_and_corrects_on_the_spot() {
    let mut user = User::explaining("kayles", "3", ENGLISH);
    user.write("=").sees("what is g(3)?").sees("g(2) = ?").write("2\n").sees("✓ Yes, 2");
    user.write("\n").sees("g(1) ⊕ g(1) = ?").write("2\n").sees("✗ Not 2, but 0");
    user.write("\n1\n\n").sees("So what is g(3)?").sees("[?]").write("3\n").sees("3 of 4 right");
}

#[test]
fn the_explorer_lines_a_table_up_and_steps_through_any_cell() {
    let mut user = User::new(library(), None, ENGLISH);
    user.write("5").press(&[Control('u')]).write("subtraction:1,3,4\n---").sees("  7│  0  1  0  1  2  3  2\n");
    user.press(&[Tab])
        .sees("Losing: 0 2 7 9")
        .press(&[Tab])
        .sees("00  01  00  01  10  11  10")
        .press(&[Tab])
        .sees("3││    ●      ●");
    user.press(&[Control('t')]).sees("Period 7 from heap 0").press(&[Down, Right, Enter]).sees("why g(8) = 1");
}

#[test]
fn the_corners_of_every_table_open_in_every_view() {
    let games = registry();
    let sources = games
        .entries()
        .into_iter()
        .map(|entry| Source::of_game(&games, &entry.examples()[0].0, "", &Request::default()));
    for source in sources.map(Result::unwrap).filter(|source| matches!(source, Source::Table(_))) {
        let mut user = User::shown(Destination::Explorer(source, None), ENGLISH);
        for keys in [&[][..], &[Right], &[Key::Home, Down], &[Key::End]] {
            user.press(keys).press(&[Enter, Key::End]).sees("Esc back").press(&[Esc]);
            for lens in (1..=5).rev() {
                user.write(&lens.to_string()).sees(&format!("[{lens} ")).sees("= guess");
            }
        }
    }
}

#[test]
fn a_pattern_question_shows_its_table_at_any_width_but_not_its_answer() {
    let keys = "game = 'subtraction:1,4,10'\nposition = '1e18'\nshow_table = 60\nask = 'pattern'\npattern = 'period'";
    let mut user = User::drilling(keys, ENGLISH);
    user.write(&"-".repeat(12)).sees(" 55│").press(&[Control('x'), Control('t'), Enter]).sees("rows of 11");
    assert!(!user.screen().contains("proved"));
    user.press(&[Esc]).write("11\n").sees("✓ Correct").sees("Period 11 from heap 16");
}

#[test]
fn the_explorer_shows_a_warning_beside_the_fault_that_it_causes() {
    let mut user = User::new(library(), None, ENGLISH);
    user.write("5").press(&[Control('u')]).write("rule:to(n*(n+1)>>6);").sees("This is read as");
    user.press(&[Enter]).sees("This is read as").sees("63 → 63");
}

#[test]
fn the_stepper_names_no_first_player_beside_steps_that_try_both() {
    let mut user = User::explaining("partizan:1,2/1,3", "2 3", ENGLISH);
    user.resize(160, 45).write("2").sees("[2 Right starts]").sees("Right takes 1 or 3");
    assert!(!user.screen().contains("first player is"));
}

#[test]
fn every_page_of_every_lesson_fits_the_width_and_its_examples_open() {
    for (index, lesson) in lessons::all().iter().enumerate() {
        for locale in [ENGLISH, Locale { lang: Lang::Zh, ascii: false }, Locale { ascii: true, ..ENGLISH }] {
            let mut user = User::new(library(), None, locale);
            user.write("4").press(&vec![Down; index]).press(&[Enter]);
            for page in &lesson.pages {
                let screen = user.screen();
                assert!(!user.is_cut_off(), "{screen}");
                assert!(
                    !locale.ascii || screen.chars().all(|c| c.is_ascii() || width_of(&c.to_string()) == 2),
                    "{screen}"
                );
                let openers = [
                    (page.example.is_some(), Key::Char(' ')),
                    (page.play.is_some(), Enter),
                    (page.table.is_some(), Control('x')),
                ];
                for (_, key) in openers.into_iter().filter(|(is_there, _)| *is_there).collect_vec() {
                    assert!(user.press(&[key]).app.notice().is_none() && user.screen() != screen, "{screen}");
                    user.press(&[Esc]);
                }
                user.press(&[Right]);
            }
        }
    }
}

#[test]
fn a_rules_table_follows_the_typing_and_its_pattern_is_labelled_as_observed() {
    let mut user = User::new(library(), None, ENGLISH);
    user.write("5")
        .press(&[Key::Control('u')])
        .write("rule:to(n - 1")
        .sees("Syntax error")
        .write(");")
        .sees("0  1  0  1  0  1");
    user.press(&[Key::Backspace; 3]).write("2);").sees("at 1: A move leaves -1");
    user.press(&[Key::Control('u')]).write("rule:for t in 1..=n/2 { to(n - t); }\n").press(&[Key::Control('t')]);
    user.sees("not proved:").sees("g(2n) = n").sees("g(2n+1) = g(n)").write(":").sees("> rule:for t");
    user.press(&[Esc]).sees("Combinatorial games");
}

#[test]
fn the_advanced_groups_are_folded_and_stay_out_of_a_beginners_round() {
    let mut user = User::new(library(), None, ENGLISH);
    user.write("2").press(&[Key::Up]).sees("+ Research games").sees("+ Without Grundy values");
    assert!(!user.screen().contains("Partizan"));
    user.press(&[Enter, Down]).sees("Partizan");
    let (library, learner) = (library(), crate::progress::Learner::default());
    let filter = crate::drill::Filter { count: 200, ..Default::default() };
    let mut round =
        crate::drill::Round::dealt(crate::drill::RoundKind::Adaptive, &library, filter, 1, &learner, &unlimited())
            .unwrap();
    while let Some(question) = round.current().cloned() {
        assert!(!library.bank.is_grouped(&question.puzzle.topic));
        round.attempts.push(grade(&question, None, Default::default()).unwrap());
        round.deal(&library, &learner, &unlimited());
    }
}
