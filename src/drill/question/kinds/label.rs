//! `label`: every place of a strip, a grid or a graph as won or lost.

use std::sync::Arc;

use itertools::Itertools;

use super::table::ensure_one_small_table;
use crate::bank::{Candidate, HINTS, Kind, Sample};
use crate::drill::question::{Answer, Coach, Form, Marker, Task, Trial, Verdict, known, position_of};
use crate::explain::{Derivation, MexTable};
use crate::solve::Goal;
use crate::teach::{WrongMethodResult, labels};
use crate::text::{Fallible, Text};
use crate::theory::{Budget, Outcome};

pub static LABEL: Kind = Kind { goal: Goal::Value, validate, length: 2, ..Kind::new("label", || msg!("kind-label")) };

fn validate(candidate: &Candidate<'_>, budget: &Budget) -> Fallible<()> {
    if !candidate.solved.game.hides_values || candidate.solved.tables(budget).is_empty() {
        return Err(msg!("ask-needs-labels"));
    }
    ensure_one_small_table(candidate, budget)
}

pub fn task(sample: &Sample, budget: &Budget) -> Fallible<Task> {
    let table = known(position_of(sample)?.tables(budget).pop())?.1.fill(budget)?;
    let places = Places { table: table.clone(), first: sample.given, subject: sample.title() };
    Ok(Task::new(msg!("prompt-label"), Form::Table { table, given: sample.given }, places.clone(), places))
}

/// Leads to a cell's label without giving it.
pub fn question_about(table: &dyn MexTable, cell: usize) -> Text {
    if labels::options_of(table, cell).is_empty() {
        return msg!("label-no-move");
    }
    msg!("label-moves-to", options = labels::named_options(table, cell))
}

#[derive(Clone)]
struct Places {
    table: Arc<dyn MexTable>,
    /// The first that is asked for.
    first: usize,
    subject: Text,
}

impl Places {
    fn right_labels(&self) -> Vec<u64> {
        (self.first..self.table.size()).map(|cell| self.table.value(cell).min(1)).collect()
    }

    fn written(&self, end: usize) -> String {
        (self.first..end).map(|cell| self.table.mark(cell)).join(" ")
    }

    fn so_far(&self, end: usize) -> Option<Text> {
        (end > self.first).then(|| msg!("hint-labels-so-far", labels = self.written(end)))
    }

    /// Whether each typed label is what a rule makes of the user's own earlier ones. An end is lost under any rule.
    fn follow_rule(&self, typed: &[u64], wins: fn(&[bool]) -> bool) -> bool {
        let is_won =
            |cell: usize| cell.checked_sub(self.first).map_or(self.table.value(cell), |place| typed[place]) > 0;
        (self.first..self.table.size()).all(|cell| {
            let options = labels::options_of(&*self.table, cell).into_iter().map(is_won).collect_vec();
            is_won(cell) == (!options.is_empty() && wins(&options))
        })
    }
}

impl Marker for Places {
    fn answer(&self, _budget: &Budget) -> Fallible<Answer> {
        Ok(Answer::Table(self.right_labels()))
    }

    fn solution(&self, _budget: &Budget) -> Fallible<Text> {
        Ok(msg!("solution-labels", labels = self.written(self.table.size())))
    }

    fn judge(&self, answer: &Answer, _budget: &Budget) -> Fallible<Verdict> {
        let Answer::Table(typed) = answer else { return Err(msg!("question-inconsistent")) };
        let count = typed.len();
        Ok(match self.right_labels().iter().zip(typed).filter(|(right, typed)| right != typed).count() {
            0 => Verdict::new(true, msg!("right-table", count)),
            wrong => Verdict::new(false, msg!("wrong-labels", wrong, count)),
        })
    }
}

impl Coach for Places {
    fn hints(&self, _budget: &Budget) -> Fallible<[Text; HINTS]> {
        let last = self.table.size() - 1;
        let half = self.so_far((self.first + last).div_ceil(2)).unwrap_or_else(|| question_about(&*self.table, last));
        let almost = self.so_far(last).unwrap_or_default().then(msg!("hint-label-last", cell = self.table.label(last)));
        Ok([msg!("hint-labels"), half, almost.then(question_about(&*self.table, last))])
    }

    fn derive(&self, _budget: &Budget) -> Fallible<Derivation> {
        Ok(Derivation::of_pages(self.subject.clone(), [labels::page(&self.table)]))
    }

    fn trials(&self, answer: &Answer, _budget: &Budget) -> Fallible<Vec<Trial>> {
        let Answer::Table(typed) = answer else { return Ok(Vec::new()) };
        // The same label everywhere is more likely a guess than a method.
        let is_guess = typed.iter().all_equal();
        let trial = |id, words, wins| Trial {
            method: WrongMethodResult::of_outcome(id, Outcome::Win, words),
            fits: !is_guess && self.follow_rule(typed, wins),
        };
        Ok(vec![
            trial("label-copied", msg!("slip-label-copied"), |options| options.contains(&true)),
            trial("label-every", msg!("slip-label-every"), |options| !options.contains(&true)),
        ])
    }
}
