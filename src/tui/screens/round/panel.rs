//! The keys of a round, and the cursors that it needs on screen. The round itself is the trainer's.

use std::collections::HashMap;
use std::time::Duration;

use super::results::{Choice, Results};
use crate::drill::{Answered, Filter, Library, Sitting, Stage, Trainer};
use crate::progress::Progress;
use crate::text::Fallible;
use crate::theory::Budget;
use crate::tui::input::actions::{Action, Context};
use crate::tui::panes::list;
use crate::tui::screens::question::answering::{Answering, Reply};
use crate::tui::screens::question::feedback::Feedback;
use crate::tui::screens::scene::Scene;
use crate::tui::screens::transition::Transition;

/// Keys that were meant for the last question must not act on the results.
const PAUSE_AT_TIME_UP: Duration = Duration::from_millis(1_500);

#[derive(Default)]
pub struct RoundPanel {
    /// For the open question.
    pub(in crate::tui::screens) answering: Answering,
    /// In a contest, for the others that have been open, by their places.
    set_aside: HashMap<usize, Answering>,
    /// On a contest's answer sheet. The row after the questions hands it in.
    pub(super) sheet_cursor: usize,
    /// On the attempt that is on show.
    pub(super) feedback: Option<Feedback>,
    pub(super) results: Results,
    /// The attempt that was opened from the summary.
    review: Option<usize>,
}

/// A longer round is kept only when the program ends, since writing it out would hold up each answer.
const LONGEST_KEPT_AT_EACH_ANSWER: usize = 200;

/// One key, and all that it may act on.
struct Press<'a> {
    action: Action,
    sitting: &'a mut Sitting,
    library: &'a Library,
    progress: &'a mut Progress,
    scene: Scene,
    budget: &'a Budget,
}

fn is_forbidden(action: Action, sitting: &Sitting) -> bool {
    match action {
        Action::Hint | Action::Lesson => !sitting.allows_help(),
        Action::Twin | Action::PlayOn => sitting.is_testing(),
        Action::Reveal => !sitting.allows_giving_up(),
        _ => false,
    }
}

impl RoundPanel {
    /// The place of the attempt whose feedback is on show.
    pub(super) fn shown_attempt(&self, sitting: &Sitting) -> Option<usize> {
        if matches!(sitting.stage, Stage::Marked) { sitting.round.attempts.len().checked_sub(1) } else { self.review }
    }

    pub fn context(&self, sitting: &Sitting) -> Context {
        match (sitting.working(), &sitting.stage) {
            (Some(working), _) => self.answering.context(working),
            (_, Stage::Exam(_)) => Context::List,
            (_, Stage::Marked) => Context::Feedback,
            _ if self.review.is_some() => Context::Review,
            _ => Context::Results,
        }
    }

    pub fn offers(&self, action: Action, sitting: &Sitting) -> bool {
        if is_forbidden(action, sitting) {
            return false;
        }
        let is_exam = matches!(sitting.stage, Stage::Exam(_));
        if let Some(working) = sitting.working() {
            return match action {
                Action::Retry => sitting.second_try().is_some_and(|(second, attempt)| second.can_skip_probe(attempt)),
                _ => (is_exam && action.is_for_contests()) || Answering::offers(action, working),
            };
        }
        match (action, self.shown_attempt(sitting)) {
            (Action::PlayOn, Some(shown)) => sitting.round.attempts[shown]
                .question
                .game()
                .is_some_and(|game| game.sum.play().has_score() || game.ensure_playable().is_ok()),
            (Action::Derive, None) if !is_exam => matches!(self.results.choice(&sitting.round), Choice::Attempt(_)),
            (_, Some(_)) => self.feedback.as_ref().is_some_and(|feedback| feedback.offers(action)),
            _ => true,
        }
    }

    pub fn update(
        &mut self,
        action: Action,
        trainer: &mut Trainer,
        scene: Scene,
        budget: &Budget,
    ) -> Fallible<Transition> {
        let Trainer { sitting: Some(sitting), library, progress, now, .. } = trainer else {
            return Ok(Transition::Leave);
        };
        sitting.note_key(*now);
        if is_forbidden(action, sitting) {
            return Err(msg!("no-help-on-the-clock"));
        }
        if sitting.timed_out.is_some_and(|time| *now < time + PAUSE_AT_TIME_UP) {
            return Ok(Transition::Stay);
        }

        let shown = self.shown_attempt(sitting);
        let mut press = Press { action, sitting, library, progress, scene, budget };
        let answered = press.sitting.round.attempts.len();
        let transition = match (&press.sitting.stage, shown) {
            (Stage::Asking(_) | Stage::Missed(_), _) => self.on_question(&mut press),
            (Stage::Exam(_), _) => self.on_exam(&mut press),
            (_, Some(shown)) => self.on_feedback(shown, press),
            (_, None) => Ok(self.on_results(press)),
        };

        // Closing the terminal's window ends the program with no warning.
        let round = &sitting.round;
        if round.attempts.len() != answered && (round.length() <= LONGEST_KEPT_AT_EACH_ANSWER || round.is_over()) {
            trainer.keep_round();
        }
        transition
    }

