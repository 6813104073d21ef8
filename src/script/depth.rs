//! How deep a script's functions may call each other. Rhai recurses on the machine's own stack.

/// For rules. Each call may be buried in hundreds of operators, so even these need the deep stack.
pub const USUAL_CALLS: usize = 24;
/// Enough for a depth-first search of the longest path that a problem has.
pub const FORMULA_CALLS: usize = 2_500;

/// Only the pages that are used take memory.
const DEEP_STACK: usize = 64 << 20;
/// Far more than one operation needs.
const MARGIN: usize = 256 << 10;

/// Making the stack costs more than a short run. So wrap a loop of runs in this too, and they all share one.
pub fn on_a_deep_stack<T>(work: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(DEEP_STACK / 4 * 3, DEEP_STACK, work)
}

/// Calls that are each nested in many brackets fill even the deep stack before they reach their limit.
pub fn is_stack_full() -> bool {
    stacker::remaining_stack().is_some_and(|left| left < MARGIN)
}
