//! One run of the program: the library, the learner's progress, and one round after another.

use std::time::Instant;

use itertools::Itertools;
use rand::{RngExt, SeedableRng};

use super::questions::{Round, RoundKind};
use super::sitting::Sitting;
use crate::bank::{Fault, Random};
use crate::drill::filter::Filter;
use crate::drill::fingerprint::{hash_of, paper};
use crate::drill::library::{Library, Sources};
use crate::drill::{commands, report};
use crate::progress::{PausedRound, Progress};
use crate::text::{Fallible, Text};
use crate::theory::Budget;

/// Seeds that the program picks are below this, so they are easy to pass on.
pub const SEED_RANGE: u64 = 100_000;

fn seed_after(seed: u64) -> u64 {
    Random::seed_from_u64(seed).random_range(0..SEED_RANGE)
}

pub struct Trainer {
    pub library: Library,
    pub progress: Progress,
    /// The round under way, or the last.
    pub sitting: Option<Sitting>,
    /// As of the last tick.
    pub now: Instant,
    pub next_seed: u64,
    /// How the last crack was left, unless a round came after it.
    pub crack_summary: Option<Text>,
    sources: Sources,
    /// Faults that showed only when a puzzle was tried, in earlier rounds.
    late_faults: Vec<Fault>,
    /// Whether the user knows that another round would end the one that is under way.
    has_warned: bool,
    /// Why the round could not be kept for the next start, if it could not.
    pause_trouble: Option<Text>,
    /// How to undo each reset of this run.
    backups: Vec<Text>,
}

impl Trainer {
    pub fn new(library: Library, sources: Sources, progress: Progress, seed: u64) -> Self {
        Self {
            library,
            progress,
            sitting: None,
            now: Instant::now(),
            next_seed: seed,
            crack_summary: None,
            sources,
            late_faults: Vec::new(),
            has_warned: false,
            pause_trouble: None,
            backups: Vec::new(),
        }
    }

    /// A round of the saved length, picked for the learner as far as the filter leaves room.
    pub fn practice_round(&self, filter: Filter, budget: &Budget) -> Fallible<Round> {
        let kind = if filter.is_open() { RoundKind::Adaptive } else { RoundKind::Seeded };
        self.new_round(kind, Filter { count: self.progress.settings.round_length, ..filter }, budget)
    }

    pub fn new_round(&self, kind: RoundKind, filter: Filter, budget: &Budget) -> Fallible<Round> {
        let (library, seed) = (&self.library, self.next_seed);
        match kind {
            RoundKind::Seeded => Round::seeded(library, filter, seed, budget),
            RoundKind::Mock(minutes) => {
                let shared = self.sources.shared().load();
                Round::mock(&shared, filter.starting_at(&self.progress.learner, &shared.bank), seed, minutes, budget)
            }
            RoundKind::Test => Round::test(library, filter, seed, budget),
            RoundKind::Adaptive | RoundKind::Sprint => {
                Round::dealt(kind, library, filter, seed, &self.progress.learner, budget)
            }
            RoundKind::Repeat | RoundKind::Retry | RoundKind::Twin => self.practice_round(filter, budget),
        }
    }

    /// While another round is under way, this refuses once, with a warning.
    pub fn begin(&mut self, mut round: Round, budget: &Budget) -> Fallible<()> {
        if !self.has_warned
            && let Some(warning) = self.warning_before_another_round()
        {
            self.has_warned = true;
            return Err(warning);
        }
        self.has_warned = false;

        self.hand_in(budget);
        if let Some(last) = self.sitting.take() {
            self.late_faults.extend(last.round.faults);
        }
        if round.is_mock()
            && let Some(command) = self.command(&round)
        {
            round.paper = Some(paper(hash_of(&round.questions), round.questions.len(), command));
        }
        self.next_seed = seed_after(round.seed);
        self.crack_summary = None;
        self.sitting = Some(Sitting::new(round, &self.progress, self.now, budget));
        Ok(())
    }

    /// Starts the course afresh, and says where the backup is.
    pub fn reset(&mut self, budget: &Budget) -> Fallible<Text> {
        self.wind_up(budget);
        let backup = self.progress.reset()?;
        self.sitting = None;

        let news = report::reset(backup.as_deref(), self.progress.profile.as_deref());
        self.backups.extend(backup.map(|_| news.clone()));
        Ok(news)
    }

    pub fn take_seed(&mut self) -> u64 {
        let next = seed_after(self.next_seed);
        std::mem::replace(&mut self.next_seed, next)
    }

    /// A round from an earlier run, or from before this one, that can be gone on with.
    pub fn waiting_round(&self) -> Option<&PausedRound> {
        let current = self.sitting.as_ref().map(|sitting| &sitting.scored().id);
        self.progress.paused.as_ref().filter(|paused| current != Some(&paused.id))
    }

    pub fn take_up_waiting_round(&mut self, budget: &Budget) -> Fallible<()> {
        let paused = self.waiting_round().ok_or_else(|| msg!("paused-none"))?.clone();
        if paused.sources != self.sources.flags() {
            let flags =
                self.profile_flag().into_iter().chain(paused.sources).chain(["--continue".to_owned()]).join(" ");
            return Err(msg!("paused-other-bank", command = format!("mexdrill drill {flags}")));
        }
        let resumed = Round::resumed(&paused, &self.library, &self.progress, budget);
        let (round, so_far) = resumed.map_err(|reason| msg!("paused-gone").then(reason))?;

        self.begin(round, budget)?;
        if let Some(sitting) = &mut self.sitting {
            sitting.learner_before = self.progress.learner_without(&paused.id);
        }
        match (self.sitting.as_mut().and_then(Sitting::working_mut), so_far) {
            (Some(working), Some(so_far)) => working.take_up(so_far, &paused.typed, budget),
            _ => Ok(()),
        }
    }

