//! The default round against simulated learners, who can learn a step only once they know what it rests on.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use itertools::Itertools;
use rand::{RngExt, SeedableRng};

use super::tests::{day, record};
use super::*;
use crate::bank::{Bank, Puzzle, Random};
use crate::drill::kinds;

static BANK: LazyLock<Bank> = LazyLock::new(|| Bank::load(true, &[], kinds(), Default::default()).0);

/// Each puzzle's step, and the steps that each step rests on. It is read from the files, and not from `Course`.
struct Syllabus {
    step_of: HashMap<String, String>,
    rests_on: HashMap<String, Vec<String>>,
}

fn words(value: Option<&toml::Value>) -> Vec<String> {
    match value {
        Some(toml::Value::Array(items)) => items.iter().flat_map(|item| words(Some(item))).collect(),
        other => other.iter().map(|word| word.as_str().unwrap().to_owned()).collect(),
    }
}

static SYLLABUS: LazyLock<Syllabus> = LazyLock::new(|| {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/course")).unwrap();
    let mut units = HashMap::new();
    for path in folder.map(|entry| entry.unwrap().path()) {
        let (_, topic) = path.file_stem().unwrap().to_str().unwrap().split_once('-').unwrap();
        units.insert(topic.to_owned(), std::fs::read_to_string(&path).unwrap().parse::<toml::Table>().unwrap());
    }
    let steps = |topic: &str| units[topic]["step"].as_array().unwrap().iter();
    let id = |step: &toml::Value| step["id"].as_str().unwrap().to_owned();
    let core = |topic: &str| steps(topic).filter(|step| step.get("extra").is_none()).map(id).collect_vec();

    let mut syllabus = Syllabus { step_of: HashMap::new(), rests_on: HashMap::new() };
    for (topic, unit) in &units {
        for step in steps(topic) {
            let needs = [words(unit.get("needs")), words(step.get("needs"))].concat();
            let earlier = core(topic).into_iter().take_while(|other| *other != id(step));
            syllabus.rests_on.insert(id(step), earlier.chain(needs.iter().flat_map(|topic| core(topic))).collect());
            syllabus.step_of.extend(words(step.get("puzzles")).into_iter().map(|puzzle| (puzzle, id(step))));
        }
    }
    syllabus
});

fn answered(puzzle: &Puzzle, ask: &str, correct: bool, share_of_par: f64, number: i64) -> Record {
    let seconds = par_time(puzzle.level, ask, kinds()).mul_f64(share_of_par).as_secs() as u32;
    Record {
        puzzle: puzzle.id.clone(),
        ask: ask.to_owned(),
        setting: Setting { in_course: true, ..Setting::default() },
        ..record(&puzzle.topic, puzzle.level, correct, seconds, day(number))
    }
}

fn pool() -> Vec<Arc<Puzzle>> {
    BANK.puzzles.iter().filter(|puzzle| !BANK.is_grouped(&puzzle.topic)).cloned().collect()
}

/// A default round on a day, in which `answer` gives the result and the share of the par time that it took.
fn round(learner: &mut Learner, number: i64, mut answer: impl FnMut(&Pick) -> (bool, f64)) -> Vec<Pick> {
    let (pool, mut asked, mut random) = (pool(), Vec::new(), Random::seed_from_u64(learner.attempts));
    for _ in 0..10 {
        let mastery = &Mastery::new(BANK.course(), learner);
        let planner = Planner {
            mastery,
            kinds: kinds(),
            pool: &pool,
            is_chosen: false,
            asked: &asked,
            length: 10,
            now: day(number),
        };
        let pick = planner.pick(&mut random).unwrap();
        let (correct, share) = answer(&pick);
        learner.learn(&answered(&pick.puzzle, pick.kind.key, correct, share, number), kinds());
        asked.push(pick);
    }
    asked
}

fn passed(learner: &Learner) -> Vec<&'static str> {
    let mastery = Mastery::new(BANK.course(), learner);
    BANK.course().units.iter().filter(|unit| mastery.has_passed(unit)).map(|unit| unit.topic.as_str()).collect()
}

