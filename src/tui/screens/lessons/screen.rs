//! Reading a lesson, whose examples the engine works out as each page is turned to.

use crate::analysis::{Source, ValueTable};
use crate::drill::lessons::{Lesson, LessonPage, LessonTable};
use crate::explain::DerivationCursor;
use crate::explain::render::{self, Room};
use crate::games::Registry;
use crate::solve::Goal;
use crate::teach::{Game, Solved};
use crate::text::{Fallible, Line, Text, Tone};
use crate::theory::Budget;
use crate::tui::input::actions::{Action, Context};
use crate::tui::panes::view::{Pane, Scroll, View};
use crate::tui::panes::{layout, position};
use crate::tui::screens::{Destination, Scene, Screen, Session, Transition};

const MOST_LISTED_MOVES: usize = 5;

pub struct LessonScreen {
    lesson: Lesson,
    page: usize,
    scroll: Scroll,
    example: Option<Fallible<Example>>,
    table: Option<Fallible<Table>>,
}

struct Example {
    solved: Solved,
    /// `None` for a game that the reader is to play.
    result: Option<Text>,
}

struct Table {
    whole: ValueTable,
    side: usize,
    values: Vec<u64>,
}

impl LessonScreen {
    pub fn new(lesson: Lesson, session: &Session, budget: &Budget) -> Self {
        let mut screen = Self { lesson, page: 0, scroll: Scroll::default(), example: None, table: None };
        screen.open_page(0, session, budget);
        screen
    }

    fn open_page(&mut self, number: usize, session: &Session, budget: &Budget) {
        let registry = session.trainer.library.registry.without_own();
        self.page = number.min(self.lesson.pages.len() - 1);
        self.scroll = Scroll::default();

        let page = &self.lesson.pages[self.page];
        let named = page.example.as_ref().or(page.play.as_ref()).and_then(|words| words.split_once(' '));
        self.example =
            named.map(|(game, position)| Example::new(&registry.open(game, position)?, page.example.is_some(), budget));
        self.table = page.table.as_ref().map(|shown| Table::new(shown, registry, budget));
    }

    fn page(&self) -> &LessonPage {
        &self.lesson.pages[self.page]
    }

    /// The page; and on a wide screen, its example, table and code beside it.
    fn panes(&self, scene: Scene) -> [Pane; 2] {
        let page = self.page();
        let has_figures = self.example.is_some() || self.table.is_some() || page.code().is_some();
        let is_split = scene.is_wide() && has_figures;
        let areas = if scene.is_wide() { layout::page_and_figures(scene.area, has_figures) } else { [scene.area; 2] };
        let [text_at, figures_at] = areas.map(|area| scene.within(area));

        let (beneath, beside) = match self.figures(figures_at) {
            figures if is_split => (Vec::new(), figures_at.pane(&msg!("pane-example"), figures)),
            figures => (figures, Pane::default()),
        };
        let lines = render::stack([prose(page, text_at), beneath, problems(page, text_at)]);
        let squeezed = render::squeeze(lines.clone(), text_at.room.height);
        let lines = if squeezed.len() <= text_at.room.height && page.code().is_none() { squeezed } else { lines };
        [text_at.pane(&page.heading.text(), lines).focused(true), beside]
            .map(|pane| pane.scrolled(self.scroll, scene.locale))
    }

    fn figures(&self, scene: Scene) -> Vec<Line> {
        let in_red = |reason: &Text| scene.wrap(reason, Tone::Bad);
        let example =
            self.example.as_ref().map(|example| example.as_ref().map_or_else(in_red, |example| example.lines(scene)));
        let table = self.table.as_ref().map(|table| table.as_ref().map_or_else(in_red, |table| table.lines(scene)));
        let code = self.page().code().into_iter().flat_map(str::lines).map(|line| Line::of(line, Tone::Plain));
        render::stack([example.unwrap_or_default(), table.unwrap_or_default(), code.collect()])
    }
}

pub(super) fn prose(page: &LessonPage, scene: Scene) -> Vec<Line> {
    let paragraph = |line: &str| match line.strip_prefix("- ") {
        Some(item) => scene.locale.hang(Line::of("· ", Tone::Accent), &item.into(), Tone::Plain, scene.room.width),
        None => scene.wrap(&line.into(), Tone::Plain),
    };
    let text = page.text.as_ref().map(|text| scene.locale.say(&text.text())).unwrap_or_default();
    text.lines().flat_map(paragraph).collect()
}

