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

        if rows.len() == 1 && matches!(first[..], [word] if word.len() > 1) {
            return Err(at_line(*first_line, msg!("printed-run-together")));
        }

        let names = usual_names(first.len().max(2) - 1);
        let has_classes = rows.iter().any(|(_, words)| words.last() == Some(&"r"));
        let mut lines = Vec::new();
        for (place, (line, words)) in rows.iter().enumerate() {
            if words.len() > MOST_WORDS || words.len() != first.len() {
                let advice = match rows.len() {
                    1 => Some(msg!("printed-one-line")),
                    _ => (words.len() > MOST_WORDS).then(|| msg!("printed-block")),
                };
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

fn words(line: &str) -> Vec<&str> {
    let words = typed::words(line).flat_map(|word| word.split([':', '=', '>', '|', '"']));
    let words = words.filter(|word| !word.is_empty()).collect_vec();

    // A name before a number, as in `sg[3] = 1` or `n=3 sg=1`. Later in a line, `w` or `l` is a result.
    let is_name = |place: usize| {
        let is_before_a_number = words.get(place + 1).is_some_and(|next| signed_number(next).is_ok());
        let is_word = words[place].starts_with(char::is_alphabetic) && (place == 0 || outcome(words[place]).is_none());
        words.len() > 2 && is_word && is_before_a_number
    };
    (0..words.len()).filter(|&place| !is_name(place)).map(|place| words[place]).collect()
}

fn rows(text: &str) -> Vec<Row<'_>> {
    let mut rows = (1..).zip(text.lines().map(words)).collect_vec();
    rows.retain(|(_, words)| !words.is_empty());
    if rows.len() > 1 && is_heading(&rows[0].1) {
        rows.remove(0);
    }

    // A loop that prints "%d " gives all its values on one line.
    match &rows[..] {
        [(line, words)] if words.len() > MOST_WORDS && text.lines().nth(line - 1).is_some_and(is_flat_list) => {
            words.iter().map(|&word| (*line, vec![word])).collect()
        }
        _ => rows,
    }
}

/// As CSV has. A lone word may be the first result.
fn is_heading(words: &[&str]) -> bool {
    let is_a_result = matches!(words, [word] if outcome(word).is_some() || *word == "r");
    !is_a_result && words.iter().all(|word| word.starts_with(char::is_alphabetic))
}

/// Whether a line is only values, perhaps after a name. `0:0 1:1` and `[(0, 0), (1, 1)]` have positions among them.
fn is_flat_list(line: &str) -> bool {
    let first_number = line.find(|c: char| c.is_ascii_digit()).unwrap_or(line.len());
    let has_pairs = line[first_number..].contains([':', '=', '>']) && line.matches([':', '=', '>']).count() > 1;
    !has_pairs && line.matches(['[', '(', '{']).count() <= 1
}

fn outcome(word: &str) -> Option<Outcome> {
    match word {
        "win" | "w" | "n" | "first" | "alice" | "yes" | "true" => Some(Outcome::Win),
        "先手" | "必胜" | "胜" | "先手必胜" => Some(Outcome::Win),
        "lose" | "l" | "p" | "second" | "bob" | "no" | "false" => Some(Outcome::Lose),
        "后手" | "必败" | "败" | "先手必败" | "后手必胜" => Some(Outcome::Lose),
        "draw" | "d" | "tie" | "平局" => Some(Outcome::Draw),
        _ => None,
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

    let no_value = || msg!("printed-value", word = typed::excerpt(result));
    let finding = if has_classes {
        Finding::Class(
            Class::ALL.into_iter().find(|class| class.key().eq_ignore_ascii_case(result)).ok_or_else(no_value)?,
        )
    } else if let Some(outcome) = outcome(result) {
        Finding::Outcome(outcome)
    } else {
        Finding::Score(signed_number(result).map_err(|_| no_value())?)
    };
    Ok(Case { values, finding })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Locale;

    /// Each case as its numbers and its result.
    fn read(text: &str) -> Result<String, String> {
        let survey = Survey::of_printed("out.txt", text).map_err(|reason| Locale::default().say(&reason))?;
        let result =
            |case: &Case| case.finding.number().map_or(case.finding.outcome().key().to_owned(), |n| n.to_string());
        Ok(survey.cases.iter().map(|case| format!("{}:{}", case.values[0].to_json(), result(case))).join(" "))
    }

    #[test]
    fn the_ways_that_programs_print_a_table_agree() {
        let forms = [
            "0 1 2 0",
            "sg = [0, 1, 2, 0]",
            "sg\n0\n1\n2\n0",
            "n=0 sg=0\nn=1 sg=1\nn = 2, sg = 2\nsg[3] = 0",
            "\"n\",\"sg\"\n\"0\",\"0\"\n\"1\",\"1\"\n\"2\",\"2\"\n\"3\",\"0\"",
        ];
        for text in forms {
            assert_eq!(read(text).as_deref(), Ok("0:0 1:1 2:2 3:0"), "{text}");
        }
        for text in ["L\nW", "0 先手必败\n1 先手必胜", "败\n胜"] {
            assert_eq!(read(text).as_deref(), Ok("0:lose 1:win"), "{text}");
        }
    }

    #[test]
    fn a_line_that_is_more_than_a_list_of_values_is_refused() {
        for text in ["0:0 1:1 2:2", "{0: 0, 1: 1, 2: 2}", "[(0, 0), (1, 1), (2, 2)]", "sg[0]=0 sg[1]=1 sg[2]=2"] {
            assert!(read(text).unwrap_err().contains("a line of its own"), "{text}");
        }
        for text in ["111011101110", "LWWWLWWW"] {
            assert!(read(text).unwrap_err().contains("a space"), "{text}");
        }
    }
}
