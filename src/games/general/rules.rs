//! The rules of a general game, for one value of its `given` fields.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use itertools::Itertools;
use rhai::Dynamic;

use super::choices::Choices;
use super::program::Program;
use crate::rules::fields::{Unpacker, Value, mover_of, size_of};
use crate::rules::{
    Author, Ending, Generated, Leaves, Listed, Listing, Notation, Options, Part, Play, Player, Rules, Shape, Turns,
};
use crate::script::{Constants, Playing, Script, unpack};
use crate::text::{Text, typed};
use crate::theory::{Budget, Error, Outcome, lock};

const MOST_CACHED_MOVES: usize = 50_000;
/// Fields may count upwards, so only this much more than there was at the start looks like growth without end.
const TELLING_GROWTH: (usize, u128) = (1_000, 500_000);
/// A search keeps every position that it opens, so each pays for the room that it takes.
const STEPS_A_WORD: u64 = 4;

pub struct GeneralRules {
    pub program: Arc<Program>,
    pub given: Vec<Value>,
    pub constants: Constants,
    /// Whether a position that names no turn may be the second player's, so that the first's has to be named too.
    pub always_names_turn: bool,
    cache: Mutex<Cache>,
}

#[derive(Default)]
struct Cache {
    choices: HashMap<Part, Arc<Choices>>,
    moves: usize,
}

impl GeneralRules {
    pub fn new(program: Arc<Program>, given: Vec<Value>, constants: Constants, always_names_turn: bool) -> Self {
        Self { program, given, constants, always_names_turn, cache: Mutex::default() }
    }

    pub fn state(&self, part: &Part) -> Vec<Value> {
        Unpacker::unpack(part, &self.program.state)
    }

    /// What follows the constants: the state, and `turn`.
    pub fn variables(&self, part: &Part) -> Vec<Dynamic> {
        let mut unpacker = Unpacker::new(part);
        let state = self.program.state.iter().map(|field| unpack(field.kind, &mut unpacker));
        state.chain([(mover_of(part) as i64).into()]).collect()
    }

    fn run(&self, part: &Part, sought: Option<&Part>, budget: &Budget) -> (Turns, Option<Error>) {
        let playing = Playing {
            state: self.program.state.clone(),
            mover: self.mover(part),
            allowance: self.program.allowance,
            sought: sought.cloned(),
            turns: Turns::default(),
            numbers: 0,
        };

        let (mut turns, fault) = self.program.moves.list_turns(&self.constants, self.variables(part), playing, budget);
        turns.steps += STEPS_A_WORD * part.len() as u64;
        (turns, fault)
    }

    pub fn at(&self, part: &Part, error: Error) -> Error {
        let game = typed::excerpt(&self.spec());
        let part = typed::excerpt(&self.write_parts(std::slice::from_ref(part)));
        error.reworded(|reason| msg!("rule-failed", game, part, reason))
    }

    /// The moves as a person chooses among them. One part's list is short work, and runs to its end to be kept.
    pub fn choices(&self, part: &Part, budget: &Budget) -> Arc<Choices> {
        if let Some(choices) = lock(&self.cache).choices.get(part) {
            return choices.clone();
        }

        let (turns, fault) = self.run(part, None, &budget.uninterrupted());
        let choices = Arc::new(Choices::of(turns, fault.map(|fault| self.at(part, fault))));
        let mut cache = lock(&self.cache);
        if cache.moves > MOST_CACHED_MOVES {
            *cache = Cache::default();
        }
        cache.moves += choices.moves.len() + 1;
        cache.choices.insert(part.clone(), choices.clone());
        choices
    }
}

impl Rules for GeneralRules {
    fn shape(&self) -> Shape {
        Shape::Fields
    }

    fn moves<'a>(&'a self, part: &Part, _player: Player) -> Options<'a> {
        let choices = self.choices(part, &Budget::default());
        Box::new((0..choices.moves.len()).map(move |index| choices.moves[index].leaves.clone()))
    }

    fn play(&self) -> Play {
        self.program.kind.play
    }

    fn ending(&self, part: &Part, _player: Player) -> Ending {
        self.choices(part, &Budget::default()).ending.unwrap_or(Ending::of(Outcome::Lose))
    }

    fn gain(&self, part: &Part, leaves: &Leaves) -> i64 {
        if !self.play().has_score() {
            return 0;
        }
        self.choices(part, &Budget::default()).find(leaves).map_or(0, |choice| choice.gain)
    }

    fn mover(&self, part: &Part) -> Option<Player> {
        self.program.kind.has_sides.then(|| mover_of(part))
    }

    fn turns(&self, part: &Part, _player: Player, budget: &Budget) -> Result<Turns, Error> {
        match self.run(part, None, budget) {
            (turns, None) => Ok(turns),
            (_, Some(fault)) => Err(self.at(part, fault)),
        }
    }

    fn fault(&self, part: &Part) -> Option<Error> {
        self.choices(part, &Budget::default()).fault.clone()
    }
}

impl Generated for GeneralRules {
    fn author(&self) -> Author {
        self.program.author
    }

    fn list(&self, part: &Part, listing: &mut Listing, budget: &Budget) -> Result<(), Error> {
        let turns = self.turns(part, Player::First, budget)?;
        listing.steps = turns.steps;
        turns.moves.iter().try_for_each(|turn| listing.add(turn.leaves.iter().map(Part::as_slice)))
    }

    fn listed(&self, part: &Part, budget: &Budget) -> Arc<Listed> {
        let choices = self.choices(part, budget);
        let options = choices.moves.iter().map(|choice| choice.leaves.clone()).collect();
        Arc::new(Listed { options, fault: choices.fault.clone() })
    }

    fn locate(&self, part: &Part, left: &Part) -> Option<Text> {
        self.run(part, Some(left), &Budget::default()).1.map(Text::from)
    }

    fn has_grown(&self, root: &Part, part: &Part) -> bool {
        let (items, magnitude) = size_of(&[self.given.clone(), self.state(root)].concat());
        let now = size_of(&self.state(part));
        now.0 > 2 * items + TELLING_GROWTH.0 || now.1 > magnitude + TELLING_GROWTH.1
    }

    fn warnings(&self) -> Vec<Text> {
        let Program { moves, value, outcome, score, working, .. } = &*self.program;
        let optional = [value, outcome, score, working].into_iter().flatten();
        [moves].into_iter().chain(optional).flat_map(Script::warnings).collect_vec()
    }

    fn advice_on_cycles(&self) -> Option<Text> {
        Some(if self.play().has_score() { msg!("general-endless-score") } else { msg!("general-cycle-advice") })
    }
}
