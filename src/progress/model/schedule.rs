//! When a skill is due again, by FSRS. A skill is one kind of question in one topic.
//!
//! FSRS expects one review at a sitting, and multiplies the interval with each. So a day's answers are one review.

use std::sync::LazyLock;
use std::time::Duration;

use fsrs::{FSRS, FSRS6_DEFAULT_DECAY, MemoryState, current_retrievability};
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

static MODEL: LazyLock<FSRS> = LazyLock::new(FSRS::default);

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

impl From<Memory> for MemoryState {
    fn from(Memory { stability, difficulty }: Memory) -> Self {
        Self { stability, difficulty }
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
        let before = self.memory_before.map(MemoryState::from);
        // FSRS fails only on numbers that are not finite. The skill then starts again, and so is soon asked.
        let Ok(next) = MODEL.next_states(before, RETENTION, self.days_before) else {
            return Memory { stability: 1.0, difficulty: 5.0 };
        };
        let MemoryState { stability, difficulty } = match self.grade() {
            Grade::Again => next.again.memory,
            Grade::Hard => next.hard.memory,
            Grade::Good => next.good.memory,
            Grade::Easy => next.easy.memory,
        };
        Memory { stability, difficulty }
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
        current_retrievability(self.memory.into(), days_between(self.last, now).abs(), FSRS6_DEFAULT_DECAY)
    }

    pub fn is_due(self, now: Timestamp) -> bool {
        self.recall(now) < RETENTION
    }

    pub fn is_weak(self) -> bool {
        self.form < WEAK_BELOW
    }
}
