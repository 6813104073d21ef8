//! Draws a position from a puzzle, such that the answer cannot be guessed.

use std::collections::HashSet;

use rand::seq::IndexedRandom;

use super::balance::{Balance, Flaws, count_moves, count_wins};
use super::expression::{Expression, Values};
use super::puzzle::Located;
use super::template::Wording;
use super::{Ask, Fault, Pattern, Puzzle, Random, Subject};
use crate::face::{Goal, Registry};
use crate::text::{Fallible, Text, typed};
use crate::theory::Budget;

/// What `require` may ask about a position: its value, and how many of its moves win and are legal.
pub const FACTS: [&str; 3] = ["g", "wins", "moves"];
pub const MOST_SHOWN_CELLS: usize = 400;

const MOST_TRIES: usize = 2_000;
/// So many positions that were already asked mean that the puzzle has few left, and no better one is worth the wait.
const MOST_REPEATS: usize = 60;
/// For all the tries together, so that a slow rule cannot hold up the drill for long.
const MOST_STEPS: u64 = 30_000_000;

#[derive(Clone)]
pub struct Drawn {
    pub subject: Subject,
    pub statement: Option<Text>,
    pub idea: Option<Text>,
    /// The puzzle's own, which take the place of the first of the engine's.
    pub hints: Vec<Text>,
    /// How many cells of each table are given.
    pub given: usize,
    pub pattern: Option<Pattern>,
}

impl Puzzle {
    /// `None` if every position that came up is among those `seen`.
    pub fn draw(
        &self,
        ask: Ask,
        registry: &Registry,
        seen: &HashSet<String>,
        random: &mut Random,
        budget: &Budget,
    ) -> Result<Option<Drawn>, Fault> {
        let budget = budget.at_most(registry.allowance.of(MOST_STEPS));
        let drawn = self.best_of_tries(ask, self.games(registry), seen, random, &budget);
        budget.check().map_err(|interruption| self.position.place.fault(interruption.into()))?;
        drawn
    }

    fn best_of_tries(
        &self,
        ask: Ask,
        registry: &Registry,
        seen: &HashSet<String>,
        random: &mut Random,
        budget: &Budget,
    ) -> Result<Option<Drawn>, Fault> {
        let pattern = self.patterns.choose(random).copied().filter(|_| ask == Ask::Pattern);
        let mut balance = Balance::new(ask, pattern, self.level, random);
        let mut best: Option<(Flaws, Subject, Values)> = None;
        let mut any_allowed = false;
        let mut repeats = 0;
        for _ in 0..if self.is_random() { MOST_TRIES } else { 1 } {
            let Some((subject, values)) = self.candidate(ask, registry, random, budget)? else { continue };
            if !std::mem::replace(&mut any_allowed, true) {
                self.ensure_askable(ask, &subject, &values, random, budget)?;
            }
            if !seen.is_empty() && seen.contains(&subject.identity(pattern)) {
                repeats += 1;
                if repeats >= MOST_REPEATS && best.is_some() {
                    break;
                }
                continue;
            }
            let flaws = balance.judge(&subject, budget).map_err(|reason| self.position.place.fault(reason))?;
            let least = best.as_ref().map(|(least, ..)| *least).filter(|least| *least <= flaws);
            if least.is_none() {
                best = Some((flaws, subject, values));
            }
            if balance.is_content_with(least.unwrap_or(flaws)) {
                break;
            }
        }
        match (best, &self.require) {
            (Some((_, subject, values)), _) => {
                let given = self.ensure_askable(ask, &subject, &values, random, budget)?;
                let mut fill = |wording: &Option<Located<Wording>>| {
                    wording.as_ref().map(|wording| wording.try_use(|wording| wording.fill(&values, random))).transpose()
                };
                let (statement, idea) = (fill(&self.statement)?, fill(&self.idea)?);
                let hints = match &self.hints {
                    Some(hints) => {
                        hints.try_use(|hints| hints.iter().map(|hint| hint.fill(&values, random)).collect())?
                    }
                    None => Vec::new(),
                };
                Ok(Some(Drawn { subject, statement, idea, hints, given, pattern }))
            }
            (None, Some(require)) if !any_allowed => {
                Err(require.place.fault(msg!("require-never", tries = MOST_TRIES)))
            }
            (None, _) => Ok(None),
        }
    }

