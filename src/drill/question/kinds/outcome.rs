//! `outcome`, who wins; and `play`, which asks the same as the choice of a side, and goes on as a game.

use super::moves::ensure_listed_moves;
use crate::bank::{Kind, Mix, Sample};
use crate::drill::question::{Answer, Exact, Focus, Form, PositionCoach, Task, position_of};
use crate::text::Fallible;
use crate::theory::Budget;
use crate::theory::Outcome::{Draw, Lose, Win};

pub static OUTCOME: Kind = Kind {
    mix: Mix {
        one_lost_in: Some(2),
        draws_replace: &[Win, Lose],
        asks_outcome: true,
        guessable: &[Win, Lose],
        ..Mix::ANY
    },
    ..Kind::new("outcome", || msg!("kind-outcome"))
};

pub static PLAY: Kind = Kind {
    mix: Mix { one_lost_in: Some(2), ..Mix::ANY },
    validate: ensure_listed_moves,
    length: 3,
    is_played: true,
    ..Kind::new("play", || msg!("kind-play"))
};

pub fn task(sample: &Sample, _budget: &Budget) -> Fallible<Task> {
    let solved = position_of(sample)?;
    let outcomes = if solved.game.can_be_drawn() { &[Win, Lose, Draw][..] } else { &[Win, Lose] };
    let form = Form::Outcome(outcomes.iter().map(|&outcome| (outcome, solved.outcome_in_words(outcome))).collect());

    let outcome = solved.solution.outcome;
    let marker = Exact { answer: Answer::Outcome(outcome), solution: solved.outcome_in_words(outcome) };
    Ok(Task::new(msg!("prompt-outcome"), form, marker, PositionCoach::new(solved, Focus::Winner)))
}

pub fn side_task(sample: &Sample, budget: &Budget) -> Fallible<Task> {
    let form = Form::Outcome(vec![(Win, msg!("side-first")), (Lose, msg!("side-second"))]);
    Ok(Task { prompt: msg!("prompt-side"), form, ..task(sample, budget)? })
}
