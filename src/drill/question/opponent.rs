//! The move that the engine makes.

use std::cmp::Reverse;

use crate::bank::if_known;
use crate::rules::Move;
use crate::solve::Goal;
use crate::teach::Solved;
use crate::text::Fallible;
use crate::theory::{Budget, Error, Outcome};

/// How many of its moves the engine weighs when it is losing, and how many replies it counts.
const MOST_WEIGHED_MOVES: usize = 100;
const MOST_COUNTED_REPLIES: usize = 500;

/// A winning move; or else one that holds the draw; or else the one that leaves the fewest right replies among the most.
pub fn best_move(solved: &Solved, budget: &Budget) -> Fallible<Option<Move>> {
    if solved.game.sum.play().has_score() {
        return Ok(solved.best_moves(budget)?.ok_or_else(|| msg!("moves-unlisted"))?.into_iter().next());
    }
    if let Some(winning) = solved.winning_moves(1, budget)?.listed.pop() {
        return Ok(Some(winning));
    }
    // Any other move would throw the game away, and teach that a mistake wins.
    if solved.solution.outcome == Outcome::Win && solved.game.moves().next().is_some() {
        return Err(msg!("moves-unlisted"));
    }

    // A move that holds the draw may be any of them.
    let most = if solved.solution.outcome == Outcome::Draw { usize::MAX } else { MOST_WEIGHED_MOVES };
    let mut weighed = Vec::new();
    for chosen in solved.game.moves().take(most) {
        weighed.push((Ease::after(solved, &chosen, budget)?, chosen));
    }
    Ok(weighed.into_iter().min_by_key(|(ease, _)| *ease).map(|(_, chosen)| chosen))
}

/// How easy a move makes the game for the opponent. Each field outranks those after it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Ease {
    is_decided: bool,
    /// The moves to a drawn ending, where endless play would lose.
    moves_to_draw: Option<u32>,
    /// In millionths.
    share_of_right_replies: u64,
    replies: Reverse<u64>,
}

impl Ease {
    fn after(solved: &Solved, chosen: &Move, budget: &Budget) -> Result<Self, Error> {
        let after = solved.game.after(chosen);
        let replies = after.moves().take(MOST_COUNTED_REPLIES).count() as u64;
        let mut is_decided = true;
        let mut moves_to_draw = None;
        let mut right = replies;
        if let Some(after) = if_known(after.solve(Goal::Outcome, budget))? {
            is_decided = after.solution.outcome != Outcome::Draw;
            moves_to_draw = after.solution.remoteness.filter(|_| !is_decided);
            right = if_known(after.winning_moves(0, budget))?.and_then(|winning| winning.count).unwrap_or(replies);
        }
        let share_of_right_replies = right.saturating_mul(1_000_000).checked_div(replies).unwrap_or(u64::MAX);
        Ok(Self { is_decided, moves_to_draw, share_of_right_replies, replies: Reverse(replies) })
    }
}
