//! Normal play, in which whoever cannot move loses: the Sprague–Grundy theorem.

use itertools::Itertools;

use super::{Convention, moves_to_targets, normal_pages};
use crate::explain::{Chapter, Derivation, pages};
use crate::games::chart::TableBuilder;
use crate::games::game::Summary;
use crate::games::impartial::{OutcomeTheorem, Valued};
use crate::games::sum::{Position, Slot, Sum};
use crate::games::{Evaluation, Goal, Move, Shape, WinningMoves, WrongMethodResult, mistakes};
use crate::text::{Fallible, Text};
use crate::theory::{Method, Outcome, nim_sum, work};

pub struct Normal;

enum Solved<'a> {
    Values(Vec<Valued>),
    /// One part stands alone, and a theorem gives its outcome.
    Alone(Slot<'a>, &'a dyn OutcomeTheorem),
}

fn solve(position: &Position, goal: Goal) -> Fallible<Solved<'_>> {
    // Finding the lone part lists moves, which may take a script long.
    let is_covered = position.slots().any(|slot| slot.rules.verdict().is_some_and(|verdict| verdict.covers(slot.part)));
    let alone = is_covered.then(|| position.lone_slot()).flatten();
    match alone.and_then(|slot| Some((slot, slot.rules.verdict().filter(|verdict| verdict.covers(slot.part))?))) {
        Some((slot, verdict)) if goal == Goal::Outcome && verdict.suits(slot.part) => Ok(Solved::Alone(slot, verdict)),
        Some((slot, verdict)) => Ok(position.values().map_or(Solved::Alone(slot, verdict), Solved::Values)),
        None => position.values().map(Solved::Values),
    }
}

pub fn total(values: &[Valued]) -> u64 {
    nim_sum(values.iter().map(|valued| valued.grundy))
}

pub fn method(values: &[Valued]) -> Method {
    values.iter().map(|valued| valued.method).max().unwrap_or(Method::Theorem)
}

/// As in `g(7) ⊕ g(4) = 2 ⊕ 1 = 3`, and as in `2 ⊕ 1 = 3`.
pub fn xor_working(position: &Position, values: &[Valued]) -> (String, String) {
    let is_named_by_numbers = position.terms.len() == 1 && position.terms[0].rules.shape() != Shape::Whole;
    let names = position
        .slots()
        .map(|slot| format!("g({})", if is_named_by_numbers { slot.written() } else { slot.label() }))
        .join(" ⊕ ");
    match values {
        [only] if !is_named_by_numbers => (format!("g = {}", only.grundy), format!("g = {}", only.grundy)),
        [only] => (format!("{names} = {}", only.grundy), format!("g = {}", only.grundy)),
        _ => {
            let numbers = format!("{} = {}", values.iter().map(|valued| valued.grundy).join(" ⊕ "), total(values));
            (format!("{names} = {numbers}"), numbers)
        }
    }
}

impl Convention for Normal {
    fn prefix(&self) -> &'static str {
        ""
    }

    fn ending(&self, position: &Position) -> Text {
        if position.terms.len() > 1 { msg!("one-part-a-turn").then(msg!("normal-play")) } else { msg!("normal-play") }
    }

    fn evaluate(&self, position: &Position, goal: Goal) -> Fallible<Evaluation> {
        Ok(match solve(position, goal)? {
            Solved::Alone(slot, verdict) => {
                Evaluation { outcome: verdict.outcome(slot.part), grundy: None, method: verdict.method() }
            }
            Solved::Values(values) => Evaluation {
                outcome: Outcome::of_value(total(&values)),
                grundy: Some(total(&values)),
                method: method(&values),
            },
        })
    }

    /// A move wins if it gives its part the value that cancels all the others.
    fn winning_moves(&self, position: &Position, most: usize) -> Fallible<WinningMoves> {
        match solve(position, Goal::Outcome)? {
            Solved::Values(values) if !position.is_playable() => {
                Ok(WinningMoves { listed: Vec::new(), count: (total(&values) == 0).then_some(0) })
            }
            Solved::Values(values) => {
                let total = total(&values);
                moves_to_targets(position, &values, most, |value| value ^ total)
            }
            Solved::Alone(slot, verdict) => {
                let found = work::unless_cut_short(Ok(verdict.winning(slot.part, most)))?;
                Ok(WinningMoves {
                    count: found.exact_count(),
                    listed: found.listed.into_iter().map(|leaves| Move::in_part(slot.index, leaves)).collect(),
                })
            }
        }
    }

    fn uses_values(&self, position: &Position, goal: Goal) -> bool {
        matches!(solve(position, goal), Ok(Solved::Values(_)))
    }

    fn summary(&self, position: &Position, goal: Goal) -> Option<Summary> {
        let Ok(Solved::Values(values)) = solve(position, goal) else { return None };
        let (mut working, brief) = xor_working(position, &values);
        // A lone part that is itself a xor, such as a row of coins, shows that instead.
        if let Some(terms) = position
            .slots()
            .exactly_one()
            .ok()
            .and_then(|slot| slot.rules.xor_terms(slot.part))
            .filter(|terms| (2..=12).contains(&terms.len()))
        {
            working = format!("{} = {}", terms.iter().map(|(_, value)| value).join(" ⊕ "), total(&values));
        }
        Some(Summary {
            has_arithmetic: working.contains('⊕'),
            sentence: msg!("values", working),
            brief: Some(brief),
            aim: Some(msg!("values-goal")),
        })
    }

    fn beliefs(&self, position: &Position, thorough: bool) -> Vec<WrongMethodResult> {
        match solve(position, Goal::Outcome) {
            Ok(Solved::Values(values)) => mistakes::of_values(position, &values, thorough),
            Ok(Solved::Alone(slot, _)) => slot.rules.mistakes(slot.part),
            Err(_) => Vec::new(),
        }
    }

    fn derive(&self, sum: &Sum, goal: Goal) -> Fallible<Derivation> {
        let mut derivation = match solve(&sum.position, goal)? {
            Solved::Values(values) => normal_pages::derive(sum, &values)?,
            Solved::Alone(slot, verdict) => Derivation::new(
                sum.subject(),
                vec![Chapter::Page(verdict.page(slot.part, &TableBuilder(slot.rules.clone())))],
            ),
        };
        derivation
            .chapters
            .extend(sum.position.terms.iter().filter_map(|term| term.rules.note()).dedup().map(pages::note));
        Ok(derivation)
    }
}
