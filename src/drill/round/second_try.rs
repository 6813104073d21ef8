//! A miss that is counted already, but whose answer is not shown yet: it can be looked into, and tried again.

use super::working::Working;
use crate::drill::feedback::{Attempt, Probe};
use crate::drill::question::{Answer, Form, Noted, question_about};
use crate::drill::report::mistake_name;
use crate::progress::{Progress, Record, Suspects};
use crate::text::{Fallible, Text};
use crate::theory::Budget;

pub struct SecondTry {
    pub working: Working,
    /// The miss as it was saved.
    record: Record,
    /// The one value that is being asked for, before any other try.
    probe: Option<Probe>,
    last_answer: Answer,
}

impl SecondTry {
    /// `None` where there is nothing to ask, and nothing left to try.
    pub(super) fn after(attempt: &Attempt, record: Record, working: &Working, probe: Option<Probe>) -> Option<Self> {
        let answer = attempt.submission.answer.clone().filter(|_| !attempt.is_correct())?;
        if probe.is_none() && !is_worth_another_try(attempt) {
            return None;
        }

        let mut second = Self { working: working.clone(), record, probe, last_answer: answer };
        second.ask(attempt, second.objection(attempt).then(msg!("miss-is-counted")).then_maybe(lead(attempt)));
        Some(second)
    }

    pub fn is_probing(&self) -> bool {
        self.probe.is_some()
    }

    pub fn can_skip_probe(&self, attempt: &Attempt) -> bool {
        self.is_probing() && is_worth_another_try(attempt)
    }

    /// Whether what is typed is no reply to the probe, but another answer to the question.
    pub fn is_being_tried_again(&self, attempt: &Attempt) -> bool {
        let is_an_answer =
            !self.working.typed.trim().is_empty() && attempt.question.task.form.read(&self.working.typed).is_ok();
        self.can_skip_probe(attempt) && is_an_answer && self.working.typed_answer().is_none()
    }

    /// Leaves the probe unanswered, for another try.
    pub fn skip_probe(&mut self, attempt: &Attempt) {
        if self.can_skip_probe(attempt) {
            let typed = if self.is_being_tried_again(attempt) { self.working.typed.clone() } else { String::new() };
            self.probe = None;
            self.ask(attempt, self.objection(attempt));
            self.working.typed = typed;
        }
    }

    /// Returns whether it is over, so that the answer is to be shown.
    pub(super) fn answer(
        &mut self,
        answer: Answer,
        attempt: &mut Attempt,
        progress: &mut Progress,
        budget: &Budget,
    ) -> Fallible<bool> {
        if let (Some(probe), &Answer::Number(said)) = (self.probe.take(), &answer) {
            let reply = probe.reply(said);
            self.hear(probe, said, attempt, progress);
            self.ask(attempt, self.objection(attempt).then(reply).then_maybe(lead(attempt)));
            return Ok(!is_worth_another_try(attempt));
        }
        if answer == self.last_answer {
            return Ok(true);
        }

        let verdict = attempt.question.task.marker.judge(&answer, budget)?;
        attempt.put_right = verdict.correct.then_some(verdict.words);
        self.last_answer = answer;
        self.ask(attempt, self.objection(attempt));
        Ok(verdict.correct)
    }

    fn hear(&mut self, probe: Probe, said: u64, attempt: &mut Attempt, progress: &mut Progress) {
        // A position whose answer has been seen is no evidence of the learner's methods.
        if attempt.question.is_retry {
            return attempt.hear(probe, said, &Suspects::new());
        }
        attempt.hear(probe, said, &progress.learner.suspects);
        attempt.write_diagnosis(&mut self.record);
        progress.amend(&self.record);
    }

    fn ask(&mut self, attempt: &Attempt, news: Text) {
        let working = &mut self.working;
        working.asked.task = attempt.question.task.clone();
        working.setback = Some(news);
        // A table is put right, and not typed again.
        if working.form().cells_to_fill() == 0 {
            working.typed.clear();
        }

        let task = &mut working.asked.task;
        if let Some(probe) = &self.probe {
            task.prompt = msg!("probe-prompt", name = &probe.name);
            task.form = Form::Number;
            if is_worth_another_try(attempt) {
                task.prompt = task.prompt.clone().then(msg!("probe-or-try-again"));
            }
        } else {
            task.prompt = msg!("try-again").then(task.prompt.clone());
        }
    }

    /// That the last answer is wrong, and no more.
    fn objection(&self, attempt: &Attempt) -> Text {
        match (&self.last_answer, attempt.question.game()) {
            (Answer::Move(Some(chosen)), Some(game)) if game.sum.play().has_score() => {
                msg!("wrong-best-move", chosen = game.name_move(chosen))
            }
            (Answer::Move(Some(chosen)), Some(game)) => msg!("move-fails", chosen = game.name_move(chosen)),
            (Answer::Table(_), _) => {
                let notes = self.working.notes.clone().with_answer(Some(&self.last_answer));
                notes.first_wrong().map_or_else(Text::default, wrong_from)
            }
            (answer, _) => attempt.question.task.marker.objection(answer),
        }
    }
}

/// Of two choices, the other one would be right with no thought at all.
fn is_worth_another_try(attempt: &Attempt) -> bool {
    attempt.question.task.form.choices().len() != 2
}

/// What is known of the slip, as far as it gives no value away.
fn lead(attempt: &Attempt) -> Option<Text> {
    let cause = attempt.diagnosis.cause.as_ref().map(|cause| msg!("looks-like", name = mistake_name(cause.id)));
    let in_notes = attempt.submission.notes.first_wrong().filter(|_| !attempt.question.task.form.is_table());
    in_notes.map(wrong_from).into_iter().chain(cause).reduce(Text::then)
}

fn wrong_from(Noted { sheet, cell, .. }: Noted<'_>) -> Text {
    if sheet.table.hides_values() {
        return msg!("wrong-from-label", cell = sheet.table.label(cell)).then(question_about(&*sheet.table, cell));
    }
    msg!("wrong-from-cell", cell = sheet.table.label(cell))
}
