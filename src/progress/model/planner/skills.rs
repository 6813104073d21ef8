//! Which of the skills that a learner has met is worth a question: one that is due, weak or faint.

use itertools::Itertools;

use super::offers::Offer;
use super::{Planner, Purpose, WITHIN_REACH};
use crate::bank::{Kind, Unit};
use crate::progress::model::schedule::Skill;

/// A skill whose hardest puzzle is this many levels below the learner is not worth a question, unless it is weak.
const OUTGROWN_BY: f64 = 2.0;
/// In weak skills.
const STRUGGLING_FROM: usize = 4;

/// A skill, and the puzzles that exercise it with nothing new to teach.
pub struct Candidate<'a> {
    unit: &'a Unit,
    pub kind: &'static Kind,
    pub offers: Vec<Offer<'a>>,
    skill: Option<Skill>,
    /// How often this round has asked it.
    uses: usize,
}

impl Candidate<'_> {
    fn levels(&self) -> impl Iterator<Item = f64> {
        self.offers.iter().map(|offer| f64::from(offer.puzzle.level))
    }

    fn is_weak(&self) -> bool {
        self.skill.is_some_and(Skill::is_weak)
    }
}

impl<'a> Planner<'a, '_> {
    pub(super) fn skills(&self, offers: &[Offer<'a>]) -> Vec<Candidate<'a>> {
        let is_taught = |offer: &&Offer<'_>| !offer.step.has_card() || self.mastery.has_learnt(offer.unit, offer.step);
        let taught = offers.iter().filter(is_taught).copied().collect_vec();

        let mut candidates = Vec::new();
        for offers in taught.chunk_by(|one, other| std::ptr::eq(one.unit, other.unit)) {
            let unit = offers[0].unit;
            candidates.extend(offers.iter().flat_map(|offer| &offer.puzzle.kinds).unique().map(|&kind| Candidate {
                unit,
                kind,
                offers: offers.iter().copied().filter(|offer| offer.puzzle.kinds.contains(&kind)).collect(),
                skill: self.mastery.learner.skill(&unit.topic, kind.key),
                uses: self.count(|pick| pick.kind == kind && pick.puzzle.topic == unit.topic),
            }));
        }
        candidates
    }

    /// One that is due, or else one that is weak, as far as the round has room for those.
    pub(super) fn skill_to_refresh<'c>(
        &self,
        candidates: &'c [Candidate<'a>],
        has_more_to_teach: bool,
    ) -> Option<(&'c Candidate<'a>, Purpose)> {
        let room = |purpose, share: usize| share.saturating_sub(self.count(|pick| pick.purpose == purpose));

        // However many are due after a break, they take no more than their share, so there is no backlog.
        let review_share = if has_more_to_teach { self.length * 3 / 5 } else { self.length };
        let most_faded = self.due(candidates).into_iter().take(room(Purpose::Review, review_share));
        if let Some(due) = most_faded.min_by_key(|due| (self.changes_kind(due), self.kinds.place(due.kind))) {
            return Some((due, Purpose::Review));
        }

        // Someone who is struggling needs more of what they have met, and less that is new.
        let weak = candidates.iter().filter(|candidate| candidate.is_weak()).count();
        let weak_share = if weak >= STRUGGLING_FROM { self.length / 2 } else { self.length / 5 };
        let weakest = self.weakest(candidates).filter(|_| room(Purpose::Weak, weak_share) > 0);
        weakest.map(|weakest| (weakest, Purpose::Weak))
    }

    /// Those that this round has not asked yet, the most faded first.
    pub(super) fn due<'c>(&self, candidates: &'c [Candidate<'a>]) -> Vec<&'c Candidate<'a>> {
        let fresh = candidates.iter().filter(|candidate| candidate.uses == 0 && !self.is_outgrown(candidate));
        let due =
            fresh.filter_map(|candidate| Some((candidate.skill.filter(|skill| skill.is_due(self.now))?, candidate)));
        let faded = due.sorted_by(|one, other| one.0.recall(self.now).total_cmp(&other.0.recall(self.now)));
        faded.map(|(_, candidate)| candidate).collect()
    }

    fn is_outgrown(&self, candidate: &Candidate<'_>) -> bool {
        let level = self.mastery.learner.rating.level();
        candidate.levels().all(|own| own + OUTGROWN_BY <= level) && !candidate.is_weak()
    }

    /// Switching between kinds of question causes slips that teach nothing.
    fn changes_kind(&self, candidate: &Candidate<'_>) -> bool {
        self.asked.last().is_some_and(|last| last.kind != candidate.kind)
    }

    /// A unit that is still being learnt gets its questions step by step.
    fn weakest<'c>(&self, candidates: &'c [Candidate<'a>]) -> Option<&'c Candidate<'a>> {
        let fresh =
            candidates.iter().filter(|candidate| candidate.uses == 0 && self.mastery.has_passed(candidate.unit));
        let weak =
            fresh.filter_map(|candidate| Some((candidate.skill.filter(|skill| skill.is_weak())?.form, candidate)));
        weak.min_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, candidate)| candidate)
    }

    /// With nothing due, weak or new, the skill that is least sure, among those that this round has asked least.
    pub(super) fn faintest<'c>(&self, candidates: &'c [Candidate<'a>]) -> Option<&'c Candidate<'a>> {
        let claim = |candidate: &Candidate<'_>| {
            let target = self.target(candidate.unit);
            let sureness = candidate.skill.map_or(0.5, |skill| skill.recall(self.now) * skill.form);
            let distance = candidate.levels().map(|level| (level - target).abs().round()).fold(f64::MAX, f64::min);
            let is_too_hard = candidate.levels().all(|level| level > target + WITHIN_REACH);
            candidate.uses as f64 + f64::from(sureness) + if is_too_hard { 2.0 * distance } else { distance / 2.0 }
        };
        candidates.iter().min_by(|one, other| claim(one).total_cmp(&claim(other)))
    }
}
