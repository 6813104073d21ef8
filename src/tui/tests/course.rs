//! The map, the cards, the tests of units, the summary of a round, and lessons that ask.

use itertools::Itertools;

use super::{ENGLISH, Key, User};
use crate::drill::tests::{library, right_answer, unlimited};
use crate::drill::{Filter, Question, Round, lessons};
use crate::text::{Lang, Locale, Tone};
use crate::tui::input::actions::Context;
use crate::tui::screens::Destination;

const LOCALES: [Locale; 2] = [ENGLISH, Locale { lang: Lang::Zh, ascii: false }];

const EARLY: [&str; 6] = ["win-lose", "two-games", "warm-ups", "nim", "subtraction", "splitting"];

impl User {
    fn at_home(locale: Locale) -> Self {
        Self::new(library(), None, locale)
    }

    fn open_question(&self) -> Question {
        self.app.trainer().sitting.as_ref().unwrap().working().unwrap().asked.clone()
    }

    /// Takes so long that it is right, but not quick. It stops at the feedback.
    fn answer_rightly(&mut self) -> &mut Self {
        while matches!(self.app.context(), Context::Field(_)) {
            let question = self.open_question();
            let par = crate::progress::par_time(question.puzzle.level, question.kind.key, crate::drill::kinds());
            let thought = if question.kind.is_played { 2_000 } else { par.as_millis() as u64 };
            self.wait(thought).write(&right_answer(&question)).write("\n");
        }
        self
    }

    fn give_up(&mut self) -> &mut Self {
        self.press(&[Key::Control('r'), Key::Enter])
    }
}

#[test]
fn one_key_leads_to_a_question_with_its_card_and_a_round_shows_on_the_map() {
    let mut user = User::at_home(ENGLISH);
    user.sees("···· Win and lose").write("\n").sees("New: Win and lose").sees("W means that").sees("Example");
    for _ in 0..10 {
        user.answer_rightly().write("\n");
    }
    user.sees("···· → ■■■·  Win and lose: passed").sees("Next up is Two games at once");
    user.press(&[Key::Esc]).sees("■■■· Win and lose").sees("▸ 1 Continue");
}

#[test]
fn not_knowing_leads_back_and_the_summary_names_the_idea() {
    let mut user = User::at_home(ENGLISH);
    user.write("\n").answer_rightly().write("\n").answer_rightly().write("\n");
    user.give_up().sees("One step back: Win and lose").sees("W means that");
    for _ in 3..10 {
        user.give_up();
    }
    user.sees("Questions 4, 5, 6, 7, 8, 9, 10 missed the same idea: Won or lost.");
}

#[test]
fn a_test_passes_a_unit_and_its_foundations_unless_a_question_is_missed() {
    let mut user = User::at_home(ENGLISH);
    user.press(&[Key::Down; 4]).sees("It builds on mex and xor").write("!").sees("Test 1 of 3");
    user.press(&[Key::Control('t')]).sees("no help");
    user.answer_rightly().write("\n").give_up().sees("One miss ends the test");
    assert!(!user.app.trainer().progress.learner.knows("nim"));

    user.press(&[Key::Esc]).press(&[Key::Down; 5]).write("!");
    for _ in 0..3 {
        user.answer_rightly().write("\n");
    }
    user.sees("You have tested out").press(&[Key::Esc]).sees("■■■· Nim").sees("■■■· Win and lose");
    user.sees("Subtraction games: ");
}

#[test]
fn the_arrows_reach_every_unit_and_every_description_fits() {
    for (locale, (width, height)) in LOCALES.into_iter().cartesian_product([(80, 24), (160, 45), (60, 18)]) {
        let mut user = User::at_home(locale);
        user.resize(width, height);
        let mut seen = String::new();
        for column in 0..3 {
            user.press(&[Key::Down]).press(&vec![Key::Right; column]);
            while !user.screen().contains("▸ 1") {
                assert!(width < 80 || !user.is_cut_off(), "{}", user.screen());
                seen += &user.screen();
                user.press(&[Key::Down]);
            }
        }
        let marked = seen.matches("▸ ····").count();
        assert_eq!(marked, 29, "{width}");
    }
}

