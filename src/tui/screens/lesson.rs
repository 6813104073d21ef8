//! Reading a lesson, whose examples the engine works out as they are shown.

use std::sync::Arc;
use std::time::Instant;

use super::explorer::Explorer;
use super::playing::PlayScreen;
use super::{Scene, Screen, Session, Step, Stepper};
use crate::drill::Question;
use crate::drill::lessons::{self, Lesson, LessonPage, LessonTable};
use crate::explain::DerivationCursor;
use crate::explain::render::{self, Lens, Room, ValueGrid};
use crate::games::{Game, Goal, Registry};
use crate::text::{Fallible, Line, Text, Tone};
use crate::tui::actions::{Action, Context};
use crate::tui::widgets::chrome::View;
use crate::tui::widgets::list::Scroll;
use crate::tui::widgets::position;

const BOARD_HEIGHT: usize = 12;
const MOST_LISTED_MOVES: usize = 5;

pub struct Reader {
    lesson: Lesson,
    page: usize,
    scroll: Scroll,
}

impl Reader {
    pub fn new(lesson: Lesson) -> Self {
        Self { lesson, page: 0, scroll: Scroll::default() }
    }

    pub fn about(topic: &str) -> Step {
        lessons::about(topic).map_or(Step::Stay, |lesson| Step::open(Self::new(lesson)))
    }

    fn page(&self) -> &LessonPage {
        &self.lesson.pages[self.page]
    }

    fn game(&self, registry: &Registry) -> Option<Fallible<Arc<dyn Game>>> {
        let (game, position) = self.page().example.as_ref().or(self.page().play.as_ref())?.split_once(' ')?;
        Some(registry.open(game, position))
    }

    fn lines(&self, registry: &Registry, scene: Scene) -> Vec<Line> {
        let (page, Scene { room, locale }) = (self.page(), scene);
        let or_reason = |lines: Fallible<Vec<Line>>| lines.unwrap_or_else(|reason| scene.wrap(&reason, Tone::Bad));
        let paragraph = |line: &str| match line.strip_prefix("- ") {
            Some(item) => locale.hang(Line::of("· ", Tone::Accent), &item.into(), Tone::Plain, room.width),
            None => scene.wrap(&line.into(), Tone::Plain),
        };
        let text =
            page.text.iter().flat_map(|text| locale.say(&text.text()).lines().flat_map(paragraph).collect::<Vec<_>>());
        let example = self
            .game(registry)
            .map(|game| or_reason(game.and_then(|game| example(&*game, page.example.is_some(), scene))));
        let table = page.table.as_ref().map(|shown| or_reason(table(shown, registry, room)));
        let code = page.code().into_iter().flat_map(str::lines).map(|line| Line::of(line, Tone::Accent).indent(2));
        let margin = page.problems.iter().map(|problem| problem.id.len()).max().unwrap_or(0) + 4;
        let lead = |id: &str| Line::of(id, Tone::Accent).indent(2).pad_to(margin);
        let problems = page
            .problems
            .iter()
            .flat_map(|problem| locale.hang(lead(&problem.id), &problem.about.text(), Tone::Plain, room.width));
        let lines = render::stack([
            text.collect(),
            example.unwrap_or_default(),
            table.unwrap_or_default(),
            code.collect(),
            problems.collect(),
        ]);
        Some(render::squeeze(lines.clone(), room.height))
            .filter(|squeezed| squeezed.len() <= room.height && page.code().is_none())
            .unwrap_or(lines)
    }
}

