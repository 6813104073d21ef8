//! Teaches the score of a heap by a row of leads.

use itertools::Itertools;

use super::{Cumulative, score_of};
use crate::explain::Page;
use crate::rules::{Notation, Part, Position};
use crate::solve::known_values;
use crate::teach::row::{CellSlide, Row};
use crate::teach::{Teaching, WrongMethodResult};
use crate::text::{Text, list};
use crate::theory::{Budget, Error, Known, Outcome};

const MOST_SHOWN_OPTIONS: usize = 8;
const LONGEST_GREEDY_GAME: u64 = 1_000;

impl Cumulative {
    fn steps(&self, known: &Known<'_>, size: u64, is_last: bool) -> Vec<CellSlide> {
        let score = |size: u64| score_of(known.value(size));
        let worth = |taken: u64| taken as i64 - score(size - taken);
        let best = self.set.up_to(size).max_by_key(|&taken| worth(taken));
        let takes = self.set.up_to(size).take(MOST_SHOWN_OPTIONS).chain(best).unique().collect_vec();
        let lines = takes.iter().map(|&taken| {
            format!("{taken} − f({}) = {taken} − {} = {}", size - taken, score(size - taken), worth(taken)).into()
        });
        let lines: Vec<Text> = lines.collect();
        let option = |(index, &taken): (usize, &u64)| CellSlide {
            read: (0, vec![size - taken]),
            filled: 0,
            lines: lines[..=index].to_vec(),
            caption: msg!(
                "cumulative-option",
                taken,
                left = size - taken,
                reply = score(size - taken).to_string(),
                worth = worth(taken).to_string()
            ),
        };
        let caption = match best {
            Some(taken) => msg!("cumulative-best", size, taken, score = score(size).to_string()),
            None => msg!("cumulative-stuck", size),
        };
        let result = CellSlide {
            read: (0, takes.iter().map(|taken| size - taken).collect()),
            filled: 1,
            lines: lines.clone(),
            caption,
        };
        takes.iter().enumerate().filter(|_| is_last).map(option).chain([result]).collect()
    }
}

impl Teaching for Cumulative {
    fn position_pages(&self, position: &Position, budget: &Budget) -> Result<Vec<Page>, Error> {
        let size = position.slot(0).part[0];
        let known = known_values(&self.scores, &self.spec(), size, budget)?;
        let score = |size: u64| score_of(known.value(size));
        let row = Row {
            name: msg!("cumulative-name"),
            method: msg!("cumulative-method"),
            labels: vec!["f".into()],
            values: &known,
            entry: &|_, value| score_of(value).to_string(),
            steps: &|size, is_last| self.steps(&known, size, is_last),
        };
        let page = row.page(size, |last| {
            let takes = || self.set.up_to(last).take(MOST_SHOWN_OPTIONS);
            let values = list(takes().map(|taken| format!("f({}) = {}", last - taken, score(last - taken)).into()));
            let options = takes().map(|taken| format!("{taken} − {}", score(last - taken))).join(", ");
            (msg!("clue-values", values), format!("f({last}) = max({options})").into())
        });
        Ok(vec![page])
    }

    fn wrong_methods(&self, part: &Part) -> Vec<WrongMethodResult> {
        let mut size = part[0];
        if size > LONGEST_GREEDY_GAME {
            return Vec::new();
        }
        let takes = std::iter::from_fn(|| self.set.up_to(size).last().inspect(|taken| size -= taken)).collect_vec();
        let score = takes.iter().rev().fold(0, |reply, &taken| taken as i64 - reply);
        let words = msg!("slip-greedy", score = score.to_string());
        vec![WrongMethodResult {
            value: Some(score as u64),
            ..WrongMethodResult::of_outcome("greedy", Outcome::wins_if(score > 0), words)
        }]
    }
}
