//! Whether a drawn position makes a question that has an answer, and that a person could work out.

use super::draw::MOST_SHOWN_CELLS;
use super::expression::Values;
use super::{Ask, Drawn, Fault, Pattern, Puzzle, Random, Subject, if_known};
use crate::explain::Layout;
use crate::face::{Game, Goal, Measure, Solved, ValueTable};
use crate::text::{Fallible, Text, typed};
use crate::theory::{Budget, Error, Method, Period};

const MOST_PARTS: usize = 26;
const MOST_TYPED_CELLS: usize = 60;
const LONGEST_SEARCHED_ROW: usize = 5_000;

impl Puzzle {
    /// Returns how many cells are given.
    pub(super) fn ensure_askable(
        &self,
        ask: Ask,
        subject: &Subject,
        values: &Values,
        random: &mut Random,
        budget: &Budget,
    ) -> Result<usize, Fault> {
        let shown = self
            .show_table
            .as_ref()
            .map(|shown| shown.try_use(|shown| shown.count("show_table", MOST_SHOWN_CELLS, values, random)));
        let given = shown.transpose()?.unwrap_or(0);
        ensure_small(subject, ask, budget).map_err(|reason| self.position.place.fault(reason))?;
        ensure_answerable(subject, ask, given, &self.patterns, budget)
            .map_err(|reason| self.ask_place.fault(reason))?;
        Ok(given)
    }
}

impl Drawn {
    /// For a question that was not drawn from a puzzle.
    pub fn ensure_askable(&self, ask: Ask, budget: &Budget) -> Fallible<()> {
        let is_game = matches!(self.subject, Subject::Game(..));
        if self.given > MOST_SHOWN_CELLS
            || is_game != ask.needs_game()
            || self.pattern.is_some() != (ask == Ask::Pattern)
        {
            return Err(msg!("question-inconsistent"));
        }
        ensure_small(&self.subject, ask, budget)?;
        ensure_answerable(&self.subject, ask, self.given, self.pattern.as_slice(), budget)
    }
}

fn in_position(game: &Game, reason: Text) -> Text {
    msg!("in-position", position = typed::excerpt(&game.position()), reason)
}

fn ensure_small(subject: &Subject, ask: Ask, budget: &Budget) -> Fallible<()> {
    let solved = match subject {
        Subject::Game(solved) if solved.game.part_count() <= MOST_PARTS => solved,
        Subject::Numbers(numbers, _) if numbers.len() <= MOST_PARTS => return Ok(()),
        _ => return Err(msg!("too-many-parts", limit = MOST_PARTS)),
    };
    // A pattern has its own table, and may be about a position that only a theorem for the outcome reaches.
    let goal = if ask == Ask::Pattern { Goal::Outcome } else { ask.goal() };
    let mut rows = solved
        .for_goal(goal, budget)?
        .tables(budget)
        .into_iter()
        .filter(|tabulated| matches!(tabulated.layout(), Layout::Row));
    match rows.any(|row| row.searched && row.size() > LONGEST_SEARCHED_ROW) {
        true => Err(in_position(&solved.game, msg!("row-too-long", limit = LONGEST_SEARCHED_ROW))),
        false => Ok(()),
    }
}

fn ensure_answerable(subject: &Subject, ask: Ask, given: usize, patterns: &[Pattern], budget: &Budget) -> Fallible<()> {
    let Subject::Game(solved) = subject else { return Ok(()) };
    let measure = solved.solution.measure;
    let fault = match ask {
        Ask::Pattern => pattern_fault(subject, solved, given, patterns, budget)?,
        Ask::Grundy => solved.solution.grundy.is_none().then(|| msg!("ask-needs-value")),
        Ask::Move | Ask::Count | Ask::Play => match solved.game.ensure_playable() {
            Ok(()) => (!has_known_moves(solved, ask, budget)?).then(|| msg!("ask-needs-moves")),
            Err(reason) => Some(reason.into()),
        },
        Ask::Class => (!matches!(measure, Some(Measure::Class(_)))).then(|| msg!("ask-needs-class")),
        Ask::Score => (!matches!(measure, Some(Measure::Score(_)))).then(|| msg!("ask-needs-score")),
        Ask::BestMove => {
            solved.best_moves(budget)?.is_none_or(|moves| moves.is_empty()).then(|| msg!("ask-needs-best-move"))
        }
        Ask::Fragility => (!matches!(measure, Some(Measure::Fragility(_)))).then(|| msg!("ask-needs-fragility")),
        Ask::Table => {
            (!has_table_to_fill(solved, given, budget)?).then(|| msg!("ask-needs-table", limit = MOST_TYPED_CELLS))
        }
        _ => None,
    };
    fault.map_or(Ok(()), |reason| Err(in_position(&solved.game, reason)))
}

/// A pattern must be proved, and the table must show it twice over.
fn pattern_fault(
    subject: &Subject,
    solved: &Solved,
    given: usize,
    patterns: &[Pattern],
    budget: &Budget,
) -> Result<Option<Text>, Error> {
    let table = ValueTable::of_game(&solved.game);
    if table.as_ref().is_some_and(|table| table.dimensions != 1 && table.is_searched())
        && patterns == [Pattern::Winner]
        && given > 0
    {
        let is_proved = solved.for_goal(Goal::Outcome, budget)?.solution.method != Method::Search;
        return Ok((!is_proved).then(|| msg!("pattern-unproved")));
    }
    let is_proved = if_known(solved.for_goal(Goal::Value, budget))?
        .is_some_and(|valued| valued.solution.method != Method::Search && valued.solution.grundy.is_some());
    let asks_period = patterns.iter().any(|pattern| matches!(pattern, Pattern::Period | Pattern::Preperiod));
    Ok(match subject.period(budget)? {
        _ if table.is_none_or(|table| table.dimensions != 1) || given == 0 => Some(msg!("pattern-needs-table")),
        Some(Period { start, length, .. }) if start + 2 * length > given as u64 => {
            Some(msg!("pattern-needs-cells", cells = start + 2 * length))
        }
        None if !is_proved || asks_period => Some(msg!("pattern-unproved")),
        _ => None,
    })
}

fn has_table_to_fill(solved: &Solved, given: usize, budget: &Budget) -> Result<bool, Error> {
    let [only] = &solved.tables(budget)[..] else { return Ok(false) };
    let fits = (given + 1..=given + MOST_TYPED_CELLS).contains(&only.size());
    Ok(fits
        && !matches!(only.layout(), Layout::List)
        && only.needed.is_some()
        && if_known(only.fill(budget))?.is_some())
}

fn has_known_moves(solved: &Solved, ask: Ask, budget: &Budget) -> Result<bool, Error> {
    Ok(if_known(solved.winning_moves(1, budget))?.is_some_and(|winning| match ask {
        Ask::Count => winning.count.is_some(),
        _ => winning.count == Some(0) || !winning.listed.is_empty(),
    }))
}
