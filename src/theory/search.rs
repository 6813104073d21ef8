//! Memoised search over any acyclic recursion, with its own stack and a budget.

use std::collections::HashMap;
use std::hash::Hash;

use super::work::STEPS_BETWEEN_PULSES;

/// How much work a search may still do.
pub struct Quota(pub u64);

impl Quota {
    pub fn spend(&mut self, work: usize) -> Option<()> {
        let before = self.0;
        self.0 = before.checked_sub(work as u64)?;
        (before / STEPS_BETWEEN_PULSES == self.0 / STEPS_BETWEEN_PULSES || super::work::pulse()).then_some(())
    }

    /// Collects the items, paying for the size of each, so that an endless supply ends too.
    pub fn collect<T>(&mut self, items: impl Iterator<Item = T>, size: impl Fn(&T) -> usize) -> Option<Vec<T>> {
        items.map(|item| self.spend(size(&item)).map(|()| item)).collect()
    }
}

pub trait Recursion {
    type State: Clone + Eq + Hash;
    type Value: Copy;

    /// The states that this one's value depends on, or `None` if the budget runs out.
    fn needs(&mut self, state: &Self::State, budget: &mut Quota) -> Option<Vec<Self::State>>;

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
        budget: &mut Quota,
    ) -> Option<Self::Value> {
        if let Some(&value) = memo.get(root) {
            return Some(value);
        }
        let mut stack = vec![(root.clone(), self.needs(root, budget)?, Vec::new())];
        while let Some((state, needed, values)) = stack.last_mut() {
            let next = needed.get(values.len()).filter(|_| !values.last().is_some_and(|&last| self.settles(last)));
            match next.map(|next| (next, memo.get(next))) {
                Some((_, Some(&value))) => values.push(value),
                Some((next, None)) => {
                    let frame = (next.clone(), self.needs(next, budget)?, Vec::new());
                    stack.push(frame);
                }
                None => {
                    memo.insert(state.clone(), self.combine(state, values));
                    stack.pop();
                }
            }
        }
        memo.get(root).copied()
    }
}
