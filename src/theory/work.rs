//! The work that this thread has done, so that a long computation can show its progress and be stopped.
//!
//! Loops report their steps here. A step is roughly one operation of a script, or one option of a search.
//! Whatever is told to stop gives up with an error, and keeps only results that are complete.

use std::cell::{Cell, RefCell};

use crate::text::{Fallible, Text};

pub(super) const STEPS_BETWEEN_PULSES: u64 = 20_000;

/// Hears how much of how much is done, where that is known. It returns false to stop the work.
pub type Watcher = Box<dyn FnMut(Option<(u64, u64)>) -> bool>;

thread_local! {
    static SPENT: Cell<u64> = const { Cell::new(0) };
    static CEILING: Cell<u64> = const { Cell::new(u64::MAX) };
    static STOPPED: Cell<bool> = const { Cell::new(false) };
    static IS_SHIELDED: Cell<bool> = const { Cell::new(false) };
    static PROGRESS: Cell<Option<(u64, u64)>> = const { Cell::new(None) };
    static WATCHER: RefCell<Option<Watcher>> = const { RefCell::new(None) };
}

/// False if the work has to stop.
pub fn spend(steps: u64) -> bool {
    let before = SPENT.replace(SPENT.get() + steps);
    if before / STEPS_BETWEEN_PULSES != SPENT.get() / STEPS_BETWEEN_PULSES {
        pulse();
    }
    !is_cut_short()
}

/// For work that has limits of its own, and only needs to be watched. False if the user has stopped it.
pub fn pulse() -> bool {
    if !STOPPED.get()
        && WATCHER.with_borrow_mut(|watcher| watcher.as_mut().is_some_and(|watcher| !watcher(PROGRESS.get())))
    {
        STOPPED.set(true);
    }
    IS_SHIELDED.get() || !STOPPED.get()
}

/// A pulse from a loop that knows how far it has to go.
pub fn pulse_at(done: u64, total: u64) -> bool {
    let outer = PROGRESS.replace(Some((done, total)));
    let goes_on = pulse();
    PROGRESS.set(outer);
    goes_on
}

pub fn report(progress: Option<(u64, u64)>) {
    PROGRESS.set(progress);
}

pub fn is_cut_short() -> bool {
    (STOPPED.get() && !IS_SHIELDED.get()) || SPENT.get() > CEILING.get()
}

pub fn interruption() -> Text {
    if STOPPED.get() { msg!("work-stopped") } else { msg!("work-too-much") }
}

/// A result that was reached while the work was being stopped may rest on a search that gave up.
pub fn unless_cut_short<T>(result: Fallible<T>) -> Fallible<T> {
    if is_cut_short() { Err(interruption()) } else { result }
}

/// Runs `work`, which is cut short after so many steps.
pub fn within<T>(steps: u64, work: impl FnOnce() -> T) -> T {
    let outer = CEILING.replace(CEILING.get().min(SPENT.get().saturating_add(steps)));
    let result = work();
    CEILING.set(outer);
    result
}

/// Runs a short piece of work to its end. It is still watched, and a stop takes effect afterwards.
pub fn uninterrupted<T>(work: impl FnOnce() -> T) -> T {
    let (was_shielded, ceiling) = (IS_SHIELDED.replace(true), CEILING.replace(u64::MAX));
    let result = work();
    IS_SHIELDED.set(was_shielded);
    CEILING.set(ceiling);
    result
}

pub fn spent() -> u64 {
    SPENT.get()
}

/// Also returns whether the watcher stopped it.
pub fn watched<T>(watcher: Watcher, work: impl FnOnce() -> T) -> (T, bool) {
    let outer = WATCHER.replace(Some(watcher));
    let result = work();
    WATCHER.set(outer);
    PROGRESS.set(None);
    (result, STOPPED.replace(false))
}
