//! From a miss to its explanation: the second try, the replay, the refuting step, and notes on the board.

use itertools::Itertools;

use super::Key::{Control, Enter, Esc, Right, Tab};
use super::{ENGLISH, User};
use crate::drill::tests::{everything, library, unlimited};
use crate::drill::{Answer, Filter, Round};
use crate::explain::render::Room;
use crate::text::{Lang, Locale};
use crate::tui::input::actions::{Beside, Context};
use crate::tui::panes::view::Pane;
use crate::tui::runtime::canvas::Canvas;

const GRAPH: &str = "1-2 1-3 2-3 2-4 3-4 @1";

fn kayles(ask: &str) -> User {
    User::asked("kayles", "7 4 2", ask, ENGLISH)
}

#[test]
fn a_miss_gives_nothing_away_until_it_has_been_tried_again() {
    let mut user = kayles("move");
    user.write("7>2,3\n").sees("7 → 2, 3 does not win").sees("what did you get for g(7)?");
    assert!(!user.screen().contains("g = ") && !user.screen().contains("7 → 6"));

    user.press(&[Control('y')]).sees("Try again").write("7>5\n").sees("7 → 5 does not win");
    user.write("7 → 2, 4\n")
        .sees("✓ Correct. 7 → 2, 4 wins. But")
        .sees("✗ 7 → 2, 3")
        .press(&[Enter])
        .sees("0 of 1 correct");
}

#[test]
fn a_move_that_is_typed_in_place_of_the_value_is_another_try() {
    kayles("move").write("7>2,3\n").sees("g(7)?").write("7>2,4\n").sees("✓ Correct");
}

#[test]
fn a_replay_keeps_the_letters_and_sets_each_new_size_beside_its_value() {
    let mut user = User::asked("nim", "1 9 6", "move", ENGLISH);
    user.write("A>0\n\n").sees("A  1 → 0").press(&[Right]).sees("▸B  9 → 6").sees(" C      6");
    kayles("move").write("7>2,3\n\n").press(&[Right]).sees("A'").sees("▸B ");
}

#[test]
fn the_pad_follows_a_game() {
    let mut user = User::asked("nim", "3 4 5", "play", ENGLISH);
    user.write("1\nA>1\n");
    let [_, board, pad, ..] = &user.app.view(user.app.size).panes[..] else { unreachable!() };
    let heaps = |pane: &Pane| {
        let rows = pane.lines.iter().map(|line| line.to_string().split_whitespace().take(2).join(" "));
        rows.filter(|row| row.starts_with(['A', 'B', 'C'])).collect_vec()
    };
    assert!(heaps(pad).len() > 1 && heaps(pad) == heaps(board), "{}", user.screen());
}

#[test]
fn a_choice_of_two_is_not_tried_again() {
    User::asked("misere:nim", "1 1", "outcome", ENGLISH).write("2\n").sees("The first player wins").sees("Enter next");
}

#[test]
fn a_wrong_move_is_replayed_with_its_values() {
    let mut user = kayles("move");
    user.write("7>2,3\n\n").sees("[your move]").sees("● ● · · ● ● ●").sees("g = 2 ⊕ 3 = 1");
    user.press(&[Right])
        .sees("[their reply]")
        .sees("= 0. It is your turn, and you lose")
        .press(&[Right])
        .sees("[a winning move]");
    user.sees("g = 2 ⊕ 1 = 3").sees("The opponent loses");
}

#[test]
fn a_wrong_xor_shows_its_columns_and_opens_at_the_one_that_differs() {
    let mut user = User::asked("nim", "5 6", "grundy", ENGLISH);
    user.write("7\n\n").sees("you  7    1  1  1").sees("▲").write(" ").sees("The column of 4 has 2 ones");
}

