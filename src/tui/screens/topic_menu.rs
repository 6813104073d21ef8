//! Choosing a topic, a level and a kind of question.

use std::sync::Arc;

use itertools::Itertools;

use super::{Scene, Screen, Session, Transition};
use crate::bank::{Bank, Kind, LEVELS, Puzzle, Topic};
use crate::drill::{Filter, kinds};
use crate::explain::render::{self, Room};
use crate::text::{Line, Locale, Text, Tone};
use crate::theory::Budget;
use crate::tui::input::actions::{Action, Context};
use crate::tui::panes::view::{Pane, View};
use crate::tui::panes::{layout, list};

const LEVEL_CHOICES: usize = *LEVELS.end() as usize + 1;
const ABOUT_LINES: usize = 3;
const LIST_WIDTH: usize = 66;

/// In `row`, `level` and `kind`, 0 means any.
#[derive(Clone, Default)]
pub struct TopicMenu {
    row: usize,
    level: usize,
    kind: usize,
    unfolded: Vec<Text>,
}

#[derive(Clone, Copy)]
enum Row<'a> {
    All,
    Topic(&'a Topic),
    Group(&'a Text),
}

fn topics(bank: &Bank) -> impl Iterator<Item = &Topic> + Clone {
    bank.topics.iter().filter(|topic| bank.has_puzzles_on(&topic.id))
}

impl Row<'_> {
    fn topics(self, bank: &Bank) -> Vec<String> {
        match self {
            Self::All => Vec::new(),
            Self::Topic(topic) => vec![topic.id.clone()],
            Self::Group(name) => {
                topics(bank).filter(|topic| topic.group.as_ref() == Some(name)).map(|topic| topic.id.clone()).collect()
            }
        }
    }
}

impl TopicMenu {
    /// Starts from the last round's choice.
    pub fn new(session: &Session) -> Self {
        let Some(Filter { topics: chosen, levels, kinds: chosen_kinds, .. }) =
            session.trainer.sitting.as_ref().map(|sitting| &sitting.scored().filter)
        else {
            return Self::default();
        };
        let bank = &session.trainer.library.bank;
        let menu = Self {
            row: 0,
            level: if levels.start() == levels.end() { usize::from(*levels.start()) } else { 0 },
            kind: chosen_kinds.first().and_then(|kind| kinds().place(kind)).map_or(0, |index| index + 1),
            unfolded: chosen.iter().take(1).filter_map(|id| bank.topic(id)?.group.clone()).collect(),
        };
        Self { row: menu.rows(bank).iter().position(|row| row.topics(bank) == *chosen).unwrap_or(0), ..menu }
    }

    fn rows<'a>(&self, bank: &'a Bank) -> Vec<Row<'a>> {
        let mut rows = vec![Row::All];
        rows.extend(topics(bank).filter(|topic| topic.group.is_none()).map(Row::Topic));
        for name in topics(bank).filter_map(|topic| topic.group.as_ref()) {
            if !rows.iter().any(|row| matches!(row, Row::Group(other) if *other == name)) {
                let inside =
                    topics(bank).filter(|topic| topic.group.as_ref() == Some(name) && self.unfolded.contains(name));
                rows.extend([Row::Group(name)].into_iter().chain(inside.map(Row::Topic)));
            }
        }
        rows
    }

    fn kind(&self) -> Option<&'static Kind> {
        self.kind.checked_sub(1).map(|index| kinds().0[index])
    }

    fn filter(&self, row: Row<'_>, level: usize, bank: &Bank) -> Filter {
        let levels = if level == 0 { LEVELS } else { level as u8..=level as u8 };
        Filter { topics: row.topics(bank), kinds: self.kind().into_iter().collect(), levels, ..Filter::default() }
    }

    fn count(&self, row: Row<'_>, level: usize, bank: &Bank) -> usize {
        self.filter(row, level, bank).seeded_pool(bank).len()
    }

    /// What the topic is, how long its level takes, and as many of its puzzles as there is room for.
    fn about(&self, row: Row<'_>, bank: &Bank, scene: Scene) -> Vec<Line> {
        let about = match row {
            Row::All => Some(msg!("all-topics-about")),
            Row::Topic(topic) => topic.about.clone(),
            Row::Group(_) => Some(msg!("group-about")),
        };
        let pace = [msg!("pace-any"), msg!("pace-1"), msg!("pace-2"), msg!("pace-3"), msg!("pace-4"), msg!("pace-5")];
        let about = about.map(|about| scene.wrap(&about, Tone::Plain)).unwrap_or_default();
        let about = [about, scene.wrap(&pace[self.level], Tone::Faint)].concat();

        let filter = self.filter(row, self.level, bank);
        let line = |puzzle: Arc<Puzzle>| {
            let kinds = filter.kinds_of(&puzzle).iter().map(|kind| scene.locale.say(&kind.name())).join(", ");
            vec![
                Line::of(puzzle.level.to_string(), Tone::Accent),
                scene.locale.line(&puzzle.name(), Tone::Plain).clip(40),
                Line::of(kinds, Tone::Faint),
            ]
        };
        let puzzles = filter.seeded_pool(bank).into_iter().sorted_by_key(|puzzle| puzzle.level);
        let puzzles = puzzles.take(scene.room.height.saturating_sub(about.len() + 1)).map(line);
        render::stack([about, render::align(puzzles.collect(), 2)])
    }

    fn name(&self, row: Row<'_>, tone: Tone, locale: Locale) -> Line {
        match row {
            Row::All => locale.line(&msg!("all-topics"), tone),
            Row::Topic(topic) => locale.line(&topic.name, tone).indent(if topic.group.is_some() { 2 } else { 0 }),
            Row::Group(name) => Line::of(if self.unfolded.contains(name) { "- " } else { "+ " }, Tone::Accent)
                .join(locale.line(name, tone)),
        }
    }
}

