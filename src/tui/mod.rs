//! The screens, in one synchronous loop: event, action, update, view.

mod actions;
mod app;
mod bindings;
mod enter_guard;
mod events;
mod keys;
mod patience;
mod screens;
mod terminal;
#[cfg(test)]
mod tests;
mod widgets;

use std::io::{self, Write};
use std::process::ExitCode;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Instant;

use self::app::App;
use self::events::{Event, Events};
use self::keys::Input;
use self::screens::{Explorer, PlayScreen, Stepper};
use self::terminal::Terminal;
use crate::drill::{Library, Question, Round, Sources};
use crate::explain::{Derivation, DerivationCursor};
use crate::games::{Game, Registry, ValueTable};
use crate::progress::Progress;
use crate::text::Locale;
use crate::theory::work;

/// Seeds that the program picks are below this, so they are easy to pass on.
pub const SEED_RANGE: u64 = 100_000;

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

pub fn drill(start: Start) -> io::Result<ExitCode> {
    run(App::drilling(start))
}

pub fn explain(game: &Arc<dyn Game>, derivation: Derivation, locale: Locale) -> io::Result<ExitCode> {
    run(App::showing(Stepper::new(DerivationCursor::new(derivation), Some(game)), Registry::built_in(), locale))
}

pub fn play(question: Question, locale: Locale) -> io::Result<ExitCode> {
    run(App::showing(PlayScreen::new(question), Registry::built_in(), locale))
}

pub fn explore(atlas: ValueTable, registry: Registry, locale: Locale) -> io::Result<ExitCode> {
    run(App::showing(Explorer::new(atlas), registry, locale))
}

fn run(mut app: App) -> io::Result<ExitCode> {
    // The command line's own progress line must not be drawn over the screens.
    let (status, _) = work::watched(Box::new(|_| true), || interact(&mut app));
    let mut out = io::stdout();
    app.close().iter().try_for_each(|line| writeln!(out, "{}", app.locale.say(line)))?;
    status
}

/// The terminal is restored when this returns, however it does.
fn interact(app: &mut App) -> io::Result<ExitCode> {
    let events = Rc::new(Events::watch_signals()?);
    let mut terminal = Terminal::enter()?;
    events.watch_keys()?;
    while !app.has_quit() {
        app.size = terminal.draw(app)?;
        let mut next = events.wait(app.deadline());
        while let Some(event) = next {
            let started = Instant::now();
            match event {
                Event::Input(Input::Resize, _) => terminal.repaint()?,
                Event::Input(input, at) => {
                    if patience::watch(&events, app.size, app.locale, || app.handle(input, at)) {
                        app.say(msg!("work-stopped"));
                    }
                    if started.elapsed() >= patience::QUIET_TIME {
                        terminal.repaint()?;
                    }
                }
                Event::Suspend => terminal.suspend()?,
                Event::Redraw => terminal.reset()?,
                Event::Ended(status) => return Ok(status.into()),
            }
            next = events.ready().filter(|_| !app.has_quit());
        }
        app.tick(Instant::now());
    }
    Ok(ExitCode::SUCCESS)
}
