//! The learner's figures and charts, and the way from there to the weakest topic.

use super::{Scene, Screen, Session, Transition};
use crate::drill::Filter;
use crate::drill::report::Report;
use crate::progress::stats::Stats;
use crate::text::{Text, Tone};
use crate::theory::Budget;
use crate::tui::input::actions::{Action, Context};
use crate::tui::panes::layout::{self, Height};
use crate::tui::panes::list;
use crate::tui::panes::view::{Pane, Scroll, View};

pub struct StatsScreen {
    stats: Stats,
    section: usize,
    scroll: Scroll,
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
                let chart = self.view(session, scene).panes.swap_remove(0);
                self.scroll.by(action, &chart);
                return Transition::Stay;
            }
        };
        self.section = section;
        self.scroll = Scroll::default();
        Transition::Stay
    }

    fn view(&self, session: &Session, scene: Scene) -> View {
        let (report, locale) = (self.report(session, scene), scene.locale);
        let weakest =
            report.weakest().map(|topic| msg!("stats-weakest", name = session.trainer.library.bank.topic_name(topic)));
        let advice = weakest.map(|words| scene.wrap(&words, Tone::Plain)).unwrap_or_default();
        let [charts, advice_at] = layout::rows(scene.area, [Height::Rest(usize::MAX), Height::Lines(advice.len())]);

        // A wide screen has room for the next section too.
        let [shown_at, next_at] = layout::main_and_side(charts).map(|area| scene.within(area));
        let names = Report::section_names();
        let next = (self.section + 1) % names.len();
        let chart = Pane {
            name: list::tabs(&names.each_ref().map(|name| locale.say(name)), self.section, shown_at.room.width),
            ..shown_at.pane(&Text::default(), report.section(self.section, shown_at.room))
        };
        let beside = scene.is_wide().then(|| next_at.pane(&names[next], report.section(next, next_at.room)));
        let advice = scene.within(advice_at).pane(&msg!("pane-next"), advice);
        scene.view(
            &msg!("menu-stats"),
            [chart.focused(true).scrolled(self.scroll, locale), beside.unwrap_or_default(), advice],
        )
    }
}
