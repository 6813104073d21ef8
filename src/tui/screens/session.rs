//! What outlives a screen: the trainer, and the look of its round.

use std::time::{Duration, Instant};

use super::round::panel::RoundPanel;
use crate::drill::{Round, Trainer};
use crate::progress::Settings;
use crate::text::{Fallible, Locale, Text};
use crate::theory::Budget;

pub struct Session {
    pub trainer: Trainer,
    /// Kept here, so that leaving for the menu loses nothing, not even a half-typed answer.
    pub(super) panel: RoundPanel,
}

impl Session {
    pub fn new(trainer: Trainer) -> Self {
        Self { trainer, panel: RoundPanel::default() }
    }

    pub fn begin(&mut self, round: Round, budget: &Budget) -> Fallible<()> {
        self.trainer.begin(round, budget)?;
        self.panel = RoundPanel::default();
        Ok(())
    }

    pub fn take_up_waiting_round(&mut self, budget: &Budget) -> Fallible<()> {
        self.trainer.take_up_waiting_round(budget)?;
        self.panel = RoundPanel::default();
        if let Some(working) = self.trainer.sitting.as_ref().and_then(|sitting| sitting.working()) {
            self.panel.answering.next_turn(working);
        }
        Ok(())
    }

    /// When the clock on the screen next changes.
    pub fn deadline(&self) -> Option<Instant> {
        let now = self.trainer.now;
        let left = self.trainer.sitting.as_ref()?.clock.left(now)?;
        Some(now + Duration::from_nanos(left.subsec_nanos().into()) + Duration::from_millis(1))
    }

    /// Saves what changed, and not what only a flag had chosen.
    pub fn remember(&mut self, before: Locale, after: Locale) -> Option<Text> {
        let saved = self.trainer.progress.settings;
        let lang = if after.lang == before.lang { saved.lang } else { Some(after.lang) };
        let ascii = if after.ascii == before.ascii { saved.ascii } else { after.ascii };
        self.trainer.progress.change(Settings { lang, ascii, ..saved })
    }

    pub fn round_notice(&self) -> Option<Text> {
        if self.trainer.sitting.as_ref()?.round.faults.is_empty() { None } else { self.trainer.bank_notice() }
    }
}
