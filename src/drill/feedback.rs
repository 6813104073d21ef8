//! Grades an answer against the engine, and says what there is to learn from it.

use std::time::Duration;

use itertools::Itertools;

use super::{Answer, Notes, Question, diagnosis};
use crate::bank::Ask;
use crate::explain::{Chapter, Derivation, DerivationCursor};
use crate::face::{Game, Goal, Measure, Move, Solved, WinningMoves};
use crate::text::{Fallible, Text, typed};
use crate::theory::{Budget, Outcome, Period};

const MOST_LISTED_MOVES: usize = 6;

#[derive(Clone)]
pub struct Attempt {
    pub question: Question,
    /// `None` for "I don't know".
    pub answer: Option<Answer>,
    pub notes: Notes,
    pub correct: bool,
    pub verdict: Text,
    pub details: Vec<Text>,
    /// The ids of the wrong methods that the feedback names, the likeliest first.
    pub diagnosis: Vec<&'static str>,
    /// How many hints were read.
    pub hints: usize,
    pub time: Duration,
    /// In a game that was played out, the position in which it was thrown away or given up.
    pub turning_point: Option<Solved>,
}

impl Question {
    pub fn grade(&self, answer: Option<Answer>, notes: Notes, budget: &Budget) -> Fallible<Attempt> {
        let notes = notes.with_answer(answer.as_ref());
        let (correct, verdict) = match &answer {
            Some(answer) => self.judge(answer, &notes, budget)?,
            None => (false, msg!("revealed").then(self.solution(budget)?)),
        };
        let mut details = Vec::new();
        if let (Some(Answer::Move(Some(chosen))), Some(game), Ask::Move) = (&answer, self.game(), self.kind) {
            let after = game.after(chosen);
            // The letters shift when a part splits or empties, and then the words have to do without them.
            let reply = |reply| after.describe_move(reply, after.part_count() == game.part_count());
            details.extend(
                after
                    .solve(Goal::Outcome, budget)?
                    .winning_moves(1, budget)?
                    .listed
                    .first()
                    .map(|best| msg!("winning-reply", reply = reply(best))),
            );
        }
        if let Some(Answer::Table(values)) = answer.as_ref().filter(|_| !correct) {
            details.push(msg!("you-wrote", values = typed::excerpt(&values.iter().join(" "))));
        }
        let slip = notes.first_wrong().map(|(sheet, cell, noted)| diagnosis::of_cell(&*sheet.table, cell, noted));
        // The user's own table is better evidence than any guess at their method.
        let named = match (slip, &answer) {
            (None, Some(answer)) if !correct => self.diagnose(answer, budget)?,
            (slip, _) => slip,
        };
        details.extend(named.as_ref().map(|named| named.words.clone()));
        let mut diagnosis = named.filter(|_| !correct).map(|named| named.ids).unwrap_or_default();
        diagnosis.extend(
            (!correct && self.kind == Ask::Move && matches!(answer, Some(Answer::Move(Some(_)))))
                .then_some(diagnosis::LOSING_MOVE),
        );
        details.extend(self.period.map(Period::in_words));
        if let Some(solved) = self.solved().filter(|_| self.ask != Ask::Table && !self.is_about_period()) {
            let is_about_winning = matches!(self.kind, Ask::Outcome | Ask::Move | Ask::Count | Ask::Play);
            let winning = if is_about_winning {
                solved.plainest_moves(MOST_LISTED_MOVES, budget)?
            } else {
                WinningMoves::default()
            };
            // A lone value, class or score would only repeat the verdict.
            let summary = solved.summary().filter(|summary| {
                summary.has_arithmetic || (self.ask != Ask::Grundy && solved.solution.measure.is_none())
            });
            // Where no one line of arithmetic gives the result, the last hint is the working.
            if !correct && !summary.as_ref().is_some_and(|summary| summary.has_arithmetic) {
                details.extend(self.engine_hints(budget)?.into_iter().last());
            }
            let is_aimed = self.ask != Ask::Grundy && self.ask != Ask::Outcome && !winning.listed.is_empty();
            details.extend(summary.map(|summary| summary.sentence.then_maybe(summary.aim.filter(|_| is_aimed))));
            if !winning.listed.is_empty() {
                details.push(msg!("winning-moves", moves = solved.listing(&winning)));
            }
        }
        budget.check()?;
        Ok(Attempt {
            question: self.clone(),
            answer,
            notes,
            correct,
            verdict,
            details,
            diagnosis,
            hints: 0,
            time: Duration::ZERO,
            turning_point: None,
        })
    }

