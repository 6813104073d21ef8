//! The stack of screens, and what carries over from one to the next.

use std::time::Instant;

use tui_input::InputRequest;

use super::actions::{Action, Context};
use super::bindings::Binding;
use super::enter_guard::EnterGuard;
use super::keys::{Input, Key};
use super::screens::{self, Destination, DrillScreen, Help, Menu, Scene, Screen, Session, Step};
use super::widgets::chrome::{self, View};
use crate::drill::{Library, Round, Sources};
use crate::explain::render::Room;
use crate::face::Registry;
use crate::progress::Progress;
use crate::text::{Fallible, Locale, Text, typed};
use crate::theory::Budget;

pub struct Start {
    pub library: Library,
    /// `None` opens the menu.
    pub round: Option<Round>,
    /// The seed of the first round.
    pub seed: u64,
    pub sources: Sources,
    pub progress: Progress,
    pub locale: Locale,
}

pub struct App {
    pub locale: Locale,
    /// The terminal's size when it was last drawn.
    pub size: Room,
    /// A line that lasts until the next key.
    notice: Option<Text>,
    /// The program ends when the last one is left.
    screens: Vec<Box<dyn Screen>>,
    session: Session,
    enter_guard: EnterGuard,
}

impl App {
    pub fn drilling(start: Start) -> Self {
        let Start { library, sources, progress, round, seed, locale } = start;
        let mut app = Self::new(Box::new(Menu::default()), Session::new(library, sources, progress, seed), locale);
        let budget = Budget::default();
        if round.is_some_and(|round| app.session.begin(Ok(round), &budget).is_ok()) {
            app.screens.push(Box::new(DrillScreen));
        }
        app.notice = app.session.bank_notice().or_else(|| app.session.settings_notice());
        app
    }

    /// One screen, with no menu beneath it.
    pub fn showing(destination: Destination, registry: Registry, locale: Locale, budget: &Budget) -> Fallible<Self> {
        let mut session = Session::without_drill(registry);
        Ok(Self::new(screens::open(destination, &mut session, budget)?, session, locale))
    }

    fn new(first: Box<dyn Screen>, session: Session, locale: Locale) -> Self {
        let size = Room { width: 80, height: 24 };
        Self { locale, size, notice: None, screens: vec![first], session, enter_guard: EnterGuard::default() }
    }

    pub fn has_quit(&self) -> bool {
        self.screens.is_empty()
    }

    pub fn notice(&self) -> Option<Text> {
        self.notice.clone().or_else(|| self.session.standing_notice())
    }

    pub fn say(&mut self, notice: Text) {
        self.notice = Some(notice);
    }

    /// Saves whatever is still open, and returns the lines to leave in the scrollback.
    pub fn close(&mut self) -> Vec<Text> {
        self.session.wind_up(&Budget::default());
        self.session.closing_lines()
    }

    pub fn context(&self) -> Context {
        self.screens.last().map_or(Context::Menu, |screen| screen.context(&self.session))
    }

    /// The keys that would do something just now.
    pub fn bindings(&self, is_wanted: fn(&Binding) -> bool) -> Vec<Binding> {
        let offers = |action| self.screens.last().is_some_and(|screen| screen.offers(action, &self.session));
        self.context()
            .bindings()
            .iter()
            .filter(|binding| is_wanted(binding) && offers(binding.keys[0].1))
            .cloned()
            .collect()
    }

    pub fn view(&self, size: Room) -> View {
        self.screens.last().map_or_else(View::default, |screen| screen.view(&self.session, self.scene(size)))
    }

    pub fn deadline(&self) -> Option<Instant> {
        [self.screens.last().and_then(|screen| screen.deadline()), self.enter_guard.due(), self.session.deadline()]
            .into_iter()
            .flatten()
            .min()
    }

    pub fn handle(&mut self, input: Input, at: Instant, budget: &Budget) {
        self.tick(at, budget);
        match input {
            Input::Resize => {}
            Input::Key(Key::Control('c')) => self.act(Action::Quit, budget),
            // A key that is pressed blind must not answer a question.
            _ if !chrome::fits(self.size) && input != Input::Key(Key::Esc) => {}
            Input::Key(Key::Enter) => {
                if self
                    .enter_guard
                    .admits(at, matches!(self.context(), Context::Feedback | Context::Summary | Context::GameOver))
                {
                    self.press(Key::Enter, budget);
                }
            }
            Input::Key(key) => {
                self.release_enter(budget);
                self.press(key, budget);
            }
            Input::Paste(text) => {
                self.release_enter(budget);
                // A paste is only ever text, so a line break in it cannot submit.
                let pasted = text.trim().chars().map(typed::fold_char).filter(|c| !c.is_control());
                for c in pasted.take(if self.context().takes_text() { 1_000 } else { 0 }) {
                    self.act(Action::Edit(InputRequest::InsertChar(c)), budget);
                }
            }
        }
    }

    pub fn tick(&mut self, now: Instant, budget: &Budget) {
        self.session.tick(now, budget);
        if self.enter_guard.expire(now) {
            self.press(Key::Enter, budget);
        }
        if let Some(screen) = self.screens.last_mut() {
            screen.tick(now);
        }
    }

    fn release_enter(&mut self, budget: &Budget) {
        if self.enter_guard.release() {
            self.press(Key::Enter, budget);
        }
    }

    fn press(&mut self, key: Key, budget: &Budget) {
        if let Some(action) = self.context().action(key) {
            self.act(action, budget);
        }
    }

    fn act(&mut self, action: Action, budget: &Budget) {
        self.notice = None;
        let (scene, context) = (self.scene(self.size), self.context());
        let step = match (action, self.screens.last_mut()) {
            (Action::Quit, _) | (_, None) => Step::Quit,
            (Action::Language, _) => Step::Localise(Locale { lang: self.locale.lang.other(), ..self.locale }),
            (Action::Help, _) if context == Context::Help => Step::Leave,
            (Action::Help, _) => return self.screens.push(Box::new(Help::new(self.bindings(|_| true)))),
            (_, Some(screen)) => screen.update(action, &mut self.session, scene, budget),
        };
        if let Err(reason) = self.follow(step, budget) {
            self.notice = Some(reason);
        }
    }

    fn follow(&mut self, step: Step, budget: &Budget) -> Fallible<()> {
        match step {
            Step::Stay => {}
            Step::Open(destination) => self.screens.push(screens::open(*destination, &mut self.session, budget)?),
            Step::ToRound => {
                self.screens.truncate(1);
                self.screens.push(Box::new(DrillScreen));
                self.notice = self.session.round_notice();
            }
            Step::Replace(destination) => {
                let screen = screens::open(*destination, &mut self.session, budget)?;
                self.screens.pop();
                let context = screen.context(&self.session);
                self.screens.pop_if(|beneath| beneath.context(&self.session) == context);
                self.screens.push(screen);
            }
            Step::Leave => {
                self.screens.pop();
                if let Some(screen) = self.screens.last_mut() {
                    screen.resume(&mut self.session);
                }
            }
            Step::Say(notice) => self.notice = Some(notice),
            Step::Localise(locale) => {
                self.notice = self.session.remember(std::mem::replace(&mut self.locale, locale), locale)
            }
            Step::Quit => self.screens.clear(),
        }
        Ok(())
    }

    fn scene(&self, size: Room) -> Scene {
        let is_wide = matches!(
            self.context(),
            Context::Stepper
                | Context::Browser
                | Context::Predicting
                | Context::Predicted
                | Context::Explorer
                | Context::Slice
        );
        Scene { room: chrome::body_room(size, is_wide), locale: self.locale }
    }
}