    /// Keeps the round for the next start. One with no answer yet does not take the place of another that waits.
    pub fn keep_round(&mut self) {
        let Some(sitting) = &self.sitting else { return };
        let is_the_kept_one = self.progress.paused.as_ref().is_some_and(|paused| paused.id == sitting.scored().id);
        let may_replace = is_the_kept_one || self.progress.paused.is_none() || !sitting.round.attempts.is_empty();

        match sitting.paused(self.sources.flags()) {
            Some(round) if may_replace => self.pause_trouble = self.progress.pause(Some(round)),
            None if is_the_kept_one => self.pause_trouble = self.progress.pause(None),
            _ => {}
        }
    }

    pub fn unfinished_round(&self) -> Option<&Round> {
        self.sitting.as_ref().map(|sitting| &sitting.round).filter(|round| !round.is_over())
    }

    fn warning_before_another_round(&self) -> Option<Text> {
        match self.unfinished_round()?.kind {
            // The notebook can ask these again at any time.
            RoundKind::Retry | RoundKind::Twin => None,
            RoundKind::Mock(_) => Some(msg!("mock-under-way")),
            _ => Some(msg!("round-under-way")),
        }
    }

    /// Time away from the round is not time spent on its question.
    pub fn resume(&mut self) {
        self.has_warned = false;
        if let Some(sitting) = &mut self.sitting {
            sitting.clock.lap(self.now);
        }
    }

    pub fn tick(&mut self, now: Instant, budget: &Budget) {
        self.now = now;
        if let Some(sitting) = &mut self.sitting {
            sitting.tick(now, &mut self.progress, budget);
        }
    }

    /// Saves all that is open, since the program ends.
    pub fn wind_up(&mut self, budget: &Budget) {
        self.hand_in(budget);
        self.keep_round();
    }

    /// A contest that is left is handed in as it stands, so its answers are not lost.
    fn hand_in(&mut self, budget: &Budget) {
        if let Some(sitting) = &mut self.sitting {
            sitting.hand_in(self.now, &mut self.progress, budget);
        }
        self.progress.flush();
    }

    fn faults(&self) -> impl Iterator<Item = &Fault> {
        let current = self.sitting.iter().flat_map(|sitting| &sitting.round.faults);
        self.late_faults.iter().chain(current).unique_by(|fault| &fault.place)
    }

    pub fn bank_notice(&self) -> Option<Text> {
        let count = self.library.bank.faults.len() + self.faults().count();
        (count > 0).then(|| msg!("bank-has-faults", count))
    }

    /// A line that stays for as long as it is true.
    pub fn standing_notice(&self) -> Option<Text> {
        if self.progress.trouble.is_some() {
            return Some(msg!("not-saving"));
        }
        let has_just_begun = self.sitting.as_ref().is_none_or(|sitting| sitting.round.attempts.len() < 2);
        (has_just_begun && !self.progress.notices().is_empty()).then(|| msg!("store-set-aside"))
    }

    /// The command that asks a round's questions again.
    pub fn command(&self, round: &Round) -> Option<String> {
        let mut words = round.command(&self.library)?;
        // A contest's command is for others, and any other is for this learner.
        let profile = self.profile_flag().filter(|_| !round.is_mock());
        words.splice(1..1, profile.into_iter().chain(self.sources.flags()));
        Some(format!("mexdrill {}", words.join(" ")))
    }

    fn profile_flag(&self) -> Option<String> {
        commands::profile_flag(self.progress.profile.as_deref())
    }

    /// What to leave in the scrollback.
    pub fn closing_lines(&self) -> Vec<Text> {
        let mut lines = self.faults().map(Fault::text).collect_vec();
        lines.extend(self.progress.notices().iter().dedup().cloned());
        lines.extend(self.backups.iter().cloned());
        if let Some(reason) = &self.progress.trouble {
            lines.push(msg!("not-saved").then(reason.clone()));
        }
        if let (Some(reason), None) = (&self.pause_trouble, &self.progress.trouble) {
            lines.push(msg!("paused-not-kept").then(reason.clone()));
        }
        if self.sitting.is_some() || self.crack_summary.is_none() {
            lines.push(self.closing_score());
        }
        lines.extend(self.crack_summary.clone());
        lines
    }

    fn closing_score(&self) -> Text {
        let Some(sitting) = &self.sitting else { return msg!("closing-score", answered = 0_u64, correct = 0_u64) };
        let round = sitting.scored();
        let answered = round.attempts.iter().filter(|attempt| !round.was_left_blank(attempt)).count();
        let again = self.command(round).map(|command| match round.kind {
            RoundKind::Adaptive => msg!("closing-same-questions", command),
            _ => msg!("closing-same-round", command),
        });
        msg!("closing-score", answered, correct = round.correct())
            .then_maybe(sitting.timed_result(round))
            .then_maybe(again)
    }
}