fn example(game: &dyn Game, is_solved: bool, scene: Scene) -> Fallible<Vec<Line>> {
    let board = game.board(None, None);
    let rules = position::rules(&board.rules(true), scene.room.width, scene.locale)
        .into_iter()
        .map(|line| Line::of(line.to_string(), Tone::Faint));
    let pieces = render::pieces(&board.pieces(), Room { height: BOARD_HEIGHT, ..scene.room });
    if !is_solved {
        return Ok(render::stack([rules.collect(), pieces, scene.wrap(&msg!("lesson-play"), Tone::Lit)]));
    }
    let winning = game.winning_moves(MOST_LISTED_MOVES)?;
    let moves = (!winning.listed.is_empty()).then(|| msg!("winning-moves", moves = winning.listing(game)));
    let outcome = game.evaluate(Goal::Outcome)?.outcome.in_words();
    let result = Text::Sentences(
        game.summary(Goal::Outcome).map(|summary| summary.sentence).into_iter().chain([outcome]).chain(moves).collect(),
    );
    let name = Line::of(format!("{} {}", game.spec(), game.position()), Tone::Faint).clip(scene.room.width);
    Ok([vec![name], pieces, scene.wrap(&result, Tone::Accent)].concat())
}

fn table(shown: &LessonTable, registry: &Registry, room: Room) -> Fallible<Vec<Line>> {
    let (atlas, side) = (registry.atlas(&shown.game)?, shown.to + 1);
    let (values, is_grid) = (atlas.values(side as u64)?, atlas.dimensions == 2);
    let columns = if is_grid || side <= 24 { side } else { 20 };
    let survey = ValueGrid { values: &values, columns, is_grid, lens: Lens::Values, cursor: (0, false) };
    Ok([vec![Line::of(atlas.spec(), Tone::Faint)], survey.draw(Room { height: usize::MAX, ..room })].concat())
}

impl Screen for Reader {
    fn context(&self, _session: &Session) -> Context {
        Context::Lesson
    }

    fn offers(&self, action: Action, _session: &Session) -> bool {
        match action {
            Action::Derive | Action::PlayOn => self.page().example.is_some() || self.page().play.is_some(),
            Action::NextFocus => self.page().table.is_some(),
            _ => true,
        }
    }

    fn update(&mut self, action: Action, session: &mut Session, scene: Scene, _now: Instant) -> Step {
        let registry = session.library.registry.without_own();
        let opened = match (action, self.game(registry), &self.page().table) {
            (Action::Back, ..) => Ok(Step::Leave),
            (Action::Derive, Some(game), _) => game.and_then(|game| {
                Ok(Step::open(Stepper::new(DerivationCursor::new(game.derive(Goal::Outcome)?), Some(&game))))
            }),
            (Action::PlayOn, Some(game), _) => {
                game.and_then(Question::to_play).map(|question| Step::open(PlayScreen::new(question)))
            }
            (Action::Confirm, Some(game), _) if self.page().play.is_some() => {
                game.and_then(Question::to_play).map(|question| Step::open(PlayScreen::new(question)))
            }
            (Action::NextFocus, _, Some(shown)) => {
                registry.atlas(&shown.game).map(|atlas| Step::open(Explorer::new(atlas)))
            }
            (Action::Confirm, ..) if self.page + 1 == self.lesson.pages.len() => Ok(Step::Leave),
            (Action::Left | Action::Right | Action::Confirm, ..) => {
                let page = self.page.saturating_add_signed(if action == Action::Left { -1 } else { 1 });
                (self.page, self.scroll) = (page.min(self.lesson.pages.len() - 1), Scroll::default());
                Ok(Step::Stay)
            }
            _ => {
                let lines = self.lines(registry, scene).len();
                self.scroll.by(action, lines, scene.room.height);
                Ok(Step::Stay)
            }
        };
        opened.unwrap_or_else(Step::Say)
    }

    fn view(&self, session: &Session, scene: Scene) -> View {
        let body = self.scroll.show(
            self.lines(session.library.registry.without_own(), scene),
            scene.room.height,
            scene.locale,
        );
        let status =
            scene.locale.line(&msg!("page-of", number = self.page + 1, count = self.lesson.pages.len()), Tone::Plain);
        View {
            status,
            tabs: scene.locale.line(&self.page().heading.text(), Tone::Lit),
            ..scene.view(&self.lesson.title.text(), body)
        }
    }
}
