//! Does the default round teach more per question than uniform drawing? The learners are simulated.
//!
//! Their memory is not FSRS, so the scheduler is not tested against its own assumptions: each skill has a strength
//! that halves over a half-life, and practice raises both, the more so the more had been forgotten. A question
//! teaches only as far as the student has mastered the step of the course that comes just before its own.

use std::collections::HashMap;
use std::sync::Arc;

use itertools::Itertools;
use jiff::{SignedDuration, Timestamp};
use mexdrill::internals::{
    Course, Kind, Learner, Mastery, Pick, Planner, Puzzle, Random, Record, Setting, Sources, kinds, par_time,
};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

const LEARNERS: u64 = 100;
const ROUND: usize = 10;
const DAYS: i64 = 60;
const DAYS_TO_TEST: i64 = 7;

#[derive(Clone, Copy)]
struct Memory {
    strength: f64,
    half_life: f64,
    day: i64,
}

struct Student {
    first_half_life: f64,
    /// How much sinks in with no prerequisite at all. At 1, prerequisites do not matter.
    least_footing: f64,
    /// By how much a half-life grows when a skill is recalled just as it was about to go.
    growth: f64,
    memories: HashMap<(String, &'static Kind), Memory>,
    /// From 0 to 1, by the first puzzle of each step. Unlike a skill, it is not forgotten.
    understanding: HashMap<String, f64>,
}

impl Memory {
    fn on(self, day: i64) -> f64 {
        self.strength * 0.5_f64.powf((day - self.day) as f64 / self.half_life)
    }
}

impl Student {
    /// How much of a question can sink in, from 0 to 1.
    fn footing(&self, before: Option<&String>) -> f64 {
        before.map_or(1.0, |step| self.understanding.get(step).copied().unwrap_or(0.0)).max(self.least_footing)
    }

    /// Whether the answer is right, and how long it takes as a share of par.
    fn practise(&mut self, pick: &Pick, course: &Course, day: i64, random: &mut Random) -> (bool, f64) {
        let place = course.step_of(&pick.puzzle.topic, &pick.puzzle.id);
        let before = place.and_then(|(unit, step)| course.steps_before(unit, step).first().copied());
        let gain = 0.7 * self.footing(before.map(|step| &step.first_puzzle().id));
        if let Some((_, step)) = place {
            let understood = self.understanding.entry(step.first_puzzle().id.clone()).or_default();
            *understood += gain * (1.0 - *understood);
        }

        let unmet = Memory { strength: 0.0, half_life: self.first_half_life, day };
        let memory = self.memories.entry((pick.puzzle.topic.clone(), pick.kind)).or_insert(unmet);
        let known = memory.on(day);
        let correct = random.random_bool((0.3 + 0.7 * known) * (1.0 - 0.04 * f64::from(pick.puzzle.level)));
        // Only what was partly there can be consolidated, and only what had faded gains from it.
        let spacing = 4.0 * known * (1.0 - known);
        let half_life = memory.half_life * (1.0 + self.growth * spacing * if correct { 1.0 } else { 0.3 });
        *memory = Memory { strength: known + gain * (1.0 - known), half_life, day };
        (correct, 2.0 - 1.5 * known)
    }
}

/// What one row of the table is about.
#[derive(Clone, Copy)]
struct Class<'a> {
    course: &'a Course,
    pool: &'a [Arc<Puzzle>],
    first_half_life: f64,
    least_footing: f64,
}

/// The sum of the skills' strengths a week after the last round, per hundred questions.
fn retained(Class { course, pool, first_half_life, least_footing }: Class<'_>, is_adaptive: bool, seed: u64) -> f64 {
    let mut random = Random::seed_from_u64(seed);
    let growth = random.random_range(1.0..2.0);
    let mut student =
        Student { first_half_life, least_footing, growth, memories: HashMap::new(), understanding: HashMap::new() };
    let days = (0..DAYS).filter(|_| random.random_ratio(5, 7)).collect_vec();

    let mut learner = Learner::default();
    for &day in &days {
        let (now, mut asked) = (Timestamp::UNIX_EPOCH + SignedDuration::from_hours(24 * day), Vec::new());
        for _ in 0..ROUND {
            let pick = if is_adaptive {
                let mastery = &Mastery::new(course, &learner);
                let planner =
                    Planner { mastery, kinds: kinds(), pool, is_chosen: false, asked: &asked, length: ROUND, now };
                planner.pick(&mut random)
            } else {
                uniform(pool, &mut random)
            };
            let Some(pick) = pick else { break };

            let (correct, share) = student.practise(&pick, course, day, &mut random);
            learner.learn(&Record { time: now, correct, ..record_of(&pick, share) }, kinds());
            asked.push(pick);
        }
    }
    let kept: f64 = student.memories.values().map(|memory| memory.on(DAYS + DAYS_TO_TEST)).sum();
    100.0 * kept / (days.len() * ROUND) as f64
}

fn record_of(Pick { puzzle, kind, .. }: &Pick, share_of_par: f64) -> Record {
    Record {
        puzzle: puzzle.id.clone(),
        topic: puzzle.topic.clone(),
        level: puzzle.level,
        ask: kind.key.to_owned(),
        millis: par_time(puzzle.level, kind.key, kinds()).mul_f64(share_of_par).as_millis() as u32,
        setting: Setting { in_course: true, ..Setting::default() },
        ..Record::default()
    }
}

fn uniform(pool: &[Arc<Puzzle>], random: &mut Random) -> Option<Pick> {
    let puzzle = pool.choose(random)?.clone();
    Some(Pick { kind: puzzle.kinds.choose(random)?, puzzle, purpose: Default::default() })
}

fn main() {
    let bank = Sources::default().load().bank;
    // Both sides draw from what a beginner's default round does.
    let pool = bank.in_syllabus_order().into_iter().filter(|puzzle| !bank.is_grouped(&puzzle.topic)).collect_vec();
    println!("Skills retained per 100 questions, mean of {LEARNERS} simulated learners");
    println!("| Without the prerequisite | First half-life | Default round | Uniform | Ratio | Learners who gain |");
    println!("|---|---|---|---|---|---|");
    for (least_footing, days) in [0.2, 1.0].into_iter().cartesian_product([1.0, 4.0, 16.0]) {
        let class = Class { course: bank.course(), pool: &pool, first_half_life: days, least_footing };
        let pair = |seed| (retained(class, true, seed), retained(class, false, seed));
        let pairs = (0..LEARNERS).map(pair).collect_vec();
        let (adaptive, uniform) = pairs.iter().fold((0.0, 0.0), |sums, pair| (sums.0 + pair.0, sums.1 + pair.1));
        let (gain, count) = (pairs.iter().filter(|pair| pair.0 > pair.1).count(), LEARNERS as f64);
        println!(
            "| {:.0}% sinks in | {days} d | {:.2} | {:.2} | {:.2} | {gain} |",
            100.0 * least_footing,
            adaptive / count,
            uniform / count,
            adaptive / uniform
        );
    }
}
