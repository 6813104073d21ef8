//! What a running script shares with the functions that it calls.
//!
//! Rhai's callbacks can borrow nothing, so these are lent to the thread for the length of one run.

use std::cell::{OnceCell, RefCell};
use std::time::{Duration, Instant};

use rhai::{Array, Dynamic, EvalAltResult};

use crate::rules::{Listing, Part, Shape};
use crate::theory::{Allowance, Budget};

const MOST_OPERATIONS: u64 = 3_000_000;
/// Some operations, such as those on long lists, are far slower than the rest.
const MOST_MILLIS: u64 = 1_500;
pub const LONGEST_LIST: usize = 20_000;
const OPERATIONS_BETWEEN_CHECKS: u64 = 256;

pub type Evaluated<T> = Result<T, Box<EvalAltResult>>;

/// One of our functions, from its first argument and the rest. `None` leaves the call to Rhai.
pub type Linked = fn(&Dynamic, &[Dynamic]) -> Option<Evaluated<Dynamic>>;

/// What `to` works with during a run of a `moves` script.
pub struct Moving {
    pub listing: Listing,
    pub shape: Shape,
    /// A run that looks for the call which leaves this part.
    pub sought: Option<Part>,
}

/// The results of a table of one number, up to the cell that a guess is asked about.
#[derive(Default)]
pub struct Earlier {
    /// The number of the first.
    pub first: i64,
    pub results: Vec<Dynamic>,
}

struct Limits {
    budget: Budget,
    allowance: Allowance,
    /// Set at the first check, so that a short run never reads the clock.
    started: OnceCell<Instant>,
}

thread_local! {
    pub static MOVING: RefCell<Option<Moving>> = const { RefCell::new(None) };
    /// The values that a guess may read through `g`.
    pub static EARLIER: RefCell<Earlier> = RefCell::default();
    /// What `line` has written during a run of a `working` script.
    pub static LINES: RefCell<Option<Vec<String>>> = const { RefCell::new(None) };
    pub static OPERATIONS: std::cell::Cell<u64> = const { std::cell::Cell::new(0) };
    static LIMITS: RefCell<Option<Limits>> = const { RefCell::new(None) };
}

/// Charges the operations of a run to the budget.
pub fn metered<T>(budget: &Budget, allowance: Allowance, evaluate: impl FnOnce() -> T) -> T {
    OPERATIONS.set(0);
    LIMITS.set(Some(Limits { budget: budget.clone(), allowance, started: OnceCell::new() }));
    let result = evaluate();
    charge(OPERATIONS.get() % OPERATIONS_BETWEEN_CHECKS);
    LIMITS.take();
    result
}

/// A budget that this uses up stops the work at its next check.
pub fn charge(steps: u64) {
    LIMITS.with_borrow(|limits| limits.as_ref().map(|limits| limits.budget.spend(steps)));
}

pub fn may_go_on(operations: u64) -> bool {
    OPERATIONS.set(operations);
    if !operations.is_multiple_of(OPERATIONS_BETWEEN_CHECKS) {
        return true;
    }
    LIMITS.with_borrow(|limits| {
        let Some(Limits { budget, allowance, started }) = limits else { return true };
        let is_in_time = started.get_or_init(Instant::now).elapsed() < Duration::from_millis(allowance.of(MOST_MILLIS));
        budget.spend(OPERATIONS_BETWEEN_CHECKS).is_ok() && operations < allowance.of(MOST_OPERATIONS) && is_in_time
    })
}

pub fn script_list(numbers: impl IntoIterator<Item = u64>) -> Dynamic {
    numbers.into_iter().map(script_number).collect::<Array>().into()
}

/// Every number in a position is at most 2^62, so it fits.
pub fn script_number(number: u64) -> Dynamic {
    (number as i64).into()
}
