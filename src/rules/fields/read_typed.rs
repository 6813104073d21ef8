//! Reads a field's value as a person types it.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::field::{Field, FieldType, MOST_ITEMS};
use super::value::{Graph, Value};
use crate::text::{Fallible, typed};

/// What parts the rows of a list of lists.
const ROW_ENDS: [char; 3] = ['/', ';', '\n'];

pub fn signed_number(word: &str) -> Fallible<i64> {
    let word = typed::fold(word);
    let (sign, digits) = word.strip_prefix('-').map_or((1, &word[..]), |digits| (-1, digits));

    let number = sign * i128::from(typed::number(digits)?);
    i64::try_from(number).map_err(|_| msg!("number-too-large", number = typed::excerpt(&word), limit = i64::MAX as u64))
}

/// `1..5`, with both ends, or one number.
pub fn read_range(text: &str) -> Fallible<RangeInclusive<i64>> {
    let text = typed::fold(text);
    let (first, last) = text.split_once("..").unwrap_or((&text, &text));
    let read = |word: &str| signed_number(word).map_err(|reason| reason.then(msg!("field-range-form")));

    match (read(first)?, read(last.trim_start_matches('='))?) {
        (first, last) if first <= last => Ok(first..=last),
        (first, last) => Err(msg!("range-backwards", first = first.to_string(), last = last.to_string())),
    }
}

fn numbers(text: &str) -> Fallible<Vec<i64>> {
    let text = typed::fold(text);
    let read = |(index, word)| signed_number(word).map_err(|reason| msg!("in-item", index, reason));
    let numbers = typed::words(&text).enumerate().map(read).collect::<Fallible<_>>()?;

    // This is what refuses 1,000,000.
    typed::numbers(&typed::words(&text).map(|word| word.trim_start_matches('-')).join(" "))?;
    Ok(numbers)
}

/// With no edges and no count, it is the one vertex 1.
pub(super) fn graph_of_edges(kind: FieldType, vertices: Option<i64>, edges: Vec<(i64, i64)>) -> Fallible<Value> {
    let vertex = |number: i64| match usize::try_from(number) {
        Ok(number @ ..=MOST_ITEMS) => Ok(number),
        Ok(_) => Err(msg!("field-too-long", limit = MOST_ITEMS)),
        Err(_) => Err(msg!("field-vertex-zero")),
    };
    let edges: Vec<_> =
        edges.into_iter().map(|(from, to)| Ok((vertex(from)?, vertex(to)?))).collect::<Fallible<_>>()?;

    let largest = edges.iter().map(|&(from, to)| from.max(to)).max().unwrap_or(1);
    Ok(Value::Graph(Graph::new(vertices.map_or(Ok(largest), vertex)?, edges, kind == FieldType::Digraph)))
}

impl Field {
    pub fn read_typed(&self, text: &str) -> Fallible<Value> {
        let text = text.trim().trim_end_matches([',', ';']).trim_end();
        if text.is_empty() {
            return Err(msg!("field-blank", example = format!("{}={}", self.name, self.kind.example())));
        }
        if self.looks_like_json(text) {
            let json = serde_json::from_str(text).map_err(|error| msg!("field-json", detail = error.to_string()))?;
            return self.read_json(&json);
        }

        let value = match self.kind {
            FieldType::Int if typed::words(text).count() > 1 => return Err(self.misfit(text)),
            FieldType::Int => Value::Int(signed_number(text)?),
            FieldType::List | FieldType::Multiset if text.trim_start_matches('[').contains('[') => {
                return Err(self.misfit(text));
            }
            FieldType::List | FieldType::Multiset => Value::List(numbers(text)?),
            FieldType::Rows => Value::Rows(rows(text)?),
            FieldType::Text if text.contains(char::is_whitespace) => return Err(msg!("field-text-spaces")),
            FieldType::Text => Value::Text(text.chars().collect()),
            FieldType::Words | FieldType::Grid => {
                let words = text.split(|c: char| c.is_whitespace() || c == ',' || ROW_ENDS.contains(&c));
                Value::Words(words.filter(|word| !word.is_empty()).map(|word| word.chars().collect()).collect())
            }
            FieldType::Tree | FieldType::Graph | FieldType::Digraph => self.edges(text)?,
        };
        self.settle(value)
    }

    /// A plain list may hold `10^9`, which JSON may not, so its brackets are only passed over.
    fn looks_like_json(&self, text: &str) -> bool {
        match self.kind {
            FieldType::Int | FieldType::List | FieldType::Multiset | FieldType::Text => text.starts_with('"'),
            _ => text.starts_with(['"', '[', '{']),
        }
    }

    /// As `1-2 2-3`, or as a contest's lines of two ends.
    fn edges(&self, text: &str) -> Fallible<Value> {
        if text.contains('>') && self.kind != FieldType::Digraph {
            return Err(msg!("graph-has-arrow"));
        }
        let text = text.replace("->", "-").replace('>', "-");
        let is_dashed = text.contains('-');
        let lines = if is_dashed {
            typed::words(&text.replace(ROW_ENDS, " ").split('-').map(str::trim).join("-")).map(str::to_owned).collect()
        } else if text.contains(ROW_ENDS) {
            text.split(ROW_ENDS).filter(|line| !line.trim().is_empty()).map(str::to_owned).collect()
        } else {
            typed::words(&text).chunks(2).into_iter().map(|mut ends| ends.join(" ")).collect_vec()
        };

        let edge = |line: &String| match numbers(&line.replace('-', " "))?[..] {
            [from, to] => Ok((from, to)),
            _ => Err(msg!("field-edge-form", found = typed::excerpt(line.trim()))),
        };
        graph_of_edges(self.kind, None, lines.iter().map(edge).try_collect()?)
    }
}

/// As `1,2/3`, or a row to a line.
fn rows(text: &str) -> Fallible<Vec<Vec<i64>>> {
    let rows = text.split(ROW_ENDS).filter(|row| !row.trim().is_empty());
    rows.enumerate().map(|(index, row)| numbers(row).map_err(|reason| msg!("in-item", index, reason))).collect()
}
