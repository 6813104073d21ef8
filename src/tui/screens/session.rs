//! What outlives a screen: the bank, the learner's progress and the round under way.

use std::time::Instant;

use itertools::Itertools;
use rand::{RngExt, SeedableRng};

use super::Step;
use super::drill::Drill;
use crate::bank::{Bank, Fault, Random};
use crate::drill::{Filter, Library, Round, RoundKind, Sources, shell_word};
use crate::face::Registry;
use crate::progress::{Progress, Settings};
use crate::text::{Fallible, Locale, Text};
use crate::theory::Budget;
use crate::tui::SEED_RANGE;

pub struct Session {
    pub library: Library,
    pub progress: Progress,
    pub now: Instant,
    /// Kept here, so that leaving for the menu loses nothing, not even a half-typed answer.
    pub(super) drill: Option<Drill>,
    sources: Sources,
    /// `None` outside the drill, which has no closing line.
    next_seed: Option<u64>,
    /// Faults that showed only when a puzzle was drawn, in earlier rounds.
    late_faults: Vec<Fault>,
    /// Whether the user knows that another round would end the one that is under way.
    has_warned: bool,
}

impl Session {
    pub fn new(library: Library, sources: Sources, progress: Progress, seed: u64) -> Self {
        Self {
            library,
            progress,
            now: Instant::now(),
            drill: None,
            sources,
            next_seed: Some(seed),
            late_faults: Vec::new(),
            has_warned: false,
        }
    }

    pub fn without_drill(registry: Registry) -> Self {
        let library = Library { bank: Bank::default(), registry };
        Self { next_seed: None, ..Self::new(library, Sources::default(), Progress::default(), 0) }
    }

    pub fn seed(&self) -> u64 {
        self.next_seed.unwrap_or_default()
    }

    /// A round of the saved length, picked for the learner as far as the filter leaves room.
    pub fn practise(&mut self, filter: Filter, budget: &Budget) -> Step {
        let kind = if filter.is_open() { RoundKind::Adaptive } else { RoundKind::Seeded };
        self.start(kind, Filter { count: self.progress.settings.round_length, ..filter }, budget)
    }

    pub fn start(&mut self, kind: RoundKind, filter: Filter, budget: &Budget) -> Step {
        let (library, seed) = (&self.library, self.seed());
        let round = match kind {
            RoundKind::Seeded => Round::draw(library, filter, seed, budget),
            RoundKind::Mock(minutes) => Round::mock(&self.sources.shared().load(), filter, seed, minutes, budget),
            RoundKind::Adaptive | RoundKind::Sprint => {
                Round::dealt(kind, library, filter, seed, &self.progress.learner, budget)
            }
            RoundKind::Repeat | RoundKind::Retry | RoundKind::Twin => return self.practise(filter, budget),
        };
        self.begin(round, budget).map_or_else(Step::Say, |()| Step::ToRound)
    }

    pub fn begin(&mut self, round: Fallible<Round>, budget: &Budget) -> Fallible<()> {
        let round = round?;
        if let Some(warning) = self.warning_before_another_round().filter(|_| !self.has_warned) {
            self.has_warned = true;
            return Err(warning);
        }
        self.has_warned = false;
        self.wind_up(budget);
        self.next_seed = Some(Random::seed_from_u64(round.seed).random_range(0..SEED_RANGE));
        self.late_faults.extend(self.drill.take().into_iter().flat_map(|drill| drill.round.faults));
        self.drill = Some(Drill::new(round, &self.progress, self.now, budget));
        Ok(())
    }

    fn warning_before_another_round(&self) -> Option<Text> {
        match self.drill.as_ref().filter(|drill| !drill.is_over())?.round.kind {
            // The notebook can ask these again at any time.
            RoundKind::Retry | RoundKind::Twin => None,
            RoundKind::Mock(_) => Some(msg!("mock-under-way")),
            _ => Some(msg!("round-under-way")),
        }
    }

    pub fn resume_round(&mut self) {
        self.has_warned = false;
        if let Some(drill) = &mut self.drill {
            drill.resume(self.now);
        }
    }

    /// A contest that is left is handed in as it stands, so its answers are not lost.
    pub fn wind_up(&mut self, budget: &Budget) {
        if let Some(drill) = &mut self.drill {
            drill.stop_clock(&mut self.progress, self.now, budget);
        }
        self.progress.flush();
    }

    pub fn tick(&mut self, now: Instant, budget: &Budget) {
        self.now = now;
        if let Some(drill) = &mut self.drill {
            drill.tick(&mut self.progress, now, budget);
        }
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.drill.as_ref()?.next_second(self.now)
    }

    /// Saves what changed, and not what only a flag had chosen.
    pub fn remember(&mut self, before: Locale, after: Locale) -> Option<Text> {
        let saved = self.progress.settings;
        let lang = if after.lang == before.lang { saved.lang } else { Some(after.lang) };
        let ascii = if after.ascii == before.ascii { saved.ascii } else { after.ascii };
        self.progress.change(Settings { lang, ascii, ..saved })
    }

    fn faults(&self) -> impl Iterator<Item = &Fault> {
        let current = self.drill.iter().flat_map(|drill| &drill.round.faults);
        self.late_faults.iter().chain(current).unique_by(|fault| &fault.place)
    }

    /// A line that stays for as long as it is true.
    pub fn standing_notice(&self) -> Option<Text> {
        let was_damaged = !self.progress.notices().is_empty()
            && self.drill.as_ref().is_none_or(|drill| drill.round.attempts.len() < 2);
        let unsaved = self.progress.trouble.as_ref().map(|_| msg!("not-saving"));
        unsaved.or_else(|| was_damaged.then(|| msg!("store-set-aside")))
    }

    pub fn bank_notice(&self) -> Option<Text> {
        let count = self.library.bank.faults.len() + self.faults().count();
        (count > 0).then(|| msg!("bank-has-faults", count))
    }

    pub fn settings_notice(&self) -> Option<Text> {
        self.progress.settings_have_faults.then(|| msg!("settings-have-faults"))
    }

    pub fn round_notice(&self) -> Option<Text> {
        self.drill.as_ref().filter(|drill| !drill.round.faults.is_empty()).and_then(|_| self.bank_notice())
    }

    pub fn command(&self, round: &Round) -> Option<String> {
        let mut words = round.command(&self.library)?;
        // A contest's command is for others, and any other is for this learner.
        let profile = self.progress.profile.iter().filter(|_| !matches!(round.kind, RoundKind::Mock(_)));
        words.splice(1..1, profile.map(|name| format!("--profile {}", shell_word(name))).chain(self.sources.flags()));
        Some(format!("mexdrill {}", words.join(" ")))
    }

    pub fn closing_lines(&self) -> Vec<Text> {
        let trouble = self.progress.trouble.iter().map(|reason| msg!("not-saved").then(reason.clone()));
        let score = self.next_seed.map(|_| match &self.drill {
            Some(drill) => drill.closing_line(self),
            None => msg!("closing-score", answered = 0_u64, correct = 0_u64),
        });
        self.faults()
            .map(Fault::text)
            .chain(self.progress.notices().iter().dedup().cloned())
            .chain(trouble)
            .chain(score)
            .collect()
    }
}
