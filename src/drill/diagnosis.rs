//! Names the wrong method that gives the user's answer, and the slip behind a wrong cell.

use itertools::Itertools;

use super::{Answer, Question};
use crate::bank::{Ask, if_known};
use crate::explain::{Cells, MexTable, render};
use crate::face::{Game, Goal, Move, Slip, WrongMethodResult};
use crate::text::Text;
use crate::theory::{Budget, Error, Outcome};

/// A count of winning moves is redone by each wrong method only up to this many moves.
const MOST_RECOUNTED_MOVES: usize = 150;
const MOST_GUESSES: usize = 2;
/// The id of a legal move that does not win, whatever led to it.
pub const LOSING_MOVE: &str = "losing-move";

#[derive(Clone)]
pub struct Diagnosis {
    /// The methods that are named, the likeliest first.
    pub ids: Vec<&'static str>,
    pub words: Text,
}

impl Question {
    /// What someone who uses one wrong method would accept as the answer.
    fn methods_giving(&self, answer: &Answer, budget: &Budget) -> Result<Vec<WrongMethodResult>, Error> {
        let mut beliefs = self.drawn.subject.wrong_methods(self.ask, true, budget);
        let loses = |after: &[WrongMethodResult], belief: &WrongMethodResult| {
            after.iter().find(|other| other.is_by_method_of(belief) && other.outcome == Outcome::Lose).cloned()
        };
        match (answer, self.game()) {
            (Answer::Number(count), Some(game)) if self.ask == Ask::Count => {
                let afters = beliefs_after_each_move(game, budget)?;
                let counted = |belief: &WrongMethodResult| {
                    afters
                        .iter()
                        .filter(|after| belief.outcome == Outcome::Win && loses(after, belief).is_some())
                        .count()
                };
                beliefs.retain(|belief| !afters.is_empty() && counted(belief) as u64 == *count);
                beliefs
                    .iter_mut()
                    .for_each(|belief| belief.words = msg!("counts-as-you", count = *count, words = &belief.words));
            }
            (Answer::Number(number), _) => beliefs.retain(|belief| belief.value == Some(*number)),
            (Answer::Score(score), _) => beliefs.retain(|belief| belief.value == Some(*score as u64)),
            (Answer::Outcome(outcome), _) => beliefs.retain(|belief| belief.outcome == *outcome),
            (Answer::Move(None), _) => beliefs.retain(|belief| belief.outcome == Outcome::Lose),
            (Answer::Move(Some(chosen)), Some(game)) => {
                let after = beliefs_after(game, chosen, true, budget)?;
                let believed = beliefs.iter().filter(|belief| belief.outcome == Outcome::Win);
                beliefs = believed.filter_map(|belief| loses(&after, belief)).collect();
            }
            _ => beliefs.clear(),
        }
        Ok(beliefs)
    }

    /// For a wrong answer. Small answers match by chance, so unless one method alone gives a telling one, it is a guess.
    pub(super) fn diagnose(&self, answer: &Answer, budget: &Budget) -> Result<Option<Diagnosis>, Error> {
        if self.is_about_period() || self.kind == Ask::BestMove {
            return Ok(None);
        }
        let is_either_or = matches!(answer, Answer::Outcome(_) | Answer::Move(None) | Answer::Number(0 | 1));
        let mut methods = self.methods_giving(answer, budget)?.into_iter().unique_by(|belief| belief.id).collect_vec();
        // Adding nearly always says "win", so it is the weakest explanation of that answer.
        methods.sort_by_key(|belief| is_either_or && ["added", "or"].contains(&belief.id));
        methods.truncate(MOST_GUESSES);
        if let (Answer::Move(Some(_)), Some(first)) = (answer, methods.first_mut()) {
            first.words = msg!("after-your-move", words = &first.words);
        }
        let words = match &methods[..] {
            [] => return Ok(None),
            [only] if matches!(answer, Answer::Number(2..)) && self.ask != Ask::Count => only.words.clone(),
            [only] => msg!("guess", words = &only.words),
            [first, second, ..] => msg!("guess", words = &first.words).then(msg!("other-guess", words = &second.words)),
        };
        Ok(Some(Diagnosis { ids: methods.iter().map(|belief| belief.id).collect(), words }))
    }
}

fn beliefs_after(game: &Game, chosen: &Move, thorough: bool, budget: &Budget) -> Result<Vec<WrongMethodResult>, Error> {
    let after = if_known(game.after(chosen).solve(Goal::Outcome, budget))?;
    Ok(after.map_or_else(Vec::new, |after| after.wrong_methods(thorough, budget)))
}

fn beliefs_after_each_move(game: &Game, budget: &Budget) -> Result<Vec<Vec<WrongMethodResult>>, Error> {
    if game.moves().nth(MOST_RECOUNTED_MOVES).is_some() {
        return Ok(Vec::new());
    }
    game.moves().map(|chosen| beliefs_after(game, &chosen, false, budget)).collect()
}

/// Why the first wrong cell of a table is wrong. Every cell before it is right, so the slip is in this one.
pub fn of_cell(table: &dyn MexTable, cell: usize, noted: u64) -> Diagnosis {
    let (options, value) = (table.options(cell), table.value(cell));
    let worths = options.iter().map(|option| table.worth(option)).collect_vec();
    let slip = msg!("first-slip", cell = table.label(cell), noted, set = render::set(&worths), value);
    let shown = |option: &Cells| table.show(cell, option).notation;
    let piece_of = options
        .iter()
        .filter(|option| option.len() > 1)
        .find_map(|option| Some((option, *option.iter().find(|&&piece| table.value(piece) == value)?)));
    let nearest_stranger = (0..cell).rev().find(|&earlier| table.value(earlier) == value);
    let option = match (worths.iter().position(|&worth| worth == noted), piece_of, nearest_stranger) {
        (Some(missed), ..) => {
            msg!("option-missed", option = shown(&options[missed]), working = table.working(&options[missed]), noted)
        }
        (None, Some((option, piece)), _) => {
            msg!("option-is-piece", value, piece = table.formula(&[piece]), option = shown(option))
        }
        (None, None, Some(earlier)) => {
            msg!("option-invented", value, earlier = table.label(earlier), cell = table.label(cell))
        }
        (None, None, None) => msg!("option-none-worth", value),
    };
    let parts = options.iter().map(|option| option.iter().map(|&piece| table.value(piece)).collect()).collect_vec();
    let methods = Slip::OF_SPLITS.into_iter().chain(Slip::OF_MEX).filter(|slip| slip.apply(&parts) == noted);
    let method = methods.map(|slip| slip.belief(noted, noted.into())).next();
    let words = slip.then(option).then_maybe(method.as_ref().map(|belief| msg!("guess", words = &belief.words)));
    Diagnosis { ids: method.iter().map(|belief| belief.id).collect(), words }
}
