//! What the log says of a learner. It is a fold over the attempts, so it can always be rebuilt.

use std::collections::BTreeMap;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use super::rating::Rating;
use super::schedule::{Grade, Skill};
use crate::bank::Kinds;
use crate::progress::{Mode, Record, Suspects};

/// Releases with no course moved on from a topic after so many right answers, so their histories still do.
const RIGHT_TO_PASS_WITHOUT_COURSE: u32 = 3;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Learner {
    pub attempts: u64,
    /// The `order` of the last attempt.
    pub latest: i64,
    pub rating: Rating,
    pub best_sprint: usize,
    /// How many of the last attempts in a row were right and quick.
    pub quick_streak: u32,
    #[serde(default)]
    pub suspects: Suspects,
    /// The last answer of a drill, if it was a miss.
    pub last_miss: Option<LastMiss>,
    topics: BTreeMap<String, Standing>,
    puzzles: BTreeMap<String, Practice>,
    /// The last day with an answer, and how many days in a row ended with it.
    days: Option<(Date, u32)>,
    /// The round and the score of the last sprint.
    sprint: (String, usize),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LastMiss {
    pub topic: String,
    pub puzzle: String,
    pub level: u8,
    pub in_a_row: u32,
}

/// How one puzzle has gone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Practice {
    pub attempts: u32,
    /// The points of the right answers since its last miss, and the most that they have been.
    run: u32,
    pub points: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Standing {
    rating: Rating,
    attempts: u32,
    right: u32,
    /// Whether it was shown to be known, by a test or before there was a course.
    is_known: bool,
    /// By kind of question.
    skills: BTreeMap<String, Skill>,
}

fn local_date(time: Timestamp) -> Date {
    TimeZone::system().to_datetime(time).date()
}

impl Practice {
    pub fn ends_in_a_miss(self) -> bool {
        self.attempts > 0 && self.run == 0
    }

    fn add(&mut self, grade: Grade, is_toss_up: bool) {
        self.attempts += 1;
        self.run = match grade {
            Grade::Again => 0,
            _ if is_toss_up => self.run + 1,
            Grade::Hard => self.run + 1,
            Grade::Good => self.run + 2,
            Grade::Easy => self.run + 3,
        };
        self.points = self.points.max(self.run);
    }
}

impl Learner {
    pub fn learn(&mut self, record: &Record, kinds: Kinds) {
        self.attempts += 1;
        self.latest = self.latest.max(record.order);
        self.count_day(record.time);
        if record.mode == Mode::Retry {
            return;
        }
        self.suspect(record);
        if record.mode == Mode::Sprint {
            let before = if self.sprint.0 == record.round { self.sprint.1 } else { 0 };
            self.sprint = (record.round.clone(), before + usize::from(record.correct));
            self.best_sprint = self.best_sprint.max(self.sprint.1);
        }
        let (grade, rating) = (Grade::of(record, kinds), self.rating.for_new_topic());
        let fresh = || Standing { rating, attempts: 0, right: 0, is_known: false, skills: BTreeMap::new() };
        let topic = self.topics.entry(record.topic.clone()).or_insert_with(fresh);
        if record.is_rated() {
            topic.rating = topic.rating.after(record.level, record.correct);
            self.rating = self.rating.after(record.level, record.correct);
        }
        // No round can ask a crack again, so it has no place in the schedule or the course.
        if record.is_crack() {
            return;
        }

        topic.attempts += 1;
        topic.right += u32::from(grade != Grade::Again);
        let knew_it = grade == Grade::Easy && topic.right == topic.attempts;
        let passes_without_course = knew_it || topic.right >= RIGHT_TO_PASS_WITHOUT_COURSE;
        topic.is_known |= record.setting.tests_out || (passes_without_course && !record.setting.in_course);
        let skill = Skill::after(topic.skills.get(&record.ask).copied(), grade, record.time);
        topic.skills.insert(record.ask.clone(), skill);
        self.quick_streak = if grade == Grade::Easy { self.quick_streak + 1 } else { 0 };
        self.puzzles.entry(record.puzzle.clone()).or_default().add(grade, record.is_toss_up(kinds));
        self.note_miss(record, grade);
    }

    fn note_miss(&mut self, record: &Record, grade: Grade) {
        let before = self.last_miss.take().map_or(0, |miss| miss.in_a_row);
        // A paper or a sprint is over once it is handed in, and its last answer is no better a guide than the others.
        if grade == Grade::Again && matches!(record.mode, Mode::Drill | Mode::Review) {
            let (topic, puzzle) = (record.topic.clone(), record.puzzle.clone());
            self.last_miss = Some(LastMiss { topic, puzzle, level: record.level, in_a_row: before + 1 });
        }
    }

    fn count_day(&mut self, time: Timestamp) {
        let date = local_date(time);
        self.days = Some((date, self.days_through(date).unwrap_or(1)));
    }

    /// The length of the run of days, if one more answer on this date would not start a new one.
    fn days_through(&self, date: Date) -> Option<u32> {
        let (last, count) = self.days?;
        if last == date { Some(count) } else { (last.tomorrow().ok()? == date).then_some(count + 1) }
    }

    /// A run that ended yesterday still counts, since today is not over.
    pub fn days_in_a_row(&self, now: Timestamp) -> u32 {
        self.days.filter(|_| self.days_through(local_date(now)).is_some()).map_or(0, |(_, count)| count)
    }

    pub fn practice(&self, puzzle: &str) -> Practice {
        self.puzzles.get(puzzle).copied().unwrap_or_default()
    }

    pub fn suspect(&mut self, record: &Record) {
        if let Some(suspects) = &record.setting.suspects {
            self.suspects.clone_from(suspects);
        }
    }

    pub fn skill(&self, topic: &str, ask: &str) -> Option<Skill> {
        self.topics.get(topic)?.skills.get(ask).copied()
    }

    pub fn skills_due(&self, now: Timestamp) -> usize {
        self.topics.values().flat_map(|topic| topic.skills.values()).filter(|skill| skill.is_due(now)).count()
    }

    pub fn has_met(&self, topic: &str) -> bool {
        self.topics.contains_key(topic)
    }

    pub fn knows(&self, topic: &str) -> bool {
        self.topics.get(topic).is_some_and(|topic| topic.is_known)
    }

    pub fn level_in(&self, topic: &str) -> f64 {
        self.topics.get(topic).map_or_else(|| self.rating.for_new_topic(), |topic| topic.rating).level()
    }
}
