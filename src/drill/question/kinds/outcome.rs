//! `outcome`, who wins; and `play`, which asks the same as the choice of a side, and goes on as a game.
//! `mirror` is such a game, in which each move has to make the position symmetric again.

use super::moves::ensure_listed_moves;
use crate::bank::{Candidate, Kind, Mix, Sample};
use crate::drill::question::{Answer, Exact, Focus, Form, Mirror, PositionCoach, Task, position_of};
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
    is_toss_up: true,
    ..Kind::new("outcome", || msg!("kind-outcome"))
};

pub static PLAY: Kind = Kind {
    mix: Mix { one_lost_in: Some(2), ..Mix::ANY },
    validate: ensure_listed_moves,
    length: 3,
    is_played: true,
    ..Kind::new("play", || msg!("kind-play"))
};

pub static MIRROR: Kind = Kind {
    mix: Mix::FIRST_THAT_SUITS,
    suits: Some(is_near_symmetric),
    validate: |candidate, budget| Mirror::of(candidate)?.ensure_it_wins(&candidate.solved.game, budget),
    length: 3,
    is_played: true,
    ..Kind::new("mirror", || msg!("kind-mirror"))
};

fn is_near_symmetric(candidate: &Candidate<'_>, budget: &Budget) -> Fallible<bool> {
    let (mirror, game) = (Mirror::of(candidate)?, &candidate.solved.game);
    Ok(game.moves().next().is_some()
        && (mirror.is_symmetric(game, budget)? || !mirror.replies(game, budget)?.is_empty()))
}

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

pub fn mirror_task(sample: &Sample, budget: &Budget) -> Fallible<Task> {
    Ok(Task { prompt: msg!("prompt-mirror-side"), ..side_task(sample, budget)? })
}
