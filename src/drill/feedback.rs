//! Grades an answer against the engine, and says what there is to learn from it.

use std::sync::Arc;
use std::time::Duration;

use itertools::Itertools;

use super::{Answer, Notes, Question, diagnosis};
use crate::bank::Ask;
use crate::explain::{Chapter, Derivation, DerivationCursor};
use crate::games::{Game, Goal, Measure, Move, WinningMoves};
use crate::text::{Fallible, Text, typed};
use crate::theory::{Outcome, Period, work};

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
    pub turning_point: Option<Arc<dyn Game>>,
}

impl Question {
    pub fn grade(&self, answer: Option<Answer>, notes: Notes) -> Fallible<Attempt> {
        let notes = notes.with_answer(answer.as_ref());
        let (correct, verdict) = match &answer {
            Some(answer) => self.judge(answer, &notes)?,
            None => (false, msg!("revealed").then(self.solution()?)),
        };
        let mut details = Vec::new();
        if let (Some(Answer::Move(Some(chosen))), Some(game), Ask::Move) = (&answer, self.game(), self.kind) {
            let after = game.after(chosen);
            // The letters shift when a part splits or empties, and then the words have to do without them.
            let reply = |reply| after.describe_move(reply, after.part_count() == game.part_count());
            details
                .extend(after.winning_moves(1)?.listed.first().map(|best| msg!("winning-reply", reply = reply(best))));
        }
        if let Some(Answer::Table(values)) = answer.as_ref().filter(|_| !correct) {
            details.push(msg!("you-wrote", values = typed::excerpt(&values.iter().join(" "))));
        }
        let slip = notes.first_wrong().map(|(sheet, cell, noted)| diagnosis::of_cell(&*sheet.table, cell, noted));
        // The user's own table is better evidence than any guess at their method.
        let named = slip.or_else(|| self.diagnose(answer.as_ref().filter(|_| !correct)?));
        details.extend(named.as_ref().map(|named| named.words.clone()));
        let mut diagnosis = named.filter(|_| !correct).map(|named| named.ids).unwrap_or_default();
        diagnosis.extend(
            (!correct && self.kind == Ask::Move && matches!(answer, Some(Answer::Move(Some(_)))))
                .then_some(diagnosis::LOSING_MOVE),
        );
        let period = (self.kind == Ask::Pattern).then(|| self.drawn.subject.period()).flatten();
        details.extend(period.map(Period::in_words));
        if let Some(game) = self.game().filter(|_| self.ask != Ask::Table && !self.is_about_period()) {
            let is_about_winning = matches!(self.kind, Ask::Outcome | Ask::Move | Ask::Count | Ask::Play);
            let winning = if is_about_winning {
                WinningMoves::plainest(&**game, MOST_LISTED_MOVES)?
            } else {
                WinningMoves::default()
            };
            // A lone value, class or score would only repeat the verdict.
            let summary = game
                .summary(self.ask.goal())
                .filter(|summary| summary.has_arithmetic || (self.ask != Ask::Grundy && game.measure().is_none()));
            // Where no one line of arithmetic gives the result, the last hint is the working.
            if !correct && !summary.as_ref().is_some_and(|summary| summary.has_arithmetic) {
                details.extend(self.engine_hints()?.into_iter().last());
            }
            let is_aimed = self.ask != Ask::Grundy && self.ask != Ask::Outcome && !winning.listed.is_empty();
            details.extend(summary.map(|summary| summary.sentence.then_maybe(summary.aim.filter(|_| is_aimed))));
            if !winning.listed.is_empty() {
                details.push(msg!("winning-moves", moves = winning.listing(&**game)));
            }
        }
        work::unless_cut_short(Ok(()))?;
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

    fn judge(&self, answer: &Answer, notes: &Notes) -> Fallible<(bool, Text)> {
        let outcome = self.evaluation().map(|evaluation| evaluation.outcome);
        let (correct, said) = match (answer, self.game()) {
            (Answer::Move(Some(chosen)), Some(game)) if self.kind == Ask::BestMove => {
                (known(game.best_moves())?.contains(chosen), msg!("wrong-best-move", chosen = game.label_move(chosen)))
            }
            (Answer::Class(_), _) => (known(self.measured())? == *answer, msg!("wrong-outcome")),
            (Answer::Score(score), _) => {
                (known(self.measured())? == *answer, msg!("wrong-number", number = score.to_string()))
            }
            (Answer::Move(Some(chosen)), Some(game)) => return judge_move(game, chosen, outcome),
            (Answer::Move(_), None) => (false, msg!("wrong-none")),
            (Answer::Move(None), Some(game)) => {
                (outcome != Some(Outcome::Win) || game.moves().next().is_none(), msg!("wrong-none"))
            }
            (Answer::Number(number), _) => (known(self.number())? == *number, msg!("wrong-number", number = *number)),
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
        Ok((correct, if correct { msg!("right") } else { said }.then(self.solution()?)))
    }

    /// The right answer, as a sentence.
    pub fn solution(&self) -> Fallible<Text> {
        let number = || known(self.number());
        let (Some(game), Some(evaluation)) = (self.game(), self.evaluation()) else {
            return Ok(msg!("solution-warm-up", working = self.notation(), number = number()?));
        };
        let winning = if self.ask == Ask::Move { WinningMoves::plainest(&**game, 1)?.listed.pop() } else { None };
        Ok(match (self.ask, &winning) {
            _ if self.is_about_period() => msg!("solution-number", number = number()?),
            (Ask::Table, _) => msg!("solution-table"),
            (Ask::Outcome, _) => game.outcome_in_words(evaluation.outcome),
            (Ask::Class | Ask::Score | Ask::Fragility, _) => known(game.measure())?.in_words(),
            _ if self.kind == Ask::BestMove => {
                let moves = known(game.best_moves())?.iter().map(|chosen| game.label_move(chosen)).join("  ");
                msg!("solution-best-move", moves).then_maybe(game.measure().map(Measure::in_words))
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
    work::unless_cut_short(result.ok_or_else(|| msg!("answer-unknown")))
}

fn judge_move(game: &Arc<dyn Game>, chosen: &Move, outcome: Option<Outcome>) -> Fallible<(bool, Text)> {
    let after = game.after(chosen);
    let written = game.label_move(chosen);
    let leaves = after.summary(Goal::Outcome).and_then(|summary| summary.brief).map(Text::from);
    let leaves = leaves
        .or_else(|| Some(after.position()).filter(|position| position.len() <= 30).map(Text::from))
        .unwrap_or_else(|| msg!("a-position"));
    let refuted = match after.evaluate(Goal::Outcome)?.outcome {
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
    pub fn walk(&self) -> Fallible<DerivationCursor> {
        if let Some(game) = &self.turning_point {
            return game.derive(Goal::Outcome).map(DerivationCursor::new);
        }
        let mut walk = DerivationCursor::new(self.question.derive()?);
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
