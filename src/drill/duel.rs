//! A game against perfect play.

use std::sync::Arc;
use std::time::Duration;

use itertools::Itertools;

use super::{Answer, Attempt, Notes, Question};
use crate::games::{Game, Goal, Move};
use crate::text::{Fallible, Text, list, typed};
use crate::theory::Outcome;

/// How many of its moves the engine weighs when it is losing, and how many replies it counts.
const MOST_WEIGHED_MOVES: usize = 100;
const MOST_COUNTED_REPLIES: usize = 500;

#[derive(Clone)]
struct Turn {
    before: Arc<dyn Game>,
    chosen: Move,
    by_user: bool,
    /// Whether it turned a win or a draw into something worse.
    is_mistake: bool,
}

#[derive(Clone)]
pub struct Duel {
    start: Arc<dyn Game>,
    user_first: bool,
    turns: Vec<Turn>,
    /// Whether a mistake was taken back.
    was_rescued: bool,
}

fn outcome(game: &Arc<dyn Game>) -> Fallible<Outcome> {
    game.evaluate(Goal::Outcome).map(|evaluation| evaluation.outcome)
}

/// A winning move; or else one that holds the draw; or else the one that leaves the fewest right replies among the most.
fn best_move(game: &Arc<dyn Game>) -> Fallible<Option<Move>> {
    if let Some(winning) = game.winning_moves(1)?.listed.pop() {
        return Ok(Some(winning));
    }
    // Any other move would throw the game away, and teach that a mistake wins.
    if outcome(game)? == Outcome::Win && game.moves().next().is_some() {
        return Err(msg!("moves-unlisted"));
    }
    let ease = |chosen: &Move| {
        let after = game.after(chosen);
        let replies = after.moves().take(MOST_COUNTED_REPLIES).count() as u64;
        let right = after.winning_moves(0).ok().and_then(|winning| winning.count).unwrap_or(replies);
        let share = right.saturating_mul(1_000_000).checked_div(replies).unwrap_or(u64::MAX);
        (outcome(&after) != Ok(Outcome::Draw), share, std::cmp::Reverse(replies))
    };
    Ok(game.moves().take(MOST_WEIGHED_MOVES).min_by_key(ease))
}

impl Duel {
    pub fn new(start: Arc<dyn Game>, user_first: bool) -> Fallible<Self> {
        let mut duel = Self { start, user_first, turns: Vec::new(), was_rescued: false };
        duel.reply().map(|()| duel)
    }

    pub fn position(&self) -> Arc<dyn Game> {
        self.turns.last().map_or_else(|| self.start.clone(), |turn| turn.before.after(&turn.chosen))
    }

    fn is_users_turn(&self) -> bool {
        self.turns.len().is_multiple_of(2) == self.user_first
    }

    /// The result for the user, once the game is over. A drawn position that comes round again ends it.
    pub fn result(&self) -> Option<Outcome> {
        let position = self.position();
        let outcome = outcome(&position).ok()?;
        if position.moves().next().is_none() {
            return Some(Outcome::wins_if((outcome == Outcome::Win) == self.is_users_turn()));
        }
        let repeats =
            || self.turns.iter().rev().skip(1).step_by(2).any(|turn| turn.before.identity() == position.identity());
        (outcome == Outcome::Draw && repeats()).then_some(Outcome::Draw)
    }

    /// Makes the user's move and the engine's reply. If the engine cannot follow, neither is made.
    pub fn play(&mut self, chosen: Move) -> Fallible<()> {
        let length = self.turns.len();
        self.record(chosen).and_then(|()| self.reply()).inspect_err(|_| self.turns.truncate(length))
    }

    fn reply(&mut self) -> Fallible<()> {
        if self.is_users_turn() || self.result().is_some() {
            return Ok(());
        }
        best_move(&self.position())?.map_or(Ok(()), |chosen| self.record(chosen))
    }