struct Student {
    /// The share of what is not yet known of a step that one question teaches, if all that it rests on is known.
    talent: f64,
    /// From 0 to 1, by step.
    knows: HashMap<&'static str, f64>,
    has_got_right: Vec<&'static str>,
    /// The level of the last question, if it was missed.
    missed_level: Option<u8>,
    misses: usize,
    random: Random,
}

impl Student {
    fn answer(&mut self, pick: &Pick) -> (bool, f64) {
        let (id, level) = (&pick.puzzle.id, pick.puzzle.level);
        let step = SYLLABUS.step_of[id].as_str();
        let beneath = &SYLLABUS.rests_on[step];
        let unmet = beneath.iter().find(|other| !self.has_got_right.contains(&other.as_str()));
        assert_eq!(unmet, None, "{id} was asked before its prerequisite");
        assert!(self.missed_level.is_none_or(|missed| level <= missed), "{id} is harder than the miss before it");

        let footing = beneath.iter().map(|other| self.knows[other.as_str()]).fold(1.0, f64::min).sqrt();
        let known = self.knows.entry(step).or_default();
        *known += self.talent * footing * (1.0 - *known);
        let chance = (*known * (1.0 - 0.06 * f64::from(level))).max(if pick.kind.is_toss_up { 0.5 } else { 0.05 });
        let correct = self.random.random_bool(chance);

        self.has_got_right.extend(correct.then_some(step));
        self.missed_level = (!correct).then_some(level);
        self.misses += usize::from(!correct);
        (correct, 2.0 - 1.5 * *known)
    }
}

#[test]
fn no_step_is_asked_before_its_prerequisites_and_nothing_harder_follows_a_miss() {
    for seed in 0..24 {
        let (talent, random) = ([0.15, 0.4, 0.8][seed as usize % 3], Random::seed_from_u64(seed));
        let mut student =
            Student { talent, knows: HashMap::new(), has_got_right: Vec::new(), missed_level: None, misses: 0, random };
        let mut learner = Learner::default();
        // Two rounds a day, with a month's break in the middle.
        for number in 0..120 {
            round(&mut learner, number / 2 + 30 * (number / 60), |pick| student.answer(pick));
        }

        let fewest_units = if talent > 0.5 {
            25
        } else if talent > 0.3 {
            10
        } else {
            4
        };
        assert!(passed(&learner).len() >= fewest_units, "{talent}: {:?}", passed(&learner));
        assert!(student.misses > 100, "{talent}: too few misses to show anything");
    }
}

#[test]
fn a_beginner_labels_a_strip_first_and_meets_two_games_before_any_mex() {
    let mut learner = Learner::default();
    let asked = (0..3).flat_map(|_| round(&mut learner, 0, |_| (true, 1.0))).collect_vec();
    assert_eq!(asked[0].kind.key, "label");
    let topics = asked.iter().map(|pick| pick.puzzle.topic.as_str()).unique().collect_vec();
    assert_eq!(topics, ["win-lose", "two-games", "warm-ups", "nim"]);
}

#[test]
fn someone_who_knows_nothing_stays_at_the_first_puzzle() {
    let asked = round(&mut Learner::default(), 0, |_| (false, 2.0));
    assert!(asked.iter().all(|pick| pick.puzzle.id == asked[0].puzzle.id));
}

#[test]
fn each_miss_in_a_row_goes_further_back() {
    let mut learner = Learner::default();
    while !passed(&learner).contains(&"nim") {
        round(&mut learner, 0, |_| (true, 0.4));
    }
    let asked = round(&mut learner, 0, |_| (false, 2.0));
    let steps = asked.iter().map(|pick| &SYLLABUS.step_of[&pick.puzzle.id]).collect_vec();
    assert!(steps[1..].iter().all_unique(), "{steps:?}");
    assert!(asked[2..].iter().all(|pick| pick.purpose == Purpose::Back));
    assert_eq!(asked[9].puzzle.level, 1);
}

