//! Checks a game against its judge's samples.

use std::sync::Arc;

use itertools::Itertools;

use super::answers::{Answers, Facts};
use super::template::Template;
use crate::analysis::expression::Expression;
use crate::analysis::naming::Naming;
use crate::games::{GeneralGame, JudgeKeys, Sample};
use crate::rules::Convention;
use crate::rules::fields::signed_number;
use crate::solve::Goal;
use crate::teach::{Game, Solved};
use crate::text::{Fallible, typed};
use crate::theory::{Budget, Outcome};

pub fn check_sample(general: &Arc<GeneralGame>, sample: &Sample, budget: &Budget) -> Fallible<()> {
    let in_position = |reason| msg!("in-position", position = typed::excerpt(&sample.position), reason);
    let (kit, parts) = general.open(&sample.position).map_err(in_position)?;
    let solved = Game::of(&kit, parts, Convention::Normal).solve(Goal::Value, budget)?;
    let answer = typed::fold(&sample.answer).split_whitespace().join(" ");

    let said = as_the_judge_says(general, sample, &solved, budget).map_err(in_position)?;
    let found = match (said, in_plain_words(&answer, &solved)) {
        (Some((said, _)), _) if said == answer => said,
        (Some((said, true)), _) if signed_number(&answer).is_ok() => said,
        (_, Some(plain)) => plain,
        (Some((said, _)), None) => said,
        (None, None) => return Err(in_position(msg!("general-answer-form", answer = typed::excerpt(&sample.answer)))),
    };

    if found == answer {
        return Ok(());
    }
    Err(in_position(msg!("general-sample-wrong", answer = typed::excerpt(&sample.answer), found)))
}

/// What the game's `says` prints, and whether that tells a number.
fn as_the_judge_says(
    general: &Arc<GeneralGame>,
    sample: &Sample,
    solved: &Solved,
    budget: &Budget,
) -> Fallible<Option<(String, bool)>> {
    let Some(says) = &general.design.judge.says else { return Ok(None) };
    let naming = Naming::of_general(general);
    let answers = Answers::read("judge.says", says, &naming.names(), general.allowance())?;

    let variables = naming.values(&general.values_of(&sample.position)?);
    let facts = Facts::of(solved);
    let said = answers.fill(facts.outcome, (&variables, facts), 1, budget)?;
    Ok(said.map(|said| (typed::fold(&said).split_whitespace().join(" "), answers.tells_a_number())))
}

/// The result in the kind of word that the answer uses. A number is the score, the Grundy value or the remoteness.
fn in_plain_words(answer: &str, solved: &Solved) -> Option<String> {
    let facts = Facts::of(solved);
    let word = match (answer, facts.outcome) {
        ("win" | "lose", _) => solved.solution.outcome.key(),
        ("first" | "second" | "draw", Outcome::Win) => "first",
        ("first" | "second" | "draw", Outcome::Lose) => "second",
        ("first" | "second" | "draw", Outcome::Draw) => "draw",
        _ => {
            signed_number(answer).ok()?;
            let number = solved.solution.score().map(i128::from).or(facts.grundy.map(i128::from));
            return Some(number.or(facts.remoteness.map(i128::from)).unwrap_or(-1).to_string());
        }
    };
    Some(word.to_owned())
}

/// Finds the faults in a game's `judge` that show without a program to run.
pub fn check_judge(general: &Arc<GeneralGame>) -> Fallible<()> {
    let JudgeKeys { input, says, condition, .. } = &general.design.judge;
    let (names, allowance) = (Naming::of_general(general).names(), general.allowance());

    input.iter().try_for_each(|input| Template::read("judge.input", input, &names, allowance).map(drop))?;
    says.iter().try_for_each(|says| Answers::read("judge.says", says, &names, allowance).map(drop))?;
    condition.iter().try_for_each(|source| Expression::read("judge.where", source, &names, allowance).map(drop))
}
