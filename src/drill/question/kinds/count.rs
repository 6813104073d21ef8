//! `count`: how many moves win.

use itertools::Itertools;

use super::moves::MOSTLY_WON;
use crate::bank::{Candidate, HINTS, Kind, Sample, if_known};
use crate::drill::question::{
    AfterMove, Answer, Coach, Exact, Focus, Form, PositionCoach, Recap, Task, Trial, known, position_of,
};
use crate::explain::{Chapter, Derivation};
use crate::teach::WrongMethodResult;
use crate::text::{Fallible, Text};
use crate::theory::Budget;

/// The count is redone by each wrong method only up to this many moves.
const MOST_RECOUNTED_MOVES: usize = 150;

pub static COUNT: Kind = Kind { mix: MOSTLY_WON, validate, ..Kind::new("count", || msg!("kind-count")) };

fn validate(Candidate { solved, .. }: &Candidate<'_>, budget: &Budget) -> Fallible<()> {
    if solved.game.sum.play().has_score() {
        return Err(msg!("ask-needs-no-score"));
    }
    solved.game.ensure_playable()?;
    match if_known(solved.winning_moves(1, budget))? {
        Some(winning) if winning.count.is_some() => Ok(()),
        _ => Err(msg!("ask-needs-moves")),
    }
}

pub fn task(sample: &Sample, budget: &Budget) -> Fallible<Task> {
    let solved = position_of(sample)?;
    let number = known(solved.winning_moves(0, budget)?.count)?;
    let marker = Exact { answer: Answer::Number(number), solution: msg!("solution-count", number) };
    let coach = Counting(PositionCoach::new(solved, Focus::EveryMove));
    Ok(Task::new(msg!("prompt-count").then(solved.game.counting()), Form::Number, marker, coach))
}

struct Counting(PositionCoach);

impl Coach for Counting {
    fn hints(&self, budget: &Budget) -> Fallible<[Text; HINTS]> {
        Ok(self.0.hints_from(&self.derive(budget)?))
    }

    fn derive(&self, budget: &Budget) -> Fallible<Derivation> {
        let mut derivation = self.0.derive(budget)?;
        if let Some(page) = self.0.solved.count_page(budget)? {
            derivation.chapters.insert(derivation.conclusion() + 1, Chapter::Page(page));
        }
        Ok(derivation)
    }

    fn recap(&self, budget: &Budget) -> Fallible<Option<Recap>> {
        self.0.recap(budget)
    }

    fn trials(&self, answer: &Answer, budget: &Budget) -> Fallible<Vec<Trial>> {
        let solved = &self.0.solved;
        let moves = solved.game.moves().take(MOST_RECOUNTED_MOVES + 1).collect_vec();
        let (&Answer::Number(count), 1..=MOST_RECOUNTED_MOVES) = (answer, moves.len()) else { return Ok(Vec::new()) };

        let afters: Vec<_> =
            moves.iter().map(|chosen| AfterMove::of(&solved.game, chosen, false, budget)).try_collect()?;
        let trial = |method: WrongMethodResult| Trial {
            fits: afters.iter().flatten().filter(|after| after.seems_to_win(&method)).count() as u64 == count,
            method: WrongMethodResult { words: msg!("counts-as-you", count, words = &method.words), ..method },
        };
        Ok(solved.wrong_methods(false, budget).into_iter().map(trial).collect())
    }
}
