//! A game that is written as scripts: a `[[game]]` of a bank, or `rule:SCRIPT`.

use std::sync::Arc;

use itertools::Itertools;

use super::general::{Design, GeneralGame};
use super::heaps::subtraction::subtraction_game;
use super::named_numbers::NamedNumbers;
use crate::rules::fields::{Field, MOST_ITEMS, Value};
use crate::rules::{Author, GeneratedRules, LARGEST_NUMBER, MoveGenerator, NumberSet, Shape, read_numbers};
use crate::script::{Script, Scripted, tidy};
use crate::teach::{Blueprint, Description};
use crate::text::{Fallible, Text};
use crate::theory::Allowance;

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
    /// For a game whose state is named fields, in place of `state`.
    pub general: Option<Design>,
    /// Only a user gets advice on scripts.
    pub author: Author,
}

impl Definition {
    pub fn of_rule(source: &str) -> Self {
        let source = tidy(source);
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
        if let Some(design) = &self.general {
            return Field::example_of(&design.fields);
        }
        self.state.join(",").to_uppercase() + if self.is_whole { "…" } else { "" }
    }

    /// Its own examples, or else one that only has the right form.
    pub fn examples(&self) -> Vec<(String, String)> {
        let game =
            self.with_parameters((2..).take(self.params.len()).join(","), self.sets.iter().map(|_| "1,3".to_owned()));
        let position = match &self.general {
            Some(design) => Field::example_of(&design.fields),
            None if self.is_whole => "2 3 4".to_owned(),
            None => (3..3 + self.state.len()).rev().join(","),
        };
        if self.examples.is_empty() { vec![(game, position)] } else { self.examples.clone() }
    }

    /// The words that say what a move is, with the parameters by their names.
    pub fn summary(&self) -> Text {
        let numbers = self.params.iter().map(|name| (name, name.to_uppercase()));
        self.rule_with(&numbers.chain(self.sets.iter().map(|name| (name, "SET".to_owned()))).collect_vec())
    }

    fn rule_with(&self, values: &[(&String, String)]) -> Text {
        // The script is shown on one line, where a comment would seem to take in all that follows it.
        let lines = self.moves.iter().chain(&self.take).flat_map(|source| source.lines());
        let code = lines.map(|line| line.split_once("//").map_or(line, |(code, _)| code));
        let source = code.flat_map(str::split_whitespace).join(" ");
        let given = values.iter().map(|(name, value)| format!("; {name} = {value}")).join("");
        self.rule.as_ref().map_or_else(
            || match &self.general {
                Some(design) => {
                    let fields = design.fields.iter().map(|field| &field.name).join(", ");
                    msg!("general-as-script", fields = fields + given.as_str(), source)
                }
                None => msg!("rule-as-script", state = self.state.join(",") + given.as_str(), source),
            },
            |rule| filled(rule, values),
        )
    }

    /// Finds the faults of a script that show without running it.
    pub fn compile(&self, source: &str) -> Fallible<()> {
        match &self.general {
            Some(design) => self.general_script(source, &design.variables(), Allowance::default()).map(drop),
            None => self.script(source, Allowance::default()).map(drop),
        }
    }

    /// Finds the faults of a general game that show once all its scripts are seen together.
    pub fn compile_general(&self) -> Fallible<()> {
        let Some(design) = &self.general else { return Ok(()) };
        let parameters = Self { examples: Vec::new(), ..self.clone() }.examples().swap_remove(0).0;
        let parameters = parameters.split_once(':').map_or("", |(_, parameters)| parameters);
        GeneralGame::new(self, design, parameters, Allowance::default()).map(drop)
    }

    fn script(&self, source: &str, allowance: Allowance) -> Fallible<Script> {
        let script = Script::compile(source, [&self.state[..], &self.params, &self.sets].concat(), allowance)?;
        Ok(if self.author == Author::User { script.watched() } else { script })
    }

