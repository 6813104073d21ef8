//! Nim: take any amount from one heap.

mod teaching;

use std::sync::Arc;

use super::one_heap::{describe_stones, stones_taken};
use crate::games::family::{Build, Family};
use crate::rules::{Leaves, Notation, Options, Part, Parts, Play, Player, Rules, Shape, heaps};
use crate::solve::{OptionMatches, Valued, Values};
use crate::teach::Blueprint;
use crate::text::{Fallible, Text};
use crate::theory::{Budget, Error, Period};

pub const FAMILY: Family = Family {
    usage: "nim",
    summary: || msg!("nim-rule"),
    examples: &[("nim", "3 4 5")],
    build: Build::Rules(|_| {
        let game = Arc::new(Nim);
        Ok(Blueprint::new(&game, "Nim".into(), msg!("nim-rule")).with_values(&game).with_teaching(&game))
    }),
};

pub struct Nim;

impl Rules for Nim {
    fn shape(&self) -> Shape {
        Shape::Numbers(1)
    }

    fn moves<'a>(&'a self, part: &Part, _player: Player) -> Options<'a> {
        Box::new((0..part[0]).rev().map(|left| heaps([left])))
    }

    fn play(&self) -> Play {
        Play::Impartial(Parts::NimHeaps)
    }
}

impl Notation for Nim {
    fn spec(&self) -> String {
        "nim".to_owned()
    }

    fn largest_number(&self) -> u64 {
        u64::MAX
    }

    fn check(&self, part: &Part, leaves: &Leaves) -> Fallible<()> {
        stones_taken(part, leaves, 1).map(drop)
    }

    fn describe(&self, part: &Part, leaves: &Leaves) -> Text {
        describe_stones(part, leaves)
    }

    fn move_forms(&self) -> Text {
        msg!("forms-take")
    }
}

impl Values for Nim {
    fn value(&self, part: &Part, _budget: &Budget) -> Result<Valued, Error> {
        Ok(Valued::by_theorem(part[0]))
    }

    fn options_worth(
        &self,
        part: &Part,
        target: u64,
        most: usize,
        _budget: &Budget,
    ) -> Result<Option<OptionMatches>, Error> {
        let mut found = OptionMatches::default();
        found.consider(target < part[0], most, || heaps([target]));
        Ok(Some(found))
    }

    /// Only the empty heap is worth 0.
    fn zeros_reach_one(&self) -> bool {
        true
    }

    /// Only a heap of 1 loses.
    fn misere_period(&self, _limit: u64, _budget: &Budget) -> Result<Option<Period>, Error> {
        Ok(Some(Period { start: 2, length: 1, evidence: 3 }))
    }
}
