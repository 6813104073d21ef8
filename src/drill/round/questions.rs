//! A round: its questions, and the attempts at them.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use itertools::Itertools;
use jiff::Timestamp;
use rand::SeedableRng;

use super::dealer::{Dealer, read_code};
use crate::bank::{Fault, Kind, Puzzle, Random};
use crate::drill::feedback::Attempt;
use crate::drill::filter::Filter;
use crate::drill::fingerprint::{fingerprint, hash_of};
use crate::drill::library::Library;
use crate::drill::question::{Question, kinds};
use crate::progress::{Learner, Mastery, Mode, Paper, Pick, Planner, Purpose, Record, fresh_id, par_time};
use crate::text::Fallible;
use crate::theory::Budget;

/// From this level, telling which game it is belongs to the question.
const UNNAMED_FROM_LEVEL: u8 = 3;
/// From this level of the learner, the default round goes on into the folded groups.
const ADVANCED_FROM_LEVEL: f64 = 3.5;
const SPRINT_TIME: Duration = Duration::from_secs(180);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoundKind {
    /// The seed and the filter give every question.
    Seeded,
    /// Each question is picked for the learner as they stand.
    Adaptive,
    /// An adaptive round again, from its code.
    Repeat,
    /// Questions that were asked before.
    Retry,
    /// A fresh position of a puzzle from the notebook.
    Twin,
    /// One question on each step of a unit, which passes it if none is missed.
    Test,
    Sprint,
    /// With the minutes, if they were chosen.
    Mock(Option<u16>),
}

pub struct Round {
    pub kind: RoundKind,
    pub id: String,
    pub filter: Filter,
    pub seed: u64,
    /// Those made so far.
    pub questions: Vec<Question>,
    /// One for each of the first questions.
    pub attempts: Vec<Attempt>,
    /// Puzzles that turned out to be broken, and were passed over.
    pub faults: Vec<Fault>,
    /// How many questions are still to be dealt.
    pub undealt: usize,
    /// For a mock contest, once it has begun.
    pub(super) paper: Option<Paper>,
    pub(super) random: Random,
    pub(super) dealer: Dealer,
    /// The learner's level when a sprint began.
    first_level: Option<usize>,
    is_mixed: bool,
    pub(super) seen: HashSet<String>,
}

impl Round {
    pub(super) fn empty(kind: RoundKind, filter: Filter, seed: u64, pool: &[Arc<Puzzle>]) -> Self {
        Self {
            kind,
            id: fresh_id(),
            filter,
            seed,
            questions: Vec::new(),
            attempts: Vec::new(),
            faults: Vec::new(),
            undealt: 0,
            paper: None,
            random: Random::seed_from_u64(seed),
            dealer: Dealer::new(pool.to_vec(), seed),
            first_level: None,
            is_mixed: !pool.iter().map(|puzzle| &puzzle.topic).all_equal(),
            seen: HashSet::new(),
        }
    }

    pub(super) fn unless_empty(self, budget: &Budget) -> Fallible<Self> {
        budget.check()?;
        match (self.faults.first(), &self.questions[..]) {
            (Some(fault), []) => Err(fault.text()),
            (None, []) => Err(msg!("filter-empty", flags = self.filter.flags().join(" "))),
            _ => Ok(self),
        }
    }

    /// An adaptive round or a sprint, with its first question.
    pub fn dealt(
        kind: RoundKind,
        library: &Library,
        filter: Filter,
        seed: u64,
        learner: &Learner,
        budget: &Budget,
    ) -> Fallible<Self> {
        filter.select(&library.bank)?;
        let pool = Self::pool_for(&filter, library, learner);
        let varied = if pool.iter().any(|puzzle| puzzle.is_random()) { usize::MAX } else { pool.len() };
        let undealt = if kind == RoundKind::Sprint { varied } else { filter.count.min(varied) };
        let mut round = Self { undealt, ..Self::empty(kind, filter, seed, &pool) };
        round.deal(library, learner, budget);
        round.unless_empty(budget)
    }

    /// The puzzles that may be picked for this learner, in the order of the syllabus.
    pub(super) fn pool_for(filter: &Filter, library: &Library, learner: &Learner) -> Vec<Arc<Puzzle>> {
        let pool = library.bank.in_syllabus_order().into_iter().filter(|puzzle| filter.admits(puzzle)).collect_vec();
        let is_ready =
            |puzzle: &Puzzle| learner.rating.level() >= ADVANCED_FROM_LEVEL || learner.has_met(&puzzle.topic);
        filter.without_groups(pool, &library.bank, is_ready)
    }

