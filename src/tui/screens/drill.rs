//! A round on screen: it goes from asking to feedback and back, and ends in the summary.

use std::time::{Duration, Instant};

use super::asking::{Asking, Reply};
use super::exam::Exam;
use super::feedback::Feedback;
use super::playing::Playing;
use super::summary::{Choice, Summary};
use super::{Scene, Screen, Session, Step};
use crate::drill::{Library, Round, RoundKind};
use crate::progress::Progress;
use crate::text::Fallible;
use crate::theory::Budget;
use crate::tui::actions::{Action, Context};
use crate::tui::widgets::chrome::View;

const MISS_COST: Duration = Duration::from_secs(10);
/// Keys that were meant for the last question must not act on the results.
const PAUSE_AT_TIME_UP: Duration = Duration::from_millis(1_500);

pub struct Drill {
    pub round: Round,
    pub(super) phase: Phase,
    /// The round whose misses are being retried. A second try does not improve its score.
    pub(super) origin: Option<Box<Round>>,
    /// When a timed round ends, for as long as it runs.
    pub(super) ends: Option<Instant>,
    pub(super) best_sprint_before: usize,

    last_key: Instant,
    deaf_until: Instant,
}

pub enum Phase {
    Asking(Box<Asking>),
    Playing(Box<Playing>),
    Exam(Exam),
    Feedback(Feedback),
    Summary(Summary),
    /// An earlier attempt, opened from the summary.
    Review(Summary, Feedback),
}

/// The drill's state is in the session; this only shows it.
pub struct DrillScreen;

impl Drill {
    pub fn new(round: Round, progress: &Progress, now: Instant, budget: &Budget) -> Self {
        Self {
            phase: if matches!(round.kind, RoundKind::Mock(_)) {
                Phase::Exam(Exam::new(&round, budget))
            } else {
                next_phase(&round, budget)
            },
            origin: None,
            ends: round.time_allowed().map(|time| now + time),
            best_sprint_before: progress.learner.best_sprint,

            last_key: now,
            deaf_until: now,
            round,
        }
    }

    pub fn is_over(&self) -> bool {
        self.round.attempts.len() == self.round.length()
    }

    /// Time in the menu is not time spent on the question.
    pub fn resume(&mut self, now: Instant) {
        self.last_key = now;
    }

    /// When the clock on the screen next changes.
    pub fn next_second(&self, now: Instant) -> Option<Instant> {
        let left = self.ends?.saturating_duration_since(now);
        Some(now + Duration::from_nanos(left.subsec_nanos().into()) + Duration::from_millis(1))
    }

    pub fn tick(&mut self, progress: &mut Progress, now: Instant, budget: &Budget) {
        if self.ends.is_some_and(|ends| ends <= now) {
            self.stop_clock(progress, now, budget);
            self.deaf_until = now + PAUSE_AT_TIME_UP;
        }
    }

    /// Ends a timed round with the answers that it has.
    pub fn stop_clock(&mut self, progress: &mut Progress, now: Instant, budget: &Budget) {
        if self.ends.take().is_some() {
            if let Phase::Exam(exam) = &mut self.phase {
                exam.spend(now.saturating_duration_since(self.last_key));
                exam.hand_in(&mut self.round, progress, budget);
            }
            self.round.cut_short();
            self.phase = Phase::Summary(Summary::default());
        }
    }

    fn ask_next(&mut self, library: &Library, progress: &Progress, budget: &Budget) {
        self.round.deal(library, &progress.learner, budget);
        self.phase = next_phase(&self.round, budget);
        self.ends = self.ends.filter(|_| !self.is_over());
    }

