//! Integer expressions with random ranges, as in `2 * k + (1..3)`.

use std::collections::HashMap;

use itertools::Itertools;
use rand::RngExt;

use crate::bank::Random;
use crate::script::NUMBER_HELPERS;
use crate::text::{Fallible, typed};

/// Also bounds the depth of the recursion below.
const MOST_TOKENS: usize = 200;

/// From the loosest to the tightest. Unlike in C++, `^` binds tighter than `==`.
const OPERATORS: [&[&str]; 7] =
    [&[".."], &["||"], &["&&"], &["==", "!=", "<=", ">=", "<", ">"], &["^"], &["+", "-"], &["*", "/", "%"]];
/// These work on numbers wider than a script's, and come before its helpers.
const FUNCTIONS: [(&str, usize); 4] = [("abs", 1), ("isqrt", 1), ("min", 2), ("max", 2)];

/// What has been sampled so far. A variable may hold any text, but only a number can be calculated with.
pub type Values = HashMap<String, String>;

#[derive(Clone, Debug)]
pub enum Expression {
    Number(i128),
    Variable(String),
    /// An operator or a function.
    Apply(&'static str, Vec<Expression>),
}

impl Expression {
    pub fn read(text: &str, known: &[String]) -> Fallible<Self> {
        let folded = typed::fold(text).replace("..=", "..");
        let mut parser = Parser { tokens: tokens(&folded), next: 0, known };
        if parser.tokens.len() > MOST_TOKENS {
            return Err(msg!("expression-too-long", limit = MOST_TOKENS));
        }
        let read = parser.binary(0).and_then(|expression| parser.expect("").map(|()| expression));
        read.map_err(|reason| msg!("in-expression", text = typed::excerpt(text), reason))
    }

    pub fn any(&self, test: &impl Fn(&Self) -> bool) -> bool {
        test(self) || matches!(self, Self::Apply(_, operands) if operands.iter().any(|operand| operand.any(test)))
    }

    pub fn is_random(&self) -> bool {
        self.any(&|part| matches!(part, Self::Apply("..", _)))
    }

    pub fn mentions(&self, variable: &str) -> bool {
        self.any(&|part| matches!(part, Self::Variable(name) if name == variable))
    }

    pub fn evaluate(&self, values: &Values, random: &mut Random) -> Fallible<i128> {
        match self {
            Self::Number(number) => Ok(*number),
            Self::Variable(name) => values
                .get(name)
                .and_then(|text| text.parse().ok().or_else(|| typed::number(text).ok().map(i128::from)))
                .ok_or_else(|| msg!("variable-not-number", name)),
            Self::Apply(operator, operands) => {
                let first = operands[0].evaluate(values, random)?;
                let second = match (*operator, operands.get(1)) {
                    ("&&", _) if first == 0 => return Ok(0),
                    ("||", _) if first != 0 => return Ok(1),
                    (_, Some(second)) => second.evaluate(values, random)?,
                    (_, None) => 0,
                };
                apply(operator, first, second, random)
            }
        }
    }

    /// The value as a count of something that has a limit.
    pub fn count(&self, key: &str, most: usize, values: &Values, random: &mut Random) -> Fallible<usize> {
        let value = self.evaluate(values, random)?;
        let count = usize::try_from(value).ok().filter(|&count| count <= most);
        count.ok_or_else(|| msg!("count-out-of-range", key, value = value.to_string(), most))
    }
}

fn apply(operator: &str, a: i128, b: i128, random: &mut Random) -> Fallible<i128> {
    let result = match operator {
        ".." if a > b => return Err(msg!("range-backwards", first = a.to_string(), last = b.to_string())),
        "/" | "%" if b == 0 => return Err(msg!("division-by-zero")),
        ".." => Some(random.random_range(a..=b)),
        "||" | "&&" => Some((b != 0).into()),
        "==" => Some((a == b).into()),
        "!=" => Some((a != b).into()),
        "<=" => Some((a <= b).into()),
        ">=" => Some((a >= b).into()),
        "<" => Some((a < b).into()),
        ">" => Some((a > b).into()),
        "^" => Some(a ^ b),
        "+" => a.checked_add(b),
        "-" => a.checked_sub(b),
        "*" => a.checked_mul(b),
        "/" => a.checked_div(b),
        "%" => a.checked_rem(b),
        "abs" => a.checked_abs(),
        "isqrt" => a.checked_isqrt(),
        "min" => Some(a.min(b)),
        "max" => Some(a.max(b)),
        _ => NUMBER_HELPERS.iter().find(|(name, _)| *name == operator).and_then(|(_, helper)| helper.call(a, b)),
    };
    result.ok_or_else(|| msg!("expression-overflow", operator))
}

fn tokens(mut text: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    while let Some(first) = text.chars().next() {
        let word = text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(text.len());
        let operator = OPERATORS.iter().copied().flatten().find(|operator| text.starts_with(**operator));
        let (token, rest) =
            text.split_at(if word > 0 { word } else { operator.map_or(first.len_utf8(), |operator| operator.len()) });
        tokens.push(token);
        text = rest.trim_start();
    }
    tokens
}

struct Parser<'a> {
    tokens: Vec<&'a str>,
    next: usize,
    known: &'a [String],
}

