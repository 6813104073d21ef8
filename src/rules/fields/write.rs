//! Fields as a person would type them. A value that this cannot say plainly is written as JSON.

use std::fmt;

use itertools::Itertools;

use super::field::Field;
use super::value::Value;
use crate::text::acts_on_terminal;

/// As in `a=4,7,2 l=0 r=2`.
pub fn write_fields(fields: &[Field], values: &[Value]) -> String {
    fields.iter().zip(values).map(|(field, value)| format!("{}={value}", field.name)).join(" ")
}

/// Whether the letters could not be taken for the notation's own signs, or changed by its folding.
fn is_plain(letters: &[char]) -> bool {
    !letters.is_empty() && letters.iter().all(|&c| c.is_ascii_alphanumeric() || ".#?_*@^~:<>()-".contains(c))
}

impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Int(number) => write!(out, "{number}"),
            Self::List(numbers) if !numbers.is_empty() => write!(out, "{}", numbers.iter().format(",")),
            Self::Text(letters) if is_plain(letters) => write!(out, "{}", String::from_iter(letters)),
            Self::Words(words) if !words.is_empty() && words.iter().all(|word| is_plain(word)) => {
                write!(out, "{}", words.iter().map(String::from_iter).format("/"))
            }
            Self::Graph(graph) if graph.is_told_by_edges() => {
                write!(out, "{}", graph.edges.iter().map(|(from, to)| format!("{from}-{to}")).format(","))
            }
            _ => out.write_str(&self.to_safe_json()),
        }
    }
}

impl Value {
    /// JSON in which nothing can act on a terminal.
    pub fn to_safe_json(&self) -> String {
        let escaped = |c: char| if acts_on_terminal(c) { format!("\\u{:04x}", u32::from(c)) } else { c.to_string() };
        self.to_json().to_string().chars().map(escaped).collect()
    }
}
