//! Games that may leave a heap in two: the octal games, among them Kayles and Dawson's chess, and Grundy's game.

mod teaching;

use std::sync::Arc;

use itertools::Itertools;
use smallvec::smallvec;

use super::one_heap::{describe_pins, describe_stones, stones_taken};
use crate::games::family::{Build, Family};
use crate::rules::{
    LARGEST_NUMBER, Leaves, Notation, Options, Part, Parts, Play, Player, Rules, Shape, TABLE_LIMIT, alternatives,
    heaps, read_pins, read_plain_parts,
};
use crate::solve::{OptionMatches, Valued, Values, known_values, tabulated_value};
use crate::teach::Blueprint;
use crate::text::{Fallible, Text, typed};
use crate::theory::{Budget, Error, Known, Sequence, SplitTable, Splitting};

pub const OCTAL: Family = Family {
    usage: "octal:CODE",
    summary: || msg!("octal-summary"),
    examples: &[
        ("octal:0.07", "9 12"),
        ("octal:0.4", "10"),
        ("octal:0.6", "11 4"),
        ("octal:0.15", "40"),
        ("octal:0.303", "8 9"),
        ("octal:0.007", "14"),
        ("octal:4.0", "6 7"),
        ("octal:4.72", "9 5"),
    ],
    build: Build::Rules(octal),
};

pub const KAYLES: Family = Family {
    usage: "kayles",
    summary: || msg!("kayles-rule"),
    examples: &[("kayles", "7 4 2")],
    build: Build::Rules(|_| {
        Ok(octal_game("kayles", &[0, 7, 7], Counters::Pins, msg!("kayles-name"), msg!("kayles-rule")))
    }),
};

pub const DAWSON: Family = Family {
    usage: "dawson",
    summary: || msg!("dawson-rule"),
    examples: &[("dawson", "9 6")],
    build: Build::Rules(|_| {
        Ok(octal_game("dawson", &[0, 1, 3, 7], Counters::Pins, msg!("dawson-name"), msg!("dawson-rule")))
    }),
};

pub const GRUNDY: Family = Family {
    usage: "grundy",
    summary: || msg!("grundy-rule"),
    examples: &[("grundy", "8 13")],
    build: Build::Rules(|_| {
        let moves = Splitting { digits: vec![4], unequal: true };
        Ok(Splitter::blueprint("grundy", moves, Counters::Stones, msg!("grundy-name"), msg!("grundy-rule")))
    }),
};
const MOST_DIGITS: usize = 64;
/// Seconds where a mask helps, and a minute or so where none does.
const SPLIT_LIMIT: u64 = 1_000_000;
/// Short enough that a heap which has no answer is refused at once.
const SPLIT_PERIOD_LIMIT: u64 = 30_000;

struct Splitter {
    spec: String,
    counters: Counters,
    moves: Splitting,
    values: Sequence,
}

#[derive(Clone, Copy)]
enum Counters {
    Stones,
    Pins,
}

fn octal_game(spec: &str, digits: &[u8], counters: Counters, name: Text, rule: Text) -> Blueprint {
    Splitter::blueprint(spec, Splitting { digits: digits.to_vec(), unequal: false }, counters, name, rule)
}

fn octal(code: &str) -> Fallible<Blueprint> {
    let malformed = || msg!("octal-form", code = typed::excerpt(code));
    let (whole, fraction) =
        code.split_once('.').filter(|(whole, _)| ["", "0", "4"].contains(whole)).ok_or_else(malformed)?;
    let whole = if whole == "4" { "4" } else { "0" };
    let fraction = fraction.trim_end_matches('0');
    let digits: Option<Vec<u8>> =
        whole.chars().chain(fraction.chars()).map(|digit| Some(digit.to_digit(8)? as u8)).collect();
    let digits = digits.ok_or_else(malformed)?;
    if fraction.len() > MOST_DIGITS {
        return Err(msg!("octal-too-long", limit = MOST_DIGITS));
    }
    let code = format!("{whole}.{}", if fraction.is_empty() { "0" } else { fraction });
    Ok(octal_game(&format!("octal:{code}"), &digits, Counters::Stones, msg!("octal-name", code), octal_rule(&digits)))
}

fn octal_rule(digits: &[u8]) -> Text {
    let mut sentences = Vec::new();
    for digit in digits.iter().skip(1).filter(|&&digit| digit != 0).unique() {
        let takes = (1..digits.len()).filter(|&taken| digits[taken] == *digit);
        let amounts = alternatives(takes.map(Text::from).collect());
        sentences.push(match digit {
            1 => msg!("octal-1", amounts),
            2 => msg!("octal-2", amounts),
            3 => msg!("octal-3", amounts),
            4 => msg!("octal-4", amounts),
            5 => msg!("octal-5", amounts),
            6 => msg!("octal-6", amounts),
            _ => msg!("octal-7", amounts),
        });
    }
    sentences.extend((digits[0] == 4).then(|| msg!("octal-bare-split")));
    let either = sentences.into_iter().reduce(|first, second| msg!("octal-either", first, second));
    either.map_or_else(|| msg!("octal-no-move"), |moves| msg!("octal-rule", moves))
}

impl Splitter {
    fn blueprint(spec: &str, moves: Splitting, counters: Counters, name: Text, rule: Text) -> Blueprint {
        let (limit, period_limit) = match moves.splits() {
            _ if moves.unequal => (SPLIT_LIMIT, 0),
            true => (SPLIT_LIMIT, SPLIT_PERIOD_LIMIT),
            false => (TABLE_LIMIT, TABLE_LIMIT),
        };
        let values = Sequence::new(SplitTable::new(moves.clone()), limit, period_limit);
        let game = Arc::new(Self { spec: spec.to_owned(), counters, moves, values });
        Blueprint::new(&game, name, rule).with_values(&game).with_drawing(&game).with_teaching(&game)
    }

