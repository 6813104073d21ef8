//! Everything that questions are made from, and where it was found.

use std::collections::HashSet;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use rand::SeedableRng;

use super::question::{Aside, Question, kinds};
use super::quoting::shell_word;
use crate::bank::{Bank, CourseStep, Fault, InlinePuzzle, Kind, Puzzle, Random, has_banks};
use crate::games::Registry;
use crate::rules::Shape;
use crate::text::Fallible;
use crate::theory::{Allowance, Budget};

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

impl Library {
    /// `None` if every position that came up is among those `seen`, to which a new one is added.
    pub fn question(
        &self,
        puzzle: &Arc<Puzzle>,
        kind: &'static Kind,
        seen: &mut HashSet<String>,
        random: &mut Random,
        budget: &Budget,
    ) -> Result<Option<Question>, Fault> {
        let Some(sample) = puzzle.sample_to_show(kind, &self.registry, seen, random, budget)? else { return Ok(None) };
        let question = Question::new(puzzle.clone(), kind, sample, budget).map_err(|reason| puzzle.fault(reason))?;
        seen.insert(question.identity());
        Ok(Some(question))
    }

    /// The question that a lesson's page or a card has in it.
    pub fn inline_question(&self, inline: &InlinePuzzle, budget: &Budget) -> Fallible<Question> {
        let puzzle = Arc::new(inline.puzzle(kinds())?);
        let made = self.question(&puzzle, puzzle.kinds[0], &mut HashSet::new(), &mut Random::seed_from_u64(0), budget);
        made.map_err(|fault| fault.reason)?.ok_or_else(|| msg!("question-inconsistent"))
    }

    /// A step's card, to stand beside its questions.
    pub fn aside(&self, step: &CourseStep, budget: &Budget) -> Fallible<Option<Rc<Aside>>> {
        let Some(card) = step.card() else { return Ok(None) };
        let example = Some((card.worked.text(), self.inline_question(&card.example, budget)?));
        Ok(Some(Rc::new(Aside { title: step.title.clone(), idea: card.idea.text(), example })))
    }
}

/// A few puzzles on small positions of any game.
pub fn puzzles_of_game(bank: &Bank, game: &str, registry: &Registry) -> Fallible<Bank> {
    let Some((shape, _)) = registry.numbers_of(game)? else {
        return bank.of_small_positions(game, registry, &Budget::default());
    };
    let size = if let Shape::Numbers(size) = shape { Some(size) } else { None };
    Ok(bank.of_game(game, size, registry.rules(game)?.is_some(), registry))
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
        let with_built_in = self.only.is_empty() && self.game.is_none();
        let (mut bank, registry) = Bank::load(with_built_in, &self.paths(), kinds(), self.allowance);
        if let Some(game) = &self.game {
            match puzzles_of_game(&bank, game, &registry) {
                Ok(own) => bank = own,
                Err(reason) => bank = Bank::of_fault("--game", reason, kinds()),
            }
        }
        Library { bank, registry }
    }

    /// The flags that a command needs to see the same bank again.
    pub fn flags(&self) -> Vec<String> {
        let only = self.only.iter().map(|path| ("--only-bank", path));
        let flags = only.chain(self.added.iter().map(|path| ("--bank", path)));
        let game = self.game.iter().map(|game| format!("--game {}", shell_word(game)));
        flags.map(|(flag, path)| format!("{flag} {}", shell_word(&path.to_string_lossy()))).chain(game).collect()
    }
}
