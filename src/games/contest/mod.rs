//! The other families of the contest syllabus.

mod coins;
mod corners;
mod cutting;
mod edges;
mod euclid;
mod fibonacci;
mod fusion;
mod geography;
mod hackenbush;
mod loopy;
mod matching;
mod moore;
mod moore_counting;
mod moore_moves;
mod silver_dollar;
mod staircase;

use super::family::Family;

pub fn families() -> Vec<Family> {
    vec![
        staircase::FAMILY,
        silver_dollar::FAMILY,
        moore::FAMILY,
        fibonacci::FAMILY,
        euclid::FAMILY,
        coins::TURTLES,
        coins::MOCK_TURTLES,
        coins::RULER,
        corners::FAMILY,
        hackenbush::FAMILY,
        loopy::FAMILY,
        geography::FAMILY,
        cutting::FAMILY,
    ]
}
