//! A Glicko-2 rating, in which each question is an opponent as strong as its level.

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

const LEVEL_ONE: f64 = 1_000.0;
const POINTS_A_LEVEL: f64 = 200.0;
/// The lead at which three answers in four are right. A learner's level is the one that they lead by this much.
const COMFORT: f64 = 190.0;
/// Levels are model-labelled, so a question's strength is far from certain.
const LEVEL_DEVIATION: f64 = 100.0;
/// People keep learning, so the rating must never settle.
const LEAST_DEVIATION: f64 = 90.0;
/// A level above the top one, so that a long run of right answers is not remembered for ever.
const CEILING: f64 = LEVEL_ONE + COMFORT + 5.0 * POINTS_A_LEVEL;
const TOPIC_DEVIATION: f64 = 250.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rating(Glicko2Rating);

impl Default for Rating {
    fn default() -> Self {
        Self(Glicko2Rating { rating: LEVEL_ONE + COMFORT, ..Glicko2Rating::new() })
    }
}

impl Rating {
    pub fn after(self, level: u8, correct: bool) -> Self {
        let strength = LEVEL_ONE + POINTS_A_LEVEL * (f64::from(level) - 1.0);
        let question = Glicko2Rating { rating: strength, deviation: LEVEL_DEVIATION, ..Glicko2Rating::new() };
        let outcome = if correct { Outcomes::WIN } else { Outcomes::LOSS };
        let (next, _) = glicko2(&self.0, &question, &outcome, &Glicko2Config::new());
        // A bad first day must not leave a hole that takes a week to climb out of.
        let rating = next.rating.clamp(LEVEL_ONE, CEILING);
        // With one answer to a rating period, the volatility creeps up without bound, and in the end the rating swings wildly.
        let volatility = next.volatility.min(Glicko2Rating::new().volatility);
        Self(Glicko2Rating { rating, deviation: next.deviation.max(LEAST_DEVIATION), volatility })
    }

    /// Where a topic's rating starts: a little below the overall one, and unsure.
    pub fn for_new_topic(self) -> Self {
        let rating = (self.0.rating - POINTS_A_LEVEL / 2.0).max(Self::default().0.rating);
        Self(Glicko2Rating { rating, deviation: TOPIC_DEVIATION, ..self.0 })
    }

    /// From 1 to 5.
    pub fn level(self) -> f64 {
        ((self.0.rating - COMFORT - LEVEL_ONE) / POINTS_A_LEVEL + 1.0).clamp(1.0, 5.0)
    }
}
