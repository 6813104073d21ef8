//! Chooses each question of the default round: due skills, then weak ones, then what is new.

use std::sync::Arc;

use itertools::Itertools;
use jiff::Timestamp;
use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::schedule::Skill;
use crate::bank::{Kind, Kinds, Puzzle, Random};
use crate::progress::Learner;

/// A skill whose hardest puzzle is this many levels below the learner is not worth a question, unless it is weak.
const OUTGROWN_BY: f64 = 2.0;
/// New skills wait while their easiest puzzle is more than this many levels above the learner.
const WITHIN_REACH: f64 = 1.0;
/// In weak skills.
const STRUGGLING_FROM: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Purpose {
    #[default]
    Practice,
    Review,
    Weak,
    New,
}

#[derive(Clone)]
pub struct Pick {
    pub puzzle: Arc<Puzzle>,
    pub kind: &'static Kind,
    pub purpose: Purpose,
}

pub struct Planner<'a> {
    pub learner: &'a Learner,
    pub kinds: Kinds,
    /// In the order of the syllabus.
    pub pool: &'a [Arc<Puzzle>],
    /// The round so far, and its whole length.
    pub asked: &'a [Pick],
    pub length: usize,
    pub now: Timestamp,
}

/// A skill, and the puzzles that exercise it.
struct Candidate<'a> {
    topic: &'a str,
    kind: &'static Kind,
    puzzles: Vec<&'a Arc<Puzzle>>,
    skill: Option<Skill>,
    /// How often this round has asked it.
    uses: usize,
    /// The level that suits the learner.
    target: f64,
}

impl Candidate<'_> {
    fn levels(&self) -> impl Iterator<Item = f64> {
        self.puzzles.iter().map(|puzzle| f64::from(puzzle.level))
    }

    /// In whole levels, from the nearest puzzle.
    fn distance(&self) -> usize {
        self.levels().map(|level| (level - self.target).abs().round() as usize).min().unwrap_or(0)
    }

    fn is_within_reach(&self) -> bool {
        self.levels().any(|level| level <= self.target + WITHIN_REACH)
    }
}

impl<'a> Planner<'a> {
    /// `None` only if the pool is empty.
    pub fn pick(&self, random: &mut Random) -> Option<Pick> {
        let candidates = self.candidates();
        let (candidate, purpose) = self.choose_skill(&candidates)?;
        let misfit = |puzzle: &Arc<Puzzle>, random: &mut Random| {
            let repeats = self.count(|pick| Arc::ptr_eq(&pick.puzzle, puzzle)) as f64;
            // A puzzle that is well out of reach is worse than any repeat.
            let above = f64::from(puzzle.level) - candidate.target;
            above.abs() + 20.0 * (above - WITHIN_REACH).max(0.0) + 1.5 * repeats + random.random_range(0.0..0.9)
        };
        let scored = candidate.puzzles.iter().map(|&puzzle| (misfit(puzzle, random), puzzle));
        let (_, puzzle) = scored.min_by(|one, other| one.0.total_cmp(&other.0))?;
        Some(Pick { puzzle: puzzle.clone(), kind: candidate.kind, purpose })
    }

    fn choose_skill<'c>(&self, candidates: &'c [Candidate<'a>]) -> Option<(&'c Candidate<'a>, Purpose)> {
        let room = |purpose, share: usize| share.saturating_sub(self.count(|pick| pick.purpose == purpose));
        let new = self.new_skill(candidates);

        // However many are due after a break, they take no more than their share, so there is no backlog.
        let review_share = if new.is_some() { self.length * 3 / 5 } else { self.length };
        if let Some(due) = self.review(candidates, room(Purpose::Review, review_share)) {
            return Some((due, Purpose::Review));
        }

        // Someone who is struggling needs more of what they have met, and less that is new.
        let weak = candidates.iter().filter(|candidate| candidate.skill.is_some_and(Skill::is_weak)).count();
        let weak_share = if weak >= STRUGGLING_FROM { self.length / 2 } else { self.length / 5 };
        if room(Purpose::Weak, weak_share) > 0
            && let Some(weakest) = self.weakest(candidates)
        {
            return Some((weakest, Purpose::Weak));
        }

        match new {
            Some(new) if new.skill.is_none() => Some((new, Purpose::New)),
            Some(new) => Some((new, Purpose::Practice)),
            None => Some((self.faintest(candidates)?, Purpose::Practice)),
        }
    }

    fn count(&self, test: impl Fn(&Pick) -> bool) -> usize {
        self.asked.iter().filter(|pick| test(pick)).count()
    }

