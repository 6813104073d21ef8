//! A count of options that is kept while only the first few are listed.

use crate::rules::Leaves;

/// The options that have some value.
#[derive(Clone, Debug, Default)]
pub struct OptionMatches {
    pub listed: Vec<Leaves>,
    pub count: u64,
    /// Whether there may be more than were counted.
    pub incomplete: bool,
    /// How many options were looked at, so that a caller can bound its work.
    pub examined: u64,
}

impl OptionMatches {
    pub fn of(options: impl Iterator<Item = Leaves>, most: usize) -> Self {
        let mut found = Self::default();
        options.for_each(|leaves| found.consider(true, most, || leaves));
        found
    }

    pub fn consider(&mut self, matches: bool, most: usize, leaves: impl FnOnce() -> Leaves) {
        self.examined += 1;
        if matches {
            self.add(1, most, std::iter::once_with(leaves));
        }
    }

    /// Adds `count` options that were found without looking at each.
    pub fn add(&mut self, count: u64, most: usize, options: impl Iterator<Item = Leaves>) {
        let room = most.saturating_sub(self.listed.len());
        self.incomplete |= self.count.checked_add(count).is_none();
        self.count = self.count.saturating_add(count);
        self.listed.extend(options.take(usize::try_from(count).map_or(room, |count| count.min(room))));
    }

    pub fn exact_count(&self) -> Option<u64> {
        (!self.incomplete).then_some(self.count)
    }
}
