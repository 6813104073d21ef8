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
use std::time::Instant;

use self::app::App;
use self::events::{Event, Events};
use self::keys::Input;
use self::screens::{Explorer, PlayScreen, Stepper};
use self::terminal::Terminal;
use crate::bank::built_in_games;
use crate::drill::{Library, Question, Round, Sources};
use crate::explain::{Derivation, DerivationCursor};
use crate::face::{Registry, Solved, ValueTable};
use crate::progress::Progress;
use crate::text::Locale;
use crate::theory::{Allowance, Budget};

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

pub fn explain(solved: &Solved, derivation: Derivation, allowance: Allowance, locale: Locale) -> io::Result<ExitCode> {
    let stepper = Stepper::new(DerivationCursor::new(derivation), Some(solved));
    run(App::showing(stepper, Registry::with_built_in(built_in_games, allowance), locale))
}

pub fn play(question: Question, allowance: Allowance, locale: Locale) -> io::Result<ExitCode> {
    let screen = PlayScreen::new(question, &Budget::default());
    run(App::showing(screen, Registry::with_built_in(built_in_games, allowance), locale))
}

pub fn explore(table: ValueTable, registry: Registry, locale: Locale) -> io::Result<ExitCode> {
    run(App::showing(Explorer::new(table, &Budget::default()), registry, locale))
}

fn run(mut app: App) -> io::Result<ExitCode> {
    let status = interact(&mut app);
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
                    let budget = patience::budget(events.clone(), app.size, app.locale);
                    app.handle(input, at, &budget);
                    if budget.check().is_err() {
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
        app.tick(Instant::now(), &Budget::default());
    }
    Ok(ExitCode::SUCCESS)
}