    /// Each amount that may be taken from a heap, with what is then left.
    fn takings(&self, size: u64) -> impl Iterator<Item = (u64, u64)> + use<> {
        (0..self.moves.digits.len() as u64).map_while(move |taken| Some((taken, size.checked_sub(taken)?)))
    }

    /// Finds the splits of `total` that are worth `target`.
    fn splits_worth(&self, known: &Known<'_>, total: u64, target: u64, most: usize, found: &mut OptionMatches) {
        let half = self.moves.largest_half(total);
        let matches = |small: u64| known.value(small) ^ known.value(total - small) == target;
        let split = |small: u64| heaps([small, total - small]);
        // Once both heaps are in the periodic part, the matches repeat too, and are counted a period at a time.
        let period = known.period().filter(|period| period.start.max(1) + period.length <= half);
        let scanned = period.map_or(half, |period| period.start.max(1) - 1);
        (1..=scanned).for_each(|small| found.consider(matches(small), most, || split(small)));
        if let Some(period) = period {
            let firsts = (scanned + 1..=scanned + period.length).filter(|&small| matches(small)).collect_vec();
            let count = firsts.iter().map(|small| (half - small) / period.length + 1).sum();
            let repeats = (0..).flat_map(|round| firsts.iter().map(move |small| small + round * period.length));
            found.examined += period.length;
            found.add(count, most, repeats.map(split));
        }
    }
}

impl Rules for Splitter {
    fn shape(&self) -> Shape {
        Shape::Numbers(1)
    }

    fn moves<'a>(&'a self, part: &Part, _player: Player) -> Options<'a> {
        Box::new(self.takings(part[0]).flat_map(|(taken, left)| {
            let unsplit = self.moves.allows(taken, usize::from(left > 0)).then(|| heaps([left]));
            let half = if self.moves.allows(taken, 2) { self.moves.largest_half(left) } else { 0 };
            unsplit.into_iter().chain((1..=half).map(move |small| heaps([small, left - small])))
        }))
    }

    fn play(&self) -> Play {
        Play::Impartial(if self.moves.splits() { Parts::MaySplit } else { Parts::StayWhole })
    }
}

impl Notation for Splitter {
    fn spec(&self) -> String {
        self.spec.clone()
    }

    fn read_parts(&self, text: &str) -> Fallible<Vec<Part>> {
        if let Some(sizes) = read_pins(text)? {
            return Ok(sizes.into_iter().map(|size| smallvec![size]).collect());
        }
        read_plain_parts(text, self.shape(), LARGEST_NUMBER).map_err(|reason| {
            let may_be_row = typed::words(text).any(|word| !word.contains(|c: char| c.is_ascii_digit()));
            reason.then_maybe(may_be_row.then(|| msg!("row-pins-form")))
        })
    }

    fn check(&self, part: &Part, leaves: &Leaves) -> Fallible<()> {
        let taken = stones_taken(part, leaves, if self.moves.splits() { 2 } else { 1 })?;
        if self.moves.allows(taken, leaves.len()) {
            let is_even_split = leaves.len() == 2 && leaves[0] == leaves[1];
            return if self.moves.unequal && is_even_split { Err(msg!("illegal-equal-heaps")) } else { Ok(()) };
        }
        let endings = [msg!("leaves-nothing"), msg!("leaves-one"), msg!("leaves-two")];
        let allowed =
            (0..=2).filter(|&heaps| self.moves.allows(taken, heaps)).map(|heaps| endings[heaps].clone()).collect_vec();
        if !allowed.is_empty() {
            return Err(msg!("illegal-leaves", taken, allowed = alternatives(allowed)));
        }
        let amounts = self.moves.digits.iter().positions(|&digit| digit != 0).collect_vec();
        Err(match amounts[..] {
            [] => msg!("octal-no-move"),
            [0] => msg!("illegal-only-splits", size = part[0]),
            _ => msg!("illegal-amount", taken, amounts = alternatives(amounts.into_iter().map(Text::from).collect())),
        })
    }

    fn describe(&self, part: &Part, leaves: &Leaves) -> Text {
        match self.counters {
            Counters::Stones => describe_stones(part, leaves),
            Counters::Pins => describe_pins(part, leaves),
        }
    }

    fn move_forms(&self) -> Text {
        match self.moves.splits() {
            _ if self.moves.digits == [4] => msg!("forms-split-only"),
            true => msg!("forms-split"),
            false => msg!("forms-take"),
        }
    }
}

impl Values for Splitter {
    fn value(&self, part: &Part, budget: &Budget) -> Result<Valued, Error> {
        tabulated_value(&self.values, &self.spec, part[0], budget)
    }

    fn options_worth(
        &self,
        part: &Part,
        target: u64,
        most: usize,
        budget: &Budget,
    ) -> Result<Option<OptionMatches>, Error> {
        let known = known_values(&self.values, &self.spec, part[0], budget)?;
        let mut found = OptionMatches::default();
        for (taken, left) in self.takings(part[0]) {
            if self.moves.allows(taken, usize::from(left > 0)) {
                found.consider(known.value(left) == target, most, || heaps([left]));
            }
            if self.moves.allows(taken, 2) {
                self.splits_worth(&known, left, target, most, &mut found);
            }
        }
        Ok(Some(found))
    }

    fn sequence(&self) -> Option<&Sequence> {
        Some(&self.values)
    }
}