    pub(super) fn read_parameters(&self, parameters: &str) -> Fallible<(Vec<u64>, Vec<NumberSet>)> {
        let misfit = || msg!("rule-parameters", usage = self.usage(), example = &self.examples()[0].0);
        let mut groups = parameters.split('/').filter(|_| !parameters.is_empty());
        let numbers = if self.params.is_empty() { "" } else { groups.next().ok_or_else(misfit)? };
        let params = read_numbers(numbers, LARGEST_NUMBER).map_err(|reason| reason.then(misfit()))?;
        let sets: Vec<NumberSet> = groups.map(NumberSet::read).try_collect()?;
        if (params.len(), sets.len()) != (self.params.len(), self.sets.len()) {
            return Err(misfit());
        }
        Ok((params, sets))
    }

    /// The parameters by name, as a script sees them. A set that is endless or too large is left out.
    pub(super) fn finite_parameters(&self, parameters: &str) -> Fallible<Vec<(String, Value)>> {
        let (params, sets) = self.read_parameters(parameters)?;
        let numbers = params.iter().map(|&number| Some(Value::Int(number as i64)));
        let members = |set: &NumberSet| {
            let members = set.up_to(u64::MAX).take(MOST_ITEMS + 1).map(|member| member as i64).collect_vec();
            (set.endless.is_none() && members.len() <= MOST_ITEMS).then_some(Value::List(members))
        };

        let named = self.params.iter().chain(&self.sets).zip(numbers.chain(sets.iter().map(members)));
        Ok(named.filter_map(|(name, value)| Some((name.clone(), value?))).collect())
    }

    fn scripts(&self, params: Vec<u64>, sets: Vec<NumberSet>, allowance: Allowance) -> Fallible<Scripted> {
        let compile =
            |source: &Option<String>| source.as_deref().map(|source| self.script(source, allowance)).transpose();
        let source = self.take.as_ref().or(self.moves.as_ref()).map_or("", String::as_str);
        let mut moves = self.script(source, allowance)?;
        if self.take.is_none() {
            moves.warn_of_moves();
        }
        let shape = if self.is_whole { Shape::Whole } else { Shape::Numbers(self.state.len()) };
        Ok(Scripted {
            shape,
            params,
            sets,
            moves,
            value: compile(&self.value)?,
            outcome: compile(&self.outcome)?,
            working: compile(&self.working)?,
        })
    }

    /// The game as it is typed with these parameters, and in words.
    pub(super) fn described(&self, params: &[u64], sets: &[NumberSet]) -> (String, Description) {
        let spec = self.with_parameters(params.iter().join(","), sets.iter().map(NumberSet::to_string));
        let written = params.iter().map(u64::to_string).chain(sets.iter().map(NumberSet::to_string));
        let values = self.params.iter().chain(&self.sets).zip(written).collect_vec();

        let description = Description {
            name: self.name.clone().unwrap_or_else(|| (&self.id).into()),
            rule: self.rule_with(&values),
            note: self.note.clone(),
            formula: self.formula.as_ref().map(|formula| filled(formula, &values)),
            ..Description::default()
        };
        (spec, description)
    }

    pub(super) fn build(&self, parameters: &str, allowance: Allowance) -> Fallible<Blueprint> {
        let (params, sets) = self.read_parameters(parameters)?;
        let (spec, description) = self.described(&params, &sets);
        let scripted = Arc::new(self.scripts(params, sets, allowance)?);

        if self.take.is_some() {
            let mut blueprint = subtraction_game(scripted.amounts()?, Some(spec));
            blueprint.description = Description {
                name: description.name,
                note: description.note,
                warnings: scripted.warnings(),
                ..blueprint.description
            };
            return Ok(blueprint);
        }
        if self.moves.as_ref().is_some_and(|source| source.contains("return") && !tidy(source).contains("to")) {
            return Err(msg!("rule-returns"));
        }
        let rules = GeneratedRules::new(spec, scripted.shape, scripted.clone(), allowance);
        let rules = rules.written_by(self.author, self.is_unordered);
        let mut blueprint = Blueprint::generated(rules, Text::default(), Text::default());
        blueprint.description = description;
        if matches!(scripted.shape, Shape::Numbers(2..)) {
            blueprint = blueprint.with_drawing(&Arc::new(NamedNumbers { names: self.state.clone() }));
        }
        Ok(if self.value.is_some() || self.outcome.is_some() { blueprint.with_formula(&scripted) } else { blueprint })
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
