//! The screens that remember: adaptive rounds, the timed modes, the notebook, the stats and the settings.

use itertools::Itertools;

use super::Key::{Control, Down, Enter, Esc, Function, Right, Up};
use super::{ENGLISH, User};
use crate::drill::tests::{answer, grade, library, library_of, right_answer, unlimited};
use crate::drill::{Attempt, Filter, Notes, Round, RoundKind, kinds};
use crate::explain::Mark;
use crate::progress::Learner;
use crate::text::Text;

const FIVE_TO_NINE: &str = "game = 'nim'\nposition = '{5..9} {20..9999}'\nask = 'grundy'";

fn closing(user: &mut User) -> String {
    user.app.close().iter().map(|line| ENGLISH.say(line)).join("\n")
}

/// The xor of the heaps on the screen.
fn nim_value(user: &User) -> u64 {
    let board = user.app.view(user.app.size).panes.swap_remove(1).lines;
    let heaps = board.iter().filter_map(|line| line.to_string().split_whitespace().nth(1)?.parse::<u64>().ok());
    heaps.fold(0, |value, heap| value ^ heap)
}

fn answer_rightly(user: &mut User) -> &mut User {
    let value = nim_value(user);
    user.write(&format!("{value}\n"))
}

#[test]
fn the_code_of_an_adaptive_round_repeats_it_for_anyone() {
    let (library, mut learner) = (library(), Learner::default());
    let mut round = Round::dealt(RoundKind::Adaptive, &library, Filter::default(), 9, &learner, &unlimited()).unwrap();
    while let Some(question) = round.current().cloned() {
        let attempt = answer(&question, &right_answer(&question));
        learner.learn(&round.record(&attempt), kinds());
        round.attempts.push(attempt);
        round.deal(&library, &learner, &unlimited());
    }
    let command = round.command(&library).unwrap();
    let again = Round::repeat(&library, command[1].strip_prefix("--repeat ").unwrap(), &unlimited()).unwrap();
    assert_eq!((again.length(), again.fingerprint()), (10, round.fingerprint()));
    assert!(
        ["9", "9-", "x-abcd", "9-题题", "9-abc"]
            .iter()
            .all(|code| Round::repeat(&library, code, &unlimited()).is_err())
    );
}

#[test]
fn every_miss_reopens_as_it_was_even_with_its_puzzle_gone() {
    let round = Round::seeded(&library(), Filter { count: 300, ..Filter::default() }, 4, &unlimited()).unwrap();
    let bare = library_of(FIVE_TO_NINE);
    for question in &round.questions {
        let mut notes = Notes::blank(question, &unlimited());
        notes
            .sheets
            .iter_mut()
            .filter(|sheet| sheet.given < sheet.cells.len())
            .for_each(|sheet| sheet.cells[sheet.given] = Some(Mark::Value(77)));
        let typed = question.game().and_then(|game| Some(game.label_move(&game.moves().next()?)));
        let given = typed.iter().map(String::as_str).chain(["2"]).find_map(|text| question.task.form.read(text).ok());
        let attempt = grade(question, given.filter(|given| question.task.form.is_complete(given)), notes).unwrap();
        if !attempt.is_correct() {
            let reopened = Attempt::reopen(&round.record(&attempt), &bare, &unlimited()).unwrap();
            let words = |attempt: &Attempt| {
                let all = [&attempt.marking.verdict]
                    .into_iter()
                    .chain(&attempt.marking.details)
                    .chain(&attempt.question.sample.statement);
                all.map(|text: &Text| ENGLISH.say(text)).collect_vec()
            };
            assert_eq!(words(&reopened), words(&attempt), "{}", question.sample.notation());
            assert_eq!(reopened.walk(&unlimited()).unwrap().cell, attempt.walk(&unlimited()).unwrap().cell);
        }
    }
}

