//! The recurrence of games that take from a heap and may leave it in two.

use super::finder::Splits;
use super::splitting::Splitting;
use super::value_set::ValueSet;
use crate::theory::Recurrence;

pub struct SplitTable {
    rule: Splitting,
    /// A power of two above every value so far, and so above every xor of two.
    bound: usize,
    options: ValueSet,
    /// `None` for a game that never splits.
    splits: Option<Splits>,
}

impl SplitTable {
    pub fn new(rule: Splitting) -> Self {
        Self { splits: rule.splits().then(|| Splits::new(rule.clone())), rule, bound: 64, options: ValueSet::default() }
    }
}

impl Recurrence for SplitTable {
    fn next(&mut self, values: &[u32]) -> u32 {
        let n = values.len();
        self.bound = self.bound.max(values.last().map_or(0, |&last| (last as usize + 1).next_power_of_two()));
        self.options.reset(self.bound);
        for (taken, left) in (0..self.rule.digits.len().min(n + 1)).map(|taken| (taken as u64, n - taken)) {
            if self.rule.allows(taken, usize::from(left > 0)) {
                self.options.insert(values.get(left).copied().unwrap_or(0));
            }
        }
        match &mut self.splits {
            Some(splits) => splits.mex(values, self.bound, &mut self.options),
            None => self.options.mex_unless(|_| false),
        }
    }

    /// The Guy–Smith theorem. It fails for unequal splits, where adding a period can make two heaps equal.
    fn evidence(&self, start: u64, length: u64) -> Option<u64> {
        (!self.rule.unequal).then(|| 2 * start.max(1) + 2 * length + self.rule.digits.len() as u64 - 1)
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::theory::splits::sparse::Mask;

    fn octal(code: &str) -> Splitting {
        Splitting::of_digits(&code.bytes().filter(|&byte| byte != b'.').map(|byte| byte - b'0').collect::<Vec<_>>())
    }

    fn grundy() -> Splitting {
        Splitting { unequal: true, ..Splitting::of_digits(&[4]) }
    }

    /// The value of the next heap, straight from the rules. Every value is below `bound`, a power of two.
    fn plain_mex(rule: &Splitting, values: &[u32], bound: usize) -> u32 {
        let mut reached = vec![false; bound + 1];
        for (digit, left) in rule.digits.iter().zip((0..=values.len()).rev()) {
            reached[0] |= digit & 1 != 0 && left == 0;
            if digit & 2 != 0 && left > 0 {
                reached[values[left] as usize] = true;
            }
            if digit & 4 != 0 {
                for small in 1..if rule.unequal { left.div_ceil(2) } else { left / 2 + 1 } {
                    reached[(values[small] ^ values[left - small]) as usize] = true;
                }
            }
        }
        reached.iter().position(|&mark| !mark).unwrap() as u32
    }

    /// Checks every heap, where `tamper` may change a value before it joins the table. Returns the masks that were used.
    fn compare(rule: &Splitting, length: usize, mut tamper: impl FnMut(usize, u32) -> u32) -> Vec<Mask> {
        let mut table = SplitTable::new(rule.clone());
        let mut values = Vec::new();
        let mut bound = 1;
        let mut masks = Vec::new();
        for size in 0..length {
            let value = table.next(&values);
            assert_eq!(value, plain_mex(rule, &values, bound), "heap {size} of {rule:?}");
            values.push(if size == 0 { value } else { tamper(size, value) });
            bound = bound.max((values[size] as usize + 1).next_power_of_two());
            masks.extend(table.splits.as_ref().map(Splits::mask).filter(|&mask| mask != Mask::default()));
            masks.dedup();
        }
        masks
    }

    #[test]
    fn every_three_digit_code_agrees_with_the_plain_loop() {
        let codes = [0, 4].into_iter().flat_map(|whole| (0..0o1000).map(move |code| format!("{whole}.{code:03o}")));
        let masked = codes.filter(|code| !compare(&octal(code), 1000, |_, value| value).is_empty()).count();
        assert!(masked > 50, "{masked}");
    }

    #[test]
    fn long_runs_agree_with_the_plain_loop() {
        for rule in [octal("0.16"), octal("0.56"), octal("0.127"), octal("0.6"), grundy()] {
            let masks = compare(&rule, 32_000, |_, value| value);
            assert!(!masks.is_empty(), "{rule:?}");
        }
        assert_eq!(compare(&octal("0.007"), 15_000, |_, value| value), []);
    }

    #[test]
    fn long_codes_agree_with_the_plain_loop() {
        let mut random = ChaCha8Rng::seed_from_u64(1);
        for length in [5, 7, 8, 9, 16, 17, 33, 64] {
            let digits = [0].into_iter().chain((0..length).map(|_| random.random_range(0..8))).collect();
            compare(&Splitting { digits, ..Splitting::default() }, 1500, |_, value| value);
        }
        compare(&octal(&format!("0.{}7", "0".repeat(63))), 3000, |_, value| value);
    }

    /// Where the only split worth 0 is the forbidden equal one, the value is 0.
    #[test]
    fn equal_heaps_are_no_option_in_an_unequal_game() {
        compare(&grundy(), 2000, |size, _| size as u32);
        compare(&grundy(), 4000, |size, _| if size % 50 == 0 { 2 * size as u32 } else { 2 * size as u32 + 1 });
    }

    /// Real games seldom change their mask, so these tables are made up: the sparse bit moves, and rare heaps go on.
    #[test]
    fn a_mask_is_revised_without_losing_an_option() {
        let mut random = ChaCha8Rng::seed_from_u64(2);
        for rule in [grundy(), octal("0.6"), octal("0.56"), octal("4.0404"), octal("0.00000000007")] {
            let masks = compare(&rule, 6000, |size, _| {
                let (early_bit, late_bit) = (u32::from(size < 1000), u32::from(size > 20) << 1);
                let value = random.random_range(0..64);
                if random.random_ratio(1, 80) { value } else { value & !2 | late_bit | early_bit }
            });
            assert!(masks.len() > 1, "{rule:?} {masks:?}");
        }
    }

    #[test]
    fn values_may_outgrow_sixteen_bits() {
        for (rule, first_wide) in [(grundy(), 603), (octal("0.56"), 600), (octal("0.0077"), 607)] {
            compare(
                &rule,
                800,
                |size, value| if size >= first_wide && size % 3 != 2 { value | 1 << 16 } else { value },
            );
        }
    }
}
