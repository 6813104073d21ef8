//! Cumulative subtraction: whatever is taken is scored.

use std::sync::Arc;

use itertools::Itertools;

use super::row::{self, Row, Step};
use super::{Solution, Solver, State, Turn, refuse_prefix};
use crate::explain::{Chapter, Piece, RowStyle, pages};
use crate::games::family::{Build, Family};
use crate::games::number_set::NumberSet;
use crate::games::{Part, WrongMethodResult, heap};
use crate::text::{Fallible, Text, list};
use crate::theory::{Known, Outcome, Sequence};

pub const FAMILY: Family = Family {
    usage: "cumulative:SET",
    summary: || msg!("cumulative-summary"),
    examples: &[("cumulative:2,3", "7"), ("cumulative:5,7", "31")],
    build: Build::Minimax(build),
};

const MOST_SHOWN_OPTIONS: usize = 8;
const LONGEST_GREEDY_GAME: u64 = 1_000;

struct Cumulative {
    set: NumberSet,
    /// Each is an `i32` in the table's `u32`.
    scores: Sequence,
}

fn score_of(value: u64) -> i64 {
    i64::from(value as u32 as i32)
}

fn build(set: &str, prefix: &str) -> Fallible<Arc<dyn Solver>> {
    refuse_prefix(prefix, "cumulative")?;
    let set = NumberSet::read(set)?;
    let takes = set.clone();
    let scores = NumberSet::table(std::slice::from_ref(&set), move |values| {
        let size = values.len() as u64;
        takes
            .up_to(size)
            .map(|taken| taken as i64 - score_of(values[(size - taken) as usize].into()))
            .max()
            .unwrap_or(0) as u32
    });
    Ok(Arc::new(Cumulative { set, scores }))
}

impl Cumulative {
    fn steps(&self, known: &Known<'_>, size: u64, is_last: bool) -> Vec<Step> {
        let score = |size: u64| score_of(known.value(size));
        let worth = |taken: u64| taken as i64 - score(size - taken);
        let best = self.set.up_to(size).max_by_key(|&taken| worth(taken));
        let takes = self.set.up_to(size).take(MOST_SHOWN_OPTIONS).chain(best).unique().collect_vec();
        let lines = takes.iter().map(|&taken| {
            format!("{taken} − f({}) = {taken} − {} = {}", size - taken, score(size - taken), worth(taken)).into()
        });
        let lines: Vec<Text> = lines.collect();
        let option = |(index, &taken): (usize, &u64)| Step {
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
        let result = Step {
            read: (0, takes.iter().map(|taken| size - taken).collect()),
            filled: 1,
            lines: lines.clone(),
            caption,
        };
        takes.iter().enumerate().filter(|_| is_last).map(option).chain([result]).collect()
    }
}

impl Solver for Cumulative {
    fn spec(&self) -> String {
        format!("cumulative:{}", self.set)
    }

    fn name(&self) -> Text {
        msg!("cumulative-name")
    }

    fn rule(&self) -> Text {
        msg!("cumulative-rule", amounts = self.set.in_words())
    }

    fn why_no_value(&self) -> Text {
        msg!("no-value-scoring")
    }

    fn read_parts(&self, text: &str) -> Fallible<Vec<Part>> {
        row::read_heaps(text, true)
    }

    fn write_part(&self, part: &Part) -> String {
        part[0].to_string()
    }

    fn pieces(&self, state: &State, preview: Option<&Turn>) -> Vec<Piece> {
        row::pieces(state, preview)
    }

    fn solve(&self, state: &State) -> Fallible<Solution> {
        let size = state.parts[0][0];
        heap::known(&self.scores, &self.spec(), size)
            .map(|known| Solution::of_score(score_of(known.value(size)), known.method(size)))
    }

    fn derive(self: Arc<Self>, state: &State) -> Fallible<Vec<Chapter>> {
        let known = heap::known(&self.scores, &self.spec(), state.parts[0][0])?;
        let score = |size: u64| score_of(known.value(size));
        let row = Row {
            name: self.name(),
            method: msg!("cumulative-method"),
            labels: vec!["f".into()],
            values: &known,
            entry: &|_, value| score_of(value).to_string(),
            steps: &|size, is_last| self.steps(&known, size, is_last),
        };
        let page = row.page(state.parts[0][0], |last| {
            let takes = || self.set.up_to(last).take(MOST_SHOWN_OPTIONS);
            let values = list(takes().map(|taken| format!("f({}) = {}", last - taken, score(last - taken)).into()));
            let options = takes().map(|taken| format!("{taken} − {}", score(last - taken))).join(", ");
            (msg!("clue-values", values), format!("f({last}) = max({options})").into())
        });
        Ok(vec![Chapter::Page(page), pages::note(msg!("cumulative-note"))])
    }

    fn turns(&self, state: &State) -> Option<Vec<Turn>> {
        let size = state.parts[0][0];
        Some(
            self.set
                .up_to(size)
                .map(|taken| Turn { part: 0, left: Part::from_slice(&[size - taken]), gain: taken as i64 })
                .collect(),
        )
    }

    fn describe(&self, state: &State, turn: &Turn) -> Text {
        heap::describe(RowStyle::Heap, &state.parts[0], &heap::heaps([turn.left[0]]))
    }

    fn move_forms(&self) -> Text {
        msg!("forms-amount")
    }

    fn mistakes(&self, state: &State) -> Vec<WrongMethodResult> {
        let mut size = state.parts[0][0];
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
