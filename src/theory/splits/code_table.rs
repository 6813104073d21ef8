//! The recurrence of codes that may leave three heaps, or whose digits repeat for ever.

use super::splitting::Splitting;
use super::value_set::ValueSet;
use crate::theory::Recurrence;

pub struct CodeTable {
    rule: Splitting,
    /// A power of two above every value so far, and so above every xor of some.
    bound: usize,
    /// For each total, what its splits in two are worth. Those that no later heap reads are emptied.
    in_two: Vec<ValueSet>,
    in_three: Vec<ValueSet>,
    /// What the repeating digits let a heap reach, by its remainder modulo their number. The heap that is one round
    /// larger reaches all the same by taking one round more, so each of these only grows.
    by_repeating: Vec<ValueSet>,
}

impl CodeTable {
    pub fn new(rule: Splitting) -> Self {
        let by_repeating = vec![ValueSet::default(); rule.repeating.len().max(1)];
        Self { rule, bound: 64, in_two: Vec::new(), in_three: Vec::new(), by_repeating }
    }

    fn no_values(&self) -> ValueSet {
        let mut none = ValueSet::default();
        none.reset(self.bound);
        none
    }

    /// Values the splits of the total that comes next.
    fn add_splits(&mut self, values: &[u32]) {
        let total = values.len();
        let (mut in_two, mut in_three) = (self.no_values(), self.no_values());
        for small in 1..=total / 2 {
            in_two.insert(values[small] ^ values[total - small]);
        }
        let leaves_three = self.rule.most_heaps() == 3;
        if leaves_three {
            for (least, &value) in values.iter().enumerate().skip(1).take(total / 3) {
                in_three.insert_xored(&self.in_two[total - least], value);
            }
            self.in_three.push(in_three);
        } else if let Some(unread) = total.checked_sub(self.rule.digits.len() + self.rule.repeating.len()) {
            self.in_two[unread] = ValueSet::default();
        }
        self.in_two.push(in_two);
    }

    /// Adds what the next heap reaches by taking any of these amounts.
    fn add_options(&self, values: &[u32], amounts: impl Iterator<Item = usize>, options: &mut ValueSet) {
        for taken in amounts.take_while(|&taken| taken <= values.len()) {
            let left = values.len() - taken;
            if self.rule.allows(taken as u64, usize::from(left > 0)) {
                options.insert(values[left]);
            }
            if self.rule.allows(taken as u64, 2) {
                options.insert_all(&self.in_two[left]);
            }
            if self.rule.allows(taken as u64, 3) {
                options.insert_all(&self.in_three[left]);
            }
        }
    }

    /// The values that the next heap's moves reach. It is called for each size in turn.
    fn options(&mut self, values: &[u32]) -> ValueSet {
        self.bound = self.bound.max(values.last().map_or(0, |&last| (last as usize + 1).next_power_of_two()));
        if self.rule.splits() {
            self.add_splits(values);
        }
        let written = self.rule.digits.len();
        let remainder = values.len() % self.by_repeating.len();
        let mut options = std::mem::take(&mut self.by_repeating[remainder]);
        options.widen(self.bound);
        self.add_options(values, written..written + self.rule.repeating.len(), &mut options);
        self.by_repeating[remainder] = options.clone();

        self.add_options(values, 0..written, &mut options);
        options
    }
}

impl Recurrence for CodeTable {
    fn next(&mut self, values: &[u32]) -> u32 {
        self.options(values).mex_unless(|_| false)
    }

    fn evidence(&self, start: u64, length: u64) -> Option<u64> {
        let (written, round) = (self.rule.digits.len() as u64, self.rule.repeating.len() as u64);
        match self.rule.most_heaps() as u64 {
            // Guy and Smith's argument, for any number of heaps. Beyond this, the largest heap that a move leaves is
            // a period past the start, so moves from heaps a period apart pair up, and are worth the same.
            heaps if round == 0 => Some(heaps * (start.max(1) + length) + written - 1),
            // Within `length × round` heaps of the start, `by_repeating` has all that it will ever have. From there a
            // value depends only on its remainder and on the `written` before it, which come again as many heaps later.
            1 => Some(start.max(1) + (2 * round + 1) * length + written + round),
            _ => None,
        }
    }

    fn is_slow(&self) -> bool {
        true
    }
}
