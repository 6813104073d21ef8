//! A game against perfect play.

use itertools::Itertools;

use crate::drill::feedback::Marking;
use crate::drill::question::{Mirror, best_move};
use crate::rules::Move;
use crate::solve::{Goal, Prospect};
use crate::teach::Solved;
use crate::text::{Fallible, Text, list, typed};
use crate::theory::{Budget, Outcome};

const MOST_LISTED_MOVES: usize = 3;

#[derive(Clone)]
struct Turn {
    before: Solved,
    chosen: Move,
    after: Solved,
    by_user: bool,
    /// Whether it gave away a win, a draw or some of the score.
    is_mistake: bool,
}

#[derive(Clone)]
pub struct Duel {
    start: Solved,
    user_first: bool,
    turns: Vec<Turn>,
    /// Whether a mistake was taken back.
    was_rescued: bool,
    /// What each of the user's moves has to restore, in a game that drills that.
    mirror: Option<Mirror>,
}

impl Duel {
    pub fn new(start: Solved, user_first: bool, budget: &Budget) -> Fallible<Self> {
        let mut duel = Self { start, user_first, turns: Vec::new(), was_rescued: false, mirror: None };
        duel.reply(budget)?;
        Ok(duel)
    }

    pub fn keeping(self, mirror: Option<Mirror>) -> Self {
        Self { mirror, ..self }
    }

    pub fn position(&self) -> &Solved {
        self.turns.last().map_or(&self.start, |turn| &turn.after)
    }

    fn is_users_turn(&self) -> bool {
        self.turns.last().map_or(self.user_first, |turn| turn.by_user == turn.before.game.sum.keeps_turn(&turn.chosen))
    }

    /// The result for the user, once the game is over.
    pub fn result(&self) -> Option<Outcome> {
        (self.is_over() || self.is_endless()).then(|| Outcome::of_lead(self.final_lead()))
    }

    fn is_over(&self) -> bool {
        self.position().game.moves().next().is_none()
    }

    /// What the user has scored so far, less what the engine has.
    fn lead(&self) -> i128 {
        let gain = |turn: &Turn| i128::from(turn.before.game.sum.gain(&turn.chosen));
        self.turns.iter().map(|turn| if turn.by_user { gain(turn) } else { -gain(turn) }).sum()
    }

    /// The user's lead once the game is played on from here with no mistake.
    fn final_lead(&self) -> i128 {
        let to_come = i128::from(self.position().solution.lead());
        self.lead() + if self.is_users_turn() { to_come } else { -to_come }
    }

    /// Whether a position has come round again in which neither player can force an end that they would prefer.
    fn is_endless(&self) -> bool {
        let Solved { game, solution, .. } = self.position();
        let can_go_on = match game.sum.play().endless() {
            Some(_) => solution.remoteness.is_none(),
            None => solution.outcome == Outcome::Draw,
        };

        let is_same =
            |turn: &Turn| turn.by_user == self.is_users_turn() && turn.before.game.identity() == game.identity();
        can_go_on && self.turns.iter().any(is_same)
    }

    /// Makes the user's move and the engine's reply. If the engine cannot follow, neither is made.
    pub fn play(&mut self, chosen: Move, budget: &Budget) -> Fallible<()> {
        if let Some(mirror) = &self.mirror {
            mirror.refuse_other_wins(self.position(), &chosen, budget)?;
        }

        let made = self.turns.len();
        self.record(chosen, budget)?;
        self.reply(budget).inspect_err(|_| self.turns.truncate(made))
    }

    fn reply(&mut self, budget: &Budget) -> Fallible<()> {
        while !self.is_users_turn() && self.result().is_none() {
            let Some(chosen) = best_move(self.position(), budget)? else { break };
            self.record(chosen, budget)?;
        }
        Ok(())
    }

