//! `move`, any move that wins; `best-move`, any that gets the best score; and a turn of a game that is being played.

use crate::bank::{Candidate, Kind, Mix, Sample, if_known};
use crate::drill::question::{Answer, Focus, Form, Marker, PositionCoach, Task, Verdict, known, position_of};
use crate::drill::quoting::shell_word;
use crate::rules::Move;
use crate::solve::{Goal, Prospect};
use crate::teach::Solved;
use crate::text::{Fallible, Text};
use crate::theory::{Budget, Outcome};

const MOST_MOVES_IN_A_KEY: usize = 12;

/// Enough positions are lost that "none" has to be thought about.
pub const MOSTLY_WON: Mix =
    Mix { one_lost_in: Some(6), draws_replace: &[Outcome::Lose], guessable: &[Outcome::Lose], ..Mix::ANY };

pub static MOVE: Kind = Kind {
    mix: Mix { wants_few_wins: true, ..MOSTLY_WON },
    validate: ensure_winning_moves,
    is_quick: true,
    ..Kind::new("move", || msg!("kind-move"))
};

pub static BEST_MOVE: Kind = Kind { validate: ensure_best_move, ..Kind::new("best-move", || msg!("kind-best-move")) };

/// For a question about winning moves. A scoring game is asked for its best ones.
pub fn ensure_winning_moves(candidate: &Candidate<'_>, budget: &Budget) -> Fallible<()> {
    if candidate.solved.game.sum.play().has_score() {
        return Err(msg!("ask-needs-no-score"));
    }
    ensure_listed_moves(candidate, budget)
}

pub fn ensure_listed_moves(Candidate { solved, .. }: &Candidate<'_>, budget: &Budget) -> Fallible<()> {
    solved.game.ensure_playable()?;
    match if_known(solved.winning_moves(1, budget))? {
        Some(winning) if winning.count == Some(0) || !winning.listed.is_empty() => Ok(()),
        _ => Err(msg!("ask-needs-moves")),
    }
}

fn ensure_best_move(candidate: &Candidate<'_>, budget: &Budget) -> Fallible<()> {
    if !candidate.solved.game.sum.play().has_score() {
        return Err(msg!("ask-needs-best-move"));
    }
    match candidate.solved.best_moves(budget)? {
        Some(moves) if !moves.is_empty() => Ok(()),
        _ => Err(msg!("ask-needs-best-move")),
    }
}

pub fn task(sample: &Sample, _budget: &Budget) -> Fallible<Task> {
    let solved = position_of(sample)?;
    let form = Form::Move { game: solved.game.clone(), may_be_none: true };
    Ok(Task { prompt: msg!("prompt-move"), form, ..turn_task(solved) })
}

pub fn turn_task(solved: &Solved) -> Task {
    let form = Form::Move { game: solved.game.clone(), may_be_none: false };
    Task::new(
        msg!("prompt-your-move"),
        form,
        AnyWinningMove(solved.clone()),
        PositionCoach::new(solved, Focus::OneMove),
    )
}

pub fn best_move_task(sample: &Sample, budget: &Budget) -> Fallible<Task> {
    let solved = position_of(sample)?;
    let form = Form::Move { game: solved.game.clone(), may_be_none: false };
    let marker = AnyBestMove { solved: solved.clone(), best: known(solved.best_moves(budget)?)? };
    let coach = PositionCoach { lists_moves: false, diagnoses: false, ..PositionCoach::new(solved, Focus::OneMove) };
    Ok(Task::new(msg!("prompt-best-move"), form, marker, coach))
}

struct AnyWinningMove(Solved);

impl AnyWinningMove {
    /// In misère play, a game that is over is won without one.
    fn exists(&self) -> bool {
        self.0.solution.outcome == Outcome::Win && self.0.game.moves().next().is_some()
    }

    fn judge_move(&self, chosen: &Move, budget: &Budget) -> Fallible<Verdict> {
        let Solved { game, solution, .. } = &self.0;
        let after = game.after(chosen).solve(Goal::Outcome, budget)?;
        let outcome = Prospect::of(&game.sum, chosen, &after.solution).outcome();
        let chosen = game.name_move(chosen);
        let refutation = match outcome {
            Outcome::Win => return Ok(Verdict::new(true, msg!("right").then(msg!("solution-move", chosen)))),
            Outcome::Lose => msg!("move-fails", chosen),
            Outcome::Draw => msg!("move-draws", chosen),
        };
        let none_wins = (solution.outcome != Outcome::Win).then(|| msg!("solution-none"));
        Ok(Verdict::new(false, refutation.then_maybe(none_wins)))
    }
}

impl Marker for AnyWinningMove {
    fn answer(&self, budget: &Budget) -> Fallible<Answer> {
        Ok(Answer::Move(self.0.plainest_moves(1, budget)?.listed.pop()))
    }

    fn solution(&self, budget: &Budget) -> Fallible<Text> {
        Ok(match self.answer(budget)?.chosen_move() {
            Some(chosen) => msg!("solution-move", chosen = self.0.game.name_move(chosen)),
            None if self.exists() => msg!("moves-unlisted"),
            None => msg!("solution-none"),
        })
    }

    /// A key with only one of them would have the others marked wrong.
    fn in_a_key(&self, budget: &Budget) -> Fallible<Text> {
        let winning = self.0.plainest_moves(MOST_MOVES_IN_A_KEY, budget)?;
        if winning.count == Some(1) || winning.listed.is_empty() {
            return self.solution(budget);
        }

        let (game, position) = (shell_word(&self.0.game.spec()), shell_word(&self.0.game.position()));
        let has_all = winning.count == Some(winning.listed.len() as u64);
        let more = (!has_all).then(|| msg!("sheet-more-moves", command = format!("mexdrill solve {game} {position}")));
        Ok(msg!("sheet-any-move", moves = self.0.listing(&winning)).then_maybe(more))
    }

    fn judge(&self, answer: &Answer, budget: &Budget) -> Fallible<Verdict> {
        match answer.chosen_move() {
            Some(chosen) => self.judge_move(chosen, budget),
            None => Ok(Verdict::with_solution(!self.exists(), answer.denial(), self.solution(budget)?)),
        }
    }
}

struct AnyBestMove {
    solved: Solved,
    best: Vec<Move>,
}

impl Marker for AnyBestMove {
    fn answer(&self, _budget: &Budget) -> Fallible<Answer> {
        Ok(Answer::Move(self.best.first().cloned()))
    }

    fn solution(&self, _budget: &Budget) -> Fallible<Text> {
        Ok(self.solved.best_in_words(&self.best))
    }

    fn judge(&self, answer: &Answer, budget: &Budget) -> Fallible<Verdict> {
        let chosen = known(answer.chosen_move())?;
        let objection = msg!("wrong-best-move", chosen = self.solved.game.name_move(chosen));
        Ok(Verdict::with_solution(self.best.contains(chosen), objection, self.solution(budget)?))
    }
}
