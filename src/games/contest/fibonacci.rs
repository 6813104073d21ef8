//! Fibonacci Nim: take at most twice what the last move took.

use std::sync::{Arc, Mutex, PoisonError};

use itertools::Itertools;
use smallvec::smallvec;

use crate::explain::pages::Working;
use crate::explain::{Entry, Page, Picture, RowStyle};
use crate::games::WrongMethodResult;
use crate::games::chart::TableBuilder;
use crate::games::family::{Build, Family};
use crate::games::found::OptionMatches;
use crate::games::impartial::{LARGEST_NUMBER, Leaves, Options, OutcomeTheorem, PartView, Valued, whole};
use crate::games::{Impartial, Part, Shape, notation};
use crate::text::{Fallible, Text, Tone};
use crate::theory::Outcome;

pub const FAMILY: Family = Family {
    usage: "fibonacci-nim",
    summary: || msg!("fibonacci-rule"),
    examples: &[("fibonacci-nim", "12,11"), ("fibonacci-nim", "13,4 7,30")],
    build: Build::Rules(|_| Ok(Arc::new(FibonacciNim::default()))),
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

impl Impartial for FibonacciNim {
    fn spec(&self) -> String {
        "fibonacci-nim".to_owned()
    }

    fn name(&self) -> Text {
        msg!("fibonacci-name")
    }

    fn rule(&self) -> Text {
        msg!("fibonacci-rule")
    }

    fn shape(&self) -> Shape {
        Shape::Numbers(2)
    }

    fn options<'a>(&'a self, part: &Part) -> Options<'a> {
        let size = part[0];
        Box::new((1..=size.min(part[1])).map(move |taken| taking(size, taken)))
    }

    fn value(&self, part: &Part) -> Fallible<Valued> {
        if part[0] > TABLE_LIMIT {
            return Err(msg!("fibonacci-past-limit", limit = TABLE_LIMIT).then(msg!("outcome-only")));
        }
        let mut values = self.values.lock().unwrap_or_else(PoisonError::into_inner);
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

    fn picture(&self, view: &PartView<'_>) -> Picture {
        let left = view.preview.map(|leaves| [view.part[0] - taken(view.part, leaves)]);
        Picture::row(RowStyle::Heap, view.part[0], left.as_ref().map(|left| &left[..]))
    }

    fn verdict(&self) -> Option<&dyn OutcomeTheorem> {
        Some(self)
    }

    fn mistakes(&self, part: &Part) -> Vec<WrongMethodResult> {
        let outcome = Outcome::wins_if(zeckendorf(part[0]).len() > 1);
        vec![WrongMethodResult::of_outcome(
            "limit-ignored",
            outcome,
            msg!("slip-limit-ignored", size = part[0], limit = part[1]),
        )]
    }

    /// The new limit follows from the amount, so it need not be typed.
    fn read_own_move(&self, part: &Part, text: &str) -> Option<Fallible<Leaves>> {
        let (is_left, (name, amount)) = notation::around(text, '>')
            .map(|sides| (true, sides))
            .or_else(|| Some((false, notation::around(text, '-')?)))?;
        let &[amount] = part.starts_with(&name).then_some(&amount[..])? else { return None };
        let rest = part[0].checked_sub(amount).ok_or_else(|| msg!("take-too-much", size = part[0]));
        Some(rest.map(|rest| taking(part[0], if is_left { rest } else { amount })))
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

    fn page(&self, part: &Part, tables: &TableBuilder) -> Page {
        let (size, limit, terms) = (part[0], part[1], zeckendorf(part[0]));
        let mut working = Working::default();
        working.opens = tables.opener(part);
        let Some(&least) = terms.last() else {
            working.remark(msg!("nim-empty"));
            return working.page(self.name());
        };
        working.line("1  2  3  5  8  13  21  34  55  89  144  233  377  …", msg!("zeckendorf-method"));
        let mut rest = size;
        for &term in &terms {
            working.line(format!("{rest} = {term} + {}", rest - term), msg!("zeckendorf-term", rest, term));
            rest -= term;
        }
        working.clues(
            msg!("clue-largest-term", size, term = terms[0]),
            msg!("clue-terms", size, terms = terms.iter().join(" + ")),
        );
        if least > limit {
            working.line(format!("{least} > {limit}"), msg!("fibonacci-loses", least, limit));
            return working.page(self.name());
        }
        working.line(format!("{least} ≤ {limit}"), msg!("fibonacci-wins", least, limit));
        for taken in winning_takes(size).into_iter().filter(|&taken| taken <= limit).take(3) {
            let caption = match zeckendorf(size - taken).last() {
                Some(&least) => msg!("fibonacci-move", taken, least, limit = 2 * taken),
                None => msg!("heap-clear", size),
            };
            working.opens = tables.opener(&taking(size, taken).pop().unwrap_or(smallvec![0, 0]));
            working.row(vec![Entry::of(format!("✓ A-{taken}"), Tone::Good)], caption);
        }
        working.page(self.name())
    }
}
