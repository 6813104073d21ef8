//! The values of a one-heap game: a table that grows on demand and stops once it proves a period.

use std::sync::{Mutex, MutexGuard};

use super::budget::Budget;
use super::error::Error;
use super::outcome::Method;
use super::period::Period;
use super::search::lock;

const HEAPS_BETWEEN_PULSES: u64 = 256;

pub trait Recurrence: Send {
    /// The value of the heap whose size is `values.len()`. It is called for each size in turn.
    fn next(&mut self, values: &[u32]) -> u32;

    /// How many values prove this period, or `None` for a game that has no such theorem.
    /// It never falls as `start` or `length` grows.
    fn evidence(&self, start: u64, length: u64) -> Option<u64>;

    /// Whether it would take too long to go past the table's limit, even when a period is asked for.
    fn is_slow(&self) -> bool {
        false
    }
}

pub struct Sequence {
    /// The largest heap that is tabulated.
    pub limit: u64,
    /// How far to look for a period on behalf of a heap beyond the limit.
    period_limit: u64,
    table: Mutex<Table>,
}

struct Table {
    recurrence: Box<dyn Recurrence>,
    values: Vec<u32>,
    period: Option<Period>,
    /// No shorter table proves a period.
    earliest_proof: u64,
}

/// Values that are already known, so that a loop over them needs neither locks nor checks.
pub struct Known<'a>(MutexGuard<'a, Table>);

impl Sequence {
    pub fn new(recurrence: impl Recurrence + 'static, limit: u64, period_limit: u64) -> Self {
        let earliest_proof = recurrence.evidence(0, 1).unwrap_or(u64::MAX);
        let table = Table { recurrence: Box::new(recurrence), values: Vec::new(), period: None, earliest_proof };
        Self { limit, period_limit, table: Mutex::new(table) }
    }

    /// The values of all heaps up to `n`, unless `n` is past the limit and no period is proved.
    pub fn up_to(&self, n: u64, budget: &Budget) -> Result<Option<Known<'_>>, Error> {
        let mut table = lock(&self.table);
        let goal = if n <= self.limit { n } else { self.period_limit };
        table.grow_past(goal, self.limit, budget)?;
        Ok((n <= self.limit || table.period.is_some()).then_some(Known(table)))
    }

    /// The period, if the values up to `limit` prove one.
    pub fn period_within(&self, limit: u64, budget: &Budget) -> Result<Option<Period>, Error> {
        let mut table = lock(&self.table);
        if table.recurrence.evidence(0, 1).is_none_or(|least| least > limit + 1) {
            return Ok(None);
        }
        let reach = if table.recurrence.is_slow() { limit.min(self.limit) } else { limit };
        table.grow_past(reach, reach, budget)?;
        if table.period.is_none() && reach < limit {
            return Err(Error::TooLarge(msg!("period-past-table", limit = reach)));
        }
        Ok(table.period.filter(|period| period.evidence <= limit + 1))
    }
}

impl Table {
    fn grow_past(&mut self, goal: u64, limit: u64, budget: &Budget) -> Result<(), Error> {
        while self.period.is_none() && self.values.len() as u64 <= goal {
            let count = self.values.len() as u64;
            // Growing by at least a fixed share keeps the repeated period searches linear in total.
            let search_at = self.earliest_proof.max(count + count / 8 + 16).min(limit + 1);
            for size in count..if goal + 1 < self.earliest_proof { goal + 1 } else { search_at } {
                if size % HEAPS_BETWEEN_PULSES == HEAPS_BETWEEN_PULSES - 1 {
                    budget.pulse_at(size, goal)?;
                }
                let value = self.recurrence.next(&self.values);
                self.values.push(value);
            }
            self.seek_period();
        }
        Ok(())
    }

    fn seek_period(&mut self) {
        if self.values.len() as u64 >= self.earliest_proof {
            match Period::search(&self.values, |start, length| {
                self.recurrence.evidence(start, length).unwrap_or(u64::MAX)
            }) {
                Ok(period) => self.period = Some(period),
                Err(earliest_proof) => self.earliest_proof = earliest_proof,
            }
        }
    }
}

impl Known<'_> {
    pub fn value(&self, n: u64) -> u64 {
        let index = match self.0.period {
            Some(period) if n >= self.0.values.len() as u64 => period.reduce(n),
            _ => n,
        };
        u64::from(self.0.values[index as usize])
    }

    pub fn period(&self) -> Option<Period> {
        self.0.period
    }

    /// The period, if the heaps below `n` prove it. What else happens to be tabulated makes no difference.
    pub fn period_below(&self, n: u64) -> Option<Period> {
        self.0.period.filter(|period| period.evidence <= n)
    }

    pub fn method(&self, n: u64) -> Method {
        if self.period_below(n).is_some() { Method::Period } else { Method::Search }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::theory::{SplitTable, Splitting};

    fn octal(digits: &[u8], limit: u64) -> Sequence {
        Sequence::new(SplitTable::new(Splitting::of_digits(digits)), limit, limit)
    }

    #[test]
    fn the_table_stops_at_the_value_that_proves_its_period() {
        let values = octal(&[0, 1, 2, 7], 0);
        let period = values.period_within(1_000_000, &Budget::default()).unwrap();
        assert_eq!(period, Some(Period { start: 46_578, length: 4, evidence: 93_167 }));
        assert_eq!(values.table.lock().unwrap().values.len(), 93_167);
    }

    #[test]
    fn a_period_is_known_as_soon_as_the_heaps_asked_for_prove_it() {
        let kayles = Period { start: 71, length: 12, evidence: 168 };
        let growing = octal(&[0, 7, 7], 1000);
        for n in 0..300 {
            let expected = (n >= kayles.evidence).then_some(kayles);
            assert_eq!(growing.up_to(n, &Budget::default()).unwrap().unwrap().period_below(n), expected, "{n}");
            assert_eq!(
                octal(&[0, 7, 7], 1000).up_to(n, &Budget::default()).unwrap().unwrap().period_below(n),
                expected,
                "{n}"
            );
            let within = octal(&[0, 7, 7], 1000).period_within(n, &Budget::default()).unwrap();
            assert_eq!(within, (n + 1 >= kayles.evidence).then_some(kayles), "{n}");
        }
    }
}
