//! The formula that the user is typing, and where it fails.

use tui_input::InputRequest;

use crate::analysis::{Conjecture, Survey, Trial};
use crate::text::{Fallible, Line, Text, Tone};
use crate::theory::{Allowance, Budget};
use crate::tui::panes::field::Field;
use crate::tui::screens::Scene;

/// Little enough that a guess which is half typed, and never ends, does not hold up the next key.
const STEPS_FOR_A_KEY: u64 = 400_000;
const STEPS_IN_FULL: u64 = 400_000_000;
const VERDICT_LINES: usize = 2;

#[derive(Default)]
pub struct Guess {
    field: Field,
    pub is_being_typed: bool,
    /// For each case. It is empty where there is no guess to mark them by.
    pub is_missed: Vec<bool>,
    verdict: (Text, Tone),
}

impl Guess {
    pub fn of(formula: String) -> Self {
        Self { field: Field::of(formula), ..Self::default() }
    }

    pub fn first_miss(&self) -> Option<usize> {
        self.is_missed.iter().position(|&is_missed| is_missed)
    }

    /// Returns whether the formula changed.
    pub fn edit(&mut self, edit: InputRequest) -> bool {
        let before = self.field.text().to_owned();
        self.field.edit(edit);
        self.field.text() != before
    }

    /// While it is being typed, it is tried only on as many cases as take no time.
    pub fn test(&mut self, survey: &Survey, allowance: Allowance, budget: &Budget) {
        self.is_missed.clear();
        if self.field.is_blank() {
            self.verdict = (msg!("guess-advice", names = survey.naming.names().join(", ")), Tone::Faint);
            return;
        }

        let steps = if self.is_being_typed { STEPS_FOR_A_KEY } else { allowance.of(STEPS_IN_FULL) };
        self.verdict =
            self.judge(survey, allowance, &budget.at_most(steps)).unwrap_or_else(|reason| (reason, Tone::Plain));
    }

    fn judge(&mut self, survey: &Survey, allowance: Allowance, budget: &Budget) -> Fallible<(Text, Tone)> {
        let conjecture = Conjecture::read(self.field.text(), survey.naming.names(), allowance)?;
        let Trial { misses, claims, fault, tried } = conjecture.test(survey, budget);
        let is_cut_short = match fault {
            Some(fault) if !fault.is_interruption() || tried == 0 => return Err(fault.into()),
            fault => fault.is_some(),
        };

        self.is_missed = vec![false; survey.cases.len()];
        misses.iter().for_each(|miss| self.is_missed[miss.case] = true);
        let (verdict, tone) = match misses.first() {
            Some(first) => {
                let count = msg!("guess-count-wrong", wrong = misses.len(), count = claims);
                (count.then(first.in_words(&survey.label(first.case))), Tone::Bad)
            }
            None if claims == 0 => return Err(msg!("guess-silent")),
            None if is_cut_short => (msg!("guess-holds-so-far", count = claims), Tone::Good),
            None => (Text::from("✓").then(msg!("guess-holds-on", count = claims)), Tone::Good),
        };
        Ok((conjecture.warnings().into_iter().fold(verdict, Text::then), tone))
    }

    /// Its lines, and the caret's column on the first. There are none until a guess is asked for.
    pub fn draw(&self, scene: Scene) -> (Vec<Line>, Option<usize>) {
        if self.field.is_blank() && !self.is_being_typed {
            return (Vec::new(), None);
        }

        let prompt = scene.locale.line(&msg!("guess-prompt"), Tone::Accent).with(" > ", Tone::Lit);
        let (text, column) = self.field.visible(scene.room.width.saturating_sub(prompt.width() + 1));
        let caret = self.is_being_typed.then_some(prompt.width() + column);

        // The table above keeps its height while the verdict comes and goes.
        let mut verdict = scene.locale.hang(Line::default().gap(2), &self.verdict.0, self.verdict.1, scene.room.width);
        verdict.resize(verdict.len().clamp(VERDICT_LINES, 2 * VERDICT_LINES), Line::default());
        ([vec![prompt.with(text, Tone::Strong)], verdict].concat(), caret)
    }
}
