//! The stepper: a walk through a derivation, and the walks opened from it.

use std::time::{Duration, Instant};

use itertools::Itertools;
use ratatui::layout::Rect;

use super::predicting::Predicting;
use crate::explain::render::{self, Room};
use crate::explain::{Board, DerivationCursor};
use crate::solve::Measure;
use crate::teach::Solved;
use crate::text::{Line, Locale, Text, Tone};
use crate::theory::Budget;
use crate::tui::input::actions::{Action, Context};
use crate::tui::panes::layout::{self, Height};
use crate::tui::panes::view::{Pane, View};
use crate::tui::panes::{list, position};
use crate::tui::screens::{Scene, Screen, Session, Transition};

/// An option is taken in at a glance; a slide or a mex has a sentence to read.
const OPTION_TIME: Duration = Duration::from_millis(1_100);
const READING_TIME: Duration = Duration::from_millis(2_800);
/// Captions are given this many lines at least, so that the figures above them do not jump.
const CAPTION_LINES: usize = 3;
const MOST_RULE_LINES: usize = 3;
const MOST_PARTS_BESIDE: usize = 26;

pub struct Stepper {
    walk: DerivationCursor,
    /// The walks that were left to open an option, the outermost first.
    trail: Vec<DerivationCursor>,
    board: Option<Board>,
    /// When autoplay takes its next step.
    playing: Option<Instant>,
    predicting: Option<Predicting>,
}

impl Stepper {
    pub fn new(walk: DerivationCursor, solved: Option<&Solved>) -> Self {
        let board = solved.filter(|solved| solved.game.part_count() <= MOST_PARTS_BESIDE).map(|solved| {
            match solved.solution.measure {
                Some(Measure::Class(_)) => solved.game.board(None, None).without_ending(),
                _ => solved.game.board(None, None),
            }
        });
        Self { walk, trail: Vec::new(), board, playing: None, predicting: None }
    }

    /// Asking starts from the top of the cell, and from then on hides each step as it comes.
    fn toggle_predicting(&mut self) {
        self.walk.concealed = false;
        if self.predicting.take().is_none() && self.walk.can_ask() {
            self.walk.restart_cell();
            self.predicting = Some(Predicting::default());
            self.advance();
        }
    }

    fn advance(&mut self) {
        let was_at_end = self.walk.is_at_end();
        self.walk.forward();
        if let Some(predicting) = self.predicting.as_mut().filter(|_| !was_at_end) {
            predicting.arrive(&mut self.walk);
        }
    }

    /// The position's area, if it has one and there is room, and the derivation's.
    fn areas(&self, scene: Scene) -> [Scene; 2] {
        let areas =
            if self.board.is_some() { layout::position_and_steps(scene.area) } else { [Rect::ZERO, scene.area] };
        areas.map(|area| scene.within(area))
    }

    fn position_panes(&self, scene: Scene) -> Vec<Pane> {
        let Some(board) = self.board.clone().filter(|_| !scene.area.is_empty()) else { return Vec::new() };
        let rule = position::rules(&board.rules(true), scene.room.width, scene.locale);
        let heights = [Height::Lines(rule.len().min(scene.room.height / 2)), Height::Rest(0)];
        let [rule_at, board_at] = layout::rows(scene.area, heights).map(|area| scene.within(area));
        let pieces = render::pieces(&board.pieces(), board_at.room);
        vec![rule_at.pane(&msg!("pane-rule"), rule), board_at.pane(&msg!("pane-board"), pieces).centred()]
    }

