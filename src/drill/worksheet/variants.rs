//! Which questions a worksheet has, in what order, and how one student's differ from another's.

use std::collections::HashSet;

use itertools::Itertools;
use rand::SeedableRng;

use crate::bank::{Bank, Random};
use crate::drill::fingerprint::{fingerprint, hash_of};
use crate::drill::library::Library;
use crate::drill::question::Question;
use crate::drill::round::Round;
use crate::text::{Fallible, Text};
use crate::theory::Budget;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Order {
    Rising,
    Bank,
    Drill,
}

pub struct Worksheet<'a> {
    pub round: &'a Round,
    /// From 1, where there are variants.
    pub variant: Option<usize>,
    /// In the order of the paper.
    pub questions: Vec<Question>,
    /// Where each question comes in the round.
    pub places: Vec<usize>,
}

impl Order {
    /// The places of the round's questions, in this order.
    fn places(self, round: &Round, bank: &Bank) -> Vec<usize> {
        let rank = |question: &Question| match self {
            Self::Rising => Some(usize::from(question.puzzle.level)),
            Self::Bank => bank.puzzles.iter().position(|puzzle| puzzle.id == question.puzzle.id),
            Self::Drill => None,
        };
        (0..round.questions.len()).sorted_by_cached_key(|&place| rank(&round.questions[place])).collect()
    }
}

impl<'a> Worksheet<'a> {
    pub fn of(round: &'a Round, order: Order, bank: &Bank) -> Self {
        Self::arranged(round, None, &round.questions, order.places(round, bank))
    }

    /// Each has the same puzzles at the same numbers, with positions of its own. The first has the round's, and none
    /// depends on how many follow it.
    pub fn variants(
        round: &'a Round,
        order: Order,
        count: usize,
        library: &Library,
        budget: &Budget,
    ) -> Fallible<Vec<Self>> {
        let places = order.places(round, &library.bank);
        let mut sheets = vec![Self::arranged(round, Some(1), &round.questions, places.clone())];
        let mut seen_by_anyone = round.questions.iter().map(Question::identity).collect();

        for variant in 2..=count {
            let mut random = Random::seed_from_u64(round.seed);
            random.set_stream(variant as u64);
            let questions = twins(round, library, &mut seen_by_anyone, &mut random, budget)?;
            sheets.push(Self::arranged(round, Some(variant), &questions, places.clone()));
        }
        Ok(sheets)
    }

    fn arranged(round: &'a Round, variant: Option<usize>, questions: &[Question], places: Vec<usize>) -> Self {
        Self { round, variant, questions: places.iter().map(|&place| questions[place].clone()).collect(), places }
    }

    /// What tells which key goes with a sheet. The seed would do, but would let a student print the key.
    pub(super) fn label(&self) -> Text {
        let fingerprint = fingerprint(hash_of(&self.questions));
        match self.variant {
            Some(variant) => msg!("sheet-variant", variant, fingerprint),
            None => msg!("sheet-fingerprint", fingerprint),
        }
    }
}

/// A twin of each question. Once a puzzle has run out of positions, it takes one that another student has.
fn twins(
    round: &Round,
    library: &Library,
    seen_by_anyone: &mut HashSet<String>,
    random: &mut Random,
    budget: &Budget,
) -> Fallible<Vec<Question>> {
    let (mut twins, mut seen_here) = (Vec::new(), HashSet::new());
    for like in &round.questions {
        let mut draw = |seen: &mut HashSet<String>| {
            library.question(&like.puzzle, like.kind, seen, random, budget).map_err(|fault| fault.text())
        };
        let twin = match draw(seen_by_anyone)? {
            Some(twin) => twin,
            None => draw(&mut seen_here)?.unwrap_or_else(|| like.clone()),
        };
        seen_here.insert(twin.identity());
        twins.push(twin);
    }
    Ok(twins)
}

/// The numbers at which two variants have the same question.
pub fn shared_numbers(sheets: &[Worksheet<'_>]) -> Vec<usize> {
    let count = sheets.first().map_or(0, |sheet| sheet.questions.len());
    let is_shared = |number: &usize| !sheets.iter().map(|sheet| sheet.questions[number - 1].identity()).all_unique();
    (1..=count).filter(is_shared).collect()
}
