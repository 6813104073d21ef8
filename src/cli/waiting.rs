//! A line of progress on standard error while a command takes long, if that is a terminal.

use std::cell::Cell;
use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use crate::explain::render;
use crate::text::{Locale, width_of};
use crate::theory::Budget;

const QUIET_TIME: Duration = Duration::from_millis(300);
const REDRAW_TIME: Duration = Duration::from_millis(100);

thread_local! {
    /// The width of the line that is on the screen.
    static SHOWN: Cell<usize> = const { Cell::new(0) };
}

/// A budget that shows the progress of whatever spends it.
pub fn budget(locale: Locale) -> Budget {
    if !io::stderr().is_terminal() {
        return Budget::default();
    }
    let started = Instant::now();
    let mut next_drawing = started + QUIET_TIME;
    Budget::watched(move |progress| {
        if Instant::now() >= next_drawing {
            next_drawing = Instant::now() + REDRAW_TIME;
            show(&locale.printed(&render::progress(progress, started.elapsed(), locale)));
        }
        true
    })
}

fn show(line: &str) {
    let padding = " ".repeat(SHOWN.replace(width_of(line)).saturating_sub(width_of(line)));
    // Progress is a courtesy, and the result does not depend on it.
    let _ = write!(io::stderr(), "\r{line}{padding}\r");
}

/// Comes before anything else is written.
pub fn clear() {
    if SHOWN.get() > 0 {
        show("");
    }
}
