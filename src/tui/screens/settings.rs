//! Language, ASCII mode and round length, whose changes are saved at once; and starting afresh.

use super::{Scene, Screen, Session, Transition};
use crate::explain::render::{self, Room};
use crate::progress::Settings;
use crate::text::{Lang, Line, Locale, Text, Tone};
use crate::theory::Budget;
use crate::tui::input::actions::{Action, Context};
use crate::tui::panes::view::View;
use crate::tui::panes::{layout, list};

const ROUND_LENGTHS: [usize; 6] = [5, 10, 15, 20, 30, 50];
const ROWS: usize = 4;
const RESET_ROW: usize = 3;
const ABOUT_LINES: usize = 5;

#[derive(Default)]
pub struct SettingsScreen {
    cursor: usize,
    /// Whether "reset" is chosen, so that Enter would do it.
    is_armed: bool,
    /// What the reset did.
    reset_news: Option<Text>,
}

impl SettingsScreen {
    /// It takes an arrow and then Enter, so no key that is held down can do it.
    fn on_reset_row(&mut self, action: Action, session: &mut Session, budget: &Budget) -> Transition {
        if action != Action::Confirm {
            self.is_armed = !self.is_armed;
        } else if std::mem::take(&mut self.is_armed) {
            match session.trainer.reset(budget) {
                Ok(news) => self.reset_news = Some(news),
                Err(reason) => return Transition::Say(reason),
            }
        }
        Transition::Stay
    }
}

impl Screen for SettingsScreen {
    fn context(&self, _session: &Session) -> Context {
        Context::Settings
    }

    fn update(&mut self, action: Action, session: &mut Session, scene: Scene, budget: &Budget) -> Transition {
        let (locale, saved) = (scene.locale, session.trainer.progress.settings);
        match (action, self.cursor) {
            (Action::Back, _) => return Transition::Leave,
            (Action::Up | Action::Down, _) => {
                self.cursor = list::stepped(self.cursor, action, ROWS);
                self.is_armed = false;
            }
            (_, RESET_ROW) => return self.on_reset_row(action, session, budget),
            (_, 0) => return Transition::Localise(Locale { lang: locale.lang.other(), ..locale }),
            (_, 1) => return Transition::Localise(Locale { ascii: !locale.ascii, ..locale }),
            _ => {
                let now = ROUND_LENGTHS.iter().rposition(|&length| length <= saved.round_length).unwrap_or(0);
                let round_length = ROUND_LENGTHS[list::stepped(now, action, ROUND_LENGTHS.len())];
                return session
                    .trainer
                    .progress
                    .change(Settings { round_length, ..saved })
                    .map_or(Transition::Stay, Transition::Say);
            }
        }
        Transition::Stay
    }

    fn view(&self, session: &Session, scene: Scene) -> View {
        let (locale, length) = (scene.locale, session.trainer.progress.settings.round_length);
        let rows: [_; ROWS] = [
            (
                msg!("setting-language"),
                vec![("English".into(), locale.lang == Lang::En), (msg!("setting-chinese"), locale.lang == Lang::Zh)],
                msg!("setting-language-about"),
            ),
            (
                msg!("setting-symbols"),
                vec![("Unicode".into(), !locale.ascii), ("ASCII".into(), locale.ascii)],
                msg!("setting-symbols-about"),
            ),
            (
                msg!("setting-length"),
                ROUND_LENGTHS.iter().map(|&choice| (choice.into(), choice == length)).collect(),
                msg!("setting-length-about"),
            ),
            (
                msg!("setting-progress"),
                vec![(msg!("setting-keep"), !self.is_armed), (msg!("setting-reset"), self.is_armed)],
                match &self.reset_news {
                    _ if self.is_armed => msg!("setting-reset-confirm"),
                    Some(news) => news.clone(),
                    None => msg!("setting-progress-about"),
                },
            ),
        ];
        let choice = |line: Line, (name, is_chosen): &(Text, bool)| {
            let name = locale.say(name);
            let line = if *is_chosen {
                line.with(format!("[{name}]"), Tone::Cursor)
            } else {
                line.with(format!(" {name} "), Tone::Plain)
            };
            line.gap(1)
        };
        let lines = rows.iter().enumerate().map(|(index, (name, choices, _))| {
            let name = list::marker(index == self.cursor).join(locale.line(name, list::tone(index == self.cursor)));
            vec![name, choices.iter().fold(Line::default(), choice)]
        });
        let about = &rows[self.cursor].2;
        let size = Room { width: usize::MAX, height: ROWS };
        let [list_at, about_at] =
            layout::list_and_preview(scene.area, size, ABOUT_LINES).map(|area| scene.within(area));
        let panes = [
            list_at.pane(&msg!("menu-settings"), render::align(lines.collect(), 4)).focused(true),
            about_at.pane(&rows[self.cursor].0, about_at.wrap(about, Tone::Plain)),
        ];
        scene.view(&msg!("menu-settings"), panes)
    }
}
