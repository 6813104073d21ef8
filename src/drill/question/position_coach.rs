//! The hints, the recap and the diagnosis that any question about a position gets from its solution.

use super::answer::Answer;
use super::task::{Coach, Recap, Trial};
use crate::bank::{HINTS, if_known};
use crate::explain::{Chapter, Clues, Derivation, Layout};
use crate::rules::Move;
use crate::solve::{Goal, WinningMoves};
use crate::teach::{Game, Solved, WrongMethodResult};
use crate::text::{Fallible, Text};
use crate::theory::{Budget, Error, Outcome};

const MOST_LISTED_MOVES: usize = 6;

pub struct PositionCoach {
    pub solved: Solved,
    pub focus: Focus,
    /// Whether the recap lists the winning moves.
    pub lists_moves: bool,
    pub diagnoses: bool,
    /// In place of the derivation's own.
    pub first_hint: Option<Text>,
}

/// How far into the derivation a question goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Focus {
    /// A Grundy value, or what a game has in its place.
    Value,
    Winner,
    OneMove,
    EveryMove,
}

impl PositionCoach {
    pub fn new(solved: &Solved, focus: Focus) -> Self {
        Self { solved: solved.clone(), focus, lists_moves: focus != Focus::Value, diagnoses: true, first_hint: None }
    }

    fn is_about_moves(&self) -> bool {
        matches!(self.focus, Focus::OneMove | Focus::EveryMove)
    }

    pub fn hints_from(&self, derivation: &Derivation) -> [Text; HINTS] {
        let Some(clues) = self.clues(derivation) else {
            return [self.method(derivation), msg!("hint-over"), msg!("hint-over")];
        };
        let idea = self.first_hint.clone().or(clues.idea).unwrap_or_else(|| self.method(derivation));
        let almost = match clues.almost_move {
            Some(almost_move) if self.is_about_moves() => almost_move,
            _ => clues.almost,
        };
        [idea, clues.values, almost]
    }

    fn clues(&self, derivation: &Derivation) -> Option<Clues> {
        let mut all = derivation.chapters.iter().filter_map(|chapter| match chapter {
            Chapter::Page(page) => page.clues.clone(),
            Chapter::Table(_) => None,
        });
        // Without Grundy values, the first page settles who wins by starting, and any second goes further.
        let first_page_settles_it =
            matches!(self.focus, Focus::Winner | Focus::OneMove) && self.solved.solution.measure.is_some();
        if first_page_settles_it { all.next() } else { all.next_back() }
    }

    fn method(&self, derivation: &Derivation) -> Text {
        let first_step = match &derivation.chapters[0] {
            Chapter::Table(chapter) if matches!(chapter.table.layout(), Layout::Graph(_)) => msg!("hint-graph"),
            Chapter::Table(_) => msg!("hint-table"),
            Chapter::Page(page) => page.slides[0].caption.clone(),
        };
        let ends_in_xor = self.solved.game.part_count() > 1 && self.solved.solution.grundy.is_some();
        first_step.then_maybe(ends_in_xor.then(|| msg!("hint-xor")))
    }
}

impl Coach for PositionCoach {
    fn hints(&self, budget: &Budget) -> Fallible<[Text; HINTS]> {
        Ok(self.hints_from(&self.derive(budget)?))
    }

    fn derive(&self, budget: &Budget) -> Fallible<Derivation> {
        Ok(self.solved.derive(budget)?)
    }

    fn recap(&self, budget: &Budget) -> Fallible<Option<Recap>> {
        let solved = &self.solved;
        let winning =
            if self.lists_moves { solved.plainest_moves(MOST_LISTED_MOVES, budget)? } else { WinningMoves::default() };
        let has_moves = !winning.listed.is_empty();
        let mut recap = Recap { summary: None, has_arithmetic: false, winning_moves: None };

        // A lone value, class or score would only repeat the verdict.
        let verdict_has_value = self.focus == Focus::Value || solved.solution.measure.is_some();
        if let Some(summary) = solved.summary()
            && (summary.has_arithmetic || !verdict_has_value)
        {
            let aim = if has_moves && self.is_about_moves() { summary.aim } else { None };
            recap.summary = Some(summary.sentence.then_maybe(aim));
            recap.has_arithmetic = summary.has_arithmetic;
        }
        if has_moves {
            recap.winning_moves = Some(msg!("winning-moves", moves = solved.listing(&winning)));
        }
        Ok(Some(recap))
    }

    fn trials(&self, answer: &Answer, budget: &Budget) -> Fallible<Vec<Trial>> {
        if !self.diagnoses {
            return Ok(Vec::new());
        }
        let before = self.solved.wrong_methods(true, budget);
        let Some(chosen) = answer.chosen_move() else { return Ok(Trial::all(before, answer)) };

        let Some(after) = AfterMove::of(&self.solved.game, chosen, true, budget)? else { return Ok(Vec::new()) };
        let trial = |mut method: WrongMethodResult| {
            let fits = after.seems_to_win(&method);
            if let Some(result) = after.result_of(&method) {
                method.words = msg!("after-your-move", words = &result.words);
            }
            Trial { method, fits }
        };
        Ok(before.into_iter().map(trial).collect())
    }
}

/// The position after a move, as it is and as each wrong method takes it.
pub struct AfterMove {
    outcome: Outcome,
    results: Vec<WrongMethodResult>,
}

impl AfterMove {
    /// `None` if it is beyond the engine.
    pub fn of(game: &Game, chosen: &Move, thorough: bool, budget: &Budget) -> Result<Option<Self>, Error> {
        let after = if_known(game.after(chosen).solve(Goal::Outcome, budget))?;
        Ok(after.map(|after| Self { outcome: after.solution.outcome, results: after.wrong_methods(thorough, budget) }))
    }

    fn result_of(&self, method: &WrongMethodResult) -> Option<&WrongMethodResult> {
        self.results.iter().find(|result| result.is_by_method_of(method))
    }

    /// Whether a method takes the move for a winning one. Where it has nothing to get wrong, it gets the truth.
    pub fn seems_to_win(&self, before: &WrongMethodResult) -> bool {
        let outcome = self.result_of(before).map_or(self.outcome, |result| result.outcome);
        before.outcome == Outcome::Win && outcome == Outcome::Lose
    }
}
