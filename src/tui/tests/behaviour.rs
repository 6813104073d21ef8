use super::Key::{Backspace, Control, Down, Enter, Esc, Home, Left, Right, Tab, Up};
use super::{ENGLISH, Input, User};

fn single_heaps() -> User {
    User::drilling("game = 'nim'\nposition = '{1..99}'\nask = 'grundy'", ENGLISH)
}

fn closing_line(user: &mut User) -> String {
    ENGLISH.say(user.app.close().last().unwrap())
}

#[test]
fn an_illegal_move_stays_in_the_field_and_is_not_counted() {
    let mut user = User::asked("kayles", "7", "move", ENGLISH);
    user.write("7>4\n").sees("> 7>4").sees("Not counted. That takes 3");
    assert!(closing_line(&mut user).starts_with("0 answered"));
    user.press(&[Backspace]).write("3,3\n").sees("✓ Correct");
    assert_eq!(closing_line(&mut user), "1 answered, 1 correct. Same round again: mexdrill drill --seed 1");
}

#[test]
fn a_held_enter_cannot_skip_the_feedback_but_a_quick_second_press_can() {
    for (delay, interval) in [(250, 30), (500, 90), (660, 40)] {
        let mut user = single_heaps();
        user.write("0\n").wait(delay);
        for _ in 0..60 {
            user.send(Input::Key(Enter)).wait(interval).sees("✗ Not 0");
        }
        user.wait(300).send(Input::Key(Enter)).wait(130).sees("The Grundy value is");
    }
    single_heaps().write("0\n\n").wait(200).send(Input::Key(Enter)).write("7").sees("2 of 10").sees("> 7");
}

#[test]
fn a_paste_never_submits_and_letters_are_text_in_the_field() {
    single_heaps().send(Input::Paste("１２\r\n".to_owned())).sees("> 12").write("hq").sees("> 12hq");
}

#[test]
fn leaving_for_the_menu_loses_nothing() {
    let mut user = User::asked("kayles", "5", "grundy", ENGLISH);
    user.press(&[Tab]).write("0 1 2").press(&[Tab]).write("4");
    let before = user.screen();
    user.press(&[Esc, Esc, Esc]).sees("A round is under way").press(&[Down, Enter]);
    assert_eq!(user.screen(), before);
}

#[test]
fn the_arrows_reach_every_move_on_the_board() {
    let mut user = User::asked("kayles", "2 4", "move", ENGLISH);
    user.press(&[Tab, Down]);
    for expected in ["B>3", "B>1,2", "B>2", "B>1,1"] {
        user.press(&[Right]).sees(&format!("> {expected}\n"));
    }
    let mut user = User::asked("wythoff", "3,4", "move", ENGLISH);
    user.press(&[Tab]);
    let path = [(Left, "3,3"), (Left, "3,2"), (Up, "1,2"), (Left, "0,1"), (Up, "0,1"), (Right, "1,2")];
    for (key, square) in path {
        user.press(&[key]).sees(&format!("> A>{square}\n"));
    }
    user.press(&[Enter]).sees("✓ Correct");
}

#[test]
fn picks_in_several_heaps_join_into_one_move() {
    let mut user = User::asked("moore:2", "2 1 3", "move", ENGLISH);
    user.press(&[Tab, Right, Down, Right]).sees("> 1 0 3\n").press(&[Right]).sees("> 1 1 3\n");
    let mut user = User::asked("every:nim", "2 3", "move", ENGLISH);
    user.press(&[Tab, Left])
        .sees("B has a move too")
        .press(&[Down, Left])
        .sees("> A>0 B>0\n")
        .press(&[Enter])
        .sees("✓ Correct");
}

#[test]
fn a_game_with_no_table_has_a_line_for_notes() {
    User::asked("euclid", "14,4", "outcome", ENGLISH).press(&[Tab]).write("3^2 hq\n1").sees("3^2 hq").sees("> 1\n");
}

