//! A learner's progress while the program runs. It works on in memory whenever the store does not.

use std::path::PathBuf;

use itertools::Itertools;
use jiff::Timestamp;

use super::store::drafts::Drafts;
use super::store::file::unwritable;
use super::{CrackDraft, Home, Learner, PausedRound, Record, Settings, Store};
use crate::bank::Kinds;
use crate::text::{Fallible, Text};

#[derive(Default)]
pub struct Progress {
    pub learner: Learner,
    pub settings: Settings,
    pub settings_have_faults: bool,
    pub profile: Option<String>,
    /// That the profile had no attempts at the start, and may be another's name mistyped.
    pub profile_notice: Option<Text>,
    /// Why nothing is being saved just now.
    pub trouble: Option<Text>,
    /// The last round that was left unfinished, in this run or an earlier one.
    pub paused: Option<PausedRound>,
    kinds: Kinds,
    store: Option<Store>,
    /// Tried again with each new attempt, in case the disk has room by then.
    unsaved: Vec<Record>,
    drafts: Option<Drafts>,
    /// Those that have no store to be in, or could not be saved there. They last as long as the program runs.
    unsaved_cracks: Vec<CrackDraft>,
}

impl Progress {
    pub fn in_memory(kinds: Kinds) -> Self {
        Self { kinds, ..Self::default() }
    }

    pub fn open(home: Option<&Home>, kinds: Kinds) -> Self {
        let Some(home) = home else { return Self { trouble: Some(msg!("home-unknown")), ..Self::in_memory(kinds) } };
        let mut store = Store::new(&home.folder, kinds);
        if let Err(reason) = store.recover_drafts() {
            store.notices.push(reason);
        }
        // Adding nothing shows at once whether adding works.
        let (learner, trouble) = match store.add(&[]).map_err(|reason| (reason, store.learner())) {
            Ok((_, learner)) => (learner, None),
            Err((reason, Ok(learner))) => (learner, Some(reason)),
            Err((_, Err(reason))) => (Learner::default(), Some(reason)),
        };
        let (settings, faults) = Settings::load(&home.folder);
        let paused = PausedRound::load(&home.folder).unwrap_or_else(|reason| {
            store.notices.push(reason);
            None
        });
        let is_new = learner.attempts == 0 && trouble.is_none();
        Self {
            profile_notice: is_new.then(|| home.notice_of_empty_profile()).flatten(),
            learner,
            paused,
            settings,
            settings_have_faults: !faults.is_empty(),
            profile: home.profile.clone(),
            trouble,
            store: Some(store),
            ..Self::in_memory(kinds)
        }
    }

    pub fn notices(&self) -> &[Text] {
        self.store.as_ref().map_or(&[], |store| &store.notices)
    }

    fn stamped(&self, record: Record) -> Record {
        let millis = Timestamp::now().as_millisecond();
        let time = Timestamp::from_millisecond(millis).unwrap_or_default();
        Record { time, order: millis.max(self.learner.latest + 1), ..record }
    }

    /// Returns once the attempts are on disk, or are known not to be.
    pub fn record(&mut self, records: impl IntoIterator<Item = Record>) {
        for record in records {
            let record = self.stamped(record);
            self.learner.learn(&record, self.kinds);
            self.unsaved.push(record);
        }
        self.flush();
    }

    /// Takes the cause of an attempt that is recorded already.
    pub fn amend(&mut self, amended: &Record) {
        self.learner.suspect(amended);
        if let Some(record) = self.unsaved.iter_mut().find(|record| record.id == amended.id) {
            record.diagnosis.clone_from(&amended.diagnosis);
            record.setting.clone_from(&amended.setting);
        } else if let Some(store) = &mut self.store {
            self.trouble = store.amend(amended).err();
        }
    }

    pub fn flush(&mut self) {
        let Some(store) = &mut self.store else { return };
        if self.unsaved.is_empty() {
            return;
        }
        match store.add(&self.unsaved) {
            Ok((_, learner)) => {
                self.learner = learner;
                self.trouble = None;
                self.unsaved.clear();
            }
            Err(reason) => self.trouble = Some(reason),
        }
    }

