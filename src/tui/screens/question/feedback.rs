//! The feedback on an answer: a verdict, a picture that can be replayed, and one thing to take away.

use itertools::Itertools;

use super::notes_view;
use crate::bank::Bank;
use crate::drill::{Attempt, Frame, Question, Replay};
use crate::explain::DerivationCursor;
use crate::explain::render::{self, Room};
use crate::progress::Purpose;
use crate::text::{Fallible, Line, Text, Tone};
use crate::theory::Budget;
use crate::tui::input::actions::Action;
use crate::tui::panes::layout::{self, Desk, Needs};
use crate::tui::panes::list;
use crate::tui::panes::position;
use crate::tui::panes::view::{Pane, Scroll};
use crate::tui::screens::Scene;

/// Short periods are shown several to a row, up to this many cells, so that the table stays low.
const PERIOD_COLUMNS: usize = 32;
/// However tall the picture is, the words keep this many lines.
const FEWEST_VERDICT_LINES: usize = 6;

pub struct Feedback {
    frames: Vec<Frame>,
    shown: usize,
    /// For beside the feedback, on a wide screen.
    walk: Fallible<DerivationCursor>,
    scroll: Scroll,
}

pub fn mark(correct: bool) -> Line {
    if correct { Line::of("✓", Tone::Good) } else { Line::of("✗", Tone::Bad) }
}

pub fn heading(question: &Question, named: bool, bank: &Bank) -> Text {
    let name = if named { bank.topic_name(&question.puzzle.topic) } else { question.kind.name() };
    let heading = msg!("question-heading", name, level = u64::from(question.puzzle.level));
    match question.purpose {
        _ if question.is_retry => heading,
        Purpose::Practice => heading,
        Purpose::Review => msg!("heading-review", heading),
        Purpose::Weak => msg!("heading-weak", heading),
        Purpose::New => msg!("heading-new", heading),
        Purpose::Easier => msg!("heading-easier", heading),
        Purpose::Back => msg!("heading-back", heading),
    }
}

pub fn verdict(attempt: &Attempt, scene: Scene) -> Vec<Line> {
    let (words, width) = (&attempt.marking.verdict, scene.room.width);
    let first = scene.locale.hang(mark(attempt.is_correct()).gap(1), words, Tone::Strong, width);
    let Some(praise) = &attempt.put_right else { return first };
    let second = scene.locale.hang(mark(true).gap(1), &praise.clone().then(msg!("put-right")), Tone::Strong, width);
    [second, first].concat()
}

impl Feedback {
    pub fn new(attempt: &Attempt, budget: &Budget) -> Self {
        let Replay { frames, start } = attempt.replay(budget).unwrap_or_else(|reason| {
            let bare = attempt.bare_frame();
            Replay { frames: vec![Frame { caption: bare.caption.then(reason), ..bare }], start: 0 }
        });
        Self { frames, shown: start, walk: attempt.overview(budget), scroll: Scroll::default() }
    }

    pub fn offers(&self, action: Action) -> bool {
        !matches!(action, Action::Left | Action::Right) || self.frames.len() > 1
    }

    pub fn update(&mut self, action: Action, attempt: &Attempt, scene: Scene) {
        if matches!(action, Action::Left | Action::Right) {
            self.shown = list::stepped(self.shown, action, self.frames.len());
            self.scroll = Scroll::default();
        } else {
            let [.., answer] = self.panes(attempt, scene);
            self.scroll.by(action, &answer);
        }
    }

    /// The rule, the board, the values, the derivation and the verdict.
    pub fn panes(&self, attempt: &Attempt, scene: Scene) -> [Pane; 5] {
        let (question, frame, locale) = (&attempt.question, &self.frames[self.shown], scene.locale);
        let [main, _] = layout::main_and_side(scene.area).map(|area| scene.within(area));
        let rule = position::rules(&question.rules(&frame.board, true), main.room.width, locale);

        let needs = self.needs(attempt, rule.len(), scene);
        let desk = Desk::new(scene.area, needs);
        let [rule_at, board_at, values_at, steps_at, answer_at] =
            [desk.rule, desk.board, desk.work, desk.explanation, desk.answer].map(|area| scene.within(area));

        let board = board_at.pane(&msg!("pane-board"), self.board(attempt, frame, board_at.room, scene)).centred();
        let mut values = position::as_many_as_fit(values(attempt, frame, values_at.room, scene), 0, values_at.room);
        // The pane is there for another frame's columns, and a single number has none.
        if values.is_empty() {
            let value = frame.after.as_ref().and_then(|after| after.solution.grundy);
            values.extend(value.map(|value| Line::of(format!("g = {value}"), Tone::Strong)));
        }
        let words = render::squeeze(self.words(attempt, frame, answer_at), answer_at.room.height);
        let mut answer = answer_at.pane(&msg!("pane-answer"), words).focused(true).scrolled(self.scroll, locale);
        if self.frames.len() > 1 {
            let names = self.frames.iter().map(|frame| frame.name.clone()).collect_vec();
            answer.name = list::choice(&names, self.shown, locale);
        }
        let values_name = if question.hides_values() { msg!("sheet-labels") } else { msg!("pane-values") };
        [
            rule_at.pane(&msg!("pane-rule"), rule),
            board,
            values_at.pane(&values_name, values).centred(),
            self.steps(steps_at),
            answer,
        ]
    }

