//! A cause is named on evidence, and only then: by worked cases, and by simulated learners.
//!
//! `cargo test --lib simulated -- --nocapture` prints the rates.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use itertools::Itertools;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::feedback::Probe;
use super::tests::{answer, feedback, grade, library, question, unlimited};
use super::{Answer, Attempt, Filter, Form, Notes, Question, Round, Submission};
use crate::bank::{Pattern, Random, Subject};
use crate::explain::Mark;
use crate::progress::Suspects;
use crate::solve::Goal;
use crate::teach::{Solved, WrongMethodResult};
use crate::theory::Outcome;

const QUESTIONS: usize = 1_000;
const MOST_MOVES: usize = 150;

/// Someone whose suspects carry over from one question to the next, and who answers when a value is asked for.
#[derive(Default)]
struct Learner(Suspects);

impl Learner {
    fn answers(&mut self, question: &Question, answer: Answer, tells: impl FnOnce(&Probe) -> u64) -> Attempt {
        let submission =
            Submission { answer: Some(answer), notes: Notes::blank(question, &unlimited()), ..Submission::default() };
        let mut attempt = Attempt::grade(question, submission, &unlimited()).unwrap();
        attempt.diagnose(&self.0, &unlimited()).unwrap();
        self.keep(&attempt);

        if let Some(probe) = attempt.probe(&self.0, &unlimited()) {
            let said = tells(&probe);
            attempt.hear(probe, said, &self.0);
            self.keep(&attempt);
        }
        attempt
    }

    fn keep(&mut self, attempt: &Attempt) {
        attempt.diagnosis.suspects.iter().for_each(|suspects| self.0.clone_from(suspects));
    }
}

fn cause(attempt: &Attempt) -> Option<&'static str> {
    attempt.diagnosis.cause.as_ref().map(|cause| cause.id)
}

#[test]
fn each_wrong_method_is_named_in_the_users_numbers_once_it_has_explained_enough() {
    // The wrong answers are worked out by hand.
    let cases = [
        ("nim", "5 7", "grundy", "12", "added", "5 + 7 = 12"),
        ("nim", "5 6", "nim-sum", "7", "or", "5 | 6 = 7"),
        ("nim", "7 4", "grundy", "0", "collapsed", "1 ⊕ 1 = 0"),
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
        ("subtraction:1,3,4", "7 1 9", "move", "9>6", "xor-of-sizes", "7 ⊕ 1 ⊕ 6 = 0"),
        // Taking 3 and 3 from 7 ends level; taking 2 leaves 5, from which the reply of 3 lets 2 more be taken.
        ("cumulative:2,3", "7", "score", "0", "greedy", "Likely cause"),
    ];
    for (game, position, ask, typed, id, words) in cases {
        let mut attempt = answer(&question(game, position, ask), typed);
        for _ in 0..3 {
            attempt.diagnose(&attempt.diagnosis.suspects.clone().unwrap(), &unlimited()).unwrap();
        }
        assert_eq!(cause(&attempt), Some(id), "{game} {position}");
        assert!(feedback(&attempt).contains(words), "{}", feedback(&attempt));
    }
}

#[test]
fn one_miss_is_enough_only_if_it_could_hardly_be_chance() {
    let named = |game, position, ask, typed| cause(&answer(&question(game, position, ask), typed));
    assert_eq!(named("nim", "5 7", "grundy", "12"), Some("added"));
    assert_eq!(named("nim", "5 7", "grundy", "99"), None);
    assert_eq!(named("nim", "1 2", "mex", "3"), None);
    assert_eq!(named("kayles", "7 4", "grundy", "0"), None);
    assert_eq!(named("kayles", "7 4", "move", "7>5"), None);
    assert_eq!(named("misere:nim", "1 1", "outcome", "2"), None);
}

#[test]
fn a_right_answer_clears_a_method_that_would_have_missed_it() {
    let mut learner = Learner::default();
    let mut says = |position, outcome| {
        cause(&learner.answers(&question("misere:nim", position, "outcome"), Answer::Outcome(outcome), |_| 0))
    };
    assert_eq!([says("1 1", Outcome::Lose), says("1", Outcome::Win), says("1 1 1", Outcome::Lose)], [None; 3]);
    assert_eq!(
        [says("1 1", Outcome::Lose), says("1", Outcome::Win), says("1 1 1", Outcome::Win)],
        [None, None, Some("normal-play")]
    );
}

