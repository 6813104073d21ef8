//! Games that may split a heap: the octal and hexadecimal games, among them Kayles and Dawson's chess, and Grundy's game.

mod code;
mod matches;
mod teaching;

use std::sync::Arc;

use smallvec::smallvec;

use self::matches::Seeking;
use super::one_heap::{describe_pins, describe_stones, stones_taken};
use crate::games::family::{Build, Family};
use crate::rules::{
    LARGEST_NUMBER, Leaves, Notation, Options, Part, Parts, Play, Player, Rules, Shape, TABLE_LIMIT, heaps, read_pins,
    read_plain_parts,
};
use crate::solve::{MisereHeap, OptionMatches, Valued, Values, known_values, tabulated_value};
use crate::teach::Blueprint;
use crate::text::{Fallible, Text, typed};
use crate::theory::{Budget, CodeTable, Error, Known, MisereTable, Sequence, SplitTable, Splitting};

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
        ("octal:0.0[21]", "9 6"),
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
        let moves = Splitting { unequal: true, ..Splitting::of_digits(&[4]) };
        Ok(Splitter::blueprint("grundy", moves, Counters::Stones, msg!("grundy-name"), msg!("grundy-rule")))
    }),
};
/// Seconds where a mask helps, and a minute or so where none does.
const SPLIT_LIMIT: u64 = 1_000_000;
/// Short enough that a heap which has no answer is refused at once.
const SPLIT_PERIOD_LIMIT: u64 = 30_000;
/// For the other codes, by the most heaps that a move leaves. Counting a heap's winning moves takes seconds at worst.
const CODE_LIMITS: [u64; 3] = [100_000, 30_000, 3_000];
/// Under those codes a heap's options may grow as its cube, and a derivation lists them all.
const MOST_DERIVED_OPTIONS: usize = 100_000;

struct Splitter {
    spec: String,
    counters: Counters,
    moves: Splitting,
    values: Sequence,
    /// They mean something only in a game that never splits.
    misere_outcomes: Sequence,
}

#[derive(Clone, Copy)]
enum Counters {
    Stones,
    Pins,
}

fn octal_game(spec: &str, digits: &[u8], counters: Counters, name: Text, rule: Text) -> Blueprint {
    Splitter::blueprint(spec, Splitting::of_digits(digits), counters, name, rule)
}

fn octal(code: &str) -> Fallible<Blueprint> {
    let moves = code::read(code)?;
    let (code, rule) = (code::write(&moves), code::in_words(&moves));
    let spec = format!("octal:{code}");
    let name = if moves.most_heaps() == 3 { msg!("hexadecimal-name", code) } else { msg!("octal-name", code) };
    Ok(Splitter::blueprint(&spec, moves, Counters::Stones, name, rule))
}

fn table_of_values(moves: &Splitting) -> Sequence {
    if !moves.is_finite_octal() {
        let limit = CODE_LIMITS[moves.most_heaps() - 1];
        return Sequence::new(CodeTable::new(moves.clone()), limit, if has_period_proof(moves) { limit } else { 0 });
    }
    let (limit, period_limit) = match moves.splits() {
        _ if moves.unequal => (SPLIT_LIMIT, 0),
        true => (SPLIT_LIMIT, SPLIT_PERIOD_LIMIT),
        false => (TABLE_LIMIT, TABLE_LIMIT),
    };
    Sequence::new(SplitTable::new(moves.clone()), limit, period_limit)
}

fn table_of_misere_outcomes(moves: &Splitting) -> Sequence {
    let rule = moves.clone();
    let has_move = move |size| rule.amounts(size).any(|taken| rule.allows(taken, usize::from(taken < size)));
    Sequence::new(MisereTable { recurrence: CodeTable::new(moves.clone()), has_move }, TABLE_LIMIT, TABLE_LIMIT)
}

