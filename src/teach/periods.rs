//! The period of a game's single heaps, under any convention.

use super::game::Game;
use crate::rules::Convention;
use crate::theory::{Budget, Error, Period};

impl Game {
    /// The least preperiod and period of what solving one heap of this game gives: its value, or where it has none its
    /// misère outcome, class or score. The position's own heaps make no difference.
    ///
    /// `None` unless the heaps up to `limit` prove one, or a theorem gives it. A theorem's `evidence` may pass `limit`.
    pub fn period(&self, limit: u64, budget: &Budget) -> Result<Option<Period>, Error> {
        let [kit] = &self.kits[..] else { return Ok(None) };
        let short_cuts = &kit.solver.short_cuts;
        if let Some(measures) = short_cuts.measures.as_ref().and_then(|measures| measures.sequence(self.sum.convention))
        {
            return measures.period_within(limit, budget);
        }
        match (self.sum.convention, &short_cuts.values) {
            (Convention::Normal, _) => kit.solver.period(limit, budget),
            (Convention::Misere, Some(values)) => values.misere_period(limit, budget),
            _ => Ok(None),
        }
    }
}
