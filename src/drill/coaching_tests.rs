//! Diagnosis, hints and the engine as an opponent.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::round::Duel;
use super::tests::{answer, feedback, library, question, right_answer};
use super::{Filter, Question, Round};
use crate::bank::{Pattern, Subject};
use crate::drill::Form;
use crate::drill::tests::{registry, unlimited};
use crate::solve::Goal;
use crate::teach::{Game, Solved, WrongMethodResult};
use crate::text::Locale;
use crate::theory::Outcome;

fn solve(game: &Game) -> Solved {
    game.solve(Goal::Outcome, &unlimited()).unwrap()
}

fn questions(count: usize) -> Vec<Question> {
    Round::seeded(&library(), Filter { count, ..Filter::default() }, 11, &unlimited()).unwrap().questions
}

#[test]
fn each_wrong_method_is_named_in_the_users_numbers() {
    // The wrong answers are worked out by hand.
    let cases = [
        ("nim", "5 7", "grundy", "12", "added", "5 + 7 = 12"),
        ("nim", "5 6", "nim-sum", "7", "or", "5 | 6 = 7"),
        ("kayles", "7 4", "grundy", "0", "collapsed", "1 ⊕ 1 = 0"),
        ("kayles", "9 4", "grundy", "13", "xor-of-sizes", "9 ⊕ 4 = 13"),
        ("nim", "0 1 3 3", "mex", "4", "not-mex", "largest value plus one gives 4"),
        ("nim", "1 2", "mex", "3", "not-mex", "gives 3"),
        ("kayles", "8", "grundy", "2", "split", "splits gives 2"),
        ("subtraction:1-9", "27", "grundy", "6", "off-by-one", "g(n−1)"),
        ("kayles", "1206", "grundy", "3", "preperiod", "does not start at 0"),
        ("misere:nim", "1 1", "outcome", "2", "normal-play", "1 ⊕ 1 = 0"),
        ("staircase", "1 6 2 3", "grundy", "5", "wrong-stairs", "6 ⊕ 3 = 5"),
        ("turtles", "3 8", "grundy", "5", "coin-index", "2 ⊕ 7 = 5"),
        ("hackenbush", "1-2 2-3 2-4", "grundy", "2", "plus-one-outside", "gives 2"),
        ("subtraction:1-3", "6 7", "move", "7>6", "", ""),
        ("kayles", "7 4", "move", "7>5", "losing-move", "They have a winning reply"),
        ("kayles", "6 4", "move", "6>4", "", ""),
        ("subtraction:1,3,4", "7 1 9", "move", "9>6", "xor-of-sizes", "7 ⊕ 1 ⊕ 6 = 0"),
    ];
    for (game, position, ask, typed, id, words) in cases {
        let attempt = answer(&question(game, position, ask), typed);
        assert_eq!(attempt.is_correct(), id.is_empty(), "{game} {position}");
        assert!(
            id.is_empty() || attempt.marking.diagnosis.contains(&id),
            "{game} {position}: {:?}",
            attempt.marking.diagnosis
        );
        assert!(feedback(&attempt).contains(words), "{}", feedback(&attempt));
    }
    assert!(answer(&question("nim", "5 7", "grundy"), "99").marking.diagnosis.is_empty());
}

#[test]
fn a_wrong_cell_shows_the_option_that_was_missed_or_invented() {
    let said = |game, position, typed| feedback(&answer(&question(game, position, "table"), typed));
    assert!(said("kayles", "3", "0 1 2 0").contains("You missed 3>1,1"));
    assert!(said("kayles", "4", "0 1 2 3 4").contains("g(1) is, but it is only a piece of 4>1,2"));
    assert!(said("subtraction:1,3", "2", "0 1 2").contains("2 cannot move to 0"));
}

/// What a learner who trusts one wrong method would type.
fn answer_by(method: &WrongMethodResult, question: &Question) -> Option<String> {
    let believes_lost = |game: &Game, thorough| {
        solve(game)
            .wrong_methods(thorough, &unlimited())
            .iter()
            .any(|after| after.is_by_method_of(method) && after.outcome == Outcome::Lose)
    };
    let believed_wins = |thorough| {
        let game = question.game()?;
        let moves = game.moves().take(151).collect_vec();
        (moves.len() <= 150).then(|| {
            moves
                .iter()
                .filter(|chosen| believes_lost(&game.after(chosen), thorough))
                .map(|chosen| game.label_move(chosen))
                .collect_vec()
        })
    };
    let is_count = question.kind.key == "count";
    match question.task.form {
        Form::Outcome(_) => Some(method.outcome.key().to_owned()),
        Form::Move { .. } if method.outcome == Outcome::Lose => Some("none".to_owned()),
        Form::Move { .. } => believed_wins(true)?.into_iter().next(),
        _ if is_count && method.outcome == Outcome::Lose => Some("0".to_owned()),
        _ if is_count => believed_wins(false).map(|wins| wins.len().to_string()),
        _ => method.value.map(|value| value.to_string()),
    }
}

/// `cargo test simulated -- --nocapture` prints the rates.
#[test]
fn simulated_learners_mostly_have_their_method_named() {
    let mut tally = BTreeMap::<&str, (usize, usize)>::new();
    let library = library();
    let syllabus =
        library.bank.topics.iter().filter(|topic| topic.group.is_none()).map(|topic| topic.id.clone()).collect();
    for question in
        Round::seeded(&library, Filter { topics: syllabus, count: 1_000, ..Filter::default() }, 11, &unlimited())
            .unwrap()
            .questions
            .iter()
            .filter(|question| {
                !["table", "play"].contains(&question.kind.key)
                    && !question.sample.pattern.is_some_and(Pattern::is_about_period)
            })
    {
        let methods = match &question.sample.subject {
            Subject::Game(solved) => solved.wrong_methods(true, &unlimited()),
            Subject::Numbers(numbers, warm_up) => (warm_up.wrong_methods)(numbers),
        };
        for method in methods {
            let Some(attempt) = answer_by(&method, question)
                .map(|typed| answer(question, &typed))
                .filter(|attempt| !attempt.is_correct())
            else {
                continue;
            };
            let (named, wrong) = tally.entry(method.id).or_default();
            (*named, *wrong) = (*named + usize::from(attempt.marking.diagnosis.contains(&method.id)), *wrong + 1);
        }
    }
    let report =
        tally.iter().map(|(id, (named, wrong))| format!("{id}: {}% of {wrong}", 100 * named / wrong)).join("\n");
    println!("{report}");
    assert!(tally.len() >= 18 && tally.values().all(|(named, wrong)| 2 * named > *wrong), "{report}");
}

#[test]
fn a_right_answer_is_never_diagnosed_and_every_question_has_three_hints() {
    for question in questions(500) {
        let attempt = answer(&question, &right_answer(&question));
        assert!(
            attempt.marking.diagnosis.is_empty() && !feedback(&attempt).contains("A guess"),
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
            assert_eq!(duel.mark(&question, false, &unlimited()).unwrap().correct, expected != Outcome::Lose);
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
fn a_greedy_score_is_named_and_only_a_best_move_is_right() {
    // Taking 3 and 3 from 7 ends level; taking 2 leaves 5, from which the reply of 3 lets 2 more be taken.
    assert_eq!(answer(&question("cumulative:2,3", "7", "score"), "0").marking.diagnosis, ["greedy"]);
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