    pub fn repeat(library: &Library, code: &str, budget: &Budget) -> Fallible<Self> {
        let (seed, picks) = read_code(code, library)?;
        let pool = picks.iter().map(|pick| pick.puzzle.clone()).collect_vec();
        let mut round = Self::empty(RoundKind::Repeat, Filter::default(), seed, &pool);
        for pick in picks {
            round.questions.extend(round.dealer.deal(pick, library, budget).map_err(|fault| fault.text())?);
        }
        round.seen.clone_from(&round.dealer.seen);
        round.unless_empty(budget)
    }

    pub fn retry(questions: Vec<Question>, seed: u64) -> Self {
        let seen = questions.iter().map(|question| question.identity()).collect();
        let questions = questions.into_iter().map(|question| Question { is_retry: true, ..question }).collect();
        Self { questions, seen, ..Self::empty(RoundKind::Retry, Filter::default(), seed, &[]) }
    }

    pub fn twin(library: &Library, like: &Question, seed: u64, budget: &Budget) -> Fallible<Self> {
        let mut round = Self { kind: RoundKind::Twin, questions: Vec::new(), ..Self::retry(vec![like.clone()], seed) };
        round.add_twin(library, like, budget)?;
        Ok(round)
    }

    /// Deals the next question, if one is wanted and none is waiting.
    pub fn deal(&mut self, library: &Library, learner: &Learner, budget: &Budget) {
        while self.undealt > 0 && self.current().is_none() {
            let Some(pick) = self.pick(library, learner) else {
                self.undealt = 0;
                return;
            };
            match self.dealer.deal(pick, library, budget) {
                Ok(Some(question)) => {
                    self.seen.insert(question.identity());
                    self.undealt -= 1;
                    self.questions.push(question);
                    self.add_card(library, learner, budget);
                }
                Ok(None) => {}
                Err(_) if budget.check().is_err() => self.undealt = 0,
                Err(fault) => self.faults.push(fault),
            }
        }
    }

    fn pick(&mut self, library: &Library, learner: &Learner) -> Option<Pick> {
        let mastery = &Mastery::new(library.bank.course(), learner);
        if self.kind == RoundKind::Sprint {
            let level = *self.first_level.get_or_insert(learner.rating.level() as usize);
            return self.dealer.sprint_pick(level, self.correct(), mastery, &mut self.random);
        }
        let Dealer { pool, dealt: asked, .. } = &self.dealer;
        let planner = Planner {
            mastery,
            kinds: library.bank.kinds,
            pool,
            is_chosen: !self.filter.topics.is_empty(),
            asked,
            length: self.filter.count,
            now: Timestamp::now(),
        };
        planner.pick(&mut self.random)
    }

    /// Puts its step's card beside the open question of an adaptive round, until the step is learnt and after a miss.
    pub(super) fn add_card(&mut self, library: &Library, learner: &Learner, budget: &Budget) {
        if self.kind != RoundKind::Adaptive {
            return;
        }
        let Some(question) = self.questions.get_mut(self.attempts.len()) else { return };
        let course = library.bank.course();
        let Some((unit, step)) = course.step_of(&question.puzzle.topic, &question.puzzle.id) else { return };

        let was_missed = learner.practice(&question.puzzle.id).ends_in_a_miss();
        let follows_a_miss = was_missed || matches!(question.purpose, Purpose::Easier | Purpose::Back);
        let is_new = !Mastery::new(course, learner).has_learnt(unit, step);
        if is_new || follows_a_miss {
            match library.aside(step, &budget.uninterrupted()) {
                Ok(aside) => question.aside = aside,
                Err(reason) => self.faults.push(question.puzzle.fault(reason)),
            }
        }
    }

