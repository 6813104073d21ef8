//! The end of a round: the score, and each question to review.

use itertools::Itertools;

use crate::drill::{Round, RoundKind, report};
use crate::explain::render::{self, Room};
use crate::text::{Line, Locale, Tone};
use crate::tui::input::actions::Action;
use crate::tui::panes::layout::{self, Height};
use crate::tui::panes::list;
use crate::tui::panes::view::View;
use crate::tui::screens::Scene;
use crate::tui::screens::question::{feedback, preview};

const FEWEST_LISTED: usize = 3;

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

/// The misses come first, since they are what is worth reviewing.
fn listed(round: &Round) -> Vec<usize> {
    (0..round.attempts.len()).sorted_by_key(|&index| round.attempts[index].is_correct()).collect()
}

fn choices(round: &Round) -> Vec<Choice> {
    let retry = (round.correct() < round.attempts.len()).then_some(Choice::Retry);
    retry.into_iter().chain([Choice::Again]).chain(listed(round).into_iter().map(Choice::Attempt)).collect()
}

impl Results {
    pub fn choice(self, round: &Round) -> Choice {
        choices(round)[self.cursor]
    }

    pub fn update(&mut self, action: Action, round: &Round) {
        self.cursor = list::stepped(self.cursor, action, choices(round).len());
    }

    pub fn view(self, round: &Round, remarks: impl FnOnce(Scene) -> Vec<Line>, scene: Scene) -> View {
        let size = Room { width: usize::MAX, height: round.attempts.len() };
        let [left, preview_at] = layout::list_and_preview(scene.area, size, 0).map(|area| scene.within(area));
        let score = self.score_lines(round, remarks(left), left);
        let [score_at, list_at] = layout::rows(left.area, [Height::Lines(score.len()), Height::Rest(size.height)])
            .map(|area| scene.within(area));

        // Until a question is chosen, the preview has the first in the list.
        let listed = listed(round);
        let chosen = listed.iter().position(|&index| Choice::Attempt(index) == self.choice(round));
        let shown = render::window(listed.len(), chosen.unwrap_or(0), list_at.room.height);
        let rows = shown.map(|place| row(round, listed[place], chosen == Some(place), scene.locale));
        let previewed = listed.get(chosen.unwrap_or(0)).filter(|_| scene.is_wide());
        let preview = previewed.map(|&index| preview::of_attempt(&round.attempts[index], preview_at));

        let title = match round.kind {
            RoundKind::Sprint => msg!("menu-sprint"),
            RoundKind::Mock(_) => msg!("menu-mock"),
            RoundKind::Test => msg!("test-title"),
            _ => msg!("summary-title"),
        };
        let panes = [
            score_at.pane(&msg!("pane-score"), score).focused(chosen.is_none()),
            list_at.pane(&msg!("pane-questions"), render::align(rows.collect(), 2)).focused(chosen.is_some()),
            preview_at.pane(&msg!("pane-preview"), preview.unwrap_or_default()),
        ];
        scene.view(&title, panes)
    }

    /// The score, what there is to say about it, and what can be done next.
    fn score_lines(self, round: &Round, remarks: Vec<Line>, scene: Scene) -> Vec<Line> {
        let (correct, count) = (round.correct(), round.attempts.len());
        let score = scene
            .locale
            .line(&msg!("summary-score", correct, count), if correct == count { Tone::Good } else { Tone::Strong });

        let command = |choice: Choice| {
            let words = match choice {
                Choice::Retry => msg!("summary-retry", count = count - correct),
                Choice::Again if round.leads_on_to_course() => msg!("summary-go-on"),
                Choice::Again if round.kind == RoundKind::Test => msg!("summary-practise-unit"),
                Choice::Again => msg!("summary-again"),
                Choice::Attempt(_) => return None,
            };
            let is_chosen = choice == self.choice(round);
            Some(list::marker(is_chosen).join(scene.locale.line(&words, list::tone(is_chosen))))
        };
        let commands = choices(round).into_iter().filter_map(command).collect_vec();
        // The list keeps a few rows, however much there is to say.
        let room = layout::lines_for(scene.area, 2).saturating_sub(FEWEST_LISTED + commands.len() + 1);
        render::stack([[score].into_iter().chain(remarks).take(room).collect(), commands])
    }
}

fn row(round: &Round, index: usize, is_chosen: bool, locale: Locale) -> Vec<Line> {
    let attempt = &round.attempts[index];
    let (question, submission) = (&attempt.question, &attempt.submission);
    let number = Line::of((index + 1).to_string(), Tone::Faint).right_aligned(3);
    let kind = question.kind.name();
    let kind = if submission.hints > 0 { msg!("with-hints", kind) } else { kind };
    let time =
        if round.was_left_blank(attempt) { msg!("mock-blank") } else { report::seconds(submission.time.as_secs_f64()) };
    vec![
        list::marker(is_chosen).join(feedback::mark(attempt.is_correct())).join(number),
        locale.line(&question.puzzle.name(), list::tone(is_chosen)).clip(34),
        locale.line(&kind, Tone::Faint),
        locale.line(&time, Tone::Faint).right_aligned(6),
    ]
}
