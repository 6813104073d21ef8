//! Takes a random position from a puzzle, such that the answer cannot be guessed.

use std::collections::HashSet;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::balance::{Balance, Flaws, count_moves, count_wins};
use super::subject::{Sample, Subject};
use super::validate::{ensure_answerable, ensure_small, suits};
use crate::bank::Random;
use crate::bank::kind::Kind;
use crate::bank::puzzle::{FACTS, Fault, Located, MOST_SHOWN_CELLS, Puzzle};
use crate::bank::recipe::expression::{Expression, Values};
use crate::bank::recipe::position::Recipe;
use crate::bank::recipe::template::Wording;
use crate::explain::Picture;
use crate::games::Registry;
use crate::solve::Goal;
use crate::teach::Solved;
use crate::text::{Fallible, Text, typed};
use crate::theory::{Budget, Outcome};

const MOST_TRIES: usize = 2_000;
/// So many positions that were already asked mean that the puzzle has few left, and no better one is worth the wait.
const MOST_REPEATS: usize = 60;
/// For all the tries together, so that a slow rule cannot hold up the drill for long.
const MOST_STEPS: u64 = 30_000_000;
/// For each of the positions that stand beside the first.
const TRIES_FOR_ANOTHER: usize = 150;
/// How often a random graph is drawn again for want of a picture, if it is small enough to expect one.
const MOST_REDRAWS: usize = 4;
const MOST_PICTURED_VERTICES: usize = 12;

impl Puzzle {
    /// `None` if every position that came up is among those `seen`.
    pub fn sample(
        &self,
        kind: &'static Kind,
        registry: &Registry,
        seen: &HashSet<String>,
        random: &mut Random,
        budget: &Budget,
    ) -> Result<Option<Sample>, Fault> {
        let budget = &budget.at_most(registry.allowance.of(MOST_STEPS));
        let best = Sampler { puzzle: self, kind, registry: self.games(registry), random, budget }.best_of_tries(seen);
        budget.check().map_err(|interruption| self.fault(interruption.into()))?;
        best
    }

    /// The same, but a random graph is drawn again if it has no picture. Laying one out is slow and seldom fails, so
    /// it is tried only on the position that was chosen.
    pub fn sample_to_show(
        &self,
        kind: &'static Kind,
        registry: &Registry,
        seen: &HashSet<String>,
        random: &mut Random,
        budget: &Budget,
    ) -> Result<Option<Sample>, Fault> {
        let redraws = if matches!(self.position.value, Recipe::Graph { .. }) { MOST_REDRAWS } else { 0 };
        for _ in 0..redraws {
            let sample = self.sample(kind, registry, seen, random, budget)?;
            if !sample.as_ref().is_some_and(lacks_picture) {
                return Ok(sample);
            }
        }
        self.sample(kind, registry, seen, random, budget)
    }
}

fn lacks_picture(sample: &Sample) -> bool {
    let pieces = sample.subject.solved().map(|solved| solved.game.board(None, None).pieces()).unwrap_or_default();
    pieces.iter().any(|piece| match &piece.picture {
        Picture::Graph(graph) => graph.diagram.names.len() <= MOST_PICTURED_VERTICES && !graph.diagram.is_pictured(),
        _ => false,
    })
}

struct Sampler<'a> {
    puzzle: &'a Puzzle,
    kind: &'static Kind,
    registry: &'a Registry,
    random: &'a mut Random,
    budget: &'a Budget,
}

/// One position, and the values of the variables that gave it.
struct Try {
    subject: Subject,
    values: Values,
}

