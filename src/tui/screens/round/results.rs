//! The end of a round: the score, and each question to review.

use itertools::Itertools;

use crate::drill::{Round, RoundKind, report};
use crate::explain::render;
use crate::text::{Line, Text, Tone};
use crate::tui::input::actions::Action;
use crate::tui::panes::list;
use crate::tui::panes::view::View;
use crate::tui::screens::Scene;
use crate::tui::screens::question::feedback;

/// The score, the choices above the list, and the blank lines between.
const OTHER_LINES: usize = 6;

#[derive(Clone, Copy, Default)]
pub struct Results {
    cursor: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    Retry,
    Again,
    Attempt(usize),
}

/// The misses are listed first, since they are what is worth reviewing.
fn choices(round: &Round) -> Vec<Choice> {
    let (right, missed): (Vec<usize>, Vec<usize>) =
        (0..round.attempts.len()).partition(|&index| round.attempts[index].is_correct());
    let retry = (!missed.is_empty()).then_some(Choice::Retry);
    retry.into_iter().chain([Choice::Again]).chain(missed.into_iter().chain(right).map(Choice::Attempt)).collect()
}

impl Results {
    pub fn choice(self, round: &Round) -> Choice {
        choices(round)[self.cursor]
    }

    pub fn update(&mut self, action: Action, round: &Round) {
        self.cursor = list::stepped(self.cursor, action, choices(round).len());
    }

    pub fn view(self, round: &Round, remarks: Vec<Text>, scene: Scene) -> View {
        let locale = scene.locale;
        let notes = remarks
            .into_iter()
            .chain(round.repeated_slip().map(|numbers| msg!("summary-same-slip", numbers = numbers.iter().join(", "))))
            .flat_map(|note| scene.wrap(&note, Tone::Accent))
            .collect_vec();
        let (correct, count) = (round.correct(), round.attempts.len());
        let (mut commands, mut rows) = (Vec::new(), Vec::new());
        for (index, choice) in choices(round).into_iter().enumerate() {
            let (marker, tone) = (list::marker(index == self.cursor), list::tone(index == self.cursor));
            match choice {
                Choice::Retry => {
                    commands.push(marker.join(locale.line(&msg!("summary-retry", count = count - correct), tone)))
                }
                Choice::Again => commands.push(marker.join(locale.line(&msg!("summary-again"), tone))),
                Choice::Attempt(index) => rows.push((index, marker, tone)),
            }
        }
        let shown = render::window(
            rows.len(),
            self.cursor.saturating_sub(commands.len()),
            scene.room.height.saturating_sub(OTHER_LINES + notes.len()),
        );
        let row = |(index, marker, tone): (usize, Line, Tone)| {
            let attempt = &round.attempts[index];
            let (question, submission) = (&attempt.question, &attempt.submission);
            let number = Line::of((index + 1).to_string(), Tone::Faint).right_aligned(3);
            let kind = question.kind.name();
            let kind = if submission.hints > 0 { msg!("with-hints", kind) } else { kind };
            let time = if round.was_left_blank(attempt) {
                msg!("mock-blank")
            } else {
                report::seconds(submission.time.as_secs_f64())
            };
            vec![
                marker.join(feedback::mark(attempt.is_correct())).join(number),
                locale.line(&question.puzzle.name(), tone).clip(30),
                locale.line(&kind, Tone::Faint),
                locale.line(&time, Tone::Faint).right_aligned(6),
                Line::of(question.sample.notation(), Tone::Faint),
            ]
        };
        let rows = render::align(rows.drain(shown).map(row).collect(), 2);
        let score = locale
            .line(&msg!("summary-score", correct, count), if correct == count { Tone::Good } else { Tone::Strong });
        let title = match round.kind {
            RoundKind::Sprint => msg!("menu-sprint"),
            RoundKind::Mock(_) => msg!("menu-mock"),
            _ => msg!("summary-title"),
        };
        scene.view(&title, render::stack([[vec![Line::default(), score], notes].concat(), commands, rows]))
    }
}
