//! Hints and the engine as an opponent.

use super::round::Duel;
use super::tests::{answer, feedback, library, question, right_answer};
use super::{Filter, Question, Round};
use crate::drill::tests::{registry, unlimited};
use crate::solve::Goal;
use crate::teach::{Game, Solved};
use crate::text::Locale;
use crate::theory::Outcome;

fn solve(game: &Game) -> Solved {
    game.solve(Goal::Outcome, &unlimited()).unwrap()
}

fn questions(count: usize) -> Vec<Question> {
    Round::seeded(&library(), Filter { count, ..Filter::default() }, 11, &unlimited()).unwrap().questions
}

#[test]
fn a_wrong_cell_shows_the_option_that_was_missed_or_invented() {
    let said = |game, position, typed| feedback(&answer(&question(game, position, "table"), typed));
    assert!(said("kayles", "3", "0 1 2 0").contains("You missed 3 → 1, 1"));
    assert!(said("kayles", "4", "0 1 2 3 4").contains("g(1) is, but it is only a piece of 4 → 1, 2"));
    assert!(said("subtraction:1,3", "2", "0 1 2").contains("2 cannot move to 0"));
}

#[test]
fn a_right_answer_is_never_diagnosed_and_every_question_has_three_hints() {
    for question in questions(500) {
        let attempt = answer(&question, &right_answer(&question));
        assert!(
            attempt.diagnosis.cause.is_none() && !feedback(&attempt).contains("Likely cause"),
            "{}",
            question.sample.notation()
        );
        let hints = question.hints(&unlimited()).unwrap().map(|hint| Locale::default().say(&hint));
        assert!(
            hints.iter().all(|hint| !hint.is_empty()) && hints[0] != hints[1],
            "{}: {hints:?}",
            question.sample.notation()
        );
    }
}

#[test]
fn hints_go_from_the_idea_to_all_but_the_last_step() {
    let hints = |position, ask| {
        question("kayles", position, ask).hints(&unlimited()).unwrap().map(|hint| Locale::default().say(&hint))
    };
    let [idea, values, almost] = hints("7 4 2", "move");
    assert!(idea.contains("mex") && values.contains("A: 2;  B: 1;  C: 2") && almost.contains("A: 3;  B: 0;  C: 3"));
    assert!(hints("7 4 2", "grundy")[2].contains("10 ⊕ 01 ⊕ 10"));
    assert!(hints("7", "grundy").iter().all(|hint| !hint.contains("g(7)")));
}

#[test]
fn the_engine_wins_whenever_it_can_in_every_game() {
    let registry = registry();
    for (game, position) in registry.entries().into_iter().flat_map(crate::games::Entry::examples) {
        let opened = registry.open(&game, &position).unwrap().as_played().unwrap();
        if opened.ensure_playable().is_err() {
            continue;
        }
        let question = Question::to_play(&opened, &unlimited()).unwrap();
        let outcome = question.solved().unwrap().solution.outcome;
        for user_first in [true, false] {
            let mut duel = Duel::new(question.solved().unwrap().clone(), user_first, &unlimited()).unwrap();
            while duel.result().is_none() {
                let now = duel.position().clone();
                let keeps_draw = |chosen: &_| solve(&now.game.after(chosen)).solution.outcome == Outcome::Draw;
                let best_scoring = now.best_moves(&unlimited()).unwrap().and_then(|mut best| best.pop());
                let best = best_scoring
                    .or(now.winning_moves(1, &unlimited()).unwrap().listed.pop())
                    .or_else(|| now.game.moves().find(keeps_draw));
                duel.play(best.or_else(|| now.game.moves().last()).unwrap(), &unlimited()).unwrap();
            }
            let expected = if outcome == Outcome::Draw {
                outcome
            } else {
                Outcome::wins_if((outcome == Outcome::Win) == user_first)
            };
            assert_eq!(duel.result(), Some(expected), "{game} {position}");
            assert_eq!(duel.mark(false, &unlimited()).unwrap().correct, expected != Outcome::Lose);
        }
    }
}

#[test]
fn a_losing_engine_leaves_the_win_as_hard_to_find_as_it_can() {
    let start = registry().open("nim", "3 5 6").unwrap();
    let odds = |game: &Game| {
        solve(game).winning_moves(0, &unlimited()).unwrap().count.unwrap() as f64 / game.moves().count() as f64
    };
    let chosen = odds(&Duel::new(solve(&start), false, &unlimited()).unwrap().position().game);
    assert!(start.moves().all(|other| odds(&start.after(&other)) >= chosen));
}

#[test]
fn only_a_best_move_is_right() {
    let best = question("cumulative:2,3", "7", "best-move");
    assert!(
        answer(&best, "take 2").is_correct()
            && !answer(&best, "take 3").is_correct()
            && best.task.form.read("none").is_err()
    );
}

#[test]
fn a_hint_never_passes_part_of_a_list_for_the_whole() {
    let hints = |game, position, ask| {
        question(game, position, ask).hints(&unlimited()).unwrap().map(|hint| Locale::default().say(&hint))
    };
    assert!(hints("wythoff", "6,6", "table")[2].contains("which include"));
    assert!(hints("turtles", "1 2 3 4 5 6 7 8 9 10 11", "grundy")[1].contains("g(11): 11"));
    assert!(hints("nim", "1 2 3 4 5 6 7 8 9 10 11 12", "grundy")[1].contains("2 more: 7"));
}