    /// The most that any frame needs, so that the panes stay put while the move is replayed.
    fn needs(&self, attempt: &Attempt, rule: usize, scene: Scene) -> Needs {
        let [main, side] = layout::main_and_side(scene.area).map(|area| scene.within(area));
        let all_words = self.frames.iter().map(|frame| self.words(attempt, frame, main).len()).max().unwrap_or(0);
        let explanation = if scene.is_wide() { side.room.height * 3 / 5 } else { 0 };

        // The pictures are measured as if the words were short. Then the words get what the board leaves.
        let kept_rule = if scene.is_wide() { rule } else { 0 };
        let least =
            Needs { rule: kept_rule, explanation, answer: all_words.min(FEWEST_VERDICT_LINES), ..Needs::default() };
        let [board_room, work_room] =
            if scene.is_wide() { Needs { answer: all_words, ..least } } else { least }.rooms(scene.area);
        let largest = |draw: &dyn Fn(&Frame) -> Vec<Line>| {
            self.frames.iter().map(|frame| Room::of(&draw(frame))).fold(Room::default(), Room::max)
        };
        let board = largest(&|frame| self.board(attempt, frame, board_room, scene));
        let work = largest(&|frame| match values(attempt, frame, work_room, scene) {
            blocks if scene.is_wide() => position::as_many_as_fit(blocks, 0, work_room),
            blocks => blocks.into_iter().next().unwrap_or_default(),
        });

        let is_beside = Needs { board, work, ..least }.has_work_beside(main.area);
        let insists_on_work = !scene.is_wide() && (is_beside || attempt.question.task.form.is_table());
        let pictures = match (insists_on_work, is_beside) {
            (true, true) => board.height.max(work.height),
            (true, false) => board.height + 1 + work.height,
            (false, _) => board.height,
        };
        let open = layout::lines_for(scene.area, 2).saturating_sub(pictures + kept_rule);
        let answer = all_words.min(open.max(least.answer));
        // The rule has just been read, so on a small screen it is there only if all else has room.
        let is_roomy = open > answer + rule + if insists_on_work || work.height == 0 { 0 } else { work.height + 1 };
        Needs {
            rule: if is_roomy { rule } else { kept_rule },
            board,
            work,
            least_work: work.height,
            insists_on_work,
            answer,
            ..least
        }
    }

    fn board(&self, attempt: &Attempt, frame: &Frame, room: Room, scene: Scene) -> Vec<Line> {
        let (question, mut board) = (&attempt.question, frame.board.clone());
        if std::ptr::eq(frame, &self.frames[0]) {
            notes_view::correct_on_board(&mut board, &attempt.submission.notes, question.task.form.is_table());
        }
        let period = question.pattern().and_then(|table| table.period).map_or(1, |period| period.length as usize);
        let columns = period * (PERIOD_COLUMNS.min(room.width.saturating_sub(8) / 3) / period).max(1);
        let mut lines = position::subject(question, board, frame.figure.as_ref(), columns, room, scene.locale);
        // Only a pattern's table can be too tall, and its last rows repeat those above.
        lines.truncate(room.height);
        lines
    }

    fn words(&self, attempt: &Attempt, frame: &Frame, scene: Scene) -> Vec<Line> {
        let indented = |words: &Text| scene.locale.hang(Line::default().gap(2), words, Tone::Plain, scene.room.width);
        let caption = Some(&frame.caption).filter(|caption| **caption != Text::default()).map(indented);
        let takeaway = attempt
            .takeaway()
            .map(|words| scene.locale.hang(Line::of("▸ ", Tone::Lit), &words, Tone::Plain, scene.room.width));
        render::stack([[verdict(attempt, scene), caption.unwrap_or_default()].concat(), takeaway.unwrap_or_default()])
    }

    fn steps(&self, scene: Scene) -> Pane {
        let walk = match &self.walk {
            _ if scene.area.is_empty() => return Pane::default(),
            Ok(walk) => walk,
            Err(reason) => return scene.pane(&msg!("pane-explanation"), scene.wrap(reason, Tone::Plain)),
        };
        let note = scene.locale.line(&msg!("space-steps"), Tone::Faint);
        Pane { note, ..scene.pane(&msg!("pane-derivation"), render::outline(walk, scene.room, scene.locale)) }
    }
}

/// The working and the tables, whichever bears more on the answer first.
fn values(attempt: &Attempt, frame: &Frame, room: Room, scene: Scene) -> Vec<Vec<Line>> {
    let notes = &attempt.submission.notes;
    let slots =
        frame.after.iter().filter(|_| !attempt.question.task.form.is_table()).flat_map(|after| after.game.sum.slots());
    let parts = slots.map(|slot| (slot.term, slot.written())).collect_vec();
    let tables = position::sheets(&notes_view::corrected_sheets(notes, &parts), &frame.board, room);
    let working =
        frame.working.iter().map(|figure| render::figure(figure, room, scene.locale)).filter(|lines| room.holds(lines));

    let mut blocks = working.chain([tables]).filter(|lines| !lines.is_empty()).collect_vec();
    if notes.first_wrong().is_some_and(|noted| !noted.sheet.is_on_board) {
        blocks.reverse();
    }
    blocks
}