#[test]
fn scratch_work_shows_a_method_only_if_all_of_it_follows_that() {
    // Without its splits, Kayles is taking 1 or 2.
    let table = question("kayles", "7", "table");
    assert_eq!(cause(&answer(&table, "0 1 2 0 1 2 0 1")), Some("split"));
    let one_slip = answer(&table, "0 1 2 0 1 4 3 2");
    assert!(cause(&one_slip).is_none() && feedback(&one_slip).contains("first goes wrong at g(3)"));

    let sum = question("nim", "5 6", "grundy");
    let mut notes = Notes::blank(&sum, &unlimited());
    notes.pad.as_mut().unwrap().digits.extend([(2, 1), (1, 1), (0, 1)]);
    let ored = grade(&sum, Some(Answer::Number(7)), notes).unwrap();
    assert!(cause(&ored) == Some("or") && feedback(&ored).contains("column of 4"), "{}", feedback(&ored));
}

#[test]
fn a_cell_that_is_marked_won_or_lost_is_checked_too() {
    let asked = question("subtraction:1,2", "4", "outcome");
    let said = |marks: [Outcome; 4]| {
        let mut notes = Notes::blank(&asked, &unlimited());
        notes.sheets[0].cells.iter_mut().zip(marks).for_each(|(cell, mark)| *cell = Some(Mark::Outcome(mark)));
        feedback(&grade(&asked, Some(Answer::Outcome(Outcome::Lose)), notes).unwrap())
    };
    use Outcome::{Lose, Win};
    assert!(said([Lose, Win, Lose, Win]).contains("You marked 2 as lost, but it is won: 2 → 0"));
    assert!(said([Lose, Win, Win, Win]).contains("You marked 3 as won"));
    assert!(!said([Lose, Win, Win, Lose]).contains("You marked"));
}

thread_local! {
    static SYLLABUS: LazyLock<Vec<Question>> = LazyLock::new(|| {
        let library = library();
        let topics = library.bank.topics.iter().filter(|topic| topic.group.is_none()).map(|topic| topic.id.clone());
        let filter = Filter { topics: topics.collect(), count: QUESTIONS, ..Filter::default() };
        let round = Round::seeded(&library, filter, 11, &unlimited()).unwrap();
        // These kinds have no wrong methods to tell apart.
        let is_left_out = |question: &Question| {
            question.kind.is_played || question.task.exhibit.is_some() || question.kind.key == "remoteness"
        };
        round.questions.into_iter().filter(|question| !is_left_out(question)).collect()
    });
}

/// In a random order, as the default round mixes them; or one topic after another.
fn questions(by_topic: bool, random: &mut Random) -> Vec<Question> {
    let mut questions = SYLLABUS.with(|questions| questions.to_vec());
    rand::seq::SliceRandom::shuffle(&mut questions[..], random);
    if by_topic {
        questions.sort_by(|one, other| one.puzzle.topic.cmp(&other.puzzle.topic));
    }
    questions
}

/// Any choice or move; or any number up to 3 more than twice the right one.
fn blind_answer(question: &Question, random: &mut Random) -> Answer {
    if let (Answer::Table(right), true) = (question.task.marker.answer(&unlimited()).unwrap(), question.hides_values())
    {
        return Answer::Table(right.iter().map(|_| random.random_range(0..=1)).collect());
    }
    let mut near = |right: u64| random.random_range(0..=right.saturating_mul(2).saturating_add(3));
    match question.task.marker.answer(&unlimited()).unwrap() {
        Answer::Number(right) => Answer::Number(near(right)),
        Answer::Score(right) => Answer::Score(near(right.unsigned_abs()) as i64 - right.abs()),
        Answer::Table(right) => Answer::Table(right.into_iter().map(near).collect()),
        Answer::Move(_) => {
            let moves = question.game().unwrap().moves().take(MOST_MOVES).map(Some);
            let none = matches!(question.task.form, Form::Move { may_be_none: true, .. }).then_some(None);
            Answer::Move(moves.chain(none).collect_vec().choose(random).unwrap().clone())
        }
        _ => question.task.form.choices().choose(random).unwrap().clone(),
    }
}

#[test]
fn simulated_learners_who_answer_blindly_are_seldom_given_a_cause() {
    for by_topic in [false, true] {
        let (mut random, mut learner) = (Random::seed_from_u64(5), Learner::default());
        let (mut misses, mut named) = (0, 0);
        for question in questions(by_topic, &mut random) {
            let answer = blind_answer(&question, &mut random);
            let attempt = learner.answers(&question, answer, |probe| random.random_range(0..=2 * probe.value + 3));
            misses += usize::from(!attempt.is_correct());
            named += usize::from(cause(&attempt).is_some());
        }
        println!("blind, by topic {by_topic}: {named} of {misses} misses got a cause");
        assert!(misses > 500 && named * 20 < misses, "{named} of {misses}");
    }
}

