//! How much work a computation may do, and who hears of its progress.
//!
//! A step is roughly one operation of a script, or one option of a search. Whatever runs out gives up with an error,
//! and keeps only results that are complete.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::error::Error;

const STEPS_BETWEEN_PULSES: u64 = 20_000;

/// How much of how much is done, where that is known.
pub type Progress = Option<(u64, u64)>;

/// Passed to everything that may take long. The default has no limit, and nobody watches it.
#[derive(Clone)]
pub struct Budget {
    meter: Rc<Meter>,
    /// The reading of the meter at which this budget is spent.
    ceiling: u64,
    can_be_cancelled: bool,
}

/// What a budget shares with those that are made from it.
#[derive(Default)]
struct Meter {
    spent: Cell<u64>,
    is_cancelled: Cell<bool>,
    progress: Cell<Progress>,
    watcher: Option<RefCell<Watcher>>,
}

type Watcher = Box<dyn FnMut(Progress) -> bool>;

impl Default for Budget {
    fn default() -> Self {
        Self::of(Meter::default())
    }
}

impl Budget {
    fn of(meter: Meter) -> Self {
        Self { meter: Rc::new(meter), ceiling: u64::MAX, can_be_cancelled: true }
    }

    /// The watcher is called every so often, and returns false to cancel the work.
    pub fn watched(watcher: impl FnMut(Progress) -> bool + 'static) -> Self {
        Self::of(Meter { watcher: Some(RefCell::new(Box::new(watcher))), ..Meter::default() })
    }

    /// A share of this budget. What it spends is spent from this one too.
    pub fn at_most(&self, steps: u64) -> Self {
        Self { ceiling: self.ceiling.min(self.spent().saturating_add(steps)), ..self.clone() }
    }

    /// For short work that has to run to its end. It is still watched, and a stop takes effect afterwards.
    pub fn uninterrupted(&self) -> Self {
        Self { meter: self.meter.clone(), ceiling: u64::MAX, can_be_cancelled: false }
    }

    pub fn spent(&self) -> u64 {
        self.meter.spent.get()
    }

    /// Fails if the work has to stop.
    pub fn check(&self) -> Result<(), Error> {
        self.check_cancelled()?;
        if self.spent() > self.ceiling { Err(Error::OverBudget) } else { Ok(()) }
    }

    pub fn spend(&self, steps: u64) -> Result<(), Error> {
        let before = self.meter.spent.replace(self.spent() + steps);
        if before / STEPS_BETWEEN_PULSES != self.spent() / STEPS_BETWEEN_PULSES {
            self.pulse()?;
        }
        self.check()
    }

    /// Lets the watcher in, for work that has limits of its own and counts no steps here.
    pub fn pulse(&self) -> Result<(), Error> {
        self.tell_watcher(self.meter.progress.get())
    }

    /// A pulse from a loop that knows how far it has to go.
    pub fn pulse_at(&self, done: u64, total: u64) -> Result<(), Error> {
        self.tell_watcher(Some((done, total)))
    }

    /// Sets what the watcher hears at the next pulses.
    pub fn report(&self, progress: Progress) {
        self.meter.progress.set(progress);
    }

    fn tell_watcher(&self, progress: Progress) -> Result<(), Error> {
        if let Some(watcher) = &self.meter.watcher
            && !self.meter.is_cancelled.get()
        {
            self.meter.is_cancelled.set(!watcher.borrow_mut()(progress));
        }
        self.check_cancelled()
    }

    fn check_cancelled(&self) -> Result<(), Error> {
        if self.can_be_cancelled && self.meter.is_cancelled.get() { Err(Error::Cancelled) } else { Ok(()) }
    }
}

/// A limit that one search sets itself, in its own measure of work, whatever budget it is given.
pub struct Quota<'a> {
    limit: u64,
    left: u64,
    budget: &'a Budget,
}

impl<'a> Quota<'a> {
    pub fn new(limit: u64, budget: &'a Budget) -> Self {
        Self { limit, left: limit, budget }
    }

    pub fn budget(&self) -> &'a Budget {
        self.budget
    }

    pub fn used(&self) -> u64 {
        self.limit - self.left
    }

    pub fn spend(&mut self, work: usize) -> Result<(), Error> {
        let before = self.left;
        let Some(left) = before.checked_sub(work as u64) else {
            return Err(Error::TooLarge(msg!("search-too-large", limit = self.limit)));
        };
        self.left = left;
        if before / STEPS_BETWEEN_PULSES != left / STEPS_BETWEEN_PULSES {
            self.budget.pulse()?;
        }
        Ok(())
    }

    /// Collects the items, paying for the size of each, so that an endless supply ends too.
    pub fn collect<T>(&mut self, items: impl Iterator<Item = T>, size: impl Fn(&T) -> usize) -> Result<Vec<T>, Error> {
        items.map(|item| self.spend(size(&item)).map(|()| item)).collect()
    }
}

/// How many times the usual limits a searched rule may go, as the user has asked with `--budget`.
#[derive(Clone, Copy)]
pub struct Allowance(pub u64);

impl Default for Allowance {
    fn default() -> Self {
        Self(1)
    }
}

impl Allowance {
    pub fn of(self, limit: u64) -> u64 {
        limit.saturating_mul(self.0)
    }
}
