//! Text with expressions in braces, as in `subtraction:1-{k}`.

use super::expression::{Expression, Values};
use crate::bank::Random;
use crate::text::{Fallible, Text};

/// Variables may hold one another's text, and so could double it again and again.
const MOST_FILLED_BYTES: usize = 1 << 16;

#[derive(Clone, Debug)]
pub struct Template {
    /// Each stretch of plain text, and the expression that follows it.
    pieces: Vec<(String, Option<Expression>)>,
}

impl Template {
    pub fn read(mut text: &str, known: &[String]) -> Fallible<Self> {
        let mut pieces = Vec::new();
        let plain = |text: &str| text.replace("}}", "}");
        while let Some((before, rest)) = text.split_once('{') {
            if let Some(rest) = rest.strip_prefix('{') {
                pieces.push((plain(before) + "{", None));
                text = rest;
                continue;
            }
            let (inside, rest) =
                rest.split_once('}').ok_or_else(|| msg!("brace-unclosed").then(msg!("brace-literal")))?;
            let expression = Expression::read(inside, known).map_err(|reason| reason.then(msg!("brace-literal")))?;
            pieces.push((plain(before), Some(expression)));
            text = rest;
        }
        pieces.push((plain(text), None));
        Ok(Self { pieces })
    }

    pub fn is_random(&self) -> bool {
        self.pieces.iter().any(|(_, expression)| expression.as_ref().is_some_and(Expression::is_random))
    }

    pub fn has_bare_number(&self) -> bool {
        self.pieces.iter().any(|(_, expression)| matches!(expression, Some(Expression::Number(_))))
    }

    /// The text, if it has no expressions.
    pub fn constant(&self) -> Option<String> {
        self.pieces.iter().map(|(text, expression)| expression.is_none().then_some(text.as_str())).collect()
    }

    pub fn fill(&self, values: &Values, random: &mut Random) -> Fallible<String> {
        let mut filled = String::new();
        for (text, expression) in &self.pieces {
            filled.push_str(text);
            match expression {
                Some(Expression::Variable(name)) => filled.extend(values.get(name).map(String::as_str)),
                Some(expression) => filled.push_str(&expression.evaluate(values, random)?.to_string()),
                None => {}
            }
            if filled.len() > MOST_FILLED_BYTES {
                return Err(msg!("template-too-long", limit = MOST_FILLED_BYTES));
            }
        }
        Ok(filled)
    }
}

/// Prose in both languages that may mention a puzzle's variables.
pub struct Wording {
    pub english: Template,
    pub chinese: Template,
}

impl Wording {
    pub fn fill(&self, values: &Values, random: &mut Random) -> Fallible<Text> {
        Ok(Text::Bilingual(self.english.fill(values, random)?.into(), self.chinese.fill(values, random)?.into()))
    }
}
