//! Turning coins in a row. The rightmost coin turned goes from heads to tails, so each head is a game of its own.

pub(super) mod teaching;

use std::sync::Arc;

use itertools::{EitherOrBoth, Itertools};

use crate::games::family::{Build, Family};
use crate::rules::{
    Handles, LARGEST_NUMBER, Leaves, Notation, Options, Part, Player, Rules, Shape, after_verb, around, places_of,
    read_numbers, row_of_bits, whole,
};
use crate::solve::{OptionMatches, Valued, Values};
use crate::teach::Blueprint;
use crate::text::{Fallible, Text, typed};
use crate::theory::{Budget, Error, nim_sum};

pub const TURTLES: Family = Family {
    usage: "turtles",
    summary: || Coins::Turtles.rule(),
    examples: &[("turtles", "THHTTHTH"), ("turtles", "9")],
    build: Build::Rules(|_| Ok(Coins::Turtles.blueprint(msg!("turtles-name")))),
};

pub const MOCK_TURTLES: Family = Family {
    usage: "mock-turtles",
    summary: || Coins::MockTurtles.rule(),
    examples: &[("mock-turtles", "2 5 8")],
    build: Build::Rules(|_| Ok(Coins::MockTurtles.blueprint(msg!("mock-turtles-name")))),
};

pub const RULER: Family = Family {
    usage: "ruler",
    summary: || Coins::Ruler.rule(),
    examples: &[("ruler", "3 4 6 8")],
    build: Build::Rules(|_| Ok(Coins::Ruler.blueprint(msg!("ruler-name")))),
};

pub const TURN_VERBS: [&str; 4] = ["turn", "flip", "翻转", "翻"];
/// A run can turn 10^18 coins to heads, which nobody can write down. This many are, over all the moves listed.
const MOST_TURNED: u64 = 2_000_000;

/// A part is its heads' places, ascending, or the one place 0 if it has none.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Coins {
    Turtles,
    MockTurtles,
    Ruler,
}

/// The items that are in just one of two sorted lists.
pub fn toggled<T: Ord>(
    heads: impl IntoIterator<Item = T>,
    turned: impl IntoIterator<Item = T>,
) -> impl Iterator<Item = T> {
    heads.into_iter().merge_join_by(turned, T::cmp).filter(|item| !item.is_both()).map(EitherOrBoth::into_left)
}

fn heads(part: &[u64]) -> impl Iterator<Item = u64> + Clone {
    part.iter().copied().filter(|&place| place > 0)
}

fn turning(part: &Part, turned: impl IntoIterator<Item = u64>) -> Leaves {
    whole(toggled(heads(part), turned).pad_using(1, |_| 0))
}

fn turned(part: &Part, leaves: &Leaves) -> Vec<u64> {
    toggled(heads(part), heads(&leaves[0])).collect()
}

/// The inverse of n ⊕ (n >> 1), which is the xor of the lowest set bits of 1 to n.
fn from_gray(code: u64) -> u64 {
    [1, 2, 4, 8, 16, 32].into_iter().fold(code, |number, shift| number ^ (number >> shift))
}

impl Coins {
    fn blueprint(self, name: Text) -> Blueprint {
        let game = Arc::new(self);
        Blueprint::new(&game, name, self.rule())
            .with_values(&game)
            .with_handles(&game)
            .with_drawing(&game)
            .with_tabling(&game)
            .with_dimensions(1)
            .with_teaching(&game)
    }

    fn rule(self) -> Text {
        let coins = match self {
            Self::Turtles => msg!("turtles-coins"),
            Self::MockTurtles => msg!("mock-turtles-coins"),
            Self::Ruler => msg!("ruler-coins"),
        };
        msg!("coins-rule", coins)
    }

