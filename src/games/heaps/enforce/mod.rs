//! The enforce operator: the mover names a heap, and the opponent says which of two sets they must take from.
//!
//! A value counts towards the mex only if both sets reach it. The options here are the takes that reach such a value,
//! which gives the right table and the right sums, but no move that a player could simply make.

mod teaching;

use std::sync::Arc;

use itertools::Itertools;

use super::one_heap::describe_stones;
use crate::games::family::{Build, Family};
use crate::rules::{Leaves, Notation, NumberSet, Options, Part, Play, Player, Rules, Shape, heaps};
use crate::solve::{Valued, Values, known_values, tabulated_value};
use crate::teach::Blueprint;
use crate::text::{Fallible, Text};
use crate::theory::{Budget, Error, Known, Sequence, mex};

pub const FAMILY: Family = Family {
    usage: "enforce:SET/SET",
    summary: || msg!("enforce-summary"),
    examples: &[("enforce:1,2/1,3", "9 4"), ("enforce:1-3/2,3,5", "12")],
    build: Build::Rules(build),
};

struct Enforce {
    sets: [NumberSet; 2],
    values: Sequence,
}

fn build(parameters: &str) -> Fallible<Blueprint> {
    let sets = NumberSet::read_pair(parameters, "enforce:1,2/1,3")?;
    let takes = sets.clone();
    let values = NumberSet::table(&sets, move |values| {
        let size = values.len() as u64;
        let [one, other] = takes
            .each_ref()
            .map(|set| set.up_to(size).map(|taken| values[(size - taken) as usize]).sorted_unstable().collect_vec());
        mex(one.into_iter().filter(|value| other.binary_search(value).is_ok()).map(u64::from)) as u32
    });
    let rule = msg!("enforce-rule", first = sets[0].in_words(), second = sets[1].in_words());
    let game = Arc::new(Enforce { sets, values });
    Ok(Blueprint::new(&game, msg!("enforce-name"), rule)
        .with_note(msg!("enforce-note"))
        .with_values(&game)
        .with_teaching(&game))
}

impl Enforce {
    fn known(&self, size: u64, budget: &Budget) -> Result<Known<'_>, Error> {
        known_values(&self.values, &self.spec(), size, budget)
    }

    fn reached(&self, known: &Known<'_>, size: u64) -> [Vec<u64>; 2] {
        self.sets
            .each_ref()
            .map(|set| set.up_to(size).map(|taken| known.value(size - taken)).sorted().dedup().collect())
    }

    fn shared(&self, known: &Known<'_>, size: u64) -> Vec<u64> {
        let [one, other] = self.reached(known, size);
        one.into_iter().filter(|value| other.contains(value)).collect()
    }
}

impl Rules for Enforce {
    fn fault(&self, part: &Part) -> Option<Error> {
        self.known(part[0], &Budget::default()).err()
    }

    fn shape(&self) -> Shape {
        Shape::Numbers(1)
    }

    fn moves<'a>(&'a self, part: &Part, _player: Player) -> Options<'a> {
        let Ok(known) = self.known(part[0], &Budget::default()) else { return Box::new(std::iter::empty()) };
        let (size, shared) = (part[0], self.shared(&known, part[0]));
        let left = self.sets[0].up_to(size).merge(self.sets[1].up_to(size)).dedup().map(|taken| size - taken);
        let left = left.filter(|&left| shared.contains(&known.value(left))).collect_vec();
        Box::new(left.into_iter().map(|left| heaps([left])))
    }

    fn play(&self) -> Play {
        Play::Enforced
    }
}

impl Notation for Enforce {
    fn spec(&self) -> String {
        format!("enforce:{}/{}", self.sets[0], self.sets[1])
    }

    fn check(&self, part: &Part, leaves: &Leaves) -> Fallible<()> {
        if self.moves(part, Player::First).contains(leaves) { Ok(()) } else { Err(msg!("moves-not-plain")) }
    }

    fn describe(&self, part: &Part, leaves: &Leaves) -> Text {
        describe_stones(part, leaves).then(msg!("enforce-shared"))
    }

    fn move_forms(&self) -> Text {
        msg!("moves-not-plain")
    }
}

impl Values for Enforce {
    fn value(&self, part: &Part, budget: &Budget) -> Result<Valued, Error> {
        tabulated_value(&self.values, &self.spec(), part[0], budget)
    }

    fn sequence(&self) -> Option<&Sequence> {
        Some(&self.values)
    }
}
