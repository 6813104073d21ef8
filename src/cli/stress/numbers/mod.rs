//! The positions that a solution is tried on: all the small ones, random ones, and smaller ones than a failure.

mod random;
mod smaller;

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::graphs::{self, GraphGame};
use crate::games::Registry;
use crate::rules::Shape;
use crate::solve::Goal;
use crate::teach::{Game, Solved};
use crate::text::{Fallible, Text, typed};
use crate::theory::{Budget, Outcome};

const SMALL_CASES: usize = 400;
const MOST_SMALL_PARTS: usize = 3;
/// A small case has each of its numbers from at most so many.
const MOST_SMALL_NUMBERS: u64 = 64;
const MOST_PARTS: usize = 5;
/// For one position, and for finding its winning move. Larger numbers are given up once they cost more.
const MOST_STEPS: u64 = 10_000_000;
/// A search of whole positions, as under a prefix, reaches only numbers like these in time.
const LARGEST_SEARCHED: u64 = 9;

#[derive(Clone)]
pub struct Case {
    pub numbers: Vec<u64>,
    pub position: String,
    pub loses: bool,
    /// If that is what is asked.
    grundy: Option<u64>,
}

impl Case {
    pub fn size(&self) -> (usize, u128, Vec<u64>) {
        (self.numbers.len(), self.numbers.iter().map(|&number| u128::from(number)).sum(), self.numbers.clone())
    }

    /// `None` if the word is no answer at all.
    pub fn accepts(&self, word: &str) -> Option<bool> {
        match (self.grundy, word.to_lowercase().trim_start_matches('\u{feff}')) {
            (Some(grundy), word) => word.parse::<i128>().ok().map(|value| value == i128::from(grundy)),
            (None, "first" | "win" | "yes" | "alice" | "1") => Some(!self.loses),
            (None, "second" | "lose" | "no" | "bob" | "0") => Some(self.loses),
            _ => None,
        }
    }

    pub fn has_answer_of(&self, other: &Self) -> bool {
        (self.loses, self.grundy) == (other.loses, other.grundy)
    }

    pub fn expected(&self) -> Text {
        self.grundy.map_or_else(|| Outcome::wins_if(!self.loses).in_words(), |number| msg!("solution-grundy", number))
    }
}

/// Why some numbers make no case.
enum Unusable {
    NoPosition,
    BeyondTheEngine,
}

pub struct Maker<'a> {
    registry: &'a Registry,
    budget: &'a Budget,
    game: &'a str,
    goal: Goal,
    range: RangeInclusive<u64>,
    /// How many numbers a part has. A whole position counts as so many parts of one number.
    part_size: usize,
    most_parts: usize,
    is_whole: bool,
    /// A graph counts as so many parts of two numbers, its edges.
    graph: Option<GraphGame>,
}

impl<'a> Maker<'a> {
    pub fn new(
        registry: &'a Registry,
        game: &'a str,
        goal: Goal,
        range: RangeInclusive<u64>,
        most_parts: Option<usize>,
        budget: &'a Budget,
    ) -> Fallible<Self> {
        let (shape, stands_alone) = registry.numbers_of(game)?.ok_or_else(|| msg!("needs-number-game", game))?;
        if range.is_empty() {
            return Err(msg!("range-backwards", first = *range.start(), last = *range.end()));
        }
        if goal == Goal::Value && registry.rules(game)?.is_none() {
            return Err(msg!("stress-no-value", game));
        }

        let graph = GraphGame::of(registry.find(game)?);
        if graph.is_some() {
            let range = 1..=u64::MAX;
            let most_parts = most_parts.unwrap_or(graphs::MOST_EDGES);
            return Ok(Self { registry, budget, game, goal, range, part_size: 2, most_parts, is_whole: true, graph });
        }

        let (part_size, is_whole) = if let Shape::Numbers(size) = shape { (size, false) } else { (1, true) };
        let usual_parts = if is_whole {
            MOST_PARTS + 1
        } else if stands_alone && goal == Goal::Outcome {
            1
        } else {
            MOST_PARTS
        };
        let most_parts = most_parts.unwrap_or(usual_parts);

        // A fault in the rule should be told as such, and not leave the program with no cases.
        if let Ok(first) = registry.open(game, &vec![range.start() + 2; part_size].iter().join(" ")) {
            first.solve(goal, budget)?;
        }
        Ok(Self { registry, budget, game, goal, range, part_size, most_parts, is_whole, graph })
    }

