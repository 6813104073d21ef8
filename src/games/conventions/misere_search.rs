//! Plays whole positions out, for the conventions in which parts cannot be valued one by one.

use std::collections::HashMap;
use std::sync::Arc;

use smallvec::SmallVec;

use crate::games::sum::Position;
use crate::games::{Impartial, Part};
use crate::theory::{Quota, Recursion};

/// The parts that a search may look at, each time it meets them: a second or two.
pub const MOST_WORK: u64 = 30_000_000;
/// What a part costs when it is first met, beyond its numbers: it is stored, hashed and given its options.
const NEW_PART_WORK: usize = 40;
/// What is remembered between searches is dropped once it has cost this much.
const MOST_REMEMBERED_WORK: u64 = 2 * MOST_WORK;

/// The parts that still have a move, by number, sorted.
type State = SmallVec<[u32; 4]>;

pub struct Search {
    parts: Parts,
    /// Whether the player to move wins.
    memo: HashMap<State, bool>,
    spent: u64,
}

#[derive(Default)]
struct Parts {
    stops_at_zeros: bool,
    /// By the address of the rules, which `known` keeps alive.
    numbers: HashMap<(usize, Part), u32>,
    known: Vec<Known>,
}

struct Known {
    rules: Arc<dyn Impartial>,
    part: Part,
    is_zero: bool,
    options: Option<Arc<[State]>>,
}

impl Search {
    pub fn new(stops_at_zeros: bool) -> Self {
        Self { parts: Parts { stops_at_zeros, ..Parts::default() }, memo: HashMap::new(), spent: 0 }
    }

    /// `None` if the budget runs out.
    pub fn wins(&mut self, position: &Position, budget: &mut Quota) -> Option<bool> {
        if self.spent > MOST_REMEMBERED_WORK && budget.0 == MOST_WORK {
            *self = Self::new(self.parts.stops_at_zeros);
        }
        let mut state: State = position.movable_slots().map(|slot| self.parts.number(slot.rules, slot.part)).collect();
        state.sort_unstable();
        let before = budget.0;
        let wins = self.parts.search(&state, &mut self.memo, budget);
        self.spent +=
            before - budget.0 + position.slots().map(|slot| (slot.part.len() + NEW_PART_WORK) as u64).sum::<u64>();
        wins
    }
}

impl Parts {
    fn number(&mut self, rules: &Arc<dyn Impartial>, part: &Part) -> u32 {
        *self.numbers.entry((Arc::as_ptr(rules).addr(), part.clone())).or_insert_with(|| {
            let is_zero = self.stops_at_zeros && rules.value(part).is_ok_and(|valued| valued.grundy == 0);
            self.known.push(Known { rules: rules.clone(), part: part.clone(), is_zero, options: None });
            self.known.len() as u32 - 1
        })
    }

    fn options(&mut self, number: u32, budget: &mut Quota) -> Option<Arc<[State]>> {
        let Known { rules, part, options, .. } = &self.known[number as usize];
        if options.is_some() {
            return options.clone();
        }
        let (rules, part) = (rules.clone(), part.clone());
        let options = budget
            .collect(rules.options(&part), |leaves| NEW_PART_WORK + leaves.iter().map(Part::len).sum::<usize>())?;
        let state = |leaves: &[Part]| {
            leaves.iter().filter(|left| rules.has_move(left)).map(|left| self.number(&rules, left)).collect()
        };
        let options: Arc<[State]> = options.iter().map(|leaves| &leaves[..]).map(state).collect();
        self.known[number as usize].options = Some(options.clone());
        Some(options)
    }
}

impl Recursion for Parts {
    type State = State;
    type Value = bool;

    fn needs(&mut self, state: &State, budget: &mut Quota) -> Option<Vec<State>> {
        let mut next = Vec::new();
        if self.stops_at_zeros && state.iter().all(|&number| self.known[number as usize].is_zero) {
            return Some(next);
        }
        for (place, &number) in
            state.iter().enumerate().filter(|&(place, number)| place == 0 || state[place - 1] != *number)
        {
            for leaves in self.options(number, budget)?.iter() {
                let mut after: State =
                    state[..place].iter().chain(&state[place + 1..]).chain(leaves).copied().collect();
                budget.spend(after.len() + 1)?;
                after.sort_unstable();
                next.push(after);
            }
        }
        // Positions with few parts are settled soonest.
        next.sort_by_key(State::len);
        Some(next)
    }

    fn combine(&self, _state: &State, opponent_wins: &[bool]) -> bool {
        opponent_wins.last() != Some(&true)
    }

    fn settles(&self, opponent_wins: bool) -> bool {
        !opponent_wins
    }
}
