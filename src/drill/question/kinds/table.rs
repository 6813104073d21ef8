//! `table`: every value of a mex table after the given ones.

use std::sync::Arc;

use itertools::Itertools;

use crate::bank::{Candidate, HINTS, Kind, Sample, if_known};
use crate::drill::question::{Answer, Coach, Form, Marker, Task, Verdict, known, position_of};
use crate::explain::{Chapter, Derivation, Layout, MexTable, TableChapter, render};
use crate::solve::Goal;
use crate::text::{Fallible, Text, list};
use crate::theory::Budget;

const MOST_TYPED_CELLS: usize = 60;
const MOST_LISTED_CELLS: usize = 12;

pub static TABLE: Kind = Kind { goal: Goal::Value, validate, length: 2, ..Kind::new("table", || msg!("kind-table")) };

fn validate(candidate: &Candidate<'_>, budget: &Budget) -> Fallible<()> {
    if candidate.solved.game.hides_values {
        return Err(msg!("ask-needs-value"));
    }
    ensure_one_small_table(candidate, budget)
}

pub fn ensure_one_small_table(&Candidate { solved, given, .. }: &Candidate<'_>, budget: &Budget) -> Fallible<()> {
    if let [(_, only)] = &solved.tables(budget)[..]
        && (given + 1..=given + MOST_TYPED_CELLS).contains(&only.size())
        && !matches!(only.layout(), Layout::List)
        && only.needed.is_some()
        && if_known(only.fill(budget))?.is_some()
    {
        return Ok(());
    }
    Err(msg!("ask-needs-table", limit = MOST_TYPED_CELLS))
}

pub fn task(sample: &Sample, budget: &Budget) -> Fallible<Task> {
    let table = known(position_of(sample)?.tables(budget).pop())?.1.fill(budget)?;
    let cells = Cells { table: table.clone(), first: sample.given, subject: sample.title() };
    Ok(Task::new(msg!("prompt-table"), Form::Table { table, given: sample.given }, cells.clone(), cells))
}

#[derive(Clone)]
struct Cells {
    table: Arc<dyn MexTable>,
    /// The first that is asked for.
    first: usize,
    subject: Text,
}

impl Cells {
    fn values_before(&self, end: usize) -> impl Iterator<Item = u64> {
        (self.first..end).map(|cell| self.table.value(cell))
    }

    fn options_of(&self, cell: usize) -> Text {
        let options = self.table.options(cell);
        let read = list(options.iter().take(MOST_LISTED_CELLS).map(|option| self.table.formula(option).into()));
        let cell = self.table.label(cell);
        if options.len() > MOST_LISTED_CELLS {
            msg!("hint-reads-some", cell, read)
        } else {
            msg!("hint-reads", cell, read)
        }
    }
}

impl Marker for Cells {
    fn answer(&self, _budget: &Budget) -> Fallible<Answer> {
        Ok(Answer::Table(self.values_before(self.table.size()).collect()))
    }

    fn solution(&self, _budget: &Budget) -> Fallible<Text> {
        Ok(msg!("solution-table"))
    }

    fn in_a_key(&self, _budget: &Budget) -> Fallible<Text> {
        Ok(msg!("solution-labels", labels = self.values_before(self.table.size()).join(" ")))
    }

    fn judge(&self, answer: &Answer, _budget: &Budget) -> Fallible<Verdict> {
        let Answer::Table(values) = answer else { return Err(msg!("question-inconsistent")) };
        let count = values.len();
        let wrong = self.values_before(self.table.size()).zip(values).filter(|(right, typed)| right != *typed).count();
        if wrong == 0 {
            return Ok(Verdict::new(true, msg!("right-table", count)));
        }
        Ok(Verdict::new(false, msg!("wrong-table", wrong, count)))
    }
}

impl Coach for Cells {
    fn hints(&self, _budget: &Budget) -> Fallible<[Text; HINTS]> {
        let Self { table, first, .. } = self;
        let last = table.size() - 1;
        if *first == last {
            let worths = table.options(last).iter().map(|option| table.worth(option)).collect_vec();
            return Ok([msg!("hint-table"), self.options_of(last), msg!("hint-reached", set = render::set(&worths))]);
        }

        let first_half = (*first..(first + last).div_ceil(2)).take(MOST_LISTED_CELLS);
        let values = list(first_half.map(|cell| format!("g({}) = {}", table.label(cell), table.value(cell)).into()));
        let almost = msg!("hint-all-but-last", values = self.values_before(last).join(" "));
        Ok([msg!("hint-table"), values, almost.then(self.options_of(last))])
    }

    fn derive(&self, _budget: &Budget) -> Fallible<Derivation> {
        let chapter = TableChapter::new(self.table.clone(), self.first..self.table.size());
        Ok(Derivation::new(self.subject.clone(), vec![Chapter::Table(chapter)]))
    }
}
