//! While an action takes long, its progress is shown, and Esc or Ctrl-C stops it.

use std::io::{self, Write};
use std::rc::Rc;
use std::time::{Duration, Instant};

use crossterm::terminal::{Clear, ClearType};
use crossterm::{cursor, queue};

use super::events::{Event, Events};
use super::keys::{Input, Key};
use crate::explain::render::{self, Room};
use crate::text::{Locale, Tone};
use crate::theory::work::{self, Watcher};

/// Shorter work is over before its progress could be read.
pub const QUIET_TIME: Duration = Duration::from_millis(150);
const REDRAW_TIME: Duration = Duration::from_millis(100);

/// Returns whether the user stopped it.
pub fn watch(events: &Rc<Events>, size: Room, locale: Locale, action: impl FnOnce()) -> bool {
    work::watched(watcher(events.clone(), size, locale), action).1
}

fn watcher(events: Rc<Events>, size: Room, locale: Locale) -> Watcher {
    let started = Instant::now();
    let mut next_drawing = started + QUIET_TIME;
    Box::new(move |progress| {
        let now = Instant::now();
        if now >= next_drawing {
            next_drawing = now + REDRAW_TIME;
            let line = render::progress(progress, now - started, locale)
                .gap(3)
                .join(locale.line(&msg!("work-esc-stops"), Tone::Plain));
            let mut out = io::stdout();
            // The work goes on whether or not its progress can be shown.
            let _ = queue!(out, cursor::MoveTo(1, size.height.saturating_sub(1) as u16), Clear(ClearType::CurrentLine))
                .and_then(|()| write!(out, "{}", locale.printed(&line.clip(size.width.saturating_sub(2)))))
                .and_then(|()| out.flush());
        }
        now < started + QUIET_TIME
            || !events.interrupts(|event| match event {
                Event::Input(Input::Key(Key::Esc), _) => Some(true),
                Event::Input(Input::Key(Key::Control('c')), _) | Event::Ended(_) => Some(false),
                _ => None,
            })
    })
}
