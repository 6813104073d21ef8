//! Proves that each puzzle of a bank can be asked, by sampling it.

use std::collections::{BTreeMap, HashSet};

use itertools::Itertools;
use rand::SeedableRng;

use super::puzzle::{Located, Place};
use super::random::Random;
use super::{Bank, Fault, Kind, Puzzle, Sample};
use crate::analysis::{check_judge, check_sample};
use crate::games::{self, Definition, Registry};
use crate::theory::{Budget, Outcome};

/// Questions sampled for each puzzle and kind.
const SAMPLES: usize = 40;
const MOST_AUDITED_PARAMETERS: usize = 6;
const PREFIXES: [&str; 3] = ["misere:", "anti-sg:", "every:"];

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
            for kind in puzzle.all_kinds() {
                if let Err(fault) = try_out(puzzle, kind, registry, &mut report, budget) {
                    report.faults.push(fault);
                }
            }
        }
        for game in &self.games {
            let is_its = |spec: &&String| spec.split(':').next() == Some(&game.value.id);
            let used = report.games.keys().filter(is_its).take(MOST_AUDITED_PARAMETERS).cloned().collect_vec();
            report.faults.extend(game.try_use(|game| registry.audit(game, &used, budget)).err());
            report.faults.extend(check_samples(game, registry, budget));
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

/// A game with parameters is tried with those of its first example.
fn check_samples(game: &Located<Definition>, registry: &Registry, budget: &Budget) -> Vec<Fault> {
    // A game that cannot be built at all has been reported by its audit.
    let Ok(Some((general, _))) = registry.general(&game.value.examples()[0].0) else { return Vec::new() };

    if let Err(reason) = check_judge(&general) {
        return vec![game.place.fault(reason)];
    }

    let fault = |sample: &games::Sample| {
        let reason = check_sample(&general, sample, budget).err()?;
        Some(Place { line: sample.line, ..game.place.clone() }.fault(reason))
    };
    general.design.samples.iter().filter_map(fault).collect()
}

fn try_out(
    puzzle: &Puzzle,
    kind: &'static Kind,
    registry: &Registry,
    report: &mut Report,
    budget: &Budget,
) -> Result<(), Fault> {
    let mut random = Random::seed_from_u64(0);
    let mut all: Vec<Sample> = Vec::new();
    for _ in 0..if puzzle.is_random() { SAMPLES } else { 1 } {
        all.extend(puzzle.sample(kind, registry, &HashSet::new(), &mut random, budget)?);
    }
    report.questions += all.len();

    let positions = all.iter().filter_map(|sample| sample.subject.solved());
    for solved in positions.clone() {
        let spec = solved.game.spec();
        let bare = PREFIXES.iter().fold(&*spec, |spec, prefix| spec.trim_start_matches(prefix));
        report.games.insert(bare.to_owned(), puzzle.position.place.clone());
    }

    if let Ok(only) = positions.map(|solved| solved.solution.outcome).all_equal_value()
        && puzzle.is_random()
        && kind.mix.guessable.contains(&only)
    {
        let id = &puzzle.id;
        report.warnings.push(puzzle.fault(if only == Outcome::Win {
            msg!("always-wins", id)
        } else {
            msg!("always-loses", id)
        }));
    }
    Ok(())
}
