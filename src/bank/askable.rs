//! Whether a drawn position makes a question that has an answer, and that a person could work out.

use super::draw::MOST_SHOWN_CELLS;
use super::expression::Values;
use super::{Ask, Drawn, Fault, Pattern, Puzzle, Random, Subject};
use crate::explain::Layout;
use crate::games::{Game, Goal, Measure};
use crate::text::{Fallible, Text, typed};
use crate::theory::{Method, Period};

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
    ) -> Result<usize, Fault> {
        let shown = self
            .show_table
            .as_ref()
            .map(|shown| shown.try_use(|shown| shown.count("show_table", MOST_SHOWN_CELLS, values, random)));
        let given = shown.transpose()?.unwrap_or(0);
        ensure_small(subject, ask).map_err(|reason| self.position.place.fault(reason))?;
        ensure_answerable(subject, ask, given, &self.patterns).map_err(|reason| self.ask_place.fault(reason))?;
        Ok(given)
    }
}

impl Drawn {
    /// For a question that was not drawn from a puzzle.
    pub fn ensure_askable(&self, ask: Ask) -> Fallible<()> {
        let is_game = matches!(self.subject, Subject::Game(..));
        if self.given > MOST_SHOWN_CELLS
            || is_game != ask.needs_game()
            || self.pattern.is_some() != (ask == Ask::Pattern)
        {
            return Err(msg!("question-inconsistent"));
        }
        ensure_small(&self.subject, ask)?;
        ensure_answerable(&self.subject, ask, self.given, self.pattern.as_slice())
    }
}

fn in_position(game: &dyn Game, reason: Text) -> Text {
    msg!("in-position", position = typed::excerpt(&game.position()), reason)
}

fn ensure_small(subject: &Subject, ask: Ask) -> Fallible<()> {
    let game = match subject {
        Subject::Game(game, _) if game.part_count() <= MOST_PARTS => game,
        Subject::Numbers(numbers, _) if numbers.len() <= MOST_PARTS => return Ok(()),
        _ => return Err(msg!("too-many-parts", limit = MOST_PARTS)),
    };
    // A pattern has its own table, and may be about a position that only a theorem for the outcome reaches.
    let goal = if ask == Ask::Pattern { Goal::Outcome } else { ask.goal() };
    let mut rows = game.tables(goal).into_iter().filter(|tabulated| matches!(tabulated.layout(), Layout::Row));
    match rows.any(|row| row.searched && row.size() > LONGEST_SEARCHED_ROW) {
        true => Err(in_position(&**game, msg!("row-too-long", limit = LONGEST_SEARCHED_ROW))),
        false => Ok(()),
    }
}

fn ensure_answerable(subject: &Subject, ask: Ask, given: usize, patterns: &[Pattern]) -> Fallible<()> {
    let Subject::Game(game, evaluation) = subject else { return Ok(()) };
    let fault = match ask {
        Ask::Pattern => pattern_fault(subject, &**game, given, patterns),
        Ask::Grundy => evaluation.grundy.is_none().then(|| msg!("ask-needs-value")),
        Ask::Move | Ask::Count | Ask::Play => {
            game.ensure_playable().err().or_else(|| (!has_known_moves(&**game, ask)).then(|| msg!("ask-needs-moves")))
        }
        Ask::Class => (!matches!(game.measure(), Some(Measure::Class(_)))).then(|| msg!("ask-needs-class")),
        Ask::Score => (!matches!(game.measure(), Some(Measure::Score(_)))).then(|| msg!("ask-needs-score")),
        Ask::BestMove => game.best_moves().is_none_or(|moves| moves.is_empty()).then(|| msg!("ask-needs-best-move")),
        Ask::Fragility => (!matches!(game.measure(), Some(Measure::Fragility(_)))).then(|| msg!("ask-needs-fragility")),
        Ask::Table => (!has_table_to_fill(&**game, given)).then(|| msg!("ask-needs-table", limit = MOST_TYPED_CELLS)),
        _ => None,
    };
    fault.map_or(Ok(()), |reason| Err(in_position(&**game, reason)))
}

/// A pattern must be proved, and the table must show it twice over.
fn pattern_fault(subject: &Subject, game: &dyn Game, given: usize, patterns: &[Pattern]) -> Option<Text> {
    if game.atlas().is_some_and(|atlas| atlas.dimensions != 1 && atlas.is_searched())
        && patterns == [Pattern::Winner]
        && given > 0
    {
        let is_proved = game.evaluate(Goal::Outcome).is_ok_and(|evaluation| evaluation.method != Method::Search);
        return (!is_proved).then(|| msg!("pattern-unproved"));
    }
    let is_proved = game
        .evaluate(Goal::Value)
        .is_ok_and(|evaluation| evaluation.method != Method::Search && evaluation.grundy.is_some());
    let asks_period = patterns.iter().any(|pattern| matches!(pattern, Pattern::Period | Pattern::Preperiod));
    match subject.period() {
        _ if game.atlas().is_none_or(|atlas| atlas.dimensions != 1) || given == 0 => Some(msg!("pattern-needs-table")),
        Some(Period { start, length, .. }) if start + 2 * length > given as u64 => {
            Some(msg!("pattern-needs-cells", cells = start + 2 * length))
        }
        None if !is_proved || asks_period => Some(msg!("pattern-unproved")),
        _ => None,
    }
}

fn has_table_to_fill(game: &dyn Game, given: usize) -> bool {
    let [only] = &game.tables(Goal::Value)[..] else { return false };
    let fits = (given + 1..=given + MOST_TYPED_CELLS).contains(&only.size());
    fits && !matches!(only.layout(), Layout::List) && only.needed.is_some() && only.fill().is_ok()
}

fn has_known_moves(game: &dyn Game, ask: Ask) -> bool {
    game.winning_moves(1).is_ok_and(|winning| match ask {
        Ask::Count => winning.count.is_some(),
        _ => winning.count == Some(0) || !winning.listed.is_empty(),
    })
}
