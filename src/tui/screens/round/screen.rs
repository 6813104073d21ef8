//! A round on screen, in its frame: the heading, the clock or the count, and the marks so far.

use std::time::Duration;

use super::answer_sheet;
use super::remarks::remarks;
use crate::drill::{Round, RoundKind, Sitting, Stage, report};
use crate::text::{Line, Locale, Tone};
use crate::theory::Budget;
use crate::tui::input::actions::{Action, Context};
use crate::tui::panes::view::View;
use crate::tui::screens::question::feedback;
use crate::tui::screens::{Scene, Screen, Session, Transition};

const HURRY_FROM: Duration = Duration::from_secs(20);
/// A longer round has no room for a mark to each question.
const MOST_MARKS: usize = 25;

/// Its state is in the session; this only shows it.
pub struct RoundScreen;

impl Screen for RoundScreen {
    fn context(&self, session: &Session) -> Context {
        session.trainer.sitting.as_ref().map_or(Context::Results, |sitting| session.panel.context(sitting))
    }

    fn offers(&self, action: Action, session: &Session) -> bool {
        session.trainer.sitting.as_ref().is_some_and(|sitting| session.panel.offers(action, sitting))
    }

    fn update(&mut self, action: Action, session: &mut Session, scene: Scene, budget: &Budget) -> Transition {
        session.panel.update(action, &mut session.trainer, scene, budget).unwrap_or_else(Transition::Say)
    }

    fn view(&self, Session { trainer, panel }: &Session, scene: Scene) -> View {
        let Some(sitting) = &trainer.sitting else { return View::default() };
        let (round, bank) = (&sitting.round, &trainer.library.bank);
        let shown = panel.shown_attempt(sitting);

        let body = if let Some(working) = sitting.working() {
            let named = round.names(&working.asked);
            let panes = panel.answering.panes(working, named, sitting.allows_help(), scene);
            scene.view(&feedback::heading(&working.asked, named, bank), panes)
        } else if let Stage::Exam(exam) = &sitting.stage {
            answer_sheet::answer_sheet(exam, round, panel.sheet_cursor, scene)
        } else if let (Some(shown), Some(feedback)) = (shown, &panel.feedback) {
            let attempt = &round.attempts[shown];
            scene.view(&feedback::heading(&attempt.question, true, bank), feedback.panes(attempt, scene))
        } else {
            return panel.results.view(round, |scene| remarks(sitting, trainer, scene), scene);
        };

        let place = match &sitting.stage {
            Stage::Exam(exam) => exam.current,
            Stage::Missed(_) => round.attempts.len() - 1,
            _ => shown.unwrap_or(round.attempts.len()),
        };
        let status = status(sitting, place, sitting.clock.left(trainer.now), scene.locale);
        // Each mark takes two columns, and the one in brackets a few more.
        let most = (scene.room.width.saturating_sub(body.title.width() + status.width() + 6) / 2).min(MOST_MARKS);
        let marks = if let Stage::Exam(exam) = &sitting.stage {
            answer_sheet::marks(exam, most)
        } else {
            marks(round, place, most)
        };
        View { status: marks.gap(3).join(status), ..body }
    }
}

fn status(sitting: &Sitting, place: usize, time_left: Option<Duration>, locale: Locale) -> Line {
    let round = &sitting.round;
    let mut line = Line::default();
    if round.streak() > 1 && round.time_allowed().is_none() {
        line = locale.line(&msg!("streak", streak = round.streak()), Tone::Good).gap(3);
    }

    let (number, count) = (place + 1, round.length());
    let place = match round.kind {
        RoundKind::Sprint if time_left.is_some() => msg!("sprint-score", score = round.correct()),
        RoundKind::Retry => msg!("retry-of", number, count),
        RoundKind::Test if round.passes_its_test() == Some(false) => msg!("test-over"),
        RoundKind::Test => msg!("test-of", number, count),
        _ => msg!("number-of", number, count),
    };
    line = line.join(locale.line(&place, Tone::Plain));

    let Some(left) = time_left else { return line };
    let seconds = left.as_secs() + u64::from(left.subsec_nanos() > 0);
    line.gap(3).with(report::clock(seconds), if left <= HURRY_FROM { Tone::Bad } else { Tone::Strong })
}

fn marks(round: &Round, current: usize, most: usize) -> Line {
    let mark = |index: usize| match round.attempts.get(index) {
        Some(attempt) => feedback::mark(attempt.is_correct()),
        None if index == current => Line::of("●", Tone::Accent),
        None => Line::of("·", Tone::Faint),
    };
    let end = if round.length() <= most { round.length() } else { current + 1 };
    (end.saturating_sub(most)..end).map(mark).reduce(|line, mark| line.gap(1).join(mark)).unwrap_or_default()
}
