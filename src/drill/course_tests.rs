//! What is written in the course and the lessons agrees with the bank and the engine.

use itertools::Itertools;

use super::tests::{answer, everything, feedback, grade, library, library_of, right_answer, unlimited};
use super::{Filter, Notes, Round, RoundKind, lessons};
use crate::bank::{Pattern, Technique, Track};
use crate::progress::Learner;
use crate::text::{Lang, Locale};

#[test]
fn every_puzzle_of_a_topic_on_the_map_is_in_one_written_step() {
    let library = library();
    let units = &library.bank.course().units;
    for (place, unit) in units.iter().enumerate().filter(|(_, unit)| unit.track != Track::Further) {
        let topic = &unit.topic;
        let in_bank = library.bank.puzzles.iter().filter(|puzzle| puzzle.topic == *topic).map(|puzzle| &puzzle.id);
        let in_steps = unit.steps.iter().flat_map(|step| step.puzzles()).map(|puzzle| &puzzle.id);
        assert_eq!(in_steps.sorted().collect_vec(), in_bank.sorted().collect_vec());
        assert!(unit.steps.iter().all(|step| step.has_card()), "{topic}");
        assert!(unit.steps.is_sorted_by_key(|step| step.is_extra), "{topic}");

        assert!(unit.needs.iter().all(|need| units[..place].iter().any(|earlier| earlier.topic == *need)), "{topic}");
        for step in &unit.steps {
            assert!(step.needs.iter().all(|need| step.is_extra && library.bank.topic(need).is_some()), "{topic}");
        }
    }
}

#[test]
fn the_engine_accepts_the_answer_of_every_worked_example() {
    let library = library();
    for step in library.bank.course().units.iter().flat_map(|unit| &unit.steps).filter(|step| step.has_card()) {
        let example = step.card().unwrap().example;
        let question = library.inline_question(&example, &unlimited());
        let question = question.unwrap_or_else(|reason| panic!("{:?}: {reason:?}", step.title));
        let said = question.task.form.read_whole(example.answer.as_ref().unwrap());
        let attempt = grade(&question, said, Notes::blank(&question, &unlimited())).unwrap();
        assert!(attempt.is_correct(), "{:?}", step.title);
    }
}

#[test]
fn every_question_of_a_lesson_can_be_answered_and_is_then_explained() {
    let library = library();
    for lesson in lessons::all() {
        for (page, inline) in lesson.pages.iter().filter_map(|page| Some((page, page.question.as_ref()?))) {
            let place = format!("{}: {:?}", lesson.id, page.heading.text());
            let question =
                library.inline_question(inline, &unlimited()).unwrap_or_else(|reason| panic!("{place}: {reason:?}"));
            assert!(answer(&question, &right_answer(&question)).is_correct() && page.after.is_some(), "{place}");
        }
    }
}

#[test]
fn each_technique_has_a_unit_and_a_lesson_with_code_and_problems() {
    let (library, lessons) = (library(), lessons::all());
    for topic in "win-lose parity mirror stealing greedy score-dp pursuit parts counting".split(' ') {
        let unit = library.bank.course().unit(topic).unwrap();
        assert!(unit.steps.iter().map(|step| step.ideas.len()).sum::<usize>() >= 6, "{topic}");

        let leads_to_ladder =
            |lesson: &&lessons::Lesson| lesson.pages.iter().any(|page| page.ladder() == Technique::find(topic));
        let pages = &lessons.iter().find(leads_to_ladder).unwrap().pages;
        assert!(pages.iter().any(|page| page.code().is_some()) && pages.iter().any(|page| page.question.is_some()));
    }
}

