//! Staircase Nim: coins move down one step at a time, and leave the game from step 1.

mod teaching;

use std::sync::Arc;

use crate::games::family::{Build, Family};
use crate::rules::{Handles, Leaves, Notation, Options, Part, Player, Rules, Shape, around, whole};
use crate::solve::{OptionMatches, Valued, Values};
use crate::teach::Blueprint;
use crate::text::{Fallible, Text};
use crate::theory::{Budget, Error, nim_sum};

pub const FAMILY: Family = Family {
    usage: "staircase",
    summary: || msg!("staircase-rule"),
    examples: &[("staircase", "2 1 3 2"), ("staircase", "0 3 1 0 2"), ("staircase", "5")],
    build: Build::Rules(|_| {
        let game = Arc::new(Staircase);
        Ok(Blueprint::new(&game, msg!("staircase-name"), msg!("staircase-rule"))
            .with_values(&game)
            .with_handles(&game)
            .with_drawing(&game)
            .with_teaching(&game))
    }),
};

struct Staircase;

/// The xor of steps 1, 3, 5, …
pub fn stair_value(steps: &[u64]) -> u64 {
    nim_sum(steps.iter().copied().step_by(2))
}

/// Each step, from 0, and amount whose move gives the stairs the value `target`.
pub fn stair_moves(steps: &[u64], target: u64) -> Vec<(usize, u64)> {
    let change = stair_value(steps) ^ target;
    let mut moves = Vec::new();
    for (step, &coins) in steps.iter().enumerate().step_by(2) {
        let wanted = coins ^ change;
        if wanted < coins {
            moves.push((step, coins - wanted));
        } else if wanted > coins && steps.get(step + 1).is_some_and(|&above| above >= wanted - coins) {
            moves.push((step + 1, wanted - coins));
        }
    }
    moves
}

/// `None` if the step below could not hold so many.
fn moved(steps: &Part, step: usize, amount: u64) -> Option<Leaves> {
    let mut after = steps.clone();
    after[step] -= amount;
    if let Some(below) = step.checked_sub(1) {
        after[below] = after[below].checked_add(amount)?;
    }
    Some(whole(after))
}

/// The step and the amount, if the highest step that changed lost coins.
fn move_between(before: &Part, after: &Part) -> Option<(usize, u64)> {
    let step = before.iter().zip(after).rposition(|(before, after)| before != after)?;
    Some((step, before[step].checked_sub(after[step])?))
}

impl Rules for Staircase {
    fn shape(&self) -> Shape {
        Shape::Whole
    }

    fn moves<'a>(&'a self, part: &Part, _player: Player) -> Options<'a> {
        let filled = (0..part.len()).filter(|&step| part[step] > 0).collect::<Vec<_>>();
        let part = part.clone();
        Box::new(filled.into_iter().flat_map(move |step| self.picks(&part, step)))
    }
}

impl Notation for Staircase {
    fn spec(&self) -> String {
        "staircase".to_owned()
    }

    fn largest_number(&self) -> u64 {
        u64::MAX
    }

    fn check(&self, part: &Part, leaves: &Leaves) -> Fallible<()> {
        match move_between(part, &leaves[0]) {
            _ if leaves[0].len() != part.len() => Err(msg!("illegal-count", count = part.len())),
            Some((step, amount)) if moved(part, step, amount).as_ref() == Some(leaves) => Ok(()),
            _ => Err(msg!("illegal-stair-move")),
        }
    }

    fn describe(&self, part: &Part, leaves: &Leaves) -> Text {
        match move_between(part, &leaves[0]).unwrap_or_default() {
            (0, amount) => msg!("stairs-off", amount),
            (step, amount) => msg!("stairs-down", amount, from = step + 1, to = step),
        }
    }

    fn move_forms(&self) -> Text {
        msg!("forms-stairs")
    }

    fn read_own_move(&self, part: &Part, text: &str) -> Option<Fallible<Leaves>> {
        let (step, amount) = around(text, '-')?;
        let (&[step], &[amount]) = (&step[..], &amount[..]) else { return Some(Err(self.move_forms())) };
        if !(1..=part.len() as u64).contains(&step) {
            return Some(Err(msg!("illegal-step", count = part.len())));
        }
        let index = step as usize - 1;
        if amount > part[index] {
            return Some(Err(msg!("illegal-step-amount", step, coins = part[index])));
        }
        Some(moved(part, index, amount).ok_or_else(|| msg!("illegal-step-overfull", limit = u64::MAX)))
    }

    fn show_own_move(&self, part: &Part, leaves: &Leaves) -> Option<Text> {
        let (step, amount) = move_between(part, &leaves[0])?;
        Some(msg!("stairs-move-shown", step = step + 1, before = part[step], after = part[step] - amount))
    }

    fn write_own_move(&self, part: &Part, leaves: &Leaves) -> Option<String> {
        move_between(part, &leaves[0]).map(|(step, amount)| format!("{}-{amount}", step + 1))
    }
}

impl Handles for Staircase {
    fn handles(&self, part: &Part) -> Vec<Text> {
        (1..=part.len()).map(|step| msg!("step-number", step)).collect()
    }

    fn picks<'a>(&'a self, part: &Part, step: usize) -> Options<'a> {
        let part = part.clone();
        Box::new((1..=part[step]).map_while(move |amount| moved(&part, step, amount)))
    }
}

impl Values for Staircase {
    fn value(&self, part: &Part, _budget: &Budget) -> Result<Valued, Error> {
        Ok(Valued::by_theorem(stair_value(part)))
    }

    fn options_worth(
        &self,
        part: &Part,
        target: u64,
        most: usize,
        _budget: &Budget,
    ) -> Result<Option<OptionMatches>, Error> {
        let mut found = OptionMatches::default();
        for (step, amount) in stair_moves(part, target) {
            // A move that overfills a step counts, though it cannot be written down.
            found.add(1, most, std::iter::once_with(|| moved(part, step, amount)).flatten());
        }
        Ok(Some(found))
    }
}
