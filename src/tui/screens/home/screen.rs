//! The keys of the home screen, and its panes.

use jiff::Timestamp;

use super::about::About;
use super::items::{Item, NUMBERED, TOOLS, next_things};
use super::map::Map;
use crate::bank::Technique;
use crate::drill::{Filter, RoundKind};
use crate::explain::render;
use crate::text::{Line, Tone};
use crate::theory::Budget;
use crate::tui::input::actions::{Action, Context};
use crate::tui::panes::layout::{self, Height};
use crate::tui::panes::list;
use crate::tui::panes::view::{Pane, View};
use crate::tui::screens::{Destination, Scene, Screen, Session, Transition};

const ABOUT_LINES: usize = 2;

#[derive(Default)]
pub struct HomeScreen {
    /// `None` is the best next thing, whichever that is by now.
    selected: Option<Item>,
    /// The id of the round that there was when this was last on show.
    last_round: Option<String>,
}

impl HomeScreen {
    /// "Quit" is there only while it waits to be confirmed.
    fn top_rows(&self, session: &Session) -> Vec<Item> {
        self.selected.filter(|&item| item == Item::Quit).into_iter().chain(next_things(session)).collect()
    }

    /// Every place of the cursor, row by row.
    fn grid(&self, session: &Session) -> Vec<Vec<Option<Item>>> {
        let mut rows: Vec<_> = self.top_rows(session).into_iter().map(|item| vec![Some(item)]).collect();
        rows.extend(Map::of(session.trainer.library.bank.course()).rows());
        rows.extend(TOOLS.map(|row| row.map(Some).to_vec()));
        rows
    }

    fn chosen(&self, session: &Session) -> Item {
        let is_there = |item: &Item| !matches!(item, Item::Round | Item::TakeUp) || next_things(session).contains(item);
        self.selected.filter(is_there).unwrap_or_else(|| next_things(session)[0])
    }

    fn move_cursor(&mut self, action: Action, session: &Session) {
        let (grid, chosen) = (self.grid(session), Some(self.chosen(session)));
        let place = grid
            .iter()
            .enumerate()
            .find_map(|(row, items)| Some((row, items.iter().position(|&item| item == chosen)?)));
        let Some((mut row, mut column)) = place else { return };

        let at = |row: usize, column: usize| grid[row].get(column).or(grid[row].last()).copied().flatten();
        if matches!(action, Action::Left | Action::Right) {
            column = list::stepped(column, action, grid[row].len());
            // A shorter column is entered at its foot.
            self.selected = (0..=row).rev().find_map(|row| at(row, column));
            return;
        }
        loop {
            row = list::stepped(row, action, grid.len());
            if let Some(item) = at(row, column) {
                return self.selected = Some(item);
            }
        }
    }

    fn open(&mut self, item: Item, session: &mut Session) -> Transition {
        // A digit may warn that it would end a round. Enter then goes back to that round, and does not end it.
        let starts_round = matches!(item, Item::Course | Item::Sprint | Item::Mock);
        self.selected = (!starts_round || item == self.chosen(session)).then_some(item);
        item.open(session)
    }

    fn top_lines(&self, about: &About<'_>, scene: Scene) -> Vec<Line> {
        let chosen = self.chosen(about.session);
        let row = |item: Item| {
            vec![label(item, chosen, about.session, scene), scene.locale.line(&about.beside(item), Tone::Plain)]
        };
        render::align(self.top_rows(about.session).into_iter().map(row).collect(), 3)
    }
}

fn label(item: Item, chosen: Item, session: &Session, scene: Scene) -> Line {
    let name = scene.locale.line(&item.name(session), list::tone(item == chosen));
    list::marker(item == chosen).with(item.key(), Tone::Accent).gap(1).join(name)
}

fn tool_lines(chosen: Item, session: &Session, scene: Scene) -> Vec<Line> {
    let rows = TOOLS.map(|row| row.map(|item| label(item, chosen, session, scene)).to_vec()).to_vec();
    let spare = scene.room.width.saturating_sub(render::align(rows.clone(), 0)[1].width());
    render::align(rows, spare / TOOLS[0].len())
}

