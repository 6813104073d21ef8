//! A general game, compiled: it opens positions, and makes the rules that go with their `given` fields.

use std::sync::{Arc, Mutex};

use super::design::Design;
use super::drawing::FieldDrawing;
use super::program::Program;
use super::rules::GeneralRules;
use super::summand::Summand;
use crate::games::Definition;
use crate::rules::fields::{Field, FieldType, MOST_ITEMS, Packer, TypedFields, Value, read_position, split_outside};
use crate::rules::{Convention, EndlessPlay, Part, Play, Player};
use crate::script::{Constants, Script, script_value};
use crate::teach::{Blueprint, Description, Game, Kit};
use crate::text::{Fallible, Text};
use crate::theory::{Allowance, lock};

pub struct GeneralGame {
    pub design: Design,
    /// The game as it is typed, with its parameters.
    pub spec: String,
    pub description: Description,
    /// Each with its name.
    pub parameters: Vec<(String, Value)>,
    /// Its rule in a partizan sum, which says itself who wins.
    rule_as_summand: Text,
    pub(super) program: Arc<Program>,
    /// The script of each field's `start`, if it has one.
    pub(super) starts: Vec<Option<Script>>,
    pub(super) condition: Option<Script>,
    pub(super) starter: Option<Script>,
    /// Positions mostly come in runs with the same given fields, and those share their search.
    latest: Mutex<Option<(Vec<Value>, Arc<Kit>)>>,
}

impl GeneralGame {
    pub fn new(definition: &Definition, design: &Design, parameters: &str, allowance: Allowance) -> Fallible<Self> {
        let (params, sets) = definition.read_parameters(parameters)?;
        let (spec, description) = definition.described(&params, &sets);
        let parameters = definition.finite_parameters(parameters)?;
        if parameters.len() < params.len() + sets.len() {
            return Err(msg!("general-set-too-large", limit = MOST_ITEMS));
        }

        let program = Program::compile(definition, design, spec.clone(), allowance)?;
        let fields = &design.variables()[..design.fields.len()];
        let of_fields = |source: &String| definition.general_script(source, fields, allowance);
        let rule_as_summand = description.rule.clone().then(msg!("summand-sides"));
        let rule = description.rule.clone();
        let rule = if definition.rule.is_some() { rule } else { rule.then_maybe(usual_ending(program.kind.play)) };

        Ok(Self {
            design: design.clone(),
            spec,
            description: Description { rule, two_numbers: two_numbers(&program.state), ..description },
            parameters,
            rule_as_summand,
            program: Arc::new(program),
            starts: super::starts::compile(definition, design, allowance)?,
            condition: design.condition.as_ref().map(of_fields).transpose()?,
            starter: design.starter.as_ref().map(of_fields).transpose()?,
            latest: Mutex::default(),
        })
    }

    pub fn play(&self) -> Play {
        self.program.kind.play
    }

    pub fn allowance(&self) -> Allowance {
        self.program.allowance
    }

    /// The parts of a typed position, which `|` separates, with the kit of its given fields.
    pub fn open(&self, text: &str) -> Fallible<(Arc<Kit>, Vec<Part>)> {
        match split_outside(text, '|').len() {
            1 => self.read(text, false),
            _ if self.play().can_be_added() => self.open_in_sum(text),
            _ => Err(msg!("general-one-part")),
        }
    }

    /// The same, where it is added to other games.
    pub fn open_in_sum(&self, text: &str) -> Fallible<(Arc<Kit>, Vec<Part>)> {
        let (kit, parts) = self.read(text, self.play().is_partizan())?;
        let Some(summand) = &kit.summand else { return Ok((kit, parts)) };
        Ok((summand.clone(), parts.into_iter().map(|part| summand.rules().canonical(part)).collect()))
    }

    fn read(&self, text: &str, is_summand: bool) -> Fallible<(Arc<Kit>, Vec<Part>)> {
        let mut given = Vec::new();
        let mut parts = Vec::new();
        for piece in split_outside(text, '|') {
            let TypedFields { values, turn } = read_position(&self.design.fields, &given, piece)?;
            if is_summand && turn.is_some() {
                return Err(msg!("summand-has-turn"));
            }
            let values = self.completed(values)?;
            parts.push(self.part(&values, turn)?);
            given = values[..self.program.given.len()].to_vec();
        }
        Ok((self.kit(&given), parts))
    }