#[test]
fn every_card_fits_beside_its_first_question() {
    let library = library();
    let steps = library.bank.course().units.iter().flat_map(|unit| &unit.steps).filter(|step| step.has_card());
    let first_question = |step: &crate::bank::CourseStep| {
        let puzzle = step.first_puzzle();
        let filter =
            Filter { puzzles: vec![puzzle.id.clone()], kinds: vec![puzzle.kinds[0]], count: 1, ..Filter::default() };
        let question = Round::seeded(&library, filter, 1, &unlimited()).unwrap().questions.remove(0);
        Question { aside: library.aside(step, &unlimited()).unwrap(), ..question }
    };
    let questions = steps.map(first_question).collect_vec();

    let mut cut_off = Vec::new();
    for (locale, (width, height)) in LOCALES.into_iter().cartesian_product([(80, 24), (160, 45)]) {
        let mut user = User::new(super::library_of(""), Some(Round::retry(questions.clone(), 1)), locale);
        user.resize(width, height);
        for question in &questions {
            // Beside a tall board, the worked example may have to be scrolled to; but never in the first units.
            let [rule, _, _, card, _] = &user.app.view(user.app.size).panes[..] else { panic!("{}", user.screen()) };
            let (idea, is_early) =
                (&question.aside.as_ref().unwrap().idea, EARLY.contains(&question.puzzle.topic.as_str()));
            let shows_idea = locale.wrap(idea, Tone::Plain, card.room().width).len() <= card.lines.len();
            if user.is_cut_off() || rule.hidden > 0 || !shows_idea || (card.hidden > 0 && (is_early || width > 80)) {
                cut_off.push(format!("{}\n{}", question.puzzle.id, user.screen()));
            }
            user.give_up();
        }
    }
    assert!(cut_off.is_empty(), "{} cards\n{}", cut_off.len(), cut_off.join("\n"));
}

#[test]
fn a_page_keeps_its_answer_until_the_reader_has_given_one() {
    let mut user = User::shown(Destination::Lesson(lessons::about("intro").unwrap()), ENGLISH);
    user.press(&[Key::Right]).sees("Press Enter to answer");
    assert!(!user.words().contains("multiples of 3"));

    user.write("\nwwl").press(&[Key::Esc]).sees("Press Enter to answer");
    user.write("\nwww\n").sees("1 of 6 is wrong").press(&[Key::Control('y')]).write("wwlwwl\n\n");
    user.sees("The L heaps are the multiples of 3").write("\n").sees("3 of 6");
    user.press(&[Key::Left]).sees("The L heaps are the multiples of 3");
}

#[test]
fn a_sprint_and_a_mock_start_at_the_learners_level() {
    let first_level = |user: &mut User, key: &str| user.write(key).open_question().puzzle.level;
    assert_eq!(["6", "7"].map(|key| first_level(&mut User::at_home(ENGLISH), key)), [1, 1]);

    for key in ["6", "7"] {
        let mut user = User::at_home(ENGLISH);
        let strong = (0..40).map(|number| {
            crate::progress::tests::record("splitting", 3, number % 6 > 0, 60, jiff::Timestamp::UNIX_EPOCH)
        });
        user.app.trainer_mut().progress.record(strong);
        assert_eq!(user.app.trainer().progress.learner.rating.level() as u8, 3);
        assert_eq!(first_level(&mut user, key), 3);
    }
}

#[test]
fn misses_after_one_lucky_answer_keep_the_card_and_are_not_called_learning() {
    let mut user = User::at_home(ENGLISH);
    user.press(&[Key::Down, Key::Down]).write("\n");
    let lucky = right_answer(&user.open_question());
    user.write(&lucky).write("\n\n").give_up();
    for _ in 2..10 {
        user.sees("An L changes nothing").sees("Example").give_up();
    }
    assert!(!user.sees("missed the same idea").screen().contains("learnt"));
}
