//! A game against perfect play.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::bank::if_known;
use crate::drill::feedback::{Marking, diagnose};
use crate::drill::question::{Answer, Question};
use crate::rules::Move;
use crate::solve::Goal;
use crate::teach::Solved;
use crate::text::{Fallible, Text, list, typed};
use crate::theory::{Budget, Error, Outcome};

/// How many of its moves the engine weighs when it is losing, and how many replies it counts.
const MOST_WEIGHED_MOVES: usize = 100;
const MOST_COUNTED_REPLIES: usize = 500;
const MOST_LISTED_MOVES: usize = 3;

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

    /// The game is right if the user never let the best result slip, and took no mistake back.
    pub fn mark(&self, question: &Question, changed_sides: bool, budget: &Budget) -> Fallible<Marking> {
        let result = self.result();
        let was_rescued = changed_sides || self.was_rescued;
        let mistake = self.turns.iter().find_position(|turn| turn.is_users_mistake());
        let verdict = match result {
            Some(Outcome::Win) if was_rescued => msg!("duel-won-with-undo"),
            Some(Outcome::Win) => msg!("duel-won"),
            Some(Outcome::Lose) => msg!("duel-lost"),
            Some(Outcome::Draw) => msg!("duel-drawn"),
            None => msg!("duel-resigned"),
        };
        let correct = matches!(result, Some(Outcome::Win | Outcome::Draw)) && mistake.is_none() && !was_rescued;
        let mut marking = Marking::bare(correct, verdict);

        if !self.turns.is_empty() {
            marking.details.push(list(self.turns.iter().zip(1..).map(|(turn, number)| turn.in_words(number))));
        }
        if self.chose_the_losing_side() {
            marking.details.push(msg!("duel-wrong-side").then(self.start.solution.outcome.in_words()));
        }
        if let Some((index, turn)) = mistake {
            marking.details.push(turn.correction(index + 1, budget)?);
        }
        if result.is_none() {
            let winning = self.position().winning_moves(MOST_LISTED_MOVES, budget)?;
            if !winning.listed.is_empty() {
                marking.details.push(msg!("winning-moves", moves = self.position().listing(&winning)));
            }
            marking.turning_point = Some(self.position().clone());
        }

        if let Some((_, turn)) = mistake {
            let wrong = Answer::Move(Some(turn.chosen.clone()));
            if let Some(cause) = diagnose(&question.at_position(&turn.before), &wrong, budget)? {
                marking.details.push(cause.words);
                marking.diagnosis = cause.ids;
            }
            marking.turning_point = Some(turn.before.clone());
        }
        Ok(marking)
    }
}

impl Turn {
    fn is_users_mistake(&self) -> bool {
        self.by_user && self.is_mistake
    }

    fn in_words(&self, number: usize) -> Text {
        let mut chosen = self.before.game.write_move(&self.chosen);
        if self.is_users_mistake() {
            chosen.push_str(" ✗");
        }
        if self.by_user { msg!("turn-yours", number, chosen) } else { msg!("turn-engines", number, chosen) }
    }

    fn correction(&self, number: usize, budget: &Budget) -> Fallible<Text> {
        let game = &self.before.game;
        let better = best_move(&self.before, budget)?.ok_or_else(|| msg!("moves-unlisted"))?;
        let (chosen, better) = (game.write_move(&self.chosen), game.write_move(&better));
        Ok(msg!("duel-mistake", number, chosen, position = typed::excerpt(&game.position()), better))
    }
}