#[test]
fn the_first_two_units_never_speak_of_values() {
    let library = library();
    let steps = library.bank.course().units[..2].iter().flat_map(|unit| unit.core_steps());
    let puzzles = steps.flat_map(|step| step.puzzles()).map(|puzzle| puzzle.id.clone()).collect();
    for question in
        Round::seeded(&library, Filter { puzzles, count: 80, ..Filter::default() }, 1, &unlimited()).unwrap().questions
    {
        let given_up = grade(&question, None, Notes::blank(&question, &unlimited())).unwrap();
        let hints =
            question.hints(&unlimited()).unwrap().map(|hint| Locale { lang: Lang::En, ascii: false }.say(&hint));
        let said =
            [hints.join("\n"), feedback(&given_up), feedback(&answer(&question, &right_answer(&question)))].join("\n");
        for word in ["Grundy", "mex", "xor", "⊕", "g(", "g ="] {
            assert!(!said.contains(word), "{}: {said}", question.puzzle.id);
        }
    }
}

#[test]
fn from_level_three_few_questions_are_a_choice_of_two() {
    let library = library();
    let filter = Filter { levels: 3..=5, count: 600, ..everything(&library) };
    let round = Round::seeded(&library, filter, 1, &unlimited()).unwrap();
    let is_bare = |question: &&super::Question| question.task.form.choices().len() == 2 && !question.kind.is_played;
    for level in 3..=5 {
        let asked = round.questions.iter().filter(|question| question.puzzle.level == level);
        assert!(100 * asked.clone().filter(is_bare).count() <= 15 * asked.count(), "level {level}");
    }
}

#[test]
fn a_pattern_question_does_not_name_its_game() {
    let library = library();
    let filter = Filter { kinds: vec![super::kinds().find("pattern").unwrap()], count: 60, ..everything(&library) };
    let round = Round::seeded(&library, filter, 1, &unlimited()).unwrap();
    for question in &round.questions {
        let game = question.game().unwrap();
        let rules = question.rules(&game.board(None, None), round.names(question)).into_iter().map(|(_, rule)| rule);
        let said = rules.chain([question.task.prompt.clone()]).map(|text| Locale::default().say(&text)).join(" ");
        assert!(!said.contains(&Locale::default().say(&game.kits[0].description.name)), "{said}");
    }
    assert!(round.questions.iter().any(|question| question.sample.pattern == Some(Pattern::Value)));
}

#[test]
fn research_topics_are_asked_only_by_name() {
    let library = library();
    let has_research = |filter: Filter| {
        let round = Round::seeded(&library, Filter { count: 40, ..filter }, 1, &unlimited()).unwrap();
        round.questions.iter().any(|question| library.bank.is_grouped(&question.puzzle.topic))
    };
    assert!(!has_research(Filter::default()) && !has_research(Filter { levels: 5..=5, ..Filter::default() }));
    assert!(has_research(Filter::of_topic("memgames")));
    assert!(has_research(Filter { kinds: vec![super::kinds().find("fragility").unwrap()], ..Filter::default() }));
}

#[test]
fn every_unit_has_a_test_that_a_coin_would_seldom_pass() {
    let library = library();
    for unit in library.bank.course().units.iter().filter(|unit| unit.track != Track::Further) {
        let questions = Round::test(&library, Filter::of_topic(&unit.topic), 1, &unlimited()).unwrap().questions;
        assert_eq!(questions.len(), unit.core_steps().count().max(3), "{}", unit.topic);
        assert!(questions.iter().any(|question| !question.kind.is_toss_up), "{}", unit.topic);
    }
}

#[test]
fn a_topic_of_the_users_own_is_a_unit_that_asks_at_once() {
    let library = library_of("game = 'nim'\nposition = '{1..9} {1..9}'\nask = 'grundy'");
    assert_eq!(library.bank.course().units.iter().map(|unit| unit.track).collect_vec(), [Track::Own]);
    let round = Round::dealt(RoundKind::Adaptive, &library, Filter::default(), 1, &Learner::default(), &unlimited());
    assert!(round.unwrap().current().is_some_and(|question| question.aside.is_none()));
}
