//! Finds expressions that Rhai and C++ would bracket differently, such as `n * (n + 1) >> 1`.

use itertools::Itertools;
use rhai::{Position, Token};

use super::lexer::{Lexeme, ends_operand};

/// How tightly an operator binds: the higher, the tighter.
#[derive(Clone, Copy)]
struct Ranks {
    here: u8,
    in_cpp: u8,
}

fn ranks(token: &Token) -> Option<Ranks> {
    let in_cpp = match token {
        Token::Or => 1,
        Token::And => 2,
        Token::Pipe => 3,
        Token::XOr => 4,
        Token::Ampersand => 5,
        Token::EqualsTo | Token::NotEqualsTo => 6,
        Token::LessThan | Token::LessThanEqualsTo | Token::GreaterThan | Token::GreaterThanEqualsTo => 7,
        Token::LeftShift | Token::RightShift => 8,
        Token::Plus | Token::Minus => 9,
        Token::Multiply | Token::Divide | Token::Modulo => 10,
        // C++ has none, but anyone would take a power first.
        Token::PowerOf => 11,
        _ => return None,
    };
    Some(Ranks { here: token.precedence()?.get(), in_cpp })
}

struct Operator<'a> {
    lexeme: &'a Lexeme,
    ranks: Ranks,
}

/// Operands with operators between them, and no brackets but those inside an operand.
#[derive(Clone, Copy)]
struct Chain<'a> {
    source: &'a str,
    start: usize,
    end: usize,
    operators: &'a [Operator<'a>],
}

pub struct Difference {
    pub position: Position,
    pub here: String,
    pub in_cpp: String,
}

impl Chain<'_> {
    /// The operator that is applied last.
    fn loosest(&self, rank: fn(Ranks) -> u8) -> Option<usize> {
        let loosest = self.operators.iter().map(|operator| rank(operator.ranks)).min()?;
        let mut places = self.operators.iter().positions(|operator| rank(operator.ranks) == loosest).peekable();
        let binds_right = self.operators[*places.peek()?].lexeme.token.is_bind_right();
        if binds_right { places.next() } else { places.last() }
    }

    fn split(&self, place: usize) -> [Self; 2] {
        let Lexeme { token, start, .. } = self.operators[place].lexeme;
        [
            Self { end: *start, operators: &self.operators[..place], ..*self },
            Self { start: start + token.literal_syntax().len(), operators: &self.operators[place + 1..], ..*self },
        ]
    }

    fn bracketed(&self, rank: fn(Ranks) -> u8) -> String {
        let Some(place) = self.loosest(rank) else {
            return self.source[self.start..self.end].split_whitespace().join(" ");
        };
        let [left, right] = self.split(place).map(|side| match side.operators {
            [] => side.bracketed(rank),
            _ => format!("({})", side.bracketed(rank)),
        });
        format!("{left} {} {right}", self.operators[place].lexeme.token.literal_syntax())
    }

    /// Only as much of the chain as the two languages disagree about.
    fn difference(&self) -> Option<Difference> {
        let place = self.loosest(|ranks| ranks.in_cpp)?;
        if self.loosest(|ranks| ranks.here) == Some(place) {
            return self.split(place).iter().find_map(Self::difference);
        }
        Some(Difference {
            position: self.operators[place].lexeme.position,
            here: self.bracketed(|ranks| ranks.here),
            in_cpp: self.bracketed(|ranks| ranks.in_cpp),
        })
    }
}

/// A chain that is still being read.
#[derive(Default)]
struct Unfinished<'a> {
    start: Option<usize>,
    operators: Vec<Operator<'a>>,
}

impl Unfinished<'_> {
    fn finish(&mut self, source: &str, end: usize) -> Option<Difference> {
        let Self { start, operators } = std::mem::take(self);
        Chain { source, start: start?, end, operators: &operators }.difference()
    }
}

fn is_within_operand(token: &Token) -> bool {
    ends_operand(token) || matches!(token, Token::Period | Token::Bang | Token::UnaryMinus | Token::UnaryPlus)
}

/// The script must be one that compiles.
pub fn differences(source: &str, lexemes: &[Lexeme]) -> Vec<Difference> {
    let mut found = Vec::new();
    let mut chain = Unfinished::default();
    let mut outer_chains = Vec::new();
    let mut follows_operand = false;
    let mut rest = lexemes.iter();
    while let Some(lexeme) = rest.next() {
        match (&lexeme.token, ranks(&lexeme.token)) {
            (_, Some(ranks)) if follows_operand => chain.operators.push(Operator { lexeme, ranks }),
            (Token::Pipe, _) => {
                // A closure's parameters end at the next bar.
                rest.find(|later| later.token == Token::Pipe);
            }
            (Token::LeftParen | Token::LeftBracket, _) => {
                chain.start.get_or_insert(lexeme.start);
                outer_chains.push(std::mem::take(&mut chain));
            }
            (Token::RightParen | Token::RightBracket, _) => {
                found.extend(chain.finish(source, lexeme.start));
                chain = outer_chains.pop().unwrap_or_default();
            }
            (token, _) if is_within_operand(token) => {
                chain.start.get_or_insert(lexeme.start);
            }
            _ => found.extend(chain.finish(source, lexeme.start)),
        }
        follows_operand = ends_operand(&lexeme.token);
    }
    found
}