#[test]
fn the_way_back_up_is_by_the_steps_that_were_missed() {
    let mut results = [true, true, false, false, true, true, true, true, true, true].into_iter();
    let asked = round(&mut Learner::default(), 0, |_| (results.next().unwrap(), 0.4));
    let (strip, moving, grid) = ("win-lose-first-strip", "win-lose-move-to-l", "win-lose-small-grid");
    let puzzles = asked[..7].iter().map(|pick| pick.puzzle.id.as_str()).collect_vec();
    assert_eq!(puzzles, [strip, moving, grid, moving, strip, moving, grid]);
}

#[test]
fn saying_that_no_move_wins_does_not_show_that_one_can_be_found() {
    let (_, step) = BANK.course().step_of("nim", "nim-three-heaps").unwrap();
    for (answer, is_earned) in [("none", false), ("A>1", true)] {
        let (mut learner, quick) = (Learner::default(), answered(step.first_puzzle(), "move", true, 0.3, 0));
        learner.learn(&Record { answer: Some(answer.to_owned()), ..quick }, kinds());
        assert_eq!(Mastery::new(BANK.course(), &learner).has_earned(step), is_earned);
    }
}

#[test]
fn quick_answers_take_one_question_a_step() {
    let mut learner = Learner::default();
    let asked = round(&mut learner, 0, |_| (true, 0.4));
    assert!(asked.iter().all(|pick| pick.purpose == Purpose::New));
    assert_eq!(passed(&learner), ["win-lose", "two-games"]);
}

#[test]
fn a_break_leaves_no_backlog_and_a_miss_comes_back() {
    let mut learner = Learner::default();
    for number in 0..6 {
        round(&mut learner, number / 3, |_| (true, 1.0));
    }
    let mex = BANK.puzzles.iter().find(|puzzle| puzzle.id == "mex-first-gap").unwrap();
    learner.learn(&Record { mode: Mode::Mock, ..answered(mex, "mex", false, 1.0, 1) }, kinds());
    assert!(round(&mut learner.clone(), 2, |_| (true, 1.0)).iter().any(|pick| pick.kind.key == "mex"));

    let purposes = round(&mut learner, 400, |_| (true, 1.0)).iter().map(|pick| pick.purpose).collect_vec();
    assert_eq!(purposes.iter().filter(|&&purpose| purpose == Purpose::Review).count(), 6);
    assert!(purposes.contains(&Purpose::New));
}

#[test]
fn a_history_from_before_the_course_passes_its_topics_and_the_foundations_beneath() {
    let mut learner = Learner::default();
    for (topic, correct) in [("wythoff", true); 3].into_iter().chain([("coins", false), ("coins", true)]) {
        learner.learn(&record(topic, 2, correct, 40, day(0)), kinds());
    }
    assert_eq!(passed(&learner), ["win-lose", "two-games", "warm-ups", "nim", "subtraction", "wythoff"]);
    assert!(round(&mut learner, 0, |_| (true, 1.0))[0].puzzle.topic == "sums");
}

#[test]
fn an_idea_with_two_sizes_is_drawn_no_more_often_than_one_with_one() {
    let (_, step) = BANK.course().step_of("nim", "nim-three-heaps").unwrap();
    assert_eq!(step.ideas.iter().map(Vec::len).collect_vec(), [2, 1, 1]);
    let pool = step.puzzles().cloned().collect_vec();

    let mut learner = Learner::default();
    (0..30).for_each(|_| learner.learn(&record("nim", 4, true, 200, day(0)), kinds()));
    let mut random = Random::seed_from_u64(0);
    let mut counts = [0; 3];
    for _ in 0..90 {
        let mastery = &Mastery::new(BANK.course(), &learner);
        let offered = pool.iter().filter(|puzzle| !puzzle.kinds[0].is_played).cloned().collect_vec();
        let planner =
            Planner { mastery, kinds: kinds(), pool: &offered, is_chosen: true, asked: &[], length: 10, now: day(0) };
        let pick = planner.pick(&mut random).unwrap();
        counts[step.ideas.iter().position(|idea| idea.iter().any(|own| own.id == pick.puzzle.id)).unwrap()] += 1;
        // Hinted, so that the level stays where it is.
        learner.learn(&Record { hints: 1, ..answered(&pick.puzzle, "move", true, 1.0, 0) }, kinds());
    }
    assert!(counts[2] > 15 && counts[0] > 15, "{counts:?}");
}
