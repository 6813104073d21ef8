//! Checks a game against its judge's samples.

use super::design::Sample;
use super::game::GeneralGame;
use crate::rules::fields::signed_number;
use crate::rules::{Convention, Player};
use crate::solve::{Goal, Solution};
use crate::teach::{Game, Solved};
use crate::text::{Fallible, typed};
use crate::theory::{Budget, Outcome};

/// The number that a sample may give: the score, the Grundy value, or else how many moves the game lasts.
fn number_of(solution: &Solution) -> i128 {
    let number = solution.score().map(i128::from).or(solution.grundy.map(i128::from));
    number.or(solution.remoteness.map(i128::from)).unwrap_or(-1)
}

/// `first` and `second` name the players, whoever is to move.
fn winner_of(solved: &Solved) -> &'static str {
    let is_firsts_turn = solved.game.sum.mover() != Some(Player::Second);
    match solved.solution.outcome {
        Outcome::Draw => "draw",
        outcome if (outcome == Outcome::Win) == is_firsts_turn => "first",
        _ => "second",
    }
}

impl GeneralGame {
    pub fn check_sample(&self, Sample { position, answer, .. }: &Sample, budget: &Budget) -> Fallible<()> {
        let in_position = |reason| msg!("in-position", position = typed::excerpt(position), reason);
        let (kit, parts) = self.open(position).map_err(in_position)?;
        let solved = Game::of(&kit, parts, Convention::Normal).solve(Goal::Value, budget)?;

        let found = match &typed::fold(answer)[..] {
            "win" | "lose" => solved.solution.outcome.key().to_owned(),
            "first" | "second" | "draw" => winner_of(&solved).to_owned(),
            number if signed_number(number).is_ok() => number_of(&solved.solution).to_string(),
            _ => return Err(in_position(msg!("general-answer-form", answer = typed::excerpt(answer)))),
        };
        if found == typed::fold(answer) {
            return Ok(());
        }
        Err(in_position(msg!("general-sample-wrong", answer = typed::excerpt(answer), found)))
    }
}