    /// A run, as in `2-5`, or single places.
    fn read_turned(self, part: &Part, places: &str) -> Fallible<Leaves> {
        if let Some((first, last)) = around(places, '-') {
            return match (&first[..], &last[..]) {
                (&[first], &[last]) if (1..=last).contains(&first) && last - first < MOST_TURNED => {
                    Ok(turning(part, first..=last))
                }
                _ => Err(self.move_forms()),
            };
        }
        typed::numbers(places)?;
        match self.read_remainder(places)?.first() {
            Some(turned) => Ok(turning(part, heads(turned))),
            None => Err(msg!("move-unfinished")),
        }
    }

    fn head_value(self, place: u64) -> u64 {
        match self {
            _ if place == 0 => 0,
            Self::Turtles => place,
            Self::MockTurtles => 2 * (place - 1) + u64::from((place - 1).count_ones().is_multiple_of(2)),
            Self::Ruler => 1 << place.trailing_zeros(),
        }
    }

    /// Adds the ways to turn `head` along with earlier coins that together are worth `rest`.
    fn turns_worth(
        self,
        part: &Part,
        head: u64,
        rest: u64,
        most: usize,
        writable: &mut u64,
        found: &mut OptionMatches,
    ) {
        match self {
            _ if rest == 0 => found.consider(true, most, || turning(part, [head])),
            Self::Turtles => found.consider(rest < head, most, || turning(part, [rest, head])),
            Self::MockTurtles if rest.count_ones() % 2 == 1 => {
                found.consider(rest / 2 + 1 < head, most, || turning(part, [rest / 2 + 1, head]))
            }
            // Counted from 0, two coins are worth this if their places have the xor rest / 2. The later has its top bit.
            Self::MockTurtles => {
                let (earlier, top) = (head - 1, (rest / 2).ilog2());
                let count =
                    (earlier >> top >> 1 << top) + (earlier & (u64::MAX >> (63 - top))).saturating_sub(1 << top);
                let later = (0_u64..).map(|index| (index >> top << 1 | 1) << top | (index & ((1 << top) - 1)));
                found.add(count, most, later.map(|later| turning(part, [(later ^ (rest / 2)) + 1, later + 1, head])));
            }
            Self::Ruler => {
                let before = from_gray((head - 1) ^ ((head - 1) >> 1) ^ rest);
                let is_written = before < head && found.listed.len() < most && head - before <= *writable;
                *writable -= if is_written { head - before } else { 0 };
                found.add(
                    u64::from(before < head),
                    most,
                    is_written.then(|| turning(part, before + 1..=head)).into_iter(),
                );
            }
        }
    }
}

impl Rules for Coins {
    fn shape(&self) -> Shape {
        Shape::Whole
    }

    fn moves<'a>(&'a self, part: &Part, _player: Player) -> Options<'a> {
        let part = part.clone();
        Box::new((0..part.len()).flat_map(move |head| self.picks(&part, head)))
    }
}

impl Notation for Coins {
    fn spec(&self) -> String {
        let names = [TURTLES.usage, MOCK_TURTLES.usage, RULER.usage];
        names[*self as usize].to_owned()
    }

    fn read_parts(&self, text: &str) -> Fallible<Vec<Part>> {
        match row_of_bits(text) {
            Some(row) => Ok(vec![places_of('1', &row).into_iter().pad_using(1, |_| 0).collect()]),
            None => self.read_remainder(text),
        }
    }

    /// Without rows of bits, since `1 1 0` in a move is likelier a slip.
    fn read_remainder(&self, text: &str) -> Fallible<Vec<Part>> {
        let faces: String = typed::words(text).collect();
        if faces.is_empty() {
            return Ok(Vec::new());
        }
        // 01 may be the place 1, or a tail and a head.
        let is_one_word = typed::words(text).count() == 1;
        if is_one_word && faces.len() > 1 && faces.starts_with('0') && faces.chars().all(|face| "01".contains(face)) {
            let row = faces.replace('0', "T").replace('1', "H");
            return Err(msg!("coins-form").then(msg!("did-you-mean", word = typed::excerpt(&row))));
        }

        let places = if faces.chars().all(|face| "ht".contains(face)) {
            places_of('h', &faces)
        } else {
            read_numbers(text, LARGEST_NUMBER).map_err(|reason| reason.then(msg!("coins-form")))?
        };
        let places: Part = places.into_iter().sorted_unstable().pad_using(1, |_| 0).collect();
        if places[0] == 0 && places.len() > 1 {
            return Err(msg!("places-from-one"));
        }
        match places.iter().tuple_windows().find(|(place, next)| place == next) {
            Some((&place, _)) => Err(msg!("place-repeated", place)),
            None => Ok(vec![places]),
        }
    }

