//! Fibonacci Nim: take at most twice what the last move took.

mod teaching;

use std::sync::{Arc, Mutex};

use itertools::Itertools;

use crate::games::family::{Build, Family};
use crate::rules::{LARGEST_NUMBER, Leaves, Notation, Options, Part, Player, Rules, Shape, around, whole};
use crate::solve::{OptionMatches, OutcomeTheorem, Valued, Values};
use crate::teach::Blueprint;
use crate::text::{Fallible, Text};
use crate::theory::{Budget, Error, Outcome, lock};

pub const FAMILY: Family = Family {
    usage: "fibonacci-nim",
    summary: || msg!("fibonacci-rule"),
    examples: &[("fibonacci-nim", "12,11"), ("fibonacci-nim", "13,4 7,30")],
    build: Build::Rules(|_| {
        let game = Arc::new(FibonacciNim::default());
        Ok(Blueprint::new(&game, msg!("fibonacci-name"), msg!("fibonacci-rule"))
            .with_values(&game)
            .with_theorem(&game)
            .with_drawing(&game)
            .with_teaching(&game))
    }),
};
/// The largest heap whose values are tabulated.
const TABLE_LIMIT: u64 = 2_000;

#[derive(Default)]
struct FibonacciNim {
    /// By heap, and by each limit up to the heap.
    values: Mutex<Vec<Vec<u16>>>,
}

/// The Fibonacci numbers, no two of them neighbours, that add up to `n`; the largest first.
fn zeckendorf(mut n: u64) -> Vec<u64> {
    let pairs = std::iter::successors(Some((1_u64, 2_u64)), |&(small, large)| Some((large, small.checked_add(large)?)));
    let mut terms = pairs.map(|(term, _)| term).take_while(|&term| term <= n).collect_vec();
    terms.reverse();
    terms.retain(|&term| n.checked_sub(term).inspect(|&left| n = left).is_some());
    terms
}

/// A limit past the largest heap is no different from the largest heap, and this way it can be read back.
fn taking(size: u64, taken: u64) -> Leaves {
    if taken == size { Leaves::new() } else { whole([size - taken, (2 * taken).min(LARGEST_NUMBER)]) }
}

fn taken(part: &Part, leaves: &Leaves) -> u64 {
    part[0].saturating_sub(leaves.first().map_or(0, |left| left[0]))
}

/// A winning take leaves a heap whose least term is out of the opponent's reach, so it is a sum of the least terms.
fn winning_takes(size: u64) -> Vec<u64> {
    let terms = zeckendorf(size);
    let takes = (0..terms.len()).rev().map(|first| (first, terms[first..].iter().sum::<u64>()));
    takes.filter(|&(first, taken)| first == 0 || terms[first - 1] > 2 * taken).map(|(_, taken)| taken).collect()
}

impl Rules for FibonacciNim {
    fn shape(&self) -> Shape {
        Shape::Numbers(2)
    }

    fn moves<'a>(&'a self, part: &Part, _player: Player) -> Options<'a> {
        let size = part[0];
        Box::new((1..=size.min(part[1])).map(move |taken| taking(size, taken)))
    }
}

impl Notation for FibonacciNim {
    fn spec(&self) -> String {
        "fibonacci-nim".to_owned()
    }

    fn check(&self, part: &Part, leaves: &Leaves) -> Fallible<()> {
        match taken(part, leaves) {
            0 => Err(msg!("illegal-takes-nothing")),
            taken if taken > part[1] => Err(msg!("illegal-past-limit", taken, limit = part[1])),
            taken if *leaves != taking(part[0], taken) => Err(msg!("illegal-new-limit", taken)),
            _ => Ok(()),
        }
    }

    fn describe(&self, part: &Part, leaves: &Leaves) -> Text {
        match leaves.first() {
            Some(left) => msg!("fibonacci-take", taken = taken(part, leaves), left = left[0], limit = left[1]),
            None => msg!("heap-clear", size = part[0]),
        }
    }

    fn move_forms(&self) -> Text {
        msg!("forms-amount")
    }

    /// The new limit follows from the amount, so it need not be typed.
    fn read_own_move(&self, part: &Part, text: &str) -> Option<Fallible<Leaves>> {
        let sign = if text.contains('>') { '>' } else { '-' };
        let (name, numbers) = around(text, sign)?;
        if numbers.len() != 1 || !part.starts_with(&name) {
            return None;
        }
        let Some(rest) = part[0].checked_sub(numbers[0]) else {
            return Some(Err(msg!("take-too-much", size = part[0])));
        };
        Some(Ok(taking(part[0], if sign == '>' { rest } else { numbers[0] })))
    }
}

impl Values for FibonacciNim {
    fn value(&self, part: &Part, _budget: &Budget) -> Result<Valued, Error> {
        if part[0] > TABLE_LIMIT {
            return Err(Error::TooLarge(msg!("fibonacci-past-limit", limit = TABLE_LIMIT).then(msg!("outcome-only"))));
        }
        let mut values = lock(&self.values);
        for size in values.len()..=part[0] as usize {
            // Each higher limit adds one option, so the mex only climbs.
            let (mut row, mut reached, mut mex) = (vec![0], vec![false; size + 1], 0);
            for taken in 1..=size {
                reached[usize::from(values[size - taken][(2 * taken).min(size - taken)])] = true;
                mex += reached[mex..].iter().take_while(|reached| **reached).count();
                row.push(mex as u16);
            }
            values.push(row);
        }
        Ok(Valued::by_search(values[part[0] as usize][part[0].min(part[1]) as usize].into()))
    }
}

impl OutcomeTheorem for FibonacciNim {
    fn outcome(&self, part: &Part) -> Outcome {
        Outcome::wins_if(zeckendorf(part[0]).last().is_some_and(|&least| least <= part[1]))
    }

    fn winning(&self, part: &Part, most: usize) -> OptionMatches {
        OptionMatches::of(
            winning_takes(part[0]).into_iter().filter(|&taken| taken <= part[1]).map(|taken| taking(part[0], taken)),
            most,
        )
    }
}
