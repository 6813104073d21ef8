//! Reads a field's value from JSON.

use itertools::Itertools;
use serde_json::Value as Json;

use super::field::{Field, FieldType};
use super::read_typed::graph_of_edges;
use super::value::Value;
use crate::text::Fallible;

impl Field {
    /// A string may hold a value of any type as a person would type it.
    pub fn read_json(&self, json: &Json) -> Fallible<Value> {
        let value = match (self.kind, json) {
            (FieldType::Text, _) => Value::Text(self.letters_of(json)?),
            (_, Json::String(text)) => return self.read_typed(text),
            (FieldType::Int, _) => Value::Int(self.number_of(json)?),
            (FieldType::List | FieldType::Multiset, _) => Value::List(self.numbers_of(json)?),
            (FieldType::Rows, _) => Value::Rows(self.items_of(json, |row| self.numbers_of(row))?),
            (FieldType::Words | FieldType::Grid, _) => Value::Words(self.items_of(json, |word| self.letters_of(word))?),
            (FieldType::Tree | FieldType::Graph | FieldType::Digraph, _) => self.graph_of(json)?,
        };
        self.settle(value)
    }

    fn items_of<T>(&self, json: &Json, read: impl Fn(&Json) -> Fallible<T>) -> Fallible<Vec<T>> {
        let items = json.as_array().ok_or_else(|| self.misfit(&json.to_string()))?;
        let read_at = |(index, item)| read(item).map_err(|reason| msg!("in-item", index, reason));
        items.iter().enumerate().map(read_at).collect()
    }

    fn number_of(&self, json: &Json) -> Fallible<i64> {
        // JSON reads 1e9 as a fraction, which is exact only this far.
        const LARGEST_EXACT: f64 = (1_u64 << 53) as f64;
        let exact = json.as_f64().filter(|number| number.fract() == 0.0 && number.abs() < LARGEST_EXACT);

        match json.as_i64().or(exact.map(|number| number as i64)) {
            Some(number) => Ok(number),
            None if json.is_number() => Err(msg!("field-number-inexact", number = json.to_string())),
            None => Err(self.misfit(&json.to_string())),
        }
    }

    fn numbers_of(&self, json: &Json) -> Fallible<Vec<i64>> {
        self.items_of(json, |number| self.number_of(number))
    }

    /// A string, or a list of single letters or digits, as a grid of 0s and 1s is often given.
    fn letters_of(&self, json: &Json) -> Fallible<Vec<char>> {
        if let Some(text) = json.as_str() {
            return Ok(text.chars().collect());
        }

        self.items_of(json, |item| {
            let written = item.as_str().map_or_else(|| item.to_string(), str::to_owned);
            written.chars().exactly_one().map_err(|_| self.misfit(&written))
        })
    }

    fn graph_of(&self, json: &Json) -> Fallible<Value> {
        let (vertices, edges) = match json.as_object() {
            None => (None, json),
            Some(object) if object.len() == 2 && object.contains_key("vertices") && object.contains_key("edges") => {
                (Some(self.number_of(&object["vertices"])?), &object["edges"])
            }
            Some(_) => return Err(msg!("field-graph-object")),
        };

        let edge = |json: &Json| match self.numbers_of(json)?[..] {
            [from, to] => Ok((from, to)),
            _ => Err(msg!("field-edge-form", found = json.to_string())),
        };
        graph_of_edges(self.kind, vertices, self.items_of(edges, edge)?)
    }
}
