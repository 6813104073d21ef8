//! The one loop: event, action, update, view.

use std::io::{self, Write};
use std::process::ExitCode;
use std::rc::Rc;
use std::time::Instant;

use super::app::App;
use super::busy;
use super::events::{Event, Events};
use super::terminal::Terminal;
use crate::drill::{Round, Trainer};
use crate::games::Registry;
use crate::text::{Fallible, Locale};
use crate::theory::Budget;
use crate::tui::input::keys::Input;
use crate::tui::screens::Destination;

/// Opens the round, or without one the menu.
pub fn drill(trainer: Trainer, round: Option<Round>, locale: Locale) -> io::Result<ExitCode> {
    run(App::drilling(trainer, round, locale))
}

/// One screen, with no menu beneath it.
pub fn show(destination: Destination, registry: Registry, locale: Locale) -> Fallible<io::Result<ExitCode>> {
    App::showing(destination, registry, locale, &Budget::default()).map(run)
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
                    let budget = busy::budget(events.clone(), app.size, app.locale);
                    app.handle(input, at, &budget);
                    if budget.check().is_err() {
                        app.say(msg!("work-stopped"));
                    }
                    if started.elapsed() >= busy::QUIET_TIME {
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
