//! Reads a table that a user's own program printed: lines of `value`, `n value` or `a b value`.

use itertools::Itertools;

use super::finding::{Case, Finding};
use super::naming::{Naming, usual_names};
use super::survey::{Source, Survey};
use crate::rules::fields::{Value, signed_number};
use crate::solve::Class;
use crate::text::{Fallible, Text, typed};
use crate::theory::Outcome;

const MOST_LINES: usize = 1_000_001;
/// On a line: two numbers and their value.
const MOST_WORDS: usize = 3;

/// A line's number in the file, and its words.
type Row<'a> = (usize, Vec<&'a str>);

impl Survey {
    /// `name` is the file's, for the messages.
    pub fn of_printed(name: &str, text: &str) -> Fallible<Self> {
        let at_line = |line: usize, reason: Text| msg!("fault", place = format!("{name}:{line}"), reason);
        let text = text.replace("\r\n", "\n").split(['\n', '\r']).map(typed::fold).join("\n");
        let rows = rows(&text);
        let Some((first_line, first)) = rows.first() else { return Err(msg!("printed-empty", name)) };
        if rows.len() > MOST_LINES {
            return Err(msg!("printed-too-long", limit = MOST_LINES));
        }

        let names = usual_names(first.len().max(2) - 1);
        let has_classes = rows.iter().any(|(_, words)| words.last() == Some(&"r"));
        let mut lines = Vec::new();
        for (place, (line, words)) in rows.iter().enumerate() {
            if words.len() > MOST_WORDS || words.len() != first.len() {
                let advice = (words.len() > MOST_WORDS).then(|| msg!("printed-block"));
                return Err(at_line(*line, msg!("printed-columns", count = words.len()).then_maybe(advice)));
            }
            lines.push((case(place, words, has_classes).map_err(|reason| at_line(*line, reason))?, *line));
        }

        let has_numbers = lines[0].0.finding.number().is_some();
        if let Some((_, line)) = lines.iter().find(|(case, _)| case.finding.number().is_some() != has_numbers) {
            return Err(at_line(*line, msg!("printed-mixed", first = *first_line)));
        }
        lines.sort_by(|one, other| one.0.values.cmp(&other.0.values));
        let is_clash = |(one, other): &(&(Case, usize), &(Case, usize))| {
            one.0.values == other.0.values && one.0.finding != other.0.finding
        };
        if let Some(((_, first), (_, line))) = lines.iter().tuple_windows().find(is_clash) {
            return Err(at_line(*line, msg!("printed-twice", first = *first)));
        }

        // Numbers that are never negative are taken for Grundy values, and any others for scores.
        let are_values = lines.iter().all(|(case, _)| !matches!(case.finding, Finding::Score(..0)));
        let mut survey = Self::new(Source::Printed(name.to_owned()), names.clone(), Naming::of_fields(&names));
        for (mut case, _) in lines.into_iter().dedup_by(|one, other| one.0.values == other.0.values) {
            if let (Finding::Score(value), true) = (case.finding, are_values) {
                case.finding = Finding::Grundy(value as u64);
            }
            let variables = case.values.clone();
            survey.push(case, variables);
        }
        Ok(survey)
    }
}

fn rows(text: &str) -> Vec<Row<'_>> {
    let words =
        |line| typed::words(line).flat_map(|word| word.split([':', '=', '>', '|'])).filter(|word| !word.is_empty());
    let mut rows = (1..).zip(text.lines().map(|line| words(line).collect_vec())).collect_vec();
    rows.retain(|(_, words)| !words.is_empty());

    // A name before the numbers, as in `sg[3] = 1`.
    for (_, words) in &mut rows {
        if words.len() > 2 && words[0].starts_with(char::is_alphabetic) && signed_number(words[1]).is_ok() {
            words.remove(0);
        }
    }
    // A heading, as CSV has.
    let is_heading = |words: &[&str]| words.len() > 1 && words.iter().all(|word| word.starts_with(char::is_alphabetic));
    if rows.len() > 1 && is_heading(&rows[0].1) {
        rows.remove(0);
    }
    // A loop that prints "%d " gives all its values on one line.
    match &rows[..] {
        [(line, words)] if words.len() > MOST_WORDS => words.iter().map(|&word| (*line, vec![word])).collect(),
        _ => rows,
    }
}

/// A line that is only a value is numbered by its `place`, from 0.
fn case(place: usize, words: &[&str], has_classes: bool) -> Fallible<Case> {
    let (result, numbers) = words.split_last().unwrap_or((&"", &[]));
    let number = |word: &&str| signed_number(word).map_err(|_| msg!("printed-number", word = typed::excerpt(word)));
    let mut values: Vec<Value> = numbers.iter().map(number).map_ok(Value::Int).try_collect()?;
    if values.is_empty() {
        values.push(Value::Int(place as i64));
    }

    let class = Class::ALL.into_iter().find(|class| class.key().eq_ignore_ascii_case(result));
    let finding = match *result {
        _ if has_classes => Finding::Class(class.ok_or_else(|| msg!("printed-value", word = typed::excerpt(result)))?),
        "win" | "w" | "n" | "first" | "alice" | "yes" | "true" | "先手" | "必胜" => Finding::Outcome(Outcome::Win),
        "lose" | "l" | "p" | "second" | "bob" | "no" | "false" | "后手" | "必败" => Finding::Outcome(Outcome::Lose),
        "draw" | "d" | "tie" | "平局" => Finding::Outcome(Outcome::Draw),
        number => {
            Finding::Score(signed_number(number).map_err(|_| msg!("printed-value", word = typed::excerpt(number)))?)
        }
    };
    Ok(Case { values, finding })
}
