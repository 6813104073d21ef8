//! One attempt as it is stored and exported. It stands alone, so it outlives its puzzle.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::hash::{BuildHasher, RandomState};

use jiff::Timestamp;
use serde::de::IntoDeserializer;
use serde::{Deserialize, Deserializer, Serialize};

use super::paper::Paper;
use crate::bank::{Extras, Kinds, LEVELS, Pattern, Problem};
use crate::text::{Fallible, typed};

/// Beyond a day, a time is a fault and not a slow answer.
pub const MOST_MILLIS: u32 = 86_400_000;

/// The wrong methods that explain the latest misses, each with the odds against that being chance.
pub type Suspects = BTreeMap<String, u32>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    #[default]
    Drill,
    Review,
    /// A position whose answer the user has seen.
    Retry,
    Sprint,
    Mock,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub format: u32,
    pub id: String,
    pub time: Timestamp,
    /// Sorts the log. It is the time in milliseconds, but never goes back when the clock does.
    #[serde(default)]
    pub order: i64,
    #[serde(default)]
    pub round: String,
    #[serde(default, deserialize_with = "in_any_case")]
    pub mode: Mode,
    pub puzzle: String,
    pub topic: String,
    pub level: u8,
    pub game: Option<String>,
    pub position: String,
    pub ask: String,
    /// As it could be typed. `None` is "I don't know", or a game that was played out.
    pub answer: Option<String>,
    pub correct: bool,
    pub millis: u32,
    pub hints: u8,
    pub diagnosis: Option<String>,
    #[serde(default)]
    pub setting: Setting,
    /// Whose export it is in. A store does not keep this, since it belongs to one profile.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub profile: Option<String>,
}

/// What else it takes to show a question again as it was. Words and notes are kept for misses only.
///
/// The large parts are boxed, since most attempts have none, and a class has hundreds of thousands of attempts.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Setting {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pattern: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub given: Option<usize>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub hides_values: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub extras: Option<Box<Extras>>,
    /// The positions that stood beside the record's own.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub others: Vec<String>,
    /// In English and in Chinese.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub statement: Option<Box<[String; 2]>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub idea: Option<Box<[String; 2]>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub hints: Vec<[String; 2]>,
    /// The sheet, the cell and the value of each note.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<(usize, usize, u64)>,
    /// The same for the cells that were marked as won, or as lost.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub wins: Vec<(usize, usize, bool)>,
    /// The number in each row of the binary pad, and the digit under each of its columns.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub pad_rows: Vec<(usize, u64)>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub pad_digits: Vec<(u32, u64)>,
    /// The learner's suspects from here on, if this attempt changed them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub suspects: Option<Suspects>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turning_point: Option<String>,
    /// For a crack, right or wrong: a bank that has the whole problem, and whether the answer names a program.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bank: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub by_program: bool,
    /// False in what releases with no course have recorded, which passes a unit by their rule.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub in_course: bool,
    /// Whether this answer completed a test of its topic, with none missed.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub tests_out: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub paper: Option<Box<Paper>>,
}

fn in_any_case<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Mode, D::Error> {
    Mode::deserialize(typed::fold(&String::deserialize(deserializer)?).into_deserializer())
}

/// Unique across machines, since `RandomState` is keyed by the system's generator.
pub fn fresh_id() -> String {
    let half = || RandomState::new().hash_one(Timestamp::now());
    format!("{:016x}{:016x}", half(), half())
}

impl Record {
    pub const FORMAT: u32 = 1;

    /// The `ask` of an attempt to give the rule for all positions of a game.
    pub const CRACK: &str = "crack";

    pub fn is_crack(&self) -> bool {
        self.ask == Self::CRACK
    }

    /// A generated game has one name, whichever seed made it.
    pub fn is_crack_of(&self, problem: &Problem) -> bool {
        self.is_crack() && self.game.as_ref() == Some(&problem.game.id) && self.position == problem.wanted.key()
    }

    /// The problem that a crack kept.
    pub fn problem(&self) -> Fallible<Problem> {
        Problem::of_bank(&self.puzzle, self.setting.bank.as_deref().unwrap_or_default())
    }

    /// What is left is enough to count it and to learn from it.
    pub fn without_what_reopens_it(self) -> Self {
        let Setting { pattern, in_course, tests_out, paper, .. } = self.setting;
        Self { setting: Setting { pattern, in_course, tests_out, paper, ..Setting::default() }, ..self }
    }

    /// The order of the log, which is the same wherever the attempts were merged.
    pub fn cmp_in_log(&self, other: &Self) -> Ordering {
        (self.order, &self.id).cmp(&(other.order, &other.id))
    }

    /// Only these say how good the learner is.
    pub fn is_rated(&self) -> bool {
        self.mode != Mode::Retry && self.hints == 0
    }

    /// Whether it only said who wins, which a guess gets right half of the time.
    pub fn is_toss_up(&self, kinds: Kinds) -> bool {
        let names_no_move = self.ask == "move" && self.answer.as_deref() == Some("none");
        names_no_move
            || kinds.find(&self.ask).is_some_and(|kind| kind.is_toss_up)
            || self.setting.pattern.as_deref() == Some(Pattern::Winner.key())
    }

    /// The same for two attempts at one question.
    pub fn question(&self) -> (Option<&str>, &str, &str, Option<&str>) {
        (self.game.as_deref(), &self.position, &self.ask, self.setting.pattern.as_deref())
    }

    fn read(line: &str) -> Fallible<Self> {
        #[derive(Deserialize)]
        struct Version {
            format: u32,
        }
        let read = serde_json::from_str::<Self>(line);
        let is_newer = match &read {
            Ok(record) => record.format > Self::FORMAT,
            Err(_) => serde_json::from_str(line).is_ok_and(|Version { format }| format > Self::FORMAT),
        };
        let mut record = match read {
            _ if is_newer => return Err(msg!("import-newer")),
            Ok(record) => record,
            Err(error) if error.is_syntax() && line.contains(['“', '”']) => {
                return Err(msg!("syntax-curly-quotes"));
            }
            Err(error) => {
                return Err(msg!("import-not-attempt", detail = error.to_string().replace(" at line 1 ", " at ")));
            }
        };
        let faults = [
            ("id", record.id.trim().is_empty()),
            ("level", !LEVELS.contains(&record.level)),
            ("millis", record.millis > MOST_MILLIS),
            ("order", !(0..=Timestamp::MAX.as_millisecond()).contains(&record.order)),
            ("paper", record.setting.paper.as_ref().is_some_and(|paper| !paper.is_in_range())),
        ];
        if let Some((key, _)) = faults.into_iter().find(|(_, is_wrong)| *is_wrong) {
            return Err(msg!("import-out-of-range", key));
        }
        let names = [&mut record.id, &mut record.puzzle, &mut record.topic, &mut record.ask];
        names.into_iter().chain(&mut record.diagnosis).for_each(|name| *name = name.trim().to_lowercase());
        record.profile = record.profile.map(|name| name.trim().to_owned());
        if record.order == 0 {
            record.order = record.time.as_millisecond().max(0);
        }
        Ok(Self { format: Self::FORMAT, ..record })
    }
}

/// The attempts of an export, one to a line.
pub fn read_lines(text: &str) -> impl Iterator<Item = Fallible<Record>> {
    let lines = text.lines().map(|line| line.trim_matches(|c| typed::fold_char(c) == ' ')).zip(1_u64..);
    lines
        .filter(|(text, _)| !text.is_empty())
        .map(|(text, line)| Record::read(text).map_err(|reason| msg!("line-refused", line, reason)))
}