#[test]
fn misses_can_be_reviewed_and_retried_without_changing_the_score() {
    let mut user = User::asked("nim", "3 5", "grundy", ENGLISH);
    user.write("8\n\n\n").sees("0 of 1 correct").press(&[Down, Down, Enter]).sees("Not 8").write(" ").sees("Xor");
    user.press(&[Esc, Esc, Down, Enter]).sees("retry 1 of 1").write("6\n").sees("✓ Correct");
    assert!(closing_line(&mut user).starts_with("1 answered, 0 correct"));
}

#[test]
fn one_like_it_adds_a_fresh_question() {
    single_heaps().press(&[Control('r'), Control('n')]).sees("2 of 11");
    User::asked("nim", "3", "grundy", ENGLISH).press(&[Control('r'), Control('n')]).sees("no other position");
}

#[test]
fn an_opened_option_returns_to_where_it_was_opened() {
    let mut user = User::explaining("kayles", "7", ENGLISH);
    let before = user.press(&[Right; 6]).press(&[Up, Up]).screen();
    user.press(&[Enter]).sees("g(3) ⊕ g(3) › why g(3) = 3").press(&[Right, Enter]).sees("g(3) ⊕ g(3) › why g(2) = 2");
    assert_eq!(user.press(&[Esc, Esc]).screen(), before);
    user.press(&[Home]).sees("why g(0) = 0").press(&[Tab, Right, Right, Enter]).sees("why g(2) = 2").sees("2 options");
}

#[test]
fn a_long_table_keeps_the_option_and_its_cells_in_view() {
    let mut user = User::explaining("grundy", "201", ENGLISH);
    for small in 1..=100 {
        let screen = user.press(&[Right]).sees(&format!("▸ 201 → {small}, {}", 201 - small)).sees("?").screen();
        assert_eq!(
            screen
                .lines()
                .filter(|line| line.starts_with('┃') && line.contains('│'))
                .map(|line| line.matches('[').count())
                .sum::<usize>(),
            2,
            "{screen}"
        );
    }
}

#[test]
fn autoplay_runs_to_the_end_and_then_the_loop_sleeps() {
    let mut user = User::explaining("kayles", "3", ENGLISH);
    assert_eq!(user.app.deadline(), None);
    user.write(" ").sees("playing");
    for _ in 0..10 {
        user.wait(3000);
    }
    assert_eq!(user.sees("the end").app.deadline(), None);
}

#[test]
fn a_small_window_asks_for_room_and_keeps_its_state() {
    single_heaps().write("5").resize(30, 8).sees("60 × 18").write("1\n").resize(80, 24).sees("> 5\n");
}

#[test]
fn a_wide_window_shows_the_position_beside_its_derivation() {
    User::explaining("kayles", "7 4", ENGLISH).resize(150, 40).sees("A  7  ● ● ● ● ● ● ●").sees("┃ n  0  1  2");
}

#[test]
fn digits_that_run_together_in_a_table_are_refused_with_a_word() {
    let mut user = User::asked("kayles", "6", "grundy", ENGLISH);
    user.press(&[Tab]).write("0123456").sees("needs a Space").sees("[0]");
    user.write(" 1234").sees("needs a Space").sees("[123]");
    User::asked("kayles", "6", "table", ENGLISH).write("0123456\n").sees("Not counted. Each value needs a Space");
}

#[test]
fn another_round_takes_the_place_of_a_running_one_only_when_chosen_twice() {
    let mut user = User::drilling("game = 'nim'\nposition = '{1..99}'\nask = 'grundy'", ENGLISH);
    user.write("1234").press(&[Esc]).write("1").sees("A round is under way");
    user.press(&[Enter]).sees("> 1234");
    user.press(&[Esc]).write("1").sees("A round is under way").write("1").sees("1 of 10");
    assert!(!user.screen().contains("1234"));
}
