//! Wythoff's game: take from one heap of a pair, or equally from both.

mod teaching;

use std::sync::{Arc, Mutex};

use smallvec::smallvec;

use crate::games::family::{Build, Family};
use crate::rules::{Leaves, Notation, Options, Part, Player, Rules, Shape};
use crate::solve::{OptionMatches, OutcomeTheorem, Valued, Values};
use crate::teach::Blueprint;
use crate::text::{Fallible, Text};
use crate::theory::{Budget, Error, Outcome, lock, times_phi};

pub const FAMILY: Family = Family {
    usage: "wythoff",
    summary: || msg!("wythoff-rule"),
    examples: &[("wythoff", "3,5 1,2"), ("wythoff", "9,14")],
    build: Build::Rules(|_| {
        let game = Arc::new(Wythoff::default());
        Ok(Blueprint::new(&game, msg!("wythoff-name"), msg!("wythoff-rule"))
            .with_values(&game)
            .with_theorem(&game)
            .with_drawing(&game)
            .with_tabling(&game)
            .with_teaching(&game))
    }),
};
/// The largest heap whose values are tabulated.
const GRID_LIMIT: u64 = 2_000;
/// Up to here a person reads the outcome off the grid.
const SMALL_GRID: u64 = 7;

type Pair = (u64, u64);

#[derive(Default)]
struct Wythoff {
    /// Square, and grown on demand.
    values: Mutex<Vec<Vec<u16>>>,
}

fn pair(part: &Part) -> Pair {
    (part[0], part[1])
}

fn leaving((a, b): Pair) -> Leaves {
    if (a, b) == (0, 0) { Leaves::new() } else { smallvec![smallvec![a, b]] }
}

fn left(leaves: &Leaves) -> Pair {
    leaves.first().map_or((0, 0), pair)
}

/// The other heap of the one losing pair that has a heap of `n`.
fn partner(n: u64) -> u64 {
    let rank = times_phi(n + 1) - (n + 1);
    if times_phi(rank) == n { n + rank } else { rank }
}

/// The losing pair in the same row, in the same column and on the same diagonal.
fn losing_in_line((a, b): Pair) -> [Pair; 3] {
    let small = times_phi(a.abs_diff(b));
    [(a, partner(a)), (partner(b), b), (small + a.saturating_sub(b), small + b.saturating_sub(a))]
}

fn is_ahead(from: Pair, to: Pair) -> bool {
    to != from && to.0 <= from.0 && to.1 <= from.1
}

/// Keeps the values met in each row, column and diagonal as bits, so that a mex is a scan of words.
fn tabulate(side: usize) -> Vec<Vec<u16>> {
    let words = 3 * side / 64 + 1;
    let (mut columns, mut diagonals) = (vec![vec![0_u64; words]; side], vec![vec![0_u64; words]; 2 * side]);
    let fill_row = |a: usize| {
        let mut row = vec![0_u64; words];
        let fill_cell = |b: usize| {
            let (column, diagonal) = (&mut columns[b], &mut diagonals[side + a - b]);
            let met = (0..words).map(|word| row[word] | column[word] | diagonal[word]);
            let (word, bits) = met.enumerate().find(|(_, bits)| *bits != u64::MAX).unwrap_or_default();
            let bit = bits.trailing_ones();
            [&mut row, column, diagonal].into_iter().for_each(|line| line[word] |= 1 << bit);
            word as u16 * 64 + bit as u16
        };
        (0..side).map(fill_cell).collect()
    };
    (0..side).map(fill_row).collect()
}

impl Rules for Wythoff {
    fn shape(&self) -> Shape {
        Shape::Numbers(2)
    }

    fn moves<'a>(&'a self, part: &Part, _player: Player) -> Options<'a> {
        let (a, b) = pair(part);
        let across = (1..=b).map(move |taken| (a, b - taken));
        let up = (1..=a).map(move |taken| (a - taken, b));
        Box::new(across.chain(up).chain((1..=a.min(b)).map(move |taken| (a - taken, b - taken))).map(leaving))
    }
}

impl Notation for Wythoff {
    fn spec(&self) -> String {
        "wythoff".to_owned()
    }

    fn check(&self, part: &Part, leaves: &Leaves) -> Fallible<()> {
        let (from, to) = (pair(part), left(leaves));
        let in_line =
            |to: Pair| is_ahead(from, to) && (to.0 == from.0 || to.1 == from.1 || from.0 - to.0 == from.1 - to.1);
        let reason = match leaves.len() {
            2.. => return Err(msg!("illegal-two-numbers")),
            _ if in_line(to) => return Ok(()),
            _ if to == from => msg!("illegal-unchanged"),
            _ if !is_ahead(from, to) => msg!("illegal-pair-grows"),
            _ => msg!("illegal-uneven", first = from.0 - to.0, second = from.1 - to.1),
        };
        Err(reason.then_maybe(in_line((to.1, to.0)).then(|| msg!("pair-swapped", a = to.1, b = to.0))))
    }

    fn describe(&self, part: &Part, leaves: &Leaves) -> Text {
        let (from, (a, b)) = (pair(part), left(leaves));
        match (from.0 - a, from.1 - b) {
            (taken, 0) => msg!("pair-first", taken, a, b),
            (0, taken) => msg!("pair-second", taken, a, b),
            (taken, _) => msg!("pair-both", taken, a, b),
        }
    }

    fn move_forms(&self) -> Text {
        msg!("forms-pair")
    }
}

impl Values for Wythoff {
    fn value(&self, part: &Part, _budget: &Budget) -> Result<Valued, Error> {
        let (a, b) = pair(part);
        if a.max(b) > GRID_LIMIT {
            return Err(Error::TooLarge(
                msg!("wythoff-past-limit", a, b, limit = GRID_LIMIT).then(msg!("outcome-only")),
            ));
        }
        let mut values = lock(&self.values);
        if values.len() as u64 <= a.max(b) {
            *values = tabulate((a.max(b) + 16).next_power_of_two().min(GRID_LIMIT + 1) as usize);
        }
        Ok(Valued::by_search(values[a as usize][b as usize].into()))
    }
}

impl OutcomeTheorem for Wythoff {
    fn outcome(&self, part: &Part) -> Outcome {
        Outcome::wins_if(part[0].min(part[1]) != times_phi(part[0].abs_diff(part[1])))
    }

    fn winning(&self, part: &Part, most: usize) -> OptionMatches {
        OptionMatches::of(
            losing_in_line(pair(part)).into_iter().filter(|&to| is_ahead(pair(part), to)).map(leaving),
            most,
        )
    }

    fn suits(&self, part: &Part) -> bool {
        part[0].max(part[1]) > SMALL_GRID
    }
}
