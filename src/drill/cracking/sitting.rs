//! A sitting at one problem, or at a mock paper of three, with its clock and its saving.

use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::{Duration, Instant};

use itertools::Itertools;
use rand::{RngExt, SeedableRng};

use super::work::{CrackWork, HandIn};
use crate::bank::{Problem, Random, stable_hash};
use crate::crack::Seed;
use crate::drill::SEED_RANGE;
use crate::drill::fingerprint::paper;
use crate::progress::{Mode, Paper, Progress, Record, fresh_id};
use crate::text::{Fallible, Text};
use crate::theory::{Allowance, Budget};

const USUAL_MINUTES: u16 = 60;
const USUAL_LEVELS: RangeInclusive<u8> = 2..=4;
/// For a problem whose kind of pattern the paper does not have yet.
const TRIES_FOR_VARIETY: usize = 8;
/// A terminal that closes ends the program at once, so a draft is never older than this.
const SAVING_DELAY: Duration = Duration::from_millis(500);

/// All that decides a paper.
#[derive(Clone)]
pub struct PaperPlan {
    pub seed: u64,
    pub levels: Option<RangeInclusive<u8>>,
    pub minutes: Option<u16>,
}

struct TimedPaper {
    identity: Paper,
    /// `None` once it is handed in.
    ends: Option<Instant>,
    /// Which problems were cracked in time.
    score: Vec<bool>,
}

pub struct CrackSitting {
    pub works: Vec<CrackWork>,
    pub current: usize,
    paper: Option<TimedPaper>,
    /// Up to here, time has been put down to a problem.
    counted: Instant,
    unsaved_since: Option<Instant>,
}

impl PaperPlan {
    /// From the easiest level to the hardest, each with another kind of pattern where that can be had.
    fn problems(&self, budget: &Budget) -> Fallible<Vec<Problem>> {
        let (easiest, hardest) = self.levels.clone().unwrap_or(USUAL_LEVELS).into_inner();
        let mut random = Random::seed_from_u64(self.seed);
        let mut problems: Vec<Problem> = Vec::new();

        for level in [easiest, easiest.midpoint(hardest), hardest] {
            let mut draw = || {
                Seed { number: random.random_range(0..SEED_RANGE), technique: None, level: Some(level) }
                    .generate(budget)
            };
            let mut problem = draw()?;
            for _ in 0..TRIES_FOR_VARIETY {
                if problems.iter().all(|earlier| earlier.pattern != problem.pattern) {
                    break;
                }
                problem = draw()?;
            }
            problems.push(problem);
        }
        Ok(problems)
    }

    fn command(&self) -> String {
        let levels = self.levels.as_ref().map(|levels| format!(" --level {}-{}", levels.start(), levels.end()));
        let minutes = self.minutes.map(|minutes| format!(" --minutes {minutes}"));
        format!(
            "mexdrill mock --crack --seed {}{}{}",
            self.seed,
            levels.unwrap_or_default(),
            minutes.unwrap_or_default()
        )
    }
}

impl CrackSitting {
    fn of(works: Vec<CrackWork>, paper: Option<TimedPaper>) -> Self {
        Self { works, current: 0, paper, counted: Instant::now(), unsaved_since: None }
    }

    pub fn at(problem: Arc<Problem>, progress: &mut Progress, allowance: Allowance, budget: &Budget) -> Fallible<Self> {
        Ok(Self::of(vec![CrackWork::open(problem, (Mode::Drill, &fresh_id()), progress, allowance, budget)?], None))
    }

    /// The problem as the attempt kept it, with what was handed in then.
    pub fn again(record: &Record, progress: &mut Progress, allowance: Allowance, budget: &Budget) -> Fallible<Self> {
        let mut sitting = Self::at(Arc::new(record.problem()?), progress, allowance, budget)?;
        sitting.work_mut().recall(record);
        Ok(sitting)
    }

    pub fn of_paper(plan: PaperPlan, progress: &mut Progress, allowance: Allowance, budget: &Budget) -> Fallible<Self> {
        let round = fresh_id();
        let open = |problem| CrackWork::open(Arc::new(problem), (Mode::Mock, &round), progress, allowance, budget);
        let mut works: Vec<CrackWork> = plan.problems(budget)?.into_iter().map(open).try_collect()?;

        let games = works.iter().map(|work| &work.crack.problem.game.id).join(" ");
        let identity = paper(stable_hash(&games), works.len(), plan.command());
        for (work, number) in works.iter_mut().zip(1..) {
            work.paper = Some(identity.at(number));
        }

        let allowed = Duration::from_secs(60 * u64::from(plan.minutes.unwrap_or(USUAL_MINUTES)));
        Ok(Self::of(works, Some(TimedPaper { identity, ends: Some(Instant::now() + allowed), score: Vec::new() })))
    }

