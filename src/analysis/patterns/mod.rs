//! Patterns that a table's cases follow. Each holds on every case but those that it names, and nothing here is proved.
//!
//! A pattern has a cost: about the bits that it takes to pick it from all that are tried. It is reported only if the
//! findings that it predicts hold many more bits than that, so a table of noise has none.
//!
//! `pattern`, `condition`, `feature` and `statistic` are the data, and `words` and `guess` write it out. `catalogue`
//! lists what is tried, and `conditions`, `formulas` and `sequences` search.

mod catalogue;
mod condition;
mod conditions;
mod feature;
mod formulas;
mod guess;
mod pattern;
mod sequences;
mod statistic;
mod table;
#[cfg(test)]
mod tests;
mod words;

use itertools::Itertools;

use self::feature::Feature;
pub use self::pattern::Pattern;
use self::table::Table;
use super::finding::Case;
use crate::theory::{Budget, Error};

const FEWEST_CASES: usize = 12;
const MOST_PATTERNS: usize = 4;

/// The few best: those of the values or scores, and then those of who wins. `names` has one name for each field.
pub fn find_patterns(names: &[String], cases: &[Case], budget: &Budget) -> Result<Vec<Pattern>, Error> {
    budget.pulse()?;
    let table = Table::new(names, cases);
    if table.cases.len() < FEWEST_CASES {
        return Ok(Vec::new());
    }

    // A formula tells who wins as well, and leaves nothing to add.
    let features = catalogue::features(&table);
    if let Some(formula) = formulas::find(&table, &features, budget)? {
        return Ok(vec![formula]);
    }

    let period = sequences::period_of_numbers(&table, budget)?;
    let mut of_winners = patterns_of_winners(&table, &features, budget)?;
    let mut patterns = match period {
        None => sequences::halves(&table),
        // Numbers that only tell a win from a loss would have the same pattern twice.
        Some(period) if table.numbers().unique().count() <= 2 => {
            let has_condition = matches!(of_winners[..], [Pattern::Condition { .. }, ..]);
            if has_condition { Vec::new() } else { return Ok(vec![period]) }
        }
        Some(period) => {
            of_winners.retain(|pattern| pattern.period_length() != period.period_length());
            vec![period]
        }
    };
    patterns.append(&mut of_winners);
    patterns.truncate(MOST_PATTERNS);
    Ok(patterns)
}

fn patterns_of_winners(table: &Table<'_>, features: &[Feature], budget: &Budget) -> Result<Vec<Pattern>, Error> {
    if let Some(always) = conditions::always(table) {
        return Ok(vec![always]);
    }

    // Conditions come first: "odd, or an odd power of two" also looks like a period that starts after the last power.
    let conditions = conditions::find(table, features, budget)?;
    if conditions.len() + 1 >= table.labels.len() {
        return Ok(conditions);
    }
    Ok(sequences::period_of_labels(table, budget)?.map_or(conditions, |period| vec![period]))
}