fn map_pane(map: &Map, about: &About<'_>, chosen: Item, scene: Scene) -> Pane {
    let next = about.outlook.next.map(|(unit, _)| unit.topic.as_str());
    let lines = map.lines(about.mastery, next, chosen, scene);
    let row = map.rows().iter().position(|row| row.contains(&Some(chosen)));
    let shown = render::window(lines.len(), row.unwrap_or(0), scene.room.height);

    let note = render::hidden_note(shown.start, lines.len() - shown.end, scene.locale);
    Pane { note, ..scene.pane(&msg!("pane-course"), lines[shown].to_vec()).focused(row.is_some()) }
}

fn status(about: &About<'_>, scene: Scene) -> Line {
    let progress = &about.session.trainer.progress;
    let (count, days) = (about.outlook.reviews, progress.learner.days_in_a_row(Timestamp::now()));
    let parts = [
        (count > 0).then(|| scene.locale.line(&msg!("home-reviews-due", count), Tone::Lit)),
        (days > 1).then(|| scene.locale.line(&msg!("home-days", days = u64::from(days)), Tone::Good)),
        progress.profile.as_ref().map(|profile| Line::of(profile, Tone::Accent)),
    ];
    parts.into_iter().flatten().reduce(|line, part| line.gap(3).join(part)).unwrap_or_default()
}

impl Screen for HomeScreen {
    fn context(&self, _session: &Session) -> Context {
        Context::Menu
    }

    fn offers(&self, action: Action, session: &Session) -> bool {
        !matches!(action, Action::Lesson | Action::TestOut) || matches!(self.chosen(session), Item::Unit(_))
    }

    fn update(&mut self, action: Action, session: &mut Session, _scene: Scene, _budget: &Budget) -> Transition {
        let chosen = self.chosen(session);
        match (action, chosen.topic(session)) {
            (Action::Confirm, _) => return self.open(chosen, session),
            (Action::Pick(digit), _) => return self.open(NUMBERED[digit], session),
            (Action::Lesson, Some(topic)) => return Transition::read_about(topic),
            (Action::TestOut, Some(topic)) => return Transition::NewRound(RoundKind::Test, Filter::of_topic(topic)),
            (Action::Lesson | Action::TestOut, None) => return Transition::Say(msg!("home-choose-a-unit")),
            (Action::Crack, Some(topic)) => return Transition::open(Destination::Ladder(Technique::find(topic), None)),
            (Action::Crack, None) => return self.open(Item::Crack, session),
            (Action::Back, _) if session.trainer.unfinished_round().is_some() => {
                self.selected = Some(Item::Quit);
                return Transition::Say(msg!("quit-confirm"));
            }
            (Action::Back, _) => return Transition::Quit,
            _ => self.move_cursor(action, session),
        }
        Transition::Stay
    }

    /// After a round, the cursor waits on the best next thing, so that Enter cannot end one by accident.
    fn resume(&mut self, session: &mut Session) {
        let round = session.trainer.sitting.as_ref().map(|sitting| sitting.round.id.clone());
        let has_new_round = std::mem::replace(&mut self.last_round, round) != self.last_round;
        if has_new_round || self.selected == Some(Item::Round) {
            self.selected = None;
        }
    }

    fn view(&self, session: &Session, scene: Scene) -> View {
        let mastery = session.trainer.mastery();
        let about = About { session, mastery: &mastery, outlook: &session.trainer.outlook(&mastery) };
        let (chosen, map, top) = (self.chosen(session), Map::of(mastery.course), self.top_lines(&about, scene));

        let [main, side] = layout::main_and_side(scene.area);
        let about_lines = if scene.is_wide() { 0 } else { ABOUT_LINES };
        let heights = [
            Height::Lines(top.len()),
            Height::Rest(map.height()),
            Height::Lines(TOOLS.len()),
            Height::Lines(about_lines),
        ];
        let [top_at, map_at, tools_at, brief_at] = layout::rows(main, heights).map(|area| scene.within(area));

        let about_pane = if scene.is_wide() {
            let side = scene.within(side);
            side.pane(&chosen.name(session), about.in_full(chosen, side))
        } else {
            brief_at.pane(&chosen.name(session), brief_at.wrap(&about.brief(chosen), Tone::Plain))
        };
        let panes = [
            top_at.pane(&msg!("pane-next"), top).focused(self.top_rows(session).contains(&chosen)),
            map_pane(&map, &about, chosen, map_at),
            tools_at
                .pane(&msg!("pane-more"), tool_lines(chosen, session, tools_at))
                .focused(TOOLS.concat().contains(&chosen)),
            about_pane,
        ];
        View { status: status(&about, scene), ..scene.view(&msg!("menu-title"), panes) }
    }
}
