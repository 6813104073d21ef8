//! Narrows whatever a program gets wrong down to one small case, and reports it.

use itertools::Itertools;

use super::variants::Makers;
use crate::analysis::numbers_in;
use crate::drill::{position_words, shell_word};
use crate::judge::smaller::thin_out;
use crate::judge::{Batch, Case, Disagreement, Mishap, Runner};
use crate::text::{Fallible, Text, typed};

const MOST_SHRINKING_ROUNDS: usize = 200;
const LONGEST_QUOTED_INPUT: usize = 12;

/// With no more different cases than this, the ranges were probably used up.
const FEW_POSITIONS: usize = 1_000;

pub struct Trial<'a> {
    pub runner: Runner<'a>,
    pub makers: Makers<'a>,
    /// The command that explains a position, but for its game and the position.
    pub explain: String,
}

fn largest_number(cases: &[Case]) -> i64 {
    cases.iter().flat_map(|case| &case.values).flat_map(numbers_in).max().unwrap_or(0)
}

impl Trial<'_> {
    /// The report, if anything is wrong.
    pub fn try_batch(&self, batch: &[Case]) -> Fallible<Option<Vec<Text>>> {
        let wrong = match self.runner.disagreements(batch)? {
            Ok(wrong) => wrong,
            Err(accident) => return self.mishap_report(self.runner.narrowed(accident)?).map(Some),
        };
        let Some((index, said)) = wrong.into_iter().min_by_key(|(index, _)| batch[*index].size()) else {
            return Ok(None);
        };

        let Some(alone) = self.runner.fails_alone(&batch[index])? else {
            let pair = index.checked_sub(1).map(|before| &batch[before..=index]);
            let pair =
                pair.filter(|pair| matches!(self.runner.disagreements(pair), Ok(Ok(wrong)) if !wrong.is_empty()));
            let mut report =
                vec![self.verdict(&(batch[index].clone(), said), index + 1)?, msg!("stress-leak", number = index + 1)];
            report.push(self.quoted_input(pair.unwrap_or(&batch[index..=index]))?);
            return Ok(Some(report));
        };

        let smallest = self.shrink(alone)?;
        let (case, (variant, maker)) = (&smallest.0, &self.makers.0[smallest.0.variant]);
        let command = format!("{} {} {}", self.explain, shell_word(&variant.game), position_words(&case.position));

        let report = [
            self.verdict(&smallest, 1)?,
            self.quoted_input(std::slice::from_ref(case))?,
            msg!("stress-explain", command),
        ];
        Ok(Some(report.into_iter().chain(maker.advice(case)).collect()))
    }

    fn smaller(&self, case: &Case) -> Fallible<Vec<Case>> {
        let mut smaller = self.makers.smaller(case)?;
        if self.runner.format.batch == Batch::One {
            thin_out(&mut smaller);
        }
        Ok(smaller)
    }

    fn shrink(&self, mut smallest: Disagreement) -> Fallible<Disagreement> {
        for _ in 0..MOST_SHRINKING_ROUNDS {
            let smaller = self.smaller(&smallest.0)?;
            let Ok(wrong) = self.runner.disagreements(&smaller)? else { break };
            let Some((first, _)) = wrong.first() else { break };
            let Some(next) = self.runner.fails_alone(&smaller[*first])? else { break };
            smallest = next;
        }
        Ok(smallest)
    }

    fn mishap_report(&self, (mishap, batch): (Mishap, &[Case])) -> Fallible<Vec<Text>> {
        let input = if batch.len() <= LONGEST_QUOTED_INPUT {
            self.quoted_input(batch)?
        } else {
            msg!("stress-batch", count = batch.len(), largest = largest_number(batch).to_string())
        };
        Ok(vec![mishap.in_words(), input])
    }

    fn quoted_input(&self, cases: &[Case]) -> Fallible<Text> {
        Ok(msg!("stress-input", input = format!("\n{}", self.runner.format.input(cases)?.trim_end())))
    }

    fn verdict(&self, (case, said): &Disagreement, number: usize) -> Fallible<Text> {
        let variant = &self.makers.0[case.variant].0;
        let position = if variant.parameters.is_empty() {
            case.position.clone()
        } else {
            format!("{} {}", variant.game, case.position)
        };
        Ok(msg!(
            "stress-wrong",
            position,
            word = typed::excerpt(said),
            expected = self.runner.format.expected_in_words(case, number)?
        ))
    }

    /// Cases that a constant would pass have tested nothing.
    pub fn conclusion(&self, passed: &[Case]) -> Fallible<Text> {
        let first = passed.first().ok_or_else(|| msg!("stress-no-cases"))?;
        let different = passed.iter().map(|case| (case.variant, &case.values)).unique().count();
        let answers: Vec<String> = passed.iter().map(|case| self.runner.format.expected(case, 1)).try_collect()?;
        if answers.iter().all_equal() {
            return Err(msg!(
                "stress-one-answer",
                different,
                expected = self.runner.format.expected_in_words(first, 1)?
            ));
        }

        let (count, losing) = (passed.len(), passed.iter().filter(|case| case.loses()).count());
        let agrees = if first.values.iter().all(|value| numbers_in(value).is_empty()) {
            msg!("stress-passed-without-numbers", count, losing, different)
        } else {
            msg!("stress-passed", count, losing, largest = largest_number(passed).to_string(), different)
        };
        Ok(agrees.then_maybe(
            (different < FEW_POSITIONS && self.runner.format.batch != Batch::One).then(|| msg!("stress-few")),
        ))
    }
}
