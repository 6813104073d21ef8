//! A general game's scripts, compiled once for all of its positions.

use super::design::Design;
use super::kind::Kind;
use crate::games::Definition;
use crate::rules::Author;
use crate::rules::fields::Field;
use crate::script::{Dialect, Script};
use crate::text::Fallible;
use crate::theory::Allowance;
use std::sync::Arc;

/// What the rules of all its positions share.
pub struct Program {
    pub spec: String,
    pub given: Vec<Field>,
    pub state: Arc<[Field]>,
    pub kind: Kind,
    pub author: Author,
    pub allowance: Allowance,
    pub moves: Script,
    pub value: Option<Script>,
    pub outcome: Option<Script>,
    pub score: Option<Script>,
    pub working: Option<Script>,
}

impl Definition {
    /// A script that sees the game's parameters, and then these variables.
    pub(in crate::games) fn general_script(
        &self,
        source: &str,
        variables: &[String],
        allowance: Allowance,
    ) -> Fallible<Script> {
        let variables = [&self.params[..], &self.sets, variables].concat();
        let script = Script::compile_in(Dialect::Fields, source, variables, allowance)?;
        Ok(if self.author == Author::User { script.watched() } else { script })
    }
}

impl Design {
    /// What `moves` and the short cuts see.
    pub fn variables(&self) -> Vec<String> {
        self.fields.iter().map(|field| field.name.clone()).chain(["turn".to_owned()]).collect()
    }
}

impl Program {
    pub(super) fn compile(
        definition: &Definition,
        design: &Design,
        spec: String,
        allowance: Allowance,
    ) -> Fallible<Self> {
        let compile = |source: &str| definition.general_script(source, &design.variables(), allowance);
        let optional = |source: &Option<String>| source.as_deref().map(compile).transpose();

        let mut moves = compile(definition.moves.as_deref().unwrap_or_default())?;
        moves.warn_of_moves();
        let (given, state) = design.fields.split_at(design.given_count());
        Ok(Self {
            spec,
            given: given.to_vec(),
            state: state.into(),
            kind: Kind::of(definition, design, &moves)?,
            author: definition.author,
            allowance,
            moves,
            value: optional(&definition.value)?,
            outcome: optional(&definition.outcome)?,
            score: optional(&design.score)?,
            working: optional(&definition.working)?,
        })
    }

    /// The given fields, and then the state's.
    pub fn fields(&self) -> Vec<Field> {
        [&self.given[..], &self.state].concat()
    }

    pub fn has_short_cut(&self) -> bool {
        self.value.is_some() || self.outcome.is_some() || self.score.is_some()
    }
}
