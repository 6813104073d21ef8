//! A user's work on one problem: the draft, the hints, each verdict, and what is logged of them.

use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;

use crate::bank::Problem;
use crate::crack::{Crack, Evidence, HandedProgram, USUAL_TIME_LIMIT, Verdict};
use crate::progress::{CrackDraft, MOST_MILLIS, Mode, Paper, Progress, Record, Setting, fresh_id};
use crate::text::{Fallible, Text};
use crate::theory::{Allowance, Budget};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum HandIn {
    Formula,
    Program,
}

pub struct CrackWork {
    pub crack: Crack,
    /// Inputs for a program, each with its output.
    pub samples: Vec<(String, String)>,
    pub draft: CrackDraft,
    /// The latest, and the warnings that its formula gave.
    pub verdict: Option<Verdict>,
    pub warnings: Vec<Text>,
    pub is_cracked: bool,
    judged_formula: String,
    /// Only the first attempt at a problem is rated, since the verdict gives something away.
    mode: Mode,
    round: String,
    /// While one is under way.
    pub(super) paper: Option<Box<Paper>>,
}

impl CrackWork {
    /// It goes on from the draft, if there is one. A first attempt is logged with this `mode` and `round`.
    pub fn open(
        problem: Arc<Problem>,
        (mode, round): (Mode, &str),
        progress: &mut Progress,
        allowance: Allowance,
        budget: &Budget,
    ) -> Fallible<Self> {
        let kept = progress.crack_drafts().into_iter().find(|draft| draft.is_of(&problem));
        let draft = CrackDraft { bank: problem.bank.clone(), ..kept.unwrap_or_else(|| CrackDraft::blank(&problem)) };
        let was_tried = progress.history().iter().any(|record| record.is_crack_of(&problem));

        let crack = Crack::open(problem, allowance, budget)?;
        Ok(Self {
            samples: crack.samples(budget)?,
            crack,
            judged_formula: String::new(),
            draft,
            verdict: None,
            warnings: Vec::new(),
            is_cracked: false,
            mode: if was_tried { Mode::Retry } else { mode },
            round: round.to_owned(),
            paper: None,
        })
    }

    /// What is cracked once the paper is handed in is practice, and adds nothing to its score.
    pub(super) fn leave_paper(&mut self) {
        self.paper = None;
        if self.mode == Mode::Mock {
            self.mode = Mode::Drill;
        }
    }

    pub fn spend(&mut self, time: Duration) {
        let millis = u32::try_from(time.as_millis()).unwrap_or(MOST_MILLIS);
        self.draft.millis = self.draft.millis.saturating_add(millis).min(MOST_MILLIS);
    }

    pub fn hints(&self) -> &[Text] {
        let hints = &self.crack.problem.hints;
        &hints[..hints.len().min(self.draft.hints.into())]
    }

    pub fn has_another_hint(&self) -> bool {
        self.hints().len() < self.crack.problem.hints.len()
    }

    pub fn was_tried(&self) -> bool {
        self.mode == Mode::Retry
    }

    pub fn has_unjudged_formula(&self) -> bool {
        !self.is_cracked && !self.draft.formula.trim().is_empty() && self.draft.formula != self.judged_formula
    }

    /// An error is no verdict, and nothing is logged of it.
    pub fn hand_in(&mut self, what: HandIn, progress: &mut Progress, budget: &Budget) -> Fallible<()> {
        match what {
            HandIn::Formula => self.hand_in_formula(&self.draft.formula.clone(), progress, budget),
            HandIn::Program => {
                let words = HandedProgram::words_of(&self.draft.program)?;
                self.hand_in_program(&words, USUAL_TIME_LIMIT, progress, budget)
            }
        }
    }

    pub fn hand_in_formula(&mut self, source: &str, progress: &mut Progress, budget: &Budget) -> Fallible<()> {
        let formula = self.crack.formula(source)?;
        let verdict = self.crack.judge_formula(&formula, budget)?;
        (self.warnings, self.judged_formula) = (formula.warnings(), source.to_owned());
        self.conclude(verdict, (HandIn::Formula, source.trim().to_owned()), progress);
        Ok(())
    }

    pub fn hand_in_program(
        &mut self,
        words: &[String],
        time_limit: Duration,
        progress: &mut Progress,
        budget: &Budget,
    ) -> Fallible<()> {
        let verdict = self.crack.judge_program(&HandedProgram::prepare(words, time_limit, budget)?, budget)?;
        self.warnings.clear();
        self.conclude(verdict, (HandIn::Program, shell_words::join(words)), progress);
        Ok(())
    }

    fn conclude(&mut self, mut verdict: Verdict, answer: (HandIn, String), progress: &mut Progress) {
        if let Verdict::Rejected(failure) = &mut verdict
            && let Evidence::TooLongToShow(case) = &failure.evidence
        {
            failure.words = failure.words.clone().then_maybe(progress.keep_counterexample(&self.draft, case));
        }

        self.log(Some(answer), verdict.is_accepted(), progress);
        self.is_cracked |= verdict.is_accepted();
        self.verdict = Some(verdict);
    }

    /// To look at the solution of a problem that was never tried is a miss.
    pub fn give_up(&mut self, progress: &mut Progress) {
        if !self.was_tried() {
            self.log(None, false, progress);
        }
    }

    fn log(&mut self, answer: Option<(HandIn, String)>, correct: bool, progress: &mut Progress) {
        let problem = &self.crack.problem;
        let by_program = answer.as_ref().is_some_and(|(what, _)| *what == HandIn::Program);
        progress.record([Record {
            format: Record::FORMAT,
            id: fresh_id(),
            round: self.round.clone(),
            mode: std::mem::replace(&mut self.mode, Mode::Retry),
            puzzle: problem.id.clone(),
            topic: problem.technique.key().to_owned(),
            level: problem.level,
            game: Some(problem.game.id.clone()),
            // A crack is about every position, so this says what is wanted of them.
            position: problem.wanted.key().to_owned(),
            ask: Record::CRACK.to_owned(),
            answer: answer.map(|(_, text)| text),
            correct,
            millis: self.draft.millis,
            hints: self.draft.hints,
            setting: Setting {
                bank: Some(problem.bank.clone()),
                by_program,
                paper: self.paper.clone(),
                ..Setting::default()
            },
            ..Record::default()
        }]);
    }

    /// A crack that is done needs no draft, since the log has its answer. Returns why it could not be kept.
    pub fn keep(&self, progress: &mut Progress) -> Option<Text> {
        let is_done = self.is_cracked && progress.trouble.is_none();
        let draft = if is_done { CrackDraft::blank(&self.crack.problem) } else { self.draft.clone() };
        progress.keep_crack_draft(CrackDraft { time: Timestamp::now(), ..draft })
    }

    /// Starts from what an earlier attempt handed in, unless there is a draft.
    pub fn recall(&mut self, record: &Record) {
        let text = if record.setting.by_program { &mut self.draft.program } else { &mut self.draft.formula };
        if let Some(answer) = record.answer.as_ref().filter(|_| text.trim().is_empty()) {
            text.clone_from(answer);
        }
    }
}
