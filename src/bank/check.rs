//! Proves that each puzzle of a bank can be asked, by drawing from it.

use std::collections::{BTreeMap, HashSet};

use itertools::Itertools;
use rand::SeedableRng;

use super::puzzle::Place;
use super::{Ask, Bank, Fault, Puzzle, Random, Subject};
use crate::face::Registry;
use crate::theory::{Budget, Outcome};

/// Questions drawn for each puzzle and kind.
const DRAWS: usize = 40;
const MOST_AUDITED_PARAMETERS: usize = 6;

pub struct Report {
    /// Every fault, by file and line.
    pub faults: Vec<Fault>,
    /// What works, but can be guessed or may not be what was meant.
    pub warnings: Vec<Fault>,
    pub questions: usize,
    /// The games that the questions had, without their prefixes, each with a puzzle that had it.
    games: BTreeMap<String, Place>,
}

impl Bank {
    pub fn check(&self, registry: &Registry, budget: &Budget) -> Report {
        let mut report = Report {
            faults: self.faults.clone(),
            warnings: self.warnings.clone(),
            questions: 0,
            games: BTreeMap::new(),
        };
        for puzzle in &self.puzzles {
            for &ask in &puzzle.asks {
                if let Err(fault) = try_out(puzzle, ask, registry, &mut report, budget) {
                    report.faults.push(fault);
                }
            }
        }
        for game in &self.games {
            let is_its = |spec: &&String| spec.split(':').next() == Some(&game.value.id);
            let used = report.games.keys().filter(is_its).take(MOST_AUDITED_PARAMETERS).cloned().collect_vec();
            report.faults.extend(game.try_use(|game| Ok(registry.audit(game, &used, budget)?)).err());
        }
        for (spec, warning) in registry.warnings() {
            let defined = self.games.iter().find(|game| spec.split(':').next() == Some(&game.value.id));
            let place = defined.map(|game| &game.place).or(report.games.get(&spec));
            report.warnings.extend(place.map(|place| place.fault(warning)));
        }
        report.faults.sort_by(|one, other| one.place.cmp(&other.place));
        report.faults.dedup_by(|one, other| one == other || (one.place == other.place && !self.faults.contains(one)));
        report
    }
}

fn try_out(puzzle: &Puzzle, ask: Ask, registry: &Registry, report: &mut Report, budget: &Budget) -> Result<(), Fault> {
    let mut random = Random::seed_from_u64(0);
    let draws = (0..if puzzle.is_random() { DRAWS } else { 1 })
        .map(|_| puzzle.draw(ask, registry, &HashSet::new(), &mut random, budget));
    let drawn: Vec<_> = draws.flatten_ok().try_collect()?;
    report.questions += drawn.len();
    for drawn in &drawn {
        if let Subject::Game(solved) = &drawn.subject {
            report.games.insert(
                ["misere:", "anti-sg:", "every:"]
                    .iter()
                    .fold(&*solved.game.spec(), |spec, prefix| spec.trim_start_matches(prefix))
                    .to_owned(),
                puzzle.position.place.clone(),
            );
        }
    }
    let outcomes = drawn.iter().filter_map(|drawn| match &drawn.subject {
        Subject::Game(solved) => Some(solved.solution.outcome),
        _ => None,
    });
    match outcomes.dedup().exactly_one() {
        Ok(Outcome::Win) if ask == Ask::Outcome && puzzle.is_random() => {
            report.warnings.push(puzzle.position.place.fault(msg!("always-wins", id = &puzzle.id)))
        }
        Ok(Outcome::Lose) if matches!(ask, Ask::Outcome | Ask::Move | Ask::Count) && puzzle.is_random() => {
            report.warnings.push(puzzle.position.place.fault(msg!("always-loses", id = &puzzle.id)));
        }
        _ => {}
    }
    Ok(())
}
