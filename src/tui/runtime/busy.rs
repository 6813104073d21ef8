//! While an action takes long, its progress is shown, and Esc or Ctrl-C stops it.

use std::io::{self, Write};
use std::rc::Rc;
use std::time::{Duration, Instant};

use crossterm::terminal::{Clear, ClearType};
use crossterm::{cursor, queue};

use super::events::{Event, Events};
use crate::explain::render::{self, Room};
use crate::text::{Locale, Tone};
use crate::theory::Budget;
use crate::tui::input::keys::{Input, Key};

/// Shorter work is over before its progress could be read.
pub const QUIET_TIME: Duration = Duration::from_millis(150);
const REDRAW_TIME: Duration = Duration::from_millis(100);

/// The budget of one action.
pub fn budget(events: Rc<Events>, size: Room, locale: Locale) -> Budget {
    let started = Instant::now();
    let mut next_drawing = started + QUIET_TIME;
    Budget::watched(move |progress| {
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
