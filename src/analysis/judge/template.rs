//! Text with expressions in braces, such as `{a.len()}\n{a}`, filled in as a judge would print them.

use itertools::Itertools;

use crate::analysis::expression::Expression;
use crate::rules::fields::Value;
use crate::text::{Fallible, Text};
use crate::theory::{Allowance, Budget};

pub struct Template {
    pieces: Vec<Piece>,
}

enum Piece {
    Text(String),
    /// A name alone, by its place. It keeps its type, which a script's result would lose.
    Name(usize),
    Expression(Box<Expression>),
}

/// The offset of the brace that closes one which was opened just before the text.
fn closing_brace(text: &str) -> Option<usize> {
    let mut depth = 0_usize;
    for (at, brace) in text.match_indices(['{', '}']) {
        match (brace, depth) {
            ("}", 0) => return Some(at),
            ("}", _) => depth -= 1,
            _ => depth += 1,
        }
    }
    None
}

/// The pieces between the commas that are outside braces. `\,` is a comma itself.
pub fn split_at_commas(text: &str) -> Vec<&str> {
    let (mut pieces, mut start, mut depth) = (Vec::new(), 0, 0_usize);
    for (at, sign) in text.match_indices([',', '，', '{', '}']) {
        match sign {
            "{" => depth += 1,
            "}" => depth = depth.saturating_sub(1),
            _ if depth == 0 && !text[..at].ends_with('\\') => {
                pieces.push(&text[start..at]);
                start = at + sign.len();
            }
            _ => {}
        }
    }
    pieces.push(&text[start..]);
    pieces
}

impl Template {
    pub fn read(origin: &'static str, mut text: &str, names: &[String], allowance: Allowance) -> Fallible<Self> {
        let plain = |text: &str| Piece::Text(text.replace("\r\n", "\n").replace("\\n", "\n").replace("\\,", ","));
        let mut pieces = Vec::new();

        while let Some((before, rest)) = text.split_once('{') {
            let end =
                closing_brace(rest).ok_or_else(|| msg!("in-flag", flag = origin, reason = msg!("brace-unclosed")))?;
            let source = rest[..end].trim();
            pieces.push(plain(before));
            pieces.push(match names.iter().position(|name| name == source) {
                Some(place) => Piece::Name(place),
                None => Piece::Expression(Box::new(Expression::read(origin, source, names, allowance)?)),
            });
            text = &rest[end + 1..];
        }

        pieces.push(plain(text));
        Ok(Self { pieces })
    }

    /// Whether it reads the name at this place.
    pub fn needs(&self, names: &[String], name: &str) -> bool {
        self.pieces.iter().any(|piece| match piece {
            Piece::Text(_) => false,
            Piece::Name(place) => names[*place] == name,
            Piece::Expression(expression) => expression.needs(name),
        })
    }

    pub fn warnings(&self) -> Vec<Text> {
        let of_piece =
            |piece: &Piece| if let Piece::Expression(expression) = piece { expression.warnings() } else { Vec::new() };
        self.pieces.iter().flat_map(of_piece).collect()
    }

    pub fn fill(&self, values: &[Value], budget: &Budget) -> Fallible<String> {
        let mut filled = String::new();

        for piece in &self.pieces {
            let lines = match piece {
                Piece::Text(text) => vec![text.clone()],
                Piece::Name(place) => lines_of(&values[*place]),
                Piece::Expression(expression) => lines_of(&expression.value(values, budget)?),
            };
            // No rows take no line, or a program that reads by lines would be thrown by a blank one.
            if lines.is_empty() && filled.ends_with('\n') {
                filled.pop();
            }
            filled += &lines.join("\n");
        }
        Ok(filled)
    }
}

fn lines_of(value: &Value) -> Vec<String> {
    match value {
        Value::Int(number) => vec![number.to_string()],
        Value::List(numbers) => vec![numbers.iter().join(" ")],
        Value::Text(letters) => vec![String::from_iter(letters)],
        Value::Rows(rows) => rows.iter().map(|row| row.iter().join(" ")).collect(),
        Value::Words(words) => words.iter().map(String::from_iter).collect(),
        Value::Graph(graph) => graph.edges.iter().map(|(from, to)| format!("{from} {to}")).collect(),
    }
}
