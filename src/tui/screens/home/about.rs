//! What the home screen says of the item under the cursor: briefly on a small screen, and in full on a wide one.

use super::items::Item;
use crate::bank::{CourseStep, Unit};
use crate::drill::{Outlook, Sitting, lessons, report};
use crate::explain::render;
use crate::progress::Mastery;
use crate::text::{self, Line, Text, Tone};
use crate::tui::screens::question::preview;
use crate::tui::screens::{Scene, Session};

const MOST_NAMED_UNITS: usize = 2;

pub struct About<'a> {
    pub session: &'a Session,
    pub mastery: &'a Mastery<'a>,
    pub outlook: &'a Outlook<'a>,
}

impl About<'_> {
    /// What stands beside the name of a row above the map.
    pub fn beside(&self, item: Item) -> Text {
        let trainer = &self.session.trainer;
        match (item, &trainer.sitting, trainer.waiting_round()) {
            (Item::Round, Some(sitting), _) if sitting.clock.is_running() => msg!("menu-continue-timed"),
            (Item::Round, Some(Sitting { round, .. }), _) if !round.is_over() => {
                msg!("menu-continue-about", answered = round.attempts.len(), count = round.length())
            }
            (Item::Round, ..) => msg!("menu-results-about"),
            (Item::TakeUp, _, Some(round)) => {
                msg!("menu-continue-about", answered = round.answered, count = round.length())
            }
            (Item::Course, ..) => report::next_in_course(self.outlook.next),
            _ => Text::default(),
        }
    }

    pub fn brief(&self, item: Item) -> Text {
        let progress = &self.session.trainer.progress;
        let (count, best) = (progress.settings.round_length, progress.learner.best_sprint);
        match item {
            Item::Round => msg!("preview-continue"),
            Item::TakeUp => msg!("home-take-up-about"),
            Item::Course if progress.learner.attempts == 0 => msg!("home-welcome"),
            Item::Course if self.outlook.reviews > 0 => msg!("home-course-with-reviews", count),
            Item::Course => msg!("home-course-about", count),
            Item::Unit(place) => self.of_unit(&self.mastery.course.units[place]),
            Item::Crack => msg!("menu-crack-about"),
            Item::Choose => msg!("menu-choose-about", count = self.session.trainer.library.bank.puzzles.len()),
            Item::Introduction => msg!("menu-introduction-about"),
            Item::Lessons => msg!("menu-lessons-about"),
            Item::Explore => msg!("menu-explore-about"),
            Item::Sprint if best > 0 => msg!("menu-sprint-best", best),
            Item::Sprint => msg!("menu-sprint-about"),
            Item::Mock => msg!("menu-mock-about"),
            Item::Notebook => msg!("menu-notebook-about"),
            Item::Stats => msg!("menu-stats-about"),
            Item::Settings => msg!("menu-settings-about"),
            Item::Quit => msg!("preview-quit"),
        }
    }

    /// What the unit is, and on a line of its own where the learner stands in it.
    fn of_unit(&self, unit: &Unit) -> Text {
        let missing = self.mastery.missing(unit.needs);
        let standing = match self.mastery.next_step(unit) {
            None => msg!("unit-complete"),
            Some(step) if self.mastery.has_passed(unit) => msg!("unit-passed", step = &step.title),
            Some(step) if missing.is_empty() => msg!("unit-next", step = &step.title),
            Some(_) if missing.len() > MOST_NAMED_UNITS => {
                msg!("unit-needs-many", name = &missing[0].name, more = missing.len() - 1)
            }
            Some(_) => msg!("unit-needs", units = names(&missing)),
        };
        match self.session.trainer.library.bank.topic(&unit.topic).and_then(|topic| topic.about.as_ref()) {
            Some(about) => msg!("unit-about", about, standing),
            None => standing,
        }
    }

    pub fn in_full(&self, item: Item, scene: Scene) -> Vec<Line> {
        let trainer = &self.session.trainer;
        let names = |names: Vec<Text>| names.iter().map(|name| scene.locale.line(name, Tone::Plain)).collect();
        let paragraph = |words: Text| scene.wrap(&words, Tone::Plain);
        let open = trainer.sitting.as_ref().and_then(|sitting| Some((&sitting.round, &sitting.working()?.asked)));

        let more = match item {
            Item::Round => {
                open.map(|(round, asked)| preview::of_question(asked, round.names(asked), scene)).unwrap_or_default()
            }
            Item::Course => {
                let steps = self.outlook.next.map(|(unit, _)| self.steps(unit, scene)).unwrap_or_default();
                render::stack([paragraph(msg!("preview-drill")), steps])
            }
            Item::Unit(place) => {
                render::stack([self.steps(&self.mastery.course.units[place], scene), paragraph(msg!("preview-unit"))])
            }
            Item::Choose => names(trainer.library.bank.topics.iter().map(|topic| topic.name.clone()).collect()),
            Item::Lessons => names(lessons::all().iter().map(|lesson| lesson.title.text()).collect()),
            Item::TakeUp => paragraph(msg!("preview-take-up")),
            Item::Crack => paragraph(msg!("preview-crack")),
            Item::Introduction => paragraph(msg!("preview-introduction")),
            Item::Explore => paragraph(msg!("preview-explore")),
            Item::Sprint => paragraph(msg!("preview-sprint")),
            Item::Mock => paragraph(msg!("preview-mock")),
            Item::Notebook => paragraph(msg!("preview-notebook")),
            Item::Stats => paragraph(msg!("preview-stats")),
            Item::Settings => paragraph(msg!("preview-settings")),
            Item::Quit => Vec::new(),
        };
        render::stack([paragraph(self.brief(item)), more])
    }

    fn steps(&self, unit: &Unit, scene: Scene) -> Vec<Line> {
        let line = |step: &CourseStep| {
            let is_learnt = self.mastery.has_learnt(unit, step);
            let mark = if is_learnt { Line::of("✓ ", Tone::Good) } else { Line::of("· ", Tone::Faint) };
            let extra =
                if step.is_extra { scene.locale.line(&msg!("step-extra"), Tone::Faint) } else { Line::default() };
            mark.join(scene.locale.line(&step.title, Tone::Plain)).gap(2).join(extra)
        };
        [scene.locale.line(&unit.name, Tone::Strong)].into_iter().chain(unit.steps.iter().map(line)).collect()
    }
}

fn names(units: &[&Unit]) -> Text {
    text::series(units.iter().map(|unit| unit.name.clone()))
}
