//! The names by which a guess, a condition or a judge's template knows a position.

use std::sync::Arc;

use itertools::Itertools;

use crate::games::{Entry, GeneralGame, Registry};
use crate::rules::fields::{FieldType, Value, signed_number};
use crate::text::{Fallible, typed};

#[derive(Clone, Default)]
pub struct Naming {
    /// No name comes twice. The first meaning that a name was given stands.
    meanings: Vec<(String, Meaning)>,
    /// It turns the fields that were chosen into all of a position's.
    general: Option<Arc<GeneralGame>>,
}

#[derive(Clone)]
enum Meaning {
    Constant(Value),
    /// By its place among the position's values.
    Field(usize),
    /// Every number of the position in one list, or one of those by its place.
    Numbers,
    Number(usize),
    /// A graph as rows of two ends, and a tree as the parents of the vertices from 2.
    Edges(usize),
    Parents(usize),
}

/// What a guess has always called the numbers of a part.
pub fn usual_names(count: usize) -> Vec<String> {
    if count == 1 { vec!["n".to_owned()] } else { ('a'..='z').take(count).map(String::from).collect() }
}

impl Naming {
    /// For positions that are just these fields.
    pub fn of_fields(names: &[String]) -> Self {
        let mut naming = Self::default();
        naming.add_fields(names.iter().map(String::as_str));
        naming
    }

    pub fn of_general(general: &Arc<GeneralGame>) -> Self {
        let fields = &general.design.fields;
        let mut naming = Self { general: Some(general.clone()), ..Self::default() };
        naming.add_fields(fields.iter().map(|field| field.name.as_str()));
        naming.add_constants(general.parameters.clone());

        let free = fields.iter().positions(|field| field.start.is_none()).collect_vec();
        if free.len() <= 2 && free.iter().all(|&place| fields[place].kind == FieldType::Int) {
            for (name, &place) in usual_names(free.len()).iter().zip(&free) {
                naming.add(name, Meaning::Field(place));
            }
        }
        for (place, field) in fields.iter().enumerate().filter(|(_, field)| field.kind.is_graph()) {
            naming.add(&format!("{}_edges", field.name), Meaning::Edges(place));
            if field.kind == FieldType::Tree {
                naming.add(&format!("{}_parents", field.name), Meaning::Parents(place));
            }
        }
        naming
    }

    /// For a game that is not a general one. `part_size` is how many numbers are to have names of their own.
    pub fn of_plain(registry: &Registry, game: &str, fields: &[String], part_size: Option<usize>) -> Fallible<Self> {
        let mut naming = Self::of_fields(fields);
        let (definition, parameters) = registry.definition(game)?.unzip();
        let own = definition.map(|definition| (definition.is_whole, definition.state));

        for (place, name) in usual_names(part_size.unwrap_or(0)).iter().enumerate() {
            naming.add_before_others(name, Meaning::Number(place));
        }
        match own {
            Some((true, names)) => names.iter().for_each(|name| naming.add(name, Meaning::Numbers)),
            Some((false, names)) if part_size.is_some() => {
                names.iter().enumerate().for_each(|(place, name)| naming.add(name, Meaning::Number(place)));
            }
            _ => {}
        }

        naming.add_constants(parameters.map_or_else(|| native_parameters(registry, game), Ok)?);
        naming.add("numbers", Meaning::Numbers);
        Ok(naming)
    }

    /// Gives the graph at this place the name `edges`, as rows of two ends.
    pub fn add_edges(&mut self, place: usize) {
        self.add("edges", Meaning::Edges(place));
    }

    fn add(&mut self, name: &str, meaning: Meaning) {
        if self.meanings.iter().all(|(known, _)| known != name) {
            self.meanings.push((name.to_owned(), meaning));
        }
    }

    fn add_before_others(&mut self, name: &str, meaning: Meaning) {
        self.meanings.retain(|(known, _)| known != name);
        self.add(name, meaning);
    }

    fn add_fields<'a>(&mut self, names: impl Iterator<Item = &'a str>) {
        names.enumerate().for_each(|(place, name)| self.add(name, Meaning::Field(place)));
    }

    pub fn add_constants(&mut self, constants: Vec<(String, Value)>) {
        constants.into_iter().for_each(|(name, value)| self.add(&name, Meaning::Constant(value)));
    }

    pub fn names(&self) -> Vec<String> {
        self.meanings.iter().map(|(name, _)| name.clone()).collect()
    }

    /// The names that stand for single numbers of a position, which only one that is a single part has.
    pub fn names_of_numbers(&self) -> impl Iterator<Item = &str> {
        self.meanings.iter().filter(|(_, meaning)| matches!(meaning, Meaning::Number(_))).map(|(name, _)| &name[..])
    }

    /// A value for each name, from those of the fields that have no `start`.
    pub fn values_of_free(&self, free: &[Value]) -> Fallible<Vec<Value>> {
        match &self.general {
            Some(general) => Ok(self.values(&general.with_starts(free)?)),
            None => Ok(self.values(free)),
        }
    }

    /// A value for each name, from those of all the fields.
    pub fn values(&self, fields: &[Value]) -> Vec<Value> {
        let numbers = || fields.iter().flat_map(numbers_in);
        let value = |(_, meaning): &(String, Meaning)| match *meaning {
            Meaning::Constant(ref value) => value.clone(),
            Meaning::Field(place) => fields[place].clone(),
            Meaning::Numbers => Value::List(numbers().collect()),
            Meaning::Number(place) => Value::Int(numbers().nth(place).unwrap_or(0)),
            Meaning::Edges(place) => Value::Rows(numbers_in(&fields[place]).chunks(2).map(<[i64]>::to_vec).collect()),
            Meaning::Parents(place) => Value::List(parents(&fields[place])),
        };
        self.meanings.iter().map(value).collect()
    }
}

pub fn numbers_in(value: &Value) -> Vec<i64> {
    match value {
        Value::Int(number) => vec![*number],
        Value::List(numbers) => numbers.clone(),
        Value::Rows(rows) => rows.concat(),
        Value::Graph(graph) => graph.edges.iter().flat_map(|&(from, to)| [from as i64, to as i64]).collect(),
        Value::Text(_) | Value::Words(_) => Vec::new(),
    }
}

/// With vertex 1 as the root. One that it does not reach has the parent 0.
fn parents(tree: &Value) -> Vec<i64> {
    let Value::Graph(tree) = tree else { return Vec::new() };
    let neighbours = tree.adjacency();
    let mut parents = vec![0; neighbours.len()];

    let mut waiting = if tree.vertices > 0 { vec![1] } else { Vec::new() };
    while let Some(vertex) = waiting.pop() {
        let parent = parents[vertex];
        for &child in neighbours[vertex].iter().filter(|&&other| other as i64 != parent) {
            parents[child] = vertex as i64;
            waiting.push(child);
        }
    }
    parents.into_iter().skip(2).collect()
}

/// Those that are plain numbers, by the names that `games` shows: `k` in `moore:K`.
fn native_parameters(registry: &Registry, game: &str) -> Fallible<Vec<(String, Value)>> {
    let entry: &Entry = registry.find(game)?;
    let game = typed::fold(game);
    let given = game.rsplit(':').next().unwrap_or_default().split(',').map(|word| signed_number(word).ok());
    let named = entry.number_parameters().into_iter().zip(given);
    Ok(named.filter_map(|(name, number)| Some((name, Value::Int(number?)))).collect())
}
