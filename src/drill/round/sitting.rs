//! A round under way. It goes from a question to its marking and on to the next, until it is over.

use std::time::{Duration, Instant};

use super::clock::Clock;
use super::exam::Exam;
use super::questions::{Round, RoundKind};
use super::second_try::SecondTry;
use super::working::Working;
use crate::drill::feedback::Attempt;
use crate::drill::library::Library;
use crate::drill::question::Answer;
use crate::progress::{Learner, Progress, Suspects};
use crate::text::{Fallible, Text};
use crate::theory::Budget;

const MISS_COST: Duration = Duration::from_secs(10);

pub struct Sitting {
    pub round: Round,
    pub stage: Stage,
    pub clock: Clock,
    /// When the clock ran out, if it did.
    pub timed_out: Option<Instant>,
    /// The round that this one follows up. A second try does not improve its score.
    origin: Option<Box<Round>>,
    pub(super) learner_before: Learner,
}

pub enum Stage {
    Asking(Box<Working>),
    Exam(Exam),
    /// The last attempt was a miss, and its answer is not shown yet.
    Missed(Box<SecondTry>),
    /// The last attempt waits to be read.
    Marked,
    Over,
}

pub enum Answered {
    /// The question stays open: a game goes on, or a miss can be tried again.
    GoesOn,
    /// With anything that there is to say beyond the feedback.
    Counted(Option<Text>),
    /// In a contest, it stays open to change.
    Kept,
}

impl Sitting {
    pub fn new(round: Round, progress: &Progress, now: Instant, budget: &Budget) -> Self {
        Self {
            stage: if round.is_mock() {
                Stage::Exam(Exam::new(&round, budget))
            } else {
                Stage::next_of(&round, budget)
            },
            clock: Clock::start(round.time_allowed(), now),
            timed_out: None,
            origin: None,
            learner_before: progress.learner.clone(),
            round,
        }
    }

    /// The round that the score and the closing line are about.
    pub fn scored(&self) -> &Round {
        self.origin.as_deref().unwrap_or(&self.round)
    }

    /// The question that is open, if one is.
    pub fn working(&self) -> Option<&Working> {
        match &self.stage {
            Stage::Asking(working) => Some(working),
            Stage::Missed(second) => Some(&second.working),
            Stage::Exam(exam) if !exam.is_on_sheet => exam.workings.get(exam.current),
            _ => None,
        }
    }

    pub fn working_mut(&mut self) -> Option<&mut Working> {
        match &mut self.stage {
            Stage::Asking(working) => Some(working),
            Stage::Missed(second) => Some(&mut second.working),
            Stage::Exam(exam) if !exam.is_on_sheet => exam.workings.get_mut(exam.current),
            _ => None,
        }
    }

    pub fn allows_help(&self) -> bool {
        !self.clock.is_running() && !self.is_testing()
    }

    pub fn is_testing(&self) -> bool {
        self.round.kind == RoundKind::Test && !self.round.is_over()
    }

    pub fn allows_giving_up(&self) -> bool {
        !matches!(self.stage, Stage::Exam(_))
    }

    /// Comes before whatever a key does. The time since the last one was spent on the open question.
    pub fn note_key(&mut self, now: Instant) {
        let lap = self.clock.lap(now);
        if let Some(working) = self.working_mut() {
            working.time += lap;
        }
    }

    pub fn tick(&mut self, now: Instant, progress: &mut Progress, budget: &Budget) {
        if self.clock.left(now) == Some(Duration::ZERO) {
            self.hand_in(now, progress, budget);
            self.timed_out = Some(now);
        }
    }

    /// Ends a timed round with the answers that it has.
    pub fn hand_in(&mut self, now: Instant, progress: &mut Progress, budget: &Budget) {
        if !self.clock.is_running() {
            return;
        }
        self.clock.stop();
        self.note_key(now);
        if let Stage::Exam(exam) = &self.stage {
            exam.hand_in(&mut self.round, progress, budget);
        }
        self.round.cut_short();
        self.stage = Stage::Over;
    }

    /// `None` is "I don't know". An answer that the engine could not judge is an error, and is not counted.
    pub fn answer(
        &mut self,
        answer: Option<Answer>,
        library: &Library,
        progress: &mut Progress,
        budget: &Budget,
    ) -> Fallible<Answered> {
        let attempt = match &mut self.stage {
            Stage::Asking(working) => working.answer(answer, budget)?,
            Stage::Exam(exam) => {
                exam.go_to(exam.next_unanswered(), &self.round, progress, budget);
                return Ok(Answered::Kept);
            }
            Stage::Missed(second) => {
                if let (Some(answer), Some(attempt)) = (answer, self.round.attempts.last_mut())
                    && !second.answer(answer, attempt, progress, budget)?
                {
                    return Ok(Answered::GoesOn);
                }
                return Ok(self.show_feedback());
            }
            Stage::Marked | Stage::Over => return Ok(Answered::Kept),
        };
        match attempt {
            Some(attempt) => self.count(attempt, library, progress, budget),
            None => Ok(Answered::GoesOn),
        }
    }

