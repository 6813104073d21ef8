//! The positions that a solution is tried on: all the small ones, edge cases and random ones, half of them losing.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use itertools::Itertools;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::graphs::{self, GraphGame};
use crate::bank::Random;
use crate::games::Registry;
use crate::rules::Shape;
use crate::solve::Goal;
use crate::teach::{Game, Solved};
use crate::text::{Fallible, Text, typed};
use crate::theory::{Budget, Outcome};

const SMALL_CASES: usize = 400;
const MOST_PARTS: usize = 5;
/// For one position, and for finding its winning move. Larger numbers are given up once they cost more.
const MOST_STEPS: u64 = 10_000_000;
/// A search of whole positions, as under a prefix, reaches only numbers like these in time.
const LARGEST_SEARCHED: u64 = 9;
/// Below a lone number up to this, every smaller one is tried.
const MOST_SCANNED: u64 = 5_000;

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
    /// How many numbers a part has, and the most parts. A whole position counts as so many parts of one number.
    size: usize,
    parts: usize,
    is_whole: bool,
    /// A graph counts as so many parts of two numbers, its edges.
    graph: Option<GraphGame>,
    random: Random,
}

impl<'a> Maker<'a> {
    pub fn new(
        registry: &'a Registry,
        game: &'a str,
        goal: Goal,
        range: RangeInclusive<u64>,
        parts: Option<usize>,
        seed: u64,
        budget: &'a Budget,
    ) -> Fallible<Self> {
        let (shape, stands_alone) = registry.numbers_of(game)?.ok_or_else(|| msg!("needs-number-game", game))?;
        if range.is_empty() {
            return Err(msg!("range-backwards", first = *range.start(), last = *range.end()));
        }
        if goal == Goal::Value && registry.rules(game)?.is_none() {
            return Err(msg!("stress-no-value", game));
        }
        let random = Random::seed_from_u64(seed);
        if let graph @ Some(_) = GraphGame::of(registry.find(game)?) {
            let (range, parts) = (1..=u64::MAX, parts.unwrap_or(graphs::MOST_EDGES));
            return Ok(Self { registry, budget, game, goal, range, size: 2, parts, is_whole: true, graph, random });
        }
        let (size, is_whole) = if let Shape::Numbers(size) = shape { (size, false) } else { (1, true) };
        let parts = parts.unwrap_or(if stands_alone && !is_whole && goal == Goal::Outcome {
            1
        } else {
            MOST_PARTS + usize::from(is_whole)
        });
        // A fault in the rule should be told as such, and not leave the program with no cases.
        if let Ok(first) = registry.open(game, &vec![range.start() + 2; size].iter().join(" ")) {
            first.solve(goal, budget)?;
        }
        Ok(Self { registry, budget, game, goal, range, size, parts, is_whole, graph: None, random })
    }

    fn numbers_of(&self, game: &Game) -> Option<Vec<u64>> {
        if self.graph.is_some() { graphs::ends(&game.position()) } else { typed::numbers(&game.position()).ok() }
    }

    fn solve(&self, numbers: &[u64]) -> Result<(Case, Solved), Unusable> {
        let position = self.graph.map_or_else(|| numbers.iter().join(" "), |graph| graph.position(numbers));
        let game = self.registry.open(self.game, &position).map_err(|_| Unusable::NoPosition)?;
        let solved = game.solve(self.goal, &self.budget.at_most(MOST_STEPS)).map_err(|_| Unusable::BeyondTheEngine)?;
        let grundy = if self.goal == Goal::Value {
            Some(solved.solution.grundy.ok_or(Unusable::BeyondTheEngine)?)
        } else {
            None
        };
        // The printed form has any order that the game insists on, such as its coins from the left.
        let numbers = match self.numbers_of(&game) {
            printed if self.graph.is_some() => printed.ok_or(Unusable::NoPosition)?,
            Some(printed) if printed.len() == numbers.len() => printed,
            _ => numbers.to_vec(),
        };
        let case = Case { numbers, position: game.position(), loses: solved.solution.outcome == Outcome::Lose, grundy };
        if case.numbers.iter().all(|number| self.range.contains(number)) {
            Ok((case, solved))
        } else {
            Err(Unusable::NoPosition)
        }
    }

    fn cases(&self, lists: impl Iterator<Item = Vec<u64>>) -> Vec<Case> {
        let cases = lists.filter_map(|numbers| self.solve(&numbers).ok()).map(|(case, _)| case);
        cases.unique_by(|case| case.numbers.clone()).sorted_by_key(Case::size).collect()
    }

    /// Every position of a few parts up to some small number, the smallest first.
    pub fn small(&self) -> Vec<Case> {
        if self.graph.is_some() {
            return self.cases(graphs::small(self.parts));
        }
        let counts = 1..=self.parts.min(3);
        let of_count = |parts: usize| {
            let length = parts * self.size;
            let fits = |side: &u64| side.saturating_pow(length as u32) <= (SMALL_CASES / counts.clone().count()) as u64;
            let side = (1..=if self.is_slow() { LARGEST_SEARCHED } else { 64 }).take_while(fits).last().unwrap_or(1);
            (0..length).map(|_| self.range.clone().take(side as usize)).multi_cartesian_product()
        };
        self.cases(counts.clone().flat_map(of_count))
    }

    /// Whether the case is a sum of pairs or the like, which a program for one would not expect.
    pub fn is_unusual_sum(&self, case: &Case) -> bool {
        self.graph.is_none() && self.size > 1 && case.numbers.len() > self.size
    }

