//! Does the default round teach more per question than uniform drawing? The learners are simulated.
//!
//! Their memory is not FSRS, so the scheduler is not tested against its own assumptions: each skill has a strength
//! that halves over a half-life, and practice raises both, the more so the more had been forgotten.

use std::collections::HashMap;
use std::sync::Arc;

use itertools::Itertools;
use jiff::{SignedDuration, Timestamp};
use mexdrill::internals::{Kind, Learner, Pick, Planner, Puzzle, Random, Record, Sources, kinds, par_time};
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
    /// By how much a half-life grows when a skill is recalled just as it was about to go.
    growth: f64,
    memories: HashMap<(String, &'static Kind), Memory>,
}

impl Memory {
    fn on(self, day: i64) -> f64 {
        self.strength * 0.5_f64.powf((day - self.day) as f64 / self.half_life)
    }
}

impl Student {
    /// Whether the answer is right, and how long it takes as a share of par.
    fn practise(&mut self, pick: &Pick, day: i64, random: &mut Random) -> (bool, f64) {
        let unmet = Memory { strength: 0.0, half_life: self.first_half_life, day };
        let memory = self.memories.entry((pick.puzzle.topic.clone(), pick.kind)).or_insert(unmet);
        let known = memory.on(day);
        let correct = random.random_bool((0.3 + 0.7 * known) * (1.0 - 0.04 * f64::from(pick.puzzle.level)));
        // Only what was partly there can be consolidated, and only what had faded gains from it.
        let spacing = 4.0 * known * (1.0 - known);
        let half_life = memory.half_life * (1.0 + self.growth * spacing * if correct { 1.0 } else { 0.3 });
        *memory = Memory { strength: known + 0.7 * (1.0 - known), half_life, day };
        (correct, 2.0 - 1.5 * known)
    }
}

/// The sum of the skills' strengths a week after the last round, per hundred questions.
fn retained(pool: &[Arc<Puzzle>], first_half_life: f64, is_adaptive: bool, seed: u64) -> f64 {
    let mut random = Random::seed_from_u64(seed);
    let mut student = Student { first_half_life, growth: random.random_range(1.0..2.0), memories: HashMap::new() };
    let days = (0..DAYS).filter(|_| random.random_ratio(5, 7)).collect_vec();
    let mut learner = Learner::default();
    for &day in &days {
        let (now, mut asked) = (Timestamp::UNIX_EPOCH + SignedDuration::from_hours(24 * day), Vec::new());
        for _ in 0..ROUND {
            let pick = match is_adaptive {
                true => Planner { learner: &learner, kinds: kinds(), pool, asked: &asked, length: ROUND, now }
                    .pick(&mut random),
                false => uniform(pool, &mut random),
            };
            let Some(pick) = pick else { break };
            let (correct, share) = student.practise(&pick, day, &mut random);
            let (topic, level, ask) = (pick.puzzle.topic.clone(), pick.puzzle.level, pick.kind.key.to_owned());
            let millis = par_time(level, &ask, kinds()).mul_f64(share).as_millis() as u32;
            learner.learn(&Record { time: now, topic, level, ask, correct, millis, ..Record::default() }, kinds());
            asked.push(pick);
        }
    }
    let kept: f64 = student.memories.values().map(|memory| memory.on(DAYS + DAYS_TO_TEST)).sum();
    100.0 * kept / (days.len() * ROUND) as f64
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
    println!("| First half-life | Default round | Uniform | Ratio | Learners who gain |\n|---|---|---|---|---|");
    for days in [1.0, 2.0, 4.0, 8.0, 16.0] {
        let pair = |seed| (retained(&pool, days, true, seed), retained(&pool, days, false, seed));
        let pairs = (0..LEARNERS).map(pair).collect_vec();
        let (adaptive, uniform) = pairs.iter().fold((0.0, 0.0), |sums, pair| (sums.0 + pair.0, sums.1 + pair.1));
        let (gain, count) = (pairs.iter().filter(|pair| pair.0 > pair.1).count(), LEARNERS as f64);
        println!(
            "| {days} d | {:.2} | {:.2} | {:.2} | {gain} |",
            adaptive / count,
            uniform / count,
            adaptive / uniform
        );
    }
}