    /// The table's rule, unless it stands beside; the figure; and the caption.
    fn step_panes(&self, has_position: bool, scene: Scene) -> [Pane; 3] {
        let (walk, locale) = (&self.walk, scene.locale);
        let table = walk.table().filter(|_| !has_position);
        let mut rule = table.map(|chapter| scene.wrap(&chapter.table.rule(), Tone::Plain)).unwrap_or_default();
        rule.truncate(MOST_RULE_LINES);
        let lead = self.predicting.as_ref().and_then(|predicting| predicting.line(walk, locale));
        let caret = lead.as_ref().filter(|_| walk.concealed).map(|field| (field.width(), 0));
        let caption = lead.into_iter().chain(scene.wrap(&render::caption(walk), Tone::Plain)).collect_vec();

        let lines = layout::lines_for(scene.area, if rule.is_empty() { 2 } else { 3 }).saturating_sub(rule.len());
        let room = Room { height: lines.saturating_sub(caption.len().max(CAPTION_LINES)), ..scene.room };
        let figure = render::step(walk, room, locale);
        // On a tall screen the caption stays close to its figure, with the steps before it underneath.
        let spare = room.height.saturating_sub(figure.len());
        let figure_lines =
            if spare > 2 * CAPTION_LINES { (figure.len() + 2).max(room.height / 2) } else { room.height };
        let heights =
            [Height::Lines(rule.len()), Height::Lines(figure_lines), Height::Rest(caption.len().max(CAPTION_LINES))];
        let [rule_at, figure_at, caption_at] = layout::rows(scene.area, heights).map(|area| scene.within(area));

        let above = vec![Line::default(); usize::from(figure_at.room.height > figure.len() + 1)];
        let figure = Pane {
            name: self.tabs(scene.room.width, locale),
            ..figure_at.pane(&Text::default(), [above, figure].concat())
        };
        let earlier =
            self.earlier_captions(caption_at.room.height.saturating_sub(caption.len().max(CAPTION_LINES) + 1), scene);
        let caption = Pane { caret, ..caption_at.pane(&msg!("pane-explanation"), render::stack([caption, earlier])) };
        [rule_at.pane(&msg!("pane-rule"), rule), figure.focused(caret.is_none()), caption.focused(caret.is_some())]
    }

    /// The steps of this cell or page that led here, the latest first, in so many lines.
    fn earlier_captions(&self, height: usize, scene: Scene) -> Vec<Line> {
        let (mut walk, mut lines) = (self.walk.clone(), Vec::new());
        while walk.step > 0 && !walk.browsing {
            walk.back();
            let caption =
                scene.locale.hang(Line::of("↑ ", Tone::Faint), &render::caption(&walk), Tone::Faint, scene.room.width);
            if lines.len() + caption.len() > height {
                break;
            }
            lines.extend(caption);
        }
        lines
    }

    fn browse(&mut self, action: Action, room: Room) {
        let walk = &mut self.walk;
        let columns = walk.table().map_or(1, |chapter| render::browsing_columns(chapter, room.width));
        match list::moved(walk.cell, action, columns) {
            Some(cell) => walk.go_to_cell(cell),
            None => walk.toggle_browsing(),
        }
    }

    fn play_on(&mut self, now: Instant) {
        self.walk.forward();
        let pause = if self.walk.selected.is_some() { OPTION_TIME } else { READING_TIME };
        self.playing = (!self.walk.is_at_end()).then(|| now + pause);
    }

    /// The breadcrumb, shortened from the outside in.
    fn title(&self, width: usize, locale: Locale) -> Line {
        let walk = &self.walk;
        let why = walk.table().map(|chapter| match (chapter.table.label(walk.cell), chapter.table.value(walk.cell)) {
            (cell, _) if self.predicting.is_some() => msg!("what-cell", cell),
            (cell, value) => msg!("why-cell", cell, value),
        });
        let is_said_by_why = |walk: &DerivationCursor| {
            walk.table().is_some_and(|chapter| walk.derivation.subject == chapter.table.formula(&[walk.cell]).into())
        };
        let subjects = self
            .trail
            .iter()
            .chain(Some(walk).filter(|walk| !is_said_by_why(walk)))
            .map(|walk| walk.derivation.subject.clone());
        let mut crumbs: Vec<Text> = subjects.chain(why).collect();
        let mut title = crumbs.pop().map(|last| locale.line(&last, Tone::Strong)).unwrap_or_default();
        for crumb in crumbs.iter().rev() {
            let longer = locale.line(crumb, Tone::Plain).with(" › ", Tone::Faint).join(title.clone());
            if longer.width() + 4 > width {
                return Line::of("… › ", Tone::Faint).join(title);
            }
            title = longer;
        }
        title
    }

