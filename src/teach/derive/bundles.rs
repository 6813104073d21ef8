//! A xor with no binary: each number in bundles, of which equal ones cancel.

use itertools::Itertools;

use crate::explain::pages::Working;
use crate::explain::{Entry, Page};
use crate::text::Tone;
use crate::theory::nim_sum;

const BUNDLES: [u64; 4] = [8, 4, 2, 1];
const MOST_BUNDLED: usize = 5;

/// Only for a few small numbers.
pub fn page(numbers: &[u64]) -> Option<Page> {
    let is_small = numbers.iter().all(|&number| number < 2 * BUNDLES[0]);
    if !is_small || !(2..=MOST_BUNDLED).contains(&numbers.len()) {
        return None;
    }
    let row = |number: u64, lead: &str, tone: Tone| {
        let bundle =
            |size: u64| Entry::of(if number & size == 0 { String::new() } else { "■".repeat(size as usize) }, tone);
        [Entry::of(format!("{lead}{number}"), Tone::Strong)].into_iter().chain(BUNDLES.map(bundle)).collect_vec()
    };
    let sum = |number: u64| match BUNDLES.iter().filter(|&size| number & size > 0).join(" + ") {
        sizes if sizes.is_empty() => "0".to_owned(),
        sizes => sizes,
    };

    let total = nim_sum(numbers.iter().copied());
    let mut working = Working::default();
    working.remark(msg!("bundles-method"));
    for &number in numbers {
        working.row(row(number, "  ", Tone::Plain), msg!("bundles-of", number, sizes = sum(number)));
    }
    working.row(row(total, "⊕ ", Tone::Good), msg!("bundles-left", sizes = sum(total), total));
    Some(working.page(msg!("page-bundles")))
}