fn problems(page: &LessonPage, scene: Scene) -> Vec<Line> {
    let margin = page.problems.iter().map(|problem| problem.id.len()).max().unwrap_or(0) + 4;
    let lead = |id: &str| Line::of(id, Tone::Accent).indent(2).pad_to(margin);
    let lines = page
        .problems
        .iter()
        .flat_map(|problem| scene.locale.hang(lead(&problem.id), &problem.about.text(), Tone::Plain, scene.room.width));
    lines.collect()
}

impl Example {
    fn new(game: &Game, shows_result: bool, budget: &Budget) -> Fallible<Self> {
        let solved = game.solve(Goal::Outcome, budget)?;
        if !shows_result {
            return Ok(Self { solved, result: None });
        }
        let mut sentences = Vec::from_iter(solved.summary().map(|summary| summary.sentence));
        sentences.push(solved.solution.outcome.in_words());
        let winning = solved.winning_moves(MOST_LISTED_MOVES, budget)?;
        if !winning.listed.is_empty() {
            sentences.push(msg!("winning-moves", moves = solved.listing(&winning)));
        }
        Ok(Self { solved, result: Some(Text::Sentences(sentences)) })
    }

    fn lines(&self, scene: Scene) -> Vec<Line> {
        let game = &self.solved.game;
        let board = game.board(None, None);
        let rules = position::rules(&board.rules(true), scene.room.width, scene.locale);
        let pieces = render::pieces(&board.pieces(), Room { height: scene.room.height * 3 / 5, ..scene.room });
        let Some(result) = &self.result else {
            let rules = rules.into_iter().map(|line| Line::of(line.to_string(), Tone::Faint));
            return render::stack([rules.collect(), pieces, scene.wrap(&msg!("lesson-play"), Tone::Strong)]);
        };
        let name = scene.locale.line(&game.subject(), Tone::Faint).clip(scene.room.width);
        [vec![name], pieces, scene.wrap(result, Tone::Strong)].concat()
    }
}

impl Table {
    fn new(shown: &LessonTable, registry: &Registry, budget: &Budget) -> Fallible<Self> {
        let whole = ValueTable::named(registry, &shown.game)?;
        let side = shown.to + 1;
        Ok(Self { values: whole.values(side as u64, budget)?, whole, side })
    }

    fn lines(&self, Scene { room, locale, .. }: Scene) -> Vec<Line> {
        let is_grid = self.whole.dimensions == 2;
        let columns = if is_grid || self.side <= 22 { self.side } else { 20 };
        let grid = render::value_table(&self.values, columns, is_grid, Room { height: usize::MAX, ..room });
        [vec![locale.line(&self.whole.name(), Tone::Faint)], grid].concat()
    }
}

impl Screen for LessonScreen {
    fn context(&self, _session: &Session) -> Context {
        Context::Lesson
    }

    fn offers(&self, action: Action, _session: &Session) -> bool {
        match action {
            Action::Derive | Action::PlayOn => self.page().example.is_some() || self.page().play.is_some(),
            Action::Explore => self.page().table.is_some(),
            _ => true,
        }
    }

    fn update(&mut self, action: Action, session: &mut Session, scene: Scene, budget: &Budget) -> Transition {
        let action = if action == Action::Confirm && self.page().play.is_some() { Action::PlayOn } else { action };
        match (action, &self.example, &self.table) {
            (Action::Back, ..) => return Transition::Leave,
            (Action::Derive | Action::PlayOn, Some(Err(reason)), _) | (Action::Explore, _, Some(Err(reason))) => {
                return Transition::Say(reason.clone());
            }
            (Action::Derive, Some(Ok(Example { solved, .. })), _) => {
                let walk = solved.derive(budget).map(DerivationCursor::new);
                return Transition::step_through(walk.map_err(Text::from), Some(solved));
            }
            (Action::PlayOn, Some(Ok(example)), _) => return Transition::play(&example.solved.game, budget),
            (Action::Explore, _, Some(Ok(table))) => {
                return Transition::open(Destination::Explorer(Source::Table(table.whole.clone()), None));
            }
            (Action::Confirm, ..) if self.page + 1 == self.lesson.pages.len() => return Transition::Leave,
            (Action::Left, ..) => self.open_page(self.page.saturating_sub(1), session, budget),
            (Action::Right | Action::Confirm, ..) => self.open_page(self.page + 1, session, budget),
            _ => {
                let panes = self.panes(scene);
                panes.iter().max_by_key(|pane| pane.hidden).inspect(|longest| self.scroll.by(action, longest));
            }
        }
        Transition::Stay
    }

    fn view(&self, _session: &Session, scene: Scene) -> View {
        let status =
            scene.locale.line(&msg!("page-of", number = self.page + 1, count = self.lesson.pages.len()), Tone::Plain);
        View { status, ..scene.view(&self.lesson.title.text(), self.panes(scene)) }
    }
}
