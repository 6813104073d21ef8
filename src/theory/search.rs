//! Memoised search over any acyclic recursion, with its own stack.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::budget::Quota;
use super::error::Error;

pub trait Recursion {
    type State: Clone + Eq + Hash;
    type Value: Copy;

    /// The states that this one's value depends on.
    fn needs(&mut self, state: &Self::State, quota: &mut Quota<'_>) -> Result<Vec<Self::State>, Error>;

    /// `values` are those of the needed states, in order, up to the first that [`Self::settles`] it.
    fn combine(&self, state: &Self::State, values: &[Self::Value]) -> Self::Value;

    /// Whether this value makes the rest of the needed states irrelevant.
    fn settles(&self, _value: Self::Value) -> bool {
        false
    }

    fn search(
        &mut self,
        root: &Self::State,
        memo: &mut HashMap<Self::State, Self::Value>,
        quota: &mut Quota<'_>,
    ) -> Result<Self::Value, Error> {
        if let Some(&value) = memo.get(root) {
            return Ok(value);
        }
        let mut stack = vec![(root.clone(), self.needs(root, quota)?, Vec::new())];
        while let Some((state, needed, values)) = stack.last_mut() {
            let is_settled = values.last().is_some_and(|&last| self.settles(last));
            if is_settled || values.len() == needed.len() {
                memo.insert(state.clone(), self.combine(state, values));
                stack.pop();
                continue;
            }
            let next = &needed[values.len()];
            if let Some(&value) = memo.get(next) {
                values.push(value);
            } else {
                let frame = (next.clone(), self.needs(next, quota)?, Vec::new());
                stack.push(frame);
            }
        }
        Ok(memo[root])
    }
}

/// Opens a table of finished results. A panic elsewhere cannot have left a wrong one in it.
pub fn lock<T>(memo: &Mutex<T>) -> MutexGuard<'_, T> {
    memo.lock().unwrap_or_else(PoisonError::into_inner)
}