    /// Keeps an answer that may still change safe from a crash. A later one with the same id replaces it.
    pub fn draft(&mut self, record: Record) {
        let Some(store) = &self.store else { return };
        let record = self.stamped(record);
        let drafts = self.drafts.take().map_or_else(|| Drafts::create(&store.folder), Ok);
        if let Err(error) = drafts.and_then(|drafts| self.drafts.insert(drafts).write(&record)) {
            self.trouble = Some(unwritable(&store.folder, &error));
        }
    }

    /// The final answers take the place of the drafts.
    pub fn hand_in(&mut self, records: Vec<Record>) {
        self.record(records);
        if let (Some(drafts), Some(store)) = (self.drafts.take(), &mut self.store)
            && self.unsaved.is_empty()
            && let Err(error) = drafts.discard()
        {
            store.notices.push(unwritable(&store.folder, &error));
        }
    }

    /// Keeps a round for the next start, or with `None` forgets the one that was kept.
    pub fn pause(&mut self, round: Option<PausedRound>) -> Option<Text> {
        self.paused = round;
        let folder = &self.store.as_ref()?.folder;
        let saved = self.paused.as_ref().map_or_else(|| PausedRound::remove(folder), |round| round.save(folder));
        saved.err().map(|error| unwritable(folder, &error))
    }

    /// The unfinished cracks, the latest first.
    pub fn crack_drafts(&mut self) -> Vec<CrackDraft> {
        let stored = self.store.as_mut().map(|store| CrackDraft::load_all(&store.folder, &mut store.notices));
        let all = self.unsaved_cracks.iter().rev().cloned().chain(stored.into_iter().flatten());
        all.unique_by(CrackDraft::key).filter(|draft| !draft.is_blank()).collect()
    }

    /// A blank draft takes the place of the one that was kept. Returns why it could not be saved.
    pub fn keep_crack_draft(&mut self, draft: CrackDraft) -> Option<Text> {
        self.unsaved_cracks.retain(|other| other.key() != draft.key());
        let saved = self
            .store
            .as_ref()
            .map(|store| draft.save(&store.folder).map_err(|error| unwritable(&store.folder, &error)));
        if saved != Some(Ok(())) {
            self.unsaved_cracks.push(draft);
        }
        saved?.err()
    }

    /// Returns where it is, or why it could not be saved.
    pub fn keep_counterexample(&self, draft: &CrackDraft, case: &str) -> Option<Text> {
        let folder = &self.store.as_ref()?.folder;
        Some(match draft.save_counterexample(folder, case) {
            Ok(path) => msg!("crack-whole-case", path = path.display().to_string()),
            Err(error) => unwritable(folder, &error),
        })
    }

    /// Every attempt, the oldest first. If the store cannot be read, that is the trouble, and only this run's are left.
    pub fn history(&mut self) -> Vec<Record> {
        let mut attempts = Vec::new();
        match self.store.as_mut().map(Store::attempts) {
            Some(Ok(stored)) => attempts = stored,
            Some(Err(reason)) => self.trouble = Some(reason),
            None => {}
        }
        attempts.extend(self.unsaved.iter().cloned());
        attempts
    }

    /// The learner as they would be had this round not been begun.
    pub fn learner_without(&mut self, round: &str) -> Learner {
        let mut learner = Learner::default();
        for record in self.history().iter().filter(|record| record.round != round) {
            learner.learn(record, self.kinds);
        }
        learner
    }

    /// Returns where the backup is, if there was any progress. With no backup that has everything, nothing is reset.
    pub fn reset(&mut self) -> Fallible<Option<PathBuf>> {
        self.flush();
        let store = self.store.as_mut().ok_or_else(|| msg!("home-unknown"))?;
        if let Some(reason) = self.trouble.as_ref().filter(|_| !self.unsaved.is_empty()) {
            return Err(reason.clone());
        }

        let backup = store.reset()?;
        self.learner = Learner::default();
        self.pause(None).map_or(Ok(backup), Err)
    }

    /// The change holds for this run even if it cannot be saved, and then the reason is returned.
    pub fn change(&mut self, settings: Settings) -> Option<Text> {
        let before = std::mem::replace(&mut self.settings, settings);
        let store = self.store.as_ref()?;
        settings.save(before, &store.folder).err().map(|error| unwritable(&store.folder, &error))
    }
}