    fn record(&mut self, chosen: Move) -> Fallible<()> {
        let before = self.position();
        let is_mistake = matches!(
            (outcome(&before)?, outcome(&before.after(&chosen))?),
            (Outcome::Win, Outcome::Win | Outcome::Draw) | (Outcome::Draw, Outcome::Win)
        );
        self.turns.push(Turn { before, chosen, by_user: self.is_users_turn(), is_mistake });
        Ok(())
    }

    /// Takes back the user's last move. False if they have made none.
    pub fn undo(&mut self) -> bool {
        let Some(last) = self.turns.iter().rposition(|turn| turn.by_user) else { return false };
        self.was_rescued |= self.turns[last].is_mistake;
        self.turns.truncate(last);
        true
    }

    pub fn chose_the_losing_side(&self) -> bool {
        outcome(&self.start) == Ok(Outcome::wins_if(!self.user_first))
    }

    /// What the engine has just done, without letters, which shift as parts split and empty.
    pub fn news(&self) -> Option<Text> {
        let turn = self.turns.last().filter(|turn| !turn.by_user)?;
        Some(msg!("engine-played", words = turn.before.describe_move(&turn.chosen, false)))
    }

    /// The game as an attempt at the question. It is right if the user never let the best result slip.
    pub fn attempt(&self, question: &Question, notes: Notes, was_rescued: bool) -> Fallible<Attempt> {
        let mistake = self.turns.iter().find_position(|turn| turn.by_user && turn.is_mistake);
        let (result, was_rescued) = (self.result(), was_rescued || self.was_rescued);
        let verdict = match result {
            Some(Outcome::Win) if was_rescued => msg!("duel-won-with-undo"),
            Some(Outcome::Win) => msg!("duel-won"),
            Some(Outcome::Lose) => msg!("duel-lost"),
            Some(Outcome::Draw) => msg!("duel-drawn"),
            None => msg!("duel-resigned"),
        };
        let written = |(index, turn): (usize, &Turn)| {
            let chosen = format!(
                "{}{}",
                turn.before.write_move(&turn.chosen),
                if turn.by_user && turn.is_mistake { " ✗" } else { "" }
            );
            if turn.by_user {
                msg!("turn-yours", number = index + 1, chosen)
            } else {
                msg!("turn-engines", number = index + 1, chosen)
            }
        };
        let mut details = vec![list(self.turns.iter().enumerate().map(written))];
        details.retain(|_| !self.turns.is_empty());
        if self.chose_the_losing_side() {
            details.push(msg!("duel-wrong-side").then(outcome(&self.start)?.in_words()));
        }
        if let Some((index, Turn { before, chosen, .. })) = mistake {
            let better = before.write_move(&best_move(before)?.ok_or_else(|| msg!("moves-unlisted"))?);
            details.push(msg!(
                "duel-mistake",
                number = index + 1,
                chosen = before.write_move(chosen),
                position = typed::excerpt(&before.position()),
                better
            ));
        }
        if result.is_none() {
            let winning = self.position().winning_moves(3)?;
            details.extend(
                (!winning.listed.is_empty()).then(|| msg!("winning-moves", moves = winning.listing(&*self.position()))),
            );
        }
        let diagnosis = mistake.and_then(|(_, turn)| {
            question.turned_to(turn.before.clone()).ok()?.diagnose(&Answer::Move(Some(turn.chosen.clone())))
        });
        details.extend(diagnosis.as_ref().map(|diagnosis| diagnosis.words.clone()));
        let correct = result.is_some_and(|result| result != Outcome::Lose) && mistake.is_none() && !was_rescued;
        let turning_point =
            mistake.map(|(_, turn)| turn.before.clone()).or_else(|| result.is_none().then(|| self.position()));
        let diagnosis = diagnosis.map(|diagnosis| diagnosis.ids).unwrap_or_default();
        Ok(Attempt {
            question: question.clone(),
            answer: None,
            notes,
            correct,
            verdict,
            details,
            diagnosis,
            hints: 0,
            time: Duration::ZERO,
            turning_point,
        })
    }
}
