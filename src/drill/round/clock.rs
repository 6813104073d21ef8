//! The time that a round has left, and the time between keys.

use std::time::{Duration, Instant};

pub struct Clock {
    /// When a timed round ends, for as long as it runs.
    ends: Option<Instant>,
    last_key: Instant,
}

impl Clock {
    pub fn start(allowed: Option<Duration>, now: Instant) -> Self {
        Self { ends: allowed.map(|allowed| now + allowed), last_key: now }
    }

    /// `None` unless it is counting down.
    pub fn left(&self, now: Instant) -> Option<Duration> {
        Some(self.ends?.saturating_duration_since(now))
    }

    pub fn is_running(&self) -> bool {
        self.ends.is_some()
    }

    pub fn last_key(&self) -> Instant {
        self.last_key
    }

    /// The time since the last lap.
    pub fn lap(&mut self, now: Instant) -> Duration {
        now.saturating_duration_since(std::mem::replace(&mut self.last_key, now))
    }

    pub fn take_off(&mut self, penalty: Duration) {
        self.ends = self.ends.map(|ends| ends.checked_sub(penalty).unwrap_or(self.last_key));
    }

    pub fn stop(&mut self) {
        self.ends = None;
    }
}
