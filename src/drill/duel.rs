//! A game against perfect play.

use std::cmp::Reverse;
use std::time::Duration;

use itertools::Itertools;

use super::{Answer, Attempt, Notes, Question};
use crate::bank::if_known;
use crate::face::{Goal, Move, Solved};
use crate::text::{Fallible, Text, list, typed};
use crate::theory::{Budget, Error, Outcome};

/// How many of its moves the engine weighs when it is losing, and how many replies it counts.
const MOST_WEIGHED_MOVES: usize = 100;
const MOST_COUNTED_REPLIES: usize = 500;

#[derive(Clone)]
struct Turn {
    before: Solved,
    chosen: Move,
    after: Solved,
    by_user: bool,
    /// Whether it turned a win or a draw into something worse.
    is_mistake: bool,
}

#[derive(Clone)]
pub struct Duel {
    start: Solved,
    user_first: bool,
    turns: Vec<Turn>,
    /// Whether a mistake was taken back.
    was_rescued: bool,
}

/// A winning move; or else one that holds the draw; or else the one that leaves the fewest right replies among the most.
fn best_move(solved: &Solved, budget: &Budget) -> Fallible<Option<Move>> {
    if let Some(winning) = solved.winning_moves(1, budget)?.listed.pop() {
        return Ok(Some(winning));
    }
    // Any other move would throw the game away, and teach that a mistake wins.
    if solved.solution.outcome == Outcome::Win && solved.game.moves().next().is_some() {
        return Err(msg!("moves-unlisted"));
    }

    let mut weighed = Vec::new();
    for chosen in solved.game.moves().take(MOST_WEIGHED_MOVES) {
        weighed.push((Ease::after(solved, &chosen, budget)?, chosen));
    }
    Ok(weighed.into_iter().min_by_key(|(ease, _)| *ease).map(|(_, chosen)| chosen))
}

/// How easy a move makes the game for the opponent. Each field outranks those after it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Ease {
    is_decided: bool,
    /// In millionths.
    share_of_right_replies: u64,
    replies: Reverse<u64>,
}

impl Ease {
    fn after(solved: &Solved, chosen: &Move, budget: &Budget) -> Result<Self, Error> {
        let after = solved.game.after(chosen);
        let replies = after.moves().take(MOST_COUNTED_REPLIES).count() as u64;
        let mut is_decided = true;
        let mut right = replies;
        if let Some(after) = if_known(after.solve(Goal::Outcome, budget))? {
            is_decided = after.solution.outcome != Outcome::Draw;
            right = if_known(after.winning_moves(0, budget))?.and_then(|winning| winning.count).unwrap_or(replies);
        }
        let share_of_right_replies = right.saturating_mul(1_000_000).checked_div(replies).unwrap_or(u64::MAX);
        Ok(Self { is_decided, share_of_right_replies, replies: Reverse(replies) })
    }
}

impl Duel {
    pub fn new(start: Solved, user_first: bool, budget: &Budget) -> Fallible<Self> {
        let mut duel = Self { start, user_first, turns: Vec::new(), was_rescued: false };
        duel.reply(budget)?;
        Ok(duel)
    }

    pub fn position(&self) -> &Solved {
        self.turns.last().map_or(&self.start, |turn| &turn.after)
    }

    fn is_users_turn(&self) -> bool {
        self.turns.len().is_multiple_of(2) == self.user_first
    }

    /// The result for the user, once the game is over. A drawn position that comes round again ends it.
    pub fn result(&self) -> Option<Outcome> {
        let position = &self.position().game;
        let outcome = self.position().solution.outcome;
        if position.moves().next().is_none() {
            return Some(Outcome::wins_if((outcome == Outcome::Win) == self.is_users_turn()));
        }
        let repeats = || {
            self.turns.iter().rev().skip(1).step_by(2).any(|turn| turn.before.game.identity() == position.identity())
        };
        (outcome == Outcome::Draw && repeats()).then_some(Outcome::Draw)
    }

    /// Makes the user's move and the engine's reply. If the engine cannot follow, neither is made.
    pub fn play(&mut self, chosen: Move, budget: &Budget) -> Fallible<()> {
        self.record(chosen, budget)?;
        self.reply(budget).inspect_err(|_| drop(self.turns.pop()))
    }

    fn reply(&mut self, budget: &Budget) -> Fallible<()> {
        if self.is_users_turn() || self.result().is_some() {
            return Ok(());
        }
        match best_move(self.position(), budget)? {
            Some(chosen) => self.record(chosen, budget),
            None => Ok(()),
        }
    }

    fn record(&mut self, chosen: Move, budget: &Budget) -> Fallible<()> {
        let before = self.position().clone();
        let after = before.game.after(&chosen).solve(Goal::Outcome, budget)?;
        let is_mistake = matches!(
            (before.solution.outcome, after.solution.outcome),
            (Outcome::Win, Outcome::Win | Outcome::Draw) | (Outcome::Draw, Outcome::Win)
        );
        self.turns.push(Turn { before, chosen, after, by_user: self.is_users_turn(), is_mistake });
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
        self.start.solution.outcome == Outcome::wins_if(!self.user_first)
    }

    /// What the engine has just done, without letters, which shift as parts split and empty.
    pub fn news(&self) -> Option<Text> {
        let turn = self.turns.last().filter(|turn| !turn.by_user)?;
        Some(msg!("engine-played", words = turn.before.game.describe_move(&turn.chosen, false)))
    }

    /// The game as an attempt at the question. It is right if the user never let the best result slip.
    pub fn attempt(&self, question: &Question, notes: Notes, was_rescued: bool, budget: &Budget) -> Fallible<Attempt> {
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
                turn.before.game.write_move(&turn.chosen),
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
            details.push(msg!("duel-wrong-side").then(self.start.solution.outcome.in_words()));
        }
        if let Some((index, Turn { before, chosen, .. })) = mistake {
            let better = before.game.write_move(&best_move(before, budget)?.ok_or_else(|| msg!("moves-unlisted"))?);
            details.push(msg!(
                "duel-mistake",
                number = index + 1,
                chosen = before.game.write_move(chosen),
                position = typed::excerpt(&before.game.position()),
                better
            ));
        }
        if result.is_none() {
            let winning = self.position().winning_moves(3, budget)?;
            details.extend(
                (!winning.listed.is_empty()).then(|| msg!("winning-moves", moves = self.position().listing(&winning))),
            );
        }
        let diagnosis = match mistake {
            Some((_, turn)) => {
                question.turned_to(turn.before.clone()).diagnose(&Answer::Move(Some(turn.chosen.clone())), budget)?
            }
            None => None,
        };
        details.extend(diagnosis.as_ref().map(|diagnosis| diagnosis.words.clone()));
        let correct = result.is_some_and(|result| result != Outcome::Lose) && mistake.is_none() && !was_rescued;
        let turning_point =
            mistake.map(|(_, turn)| turn.before.clone()).or_else(|| result.is_none().then(|| self.position().clone()));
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
