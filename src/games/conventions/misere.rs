//! Whoever has no turn wins: misère play, and Anti-SG, which also stops once every value is 0.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::misere_search::{MOST_WORK, Search};
use super::{Convention, as_normal_play, ensure_finite, misere_pages, moves_to_targets, normal};
use crate::explain::Derivation;
use crate::games::family::{Build, Family};
use crate::games::game::Summary;
use crate::games::impartial::Valued;
use crate::games::sum::{Position, Sum};
use crate::games::{Evaluation, Goal, WinningMoves, WrongMethodResult};
use crate::text::{Fallible, Text};
use crate::theory::{Method, Outcome, Quota};

pub const MISERE: Family = Family {
    usage: "misere:GAME",
    summary: || msg!("misere-summary"),
    examples: &[
        ("misere:nim", "3 5 1"),
        ("misere:nim", "1 1 2 + nim 1"),
        ("misere:kayles", "9 2"),
        ("misere:subtraction:1,3", "7 + nim 2 + wythoff 1,2"),
        ("misere:turtles", "2 5"),
    ],
    build: Build::Convention(|| Misere::shared(false)),
};

pub const ANTI_SG: Family = Family {
    usage: "anti-sg:GAME",
    summary: || msg!("anti-sg-summary"),
    examples: &[
        ("anti-sg:subtraction:1,3,4", "5 8 6"),
        ("anti-sg:wythoff", "2,3 + dag 1-2 1-3 2-3 4-1 @4 @2"),
        ("anti-sg:staircase", "1 2 1 + nim 2"),
        ("anti-sg:kayles", "8 3"),
        ("anti-sg:grundy", "9 7"),
    ],
    build: Build::Convention(|| Misere::shared(true)),
};

pub struct Misere {
    stops_at_zeros: bool,
    search: Mutex<Search>,
}

/// What the SJ theorem asks about the values. Misère Nim is its special case.
#[derive(Clone, Copy)]
pub struct Tally {
    pub total: u64,
    /// How many values are above 1.
    pub large: usize,
}

impl Tally {
    fn of(values: &[Valued]) -> Self {
        Self { total: normal::total(values), large: values.iter().filter(|valued| valued.grundy > 1).count() }
    }

    pub fn outcome(self) -> Outcome {
        Outcome::wins_if((self.total != 0) == (self.large > 0))
    }

    /// The one value that a part must take for the opponent to lose.
    fn target(self, value: u64) -> u64 {
        let others_are_small = self.large == usize::from(value > 1);
        self.total ^ value ^ u64::from(others_are_small)
    }

    pub fn in_words(self) -> Text {
        match (self.large, self.outcome()) {
            (0, Outcome::Win) => msg!("sj-small-wins"),
            (0, _) => msg!("sj-small-loses"),
            (_, Outcome::Win) => msg!("sj-large-wins"),
            _ => msg!("sj-large-loses"),
        }
    }
}

impl Misere {
    fn shared(stops_at_zeros: bool) -> Arc<dyn Convention> {
        Arc::new(Self { stops_at_zeros, search: Mutex::new(Search::new(stops_at_zeros)) })
    }

    /// The theorem is no rule for misère play in general, and fails even under its own stopping rule if parts split.
    fn theorem_holds(&self, position: &Position) -> bool {
        position.terms.iter().all(|term| if self.stops_at_zeros { !term.rules.splits() } else { term.rules.is_nim() })
    }

    fn searcher(&self, position: &Position) -> Fallible<MutexGuard<'_, Search>> {
        ensure_finite(position, self.prefix())?;
        if self.stops_at_zeros {
            position.values()?;
        }
        Ok(self.search.lock().unwrap_or_else(PoisonError::into_inner))
    }

    fn why_searched(&self) -> Text {
        if self.stops_at_zeros { msg!("sj-needs-no-split") } else { msg!("misere-has-no-theorem") }
    }
}