    /// Whether it has a prefix that no theorem covers.
    fn is_slow(&self) -> bool {
        let is_prefixed = self.registry.rules(self.game).is_ok_and(|rules| rules.is_none());
        let is_instant = |game: Game| {
            game.solve(Goal::Outcome, self.budget).is_ok_and(|solved| !solved.tables(self.budget).is_empty())
        };
        is_prefixed && !self.registry.open(self.game, &vec!["2"; self.size].join(" ")).is_ok_and(is_instant)
    }

    fn number(&mut self, most: u64) -> u64 {
        let (least, power) = (*self.range.start(), 1_u64 << self.random.random_range(0..=most.max(1).ilog2()));
        let edges = [least, least + 1, most, most.saturating_sub(1), power, power - 1, power + 1];
        let number = match self.random.random_range(0..8) {
            0 => edges.choose(&mut self.random).copied().unwrap_or(least),
            1 => self.random.random_range(0..=power),
            _ => self.random.random_range(least..=most),
        };
        number.clamp(least, most)
    }

    fn numbers(&mut self, most: u64) -> Vec<u64> {
        if self.graph.is_some() {
            return graphs::random(self.parts, &mut self.random);
        }
        let parts = self.random.random_range(1..=self.parts);
        let mut numbers = (0..parts * self.size).map(|_| self.number(most)).collect_vec();
        // Equal parts, and parts of one, are where theorems have their exceptions.
        match self.random.random_range(0..12) {
            0 => numbers.copy_within(..self.size, (parts - 1) * self.size),
            // The golden ratio is hardest to round where two numbers differ by a Fibonacci number.
            2 | 3 if self.size == 2 => {
                let fibonacci = std::iter::successors(Some((1_u64, 2_u64)), |&(small, large)| {
                    Some((large, small.checked_add(large)?))
                });
                let gaps =
                    fibonacci.map(|(gap, _)| gap).take_while(|&gap| gap <= most - self.range.start()).collect_vec();
                numbers[..2].copy_from_slice(&[most - gaps.choose(&mut self.random).unwrap_or(&0), most]);
            }
            1 => numbers.iter_mut().skip(1).for_each(|number| *number = 1.clamp(*self.range.start(), most)),
            _ => {}
        }
        numbers
    }

    /// Chance alone seldom gives a losing position, but every winning move does.
    fn after_a_win(&mut self, solved: &Solved) -> Option<Case> {
        let winning = solved.winning_moves(4, &self.budget.at_most(MOST_STEPS)).ok()?.listed;
        let after = solved.game.after(winning.choose(&mut self.random)?);
        let numbers = self.numbers_of(&after)?;
        if !self.is_whole && numbers.len() > self.parts * self.size {
            return None;
        }
        self.solve(&numbers).ok().map(|(case, _)| case)
    }

    pub fn random(&mut self, count: usize) -> Fallible<Vec<Case>> {
        let (least, mut most) = (*self.range.start(), *self.range.end());
        if self.is_slow() {
            most = most.min(least + (LARGEST_SEARCHED * MOST_PARTS as u64 / (self.parts * self.size) as u64).max(1));
        }
        let mut sides: [Vec<Case>; 2] = Default::default();
        let mut seen = HashSet::new();
        for _ in 0..2 * count {
            if sides.iter().all(|side| side.len() >= count.div_ceil(2)) {
                break;
            }
            self.budget.pulse_at(sides.iter().map(Vec::len).sum::<usize>() as u64, count as u64)?;
            let numbers = self.numbers(most);
            match self.solve(&numbers) {
                Ok((case, solved)) => {
                    let losing = self.after_a_win(&solved);
                    for case in [case].into_iter().chain(losing).filter(|case| seen.insert(case.numbers.clone())) {
                        sides[usize::from(case.loses)].push(case);
                    }
                }
                Err(Unusable::BeyondTheEngine) => most = (numbers.iter().max().copied().unwrap_or(0) / 2).max(least),
                Err(Unusable::NoPosition) => {}
            }
        }
        // Where one side is rare, its cases come again in place of ever more of the other.
        let half = sides.iter().map(Vec::len).max().unwrap_or(0).min(count.div_ceil(2));
        let mut cases = sides.iter().flat_map(|side| side.iter().cycle().take(half)).cloned().collect_vec();
        cases.shuffle(&mut self.random);
        Ok(cases)
    }

    /// Positions that are a step smaller, the smallest first.
    pub fn smaller(&self, case: &Case) -> Vec<Case> {
        let (numbers, least) = (&case.numbers, *self.range.start());
        let with = |places: &[usize], change: &dyn Fn(u64) -> u64| {
            numbers
                .iter()
                .enumerate()
                .map(|(place, &number)| if places.contains(&place) { change(number) } else { number })
                .collect_vec()
        };
        let parts = numbers.chunks(self.size).collect_vec();
        let mut lists =
            (0..parts.len()).map(|gone| [&parts[..gone], &parts[gone + 1..]].concat().concat()).collect_vec();
        lists.extend(parts.iter().map(|part| part.to_vec()));
        let few = (0..numbers.len().min(8))
            .powerset()
            .skip(1)
            .filter(|places| places.len() <= 2 || places.len() == numbers.len());
        for places in few.chain((8..numbers.len()).map(|place| vec![place])) {
            for power in (0..=places.iter().map(|&place| numbers[place].max(1).ilog2()).max().unwrap_or(0))
                .map(|bit| 1_u64 << bit)
            {
                lists.extend([
                    with(&places, &|number| number.saturating_sub(power)),
                    with(&places, &|number| number & !power),
                ]);
            }
            lists.extend([with(&places, &|number| number / 2), with(&places, &|_| least)]);
        }
        if let [only] = numbers[..] {
            lists.extend((least..only).take(MOST_SCANNED as usize).map(|number| vec![number]));
        }
        let mut cases = self.cases(lists.into_iter().filter(|list| !list.is_empty()));
        cases.retain(|other| other.size() < case.size());
        cases
    }
}
