//! After a miss with no clear cause, chooses the one value to ask for that would tell the most.

use itertools::Itertools;

use super::attempt::Attempt;
use super::evidence::{odds_for, odds_of_number};
use super::findings::Probe;
use super::scratch_work;
use crate::progress::Suspects;
use crate::rules::{Part, Parts, Play, Shape, Slot};
use crate::solve::{Goal, Grounds};
use crate::teach::{Game, Solved, WrongMethodResult};
use crate::text::Text;
use crate::theory::Budget;

/// Each one that is weighed has every wrong method run on it.
const MOST_WEIGHED_PARTS: usize = 5;

impl Attempt {
    /// `None` where the cause or the step is known already, or no one value would help to find it.
    pub fn probe(&self, suspects: &Suspects, budget: &Budget) -> Option<Probe> {
        let is_explained = self.diagnosis.cause.is_some() || scratch_work::first_slip(&self.submission.notes).is_some();
        if is_explained || self.is_correct() || self.submission.answer.is_none() {
            return None;
        }
        let probes = self.possible_probes(budget);

        let most_telling =
            probes.iter().map(|probe| (self.promise(probe, suspects), probe)).rev().max_by_key(|(promise, _)| *promise);
        // With no suspect to test, a part's value still tells whether the slip came before the xor or after.
        let is_one_of_several = self.question.game().is_some_and(|game| game.part_count() > 1);
        match most_telling {
            Some((1.., probe)) => Some(probe.clone()),
            _ => probes.into_iter().find(|probe| !probe.is_whole && is_one_of_several),
        }
    }

    /// The odds that the methods which fit the answer would have, if the user went on to say what they give.
    fn promise(&self, probe: &Probe, suspects: &Suspects) -> u64 {
        let is_suspect = |method: &&WrongMethodResult| {
            let mut trials = self.diagnosis.clues.iter().flat_map(|clue| &clue.trials);
            trials.any(|trial| trial.fits && trial.method.is_by_method_of(method))
        };
        let odds = |method: &WrongMethodResult| {
            let said = method.value.filter(|&said| self.is_telling(probe, said))?;
            Some(u64::from(odds_for(method, suspects)) * u64::from(odds_of_number(said)))
        };
        probe.methods.iter().filter(is_suspect).filter_map(odds).fold(0, u64::saturating_add)
    }

    /// The parts come first, the largest before the others.
    fn possible_probes(&self, budget: &Budget) -> Vec<Probe> {
        let Some(solved) = self.question.solved() else { return Vec::new() };
        let is_by_values = matches!(solved.solution.grounds, Grounds::Values { theorem: None, .. });
        if !is_by_values
            || solved.game.hides_values
            || self.question.pattern().is_some()
            || self.question.task.exhibit.is_some()
        {
            return Vec::new();
        }

        let game = &solved.game;
        let mut probes = Vec::new();
        for (slot, part) in self.parts_to_ask_for(game) {
            let alone = game.part_alone(slot, &part);
            // Nobody has worked out a value that is beyond the engine.
            let Ok(subject) = alone.solve(Goal::Value, budget) else { continue };
            let is_named_by_numbers = game.kits.len() == 1 && !slot.rules.shape().is_whole();
            let name = if is_named_by_numbers { slot.rules.write_part(&part) } else { slot.label() };
            probes.extend(Probe::of(subject, format!("g({name})").into(), false, budget));
        }

        if !self.question.asks_for_a_value() {
            let name = if game.part_count() > 1 { msg!("probe-the-xor") } else { msg!("probe-the-value") };
            probes.extend(Probe::of(solved.clone(), name, true, budget));
        }
        probes
    }

    /// The parts of a sum; or for a part on its own, what its moves leave.
    fn parts_to_ask_for<'a>(&self, game: &'a Game) -> Vec<(Slot<'a>, Part)> {
        let has_working = |slot: &Slot<'_>| slot.rules.play() != Play::Impartial(Parts::NimHeaps);
        let parts = match game.sum.only_slot().filter(has_working) {
            Some(slot) if matches!(slot.rules.shape(), Shape::Numbers(_) | Shape::Token) => {
                let left = slot.rules.options(slot.part).take(MOST_WEIGHED_PARTS).flatten();
                left.map(|part| (slot, part)).collect_vec()
            }
            Some(_) => Vec::new(),
            None => game.sum.slots().filter(has_working).map(|slot| (slot, slot.part.clone())).collect(),
        };

        let is_given = |slot: Slot<'_>, part: &Part| {
            let mut sheets = self.submission.notes.sheets.iter().filter(|sheet| sheet.term == slot.term);
            sheets.any(|sheet| (0..sheet.given).any(|cell| sheet.table.label(cell) == slot.rules.write_part(part)))
        };
        let open = parts.into_iter().filter(|(slot, part)| !is_given(*slot, part) && slot.rules.has_move(part));
        let distinct = open.unique_by(|(slot, part)| (slot.term, part.clone()));
        distinct.sorted_by(|(_, one), (_, other)| other.cmp(one)).take(MOST_WEIGHED_PARTS).collect()
    }
}

impl Probe {
    fn of(subject: Solved, name: Text, is_whole: bool, budget: &Budget) -> Option<Self> {
        let (value, methods) = (subject.solution.grundy?, subject.wrong_methods(true, budget));
        Some(Self { subject, is_whole, name, value, methods })
    }

    /// Where the slip is, without giving the value away.
    pub fn reply(&self, said: u64) -> Text {
        match (said == self.value, self.is_whole) {
            (true, true) => msg!("probe-right", name = &self.name, said),
            (true, false) => msg!("probe-part-right", name = &self.name, said),
            (false, _) => msg!("probe-wrong", name = &self.name, said),
        }
    }
}