    /// The command, without its bank, that asks the same questions of anyone. Twins are no part of it.
    pub fn command(&self, library: &Library) -> Option<Vec<String>> {
        let (name, minutes) = match self.kind {
            RoundKind::Seeded => ("drill", None),
            RoundKind::Mock(minutes) => ("mock", minutes.map(|minutes| format!("--minutes {minutes}"))),
            RoundKind::Adaptive | RoundKind::Repeat => {
                return Some(vec!["drill".to_owned(), format!("--repeat {}", self.dealer.code(library)?)]);
            }
            RoundKind::Retry | RoundKind::Twin | RoundKind::Test | RoundKind::Sprint => return None,
        };
        let flags = self.filter.flags().into_iter().chain(minutes).chain([format!("--seed {}", self.seed)]);
        Some([name.to_owned()].into_iter().chain(flags).collect())
    }

    /// The same for two people exactly if they had the same questions.
    pub fn fingerprint(&self) -> String {
        fingerprint(hash_of(&self.questions))
    }

    /// A contest allows a quarter more than par, in whole fives of minutes.
    pub fn time_allowed(&self) -> Option<Duration> {
        let par =
            self.questions.iter().map(|question| par_time(question.puzzle.level, question.kind.key, kinds()).as_secs());
        match self.kind {
            RoundKind::Sprint => Some(SPRINT_TIME),
            RoundKind::Mock(Some(minutes)) => Some(Duration::from_secs(60 * u64::from(minutes))),
            RoundKind::Mock(None) => Some(Duration::from_secs((par.sum::<u64>() * 5 / 4).div_ceil(300) * 300)),
            _ => None,
        }
    }

    pub fn length(&self) -> usize {
        self.questions.len().saturating_add(self.undealt)
    }

    pub fn is_over(&self) -> bool {
        self.attempts.len() == self.length()
    }

    pub fn is_mock(&self) -> bool {
        matches!(self.kind, RoundKind::Mock(_))
    }

    pub fn was_left_blank(&self, attempt: &Attempt) -> bool {
        self.is_mock() && attempt.submission.answer.is_none()
    }

    /// The question that waits for an answer.
    pub fn current(&self) -> Option<&Question> {
        self.questions.get(self.attempts.len())
    }

    /// Leaves out whatever has not been answered.
    pub(super) fn cut_short(&mut self) {
        self.undealt = 0;
        self.questions.truncate(self.attempts.len());
    }

    /// Makes a fresh position of the same puzzle the next question.
    pub(super) fn add_twin(&mut self, library: &Library, like: &Question, budget: &Budget) -> Fallible<()> {
        if like.puzzle.all_kinds().contains(like.kind)
            && let Some(twin) = self.fresh(library, &like.puzzle, like.kind, budget)
        {
            self.questions.insert(self.attempts.len(), Question { aside: like.aside.clone(), ..twin });
            return Ok(());
        }
        Err(msg!("no-twin"))
    }

    pub fn record(&self, attempt: &Attempt) -> Record {
        let mode = match self.kind {
            _ if attempt.question.is_retry => Mode::Retry,
            RoundKind::Sprint => Mode::Sprint,
            RoundKind::Mock(_) => Mode::Mock,
            _ if attempt.question.purpose == Purpose::Review => Mode::Review,
            _ => Mode::Drill,
        };
        let mut record = attempt.record(&self.id, mode);
        record.setting.tests_out = self.is_passed_by(attempt);
        record
    }

    pub fn correct(&self) -> usize {
        self.attempts.iter().filter(|attempt| attempt.is_correct()).count()
    }

    pub fn streak(&self) -> usize {
        self.attempts.iter().rev().take_while(|attempt| attempt.is_correct()).count()
    }

    pub(super) fn has_missed_a_topic_twice(&self) -> bool {
        let [.., before, last] = &self.attempts[..] else { return false };
        !before.is_correct() && !last.is_correct() && before.question.puzzle.topic == last.question.puzzle.topic
    }

    /// Whether the topic and the game may be named before the answer is in.
    pub fn names(&self, question: &Question) -> bool {
        let is_being_taught = question.aside.is_some();
        question.may_be_named() && (!self.is_mixed || is_being_taught || question.puzzle.level < UNNAMED_FROM_LEVEL)
    }

    pub(super) fn fresh(
        &mut self,
        library: &Library,
        puzzle: &Arc<Puzzle>,
        kind: &'static Kind,
        budget: &Budget,
    ) -> Option<Question> {
        let made = library.question(puzzle, kind, &mut self.seen, &mut self.random, budget);
        made.unwrap_or_else(|fault| {
            self.faults.push(fault);
            None
        })
    }
}