    fn status(&self) -> Text {
        let walk = &self.walk;
        let (step, count) = (walk.step, walk.options.len());
        let place = match (walk.table(), walk.selected) {
            _ if walk.browsing => return msg!("status-browsing"),
            (Some(_), Some(option)) => msg!("status-option", number = option + 1, count),
            _ if walk.is_at_end() => {
                return if self.trail.is_empty() { msg!("status-end") } else { msg!("status-end-inner") };
            }
            (Some(_), None) if step == 0 => msg!("status-options", count),
            (Some(_), None) => "mex".into(),
            (None, _) => msg!("status-slide", number = step + 1, count = walk.last_step() + 1),
        };
        match &self.predicting {
            Some(predicting) if predicting.asked > 0 => {
                msg!("status-predicted", right = predicting.right, asked = predicting.asked, place)
            }
            _ if self.playing.is_some() => msg!("status-playing", place),
            _ => place,
        }
    }

    fn tabs(&self, width: usize, locale: Locale) -> Line {
        let names: Vec<String> =
            self.walk.derivation.chapters.iter().map(|chapter| locale.say(&chapter.name())).collect();
        if names.len() > 1 {
            list::tabs(&names, self.walk.chapter, width)
        } else {
            Line::of(names.concat(), Tone::Strong)
        }
    }
}

impl Screen for Stepper {
    fn context(&self, _session: &Session) -> Context {
        if self.walk.concealed {
            Context::Predicting
        } else if self.walk.browsing {
            Context::Browser
        } else if self.predicting.is_some() && self.walk.can_ask() {
            Context::Predicted
        } else {
            Context::Stepper
        }
    }

    fn offers(&self, action: Action, _session: &Session) -> bool {
        match action {
            Action::Confirm => {
                self.walk.browsing || (self.predicting.is_some() && self.walk.can_ask()) || self.walk.opener().is_some()
            }
            Action::NextFocus | Action::PageBack => self.walk.table().is_some(),
            Action::Predict => self.walk.can_ask(),
            Action::Pick(_) => self.walk.concealed || self.walk.derivation.chapters.len() > 1,
            _ => true,
        }
    }

    fn update(&mut self, action: Action, session: &mut Session, scene: Scene, budget: &Budget) -> Transition {
        let was_playing = self.playing.take().is_some();
        let walk = &mut self.walk;
        if let Some(predicting) = &mut self.predicting {
            if walk.concealed && predicting.update(action, walk) {
                return Transition::Stay;
            }
            predicting.forget();
        }
        match action {
            Action::Predict if !walk.can_ask() && self.predicting.is_none() => {
                return Transition::Say(msg!("predict-needs-table"));
            }
            Action::Predict => self.toggle_predicting(),
            Action::Confirm if self.predicting.is_some() && !walk.browsing && walk.can_ask() => self.advance(),
            Action::Pick(number) => walk.go_to_chapter(number.wrapping_sub(1)),
            _ if walk.browsing => self.browse(action, self.areas(scene)[1].room),
            Action::Right => self.advance(),
            Action::Left => walk.back(),
            Action::Up => walk.select(-1),
            Action::Down => walk.select(1),
            Action::PageOn => walk.skip_forward(),
            Action::PageBack => walk.skip_back(),
            Action::First => walk.go_to_start(),
            Action::Last => walk.go_to_end(),
            Action::NextFocus | Action::PreviousFocus => walk.toggle_browsing(),
            Action::Derive if !was_playing => self.play_on(session.trainer.now),
            Action::Confirm => match walk.opener().map(|opener| opener(budget)) {
                Some(Ok(derivation)) => self.trail.push(std::mem::replace(walk, DerivationCursor::new(derivation))),
                Some(Err(error)) => return Transition::Say(error.into()),
                None => {}
            },
            Action::Back => match self.trail.pop() {
                Some(outer) => *walk = outer,
                None => return Transition::Leave,
            },
            _ => {}
        }
        Transition::Stay
    }

    fn deadline(&self) -> Option<Instant> {
        self.playing
    }

    fn tick(&mut self, now: Instant, _session: &mut Session) -> Option<Text> {
        if self.playing.is_some_and(|due| due <= now) {
            self.play_on(now);
        }
        None
    }

    fn view(&self, _session: &Session, scene: Scene) -> View {
        let [position_at, steps_at] = self.areas(scene);
        let mut panes = self.position_panes(position_at);
        panes.extend(self.step_panes(!panes.is_empty(), steps_at));

        let status = scene.locale.line(&self.status(), Tone::Plain);
        View { title: self.title(scene.room.width.saturating_sub(status.width()), scene.locale), status, panes }
    }
}
