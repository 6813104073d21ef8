//! Reading a lesson, whose questions and examples are made as each page is turned to.

use std::collections::HashMap;

use super::exercise::Exercise;
use super::figures::{Example, Table};
use crate::analysis::Source;
use crate::drill::lessons::{Lesson, LessonPage};
use crate::explain::DerivationCursor;
use crate::explain::render;
use crate::text::{Fallible, Line, Text, Tone};
use crate::theory::Budget;
use crate::tui::input::actions::{Action, Context};
use crate::tui::panes::view::{Pane, Scroll, View};
use crate::tui::panes::{layout, prose};
use crate::tui::screens::{Destination, Scene, Screen, Session, Transition};

pub struct LessonScreen {
    lesson: Lesson,
    page: usize,
    scroll: Scroll,
    example: Option<Fallible<Example>>,
    table: Option<Fallible<Table>>,
    /// By their pages. They are kept, so that turning back does not ask again.
    exercises: HashMap<usize, Fallible<Exercise>>,
}

impl LessonScreen {
    pub fn new(lesson: Lesson, session: &Session, budget: &Budget) -> Self {
        let mut screen =
            Self { lesson, page: 0, scroll: Scroll::default(), example: None, table: None, exercises: HashMap::new() };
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
        if let Some(question) = &page.question
            && !matches!(self.exercises.get(&self.page), Some(Ok(_)))
        {
            self.exercises.insert(self.page, Exercise::new(page, question, &session.trainer.library, budget));
        }
    }

    fn exercise(&self) -> Option<&Exercise> {
        self.exercises.get(&self.page)?.as_ref().ok()
    }

    fn open_exercise(&self) -> Option<&Exercise> {
        self.exercise().filter(|exercise| exercise.is_open)
    }

    fn page(&self) -> &LessonPage {
        &self.lesson.pages[self.page]
    }

    /// The page; and on a wide screen, its example, table and code beside it.
    fn panes(&self, scene: Scene) -> [Pane; 2] {
        let page = self.page();
        let has_figures =
            self.example.is_some() || self.table.is_some() || page.code().is_some() || page.question.is_some();
        let is_split = scene.is_wide() && has_figures;
        let areas = if scene.is_wide() { layout::page_and_figures(scene.area, has_figures) } else { [scene.area; 2] };
        let [text_at, figures_at] = areas.map(|area| scene.within(area));

        let (beneath, beside) = match self.figures(is_split, figures_at) {
            figures if is_split => (Vec::new(), figures_at.pane(&msg!("pane-example"), figures)),
            figures => (figures, Pane::default()),
        };
        let exercise = match self.exercises.get(&self.page) {
            Some(Ok(exercise)) => exercise.closing_lines(page, text_at),
            Some(Err(reason)) => text_at.wrap(reason, Tone::Bad),
            None => Vec::new(),
        };
        let ladder =
            page.ladder().map(|technique| text_at.wrap(&msg!("lesson-ladder", name = technique.name()), Tone::Strong));
        let lines = render::stack([
            prose(page, text_at),
            beneath,
            exercise,
            problems(page, text_at),
            ladder.unwrap_or_default(),
        ]);
        let squeezed = render::squeeze(lines.clone(), text_at.room.height);
        let lines = if squeezed.len() <= text_at.room.height && page.code().is_none() { squeezed } else { lines };
        [text_at.pane(&page.heading.text(), lines).focused(true), beside]
            .map(|pane| pane.scrolled(self.scroll, scene.locale))
    }

    fn figures(&self, is_split: bool, scene: Scene) -> Vec<Line> {
        let in_red = |reason: &Text| scene.wrap(reason, Tone::Bad);
        let example =
            self.example.as_ref().map(|example| example.as_ref().map_or_else(in_red, |example| example.lines(scene)));
        let table = self.table.as_ref().map(|table| table.as_ref().map_or_else(in_red, |table| table.lines(scene)));
        let code = self.page().code_in(scene.locale.lang).unwrap_or_default();
        let code = code.lines().map(|line| Line::of(line, Tone::Plain));
        let question = self.exercise().filter(|_| is_split).map(|exercise| exercise.preview(scene));
        render::stack([
            question.unwrap_or_default(),
            example.unwrap_or_default(),
            table.unwrap_or_default(),
            code.collect(),
        ])
    }
}

pub(super) fn prose(page: &LessonPage, scene: Scene) -> Vec<Line> {
    page.text.as_ref().map(|text| prose::paragraphs(&text.text(), scene.room.width, scene.locale)).unwrap_or_default()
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

impl Screen for LessonScreen {
    fn context(&self, _session: &Session) -> Context {
        self.open_exercise().map_or(Context::Lesson, Exercise::context)
    }

    fn offers(&self, action: Action, _session: &Session) -> bool {
        if let Some(exercise) = self.open_exercise() {
            return exercise.offers(action);
        }
        match action {
            Action::Crack => self.page().ladder().is_some(),
            Action::Derive | Action::PlayOn => self.page().example.is_some() || self.page().play.is_some(),
            Action::Explore => self.page().table.is_some(),
            _ => true,
        }
    }

    fn update(&mut self, action: Action, session: &mut Session, scene: Scene, budget: &Budget) -> Transition {
        if let Some(Ok(exercise)) = self.exercises.get_mut(&self.page)
            && exercise.takes(action)
        {
            // What is said after the answer is at the foot of the page.
            let transition = exercise.update(action, scene, budget);
            self.scroll = if exercise.is_answered() { Scroll::at_end() } else { Scroll::default() };
            return transition;
        }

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
            (Action::Crack, ..) if self.page().ladder().is_some() => {
                return Transition::open(Destination::Ladder(self.page().ladder(), None));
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
        let panes = self.open_exercise().map_or_else(|| Vec::from(self.panes(scene)), |open| open.panes(scene).into());
        View { status, ..scene.view(&self.lesson.title.text(), panes) }
    }
}
