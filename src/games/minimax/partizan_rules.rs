//! The moves of the partizan games, and the search over their whole positions.

use itertools::Itertools;

use super::State;
use crate::games::Part;
use crate::games::number_set::NumberSet;
use crate::theory::{Quota, Recursion};

/// What a position costs beyond its numbers: it is copied, sorted and hashed.
const POSITION_WORK: usize = 8;
pub const BLACK: u64 = 0;
const WHITE: u64 = 1;

#[derive(Clone)]
pub enum Moves {
    Subtraction([NumberSet; 2]),
    Ending(NumberSet),
    Bipass,
}

#[derive(Clone)]
pub struct Rules {
    pub moves: Moves,
    pub is_misere: bool,
}

impl Rules {
    pub fn sets(&self) -> &[NumberSet] {
        match &self.moves {
            Moves::Subtraction(sets) => sets,
            Moves::Ending(set) => std::slice::from_ref(set),
            Moves::Bipass => &[],
        }
    }

    pub fn set(&self, is_right: bool) -> Option<&NumberSet> {
        if is_right { self.sets().last() } else { self.sets().first() }
    }

    pub fn options<'a>(&'a self, part: &'a Part, is_right: bool) -> Box<dyn Iterator<Item = Part> + 'a> {
        if let Some(set) = self.set(is_right) {
            return Box::new(set.up_to(part[0]).map(|taken| Part::from_slice(&[part[0] - taken])));
        }
        // Passing a run of the other colour comes to swapping with its far end.
        let (own, direction) = if is_right { (WHITE, -1) } else { (BLACK, 1) };
        Box::new(part.iter().positions(move |&stone| stone == own).flat_map(move |from| {
            let onwards = std::iter::successors(Some(from), move |at| at.checked_add_signed(direction)).skip(1);
            onwards.take_while(move |&to| part.get(to).is_some_and(|&stone| stone != own)).map(move |to| {
                let mut left = part.clone();
                left.swap(from, to);
                left
            })
        }))
    }

    pub fn wins_with_no_move(&self, remainder: u64, is_right: bool) -> bool {
        if matches!(self.moves, Moves::Ending(_)) { remainder.is_multiple_of(2) != is_right } else { self.is_misere }
    }
}

impl Recursion for Rules {
    type State = State;
    type Value = bool;

    fn needs(&mut self, state: &State, budget: &mut Quota) -> Option<Vec<State>> {
        let work = POSITION_WORK + state.parts.iter().map(Part::len).sum::<usize>();
        let options = state
            .parts
            .iter()
            .enumerate()
            .flat_map(|(index, part)| self.options(part, state.is_second).map(move |left| (index, left)));
        let after = |(index, left): (usize, Part)| {
            let mut parts = state.parts.clone();
            parts[index] = left;
            parts.sort_unstable();
            State { parts, is_second: !state.is_second }
        };
        budget.collect(options.map(after), |_| work)
    }

    fn combine(&self, _state: &State, opponent_wins: &[bool]) -> bool {
        opponent_wins.last().map_or(self.is_misere, |wins| !wins)
    }

    fn settles(&self, opponent_wins: bool) -> bool {
        !opponent_wins
    }
}
