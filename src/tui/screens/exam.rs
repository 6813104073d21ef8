//! A mock contest under way: every question keeps its own field and notes, and nothing is marked until the end.

use std::time::Duration;

use super::asking::{Asking, Reply};
use super::drill_view::MOST_MARKS;
use super::{Scene, Step};
use crate::drill::{Attempt, Marking, Round, Submission, mark};
use crate::explain::render;
use crate::progress::{Progress, Record};
use crate::text::{Line, Tone};
use crate::theory::Budget;
use crate::tui::actions::{Action, Context};
use crate::tui::widgets::chrome::View;
use crate::tui::widgets::list;

/// The lines of the answer sheet that are not rows of questions.
const OTHER_LINES: usize = 5;

pub struct Exam {
    askings: Vec<(Asking, Duration)>,
    pub current: usize,
    /// The row of the cursor while the answer sheet is shown. The row after the questions hands it in.
    sheet_cursor: Option<usize>,
}

impl Exam {
    pub fn new(round: &Round, budget: &Budget) -> Self {
        let askings = round.questions.iter().map(|question| (Asking::new(question.clone(), budget), Duration::ZERO));
        Self { askings: askings.collect(), current: 0, sheet_cursor: None }
    }

    /// `None` while the answer sheet is shown.
    pub fn asking(&self) -> Option<&Asking> {
        self.sheet_cursor.is_none().then(|| &self.askings[self.current].0)
    }

    pub fn context(&self) -> Context {
        self.asking().map_or(Context::List, Asking::context)
    }

    pub fn offers(&self, action: Action) -> bool {
        action.is_for_contests() || self.asking().is_none_or(|asking| asking.offers(action))
    }

    fn answered(&self) -> usize {
        (0..self.askings.len()).filter(|&index| self.is_answered(index)).count()
    }

    fn is_answered(&self, index: usize) -> bool {
        self.askings[index].0.complete_answer().is_some()
    }

    pub fn spend(&mut self, time: Duration) {
        if self.sheet_cursor.is_none() {
            self.askings[self.current].1 += time;
        }
    }

    /// `None` hands the sheet in.
    pub fn update(
        &mut self,
        action: Action,
        round: &Round,
        progress: &mut Progress,
        scene: Scene,
        budget: &Budget,
    ) -> Option<Step> {
        let (count, from) = (self.askings.len(), self.current);
        match (self.sheet_cursor, action) {
            (Some(row), Action::Confirm) if row == count => return None,
            (Some(row), Action::Confirm) => (self.current, self.sheet_cursor) = (row, None),
            (Some(_), Action::Back) => self.sheet_cursor = None,
            (Some(row), _) => self.sheet_cursor = Some(list::stepped(row, action, count + 1)),
            (None, Action::NextQuestion) => self.current = (from + 1) % count,
            (None, Action::PreviousQuestion) => self.current = (from + count - 1) % count,
            (None, Action::AnswerSheet) => self.sheet_cursor = Some(from),
            (None, _) => match self.askings[from].0.update(action, scene, budget) {
                Reply::Answered(_) => match (from + 1..count).find(|&next| !self.is_answered(next)) {
                    Some(next) => self.current = next,
                    // Not on "hand in", which a second Enter would otherwise do by accident.
                    None => self.sheet_cursor = Some(from),
                },
                other => return Some(other.step()),
            },
        }
        if let Some(record) = self.attempt(from, budget).and_then(|attempt| record(&attempt, from, round)) {
            progress.draft(record);
        }
        Some(Step::Stay)
    }

    fn attempt(&self, index: usize, budget: &Budget) -> Option<Attempt> {
        let (asking, time) = &self.askings[index];
        let question = &asking.question;
        // An Esc while it is marked must not cost the answer.
        let budget = &budget.uninterrupted();
        let mut submission = Submission { time: *time, ..asking.submission(asking.complete_answer()) };
        let mut marking = match mark(question, &submission, budget) {
            Ok(marking) => marking,
            Err(reason) => {
                submission.answer = None;
                let blank = mark(question, &submission, budget).ok()?;
                Marking { verdict: reason.then(blank.verdict), ..blank }
            }
        };
        // It was given long before it is reviewed.
        if let Some(answer) = &submission.answer
            && !marking.correct
            && asking.form().choices().contains(answer)
        {
            marking.details.insert(0, msg!("mock-your-choice", choice = asking.form().reading(answer)));
        }
        Some(Attempt::new(question, submission, marking))
    }

    pub fn hand_in(&self, round: &mut Round, progress: &mut Progress, budget: &Budget) {
        round.attempts = (0..self.askings.len()).filter_map(|index| self.attempt(index, budget)).collect();
        let records = round.attempts.iter().enumerate().filter_map(|(index, attempt)| record(attempt, index, round));
        progress.hand_in(records.collect());
    }

    pub fn marks(&self) -> Line {
        let mark = |index: usize| match (index == self.current && self.sheet_cursor.is_none(), self.is_answered(index))
        {
            (true, _) => Line::of(format!("[{}]", index + 1), Tone::Lit),
            (_, true) => Line::of("■", Tone::Accent),
            (_, false) => Line::of("·", Tone::Faint),
        };
        let marks = render::window(self.askings.len(), self.current, MOST_MARKS).map(mark);
        marks.reduce(|line, mark| line.gap(1).join(mark)).unwrap_or_default()
    }

    pub fn sheet(&self, scene: Scene) -> View {
        let (count, cursor, locale) = (self.askings.len(), self.sheet_cursor.unwrap_or(0), scene.locale);
        let row = |index: usize| {
            let asking = &self.askings[index].0;
            let kind = msg!(
                "question-heading",
                name = asking.question.kind.name(),
                level = u64::from(asking.question.puzzle.level)
            );
            let answer = match asking.complete_answer() {
                Some(answer) if !asking.form().choices().is_empty() => {
                    locale.line(&asking.form().reading(&answer), Tone::Strong)
                }
                Some(_) => Line::of(asking.field.text(), Tone::Strong),
                None if asking.field.is_blank() => locale.line(&msg!("mock-blank"), Tone::Faint),
                None => locale.line(&msg!("mock-unreadable"), Tone::Bad),
            };
            let number =
                list::marker(index == cursor).join(Line::of((index + 1).to_string(), Tone::Accent).right_aligned(2));
            vec![number, locale.line(&kind, list::tone(index == cursor)), answer.clip(scene.room.width / 2)]
        };
        let rows = render::window(count, cursor.min(count - 1), scene.room.height.saturating_sub(OTHER_LINES)).map(row);
        let hand_in = msg!("mock-hand-in", answered = self.answered(), count);
        let hand_in = list::marker(cursor == count).join(locale.line(&hand_in, list::tone(cursor == count)));
        let body = render::stack([
            render::align(rows.collect(), 3),
            vec![hand_in],
            scene.wrap(&msg!("mock-sheet-advice"), Tone::Faint),
        ]);
        scene.view(&msg!("mock-sheet"), body)
    }
}

/// A question left blank scores nothing, but it is no attempt, and says nothing of the skill.
fn record(attempt: &Attempt, index: usize, round: &Round) -> Option<Record> {
    attempt
        .submission
        .answer
        .is_some()
        .then(|| Record { id: format!("{}-{index}", round.id), ..round.record(&attempt) })
}
