//! The stack of screens, and what carries over from one to the next.

use std::time::Instant;

use tui_input::InputRequest;

use super::enter_guard::EnterGuard;
use crate::bank::Bank;
use crate::drill::{Library, Round, Sources, Trainer};
use crate::explain::render::Room;
use crate::games::Registry;
use crate::progress::Progress;
use crate::text::{Fallible, Locale, Text, typed};
use crate::theory::Budget;
use crate::tui::input::actions::{Action, Beside, Context, Cracking};
use crate::tui::input::binding::Binding;
use crate::tui::input::keys::{Input, Key};
use crate::tui::panes::layout::{self, fits};
use crate::tui::panes::view::View;
use crate::tui::screens::{self, Destination, Help, HomeScreen, RoundScreen, Scene, Screen, Session, Transition};

/// What the program starts with.
pub enum Opening {
    Menu,
    Round(Box<Round>),
    WaitingRound,
    /// One above another, over the menu.
    Screens(Vec<Destination>),
}

impl Opening {
    pub fn round(round: Round) -> Self {
        Self::Round(Box::new(round))
    }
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
    /// Whether it ends with a score.
    is_drill: bool,
    enter_guard: EnterGuard,
    /// A text that waits to be opened in the user's editor.
    to_edit: Option<String>,
}

impl App {
    pub fn drilling(trainer: Trainer, opening: Opening, locale: Locale) -> Self {
        let mut app =
            Self { is_drill: true, ..Self::new(Box::new(HomeScreen::default()), Session::new(trainer), locale) };
        let refusal = match opening {
            Opening::Menu => None,
            Opening::Round(round) => app.begin(*round, &Budget::default()).err(),
            Opening::WaitingRound => app.follow(Transition::TakeUpRound, &Budget::default()).err(),
            Opening::Screens(screens) => screens
                .into_iter()
                .try_for_each(|screen| app.follow(Transition::open(screen), &Budget::default()))
                .err(),
        };

        let trainer = &app.session.trainer;
        let about_settings = trainer.progress.settings_have_faults.then(|| msg!("settings-have-faults"));
        let waiting = trainer.waiting_round().filter(|paused| trainer.sitting.is_some() && paused.answered > 0);
        let about_profile = trainer.progress.profile_notice.clone();
        let about_round = waiting.map(|_| msg!("paused-waits"));
        app.notice = refusal.or(about_profile).or(trainer.bank_notice()).or(about_settings).or(about_round);
        app
    }

    /// One screen, with no menu beneath it.
    pub fn showing(destination: Destination, registry: Registry, locale: Locale, budget: &Budget) -> Fallible<Self> {
        let library = Library { bank: Bank::default(), registry };
        let mut session = Session::new(Trainer::new(library, Sources::default(), Progress::default(), 0));
        Ok(Self::new(screens::open(destination, &mut session, budget)?, session, locale))
    }

    fn new(first: Box<dyn Screen>, session: Session, locale: Locale) -> Self {
        let size = Room { width: 80, height: 24 };
        Self {
            locale,
            size,
            notice: None,
            screens: vec![first],
            session,
            is_drill: false,
            enter_guard: EnterGuard::default(),
            to_edit: None,
        }
    }

    #[cfg(test)]
    pub fn trainer(&self) -> &Trainer {
        &self.session.trainer
    }

    #[cfg(test)]
    pub fn trainer_mut(&mut self) -> &mut Trainer {
        &mut self.session.trainer
    }

    pub fn has_quit(&self) -> bool {
        self.screens.is_empty()
    }

    pub fn notice(&self) -> Option<Text> {
        self.notice.clone().or_else(|| self.session.trainer.standing_notice())
    }

    pub fn say(&mut self, notice: Text) {
        self.notice = Some(notice);
    }

    /// If the last key asked for an editor, `edit` gets the text, and the screen gets what it returns.
    pub fn edit_with(&mut self, edit: impl FnOnce(&str) -> Fallible<String>) {
        let (Some(text), Some(screen)) = (self.to_edit.take(), self.screens.last_mut()) else { return };
        match edit(&text) {
            Ok(edited) => screen.take_edited(&edited, &Budget::default()),
            Err(reason) => self.notice = Some(reason),
        }
    }

    /// Leaves screens until so many are left.
    fn leave_all_but(&mut self, count: usize) {
        self.close_all_but(count);
        self.screens.truncate(count);
    }

    /// Lets the screens save what they have, the topmost first.
    fn close_all_but(&mut self, count: usize) {
        for screen in self.screens.iter_mut().skip(count).rev() {
            screen.close(&mut self.session);
        }
    }