impl Sampler<'_> {
    fn best_of_tries(&mut self, seen: &HashSet<String>) -> Result<Option<Sample>, Fault> {
        let puzzle = self.puzzle;
        let pattern = puzzle.patterns.choose(self.random).copied().filter(|_| self.kind.has_patterns);
        let mut balance = Balance::new(self.kind.mix, pattern, puzzle.level, self.random);
        let mut best: Option<(Flaws, Try)> = None;
        let mut any_allowed = false;
        let mut any_unsuited = false;
        let mut repeats = 0;

        for _ in 0..if puzzle.is_random() { MOST_TRIES } else { 1 } {
            let Some(tried) = self.try_once()? else { continue };
            if !self.suits(&tried)? {
                any_unsuited = true;
                continue;
            }
            // A puzzle that cannot be asked at all should say so before the long search for a good position.
            if !any_allowed {
                self.validate(&tried)?;
                any_allowed = true;
            }
            if !seen.is_empty() && seen.contains(&tried.subject.identity(pattern)) {
                repeats += 1;
                if repeats >= MOST_REPEATS && best.is_some() {
                    break;
                }
                continue;
            }

            let flaws = balance.judge(&tried.subject, self.budget).map_err(|reason| puzzle.fault(reason))?;
            if best.as_ref().is_none_or(|(least, _)| flaws < *least) {
                best = Some((flaws, tried));
            }
            if best.as_ref().is_some_and(|(least, _)| balance.is_content_with(*least)) {
                break;
            }
        }

        match (best, &puzzle.require) {
            (Some((_, best)), _) => Ok(Some(Sample { pattern, ..self.put_into_words(best)? })),
            (None, _) if any_unsuited && !any_allowed => {
                Err(puzzle.ask_place.fault(msg!("ask-never-suits", ask = self.kind.key, tries = MOST_TRIES)))
            }
            (None, Some(require)) if !any_allowed => {
                Err(require.place.fault(msg!("require-never", tries = MOST_TRIES)))
            }
            (None, _) => Ok(None),
        }
    }

    /// `None` if it fails the puzzle's `require`.
    fn try_once(&mut self) -> Result<Option<Try>, Fault> {
        let mut values = Values::new();
        for (name, variable) in &self.puzzle.variables {
            let value = variable.try_use(|variable| variable.sample(&values, self.random))?;
            values.insert(name.clone(), value);
        }
        self.try_with(values)
    }

    fn try_with(&mut self, values: Values) -> Result<Option<Try>, Fault> {
        let Some(require) = &self.puzzle.require else {
            return Ok(Some(Try { subject: self.subject(&values)?, values }));
        };
        // A condition on the variables alone may be what keeps the position legal, so it comes first.
        let needs_position = FACTS.iter().any(|fact| require.value.mentions(fact));
        if !needs_position && require.try_use(|require| require.evaluate(&values, self.random))? == 0 {
            return Ok(None);
        }
        let tried = Try { subject: self.subject(&values)?, values };
        if needs_position && !require.try_use(|require| self.holds(require, &tried))? {
            return Ok(None);
        }
        Ok(Some(tried))
    }

    fn subject(&mut self, values: &Values) -> Result<Subject, Fault> {
        let Self { puzzle, kind, registry, .. } = *self;
        let position = puzzle.position.try_use(|recipe| recipe.sample(values, self.random))?;
        let in_position = |reason| {
            let advice = position.contains("..").then(|| msg!("range-needs-braces"));
            puzzle.fault(msg!("in-position", position = typed::excerpt(&position), reason).then_maybe(advice))
        };
        if let Some(warm_up) = &kind.warm_up {
            return Ok(Subject::Numbers(typed::numbers(&typed::fold(&position)).map_err(in_position)?, warm_up));
        }

        let template = puzzle.game.as_ref().ok_or_else(|| puzzle.fault(msg!("question-inconsistent")))?;
        let spec = template.try_use(|template| template.fill(values, self.random))?;
        registry.rules(&spec).map_err(|reason| template.place.fault(reason))?;
        let mut game = registry.open(&spec, &position).map_err(in_position)?;
        game.hides_values = puzzle.hides_values;
        if kind.goal == Goal::Value && !kind.has_patterns {
            registry.ensure_values(&spec).map_err(|reason| puzzle.ask_place.fault(reason))?;
        }

        let requires_value = puzzle.require.as_ref().is_some_and(|require| require.value.mentions("g"));
        let goal = if requires_value { Goal::Value } else { kind.goal_for(&puzzle.patterns) };
        game.solve(goal, self.budget).map(Subject::Game).map_err(|error| in_position(error.into()))
    }

    fn holds(&mut self, require: &Expression, tried: &Try) -> Fallible<bool> {
        let mut values = tried.values.clone();
        for fact in FACTS.into_iter().filter(|fact| require.mentions(fact)) {
            let value = match (fact, tried.subject.solved()) {
                ("g", _) => tried.subject.value(),
                (_, None) => None,
                ("wins", Some(solved)) => Some(count_wins(solved, self.budget)?),
                (_, Some(solved)) => Some(count_moves(&solved.game)),
            };
            values.insert(fact.to_owned(), value.ok_or_else(|| msg!("fact-unknown", fact))?.to_string());
        }
        Ok(require.evaluate(&values, self.random)? != 0)
    }

    /// The position with all that its kind needs, but for any other positions.
    fn without_words(&mut self, Try { subject, values }: &Try) -> Result<Sample, Fault> {
        let puzzle = self.puzzle;
        let mut sample = Sample { extras: puzzle.extras.clone(), ..Sample::bare(subject.clone()) };
        if let Some(shown) = &puzzle.show_table {
            sample.given = shown.try_use(|shown| shown.count("show_table", MOST_SHOWN_CELLS, values, self.random))?;
        }
        if let Some(starts) = &puzzle.starts {
            sample.extras.starts = Some(starts.try_use(|starts| starts.fill(values, self.random))?);
        }
        sample.find_general(self.registry).map_err(|reason| puzzle.fault(reason))?;
        Ok(sample)
    }

    fn suits(&mut self, tried: &Try) -> Result<bool, Fault> {
        if self.kind.suits.is_none() {
            return Ok(true);
        }
        suits(&self.without_words(tried)?, self.kind, self.budget).map_err(|reason| self.puzzle.ask_place.fault(reason))
    }

    fn validate(&mut self, tried: &Try) -> Result<Sample, Fault> {
        let Self { puzzle, kind, budget, .. } = *self;
        let sample = self.without_words(tried)?;
        ensure_small(&sample.subject, kind, budget).map_err(|reason| puzzle.fault(reason))?;
        ensure_answerable(&sample, kind, &puzzle.patterns, budget).map_err(|reason| puzzle.ask_place.fault(reason))?;
        Ok(sample)
    }

    /// More positions of the same game and variables, all different, each as likely to be lost as not.
    fn others_beside(&mut self, first: &Try) -> Result<Vec<Solved>, Fault> {
        let mut taken = HashSet::from([first.subject.identity(None)]);
        let mut others = Vec::new();
        while others.len() < self.kind.others {
            let wants_loss = self.random.random_bool(0.5);
            let mut found = None;
            for _ in 0..TRIES_FOR_ANOTHER {
                let Some(Try { subject: Subject::Game(other), .. }) = self.try_with(first.values.clone())? else {
                    continue;
                };
                let is_same_game = first.subject.solved().is_some_and(|first| first.game.spec() == other.game.spec());
                if !is_same_game || taken.contains(&other.game.identity()) {
                    continue;
                }
                if (found.insert(other).solution.outcome == Outcome::Lose) == wants_loss {
                    break;
                }
            }

            let other = found.ok_or_else(|| self.puzzle.fault(msg!("others-too-few", count = self.kind.others + 1)))?;
            taken.insert(other.game.identity());
            others.push(other);
        }
        Ok(others)
    }

    fn put_into_words(&mut self, best: Try) -> Result<Sample, Fault> {
        let sample = self.validate(&best)?;
        let statement = self.fill(self.puzzle.statement.as_ref(), &best.values)?;
        let idea = self.fill(self.puzzle.idea.as_ref(), &best.values)?;
        let hints = match &self.puzzle.hints {
            Some(hints) => {
                hints.try_use(|hints| hints.iter().map(|hint| hint.fill(&best.values, self.random)).collect())?
            }
            None => Vec::new(),
        };
        let (extras, others) = (sample.extras.clone().shuffled(self.random), self.others_beside(&best)?);
        Ok(Sample { statement, idea, hints, extras, others, ..sample })
    }

    fn fill(&mut self, wording: Option<&Located<Wording>>, values: &Values) -> Result<Option<Text>, Fault> {
        wording.map(|wording| wording.try_use(|wording| wording.fill(values, self.random))).transpose()
    }
}
