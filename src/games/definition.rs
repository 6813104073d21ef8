//! A game that is written as scripts: a `[[game]]` of a bank, or `rule:SCRIPT`.

use std::sync::Arc;

use itertools::Itertools;

use super::classic::renamed_subtraction;
use super::number_set::NumberSet;
use super::plain_parts::read_numbers;
use super::ruled::{Description, Listing, MoveGenerator, SearchedRules, Trouble};
use super::script::{self, Dynamic, LONGEST_LIST, Script};
use super::{Impartial, Part, Shape};
use crate::text::{Fallible, Text, typed};

/// An endless set is passed with at least its members up to here.
const SHORTEST_ENDLESS: u64 = 100;

#[derive(Clone, Default)]
pub struct Definition {
    pub id: String,
    /// The names of a part's numbers, or the one name of a whole position's list.
    pub state: Vec<String>,
    pub is_whole: bool,
    pub is_unordered: bool,
    pub params: Vec<String>,
    pub sets: Vec<String>,
    pub moves: Option<String>,
    /// In place of `moves`: the amounts of a subtraction game.
    pub take: Option<String>,
    pub value: Option<String>,
    pub outcome: Option<String>,
    /// Writes out the calculation that `value` or `outcome` makes.
    pub working: Option<String>,
    pub name: Option<Text>,
    pub rule: Option<Text>,
    pub formula: Option<Text>,
    pub note: Option<Text>,
    /// Games and positions.
    pub examples: Vec<(String, String)>,
    /// Its user did not write it, and so gets no advice on scripts.
    pub is_built_in: bool,
}

struct Scripted {
    is_built_in: bool,
    shape: Shape,
    params: Vec<u64>,
    sets: Vec<NumberSet>,
    moves: Script,
    value: Option<Script>,
    outcome: Option<Script>,
    working: Option<Script>,
}

impl Definition {
    pub fn of_rule(source: &str) -> Self {
        let source = script::tidy(source);
        Self {
            id: format!("rule:{source}"),
            state: vec!["n".to_owned()],
            name: Some(msg!("rule-name")),
            moves: Some(source),
            ..Self::default()
        }
    }

    pub fn takes_parameters(&self) -> bool {
        !self.params.is_empty() || !self.sets.is_empty()
    }

    fn with_parameters(&self, numbers: String, sets: impl Iterator<Item = String>) -> String {
        let parameters = [numbers].into_iter().filter(|numbers| !numbers.is_empty()).chain(sets).join("/");
        if parameters.is_empty() { self.id.clone() } else { format!("{}:{parameters}", self.id) }
    }

    /// As in `additive:A,B`.
    pub fn usage(&self) -> String {
        self.with_parameters(self.params.join(",").to_uppercase(), self.sets.iter().map(|_| "SET".to_owned()))
    }

    /// A position with names for its numbers, as in `N,K` or `HEAPS…`.
    pub fn position_form(&self) -> String {
        self.state.join(",").to_uppercase() + if self.is_whole { "…" } else { "" }
    }

    /// Its own examples, or else one that only has the right form.
    pub fn examples(&self) -> Vec<(String, String)> {
        let game =
            self.with_parameters((2..).take(self.params.len()).join(","), self.sets.iter().map(|_| "1,3".to_owned()));
        let position = if self.is_whole { "2 3 4".to_owned() } else { (3..3 + self.state.len()).rev().join(",") };
        if self.examples.is_empty() { vec![(game, position)] } else { self.examples.clone() }
    }

    /// The words that say what a move is, with the parameters by their names.
    pub fn summary(&self) -> Text {
        let numbers = self.params.iter().map(|name| (name, name.to_uppercase()));
        self.rule_with(&numbers.chain(self.sets.iter().map(|name| (name, "SET".to_owned()))).collect_vec())
    }

    fn rule_with(&self, values: &[(&String, String)]) -> Text {
        let source = self.moves.iter().chain(&self.take).flat_map(|source| source.split_whitespace()).join(" ");
        let given = values.iter().map(|(name, value)| format!("; {name} = {value}")).join("");
        self.rule.as_ref().map_or_else(
            || msg!("rule-as-script", state = self.state.join(",") + given.as_str(), source),
            |rule| filled(rule, values),
        )
    }

    pub fn compile(&self, source: &str) -> Fallible<Script> {
        let script = Script::compile(source, [&self.state[..], &self.params, &self.sets].concat())?;
        Ok(if self.is_built_in { script } else { script.watched() })
    }