#[test]
fn space_opens_at_the_step_that_refutes_the_answer() {
    kayles("move").write("7>2,3\n\n ").sees("Your move]").sees("You played 7 → 2, 3");
    // The option that is worth 3 shows that g(7) is not.
    kayles("move").write("7>2,3\n3\n\n ").sees("why g(7) = 2").sees("▸ 7 → 6");
    kayles("move").write("7>2,3\n2\n").sees("2 is right for g(7)").write("\n ").sees("You played");
    kayles("move").write("none\n\n ").sees("Winning moves]").sees("each wins");
    User::asked("dag", GRAPH, "grundy", ENGLISH).write("1\n\n ").sees("why g(1) = 0").sees("▸ 1 → 3");
    User::asked("nim", "1 2 3", "outcome", ENGLISH).write("1\n\n ").sees("Xor]").sees("1 ⊕ 2 ⊕ 3 = 0");
    User::asked("golden", "00101011", "outcome", ENGLISH).write("2\n ").sees("[1 Golden game]");
}

#[test]
fn vertices_and_squares_are_marked_on_the_board_and_checked() {
    let mut user = User::asked("dag", GRAPH, "outcome", ENGLISH);
    user.press(&[Tab]).sees("Board: mark it").sees("g(4)").write("lwl").press(&[Esc]).write("1\n");
    user.sees("You marked 2 as lost, but it is won").write(" ").sees("why g(2) = 2");

    let mut user = User::asked("wythoff", "2,3", "outcome", ENGLISH);
    user.press(&[Tab]).write("L W 2 3").sees("L  W  2 [3]");
}

/// One question of each puzzle, answered wrongly, in each frame and at both sizes.
#[test]
fn every_miss_fits_the_screen_and_no_prose_has_a_colour() {
    let library = library();
    let count = library.bank.puzzles.len();
    let round = Round::seeded(&library, Filter { count, ..everything(&library) }, 5, &unlimited()).unwrap();
    let questions = round.questions.clone();
    let mut user = User::new(library, Some(round), ENGLISH);

    let mut cut_off = Vec::new();
    for (number, question) in questions.iter().enumerate() {
        user.app.locale = Locale { lang: [Lang::En, Lang::Zh][number % 2], ascii: false };
        let form = &question.task.form;
        let moves =
            question.game().into_iter().flat_map(|game| game.moves().take(20)).map(|chosen| Answer::Move(Some(chosen)));
        let numbers = [Answer::Number(5), Answer::Score(5), Answer::Table(vec![1; form.cells_to_fill()])];
        let mut typed = form
            .choices()
            .into_iter()
            .chain(moves.filter(|_| form.is_move()))
            .chain(numbers)
            .map(|answer| form.write(&answer));
        let is_wrong = |text: &String| {
            form.read_whole(text)
                .is_some_and(|answer| !question.task.marker.judge(&answer, &unlimited()).unwrap().correct)
        };
        if let Some(wrong) = typed.find(is_wrong) {
            user.write(&wrong).press(&[Enter]);
        }
        while user.app.context() != Context::Feedback {
            assert!(user.app.context() != Context::Field(Beside::Miss) || !user.is_cut_off(), "{}", user.screen());
            user.press(&[Control('r')]);
        }

        for (width, height) in [(160, 45), (80, 24)] {
            for _ in 0..3 {
                if user.resize(width, height).press(&[Right]).is_cut_off() {
                    cut_off.push(user.screen());
                }
            }
            assert_eq!(coloured_prose(&user, Room { width, height }), None, "{}", user.screen());
        }
        user.press(&[Enter]);
    }
    assert!(cut_off.is_empty(), "{}", cut_off.join("\n"));
}

/// A run of letters in colour that is too long to be a label.
fn coloured_prose(user: &User, size: Room) -> Option<String> {
    let canvas = Canvas::of(&user.app, size, true);
    let runs = canvas.cells.content().split(|cell| cell.fg == ratatui::style::Color::Reset);
    let words = runs.map(|run| {
        run.iter().map(|cell| cell.symbol()).filter(|symbol| symbol.chars().all(char::is_alphabetic)).collect()
    });
    words.into_iter().find(|letters: &String| letters.chars().count() > 24)
}