    /// Saves a first answer at once, whatever follows it.
    fn count(
        &mut self,
        mut attempt: Attempt,
        library: &Library,
        progress: &mut Progress,
        budget: &Budget,
    ) -> Fallible<Answered> {
        // A position whose answer has been seen is no evidence of the learner's methods.
        let suspects = if attempt.question.is_retry { Suspects::new() } else { progress.learner.suspects.clone() };
        attempt.diagnose(&suspects, budget)?;
        let record = self.round.record(&attempt);
        progress.record([record.clone()]);
        if self.clock.is_running() {
            return Ok(Answered::Counted(Some(self.sprint_on(attempt, library, progress, budget))));
        }

        // The answer is counted by now, so an Esc must not stop this half way.
        let probe = attempt.probe(&progress.learner.suspects, &budget.uninterrupted());
        let second = self.working().and_then(|working| SecondTry::after(&attempt, record, working, probe));
        let fails_test = self.is_testing() && !attempt.is_correct();
        self.round.attempts.push(attempt);
        if fails_test {
            self.round.cut_short();
        }
        let Some(second) = second else { return Ok(self.show_feedback()) };
        self.stage = Stage::Missed(Box::new(second));
        Ok(Answered::GoesOn)
    }

    fn show_feedback(&mut self) -> Answered {
        self.stage = Stage::Marked;
        Answered::Counted(self.round.has_missed_a_topic_twice().then(|| msg!("lesson-may-help")))
    }

    /// The miss that is being looked into or tried again, with its attempt.
    pub fn second_try(&self) -> Option<(&SecondTry, &Attempt)> {
        if let Stage::Missed(second) = &self.stage { Some((second, self.round.attempts.last()?)) } else { None }
    }

    pub fn skip_probe(&mut self) {
        if let (Stage::Missed(second), Some(attempt)) = (&mut self.stage, self.round.attempts.last()) {
            second.skip_probe(attempt);
        }
    }

    /// A sprint has one line in place of the feedback, and a miss costs time.
    fn sprint_on(&mut self, attempt: Attempt, library: &Library, progress: &Progress, budget: &Budget) -> Text {
        let mut line = msg!("sprint-right");
        if !attempt.is_correct() {
            self.clock.take_off(MISS_COST);
            line = msg!("sprint-miss", cost = MISS_COST.as_secs(), verdict = &attempt.marking.verdict);
        }
        self.round.attempts.push(attempt);
        self.ask_next(library, progress, budget);
        line
    }

    pub fn ask_next(&mut self, library: &Library, progress: &Progress, budget: &Budget) {
        self.round.deal(library, &progress.learner, budget);
        self.stage = Stage::next_of(&self.round, budget);
        if self.round.is_over() {
            self.clock.stop();
        }
    }

    /// In a contest, goes to a question, or with `None` to the answer sheet.
    pub fn go_to(&mut self, question: Option<usize>, progress: &mut Progress, budget: &Budget) {
        if let Stage::Exam(exam) = &mut self.stage {
            exam.go_to(question, &self.round, progress, budget);
        }
    }

    /// Asks a fresh position of an attempt's puzzle.
    pub fn ask_twin(
        &mut self,
        attempt: usize,
        library: &Library,
        progress: &Progress,
        budget: &Budget,
    ) -> Fallible<()> {
        let like = self.round.attempts[attempt].question.clone();
        // The score of a test or a timed round is final, so its twin is a round of its own.
        if self.round.time_allowed().is_some() || self.round.kind == RoundKind::Test {
            self.follow_up(Round::twin(library, &like, self.round.seed, budget)?, progress, budget);
        } else {
            self.round.add_twin(library, &like, budget)?;
            self.ask_next(library, progress, budget);
        }
        Ok(())
    }

    pub fn retry_misses(&mut self, progress: &Progress, budget: &Budget) {
        let missed = self.round.attempts.iter().filter(|attempt| !attempt.is_correct());
        let retry = Round::retry(missed.map(|attempt| attempt.question.clone()).collect(), self.round.seed);
        self.follow_up(retry, progress, budget);
    }

    fn follow_up(&mut self, next: Round, progress: &Progress, budget: &Budget) {
        let next = Self::new(next, progress, self.clock.last_key(), budget);
        let before = std::mem::replace(self, next);
        self.learner_before = before.learner_before;
        self.origin = Some(before.origin.unwrap_or(Box::new(before.round)));
    }

    /// Goes back to the results of the round that this one follows up. False if there is none.
    pub fn return_to_origin(&mut self) -> bool {
        let Some(origin) = self.origin.take() else { return false };
        self.round = *origin;
        self.stage = Stage::Over;
        true
    }

    /// What a timed round has to say beyond its score.
    pub fn timed_result(&self, round: &Round) -> Option<Text> {
        let best = self.learner_before.best_sprint;
        match round.kind {
            RoundKind::Sprint if round.correct() > best => Some(msg!("sprint-new-best", score = round.correct())),
            RoundKind::Sprint if best > 0 => Some(msg!("sprint-best", best)),
            RoundKind::Mock(_) => Some(msg!("mock-fingerprint", fingerprint = round.fingerprint())),
            _ => None,
        }
    }
}

impl Stage {
    fn next_of(round: &Round, budget: &Budget) -> Self {
        match round.current() {
            Some(question) => Self::Asking(Box::new(Working::new(question, budget))),
            None => Self::Over,
        }
    }
}
