//! Who wins one heap when the last move loses, in a game that never splits it.

use super::Recurrence;

/// 1 for a heap that wins, and 0 for one that loses. The mex of those is 0 exactly if no option loses, so the game's
/// own recurrence does the work. Its proof of a period holds too, since it reads the same earlier heaps.
pub struct MisereTable<R, F> {
    pub recurrence: R,
    pub has_move: F,
}

impl<R: Recurrence, F: Fn(u64) -> bool + Send> Recurrence for MisereTable<R, F> {
    fn next(&mut self, outcomes: &[u32]) -> u32 {
        let has_losing_option = self.recurrence.next(outcomes) > 0;
        u32::from(has_losing_option || !(self.has_move)(outcomes.len() as u64))
    }

    fn evidence(&self, start: u64, length: u64) -> Option<u64> {
        self.recurrence.evidence(start, length)
    }
}