#[test]
fn a_sprint_runs_on_without_feedback_and_a_miss_costs_time() {
    let mut user = User::new(library_of(FIVE_TO_NINE), None, ENGLISH);
    user.write("6").sees("3:00").press(&[Control('t')]).sees("no help");
    answer_rightly(&mut user).sees("score 1").write("0\n").sees("2:49").sees("score 1");
    answer_rightly(&mut user).wait(170_000).sees("2 of 3 correct").sees("A new best: 2");
    user.press(&[Enter]).sees("A new best");
    user.wait(2_000).press(&[Down, Enter]).wait(180_000).sees("0 of 0").sees("Your best is 2");
}

#[test]
fn a_contest_keeps_each_answer_open_and_marks_nothing_until_the_end() {
    let library = library_of(FIVE_TO_NINE);
    let round = Round::mock(&library, Filter { count: 3, ..Filter::default() }, 7, Some(2), &unlimited()).unwrap();
    let fingerprint = round.fingerprint();
    let mut user = User::new(library, Some(round), ENGLISH);
    user.write("0\n").sees("2 of 3").press(&[Control('r')]).sees("no help");
    assert!(!user.screen().contains(['✗', '✓']));
    answer_rightly(&mut user).sees("3 of 3").press(&[Function(8)]).sees("> 0").press(&[Control('u')]);
    let value = nim_value(&user);
    user.write(&value.to_string()).press(&[Control('d')]).sees("2 of 3 answered");
    user.press(&[Up, Enter]).sees("2 of 3 correct").sees(&fingerprint);
    assert!(closing(&mut user).ends_with("mexdrill mock --count 3 --minutes 2 --seed 7"));
    user.press(&[Esc]).write("9").sees("100%");
}

#[test]
fn a_contest_is_handed_in_when_time_is_up_or_the_program_ends() {
    for waited in [0, 120_000] {
        let library = library_of(FIVE_TO_NINE);
        let round = Round::mock(&library, Filter::default(), 7, Some(2), &unlimited()).unwrap();
        let mut user = User::new(library, Some(round), ENGLISH);
        answer_rightly(&mut user).press(&[Esc]).sees("clock is running").wait(waited);
        assert_eq!(user.screen().contains("Last round"), waited > 0);
        assert!(closing(&mut user).starts_with("1 answered, 1 correct."));
    }
}

#[test]
fn a_miss_goes_to_the_notebook_and_is_marked_once_corrected() {
    let mut user = User::asked("kayles", "7 4 2", "grundy", ENGLISH);
    user.write("7\n").press(&[Esc]).write("8").sees("Kayles: 7 4 2").sees("You answered 7").write("*").sees("1 of 1");
    user.press(&[Enter]).sees("g(7) ⊕ g(4) ⊕ g(2)").write(" ").sees("Xor]").press(&[Esc, Control('y')]);
    user.write("1\n").sees("Correct").press(&[Esc]).sees("No miss fits").write("***");
    user.press(&[Esc]).write("8").sees("corrected it since");
}

#[test]
fn the_stats_lead_to_the_weakest_topic_and_time_in_the_menu_does_not_count() {
    let mut user = User::new(library(), None, ENGLISH);
    user.write("1").sees("New: Win and lose").wait(4_000).press(&[Esc]).wait(60_000).press(&[Enter, Control('r'), Esc]);
    user.write("9").sees("4.0 s").sees("Weakest topic: Win and lose");
    user.press(&[Enter]).sees("A round is under way").press(&[Enter]).sees("Win and lose").sees("1 of 10");
}

#[test]
fn settings_take_effect_at_once() {
    let mut user = User::new(library(), None, ENGLISH);
    user.write("0").press(&[Down, Right, Down, Right]);
    assert!(user.press(&[Esc]).write("1").sees("1 of 15").screen().is_ascii());
    user.press(&[Esc]).write("0").press(&[Right]).sees("每轮题数");
}

#[test]
fn a_choice_can_be_changed_and_a_contest_is_not_left_by_accident() {
    let library = library_of(&FIVE_TO_NINE.replace("grundy", "outcome"));
    let round = Round::mock(&library, Filter::default(), 7, None, &unlimited()).unwrap();
    let mut user = User::new(library, Some(round), ENGLISH);
    user.write("1\n").press(&[Function(7)]).write("2").sees("> 2\n");
    user.press(&[Esc]).write("1").sees("hands it in").write("1").sees("New: practice");
}