impl<'a> Parser<'a> {
    /// The empty string stands for the end.
    fn peek(&self) -> &'a str {
        self.tokens.get(self.next).copied().unwrap_or_default()
    }

    fn expect(&mut self, token: &str) -> Fallible<()> {
        match self.peek() {
            found if found == token => self.next += 1,
            "" => return Err(msg!("expression-unfinished")),
            found => return Err(msg!("expression-unexpected", found)),
        }
        Ok(())
    }

    fn binary(&mut self, level: usize) -> Fallible<Expression> {
        let Some(operators) = OPERATORS.get(level) else { return self.operand() };
        let mut left = self.binary(level + 1)?;
        while let Some(&operator) = operators.iter().find(|operator| **operator == self.peek()) {
            self.next += 1;
            let right = self.binary(level + 1)?;
            if let ("^", Expression::Number(10), Expression::Number(exponent)) = (operator, &left, &right) {
                return Err(msg!("caret-is-xor", exponent = exponent.to_string()));
            }
            left = Expression::Apply(operator, vec![left, right]);
        }
        Ok(left)
    }

    fn operand(&mut self) -> Fallible<Expression> {
        let token = self.peek();
        self.next += 1;
        let mut functions = FUNCTIONS.into_iter().chain(NUMBER_HELPERS.map(|(name, helper)| (name, helper.arity())));
        let function = functions.find(|(name, _)| *name == token && self.peek() == "(");
        match (token, function) {
            (_, Some((name, arity))) => {
                let operand = |opening| self.expect(opening).and_then(|()| self.binary(0));
                let operands = ["(", ","][..arity].iter().copied().map(operand).try_collect()?;
                self.expect(")").map(|()| Expression::Apply(name, operands))
            }
            ("", _) => Err(msg!("expression-unfinished")),
            ("-", _) => Ok(Expression::Apply("-", vec![Expression::Number(0), self.operand()?])),
            ("(", _) => self.binary(0).and_then(|inner| self.expect(")").map(|()| inner)),
            _ if token.starts_with(|c: char| c.is_ascii_digit()) => {
                typed::number(token).map(|number| Expression::Number(number.into()))
            }
            _ if self.known.iter().any(|name| name == token) => Ok(Expression::Variable(token.to_owned())),
            _ if token.starts_with(char::is_alphabetic) => Err(msg!("variable-unknown", name = token)),
            _ => Err(msg!("expression-unexpected", found = token)),
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;

    fn value(text: &str) -> Fallible<i128> {
        let values = Values::from([("k".to_owned(), "5".to_owned())]);
        Expression::read(text, &["k".to_owned()])?.evaluate(&values, &mut Random::seed_from_u64(0))
    }

    #[test]
    fn operators_bind_as_documented() {
        let cases =
            [("1 + 2 * k", 11), ("k ^ 1 == 4", 1), ("9 - 3 - 2", 4), ("k+1..2*3", 6), ("-k + max(2, 7) % 4", -2)];
        for (text, expected) in
            cases.into_iter().chain([("isqrt(5 * 1e18 * 1e18)", 2_236_067_977_499_789_696), ("0 && 1 / 0", 0)])
        {
            assert_eq!(value(text), Ok(expected), "{text}");
        }
    }

    #[test]
    fn a_scripts_helpers_can_be_called() {
        assert_eq!(value("gcd(12, 18) + lcm(4, k) + ilog2(1023) + popcount(11) + lowbit(12)"), Ok(6 + 20 + 9 + 3 + 4));
        assert_eq!(value("floor_phi(233)"), Ok(377));
        assert!(value("ilog2(0)").is_err() && value("popcount(1e18 * 1e18)").is_err() && value("gcd(4)").is_err());
    }

    #[test]
    fn mistakes_are_refused() {
        let deep = "(".repeat(10_000);
        for text in [
            "",
            "1 +",
            "(1",
            "1 2",
            "j",
            "5..2",
            "1 / 0",
            "1e18 * 1e18 * 1e18",
            "isqrt(-1)",
            "min(1)",
            "1..10^9",
            &deep,
        ] {
            assert!(value(text).is_err(), "{text}");
        }
    }
}