    fn check(&self, part: &Part, leaves: &Leaves) -> Fallible<()> {
        let turned = turned(part, leaves);
        let (Some(&first), Some(&last)) = (turned.first(), turned.last()) else {
            return Err(msg!("illegal-unchanged"));
        };
        match self {
            Self::Turtles | Self::MockTurtles if turned.len() > *self as usize + 2 => {
                Err(msg!("illegal-coin-count", count = turned.len(), most = *self as usize + 2))
            }
            Self::Ruler if last - first >= turned.len() as u64 => Err(msg!("illegal-coin-run")),
            _ if !part.contains(&last) => Err(msg!("illegal-rightmost", place = last)),
            _ => Ok(()),
        }
    }

    fn describe(&self, part: &Part, leaves: &Leaves) -> Text {
        match turned(part, leaves)[..] {
            [first, _, .., last] if *self == Self::Ruler => msg!("coins-turn-run", first, last),
            ref places => msg!("coins-turn", count = places.len(), places = places.iter().join(", ")),
        }
    }

    fn move_forms(&self) -> Text {
        if *self == Self::Ruler { msg!("forms-run") } else { msg!("forms-turn") }
    }

    fn read_own_move(&self, part: &Part, text: &str) -> Option<Fallible<Leaves>> {
        if let Some(places) = after_verb(text, &TURN_VERBS) {
            return Some(self.read_turned(part, places));
        }
        let is_row = !text.is_empty() && text.chars().all(|face| "ht ".contains(face));
        is_row.then(|| self.read_parts(text).map(Leaves::from))
    }

    fn write_own_move(&self, part: &Part, leaves: &Leaves) -> Option<String> {
        Some(match turned(part, leaves)[..] {
            [first, .., last] if *self == Self::Ruler => format!("turn {first}-{last}"),
            ref places => format!("turn {}", places.iter().join(",")),
        })
    }
}

impl Handles for Coins {
    fn handles(&self, part: &Part) -> Vec<Text> {
        heads(part).map(|place| msg!("coin-on", place)).collect()
    }

    fn picks<'a>(&'a self, part: &Part, head: usize) -> Options<'a> {
        let (part, head) = (part.clone(), part[head]);
        if *self == Self::Ruler {
            return Box::new((1..=head).rev().map(move |first| turning(&part, first..=head)));
        }
        let pairs = (1..if *self == Self::MockTurtles { head } else { 0 })
            .rev()
            .flat_map(|later| (1..later).rev().map(move |earlier| [earlier, later]));
        let others = (0..head.min(1)).map(|_| [0, 0]).chain((1..head).rev().map(|other| [0, other])).chain(pairs);
        Box::new(others.map(move |others| turning(&part, heads(&others).chain([head]))))
    }
}

impl Values for Coins {
    fn value(&self, part: &Part, _budget: &Budget) -> Result<Valued, Error> {
        Ok(Valued::by_theorem(nim_sum(part.iter().map(|&place| self.head_value(place)))))
    }

    fn options_worth(
        &self,
        part: &Part,
        target: u64,
        most: usize,
        budget: &Budget,
    ) -> Result<Option<OptionMatches>, Error> {
        let change = self.value(part, budget)?.grundy ^ target;
        let mut found = OptionMatches::default();
        let mut writable = MOST_TURNED;
        heads(part).for_each(|head| {
            self.turns_worth(part, head, change ^ self.head_value(head), most, &mut writable, &mut found)
        });
        Ok(Some(found))
    }
}