    pub fn is_random(&self) -> bool {
        let game_varies = self.game.as_ref().is_some_and(|game| game.value.is_random());
        game_varies
            || self.position.value.is_random()
            || self.variables.iter().any(|(_, variable)| variable.value.is_random())
    }

    /// One position, unless it fails the puzzle's `require`.
    fn candidate(
        &self,
        ask: Ask,
        registry: &Registry,
        random: &mut Random,
        budget: &Budget,
    ) -> Result<Option<(Subject, Values)>, Fault> {
        let mut values = Values::new();
        for (name, variable) in &self.variables {
            let value = variable.try_use(|variable| variable.draw(&values, random))?;
            values.insert(name.clone(), value);
        }
        // A condition on the variables alone may be what keeps the position legal, so it comes first.
        let (on_position, on_variables): (Vec<_>, Vec<_>) =
            self.require.iter().partition(|require| FACTS.iter().any(|fact| require.value.mentions(fact)));
        for require in on_variables {
            if require.try_use(|require| require.evaluate(&values, random))? == 0 {
                return Ok(None);
            }
        }
        let subject = self.subject(ask, registry, &values, random, budget)?;
        for require in on_position {
            if require.try_use(|require| holds(require, &subject, values.clone(), random, budget))? == 0 {
                return Ok(None);
            }
        }
        Ok(Some((subject, values)))
    }

    fn subject(
        &self,
        ask: Ask,
        registry: &Registry,
        values: &Values,
        random: &mut Random,
        budget: &Budget,
    ) -> Result<Subject, Fault> {
        let position = self.position.try_use(|recipe| recipe.draw(values, random))?;
        let in_position = |reason| {
            self.position.place.fault(
                msg!("in-position", position = typed::excerpt(&position), reason)
                    .then_maybe(position.contains("..").then(|| msg!("range-needs-braces"))),
            )
        };
        let Some(game) = self.game.as_ref().filter(|_| ask.needs_game()) else {
            let numbers = typed::numbers(&typed::fold(&position)).map_err(in_position)?;
            return Ok(Subject::of_numbers(numbers, ask));
        };
        let spec =
            game.try_use(|game| game.fill(values, random).and_then(|spec| registry.rules(&spec).map(|_| spec)))?;
        let game = registry.open(&spec, &position).map_err(in_position)?;
        let needs_value = self.require.as_ref().is_some_and(|require| require.value.mentions("g"));
        if matches!(ask, Ask::Grundy | Ask::Table) {
            registry.ensure_values(&spec).map_err(|reason| self.ask_place.fault(reason))?;
        }
        let goal = if ask == Ask::Pattern && self.patterns == [Pattern::Winner] { Goal::Outcome } else { ask.goal() };
        let solved = game.solve(if needs_value { Goal::Value } else { goal }, budget);
        solved.map(Subject::Game).map_err(|error| in_position(error.into()))
    }
}

fn holds(
    require: &Expression,
    subject: &Subject,
    mut values: Values,
    random: &mut Random,
    budget: &Budget,
) -> Fallible<i128> {
    for fact in FACTS.into_iter().filter(|fact| require.mentions(fact)) {
        let value = match (subject, fact) {
            (Subject::Numbers(_, answer), "g") => Some(*answer),
            (Subject::Numbers(..), _) => None,
            (Subject::Game(solved), "g") => solved.solution.grundy,
            (Subject::Game(solved), "wins") => Some(count_wins(solved, budget)?),
            (Subject::Game(solved), _) => Some(count_moves(&solved.game)),
        };
        values.insert(fact.to_owned(), value.ok_or_else(|| msg!("fact-unknown", fact))?.to_string());
    }
    require.evaluate(&values, random)
}