impl Convention for Misere {
    fn prefix(&self) -> &'static str {
        if self.stops_at_zeros { "anti-sg:" } else { "misere:" }
    }

    fn ending(&self, position: &Position) -> Text {
        let ending = if self.stops_at_zeros { msg!("anti-sg-play") } else { msg!("misere-play") };
        if position.terms.len() > 1 { msg!("one-part-a-turn").then(ending) } else { ending }
    }

    fn has_stopped(&self, position: &Position) -> bool {
        self.stops_at_zeros
            && position.slots().all(|slot| slot.rules.value(slot.part).is_ok_and(|valued| valued.grundy == 0))
    }

    fn evaluate(&self, position: &Position, _goal: Goal) -> Fallible<Evaluation> {
        if self.theorem_holds(position) {
            let values = position.values()?;
            return Ok(Evaluation {
                outcome: Tally::of(&values).outcome(),
                grundy: None,
                method: normal::method(&values),
            });
        }
        let wins = self
            .searcher(position)?
            .wins(position, &mut Quota(MOST_WORK))
            .ok_or_else(|| msg!("search-too-large", limit = MOST_WORK).then(self.why_searched()))?;
        Ok(Evaluation { outcome: Outcome::wins_if(wins), grundy: None, method: Method::Search })
    }

    fn winning_moves(&self, position: &Position, most: usize) -> Fallible<WinningMoves> {
        let mut winning = WinningMoves { listed: Vec::new(), count: Some(0) };
        if self.evaluate(position, Goal::Outcome)?.outcome != Outcome::Win || self.has_stopped(position) {
            return Ok(winning);
        }
        if self.theorem_holds(position) {
            let values = position.values()?;
            let tally = Tally::of(&values);
            return moves_to_targets(position, &values, most, |value| tally.target(value));
        }
        let (mut search, mut budget) = (self.searcher(position)?, Quota(MOST_WORK));
        for chosen in position.moves_in_one_part() {
            // Once the budget is spent, only what is already known can still be told.
            match search.wins(&position.after(&chosen), &mut budget) {
                Some(true) => {}
                None => winning.count = None,
                Some(false) => {
                    winning.count = winning.count.map(|count| count + 1);
                    winning.listed.extend((winning.listed.len() < most).then_some(chosen));
                }
            }
        }
        Ok(winning)
    }

    fn uses_values(&self, position: &Position, _goal: Goal) -> bool {
        self.stops_at_zeros || self.theorem_holds(position)
    }

    fn summary(&self, position: &Position, _goal: Goal) -> Option<Summary> {
        let values = position.values().ok().filter(|_| self.theorem_holds(position))?;
        let (working, _) = normal::xor_working(position, &values);
        Some(Summary {
            has_arithmetic: true,
            sentence: msg!("values", working).then(Tally::of(&values).in_words()),
            brief: None,
            aim: None,
        })
    }

    fn beliefs(&self, position: &Position, _thorough: bool) -> Vec<WrongMethodResult> {
        let by_theorem = position.values().ok().filter(|_| !self.theorem_holds(position)).map(|values| {
            let (working, _) = normal::xor_working(position, &values);
            WrongMethodResult::of_outcome("sj-misused", Tally::of(&values).outcome(), msg!("slip-sj", working))
        });
        as_normal_play(position).into_iter().chain(by_theorem).collect()
    }

    fn derive(&self, sum: &Sum, goal: Goal) -> Fallible<Derivation> {
        self.evaluate(&sum.position, goal)?;
        if !self.theorem_holds(&sum.position) {
            return Ok(misere_pages::by_search(sum, Some(self.why_searched())));
        }
        let values = sum.position.values()?;
        misere_pages::by_theorem(
            sum,
            &values,
            Tally::of(&values),
            if self.stops_at_zeros { msg!("sj-theorem") } else { msg!("misere-nim-theorem") },
        )
    }
}