fn methods_of(question: &Question) -> Vec<WrongMethodResult> {
    match &question.sample.subject {
        _ if question.task.form.is_table() || question.sample.pattern.is_some_and(Pattern::is_about_period) => {
            Vec::new()
        }
        Subject::Game(solved) => solved.wrong_methods(question.kind.key != "count", &unlimited()),
        Subject::Numbers(numbers, warm_up) => (warm_up.wrong_methods)(numbers),
    }
}

/// What each method that a learner might trust makes them answer. They are right wherever it does not come in.
fn answers_by_method(question: &Question) -> Vec<(WrongMethodResult, Answer)> {
    let is_count = question.kind.key == "count";
    let moves = question
        .game()
        .filter(|_| is_count || question.task.form.is_move())
        .map(|game| game.moves().take(MOST_MOVES + 1).collect_vec());
    let after = |chosen| {
        let solved: Solved = question.game().unwrap().after(chosen).solve(Goal::Outcome, &unlimited()).unwrap();
        (chosen, solved.solution.outcome, solved.wrong_methods(!is_count, &unlimited()))
    };
    let afters = moves
        .iter()
        .filter(|moves| moves.len() <= MOST_MOVES)
        .map(|moves| moves.iter().map(after).collect_vec())
        .next();

    let answer = |method: &WrongMethodResult| {
        let believed_wins = afters.as_ref().map(|afters| {
            let believed = |(_, truth, results): &&(_, Outcome, Vec<WrongMethodResult>)| {
                results.iter().find(|result| result.is_by_method_of(method)).map_or(*truth, |result| result.outcome)
            };
            afters
                .iter()
                .filter(|after| method.outcome == Outcome::Win && believed(after) == Outcome::Lose)
                .collect_vec()
        });
        match question.task.form {
            Form::Outcome(_) => Some(Answer::Outcome(method.outcome)),
            Form::Move { .. } if method.outcome == Outcome::Lose => Some(Answer::Move(None)),
            Form::Move { .. } => Some(Answer::Move(Some(believed_wins?.first()?.0.clone()))),
            _ if is_count => Some(Answer::Number(believed_wins?.len() as u64)),
            _ => method.value.map(Answer::Number),
        }
    };
    let methods = methods_of(question).into_iter().unique_by(WrongMethodResult::key);
    methods.filter_map(|method| Some((method.clone(), answer(&method)?))).collect()
}

/// For each method, a learner after another: each goes on until a cause is named, or to their third miss.
#[test]
fn simulated_learners_with_one_wrong_method_have_it_named_within_three_misses() {
    #[derive(Default)]
    struct Tally {
        named: usize,
        misnamed: usize,
        learners: usize,
    }
    let mut running = BTreeMap::<String, (Learner, usize)>::new();
    let mut tallies = BTreeMap::<&str, Tally>::new();

    for question in questions(false, &mut Random::seed_from_u64(6)) {
        for (method, answer) in answers_by_method(&question) {
            let (learner, misses) = running.entry(method.key()).or_default();
            let tells = |probe: &Probe| {
                let results = probe.subject.wrong_methods(true, &unlimited());
                results
                    .iter()
                    .find(|result| result.is_by_method_of(&method))
                    .and_then(|result| result.value)
                    .unwrap_or(probe.value)
            };
            let attempt = learner.answers(&question, answer, tells);
            *misses += usize::from(!attempt.is_correct());

            if cause(&attempt).is_some() || *misses == 3 {
                let tally = tallies.entry(method.id).or_default();
                tally.learners += 1;
                tally.named += usize::from(cause(&attempt) == Some(method.id));
                tally.misnamed += usize::from(cause(&attempt).is_some_and(|id| id != method.id));
                running.remove(&method.key());
            }
        }
    }

    let sum = |count: fn(&Tally) -> usize| tallies.values().map(count).sum::<usize>();
    let (named, misnamed, learners) =
        (sum(|tally| tally.named), sum(|tally| tally.misnamed), sum(|tally| tally.learners));
    let each = tallies
        .iter()
        .map(|(id, tally)| format!("{id}: {} of {}, {} misnamed", tally.named, tally.learners, tally.misnamed));
    let report = format!("{}\nin all: {named} of {learners}, {misnamed} misnamed", each.format("\n"));
    println!("{report}");
    assert!(tallies.len() >= 15 && named * 10 >= learners * 9, "{report}");
}
