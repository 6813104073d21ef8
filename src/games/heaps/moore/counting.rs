//! Counts the winning moves of Moore's Nim by the heaps that they lower, so that each is counted once.

use itertools::Itertools;

use crate::explain::pages::{Working, count_total};
use crate::explain::{Bits, Entry, Figure, Page};
use crate::rules::Part;
use crate::text::{Text, Tone, list};

/// With more choices of heaps than this, nobody would go through them.
const MOST_CHOICES: usize = 30;
pub const MOST_WORKED_MOVES: usize = 60;

/// `bits` shows the heaps in columns, and `winning` holds them after each winning move.
pub fn page(heaps: &Part, bits: Bits, most_lowered: usize, winning: &[Part]) -> Option<Page> {
    let filled = heaps.iter().positions(|&size| size > 0).collect_vec();
    let choices = (1..=most_lowered.min(filled.len())).flat_map(|count| filled.iter().copied().combinations(count));
    let choices = choices.take(MOST_CHOICES + 1).collect_vec();
    if choices.len() > MOST_CHOICES {
        return None;
    }
    let modulus = most_lowered as u64 + 1;
    let columns = bits.columns();
    let mut working = Working::default();
    working.figures = vec![Figure::Bits(bits)];
    working.remark(msg!("moore-count-method", modulus));
    let mut counts = Vec::new();
    for lowered in choices {
        let kept = || (0..heaps.len()).filter(|heap| !lowered.contains(heap)).map(|heap| heaps[heap]);
        let ones = (0..columns).rev().map(|bit| kept().map(|size| size >> bit & 1).sum::<u64>()).collect_vec();
        let needed = ones.iter().map(|ones| (modulus - ones % modulus) % modulus).collect_vec();
        let sizes = |heaps: &Part| lowered.iter().map(|&heap| heaps[heap]).join(",");
        let lowers_just_these =
            |after: &&Part| (0..heaps.len()).filter(|&heap| after[heap] != heaps[heap]).eq(lowered.clone());
        let ways = winning.iter().filter(lowers_just_these).map(sizes).collect_vec();
        let finding = if needed.iter().any(|&ones| ones > lowered.len() as u64) {
            msg!("moore-count-too-few")
        } else if ways.is_empty() {
            msg!("moore-count-not-lower")
        } else {
            msg!("moore-count-ways", ways = list(ways.iter().map(Text::from)))
        };
        let caption = msg!(
            "moore-count-choice",
            lowered = sizes(heaps),
            ones = ones.iter().join(" "),
            needed = needed.iter().join(" ")
        );
        let tone = if ways.is_empty() { Tone::Faint } else { Tone::Good };
        let row = [sizes(heaps).into(), needed.iter().join(" ").into(), msg!("moore-count-found", count = ways.len())];
        working.row(row.map(|entry| Entry::of(entry, tone)).to_vec(), caption.then(finding));
        counts.extend((!ways.is_empty()).then_some(ways.len() as u128));
    }
    working.remark(count_total(&counts));
    Some(working.page(msg!("page-counting")))
}
