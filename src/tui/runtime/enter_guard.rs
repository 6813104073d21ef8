//! Keeps a held Enter from skipping the feedback.
//!
//! Terminals do not report releases, and a held key's first repeat looks just like a second press.
//! Only what follows tells them apart, so a suspect Enter waits a moment to see whether more come.

use std::time::{Duration, Instant};

/// Repeats come faster than this, and fingers do not.
const REPEAT_GAP: Duration = Duration::from_millis(120);
/// Keyboards start to repeat within this.
const REPEAT_DELAY: Duration = Duration::from_millis(750);

#[derive(Default)]
pub struct EnterGuard {
    last: Option<Instant>,
    due: Option<Instant>,
}

impl EnterGuard {
    /// Whether this Enter acts now. Only a guarded one may be put off or dropped.
    pub fn admits(&mut self, at: Instant, guarded: bool) -> bool {
        let gap = self.last.replace(at).map_or(Duration::MAX, |last| at.saturating_duration_since(last));
        self.due = (guarded && (REPEAT_GAP..REPEAT_DELAY).contains(&gap)).then(|| at + REPEAT_GAP);
        !guarded || gap >= REPEAT_DELAY
    }

    /// Another key shows that Enter is not being held. Returns whether an Enter was waiting.
    pub fn release(&mut self) -> bool {
        self.last = None;
        self.due.take().is_some()
    }

    pub fn due(&self) -> Option<Instant> {
        self.due
    }

    /// Whether a waiting Enter has now proved to be a press of its own.
    pub fn expire(&mut self, now: Instant) -> bool {
        self.due.take_if(|due| *due <= now).is_some()
    }
}
