//! The learner's figures and charts, and the way from there to the weakest topic.

use super::{Scene, Screen, Session, Transition};
use crate::drill::Filter;
use crate::drill::report::Report;
use crate::explain::render::Room;
use crate::progress::stats::Stats;
use crate::text::{Line, Tone};
use crate::theory::Budget;
use crate::tui::input::actions::{Action, Context};
use crate::tui::panes::list::{self, Scroll};
use crate::tui::panes::view::View;

pub struct StatsScreen {
    stats: Stats,
    section: usize,
    scroll: Scroll,
}

/// The last line names the weakest topic.
fn chart_room(scene: Scene) -> Room {
    Room { height: scene.room.height.saturating_sub(2), ..scene.room }
}

impl StatsScreen {
    pub fn new(session: &mut Session) -> Self {
        Self {
            stats: Stats::of(&session.trainer.progress.history(), session.trainer.library.bank.kinds),
            section: 0,
            scroll: Scroll::default(),
        }
    }

    fn report<'a>(&'a self, session: &'a Session, scene: Scene) -> Report<'a> {
        Report { stats: &self.stats, bank: &session.trainer.library.bank, locale: scene.locale }
    }
}

impl Screen for StatsScreen {
    fn context(&self, _session: &Session) -> Context {
        Context::Stats
    }

    fn update(&mut self, action: Action, session: &mut Session, scene: Scene, _budget: &Budget) -> Transition {
        let (report, sections) = (self.report(session, scene), Report::section_names().len());
        let section = match action {
            Action::Back => return Transition::Leave,
            Action::Confirm => {
                let topics = report.weakest().into_iter().map(str::to_owned).collect();
                return Transition::Practise(Filter { topics, ..Filter::default() });
            }
            Action::Pick(number) => number.clamp(1, sections) - 1,
            Action::Left | Action::Right | Action::NextFocus | Action::PreviousFocus => {
                list::stepped(self.section, action, sections)
            }
            _ => {
                let lines = report.section(self.section, chart_room(scene)).len();
                self.scroll.by(action, lines, chart_room(scene).height);
                return Transition::Stay;
            }
        };
        self.section = section;
        self.scroll = Scroll::default();
        Transition::Stay
    }

    fn view(&self, session: &Session, scene: Scene) -> View {
        let (report, room, locale) = (self.report(session, scene), chart_room(scene), scene.locale);
        let mut body = self.scroll.show(report.section(self.section, room), room.height, locale);
        if let Some(topic) = report.weakest() {
            let name = session.trainer.library.bank.topic_name(topic);
            body.extend([Line::default(), locale.line(&msg!("stats-weakest", name), Tone::Lit)]);
        }
        let tabs = list::tabs(&Report::section_names().map(|name| locale.say(&name)), self.section, room.width);
        View { tabs, ..scene.view(&msg!("menu-stats"), body) }
    }
}
