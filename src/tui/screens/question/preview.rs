//! A question in brief, for the pane beside a list of them.

use super::feedback;
use crate::drill::{Attempt, Question};
use crate::explain::Board;
use crate::explain::render::{self, Room};
use crate::text::{Line, Tone};
use crate::tui::panes::position::{self, PATTERN_COLUMNS};
use crate::tui::screens::Scene;

pub fn of_question(question: &Question, named: bool, scene: Scene) -> Vec<Line> {
    let board = question.game().map(|game| game.board(None, None)).unwrap_or_default();
    around_board(question, board, named, scene.wrap(&question.task.prompt, Tone::Strong), scene)
}

pub fn of_attempt(attempt: &Attempt, scene: Scene) -> Vec<Line> {
    let takeaway = attempt.takeaway().map(|words| scene.wrap(&words, Tone::Plain)).unwrap_or_default();
    let prompt = scene.wrap(&attempt.question.task.prompt, Tone::Plain);
    let words = render::stack([[prompt, feedback::verdict(attempt, scene)].concat(), takeaway]);
    around_board(&attempt.question, attempt.bare_frame().board, true, words, scene)
}

fn around_board(question: &Question, board: Board, named: bool, words: Vec<Line>, scene: Scene) -> Vec<Line> {
    let rule = position::rules(&question.rules(&board, named), scene.room.width, scene.locale);
    let room = Room { height: scene.room.height.saturating_sub(rule.len() + words.len() + 2), ..scene.room };
    let figure = question.task.figure(None);
    render::stack([
        rule,
        position::subject(question, board, figure.as_ref(), PATTERN_COLUMNS, room, scene.locale),
        words,
    ])
}