    fn on_question(&mut self, press: &mut Press<'_>) -> Fallible<Transition> {
        let Press { action, sitting, library, progress, scene, budget } = press;
        let skips_probe = sitting.second_try().is_some_and(|(second, attempt)| match action {
            Action::Retry => second.can_skip_probe(attempt),
            _ => second.is_being_tried_again(attempt) && *action == Action::Confirm,
        });
        if skips_probe {
            sitting.skip_probe();
            sitting.working().inspect(|working| self.answering.next_turn(working));
        }
        let Some(working) = sitting.working_mut() else { return Ok(Transition::Stay) };
        let answer = match self.answering.update(*action, working, *scene, budget)? {
            Reply::Answer(answer) => answer,
            Reply::Go(transition) => return Ok(transition),
        };

        match (sitting.answer(answer, library, progress, budget)?, sitting.working()) {
            (Answered::GoesOn, Some(working)) => self.answering.next_turn(working),
            (Answered::Counted(remark), _) => {
                let marked = self.shown_attempt(sitting).map(|shown| &sitting.round.attempts[shown]);
                *self = Self { feedback: marked.map(|attempt| Feedback::new(attempt, budget)), ..Self::default() };
                return Ok(remark.map_or(Transition::Stay, Transition::Say));
            }
            _ => {}
        }
        Ok(Transition::Stay)
    }

    fn on_exam(&mut self, press: &mut Press<'_>) -> Fallible<Transition> {
        let Stage::Exam(exam) = &press.sitting.stage else { return Ok(Transition::Stay) };
        let (from, count) = (exam.current, exam.workings.len());
        if !exam.is_on_sheet {
            // Not on "hand in", which a second Enter would otherwise do by accident.
            self.sheet_cursor = from;
        }

        let mut transition = Transition::Stay;
        let Press { progress, budget, .. } = press;
        match (exam.is_on_sheet, press.action) {
            (true, Action::Confirm) if self.sheet_cursor == count => {
                press.sitting.hand_in(press.sitting.clock.last_key(), progress, budget)
            }
            (true, Action::Confirm) => press.sitting.go_to(Some(self.sheet_cursor), progress, budget),
            (true, Action::Back) => press.sitting.go_to(Some(from), progress, budget),
            (true, action) => self.sheet_cursor = list::stepped(self.sheet_cursor, action, count + 1),
            (false, Action::NextQuestion) => press.sitting.go_to(Some((from + 1) % count), progress, budget),
            (false, Action::PreviousQuestion) => {
                press.sitting.go_to(Some((from + count - 1) % count), progress, budget)
            }
            (false, Action::AnswerSheet) => press.sitting.go_to(None, progress, budget),
            (false, _) => transition = self.on_question(press)?,
        }

        if let Stage::Exam(exam) = &press.sitting.stage {
            self.set_aside.insert(from, std::mem::take(&mut self.answering));
            self.answering = self.set_aside.remove(&exam.current).unwrap_or_default();
        }
        Ok(transition)
    }

    fn on_feedback(&mut self, shown: usize, press: Press<'_>) -> Fallible<Transition> {
        let Press { action, sitting, library, progress, scene, budget } = press;
        let attempt = &sitting.round.attempts[shown];
        match action {
            Action::Derive | Action::PlayOn | Action::Lesson => {
                return Ok(Transition::look_into(attempt, action, budget));
            }
            Action::Twin => {
                sitting.ask_twin(shown, library, progress, budget)?;
                *self = Self::default();
            }
            Action::Confirm | Action::Back if self.review.is_some() => self.review = None,
            Action::Confirm => sitting.ask_next(library, progress, budget),
            Action::Back => return Ok(Transition::Leave),
            _ => self.feedback.iter_mut().for_each(|feedback| feedback.update(action, attempt, scene)),
        }
        Ok(Transition::Stay)
    }

    fn on_results(&mut self, Press { action, sitting, progress, budget, .. }: Press<'_>) -> Transition {
        match (action, self.results.choice(&sitting.round)) {
            (Action::Back, _) => {
                if !sitting.return_to_origin() {
                    return Transition::Leave;
                }
                *self = Self::default();
            }
            (Action::Derive, Choice::Attempt(index)) => {
                return Transition::look_into(&sitting.round.attempts[index], action, budget);
            }
            (Action::Confirm, Choice::Attempt(index)) => {
                self.review = Some(index);
                self.feedback = Some(Feedback::new(&sitting.round.attempts[index], budget));
            }
            (Action::Confirm, Choice::Retry) => {
                sitting.retry_misses(progress, budget);
                *self = Self::default();
            }
            (Action::Confirm, Choice::Again) => {
                let round = sitting.scored();
                return match round.passes_its_test() {
                    Some(true) => Transition::Practise(Filter::default()),
                    Some(false) => Transition::Practise(round.filter.clone()),
                    None => Transition::NewRound(round.kind, round.filter.clone()),
                };
            }
            _ => self.results.update(action, &sitting.round),
        }
        Transition::Stay
    }
}
