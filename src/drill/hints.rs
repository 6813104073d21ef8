//! Three hints for any question: the idea, the values that are needed, and all but the last step.

use itertools::Itertools;

use super::Question;
use crate::bank::{Ask, HINTS, Pattern, Subject};
use crate::explain::{Chapter, Derivation, Layout, MexTable, render};
use crate::text::{Fallible, Text, list};
use crate::theory::Budget;

const MOST_LISTED_CELLS: usize = 12;

impl Question {
    /// The puzzle's own hints, and the engine's for the rest.
    pub fn hints(&self, budget: &Budget) -> Fallible<[Text; HINTS]> {
        let mut hints = self.engine_hints(budget)?;
        for (hint, own) in hints.iter_mut().zip(&self.drawn.hints) {
            hint.clone_from(own);
        }
        Ok(hints)
    }

    pub(super) fn engine_hints(&self, budget: &Budget) -> Fallible<[Text; HINTS]> {
        if let (Some(pattern), Some(period)) = (self.drawn.pattern, self.period) {
            let (start, length) = (period.start, period.length);
            match pattern {
                Pattern::Period => {
                    return Ok([
                        msg!("hint-pattern"),
                        msg!("hint-start", start),
                        msg!("hint-again", start, again = start + length),
                    ]);
                }
                Pattern::Preperiod => {
                    return Ok([msg!("hint-pattern"), msg!("hint-length", length), msg!("hint-last-odd", length)]);
                }
                Pattern::Value | Pattern::Winner => {}
            }
        }
        match (&self.drawn.subject, self.table()) {
            (Subject::Numbers(numbers, answer), _) if self.ask == Ask::Mex => {
                let almost = match answer {
                    0 => msg!("hint-is-zero-there"),
                    _ => msg!("hint-present", present = render::set(&(0..*answer).collect_vec())),
                };
                Ok([msg!("hint-mex"), msg!("hint-sorted", set = render::set(numbers)), almost])
            }
            (Subject::Numbers(numbers, answer), _) => {
                let bits = numbers.iter().filter_map(|number| number.checked_ilog2()).max().unwrap_or(0) as usize + 1;
                let working = numbers.iter().map(|number| format!("{number:0bits$b}")).join(" ⊕ ");
                Ok([
                    msg!("xor-method"),
                    msg!("clue-binary", working),
                    msg!("hint-bits", bits = format!("{answer:0bits$b}")),
                ])
            }
            (_, Some(table)) => {
                let (first, last) = (self.drawn.given, table.size() - 1);
                let known = |end: usize| {
                    list(
                        (first..end)
                            .take(MOST_LISTED_CELLS)
                            .map(|cell| format!("g({}) = {}", table.label(cell), table.value(cell)).into()),
                    )
                };
                let options = |cell: usize| options_read(&*table, cell);
                let middle = (first + last).div_ceil(2);
                let all_but_last = (first..last).map(|cell| table.value(cell)).join(" ");
                let second = if middle > first { known(middle) } else { options(first) };
                let almost = if last > first {
                    msg!("hint-all-but-last", values = all_but_last).then(options(last))
                } else {
                    reached(&*table, last)
                };
                Ok([msg!("hint-table"), second, almost])
            }
            (Subject::Game(..), None) => self.derive(budget).map(|derivation| self.hints_from(&derivation)),
        }
    }

    fn hints_from(&self, derivation: &Derivation) -> [Text; HINTS] {
        let is_about_moves = matches!(self.ask, Ask::Move | Ask::Count);
        let method = |chapter: &Chapter| match chapter {
            Chapter::Table(chapter) if matches!(chapter.table.layout(), Layout::Graph(_)) => msg!("hint-graph"),
            Chapter::Table(_) => msg!("hint-table"),
            Chapter::Page(page) => page.slides[0].caption.clone(),
        };
        let is_xor = self.game().is_some_and(|game| game.part_count() > 1) && self.has_value();
        let idea = method(&derivation.chapters[0]).then_maybe(is_xor.then(|| msg!("hint-xor")));
        let mut pages = derivation
            .chapters
            .iter()
            .filter_map(|chapter| if let Chapter::Page(page) = chapter { page.clues.clone() } else { None });
        // Without Grundy values, the first page settles who wins by starting, and any second goes further.
        let is_settled_first = matches!(self.ask, Ask::Outcome | Ask::Move)
            && self.solved().is_some_and(|solved| solved.solution.measure.is_some());
        let clues = if is_settled_first { pages.next() } else { pages.next_back() };
        match clues {
            Some(clues) => [
                // Stating the pattern would leave nothing to spot.
                if self.shows_a_row() {
                    msg!("hint-pattern").then(msg!("hint-no-width"))
                } else {
                    clues.idea.unwrap_or(idea)
                },
                clues.values,
                clues.almost_move.filter(|_| is_about_moves).unwrap_or(clues.almost),
            ],
            None => [idea, msg!("hint-over"), msg!("hint-over")],
        }
    }

    fn has_value(&self) -> bool {
        self.solved().is_some_and(|solved| solved.solution.grundy.is_some())
    }
}

fn options_read(table: &dyn MexTable, cell: usize) -> Text {
    let (options, cell) = (table.options(cell), table.label(cell));
    let read = list(options.iter().take(MOST_LISTED_CELLS).map(|option| table.formula(option).into()));
    if options.len() > MOST_LISTED_CELLS { msg!("hint-reads-some", cell, read) } else { msg!("hint-reads", cell, read) }
}

fn reached(table: &dyn MexTable, cell: usize) -> Text {
    msg!("hint-reached", set = render::set(&table.options(cell).iter().map(|option| table.worth(option)).collect_vec()))
}