    /// Saves whatever is still open, and returns the lines to leave in the scrollback.
    pub fn close(&mut self) -> Vec<Text> {
        self.close_all_but(0);
        self.session.trainer.wind_up(&Budget::default());
        if self.is_drill { self.session.trainer.closing_lines() } else { Vec::new() }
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
        let of_screen = self.screens.iter().filter_map(|screen| screen.deadline()).min();
        [of_screen, self.enter_guard.due(), self.session.deadline()].into_iter().flatten().min()
    }

    pub fn handle(&mut self, input: Input, at: Instant, budget: &Budget) {
        self.tick(at, budget);
        match input {
            Input::Resize => {}
            Input::Key(Key::Control('c')) => self.act(Action::Quit, budget),
            // A key that is pressed blind must not answer a question.
            _ if !fits(self.size) && input != Input::Key(Key::Esc) => {}
            Input::Key(Key::Enter) => {
                let is_guarded = matches!(
                    self.context(),
                    Context::Crack(Cracking::Solution | Cracking::Reply)
                        | Context::Field(Beside::Miss)
                        | Context::Feedback
                        | Context::Results
                        | Context::GameOver
                        | Context::PageFeedback
                );
                if self.enter_guard.admits(at, is_guarded) {
                    self.press(Key::Enter, budget);
                }
            }
            Input::Key(key) => {
                self.release_enter(budget);
                self.press(key, budget);
            }
            Input::Paste(text) => {
                self.release_enter(budget);
                if self.screens.last_mut().is_some_and(|screen| screen.paste(&text, budget)) {
                    self.notice = None;
                    return;
                }
                // A paste is only ever text, so a line break in it cannot submit.
                let pasted = text.trim().chars().map(typed::fold_char).filter(|c| !c.is_control());
                for c in pasted.take(if self.context().takes_text() { 1_000 } else { 0 }) {
                    self.act(Action::Edit(InputRequest::InsertChar(c)), budget);
                }
            }
        }
    }

    pub fn tick(&mut self, now: Instant, budget: &Budget) {
        self.session.trainer.tick(now, budget);
        if self.enter_guard.expire(now) {
            self.press(Key::Enter, budget);
        }
        // A clock goes on, and a draft is saved, beneath whatever was opened from its screen.
        for screen in &mut self.screens {
            if let Some(notice) = screen.tick(now, &mut self.session) {
                self.notice = Some(notice);
            }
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
        let transition = match (action, self.screens.last_mut()) {
            (Action::Quit, _) | (_, None) => Transition::Quit,
            (Action::Language, _) => Transition::Localise(Locale { lang: self.locale.lang.other(), ..self.locale }),
            (Action::Help, _) if context == Context::Help => Transition::Leave,
            (Action::Help, _) => return self.screens.push(Box::new(Help::new(context, self.bindings(|_| true)))),
            (_, Some(screen)) => screen.update(action, &mut self.session, scene, budget),
        };
        if let Err(reason) = self.follow(transition, budget) {
            self.notice = Some(reason);
        }
    }

    fn follow(&mut self, transition: Transition, budget: &Budget) -> Fallible<()> {
        match transition {
            Transition::Stay => {}
            Transition::Open(destination) => self.screens.push(screens::open(*destination, &mut self.session, budget)?),
            Transition::NewRound(kind, filter) => {
                self.begin(self.session.trainer.new_round(kind, filter, budget)?, budget)?
            }
            Transition::Practise(filter) => self.begin(self.session.trainer.practice_round(filter, budget)?, budget)?,
            Transition::TakeUpRound => {
                self.session.take_up_waiting_round(budget)?;
                self.show_round();
            }
            Transition::Replace(destination) => {
                let screen = screens::open(*destination, &mut self.session, budget)?;
                self.screens.pop();
                let context = screen.context(&self.session);
                self.screens.pop_if(|beneath| beneath.context(&self.session) == context);
                self.screens.push(screen);
            }
            Transition::Leave => {
                self.leave_all_but(self.screens.len().saturating_sub(1));
                if let Some(screen) = self.screens.last_mut() {
                    screen.resume(&mut self.session);
                }
            }
            Transition::Say(notice) => self.notice = Some(notice),
            Transition::Localise(locale) => {
                self.notice = self.session.remember(std::mem::replace(&mut self.locale, locale), locale)
            }
            Transition::Edit(text) => self.to_edit = Some(text),
            Transition::Quit => self.leave_all_but(0),
        }
        Ok(())
    }

    fn begin(&mut self, round: Round, budget: &Budget) -> Fallible<()> {
        self.session.begin(round, budget)?;
        self.show_round();
        Ok(())
    }

    fn show_round(&mut self) {
        self.leave_all_but(1);
        self.screens.push(Box::new(RoundScreen));
        self.notice = self.session.round_notice();
    }

    fn scene(&self, size: Room) -> Scene {
        let [_, body, _] = layout::screen(size);
        Scene::new(body, self.locale)
    }
}