fn has_period_proof(moves: &Splitting) -> bool {
    moves.repeating.is_empty() || !moves.splits()
}

impl Splitter {
    fn blueprint(spec: &str, moves: Splitting, counters: Counters, name: Text, rule: Text) -> Blueprint {
        let (values, misere_outcomes) = (table_of_values(&moves), table_of_misere_outcomes(&moves));
        let game = Arc::new(Self { spec: spec.to_owned(), counters, moves, values, misere_outcomes });
        Blueprint::new(&game, name, rule).with_values(&game).with_drawing(&game).with_teaching(&game)
    }

    fn only_splits(&self) -> bool {
        self.moves.digits.len() == 1 && self.moves.repeating.is_empty()
    }
}

impl Rules for Splitter {
    fn shape(&self) -> Shape {
        Shape::Numbers(1)
    }

    fn moves<'a>(&'a self, part: &Part, _player: Player) -> Options<'a> {
        let size = part[0];
        Box::new(self.moves.amounts(size).flat_map(move |taken| {
            let left = size - taken;
            let unsplit = self.moves.allows(taken, usize::from(left > 0)).then(|| heaps([left]));
            let half = if self.moves.allows(taken, 2) { self.moves.largest_half(left) } else { 0 };
            let third = if self.moves.allows(taken, 3) { left / 3 } else { 0 };
            let in_two = (1..=half).map(move |small| heaps([small, left - small]));
            let in_three = (1..=third).flat_map(move |least| {
                (least..=(left - least) / 2).map(move |middle| heaps([least, middle, left - least - middle]))
            });
            unsplit.into_iter().chain(in_two).chain(in_three)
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
        let taken = stones_taken(part, leaves, self.moves.most_heaps())?;
        if self.moves.allows(taken, leaves.len()) {
            let is_even_split = leaves.len() == 2 && leaves[0] == leaves[1];
            return if self.moves.unequal && is_even_split { Err(msg!("illegal-equal-heaps")) } else { Ok(()) };
        }
        if self.moves.digit(taken) != 0 {
            return Err(msg!("illegal-leaves", taken, allowed = code::leaves_in_words(self.moves.digit(taken))));
        }
        Err(match code::amounts_in_words(&self.moves, 0, |digit| digit != 0) {
            None => msg!("octal-no-move"),
            Some(_) if self.only_splits() && self.moves.most_heaps() == 2 => {
                msg!("illegal-only-splits", size = part[0])
            }
            Some(amounts) => msg!("illegal-amount", taken, amounts),
        })
    }

    fn describe(&self, part: &Part, leaves: &Leaves) -> Text {
        match self.counters {
            Counters::Stones => describe_stones(part, leaves),
            Counters::Pins => describe_pins(part, leaves),
        }
    }

    fn move_forms(&self) -> Text {
        match self.moves.most_heaps() {
            1 => msg!("forms-take"),
            2 if self.only_splits() => msg!("forms-split-only"),
            2 => msg!("forms-split"),
            _ => msg!("forms-split-three"),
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
        Seeking { moves: &self.moves, known: &known, target, most }.options_of(part[0], budget).map(Some)
    }

    fn has_too_many_options(&self, part: &Part) -> bool {
        !self.moves.is_finite_octal() && self.moves(part, Player::First).nth(MOST_DERIVED_OPTIONS).is_some()
    }

    fn sequence(&self) -> Option<&Sequence> {
        Some(&self.values)
    }

    fn misere_heap(&self) -> Option<&dyn MisereHeap> {
        if self.moves.splits() { None } else { Some(self) }
    }
}

impl MisereHeap for Splitter {
    fn outcomes(&self) -> &Sequence {
        &self.misere_outcomes
    }

    fn winning(&self, size: u64, known: &Known<'_>, most: usize, budget: &Budget) -> Result<OptionMatches, Error> {
        Seeking { moves: &self.moves, known, target: 0, most }.options_of(size, budget)
    }
}
