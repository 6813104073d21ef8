//! What a general game's author writes, beyond what every scripted game has.

use itertools::Itertools;

use crate::rules::fields::{Field, FieldType, Look};
use crate::rules::{EndlessPlay, Player};
use crate::script::{MOST_FIELDS, ensure_variable};
use crate::text::{Fallible, typed};

#[derive(Clone, Default)]
pub struct Design {
    /// The given fields, and then the state's.
    pub fields: Vec<Field>,
    /// `None` leaves it to the script: one that scores has a score for its goal.
    pub aim: Option<Aim>,
    pub endless: Option<EndlessPlay>,
    /// A script that legal starting positions satisfy.
    pub condition: Option<String>,
    /// A script that gives the player who starts, where a position does not say.
    pub starter: Option<String>,
    /// A short cut to the score.
    pub score: Option<String>,
    pub judge: JudgeKeys,
    pub samples: Vec<Sample>,
}

/// A game's `goal`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    Win,
    Score,
}

/// A judge's format, as `stress` takes it.
#[derive(Clone, Default)]
pub struct JudgeKeys {
    pub input: Option<String>,
    pub batch: Option<String>,
    pub end: Option<String>,
    pub says: Option<String>,
    pub condition: Option<String>,
    pub ask: Option<String>,
}

#[derive(Clone)]
pub struct Sample {
    pub position: String,
    pub answer: String,
    /// In its bank.
    pub line: Option<usize>,
}

impl Design {
    pub fn given_count(&self) -> usize {
        self.fields.iter().filter(|field| field.is_given).count()
    }

    pub fn read_endless(word: &str) -> Fallible<EndlessPlay> {
        match &typed::fold(word)[..] {
            "draw" => Ok(EndlessPlay::Drawn),
            "first" => Ok(EndlessPlay::WonBy(Player::First)),
            "second" => Ok(EndlessPlay::WonBy(Player::Second)),
            _ => Err(msg!("choices-known", known = "\"draw\", \"first\", \"second\"")),
        }
    }

    /// `others` are the names of the game's parameters.
    pub fn ensure_fields_fit(&self, others: &[String]) -> Fallible<()> {
        let names = self.fields.iter().map(|field| &field.name).chain(others);
        if let Some(word) = names.clone().duplicates().next() {
            return Err(msg!("game-variable-twice", word));
        }
        if names.clone().any(|name| name == "turn") {
            return Err(msg!("general-turn-is-taken"));
        }
        names.into_iter().try_for_each(|name| ensure_variable(name))?;

        match self.fields.len() - self.given_count() {
            0 => Err(msg!("general-no-state")),
            count if count.max(self.given_count()) > MOST_FIELDS => {
                Err(msg!("general-too-many-fields", limit = MOST_FIELDS))
            }
            _ => self.fields.iter().try_for_each(|field| self.ensure_base(field).map_err(|reason| field.blame(reason))),
        }
    }

    /// Checks what a field stands on.
    fn ensure_base(&self, field: &Field) -> Fallible<()> {
        let Some(name) = &field.on else {
            let needs_base = matches!(field.look, Some(Look::Tokens | Look::Values));
            return if needs_base { Err(msg!("general-needs-on")) } else { Ok(()) };
        };

        let can_bear = |base: &&Field| base.on.is_none() && base.kind != FieldType::Int;
        let bases = self.fields.iter().filter(can_bear).collect_vec();
        let Some(base) = bases.iter().find(|base| base.name == *name) else {
            return Err(msg!("general-on-what", name = typed::excerpt(name)));
        };

        let can_stand = match field.look {
            Some(Look::Values) => field.kind == FieldType::List || field.kind == FieldType::Text,
            _ => field.kind == FieldType::Int || field.kind.is_list(),
        };
        match (can_stand, base.start.is_some() && field.start.is_none()) {
            (false, _) => Err(msg!("general-cannot-stand")),
            (_, true) => Err(msg!("general-on-started", name)),
            _ => Ok(()),
        }
    }
}