    fn candidates(&self) -> Vec<Candidate<'a>> {
        // The rating needs many answers to climb, and a run of quick ones should not wait for it.
        let haste = f64::from(self.learner.quick_streak.min(6)) / 6.0;
        let mut candidates = Vec::new();
        for (topic, puzzles) in &self.pool.iter().chunk_by(|puzzle| puzzle.topic.as_str()) {
            // A new topic starts gently, unless the last answers have all been easy.
            let caution = if self.learner.has_met(topic) || self.learner.quick_streak > 2 { 0.0 } else { 1.0 };
            let (puzzles, target) = (puzzles.collect_vec(), (self.learner.level_in(topic) + haste - caution).max(1.0));
            candidates.extend(puzzles.iter().flat_map(|puzzle| &puzzle.kinds).unique().map(|&kind| Candidate {
                topic,
                kind,
                puzzles: puzzles.iter().copied().filter(|puzzle| puzzle.kinds.contains(&kind)).collect(),
                skill: self.learner.skill(topic, kind.key),
                uses: self.count(|pick| pick.kind == kind && pick.puzzle.topic == topic),
                target,
            }));
        }
        candidates
    }

    fn is_outgrown(&self, candidate: &Candidate<'_>) -> bool {
        let is_easy = candidate.levels().all(|level| level + OUTGROWN_BY <= self.learner.rating.level());
        is_easy && !candidate.skill.is_some_and(Skill::is_weak)
    }

    /// Switching between kinds of question causes slips that teach nothing.
    fn changes_kind(&self, candidate: &Candidate<'_>) -> bool {
        self.asked.last().is_some_and(|last| last.kind != candidate.kind)
    }

    /// Of the `room` that have faded most, one of the kind that was just asked.
    fn review<'c>(&self, candidates: &'c [Candidate<'a>], room: usize) -> Option<&'c Candidate<'a>> {
        let fresh = candidates.iter().filter(|candidate| candidate.uses == 0 && !self.is_outgrown(candidate));
        let due =
            fresh.filter_map(|candidate| Some((candidate.skill.filter(|skill| skill.is_due(self.now))?, candidate)));
        let faded = due.sorted_by(|one, other| one.0.recall(self.now).total_cmp(&other.0.recall(self.now)));
        faded
            .take(room)
            .map(|(_, candidate)| candidate)
            .min_by_key(|candidate| (self.changes_kind(candidate), self.kinds.place(candidate.kind)))
    }

    fn weakest<'c>(&self, candidates: &'c [Candidate<'a>]) -> Option<&'c Candidate<'a>> {
        let fresh = candidates.iter().filter(|candidate| candidate.uses == 0);
        let weak =
            fresh.filter_map(|candidate| Some((candidate.skill.filter(|skill| skill.is_weak())?.form, candidate)));
        weak.min_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, candidate)| candidate)
    }

    /// Once a round, a new kind of question in an earlier topic. Otherwise the first topic that is not passed.
    fn new_skill<'c>(&self, candidates: &'c [Candidate<'a>]) -> Option<&'c Candidate<'a>> {
        let topic_uses = |topic: &str| self.count(|pick| pick.puzzle.topic == topic);
        let mut unmet = candidates.iter().filter(|candidate| {
            let is_unmet = candidate.skill.is_none() && candidate.uses == 0 && self.learner.has_passed(candidate.topic);
            is_unmet && candidate.is_within_reach() && !self.is_outgrown(candidate)
        });
        if self.count(|pick| pick.purpose == Purpose::New) == 0
            && let Some(deeper) = unmet.clone().find(|candidate| topic_uses(candidate.topic) == 0)
        {
            return Some(deeper);
        }

        let open = candidates
            .iter()
            .filter(|candidate| !self.learner.has_passed(candidate.topic) && candidate.is_within_reach());
        let Some(first) = open.clone().next() else { return unmet.next() };
        let kinds = open.filter(|candidate| candidate.topic == first.topic);
        kinds.min_by_key(|candidate| (2 * candidate.distance() + candidate.uses, self.changes_kind(candidate)))
    }

    /// With nothing due, weak or new, the skill that is least sure, among those that this round has asked least.
    fn faintest<'c>(&self, candidates: &'c [Candidate<'a>]) -> Option<&'c Candidate<'a>> {
        let claim = |candidate: &Candidate<'_>| {
            let sureness = candidate.skill.map_or(0.5, |skill| skill.recall(self.now) * skill.form);
            candidate.uses as f32 + sureness + candidate.distance() as f32 / 2.0
        };
        candidates.iter().min_by(|one, other| claim(one).total_cmp(&claim(other)))
    }
}
