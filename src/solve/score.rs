//! The solver for scores: the lead of the player to move is the largest gain less the lead that it leaves.

use std::collections::HashMap;

use itertools::Itertools;

use crate::rules::{Convention, Part, Position, Ruleset, Term};
use crate::theory::{Error, Quota, Recursion};

/// What a position costs beyond its numbers: it is copied, sorted and hashed.
const POSITION_WORK: usize = 40;
const MOST_REMEMBERED: usize = 2_000_000;

/// What has been searched of one scoring game, by the sorted parts of each position.
#[derive(Default)]
pub struct ScoreSearch {
    leads: HashMap<Vec<Part>, i64>,
}

impl ScoreSearch {
    pub fn lead(&mut self, position: &Position, quota: &mut Quota<'_>) -> Result<i64, Error> {
        if self.leads.len() > MOST_REMEMBERED {
            self.leads.clear();
        }
        Tree(&position.terms[0].rules).search(&sorted_parts(position), &mut self.leads, quota)
    }
}

fn sorted_parts(position: &Position) -> Vec<Part> {
    position.terms[0].parts.iter().cloned().sorted().collect()
}

struct Tree<'a>(&'a Ruleset);

impl Tree<'_> {
    fn position(&self, parts: &[Part]) -> Position {
        Position::new(vec![Term { rules: self.0.clone(), parts: parts.to_vec() }], Convention::Normal)
    }
}

impl Recursion for Tree<'_> {
    type State = Vec<Part>;
    type Value = i64;

    fn needs(&mut self, parts: &Vec<Part>, quota: &mut Quota<'_>) -> Result<Vec<Vec<Part>>, Error> {
        let position = self.position(parts);
        let work = POSITION_WORK + parts.iter().map(Part::len).sum::<usize>();
        quota.collect(position.moves().map(|chosen| sorted_parts(&position.after(&chosen))), |_| work)
    }

    fn combine(&self, parts: &Vec<Part>, replies: &[i64]) -> i64 {
        let position = self.position(parts);
        let leads = position.moves().zip(replies).map(|(chosen, reply)| position.gain(&chosen) - reply);
        leads.max().unwrap_or_else(|| position.ending().score)
    }
}
