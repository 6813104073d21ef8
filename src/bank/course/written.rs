//! The files of `assets/course`. `build.rs` indexes them, so that a card is parsed only when it is shown.

use serde::Deserialize;

use super::Track;
use crate::bank::inline::{InlinePuzzle, Words};
use crate::bank::puzzle::Puzzle;
use crate::text::Text;

pub static UNITS: &[WrittenUnit] = include!(concat!(env!("OUT_DIR"), "/course.rs"));

pub struct WrittenUnit {
    pub topic: &'static str,
    pub track: Track,
    pub needs: &'static [&'static str],
    pub steps: &'static [WrittenStep],
}

pub struct WrittenStep {
    /// In English and in Chinese.
    title: [&'static str; 2],
    pub ideas: &'static [&'static [&'static str]],
    pub is_extra: bool,
    pub needs: &'static [&'static str],
    /// Where it is not that of the topic.
    lesson: Option<&'static str>,
    /// Its TOML, from `[[step]]` on.
    source: &'static str,
}

/// What is taught before a step's questions are asked.
#[derive(Deserialize)]
pub struct Card {
    #[serde(rename = "card")]
    pub idea: Words,
    pub worked: Words,
    /// The position that `worked` is about.
    pub example: InlinePuzzle,
}

pub fn unit(topic: &str) -> Option<&'static WrittenUnit> {
    UNITS.iter().find(|unit| unit.topic == topic)
}

/// The id or the topic of the lesson that explains a puzzle.
pub fn lesson_of(puzzle: &Puzzle) -> &str {
    let mut steps = unit(&puzzle.topic).into_iter().flat_map(|unit| unit.steps);
    let step = steps.find(|step| step.ideas.concat().contains(&puzzle.id.as_str()));
    step.and_then(|step| step.lesson).unwrap_or(&puzzle.topic)
}

impl WrittenStep {
    pub fn title(&self) -> Text {
        Text::Bilingual(self.title[0].into(), self.title[1].into())
    }

    pub fn card(&self) -> Card {
        #[derive(Deserialize)]
        struct OneStep {
            step: [Card; 1],
        }
        match toml::from_str(self.source) {
            Ok(OneStep { step: [card] }) => card,
            Err(error) => unreachable!("the tests read every card, but this one has {error}"),
        }
    }
}