    pub(super) fn build(&self, parameters: &str) -> Fallible<Arc<dyn Impartial>> {
        let misfit = || msg!("rule-parameters", usage = self.usage(), example = &self.examples()[0].0);
        let mut groups = parameters.split('/').filter(|_| !parameters.is_empty());
        let numbers = if self.params.is_empty() { "" } else { groups.next().ok_or_else(misfit)? };
        let params = read_numbers(numbers, super::impartial::LARGEST_NUMBER).map_err(|reason| reason.then(misfit()))?;
        let sets: Vec<NumberSet> = groups.map(NumberSet::read).try_collect()?;
        if (params.len(), sets.len()) != (self.params.len(), self.sets.len()) {
            return Err(misfit());
        }
        let written = params.iter().map(u64::to_string).chain(sets.iter().map(NumberSet::to_string));
        let values = self.params.iter().chain(&self.sets).zip(written).collect_vec();
        let about = Description {
            spec: self.with_parameters(params.iter().join(","), sets.iter().map(NumberSet::to_string)),
            name: self.name.clone().unwrap_or_else(|| (&self.id).into()),
            rule: self.rule_with(&values),
            formula: self.formula.as_ref().map(|formula| filled(formula, &values)),
            note: self.note.clone(),
            shape: if self.is_whole { Shape::Whole } else { Shape::Numbers(self.state.len()) },
            is_unordered: self.is_unordered,
        };
        let compile = |source: &Option<String>| source.as_deref().map(|source| self.compile(source)).transpose();
        let mut moves = self.compile(self.take.as_ref().or(self.moves.as_ref()).map_or("", String::as_str))?;
        if self.take.is_none() {
            moves.warn_unless_it_moves();
        }
        let scripted = Scripted {
            is_built_in: self.is_built_in,
            shape: about.shape,
            params,
            sets,
            moves,
            value: compile(&self.value)?,
            outcome: compile(&self.outcome)?,
            working: compile(&self.working)?,
        };
        match self.take {
            Some(_) => Ok(renamed_subtraction(scripted.amounts()?, about, scripted.warnings())),
            None if self
                .moves
                .as_ref()
                .is_some_and(|source| source.contains("return") && !script::tidy(source).contains("to")) =>
            {
                Err(msg!("rule-returns"))
            }
            None => Ok(Arc::new(SearchedRules::new(about, scripted))),
        }
    }
}

/// Puts the parameters in place of `{k}`.
fn filled(text: &Text, values: &[(&String, String)]) -> Text {
    let fill = |text: &str| {
        values.iter().fold(text.to_owned(), |text, (name, value)| text.replace(&format!("{{{name}}}"), value)).into()
    };
    if let Text::Bilingual(english, chinese) = text {
        Text::Bilingual(fill(english), fill(chinese))
    } else {
        text.clone()
    }
}

impl Scripted {
    fn variables(&self, part: &[u64]) -> Result<Vec<Dynamic>, Trouble> {
        let mut values = match self.shape {
            Shape::Whole => vec![script::list(part.iter().copied())],
            _ => part.iter().copied().map(script::number).collect(),
        };
        values.extend(self.params.iter().copied().map(script::number));
        for set in &self.sets {
            let needed = set.endless.map(|_| part.iter().fold(SHORTEST_ENDLESS, |total, &number| total.max(number)));
            let members = set.up_to(needed.unwrap_or(u64::MAX)).take(LONGEST_LIST + 1).collect_vec();
            if members.len() > LONGEST_LIST || needed.is_some_and(|needed| needed > set.limit()) {
                return Err(msg!("script-set-too-large", limit = LONGEST_LIST));
            }
            values.push(script::list(members));
        }
        Ok(values)
    }

    fn amounts(&self) -> Fallible<NumberSet> {
        let amounts = self
            .moves
            .run(self.variables(&[0])?)?
            .into_typed_array::<i64>()
            .map_err(|_| msg!("script-list-of-numbers"))?;
        if amounts.is_empty() {
            return Err(msg!("script-no-amounts"));
        }
        NumberSet::read(&amounts.iter().join(","))
    }

    /// A script that ends with no value does not cover the part.
    fn formula(&self, script: Option<&Script>, part: &Part) -> Result<Option<Dynamic>, Trouble> {
        let result = script.map(|script| script.run(self.variables(part)?)).transpose()?;
        Ok(result.filter(|result| !result.is_unit()))
    }
}

impl MoveGenerator for Scripted {
    fn moves(&self, part: &Part, listing: &mut Listing) -> Result<(), Trouble> {
        self.moves.list_moves(self.variables(part)?, self.shape, listing)
    }

    fn locate(&self, part: &Part, left: &Part) -> Option<Text> {
        self.moves.locate(self.variables(part).ok()?, self.shape, left)
    }

    fn working(&self, part: &Part) -> Result<Vec<String>, Trouble> {
        self.working.as_ref().map_or(Ok(Vec::new()), |script| script.write_lines(self.variables(part)?))
    }

    fn is_built_in(&self) -> bool {
        self.is_built_in
    }

    fn warnings(&self) -> Vec<Text> {
        let optional = [&self.value, &self.outcome, &self.working].into_iter().flatten();
        [&self.moves].into_iter().chain(optional).flat_map(Script::warnings).collect()
    }

    fn value(&self, part: &Part) -> Result<Option<u64>, Trouble> {
        let read = |result: Dynamic| {
            let value = result.as_int().ok().and_then(|value| u64::try_from(value).ok());
            value.ok_or_else(|| msg!("script-value-form", result = typed::excerpt(&result.to_string())))
        };
        self.formula(self.value.as_ref(), part)?.map(read).transpose()
    }

    fn wins(&self, part: &Part) -> Result<Option<bool>, Trouble> {
        let read = |result: Dynamic| {
            result.as_bool().map_err(|_| msg!("script-outcome-form", result = typed::excerpt(&result.to_string())))
        };
        self.formula(self.outcome.as_ref(), part)?.map(read).transpose()
    }
}