    pub fn work(&self) -> &CrackWork {
        &self.works[self.current]
    }

    pub fn work_mut(&mut self) -> &mut CrackWork {
        &mut self.works[self.current]
    }

    pub fn is_paper(&self) -> bool {
        self.paper.is_some()
    }

    /// While it is, there are no hints, no counterexamples and no solutions.
    pub fn is_under_way(&self) -> bool {
        self.time_left().is_some()
    }

    pub fn time_left(&self) -> Option<Duration> {
        Some(self.paper.as_ref()?.ends?.saturating_duration_since(self.counted))
    }

    /// When the clock on the screen next changes, or the draft is due to be saved.
    pub fn deadline(&self) -> Option<Instant> {
        let to_next_second = match self.time_left() {
            Some(left) => Some(left.subsec_millis()),
            None => (!self.work().is_cracked).then(|| 1_000 - self.work().draft.millis % 1_000),
        };
        let of_clock = to_next_second.map(|millis| self.counted + Duration::from_millis(u64::from(millis) + 1));
        of_clock.into_iter().chain(self.unsaved_since.map(|since| since + SAVING_DELAY)).min()
    }

    pub fn note_change(&mut self) {
        self.unsaved_since.get_or_insert(self.counted);
    }

    /// Returns what the user should know: that time is up, or that the draft could not be saved.
    pub fn tick(&mut self, now: Instant, progress: &mut Progress) -> Option<Text> {
        // Only whole milliseconds are counted, so that none are lost between ticks.
        let lap = Duration::from_millis(now.saturating_duration_since(self.counted).as_millis() as u64);
        self.counted += lap;
        if !self.work().is_cracked {
            self.work_mut().spend(lap);
        }

        if self.time_left() == Some(Duration::ZERO) {
            return Some(msg!("paper-time-up").then(self.hand_in_paper(progress)));
        }
        self.unsaved_since.filter(|&since| now >= since + SAVING_DELAY).and_then(|_| self.keep(progress))
    }

    pub fn keep(&mut self, progress: &mut Progress) -> Option<Text> {
        self.unsaved_since = None;
        let troubles = self.works.iter().filter_map(|work| work.keep(progress)).collect_vec();
        troubles.into_iter().next().map(|reason| msg!("crack-draft-not-kept").then(reason))
    }

    /// A formula that was never submitted is judged as it stands. Returns the score in words.
    pub fn hand_in_paper(&mut self, progress: &mut Progress) -> Text {
        let mut unreadable = Vec::new();
        for (work, number) in self.works.iter_mut().zip(1_u64..) {
            if work.has_unjudged_formula() && work.hand_in(HandIn::Formula, progress, &Budget::default()).is_err() {
                unreadable.push(msg!("paper-formula-faulty", number));
            }
        }

        self.works.iter_mut().for_each(CrackWork::leave_paper);
        if let Some(paper) = &mut self.paper {
            paper.ends = None;
            paper.score = self.works.iter().map(|work| work.is_cracked).collect();
        }
        let trouble = self.keep(progress);
        unreadable.into_iter().fold(self.score().unwrap_or_default(), Text::then).then_maybe(trouble)
    }

    /// Of a paper that has been handed in.
    pub fn score(&self) -> Option<Text> {
        let score = &self.paper.as_ref().filter(|paper| paper.ends.is_none())?.score;
        Some(msg!("paper-score", cracked = score.iter().filter(|&&is_cracked| is_cracked).count(), count = score.len()))
    }

    /// Saves all that is open. Returns the line to leave in the scrollback.
    pub fn close(&mut self, progress: &mut Progress) -> Text {
        if self.is_under_way() {
            self.hand_in_paper(progress);
        }
        let trouble = self.keep(progress);

        let (work, id) = (self.work(), &self.work().crack.problem.id);
        let line = match &self.paper {
            Some(TimedPaper { identity: Paper { fingerprint, command, .. }, .. }) => self
                .score()
                .unwrap_or_default()
                .then(msg!("paper-closing", fingerprint = fingerprint, command = command)),
            None if work.is_cracked => msg!("crack-closing-cracked", id),
            None if work.draft.is_blank() || trouble.is_some() => msg!("crack-closing-open", id),
            None => msg!("crack-closing-draft", id),
        };
        line.then_maybe(trouble)
    }
}
