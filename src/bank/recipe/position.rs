//! The ways in which a puzzle samples its variables and its position.

use rand::seq::IndexedRandom;

use super::expression::{Expression, Values};
use super::graphs;
use super::template::Template;
use crate::bank::Random;
use crate::text::Fallible;

const MOST_REPEATS: usize = 100;
const MOST_VERTICES: usize = 50;
const MOST_EDGES: usize = 200;
const TRIES_FOR_DISTINCT: usize = 200;

pub enum Variable {
    Number(Expression),
    OneOf(Vec<Template>),
}

pub enum Recipe {
    OneOf(Vec<Template>),
    Parts {
        count: Expression,
        each: Template,
        distinct: bool,
        plus: Option<Template>,
    },
    Graph {
        kind: graphs::GraphKind,
        vertices: Expression,
        edges: Expression,
        tokens: Expression,
        plus: Option<Template>,
    },
}

fn fill_one(choices: &[Template], values: &Values, random: &mut Random) -> Fallible<String> {
    choices.choose(random).map_or_else(|| Ok(String::new()), |choice| choice.fill(values, random))
}

impl Variable {
    pub fn is_random(&self) -> bool {
        match self {
            Self::Number(expression) => expression.is_random(),
            Self::OneOf(choices) => choices.len() > 1 || choices.iter().any(Template::is_random),
        }
    }

    pub fn sample(&self, values: &Values, random: &mut Random) -> Fallible<String> {
        match self {
            Self::Number(expression) => expression.evaluate(values, random).map(|number| number.to_string()),
            Self::OneOf(choices) => fill_one(choices, values, random),
        }
    }
}

impl Recipe {
    pub fn is_random(&self) -> bool {
        !matches!(self, Self::OneOf(choices) if choices.len() == 1 && !choices[0].is_random())
    }

    /// A position in the notation.
    pub fn sample(&self, values: &Values, random: &mut Random) -> Fallible<String> {
        let (first, plus) = match self {
            Self::OneOf(choices) => return fill_one(choices, values, random),
            Self::Parts { count, each, distinct, plus } => {
                let count = count.count("parts", MOST_REPEATS, values, random)?;
                (sample_parts(count, each, *distinct, values, random)?.join(" "), plus)
            }
            Self::Graph { kind, vertices, edges, tokens, plus } => {
                let vertices = vertices.count("vertices", MOST_VERTICES, values, random)?;
                let edges = edges.count("edges", MOST_EDGES, values, random)?;
                let tokens = tokens.count("tokens", MOST_VERTICES, values, random)?;
                (kind.sample(vertices.max(1), edges, tokens, random), plus)
            }
        };
        match plus {
            Some(plus) => Ok(format!("{first} + {}", plus.fill(values, random)?)),
            None => Ok(first),
        }
    }
}

fn sample_parts(
    count: usize,
    each: &Template,
    distinct: bool,
    values: &Values,
    random: &mut Random,
) -> Fallible<Vec<String>> {
    let mut parts = Vec::new();
    let mut repeats = 0;
    while parts.len() < count {
        let part = each.fill(values, random)?;
        if !distinct || !parts.contains(&part) {
            parts.push(part);
            repeats = 0;
            continue;
        }
        repeats += 1;
        if repeats == TRIES_FOR_DISTINCT {
            return Err(msg!("distinct-impossible", count));
        }
    }
    Ok(parts)
}
