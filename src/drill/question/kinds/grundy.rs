//! `grundy`: the value of a position.

use crate::bank::{Candidate, Kind, Sample};
use crate::drill::question::{Answer, Exact, Focus, Form, PositionCoach, Task, known, position_of};
use crate::solve::Goal;
use crate::text::Fallible;
use crate::theory::Budget;

pub static GRUNDY: Kind =
    Kind { goal: Goal::Value, validate, is_quick: true, ..Kind::new("grundy", || msg!("kind-grundy")) };

fn validate(candidate: &Candidate<'_>, _budget: &Budget) -> Fallible<()> {
    if candidate.solved.solution.grundy.is_some() { Ok(()) } else { Err(msg!("ask-needs-value")) }
}

pub fn task(sample: &Sample, _budget: &Budget) -> Fallible<Task> {
    let solved = position_of(sample)?;
    let number = known(solved.solution.grundy)?;
    let prompt = if solved.game.part_count() > 1 { msg!("prompt-grundy-sum") } else { msg!("prompt-grundy") };
    let marker = Exact { answer: Answer::Number(number), solution: msg!("solution-grundy", number) };
    let heaps = solved.game.sum.slots().flat_map(|slot| slot.part.iter().copied());
    let form = if solved.game.sum.is_nim() { Form::xor_of(heaps) } else { Form::Number };
    Ok(Task::new(prompt, form, marker, PositionCoach::new(solved, Focus::Value)))
}
