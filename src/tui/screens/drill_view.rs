//! What frames a round: the heading, the clock or the count, the marks so far, and the closing line.

use std::time::{Duration, Instant};

use super::asking::Asking;
use super::drill::{Drill, Phase};
use super::{Scene, Session, feedback};
use crate::drill::{Library, Question, Round, RoundKind};
use crate::progress::Purpose;
use crate::text::{Line, Text, Tone};
use crate::tui::widgets::chrome::View;

/// A longer round has no room for a mark to each question.
pub const MOST_MARKS: usize = 25;
const HURRY_FROM: Duration = Duration::from_secs(20);

impl Drill {
    pub(super) fn view(&self, session: &Session, scene: Scene) -> View {
        let (round, library, locale) = (&self.round, &session.library, scene.locale);
        let asked = |asking: &Asking, index: usize| {
            let named = round.names(&asking.question);
            (asking.view(&heading(&asking.question, named, library), named, scene), index)
        };
        let (mut view, index) = match &self.phase {
            Phase::Summary(summary) => return summary.view(round, self.results(session), scene),
            Phase::Asking(asking) => asked(asking, round.attempts.len()),
            Phase::Playing(playing) => asked(&playing.asking, round.attempts.len()),
            Phase::Exam(exam) => {
                exam.asking().map_or_else(|| (exam.sheet(scene), exam.current), |asking| asked(asking, exam.current))
            }
            Phase::Feedback(feedback) | Phase::Review(_, feedback) => {
                let attempt = &round.attempts[feedback.attempt];
                (
                    scene.view(&heading(&attempt.question, true, library), feedback.view(attempt, scene)),
                    feedback.attempt,
                )
            }
        };
        let (number, count) = (index + 1, round.length());
        let place = match round.kind {
            RoundKind::Sprint if self.ends.is_some() => msg!("sprint-score", score = round.correct()),
            RoundKind::Retry => msg!("retry-of", number, count),
            _ => msg!("number-of", number, count),
        };
        let streak = Some(round.streak()).filter(|&streak| streak > 1 && round.time_allowed().is_none());
        let streak = streak.map(|streak| locale.line(&msg!("streak", streak), Tone::Good).gap(3));
        let clock = self.ends.map(|ends| clock(ends, session.now).indent(3));
        view.status = streak.unwrap_or_default().join(locale.line(&place, Tone::Plain)).join(clock.unwrap_or_default());
        view.tabs = if let Phase::Exam(exam) = &self.phase { exam.marks() } else { marks(round, index) };
        view
    }

    /// What a timed round has to say beyond its score.
    fn timed_result(&self, round: &Round) -> Option<Text> {
        let best = self.best_sprint_before;
        match round.kind {
            RoundKind::Sprint if round.correct() > best => Some(msg!("sprint-new-best", score = round.correct())),
            RoundKind::Sprint if best > 0 => Some(msg!("sprint-best", best)),
            RoundKind::Mock(_) => Some(msg!("mock-fingerprint", fingerprint = round.fingerprint())),
            _ => None,
        }
    }

    fn results(&self, session: &Session) -> Vec<Text> {
        let command = matches!(self.round.kind, RoundKind::Mock(_)).then(|| session.command(&self.round)).flatten();
        self.timed_result(&self.round).into_iter().chain(command.map(|command| msg!("mock-again", command))).collect()
    }

    pub(super) fn closing_line(&self, session: &Session) -> Text {
        let round = self.scored();
        let is_contest = matches!(round.kind, RoundKind::Mock(_));
        let answered =
            round.attempts.iter().filter(|attempt| !is_contest || attempt.submission.answer.is_some()).count();
        let again = session.command(round).map(|command| match round.kind {
            RoundKind::Adaptive => msg!("closing-same-questions", command),
            _ => msg!("closing-same-round", command),
        });
        msg!("closing-score", answered, correct = round.correct())
            .then_maybe(self.timed_result(round))
            .then_maybe(again)
    }
}

pub fn heading(question: &Question, named: bool, library: &Library) -> Text {
    let name = if named { library.bank.topic_name(&question.puzzle.topic) } else { question.kind.name() };
    let heading = msg!("question-heading", name, level = u64::from(question.puzzle.level));
    match question.purpose {
        _ if question.is_retry => heading,
        Purpose::Practice => heading,
        Purpose::Review => msg!("heading-review", heading),
        Purpose::Weak => msg!("heading-weak", heading),
        Purpose::New => msg!("heading-new", heading),
    }
}

fn clock(ends: Instant, now: Instant) -> Line {
    let left = ends.saturating_duration_since(now);
    let seconds = left.as_secs() + u64::from(left.subsec_nanos() > 0);
    Line::of(format!("{}:{:02}", seconds / 60, seconds % 60), if left <= HURRY_FROM { Tone::Bad } else { Tone::Strong })
}

fn marks(round: &Round, current: usize) -> Line {
    let mark = |index: usize| match round.attempts.get(index) {
        Some(attempt) => feedback::mark(attempt.is_correct()),
        None if index == current => Line::of("●", Tone::Accent),
        None => Line::of("·", Tone::Faint),
    };
    let shown = if round.length() <= MOST_MARKS {
        0..round.length()
    } else {
        (current + 1).saturating_sub(MOST_MARKS)..current + 1
    };
    shown.map(mark).reduce(|line, mark| line.gap(1).join(mark)).unwrap_or_default()
}
