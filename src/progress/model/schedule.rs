//! When a skill is due again, by FSRS. A skill is one kind of question in one topic.
//!
//! FSRS expects one review at a sitting, and multiplies the interval with each. So a day's answers are one review.

use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::bank::Kinds;
use crate::progress::Record;

/// A skill is due once the chance of recalling it falls below this.
const RETENTION: f32 = 0.9;
/// A gap of more than this many times the stability counts as no more, since it may be a clock that was wrong.
const LONGEST_GAP: f32 = 8.0;
/// From a day's first answer. A date would split someone's evening in two, and differ between machines.
/// This is short enough that a day which starts a little earlier than the last is a new one.
const DAY_LENGTH: f32 = 0.75;
const WEAK_BELOW: f32 = 0.6;
const SECONDS_A_DAY: f32 = 86_400.0;

/// The default weights of FSRS-6, by the Open Spaced Repetition project, whose numbering they keep.
/// Its `fsrs` crate has the same formulas, but brings an optimiser that takes half a minute to build.
const W: [f32; 21] = [
    0.212, 1.2931, 2.3065, 8.2956, 6.4133, 0.8334, 3.0194, 0.001, 1.8722, 0.1666, 0.796, 1.4835, 0.0614, 0.2629,
    1.6483, 0.6014, 1.8729, 0.5425, 0.0912, 0.0658, 0.1542,
];

/// How long a question should take someone who knows the method.
pub fn par_time(level: u8, ask: &str, kinds: Kinds) -> Duration {
    let length = kinds.find(ask).map_or(1, |kind| kind.length);
    Duration::from_secs((15 << (level.clamp(1, 5) - 1)) * length)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Again,
    Hard,
    Good,
    Easy,
}

impl Grade {
    pub fn of(record: &Record, kinds: Kinds) -> Self {
        let (time, par) = (Duration::from_millis(record.millis.into()), par_time(record.level, &record.ask, kinds));
        match record.hints {
            // The third hint leaves only the last step.
            hints if hints >= 3 || !record.correct => Self::Again,
            hints if hints > 0 || time > par * 2 => Self::Hard,
            _ if time * 3 <= par * 2 => Self::Easy,
            _ => Self::Good,
        }
    }
}

