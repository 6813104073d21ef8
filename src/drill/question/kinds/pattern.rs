//! `pattern`: from the start of a table, its period or preperiod, or the value or winner of a position far beyond it.

use std::rc::Rc;

use super::{grundy, outcome};
use crate::analysis::ValueTable;
use crate::bank::{Candidate, HINTS, Kind, Mix, Pattern, Sample, if_known};
use crate::drill::question::{
    Answer, Cases, Coach, Exact, Focus, Form, PatternTable, PositionCoach, Task, known, position_of,
};
use crate::explain::{Chapter, Derivation};
use crate::solve::Goal;
use crate::teach::Solved;
use crate::text::{Fallible, Text};
use crate::theory::{Budget, Method, Outcome, Period};

/// The heaps within which the period has to be proved.
const PERIOD_LIMIT: u64 = 5_000;

pub static PATTERN: Kind = Kind {
    goal: Goal::Value,
    has_patterns: true,
    // Among the few values of a pattern, the most telling position would nearly always have the same one.
    mix: Mix { one_lost_in: Some(2), draws_replace: &[Outcome::Lose], wants_telling: false, ..Mix::ANY },
    validate,
    ..Kind::new("pattern", || msg!("kind-pattern"))
};

/// A pattern must be proved, and the table must show it twice over.
fn validate(&Candidate { solved, given, patterns, .. }: &Candidate<'_>, budget: &Budget) -> Fallible<()> {
    let table = match ValueTable::of_game(&solved.game) {
        Some(table) if given > 0 => table,
        _ => return Err(msg!("pattern-needs-table")),
    };

    let is_proved = if table.dimensions != 1 {
        if !table.is_searched() || patterns != [Pattern::Winner] {
            return Err(msg!("pattern-needs-table"));
        }
        solved.for_goal(Goal::Outcome, budget)?.solution.method != Method::Search
    } else if let Some(Period { start, length, .. }) = table.period(PERIOD_LIMIT, budget)? {
        let cells = start + 2 * length;
        if cells > given as u64 {
            return Err(msg!("pattern-needs-cells", cells));
        }
        true
    } else {
        !patterns.iter().any(|pattern| pattern.is_about_period()) && has_value_by_theorem(solved, budget)?
    };
    if is_proved { Ok(()) } else { Err(msg!("pattern-unproved")) }
}

fn has_value_by_theorem(solved: &Solved, budget: &Budget) -> Fallible<bool> {
    let Some(Solved { solution, .. }) = if_known(solved.for_goal(Goal::Value, budget))? else { return Ok(false) };
    Ok(solution.method != Method::Search && solution.grundy.is_some())
}

pub fn task(sample: &Sample, budget: &Budget) -> Fallible<Task> {
    let (solved, pattern) = (position_of(sample)?, known(sample.pattern)?);
    let table = table_of(solved, sample.given, pattern, budget)?;
    // Stating the pattern would leave nothing to spot.
    let first_hint = table.is_row().then(|| msg!("hint-pattern").then(msg!("hint-no-width")));
    let coach = |focus| Rc::new(PositionCoach { lists_moves: false, first_hint, ..PositionCoach::new(solved, focus) });

    let task = match pattern {
        Pattern::Value => Task { coach: coach(Focus::Value), ..grundy::task(sample, budget)? },
        Pattern::Winner => Task { coach: coach(Focus::Winner), ..outcome::task(sample, budget)? },
        Pattern::Period => {
            let Period { start, length, .. } = known(table.period)?;
            let hints =
                [msg!("hint-pattern"), msg!("hint-start", start), msg!("hint-again", start, again = start + length)];
            period_task(solved, msg!("prompt-period"), length, hints)
        }
        Pattern::Preperiod => {
            let Period { start, length, .. } = known(table.period)?;
            let hints = [msg!("hint-pattern"), msg!("hint-length", length), msg!("hint-last-odd", length)];
            period_task(solved, msg!("prompt-preperiod"), start, hints)
        }
    };
    Ok(Task { pattern: Some(table), ..task })
}

fn table_of(solved: &Solved, given: usize, pattern: Pattern, budget: &Budget) -> Fallible<PatternTable> {
    let whole = known(ValueTable::of_game(&solved.game))?;
    let cases = match whole.dimensions {
        1 => whole.values(given as u64, budget).map(Cases::Row),
        _ => whole.losing_positions(given, budget).map(Cases::LosingPositions),
    };
    budget.check()?;
    let period = whole.period(PERIOD_LIMIT, budget)?;
    Ok(PatternTable { whole, period, cases: cases.map_err(Text::from), has_position: !pattern.is_about_period() })
}

fn period_task(solved: &Solved, prompt: Text, number: u64, hints: [Text; HINTS]) -> Task {
    let marker = Exact { answer: Answer::Number(number), solution: msg!("solution-number", number) };
    Task::new(prompt, Form::Number, marker, PeriodCoach { solved: solved.clone(), hints })
}

struct PeriodCoach {
    solved: Solved,
    hints: [Text; HINTS],
}

impl Coach for PeriodCoach {
    fn hints(&self, _budget: &Budget) -> Fallible<[Text; HINTS]> {
        Ok(self.hints.clone())
    }

    /// The question has no position, so the slides that work one out are left off.
    fn derive(&self, budget: &Budget) -> Fallible<Derivation> {
        let mut chapters = self.solved.derive(budget)?.chapters;
        chapters.truncate(1);
        if let Some(Chapter::Page(page)) = chapters.first_mut() {
            let general = page.slides.iter().take_while(|slide| slide.figures.len() == 1).count();
            page.slides.truncate(general.max(1));
        }
        Ok(Derivation::new(self.solved.game.kits[0].description.name.clone(), chapters))
    }
}
