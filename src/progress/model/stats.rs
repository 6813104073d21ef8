//! The figures that the log adds up to.

use std::cmp::Reverse;
use std::collections::HashMap;

use itertools::Itertools;
use jiff::Timestamp;
use serde::Serialize;

use crate::bank::Kinds;
use crate::progress::{Learner, Mode, Record};

/// A topic's weakness is judged by this many of its latest attempts.
const RECENT: usize = 20;
/// A lone miss is below this, and so are 11 right of 20. One right of two is not.
const WEAK_BELOW: f64 = 0.6;

#[derive(Serialize)]
pub struct Tally {
    pub attempts: usize,
    pub correct: usize,
    /// Without the retries, whose answers had been seen.
    #[serde(skip)]
    pub first_attempts: usize,
    #[serde(skip)]
    pub first_correct: usize,
    /// Of first attempts.
    pub accuracy: Option<f64>,
    pub median_seconds: Option<f64>,
    pub level: f64,
}

#[derive(Serialize)]
pub struct TopicStats {
    pub topic: String,
    #[serde(flatten)]
    pub tally: Tally,
    #[serde(skip)]
    pub recent_attempts: usize,
    #[serde(skip)]
    pub recent_correct: usize,
}

impl TopicStats {
    /// The recent accuracy, drawn towards a fair result where there are few attempts.
    fn strength(&self) -> f64 {
        (self.recent_correct as f64 + 1.5) / (self.recent_attempts as f64 + 2.0)
    }
}

#[derive(Serialize)]
pub struct Mistake {
    pub diagnosis: String,
    pub count: usize,
}

#[derive(Serialize)]
pub struct Stats {
    #[serde(flatten)]
    pub tally: Tally,
    pub best_sprint: usize,
    /// How many skills are due for review now.
    pub due: usize,
    /// How many different games have been cracked, and tried.
    pub cracked: usize,
    pub cracks_tried: usize,
    /// In the order they were first met.
    pub topics: Vec<TopicStats>,
    /// The most frequent first.
    pub mistakes: Vec<Mistake>,
    /// The overall level after each rated attempt.
    #[serde(skip)]
    pub levels: Vec<(Timestamp, f64)>,
}

fn first_attempts<'a>(records: &'a [&Record]) -> impl DoubleEndedIterator<Item = &'a Record> {
    records.iter().copied().filter(|record| record.mode != Mode::Retry)
}

pub fn median(values: impl Iterator<Item = f64>) -> Option<f64> {
    let sorted = values.sorted_unstable_by(f64::total_cmp).collect_vec();
    Some((sorted.get(sorted.len() / 2)? + sorted[(sorted.len() - 1) / 2]) / 2.0)
}

impl Tally {
    fn of(records: &[&Record], level: f64) -> Self {
        let first = first_attempts(records).count();
        let first_correct = first_attempts(records).filter(|record| record.correct).count();
        // A crack that was judged from the command line took a time that nobody knows.
        let timed = first_attempts(records).filter(|record| !record.is_crack() || record.millis > 0);
        Self {
            attempts: records.len(),
            correct: records.iter().filter(|record| record.correct).count(),
            first_attempts: first,
            first_correct,
            accuracy: (first > 0).then(|| first_correct as f64 / first as f64),
            median_seconds: median(timed.map(|record| f64::from(record.millis) / 1_000.0)),
            level: (level * 10.0).round() / 10.0,
        }
    }
}

impl Stats {
    pub fn of(history: &[Record], kinds: Kinds) -> Self {
        let (mut learner, mut levels) = (Learner::default(), Vec::new());
        for record in history {
            learner.learn(record, kinds);
            levels.extend(record.is_rated().then(|| (record.time, learner.rating.level())));
        }
        let by_topic = history.iter().into_group_map_by(|record| &record.topic);
        let topic = |topic: &String| {
            let recent = first_attempts(&by_topic[topic]).rev().take(RECENT).collect_vec();
            TopicStats {
                topic: topic.clone(),
                tally: Tally::of(&by_topic[topic], learner.level_in(topic)),
                recent_attempts: recent.len(),
                recent_correct: recent.iter().filter(|record| record.correct).count(),
            }
        };
        let cracks = history.iter().filter(|record| record.is_crack());
        let counts = history.iter().filter_map(|record| record.diagnosis.as_ref()).counts();
        let mistakes = counts.into_iter().sorted_by_key(|&(id, count)| (Reverse(count), id));
        Self {
            tally: Tally::of(&history.iter().collect_vec(), learner.rating.level()),
            best_sprint: learner.best_sprint,
            due: learner.skills_due(Timestamp::now()),
            cracked: cracks.clone().filter(|record| record.correct).unique_by(|record| record.question()).count(),
            cracks_tried: cracks.unique_by(|record| record.question()).count(),
            topics: history.iter().map(|record| &record.topic).unique().map(topic).collect(),
            mistakes: mistakes.map(|(id, count)| Mistake { diagnosis: id.clone(), count }).collect(),
            levels,
        }
    }

    /// Among the topics that can still be drilled.
    pub fn weakest(&self, exists: impl Fn(&str) -> bool) -> Option<&str> {
        let known = self.topics.iter().filter(|topic| exists(&topic.topic));
        known.min_by(|one, other| one.strength().total_cmp(&other.strength())).map(|topic| topic.topic.as_str())
    }

    /// Those that need practice, the weakest first.
    pub fn weak_topics(&self) -> impl Iterator<Item = &TopicStats> {
        let weak = self.topics.iter().filter(|topic| topic.strength() < WEAK_BELOW);
        weak.sorted_by(|one, other| one.strength().total_cmp(&other.strength()))
    }
}

/// A question that was missed, by its latest miss.
pub struct Miss {
    pub record: Record,
    /// Whether it has been answered rightly since.
    pub is_corrected: bool,
}

/// The latest first.
pub fn misses(history: &[Record]) -> Vec<Miss> {
    let latest: HashMap<_, bool> = history.iter().map(|record| (record.question(), record.correct)).collect();
    let missed = history.iter().rev().filter(|record| !record.correct).unique_by(|record| record.question());
    missed.map(|record| Miss { record: record.clone(), is_corrected: latest[&record.question()] }).collect()
}
