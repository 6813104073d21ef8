//! Everything that questions are made from, and where it was found.

use std::path::PathBuf;

use super::shell_word;
use crate::bank::{Bank, has_banks};
use crate::face::{Registry, Shape};
use crate::theory::Allowance;

#[derive(Clone, Default)]
pub struct Sources {
    /// In place of the built-in bank and the user's own.
    pub only: Vec<PathBuf>,
    /// The user's folder of banks.
    pub own: Option<PathBuf>,
    pub added: Vec<PathBuf>,
    /// A game to make puzzles of, in place of those of any bank.
    pub game: Option<String>,
    pub allowance: Allowance,
}

pub struct Library {
    pub bank: Bank,
    pub registry: Registry,
}

impl Sources {
    /// What everyone who types the same command has.
    pub fn shared(&self) -> Self {
        Self { own: None, ..self.clone() }
    }

    pub fn paths(&self) -> Vec<PathBuf> {
        let own = self.own.iter().filter(|folder| self.only.is_empty() && has_banks(folder));
        self.only.iter().chain(own).chain(&self.added).cloned().collect()
    }

    pub fn load(&self) -> Library {
        let (bank, registry) = Bank::load(self.only.is_empty() && self.game.is_none(), &self.paths(), self.allowance);
        let made = self.game.as_ref().and_then(|game| {
            let size = if let (Shape::Numbers(size), _) = registry.numbers_of(game).ok()?? { Some(size) } else { None };
            Some(Bank::of_game(game, size, registry.rules(game).ok()?.is_some(), &registry))
        });
        Library { bank: made.unwrap_or(bank), registry }
    }

    /// The flags that a command needs to see the same bank again.
    pub fn flags(&self) -> Vec<String> {
        let only = self.only.iter().map(|path| ("--only-bank", path));
        let flags = only.chain(self.added.iter().map(|path| ("--bank", path)));
        let game = self.game.iter().map(|game| format!("--game {}", shell_word(game)));
        flags.map(|(flag, path)| format!("{flag} {}", shell_word(&path.to_string_lossy()))).chain(game).collect()
    }
}