    fn follow(&mut self, reply: Reply, library: &Library, progress: &mut Progress, budget: &Budget) -> Step {
        let Reply::Graded(attempt) = reply else { return reply.step() };
        let attempt = *attempt;
        progress.record([self.round.record(&attempt)]);
        let (correct, verdict) = (attempt.is_correct(), attempt.marking.verdict.clone());
        self.phase = Phase::Feedback(Feedback::new(self.round.attempts.len()));
        self.round.attempts.push(attempt);
        if let Some(ends) = self.ends {
            self.ends = Some(if correct { ends } else { ends.checked_sub(MISS_COST).unwrap_or(self.last_key) });
            self.ask_next(library, progress, budget);
            return Step::Say(if correct {
                msg!("sprint-right")
            } else {
                msg!("sprint-miss", cost = MISS_COST.as_secs(), verdict)
            });
        }
        let last_two = self.round.attempts.iter().rev().take(2).filter(|attempt| !attempt.is_correct());
        match last_two.map(|attempt| &attempt.question.puzzle.topic).collect::<Vec<_>>()[..] {
            [topic, before] if topic == before => Step::Say(msg!("lesson-may-help")),
            _ => Step::Stay,
        }
    }

    /// Goes on to a round that follows up this one.
    fn leave_for(&mut self, next: Fallible<Round>, progress: &Progress, now: Instant, budget: &Budget) -> Step {
        next.map_or_else(Step::Say, |next| {
            let before = std::mem::replace(self, Self::new(next, progress, now, budget));
            self.best_sprint_before = before.best_sprint_before;
            self.origin = before.origin.or(Some(Box::new(before.round)));
            Step::Stay
        })
    }

    /// Against the clock there is no help, and in a contest no verdict either.
    fn forbids(&self, action: Action) -> bool {
        let is_help = matches!(action, Action::Hint | Action::Lesson);
        self.ends.is_some() && (is_help || (action == Action::Reveal && matches!(self.phase, Phase::Exam(_))))
    }

    /// `None` asks for another round like this one.
    fn update(
        &mut self,
        action: Action,
        library: &Library,
        progress: &mut Progress,
        scene: Scene,
        now: Instant,
        budget: &Budget,
    ) -> Option<Step> {
        let lap = now.saturating_duration_since(std::mem::replace(&mut self.last_key, now));
        match &mut self.phase {
            Phase::Asking(asking) => asking.time += lap,
            Phase::Playing(playing) => playing.asking.time += lap,
            _ => {}
        }
        if self.forbids(action) {
            return Some(Step::Say(msg!("no-help-on-the-clock")));
        }
        let round = &mut self.round;
        match (&mut self.phase, action) {
            _ if now < self.deaf_until => {}
            (Phase::Asking(asking), _) => {
                let reply = asking.update(action, scene, budget);
                let reply = if let Reply::Answered(answer) = reply { asking.grade(answer, budget) } else { reply };
                return Some(self.follow(reply, library, progress, budget));
            }
            (Phase::Playing(playing), _) => {
                let reply = playing.update(action, scene, budget);
                return Some(self.follow(reply, library, progress, budget));
            }
            (Phase::Exam(exam), _) => {
                exam.spend(lap);
                match exam.update(action, round, progress, scene, budget) {
                    None => self.stop_clock(progress, now, budget),
                    step => return step,
                }
            }
            (
                Phase::Feedback(feedback) | Phase::Review(_, feedback),
                Action::Derive | Action::PlayOn | Action::Lesson,
            ) => {
                return Some(Step::look_into(&round.attempts[feedback.attempt], action, budget));
            }
            (Phase::Feedback(feedback) | Phase::Review(_, feedback), Action::Twin) => {
                let like = round.attempts[feedback.attempt].question.clone();
                // A timed round's score is final, so its twin is a round of its own.
                if round.time_allowed().is_some() {
                    return Some(self.leave_for(
                        Round::twin(library, &like, self.round.seed, budget),
                        progress,
                        now,
                        budget,
                    ));
                } else if !round.add_twin(library, &like, budget) {
                    return Some(Step::Say(msg!("no-twin")));
                }
                self.ask_next(library, progress, budget);
            }
            (Phase::Feedback(_), Action::Confirm) => self.ask_next(library, progress, budget),
            (Phase::Review(summary, _), Action::Confirm | Action::Back) => self.phase = Phase::Summary(*summary),
            (Phase::Summary(_), Action::Back) if self.origin.is_some() => {
                self.round = *self.origin.take()?;
                self.phase = Phase::Summary(Summary::default());
            }
            (Phase::Feedback(_) | Phase::Summary(_), Action::Back) => return Some(Step::Leave),
            (Phase::Feedback(feedback) | Phase::Review(_, feedback), _) => {
                feedback.scroll(action, &round.attempts[feedback.attempt], scene)
            }
            (Phase::Summary(summary), _) => match (summary.choice(round), action) {
                (Choice::Attempt(index), Action::Derive) => {
                    return Some(Step::look_into(&round.attempts[index], action, budget));
                }
                (Choice::Attempt(index), Action::Confirm) => self.phase = Phase::Review(*summary, Feedback::new(index)),
                (Choice::Retry, Action::Confirm) => {
                    let missed = round.attempts.iter().filter(|attempt| !attempt.is_correct());
                    let retry = Round::retry(missed.map(|attempt| attempt.question.clone()).collect(), round.seed);
                    return Some(self.leave_for(Ok(retry), progress, now, budget));
                }
                (Choice::Again, Action::Confirm) => return None,
                _ => summary.update(action, round),
            },
        }
        Some(Step::Stay)
    }

