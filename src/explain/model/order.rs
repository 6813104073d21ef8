//! The order in which positions are worked out by hand, so that each rests only on earlier ones.

use crate::theory::Error;

pub struct WorkingOrder<T> {
    pub positions: Vec<T>,
    /// Whether it reaches down to the end of play.
    pub is_complete: bool,
}

impl<T: Clone + PartialEq> WorkingOrder<T> {
    /// Takes up to `most` positions, those nearest the roots first. `needs` must have no cycle.
    pub fn of(roots: Vec<T>, most: usize, mut needs: impl FnMut(&T) -> Result<Vec<T>, Error>) -> Result<Self, Error> {
        let mut taken: Vec<(T, Vec<T>)> = Vec::new();
        let mut waiting = std::collections::VecDeque::from(roots);
        let mut is_complete = true;
        while let Some(position) = waiting.pop_front() {
            if taken.iter().any(|(other, _)| *other == position) {
                continue;
            }
            if taken.len() == most {
                is_complete = false;
                break;
            }
            let needed = needs(&position)?;
            waiting.extend(needed.iter().cloned());
            taken.push((position, needed));
        }
        let mut positions = Vec::new();
        while let Some(ready) =
            taken.iter().rposition(|(_, needed)| !taken.iter().any(|(left, _)| needed.contains(left)))
        {
            positions.push(taken.remove(ready).0);
        }
        Ok(Self { positions, is_complete })
    }
}