    fn record(&mut self, chosen: Move, budget: &Budget) -> Fallible<()> {
        let before = self.position().clone();
        let after = before.game.after(&chosen).solve(Goal::Outcome, budget)?;
        let is_mistake = !Prospect::of(&before.game.sum, &chosen, &after.solution).is_best_in(&before.solution);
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

    pub fn keeps_mirror(&self) -> bool {
        self.mirror.is_some() && !self.has_lost_mirror()
    }

    /// Whether a mirror was to be kept, and no move can restore it any more.
    fn has_lost_mirror(&self) -> bool {
        self.mirror.is_some() && (self.chose_the_losing_side() || self.turns.iter().any(Turn::is_users_mistake))
    }

    /// What the engine has just done, without letters, which shift as parts split and empty.
    pub fn news(&self) -> Option<Text> {
        let since_user = self.turns.iter().rposition(|turn| turn.by_user).map_or(0, |last| last + 1);
        let replies = &self.turns[since_user.max(self.turns.len().saturating_sub(MOST_LISTED_MOVES))..];

        let played = replies
            .iter()
            .map(|turn| msg!("engine-played", words = turn.before.game.describe_move(&turn.chosen, false)));
        let again = (replies.is_empty() && !self.turns.is_empty()).then(|| msg!("duel-your-turn-again"));
        let lost_mirror = self.has_lost_mirror().then(|| msg!("mirror-lost"));
        played.chain(again).chain(lost_mirror).chain(self.scores()).reduce(Text::then)
    }

    fn scores(&self) -> Option<Text> {
        self.start.solution.score()?;
        Some(if self.is_over() {
            msg!("duel-final-lead", lead = self.final_lead().to_string())
        } else {
            msg!("duel-lead", lead = self.lead().to_string())
        })
    }

    /// The game is right if the user never let the best result slip, and took no mistake back.
    pub fn mark(&self, changed_sides: bool, budget: &Budget) -> Fallible<Marking> {
        let result = self.result();
        let was_rescued = changed_sides || self.was_rescued;
        let mistake = self.turns.iter().find_position(|turn| turn.is_users_mistake());
        let verdict = match result {
            Some(Outcome::Draw) if !self.is_endless() => msg!("duel-level"),
            Some(Outcome::Win) if was_rescued => msg!("duel-won-with-undo"),
            Some(Outcome::Win) => msg!("duel-won"),
            Some(Outcome::Lose) => msg!("duel-lost"),
            Some(Outcome::Draw) => msg!("duel-drawn"),
            None => msg!("duel-resigned"),
        };
        let correct = matches!(result, Some(Outcome::Win | Outcome::Draw)) && mistake.is_none() && !was_rescued;
        let endless = (self.is_endless() && result != Some(Outcome::Draw)).then(|| msg!("duel-endless"));
        let mut marking = Marking::bare(correct, verdict.then_maybe(endless).then_maybe(self.scores()));

        if !self.turns.is_empty() {
            let moves = list(self.turns.iter().zip(1..).map(|(turn, number)| turn.in_words(number)));
            marking.details.push(msg!("duel-moves", moves));
        }
        if self.chose_the_losing_side() {
            marking.details.push(msg!("duel-wrong-side").then(self.start.solution.outcome.in_words()));
        }
        if let Some((index, turn)) = mistake {
            marking.details.push(turn.correction(index + 1, self.mirror.as_ref(), budget)?);
        }
        if result.is_none() {
            let winning = self.position().winning_moves(MOST_LISTED_MOVES, budget)?;
            if let Some(best) = self.position().best_moves(budget)? {
                marking.details.push(self.position().best_in_words(&best[..best.len().min(MOST_LISTED_MOVES)]));
            } else if !winning.listed.is_empty() {
                marking.details.push(msg!("winning-moves", moves = self.position().listing(&winning)));
            }
            marking.turning_point = Some(self.position().clone());
        }

        if let Some((_, turn)) = mistake {
            marking.fatal_move = Some(turn.chosen.clone());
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
        let chosen = self.before.game.name_move(&self.chosen);
        let chosen = if self.is_users_mistake() { msg!("turn-mistaken", chosen) } else { chosen };
        if self.by_user { msg!("turn-yours", number, chosen) } else { msg!("turn-engines", number, chosen) }
    }

    fn correction(&self, number: usize, mirror: Option<&Mirror>, budget: &Budget) -> Fallible<Text> {
        let game = &self.before.game;
        let better = match mirror {
            Some(mirror) => mirror.replies(game, budget)?.pop(),
            None => best_move(&self.before, budget)?,
        };
        let better = better.ok_or_else(|| msg!("moves-unlisted"))?;
        let (chosen, better) = (game.name_move(&self.chosen), game.name_move(&better));
        let position = typed::excerpt(&game.sum.write_briefly());
        if game.sum.play().has_score() {
            return Ok(msg!("duel-points-lost", number, chosen, position, better));
        }
        Ok(msg!("duel-mistake", number, chosen, position, better))
    }
}
