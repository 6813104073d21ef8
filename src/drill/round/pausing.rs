//! Turns a round under way into what is kept of it between runs, and back.

use itertools::Itertools;

use super::questions::{Round, RoundKind};
use super::sitting::{Sitting, Stage};
use crate::drill::feedback::{Attempt, Marking, Submission, question_of, submission_of};
use crate::drill::filter::Filter;
use crate::drill::library::Library;
use crate::progress::{PausedRound, Pick, Progress, Record};
use crate::text::{Fallible, Text};
use crate::theory::Budget;

/// A round against the clock ends when it is left, and the notebook can ask a retry again at any time.
const KEPT_KINDS: [(&str, RoundKind); 3] =
    [("seeded", RoundKind::Seeded), ("adaptive", RoundKind::Adaptive), ("repeat", RoundKind::Repeat)];

impl Sitting {
    /// `None` for a round that is over, or of a kind that is not kept.
    pub(super) fn paused(&self, sources: Vec<String>) -> Option<PausedRound> {
        let round = Some(&self.round).filter(|round| !round.is_over())?;
        let (kind, _) = KEPT_KINDS.iter().find(|(_, kind)| *kind == round.kind)?;
        let open = if let Stage::Asking(working) = &self.stage { Some(working) } else { None };

        let waiting = round.questions[round.attempts.len()..].iter().enumerate().map(|(place, question)| {
            let so_far = open.filter(|_| place == 0).map(|working| working.submission(None));
            Attempt::new(question, so_far.unwrap_or_default(), Marking::bare(false, Text::default()))
        });
        let kept = |attempt: &Attempt| {
            (Record { setting: attempt.setting(true), ..round.record(attempt) }, attempt.question.purpose)
        };
        let Filter { topics, puzzles, kinds, levels, count } = round.filter.clone();
        Some(PausedRound {
            format: PausedRound::FORMAT,
            id: round.id.clone(),
            kind: (*kind).to_owned(),
            seed: round.seed,
            sources,
            topics,
            puzzles,
            asks: kinds.iter().map(|kind| kind.key.to_owned()).collect(),
            levels: levels.into_inner(),
            count,
            questions: round.attempts.iter().map(kept).chain(waiting.map(|attempt| kept(&attempt))).collect(),
            answered: round.attempts.len(),
            typed: open
                .filter(|working| !working.is_in_a_game())
                .map(|working| working.typed.clone())
                .unwrap_or_default(),
            dealt: round
                .dealer
                .dealt
                .iter()
                .map(|pick| (pick.puzzle.id.clone(), pick.kind.key.to_owned(), pick.purpose))
                .collect(),
            undealt: round.undealt,
        })
    }
}

impl Round {
    /// The round, and the work so far on its open question, if one had been dealt.
    pub(super) fn resumed(
        paused: &PausedRound,
        library: &Library,
        progress: &Progress,
        budget: &Budget,
    ) -> Fallible<(Self, Option<Submission>)> {
        let (_, kind) =
            KEPT_KINDS.into_iter().find(|(key, _)| *key == paused.kind).ok_or_else(|| msg!("import-newer"))?;
        let filter = Filter {
            topics: paused.topics.clone(),
            puzzles: paused.puzzles.clone(),
            kinds: paused.asks.iter().map(|key| library.bank.kinds.read(key)).try_collect()?,
            levels: paused.levels.0..=paused.levels.1,
            count: paused.count,
        };
        let pool = Self::pool_for(&filter, library, &progress.learner);
        let mut round = Self::empty(kind, filter, paused.seed, &pool);
        (round.id, round.undealt) = (paused.id.clone(), paused.undealt);

        let mut so_far = None;
        for (place, (record, purpose)) in paused.questions.iter().enumerate() {
            let mut question = question_of(record, library, budget)?;
            question.purpose = *purpose;
            if place < paused.answered {
                round.attempts.push(Attempt::again(&question, record, library, budget)?);
            } else if place == paused.answered {
                so_far = Some(submission_of(record, &question, budget));
            }
            round.seen.insert(question.identity());
            round.questions.push(question);
        }

        // A puzzle that has left the bank since is simply not known to have been dealt.
        let pick = |(id, ask, purpose): &(String, String, _)| {
            let puzzle = library.bank.puzzles.iter().find(|puzzle| puzzle.id == *id)?.clone();
            Some(Pick { puzzle, kind: library.bank.kinds.find(ask)?, purpose: *purpose })
        };
        round.dealer.dealt = paused.dealt.iter().filter_map(pick).collect();
        round.dealer.seen.clone_from(&round.seen);
        round.add_card(library, &progress.learner, budget);
        round.deal(library, &progress.learner, budget);
        Ok((round, so_far))
    }
}
