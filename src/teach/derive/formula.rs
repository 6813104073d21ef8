//! Teaches a game by its formula, if it has one.

use itertools::Itertools;
use smallvec::smallvec;

use super::heap_pages::SHORT_TABLE;
use crate::explain::pages::Working;
use crate::explain::{Entry, Figure, Page};
use crate::rules::{Part, Shape};
use crate::solve::Valued;
use crate::teach::tables::TableBuilder;
use crate::teach::teaching::Teaching;
use crate::text::{Text, Tone, typed};
use crate::theory::Method;

const SHOWN_VALUES: u64 = 32;
const MOST_WORKED_LINES: usize = 14;
const MOST_SHOWN_WINS: usize = 3;

pub struct FormulaTeaching;

impl Teaching for FormulaTeaching {
    fn value_pages(&self, parts: &[Part], tables: TableBuilder<'_>) -> Vec<Page> {
        values_page(parts, tables).into_iter().collect()
    }

    fn theorem_page(&self, part: &Part, tables: TableBuilder<'_>) -> Option<Page> {
        let solver = tables.solver();
        solver.short_cuts.formula.as_ref()?;
        let (outcome, _) = solver.outcome_by_theorem(part, tables.budget)?;
        let written = typed::excerpt(&solver.rules.write_part(part));
        let mut working = Working::default();
        working.opens = tables.opener(part);
        working.line(written.clone(), statement(tables));
        working.clues(msg!("rule-clue-small-cases"), statement(tables));
        calculate(part, tables, &mut working);
        working.remark(msg!("in-part", label = written, words = outcome.in_words()));
        for leaves in solver.winning_by_theorem(part, MOST_SHOWN_WINS, tables.budget).listed {
            let row = vec![Entry::of(msg!("winning-row", left = solver.rules.write_leaves(&leaves)), Tone::Good)];
            working.row(row, solver.rules.describe(part, &leaves).then(msg!("opponent-then-loses")));
        }
        let mut page = working.page(tables.name());
        if let Some(clues) = &mut page.clues {
            // The first hint would otherwise be the whole theorem.
            clues.idea = Some(msg!("rule-clue-losing"));
        }
        Some(page)
    }

    fn clues(&self, part: &Part, tables: TableBuilder<'_>) -> Option<(Text, Text)> {
        let is_covered = matches!(tables.solver().value_by_formula(part, tables.budget), Ok(Some(_)));
        (is_covered && is_large(part)).then(|| (msg!("rule-clue-small-cases"), statement(tables)))
    }
}

fn is_large(part: &Part) -> bool {
    part.iter().any(|&number| number > SHORT_TABLE)
}

fn statement(tables: TableBuilder<'_>) -> Text {
    tables.source.description.formula.clone().unwrap_or_else(|| msg!("rule-has-formula"))
}

/// `None` where a person would use the table, or the formula covers no part.
fn values_page(parts: &[Part], tables: TableBuilder<'_>) -> Option<Page> {
    let solver = tables.solver();
    solver.short_cuts.formula.as_ref()?;
    let values: Vec<Valued> = parts.iter().map(|part| solver.value(part, tables.budget)).try_collect().ok()?;
    let covered = parts.iter().zip(&values).filter(|(_, valued)| valued.method == Method::Theorem).collect_vec();
    if covered.is_empty() {
        return None;
    }
    if !covered.iter().any(|(part, _)| is_large(part)) && tables.tabulate(parts).is_some_and(|table| table.by_hand) {
        return None;
    }

    let mut working = Working::default();
    if solver.rules.shape() == Shape::Numbers(1)
        && let Some(table) = tables.filled(&[smallvec![SHOWN_VALUES - 1]])
    {
        working.figures = vec![Figure::Values { size: table.size(), table, columns: 16, lit: Vec::new() }];
    }
    working.remark(statement(tables));
    for (part, valued) in parts.iter().zip(&values).unique_by(|(part, _)| *part) {
        let line = msg!("value-of", part = typed::excerpt(&solver.rules.write_part(part)), value = valued.grundy);
        working.opens = tables.opener(part);
        let caption = if valued.method == Method::Theorem {
            calculate(part, tables, &mut working);
            msg!("rule-formula-gives", line = &line)
        } else {
            msg!("rule-formula-misses", line = &line)
        };
        working.row(vec![Entry::of(line, Tone::Strong)], caption);
    }
    Some(working.page(tables.name()))
}

/// Adds a part's calculation to the next slide, with its middle left out if it is long.
fn calculate(part: &Part, tables: TableBuilder<'_>, working: &mut Working) {
    match tables.solver().working(part, &tables.budget.uninterrupted()) {
        Ok(mut lines) => {
            if lines.len() > MOST_WORKED_LINES {
                lines.splice(MOST_WORKED_LINES - 3..lines.len() - 2, ["…".to_owned()]);
            }
            working.add_rows(lines.into_iter().map(|line| vec![Entry::of(line, Tone::Plain)]));
        }
        Err(error) => working.remark(error.into()),
    }
}