    fn judge(&self, answer: &Answer, notes: &Notes, budget: &Budget) -> Fallible<(bool, Text)> {
        let outcome = self.solved().map(|solved| solved.solution.outcome);
        let (correct, said) = match (answer, self.game()) {
            (Answer::Move(Some(chosen)), Some(game)) if self.kind == Ask::BestMove => (
                known(known(self.solved())?.best_moves(budget)?)?.contains(chosen),
                msg!("wrong-best-move", chosen = game.label_move(chosen)),
            ),
            (Answer::Class(_), _) => (known(self.measured())? == *answer, msg!("wrong-outcome")),
            (Answer::Score(score), _) => {
                (known(self.measured())? == *answer, msg!("wrong-number", number = score.to_string()))
            }
            (Answer::Move(Some(chosen)), Some(game)) => return judge_move(game, chosen, outcome, budget),
            (Answer::Move(_), None) => (false, msg!("wrong-none")),
            (Answer::Move(None), Some(game)) => {
                (outcome != Some(Outcome::Win) || game.moves().next().is_none(), msg!("wrong-none"))
            }
            (Answer::Number(number), _) => {
                (known(self.number(budget)?)? == *number, msg!("wrong-number", number = *number))
            }
            (Answer::Outcome(said), _) => (outcome == Some(*said), msg!("wrong-outcome")),
            (Answer::Table(values), _) => {
                let wrong = known(notes.sheets.first())?.wrong_cells().count();
                let verdict = if wrong == 0 {
                    msg!("right-table", count = values.len())
                } else {
                    msg!("wrong-table", wrong, count = values.len())
                };
                return Ok((wrong == 0, verdict));
            }
        };
        Ok((correct, if correct { msg!("right") } else { said }.then(self.solution(budget)?)))
    }

    /// The right answer, as a sentence.
    pub fn solution(&self, budget: &Budget) -> Fallible<Text> {
        let number = || known(self.number(budget)?);
        let Some(solved @ Solved { game, solution: evaluation, .. }) = self.solved() else {
            return Ok(msg!("solution-warm-up", working = self.notation(), number = number()?));
        };
        let winning = if self.ask == Ask::Move { solved.plainest_moves(1, budget)?.listed.pop() } else { None };
        Ok(match (self.ask, &winning) {
            _ if self.is_about_period() => msg!("solution-number", number = number()?),
            (Ask::Table, _) => msg!("solution-table"),
            (Ask::Outcome, _) => solved.outcome_in_words(evaluation.outcome),
            (Ask::Class | Ask::Score | Ask::Fragility, _) => known(evaluation.measure)?.in_words(),
            _ if self.kind == Ask::BestMove => {
                let moves = known(solved.best_moves(budget)?)?.iter().map(|chosen| game.label_move(chosen)).join("  ");
                msg!("solution-best-move", moves).then_maybe(evaluation.measure.map(Measure::in_words))
            }
            (Ask::Move, Some(chosen)) => msg!("solution-move", chosen = game.label_move(chosen)),
            (Ask::Move, None) if evaluation.outcome == Outcome::Win && game.moves().next().is_some() => {
                msg!("moves-unlisted")
            }
            (Ask::Move, None) => msg!("solution-none"),
            (Ask::Count, _) => msg!("solution-count", number = number()?),
            _ => msg!("solution-grundy", number = number()?),
        })
    }
}

/// An answer is never marked against a result that the engine failed to reach.
fn known<T>(result: Option<T>) -> Fallible<T> {
    result.ok_or_else(|| msg!("answer-unknown"))
}

fn judge_move(game: &Game, chosen: &Move, outcome: Option<Outcome>, budget: &Budget) -> Fallible<(bool, Text)> {
    let after = game.after(chosen).solve(Goal::Outcome, budget)?;
    let written = game.label_move(chosen);
    let leaves = after.summary().and_then(|summary| summary.brief).map(Text::from);
    let leaves = leaves
        .or_else(|| Some(after.game.position()).filter(|position| position.len() <= 30).map(Text::from))
        .unwrap_or_else(|| msg!("a-position"));
    let refuted = match after.solution.outcome {
        Outcome::Lose => return Ok((true, msg!("right").then(msg!("move-wins", chosen = written, leaves)))),
        Outcome::Win => msg!("move-loses", chosen = written, leaves),
        Outcome::Draw => msg!("move-draws", chosen = written),
    };
    Ok((false, refuted.then_maybe((outcome != Some(Outcome::Win)).then(|| msg!("solution-none")))))
}

impl Attempt {
    pub fn played(&self) -> Option<&Move> {
        if let Some(Answer::Move(chosen)) = &self.answer { chosen.as_ref() } else { None }
    }

    /// The derivation, opened where the answer went wrong as far as the notes can tell.
    pub fn walk(&self, budget: &Budget) -> Fallible<DerivationCursor> {
        if let Some(solved) = &self.turning_point {
            return Ok(DerivationCursor::new(solved.derive(budget)?));
        }
        let mut walk = DerivationCursor::new(self.question.derive(budget)?);
        if let Some((sheet, cell, _)) = self.notes.first_wrong() {
            let is_its_table = |chapter: &Chapter| match chapter {
                Chapter::Table(chapter) => cell <= chapter.last_cell() && chapter.table.is_same(&*sheet.table),
                Chapter::Page(_) => false,
            };
            match walk.derivation.chapters.iter().position(is_its_table) {
                Some(chapter) => walk.go_to_chapter(chapter),
                None => walk = DerivationCursor::new(Derivation::of_cells(&sheet.table, &[cell])),
            }
            walk.go_to_cell(cell);
        } else if !self.correct && self.notes.cover_the_parts() {
            // The values were at hand, so the slip came after the tables.
            walk.go_to_chapter(walk.derivation.lookups);
        }
        Ok(walk)
    }
}
