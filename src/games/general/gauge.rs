//! A script that says something of any position of a general game: a number, or whether it is of some sort.

use std::sync::Arc;

use rhai::Dynamic;

use super::game::GeneralGame;
use crate::script::{Dialect, Script, script_value, shown};
use crate::teach::Game;
use crate::text::Fallible;
use crate::theory::Budget;

#[derive(Clone)]
pub struct Gauge {
    game: Arc<GeneralGame>,
    script: Arc<Script>,
}

impl Gauge {
    /// The script sees what the game's `moves` sees.
    pub fn new(game: &Arc<GeneralGame>, source: &str) -> Fallible<Self> {
        let variables = game.parameters.iter().map(|(name, _)| name.clone()).chain(game.design.variables());
        let script = Script::compile_in(Dialect::Fields, source, variables.collect(), game.allowance())?;
        Ok(Self { game: game.clone(), script: Arc::new(script) })
    }

    fn run(&self, position: &Game, budget: &Budget) -> Fallible<Dynamic> {
        if position.part_count() != 1 {
            return Err(msg!("gauge-one-part"));
        }
        let fields = self.game.values_of(&position.position())?;
        let values = self.game.parameters.iter().map(|(_, value)| value).chain(&fields).map(script_value);
        let turn = position.sum.mover().map_or(0, |player| player as i64);
        Ok(self.script.run(values.chain([turn.into()]).collect(), budget)?)
    }

    pub fn number(&self, position: &Game, budget: &Budget) -> Fallible<i64> {
        let result = self.run(position, budget)?;
        result.as_int().map_err(|_| msg!("gauge-number-form", result = shown(&result)))
    }

    pub fn holds(&self, position: &Game, budget: &Budget) -> Fallible<bool> {
        let result = self.run(position, budget)?;
        result.as_bool().map_err(|_| msg!("condition-form", result = shown(&result)))
    }
}
