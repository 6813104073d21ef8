//! Choosing a game for the explorer: one of the examples, or any that is typed. Its table follows the typing.

use itertools::Itertools;
use tui_input::InputRequest;

use crate::analysis::ValueTable;
use crate::explain::render::{self, GUTTER, Lens, Room, ValueGrid};
use crate::games::{Registry, script_start};
use crate::text::{Fallible, Line, Text, Tone, beside};
use crate::theory::Budget;
use crate::tui::input::actions::{Action, Context};
use crate::tui::panes::field::Field;
use crate::tui::panes::list;
use crate::tui::panes::view::View;
use crate::tui::screens::{Destination, Scene, Screen, Session, Transition};

const FIRST_GAME: &str = "kayles";
const FIRST_RULE: &str = "rule:for t in 1..=n/2 { to(n - t); }";
const LIST_WIDTH: usize = 26;
const READING_LINES: usize = 4;
const PREVIEW_SIDES: [u64; 2] = [100, 10];
/// Little enough that a rule which is half typed, and never ends, does not hold up the next key.
const MOST_PREVIEW_STEPS: u64 = 300_000;

pub struct GameChoice {
    examples: Vec<String>,
    field: Field,
    /// The first game is only a suggestion, which typing replaces.
    is_untouched: bool,
    preview: Fallible<Preview>,
}

struct Preview {
    table: ValueTable,
    values: Vec<u64>,
    /// Warnings, and the fault that ended the values.
    remark: Option<Text>,
}

impl GameChoice {
    pub fn new(game: Option<String>, registry: &Registry, budget: &Budget) -> Self {
        let is_untouched = game.is_none();
        let game = game.unwrap_or_else(|| FIRST_GAME.to_owned());
        let games =
            registry.entries().into_iter().flat_map(|entry| entry.examples().into_iter().take(3)).map(|(game, _)| game);
        let games = games
            .unique()
            .filter(|game| script_start(game).is_none() && ValueTable::named_or_slice(registry, game, "").is_ok());
        let examples = [FIRST_RULE.to_owned()].into_iter().chain(games).collect();
        Self { examples, is_untouched, preview: preview(&game, registry, budget), field: Field::of(game) }
    }

    fn example(&self) -> Option<usize> {
        self.examples.iter().position(|example| example == self.field.text())
    }

    fn table(&self, room: Room) -> Vec<Line> {
        let Ok(Preview { table, values, .. }) = &self.preview else { return Vec::new() };
        if values.is_empty() {
            return Vec::new();
        }
        let is_grid = table.dimensions == 2;
        let columns = if is_grid { values.len().isqrt() } else { 10 };
        ValueGrid { values, columns, is_grid, lens: Lens::Values, cursor: (0, false) }.draw(room)
    }
}

fn preview(game: &str, registry: &Registry, budget: &Budget) -> Fallible<Preview> {
    let table = ValueTable::named_or_slice(registry, game, "")?;
    let wanted = PREVIEW_SIDES[table.dimensions - 1];
    let (side, fault) = table.reach(wanted, &budget.at_most(MOST_PREVIEW_STEPS));
    let slowness = (side < wanted.min(5)).then(|| msg!("preview-slow", side));
    let remark = table.remark(fault.or(slowness));
    Ok(Preview { values: table.values(side, budget)?, table, remark })
}

impl Screen for GameChoice {
    fn context(&self, _session: &Session) -> Context {
        Context::GameChoice
    }

    fn update(&mut self, action: Action, session: &mut Session, _scene: Scene, budget: &Budget) -> Transition {
        let before = self.field.text().to_owned();
        if std::mem::take(&mut self.is_untouched) && matches!(action, Action::Edit(InputRequest::InsertChar(_))) {
            self.field = Field::default();
        }
        match (action, &self.preview) {
            (Action::Back, _) => return Transition::Leave,
            (Action::Confirm, Ok(Preview { table, .. })) => {
                return Transition::open(Destination::Explorer(table.clone()));
            }
            (Action::Edit(edit), _) => self.field.edit(edit),
            (Action::Up | Action::Down, _) => {
                // What was typed joins the list, so that a stray arrow does not lose it.
                if self.example().is_none() && !self.field.is_blank() {
                    self.examples.insert(0, before.clone());
                }
                let next = self.example().map_or(0, |example| list::stepped(example, action, self.examples.len()));
                self.field = Field::of(self.examples[next].clone());
            }
            _ => {}
        }
        if self.field.text() != before {
            self.preview = preview(self.field.text(), &session.trainer.library.registry, budget);
        }
        Transition::Stay
    }

    fn view(&self, _session: &Session, scene: Scene) -> View {
        let mut top = scene.wrap(&msg!("choose-game"), Tone::Strong);
        let (text, column) = self.field.visible(scene.room.width.saturating_sub(3));
        let caret = Some((2 + column, top.len()));
        top.push(Line::of("> ", Tone::Lit).with(text, Tone::Strong));
        let (words, tone) = match &self.preview {
            Err(reason) | Ok(Preview { remark: Some(reason), .. }) => (reason.clone(), Tone::Plain),
            Ok(_) if script_start(self.field.text()).is_some() => (msg!("rule-advice"), Tone::Faint),
            Ok(Preview { table, .. }) => (table.rule(), Tone::Accent),
        };
        let mut reading = scene.locale.hang(Line::default().gap(2), &words, tone, scene.room.width);
        reading.resize(READING_LINES, Line::default());
        let height = scene.room.height.saturating_sub(top.len() + READING_LINES + 1);
        let row = |index: usize| {
            let is_chosen = self.example() == Some(index);
            list::marker(is_chosen)
                .with(&self.examples[index], list::tone(is_chosen))
                .clip(LIST_WIDTH)
                .pad_to(LIST_WIDTH)
        };
        let examples = render::window(self.examples.len(), self.example().unwrap_or(0), height).map(row).collect();
        let table = self.table(Room { width: scene.room.width.saturating_sub(LIST_WIDTH + GUTTER), height });
        View {
            caret,
            ..scene
                .view(&msg!("menu-explore"), render::stack([[top, reading].concat(), beside(examples, GUTTER, table)]))
        }
    }
}