impl Screen for TopicMenu {
    fn context(&self, _session: &Session) -> Context {
        Context::TopicMenu
    }

    fn offers(&self, action: Action, session: &Session) -> bool {
        action != Action::Less || matches!(self.rows(&session.trainer.library.bank)[self.row], Row::Group(_))
    }

    fn update(&mut self, action: Action, session: &mut Session, _scene: Scene, _budget: &Budget) -> Transition {
        let (bank, rows) = (&session.trainer.library.bank, self.rows(&session.trainer.library.bank));
        match (action, rows[self.row]) {
            (Action::Up | Action::Down, _) => self.row = list::stepped(self.row, action, rows.len()),
            (Action::Left | Action::Right, _) => self.level = list::stepped(self.level, action, LEVEL_CHOICES),
            (Action::NextFocus | Action::PreviousFocus, _) => {
                self.kind = list::stepped(self.kind, action, kinds().0.len() + 1)
            }
            (Action::Pick(level @ ..LEVEL_CHOICES), _) => self.level = level,
            (Action::More | Action::Confirm, Row::Group(name)) if !self.unfolded.contains(name) => {
                self.unfolded.push(name.clone())
            }
            (Action::Less, Row::Group(name)) => self.unfolded.retain(|other| other != name),
            (Action::Confirm, row) if self.count(row, self.level, bank) == 0 => {
                return Transition::Say(msg!("picker-empty"));
            }
            (Action::Confirm, row) => return Transition::Practise(self.filter(row, self.level, bank)),
            (Action::Back, _) => return Transition::Leave,
            _ => {}
        }
        Transition::Stay
    }

    fn view(&self, session: &Session, scene: Scene) -> View {
        let (bank, locale) = (&session.trainer.library.bank, scene.locale);
        let topics = self.rows(bank);
        let size = Room { width: LIST_WIDTH, height: topics.len() + 1 };
        let [list_at, about_at] =
            layout::list_and_preview(scene.area, size, ABOUT_LINES).map(|area| scene.within(area));
        let level_name = |level: usize| if level == 0 { msg!("any-level") } else { level.into() };
        let heading = (0..LEVEL_CHOICES).map(|level| {
            locale
                .line(&level_name(level), if level == self.level { Tone::Lit } else { Tone::Accent })
                .gap(1)
                .right_aligned(5)
        });
        let mut rows =
            vec![[locale.line(&msg!("picker-heading"), Tone::Faint).indent(2)].into_iter().chain(heading).collect()];
        let shown = render::window(topics.len(), self.row, list_at.room.height.saturating_sub(1));
        for index in shown.clone() {
            let (topic, selected) = (topics[index], index == self.row);

            let cell = |level: usize| {
                let (text, tone) = match self.count(topic, level, bank) {
                    0 => ("·".to_owned(), Tone::Faint),
                    count => (count.to_string(), Tone::Plain),
                };
                let cell = if selected && level == self.level {
                    Line::of(format!("[{text}]"), Tone::Cursor)
                } else {
                    Line::of(text, tone).gap(1)
                };
                cell.right_aligned(5)
            };
            let name = list::marker(selected).join(self.name(topic, list::tone(selected), locale).clip(26));
            rows.push([name].into_iter().chain((0..LEVEL_CHOICES).map(cell)).collect());
        }
        let kind = self.kind().map_or_else(|| msg!("any-kind"), Kind::name);
        let list = Pane {
            name: locale.line(&msg!("picker-kind"), Tone::Plain).gap(2).join(locale.line(&kind, Tone::Strong)),
            note: render::hidden_note(shown.start, topics.len() - shown.end, locale),
            ..list_at.pane(&Text::default(), render::align(rows, 1))
        };
        let about = Pane {
            name: self.name(topics[self.row], Tone::Strong, locale),
            ..about_at.pane(&Text::default(), self.about(topics[self.row], bank, about_at))
        };
        scene.view(&msg!("menu-choose"), [list.focused(true), about])
    }
}