    /// The value of each field in the first part of a typed position.
    pub fn values_of(&self, text: &str) -> Fallible<Vec<Value>> {
        self.completed(read_position(&self.design.fields, &[], split_outside(text, '|')[0])?.values)
    }

    /// The position that has these values, one for each field, at the start of play.
    pub fn position(&self, values: &[Value], convention: Convention) -> Fallible<Game> {
        let kit = self.kit(&values[..self.program.given.len()]);
        Ok(Game::of(&kit, vec![self.part(values, None)?], convention))
    }

    fn part(&self, values: &[Value], turn: Option<Player>) -> Fallible<Part> {
        let mover = match turn {
            _ if !self.program.kind.has_sides => Player::First,
            Some(turn) => turn,
            None => self.starting_player(values)?,
        };
        Ok(Packer::pack(&values[self.program.given.len()..], mover))
    }

    fn kit(&self, given: &[Value]) -> Arc<Kit> {
        let mut latest = lock(&self.latest);
        if let Some((known, kit)) = &*latest
            && known == given
        {
            return kit.clone();
        }

        let parameters = self.parameters.iter().map(|(name, value)| (name.as_str(), value));
        let fields = self.program.given.iter().map(|field| field.name.as_str()).zip(given);
        let constants = Constants::new(parameters.chain(fields).map(|(name, value)| (name, script_value(value))));
        let rules =
            Arc::new(GeneralRules::new(self.program.clone(), given.to_vec(), constants, self.starter.is_some()));

        let drawing = Arc::new(FieldDrawing::new(rules.clone()));
        let mut blueprint =
            Blueprint::new(&rules, Text::default(), Text::default()).with_generated(&rules).with_drawing(&drawing);
        blueprint.description = self.description.clone();
        if self.play().is_partizan() {
            blueprint = blueprint.with_summand(self.summand_kit(Summand { rules: rules.clone(), drawing }));
        }
        if self.program.has_short_cut() {
            let is_impartial = self.play().joins_sums();
            blueprint = if is_impartial { blueprint.with_formula(&rules) } else { blueprint.with_measures(&rules) };
        }

        let kit = blueprint.finish(self.program.allowance);
        latest.insert((given.to_vec(), kit)).1.clone()
    }

    fn summand_kit(&self, summand: Summand) -> Arc<Kit> {
        let summand = Arc::new(summand);
        let mut blueprint = Blueprint::new(&summand, Text::default(), Text::default()).with_drawing(&summand);
        blueprint.description = Description { rule: self.rule_as_summand.clone(), ..self.description.clone() };
        blueprint.finish(self.program.allowance)
    }

    /// Where its scripts may not mean what their author thinks, as far as their use has shown.
    pub fn warnings(&self) -> Vec<Text> {
        let own = self.starts.iter().chain([&self.condition, &self.starter]).flatten().flat_map(Script::warnings);
        let of_moves =
            lock(&self.latest).as_ref().map_or_else(|| self.program.moves.warnings(), |(_, kit)| kit.warnings());
        own.chain(of_moves).collect()
    }
}

fn two_numbers(state: &[Field]) -> Option<[String; 2]> {
    let [first, second] = state else { return None };
    state.iter().all(|field| field.kind == FieldType::Int).then(|| [first.name.clone(), second.name.clone()])
}

/// Who wins, for a game whose rule is shown as its script. The board says it of an impartial game.
fn usual_ending(play: Play) -> Option<Text> {
    let endless = play.endless().map(|endless| match endless {
        EndlessPlay::Drawn => msg!("general-endless-draw"),
        EndlessPlay::WonBy(Player::First) => msg!("general-endless-first"),
        EndlessPlay::WonBy(Player::Second) => msg!("general-endless-second"),
    });

    match play {
        Play::Scoring => Some(msg!("general-ending-score")),
        Play::General(_) => Some(msg!("general-ending-stuck").then_maybe(endless)),
        _ => None,
    }
}
