//! `intervals`: the lead in every interval of a scoring game, the shortest first.

use itertools::Itertools;

use crate::bank::{Candidate, HINTS, Kind, Mix, Sample};
use crate::drill::question::{Answer, Coach, Exhibit, Form, Frame, Marker, Replay, Task, Verdict, known, position_of};
use crate::explain::{Derivation, Figure};
use crate::teach::{Game, LeadTable};
use crate::text::{Fallible, Text, Tone};
use crate::theory::Budget;

const MOST_TYPED_CELLS: usize = 15;

pub static INTERVALS: Kind =
    Kind { mix: Mix::FIRST_THAT_SUITS, validate, length: 2, ..Kind::new("intervals", || msg!("kind-intervals")) };

fn validate(&Candidate { solved, given, .. }: &Candidate<'_>, budget: &Budget) -> Fallible<()> {
    match LeadTable::of(solved, budget)? {
        Some(table) if (given + 1..=given + MOST_TYPED_CELLS).contains(&table.leads().len()) => Ok(()),
        _ => Err(msg!("ask-needs-intervals", limit = MOST_TYPED_CELLS)),
    }
}

pub fn task(sample: &Sample, budget: &Budget) -> Fallible<Task> {
    let solved = position_of(sample)?;
    let table = known(LeadTable::of(solved, budget)?)?;
    let intervals = Intervals { game: solved.game.clone(), leads: table.leads(), first: sample.given, table };
    let prompt = msg!("prompt-intervals").then(intervals.table.meaning());
    Ok(Task::exhibiting(prompt, Form::Leads(intervals.leads.len() - intervals.first), intervals))
}

struct Intervals {
    game: Game,
    table: LeadTable,
    leads: Vec<i64>,
    /// The first cell that is asked for.
    first: usize,
}

fn typed_leads(answer: Option<&Answer>) -> &[i64] {
    if let Some(Answer::Leads(leads)) = answer { leads } else { &[] }
}

impl Intervals {
    fn wrong_cells(&self, answer: Option<&Answer>) -> Vec<usize> {
        let typed = typed_leads(answer).iter().zip(self.first..self.leads.len());
        typed.filter(|&(&lead, cell)| lead != self.leads[cell]).map(|(_, cell)| cell).collect()
    }
}

impl Marker for Intervals {
    fn answer(&self, _budget: &Budget) -> Fallible<Answer> {
        Ok(Answer::Leads(self.leads[self.first..].to_vec()))
    }

    fn solution(&self, _budget: &Budget) -> Fallible<Text> {
        Ok(msg!("solution-table"))
    }

    fn in_a_key(&self, _budget: &Budget) -> Fallible<Text> {
        let named = |cell: usize| format!("{} = {}", self.table.name(cell), self.leads[cell]);
        Ok((self.first..self.leads.len()).map(named).join(", ").into())
    }

    fn judge(&self, answer: &Answer, _budget: &Budget) -> Fallible<Verdict> {
        let count = self.leads.len() - self.first;
        Ok(match self.wrong_cells(Some(answer)).len() {
            0 => Verdict::new(true, msg!("right-table", count)),
            wrong => Verdict::new(false, msg!("wrong-table", wrong, count)),
        })
    }

    fn objection(&self, answer: &Answer) -> Text {
        match self.wrong_cells(Some(answer)).first() {
            Some(&cell) => msg!("wrong-from-lead", formula = self.table.formula(cell)),
            None => answer.denial(),
        }
    }
}

impl Coach for Intervals {
    fn hints(&self, _budget: &Budget) -> Fallible<[Text; HINTS]> {
        let last = self.leads.len() - 1;
        let middle = (self.first + last) / 2;
        let example = if middle < last { self.table.working(middle) } else { self.table.formula(last) };
        let almost = (self.first < last)
            .then(|| msg!("hint-all-but-last", values = self.leads[self.first..last].iter().join(" ")));
        Ok([
            self.table.meaning().then(msg!("leads-method")),
            example.into(),
            almost.unwrap_or_default().then(self.table.formula(last).into()),
        ])
    }

    fn derive(&self, _budget: &Budget) -> Fallible<Derivation> {
        Ok(Derivation::of_pages(self.game.subject(), [self.table.page()]))
    }
}

impl Exhibit for Intervals {
    fn figure(&self, typed: Option<&Answer>) -> Option<Figure> {
        let typed = typed_leads(typed);
        let next = self.first + typed.len();
        let look = |cell: usize| match cell {
            _ if cell < self.first => (self.leads[cell].to_string(), Tone::Plain),
            _ if cell < next => (typed[cell - self.first].to_string(), Tone::Strong),
            _ => ("·".to_owned(), if cell == next { Tone::Cursor } else { Tone::Faint }),
        };
        Some(self.table.figure(look, &[next]))
    }

    fn on_paper(&self) -> Option<Figure> {
        let written = |cell: usize| if cell < self.first { self.leads[cell].to_string() } else { "_".to_owned() };
        Some(self.table.figure(|cell| (written(cell), Tone::Plain), &[]))
    }

    fn replay(&self, answer: Option<&Answer>, _budget: &Budget) -> Fallible<Replay> {
        let wrong = self.wrong_cells(answer);
        let look =
            |cell: usize| (self.leads[cell].to_string(), if wrong.contains(&cell) { Tone::Bad } else { Tone::Plain });
        let telling = wrong.first().copied().unwrap_or(self.leads.len() - 1);
        let figure = self.table.figure(look, &wrong);
        Ok(Replay::of_one(Frame::of(&self.game, Some(figure), self.table.working(telling).into())))
    }
}
