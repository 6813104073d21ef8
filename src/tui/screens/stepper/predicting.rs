//! The stepper's asking mode, in which the user predicts each value before it is shown.

use tui_input::InputRequest;

use crate::explain::DerivationCursor;
use crate::text::{Line, Locale, Tone};
use crate::tui::input::actions::Action;

const MOST_DIGITS: usize = 7;

#[derive(Default)]
pub struct Predicting {
    typed: String,
    /// What was predicted for the step on show.
    said: Option<i128>,
    pub right: usize,
    pub asked: usize,
}

impl Predicting {
    /// Hides the value of the step that the walk has just come to.
    pub fn arrive(&mut self, walk: &mut DerivationCursor) {
        self.forget();
        walk.concealed = walk.step_value().is_some();
    }

    pub fn forget(&mut self) {
        self.typed.clear();
        self.said = None;
    }

    /// Handles a key while a value is hidden. False if the key is not for this.
    pub fn update(&mut self, action: Action, walk: &mut DerivationCursor) -> bool {
        match action {
            Action::Pick(digit) if self.typed.len() < MOST_DIGITS => self.typed.push_str(&digit.to_string()),
            Action::Less if self.typed.is_empty() => self.typed.push('-'),
            Action::Pick(_) | Action::Less => {}
            Action::Edit(InputRequest::DeletePrevChar | InputRequest::DeleteNextChar) => drop(self.typed.pop()),
            Action::Edit(InputRequest::DeletePrevWord) => self.typed.clear(),
            Action::Confirm if self.typed.parse::<i128>().is_err() => {}
            Action::Confirm | Action::Right => {
                self.said = self.typed.parse().ok().filter(|_| action == Action::Confirm);
                self.asked += usize::from(self.said.is_some());
                self.right += usize::from(self.said == walk.step_value());
                walk.concealed = false;
            }
            _ => return false,
        }
        true
    }

    /// The field, or the verdict on what was typed in it.
    pub fn line(&self, walk: &DerivationCursor, locale: Locale) -> Option<Line> {
        match (self.said, walk.step_value()?) {
            _ if walk.concealed => Some(Line::of("> ", Tone::Lit).with(&self.typed, Tone::Strong)),
            (Some(said), value) if said == value => Some(
                Line::of("✓ ", Tone::Good)
                    .join(locale.line(&msg!("predicted-right", value = value.to_string()), Tone::Good)),
            ),
            (Some(said), value) => {
                let words = msg!("predicted-wrong", said = said.to_string(), value = value.to_string());
                Some(Line::of("✗ ", Tone::Bad).join(locale.line(&words, Tone::Strong)))
            }
            (None, _) => None,
        }
    }
}
