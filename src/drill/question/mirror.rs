//! A mirror strategy: whatever the opponent does, make the position symmetric again.

use std::collections::HashSet;

use crate::bank::{Candidate, HINTS};
use crate::games::Gauge;
use crate::rules::Move;
use crate::solve::{Goal, Prospect};
use crate::teach::{Game, Solved};
use crate::text::{Fallible, Text, typed};
use crate::theory::{Budget, Outcome};

const MOST_SYMMETRIC_POSITIONS: usize = 20_000;

#[derive(Clone)]
pub struct Mirror(Gauge);

fn wins(game: &Game, chosen: &Move, budget: &Budget) -> Fallible<bool> {
    let after = game.after(chosen).solve(Goal::Outcome, budget)?;
    Ok(Prospect::of(&game.sum, chosen, &after.solution).outcome() == Outcome::Win)
}

impl Mirror {
    pub fn of(candidate: &Candidate<'_>) -> Fallible<Self> {
        let (Some(general), Some(script)) = (candidate.general, &candidate.extras.mirror) else {
            return Err(msg!("ask-needs-mirror"));
        };
        Gauge::new(general, script).map(Self).map_err(|reason| msg!("in-key", key = "mirror", reason))
    }

    pub fn is_symmetric(&self, game: &Game, budget: &Budget) -> Fallible<bool> {
        self.0.holds(game, budget).map_err(|reason| msg!("in-key", key = "mirror", reason))
    }

    /// A move that wins at once needs to restore nothing.
    fn is_restored_by(&self, game: &Game, chosen: &Move, budget: &Budget) -> Fallible<bool> {
        let after = game.after(chosen);
        if after.moves().next().is_none() { wins(game, chosen, budget) } else { self.is_symmetric(&after, budget) }
    }

    pub fn replies(&self, game: &Game, budget: &Budget) -> Fallible<Vec<Move>> {
        let mut replies = Vec::new();
        for chosen in game.moves() {
            if self.is_restored_by(game, &chosen, budget)? {
                replies.push(chosen);
            }
        }
        Ok(replies)
    }

    /// A move that wins is never a mistake. If it breaks the mirror, it is only not what is being drilled.
    pub fn refuse_other_wins(&self, Solved { game, .. }: &Solved, chosen: &Move, budget: &Budget) -> Fallible<()> {
        let is_other_win = wins(game, chosen, budget)? && !self.is_restored_by(game, chosen, budget)?;
        if is_other_win && !self.replies(game, budget)?.is_empty() {
            return Err(msg!("mirror-other-win"));
        }
        Ok(())
    }

    /// Searches all play in which the mirror is kept. It fails unless that always goes on to a win.
    pub fn ensure_it_wins(&self, start: &Game, budget: &Budget) -> Fallible<()> {
        let after_replies = |game: &Game| -> Fallible<Vec<Game>> {
            Ok(self.replies(game, budget)?.iter().map(|reply| game.after(reply)).collect())
        };
        let mut waiting = if self.is_symmetric(start, budget)? { vec![start.clone()] } else { after_replies(start)? };
        let mut seen = HashSet::new();

        while let Some(symmetric) = waiting.pop() {
            budget.pulse()?;
            let position = symmetric.position();
            if !seen.insert(position.clone()) {
                continue;
            }
            if seen.len() > MOST_SYMMETRIC_POSITIONS {
                return Err(msg!("search-too-wide", limit = MOST_SYMMETRIC_POSITIONS));
            }
            if symmetric.solve(Goal::Outcome, budget)?.solution.outcome != Outcome::Lose {
                return Err(msg!("mirror-not-lost", position = typed::excerpt(&position)));
            }

            for chosen in symmetric.moves() {
                let broken = symmetric.after(&chosen);
                let mended = after_replies(&broken)?;
                if mended.is_empty() && broken.moves().next().is_some() {
                    let chosen = symmetric.name_move(&chosen);
                    return Err(msg!("mirror-no-reply", position = typed::excerpt(&position), chosen));
                }
                waiting.extend(mended);
            }
        }
        Ok(())
    }

    /// `None` once the mirror is beyond repair.
    pub fn hints(&self, game: &Game, budget: &Budget) -> Fallible<Option<[Text; HINTS]>> {
        if self.is_symmetric(game, budget)? {
            return Ok(Some([msg!("hint-mirror-twins"), msg!("hint-mirror-pair-up"), msg!("hint-mirror-already")]));
        }
        let Some(reply) = self.replies(game, budget)?.pop() else { return Ok(None) };
        let restoring = msg!("hint-mirror-reply", chosen = game.name_move(&reply));
        Ok(Some([msg!("hint-mirror-twins"), msg!("hint-mirror-one-away"), restoring]))
    }
}