    /// The round that the score and the closing line are about.
    pub fn scored(&self) -> &Round {
        self.origin.as_deref().unwrap_or(&self.round)
    }
}

fn next_phase(round: &Round, budget: &Budget) -> Phase {
    match round.current().cloned() {
        Some(question) if question.kind.is_played => Phase::Playing(Box::new(Playing::new(question, budget))),
        Some(question) => Phase::Asking(Box::new(Asking::new(question, budget))),
        None => Phase::Summary(Summary::default()),
    }
}

impl Screen for DrillScreen {
    fn context(&self, session: &Session) -> Context {
        match session.drill.as_ref().map(|drill| &drill.phase) {
            Some(Phase::Asking(asking)) => asking.context(),
            Some(Phase::Playing(playing)) => playing.asking.context(),
            Some(Phase::Exam(exam)) => exam.context(),
            Some(Phase::Feedback(_)) => Context::Feedback,
            Some(Phase::Review(..)) => Context::Review,
            Some(Phase::Summary(_)) | None => Context::Summary,
        }
    }

    fn offers(&self, action: Action, session: &Session) -> bool {
        let Some(drill) = &session.drill else { return false };
        match &drill.phase {
            _ if drill.forbids(action) => false,
            Phase::Asking(asking) => asking.offers(action),
            Phase::Playing(playing) => playing.offers(action),
            Phase::Exam(exam) => exam.offers(action),
            Phase::Feedback(feedback) | Phase::Review(_, feedback) if action == Action::PlayOn => drill.round.attempts
                [feedback.attempt]
                .question
                .game()
                .is_some_and(|game| game.ensure_playable().is_ok()),
            Phase::Summary(summary) if action == Action::Derive => {
                matches!(summary.choice(&drill.round), Choice::Attempt(_))
            }
            _ => true,
        }
    }

    fn update(&mut self, action: Action, session: &mut Session, scene: Scene, budget: &Budget) -> Step {
        let Some(drill) = &mut session.drill else { return Step::Leave };
        let step = drill.update(action, &session.library, &mut session.progress, scene, session.now, budget);
        let (kind, filter) = (drill.scored().kind, drill.scored().filter.clone());
        step.unwrap_or_else(|| session.start(kind, filter, budget))
    }

    fn view(&self, session: &Session, scene: Scene) -> View {
        session.drill.as_ref().map_or_else(View::default, |drill| drill.view(session, scene))
    }
}
