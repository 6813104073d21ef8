//! A rule's short cuts: the value or the outcome by a formula, and how they are shown.

use std::sync::atomic::Ordering;

use itertools::Itertools;
use smallvec::smallvec;

use super::{SearchedRules, within_move_budget};
use crate::explain::pages::Working;
use crate::explain::{Entry, Figure, Page};
use crate::games::chart::TableBuilder;
use crate::games::found::OptionMatches;
use crate::games::heap::SHORT_TABLE;
use crate::games::impartial::{Leaves, OutcomeTheorem, Valued};
use crate::games::{Impartial, Part, Shape};
use crate::text::{Fallible, Text, Tone, typed};
use crate::theory::{Method, Outcome, work};

const SHOWN_VALUES: u64 = 32;
const MOST_WORKED_LINES: usize = 14;
/// Up to here a person searches sooner than using a theorem.
const SMALL_PART: u64 = 4;

impl SearchedRules {
    pub(super) fn value_by_formula(&self, part: &Part) -> Fallible<Option<u64>> {
        if self.as_rules().is_empty(part) {
            self.has_met_zeros.store(true, Ordering::Relaxed);
        }
        let value = work::uninterrupted(|| self.mover.value(part));
        match value {
            // The formula need not hold for an empty part, but its value counts as known by one.
            Ok(None) | Err(_) if self.as_rules().is_empty(part) => Ok(None),
            Ok(Some(_)) if self.as_rules().is_empty(part) => Ok(Some(0)),
            value => value.map_err(|reason| self.failure_at(part, reason)),
        }
    }

    /// Search takes over from a formula that fails.
    fn wins_by_formula(&self, part: &Part) -> Option<bool> {
        let claimed = work::uninterrupted(|| self.claimed_outcome(part));
        claimed.map_err(|failure| self.pass_over(failure)).ok()?.map(|outcome| outcome == Outcome::Win)
    }

    fn statement(&self) -> Text {
        self.about.formula.clone().unwrap_or_else(|| msg!("rule-has-formula"))
    }

    /// Adds a part's calculation to the next slide, with its middle left out if it is long.
    fn calculate(&self, part: &Part, working: &mut Working) {
        match work::uninterrupted(|| self.mover.working(part)) {
            Ok(mut lines) => {
                if lines.len() > MOST_WORKED_LINES {
                    lines.splice(MOST_WORKED_LINES - 3..lines.len() - 2, ["…".to_owned()]);
                }
                let rows = lines.into_iter().map(|line| vec![Entry::of(line, Tone::Plain)]);
                working.add_rows(rows);
            }
            Err(reason) => working.remark(self.failure_at(part, reason)),
        }
    }

    /// `None` where a person would use the table, or the formula covers no part.
    pub(super) fn formula_page(&self, parts: &[Part], tables: &TableBuilder) -> Option<Page> {
        let values: Vec<Valued> = parts.iter().map(|part| self.value(part)).try_collect().ok()?;
        let covered = parts.iter().zip(&values).filter(|(_, valued)| valued.method == Method::Theorem).collect_vec();
        let is_large = covered.iter().flat_map(|(part, _)| *part).any(|&number| number > SHORT_TABLE);
        if covered.is_empty() || !is_large && tables.tabulate(parts).is_some_and(|tabulated| tabulated.by_hand) {
            return None;
        }
        let mut working = Working::default();
        let first = smallvec![SHOWN_VALUES - 1];
        if let Some(table) = (self.shape() == Shape::Numbers(1)).then(|| tables.filled(&[first])).flatten() {
            working.figures = vec![Figure::Values { size: table.size(), table, columns: 16, lit: Vec::new() }];
        }
        working.remark(self.statement());
        for (part, valued) in parts.iter().zip(&values).unique_by(|(part, _)| *part) {
            let line = msg!("value-of", part = typed::excerpt(&self.write_part(part)), value = valued.grundy);
            working.opens = tables.opener(part);
            let caption = if valued.method != Method::Theorem {
                msg!("rule-formula-misses", line = &line)
            } else {
                if !self.as_rules().is_empty(part) {
                    self.calculate(part, &mut working);
                }
                msg!("rule-formula-gives", line = &line)
            };
            working.row(vec![Entry::of(line, Tone::Strong)], caption);
        }
        Some(working.page(self.name()))
    }

    pub(super) fn formula_clues(&self, part: &Part) -> Option<(Text, Text)> {
        self.value_by_formula(part).ok().flatten().filter(|_| part.iter().any(|&number| number > SHORT_TABLE))?;
        Some((msg!("rule-clue-small-cases"), self.statement()))
    }
}

impl OutcomeTheorem for SearchedRules {
    fn covers(&self, part: &Part) -> bool {
        self.wins_by_formula(part).is_some()
    }

    fn suits(&self, part: &Part) -> bool {
        part.iter().any(|&number| number > SMALL_PART)
    }

    fn outcome(&self, part: &Part) -> Outcome {
        Outcome::wins_if(self.wins_by_formula(part) == Some(true))
    }

    fn winning(&self, part: &Part, most: usize) -> OptionMatches {
        if self.outcome(part) == Outcome::Lose {
            return OptionMatches::default();
        }
        let loses = |leaves: &Leaves| match leaves.iter().exactly_one().ok().and_then(|left| self.wins_by_formula(left))
        {
            Some(wins) => Ok(!wins),
            None => Ok(self.as_rules().worth(leaves)? == 0),
        };
        within_move_budget(|| self.options_that(part, most, loses))
    }

    fn page(&self, part: &Part, tables: &TableBuilder) -> Page {
        let (mut working, written) = (Working::default(), typed::excerpt(&self.write_part(part)));
        working.opens = tables.opener(part);
        working.line(written.clone(), self.statement());
        working.clues(msg!("rule-clue-small-cases"), self.statement());
        self.calculate(part, &mut working);
        working.remark(msg!("in-part", label = written, words = self.outcome(part).in_words()));
        for leaves in self.winning(part, 3).listed {
            let row = vec![Entry::of(Text::from("✓").then(self.written(&leaves)), Tone::Good)];
            working.row(row, self.describe(part, &leaves).then(msg!("opponent-then-loses")));
        }
        let mut page = working.page(self.name());
        // The first hint would otherwise be the whole theorem.
        page.clues.iter_mut().for_each(|clues| clues.idea = Some(msg!("rule-clue-losing")));
        page
    }
}
