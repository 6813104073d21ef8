//! Deals questions one at a time, for rounds in which the next depends on the last answer.
//!
//! Each question has its own stream of the seed, so the seed and the puzzles that were picked repeat the round.

use std::collections::HashSet;
use std::sync::Arc;

use itertools::Itertools;
use rand::SeedableRng;
use rand::seq::IndexedRandom;

use crate::bank::{Fault, Kind, Puzzle, Random, stable_hash};
use crate::drill::library::Library;
use crate::drill::question::Question;
use crate::progress::{Mastery, Pick, Purpose};
use crate::text::{Fallible, typed};
use crate::theory::Budget;

const RIGHT_ANSWERS_A_LEVEL: usize = 4;
const FIRST_SPRINT_PUZZLES: usize = 24;
const MORE_PUZZLES_A_POINT: usize = 10;
const TAG_LENGTH: usize = 4;

pub struct Dealer {
    pub pool: Vec<Arc<Puzzle>>,
    pub dealt: Vec<Pick>,
    pub seen: HashSet<String>,
    seed: u64,
}

fn tag(puzzle: &Puzzle, kind: &Kind) -> String {
    let hash = stable_hash(&format!("{} {}", puzzle.id, kind.key));
    (0..TAG_LENGTH as u32).filter_map(|place| char::from_digit((hash / 36_u64.pow(place) % 36) as u32, 36)).collect()
}

/// The seed and the picks of a code that [`Dealer::code`] wrote.
pub fn read_code(code: &str, library: &Library) -> Fallible<(u64, Vec<Pick>)> {
    let refusal = || msg!("repeat-unknown", code = typed::excerpt(code));
    let folded = typed::fold(code);
    let (seed, tags) = folded.split_once('-').filter(|(_, tags)| !tags.is_empty()).ok_or_else(refusal)?;
    let seed = seed.parse().map_err(|_| refusal())?;

    let all = library.bank.puzzles.iter().flat_map(|puzzle| puzzle.all_kinds().map(move |kind| (puzzle, kind)));
    let known = all.into_group_map_by(|(puzzle, kind)| tag(puzzle, kind).into_bytes());
    let mut picks = Vec::new();
    for tag in tags.as_bytes().chunks(TAG_LENGTH) {
        let Some(&[(puzzle, kind)]) = known.get(tag).map(Vec::as_slice) else { return Err(refusal()) };
        picks.push(Pick { puzzle: puzzle.clone(), kind, purpose: Purpose::Practice });
    }
    Ok((seed, picks))
}

impl Dealer {
    pub fn new(pool: Vec<Arc<Puzzle>>, seed: u64) -> Self {
        Self { pool, dealt: Vec::new(), seen: HashSet::new(), seed }
    }

    /// A puzzle that is broken or has run out of positions leaves the pool.
    pub fn deal(&mut self, pick: Pick, library: &Library, budget: &Budget) -> Result<Option<Question>, Fault> {
        let mut random = Random::seed_from_u64(self.seed);
        random.set_stream(self.dealt.len() as u64 + 1);
        let sample = library.question(&pick.puzzle, pick.kind, &mut self.seen, &mut random, budget);
        if !matches!(sample, Ok(Some(_))) || !pick.puzzle.is_random() {
            self.pool.retain(|other| !Arc::ptr_eq(other, &pick.puzzle));
        }
        let Some(question) = sample? else { return Ok(None) };
        let purpose = pick.purpose;
        self.dealt.push(pick);
        Ok(Some(Question { purpose, ..question }))
    }

    /// A puzzle of the level that the score has reached, if possible one that is learnt and not among the last few.
    pub fn sprint_pick(
        &self,
        first_level: usize,
        score: usize,
        mastery: &Mastery<'_>,
        random: &mut Random,
    ) -> Option<Pick> {
        let level = first_level + score / RIGHT_ANSWERS_A_LEVEL;
        // The course opens up with the score, so that a beginner's sprint starts with what comes first in it.
        let open = FIRST_SPRINT_PUZZLES + MORE_PUZZLES_A_POINT * score;

        let mut choices = Vec::new();
        for (place, puzzle) in self.pool.iter().enumerate() {
            let step = mastery.course.step_of(&puzzle.topic, &puzzle.id);
            let is_learnt = step.is_some_and(|(unit, step)| mastery.has_learnt(unit, step));
            let is_recent = self.dealt.iter().rev().take(8).any(|pick| Arc::ptr_eq(&pick.puzzle, puzzle));
            let misfit =
                usize::from(puzzle.level).abs_diff(level) + 2 * usize::from(!is_learnt) + 3 * usize::from(is_recent);
            if is_learnt || place < open {
                choices.extend(puzzle.kinds.iter().map(|&kind| (puzzle, kind, misfit)));
            }
        }
        let best = choices.into_iter().min_set_by_key(|&(_, kind, misfit)| (!kind.is_quick, kind.is_played, misfit));
        best.choose(random).map(|&(puzzle, kind, _)| Pick { puzzle: puzzle.clone(), kind, purpose: Purpose::Practice })
    }

    /// `None` if two puzzles of the bank share a tag, so that the code would not say which.
    pub fn code(&self, library: &Library) -> Option<String> {
        let code = format!("{}-{}", self.seed, self.dealt.iter().map(|pick| tag(&pick.puzzle, pick.kind)).join(""));
        read_code(&code, library).is_ok().then_some(code)
    }
}