    /// Every position of a few parts up to some small number, the smallest first.
    pub fn small(&self) -> Vec<Case> {
        if self.graph.is_some() {
            return self.cases(graphs::small(self.most_parts));
        }
        let most_parts = self.most_parts.min(MOST_SMALL_PARTS);
        let cases_each = (SMALL_CASES / most_parts) as u64;
        let most_choices = if self.is_slow() { LARGEST_SEARCHED } else { MOST_SMALL_NUMBERS };

        let mut lists = Vec::new();
        for parts in 1..=most_parts {
            let length = parts * self.part_size;
            let fits = |choices: &u64| choices.saturating_pow(length as u32) <= cases_each;
            let choices = (1..=most_choices).rfind(fits).unwrap_or(1);
            let numbers = self.range.clone().take(choices as usize);
            lists.extend(std::iter::repeat_n(numbers, length).multi_cartesian_product());
        }
        self.cases(lists)
    }

    /// Positions that are a step smaller, the smallest first.
    pub fn smaller(&self, case: &Case) -> Vec<Case> {
        let mut cases = self.cases(smaller::lists(&case.numbers, self.part_size, *self.range.start()));
        cases.retain(|other| other.size() < case.size());
        cases
    }

    /// Whether the case is a sum of pairs or the like, which a program for one would not expect.
    pub fn is_unusual_sum(&self, case: &Case) -> bool {
        self.graph.is_none() && self.part_size > 1 && case.numbers.len() > self.part_size
    }

    /// The lists that make a case, each once and the smallest first.
    fn cases(&self, lists: impl IntoIterator<Item = Vec<u64>>) -> Vec<Case> {
        let cases = lists.into_iter().filter_map(|numbers| self.solve(&numbers).ok()).map(|(case, _)| case);
        cases.unique_by(|case| case.numbers.clone()).sorted_by_key(Case::size).collect()
    }

    fn solve(&self, numbers: &[u64]) -> Result<(Case, Solved), Unusable> {
        let position = match self.graph {
            Some(graph) => graph.position(numbers),
            None => numbers.iter().join(" "),
        };
        let game = self.registry.open(self.game, &position).map_err(|_| Unusable::NoPosition)?;
        let solved = game.solve(self.goal, &self.budget.at_most(MOST_STEPS)).map_err(|_| Unusable::BeyondTheEngine)?;
        let grundy = match self.goal {
            Goal::Value => Some(solved.solution.grundy.ok_or(Unusable::BeyondTheEngine)?),
            Goal::Outcome => None,
        };

        // The printed form has any order that the game insists on, such as its coins from the left.
        let numbers = match self.numbers_of(&game) {
            printed if self.graph.is_some() => printed.ok_or(Unusable::NoPosition)?,
            Some(printed) if printed.len() == numbers.len() => printed,
            _ => numbers.to_vec(),
        };
        if !numbers.iter().all(|number| self.range.contains(number)) {
            return Err(Unusable::NoPosition);
        }

        let loses = solved.solution.outcome == Outcome::Lose;
        Ok((Case { numbers, position: game.position(), loses, grundy }, solved))
    }

    fn numbers_of(&self, game: &Game) -> Option<Vec<u64>> {
        if self.graph.is_some() { graphs::ends(&game.position()) } else { typed::numbers(&game.position()).ok() }
    }

    /// Whether it has a prefix that no theorem covers.
    fn is_slow(&self) -> bool {
        let is_prefixed = self.registry.rules(self.game).is_ok_and(|rules| rules.is_none());
        let is_instant = |game: Game| {
            game.solve(Goal::Outcome, self.budget).is_ok_and(|solved| !solved.tables(self.budget).is_empty())
        };
        is_prefixed && !self.registry.open(self.game, &vec!["2"; self.part_size].join(" ")).is_ok_and(is_instant)
    }
}