/// The answers of one day, and what FSRS needs to grade them afresh as each comes in.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Review {
    started: Timestamp,
    /// As the review before this one left it, so many days earlier.
    memory_before: Option<Memory>,
    days_before: u32,
    answers: u32,
    misses: u32,
    /// The sum of the grades, from 0 for "again" to 3 for "easy".
    points: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Memory {
    /// The days until the chance of recalling it is 90%.
    stability: f32,
    difficulty: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Skill {
    memory: Memory,
    review: Review,
    last: Timestamp,
    /// From 0 to 1: how the last few attempts went, the latest counting most.
    pub form: f32,
}

fn days_between(earlier: Timestamp, later: Timestamp) -> f32 {
    (later.as_second() - earlier.as_second()) as f32 / SECONDS_A_DAY
}

fn first_difficulty(grade: Grade) -> f32 {
    W[4] - (W[5] * f32::from(grade as u8)).exp() + 1.0
}

impl Memory {
    fn bounded(stability: f32, difficulty: f32) -> Self {
        Self { stability: stability.clamp(0.001, 36_500.0), difficulty: difficulty.clamp(1.0, 10.0) }
    }

    fn first(grade: Grade) -> Self {
        Self::bounded(W[grade as usize], first_difficulty(grade))
    }

    /// The chance of recalling it, so many days after a review.
    fn recall(self, days: f32) -> f32 {
        let decay = -W[20];
        let factor = (0.9_f32.ln() / decay).exp() - 1.0;
        (days / self.stability * factor + 1.0).powf(decay)
    }

    /// After a review that comes at least a day after the last.
    fn reviewed(self, grade: Grade, days: f32) -> Self {
        let forgotten = 1.0 - self.recall(days);
        let stability = match grade {
            Grade::Again => self.stability_after_miss(forgotten),
            Grade::Hard => self.stability_after_recall(forgotten, W[15]),
            Grade::Good => self.stability_after_recall(forgotten, 1.0),
            Grade::Easy => self.stability_after_recall(forgotten, W[16]),
        };
        Self::bounded(stability, self.difficulty_after(grade))
    }

    fn stability_after_recall(self, forgotten: f32, grade_weight: f32) -> f32 {
        let ease = W[8].exp() * (11.0 - self.difficulty) * self.stability.powf(-W[9]);
        let growth = ease * ((forgotten * W[10]).exp() - 1.0) * grade_weight;
        self.stability * (growth + 1.0)
    }

    fn stability_after_miss(self, forgotten: f32) -> f32 {
        let kept = W[11] * self.difficulty.powf(-W[12]) * ((self.stability + 1.0).powf(W[13]) - 1.0);
        let most = self.stability / (W[17] * W[18]).exp();
        (kept * (forgotten * W[14]).exp()).min(most)
    }

    /// It changes less as it nears 10, and drifts back towards that of an easy skill.
    fn difficulty_after(self, grade: Grade) -> f32 {
        let change = W[6] * (f32::from(Grade::Good as u8) - f32::from(grade as u8));
        let damped = self.difficulty + (10.0 - self.difficulty) * change / 9.0;
        damped + W[7] * (first_difficulty(Grade::Easy) - damped)
    }
}

impl Review {
    /// The review that an answer at this time belongs to, without that answer.
    fn at(time: Timestamp, skill: Option<Skill>) -> Self {
        let first = Self { started: time, memory_before: None, days_before: 0, answers: 0, misses: 0, points: 0 };
        let Some(skill) = skill else { return first };
        if days_between(skill.review.started, time).abs() < DAY_LENGTH {
            return skill.review;
        }
        let gap = days_between(skill.last, time).clamp(1.0, skill.memory.stability * LONGEST_GAP + 1.0);
        Self { memory_before: Some(skill.memory), days_before: gap.round() as u32, ..first }
    }

    fn with(self, grade: Grade) -> Self {
        let misses = self.misses + u32::from(grade == Grade::Again);
        Self { answers: self.answers + 1, misses, points: self.points + grade as u32, ..self }
    }

    /// Questions are picked so that one in four is missed. So it takes half to fail, and else the mean counts.
    fn grade(self) -> Grade {
        if 2 * self.misses >= self.answers {
            return Grade::Again;
        }
        match self.points / self.answers {
            0 | 1 => Grade::Hard,
            2 => Grade::Good,
            _ => Grade::Easy,
        }
    }

    fn memory_after(self) -> Memory {
        match self.memory_before {
            Some(before) => before.reviewed(self.grade(), self.days_before as f32),
            None => Memory::first(self.grade()),
        }
    }
}

impl Skill {
    pub fn after(before: Option<Self>, grade: Grade, time: Timestamp) -> Self {
        let review = Review::at(time, before).with(grade);
        let score = match grade {
            Grade::Again => 0.0,
            Grade::Hard => 0.7,
            Grade::Good | Grade::Easy => 1.0,
        };
        let form = before.map_or(score, |skill| 0.55 * skill.form + 0.45 * score);
        Self { memory: review.memory_after(), review, last: time, form }
    }

    /// A last attempt that lies in the future is as far off as one in the past, so a wrong clock hides no skill.
    pub fn recall(self, now: Timestamp) -> f32 {
        self.memory.recall(days_between(self.last, now).abs())
    }

    pub fn is_due(self, now: Timestamp) -> bool {
        self.recall(now) < RETENTION
    }

    pub fn is_weak(self) -> bool {
        self.form < WEAK_BELOW
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The figures are from version 6.6.2 of the `fsrs` crate.
    #[test]
    fn the_memory_follows_fsrs() {
        let is_near = |found: f32, expected: f32| (found / expected - 1.0).abs() < 1e-5;
        let mut memory = Memory::first(Grade::Good);
        assert!(is_near(memory.stability, 2.3065) && is_near(memory.difficulty, 2.118104), "{memory:?}");

        for (grade, days, stability, difficulty) in [
            (Grade::Easy, 3.0, 23.883078, 1.0),
            (Grade::Again, 40.0, 2.4778676, 7.0269895),
            (Grade::Hard, 1.0, 3.8245714, 8.011605),
            (Grade::Good, 5.0, 9.752812, 7.998822),
            (Grade::Again, 400.0, 2.3246076, 9.327455),
        ] {
            memory = memory.reviewed(grade, days);
            assert!(is_near(memory.stability, stability) && is_near(memory.difficulty, difficulty), "{memory:?}");
            assert!(is_near(memory.recall(memory.stability), 0.9));
        }
    }
}
